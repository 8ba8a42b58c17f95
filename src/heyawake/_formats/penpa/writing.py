"""A Penpa+ link that opens for solving, with the 19 lines that Penpa+ 3.2 writes itself."""

from itertools import pairwise
from typing import Any

from ..._marks import SHADED
from ..._puzzle import WALL_BELOW, WALL_RIGHT, Puzzle
from ..._solving import solve
from ..._terms import Status, Variant
from ..board import cell_clues
from .header import header
from .layers import Layer
from .packing import deflated, packed

_TAGS = {Variant.HEYAWAKE: "heyawake", Variant.AYEHEYA: "ayeheya (ekawayeh)"}
_MOST_NODES = 100_000  # to prove the answer; a count gives the same link on every machine
_GRID_STYLE = ["1", "2", "1"]  # solid lines, no points, a frame
_VERSION = [3, 2, 3]
_OBJECTS = "surface number numberS symbol freeline freelineE line lineE wall cage deletelineE"
_LISTS = "thermo arrows direction squareframe polygon killercages nobulbthermo"
_SHARED_CHECKS = "surface_exact surface number loopline_exact loopline loopedge_exact loopedge wall"
_SHAPE_CHECKS = "square circle tri arrow math battleship tent star akari mine"


def write(
    puzzle: Puzzle, marks: bytes, title: str | None, author: str | None, language: str
) -> str:
    """A solve link holds no marks, so a game goes into an edit link, open on its answer layer.

    Penpa+ checks the answer of an edit link only if it is flagged as a copy of a solve link.
    """
    import json

    def line(value: object) -> str:
        return json.dumps(value, separators=(",", ":"))

    across = puzzle.width + 4
    centres = [across * (r + 2) + c + 2 for r in range(puzzle.height) for c in range(puzzle.width)]
    given, played = _layers(puzzle, marks, centres)
    tools = {"qa": "pu_a", "grid": _GRID_STYLE, "pu_q": _tools(2, 1, 1), "pu_a": _tools(3, 2, 9)}
    checks = f"{_SHARED_CHECKS} {_SHAPE_CHECKS}".split()
    begun, first_line = any(marks), header(puzzle, title, author, language)
    answer = _answer(puzzle, marks, centres)
    is_copy = begun and answer is not None
    names = [*checks, "ignoreloopline", "ignoreborder"]
    checked = line({f"sol_{name}": name == "surface" and answer is not None for name in names})
    rows = [
        first_line,
        line([0, 0, 0, 0]),  # margins
        line(tools) if begun else "~".join(map(line, [_GRID_STYLE, "surface", ["", 1]])),
        line(given),
        line(played) if begun else "",
        line([b - a for a, b in pairwise([0, *centres])]),
        line(["Surface"]),  # the tools that Tab goes through
        *(["0:0:0:0:0", checked] if is_copy else [checked, line("x")]),  # a copy has a timer
        line("x"),  # no contest
        line(_VERSION),
        line(tools),
        line("x"),  # no theme
        line(0),  # no custom colours, and their two layers
        line(_layer()),
        line(_layer()) if begun else "x",
        line({f"sol_or_{name}": False for name in checks}),
        line([_TAGS[puzzle.variant]]),
        "",  # no message for the solver
    ]
    mode, data = "edit" if begun else "solve", packed("\n".join(rows))
    check = "" if answer is None else f"&a={deflated(line([answer, [], [], [], [], []]))}"
    copy = "&l=solvedup" * is_copy
    return f"https://swaroopg92.github.io/penpa-edit/#m={mode}&p={data}{check}{copy}"


def _answer(puzzle: Puzzle, marks: bytes, centres: list[int]) -> list[str] | None:
    """The shaded points of the only solution, unless `marks` have them already.

    Penpa+ compares texts, so they are sorted as it sorts them: as texts.
    """

    def shaded(cells: bytes) -> list[str]:
        return sorted(str(at) for at, mark in zip(centres, cells, strict=True) if mark == SHADED)

    result = solve(puzzle, max_nodes=_MOST_NODES)
    if result.status is not Status.UNIQUE or result.solution is None:
        return None
    answer = shaded(result.solution._cells)
    return None if answer == shaded(marks) else answer


def _layers(puzzle: Puzzle, marks: bytes, centres: list[int]) -> tuple[Layer, Layer]:
    across = puzzle.width + 4
    given, played = _layer(), _layer()
    for point, walls, clue, mark in zip(
        centres, puzzle._walls, cell_clues(puzzle), marks, strict=True
    ):
        corner = across * (puzzle.height + 4) + point  # the cell's lower right
        if walls & WALL_RIGHT:
            given["lineE"][f"{corner - across},{corner}"] = 2
        if walls & WALL_BELOW:
            given["lineE"][f"{corner - 1},{corner}"] = 2
        if clue is not None:
            given["number"][point] = [str(clue), 1, "1"]
        if mark:
            played["surface"][point] = 1 if mark == SHADED else 2
    return given, played


def _layer() -> Layer:
    """Penpa+ opens a link only if each layer has all of these."""
    layer: Layer = {f"command_{name}": {"__a": []} for name in ("redo", "undo", "replay")}
    return layer | {name: {} for name in _OBJECTS.split()} | {name: [] for name in _LISTS.split()}


def _tools(lines: int, numbers: int, digits: int) -> dict[str, Any]:
    """Each tool's kind and colour, with shading in hand. Penpa+ needs every one."""
    return {
        "edit_mode": "surface",
        "surface": ["", 1],
        "multicolor": ["", 1],
        "line": ["1", lines],
        "lineE": ["1", lines],
        "wall": ["", lines],
        "cage": ["1", 10],
        "number": ["1", numbers],
        "symbol": ["circle_L", 1],
        "special": ["thermo", ""],
        "board": ["", ""],
        "move": ["1", ""],
        "combi": ["battleship", 3],
        "sudoku": ["1", digits],
    }
