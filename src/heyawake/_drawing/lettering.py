"""The heading above a board and the notes under it, on a page or in a newspaper's column."""

from .._text.labels import Labels
from .captions import Caption
from .entries import Entry, recipe
from .scene import GREY, RIGHT, Link, Shape, Text
from .stars import star_shapes, stars_width
from .text import Measure, fitting, seed_lines, wrapped

HEADING, ABOUT = 20.0, 9.5
NOTE, NOTE_LINE, NOTE_GAP = 7.5, 10.0, 4.0
_LINK = 44.0  # the room for the link's label
_STAR = 9.0


def add_notes(
    shapes: list[Shape], notes: list[tuple[str, str]], left: float, right: float, y: float
) -> float:
    for on_left, on_right in notes:
        y += NOTE_LINE
        shapes.append(Text(on_left, left, y - 2, NOTE))
        if on_right:
            shapes.append(Text(on_right, right, y - 2, NOTE, RIGHT))
    return y


def heading_shapes(
    entry: Entry, left: float, right: float, y: float, measure: Measure
) -> list[Shape]:
    shapes: list[Shape] = []
    if Caption.NUMBER in entry.captions:
        size = 13 if len(entry.captions) > 1 else 10
        shapes.append(Text(str(entry.number), left, y, size, bold=True))
    if entry.about:
        x = left + _about_offset(entry, measure)
        fitted = min(ABOUT, (right - after_about(entry) - x) / measure(entry.about, False))
        shapes.append(Text(entry.about, x, y, max(fitted, 1)))
    if entry.stars:
        x = right - _LINK * bool(entry.url) - stars_width(_STAR)
        shapes += star_shapes(entry.stars, x, y, _STAR)
    if entry.url:
        text = Text("puzz.link", right, y, NOTE, RIGHT, colour=GREY)
        shapes.append(Link(text, (left, y - 12, right - left, 16), entry.url))
    return shapes


def heading_width(entry: Entry, measure: Measure) -> float:
    return _about_offset(entry, measure) + ABOUT * measure(entry.about, False) + after_about(entry)


def _about_offset(entry: Entry, measure: Measure) -> float:
    return 13 * measure(str(entry.number), True) + 8 if Caption.NUMBER in entry.captions else 0


def after_about(entry: Entry) -> float:
    return _LINK * bool(entry.url) + (stars_width(_STAR) + 6) * bool(entry.stars)


def notes_on(entry: Entry, width: float, label: Labels, measure: Measure) -> list[tuple[str, str]]:
    """The lines under the board, each as its left and its right part."""
    if entry.origin is None:
        return []
    fits = fitting(width, NOTE, measure)
    seed = seed_lines(entry.origin.seed, fits, label)
    options = recipe(entry.origin, entry.captions, label)
    if len(seed) == 1 and fits(f"{seed[0]}    {options}"):
        return [(seed[0], options)]
    return [(line, "") for line in seed + wrapped(options, fits)]
