# Trials on a compact board, likeliest first.
#
# In published puzzles, a trial in a room that has just come down to two or three ways leads on at
# a third of the usual cost, and shading a cell that extends a chain of shaded cells comes next.
# When neither is left, the other cells are tried in turn.

cdef enum:
    MOST_LIKELY_WAYS = 3
    SWEEP_STEP = 7  # trials that work lie together, so long steps come upon one sooner

cdef struct CompactTrials:
    CompactPuzzle* puzzle
    CompactBoard* compact
    CompactBoard if_shaded
    CompactBoard if_dot
    Worklist rooms
    u64* noted_rooms
    Worklist chain_ends
    int noted_shaded
    u16* cleared  # by cell: one more than the board's `marked` when shading it broke no rule
    int swept  # the last cell tried in turn
    int idle  # the cells passed since the last mark


cdef inline bint has_few_ways(u64 room) noexcept nogil:
    return <u32>(ways_left(room) - 2) <= MOST_LIKELY_WAYS - 2


cdef inline void note_rooms(CompactTrials* t) noexcept nogil:
    cdef const u64* rooms = t.compact.room
    cdef u64* noted = t.noted_rooms
    cdef u16* changed = t.puzzle.ready_rooms  # idle between marks
    cdef size_t i, count = 0
    for i in range(1, <size_t>t.puzzle.rooms):
        changed[count] = i
        count += rooms[i] != noted[i]
        noted[i] = rooms[i]
    for i in range(count):
        add_work_if(&t.rooms, changed[i], has_few_ways(rooms[changed[i]]))


cdef inline void note_chain_ends(CompactTrials* t) noexcept nogil:
    cdef const CompactPuzzle* cp = t.puzzle
    cdef const u16* cell = t.compact.cell
    cdef Worklist ends = t.chain_ends
    cdef int i, k, corner, stride = cp.stride
    for i in range(t.noted_shaded, t.compact.shaded):
        for k in range(4):
            corner = cp.shaded[i] + (stride if k & 2 else -stride) + (1 if k & 1 else -1)
            add_work_if(&ends, corner, cell[corner] == BLANK)
    t.chain_ends = ends
    t.noted_shaded = t.compact.shaded


cdef inline bint dot_tells(const CompactTrials* t, int cell) noexcept nogil:
    """Whether anything may follow from a dot in a blank cell."""
    cdef const Square* square = t.puzzle.square + cell
    cdef const u16* gaps = t.compact.gap
    cdef u64 sums = sums_if_white(gaps, square, 0) & sums_if_white(gaps, square, 1)
    return (ready_among(sums) != 0) | room_is_ready(t.compact.room[square.room] & ~square.room_bit)


cdef inline bint holds_on(CompactTrials* t, CompactBoard* copy, int cell, int mark) noexcept nogil:
    cdef CompactPuzzle* cp = t.puzzle
    copy_compact(cp, copy, t.compact)
    if mark == DOT:  # its shaded cells go after those of the other trial, which may yet be kept
        copy.shaded = max(copy.shaded, t.if_shaded.shaded)
    cdef bint holds = mark_compact(cp, copy, cell, mark)
    tick(cp.job, copy.marked - t.compact.marked + (cp.compact_bytes >> 10))
    return holds


cdef inline bint try_compact_cell(CompactTrials* t, int cell, bint dot_too) noexcept nogil:
    """False if there is no solution."""
    cdef CompactBoard* compact = t.compact
    cdef int i
    cdef bint is_cleared = t.cleared[cell] == compact.marked + 1
    if not is_cleared:
        if not holds_on(t, &t.if_shaded, cell, SHADED):
            return mark_compact(t.puzzle, compact, cell, DOT)
        # The trials of the cells that it shaded would lead no further.
        for i in range(compact.shaded, t.if_shaded.shaded):
            t.cleared[t.puzzle.shaded[i]] = compact.marked + 1
    if not (dot_too and dot_tells(t, cell)) or holds_on(t, &t.if_dot, cell, DOT):
        return True
    if is_cleared:
        return mark_compact(t.puzzle, compact, cell, SHADED)
    compact[0], t.if_shaded = t.if_shaded, compact[0]
    return True


cdef inline int next_trial(CompactTrials* t, bint* dot_too) noexcept nogil:
    """A blank cell to try, or 0 if all have been tried since the last mark."""
    cdef const u16* cells = t.compact.cell
    cdef int room, cell, size = t.puzzle.size
    dot_too[0] = True
    while t.rooms.count:
        room = next_work(&t.rooms)
        if has_few_ways(t.compact.room[room]):
            return t.puzzle.room[room].cells[hw_lowest_bit(t.compact.room[room])]
    note_chain_ends(t)
    while t.chain_ends.count:
        cell = next_work(&t.chain_ends)
        if cells[cell] == BLANK and (t.puzzle.twin or dot_tells(t, cell)):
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


cdef bint try_on_compact(CompactPuzzle* cp, CompactBoard* compact, i64 last_work) noexcept nogil:
    """Make trials until none breaks a rule or the work is spent. False if there is no solution."""
    cdef CompactTrials t = CompactTrials(
        cp, compact, new_compact(cp), new_compact(cp),
        new_worklist(cp.job, cp.rooms), <u64*>take_zeroed(cp.job, cp.rooms * sizeof(u64)),
        new_worklist(cp.job, cp.size), 0,
        <u16*>take_zeroed(cp.job, cp.size * sizeof(u16)), 0, 0,
    )
    cdef int cell, marked = -1
    cdef bint dot_too
    while compact.marked < cp.width * cp.height and cp.job.work < last_work:
        if compact.marked != marked:
            marked, t.idle = compact.marked, 0
            note_rooms(&t)
        cell = next_trial(&t, &dot_too)
        if not cell:
            break
        if not try_compact_cell(&t, cell, dot_too):
            return False
    return True
