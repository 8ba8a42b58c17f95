# What the techniques say about one site on the board, and why.
#
# A look at a site changes nothing and depends on the marks alone, so a chain of steps can be kept
# as its sites and run again with some left out. It takes the board as drawn: no dot is implied,
# so a room is not looked into while a blank cell of it lies beside a shaded one.

cdef struct View:  # the ways of the room being looked at
    u64 all
    u64 splitting
    u64 whitening  # that leave a gap all white

cdef struct Teacher:
    Job* job
    Board* board  # no clue is open on it, so nothing follows from a mark by itself
    Counts* counts  # while the expert techniques are in use
    Walk walk
    int* cells  # of the loop or gap being looked at
    Ints* gaps_near  # by room, once listed: the sites of the gaps that its ways can whiten
    View view
    Step found
    bint detailed  # whether to work out the reasons too
    Step* store  # of steps that are kept, to be used again
    Step** next_stored


cdef void prepare_teacher(Teacher* t, Board* b) noexcept nogil:
    cdef int i
    t.job = b.job
    t.board = b
    t.cells = take_ints(b.job, b.size)
    t.gaps_near = <Ints*>take_zeroed(b.job, b.rooms * sizeof(Ints))
    t.next_stored = &t.store
    prepare_walk(b, &t.walk)
    use_level(b, EASY)
    for i in range(b.rooms):
        b.room[i].need = b.room[i].clue


cdef Step* new_step(Teacher* t, int technique) noexcept nogil:
    """It lasts until `forget_steps`."""
    if not t.next_stored[0]:
        t.next_stored[0] = <Step*>take_zeroed(t.job, sizeof(Step))
    cdef Step* s = t.next_stored[0]
    t.next_stored = &s.spare
    clear_step(s, SUPPOSITION)
    s.facts.technique = technique
    return s


cdef Step* keep_found(Teacher* t) noexcept nogil:
    cdef Step* s = new_step(t, ZERO)
    s.facts = t.found.facts
    join_step(t.job, s, &t.found)
    return s


cdef inline void forget_steps(Teacher* t) noexcept nogil:
    t.next_stored = &t.store


cdef inline void place(Board* b, int cell, int mark) noexcept nogil:
    """Mark a cell. A shaded one that breaks a rule stays out of the forest, which shows it up."""
    put(b, cell, mark)
    if mark == SHADED and not closes_loop(&b.forest, cell) and not beside_shaded(b, cell):
        grow_forest(&b.forest, cell)


cdef inline int verdict(Teacher* t, int rule) noexcept nogil:
    t.found.facts.rule = rule
    if rule != NO_RULE:
        t.found.shaded.count = t.found.dots.count = 0
        return BROKEN
    return MARKS if t.found.shaded.count or t.found.dots.count else NOTHING


cdef inline void cite(Teacher* t, const int* cells, int count) noexcept nogil:
    if t.detailed:
        push_all(t.job, &t.found.because, cells, count)


cdef void cite_room(Teacher* t, int number) noexcept nogil:
    if t.detailed:
        cite(t, t.board.room[number].cells, t.board.room[number].size)
        push(t.job, &t.found.rooms, number)


cdef void cite_gap(Teacher* t, int inner, int down) noexcept nogil:
    cdef const Board* b = t.board
    cdef int i, step = b.stride if down else 1, first = gap_start(b, inner, down)
    cdef int length = b.cell[inner].gap[down].length
    if t.detailed:
        for i in range(length):
            push(t.job, &t.found.because, first + i * step)
        push(t.job, &t.found.gaps, first)
        push(t.job, &t.found.gaps, first + (length - 1) * step)


cdef void cite_loop(Teacher* t, int cell) noexcept nogil:
    """The loop that a cell closes."""
    cdef Board* b = t.board
    t.found.facts.loop = trace_loop(b, &t.walk, &b.forest, cell, NULL, 0, t.cells)
    t.found.facts.splits = True
    cite(t, t.cells, t.found.facts.loop)


cdef void cite_cut_off(Teacher* t, int cell) noexcept nogil:
    """What a cell that closes a loop cuts off. Of several pieces, the smallest is seen first."""
    cdef Board* b = t.board
    cdef Ints* piece = &t.found.cut_off
    cdef int size, mark = b.mark[cell]
    if not t.detailed or piece.count == 1:
        return
    b.mark[cell] = SHADED
    size = smallest_piece(b, &t.walk, cell)
    b.mark[cell] = mark
    if not 0 < piece.count <= size:
        piece.count = 0
        push_all(t.job, piece, t.walk.cells, size)


cdef int look_at(Teacher* t, int site, bint into_ways) noexcept nogil:
    """Fill in `found` by the first technique that works here: NOTHING, MARKS or BROKEN."""
    cdef const Technique* technique = first_technique_at[kind_of(site)]
    cdef int outcome = NOTHING
    cdef bint viewed = False
    clear_step(&t.found, site)
    tick(t.job, 4)
    while technique and not outcome:
        if technique.needs_ways and not viewed:
            viewed = into_ways and view_room(t, index_of(site))
            if not viewed:
                break
        t.found.facts.technique = technique - TECHNIQUES
        outcome = technique.test(t, site)
        technique = technique.next_at_site
    return outcome
