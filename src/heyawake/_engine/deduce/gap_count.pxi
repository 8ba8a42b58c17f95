# Counting gaps: those of a room that share no blank cell each need a shaded cell of their own.
#
# When they use up the clue, the room's other cells are white; when they are more, a rule is
# broken. Only gaps whose blank cells all lie in the room count. The search for such a set is
# bounded, which can miss a mark but never makes a wrong one.

cdef enum:
    MOST_GAP_CHOICE_STEPS = 2000

cdef struct GapChoice:
    Ints gaps  # 2 * first inner cell + whether it goes down
    Ints starts  # of each gap in `cells`, and the end of the last
    Ints cells
    Ints chosen  # places in `gaps`
    u8* used  # by cell: whether a chosen gap has it
    int covered
    int steps


cdef void list_own_gaps(Board* b, GapChoice* p, int number) noexcept nogil:
    cdef const Room* room = b.room + number
    cdef int blanks[MAX_SIDE + 1]
    cdef int i, k, cell, inner, down, count, own, step
    p.gaps.count = p.starts.count = p.cells.count = 0
    push(b.job, &p.starts, 0)
    for i in range(room.size):
        cell = room.cells[i]
        if b.mark[cell] != BLANK:
            continue
        for k in range(6):
            down = k & 1
            step = b.stride if down else 1
            inner = cell + (k // 2 - 1) * step
            if not b.cell[inner].gap[down].kind:
                continue
            if inner != cell and b.cell[inner].gap[down].first == b.cell[cell].gap[down].first:
                continue
            count = gap_blanks(b, inner, down, blanks)
            own = 0
            while own < count and b.cell[blanks[own]].room == number:
                own += 1
            if own == count and blanks[0] == cell:  # so each gap is met once
                push(b.job, &p.gaps, 2 * (gap_start(b, inner, down) + step) + down)
                push_all(b.job, &p.cells, blanks, count)
                push(b.job, &p.starts, p.cells.count)


cdef inline void use_gap(GapChoice* p, int gap, bint used) noexcept nogil:
    cdef int i
    for i in range(p.starts.items[gap], p.starts.items[gap + 1]):
        p.used[p.cells.items[i]] = used
        p.covered += 2 * used - 1


cdef inline bint is_apart(const GapChoice* p, int gap) noexcept nogil:
    cdef int i
    for i in range(p.starts.items[gap], p.starts.items[gap + 1]):
        if p.used[p.cells.items[i]]:
            return False
    return True


cdef bint choose_gaps(Board* b, GapChoice* p, int number, int wanted) noexcept nogil:
    """Choose so many of the listed gaps, apart. Just the room's need must leave a cell out.

    On success the gaps are in `chosen` and their cells are `used`, until `release_gaps`.
    """
    cdef const Room* room = b.room + number
    cdef int gap = 0, last_step = p.steps + MOST_GAP_CHOICE_STEPS + p.gaps.count
    while True:
        p.steps += 1
        if p.chosen.count == wanted and (wanted > room.need or p.covered < room.blank):
            return True
        if p.steps < last_step and 0 < wanted - p.chosen.count <= p.gaps.count - gap:
            if is_apart(p, gap):
                use_gap(p, gap, True)
                push(b.job, &p.chosen, gap)
        elif p.chosen.count:
            p.chosen.count -= 1
            gap = p.chosen.items[p.chosen.count]
            use_gap(p, gap, False)
        else:
            return False
        gap += 1


cdef void release_gaps(GapChoice* p) noexcept nogil:
    while p.chosen.count:
        p.chosen.count -= 1
        use_gap(p, p.chosen.items[p.chosen.count], False)


cdef bint count_gaps(Board* b, GapChoice* p, int number) noexcept nogil:
    """Whether some gaps, then `chosen`, are too many for the room or whiten one of its cells."""
    cdef const Room* room = b.room + number
    p.steps = room.size
    if room.need <= 0:
        return False
    list_own_gaps(b, p, number)
    tick(b.job, room.size)
    return choose_gaps(b, p, number, room.need + 1) or choose_gaps(b, p, number, room.need)
