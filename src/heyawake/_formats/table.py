"""The table of formats: how each is recognised, read and written."""

import re
from collections.abc import Callable
from typing import NamedTuple

from .._puzzle import Puzzle
from . import json_text, picture, url
from .lines import Line, Lines
from .saved import Saved
from .writing import Format


class Link(NamedTuple):
    """A format that may stand anywhere in a line."""

    name: str
    pattern: re.Pattern[str]
    read: Callable[[re.Match[str], Lines], Saved]


class Block(NamedTuple):
    """A format that takes whole lines.

    `opens` tests its first line. Where other text can look the same, `confirms` looks ahead.
    """

    name: str
    opens: Callable[[Line], bool]
    read: Callable[[Lines], Saved | list[Saved]]
    confirms: Callable[[Lines], bool] | None = None


class Writer(NamedTuple):
    write: Callable[[Puzzle, bytes], str]
    holds_marks: bool


LINKS = (Link("puzz.link link", url.LINK, url.read_link),)
BLOCKS = (
    Block("JSON", json_text.opens, json_text.read),
    Block("text picture", picture.opens, picture.read),
)
WRITERS = {
    Format.URL: Writer(url.write, holds_marks=False),
    Format.TEXT: Writer(picture.write, holds_marks=True),
}
KNOWN = (
    "a puzz.link, applet, Kanpen or Penpa+ link, pzprv3, Kanpen text or XML, "
    "grid text under a line 'ROWS COLUMNS', a janko.at block, JSON or a text picture"
)
