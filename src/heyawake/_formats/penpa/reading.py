"""Finding a Penpa+ link, and telling which puzzle it holds."""

import re
from typing import Any

from ..._arguments import shown
from ..._errors import InputError
from ..._terms import Variant
from .. import url
from ..lines import Lines
from ..saved import Saved, with_marks
from .layers import has_rooms, read_marks, read_puzzle
from .packing import unpacked, value_of
from .sheet import Sheet

# Penpa+ imports a link that stands in place of its data. That link's own reader finds it.
LINK = re.compile(
    r"(?:penpa-edit/?(?:index\.html)?[#?]{1,2}|\b(?=m=(?:edit|solve)&))"
    r"(?:\w{1,20}=[^&\s]{0,200}[&#](?:amp;)?){0,5}?p=(?!https?:)(?P<data>[\w+/-]*)",
    re.IGNORECASE | re.ASCII,
)
_AYEHEYA = re.compile(r"\b(?:ayeheya|ekawayeh)\b", re.IGNORECASE)
_OUR_TAG = re.compile(rf"(?:\W*(?:heyawake|heyawacky|{_AYEHEYA.pattern}))+\W*", re.IGNORECASE)
_TITLE, _SOURCE, _BACKGROUND = 15, 17, 21  # fields of the header
_TAGS = 17  # a line


def read_link(found: re.Match[str], _lines: Lines) -> Saved:
    parts = unpacked(found["data"]).split("\n", _TAGS + 1)
    header = parts[0].replace("zZ", "z").split(",", _BACKGROUND + 1)
    if header[0] != "square":
        raise InputError(f"the grid is {shown(header[0])}, not square")
    if len(parts) < 6 or len(header) < 3:
        raise InputError("the data is incomplete: it has no list of cells")
    variant = _variant(value_of(_item(parts, _TAGS), list, "the list of genres"), header)
    if _has_picture(_item(header, _BACKGROUND)):
        raise InputError("the puzzle has a background picture, which may hold a part of it")
    sheet = Sheet(header, value_of(parts[5], list, "the list of cells"))
    given = value_of(parts[3], dict, "the puzzle")
    played = value_of(parts[4], dict, "the layer of marks")
    puzzle = read_puzzle(sheet, given).as_variant(variant)
    if has_rooms(played) and not has_rooms(given):
        raise InputError("the walls and clues are in the solution layer: draw them as the problem")
    return with_marks(puzzle, read_marks(sheet, played))


def _item(parts: list[str], index: int) -> str:
    return parts[index] if index < len(parts) else ""


def _variant(tags: list[Any], header: list[str]) -> Variant:
    others = [tag for tag in tags if not (isinstance(tag, str) and _OUR_TAG.fullmatch(tag[:200]))]
    if others and len(others) < len(tags):
        raise InputError(f"the puzzle is also tagged {shown(others[0])}: it is not plain Heyawake")
    if others:
        raise InputError(f"the puzzle is tagged {shown(others[0])}, not Heyawake")
    names = tags or [_item(header, _TITLE)]  # as Penpa+ goes by the title if there is no tag
    source = _item(header, _SOURCE)  # an imported puzzle keeps its link
    if (link := next(url.find_links(source[:500]), None)) and link["type"]:
        if not tags:
            url.variant_named(link["type"])
        url.refuse_variant(source, link.end())
        names = [*names, link["type"].partition("_")[0]]
    return Variant.AYEHEYA if any(map(_AYEHEYA.search, names)) else Variant.HEYAWAKE


def _has_picture(field: str) -> bool:
    try:
        return bool(value_of(unpacked(field), dict, "the background").get("url"))
    except InputError:  # older links have no such field
        return False
