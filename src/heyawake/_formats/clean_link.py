"""The fast path: a puzz.link link with nothing around it and nothing to repair."""

from .. import _core
from .._errors import InputError
from .._puzzle import Puzzle, from_parts
from .._terms import VARIANTS

_VARIANTS = {
    f"{page}?{variant}": number
    for page in ("https://puzz.link/p", "http://pzv.jp/p.html")
    for number, variant in enumerate(VARIANTS)
}
_STARTS = tuple(f"{start}/" for start in _VARIANTS)
_LONGEST = 400_000


def read_clean_link(text: str) -> Puzzle | None:
    """The puzzle, or `None` to leave the text to the full reader, which also places the errors."""
    if not (text.startswith(_STARTS) and text.isascii() and len(text) < _LONGEST) or "%" in text:
        return None
    cut = text.index("/", text.index("?"))
    path = text[cut:].encode()
    try:
        parts, end, ends_early = _core.link_path(path, _VARIANTS[text[:cut]])
    except InputError:
        return None
    return None if ends_early or path[end:].strip(b"/\r\n") else from_parts(parts)
