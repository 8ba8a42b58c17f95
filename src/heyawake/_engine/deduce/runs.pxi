# The techniques that rest on gaps: One-cell gap and Long gap.
#
# `follow_any_gap` says it all. `follow_gap` repeats it on the eight bytes of a short gap among
# rectangles, which is worth the copy: see "Copies" in docs/architecture.md.


cdef bint follow_any_gap(Board* b, int inner, int down) noexcept nogil:
    cdef int blanks[MAX_SIDE + 1]
    cdef int i, room, own, count = gap_blanks(b, inner, down, blanks)
    if count == 1:
        put(b, blanks[0], SHADED)
    elif count > 1 and b.level == MEDIUM:
        # Only a room that holds or touches the first blank cell can whiten them all.
        own = b.cell[blanks[0]].room
        rule_out(b, own, whitening_ways(b, own, b.room[own].alive, blanks, count))
        for i in range(4):
            room = b.cell[blanks[0] + b.side[i]].room
            if room != own and b.room[room].alive & b.cell[blanks[0] + b.side[i]].ways:
                rule_out(b, room, whitening_ways(b, room, b.room[room].alive, blanks, count))
    return count != 0


cdef inline void whiten_alongside(
    Board* b, int first, int step, u64 blanks, int across
) noexcept nogil:
    """Rule out the ways of a rectangle beside a gap that touch all its blank cells."""
    cdef const Cell* cell = b.cell + first + across + (hw_lowest_bit(blanks) >> 3) * step
    cdef int room = cell.room
    cdef u64 ways = b.room[room].alive & cell.ways
    blanks &= blanks - 1
    while ways and blanks:
        cell = b.cell + first + across + (hw_lowest_bit(blanks) >> 3) * step
        ways &= cell.ways if cell.room == room else 0
        blanks &= blanks - 1
    rule_out(b, room, ways)


cdef inline bint follow_gap(Board* b, int inner, int down) noexcept nogil:
    """One-cell gap and Long gap. False if the gap is all white."""
    cdef Gap gap = b.cell[inner].gap[down]
    if gap.kind == ANY_GAP:
        return follow_any_gap(b, inner, down)
    cdef u64 marks = hw_eight_bytes(b.mark + gap.first), own = gap_bytes[gap.kind]
    cdef u64 ways = 0, blanks = own & ~(marks >> 1)
    cdef int i, step = b.stride if down else 1, first = gap_start(b, inner, down)
    if marks & own or not blanks:
        return marks & own != 0
    if not blanks & (blanks - 1):
        put(b, first + (hw_lowest_bit(blanks) >> 3) * step, SHADED)
    elif b.level == MEDIUM:
        if not blanks & ~(own << 8 & own >> 8):  # both ends are dots
            for i in range(1, gap.length - 1):
                ways |= b.cell[first + i * step].ways
            rule_out(b, b.cell[inner].room, ~ways)
        if not blanks & blanks >> 8:
            whiten_alongside(b, first, step, blanks, b.stride + 1 - step)
            whiten_alongside(b, first, step, blanks, step - b.stride - 1)
    return True


cdef inline bint follow_gaps_through(Board* b, int cell) noexcept nogil:
    cdef int inner, down, found = telling_gaps(b, cell)
    while found:
        inner = next_gap(b, cell, &found, &down)
        if not follow_gap(b, inner, down):
            return False
    return True


cdef bint follow_gaps_near(Board* b, int number) noexcept nogil:
    """Look at every gap that a room's ways could leave all white."""
    cdef const Room* room = b.room + number
    cdef int i, k, cell, other
    for i in range(room.size):
        cell = room.cells[i]
        if b.mark[cell] != BLANK:
            continue
        if not follow_gaps_through(b, cell):
            return False
        for k in range(4):
            other = cell + b.side[k]
            if b.mark[other] == BLANK and b.cell[other].room != number:
                if not follow_gaps_through(b, other):
                    return False
    return True
