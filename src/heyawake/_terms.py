"""The library's fixed words. Each is a `StrEnum`, so its plain string does as well."""

from enum import StrEnum


class Level(StrEnum):
    """A set of techniques. A puzzle's level is the lowest that finishes it."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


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
