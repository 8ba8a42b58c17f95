# Rooms and the body of a link, as JavaScript calls them.


cdef public int* hw_number_rooms() noexcept nogil:
    cdef Packed* p = &call_puzzle
    cdef int* numbers = take_ints(&call_job, p.width * p.height)
    number_rooms(p.width, p.height, p.walls, numbers)
    return numbers


cdef public Token* hw_read_link(int width, int height, const u8* text, size_t size) noexcept nogil:
    cdef Body body = Body(text, size, 0, 0)
    cdef u8* walls = <u8*>take(&call_job, width * height)
    cdef int* clues = take_ints(&call_job, width * height)
    cdef int rooms = 0, fault = read_walls(&body, width, height, walls)
    cdef Reply* r = open_reply()
    if not fault:
        rooms = number_rooms(width, height, walls, clues)
        fault = read_clues(&body, clues, rooms)
    write_number(r, "fault", fault)
    write_number(r, "at", body.at)
    write_number(r, "room", body.room)
    write_number(r, "wall_digits", wall_digits(width, height))
    write_number(r, "rooms", rooms)
    write_address(r, "walls", walls)
    write_address(r, "clues", clues)
    return close_reply()


cdef public char* hw_write_link() noexcept nogil:
    """NULL if a clue is too large for a link."""
    cdef int room
    for room in range(call_puzzle.rooms):
        if call_puzzle.clues[room] > LARGEST_LINK_CLUE:
            return NULL
    cdef char* text = <char*>take(&call_job, longest_body(&call_puzzle) + 2)
    write_body(text, &call_puzzle)[0] = 0
    return text
