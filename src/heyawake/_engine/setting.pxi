# The generator's work on walls that are given: finding clues for them, and thinning clues.


cdef Draft* draft_on_walls(Job* job, const Packed* p, u64 seed, int level) except NULL nogil:
    cdef Draft* d = new_draft(load_board(job, p), seed, level)
    cdef int r
    d.fixed_walls = True
    for r in range(p.height):
        memcpy(d.walls + cell_at(d.board, r, 0), p.walls + r * p.width, p.width)
        if p.marks:
            memcpy(d.truth + cell_at(d.board, r, 0), p.marks + r * p.width, p.width)
    return d


cdef bytes packed_clues(const Board* b):
    cdef bytes clues = new_bytes(b.rooms * sizeof(int))
    cdef int i
    for i in range(b.rooms):
        (<int*><char*>clues)[i] = b.room[i].clue
    return clues


def add_clues(puzzle, u64 seed, int level, bint all_clues, double timeout):
    """Packed clues that make the puzzle's walls unique at a level, or None."""
    cdef JobOwner owner = new_job(timeout)
    cdef Packed p
    cdef Draft* d
    cdef Sweep* s
    cdef int attempt = 0
    cdef bint made = False
    unpack(&p, puzzle, None)
    with nogil:
        d = draft_on_walls(&owner.job, &p, seed, level)
        d.all_clues = all_clues
        s = new_sweep(d)
        while not made and may_go_on(d.job, attempt, d.board.area, BRIEF_WORK):
            if not search_shading(d):
                break
            attempt += 1
            tick(d.job, 100 + d.board.area)
            made = finish_draft(s, False)
    return packed_clues(d.board) if made else None


def thin_clues(puzzle, bytes solution not None, u64 seed, int level, double timeout):
    """The packed clues that a level needs. The puzzle must have this one solution."""
    cdef JobOwner owner = new_job(timeout)
    cdef Packed p
    cdef Draft* d
    unpack(&p, puzzle, solution)
    with nogil:
        d = draft_on_walls(&owner.job, &p, seed, level)
        thin(d, take_ints(d.job, p.rooms), True)
    return packed_clues(d.board)
