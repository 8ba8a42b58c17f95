"""Each chapter's puzzles: read or generated, no two alike, solved and graded."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from io import BytesIO
from itertools import count, islice
from typing import TypeAlias

from .._drawing.stars import stars_for
from .._errors import BudgetExceeded, InputError, NotUniqueError
from .._explain.grades import grade
from .._formats import entries, file_entries
from .._generate.batches import generate_many
from .._generate.ramps import ramp
from .._puzzle import Puzzle
from .._solving import solve
from .._terms import Status, Variant
from . import record
from .items import Chapters, Item
from .plan import MOST_PUZZLES, Chapter, Plan, Recipe
from .tables import placed
from .values import Written

Source: TypeAlias = Recipe | list[Item]

_SOLVING_TIME = 60.0  # seconds, for a puzzle from a file


def sources_of(plan: Plan) -> list[Source]:
    """Read every file, which is quick, so that its faults show before anything is generated."""
    sources: list[Source]
    if plan.record:
        sources = [*record.read(plan.record, len(plan.chapters))]
    else:
        sources = [_source(chapter) for chapter in plan.chapters]
    total = sum(own.count if isinstance(own, Recipe) else len(own) for own in sources)
    if total > MOST_PUZZLES:
        raise plan.table.fault("", f"a book holds {MOST_PUZZLES:,} puzzles at most: make volumes")
    if (plan.cover_puzzle or 0) > total:
        raise plan.table.fault("cover_puzzle", f"the book has only {total} puzzles")
    sources = [
        _in_variant(own, chapter) for own, chapter in zip(sources, plan.chapters, strict=True)
    ]
    seen: dict[str, str] = {}
    for item in _given(sources):
        if (key := item.puzzle.key) in seen:
            raise InputError(
                f"{item.place}: this puzzle is in the book already, perhaps turned or mirrored "
                f"({seen[key]})"
            )
        seen[key] = item.place
    return sources


def _in_variant(source: Source, chapter: Chapter) -> Source:
    """Some formats cannot name a variant. A puzzle that does name one never loses it."""
    if isinstance(source, Recipe) or chapter.variant is None:
        return source
    for item in source:
        if item.puzzle.variant not in (Variant.HEYAWAKE, chapter.variant):
            raise InputError(
                f"{item.place}: this puzzle is {item.puzzle.variant}, "
                f"but its chapter's variant is {chapter.variant}"
            )
    return [item._replace(puzzle=item.puzzle.as_variant(chapter.variant)) for item in source]


def _source(chapter: Chapter) -> Source:
    if isinstance(chapter.source, Recipe):
        return chapter.source
    place = chapter.table.place("puzzles")
    with placed(place):
        items = (item for i, own in enumerate(chapter.source, 1) for item in _read(own, i, place))
        return list(islice(items, MOST_PUZZLES + 1))


def _read(part: str | Written, number: int, place: str) -> Iterator[Item]:
    if isinstance(part, Written):
        name, found = f"entry {number}", entries(BytesIO(part.text.encode("utf-8", "replace")))
    else:
        name, found = part, file_entries(part)
    line = 0
    for line, puzzle, _ in found:
        if isinstance(puzzle, InputError):
            raise InputError(f"{name}: {puzzle}")
        yield Item(puzzle, f"{place}: {name}, line {line}")
    if not line:
        raise InputError(f"{name} holds no puzzle")


def _given(sources: Sequence[Source]) -> list[Item]:
    return [item for own in sources if not isinstance(own, Recipe) for item in own]


def sketched(plan: Plan, sources: Sequence[Source]) -> Chapters:
    """The book with empty boards in place of those still to be generated."""

    def empty(chapter: Chapter, recipe: Recipe) -> list[Item]:
        room = (0, 0, recipe.height, recipe.width, None)
        puzzle = Puzzle.from_rectangles(recipe.width, recipe.height, [room], variant=recipe.variant)
        return [Item(puzzle, chapter.table.place("size"))] * recipe.count

    numbers = count(1)
    return [
        [
            item._replace(number=next(numbers))
            for item in (empty(chapter, own) if isinstance(own, Recipe) else own)
        ]
        for chapter, own in zip(plan.chapters, sources, strict=True)
    ]


def gathered(plan: Plan, sources: Sequence[Source], report: Callable[[int], None]) -> Chapters:
    """`report` counts to twice the number of puzzles."""
    done = count()
    report(next(done))

    def graded(items: list[Item]) -> list[Item]:
        finished = []
        for item in items:
            finished.append(_graded(item))
            report(next(done))
        return finished

    chapters: dict[int, list[Item]] = {}
    for i, own in enumerate(sources):
        if not isinstance(own, Recipe):
            chapters[i] = graded(own)
            for _ in own:
                report(next(done))
    for i, own in enumerate(sources):
        if isinstance(own, Recipe):
            place = plan.chapters[i].table.place()
            taken = [item.puzzle for items in chapters.values() for item in items]
            with placed(place):
                made = _generated(own, taken, lambda: report(next(done)))
            chapters[i] = graded([Item(puzzle, place) for puzzle in made])
    numbers = count(1)
    return [[item._replace(number=next(numbers)) for item in chapters[i]] for i in sorted(chapters)]


def _generated(recipe: Recipe, taken: list[Puzzle], tick: Callable[[], None]) -> list[Puzzle]:
    wanted = recipe.count, recipe.width, recipe.height
    if "score" in recipe.options:
        return ramp(*wanted, exclude=taken, progress=lambda _: tick(), **recipe.options)
    made = []
    with closing(generate_many(*wanted, exclude=taken, **recipe.options)) as puzzles:
        for puzzle in puzzles:
            made.append(puzzle)
            tick()
    return made


def _graded(item: Item) -> Item:
    with placed(item.place):
        result = solve(item.puzzle, timeout=_SOLVING_TIME)
        if result.status is Status.UNDECIDED:
            raise BudgetExceeded(f"the puzzle was not solved within {_SOLVING_TIME:.0f} seconds")
        if result.status is not Status.UNIQUE:
            how_many = "no solution" if result.status is Status.NONE else "several solutions"
            raise NotUniqueError(f"the puzzle has {how_many}, so it cannot go in a book")
        stars = item.stars or stars_for(grade(item.puzzle))
    return item._replace(stars=stars, solution=result.solution)
