"""All the words that a player or a reader sees: one file of `locales/` a language.

Each section of a file maps keys to `str.format` templates with plain `{name}` fields.
`{name.form}` asks for the template `KEY.form` of the phrase in that field, if there is one.
"""

import json
import os
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from .._arguments import unknown_word

# `importlib.resources` would add a good part to the time of `import heyawake`.
_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locales")
_FOUND = {name.removesuffix(".json") for name in os.listdir(_FOLDER) if name.endswith(".json")}
LANGUAGES = ("en", *sorted(_FOUND - {"en"}))


def language_of(tag: object) -> str:
    """`de-AT` is `de`, as `choose_language` in the engine has it."""
    text = tag if isinstance(tag, str) else ""
    language = text.strip().lower().replace("_", "-").partition("-")[0]
    if language not in LANGUAGES:
        raise unknown_word(tag, "language", LANGUAGES)
    return language


@cache
def words_of(language: str) -> Mapping[str, Mapping[str, str]]:
    with open(os.path.join(_FOLDER, f"{language}.json"), "rb") as file:
        sections: dict[str, dict[str, str]] = json.load(file)
    return sections


@cache
def sentences_of(language: str, short: bool = False) -> Mapping[str, str]:
    """`short` ones are in solvers' notation, where r3c4 is row 3, column 4."""
    words = words_of(language)
    return MappingProxyType({**words["sentences"], **(words["short"] if short else {})})


WORDS = words_of("en")
# The engine names these by their keys. They start in lower case, since most go inside others.
SENTENCES = sentences_of("en")
SHORT_SENTENCES = sentences_of("en", True)


@cache
def engine_table(every_language: bool) -> bytes:
    """The templates that the engine fills, as `_engine/requests/sentences.pxi` takes them."""
    parts = []
    for language in LANGUAGES if every_language else LANGUAGES[:1]:
        words = words_of(language)
        pairs = {**words["sentences"], **words["refusals"]}.items()
        parts += [language, *(text for pair in pairs for text in pair), ""]
    return "\0".join([*parts, ""]).encode()
