"""Ayeheya keeps its name through every format, or is refused."""

import io
import json

import format_samples as s
import jsonschema
import pytest

import heyawake as hw
from heyawake._formats import entries
from heyawake._formats.ascii_signs import TO_ASCII

NAMED = s.PICTURE.replace("┓", "┓ Ayeheya")
SAMPLES = {
    "pzv.jp": f"http://pzv.jp/p.html?ayeheya/{s.BODY}",
    "editor": f"see https://puzz.link/p?ayeheya_edit/{s.BODY}.",
    "applet": f"http://indi.s58.xrea.com/ayeheya/sa/q.html?/{s.BODY}",
    "kanpen link": s.KANPEN_LINK.replace("heyawake", "ayeheya"),
    "xml": s.XML.replace("heyawake", "ayeheya"),
    "pzprv3.1": s.PZPRV31.replace("heyawake", "ayeheya"),
    "janko": s.JANKO.replace("heyawake", "Heyawake, aye"),
    "janko in colour": s.JANKO.replace("puzzle heyawake", "\x1b[32mpuzzle heyawake, aye\x1b[0m"),
    "ascii": NAMED.translate(TO_ASCII),
    "grid under a heading": f"# Ayeheya 5x3\n{s.GRID}",
    "kanpen under a heading": f"AYEHEYA\n{s.KANPEN}",
}


def read_all(text):
    return [entry.puzzle for entry in entries(io.BytesIO(text.encode()))]


@pytest.mark.parametrize("name", SAMPLES)
def test_it_is_read(name):
    assert hw.parse(SAMPLES[name]) == s.AYEHEYA != s.PUZZLE


@pytest.mark.parametrize("format", ["json", "pzprv3", "penpa", "text"])
def test_a_game_reads_back(format):
    text = hw.dumps(s.AYEHEYA, format, marks=s.MARKS)
    assert (hw.parse(text), hw.parse_marks(text).rows()) == (s.AYEHEYA, s.MARKS)


@pytest.mark.parametrize("format", ["grid", "kanpen"])
def test_a_format_without_a_name_refuses(format):
    with pytest.raises(hw.InputError, match="cannot name Ayeheya, so the puzzle would be read as"):
        hw.dumps(s.AYEHEYA, format)


def test_the_name_is_part_of_the_picture():
    """Earlier releases would skip a title, but refuse a top line that is too long."""
    assert hw.dumps(s.AYEHEYA, "text", marks=s.MARKS) == NAMED
    for text in NAMED, NAMED.translate(TO_ASCII):
        with pytest.raises(hw.InputError, match="line 1: the puzzle's type is 'Aye2'"):
            hw.parse(text.replace("Ayeheya", "Aye2"))


def test_a_collection_may_mix_them():
    pictures = NAMED + s.PICTURE + NAMED
    assert read_all(pictures) == [s.AYEHEYA, s.PUZZLE, s.AYEHEYA]
    assert read_all(pictures.translate(TO_ASCII)) == [s.AYEHEYA, s.PUZZLE, s.AYEHEYA]
    headed = f"Ayeheya\n{s.GRID}\n{s.KANPEN}\n{s.PZPRV3}\nHeyawake\n{s.GRID}"
    assert read_all(headed) == [s.AYEHEYA, s.AYEHEYA, s.PUZZLE, s.PUZZLE]
    assert hw.parse(f"Ayeheya is too hard for me\n{s.GRID}") == s.PUZZLE


def test_the_schema_wants_version_2_for_it():
    written = json.loads(hw.dumps(s.AYEHEYA, "json"))
    validator = jsonschema.Draft202012Validator(hw.json_schema())
    assert validator.is_valid(written)
    assert not validator.is_valid(written | {"version": 1})


def test_arrays_tell_them_apart():
    plain, twinned = hw.generate(6, seed=1), hw.generate(6, seed=1, variant="ayeheya")
    assert hw.to_arrays([plain, twinned])["variants"].tolist() == [0, 1]
    assert hw.to_arrays([plain])["variants"].tolist() == [0]
