"""Which lessons a book needs, and the step that shows each."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from .._explain.explanation import explain
from .._explain.step import Step
from .._formats import parse
from .._puzzle import Puzzle
from .._terms import LEVEL_OF, Level, Pattern, Technique, Variant
from .items import Chapters, items_of, variant_in
from .lesson_puzzles import SHOWING, WORKED

Topic: TypeAlias = Technique | Pattern


class Example(NamedTuple):
    puzzle: Puzzle
    step: Step


class Course(NamedTuple):
    examples: dict[Topic, Example | None]  # in the order of the lessons
    first_needed: dict[Topic, int]  # the index of a chapter
    worked: Puzzle


def course_for(chapters: Chapters) -> Course:
    first: dict[Topic, int] = {}
    for chapter, items in enumerate(chapters):
        for item in items:
            for topic in _topics(item.puzzle):
                first.setdefault(topic, chapter)
    all_easy = all(LEVEL_OF[topic] == Level.EASY for topic in first)
    variant = variant_in(items_of(chapters))
    choice = variant if variant == Variant.AYEHEYA else "easy" if all_easy else "medium"
    worked = puzzle_of(WORKED[choice])
    needed = {*first, *_topics(worked)}
    examples = {topic: example_of(topic) for topic in in_teaching_order() if topic in needed}
    return Course(examples, first, worked)


def in_teaching_order() -> list[Topic]:
    """By level, then as their puzzles are listed. Those with no puzzle end their level."""
    places = {name: i for i, name in enumerate(SHOWING)}
    return sorted(LEVEL_OF, key=lambda topic: (LEVEL_OF[topic], places.get(topic, len(places))))


def _topics(puzzle: Puzzle) -> set[Topic]:
    def used(steps: tuple[Step, ...]) -> Iterator[Topic]:
        for step in steps:
            yield step.technique
            if step.pattern:
                yield step.pattern
            yield from used(step.chain[1:-1])

    return set(used(explain(puzzle).steps))


def example_of(topic: Topic) -> Example | None:
    if topic not in SHOWING:
        return None
    puzzle = puzzle_of(SHOWING[topic])
    return Example(puzzle, min(steps_showing(topic, puzzle), key=clutter))


def steps_showing(topic: Topic, puzzle: Puzzle) -> list[Step]:
    return [step for step in explain(puzzle).steps if (step.pattern or step.technique) == topic]


def tells_its_chain(trial: Step) -> bool:
    """Whether its sentence gives the whole argument, and not just "then 3 steps later"."""
    return trial.pattern is not None and "'trial.many'" not in repr(trial.phrase)


def clutter(step: Step) -> float:
    """How much there is to read and to look past, less what the step achieves."""
    before = step.before
    marks = before.width * before.height - len(before.blank)
    words = sum(len(own.text) for own in (step, *step.chain))
    rows = {row for cells in (*step.ways, step.shaded, step.dots) for row, _ in cells}
    ways = max(0, len(step.ways) - 2) + max(0, len(rows) - 3) if len(step.ways) > 1 else 0
    untold = bool(step.pattern and step.chain) and not tells_its_chain(step)
    shown = min(4, 2 * len(step.shaded) + len(step.dots)) + min(3, len(step.because))
    return words / 12 + marks / 3 + 3 * ways + 20 * untold - 1.5 * shown


def puzzle_of(code: str) -> Puzzle:
    """From the end of a link, which names the variant unless that is Heyawake."""
    return parse(f"https://puzz.link/p?{'heyawake/' * code[0].isdigit()}{code}")
