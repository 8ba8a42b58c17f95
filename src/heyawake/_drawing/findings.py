"""A review as a picture: its findings on the board, and a key to them underneath."""

from collections.abc import Iterable, Iterator

from .._explain.reviews import Review, fixes_by_room
from .._formats.verdicts import verdict
from .._marks import Marks
from .._puzzle import Cell
from .._text.labels import Labels
from .board import SCREEN, Board, board_shapes
from .rules import note_on
from .scene import CENTRE, GREY, Lines, Scene, Shape, Text
from .svg import estimate, svg
from .text import Measure, fitting, wrapped

_MARGIN, _SIZE, _LEADING = 4.5, 13.0, 19.0
_MOST_FIXES_A_CELL = 3


def review_svg(review: Review) -> str:
    return svg(findings(review, Labels("en"), estimate), "en")


def findings(review: Review, label: Labels, measure: Measure) -> Scene:
    puzzle = review.puzzle
    cell = min(40, max(24, 720 // max(puzzle.width, puzzle.height)))
    shapes = board_shapes(_board(review), _MARGIN, _MARGIN, cell)
    shapes += [_strokes(review, cell), *_fixes(review, cell)]
    heading, y = verdict(review, label.language), _MARGIN + puzzle.height * cell + 4
    width = max(puzzle.width * cell, measure(heading, True) * _SIZE)
    shapes.append(Text(heading, _MARGIN, y := y + _LEADING, _SIZE, bold=True))
    note = wrapped(note_on(puzzle.variant, label), fitting(max(width, 280), _SIZE, measure))
    for line in _key(review, label) + note:
        shapes.append(Text(line, _MARGIN, y := y + _LEADING, _SIZE, colour=GREY))
        width = max(width, measure(line, False) * _SIZE)
    size = label.size(puzzle.width, puzzle.height)
    name = label.of(puzzle.variant, "review.name", size=size, verdict=heading)
    return Scene(round(width) + 2 * _MARGIN, y + 2 * _MARGIN, shapes, name)


def _board(review: Review) -> Board:
    puzzle = review.puzzle

    def numbers(cells: Iterable[Cell]) -> frozenset[int]:
        return frozenset(r * puzzle.width + c for r, c in cells)

    shaded = [cell for step in review.openings for cell in step.shaded]
    dots = [cell for step in review.openings for cell in step.dots]
    rooms = review.conflict + review.asymmetric
    striped = [*review.ambiguous, *(c for i in rooms for c in puzzle.rooms[i].cells)]
    if review.hardest:
        striped += [*review.hardest.shaded, *review.hardest.dots]
    marks = Marks.from_cells(puzzle.width, puzzle.height, shaded, dots)
    return Board(puzzle, marks._cells, numbers(shaded + dots), numbers(striped))


def _corner(review: Review, room: int, cell: float) -> tuple[float, float]:
    r, c = review.puzzle.rooms[room].cells[0]
    return _MARGIN + c * cell, _MARGIN + r * cell


def _strokes(review: Review, cell: float) -> Lines:
    near, far = cell * 0.14, cell * 0.6
    corners = (_corner(review, room, cell) for room in review.needless)
    strokes = [(x + near, y + far, x + far, y + near) for x, y in corners]
    return Lines(strokes, cell * 0.06, "#f03b20")  # shows on white and on a shaded cell


def _fixes(review: Review, cell: float) -> Iterator[Shape]:
    """Low in the cell, where a `?` leaves room."""
    for room, clues in fixes_by_room(review).items():
        x, y = _corner(review, room, cell)
        text = ",".join(map(str, clues[:_MOST_FIXES_A_CELL]))
        text += "…" * (len(clues) > _MOST_FIXES_A_CELL)
        size = cell * min(0.46, 0.84 / estimate(text, True))
        shift = 0.7 if review.puzzle.rooms[room].question_mark and len(text) == 1 else 0.5
        yield Text(text, x + cell * shift, y + cell * 0.85, size, CENTRE, True, SCREEN.new)


def _key(review: Review, label: Labels) -> list[str]:
    lines = {
        label("review.openings"): review.openings,
        label("review.hardest"): review.hardest,
        label("review.needless"): review.needless,
        label("review.ambiguous"): review.ambiguous,
        label("review.fixes"): review.fixes,
        label("review.conflict"): review.conflict,
        label("review.asymmetric"): review.asymmetric,
    }
    return [line for line, finding in lines.items() if finding]
