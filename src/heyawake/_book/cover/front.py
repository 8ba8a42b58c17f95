"""The front: the title over one of the book's puzzles, half solved, with a pencil on it."""

import re
from math import acos, ceil, cos, degrees, pi, radians, sin

from ..._drawing.board import Board, walls_of
from ..._drawing.marking import marked
from ..._drawing.rules import name_on
from ..._drawing.scene import CENTRE, RIGHT, WHITE, Boxes, Discs, Lines, Polygons, Shape, Text
from ..._explain.explanation import explain
from .. import kdp
from ..items import Item, variant_in
from .colours import DARK, blend, readable_on
from .design import Design, Layer

_TILT = 5  # degrees
_SOLVED = 0.55  # the share of its cells that the puzzle shows
_PENCIL, _PENCIL_TILT = 172, 38  # its length in units, and its least angle
_WOOD, _METAL, _RUBBER = "#f3d9b1", "#c9ccd1", "#ee8f8f"


def ground(design: Design, item: Item, width: float) -> list[Layer]:
    """Under all three parts: the puzzle's walls, very large and tone on tone, and the band."""
    puzzle, (colour, accent) = item.puzzle, design.palette
    cell, left = 36 * design.unit, -2 * kdp.BLEED
    across, down = width - 2 * left, design.height - 2 * left
    walls = [
        wall
        for row in range(ceil(down / cell / puzzle.height))
        for column in range(ceil(across / cell / puzzle.width))
        for wall in walls_of(
            puzzle, left + column * puzzle.width * cell, left + row * puzzle.height * cell, cell
        )
    ]
    shapes: list[Shape] = [
        Boxes([(left, left, across, down)], colour),
        Lines(walls, 2.5 * design.unit, blend(colour, design.palette.text, 0.06)),
        Boxes([(left, design.band, across, down)], accent),
    ]
    return [Layer(shapes)]


def front(design: Design, item: Item) -> list[Layer]:
    plan, unit, palette = design.plan, design.unit, design.palette
    left, span, label = design.margin, design.span, plan.label
    shapes: list[Shape] = []
    y = design.margin + 4 * unit
    variant = variant_in(design.items)
    said = f"{plan.title} {plan.subtitle or ''}".lower()
    if label.of(item.puzzle.variant, "name").lower() not in said:
        name, box = label.of(variant, "name"), (left, y, span, 24 * unit)
        shapes, y = design.title(name, 17 * unit, box, palette.highlight, CENTRE)
        y += 9 * unit
    # Each line that the author broke fills the width, but none is larger than the first.
    parts = design.title_parts
    largest, end = 72 * unit, y + 165 * unit
    for i, part in enumerate(parts):
        room = (end - y) * (1 if i == len(parts) - 1 else 0.6 if len(parts) == 2 else 0.45)
        lines, y = design.title(part, largest, (left, y, span, room), palette.text, CENTRE)
        largest = min(own.size for own in lines if isinstance(own, Text)) * (0.6 if i == 0 else 1)
        shapes += lines
    if plan.subtitle:
        box = left, y + 8 * unit, span, 44 * unit
        lines, y = design.title(plan.subtitle, 16 * unit, box, palette.highlight, CENTRE)
        shapes += lines
    signed = (
        plan.author
        or plan.publisher
        or label.counted(f"cover.{variant}_puzzles", len(design.items))
    )
    return [
        Layer(shapes),
        *_still_life(design, item, y + 16 * unit, design.band - 14 * unit),
        design.in_band(signed, 22 * unit, span, CENTRE),
    ]


def _still_life(design: Design, item: Item, top: float, bottom: float) -> list[Layer]:
    puzzle, unit = item.puzzle, design.unit
    border, slant = 13 * unit, sin(radians(_TILT))
    name = name_on(puzzle, design.plan.label)
    cell = min(
        (design.span - 12 * unit - 2 * border) / (puzzle.width + slant * puzzle.height),
        (bottom - top - 2.6 * border) / (puzzle.height + slant * puzzle.width),
        52 * unit,
    )
    x, y = design.width / 2, (top + bottom) / 2
    across, down = puzzle.width * cell / 2, puzzle.height * cell / 2
    board, (row, column) = _half_solved(item)
    card = design.card(board, cell, border)
    card.append(Text(name, across, down + border * 0.78, 8 * unit, RIGHT, True, DARK))
    # The pencil points at a blank cell, as the card is turned.
    dx, dy = (column + 0.55) * cell - across, (row + 0.55) * cell - down
    point = x + dx + dy * slant, y + dy - dx * slant
    # It stands steeper sooner than lose its end to the trim.
    room = (design.width - kdp.SAFE - point[0]) / (_PENCIL * unit)
    steep = max(_PENCIL_TILT, degrees(acos(min(1, room))))
    radius = 43 * unit
    badge_x = max(x - across + 4 * unit, kdp.SAFE + 4 * unit + radius)
    badge_y = min(y + down - 8 * unit, design.band + 8 * unit - radius)
    return [
        Layer(card, x, y, _TILT),
        Layer(_pencil(design), *point, steep),
        Layer(_badge(design, radius), badge_x, badge_y, 10),
    ]


