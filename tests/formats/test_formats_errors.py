"""Damaged, ambiguous and oversized input is refused, with the format, the place and the cause."""

import json
import re
import tracemalloc

import format_samples as s
import pytest

import heyawake as hw


def changed_json(**changes):
    return json.dumps(json.loads(s.JSON) | changes)


def changed_penpa(number, old, new):
    lines = [*s.PENPA_LINES, *[""] * 11, "[]"]
    assert old in lines[number]
    lines[number] = lines[number].replace(old, new, 1)
    return s.penpa_link(lines)


def without_line(text, number):
    lines = text.splitlines()
    del lines[number - 1]
    return "\n".join(lines)


BAD = [
    ("", "the input is empty"),
    ("heyawake/nurikabe are both fun", "no known format"),
    (f"{s.URL}\n{s.URL[:-1]}1", "several puzzles, the first two at lines 1 and 2"),
    (f"{s.URL} or {s.URL[:-1]}1", "several puzzles"),
    (f"{s.GRID}\n1 2\na b", "several puzzles"),
    (f"{s.PZPRV3}http://pzv.jp/p.html?heyawake/1/1/1", "several puzzles"),
    (s.PICTURE + s.PICTURE.replace("███", "   "), "several puzzles"),
    (
        s.URL.replace("heyawake", "aqre"),
        "puzz.link link, line 1: the puzzle's type is 'aqre'",
    ),
    ("slither/3/3/gb", "'slither', not Heyawake"),
    (s.URL.replace("/5/", "/v:/5/"), "variant rules"),
    (s.URL.replace("/5/", "/0/"), "width must be a whole number from 1 to 300, not 0"),
    (s.URL.replace("/5/", "/" + "9" * 5000 + "/"), "from 1 to 300, not 9999"),
    ("https://puzz.link/p?", "holds no puzzle"),
    (s.URL[:-6], "walls are cut short"),
    (s.URL[:-1] + "-1", "clue of room 4 is cut short"),
    (s.URL + "3", "past the last room"),
    (s.URL.replace("48g", "4!8g"), "stray character '!' in the walls"),
    (s.URL.replace("g10", "g_10"), "stray character '_' in the clues"),
    (s.URL[:-1] + "О", "stray character 'О' in the clues"),
    (s.URL[:-2] + "\n10", "broken in two"),
    (s.URL[:-2] + " 10", "broken in two"),
    ("https://puzz.link/p?heyawake/9/1/vs12…", "shortened"),
    (s.APPLET[:-7], "applet link, line 1: cells are in no room"),
    (s.APPLET + "/1x1", "room 5 is one too many"),
    (s.APPLET.replace("2x2", "3x2"), "room 2 leaves the 5×3 board"),
    (s.APPLET.replace("2x2", "0x2"), "room 2 ends before it starts"),
    (s.PZPRV3.replace("v3", "v4"), "pzprv3, line 1: the version is 'pzprv4'"),
    (s.PZPRV3.replace("2 2 2 1 1", "2 2 1 1"), "pzprv3, line 7: 4 cells, expected 5"),
    (s.PZPRV3.replace("1 . .", "1 1 ."), "pzprv3, line 9: one room has two clues"),
    (s.PZPRV3.replace("+ . +", "+ x +"), "line 13: the mark in column 2 is 'x'"),
    (s.PZPRV3[:-11], "row 3 of the marks is missing"),
    (s.PZPRV3 + ". . . . .", "line 15: one row too many"),
    (s.PZPRV31.replace("1 1 1 0 0", "1 2 1 0 0"), "line 8: the wall in column 2 is '2'"),
    (s.KANPEN.replace("0 3 1 4", "0 2 1 4"), "Kanpen text, line 5: rooms 1 and 2 overlap"),
    (s.KANPEN.replace("\n4\n", "\n3\n"), "cells are in no room"),
    (s.KANPEN.replace("\n4\n", "\n5\n"), "line 8: expected room 5 of 5"),
    (s.KANPEN.replace(s.PENCIL, "0 0 0 0 1"), "line 8: '0 0 0 0 1' is left over"),
    (s.KANPEN_LINK[:-3], "cut short in its last room"),
    (s.KANPEN_LINK.replace("heyawake", "hitori"), "'hitori', not Heyawake"),
    (s.XML.replace('"heyawake"', '"sudoku"'), "Kanpen XML, line 2: the puzzle's type is 'sudoku'"),
    (s.XML.replace(' c1="5" n="-1"', ""), "line 7: <area> lacks its attribute 'c1'"),
    (s.XML.replace('<u n="3"/>', '<u n="999999999"/>'), "more than 5 cells"),
    (s.XML.replace('<u n="3"/>', "<u/>"), "has 3 cells, expected 5"),
    (s.XML.replace('<size row="3" col="5"/>', ""), "<size> element is missing"),
    (s.XML[:200], "ends before </puzzle>"),
    (s.GRID.replace("- - - 0 -", "- - 0"), "grid text, line 4: 3 cells, expected 5"),
    (s.GRID.replace("3 5", "5 3"), "grid text, line 2: 5 cells, expected 3"),
    (without_line(s.GRID, 3), "5 grid rows, expected 6"),
    (without_line(s.GRID, 3).replace(" ", ","), "5 grid rows, expected 6"),
    (f"3 5\n{s.CLUES}", "3 grid rows, expected 6"),
    (s.GRID + "c c c d d", "line 8: one row too many"),
    (s.GRID.replace("0", "o"), "line 4: the clue in column 4 is 'o'"),
    (s.GRID.replace("2", "-2"), "not a whole number"),
    (s.GRID.replace("a a a", "A a a"), "differ only in case"),
    (s.GRID.replace("d d", "- d"), "line 7: the cell in column 4 is '-'"),
    ("2,3\n1,,\n,1\na,a,b\nc,c,b", "line 3: 2 cells, expected 3"),
    ("2 2\nx -\n- -", "this is a solution"),
    (s.JANKO.replace("heyawake", "heyawake, aye2"), "janko.at block, line 2: this is the 'aye2'"),
    (s.JANKO.replace("heyawake", "lits"), "'lits', not Heyawake"),
    (without_line(s.JANKO, 7), "'problem' grid has 2 rows, expected 3"),
    (f"[areas]\n{s.LABELS}", "cut short"),
    (s.PENPA[:-20], "Penpa+ link, line 1: the link is cut short"),
    (changed_penpa(0, "square", "tri"), "the grid is 'tri', not square"),
    (changed_penpa(17, "[]", '["norinori"]'), "tagged 'norinori'"),
    (changed_penpa(5, "1,1]", "1]"), "not a full rectangle"),
    (changed_penpa(3, '"76,85":2', '"76,85":12'), "may or may not be a wall"),
    (changed_penpa(3, '"76,85"', '"76,86"'), "does not run along"),
    (changed_penpa(3, '["1",1', '["A",1'), "the clue at row 2, column 1 is 'A'"),
    (changed_penpa(3, '"29"', '"19"'), "in no cell"),
    (changed_penpa(3, "z3:[]", 'zS:{"21":1}'), "given as shaded"),
    (changed_penpa(3, "z3:[]", 'zY:{"21":[1,"circle_L",1]}'), "has a symbol"),
    (changed_json(version=3), "JSON, line 1: this is version 3 of the format"),
    (changed_json(format="sudoku"), "the format is 'sudoku'"),
    (changed_json(width=4), "row 1 of 'rooms' has 5 items, expected 4"),
    (changed_json(clues=[2, None, 1]), "no index into the 3 'clues'"),
    (changed_json(clues=[2, None, 1, 0, 0]), "5 'clues' for 4 rooms"),
    (
        changed_json(clues=[2, None, True, 0]),
        "the clue of room 2 in 'clues' must be a whole number",
    ),
    (changed_json(clues=[2, None, 1, 1]), "'url' is another puzzle"),
    (changed_json(inner_walls=[[[0, 0], [0, 1]]]), "room 0 is in separate pieces"),
    (changed_json(inner_walls=[[[0, 0], [1, 1]]]), "neighbouring cells"),
    (changed_json(marks=["#"]), "the marks are 1 wide"),
    (s.JSON.replace('"width"', '"height":4,"width"'), "'height' is there twice"),
    (s.JSON[:-1], "cut short"),
    ('{\n"width": 5\n"height": 3\n}', "JSON, line 3: expecting ',' delimiter"),
    ('{"name": "x"}', "no Heyawake puzzle"),
    (without_line(s.PICTURE, 1), "text picture, line 1: the picture's top line is missing"),
    (without_line(s.PICTURE, 7), "bottom line is missing"),
    (without_line(s.PICTURE, 3), "a line is missing"),
    (s.PICTURE.replace("1•   ", "1•  "), "line 4: 20 characters, expected 21"),
    (s.PICTURE.replace("███┃", "███ "), "line 1: the walls do not join up"),
    (s.PICTURE.replace("█2█", "█2•"), "row 1, column 1 holds"),
    (b"PK\x03\x04", "save the sheet as CSV"),
    (None, "expected the text of a puzzle, not NoneType"),
]


