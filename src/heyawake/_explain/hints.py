"""The next step for a player, from the player's own marks."""

from collections.abc import Iterable, Iterator

from .._deadline import Deadline
from .._marks import SHADED, MarksLike, cells_for
from .._puzzle import Cell, Puzzle, as_puzzle
from .._solving import solver_until
from .._terms import Level, Technique
from .._text.sentences import Phrase
from .checks import is_solved
from .mistakes import mistakes
from .position import History, Position
from .records import Record, records
from .step import Step
from .wording import broken_phrase, conclusion, step_phrase

_DOTTING = Technique.ZERO, Technique.NEIGHBOUR, Technique.QUOTA


def hint(
    puzzle: Puzzle, marks: MarksLike | None = None, *, timeout: float | None = None
) -> Step | None:
    """The simplest next step that teaches something; `None` once the puzzle is solved.

    Wrong marks come first, as `mistake`. When no technique applies, the step is `search` if some
    cell is forced all the same, and else `stuck`, which marks nothing and says why.
    """
    cells = cells_for(as_puzzle(puzzle), marks)
    deadline = Deadline(timeout)
    if is_solved(puzzle, cells):
        return None
    board = History(puzzle, cells).now()
    # The full search waits until it is needed: proving a solution unique can take far longer.
    solution = solver_until(puzzle, cells, deadline).next() if any(cells) else None
    if (
        solution is None
        and any(cells)
        and (shared := solver_until(puzzle, None, deadline).shared())
    ):
        wrong, phrase = mistakes(puzzle, cells, shared, deadline)
        return Step(Record(Technique.MISTAKE, because=wrong), board, phrase)
    if step := _best(records(puzzle, cells, Level.HARD, solution, deadline.left()), board, cells):
        return step
    truth = solver_until(puzzle, cells, deadline).shared()
    if truth == cells:
        return Step(Record(Technique.STUCK), board, Phrase("stuck.multiple"))
    found = records(puzzle, cells, Level.EXPERT, truth, deadline.left())
    return _best(found, board, cells) or _last_resort(board, cells, truth)


def _best(found: Iterator[Record], board: Position, cells: bytes) -> Step | None:
    """Pass over obvious dots, unless the step after them cannot be followed without them."""
    begun = SHADED in cells  # before that, even a 0 room is a lesson
    passed: list[Record] = []
    for record in found:
        if begun and record.dots and record.technique in _DOTTING:
            passed.append(record)
        elif record.rule and passed:
            break
        elif record.rule:
            fact = broken_phrase(board.puzzle, record)
            phrase = Phrase("stuck.broken", truth=Phrase("end.none"), fact=fact)
            return Step(record._replace(technique=Technique.STUCK), board, phrase)
        else:
            return _followable(record, passed, board)
    return Step(passed[0], board) if passed else None


def _followable(record: Record, passed: Iterable[Record], board: Position) -> Step:
    """The step, told without the dots that were passed over; or the one of those that it needs."""
    reason = record.reason()
    beside: set[Cell] = set()
    for earlier in passed:
        if not reason.isdisjoint(earlier.dots):
            if earlier.technique is not Technique.NEIGHBOUR:
                return Step(earlier, board)
            beside.update(earlier.because)
    if not beside:
        return Step(record, board)
    phrase = Phrase("hint.undotted", clause=step_phrase(board.puzzle, record, in_chain=False))
    return Step(record._replace(because=tuple(sorted(beside.union(record.because)))), board, phrase)


def _last_resort(board: Position, cells: bytes, truth: bytes | None) -> Step:
    if truth is None:
        return Step(Record(Technique.STUCK), board, Phrase("end.none"))
    new = [i for i, mark in enumerate(truth) if mark and not cells[i]]
    index = next((i for i in new if truth[i] == SHADED), new[0])  # a shaded cell leads further
    cell = (divmod(index, board.puzzle._width),)
    record = Record(Technique.SEARCH)
    record = record._replace(shaded=cell) if truth[index] == SHADED else record._replace(dots=cell)
    return Step(record, board, Phrase("search", conclusion=conclusion(record)))
