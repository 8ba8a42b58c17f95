"""The rules once more, plainly, with brute force and CaDiCaL. It shares no code with the engine."""

import json
import time
from itertools import pairwise
from pathlib import Path

import pytest
from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

PUBLISHED = Path(__file__).parents[2] / "shared" / "puzzles"


def outside_puzzles(name):
    """Puzzles by other people. They are not ours to ship, so they may be absent."""
    path = PUBLISHED / f"{name}.jsonl"
    if not path.exists():
        pytest.skip(f"needs ../shared/puzzles/{path.name}, which is no part of this project")
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


class Rules:
    def __init__(self, puzzle):
        self.cells = [(r, c) for r in range(puzzle.height) for c in range(puzzle.width)]
        inside, walls = set(self.cells), set(puzzle.walls)
        self.beside = {
            (r, c): [n for n in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if n in inside]
            for r, c in self.cells
        }
        self.counts = [(room.cells, room.clue) for room in puzzle.rooms if room.clue is not None]
        self.gaps = []
        lines = [[(r, c) for c in range(puzzle.width)] for r in range(puzzle.height)]
        lines += [[(r, c) for r in range(puzzle.height)] for c in range(puzzle.width)]
        for line in lines:
            crossings = [i for i, pair in enumerate(pairwise(line)) if pair in walls]
            self.gaps += [line[one : two + 2] for one, two in pairwise(crossings)]
        self.twin = {}  # in a room that is not symmetric, some twins lie outside it: those are None
        for room in puzzle.rooms if puzzle.variant == "ayeheya" else ():
            rows, columns = zip(*room.cells, strict=True)
            for r, c in room.cells:
                twin = min(rows) + max(rows) - r, min(columns) + max(columns) - c
                self.twin[r, c] = twin if twin in room.cells else None
        self.search_seconds = 0.0

    def keeps_twins(self, shaded):
        return all(
            twin and (cell in shaded) == (twin in shaded) for cell, twin in self.twin.items()
        )

    def white_pieces(self, shaded):
        seen, pieces = set(shaded), []
        for cell in self.cells:
            if cell not in seen:
                seen.add(cell)
                piece = [cell]
                for at in piece:
                    fresh = [n for n in self.beside[at] if n not in seen]
                    seen.update(fresh)
                    piece += fresh
                pieces.append(set(piece))
        return pieces

    def allow(self, shaded):
        return (
            all(shaded.isdisjoint(self.beside[cell]) for cell in shaded)
            and all(len(shaded.intersection(cells)) == clue for cells, clue in self.counts)
            and not any(shaded.isdisjoint(gap) for gap in self.gaps)
            and len(self.white_pieces(shaded)) <= 1
            and self.keeps_twins(shaded)
        )

    def brute_force(self):
        shadings = [frozenset()]
        for cell in self.cells:
            shadings += [s | {cell} for s in shadings if s.isdisjoint(self.beside[cell])]
        return {shading for shading in shadings if self.allow(shading)}

    def by_sat(self, limit=2, marks=None):
        """Up to `limit` solutions with the marks. A split model is refused, and it goes on."""
        number = {cell: i for i, cell in enumerate(self.cells, 1)}
        found = set()
        with Solver(name="cadical195", bootstrap_with=self.clauses(number)) as sat:
            for cell, shaded in (marks or {}).items():
                sat.add_clause([number[cell] if shaded else -number[cell]])
            while len(found) < limit:
                start = time.perf_counter()
                satisfiable = sat.solve()
                self.search_seconds += time.perf_counter() - start
                if not satisfiable:
                    break
                true = set(sat.get_model())
                shaded = frozenset(cell for cell in self.cells if number[cell] in true)
                small_pieces = sorted(self.white_pieces(shaded), key=len)[:-1]
                for piece in small_pieces:
                    rim = {n for cell in piece for n in self.beside[cell] if n in shaded}
                    sat.add_clause([-number[n] for n in rim if set(self.beside[n]) - piece])
                if not small_pieces:
                    found.add(shaded)
                    sat.add_clause([-v if cell in shaded else v for cell, v in number.items()])
        return found

    def clauses(self, number):
        if None in self.twin.values():
            return [[1], [-1]]
        clauses = [[number[cell] for cell in gap] for gap in self.gaps]
        clauses += [[-number[cell], number[twin]] for cell, twin in self.twin.items()]
        for cell, around in self.beside.items():
            clauses += [[-number[cell], -number[n]] for n in around if n > cell]
            if len(around) + 1 < len(self.cells):
                clauses.append([-number[n] for n in around])
        top = len(number)
        for cells, clue in self.counts:
            if clue > len(cells):
                return [[1], [-1]]
            literals = [number[cell] for cell in cells]
            count = CardEnc.equals(literals, clue, top_id=top, encoding=EncType.seqcounter)
            clauses += count.clauses
            top = max(top, count.nv)
        return clauses
