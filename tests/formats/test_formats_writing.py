"""What is written reads back the same, and what a format cannot hold is refused."""

import json

import format_samples as s
import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

import heyawake as hw
from heyawake._puzzle import packed

BOARDS = {"kanpen": s.tiled_boards(), "grid": s.walled_boards(inner_walls=False)}
SCHEMA = jsonschema.Draft202012Validator(hw.json_schema())
INNER_WALL = hw.Puzzle.from_walls(2, 2, [((0, 0), (0, 1))])


@pytest.mark.parametrize("name", list(hw.Format))
@s.quick
@given(data=st.data())
def test_random_boards_round_trip(name, data):
    puzzle = data.draw(BOARDS.get(name, s.walled_boards()))
    marks = None if name in ("url", "grid") else data.draw(s.marks_on(puzzle))
    text = hw.dumps(puzzle, name, marks=marks)
    assert hw.parse(text) == puzzle
    assert hw.parse_marks(text).rows() == (marks or ["-" * puzzle.width] * puzzle.height)
    assert "\n" not in text if name in ("url", "json", "penpa") else text.endswith("\n")
    if name == "json":
        SCHEMA.validate(json.loads(text))


@pytest.mark.parametrize(
    ("name", "text"),
    [("pzprv3", s.PZPRV3), ("kanpen", s.KANPEN), ("text", s.PICTURE), ("JSON", s.JSON)],
)
def test_the_exact_text(name, text):
    assert hw.dumps(s.PUZZLE, name, marks=s.MARKS) == text


def test_a_puzzle_prints_as_its_picture():
    assert str(s.PUZZLE) + "\n" == hw.dumps(s.PUZZLE, hw.Format.TEXT)


@pytest.mark.parametrize("name", list(hw.Format))
def test_the_longest_side_with_a_clue_in_every_cell(name):
    rooms = [(r, c, 1, 1, c) for r in range(2) for c in range(300)]
    puzzle = hw.Puzzle.from_rectangles(300, 2, rooms)
    assert hw.parse(hw.dumps(puzzle, name)) == puzzle


@pytest.mark.parametrize("name", sorted(set(hw.Format) - {"url"}))
def test_a_clue_too_large_for_a_link(name):
    puzzle = hw.Puzzle.from_room_ids(["aab"], {"a": 2**31 - 1})
    assert hw.parse(hw.dumps(puzzle, name)) == puzzle


@pytest.mark.parametrize(
    ("puzzle", "name", "options", "message"),
    [
        (s.PUZZLE, "url", {"marks": s.MARKS}, "url format cannot hold marks"),
        (s.PUZZLE, "grid", {"marks": s.MARKS}, "grid format cannot hold marks"),
        (s.PUZZLE, "text", {"solution": ["....."] * 3}, "cannot hold a solution"),
        (s.PUZZLE, "penpa", {"level": "easy"}, "cannot hold a level"),
        (s.PUZZLE, "json", {"solution": s.MARKS}, "no blank cell"),
        (s.PUZZLE, "json", {"level": "tough"}, "unknown level"),
        (s.PUZZLE, "text", {"marks": ["#"]}, "the marks are 1 wide"),
        (s.PUZZLE, "xml", {}, "unknown format 'xml'"),
        (s.URL, "url", {}, "expected a Puzzle"),
        (INNER_WALL, "grid", {}, "wall inside a room"),
        (INNER_WALL, "kanpen", {}, "wall inside a room"),
        (hw.Puzzle.from_room_ids(["aa", "ab"]), "kanpen", {}, "only rectangular rooms"),
        (hw.Puzzle.from_room_ids(["baac", "aaaa", "daee"]), "kanpen", {}, "only rectangular"),
        (hw.Puzzle.from_room_ids(["a"], {"a": "?"}), "kanpen", {}, "cannot hold the clue"),
        (hw.Puzzle.from_room_ids(["a"], {"a": 1_126_352}), "url", {}, "cannot hold the clue"),
    ],
)
def test_refusals(puzzle, name, options, message):
    with pytest.raises(hw.InputError, match=message):
        hw.dumps(puzzle, name, **options)


def test_pzprv3_puts_a_clue_in_the_leftmost_cell_and_uses_3_1_only_if_needed():
    text = hw.dumps(hw.Puzzle.from_room_ids(["ab", "bb"], {"b": 1}), "pzprv3")
    assert text.splitlines()[7:9] == [". . ", "1 . "]
    assert hw.dumps(INNER_WALL, "pzprv3").startswith("pzprv3.1\n")


def test_json_keeps_the_origin():
    origin = hw.Origin(
        "７ é", 5, 3, hw.Level.HARD, hw.Clues.ALL, hw.Rooms.IRREGULAR, hw.Symmetry.MIRROR,
        (hw.Technique.TRIAL,),
    )  # fmt: skip
    puzzle = packed(5, 3, s.PUZZLE._walls, s.PUZZLE._clues, origin)
    made = json.loads(hw.dumps(puzzle, "json", solution=["#.#..", ".....", ".#..."]))
    SCHEMA.validate(made)
    assert (made["level"], made["seed"], made["url"]) == ("hard", "７ é", s.URL)
    text = json.dumps(made | {"colour": {"room": "red"}}, ensure_ascii=False, indent=1)
    assert hw.parse(text).origin == origin
    assert not hw.parse_marks(text).shaded  # a solution is not a player's marks
    assert json.loads(hw.dumps(puzzle, "json", level="EASY"))["level"] == "easy"

    made["options"]["rooms"] = "spirals"
    with pytest.raises(hw.InputError, match="spirals"):
        hw.parse(json.dumps(made))
    later = hw.parse(json.dumps(made | {"generator_version": hw.GENERATOR_VERSION + 1}))
    assert (later, later.origin) == (s.PUZZLE, None)


def test_the_schema_is_valid_and_strict():
    SCHEMA.check_schema(hw.json_schema())
    assert not SCHEMA.is_valid(json.loads(s.JSON) | {"clues": ["2"]})
    assert hw.json_schema()["$defs"]["level"]["enum"] == list(hw.Level)


@s.quick
@given(s.walled_boards(inner_walls=False), st.sampled_from("\t,;"), st.booleans())
def test_a_grid_saved_by_a_spreadsheet(puzzle, sign, trimmed):
    rows = [row.replace("-", "").split(" ") for row in hw.dumps(puzzle, "grid").splitlines()]
    lines = [sign.join(row + [""] * (len(rows[0]) - len(row))) for row in rows]
    text = "\n".join(line.rstrip("\t") if trimmed else line for line in lines)
    assert hw.parse(text) == puzzle


def test_a_link_never_ends_in_a_stop():
    puzzle = hw.Puzzle.from_room_ids(["ab"], {"b": "?"})
    assert hw.dumps(puzzle, "url") == f"{puzzle.to_url()}/" and puzzle.to_url().endswith(".")
    assert (
        hw.parse(f"Try {hw.dumps(puzzle, 'url')}.") == hw.parse(hw.dumps(puzzle, "url")) == puzzle
    )
