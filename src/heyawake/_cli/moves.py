"""The moves that `replay` is given: as they are typed, or in JSON as its route takes them."""

import re
from typing import Any

from .._arguments import shown
from .._errors import InputError
from .._formats import json_text
from .._puzzle import Cell, Puzzle
from .._unicode import normalized
from .marks import given_lines
from .places import CELL, cell_of

_MOVE = re.compile(rf"{CELL}[ \t,:=]*+([-#.])|[^\s,;/]\S*")


def read_moves(given: str, puzzle: Puzzle) -> Any:
    """The engine checks those from JSON."""
    lines = given_lines(given, "moves")
    text = normalized("NFKC", given if lines is None else "\n".join(lines), "the moves").strip()
    if text.startswith(("[", "{")):
        value = json_text.loads(text, "the list of moves")
        moves = value.get("moves") if isinstance(value, dict) else value
        if not isinstance(moves, list):
            raise InputError("the object has no list of 'moves'")
        return [_plain(move) for move in moves]
    if lines is None and not re.match(CELL, text):
        raise InputError(f"{shown(given)} is neither a file nor moves such as 'r1c1# r1c2.'")
    return [_move(found, number, puzzle) for number, found in enumerate(_MOVE.finditer(text), 1)]


def _plain(move: object) -> object:
    """The moves of a reply read back."""
    return (move.get("cell"), move.get("mark")) if isinstance(move, dict) else move


def _move(found: re.Match[str], number: int, puzzle: Puzzle) -> tuple[Cell, str]:
    try:
        if not found[4]:
            raise InputError(f"expected a cell and #, . or -, as in r3c4#, not {shown(found[0])}")
        return cell_of(found, puzzle), found[4]
    except InputError as error:
        raise InputError(f"move {number}: {error}") from None
