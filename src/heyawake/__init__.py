"""Generate, solve, explain and grade Heyawake puzzles. The names here are the whole public API."""

from ._errors import BudgetExceeded, GenerationError, HeyawakeError, InputError, NotUniqueError
from ._marks import Marks
from ._origin import GENERATOR_VERSION, Origin
from ._puzzle import Puzzle, Room
from ._terms import Clues, Level, Rooms, RoomState, Rule, Status, Symmetry, Technique

__version__ = "1.0.0"

__all__ = [
    "GENERATOR_VERSION",
    "BudgetExceeded",
    "Clues",
    "GenerationError",
    "HeyawakeError",
    "InputError",
    "Level",
    "Marks",
    "NotUniqueError",
    "Origin",
    "Puzzle",
    "Room",
    "RoomState",
    "Rooms",
    "Rule",
    "Status",
    "Symmetry",
    "Technique",
]
