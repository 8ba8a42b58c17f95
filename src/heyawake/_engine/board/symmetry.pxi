# Boards turned and mirrored.

cdef enum:  # a turn is a set of these
    UPSIDE_DOWN = 1
    BACK_TO_FRONT = 2
    TRANSPOSED = 4


cdef inline int turned_cell(
    int row, int column, int width, int height, int turn, int stride
) noexcept nogil:
    """Where a cell of the turned board, whose size is given, lies in rows `stride` apart."""
    row = height - 1 - row if turn & UPSIDE_DOWN else row
    column = width - 1 - column if turn & BACK_TO_FRONT else column
    return column * stride + row if turn & TRANSPOSED else row * stride + column


cdef inline bint has_wall(const u8* walls, int one, int other, int stride) noexcept nogil:
    return walls[min(one, other)] & (WALL_BELOW if abs(one - other) == stride else WALL_RIGHT) != 0


cdef u64 turned_hash(const Packed* p, const int* room, int turn) noexcept nogil:
    cdef int r, c, cell, left = 0, above
    cdef u64 digest = 0, own
    for r in range(p.height):
        for c in range(p.width):
            cell = turned_cell(r, c, p.width, p.height, turn, p.width)
            above = turned_cell(r - 1, c, p.width, p.height, turn, p.width)
            own = 4 * <u64>(p.clues[room[cell]] + <i64>3)
            own += c > 0 and has_wall(p.walls, cell, left, p.width)
            own += 2 * (r > 0 and has_wall(p.walls, cell, above, p.width))
            digest += scramble(own << 20 | <u64>(r * p.width + c))
            left = cell
    return digest


cdef u64 fingerprint_of(Job* job, const Packed* p) noexcept nogil:
    """A number that a puzzle shares with its turned and mirrored copies of the same size."""
    cdef const int* room = rooms_by_cell(job, p)
    cdef u64 least = ~<u64>0
    cdef int turn
    for turn in range(8 if p.width == p.height else 4):
        least = min(least, turned_hash(p, room, turn))
    return least
