"""The spine: the title and then the author, from top to bottom."""

import re

from ..._drawing.breaking import is_wide
from ..._drawing.scene import CENTRE, Text
from ..._drawing.text import isolated, one_line
from .. import kdp
from .design import Design, Layer

_LEAST_SHRINKING = 5.0  # the author is left out before the title gets smaller than this
# In a column of Japanese, these lie on their side as Latin does.
_TURNED = "ー〜～（）「」『』【】〈〉《》［］：；＝"
_RAISED = "、。，．"  # and these move to the top right of their square


def spine(design: Design, thickness: float) -> list[Layer]:
    plan, palette = design.plan, design.palette
    top, room = design.margin, design.band - design.margin - 18 * design.unit
    title, author = one_line(plan.title), one_line(plan.author or "")
    for texts in [title, author], [title]:
        pieces = [_pieces(text) for text in texts if text]
        lengths = [sum(_length(design, piece) for piece in own) for own in pieces]
        across = max(_across(design, piece) for own in pieces for piece in own)
        widest = min((thickness - 2 * kdp.SPINE_CLEAR - 0.2) / across, 22 * design.unit)
        size = min(widest, room / (sum(lengths) + 3 * (len(pieces) - 1)))
        if size >= min(widest, _LEAST_SHRINKING):
            break
    starts = top, top + room - lengths[-1] * size
    layers = []
    for own, y, colour in zip(pieces, starts, (palette.text, palette.highlight), strict=False):
        for piece in own:
            layers.append(_set(design, piece, thickness / 2, y, size, colour))
            y += _length(design, piece) * size
    return layers


def _pieces(text: str) -> list[str]:
    """Each character that stands upright, and each stretch that lies on its side."""
    kinds = "".join("u" if _is_upright(char) else "s" for char in text)
    return [text[found.start() : found.end()] for found in re.finditer("u|s+", kinds)]


def _is_upright(piece: str) -> bool:
    return is_wide(piece[0]) and piece[0] not in _TURNED


def _length(design: Design, piece: str) -> float:
    return 1.04 if _is_upright(piece) else design.fonts.measure(_line(piece), True)


def _across(design: Design, piece: str) -> float:
    return 1.0 if _is_upright(piece) else sum(design.fonts.ink(_line(piece), True))


def _line(piece: str) -> str:
    return isolated(piece, piece)


def _set(design: Design, piece: str, x: float, y: float, size: float, colour: str) -> Layer:
    if _is_upright(piece):
        shift = size * (piece in _RAISED)
        return Layer(
            [Text(piece, shift * 0.25, size * 0.88 - shift * 0.55, size, CENTRE, True, colour)],
            x,
            y,
        )
    above, below = design.fonts.ink(_line(piece), True)
    line = Text(_line(piece), 0, (above - below) / 2 * size, size, bold=True, colour=colour)
    return Layer([line], x, y, -90)
