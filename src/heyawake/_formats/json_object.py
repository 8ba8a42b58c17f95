"""Our JSON object, to and from a puzzle. `schema.json` describes it."""

from contextlib import suppress
from typing import Any

from .._arguments import board_size, score_range, shown, whole_number, word
from .._errors import BudgetExceeded, InputError, NotUniqueError
from .._explain import grades
from .._marks import BLANK, MarksLike, cells_for, packed_marks
from .._origin import GENERATOR_VERSION, Origin
from .._puzzle import (
    MAX_CLUE,
    WALL_BELOW,
    WALL_RIGHT,
    Cell,
    Clue,
    Puzzle,
    cell_on,
    packed,
    place,
    room_numbers,
    with_clues_at,
)
from .._terms import Clues, Level, Rooms, Symmetry, lesson_word
from .board import inner_walls, labels_of, room_clues, walls_between
from .json_row import linked, linked_in
from .saved import Saved, with_marks

VERSION = 1
_SECONDS_TO_GRADE = 10


def _level_of(puzzle: Puzzle) -> Level | None:
    """For a puzzle made to a score. Its origin may be from a file whose clues were edited."""
    with suppress(NotUniqueError, BudgetExceeded):
        return grades.level(puzzle, timeout=_SECONDS_TO_GRADE)
    return None


def write(
    puzzle: Puzzle, marks: MarksLike | None, solution: MarksLike | None, level: Level | str | None
) -> dict[str, Any]:
    width, labels, origin = puzzle.width, labels_of(puzzle), puzzle.origin
    made: dict[str, Any] = {
        "format": "heyawake",
        "version": VERSION,
        "width": width,
        "height": puzzle.height,
        "rooms": [list(labels[at : at + width]) for at in range(0, len(labels), width)],
        "clues": room_clues(puzzle),
    }
    if walls := inner_walls(puzzle):
        made["inner_walls"] = [[list(one), list(other)] for one, other in walls]
    with suppress(InputError):  # a clue too large for a link
        made["url"] = puzzle.to_url()
    if marks is not None:
        made["marks"] = packed_marks(width, cells_for(puzzle, marks)).rows()
    if solution is not None:
        cells = cells_for(puzzle, solution)
        if BLANK in cells:
            blank = place(divmod(cells.index(BLANK), width))
            raise InputError(f"a solution has no blank cell, but this one has at {blank}")
        made["solution"] = packed_marks(width, cells).rows()
    if level is None and origin is not None:
        level = origin.difficulty or _level_of(puzzle)
    if level is not None:
        made["level"] = str(word(Level, level, "level"))
    if origin is not None:
        made["seed"] = origin.seed
        made["generator_version"] = origin.version
        made["options"] = {
            "difficulty": origin.difficulty and str(origin.difficulty),
            "clues": str(origin.clues),
            "rooms": str(origin.rooms),
            "symmetry": origin.symmetry and str(origin.symmetry),
            "require": [str(technique) for technique in origin.require],
        }
        if origin.score:
            made["options"]["score"] = list(origin.score)
    return made


def read(value: object) -> Saved:
    """Our object, or a data set's row with a link."""
    if not isinstance(value, dict):
        raise InputError(f"expected an object with a puzzle, not {shown(value)}")
    ours = str(value.get("format")).strip().lower() == "heyawake"
    drawn = ours or ("rooms" in value and "clues" in value)
    if drawn and not ours and "format" in value:
        raise InputError(f"the format is {shown(value['format'])}, not 'heyawake'")
    version = whole_number(value.get("version", VERSION) if drawn else VERSION, "'version'", 1)
    if version > VERSION:
        raise InputError(
            f"this is version {shown(version)} of the format, and only version {VERSION} "
            "is known here: upgrade heyawake"
        )
    puzzle = _board(value) if drawn else linked_in(value)
    if drawn and value.get("url") is not None and linked(value["url"], "url") != puzzle:
        raise InputError("'url' is another puzzle than 'rooms' and 'clues': correct or remove it")
    if (origin := _origin(value, puzzle)) is not None:
        puzzle = packed(puzzle.width, puzzle.height, puzzle._walls, puzzle._clues, origin)
    marks = value.get("marks")
    if marks is not None and not (
        isinstance(marks, list) and all(isinstance(row, str | list) for row in marks)
    ):
        raise InputError(f"'marks' must be a list of rows, not {shown(marks)}")
    return with_marks(puzzle, cells_for(puzzle, marks))


