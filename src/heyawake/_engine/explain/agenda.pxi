# The sites that new marks may have changed, in the order in which they were changed.

cdef struct Agenda:
    Ints sites
    int done
    u8* listed  # by site


cdef void prepare_agenda(const Board* b, Agenda* a) noexcept nogil:
    memset(a, 0, sizeof(Agenda))
    a.listed = <u8*>take_zeroed(b.job, SITE_KINDS * b.size)


cdef inline void add_site(const Board* b, Agenda* a, int site) noexcept nogil:
    if not a.listed[site]:
        a.listed[site] = True
        push(b.job, &a.sites, site)


cdef inline void add_room_of(const Board* b, Agenda* a, int cell) noexcept nogil:
    if b.mark[cell] == BLANK and b.room[b.cell[cell].room].clue >= 0:
        add_site(b, a, ROOM_SITE + SITE_KINDS * b.cell[cell].room)


cdef inline int next_site(Agenda* a) noexcept nogil:
    """The oldest site, or -1."""
    if a.done == a.sites.count:
        a.done = a.sites.count = 0
        return -1
    a.done += 1
    a.listed[a.sites.items[a.done - 1]] = False
    return a.sites.items[a.done - 1]


cdef void add_gaps_through(Board* b, Agenda* a, int cell) noexcept nogil:
    cdef int k, inner, down, count, found = telling_gaps(b, cell)
    cdef int blanks[MAX_SIDE + 1]
    while found:
        inner = next_gap(b, cell, &found, &down)
        count = gap_blanks(b, inner, down, blanks)
        if count > 1:
            add_room_of(b, a, blanks[0])
            for k in range(4):
                add_room_of(b, a, blanks[0] + b.side[k])
        elif count >= 0:
            add_site(b, a, gap_site(b, inner, down))


cdef void place_and_note(Board* b, Agenda* a, int cell, int mark) noexcept nogil:
    cdef int i, other, start = b.forest.logged
    place(b, cell, mark)
    if mark == SHADED:
        add_site(b, a, CELL_SITE + SITE_KINDS * cell)
    if b.room[b.cell[cell].room].clue >= 0:
        add_site(b, a, ROOM_SITE + SITE_KINDS * b.cell[cell].room)
    if b.twin:
        add_site(b, a, CELL_SITE + SITE_KINDS * (b.twin[cell] or cell))
    if mark == DOT:
        add_gaps_through(b, a, cell)
        return
    for i in range(list_new_corners(&b.forest, start, b.mark, 1)):
        other = b.forest.corners[i]
        add_room_of(b, a, other)
        if closes_loop(&b.forest, other) or (b.twin and twins_close_loop(b, other)):
            add_site(b, a, CELL_SITE + SITE_KINDS * other)


cdef inline bint cells_tell_alone(const Board* b) noexcept nogil:
    """Whether a step may be open at a cell with no mark on the board."""
    return b.twin != NULL or min(b.width, b.height) == 1


cdef void place_step(Board* b, Agenda* a, const Step* s) noexcept nogil:
    cdef int i
    for i in range(s.shaded.count):
        place_and_note(b, a, s.shaded.items[i], SHADED)
    for i in range(s.dots.count):
        place_and_note(b, a, s.dots.items[i], DOT)
    if kind_of(s.facts.site) == ROOM_SITE:
        add_site(b, a, s.facts.site)  # a shadow marks nothing in the room
