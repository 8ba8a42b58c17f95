"""The back: the blurb, what the book holds, an example, and room for the barcode."""

from math import sqrt

from ..._drawing.rules import MIXED, example, note_on
from ..._drawing.scene import CENTRE, LEFT, WHITE, Boxes, Polygons, Shape, Text
from ..._drawing.text import fitting, side_of, wrapped
from .. import kdp
from ..flowables import leading_for
from ..items import size_range, variant_in
from .design import Design, Layer

_LEAST_TEXT = 7.0


def back(design: Design) -> list[Layer]:
    plan, unit, left, span = design.plan, design.unit, design.margin, design.span
    barcode = (
        design.width - kdp.SAFE - kdp.BARCODE[0],
        design.height - kdp.SAFE - kdp.BARCODE[1],
    )
    box = left, left + 8 * unit, span, 62 * unit
    shapes, top = design.title("\n".join(design.title_parts), 24 * unit, box, design.palette.text)
    shapes.append(Boxes([(left, top + 8 * unit, 54 * unit, 4 * unit)], design.palette.accent))
    top, bottom = top + 28 * unit, barcode[1] - 12 * unit
    # The type shrinks to keep the example, which gives way only to a long blurb.
    scale = sqrt(design.width * design.height / (432 * 648))  # a wide back holds more than `unit`
    sizes = [max(_LEAST_TEXT, size * scale) for size in (12.5, 11.5, 10.5, 9.5, 8.5)]
    choices = [(size, 135 * unit) for size in sizes[:4]]
    choices += [(size, 0) for size in (*sizes[2:], max(_LEAST_TEXT, 7 * unit))]
    for size, room in choices:
        text, end = _text(design, top, size)
        if end + room <= bottom:
            break
    else:
        if plan.blurb:
            raise plan.table.fault("blurb", "it is too long for the back cover: shorten it")
        text = []
    shapes += [*text, Boxes([(*barcode, *kdp.BARCODE)], WHITE)]
    layers = [Layer(shapes), *(_example(design, end + 12 * unit, bottom) if room else ())]
    if plan.publisher:
        layers.append(design.in_band(plan.publisher, 12 * unit, barcode[0] - left - 12, LEFT))
    return layers


def _text(design: Design, y: float, size: float) -> tuple[list[Shape], float]:
    label, palette, left = design.plan.label, design.palette, design.margin
    shapes: list[Shape] = []

    def add(text: str, indent: float, bold: bool, colour: str) -> None:
        nonlocal y
        width = design.span - indent
        for line in wrapped(text, fitting(width, size, design.fonts.measure, bold)):
            side = side_of(line)
            shapes.append(
                Text(line, left + indent + side * width, y + size, size, side, bold, colour)
            )
            y += size * leading_for(label)

    note = note_on(variant_in(design.items), label)
    for paragraph in filter(None, [*(design.plan.blurb or label("cover.blurb")).split("\n"), note]):
        add(paragraph, 0, False, palette.text)
        y += size * 0.7
    y += size * 0.4
    for feature in _features(design):
        shapes.append(Boxes([(left, y + size * 0.28, size * 0.72, size * 0.72)], palette.highlight))
        add(feature, size * 1.5, True, palette.highlight)
        y += size * 0.25
    return shapes, y


def _features(design: Design) -> list[str]:
    label, items = design.plan.label, design.items
    least, most = size_range(items, label)
    return [
        label.counted(f"cover.{variant_in(items)}_puzzles", len(items)),
        label("cover.size", size=least)
        if least == most
        else label("cover.sizes", least=least, most=most),
        *[label("cover.tutorial")] * design.plan.tutorial,
        label("cover.answers"),
    ]


def _example(design: Design, top: float, bottom: float) -> list[Layer]:
    """A puzzle, an arrow, and its answer."""
    unit, label, colour = design.unit, design.plan.label, design.palette.text
    size, border = max(_LEAST_TEXT, 9.5 * unit), 7 * unit
    cell = min(23 * unit, (bottom - top - 2 * border - 2.2 * size) / 5)
    x, y = design.width / 2, (top + bottom) / 2 - size
    half, tip = 2.5 * cell + border, 8 * unit
    layers = [
        Layer(
            [
                Polygons(
                    [[(-tip * 0.7, -tip), (tip, 0), (-tip * 0.7, tip)]], design.palette.highlight
                )
            ],
            x,
            y,
        )
    ]
    variant = variant_in(design.items)
    names = label("name") if variant == MIXED else label("rules.example"), label("rules.answer")
    for side, board, name in zip((-1, 1), example(variant), names, strict=True):
        caption = Text(name, 0, half + size * 1.9, size, CENTRE, colour=colour)
        layers.append(
            Layer([*design.card(board, cell, border), caption], x + side * (half + 24 * unit), y)
        )
    return layers