@pytest.mark.parametrize(("text", "message"), BAD, ids=[message for _, message in BAD])
def test_the_message_names_the_cause(text, message):
    with pytest.raises(hw.InputError, match=re.escape(message)):
        hw.parse(text)


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
HUGE = {
    "text": (lambda: "x" * 5_000_000, "too long"),
    "lines": (lambda: "\n" * 1_000_000, "too long"),
    "file": (lambda: b"x" * 30_000_000, "too long"),
    "normalised": (lambda: "\ufdfa" * 400_000, "too long"),
    "nested JSON": (lambda: '{"a":' + "[" * 1_000_000, "nested more than"),
    "long number": (lambda: '{"a":' + "1" * 100_000 + "}", "too many digits"),
    "nested XML": (lambda: '<puzzle type="heyawake">' + "<a>" * 100_000, "nested more than"),
    "entities": (lambda: f'<!DOCTYPE puzzle [<!ENTITY e0 "a">{LAUGHS}]><puzzle>&e9;', "entity"),
    "deflate": (lambda: s.penpa_link(["0" * 40_000_000]), "unpacks to more than"),
    "grid": (lambda: "99999 99999\na", "from 1 to 300"),
    "row": (lambda: "1 1\n" + "a " * 1_000_000, "too long for a row"),
    "rooms": (lambda: "3\n3\n999999999999\n0 0 2 2", "room 2 of 999999999999 is missing"),
}


