"""The generator's options: checked, and refused at once where no puzzle can have them all."""

from collections.abc import Iterable
from itertools import islice

from .._arguments import board_size, shown, word
from .._errors import GenerationError, InputError
from .._origin import Origin
from .._terms import LEVEL_OF, TECHNIQUES, Clues, Level, Rooms, Symmetry, Technique
from .seeds import seed_text


class ImpossibleOptions(GenerationError, InputError):
    """Options that rule each other out: both bad input, and a puzzle that does not exist."""


def checked_options(
    width: object,
    height: object,
    difficulty: object,
    seed: object,
    clues: object,
    rooms: object,
    symmetry: object,
    require: object,
) -> Origin:
    size = board_size(width, width if height is None else height)
    origin = Origin(
        seed_text(seed),
        *size,
        word(Level, difficulty, "difficulty"),
        word(Clues, clues, "choice of clues"),
        word(Rooms, rooms, "kind of rooms"),
        None if symmetry is None else word(Symmetry, symmetry, "symmetry"),
        _techniques(require),
    )
    for technique in origin.require:
        if (level := LEVEL_OF[technique]) > origin.difficulty:
            raise ImpossibleOptions(
                f"no {origin.difficulty} puzzle uses {technique}: it belongs to level {level}"
            )
    if Technique.ROOM_SHADOW in origin.require and origin.rooms is Rooms.RECTANGLES:
        raise ImpossibleOptions("room_shadow never applies to a rectangle: ask for irregular rooms")
    if origin.rooms is Rooms.IRREGULAR and min(size) == 1:
        raise ImpossibleOptions("a board one cell wide has no irregular rooms")
    return origin


def described(origin: Origin) -> str:
    """The kind of puzzle that is wanted, as in "hard 2×2 puzzle with irregular rooms"."""
    extras = [
        *["a clue in every room"] * (origin.clues is Clues.ALL),
        *["irregular rooms"] * (origin.rooms is Rooms.IRREGULAR),
        *[f"{origin.symmetry} symmetry"] * (origin.symmetry is not None),
        *(f"a {technique} step" for technique in origin.require),
    ]
    kind = f"{origin.difficulty} {origin.width}×{origin.height} puzzle"
    return f"{kind} with {' and '.join(extras)}" if extras else kind


def _techniques(require: object) -> tuple[Technique, ...]:
    if require is None or (isinstance(require, tuple) and not require):
        return ()
    names = [require] if isinstance(require, str) else require
    if not isinstance(names, Iterable):
        raise InputError(f"require must be a list of techniques, not {shown(require)}")
    wanted = {word(Technique, name, "technique", TECHNIQUES[:-3]) for name in islice(names, 1000)}
    return tuple(technique for technique in TECHNIQUES if technique in wanted)
