"""A Penpa+ link that opens for solving, with the 19 lines that Penpa+ 3.2 writes itself."""

from itertools import pairwise
from typing import Any

from ..._marks import SHADED
from ..._puzzle import WALL_BELOW, WALL_RIGHT, Puzzle
from ..board import cell_clues
from .layers import Layer
from .packing import packed

_CELL_SIZE = 38
_GRID_STYLE = ["1", "2", "1"]  # solid lines, no points, a frame
_VERSION = [3, 2, 3]
_OBJECTS = "surface number numberS symbol freeline freelineE line lineE wall cage deletelineE"
_LISTS = "thermo arrows direction squareframe polygon killercages nobulbthermo"
_SHARED_CHECKS = "surface_exact surface number loopline_exact loopline loopedge_exact loopedge wall"
_SHAPE_CHECKS = "square circle tri arrow math battleship tent star akari mine"


def write(puzzle: Puzzle, marks: bytes) -> str:
    """A solve link holds no marks, so a game goes into an edit link, open on its answer layer."""
    import json

    def line(value: object) -> str:
        return json.dumps(value, separators=(",", ":"))

    across = puzzle.width + 4
    centres = [across * (r + 2) + c + 2 for r in range(puzzle.height) for c in range(puzzle.width)]
    given, played = _layers(puzzle, marks, centres)
    tools = {"qa": "pu_a", "grid": _GRID_STYLE, "pu_q": _tools(2, 1, 1), "pu_a": _tools(3, 2, 9)}
    checks = f"{_SHARED_CHECKS} {_SHAPE_CHECKS}".split()
    begun = any(marks)
    rows = [
        _header(puzzle.width, puzzle.height),
        line([0, 0, 0, 0]),  # margins
        line(tools) if begun else "~".join(map(line, [_GRID_STYLE, "surface", ["", 1]])),
        line(given),
        line(played) if begun else "",
        line([b - a for a, b in pairwise([0, *centres])]),
        line(["Surface"]),  # the tools that Tab goes through
        line({f"sol_{name}": False for name in [*checks, "ignoreloopline", "ignoreborder"]}),
        *[line("x")] * 2,  # no timer, no contest
        line(_VERSION),
        line(tools),
        line("x"),  # no theme
        line(0),  # no custom colours, and their two layers
        line(_layer()),
        line(_layer()) if begun else "x",
        line({f"sol_or_{name}": False for name in checks}),
        line(["heyawake"]),
        "",  # no message for the solver
    ]
    mode, data = "edit" if begun else "solve", packed("\n".join(rows))
    return f"https://swaroopg92.github.io/penpa-edit/#m={mode}&p={data}"


def _header(width: int, height: int) -> str:
    across = width + 4
    kind = {(1, 1): 0, (0, 0): 1, (1, 0): 2, (0, 1): 3}[width % 2, height % 2]
    middle = across * ((height + 3) // 2) + (width + 3) // 2 + kind * across * (height + 4)
    canvas = f"{(width + 1) * _CELL_SIZE},{(height + 1) * _CELL_SIZE}"
    grid = f"square,{width},{height},{_CELL_SIZE},0,1,1,{canvas},{middle},{middle}"
    return f"{grid},0,0,0,0,Title: Heyawake,Author: ,,,OFF,false"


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
