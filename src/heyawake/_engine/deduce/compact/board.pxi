# A compact board: the marks of a board of a usual size, in so few bytes that a trial works on a
# copy.
#
# It serves a caller that wants only the answer. It keeps no ways and no trail, so a mark costs
# less than on a Board. It knows Neighbour, Split, One-cell gap and what a room's ways agree on.
# Its trials stand in for the other techniques, so it cannot tell a level.
#
# A cell is BLANK, a DOT, or if shaded the label of its tree, as in forest.pxi.
#
# A room is the number of its entry in agreements.pxi. A large one has its blank cells above that.
#
# A gap is the sum of the weights of its cells that are not dots, plus EMPTY_GAP. A cell weighs
# LONGEST_LINE plus its place in its line. So the sum falls under NOT_READY just when one cell is
# left, and then says which. A line has a sum for each stretch between walls, so a cell's three
# gaps are neighbours, and one subtraction serves them all. A shaded cell sets the top bits of its
# gaps' sums, which no later dot can clear.
#
# A room or a gap is ready when something may follow from it.

cdef enum:
    LONGEST_LINE = 64
    NOT_READY = 1 << 15
    EMPTY_GAP = NOT_READY - 2 * LONGEST_LINE
    HELD_GAP = 3 << 14  # a gap that needs nothing: a whole line of weights leaves it not ready
    EDGE_TREE = DOT + 1  # the lowest label, and a DOT as far as that bit goes
    UNCLUED = 0  # for all cells without a clue

cdef struct CompactBoard:
    u64* room  # the three arrays are one piece of memory
    u16* cell
    u16* gap
    int marked
    int shaded  # how many of `CompactPuzzle.shaded` are its own

cdef struct Square:  # what is fixed about a cell
    u64 weights[2]  # across and down: in each of three gaps, its weight or 0
    u64 room_bit
    u16 first_gap[2]
    u16 room
    u16 need_step  # what a shaded cell takes off the room's entry

cdef struct BoxedRoom:
    u16 cells[64]  # by bit
    u16 width  # the short side of its box

cdef struct CompactPuzzle:  # what all the compact boards of a puzzle share
    Job* job
    int width
    int height
    int stride  # the margin is one cell at the sides, and two above and below
    int size
    int rooms  # the clued ones, and UNCLUED
    int gaps_across
    size_t compact_bytes
    Square* square
    BoxedRoom* room
    u16* twin  # by cell; NULL unless it is Ayeheya
    u16* line_start  # by gap: the first cell of its line
    u16* shaded  # cells, in the order of marking
    # The working space of following.pxi.
    u16* ready_rooms
    u16* ready_gaps
    u16* dots
    u16* branches


cdef inline u16* take_shorts(Job* job, size_t count) noexcept nogil:
    return <u16*>take(job, count * sizeof(u16))


cdef inline CompactBoard new_compact(const CompactPuzzle* cp) noexcept nogil:
    # Each way, there are no more stretches than cells.
    cdef u64* room = <u64*>take(cp.job, cp.rooms * sizeof(u64) + 3 * cp.size * sizeof(u16))
    return CompactBoard(room, <u16*>(room + cp.rooms), <u16*>(room + cp.rooms) + cp.size, 0, 0)


cdef inline void copy_compact(
    const CompactPuzzle* cp, CompactBoard* copy, const CompactBoard* compact
) noexcept nogil:
    memcpy(copy.room, compact.room, cp.compact_bytes)
    copy.marked, copy.shaded = compact.marked, compact.shaded


cdef inline int compact_cell(const CompactPuzzle* cp, int row, int column) noexcept nogil:
    return (row + 2) * cp.stride + column + 2


cdef inline bint room_is_ready(u64 room) noexcept nogil:
    return agreement_at(room)[0] & AGREED != 0


cdef inline int ways_left(u64 room) noexcept nogil:
    """0 for a large room."""
    return agreement_at(room)[0] >> 2 * PAGE_CELLS


cdef inline int need_of(u64 room) noexcept nogil:
    cdef int entry = room & ENTRY
    return entry - LARGE_PAGE if entry >= LARGE_PAGE else entry // PAGE % PAGE_NEEDS


cdef inline u64 in_each_gap(u64 value) noexcept nogil:
    return value | value << 16 | value << 32


cdef inline u64 ready_among(u64 sums) noexcept nogil:
    return ~sums & in_each_gap(NOT_READY)


cdef inline u64 sums_if_white(const u16* gaps, const Square* square, int down) noexcept nogil:
    return hw_load_four(gaps + square.first_gap[down]) - square.weights[down]


cdef void pack_compact(
    const CompactPuzzle* cp, const CompactBoard* compact, u8* packed
) noexcept nogil:
    cdef int r, c, width = cp.width
    cdef const u16* cell
    for r in range(cp.height):
        cell = compact.cell + compact_cell(cp, r, 0)
        for c in range(width):
            packed[c] = SHADED if cell[c] >= EDGE_TREE else cell[c]
        packed += width
