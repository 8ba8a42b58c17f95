"""puzz.link's links within lines of text. The engine finds and reads them."""

import re
from collections.abc import Iterator

from .. import _core
from .._errors import InputError
from .._puzzle import Puzzle, for_sharing, from_parts
from .._terms import VARIANTS, Variant
from .lines import Lines
from .saved import Saved

_TYPE = re.compile(r"(?P<type>[\w-]*)", re.ASCII)
# As far as the engine can read, so that a line of many links is not copied for each.
_PATH = re.compile(r"(?:/[^/\s]{0,200}/)?[\w/.+@%=*$:-]*+.{0,400}[\w.+@=*$-]*+.{0,2}", re.DOTALL)
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
# What can split a link unseen: a tag that starts no new line, or a sum of two strings.
SEAM = re.compile(
    r"""</?(?:wbr|span|b|i|u|em|strong|mark|font)\b[^<>/]{0,300}/?>|["'] ?\+ ?["']""", re.IGNORECASE
)


def find_links(text: str) -> Iterator[re.Match[str]]:
    """Each link's `type`, which may be empty."""
    plain, at = _NOT_ASCII.sub("~", text).encode(), 0  # so that places stay the same
    while (at := _core.next_link(plain, at)) >= 0 and (found := _TYPE.match(text, at)):
        yield found
        at = max(found.end(), 1)


def refuse_variant(text: str, at: int) -> None:
    """`at` is the place after the puzzle's type."""
    if text[at : at + 3].lower() == "/v:":
        raise _refusal("link.variant")


def read_link(found: re.Match[str], lines: Lines) -> Saved:
    if not found["type"]:
        raise _refusal("link.no_type")
    return read_path(found.string, found.end(), lines, variant_named(found["type"]))


def variant_named(name: str) -> Variant:
    """By puzz.link's name for a type of puzzle. Any other type than ours is refused."""
    return VARIANTS[_core.variant_named(name)]


def read_path(text: str, at: int, lines: Lines, variant: Variant) -> Saved:
    """Read `/WIDTH/HEIGHT/BODY` from place `at` on."""
    found = _PATH.match(text, at)
    path = (found[0] if found else "").encode("utf-8", "replace")
    number = VARIANTS.index(variant)
    parts, size, ends_early = _core.link_path(path, number)
    puzzle, end = from_parts(parts), at + len(path[:size].decode())
    # Links with no clues at all are common: a pipe must not wait for the line after each.
    if ends_early and (not lines.live or _has_clue_part(puzzle, path[:size])):
        ends_line = not SEAM.sub("", text[end : end + 1000]).strip(" \t\"'+")
        if ends_line and (following := lines.peek_own()):  # refused if it goes on there
            _core.link_path(path[:size] + b" " + following.text.encode("utf-8", "replace"), number)
    return Saved(puzzle)


def _has_clue_part(puzzle: Puzzle, path: bytes) -> bool:
    width, height, body = puzzle.width, puzzle.height, path.rpartition(b"/")[2]
    return len(body) > ((width - 1) * height + 4) // 5 + (width * (height - 1) + 4) // 5


def write(puzzle: Puzzle, _marks: bytes) -> str:
    return for_sharing(puzzle.to_url())


def _refusal(key: str) -> InputError:
    from .._text.words import WORDS  # writing a link needs no words

    return InputError(WORDS["refusals"][key])
