# From the packed form to a board and back.


cdef inline Board* load_board(Job* job, const Packed* p) noexcept nogil:
    """A blank board with the puzzle's rooms and gaps. No clue is in use yet."""
    return load_board_with_spares(job, p, 0)


cdef Board* load_board_with_spares(Job* job, const Packed* p, int spare_rooms) noexcept nogil:
    cdef int* number = rooms_by_cell(job, p)
    cdef Board* b = new_board(job, p.width, p.height, p.rooms + spare_rooms, p.variant)
    cdef int* cells = take_ints(job, b.area)
    cdef int i, r, c, cell
    cdef Room* room
    b.rooms = p.rooms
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
    b.packed_rooms = number
    find_rectangles(b, p.walls)
    lay_gaps(b, p.walls)
    for i in range(b.rooms):
        tie_twins(b, b.room + i)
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
    cdef int ends[MAX_SIDE + 1]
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


cdef void pack_marks(const Board* b, u8* packed) noexcept nogil:
    cdef int r
    for r in range(b.height):
        memcpy(packed + r * b.width, b.mark + cell_at(b, r, 0), b.width)
