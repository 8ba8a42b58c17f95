"""The fast path: a puzz.link link with nothing around it and nothing to repair."""

import re

from .. import _core
from .._errors import InputError
from .._puzzle import Puzzle, packed

_CLEAN = re.compile(
    r"https?://(?:puzz\.link/p|pzv\.jp/p\.html)\?heyawake/([0-9]{1,3})/([0-9]{1,3})/"
    r"([0-9a-z.+-]{0,400000})/?\r?\n?"
).fullmatch


def read_clean_link(text: str) -> Puzzle | None:
    """The puzzle, or `None` to leave the text to the full reader, which also words the errors."""
    found = _CLEAN(text)
    if found is None:
        return None
    width, height, body = int(found[1]), int(found[2]), found[3]
    try:
        walls, clues = _core.read_link_body(width, height, body.encode())
    except InputError:
        return None
    # A body that we would write otherwise may have been shortened or wrapped.
    puzzle = packed(width, height, walls, clues)
    if _core.write_link_body(puzzle) != body:
        return None
    return puzzle
