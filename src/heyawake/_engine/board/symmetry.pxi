# Boards turned and mirrored.

cdef enum:  # a turn is a set of these
    UPSIDE_DOWN = 1
    BACK_TO_FRONT = 2
    TRANSPOSED = 4
    TURN_COUNT = 8


cdef inline int turned_cell(
    int row, int column, int width, int height, int turn, int stride
) noexcept nogil:
    """Where a cell of the turned board, whose size is given, lies in rows `stride` apart."""
    row = height - 1 - row if turn & UPSIDE_DOWN else row
    column = width - 1 - column if turn & BACK_TO_FRONT else column
    return column * stride + row if turn & TRANSPOSED else row * stride + column


cdef inline bint has_wall(const u8* walls, int one, int other, int stride) noexcept nogil:
    cdef int wall = WALL_BELOW if magnitude(one - other) == stride else WALL_RIGHT
    return walls[min(one, other)] & wall != 0


cdef struct Turned:
    Packed puzzle
    int* cell  # by packed cell: that of the original
    int* place  # by the original's cell: its own
    int* room  # by room: that of the original


cdef inline int walls_after_turn(
    const Packed* p, int r, int c, int width, int height, int turn
) noexcept nogil:
    cdef int cell = turned_cell(r, c, width, height, turn, p.width), other, walls = 0
    if c + 1 < width:
        other = turned_cell(r, c + 1, width, height, turn, p.width)
        walls = WALL_RIGHT * has_wall(p.walls, cell, other, p.width)
    if r + 1 < height:
        other = turned_cell(r + 1, c, width, height, turn, p.width)
        walls |= WALL_BELOW * has_wall(p.walls, cell, other, p.width)
    return walls


cdef bint comes_before(const Packed* p, const int* room, int turn, int other) noexcept nogil:
    """Compare two upright copies cell by cell: by the walls, then by the room's clue."""
    cdef int r, c, one, two, width = min(p.width, p.height), height = max(p.width, p.height)
    for r in range(height):
        for c in range(width):
            one = walls_after_turn(p, r, c, width, height, turn)
            two = walls_after_turn(p, r, c, width, height, other)
            if one == two:
                one = p.clues[room[turned_cell(r, c, width, height, turn, p.width)]]
                two = p.clues[room[turned_cell(r, c, width, height, other, p.width)]]
            if one != two:
                return one < two
    return False


cdef void turn_to_standard(Job* job, const Packed* p, Turned* to) noexcept nogil:
    """The one copy that all turned and mirrored copies of a puzzle share, with its marks.

    It is the first of those that are no wider than high. `Puzzle.key` is made from it, so this
    choice must never change.
    """
    cdef int width = min(p.width, p.height), height = max(p.width, p.height), area = width * height
    cdef int r, c, i, other, first = TRANSPOSED * (p.width > p.height), turn = first
    cdef int upright_turns = TURN_COUNT if width == height else TURN_COUNT // 2
    cdef const int* room = rooms_by_cell(job, p)
    cdef u8* walls = <u8*>take(job, area)
    cdef u8* marks = <u8*>take(job, area)
    cdef int* clues = take_ints(job, p.rooms)
    for other in range(first + 1, first + upright_turns):
        turn = other if comes_before(p, room, other, turn) else turn
    to.cell, to.place = take_ints(job, area), take_ints(job, area)
    to.room = take_ints(job, p.rooms)
    for r in range(height):
        for c in range(width):
            to.cell[r * width + c] = turned_cell(r, c, width, height, turn, p.width)
            walls[r * width + c] = walls_after_turn(p, r, c, width, height, turn)
    to.puzzle = Packed(width, height, p.rooms, walls, clues, marks, p.variant)
    cdef const int* own = rooms_by_cell(job, &to.puzzle)
    for i in range(area):
        to.place[to.cell[i]] = i
        to.room[own[i]] = room[to.cell[i]]
        clues[own[i]] = p.clues[room[to.cell[i]]]
        marks[i] = p.marks[to.cell[i]] if p.marks else BLANK
