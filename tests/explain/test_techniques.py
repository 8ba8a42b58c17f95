"""For each technique, a position where it marks a cell, and a near miss where nothing may."""

import runpy
from pathlib import Path

import pytest
from boards import one_room
from plain_techniques import marks_of
from true_trials import Judge

import heyawake as hw

PICTURES = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "make_technique_pictures.py"))


def board(rooms, marks=None, **clues):
    return hw.Puzzle.from_room_ids(rooms.split(), clues), marks and marks.split()


def twins(rooms, marks=None, **clues):
    puzzle, marks = board(rooms, marks, **clues)
    return puzzle.as_variant("ayeheya"), marks


def link(body):
    return hw.parse(f"https://puzz.link/p?heyawake/{body}"), None


OPEN = "oooo oooo oooo oooo"
INLAND = "ooooo oaaoo oaaoo ooooo ooooo"
POSITIONS = {  # the cell, whether it is shaded, the position, and the near miss
    "zero": ((0, 0), False, board("aao aao", a=0), board("aao aao", a=1)),
    "neighbour": (
        (1, 2),
        False,
        board(OPEN, "---- -#-- ---- ----"),
        board(OPEN, "---- ---- -#-- ----"),
    ),
    "quota": (
        (0, 2),
        False,
        board("aaaa oooo oooo", "#--- ---- ----", a=1),
        board("aaaa oooo oooo", "#--- ---- ----", a=2),
    ),
    "one_cell_gap": ((0, 2), True, board("abc ooo", "..- ---"), board("abb ooo", "..- ---")),
    "room_agree": ((0, 0), True, board("aaao oooo oooo", a=2), board("aaaa oooo oooo", a=2)),
    "room_exit": (
        (0, 0),
        True,
        board("aaoo aaoo oooo oooo", a=2),
        board("aaoo aaoo oooo oooo", a=1),
    ),
    "split": (
        (1, 0),
        False,
        board(OPEN, "-#-- ---- ---- ----"),
        board(OPEN, "---- ---- -#-- ----"),
    ),
    "room_split": (
        (1, 2),
        True,
        board(INLAND, "#---- ----- ----- ---#- ----#", a=2),
        board(INLAND, "#---- ----- ----- ---#- -----", a=2),
    ),
    "long_gap": (
        (1, 1),
        False,
        board("oaao oaao oooo", ".--. ---- ----", a=1),
        board("oaao oaao oooo", ".--- ---- ----", a=1),
    ),
    "room_shadow": (
        (1, 1),
        False,
        board("aaoo aooo oooo oooo", ".--- ---- ---- ----", a=1),
        board("aaoo aooo oooo oooo", a=1),
    ),
    "twin": ((3, 3), True, twins(OPEN, "#--- ---- ---- ----"), twins(OPEN, "---# ---- ---- ----")),
    "touching_twins": ((0, 0), False, twins("aab ccc ccc"), twins("aaa ccc ccc")),
    "centre": ((1, 1), True, twins("aaa aaa aaa", a=1), twins("aaa aaa aaa")),
    "twin_split": (
        (0, 1),
        False,
        twins("aabb aabb cccc cccc"),
        twins("aaaaa aaaaa aaaaa ccccc"),
    ),
    "trial": ((0, 1), False, board("aooo aooo oooo oooo", a=1), board("aooo aooo aooo oooo", a=1)),
    "gap_count": ((0, 0), False, link("5/5/048g6oe23"), link("5/5/048g6oe24")),
    "penalty": ((0, 0), True, (one_room(5, 5, 9), None), (one_room(5, 5, 8), None)),
    "deep_trial": ((0, 1), False, link("5/5/rn1087vvo"), link("5/5/qn1087vvn")),
}


@pytest.mark.parametrize("technique", list(hw.Technique)[:-3])
def test_a_technique_applies(technique):
    cell, shaded, position, _ = POSITIONS[technique]
    (step,) = [step for step in hw.explain(*position).steps if cell in marks_of(step)]
    assert (step.technique, marks_of(step)[cell]) == (technique, shaded)


@pytest.mark.parametrize("technique", list(hw.Technique)[:-3])
def test_a_near_miss_stays_blank(technique):
    cell, _, _, position = POSITIONS[technique]
    assert cell in hw.forced(*position).blank
    assert cell in hw.explain(*position).marks.blank


@pytest.mark.parametrize("name", [*list(hw.Technique)[:-3], *hw.Pattern])
def test_the_manual_shows_each_technique_and_pattern(name):
    puzzle, step = PICTURES["example"](name)
    Judge(puzzle).step(step)
    assert PICTURES["figure"](name) in (PICTURES["DOCS"] / "techniques.md").read_text("utf-8")


def test_a_checkerboard_is_a_full_room_two_cells_wide():
    def patterns(*position):
        return {step.pattern for step in hw.explain(*position).steps if step.chain}

    assert patterns(*board("ooaaoo ooaaoo oooooo oooooo", a=2)) == {"checkerboard"}
    assert patterns(*board("aooo aooo oooo oooo", a=1)) == {"cornered_room"}