@pytest.mark.parametrize("name", HUGE)
def test_past_a_limit_the_refusal_takes_little_memory(name):
    make, message = HUGE[name]
    text = make()
    tracemalloc.start()
    try:
        with pytest.raises(hw.InputError, match=message):
            hw.parse(text)
        assert tracemalloc.get_traced_memory()[1] < 32 * 2**20
    finally:
        tracemalloc.stop()


def test_files_that_cannot_be_read(tmp_path):
    for read in (hw.load, hw.load_all):
        with pytest.raises(hw.InputError, match=r"absent\.txt: the file is missing") as caught:
            read(tmp_path / "absent.txt")
        assert isinstance(caught.value, FileNotFoundError)
    with pytest.raises(hw.InputError, match="cannot read the file"):
        hw.load(tmp_path)
    with pytest.raises(hw.InputError, match="expected the path of a file, not int"):
        hw.load(0)
    with pytest.raises(hw.InputError, match="null"):
        hw.load("a\0b")


@pytest.mark.parametrize(
    "name", ["pzprv3", "pzprv3.1", "kanpen", "grid", "janko", "picture", "xml"]
)
def test_a_lost_or_doubled_line_is_never_misread(name):
    lines = s.SAMPLES[name].splitlines()
    for at in range(len(lines)):
        for changed in (lines[:at] + lines[at + 1 :], lines[: at + 1] + lines[at:]):
            try:
                puzzle = hw.parse("\n".join(changed))
            except hw.InputError:
                continue
            assert puzzle == s.PUZZLE, changed


def test_a_row_of_clues_is_not_blamed_as_the_size():
    with pytest.raises(hw.InputError, match="line 1: the size is missing"):
        hw.parse("2,,,1\n,,,\n0,,,\na,a,b,c\na,a,b,c\nd,d,d,c")
