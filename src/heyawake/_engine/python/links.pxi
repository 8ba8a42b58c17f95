# Reading and writing the body of a link, with words for what is wrong with one.


cdef object body_error(int fault, bytes text, const Body* body, int width, int height, int rooms):
    if fault == WALLS_CUT_SHORT:
        return InputError(
            f"the walls are cut short: a {width}×{height} board needs "
            f"{wall_digits(width, height)} characters for them, and there are {len(text)}"
        )
    if fault == CLUES_PAST_ROOMS:
        return InputError(f"the clues go past the last room: the walls make {rooms} rooms")
    if fault == CLUE_CUT_SHORT:
        return InputError(f"the clue of room {body.room + 1} is cut short")
    sign = text[body.at:body.at + 4].decode("utf-8", "ignore")[:1]
    part = "walls" if fault == STRAY_IN_WALLS else "clues"
    return InputError(f"stray character {sign!r} in the {part}, at place {body.at + 1} of the body")


def read_link_body(int width, int height, bytes text not None):
    """The packed walls and clues of a body in lower case, with no percent-escapes."""
    check_size(width, height)
    cdef Body body = Body(text, len(text), 0, 0)
    cdef bytes walls = new_bytes(width * height)
    cdef int fault = read_walls(&body, width, height, <u8*><char*>walls)
    if fault:
        raise body_error(fault, text, &body, width, height, 0)
    cdef bytes numbers = new_bytes(width * height * sizeof(int))
    cdef int rooms = number_rooms(width, height, walls, <int*><char*>numbers)
    cdef bytes clues = new_bytes(rooms * sizeof(int))
    fault = read_clues(&body, <int*><char*>clues, rooms)
    if fault:
        raise body_error(fault, text, &body, width, height, rooms)
    return walls, clues


def write_link_body(puzzle):
    cdef Packed p
    cdef int room
    _held = unpack(&p, puzzle, None)
    for room in range(p.rooms):
        if p.clues[room] > LARGEST_LINK_CLUE:
            raise InputError(
                f"a link cannot hold the clue {p.clues[room]}: the most is {LARGEST_LINK_CLUE}"
            )
    cdef bytes text = new_bytes(longest_body(&p) + 2)
    cdef char* start = text
    return start[:write_body(start, &p) - start].decode("ascii")
