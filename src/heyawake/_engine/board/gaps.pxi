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

cdef u64 gap_bytes[ANY_GAP + 1]  # by kind: the low bit of each of its cells
cdef u8 gap_is_telling[ANY_GAP + 1][256]  # by kind and dots, if it has no shaded cell


cdef void make_gap_tables() noexcept nogil:
    cdef int length, dots, blank
    for length in range(3, LONGEST_SHORT_GAP + 1):
        gap_bytes[length] = HW_LOW_BITS >> (64 - 8 * length)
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


cdef inline bint opens_gap(const Board* b, int cell, int down) noexcept nogil:
    """Whether the cell is the first between a gap's walls. Each gap has just one such cell."""
    cdef const Cell* at = b.cell + cell
    return at.gap[down].kind and at.gap[down].first == (at.transposed if down else cell) - 1


cdef inline int telling(const Board* b, const Gap* gap) noexcept nogil:
    cdef u64 marks = hw_eight_bytes(b.mark + gap.first), own = gap_bytes[gap.kind]
    # The product gathers the low bit of each byte into the top byte.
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
