"""Puzzles as NumPy arrays, stacked along a first axis and padded to the largest board."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._arguments import seconds, shown
from .._errors import BudgetExceeded, InputError, NotUniqueError
from .._marks import Marks
from .._puzzle import WALL_BELOW, WALL_RIGHT, Puzzle, as_puzzle
from .._solving import only_solution

Arrays: TypeAlias = dict[str, NDArray[Any]]

PADDING = -1
_WALLS = np.array([[bool(bits & WALL_RIGHT), bool(bits & WALL_BELOW)] for bits in range(4)], "i1")


def to_arrays(puzzles: Iterable[Puzzle], *, timeout: float | None = None) -> Arrays:
    """The puzzles' `widths` and `heights`, and their `rooms`, `walls`, `clues` and `solutions`.

    Those four are indexed by puzzle, row and column, and are -1 beyond a smaller board. Raises
    `NotUniqueError` unless each puzzle has one solution. `timeout` is for solving each.
    `variants` has 0 for Heyawake and 1 for Ayeheya.
    """
    if isinstance(puzzles, str | bytes) or not isinstance(puzzles, Iterable):
        raise InputError(f"expected a collection of puzzles, not {shown(puzzles)}")
    timeout, each = seconds(timeout), []
    for index, puzzle in enumerate(puzzles):
        try:
            each.append(arrays_of(as_puzzle(puzzle), only_solution(puzzle, timeout)))
        except (InputError, NotUniqueError, BudgetExceeded) as error:
            raise type(error)(f"at index {index}: {error}") from None
    made = stacked(each or [arrays_of(Puzzle.from_room_ids(["a"]), Marks(["."]))])
    if each:
        return made
    return {name: array[(slice(0),) * min(array.ndim, 3)] for name, array in made.items()}


def arrays_of(puzzle: Puzzle, solution: Marks) -> Arrays:
    rooms = puzzle.room_ids
    return {
        "widths": np.array(puzzle.width, np.int32),
        "heights": np.array(puzzle.height, np.int32),
        "rooms": rooms,
        "walls": _WALLS[np.frombuffer(puzzle._walls, np.uint8).reshape(rooms.shape)],
        "clues": np.frombuffer(puzzle._clues, np.intc)[rooms],
        "solutions": np.asarray(solution),
        "variants": np.array(puzzle._variant, np.int8),
    }


def stacked(each: Sequence[Arrays]) -> Arrays:
    made = {}
    for name in each[0]:
        shape = largest(own[name].shape for own in each)
        made[name] = np.stack([padded(own[name], shape) for own in each])
    return made


def largest(shapes: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(map(max, zip(*shapes, strict=True)))


def padded(array: NDArray[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    if array.shape == shape:
        return array
    whole = np.full(shape, PADDING, array.dtype)
    whole[tuple(map(slice, array.shape))] = array
    return whole