def _half_solved(item: Item) -> tuple[Board, tuple[int, int]]:
    """The board part-way through its explanation, and a blank cell near its lower right."""
    puzzle = item.puzzle
    area = puzzle.width * puzzle.height
    marks = None
    for step in explain(puzzle).steps:
        if len(step.before.blank) < area * (1 - _SOLVED):
            break
        marks = step.before
    blank = sorted(marks.blank) if marks else [(puzzle.height - 1, puzzle.width - 1)]
    row, column = puzzle.height * 0.8 - 0.5, puzzle.width * 0.62 - 0.5
    at = min(blank, key=lambda cell: abs(cell[0] - row) + 2 * abs(cell[1] - column))
    room = next(room for room in puzzle.rooms if at in room.cells)
    tinted = frozenset(r * puzzle.width + c for r, c in room.cells)
    return marked(puzzle, marks)._replace(reason=tinted), at


def _pencil(design: Design) -> list[Shape]:
    """With its point at the origin, and lying to the right."""
    unit, paint = design.unit, design.palette.accent
    half, cone, end = 8 * unit, 30 * unit, (_PENCIL - 22) * unit

    def tip(length: float) -> list[tuple[float, float]]:
        return [(0, 0), (length, -half * length / cone), (length, half * length / cone)]

    def part(start: float, length: float, colour: str) -> Boxes:
        return Boxes([(start, -half, length, 2 * half)], colour)

    outline = [
        (0, 0),
        (cone, -half),
        (end + 22 * unit, -half),
        (end + 22 * unit, half),
        (cone, half),
    ]
    edges = [(*a, *b) for a, b in zip(outline, outline[1:] + outline[:1], strict=True)]
    return [
        Lines(edges, 2 * unit, DARK),
        Polygons([tip(cone)], _WOOD),
        Polygons([tip(cone * 0.36)], DARK),
        part(cone, end - cone, paint),
        Boxes([(cone, -half, end - cone, half * 0.6)], blend(paint, WHITE, 0.35)),
        Boxes([(cone, half * 0.4, end - cone, half * 0.6)], blend(paint, DARK, 0.18)),
        part(end, 10 * unit, _METAL),
        part(end + 10 * unit, 12 * unit, _RUBBER),
    ]


def _badge(design: Design, radius: float) -> list[Shape]:
    """A rosette with the number of puzzles, large, between the words that stand around it."""
    accent, count = design.palette.accent, len(design.items)
    label, colour = design.plan.label, readable_on(design.palette.accent)
    text = label.counted("cover.badge", count)
    parts = [part.strip() for part in re.split(f"({re.escape(label.grouped(count))})", text)]
    rows = [(part, radius * (0.66 if i == 1 else 0.29)) for i, part in enumerate(parts) if part]
    rows = [
        (part, min(size, 1.4 * radius / design.fonts.measure(part, True))) for part, size in rows
    ]

    def rosette(size: float) -> list[tuple[float, float]]:
        reach = [size * (0.96 + 0.04 * cos(i * pi / 4)) for i in range(160)]
        return [(r * cos(i * pi / 80), r * sin(i * pi / 80)) for i, r in enumerate(reach)]

    shapes: list[Shape] = [
        Polygons([rosette(radius * 1.05)], design.palette.ground),
        Polygons([rosette(radius)], accent),
        Discs([(0, 0)], radius * 0.85, blend(accent, colour, 0.45)),
        Discs([(0, 0)], radius * 0.83, accent),
    ]
    y = -sum(size for _, size in rows) / 2
    for part, size in rows:
        shapes.append(Text(part, 0, (y := y + size) - size * 0.15, size, CENTRE, True, colour))
    return shapes
