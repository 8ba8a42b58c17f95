"""The library's fixed words. Each is a `StrEnum`, so its plain string does as well."""

from enum import StrEnum

from . import _core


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


LEVELS = tuple(Level)  # the engine numbers them in this order


def _rank(level: str) -> int:
    return LEVELS.index(Level(level))


class Technique(StrEnum):
    """How a step is found, simplest first. The last three come from `hint` alone."""

    ZERO = "zero"
    NEIGHBOUR = "neighbour"
    TWIN = "twin"
    QUOTA = "quota"
    TOUCHING_TWINS = "touching_twins"
    CENTRE = "centre"
    ONE_CELL_GAP = "one_cell_gap"
    ROOM_AGREE = "room_agree"
    ROOM_EXIT = "room_exit"
    SPLIT = "split"
    TWIN_SPLIT = "twin_split"
    ROOM_SPLIT = "room_split"
    LONG_GAP = "long_gap"
    ROOM_SHADOW = "room_shadow"
    TRIAL = "trial"
    GAP_COUNT = "gap_count"
    PENALTY = "penalty"
    DEEP_TRIAL = "deep_trial"
    MISTAKE = "mistake"
    SEARCH = "search"
    STUCK = "stuck"


class Pattern(StrEnum):
    """What people learn to see at a glance: ten short trials, then the shapes of clued rooms."""

    CHECKERBOARD = "checkerboard"
    CHECKERBOARD_PAIR = "checkerboard_pair"
    CORNERED_ROOM = "cornered_room"
    LINKED_ROOMS = "linked_rooms"
    CROWDED_NEIGHBOUR = "crowded_neighbour"
    DIAGONAL_CHAIN = "diagonal_chain"
    PINCHED_GAP = "pinched_gap"
    SHARED_GAP = "shared_gap"
    PARALLEL_GAPS = "parallel_gaps"
    CLOSING_GAPS = "closing_gaps"
    FULL_STRIP = "full_strip"
    FULL_SQUARE = "full_square"
    CORNER_TWO = "corner_two"
    EDGE_THREE = "edge_three"
    CORNER_FOUR = "corner_four"
    CROWDED_EDGE = "crowded_edge"


# From the engine's tables, in which their places are the bits of a set.
TECHNIQUES = tuple(map(Technique, _core.techniques()))
PATTERNS = tuple(map(Pattern, _core.patterns()))
LEVEL_OF: dict[Technique | Pattern, Level] = {  # of each that explanations use
    **{Technique(name): Level(level) for name, level in _core.techniques().items() if level},
    **{Pattern(name): Level(level) for name, level in _core.patterns().items()},
}
LESSONS = {str(name): name for name in LEVEL_OF}  # what `require` takes


class Rule(StrEnum):
    """The four rules of the puzzle, and Ayeheya's fifth."""

    COUNT = "count"
    ADJACENT = "adjacent"
    RUN = "run"
    SPLIT = "split"
    SYMMETRY = "symmetry"


class Variant(StrEnum):
    """A puzzle's rules. In Ayeheya, a half turn of each room also keeps its shaded cells."""

    HEYAWAKE = "heyawake"
    AYEHEYA = "ayeheya"


VARIANTS = tuple(Variant)  # the engine numbers them in this order


def rules_of(variant: str) -> tuple[Rule, ...]:
    """Those that hold in every puzzle of a variant, in their printed order."""
    return tuple(rule for rule in Rule if rule is not Rule.SYMMETRY or variant == Variant.AYEHEYA)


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
