"""Values as plain lists and dicts. Keys are attributes' names, and a cell is `[row, column]`."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any, TypeAlias, overload

from .._errors import InputError
from .._explain.checks import Report, Violation, phrase_of
from .._explain.coaching import Move, Replay
from .._explain.explanation import Explanation
from .._explain.grades import Grade
from .._explain.reviews import Review
from .._explain.step import Step
from .._marks import Marks
from .._puzzle import Cell, Puzzle
from .._solving import Result
from .._text.phrases import phrase_data
from .writing import to_json_object

_Whole: TypeAlias = (
    Puzzle | Result | Step | Explanation | Violation | Report | Grade | Review | Replay | Move
)


@overload
def to_data(value: Marks) -> list[str]: ...
@overload
def to_data(value: _Whole) -> dict[str, Any]: ...
def to_data(value: Marks | _Whole) -> Any:
    """The value as the routes reply with it, ready for `json.dumps`."""
    match value:
        case Puzzle():
            return to_json_object(value)
        case Marks():
            return value.rows()
        case Result():
            return {
                "status": str(value.status),
                "solution": value.solution and value.solution.rows(),
                "other": value.other and value.other.rows(),
                "nodes": value.nodes,
            }
        case Step():
            return _step(value)
        case Explanation():
            return {
                "solved": value.solved,
                "status": str(value.status),
                **_words(value),
                "marks": value.marks.rows(),
                "steps": [_step(step) for step in value.steps],
            }
        case Violation():
            return {
                "rule": str(value.rule),
                "cells": _cells(value.cells),
                "because": _cells(value.because),
                **_words(value),
            }
        case Report():
            violations = [to_data(broken) for broken in value.violations]
            return {"solved": value.solved, "violations": violations, "rooms": _plain(value.rooms)}
        case Grade():
            return {"level": str(value.level), "score": value.score, "counts": _plain(value.counts)}
        case Review():
            return {
                "status": str(value.status),
                "needless": list(value.needless),
                "grade": value.grade and to_data(value.grade),
                "openings": [_step(step) for step in value.openings],
                "hardest": value.hardest and _step(value.hardest),
                "ambiguous": _cells(value.ambiguous),
                "fixes": _plain(value.fixes),
                "conflict": list(value.conflict),
                "asymmetric": list(value.asymmetric),
                "exhaustive": value.exhaustive,
                "all_white": value.all_white,
            }
        case Move():
            steps = [_step(step) for step in value.steps]
            return {"cell": [*value.cell], "mark": value.mark, "wrong": value.wrong, "steps": steps}
        case Replay():
            sums = {field.name: _plain(getattr(value, field.name)) for field in fields(value)[1:]}
            return {"moves": [to_data(move) for move in value.moves], **sums}
    raise InputError(
        "expected a puzzle, marks, result, step, explanation, report, grade, review or replay, "
        f"not {type(value).__name__}"
    )


def _step(step: Step) -> dict[str, Any]:
    return {
        "technique": str(step.technique),
        "pattern": step.pattern and str(step.pattern),
        "rule": step.rule and str(step.rule),
        **_words(step),
        "shaded": _cells(step.shaded),
        "dots": _cells(step.dots),
        "because": _cells(step.because),
        "cut_off": _cells(step.cut_off),
        "rooms": list(step.rooms),
        "ways": [_cells(way) for way in step.ways],
        "ruled_out": [_cells(way) for way in step.ruled_out],
        "places": [_cells(place) for place in step.places],
        "chain": [_step(link) for link in step.chain],
    }


def _words(value: Step | Explanation | Violation) -> dict[str, Any]:
    return {"text": value.text, "phrase": phrase_data(phrase_of(value))}


def _cells(cells: Iterable[Cell]) -> list[list[int]]:
    return list(map(list, cells))


def _plain(value: object) -> Any:
    """With no tuple or enum left in it."""
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, str) else value
