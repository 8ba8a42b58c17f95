"""Generate, solve, explain and grade Heyawake puzzles. The names here are the whole public API."""

from importlib import import_module as _import_module

from . import _release1  # noqa: F401 (lets its pickles open)

# A name's module is imported on first use, so that a program loads only what it calls.
_NAMES = {
    "._book": "book",
    "._drawing": "Paper draw to_svg",
    "._errors": "BudgetExceeded GenerationError HeyawakeError InputError NotUniqueError",
    "._explain.checks": "Report Violation check",
    "._explain.coaching": "Move Replay replay why",
    "._explain.explanation": "Explanation explain",
    "._explain.grades": "Grade grade level",
    "._explain.hints": "hint",
    "._explain.reviews": "Review review",
    "._explain.step": "Step",
    "._explain.translation": "translate",
    "._formats": "Format dumps json_schema load load_all parse parse_marks",
    "._formats.arrays": "to_arrays",
    "._formats.data": "to_data",
    "._generate.batches": "generate_many",
    "._generate.clues": "add_clues thin_clues",
    "._generate.completing": "complete",
    "._generate.ramps": "ramp",
    "._generate.seeds": "new_seed",
    "._generate.single": "daily generate",
    "._marks": "Marks",
    "._origin": "GENERATOR_VERSION Origin",
    "._puzzle": "Puzzle Room",
    "._solving": "Result count_solutions forced solutions solve",
    "._terms": "Clues Level Pattern Rooms RoomState Rule Status Symmetry Technique Variant",
    "._text.languages": "LANGUAGES",
    "._text.words": "SENTENCES SHORT_SENTENCES",
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}

TYPE_CHECKING = False  # `typing` itself is slow to import
if TYPE_CHECKING:
    from ._book import book
    from ._drawing import Paper, draw, to_svg
    from ._errors import BudgetExceeded, GenerationError, HeyawakeError, InputError, NotUniqueError
    from ._explain.checks import Report, Violation, check
    from ._explain.coaching import Move, Replay, replay, why
    from ._explain.explanation import Explanation, explain
    from ._explain.grades import Grade, grade, level
    from ._explain.hints import hint
    from ._explain.reviews import Review, review
    from ._explain.step import Step
    from ._explain.translation import translate
    from ._formats import Format, dumps, json_schema, load, load_all, parse, parse_marks
    from ._formats.arrays import to_arrays
    from ._formats.data import to_data
    from ._generate.batches import generate_many
    from ._generate.clues import add_clues, thin_clues
    from ._generate.completing import complete
    from ._generate.ramps import ramp
    from ._generate.seeds import new_seed
    from ._generate.single import daily, generate
    from ._marks import Marks
    from ._origin import GENERATOR_VERSION, Origin
    from ._puzzle import Puzzle, Room
    from ._solving import Result, count_solutions, forced, solutions, solve
    from ._terms import (
        Clues,
        Level,
        Pattern,
        Rooms,
        RoomState,
        Rule,
        Status,
        Symmetry,
        Technique,
        Variant,
    )
    from ._text.languages import LANGUAGES
    from ._text.words import SENTENCES, SHORT_SENTENCES
else:
    del TYPE_CHECKING

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value = getattr(_import_module(_HOMES[name], __name__), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "1.0.0"

__all__ = [
    "GENERATOR_VERSION",
    "LANGUAGES",
    "SENTENCES",
    "SHORT_SENTENCES",
    "BudgetExceeded",
    "Clues",
    "Explanation",
    "Format",
    "GenerationError",
    "Grade",
    "HeyawakeError",
    "InputError",
    "Level",
    "Marks",
    "Move",
    "NotUniqueError",
    "Origin",
    "Paper",
    "Pattern",
    "Puzzle",
    "Replay",
    "Report",
    "Result",
    "Review",
    "Room",
    "RoomState",
    "Rooms",
    "Rule",
    "Status",
    "Step",
    "Symmetry",
    "Technique",
    "Variant",
    "Violation",
    "add_clues",
    "book",
    "check",
    "complete",
    "count_solutions",
    "daily",
    "draw",
    "dumps",
    "explain",
    "forced",
    "generate",
    "generate_many",
    "grade",
    "hint",
    "json_schema",
    "level",
    "load",
    "load_all",
    "new_seed",
    "parse",
    "parse_marks",
    "ramp",
    "replay",
    "review",
    "solutions",
    "solve",
    "thin_clues",
    "to_arrays",
    "to_data",
    "to_svg",
    "translate",
    "why",
]
