"""The generator's options: checked, and refused at once where no puzzle can have them all."""

from collections.abc import Iterable
from itertools import islice

from .. import _core
from .._arguments import board_size, score_range, shown, whole_number, word
from .._errors import GenerationError, InputError
from .._origin import GENERATOR_VERSION, Origin
from .._terms import LEVEL_OF, Clues, Level, Pattern, Rooms, Symmetry, Technique, lesson_word
from .orders import hundredths, level_number
from .seeds import seed_text


class ImpossibleOptions(GenerationError, InputError):
    """Options that rule each other out: both bad input, and a puzzle that does not exist."""


def checked_options(
    width: object,
    height: object,
    *,
    difficulty: object = None,
    seed: object = None,
    clues: object = Clues.THIN,
    rooms: object = Rooms.RECTANGLES,
    symmetry: object = None,
    require: object = (),
    score: object = None,
    version: object = None,
) -> Origin:
    size = board_size(width, width if height is None else height)
    wanted = _lessons(require)
    level = None if difficulty is None else word(Level, difficulty, "difficulty")
    if level is None and score is None:
        level = max([Level.MEDIUM, *map(LEVEL_OF.__getitem__, wanted)])
    origin = Origin(
        seed_text(seed),
        *size,
        level,
        word(Clues, clues, "choice of clues"),
        word(Rooms, rooms, "kind of rooms"),
        None if symmetry is None else word(Symmetry, symmetry, "symmetry"),
        wanted,
        checked_version(version),
        None if score is None else score_range(score),
    )
    _refuse_the_impossible(origin)
    return origin


def checked_version(version: object) -> int:
    if version is None:
        return GENERATOR_VERSION
    number = whole_number(version, "the generator's version")
    if not 1 <= number <= GENERATOR_VERSION:
        raise GenerationError(
            f"this seed is for generator version {shown(number)}, and this release has "
            f"versions 1 to {GENERATOR_VERSION}: use the puzzle's link"
        )
    return number


def _refuse_the_impossible(origin: Origin) -> None:
    if origin.version == 1 and origin.score:
        raise ImpossibleOptions("generator 1 cannot aim at a score: use version 2")
    if origin.version == 1 and origin.require:
        raise GenerationError(
            "generator 1's seeds with `require` rested on the explanations of its release, "
            "so they cannot be made again: use the puzzle's link, or version 2"
        )
    for name in origin.require:
        if origin.difficulty and (level := LEVEL_OF[name]) > origin.difficulty:
            raise ImpossibleOptions(
                f"no {origin.difficulty} puzzle uses {name}: it belongs to level {level}"
            )
    if Technique.GAP_COUNT in origin.require:
        raise GenerationError(
            "gap_count needs one large room wrapped round others, which the generator does not "
            "set: draw such a puzzle yourself, and check it with `review`"
        )
    if Technique.ROOM_SHADOW in origin.require and origin.rooms is Rooms.RECTANGLES:
        raise ImpossibleOptions("room_shadow never applies to a rectangle: ask for irregular rooms")
    if origin.rooms is Rooms.IRREGULAR and min(origin.width, origin.height) == 1:
        raise ImpossibleOptions("a board one cell wide has no irregular rooms")
    if origin.score:
        low, high = hundredths(origin.score)
        if low > high:
            raise ImpossibleOptions(f"scores go in hundredths, and none is {_span(origin.score)}")
        check_reach(origin, high, low)


def check_reach(origin: Origin, low_end: int, high_end: int) -> None:
    """Refuse unless the size goes down to `low_end` and up to `high_end`, in hundredths."""
    size = origin.width, origin.height
    least, most = _core.reachable_scores(*size, level_number(origin.difficulty))
    if origin.require and not origin.difficulty:
        needed = max(map(LEVEL_OF.__getitem__, origin.require))
        least = _core.reachable_scores(*size, level_number(needed))[0]
    least = max(least, 1)  # the engine takes a range that ends at 0 for none
    if origin.score and (low_end < least or high_end > most):
        lesson = f" with {' and '.join(origin.require)}" if origin.require else ""
        raise ImpossibleOptions(
            f"a score {_span(origin.score)} is out of reach: "
            f"{_kind(origin)}s{lesson} go {_span((least / 100, most / 100))}"
        )


def described(origin: Origin) -> str:
    """The kind of puzzle that is wanted, as in "hard 2×2 puzzle with irregular rooms"."""
    extras = [
        *([f"a score {_span(origin.score)}"] if origin.score else []),
        *["a clue in every room"] * (origin.clues is Clues.ALL),
        *["irregular rooms"] * (origin.rooms is Rooms.IRREGULAR),
        *[f"{origin.symmetry} symmetry"] * (origin.symmetry is not None),
        *(f"a {name} step" for name in origin.require),
    ]
    return f"{_kind(origin)} with {' and '.join(extras)}" if extras else _kind(origin)


def _kind(origin: Origin) -> str:
    return f"{origin.difficulty or ''} {origin.width}×{origin.height} puzzle".lstrip()


def _span(score: tuple[float, float]) -> str:
    return f"from {score[0]:g} to {score[1]:g}"


def _lessons(require: object) -> tuple[Technique | Pattern, ...]:
    if require is None or (isinstance(require, tuple) and not require):
        return ()
    names = [require] if isinstance(require, str) else require
    if not isinstance(names, Iterable):
        raise InputError(f"require must be a list of techniques or patterns, not {shown(require)}")
    wanted = set(map(lesson_word, islice(names, 1000)))
    return tuple(name for name in LEVEL_OF if name in wanted)
