"""The first line of a Penpa+ link: the grid, and the words that Penpa+ shows around it."""

import re

from ..._arguments import shown
from ..._errors import InputError
from ..._puzzle import Puzzle
from ..._terms import rules_of
from ..._text.labels import Labels

_CELL_SIZE = 38
# Penpa+ shows each field as HTML, after it has undone its own escapes: %2C to %2F.
_MARKUP = re.compile(r"[<>]|&(?=[#\w])|%(?=2[C-F])")
_LINE_BREAK = "%2D"
_LONGEST = 1000


def header(puzzle: Puzzle, title: str | None, author: str | None, language: str) -> str:
    label = Labels(language)
    name = label.of(puzzle.variant, "name")
    rules = [
        name,
        label("rules.task"),
        *(label(f"rule.{rule}") for rule in rules_of(puzzle.variant)),
    ]
    title, author = _given(title, "title") or name, _given(author, "author")
    return (
        f"{_grid(puzzle.width, puzzle.height)},Title: {_escaped(title)},Author: {_escaped(author)},"
        f",{_LINE_BREAK.join(map(_escaped, rules))},OFF,false"
    )


def _grid(width: int, height: int) -> str:
    across = width + 4
    kind = {(1, 1): 0, (0, 0): 1, (1, 0): 2, (0, 1): 3}[width % 2, height % 2]
    middle = across * ((height + 3) // 2) + (width + 3) // 2 + kind * across * (height + 4)
    canvas = f"{(width + 1) * _CELL_SIZE},{(height + 1) * _CELL_SIZE}"
    return f"square,{width},{height},{_CELL_SIZE},0,1,1,{canvas},{middle},{middle},0,0,0,0"


def _given(text: object, name: str) -> str:
    """On one line, since a line end would start the link's next part."""
    if text is None:
        return ""
    if not isinstance(text, str) or len(text) > _LONGEST:
        raise InputError(
            f"the {name} must be a text of {_LONGEST:,} characters at most, not {shown(text)}"
        )
    return re.sub("[\ud800-\udfff]", "\ufffd", re.sub(r"[\0-\x1f\x7f]+", " ", text)).strip(" ")


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", text).replace(",", "%2C")
