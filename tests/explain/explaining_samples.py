"""Boards for the tests of explaining. None depends on the generator."""

import random

from boards import any_walls
from oracle import Rules

import heyawake as hw


def tiled(rng, width, height):
    """Rectangles, some joined, clued from a legal shading if there is one: often near unique."""
    grid = [[None] * width for _ in range(height)]
    for r in range(height):
        for c in range(width):
            if grid[r][c] is None:
                label = grid[r][c - 1] if c and rng.random() < 0.1 else (r, c)
                right = c + 1
                while right < min(width, c + 3) and grid[r][right] is None and rng.random() < 0.7:
                    right += 1
                for row in grid[r : r + rng.choice([1, 2, 2, 3])]:
                    row[c:right] = [label] * (right - c)
    bare = hw.Puzzle.from_room_ids(grid)
    shaded = set()
    cells = Rules(bare).cells
    for cell in rng.sample(cells, len(cells) // 2):
        if hw.solve(bare, hw.Marks.from_cells(width, height, shaded | {cell})).solution:
            shaded.add(cell)
    solution = hw.solve(bare, hw.Marks.from_cells(width, height, shaded)).solution
    shaded = solution.shaded if solution else shaded
    share = rng.choice([0.5, 0.8, 1])
    clues = {
        room.cells[0]: len(shaded.intersection(room.cells))
        for room in bare.rooms
        if rng.random() < share
    }
    return hw.Puzzle.from_walls(width, height, bare.walls, clues)


def small_board(seed):
    """Irregular rooms, inner walls, one cell wide, and any number of solutions all turn up."""
    rng = random.Random(seed)
    if rng.random() < 0.35:
        return any_walls(rng, rng.randint(1, 5), rng.randint(1, 5))
    return tiled(rng, rng.randint(3, 6), rng.randint(3, 6))


def some_of(rng, marks, share):
    return ["".join(sign if rng.random() < share else "-" for sign in row) for row in marks.rows()]


def as_marks(puzzle, marks):
    shaded = [cell for cell in marks if marks[cell]]
    return hw.Marks.from_cells(puzzle.width, puzzle.height, shaded, set(marks) - set(shaded))


def with_chains(steps):
    for step in steps:
        yield step
        yield from with_chains(step.chain)
