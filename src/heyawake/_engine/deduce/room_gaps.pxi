# The gaps and twins of one room, for boards whose rooms come and go.


cdef void lay_room_gaps(Board* b, int number) noexcept nogil:
    """The gaps that cross a room depend on its own shape alone."""
    cdef const Room* room = b.room + number
    cdef int i, down, cell, step, length
    tie_twins(b, room)
    if room.width:
        cell = room.cells[0]
        if on_board(b, cell - 1) and on_board(b, cell + room.width):
            for i in range(room.height):
                set_gap(b, cell + i * b.stride, room.width, 0)
        if on_board(b, cell - b.stride) and on_board(b, cell + room.height * b.stride):
            for i in range(room.width):
                set_gap(b, cell + i, room.height, 1)
        return
    for i in range(room.size):
        cell = room.cells[i]
        for down in range(2):
            step = b.stride if down else 1
            if on_board(b, cell - step) and b.cell[cell - step].room != number:
                length = 1
                while in_room(b, cell + length * step, number):
                    length += 1
                if on_board(b, cell + length * step):
                    set_gap(b, cell, length, down)


cdef inline void clear_room_gaps(Board* b, const Room* room) noexcept nogil:
    cdef int i
    for i in range(room.size):
        memset(b.cell[room.cells[i]].gap, 0, 2 * sizeof(Gap))
    untie_twins(b, room)


cdef bint follow_room_gaps(Board* b, const Room* room) noexcept nogil:
    """Look at the gaps that cross a room. False if one is all white, or its twins differ."""
    cdef int i, cell, down
    if b.twin and not follow_room_twins(b, room):
        return False
    if room.width and not b.irregular:
        for i in range(room.height):
            cell = room.cells[0] + i * b.stride
            if telling(b, &b.cell[cell].gap[0]) and not follow_gap(b, cell, 0):
                return False
        for i in range(room.width):
            if telling(b, &b.cell[room.cells[i]].gap[1]) and not follow_gap(b, room.cells[i], 1):
                return False
        return True
    for i in range(room.size):
        for down in range(2):
            if opens_gap(b, room.cells[i], down) and not follow_gap(b, room.cells[i], down):
                return False
    return True


cdef void lay_walled_gaps(Board* b, const Room* room, const u8* walls) noexcept nogil:
    """For a room that may have walls inside. `walls` is by cell, and has the room's own too."""
    cdef int i, down, cell, step, length
    tie_twins(b, room)
    for i in range(room.size):
        cell = room.cells[i]
        for down in range(2):
            step = b.stride if down else 1
            if on_board(b, cell - step) and walls[cell - step] >> down & 1:
                length = 1
                while on_board(b, cell + length * step):
                    if walls[cell + (length - 1) * step] >> down & 1:
                        set_gap(b, cell, length, down)
                        break
                    length += 1
