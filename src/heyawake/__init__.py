"""Generate, solve, explain and grade Heyawake puzzles. The names here are the whole public API."""

from ._batches import generate_many
from ._drawing import Paper, draw, to_svg
from ._errors import BudgetExceeded, GenerationError, HeyawakeError, InputError, NotUniqueError
from ._formats import Format, dumps, json_schema, load, load_all, parse, parse_marks
from ._generating import daily, generate
from ._marks import Marks
from ._origin import GENERATOR_VERSION, Origin
from ._puzzle import Puzzle, Room
from ._seeds import new_seed
from ._setting import add_clues, thin_clues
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
    "add_clues",
    "count_solutions",
    "daily",
    "draw",
    "dumps",
    "forced",
    "generate",
    "generate_many",
    "json_schema",
    "load",
    "load_all",
    "new_seed",
    "parse",
    "parse_marks",
    "solutions",
    "solve",
    "thin_clues",
    "to_svg",
]
