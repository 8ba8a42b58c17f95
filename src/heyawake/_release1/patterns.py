"""The pattern that release 1 saw in a trial."""

import re

from .._puzzle import Puzzle, Room
from .._terms import Pattern, Rule, Technique
from .records import Record

# A chain is spelt with a letter a step. It starts with the supposed mark, # or o. Then:
#   n  dots beside a shaded cell     q  dots in a room that has its count    s  a split's dot
#   G  a gap's last cell, shaded     R  a room's only way, shaded            ?  anything else
_ENDINGS = {
    (Technique.SPLIT, Rule.SPLIT): "split",
    (Technique.NEIGHBOUR, Rule.ADJACENT): "touch",
    (Technique.ONE_CELL_GAP, Rule.RUN): "run",
    (Technique.ROOM_AGREE, Rule.COUNT): "no way",
    (Technique.ROOM_EXIT, Rule.SPLIT): "ways split",
    (Technique.ROOM_SPLIT, Rule.SPLIT): "ways split",
    (Technique.LONG_GAP, Rule.RUN): "ways run",
}
_SPELLINGS = {
    Pattern.CORNERED_ROOM: "[#o]R split",
    Pattern.LINKED_ROOMS: "[#o]RR split",
    Pattern.CROWDED_NEIGHBOUR: "[#o]R no way",
    Pattern.DIAGONAL_CHAIN: "# ways split",
    Pattern.PINCHED_GAP: "#(ns|sn|ss) run",
    Pattern.SHARED_GAP: "#[nq] ways run",
    Pattern.PARALLEL_GAPS: "#[nq]GG touch",
    Pattern.CLOSING_GAPS: "(o|#n)GG split",
}
_LONGEST = 5


def pattern_of(puzzle: Puzzle, record: Record) -> Pattern | None:
    if record.technique is not Technique.TRIAL or not 0 < len(record.chain) <= _LONGEST:
        return None
    first, *middle, last = record.chain
    ending = last.rule and _ENDINGS.get((last.technique, last.rule))
    spelling = f"{'#' if first.shaded else 'o'}{''.join(map(_letter, middle))} {ending}"
    found = next((name for name, form in _SPELLINGS.items() if re.fullmatch(form, spelling)), None)
    rooms = [link.room for link in record.chain if link.room >= 0]
    if found in (Pattern.LINKED_ROOMS, Pattern.CROWDED_NEIGHBOUR) and rooms[0] == rooms[1]:
        return None
    if found is Pattern.PINCHED_GAP and any(len(link.dots) > 1 for link in middle):
        return None
    if found is Pattern.SHARED_GAP and last.cut_off:
        return None
    if found is Pattern.CORNERED_ROOM and _is_checkerboard(puzzle.rooms[rooms[0]]):
        return Pattern.CHECKERBOARD
    if found is Pattern.LINKED_ROOMS and all(_is_checkerboard(puzzle.rooms[i]) for i in rooms):
        return Pattern.CHECKERBOARD_PAIR
    return found


def _letter(link: Record) -> str:
    match link.technique:
        case Technique.NEIGHBOUR:
            return "n"
        case Technique.SPLIT:
            return "s"
        case Technique.ONE_CELL_GAP:
            return "G"
        case Technique.QUOTA:
            return "R" if link.shaded else "q"
        case Technique.ROOM_AGREE if link.shaded and link.ways == 1:
            return "R"
    return "?"


def _is_checkerboard(room: Room) -> bool:
    """Whether it is 2×n with the clue n, which has two ways: the two colours of a chessboard."""
    height, width = (len(set(line)) for line in zip(*room.cells, strict=True))
    return min(height, width) == 2 and len(room.cells) == height * width == 2 * (room.clue or 0)
