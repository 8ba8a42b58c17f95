# Clues for walls that must stay as they are, where the setter has no open space to work with.
#
# Every free room is clued from a solution of the draft. Where the techniques then stall, the
# solution is drawn again around a blank cell, and the new one stays if it leaves no more blank.

cdef enum:
    RESHADINGS_A_CELL = 2
    MOST_RESHADINGS = 3000
    NODES_A_RESHADED_CELL = 20

cdef struct Reshader:
    const Packed* draft
    Board* given  # with the draft's clues alone
    Deducer* clued  # its truth is the solution being weighed
    u8* marks  # packed: those that the next solution keeps
    int stall  # a blank cell that the techniques left


cdef int blanks_when_clued(Reshader* r, Rng* rng) noexcept nogil:
    cdef Deducer* d = r.clued
    cdef Board* b = d.board
    cdef Moment blank = now(b)
    cdef int i, left
    for i in range(b.rooms):
        if r.draft.clues[i] == NO_CLUE:
            b.room[i].clue = true_count(d.truth, b.room + i)
    start_board(b, NULL)
    if d.level >= HARD:
        try_all(b, d.trials)
    left = b.area - b.marked
    r.stall = draw_below(rng, b.size)
    while left and b.mark[r.stall] != BLANK:
        r.stall = (r.stall + 1) % b.size
    go_back(b, blank)
    return left


cdef void blank_out(u8* marks, const u8* solution, const Packed* p, Box box) noexcept nogil:
    """Make `marks` the solution, but for a box."""
    cdef int row, column
    memcpy(marks, solution, p.width * p.height)
    for row in range(max(0, box.top), min(p.height, box.bottom + 1)):
        for column in range(max(0, box.left), min(p.width, box.right + 1)):
            marks[row * p.width + column] = BLANK


cdef bint reshade_walls(
    Job* job, Rng* rng, const Packed* draft, int level, int most_ways, Output* out, i64* tries
) noexcept nogil:
    """Whether the level's techniques finish the puzzle that it has put in `out`."""
    cdef int i, row, left, reach, stall = 0, area = draft.width * draft.height, least = area + 1
    cdef Reshader r
    r.draft, r.given, r.marks = draft, load_board(job, draft), <u8*>take_zeroed(job, area)
    r.clued = new_deducer(load_board(job, draft), level, NULL)
    cdef Board* b = r.clued.board
    use_level(b, level)
    b.most_ways = most_ways
    for _ in range(min(RESHADINGS_A_CELL * area, MOST_RESHADINGS)):
        tries[0] += area
        if draw_solution(r.given, rng, r.marks, NODES_A_RESHADED_CELL * area, r.clued.truth):
            left = blanks_when_clued(&r, rng)
            if left <= least + draw_allowance(rng, 1):
                least, stall = left, r.stall
                for row in range(b.height):
                    memcpy(out.truth + row * b.width, r.clued.truth + cell_at(b, row, 0), b.width)
        if not least or not stall:
            break
        reach = 1 + draw_below(rng, 3)
        blank_out(r.marks, out.truth, draft, widened(box_around(b, &stall, 1), reach, reach))
    if least:
        return False
    memcpy(out.walls, draft.walls, area)
    out.packed.rooms = number_rooms(draft.width, draft.height, out.walls, out.numbers)
    for i in range(b.rooms):
        out.clues[i] = b.room[i].clue
    vouch_for(job, &out.check, out.truth)
    return True
