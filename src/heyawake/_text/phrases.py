"""Filling templates. The engine chooses each sentence, and gives it as a phrase of no language."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from .._arguments import shown
from .._errors import InputError
from .words import SENTENCES

Phrase: TypeAlias = tuple[str, dict[str, "Phrase | int"]]
"""A key of the table, and what goes in its fields."""
_FORM = re.compile(r"\{\{|\{(\w+)\.(\w+)\}")


def sentence(phrase: Phrase, table: Mapping[str, str] = SENTENCES) -> str:
    text = _words(("sentence", {"clause": phrase}), table)
    if text[:1] == "r" and text[1:2].isdigit():  # a cell in solvers' notation
        return text
    return text[:1].upper() + text[1:]


def _words(phrase: Phrase, table: Mapping[str, str], form: str = "") -> str:
    key, given = phrase
    if form and f"{key}.{form}" in table:
        key = f"{key}.{form}"
    template = table[key] if key in table else SENTENCES[key]
    fields: dict[str, object] = {**given}

    def inflect(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        value = given[found[1]]
        text = _words(value, table, found[2]) if isinstance(value, tuple) else str(value)
        return text.replace("{", "{{").replace("}", "}}")

    try:
        plain = _FORM.sub(inflect, template) if "." in template else template
        for name, value in given.items():
            if type(value) is tuple and name in plain:  # many fields are only for other tables
                fields[name] = _words(value, table)
        return plain.format_map(fields)
    except InputError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):
        raise InputError(
            f"the sentence {key!r} cannot be {shown(template)}: "
            f"it must be a template whose fields are among {{{', '.join(fields)}}}"
        ) from None


def phrase_data(phrase: Phrase) -> dict[str, Any]:
    key, given = phrase
    fields: dict[str, object] = {**given}
    for name, value in given.items():
        if type(value) is tuple:
            fields[name] = phrase_data(value)
    return {"key": key, "fields": fields}
