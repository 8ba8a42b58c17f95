"""What each JSON route asks the library. The names and fields here are a promise to embedders."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from .._arguments import shown, whole_number
from .._errors import BudgetExceeded, InputError
from .._explain.checks import check
from .._explain.explanation import explain
from .._explain.grades import grade
from .._explain.hints import hint
from .._explain.reviews import review
from .._formats import dumps, to_json_object
from .._formats.data import to_data
from .._generate.completing import complete
from .._generate.single import daily, generate
from .._solving import solve
from ._fields import Fields

_OPTIONS = ("height", "difficulty", "score", "seed", "clues", "rooms", "symmetry", "require")
_DRAFT_OPTIONS = ("difficulty", "score", "seed", "rooms", "symmetry", "add_walls")


class Call(NamedTuple):
    name: str
    answer: Callable[[Fields], dict[str, Any]]
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    searches: bool = True  # if not, the size of its input bounds its time


def _generate(fields: Fields) -> dict[str, Any]:
    version, require = fields.get("generator_version"), fields.get("require")
    if version is not None:
        whole_number(version, "'generator_version'", 1)
    if not isinstance(require, list | None):
        raise InputError(f"'require' must be a list of techniques, not {shown(require)}")
    options = fields.given("width", *_OPTIONS)
    return to_json_object(generate(**options, version=version, timeout=fields.time_left()))


def _complete(fields: Fields) -> dict[str, Any]:
    options = {**fields.given(*_DRAFT_OPTIONS), "version": fields.get("generator_version")}
    return to_json_object(complete(fields.puzzle(), **options, timeout=fields.time_left()))


def _review(fields: Fields) -> dict[str, Any]:
    return to_data(review(fields.puzzle(), timeout=fields.time_left()))


def _daily(fields: Fields) -> dict[str, Any]:
    return to_json_object(daily(fields.get("date")))


def _parse(fields: Fields) -> dict[str, Any]:
    puzzle, marks = fields.saved()
    return to_json_object(puzzle, marks=marks)


def _convert(fields: Fields) -> dict[str, Any]:
    return {"text": dumps(fields.puzzle(), fields.get("format"), marks=fields.marks())}


def _solve(fields: Fields) -> dict[str, Any]:
    puzzle, marks, max_nodes = fields.puzzle(), fields.marks(), fields.get("max_nodes")
    return to_data(solve(puzzle, marks, max_nodes=max_nodes, timeout=fields.time_left()))


def _check(fields: Fields) -> dict[str, Any]:
    return to_data(check(fields.puzzle(), fields.marks(), **fields.given("implied")))


def _hint(fields: Fields) -> dict[str, Any]:
    step = hint(fields.puzzle(), fields.marks(), timeout=fields.time_left())
    return {"step": None if step is None else to_data(step)}


def _explain(fields: Fields) -> dict[str, Any]:
    puzzle, marks, level = fields.puzzle(), fields.marks(), fields.given("level")
    found = explain(puzzle, marks, **level, timeout=fields.time_left())
    # On a large board the sentences take longer than the steps, so they share the budget.
    steps = []
    for step in found.steps:
        if not fields.time_left():
            raise BudgetExceeded("the time ran out before every step was put into words")
        steps.append(to_data(step))
    return {**to_data(replace(found, steps=())), "steps": steps}


def _grade(fields: Fields) -> dict[str, Any]:
    return to_data(grade(fields.puzzle(), timeout=fields.time_left()))


CALLS = (
    Call("generate", _generate, ("width",), (*_OPTIONS, "generator_version")),
    Call("daily", _daily, (), ("date",), searches=False),
    Call("parse", _parse, ("puzzle",), searches=False),
    Call("convert", _convert, ("puzzle", "format"), ("marks",), searches=False),
    Call("solve", _solve, ("puzzle",), ("marks", "max_nodes")),
    Call("check", _check, ("puzzle", "marks"), ("implied",), searches=False),
    Call("hint", _hint, ("puzzle",), ("marks",)),
    Call("explain", _explain, ("puzzle",), ("marks", "level")),
    Call("grade", _grade, ("puzzle",)),
    Call("complete", _complete, ("puzzle",), (*_DRAFT_OPTIONS, "generator_version")),
    Call("review", _review, ("puzzle",)),
)
