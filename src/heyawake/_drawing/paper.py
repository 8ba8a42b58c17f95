"""Sizes of paper, by name or by measure."""

import re
from enum import StrEnum

from .._arguments import shown
from .._errors import InputError

INCH = 72.0
MM = INCH / 25.4


class Paper(StrEnum):
    """The sizes of page that have a name. Any other is a text, as `"6x9"` or `"148x210mm"`."""

    A4 = "a4"
    A5 = "a5"
    LETTER = "letter"


_NAMED = {"a4": (595.28, 841.89), "a5": (419.53, 595.28), "letter": (612.0, 792.0)}
_UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM}
_NUMBER = r"\s*([0-9]{1,5}(?:[.,][0-9]{1,5})?)\s*"
_LEAST, _MOST = 3 * INCH, 48 * INCH


def paper_size(paper: object) -> tuple[float, float]:
    """The width and height in points."""
    text = paper.strip().lower() if isinstance(paper, str) else ""
    if text in _NAMED:
        return _NAMED[text]
    found = re.fullmatch(rf"{_NUMBER}(in|mm|cm)?\s?[x×]{_NUMBER}(in|mm|cm)?", text)
    if found is None or found[2] not in (None, found[4]):
        raise InputError(
            f"unknown paper {shown(paper)}: choose from {', '.join(Paper)}, "
            "or give the width and height, as 6x9 (inches) or 148x210mm"
        )
    unit = _UNITS[found[4] or "in"]
    width, height = (round(float(found[i].replace(",", ".")) * unit, 2) for i in (1, 3))
    if min(width, height) < _LEAST or max(width, height) > _MOST:
        advice = "; for millimetres, end it in mm" if max(width, height) > _MOST else ""
        raise InputError(
            f"the paper {shown(paper)} must be from 3 to 48 inches (77 to 1219 mm) a side"
            + ("" if found[4] else advice)
        )
    return width, height


def column_width(width: object) -> float:
    """In points."""
    text = width.strip().lower() if isinstance(width, str) else ""
    if not (found := re.fullmatch(rf"{_NUMBER}(in|mm|cm|pt)", text)):
        raise InputError(f"{shown(width)} is not a width with its unit, as 85mm, 3.25in or 240pt")
    points = float(found[1].replace(",", ".")) * _UNITS.get(found[2], 1)
    if not 0 < points <= _MOST:
        raise InputError(f"the width {shown(width)} must be over 0, and at most 48 inches")
    return points
