from collections.abc import Callable
from contextvars import ContextVar
from typing import (
    NotRequired,
    Protocol,
    Self,
    TypeAlias,
    TypedDict,
    TypeVar,
    final,
    type_check_only,
)

_Result = TypeVar("_Result")
_Cells: TypeAlias = tuple[tuple[int, int], ...]
_Phrase: TypeAlias = tuple[str, dict[str, _Phrase | int]]

@type_check_only
class _Packed(Protocol):
    _width: int
    _height: int
    _walls: bytes
    _clues: bytes
    _variant: int

@type_check_only
class _Step(TypedDict):
    technique: str
    pattern: str | None
    rule: str | None
    shaded: _Cells
    dots: _Cells
    because: _Cells
    cut_off: _Cells
    rooms: tuple[int, ...]
    ways: tuple[_Cells, ...]
    ruled_out: NotRequired[tuple[_Cells, ...]]  # older pickles lack it
    places: tuple[_Cells, ...]
    chain: tuple[_Step, ...]
    phrase: _Phrase

@type_check_only
class _Ending(TypedDict):
    solved: bool
    status: str
    phrase: _Phrase

@type_check_only
class _Reason(_Ending):
    steps: tuple[_Step, ...]
    marks: tuple[str, ...]
    set_aside: _Cells

@type_check_only
class _Move(TypedDict):
    cell: tuple[int, int]
    mark: str
    wrong: bool
    steps: tuple[_Step, ...]

@type_check_only
class _Replay(TypedDict):
    moves: tuple[_Move, ...]
    techniques: dict[str, int]
    patterns: dict[str, int]
    missed: tuple[str, ...]
    hardest: int | None
    first_mistake: int | None
    leaps: tuple[int, ...]
    early_trials: tuple[int, ...]

@type_check_only
class _Hint(TypedDict):
    step: _Step | None
    _implied: NotRequired[_Cells]  # undrawn dots that the step relies on

@type_check_only
class _Violation(TypedDict):
    rule: str
    cells: _Cells
    because: _Cells
    phrase: _Phrase

@type_check_only
class _Report(TypedDict):
    solved: bool
    violations: tuple[_Violation, ...]
    rooms: tuple[str, ...]

@type_check_only
class _Grade(TypedDict):
    level: str
    score: float
    counts: dict[str, int]

@type_check_only
class _Review(TypedDict):
    status: str
    needless: tuple[int, ...]
    grade: _Grade | None
    openings: tuple[_Step, ...]
    hardest: _Step | None
    _shaded_before: _Cells  # the hardest step, if there is one
    _dots_before: _Cells
    ambiguous: _Cells
    fixes: tuple[tuple[int, int], ...]
    conflict: tuple[int, ...]
    asymmetric: tuple[int, ...]
    exhaustive: bool
    all_white: bool

@type_check_only
class _Options(TypedDict):
    difficulty: str | None
    clues: str
    rooms: str
    symmetry: str | None
    require: tuple[str, ...]
    score: NotRequired[tuple[float, float]]

@type_check_only
class _Recipe(TypedDict):
    width: int
    height: int
    variant: str
    seed: str
    generator_version: int
    options: _Options

_Fields: TypeAlias = dict[str, object]
_Parts: TypeAlias = tuple[int, int, bytes, bytes, int]  # size, walls, clues and variant

watcher: ContextVar[Callable[[], object] | None]

def techniques() -> dict[str, str | None]: ...
def patterns() -> dict[str, str]: ...
def room_numbers(width: int, height: int, walls: bytes) -> bytes: ...
def standard_copy(puzzle: _Packed) -> tuple[int, bytes, bytes]: ...
def next_link(text: bytes, start: int) -> int: ...
def link_path(text: bytes, variant: int) -> tuple[_Parts, int, bool]: ...
def variant_named(name: str) -> int: ...
def write_link(puzzle: _Packed) -> str: ...
def read_json(value: _Fields) -> tuple[_Parts, _Recipe | None, bytes | None]: ...
def write_json(
    puzzle: _Packed, marks: bytes | None, solution: bytes | None, fields: _Fields
) -> str: ...
def routes() -> dict[str, bool]: ...
def answer(route: str, fields: object) -> tuple[bytes, str | None]: ...
def answer_each(
    route: str, requests: list[_Fields]
) -> tuple[list[tuple[str, str] | Exception], BaseException | None]: ...
def solve(
    puzzle: _Packed,
    marks: bytes | None,
    most_nodes: int,
    timeout: float,
    values: tuple[type[_Result], type, tuple[str, ...]],
) -> _Result: ...
def count_by_search(puzzle: _Packed, limit: int) -> int: ...
def fits_compact_board(puzzle: _Packed) -> bool: ...
def level(puzzle: _Packed, timeout: float) -> str: ...
def grade(puzzle: _Packed, timeout: float) -> _Grade: ...
def check(puzzle: _Packed, marks: bytes, implied: bool) -> _Report: ...
def hint(puzzle: _Packed, marks: bytes, near: int, timeout: float) -> _Hint: ...
def why(puzzle: _Packed, marks: bytes, cell: tuple[int, int], timeout: float) -> _Reason: ...
def replay(puzzle: _Packed, moves: list[object], timeout: float) -> _Replay: ...
def explain(
    puzzle: _Packed, marks: bytes, level: int, timeout: float
) -> tuple[Steps, _Ending, bytes]: ...

@final
class Steps:
    def __new__(cls, width: int, height: int) -> Self: ...
    def __len__(self) -> int: ...
    def __getitem__(self, place: int, /) -> _Step: ...
    def text(self, place: int) -> str: ...

@final
class Solutions:
    def __new__(
        cls, puzzle: _Packed, marks: bytes | None, most_nodes: int, timeout: float
    ) -> Self: ...
    def next(self) -> bytes | None: ...
    def count(self, limit: int) -> int: ...
    def shared(self) -> bytes | None: ...

def review(puzzle: _Packed, timeout: float) -> _Review: ...
def generate(
    fields: _Fields, timeout: float, listener: Callable[[float], object] | None
) -> tuple[_Parts, _Recipe]: ...
def daily(date: object) -> tuple[_Parts, _Recipe]: ...
def complete(draft: _Packed, fields: _Fields, timeout: float) -> _Parts: ...
def add_clues(puzzle: _Packed, fields: _Fields, timeout: float) -> _Parts: ...
def thin_clues(puzzle: _Packed, fields: _Fields, timeout: float) -> _Parts: ...
def recipe(fields: _Fields) -> _Recipe: ...
def check_reach(fields: _Fields, low_end: int, high_end: int) -> None: ...
def described(fields: _Fields) -> str: ...
def hundredths(score: tuple[float, float]) -> tuple[int, int]: ...
def drawn_seed() -> str: ...
