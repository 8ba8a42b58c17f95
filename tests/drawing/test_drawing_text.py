"""Titles and seeds: printed as typed, or refused."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from drawing_samples import ENGLISH, pdf_pages, pdf_texts, seeded, svg_texts
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image, features

import heyawake as hw
from heyawake._drawing import fonts
from heyawake._drawing.svg import estimate
from heyawake._drawing.text import as_seen, seed_lines

DEJAVU = next((Path(n) for n in fonts._SYSTEM_FONTS if "DejaVu" in n and Path(n).exists()), None)
needs_dejavu = pytest.mark.skipif(not DEJAVU, reason="needs the font DejaVu Sans")
needs_shaping = pytest.mark.skipif(not features.check("raqm"), reason="needs FriBiDi")
MARKUP = '</text><script>&amp; "x" ) Tj \\ ('


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_SYSTEM_FONTS", ())


def test_markup_stays_text(tmp_path):
    for name in ("a.svg", "a.pdf"):
        hw.draw(seeded(MARKUP), tmp_path / name, title=MARKUP)
    assert {MARKUP, f"seed “{MARKUP}”"} <= set(svg_texts((tmp_path / "a.svg").read_bytes()))
    assert pdf_texts(tmp_path / "a.pdf")[0].count(MARKUP) == 2


@pytest.mark.parametrize(
    "seed",
    ["", " a ", "a  b", "a\nb\0", "\\n", "a\xa0b", "\ud800", "word " * 40, "a b " * 40, "é" * 99],
)
def test_a_seed_can_be_typed_again_from_paper(seed):
    lines = seed_lines(seed, lambda line: len(line) <= 30, ENGLISH)
    assert all(len(line) <= 30 and line.isprintable() and "  " not in line for line in lines)
    label, _, typed = "".join(line.strip() for line in lines)[:-1].partition("“")
    assert (typed.encode().decode("unicode_escape") if "escaped" in label else typed) == seed


def test_a_line_never_parts_a_letter_from_its_accent():
    lines = seed_lines("x\u0303" * 40, lambda line: len(line) <= 20, ENGLISH)
    assert {line[0] for line in lines[1:]} == {"x"}


def test_a_long_title_and_seed_are_whole(tmp_path):
    title, seed = " ".join(f"word{i}" for i in range(40)), "0123456789" * 30
    hw.draw(seeded(seed), tmp_path / "a.pdf", title=title)
    (text,) = pdf_texts(tmp_path / "a.pdf")
    assert title in text
    assert seed in text.replace(" ", "")


def test_the_estimate_for_svg_is_never_short():
    measure = fonts.Fonts(ENGLISH).measure
    for char in [*map(chr, range(32, 127)), *"×·“”éÆß"]:
        assert estimate(char, False) >= measure(char, False) - 0.001, char


@pytest.mark.parametrize("name", ["a.pdf", "a.png"])
@pytest.mark.parametrize("text", ["Привет", "へやわけ", "שלום"])
def test_a_missing_character_asks_for_a_font(tmp_path, name, text):
    for puzzle, title in ((seeded(text), None), (seeded(), text)):
        with pytest.raises(hw.InputError, match=f"needs a font that has '{text[0]}'"):
            hw.draw(puzzle, tmp_path / name, title=title)


def test_svg_takes_any_script(tmp_path):
    hw.draw(seeded("שלום!"), tmp_path / "a.svg", title="へやわけ")
    texts = svg_texts((tmp_path / "a.svg").read_bytes())
    assert {"へやわけ", "seed “\u2067שלום!\u2069”"} <= set(texts)


def test_a_damaged_font_is_refused(tmp_path):
    (tmp_path / "a.ttf").write_bytes(b"\0\1\0\0" + bytes(99))
    with pytest.raises(hw.InputError, match="font cannot be used"):
        hw.draw(seeded(), tmp_path / "a.pdf", font=tmp_path / "a.ttf")


@needs_dejavu
def test_a_given_font_is_used(tmp_path):
    for name in ("a.pdf", "a.svg"):
        hw.draw(seeded("αβγ"), tmp_path / name, title="Привет", font=DEJAVU)
    (text,) = pdf_texts(tmp_path / "a.pdf")
    assert "Привет" in text
    assert "seed “αβγ”" in text
    assert b64encode(DEJAVU.read_bytes()) in (tmp_path / "a.svg").read_bytes()
    with pytest.raises(hw.InputError, match="the given font does not"):
        hw.draw(seeded("へ"), tmp_path / "a.pdf", font=DEJAVU)


@pytest.mark.parametrize("kind", ["ttf", "ttc", "woff", "woff2"])
def test_each_kind_of_font_file_tells_its_characters(tmp_path, kind):
    font = TTFont(BytesIO(fonts.Fonts(ENGLISH).regular.data))
    font["cmap"].getcmap(3, 1).cmap[ord("Ж")] = "X"
    if kind == "ttc":
        file = TTCollection()
        file.fonts = [font]
    else:
        file, font.flavor = font, None if kind == "ttf" else kind
    file.save(path := tmp_path / f"a.{kind}")
    for name in ("a.png", "a.pdf"):
        hw.draw(seeded(), tmp_path / name, title="Ж", font=path, paper="a5")
    with pytest.raises(hw.InputError, match=r"'Я'.*the given font does not"):
        hw.draw(seeded(), tmp_path / "a.pdf", title="ЖЯ", font=path)


@needs_dejavu
def test_a_font_of_the_system_is_used(tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "_SYSTEM_FONTS", ("missing.ttf", __file__, str(DEJAVU)))
    hw.draw(seeded("Привет"), tmp_path / "a.pdf")
    assert "Привет" in pdf_texts(tmp_path / "a.pdf")[0]


def test_a_font_with_postscript_outlines_is_embedded(tmp_path):
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    pen.curveTo((0, 900), (900, 900), (900, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "arch"], pen.getCharString())
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("へ"): "arch"})
    font.setupCFF("Arch", {}, glyphs, {})
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=900, descent=-100)
    font.setupNameTable({"familyName": "Arch", "styleName": "Bold", "psName": "Arch"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(tmp_path / "a.otf")
    hw.draw(seeded(), tmp_path / "a.pdf", title="へへ", bold_font=tmp_path / "a.otf")
    (page,) = pdf_pages(tmp_path / "a.pdf")
    assert ("へへ" in page.extract_text(), len(page.images)) == (True, 0)
    assert any("Arch" in own["/BaseFont"] for own in page["/Resources"]["/Font"].values())
    hw.draw(seeded("へ"), tmp_path / "a.pdf", font=tmp_path / "a.otf")  # not known beforehand
    assert len(pdf_pages(tmp_path / "a.pdf")[0].images) == 1


def test_japanese_with_no_font_says_how_to_get_one(tmp_path):
    with pytest.raises(hw.InputError, match="apt-get install fonts-"):
        hw.draw(seeded(), tmp_path / "a.pdf", language="ja")


@needs_dejavu
@needs_shaping
def test_right_to_left_text_starts_on_the_right(tmp_path):
    # Lamed alone rises above the other letters.
    hw.draw(seeded(), tmp_path / "a.png", title="לםםםםם", font=DEJAVU)
    image = Image.open(tmp_path / "a.png").convert("L").point(lambda value: 255 * (value < 128))
    top = image.getbbox()[1]
    assert image.crop((0, top, image.width, top + 4)).getbbox()[0] > image.width / 2
    hw.draw(seeded(), tmp_path / "a.pdf", title="לםםםםם", font=DEJAVU)
    (stencil,) = pdf_pages(tmp_path / "a.pdf")[0].images
    rows = stencil.image.convert("L").crop((0, 0, stencil.image.width, 20))
    left, right = (rows.crop((x, 0, x + rows.width // 2, 20)) for x in (0, rows.width // 2))
    assert (len(left.getcolors()), len(right.getcolors())) == (1, 2)
    assert "לםםםםם" in pdf_texts(tmp_path / "a.pdf")[0]


def test_numbers_and_latin_words_keep_their_order_for_searching():
    assert as_seen("אב 12 גד big cat") == "big cat דג 12 בא"


@needs_dejavu
@pytest.mark.parametrize("title", ["مرحبا", "x\u0303"])
def test_without_shaping_such_text_is_refused(tmp_path, monkeypatch, title):
    monkeypatch.setattr(features, "check_feature", lambda _: False)
    with pytest.raises(hw.InputError, match="text shaping"):
        hw.draw(seeded(), tmp_path / "a.pdf", title=title, font=DEJAVU)
