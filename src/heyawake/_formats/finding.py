"""Finding the links in a line of chat, mail, markdown or HTML."""

import heapq
import re
from collections.abc import Iterator

from .lines import Line, cleaned
from .table import LINKS, Link

_ESCAPES = re.compile(r"(?:%[0-9a-fA-F]{2}){1,300}")
_ESCAPED_TWICE = re.compile(r"%25(?=2[bf]|3[adf])", re.IGNORECASE)
_BACKSLASH = re.compile(r"\\(?=[/_.+*$#&?=-])")
# The visible half of a markdown or HTML link, when it is a shortened copy of the address.
_SHORTENED = re.compile(r"\[[^\[\]\s]{1,300}\.\.\.\](?=\()|(?<=>)[^<>\s]{1,300}\.\.\.(?=</a>)")


def links_in(line: Line) -> Iterator[tuple[Link, re.Match[str]]]:
    """The links from left to right."""
    text = line.bare
    if "/" not in text and "?" not in text and "%" not in text and "=" not in text:
        return iter(())
    if "%" in text:
        text = _ESCAPES.sub(_unescape, _ESCAPED_TWICE.sub("%", text))
    if "\\" in text:
        text = _BACKSLASH.sub("", text)
    if "..." in text:
        text = _SHORTENED.sub(" ", text)
    return heapq.merge(*(_matches(link, text) for link in LINKS), key=lambda own: own[1].start())


def _matches(link: Link, text: str) -> Iterator[tuple[Link, re.Match[str]]]:
    return ((link, found) for found in link.pattern.finditer(text))


def _unescape(found: re.Match[str]) -> str:
    return cleaned(bytes.fromhex(found[0].replace("%", "")).decode("utf-8", "replace"))
