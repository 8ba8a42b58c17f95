# The tests that need no list of ways: at a cell, at a gap, and by a room's count.


cdef int test_neighbour(Teacher* t, int site) noexcept nogil:
    cdef Board* b = t.board
    cdef int k, other, cell = index_of(site)
    if b.mark[cell] != SHADED:
        return NOTHING
    if b.forest.label[cell] >= 0 and not beside_shaded(b, cell) and closes_loop(&b.forest, cell):
        return NOTHING  # the split comes first
    cite(t, &cell, 1)
    for k in range(4):
        other = cell + b.side[k]
        if b.mark[other] == SHADED:
            cite(t, &other, 1)
            return verdict(t, ADJACENT_RULE)
        if b.mark[other] == BLANK:
            add_mark(t.job, &t.found, other, DOT)
    return verdict(t, NO_RULE)


cdef int test_split(Teacher* t, int site) noexcept nogil:
    cdef Board* b = t.board
    cdef int cell = index_of(site)
    if b.mark[cell] == DOT or b.forest.label[cell] < 0:
        return NOTHING
    if beside_shaded(b, cell) or not closes_loop(&b.forest, cell):
        return NOTHING
    cite_loop(t, cell)
    cite_cut_off(t, cell)
    if b.mark[cell] == SHADED:
        cite(t, &cell, 1)
        return verdict(t, SPLIT_RULE)
    add_mark(t.job, &t.found, cell, DOT)
    return verdict(t, NO_RULE)


cdef int test_one_cell_gap(Teacher* t, int site) noexcept nogil:
    cdef int down = tag_of(site) - GAP_SITE
    cdef int count = gap_blanks(t.board, index_of(site), down, t.cells)
    if count < 0 or count > 1:
        return NOTHING
    if count:
        add_mark(t.job, &t.found, t.cells[0], SHADED)
    cite_gap(t, index_of(site), down)
    return verdict(t, NO_RULE if count else RUN_RULE)


cdef int test_zero(Teacher* t, int site) noexcept nogil:
    return test_quota(t, site) if t.board.room[index_of(site)].clue == 0 else NOTHING


cdef int test_quota(Teacher* t, int site) noexcept nogil:
    cdef const Board* b = t.board
    cdef const Room* room = b.room + index_of(site)
    cdef int i
    if room.clue < 0 or 0 < room.need < room.blank or not (room.need or room.blank):
        return NOTHING
    t.found.facts.room = index_of(site)
    t.found.facts.need = room.need
    cite_room(t, index_of(site))
    for i in range(room.size):
        if b.mark[room.cells[i]] == BLANK:
            add_mark(t.job, &t.found, room.cells[i], SHADED if room.need else DOT)
    return verdict(t, NO_RULE if 0 <= room.need <= room.blank else COUNT_RULE)
