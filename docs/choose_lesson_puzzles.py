"""Generate the small puzzles that a book's tutorial shows, and write them into the package.

Run `python docs/choose_lesson_puzzles.py` when a change to the explanations leaves a lesson with no
step in its puzzle, or to give a new technique a picture. Only such lessons get a new puzzle.
"""

from contextlib import suppress
from itertools import product
from pathlib import Path

import heyawake as hw
from heyawake._book import lesson_puzzles
from heyawake._book.course import Topic, clutter, in_teaching_order, puzzle_of, steps_showing
from heyawake._terms import LEVEL_OF

LINK = "https://puzz.link/p?"
TRIES = 100


def clearest(topic: Topic) -> str:
    options = {"difficulty": LEVEL_OF[topic], "require": [topic], "timeout": 0.3}
    found = []
    for size, seed in product((5, 6), range(TRIES)):
        with suppress(hw.GenerationError, hw.BudgetExceeded):
            puzzle = hw.generate(size, seed=seed, **options)
            steps = steps_showing(topic, puzzle)
            found += [(clutter(step) + 3 * size, puzzle.to_url()) for step in steps]
    if not found:
        raise LookupError(f"the generator found no small puzzle that shows {topic}")
    return min(found)[1].removeprefix(LINK).removeprefix("heyawake/")


def main() -> None:
    lines = []
    for topic in in_teaching_order():
        code = lesson_puzzles.SHOWING.get(topic)
        if code is None or not steps_showing(topic, puzzle_of(code)):
            code = clearest(topic)
            print(topic, code)
        lines.append(f'    "{topic}": "{code}",\n')
    module = Path(lesson_puzzles.__file__)
    start, opening, _ = module.read_text("utf-8").partition("SHOWING = {\n")
    module.write_text(f"{start}{opening}{''.join(lines)}}}\n", "utf-8")


if __name__ == "__main__":
    main()
