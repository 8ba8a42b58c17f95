"""Generate, solve, explain and grade Heyawake puzzles. The names here are the whole public API."""

from ._drawing import Paper, draw, to_svg
from ._errors import BudgetExceeded, GenerationError, HeyawakeError, InputError, NotUniqueError
from ._formats import Format, dumps, json_schema, load, load_all, parse, parse_marks
from ._marks import Marks
from ._origin import GENERATOR_VERSION, Origin
from ._puzzle import Puzzle, Room
from ._solving import Result, count_solutions, forced, solutions, solve
from ._terms import Clues, Level, Rooms, RoomState, Rule, Status, Symmetry, Technique

__version__ = "1.0.0"

__all__ = [
    "GENERATOR_VERSION",
    "BudgetExceeded",
    "Clues",
    "Format",
    "GenerationError",
    "HeyawakeError",
    "InputError",
    "Level",
    "Marks",
    "NotUniqueError",
    "Origin",
    "Paper",
    "Puzzle",
    "Result",
    "Room",
    "RoomState",
    "Rooms",
    "Rule",
    "Status",
    "Symmetry",
    "Technique",
    "count_solutions",
    "draw",
    "dumps",
    "forced",
    "json_schema",
    "load",
    "load_all",
    "parse",
    "parse_marks",
    "solutions",
    "solve",
    "to_svg",
]
