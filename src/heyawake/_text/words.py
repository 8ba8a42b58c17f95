"""All the words that a player or a reader sees: one file of `locales/` a language.

Each section of a file maps keys to `str.format` templates with plain `{name}` fields.
`{name.form}` asks for the template `KEY.form` of the phrase in that field, if there is one.
"""

import json
import os
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from .languages import FOLDER, LANGUAGES


@cache
def words_of(language: str) -> Mapping[str, Mapping[str, str]]:
    with open(os.path.join(FOLDER, f"{language}.json"), "rb") as file:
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
