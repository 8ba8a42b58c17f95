"""The few shapes that every picture is made of. Lengths are in points, and y runs downwards."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Four: TypeAlias = tuple[float, float, float, float]
Point: TypeAlias = tuple[float, float]

BLACK, WHITE, GREY = "#000000", "#ffffff", "#505050"
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Lines(NamedTuple):
    """Segments `(x1, y1, x2, y2)` with square ends, so that two of them make a clean corner."""

    segments: Sequence[Four]
    width: float
    colour: str


class Boxes(NamedTuple):
    """Filled rectangles `(x, y, width, height)`."""

    boxes: Sequence[Four]
    colour: str


class Discs(NamedTuple):
    centres: Sequence[Point]
    radius: float
    colour: str


class Polygons(NamedTuple):
    """Filled shapes, each given by its corners."""

    outlines: Sequence[Sequence[Point]]
    colour: str


class Text(NamedTuple):
    """One line on the baseline `y`. `anchor` is the share of its width that lies left of `x`."""

    text: str
    x: float
    y: float
    size: float
    anchor: float = LEFT
    bold: bool = False
    colour: str = BLACK


class Link(NamedTuple):
    """A label, and the box around it that opens `url`. Formats without links leave both out."""

    label: Text
    box: Four
    url: str


Shape: TypeAlias = Lines | Boxes | Discs | Polygons | Text | Link


class Scene(NamedTuple):
    """Shapes on white, from back to front."""

    width: float
    height: float
    shapes: Sequence[Shape]
    name: str  # for screen readers
    bookmark: str | None = None


def number(value: float) -> str:
    """A length as SVG and PDF write it."""
    return f"{value:.2f}".rstrip("0").rstrip(".")
