"""A picture in `+`, `-` and `|`: as people type it, or as the command shows it in ASCII.

+---+---+---+     +-------+---+     People put a `+` at every corner. Ours has one only where
| 2     |   |     |#2#  . |   |     walls meet, so the width of a cell may not show. It then
+   +   +   +     |   '   |   |     follows from the longest clue, as it did in writing.
|       | 1 |     | .  ###| 1 |
+---+---+---+     +-------+---+
"""

import re
from math import gcd

from .._arguments import MAX_SIDE, board_size
from .._errors import InputError
from . import picture
from .ascii_signs import TO_ASCII
from .lines import Damage, Line, Lines
from .saved import Saved

_RIM = re.compile(r"\+-[-+]*\+")
_WORD = re.compile(r"[^\W\d_]{2}")
_DIGITS = re.compile(r"[0-9]+")
_UPRIGHT = re.compile(r"[+|']")
_WIDEST_TYPED = 5
# What may stand for a corner besides its own sign: a line that runs through, or an open point.
_ALSO = dict.fromkeys("┳┻", "-") | dict.fromkeys("┣┫", "|") | {"╋": "-|", "·": " .·"}
_WRITTEN = picture.Signs("|", "-", lambda sign: sign.translate(TO_ASCII))
_TYPED = picture.Signs("|", "-", lambda sign: f"{_WRITTEN.corner(sign)}+{_ALSO.get(sign, '')}")


def opens(line: Line) -> bool:
    return line.bare[0] == "+" and bool(_RIM.fullmatch(picture.NAME.sub("", line.bare)))


def confirms(lines: Lines) -> bool:
    """With words in it, a frame is a heading or a table."""
    row = lines.peek(1)
    return row is not None and row.bare[0] == "|" and not _WORD.search(row.bare)


def read(lines: Lines) -> Saved:
    before = lines.last
    drawn = _take(lines)
    top, variant = picture.without_name(drawn[0])
    drawn[0] = top
    if before is not None and before.bare[0] == "|" and before.number == top.number - 1:
        raise Damage("the picture's top line is missing, or a row above is damaged", before.number)
    for line in drawn:
        if len(line.bare) != len(top.bare):
            raise Damage(f"{len(line.bare)} characters, expected {len(top.bare)}", line.number)
    if not opens(drawn[-1]):
        raise InputError("the picture is cut short: its bottom line is missing")
    if len(drawn) % 2 == 0:
        raise InputError("a line is missing: cells and walls must take turns")
    inside, signs = _measure(drawn)
    width, height = board_size((len(top.bare) - 1) // (inside + 1), len(drawn) // 2)
    return picture.read_drawn(lines, drawn, width, height, inside, signs).as_variant(variant)


def _take(lines: Lines) -> list[Line]:
    drawn = [lines.take()]
    while len(drawn) <= 2 * MAX_SIDE + 1 and (line := lines.peek()) is not None:
        if line.bare[0] not in "+|" or (opens(drawn[-1]) and _is_after(line, lines)):
            break
        drawn.append(lines.take())
    return drawn


def _is_after(line: Line, lines: Lines) -> bool:
    """Whether a line below a full rule is a remark, or the top of the next picture."""
    return confirms(lines) if opens(line) else line.bare[0] == "+" and bool(_WORD.search(line.bare))


def _measure(drawn: list[Line]) -> tuple[int, picture.Signs]:
    """The characters inside a cell, and the signs that the picture may use."""
    pitch = gcd(*{sign.start() for line in drawn for sign in _UPRIGHT.finditer(line.bare)})
    longest = max((len(run) for line in drawn for run in _DIGITS.findall(line.bare)), default=0)
    ours = picture.cell_width(longest)
    if pitch == ours + 1:
        return ours, _TYPED
    if pitch % (ours + 1) == 0 and all(rule.bare[:2] != "+ " for rule in drawn):
        return ours, _WRITTEN  # cells that do not show are believed only of our own output
    # Lines that start with `|` in place of a rule may be those of taller cells.
    if not 0 < pitch - 1 <= _WIDEST_TYPED or any(rule.bare[0] != "+" for rule in drawn[::2]):
        raise Damage(
            f"the cells' size is unclear: make each 1 to {_WIDEST_TYPED} characters wide and one "
            "line high, with a '+' at every corner",
            drawn[0].number,
        )
    return pitch - 1, _TYPED
