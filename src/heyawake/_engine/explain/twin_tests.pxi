# The tests of Ayeheya's rule. Each looks at one cell.


cdef int test_twin(StepFinder* f, int site) noexcept nogil:
    cdef const Board* b = f.board
    cdef int cell = index_of(site), twin = b.twin[cell]
    if twin == NO_TWIN:
        f.found.facts.room = b.cell[cell].room
        cite(f, b.room[b.cell[cell].room].cells, b.room[b.cell[cell].room].size)
        return verdict(f, SYMMETRY_RULE)
    if b.mark[twin] == BLANK or b.mark[twin] == b.mark[cell]:
        return NOTHING
    cite(f, &twin, 1)
    if b.mark[cell] != BLANK:
        cite(f, &cell, 1)
        return verdict(f, SYMMETRY_RULE)
    add_mark(f.job, &f.found, cell, b.mark[twin])
    return verdict(f, NO_RULE)


cdef int whiten_twins(StepFinder* f, int cell) noexcept nogil:
    add_mark(f.job, &f.found, cell, DOT)
    add_mark(f.job, &f.found, f.board.twin[cell], DOT)
    cite(f, f.found.dots.items, 2)
    return verdict(f, NO_RULE)


cdef int test_touching(StepFinder* f, int site) noexcept nogil:
    cdef const Board* b = f.board
    cdef int cell = index_of(site)
    if b.mark[cell] != BLANK or b.mark[b.twin[cell]] != BLANK or not touches_twin(b, cell):
        return NOTHING
    return whiten_twins(f, cell)


cdef int test_centre(StepFinder* f, int site) noexcept nogil:
    """A room with no centre is looked at from the cell just after its middle."""
    cdef const Board* b = f.board
    cdef int cell = index_of(site), number = b.cell[cell].room
    cdef const Room* room = b.room + number
    cdef int centre = centre_of(room), due = SHADED if room.clue & 1 else DOT
    if room.clue < 0 or cell != room.cells[room.size >> 1] or b.mark[centre] == due:
        return NOTHING
    f.found.facts.room, f.found.facts.need = number, room.need
    cite_room(f, number)
    if b.mark[centre] != BLANK:
        return verdict(f, SYMMETRY_RULE)
    add_mark(f.job, &f.found, centre, due)
    return verdict(f, NO_RULE)


cdef int test_twin_split(StepFinder* f, int site) noexcept nogil:
    cdef Board* b = f.board
    cdef Moment before = now(b)
    cdef int cell = index_of(site), twin = b.twin[cell]
    if b.mark[cell] != BLANK or not twins_close_loop(b, cell) or touches_twin(b, cell):
        return NOTHING
    if beside_shaded(b, cell) or beside_shaded(b, twin):
        return NOTHING
    if closes_loop(&b.forest, cell) or closes_loop(&b.forest, twin):
        return NOTHING  # it is a plain split
    place(b, twin, SHADED)
    cite_loop(f, cell)
    cite_cut_off(f, cell)
    go_back(b, before)
    return whiten_twins(f, cell)
