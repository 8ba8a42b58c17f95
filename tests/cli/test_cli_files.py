"""convert, print and play."""

import sys
from types import SimpleNamespace

import pytest
from cli_support import AMBIGUOUS, DAMAGED, EASY, HARD, heyawake

import heyawake as hw

MARKS = ["#.---", "-----", "-----", "-----"]
GAME = hw.dumps(hw.parse(EASY), "json", marks=MARKS)


@pytest.mark.parametrize("format", ["json", "pzprv3", "kanpen", "penpa", "text"])
def test_convert_keeps_marks(format):
    out = heyawake("convert", GAME, "--format", format).out
    assert (hw.parse(out), hw.parse_marks(out).rows()) == (hw.parse(EASY), MARKS)


@pytest.mark.parametrize("format", ["url", "grid"])
def test_convert_drops_marks_only_when_told(format):
    refused = heyawake("convert", "-", "-f", format, stdin=f"{GAME}\n{HARD}")
    assert refused.status == 2 and hw.parse(refused.out) == hw.parse(HARD)
    assert "line 1" in refused.err and "--drop-marks" in refused.err
    assert hw.parse(heyawake("convert", GAME, "-f", format, "--drop-marks").out) == hw.parse(EASY)


def test_convert_in_place_never_loses_a_line(tmp_path):
    path, other = tmp_path / "puzzles.txt", tmp_path / "other.txt"
    text = f"{EASY}\n{DAMAGED}\n{HARD}\n"
    path.write_text(text)
    assert heyawake("convert", path, "--json", "-o", path).status == 2
    assert path.read_text() == text
    assert heyawake("convert", path, "-o", other).status == 2
    assert other.read_text() == f"{EASY}\n{HARD}\n"
    assert heyawake("convert", other, "-f", "pzprv3", "-o", other).status == 0
    assert other.read_text().count("pzprv3") == 2
    beside = tmp_path / "puzzles.partial.txt"
    assert sorted(tmp_path.iterdir()) == [other, beside, path]
    assert list(hw.load_all(beside)) == list(hw.load_all(other))


def test_print_makes_a_book_of_the_good_lines(tmp_path):
    pypdf = pytest.importorskip("pypdf")
    pytest.importorskip("reportlab")
    path, expected = tmp_path / "book.pdf", tmp_path / "expected.pdf"
    options = ["--answers", "--title", "Autumn", "--paper", "Letter", "--per-page", 1]
    done = heyawake("print", "-", "-o", path, *options, stdin=f"{EASY}\n{DAMAGED}\n{HARD}")
    assert done.status == 2 and "line 2" in done.err
    puzzles = [hw.parse(EASY), hw.parse(HARD)]
    hw.draw(puzzles, expected, answers=True, title="Autumn", paper="letter", per_page=1)
    assert path.read_bytes() == expected.read_bytes()
    assert "Autumn" in pypdf.PdfReader(path).pages[0].extract_text()


def test_print_has_no_answer_for_an_ambiguous_puzzle(tmp_path):
    pytest.importorskip("reportlab")
    done = heyawake("print", EASY, AMBIGUOUS, "--answers", "-o", tmp_path / "book.pdf")
    assert done.status == 1 and "puzzle 2 has several solutions" in done.err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "marks"),
    [([GAME], MARKS), ([GAME, "--drop-marks"], None), ([EASY, "-m", "/".join(MARKS)], MARKS)],
)
def test_print_draws_the_marks_of_one_puzzle(arguments, marks, tmp_path):
    assert heyawake("print", *arguments, "--board-only", "-o", tmp_path / "a.svg").status == 0
    assert (tmp_path / "a.svg").read_text("utf-8") == hw.to_svg(hw.parse(EASY), marks)


def test_print_says_that_a_collection_leaves_marks_out(tmp_path):
    done = heyawake("print", GAME, GAME, "-o", tmp_path / "a.svg")
    assert (done.status, done.err.count("left out")) == (0, 1)


def test_play_hands_the_game_to_the_server(monkeypatch):
    calls = []
    server = SimpleNamespace(serve=lambda *game, **options: calls.append((game, options)))
    monkeypatch.setitem(sys.modules, "heyawake.play._server", server)
    assert heyawake("play").status == 0
    assert heyawake("play", GAME, "--port", 0, "--no-browser").status == 0
    assert calls == [
        ((None, None), {"port": None, "open_browser": True}),
        ((hw.parse(EASY), hw.Marks(MARKS)), {"port": 0, "open_browser": False}),
    ]


def test_a_link_that_ends_in_a_stop_is_shown_with_a_slash():
    link = "https://puzz.link/p?heyawake/2/1/g1."
    assert hw.parse(link).to_url() == link
    assert heyawake("convert", link).out == f"{link}/\n"
    assert heyawake("grade", link).out.endswith(f"{link}/\n")
    assert heyawake("grade", f"{link}/", "--json").objects[0]["url"] == link
