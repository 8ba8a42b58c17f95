# The run rule: every gap holds a shaded cell.
#
# A gap keeps no state. Its marks are consecutive bytes, so one load and one table say whether
# anything can follow from it. Among rectangles that is so in just two cases: both ends are dots,
# which leaves the rest to the room that the gap crosses, or no two blank cells touch, so that the
# last one is shaded or a room alongside could whiten them all.

cdef enum:
    NO_GAP = 0
    LONGEST_SHORT_GAP = 8  # kinds up to this are lengths
    ANY_GAP = 9  # a long one, or one among rooms of any shape: always worth a look

cdef u64 LOW_BITS = 0x0101010101010101
cdef u64 gap_bytes[ANY_GAP + 1]  # by kind: the low bit of each of its cells
cdef u8 gap_is_telling[ANY_GAP + 1][256]  # by kind and dots, if it has no shaded cell


cdef void make_gap_tables() noexcept nogil:
    cdef int length, dots, blank
    for length in range(3, LONGEST_SHORT_GAP + 1):
        gap_bytes[length] = LOW_BITS >> (64 - 8 * length)
        for dots in range(1 << length):
            blank = ~dots & ((1 << length) - 1)
            gap_is_telling[length][dots] = (
                not blank & (blank >> 1) or not blank & (1 | 1 << (length - 1))
            )
    gap_is_telling[ANY_GAP][0] = True


cdef inline void set_gap(Board* b, int first, int inside, int down) noexcept nogil:
    """Lay the gap that has `inside` cells between its walls, starting at the cell `first`."""
    cdef Gap gap
    cdef int i, step = b.stride if down else 1
    gap.first = (b.cell[first].transposed if down else first) - 1
    gap.length = inside + 2
    gap.kind = ANY_GAP if b.irregular or gap.length > LONGEST_SHORT_GAP else gap.length
    for i in range(inside):
        b.cell[first + i * step].gap[down] = gap


cdef inline int gap_start(const Board* b, int inner, int down) noexcept nogil:
    """The first cell of the gap that the cell `inner` holds."""
    cdef const Cell* cell = b.cell + inner
    if down:
        return inner - (cell.transposed - cell.gap[1].first) * b.stride
    return cell.gap[0].first


cdef inline int telling(const Board* b, const Gap* gap) noexcept nogil:
    cdef u64 marks = hw_eight_bytes(b.mark + gap.first), own = gap_bytes[gap.kind]
    cdef u64 dots = (marks >> 1 & own) * <u64>0x0102040810204080 >> 56
    return gap_is_telling[gap.kind][dots] & (marks & own == 0)


cdef inline int gap_blanks(const Board* b, int inner, int down, int* blanks) noexcept nogil:
    """List a gap's blank cells and return their number, or -1 if it holds a shaded cell."""
    cdef int i, count = 0, shaded = 0, cell = gap_start(b, inner, down)
    cdef int step = b.stride if down else 1
    b.job.work += b.cell[inner].gap[down].length >> 4
    for i in range(b.cell[inner].gap[down].length):
        blanks[count] = cell
        count += b.mark[cell] == BLANK
        shaded |= b.mark[cell]
        cell += step
    return -1 if shaded & SHADED else count


cdef inline u64 whitening_ways(
    const Board* b, int room, u64 ways, const int* blanks, int count
) noexcept nogil:
    """Those of the room's ways that make all of these blank cells white."""
    cdef int i
    for i in range(count):
        if b.cell[blanks[i]].room == room:
            ways &= ~b.cell[blanks[i]].ways
        elif ways:
            ways &= ways_beside(b, room, blanks[i])
    return ways


cdef bint follow_any_gap(Board* b, int inner, int down) noexcept nogil:
    cdef int* blanks = b.spots
    cdef int i, room, own, count = gap_blanks(b, inner, down, blanks)
    if count == 1:
        put(b, blanks[0], SHADED)
    elif count > 1 and b.level > EASY:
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
    elif b.level > EASY:
        if not blanks & ~(own << 8 & own >> 8):  # both ends are dots
            for i in range(1, gap.length - 1):
                ways |= b.cell[first + i * step].ways
            rule_out(b, b.cell[inner].room, ~ways)
        if not blanks & blanks >> 8:
            whiten_alongside(b, first, step, blanks, b.stride + 1 - step)
            whiten_alongside(b, first, step, blanks, step - b.stride - 1)
    return True


cdef inline int telling_gaps(const Board* b, int cell) noexcept nogil:
    """Of the three gaps across and three down that a cell can be in, the telling ones, as bits."""
    cdef const Cell* at = b.cell + cell
    cdef int stride = b.stride
    return (
        telling(b, &at.gap[0]) << 1
        | (telling(b, &at[-1].gap[0]) & (at[-1].gap[0].first != at.gap[0].first))
        | (telling(b, &at[1].gap[0]) & (at[1].gap[0].first != at.gap[0].first)) << 2
        | telling(b, &at.gap[1]) << 5
        | (telling(b, &at[-stride].gap[1]) & (at[-stride].gap[1].first != at.gap[1].first)) << 4
        | (telling(b, &at[stride].gap[1]) & (at[stride].gap[1].first != at.gap[1].first)) << 6
    )


cdef inline int next_gap(const Board* b, int cell, int* found, int* down) noexcept nogil:
    """Take one of a cell's `telling_gaps`: returns an inner cell of it, and sets its direction."""
    cdef int which = hw_lowest_bit(found[0])
    found[0] &= found[0] - 1
    down[0] = which >> 2
    return cell + ((which & 3) - 1) * (b.stride if which >> 2 else 1)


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
