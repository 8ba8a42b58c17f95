"""Boards for the tests of explaining. None depends on the generator."""

import random

from boards import any_walls, one_room
from oracle import Rules

import heyawake as hw

# Our own, each with several trials and no symmetry.
_HARD = """
6/6/uuvuee08p760i31l 7/7/2118laa5007u0e3vo0322g3j2g 6/6/b55444v07s00l43
7/7/tm39sm3do8uue3jrogg1k12l21h 6/6/ll99990fg3s0h2113g1 7/7/qd6na52h81oe0f3u08g23g2g1h2g
7/7/6j9kqd6j8271o10700h231g412g 6/6/lllbb1007o1ug223g202 7/7/4q91svfjos4vvg40o0k23k
6/6/ddooop0fps0f11g1121h1 6/6/4ehhe4pnk5tj2i32i 6/6/qqqqqq1jq000g2h1g1g 6/6/44665501v3u6121212g11
6/6/ck5660cfofnvi1g1h21g 6/6/aaaa8a0c03vv2331k 6/6/hhrrhh07lls02g1i1g22 6/6/ooooqqg3s1u0h3g3h12
6/6/222211ufo3u0g2g3131 6/6/aqqqqig3o01vh2g32i 6/6/566660v00c1v112h22 6/6/aaaa66o003u0g133211
7/7/52hsud6ro00q00rgcg2g3h122h 6/6/ooo000007s00h47 7/7/218mb5go81o3s01u005h12132
6/6/222cccu07s072232i 6/6/0002ll007vs07g2i 7/7/kaef7jih83rv007uu0g11h1j2g2h
"""
HARD = [hw.parse(f"https://puzz.link/p?heyawake/{body}") for body in _HARD.split()]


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


def crowded_board(seed):
    """A large room or two, clued from a dense legal shading, so that places are worth counting."""
    rng = random.Random(seed)
    width, height = rng.randint(4, 8), rng.randint(4, 8)
    top, left, bottom, right = (rng.choice([0, 0, 1]) for _ in range(4))
    cut = rng.choice([0, 0, width // 2])
    grid = [
        [
            1 + (c < cut) if top <= r < height - bottom and left <= c < width - right else 0
            for c in range(width)
        ]
        for r in range(height)
    ]
    bare = hw.Puzzle.from_room_ids(grid)
    rooms = [room for room in bare.rooms if grid[room.cells[0][0]][room.cells[0][1]]]
    clues = dict.fromkeys([room.cells[0] for room in rooms])
    for room in rooms:
        counts = range(len(room.cells) * 2 // 5 + 1, -1, -1)
        tried = (clues | {room.cells[0]: count} for count in counts)
        puzzles = ((hw.Puzzle.from_walls(width, height, bare.walls, c), c) for c in tried)
        puzzle, clues = next(((p, c) for p, c in puzzles if hw.solve(p).solution), (bare, clues))
    return puzzle


def walled_room(seed):
    """One room with walls inside it and the least clue that fits, so gaps are worth counting."""
    rng = random.Random(seed)
    width, height = rng.randint(5, 8), rng.randint(5, 8)
    walls = set()
    for _ in range(rng.randint(4, 8)):
        r, c, length = rng.randrange(height - 1), rng.randrange(width - 1), rng.randint(2, 4)
        if rng.random() < 0.5:
            walls |= {((r, k), (r + 1, k)) for k in range(c, min(c + length, width - 1))}
        else:
            walls |= {((k, c), (k, c + 1)) for k in range(r, min(r + length, height - 1))}
    puzzles = (hw.Puzzle.from_walls(width, height, walls, {(0, 0): clue}) for clue in range(20))
    return next((puzzle for puzzle in puzzles if hw.solve(puzzle).solution), one_room(3, 3, 9))
