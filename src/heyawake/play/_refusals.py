"""The refusals that Python gives in the engine's place, in the request's language."""

import json
import re
from contextlib import suppress

from .. import _core
from .._errors import InputError
from .._text.languages import language_of
from .._text.words import words_of

_LANGUAGE = re.compile(rb'"language"\s*:\s*"([\w-]+)"')


def known_language(tag: object) -> str:
    """English for any other, which it is for the engine to refuse."""
    with suppress(InputError):
        return language_of(tag)
    return "en"


def language_in(body: bytes | bytearray) -> str:
    """Of a request that is refused unread."""
    found = _LANGUAGE.search(body)
    return known_language(found and found[1].decode())


def refusal(key: str, language: str) -> str:
    return words_of(language)["refusals"][key]


def why_unread(puzzle: object, language: str) -> str:
    """Python's readers speak only English. The engine words the faults of a link or our JSON."""
    if isinstance(puzzle, str) and puzzle.lstrip().startswith("{"):
        try:
            puzzle = json.loads(puzzle)
        except (ValueError, RecursionError):
            return refusal("host.unread", language)
    reply, code = _core.answer("parse", {"puzzle": puzzle, "language": language})
    cause: str = json.loads(reply)["error"] if code else ""
    # That one sends the player to Python, which has failed already.
    known = cause and refusal("link.none", language) not in cause
    return cause if known else refusal("host.unread", language)
