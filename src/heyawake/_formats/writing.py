"""Writing a puzzle in a format of the caller's choice."""

from enum import StrEnum
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from .._arguments import word
from .._errors import InputError
from .._marks import MarksLike, cells_for
from .._puzzle import Puzzle, as_puzzle
from .._terms import Level, Variant
from .._text.languages import language_of


class Format(StrEnum):
    """The formats that `dumps` writes."""

    URL = "url"
    JSON = "json"
    PZPRV3 = "pzprv3"
    KANPEN = "kanpen"
    GRID = "grid"
    PENPA = "penpa"
    TEXT = "text"


WITHOUT_MARKS = (Format.URL, Format.GRID)
_WITHOUT_VARIANT = (Format.KANPEN, Format.GRID)


def dumps(
    puzzle: Puzzle,
    format: Format | str,
    *,
    marks: MarksLike | None = None,
    solution: MarksLike | None = None,
    level: Level | str | None = None,
    title: str | None = None,
    author: str | None = None,
    language: str = "en",
) -> str:
    """The puzzle as text. What the format cannot hold raises `InputError`.

    `url`, `json` and `penpa` are one line with no line end; the others end with one.
    Only `json` holds a `solution` and a `level`. Only `penpa` holds a `title`, an `author` and the
    rules, in `language`; it also checks the answer, if a short search proves that there is one.
    """
    puzzle, format = as_puzzle(puzzle), word(Format, format, "format")
    language = language_of(language)
    if format is not Format.PENPA and (title is not None or author is not None):
        raise InputError(f"the {format} format cannot hold a title or an author: use penpa")
    if format is Format.JSON:
        from .json_object import write

        return write(puzzle, marks, solution, level)

    for name, value in (("solution", solution), ("level", level)):
        if value is not None:
            raise InputError(f"the {format} format cannot hold a {name}: use json")
    cells = cells_for(puzzle, marks)
    if format in WITHOUT_MARKS and any(cells):
        others = ", ".join(name for name in Format if name not in (*WITHOUT_MARKS, Format.JSON))
        raise InputError(f"the {format} format cannot hold marks: use {others} or json")
    _check_variant(format, puzzle.variant)
    words = (title, author, language) if format is Format.PENPA else ()
    text: str = _module_of(format).write(puzzle, cells, *words)
    return text


def _check_variant(format: Format, variant: Variant) -> None:
    if format in _WITHOUT_VARIANT and variant is not Variant.HEYAWAKE:
        *others, last = (name for name in Format if name not in _WITHOUT_VARIANT)
        raise InputError(
            f"the {format} format cannot name {variant.title()}, so the puzzle would be read as "
            f"Heyawake: use {', '.join(others)} or {last}"
        )


@cache
def _module_of(format: Format) -> ModuleType:
    return import_module(".picture" if format is Format.TEXT else f".{format}", __package__)


def to_json_object(
    puzzle: Puzzle,
    *,
    marks: MarksLike | None = None,
    solution: MarksLike | None = None,
    level: Level | str | None = None,
) -> dict[str, Any]:
    """What `dumps` writes as JSON, as a new dictionary of plain values."""
    import json

    text = dumps(puzzle, Format.JSON, marks=marks, solution=solution, level=level)
    made: dict[str, Any] = json.loads(text)
    return made


def json_schema() -> dict[str, Any]:
    """The JSON Schema of the `json` format, as a new dictionary."""
    import json
    from importlib.resources import files

    schema: dict[str, Any] = json.loads((files(__package__) / "schema.json").read_bytes())
    return schema