def _list(value: object, name: str, length: int | None = None) -> list[Any]:
    if not isinstance(value, list):
        raise InputError(f"{name} must be a list, not {shown(value)}")
    if length is not None and len(value) != length:
        raise InputError(f"{name} has {len(value)} items, expected {length}")
    return value


def _board(value: dict[str, Any]) -> Puzzle:
    for key in ("width", "height", "rooms", "clues"):
        if key not in value:
            raise InputError(f"the key {key!r} is missing")
    width, height = board_size(value["width"], value["height"])
    clues = _list(value["clues"], "'clues'")
    labels: list[int] = []
    for r, row in enumerate(_list(value["rooms"], "'rooms'", height)):
        for c, label in enumerate(_list(row, f"row {r + 1} of 'rooms'", width)):
            if type(label) is not int or not 0 <= label < len(clues):
                raise InputError(
                    f"the room at {place((r, c))} is {shown(label)}, "
                    f"which is no index into the {len(clues)} 'clues'"
                )
            labels.append(label)
    walls = bytearray(walls_between(labels, width))
    inner = value.get("inner_walls")
    for wall in [] if inner is None else _list(inner, "'inner_walls'"):
        ends = _list(wall, "an inner wall", 2)
        (r, c), other = sorted(cell_on(width, height, _list(end, "a cell")) for end in ends)
        if other not in ((r, c + 1), (r + 1, c)):
            raise InputError(f"an inner wall must part two neighbouring cells: {shown(wall)}")
        walls[r * width + c] |= WALL_RIGHT if other[0] == r else WALL_BELOW
    placed: dict[Cell, Clue] = {}
    rooms: dict[int, int] = {}
    for i, room in enumerate(room_numbers(width, height, bytes(walls))):
        label = labels[i]
        if label not in rooms:
            rooms[label] = room
            placed[divmod(i, width)] = _clue(clues[label], label)
        elif rooms[label] != room:
            raise InputError(f"room {label} is in separate pieces: see {place(divmod(i, width))}")
    if len(rooms) != len(clues):
        raise InputError(f"there are {len(clues)} 'clues' for {len(rooms)} rooms")
    return with_clues_at(width, height, bytes(walls), placed)


def _clue(value: object, room: int) -> Clue:
    if value is None:
        return None
    return "?" if value == "?" else whole_number(value, f"the clue of room {room}", 0, MAX_CLUE)


def _origin(value: dict[str, Any], puzzle: Puzzle) -> Origin | None:
    seed, version, options = (value.get(key) for key in ("seed", "generator_version", "options"))
    if seed is None or version is None or options is None:
        return None
    version = whole_number(version, "'generator_version'", 1)
    if type(seed) not in (str, int):
        raise InputError(f"'seed' must be a text, not {shown(seed)}")
    if not isinstance(options, dict):
        raise InputError(f"'options' must be an object, not {shown(options)}")
    level, symmetry, score = (options.get(key) for key in ("difficulty", "symmetry", "score"))
    try:
        return Origin(
            str(seed),
            puzzle.width,
            puzzle.height,
            None if level is None and score is not None else word(Level, level, "difficulty"),
            word(Clues, options.get("clues", Clues.THIN), "clues option"),
            word(Rooms, options.get("rooms", Rooms.RECTANGLES), "rooms option"),
            None if symmetry is None else word(Symmetry, symmetry, "symmetry"),
            tuple(map(lesson_word, _list(options.get("require", []), "'require'"))),
            version,
            None if score is None else score_range(score),
        )
    except InputError:
        if version > GENERATOR_VERSION:  # a later generator's options must not cost the puzzle
            return None
        raise
