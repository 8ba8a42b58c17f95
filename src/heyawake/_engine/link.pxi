# The body of a puzz.link link: walls between columns, walls between rows, then clues.
# It is compiled because reading a link must cost far less than solving its puzzle.

cdef const char* DIGITS = b"0123456789abcdefghijklmnopqrstuvwxyz"

cdef enum:
    LARGEST_LINK_CLUE = 12287
    LONGEST_SKIP = 20


cdef inline int digit_value(u8 sign) noexcept nogil:
    if c"0" <= sign <= c"9":
        return sign - c"0"
    return sign - c"a" + 10 if c"a" <= sign <= c"z" else 99


cdef object stray(bytes body, Py_ssize_t at, str part):
    sign = body[at:at + 4].decode("utf-8", "ignore")[:1]
    return InputError(f"stray character {sign!r} in the {part}, at place {at + 1} of the body")


cdef Py_ssize_t read_walls(
    bytes body, Py_ssize_t at, u8* walls, int width, int columns, int rows, u8 flag
) except -1:
    cdef const u8* text = body
    cdef int r, c, value = 0, left = 0
    for r in range(rows):
        for c in range(columns):
            if not left:
                value = digit_value(text[at])
                if value >= 32:
                    raise stray(body, at, "walls")
                at += 1
                left = 5
            left -= 1
            walls[r * width + c] |= flag * (value >> left & 1)
    return at


cdef int read_clues(bytes body, Py_ssize_t at, int* clues, int rooms) except -1:
    cdef const u8* text = body
    cdef Py_ssize_t end = len(body)
    cdef int room, value, digits
    cdef u8 sign
    for room in range(rooms):
        clues[room] = NO_CLUE
    room = 0
    while at < end:
        sign = text[at]
        value = digit_value(sign)
        if value > 35 and sign not in b".-+=@%":
            raise stray(body, at, "clues")
        if room >= rooms and not body[at:].strip(b"."):
            break  # the full stop of the sentence around the link
        if room + (value - 15 if 16 <= value <= 35 else 1) > rooms:
            raise InputError(f"the clues go past the last room: the walls make {rooms} rooms")
        at += 1
        if 16 <= value <= 35:
            room += value - 15
            continue
        if sign == c".":
            value = QUESTION_MARK
        elif value > 35:
            digits = 2 if sign == c"-" else 3
            if at + digits > end:
                raise InputError(f"the clue of room {room + 1} is cut short")
            value = 0 if sign in b"-+" else 1 if sign == c"=" else 2
            for _ in range(digits):
                if digit_value(text[at]) >= 16:
                    raise stray(body, at, "clues")
                value = value * 16 + digit_value(text[at])
                at += 1
        clues[room] = value
        room += 1
    return 0


def read_link_body(int width, int height, bytes body not None):
    """The packed walls and clues of a body in lower case, with no percent-escapes."""
    check_size(width, height)
    cdef int needed = ((width - 1) * height + 4) // 5 + (width * (height - 1) + 4) // 5
    if len(body) < needed:
        raise InputError(
            f"the walls are cut short: a {width}×{height} board needs {needed} characters "
            f"for them, and there are {len(body)}"
        )
    cdef bytes walls = new_bytes(width * height)
    cdef u8* flags = <u8*><char*>walls
    memset(flags, 0, width * height)
    cdef Py_ssize_t at = read_walls(body, 0, flags, width, width - 1, height, WALL_RIGHT)
    at = read_walls(body, at, flags, width, width, height - 1, WALL_BELOW)
    cdef bytes numbers = new_bytes(width * height * sizeof(int))
    cdef int rooms = number_rooms(width, height, flags, <int*><char*>numbers)
    cdef bytes clues = new_bytes(rooms * sizeof(int))
    read_clues(body, at, <int*><char*>clues, rooms)
    return walls, clues


cdef char* write_walls(
    char* out, const u8* walls, int width, int columns, int rows, u8 flag
) noexcept nogil:
    cdef int r, c, value = 0, held = 0
    for r in range(rows):
        for c in range(columns):
            value = value * 2 + (walls[r * width + c] & flag != 0)
            held += 1
            if held == 5:
                out[0] = DIGITS[value]
                out += 1
                value = held = 0
    if held:
        out[0] = DIGITS[value << (5 - held)]
        out += 1
    return out


def write_link_body(int width, int height, bytes walls not None, bytes clues not None):
    check_walls(width, height, walls)
    cdef Py_ssize_t room, rooms = len(clues) // sizeof(int)
    cdef bytes text = new_bytes(width * height + 4 * rooms + 2)
    cdef char* start = text
    cdef char* out = write_walls(start, walls, width, width - 1, height, WALL_RIGHT)
    cdef int clue, digit, digits, skipped = 0
    out = write_walls(out, walls, width, width, height - 1, WALL_BELOW)
    for room in range(rooms):
        clue = (<const int*><const char*>clues)[room]
        if clue > LARGEST_LINK_CLUE:
            raise InputError(f"a link cannot hold the clue {clue}: the most is {LARGEST_LINK_CLUE}")
        if clue == NO_CLUE:
            if 0 < skipped < LONGEST_SKIP:
                out -= 1
            skipped = skipped % LONGEST_SKIP + 1
            out[0] = DIGITS[15 + skipped]
            out += 1
            continue
        skipped = 0
        if clue < 16:
            out[0] = c"." if clue < 0 else DIGITS[clue]
            out += 1
            continue
        digits = 2 if clue < 256 else 3
        out[0] = c"-" if clue < 256 else c"+" if clue < 4096 else c"=" if clue < 8192 else c"@"
        for digit in range(digits):
            out[digits - digit] = DIGITS[clue >> 4 * digit & 15]
        out += digits + 1
    return start[:out - start].decode("ascii")
