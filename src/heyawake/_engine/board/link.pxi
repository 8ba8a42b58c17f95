# The body of a puzz.link link: walls between columns, walls between rows, then clues.
# It is compiled because reading a link must cost far less than solving its puzzle.

cdef enum:
    WALLS_A_DIGIT = 5
    HEX_DIGITS = 16  # a digit below this is a clue; a later one skips rooms
    LAST_DIGIT = 35  # `z`
    NO_DIGIT = 99
    LONGEST_SKIP = 20
    FIRST_STARRED = 12240  # `*` and four digits count from here
    LAST_WITH_AT = 12287  # links have been written with `@` up to here, and must not change
    FIRST_DOLLAR = FIRST_STARRED + (1 << 16)  # `$` and five digits
    LARGEST_LINK_CLUE = FIRST_DOLLAR + (1 << 20) - 1
    LONGEST_CLUE = 6  # characters

cdef enum:  # what is wrong with a body
    BODY_OK = 0
    WALLS_CUT_SHORT = 1
    STRAY_IN_WALLS = 2
    STRAY_IN_CLUES = 3
    CLUES_PAST_ROOMS = 4
    CLUE_CUT_SHORT = 5

cdef struct Body:  # in lower case, with no percent-escapes
    const u8* text
    size_t size
    size_t at  # how far it has been read
    int room  # whose clue is being read


cdef inline int digit_value(u8 sign) noexcept nogil:
    if c"0" <= sign <= c"9":
        return sign - c"0"
    return sign - c"a" + 10 if c"a" <= sign <= c"z" else NO_DIGIT


cdef inline char digit_sign(int value) noexcept nogil:
    return c"0" + value if value < 10 else c"a" + value - 10


cdef inline size_t wall_digits(int width, int height) noexcept nogil:
    cdef int across = ((width - 1) * height + WALLS_A_DIGIT - 1) // WALLS_A_DIGIT
    return across + (width * (height - 1) + WALLS_A_DIGIT - 1) // WALLS_A_DIGIT


cdef bint read_wall_bits(
    Body* body, u8* walls, int width, int columns, int rows, u8 flag
) noexcept nogil:
    cdef int r, c, value = 0, left = 0
    for r in range(rows):
        for c in range(columns):
            if not left:
                value = digit_value(body.text[body.at])
                if value >= 1 << WALLS_A_DIGIT:
                    return False
                body.at += 1
                left = WALLS_A_DIGIT
            left -= 1
            walls[r * width + c] |= flag * (value >> left & 1)
    return True


cdef int read_walls(Body* body, int width, int height, u8* walls) noexcept nogil:
    if body.size < wall_digits(width, height):
        return WALLS_CUT_SHORT
    memset(walls, 0, width * height)
    if read_wall_bits(body, walls, width, width - 1, height, WALL_RIGHT):
        if read_wall_bits(body, walls, width, width, height - 1, WALL_BELOW):
            return BODY_OK
    return STRAY_IN_WALLS


cdef inline int long_clue_digits(u8 sign, int* first) noexcept nogil:
    """How many hex digits follow a sign, or 0, and the clue that they count from."""
    first[0] = 0
    if sign == c"-" or sign == c"+":
        return 2 if sign == c"-" else 3
    if sign == c"=" or sign == c"@" or sign == c"%":
        first[0] = 4096 if sign == c"=" else 8192
        return 3
    first[0] = FIRST_STARRED if sign == c"*" else FIRST_DOLLAR
    return 4 if sign == c"*" else 5 if sign == c"$" else 0


cdef bint only_stops_left(const Body* body) noexcept nogil:
    cdef size_t at = body.at
    while at < body.size and body.text[at] == c".":
        at += 1
    return at == body.size


cdef int read_clues(Body* body, int* clues, int rooms) noexcept nogil:
    cdef int i, value, digits, skip, first = 0
    cdef u8 sign
    for i in range(rooms):
        clues[i] = NO_CLUE
    body.room = 0
    while body.at < body.size:
        sign = body.text[body.at]
        value = digit_value(sign)
        digits = long_clue_digits(sign, &first) if value > LAST_DIGIT else 0
        if value > LAST_DIGIT and not digits and sign != c".":
            return STRAY_IN_CLUES
        if body.room >= rooms and only_stops_left(body):
            break  # the full stop of the sentence around the link
        skip = value - HEX_DIGITS + 1 if HEX_DIGITS <= value <= LAST_DIGIT else 0
        if body.room + max(skip, 1) > rooms:
            return CLUES_PAST_ROOMS
        body.at += 1
        if skip:
            body.room += skip
            continue
        if sign == c".":
            value = QUESTION_MARK
        elif digits:
            if body.at + digits > body.size:
                return CLUE_CUT_SHORT
            value = 0
            for i in range(digits):
                if digit_value(body.text[body.at]) >= HEX_DIGITS:
                    return STRAY_IN_CLUES
                value = value * HEX_DIGITS + digit_value(body.text[body.at])
                body.at += 1
            value += first
        clues[body.room] = value
        body.room += 1
    return BODY_OK


cdef char* write_walls(
    char* out, const u8* walls, int width, int columns, int rows, u8 flag
) noexcept nogil:
    cdef int r, c, value = 0, held = 0
    for r in range(rows):
        for c in range(columns):
            value = value * 2 + (walls[r * width + c] & flag != 0)
            held += 1
            if held == WALLS_A_DIGIT:
                out[0] = digit_sign(value)
                out += 1
                value = held = 0
    if held:
        out[0] = digit_sign(value << (WALLS_A_DIGIT - held))
        out += 1
    return out


cdef inline char long_clue_sign(int clue) noexcept nogil:
    if clue < 4096:
        return c"-" if clue < 256 else c"+"
    if clue <= LAST_WITH_AT:
        return c"=" if clue < 8192 else c"@"
    return c"*" if clue < FIRST_DOLLAR else c"$"


cdef inline size_t longest_body(const Packed* p) noexcept nogil:
    return wall_digits(p.width, p.height) + LONGEST_CLUE * <size_t>p.rooms


cdef char* write_body(char* out, const Packed* p) noexcept nogil:
    """Returns the end of the text. No clue may be over LARGEST_LINK_CLUE."""
    cdef int room, clue, digit, digits, first = 0, skipped = 0
    out = write_walls(out, p.walls, p.width, p.width - 1, p.height, WALL_RIGHT)
    out = write_walls(out, p.walls, p.width, p.width, p.height - 1, WALL_BELOW)
    for room in range(p.rooms):
        clue = p.clues[room]
        if clue == NO_CLUE:
            if 0 < skipped < LONGEST_SKIP:
                out -= 1
            skipped = skipped % LONGEST_SKIP + 1
            out[0] = digit_sign(HEX_DIGITS - 1 + skipped)
            out += 1
            continue
        skipped = 0
        if clue < HEX_DIGITS:
            out[0] = c"." if clue < 0 else digit_sign(clue)
            out += 1
            continue
        out[0] = long_clue_sign(clue)
        digits = long_clue_digits(out[0], &first)
        for digit in range(digits):
            out[digits - digit] = digit_sign((clue - first) >> 4 * digit & 15)
        out += digits + 1
    return out
