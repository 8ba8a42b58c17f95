# From the packed form to a board and back, and the last check of every solution.

cdef struct Packed:
    int width
    int height
    int rooms
    const u8* walls
    const int* clues
    const u8* marks  # or NULL


cdef tuple unpack(Packed* p, puzzle, bytes marks):
    """Point into a Puzzle. Returns what `p` points into, for a caller that outlives it."""
    cdef bytes walls = puzzle._walls, clues = puzzle._clues
    cdef int i
    p.width = puzzle._width
    p.height = puzzle._height
    if walls is None or clues is None:
        raise InputError("the puzzle is damaged: it has no walls or no clues")
    check_walls(p.width, p.height, walls)
    p.walls = walls
    p.clues = <const int*><const char*>clues
    p.rooms = min(<size_t>len(clues) // sizeof(int), <size_t>len(walls) + 1)
    p.marks = NULL
    if marks is not None:
        p.marks = marks
        if len(marks) != len(walls):
            raise InputError("the marks are damaged: they do not fit the board")
        for i in range(len(marks)):
            if p.marks[i] > DOT:
                raise InputError("the marks are damaged: one is not shaded, a dot or blank")
    return walls, clues, marks


cdef int wrong_room_count() except -1 with gil:
    raise InputError("the puzzle is damaged: its clues do not fit its rooms")


cdef Board* load_board(Job* job, const Packed* p) except NULL nogil:
    """A blank board with the puzzle's rooms and gaps. No clue is in use yet."""
    cdef int* number = take_ints(job, p.width * p.height)
    if number_rooms(p.width, p.height, p.walls, number) != p.rooms:
        wrong_room_count()
    cdef Board* b = new_board(job, p.width, p.height, p.rooms)
    cdef int* cells = take_ints(job, b.area)
    cdef int i, r, c, cell
    cdef Room* room
    for i in range(b.area):
        b.room[number[i]].size += 1
    for i in range(b.rooms):
        room = b.room + i
        room.cells = cells
        room.clue = min(p.clues[i], room.size + 1)
        cells += room.size
    for r in range(b.height):
        for c in range(b.width):
            cell = cell_at(b, r, c)
            b.cell[cell].room = number[r * b.width + c]
            room = b.room + b.cell[cell].room
            room.cells[room.blank] = cell
            room.blank += 1
    find_rectangles(b, p.walls)
    lay_gaps(b, p.walls)
    return b


cdef void measure_rectangle(const Board* b, Room* room) noexcept nogil:
    cdef int span = room.cells[room.size - 1] - room.cells[0]
    cdef int height = span // b.stride + 1, width = span % b.stride + 1
    cdef bint fits = width * height == room.size and (height == 1 or is_block(b, room, width))
    room.width = width * fits
    room.height = height * fits


cdef void find_rectangles(Board* b, const u8* walls) noexcept nogil:
    cdef int i, open_sides = 0, inner_sides = 0
    cdef Room* room
    for i in range(b.rooms):
        room = b.room + i
        measure_rectangle(b, room)
        inner_sides += 2 * room.size - room.width - room.height
        b.irregular |= not room.width
    for i in range(b.area):
        open_sides += 2 - (walls[i] & WALL_RIGHT) - (walls[i] >> 1 & 1)
    if open_sides - b.width - b.height != inner_sides:
        b.irregular = True  # some room has a wall inside


cdef inline bint is_block(const Board* b, const Room* room, int width) noexcept nogil:
    cdef int i, differs = room.cells[width - 1] ^ (room.cells[0] + width - 1)
    for i in range(width, room.size):
        differs |= room.cells[i] ^ (room.cells[i - width] + b.stride)
    return not differs


cdef void lay_gaps(Board* b, const u8* walls) noexcept nogil:
    cdef int line, at, i, count, down, lines, length, step
    cdef int* ends = b.spots
    for down in range(2):
        lines = b.width if down else b.height
        length = b.height if down else b.width
        step = b.width if down else 1
        for line in range(lines):
            count = 0
            at = line if down else line * b.width
            for i in range(length):
                ends[count] = i + 1
                count += walls[at + i * step] >> down & 1
            for i in range(count - 1):
                at = cell_at(b, ends[i], line) if down else cell_at(b, line, ends[i])
                set_gap(b, at, ends[i + 1] - ends[i], down)


cdef bint start_board(Board* b, const u8* marks) except -1 nogil:
    """Apply the techniques to a blank board. False if its marks or clues break a rule."""
    cdef int i
    if not start_techniques(b, marks):
        return False
    if b.irregular and b.level > EASY:  # a bent room can whiten a gap that has no dot yet
        for i in range(b.rooms):
            if b.room[i].state == LISTED and not follow_gaps_near(b, i):
                return False
    return follow(b)


cdef void pack_marks(const Board* b, u8* packed) noexcept nogil:
    cdef int r
    for r in range(b.height):
        memcpy(packed + r * b.width, b.mark + cell_at(b, r, 0), b.width)


cdef bint whites_connect(int width, int height, const u8* marks, int* parent) noexcept nogil:
    """Union-find over the white cells: it owes nothing to the forest, so it can vouch for it."""
    cdef int r, c, a, other, white, left, up, cell = 0, pieces = 0
    for r in range(height):
        left = 0
        for c in range(width):
            white = marks[cell] != SHADED
            up = r > 0 and marks[cell - width] != SHADED
            parent[cell] = cell
            a = parent[cell - left]
            other = parent[cell - width * up]
            pieces += white & ((left | up) ^ 1)
            if white & left & up & (a != other):
                while parent[a] != a:
                    parent[a] = parent[parent[a]]
                    a = parent[a]
                while parent[other] != other:
                    parent[other] = parent[parent[other]]
                    other = parent[other]
                pieces -= a != other
                parent[max(a, other)] = min(a, other)
            parent[cell] = min(a, other)
            left = white
            cell += 1
    return pieces <= 1


cdef int engine_fault() except -1 with gil:
    raise SystemError("heyawake reached a board that breaks a rule; please report this puzzle")


cdef int vouch_for(Board* b, const u8* packed) except -1 nogil:
    if not whites_connect(b.width, b.height, packed, b.picks):
        engine_fault()
    return tick(b.job, b.area >> 2)
