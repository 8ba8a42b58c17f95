"""The library's fixed words. Each is a `StrEnum`, so its plain string does as well."""

from enum import StrEnum


class Level(StrEnum):
    """A set of techniques. A puzzle's level is the lowest that finishes it; easier sorts first."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    def __lt__(self, other: str) -> bool:
        return _rank(self) < _rank(other) if other in LEVELS else NotImplemented

    def __le__(self, other: str) -> bool:
        return _rank(self) <= _rank(other) if other in LEVELS else NotImplemented

    def __gt__(self, other: str) -> bool:
        return _rank(self) > _rank(other) if other in LEVELS else NotImplemented

    def __ge__(self, other: str) -> bool:
        return _rank(self) >= _rank(other) if other in LEVELS else NotImplemented


LEVELS = tuple(Level)  # the engine numbers them in this order, and the techniques in theirs


def _rank(level: str) -> int:
    return LEVELS.index(Level(level))


class Technique(StrEnum):
    """How a step is found, simplest first. The last three come from `hint` alone."""

    ZERO = "zero"
    NEIGHBOUR = "neighbour"
    QUOTA = "quota"
    ONE_CELL_GAP = "one_cell_gap"
    ROOM_AGREE = "room_agree"
    ROOM_EXIT = "room_exit"
    SPLIT = "split"
    ROOM_SPLIT = "room_split"
    LONG_GAP = "long_gap"
    ROOM_SHADOW = "room_shadow"
    TRIAL = "trial"
    PENALTY = "penalty"
    DEEP_TRIAL = "deep_trial"
    MISTAKE = "mistake"
    SEARCH = "search"
    STUCK = "stuck"


TECHNIQUES = tuple(Technique)
LEVEL_OF = {  # of each technique that explanations use
    technique: level
    for level, first, last in [
        (Level.EASY, Technique.ZERO, Technique.ROOM_EXIT),
        (Level.MEDIUM, Technique.SPLIT, Technique.ROOM_SHADOW),
        (Level.HARD, Technique.TRIAL, Technique.TRIAL),
        (Level.EXPERT, Technique.PENALTY, Technique.DEEP_TRIAL),
    ]
    for technique in TECHNIQUES[TECHNIQUES.index(first) : TECHNIQUES.index(last) + 1]
}


class Rule(StrEnum):
    """The four rules of the puzzle."""

    COUNT = "count"
    ADJACENT = "adjacent"
    RUN = "run"
    SPLIT = "split"


class Status(StrEnum):
    """How many solutions a search found; `UNDECIDED` when its budget ran out first."""

    NONE = "none"
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    UNDECIDED = "undecided"


class RoomState(StrEnum):
    """How a room stands under a player's marks."""

    OPEN = "open"
    DONE = "done"
    BROKEN = "broken"


class Clues(StrEnum):
    """Which rooms of a generated puzzle carry a clue."""

    THIN = "thin"
    ALL = "all"


class Rooms(StrEnum):
    """The shapes of a generated puzzle's rooms."""

    RECTANGLES = "rectangles"
    IRREGULAR = "irregular"


class Symmetry(StrEnum):
    """A symmetry of the walls: a half turn, or left to right."""

    ROTATE = "rotate"
    MIRROR = "mirror"
