"""Drafts, and changes to a puzzle's clues."""

import heyawake as hw

THEME = hw.Puzzle.from_room_ids("aa.... aa.... ...... ...bbb ...bbb ......", {"a": 2, "b": 3})


def clues_of(puzzle):
    """Each number or `?`, by its room's first cell."""
    clues = {room.cells[0]: "?" if room.question_mark else room.clue for room in puzzle.rooms}
    return {cell: clue for cell, clue in clues.items() if clue is not None}


def with_clues(puzzle, clues):
    return hw.Puzzle.from_walls(puzzle.width, puzzle.height, puzzle.walls, clues)


def changed(puzzle, room, clue):
    return with_clues(puzzle, clues_of(puzzle) | {puzzle.rooms[room].cells[0]: clue})


def only(puzzle, rooms):
    return with_clues(puzzle, {puzzle.rooms[i].cells[0]: puzzle.rooms[i].clue for i in rooms})


def draft_from(puzzle, rng, share=0.25):
    """Some rooms of a puzzle, with their clues or a `?`, and a few of its other walls."""
    kept = [room for room in puzzle.rooms if rng.random() < share]
    cells = {cell for room in kept for cell in room.cells}
    walls = [wall for wall in puzzle.walls if cells & set(wall) or rng.random() < 0.1]
    clues = {room.cells[0]: room.clue for room in kept}
    clues |= {cell: "?" for cell, clue in clues.items() if clue is None and rng.random() < 0.5}
    return hw.Puzzle.from_walls(puzzle.width, puzzle.height, walls, clues)


def assert_keeps(puzzle, draft):
    assert (puzzle.width, puzzle.height) == (draft.width, draft.height)
    assert set(draft.walls) <= set(puzzle.walls)
    added = set(puzzle.walls) - set(draft.walls)
    for room in draft.rooms:
        if room.clue is not None or room.question_mark:
            assert room in puzzle.rooms
            assert not any(one in room.cells for one, _ in added)
