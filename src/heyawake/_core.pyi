from collections.abc import Callable
from contextvars import ContextVar
from typing import Self, TypeAlias, final

from ._puzzle import Cell, Puzzle

_Cells: TypeAlias = tuple[Cell, ...]
_Record: TypeAlias = tuple[
    int,  # technique, by its place in Technique
    int,  # the rule that is broken here, by its place in Rule, or -1 for a step that marks cells
    _Cells,  # shaded
    _Cells,  # dots
    _Cells,  # because; empty for a trial, whose chain has the reasons
    int,  # the room, or -1; for penalty, the room that the region was built around, or -1
    int,  # the room's missing shaded cells; for penalty, the least that the region holds
    int,  # the room's ways; for penalty, how many penalties the region can afford
    int,  # the ways not ruled out; for penalty, how many the region has
    _Cells,  # the smallest white piece that the cell, or the first splitting way, would cut off
    tuple[tuple[Cell, Cell], ...],  # the ends of each gap that is part of the reason
    int,  # how many steps were open, this one included; for a trial, those about as short
    tuple[_Record, ...],  # a trial's chain: the supposed mark, the steps, then the broken rule
]

watcher: ContextVar[Callable[[], object] | None]

def room_numbers(width: int, height: int, walls: bytes) -> bytes: ...
def read_link_body(width: int, height: int, text: bytes) -> tuple[bytes, bytes]: ...
def write_link_body(puzzle: Puzzle) -> str: ...
def level(puzzle: Puzzle, timeout: float) -> int: ...
def count_by_search(puzzle: Puzzle, limit: int) -> int: ...
def check(
    puzzle: Puzzle, marks: bytes, implied: bool
) -> tuple[bool, list[tuple[int, _Cells]], bytes]: ...

@final
class Solutions:
    def __new__(
        cls, puzzle: Puzzle, marks: bytes | None, most_nodes: int, timeout: float
    ) -> Self: ...
    def first_two(self) -> tuple[bytes | None, bytes | None, bool, int]: ...
    def next(self) -> bytes | None: ...
    def count(self, limit: int) -> int: ...
    def shared(self) -> bytes | None: ...

@final
class Stepper:
    def __new__(
        cls, puzzle: Puzzle, marks: bytes | None, level: int, truth: bytes | None, timeout: float
    ) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> _Record: ...

def generate(
    width: int,
    height: int,
    seed: int,
    level: int,
    all_clues: bool,
    irregular: bool,
    symmetry: int,
    wanted: int,
    timeout: float,
    listener: Callable[[float], object] | None,
) -> tuple[bytes, bytes] | None: ...
def add_clues(
    puzzle: Puzzle, seed: int, level: int, all_clues: bool, timeout: float
) -> bytes | None: ...
def thin_clues(puzzle: Puzzle, solution: bytes, seed: int, level: int, timeout: float) -> bytes: ...
def fingerprint(puzzle: Puzzle) -> int: ...
