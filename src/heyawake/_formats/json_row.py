"""The link in a JSON object, under whatever key a data set keeps it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from .._arguments import shown
from .._errors import InputError
from .._puzzle import Puzzle
from .clean_link import read_clean_link

_MOST_TEXTS = 1000
_ADDRESS = re.compile(r"[^\s{/=%]*+[/=%][^\s{]*+")


def linked(link: object, key: str) -> Puzzle:
    from .reading import read_text

    if not isinstance(link, str) or "{" in link:  # JSON within JSON could nest without end
        raise InputError(f"{shown(key)} must be a link, not {shown(link)}")
    try:
        return read_clean_link(link) or read_text(link).puzzle
    except InputError as error:
        raise InputError(f"in {shown(key)}: {str(error).replace(', line 1:', ':', 1)}") from None


def linked_in(row: dict[str, Any]) -> Puzzle:
    """`url` decides if it is a puzzle's link. Otherwise all links in the row must agree."""
    from .scanning import starts_puzzle

    own = row.get("url")
    if isinstance(own, str) and (read_clean_link(own) or starts_puzzle(own)):
        return linked(own, "url")
    texts = list(islice(_addresses(row), _MOST_TEXTS + 1))
    if len(texts) > _MOST_TEXTS:
        raise InputError(f"the object has over {_MOST_TEXTS} addresses: give each puzzle its own")
    links = [(key, text) for key, text in texts if starts_puzzle(text)]
    if not links:
        if "url" in row:
            return linked(own, "url")
        raise InputError(
            "the object is no Heyawake puzzle: it needs 'rooms' and 'clues', or a link"
        )
    first, puzzle = links[0][0], linked(links[0][1], links[0][0])
    for key, text in links[1:]:
        if linked(text, key) != puzzle:
            raise InputError(
                f"{shown(first)} and {shown(key)} are links to different puzzles: "
                "put the one to read under 'url'"
            )
    return puzzle


def _addresses(row: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """The values that may be links. A link within a sentence is only mentioned."""
    for key, value in row.items():
        if isinstance(value, dict):
            if "marks" in value and "rooms" in value:  # its link alone would lose the marks
                raise InputError(f"the puzzle lies within {shown(key)}: give that object itself")
            yield from _addresses(value)
        elif isinstance(value, str) and _ADDRESS.fullmatch(value.strip()):
            yield key, value
