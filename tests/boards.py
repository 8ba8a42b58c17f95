"""Random boards for tests, and boards turned and mirrored."""

import random

from hypothesis import strategies as st

import heyawake as hw

randoms = st.integers(0, 2**32).map(random.Random)


def any_walls(rng, width, height):
    """Walls anywhere, so odd rooms and walls inside a room turn up; clues that may not fit."""
    density = rng.choice([0.1, 0.3, 0.45, 0.6])
    pairs = [((r, c), (r, c + 1)) for r in range(height) for c in range(width - 1)]
    pairs += [((r, c), (r + 1, c)) for r in range(height - 1) for c in range(width)]
    walls = [pair for pair in pairs if rng.random() < density]
    clues = {
        room.cells[0]: rng.choice([None, "?", rng.randint(0, len(room.cells) // 3 + 1)])
        for room in hw.Puzzle.from_walls(width, height, walls).rooms
    }
    return hw.Puzzle.from_walls(width, height, walls, clues)


def near_unique(rng, width, height):
    """A generated puzzle with some rooms merged, and clues dropped or off by one."""
    puzzle = hw.generate(
        width,
        height,
        difficulty=rng.choice(["medium", "hard"]),
        rooms=rng.choice(["rectangles", "irregular"]),
        seed=rng.getrandbits(32),
    )
    shaded = hw.solve(puzzle).solution.shaded
    clued = {cell for room in puzzle.rooms if room.clue is not None for cell in room.cells}
    loss = rng.choice([0, 0.02, 0.1])
    walls = [wall for wall in puzzle.walls if rng.random() >= loss]
    clues = {}
    for room in hw.Puzzle.from_walls(width, height, walls).rooms:
        if not clued.isdisjoint(room.cells) and rng.random() > 0.05:
            clues[room.cells[0]] = len(shaded.intersection(room.cells)) + (rng.random() < 0.02)
    return hw.Puzzle.from_walls(width, height, walls, clues)


def one_room(width, height, clue):
    return hw.Puzzle.from_rectangles(width, height, [(0, 0, height, width, clue)])


def turns(puzzle):
    """The eight turned and mirrored copies, each with the function that moves a cell."""
    for turn in range(8):

        def move(cell, turn=turn):
            r = puzzle.height - 1 - cell[0] if turn & 1 else cell[0]
            c = puzzle.width - 1 - cell[1] if turn & 2 else cell[1]
            return (c, r) if turn & 4 else (r, c)

        size = (puzzle.height, puzzle.width) if turn & 4 else (puzzle.width, puzzle.height)
        walls = [(move(a), move(b)) for a, b in puzzle.walls]
        clues = {move(r.cells[0]): "?" if r.question_mark else r.clue for r in puzzle.rooms}
        yield hw.Puzzle.from_walls(*size, walls, clues), move
