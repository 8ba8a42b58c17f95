"""Find, check and print shadings of one square room that beat the figures of OEIS A239231.

    python benchmarks/fullest_rooms.py

The check reads only the printed rows, and shares no code with the solver.
"""

import sys

import heyawake as hw

MOST_SHADED = {13: 57, 17: 97, 21: 147, 23: 177, 24: 192, 25: 209}  # by the room's side


def is_legal(rows: list[str], count: int) -> bool:
    """Whether so many cells are `#`, no two of those share a side, and the others all connect."""
    cells = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
    shaded = {cell for cell, sign in cells.items() if sign == "#"}
    beside = {(r, c): {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} for r, c in cells}
    unreached = cells.keys() - shaded
    reached = [unreached.pop()]
    for cell in reached:
        reached += beside[cell] & unreached
        unreached -= beside[cell]
    apart = all(shaded.isdisjoint(beside[cell]) for cell in shaded)
    return len(shaded) == count and apart and not unreached


def solve_room(side: int, clue: int) -> hw.Result:
    return hw.solve(hw.Puzzle.from_rectangles(side, side, [(0, 0, side, side, clue)]))


def main() -> None:
    for side, most in MOST_SHADED.items():
        found = solve_room(side, most).solution
        if found is None or not is_legal(found.rows(), most):
            sys.exit(f"found no legal shading of {side}x{side} with {most}")
        if solve_room(side, most + 1).status != "none":
            sys.exit(f"{most} is not the most for {side}x{side}")
        print(f"{side}x{side}: {most} shaded cells, checked; the solver finds none with {most + 1}")
        print(found, end="\n\n")


if __name__ == "__main__":
    main()
