"""Boards like setters' drafts: large rooms, each clued from a random, full, legal shading."""

import random
from collections.abc import Iterator

import heyawake as hw

Box = tuple[int, int, int, int]
Cell = tuple[int, int]


def loose_board(width: int, height: int, largest: int, seed: int) -> hw.Puzzle:
    rng = random.Random(f"{width} {height} {largest} {seed}")
    while True:
        rooms = list(_cut(rng, (0, 0, height, width), largest))
        bare = hw.Puzzle.from_rectangles(width, height, [(*room, None) for room in rooms])
        if (start := hw.solve(bare).solution) is not None:
            break
    shaded = _filled(rng, bare, _shaken(rng, bare, set(start.shaded)))
    clues = {room.cells[0]: len(shaded.intersection(room.cells)) for room in bare.rooms}
    return hw.Puzzle.from_walls(width, height, bare.walls, clues)


def _cut(rng: random.Random, box: Box, largest: int) -> Iterator[Box]:
    top, left, height, width = box
    if height * width <= largest:
        yield box
    elif rng.randrange(height + width - 2) < height - 1:
        at = rng.randint(1, height - 1)
        yield from _cut(rng, (top, left, at, width), largest)
        yield from _cut(rng, (top + at, left, height - at, width), largest)
    else:
        at = rng.randint(1, width - 1)
        yield from _cut(rng, (top, left, height, at), largest)
        yield from _cut(rng, (top, left + at, height, width - at), largest)


def _cells(rng: random.Random, puzzle: hw.Puzzle) -> list[Cell]:
    cells = [(r, c) for r in range(puzzle.height) for c in range(puzzle.width)]
    return rng.sample(cells, len(cells))


def _is_legal(puzzle: hw.Puzzle, shaded: set[Cell]) -> bool:
    return hw.check(puzzle, hw.Marks.from_cells(puzzle.width, puzzle.height, shaded)).solved


def _shaken(rng: random.Random, puzzle: hw.Puzzle, shaded: set[Cell]) -> set[Cell]:
    """Less every cell that can go, so that little is left of the solver's own habits."""
    for cell in _cells(rng, puzzle):
        if cell in shaded and _is_legal(puzzle, shaded - {cell}):
            shaded.remove(cell)
    return shaded


def _filled(rng: random.Random, puzzle: hw.Puzzle, shaded: set[Cell]) -> set[Cell]:
    """Roughly from the top down, which packs far more in than a scattering does."""
    for r, c in sorted(_cells(rng, puzzle), key=lambda cell: cell[0] + 1.5 * rng.random()):
        apart = shaded.isdisjoint([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
        if apart and _is_legal(puzzle, shaded | {(r, c)}):
            shaded.add((r, c))
    return shaded
