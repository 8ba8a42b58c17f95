# The packed form that a host holds a puzzle in: a byte of wall bits for each cell, a C int for
# each room's clue, and a byte for each mark.

cdef enum:
    MAX_SIDE = 300
    WALL_RIGHT = 1
    WALL_BELOW = 2
    NO_CLUE = -1
    QUESTION_MARK = -2
    BLANK = 0
    SHADED = 1
    DOT = 2

cdef enum:  # the variants
    HEYAWAKE
    AYEHEYA  # a half turn of each room keeps its shaded cells: see twins.pxi
    VARIANT_COUNT

cdef struct Packed:
    int width
    int height
    int rooms
    const u8* walls
    const int* clues
    const u8* marks  # or NULL
    int variant


cdef inline const char* variant_name(int variant) noexcept nogil:
    return pick(variant, "heyawake", "ayeheya", NULL)


cdef inline int other_mark(int mark) noexcept nogil:
    return SHADED + DOT - mark


cdef inline bint is_board_size(int width, int height) noexcept nogil:
    return 0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE


cdef bint has_outer_wall(int width, int height, const u8* walls) noexcept nogil:
    cdef int i, found = 0
    for i in range(height):
        found |= walls[i * width + width - 1] & WALL_RIGHT
    for i in range(width):
        found |= walls[(height - 1) * width + i] & WALL_BELOW
    return found != 0


cdef void walls_between(int width, int height, const int* labels, u8* walls) noexcept nogil:
    """Wherever two neighbours' labels differ."""
    cdef int i, area = width * height
    for i in range(area):
        walls[i] = WALL_RIGHT * ((i + 1) % width > 0 and labels[i + 1] != labels[i])
        walls[i] |= WALL_BELOW * (i + width < area and labels[i + width] != labels[i])


cdef int number_plain_rooms(int width, int height, const u8* walls, int* room) noexcept nogil:
    """`number_rooms` in one pass, as for rectangles. 0 if two parts of a room meet on the way."""
    cdef int r, c, above, is_open, own = 0, count = 0, meet = 0
    for c in range(width):
        room[c] = count
        count += walls[c] & WALL_RIGHT
    count += 1
    for r in range(1, height):
        is_open = 0  # to the left: all bits or none
        for c in range(r * width, (r + 1) * width):
            above = room[c - width] | -(walls[c - width] >> 1 & 1)  # -1 behind a wall
            own = own & is_open | (count if above < 0 else above) & ~is_open
            meet |= (own != above) & (above >= 0)
            count += own == count
            room[c] = own
            is_open = (walls[c] & WALL_RIGHT) - 1
    return 0 if meet else count


cdef int number_rooms(int width, int height, const u8* walls, int* room) noexcept nogil:
    """Give each cell its room's number, in reading order. Returns how many rooms there are."""
    cdef int r, c, a, b, cell = 0, count = number_plain_rooms(width, height, walls, room)
    if count:
        return count
    # Union-find in which a parent is always an earlier cell, so one more pass can number them.
    for r in range(height):
        for c in range(width):
            room[cell] = cell
            a = room[cell - (c > 0 and not walls[cell - 1] & WALL_RIGHT)]
            b = room[cell - width * (r > 0 and not walls[cell - width] & WALL_BELOW)]
            if (a != b) & (max(a, b) != cell):  # never, in a rectangle
                while room[a] != a:
                    room[a] = room[room[a]]
                    a = room[a]
                while room[b] != b:
                    room[b] = room[room[b]]
                    b = room[b]
                room[max(a, b)] = min(a, b)
            room[cell] = min(a, b)
            cell += 1
    for cell in range(width * height):
        a = room[cell]
        room[cell] = count
        room[cell] = room[a]
        count += a == cell
    return count


cdef int* rooms_by_cell(Job* job, const Packed* p) noexcept nogil:
    cdef int* room = take_ints(job, p.width * p.height)
    if number_rooms(p.width, p.height, p.walls, room) != p.rooms:
        fail(job, DAMAGED_PUZZLE)
    return room
