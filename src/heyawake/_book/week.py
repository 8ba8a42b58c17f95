"""A newspaper's week: seven puzzles that get harder, and the record of the weeks so far.

The record has a line of our JSON for each puzzle, with its day under the key `week`.
"""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date

from .._drawing.stars import stars_for
from .._explain.grades import grade
from .._formats import parse
from .._generate.ramps import ramp
from .._puzzle import Puzzle
from .._solving import solve
from .record import check_version, line_for, lines_of, part_of
from .tables import placed

DAYS = 7
VERSION = 1


def day_in(seed: str) -> date | None:
    """The day that a seed such as `2027-W01` or `Gazette 2027-01-04` ends with."""
    found = re.search(r"\b\d{4}-(W\d\d|\d\d-\d\d)$", seed)
    with suppress(ValueError):
        return date.fromisoformat(found[0]) if found else None
    return None


def is_record(name: str) -> bool:
    """Or may become one. The caller did not name this file, so any other must stay."""
    return all(part_of(line, "week") is not None for _, line in _lines(name))


def _lines(name: str) -> list[tuple[int, bytes]]:
    return lines_of(name) if os.path.isfile(name) else []


class Week:
    def __init__(self, days: Sequence[date | None], record: str | None) -> None:
        """The lines that the record has for these dates give way to the new ones."""
        self._dates = [day and day.isoformat() for day in days]
        self._kept: list[bytes] = []
        self._replaced: set[Puzzle] = set()
        self.puzzles: list[Puzzle] = []
        for number, line in _lines(record) if record else ():
            own = part_of(line, "week") or {}
            with placed(f"{record}, line {number}"):
                check_version(own, VERSION)
                if own.get("date") and own["date"] in self._dates:
                    self._replaced.add(parse(line))
                else:
                    self._kept.append(line)

    def make(
        self,
        size: tuple[int, int],
        score: tuple[float, float] | None,
        seed: str,
        variant: str | None,
        exclude: Iterable[Puzzle],
    ) -> list[Puzzle]:
        """A week that is drawn again does not exclude itself."""
        # An easy puzzle's score grows with the board, since there is more of it to do.
        easy = round(min(2.4, 0.1 + 0.1 * (size[0] * size[1]) ** 0.5), 1)
        others = (puzzle for puzzle in exclude if puzzle not in self._replaced)
        score = score or (easy, round(easy + 3, 1))
        self.puzzles = ramp(DAYS, *size, score=score, seed=seed, variant=variant, exclude=others)
        return self.puzzles

    def record(self) -> bytes:
        lines = []
        for number, (puzzle, day) in enumerate(zip(self.puzzles, self._dates, strict=True), 1):
            stars = stars_for(grade(puzzle))
            own = {"version": VERSION, "number": number, "date": day, "stars": stars}
            lines.append(line_for(puzzle, solve(puzzle).solution, week=own))
        return b"".join(line + b"\n" for line in dict.fromkeys(self._kept + lines))
