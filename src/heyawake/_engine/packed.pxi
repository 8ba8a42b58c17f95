# The packed form that Python holds a puzzle in: a byte of wall bits for each cell, a C int for
# each room's clue, and a byte for each mark. Everything that enters the engine is checked here.

cdef enum:
    MAX_SIDE = 300
    WALL_RIGHT = 1
    WALL_BELOW = 2
    NO_CLUE = -1
    QUESTION_MARK = -2
    BLANK = 0
    SHADED = 1
    DOT = 2


cdef int check_size(int width, int height) except -1:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InputError(f"a board's sides must be from 1 to {MAX_SIDE}, not {width}×{height}")
    return 0


cdef int check_walls(int width, int height, bytes walls) except -1:
    cdef const u8* flags = walls
    cdef int i
    cdef bint bad = False
    check_size(width, height)
    if len(walls) != width * height:
        raise InputError("the puzzle is damaged: its walls do not fit its size")
    for i in range(height):
        bad |= flags[i * width + width - 1] & WALL_RIGHT
    for i in range(width):
        bad |= flags[(height - 1) * width + i] & WALL_BELOW
    if bad:
        raise InputError("the puzzle is damaged: it has a wall outside the board")
    return 0


cdef int number_rooms(int width, int height, const u8* walls, int* room) noexcept nogil:
    """Give each cell its room's number, in reading order. Returns how many rooms there are."""
    cdef int r, c, a, b, cell = 0, count = 0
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


cdef inline bytes new_bytes(Py_ssize_t size):
    return PyBytes_FromStringAndSize(NULL, size)


def room_numbers(int width, int height, bytes walls not None):
    check_walls(width, height, walls)
    cdef bytes numbers = new_bytes(width * height * sizeof(int))
    number_rooms(width, height, walls, <int*><char*>numbers)
    return numbers
