# Trials on a slate, likeliest first.
#
# In published puzzles, a trial in a room that has just come down to two or three ways leads on at
# a third of the usual cost, and shading a cell that extends a chain of shaded cells comes next.
# When neither is left, the other cells are tried in turn.

cdef enum:
    MOST_LIKELY_WAYS = 3
    SWEEP_STEP = 7  # trials that work lie together, so long steps come upon one sooner

cdef struct SlateTrials:
    Frame* frame
    Slate* slate
    Slate if_shaded
    Slate if_dot
    Pile rooms
    u64* noted_rooms
    Pile chain_ends
    int noted_shaded
    u16* cleared  # by cell: one more than the slate's `marked` when shading it broke no rule
    int swept  # the last cell tried in turn
    int idle  # the cells passed since the last mark


cdef inline bint has_few_ways(u64 room) noexcept nogil:
    return <u32>(ways_left(room) - 2) <= MOST_LIKELY_WAYS - 2


cdef inline void note_rooms(SlateTrials* t) noexcept nogil:
    cdef const u64* rooms = t.slate.room
    cdef u64* noted = t.noted_rooms
    cdef u16* changed = t.frame.ripe_rooms  # idle between marks
    cdef size_t i, count = 0
    for i in range(1, <size_t>t.frame.rooms):
        changed[count] = i
        count += rooms[i] != noted[i]
        noted[i] = rooms[i]
    for i in range(count):
        pile_if(&t.rooms, changed[i], has_few_ways(rooms[changed[i]]))


cdef inline void note_chain_ends(SlateTrials* t) noexcept nogil:
    cdef const Frame* f = t.frame
    cdef const u16* cell = t.slate.cell
    cdef Pile ends = t.chain_ends
    cdef int i, k, corner, stride = f.stride
    for i in range(t.noted_shaded, t.slate.shaded):
        for k in range(4):
            corner = f.shaded[i] + (stride if k & 2 else -stride) + (1 if k & 1 else -1)
            pile_if(&ends, corner, cell[corner] == BLANK)
    t.chain_ends = ends
    t.noted_shaded = t.slate.shaded


cdef inline bint dot_tells(const SlateTrials* t, int cell) noexcept nogil:
    """Whether anything may follow from a dot in a blank cell."""
    cdef const Square* square = t.frame.square + cell
    cdef u64 sums = sums_if_white(t.slate.gap, square, 0) & sums_if_white(t.slate.gap, square, 1)
    return (ripe_among(sums) != 0) | room_is_ripe(t.slate.room[square.room] & ~square.room_bit)


cdef inline bint holds_on(SlateTrials* t, Slate* copy, int cell, int mark) noexcept nogil:
    cdef Frame* f = t.frame
    copy_slate(f, copy, t.slate)
    if mark == DOT:  # its shaded cells go after those of the other trial, which may yet be kept
        copy.shaded = max(copy.shaded, t.if_shaded.shaded)
    cdef bint holds = mark_slate(f, copy, cell, mark)
    tick(f.job, copy.marked - t.slate.marked + (f.slate_bytes >> 10))
    return holds


cdef inline bint try_slate_cell(SlateTrials* t, int cell, bint dot_too) noexcept nogil:
    """False if there is no solution."""
    cdef Slate* slate = t.slate
    cdef int i
    cdef bint is_cleared = t.cleared[cell] == slate.marked + 1
    if not is_cleared:
        if not holds_on(t, &t.if_shaded, cell, SHADED):
            return mark_slate(t.frame, slate, cell, DOT)
        # The trials of the cells that it shaded would lead no further.
        for i in range(slate.shaded, t.if_shaded.shaded):
            t.cleared[t.frame.shaded[i]] = slate.marked + 1
    if not (dot_too and dot_tells(t, cell)) or holds_on(t, &t.if_dot, cell, DOT):
        return True
    if is_cleared:
        return mark_slate(t.frame, slate, cell, SHADED)
    slate[0], t.if_shaded = t.if_shaded, slate[0]
    return True


cdef inline int next_trial(SlateTrials* t, bint* dot_too) noexcept nogil:
    """A blank cell to try, or 0 if all have been tried since the last mark."""
    cdef const u16* cells = t.slate.cell
    cdef int room, cell, size = t.frame.size
    dot_too[0] = True
    while t.rooms.count:
        room = unpile(&t.rooms)
        if has_few_ways(t.slate.room[room]):
            return t.frame.room[room].cells[hw_lowest_bit(t.slate.room[room])]
    note_chain_ends(t)
    while t.chain_ends.count:
        cell = unpile(&t.chain_ends)
        if cells[cell] == BLANK and dot_tells(t, cell):
            dot_too[0] = False
            return cell
    cell = t.swept
    while t.idle < size:
        t.idle += 1
        cell = cell + SWEEP_STEP if cell + SWEEP_STEP < size else (cell + 1) % SWEEP_STEP
        if cells[cell] == BLANK:
            t.swept = cell
            return cell
    return 0


cdef bint try_on_slate(Frame* f, Slate* slate, i64 last_work) noexcept nogil:
    """Make trials until none breaks a rule or the work is spent. False if there is no solution."""
    cdef SlateTrials t = SlateTrials(
        f, slate, new_slate(f), new_slate(f),
        new_pile(f.job, f.rooms), <u64*>take_zeroed(f.job, f.rooms * sizeof(u64)),
        new_pile(f.job, f.size), 0,
        <u16*>take_zeroed(f.job, f.size * sizeof(u16)), 0, 0,
    )
    cdef int cell, marked = -1
    cdef bint dot_too
    while slate.marked < f.width * f.height and f.job.work < last_work:
        if slate.marked != marked:
            marked, t.idle = slate.marked, 0
            note_rooms(&t)
        cell = next_trial(&t, &dot_too)
        if not cell:
            break
        if not try_slate_cell(&t, cell, dot_too):
            return False
    return True
