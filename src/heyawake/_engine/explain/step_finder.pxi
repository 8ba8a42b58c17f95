# What the techniques say about one site on the board, and why.
#
# A look at a site changes nothing and depends on the marks alone, so a chain of steps can be kept
# as its sites and run again with some left out. It takes the board as drawn: no dot is implied,
# so a room is not looked into while a blank cell of it lies beside a shaded one.

cdef struct View:  # the ways of the room being looked at
    u64 all
    u64 left  # by the last test
    u64 splitting
    u64 whitening  # that leave a gap all white

cdef struct StepFinder:
    Job* job
    Board* board  # no clue is open on it, so nothing follows from a mark by itself
    Counts* counts  # while the expert techniques are in use
    Walk walk
    int* cells  # of the loop or gap being looked at
    Ints* gaps_near  # by room, once listed: the sites of the gaps that its ways can whiten
    View view
    Step found
    bint detailed  # whether to work out the reasons too
    bint hasty  # whether only the marks matter, and not what a step costs
    int wanted  # if not 0, a step counts only if it marks this cell
    Step* store  # of steps that are kept, to be used again
    Step** next_stored


cdef void prepare_finder(StepFinder* f, Board* b) noexcept nogil:
    cdef int i
    f.job = b.job
    f.board = b
    f.cells = take_ints(b.job, b.size)
    f.gaps_near = <Ints*>take_zeroed(b.job, b.rooms * sizeof(Ints))
    f.next_stored = &f.store
    prepare_walk(b, &f.walk)
    use_level(b, EASY)
    for i in range(b.rooms):
        b.room[i].need = b.room[i].clue


cdef Step* new_step(StepFinder* f, int technique) noexcept nogil:
    """It lasts until `forget_steps`."""
    if not f.next_stored[0]:
        f.next_stored[0] = <Step*>take_zeroed(f.job, sizeof(Step))
    cdef Step* s = f.next_stored[0]
    f.next_stored = &s.spare
    clear_step(s, SUPPOSITION)
    s.facts.technique = technique
    return s


cdef Step* keep_found(StepFinder* f) noexcept nogil:
    cdef Step* s = new_step(f, ZERO)
    s.facts = f.found.facts
    join_step(f.job, s, &f.found)
    return s


cdef inline void forget_steps(StepFinder* f) noexcept nogil:
    f.next_stored = &f.store


cdef inline void place(Board* b, int cell, int mark) noexcept nogil:
    """Mark a cell. A shaded one that breaks a rule stays out of the forest, which shows it up."""
    put(b, cell, mark)
    if mark == SHADED and not closes_loop(&b.forest, cell) and not beside_shaded(b, cell):
        grow_forest(&b.forest, cell)


cdef inline int verdict(StepFinder* f, int rule) noexcept nogil:
    f.found.facts.rule = rule
    if rule != NO_RULE:
        f.found.shaded.count = f.found.dots.count = 0
        return BROKEN
    if f.wanted and not marks_cell(&f.found, f.wanted):
        f.found.shaded.count = f.found.dots.count = 0
    return MARKS if f.found.shaded.count or f.found.dots.count else NOTHING


cdef inline void cite(StepFinder* f, const int* cells, int count) noexcept nogil:
    if f.detailed:
        push_all(f.job, &f.found.because, cells, count)


cdef void cite_room(StepFinder* f, int number) noexcept nogil:
    if f.detailed:
        cite(f, f.board.room[number].cells, f.board.room[number].size)
        push(f.job, &f.found.rooms, number)


cdef void cite_gap(StepFinder* f, int inner, int down) noexcept nogil:
    cdef const Board* b = f.board
    cdef int i, step = b.stride if down else 1, first = gap_start(b, inner, down)
    cdef int length = b.cell[inner].gap[down].length
    if f.detailed:
        for i in range(length):
            push(f.job, &f.found.because, first + i * step)
        push(f.job, &f.found.gaps, first)
        push(f.job, &f.found.gaps, first + (length - 1) * step)


cdef void cite_loop(StepFinder* f, int cell) noexcept nogil:
    """The loop that a cell closes."""
    cdef Board* b = f.board
    if f.hasty:
        return
    f.found.facts.loop = trace_loop(b, &f.walk, &b.forest, cell, NULL, 0, f.cells)
    f.found.facts.splits = True
    cite(f, f.cells, f.found.facts.loop)


cdef void cite_cut_off(StepFinder* f, int cell) noexcept nogil:
    """What a cell that closes a loop cuts off. Of several pieces, the smallest is seen first."""
    cdef Board* b = f.board
    cdef Ints* piece = &f.found.cut_off
    cdef int size, mark = b.mark[cell]
    if not f.detailed or piece.count == 1:
        return
    b.mark[cell] = SHADED
    size = smallest_piece(b, &f.walk, cell)
    b.mark[cell] = mark
    if not 0 < piece.count <= size:
        piece.count = 0
        push_all(f.job, piece, f.walk.cells, size)


cdef int look_at(StepFinder* f, int site, bint into_ways) noexcept nogil:
    """Fill in `found` by the first technique that works here: NOTHING, MARKS or BROKEN."""
    cdef const Technique* technique = first_technique_at[f.board.variant][kind_of(site)]
    cdef int outcome = NOTHING
    cdef bint viewed = False
    clear_step(&f.found, site)
    tick(f.job, 4)
    while technique and not outcome:
        if technique.needs_ways and not viewed:
            viewed = into_ways and view_room(f, index_of(site))
            if not viewed:
                break
        f.found.facts.technique = technique - TECHNIQUES
        outcome = technique.test(f, site)
        technique = technique.next_at_site[f.board.variant]
    return outcome
