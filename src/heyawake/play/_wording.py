"""Putting a language's words into the page, and into files for its scripts.

The static game's build runs this file alone, with no engine, so it imports nothing of the package.
"""

import json
import re
from collections.abc import Iterable, Mapping
from html import escape

Words = Mapping[str, str]
MODULE = "english.js"
LOCALE = "locales/{}.json"  # of each other language, for language.js to fetch
PAGES = ("index.html", "make.html")

_FORMS = "zero|one|two|few|many"
_TAG = re.compile(r"<\w[^<>]*>")
_SLOT = re.compile(r'data-(text|aria-label|placeholder)="([\w.]+)"')
_CALL = re.compile(r'\bword(?:Parts)?\(\s*["`](.+?)["`]')


def page_words(language: Mapping[str, Words]) -> Words:
    shared = {f"technique.{key}": text for key, text in language["techniques"].items()}
    shared |= {f"book.{key}": text for key, text in language["book"].items()}  # for Penpa+'s rules
    return {**language["page"], **shared}


def worded(html: str, words: Words) -> str:
    """Fill each tag that names a key for its text, its label or its placeholder."""

    def fill(tag: re.Match[str]) -> str:
        slots = {slot: escape(words[key]) for slot, key in _SLOT.findall(tag[0])}
        text = slots.pop("text", "")
        attributes = "".join(f' {name}="{value}"' for name, value in slots.items())
        return f"{tag[0][:-1]}{attributes}>{text}"

    return _TAG.sub(fill, html)


def keys_named(source: str, words: Words) -> dict[str, list[str]]:
    """Each key that a page or a script names, with the keys of `words` that it may stand for."""
    found = {}
    for name in [key for _, key in _SLOT.findall(source)] + _CALL.findall(source):
        pattern = r"\w+".join(map(re.escape, re.split(r"\$\{.*?\}", name)))
        found[name] = list(filter(re.compile(rf"{pattern}(\.({_FORMS}))?").fullmatch, words))
    return found


def words_used(sources: Iterable[str], words: Words) -> Words:
    used = {key for keys in keys_named("\n".join(sources), words).values() for key in keys}
    used.add("locale")  # plurals go by it
    return {key: words[key] for key in words if key in used}


def words_module(sources: Iterable[str], words: Words, **more: object) -> str:
    """An ES module with just the words that these sources use, and `more` as further exports."""
    exports = {"WORDS": words_used(sources, words), **more}
    return "".join(
        f"export const {name} = {json.dumps(value, indent=0, ensure_ascii=False)};\n"
        for name, value in exports.items()
    )
