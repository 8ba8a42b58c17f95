"""The npm package `pzpr`, the code behind pzv.jp, reads what we write and we read what it writes.

It drops `?` and misreads pzprv3.1, so those are left to the round-trip tests.
"""

import itertools
import json
import random
import shutil
import subprocess
from pathlib import Path

import format_samples as s
import pytest

import heyawake as hw

CLIENT = Path(__file__).parent / "pzpr"
pytestmark = [
    pytest.mark.skipif(shutil.which("node") is None, reason="Node is not installed"),
    pytest.mark.skipif(
        not (CLIENT / "node_modules" / "pzpr").exists(),
        reason="pzpr is not installed: run npm ci --prefix tests/formats/pzpr",
    ),
]


def in_pzpr(texts):
    command = ["node", str(CLIENT / "client.js")]
    run = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def as_seen(seen):
    """pzpr's own board, rebuilt without any of our readers."""
    width = seen["width"]
    walls = [[divmod(cell, width) for cell in wall] for wall in seen["walls"]]
    clues = {divmod(cell, width): clue for cell, clue in seen["clues"]}
    return hw.Puzzle.from_walls(width, seen["height"], walls, clues)


def board(rng, width, height, clues, *, rectangles):
    if rectangles:
        rows, columns = (
            list(itertools.accumulate(rng.randrange(2) for _ in range(side)))
            for side in (height, width)
        )
        ids = [[(r, c) for c in columns] for r in rows]
    else:
        ids = [[rng.randrange(3) for _ in range(width)] for _ in range(height)]
    bare = hw.Puzzle.from_room_ids(ids)
    placed = {room.cells[0]: rng.choice(clues) for room in bare.rooms}
    return hw.Puzzle.from_walls(width, height, bare.walls, placed)


@pytest.mark.parametrize("rectangles", [True, False])
def test_both_sides_see_the_same_puzzle_and_marks(rectangles):
    rng = random.Random(1)
    clues = [None, None, 0, 1, 3, 15, 16, 255]
    ours = ["url", "pzprv3", *["kanpen"] * rectangles]
    theirs = ["url", "pzprv3", *["kanpen", "xml", "kanpen_link", "applet"] * rectangles]
    cases = []
    for width, height in itertools.product([1, 2, 5, 11], repeat=2):
        puzzle = board(rng, width, height, clues, rectangles=rectangles)
        marks = ["".join(rng.choices("#.-", k=width)) for _ in range(height)]
        cases += [(puzzle, name, None if name == "url" else marks) for name in ours]
    texts = [hw.dumps(puzzle, name, marks=marks) for puzzle, name, marks in cases]
    for (puzzle, _, marks), seen in zip(cases, in_pzpr(texts), strict=True):
        assert as_seen(seen) == puzzle
        assert seen["marks"] == "".join(marks or "-" * puzzle.width * puzzle.height)
        for name in theirs:
            assert hw.parse(seen[name]) == puzzle, name
            if name in ("pzprv3", "kanpen", "xml"):
                assert "".join(hw.parse_marks(seen[name]).rows()) == seen["marks"], name


def test_a_link_keeps_an_inner_wall():
    puzzle = hw.Puzzle.from_walls(3, 2, [((0, 0), (0, 1))], {(1, 1): 1})
    (seen,) = in_pzpr([puzzle.to_url()])
    assert as_seen(seen) == hw.parse(seen["url"]) == puzzle


def test_pzpr_accepts_our_solutions_and_no_spoilt_one():
    rng = random.Random(2)
    puzzles = [board(rng, 5, 4, [None, None, None, 1], rectangles=n % 2) for n in range(60)]
    solved = [(puzzle, hw.solve(puzzle).solution) for puzzle in (s.PUZZLE, *puzzles)]
    # pzpr wants at least one shaded cell, which the rules do not.
    solved = [(puzzle, marks.rows()) for puzzle, marks in solved if marks and marks.shaded]
    assert len(solved) > 10
    texts = [hw.dumps(puzzle, "pzprv3", marks=rows) for puzzle, rows in solved]
    assert all(seen["solved"] for seen in in_pzpr(texts))
    spoilt = [hw.dumps(p, "pzprv3", marks=["##" + rows[0][2:], *rows[1:]]) for p, rows in solved]
    assert not any(seen["solved"] for seen in in_pzpr(spoilt))


def test_the_largest_clues():
    clues = (12288, 77776, 16336, 77775, 143312)
    puzzles = [hw.Puzzle.from_room_ids(["ab"], {"a": clue, "b": 1}) for clue in clues]
    seen = in_pzpr([puzzle.to_url() for puzzle in puzzles])
    assert list(map(as_seen, seen)) == puzzles
    # pzpr drops the leading zeros of the first two, and then misreads them itself.
    assert [hw.parse(own["url"]) for own in seen[2:]] == puzzles[2:]
