"""Write `steps-1.json`: release 1's pickles of steps, endings and violations, with their contents.

Run it with release 1 installed. It keeps only values whose sentences use a key not yet seen.
"""

import base64
import json
import pickle
import random
import zlib
from pathlib import Path

import heyawake as hw

FULL_ROOMS = [(5, 5, 9), (7, 7, 17), (4, 6, 9), (6, 6, 13)]  # these need the counting argument


def contents(value, table):
    """All that release 1 showed of a value, with its sentences made from `table`."""
    if isinstance(value, hw.Report):
        return [value.solved, value.rooms, [contents(v, table) for v in value.violations]]
    text = hw.translate(value, table)
    if isinstance(value, hw.Violation):
        return [value.rule, value.cells, text]
    if isinstance(value, hw.Explanation):
        return [value.solved, value.status, value.marks.rows(), value.text, text]
    before = value.before if hasattr(value, "before") else value._before.marks()
    names = "technique", "pattern", "rule", "shaded", "dots", "because", "cut_off", "rooms"
    chain = [contents(link, table) for link in value.chain]
    return [*(getattr(value, name) for name in names), before.rows(), text, chain]


def values():
    dice = random.Random(1)
    puzzles = [hw.Puzzle.from_rectangles(w, h, [(0, 0, h, w, n)]) for w, h, n in FULL_ROOMS]
    for seed in range(80):
        level, rooms = "expert" if seed % 20 == 0 else "hard", list(hw.Rooms)[seed % 2]
        puzzles.append(hw.generate(6 + seed % 3, difficulty=level, rooms=rooms, seed=seed))
    for puzzle in puzzles:
        steps = hw.explain(puzzle).steps
        for step in steps:
            yield from (step, *step.chain[1:2])
        for step in steps[::4]:
            rows = step._before.marks().rows()
            yield hw.hint(puzzle, [row.replace(".", "-") for row in rows])
        for share in (0.05, 0.3, 0.9):
            cells = [dice.choice("#..") if dice.random() < share else "-" for _ in range(64)]
            marks = ["".join(cells[8 * r :][: puzzle.width]) for r in range(puzzle.height)]
            yield from (hw.check(puzzle, marks), hw.hint(puzzle, marks), hw.explain(puzzle, marks))


class Noting(dict):
    """A table that notes the keys that are asked for."""

    def get(self, key, default):
        return self.setdefault(key, default)


def packed(value):
    return base64.b64encode(zlib.compress(pickle.dumps(value), 9)).decode()


if __name__ == "__main__":
    seen, lines = Noting(), []
    for value in filter(None, values()):
        known, holds = len(seen), contents(value, seen)
        if len(seen) > known:
            lines.append(json.dumps({"pickle": packed(value), "holds": holds}))
    path = Path(__file__).with_name("steps-1.json")
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="ascii", newline="\n")
