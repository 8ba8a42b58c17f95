"""The tutorial's pages: the lessons, then one puzzle from start to end."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from reportlab.platypus import Flowable, KeepTogether, Spacer

from .._drawing.board import Board
from .._drawing.figure import extent
from .._drawing.marking import marked
from .._drawing.rules import name_on
from .._explain.explanation import explain
from .._explain.step import Step
from .._explain.translation import translate
from .._puzzle import Cell, Puzzle
from .._terms import LEVEL_OF, Technique, Variant
from .._text.labels import Labels
from .course import Course, Example, Topic, tells_its_chain
from .document import Opening
from .flowables import Picture, Type, figure, labelled

_BESIDE = 14.0  # between a picture and its text
_LESSON_CELL = 18.5
_ALL = (0, 0), (-1, -1)


class _Steps(NamedTuple):
    """Several steps in one picture."""

    shaded: tuple[Cell, ...]
    dots: tuple[Cell, ...]
    because: Sequence[Cell]


def tutorial(course: Course, type: Type) -> Iterator[Flowable]:
    label, examples = type.label, [own for own in course.examples.values() if own]
    yield Opening(label("tutorial"))
    yield type.heading(label("tutorial"))
    yield type.paragraph(label("tutorial.opening"))
    yield type.paragraph(label("tutorial.pictures"))
    if any(own.step.ruled_out for own in examples):
        yield type.paragraph(label("tutorial.ruled_out"))
    if any(own.puzzle.variant is Variant.AYEHEYA for own in examples):
        yield type.paragraph(label("tutorial.ayeheya"))
    # In a book of both variants, a beginner learns Heyawake first.
    later = [
        topic
        for topic, own in course.examples.items()
        if own and own.puzzle.variant not in (Variant.HEYAWAKE, course.worked.variant)
    ]
    first = (topic for topic in course.examples if topic not in later)
    for level, topics in groupby(first, lambda topic: LEVEL_OF[topic]):
        yield from _part(label(f"tutorial.part.{level}"), topics, course, type)
    yield from _worked(course.worked, type)
    yield from _part(label("name.ayeheya"), later, course, type)


def _part(title: str, topics: Iterable[Topic], course: Course, type: Type) -> Iterator[Flowable]:
    for i, topic in enumerate(topics):
        heading = [type.section(title)] * (i == 0)
        yield KeepTogether([*heading, *_lesson(topic, course.examples[topic], type)])


def new_lessons(
    course: Course, chapter: int, pages: Mapping[Hashable, int], label: Labels
) -> list[str]:
    """The lessons that a chapter is the first to need. For the first, that goes without saying."""
    topics = [topic for topic in course.examples if course.first_needed.get(topic) == chapter > 0]
    return [
        label("chapter.lesson", title=label.title_of(topic), page=pages.get(topic, ""))
        for topic in topics
    ]


def _lesson(topic: Topic, example: Example | None, type: Type) -> list[Flowable]:
    label = type.label
    start: list[Flowable] = [
        type.subheading(label.title_of(topic), key=topic),
        type.paragraph(label.lesson_on(topic)),
    ]
    if example is None:
        return start
    puzzle, step = example
    told = [translate(step, label.language)]
    if step.chain and not tells_its_chain(step):
        told = [*(translate(link, label.language) for link in step.chain), _conclusion(step, label)]
    texts = [type.paragraph(_tied(text), small=True, after=3) for text in told]
    board = marked(puzzle, step=step, ways=len(step.ways + step.ruled_out) > 1)
    span, across = type.trim.span, extent(board)[0]
    cell = min(_LESSON_CELL, (span - 3) / across)
    if step.chain and not board.ways:
        supposed = label("trial.if_shaded") if step.chain[0].shaded else label("trial.if_white")
        shown = {
            supposed: _played_out(puzzle, step),
            label("trial.proves"): board._replace(reason=frozenset(), gaps=(), places=()),
        }
        cell = min(cell, (span - _BESIDE - 6) / across / 2)
        picture, width = labelled(shown, cell, _BESIDE, type), 2 * (across * cell + 3) + _BESIDE
    else:
        picture, width = _named(board, cell, type), across * cell + 3
    if span - width - _BESIDE < type.size * 13:
        picture.hAlign = "CENTER"
        return [*start, picture, Spacer(0, 6), *texts]
    widths = [width + _BESIDE, span - width - _BESIDE]
    return [*start, type.table([[picture, texts]], widths, ("VALIGN", *_ALL, "MIDDLE"))]


def _named(board: Board, cell: float, type: Type) -> Picture:
    name = name_on(board.puzzle, type.label)
    picture = labelled({name: board}, cell, 0, type) if name else figure(board, cell, type)
    picture.variant = board.puzzle.variant
    return picture


def _tied(text: str) -> str:
    """No line ends between a word, such as "row", and its number."""
    return re.sub(r"(?<=\w) (?=\d)", "\u00a0", text)


def _conclusion(trial: Step, label: Labels) -> str:
    supposed = trial.chain[0]
    ((row, column),) = supposed.shaded + supposed.dots
    cell = label.sentences["cell"].format(row=row + 1, column=column + 1)
    if supposed.shaded:
        return label("trial.so_white", cell=cell)
    return label("trial.so_shaded", cell=cell)


def _played_out(puzzle: Puzzle, trial: Step) -> Board:
    """A trial at its end, which shows more than the mark that it leaves."""
    chain = trial.chain
    fault = chain[-1].cut_off or chain[-1].because
    end = marked(puzzle, step=chain[-1])
    played = marked(puzzle, chain[0].before, _together(chain, fault))
    return played._replace(gaps=end.gaps, places=end.places)


def _together(steps: Sequence[Step], because: Sequence[Cell]) -> _Steps:
    shaded = tuple(cell for step in steps for cell in step.shaded)
    return _Steps(shaded, tuple(cell for step in steps for cell in step.dots), because)


def _worked(puzzle: Puzzle, type: Type) -> Iterator[Flowable]:
    label = type.label
    heading = type.section(label("worked"))
    advice = type.paragraph(label("worked.advice"))
    explanation = explain(puzzle)
    moves: list[list[Step]] = []
    for step in explanation.steps:
        if moves and step.technique is Technique.NEIGHBOUR:
            moves[-1].append(step)
        else:
            moves.append([step])
    panels = [(marked(puzzle)._replace(numbered=True), 0, label("worked.start"))]
    for number, steps in enumerate(moves, 1):
        board = marked(puzzle, steps[0].before, _together(steps, steps[0].because))
        panels.append((board, number, translate(steps[0], label.language)))
    end = marked(puzzle, explanation.marks).without_dots()._replace(numbered=True)
    panels.append((end, 0, label("worked.end") + "\n" + translate(explanation, label.language)))

    columns = max(1, int((type.trim.span + _BESIDE) / (type.size * 12 + 2 * _BESIDE + 10)))
    width = (type.trim.span + _BESIDE) / columns - _BESIDE
    cell = min(type.size * 1.85, (width - 3) / extent(end)[0])
    for start in range(0, len(panels), columns):
        cells: list[object] = [""] * (2 * columns - 1)
        for i, (board, number, text) in enumerate(panels[start : start + columns]):
            words = type.paragraph(_tied(text), number=number, small=True, indent=cell * 0.6)
            cells[2 * i] = [_named(board, cell, type), Spacer(0, 4), words]
        row = type.table([cells], ([width, _BESIDE] * columns)[:-1])
        row.spaceBefore = type.size
        yield row if start else KeepTogether([heading, advice, row])
