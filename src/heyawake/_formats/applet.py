"""Links to the two old Java applets."""

import re

from .._arguments import board_size, shown
from .._errors import InputError
from . import url
from .board import Tiling
from .cells import clue, number
from .lines import Lines
from .saved import Saved

LINK = re.compile(
    r"(?:heyawake/?(?:index\.html?)?\?problem=(?![0-9]+/)|\?heyawake=)(?P<rooms>[\w/×-]*)"
    r"|(?<=/)(?P<type>[a-z]{1,20})/s[ac]/q\.html\?[a-z]?",
    re.IGNORECASE | re.ASCII,
)
_ROOM = re.compile(r"(?:([0-9]+)in)?([0-9]+)[x×]([0-9]+)")


def read_link(found: re.Match[str], lines: Lines) -> Saved:
    if found["type"]:
        return url.read_path(found.string, found.end(), lines, url.variant_named(found["type"]))
    first, *parts = found["rooms"].lower().strip("/").split("/", 90_001)
    size = _ROOM.fullmatch(first)
    if size is None or size[1]:
        raise InputError(f"the size is {shown(first)}, expected WIDTHxHEIGHT")
    tiling = Tiling(*board_size(number(size[2], "the width"), number(size[3], "the height")))
    for count, part in enumerate(parts, 1):
        room, corner = _ROOM.fullmatch(part), tiling.first_free()
        if room is None:
            raise InputError(f"room {count} is {shown(part)}, expected [CLUEin]WIDTHxHEIGHT")
        if corner is None:
            raise InputError(f"room {count} is one too many: the board is full before it")
        top, left = corner
        right = left + number(room[2], f"the width of room {count}") - 1
        bottom = top + number(room[3], f"the height of room {count}") - 1
        tiling.lay((top, left, bottom, right), clue(room[1]) if room[1] else None)
    return Saved(tiling.puzzle())
