"""Our JSON object, to and from a puzzle. The engine does both; `schema.json` describes it."""

from typing import Any

from .. import _core
from .._arguments import shown
from .._errors import InputError
from .._generate.options import options_of, origin_from
from .._marks import MarksLike, cells_for
from .._puzzle import Puzzle, from_parts
from .json_row import linked, linked_in
from .saved import Saved, with_marks


def recipe_of(puzzle: Puzzle) -> dict[str, Any]:
    if (origin := puzzle.origin) is None:
        return {}
    return {"seed": origin.seed, "generator_version": origin.version, "options": options_of(origin)}


def write(
    puzzle: Puzzle, marks: MarksLike | None, solution: MarksLike | None, level: object
) -> str:
    marked, solved = (None if own is None else cells_for(puzzle, own) for own in (marks, solution))
    return _core.write_json(puzzle, marked, solved, {**recipe_of(puzzle), "level": level})


def with_link_read(value: dict[str, Any]) -> dict[str, Any]:
    """Python knows more kinds of link than the engine, which gets their puzzle or their error."""
    try:
        if "rooms" not in value or "clues" not in value:
            return {**value, "url": linked_in(value)}
        return value if value.get("url") is None else {**value, "url": linked(value["url"], "url")}
    except InputError as error:
        return {**value, "url": error}


def read(value: object) -> Saved:
    """Our object, or a data set's row with a link."""
    if not isinstance(value, dict):
        raise InputError(f"expected an object with a puzzle, not {shown(value)}")
    parts, recipe, marks = _core.read_json(with_link_read(value))
    return with_marks(from_parts(parts, origin_from(recipe) if recipe else None), marks or b"")
