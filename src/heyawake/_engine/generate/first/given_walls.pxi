# Generator 1 on walls that are given: finding clues for them.


cdef Draft* draft_on_walls(Job* job, const Packed* p, u64 seed, int level) noexcept nogil:
    cdef Draft* d = new_draft(load_board(job, p), seed, level)
    cdef int r
    d.fixed_walls = True
    for r in range(p.height):
        memcpy(d.walls + cell_at(d.board, r, 0), p.walls + r * p.width, p.width)
    return d


cdef void clue_walls(Order* order) noexcept nogil:
    """Find clues that make the given walls unique at a level."""
    cdef Draft* d = draft_on_walls(order.job, &order.given, order.seed, order.level)
    cdef Sweep* s = new_sweep(d)
    cdef int attempt = 0
    take_order(d, order)
    while may_go_on(d, attempt, BRIEF_TRIES) and search_shading(d):
        attempt += 1
        d.tries += ATTEMPT_SET_UP + d.board.area
        tick(d.job, 100 + d.board.area)
        if finish_draft(s, False):
            order.made = new_output(d.job, &order.given)
            write_output(d.board, d.walls, d.truth, order.made, 0)
            return
