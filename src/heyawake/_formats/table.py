"""The table of formats: how each is recognised and read."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from . import (
    applet,
    ascii_picture,
    csv_table,
    grid,
    janko,
    json_list,
    json_text,
    kanpen,
    kanpen_xml,
    penpa,
    picture,
    pzprv3,
    url,
)
from .lines import Line, Lines
from .saved import Entry, Saved


class Link(NamedTuple):
    """A format that may stand anywhere in a line."""

    name: str
    find: Callable[[str], Iterator[re.Match[str]]]
    read: Callable[[re.Match[str], Lines], Saved]


class Block(NamedTuple):
    """A format that takes whole lines.

    `opens` tests its first line. Where other text can look the same, `confirms` looks ahead.
    """

    name: str
    opens: Callable[[Line], bool]
    read: Callable[[Lines], Saved | Iterator[Entry]]
    confirms: Callable[[Lines], bool] | None = None


LINKS = (
    Link("puzz.link link", url.find_links, url.read_link),
    Link("pzprv3 link", pzprv3.LINK.finditer, pzprv3.read_link),
    Link("applet link", applet.LINK.finditer, applet.read_link),
    Link("Kanpen link", kanpen.LINK.finditer, kanpen.read_link),
    Link("Penpa+ link", penpa.LINK.finditer, penpa.read_link),
)
JSONS = (
    Block("JSON", json_text.opens, json_text.read),
    Block("JSON", json_list.opens, json_list.read),
)
PICTURES = (
    Block("text picture", picture.opens, picture.read),
    Block("text picture", ascii_picture.opens, ascii_picture.read, ascii_picture.confirms),
)
_LISTS = (
    Block("Kanpen text", kanpen.opens, kanpen.read, kanpen.confirms),
    Block("grid text", grid.opens, grid.read, grid.confirms),
)
NAMELESS = (*PICTURES, *_LISTS)  # nothing in these says that they are Heyawake
BLOCKS = (
    *JSONS,
    *PICTURES,
    Block("CSV", csv_table.opens, csv_table.read, csv_table.confirms),
    Block("pzprv3", pzprv3.opens_variant, pzprv3.refuse_variant, pzprv3.confirms_variant),
    Block("pzprv3", pzprv3.opens, pzprv3.read),
    Block("Kanpen XML", kanpen_xml.opens, kanpen_xml.read),
    *_LISTS,
    Block("janko.at block", janko.opens, janko.read, janko.confirms),
)
KNOWN = (
    "a puzz.link, applet, Kanpen or Penpa+ link, pzprv3, Kanpen text or XML, "
    "grid text under a line 'ROWS COLUMNS', a janko.at block, JSON or a text picture"
)
