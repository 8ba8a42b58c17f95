# The techniques of Ayeheya's rule: Twin, Touching twins, Centre and Twin split.


cdef inline bint follow_twin(Board* b, int cell) noexcept nogil:
    cdef int twin = b.twin[cell]
    if b.mark[twin] == BLANK:
        put(b, twin, b.mark[cell])
    return b.mark[twin] == b.mark[cell]


cdef inline void follow_twin_split(Board* b, int cell) noexcept nogil:
    if b.level == MEDIUM and b.mark[cell] == BLANK and twins_close_loop(b, cell):
        put(b, cell, DOT)


cdef bint follow_room_twins(Board* b, const Room* room) noexcept nogil:
    """For a room whose twins have just been tied."""
    cdef int i, cell
    for i in range(room.size):
        cell = room.cells[i]
        if b.twin[cell] == NO_TWIN or (b.mark[cell] != BLANK and not follow_twin(b, cell)):
            return False
        if b.mark[cell] == BLANK and touches_twin(b, cell):
            put(b, cell, DOT)
        follow_twin_split(b, cell)
    return True


cdef inline bint follow_centre(Board* b, const Room* room) noexcept nogil:
    """Twins are shaded in twos, so an odd need is the centre's."""
    cdef int centre = centre_of(room)
    if b.mark[centre] == BLANK:
        put(b, centre, SHADED if room.need & 1 else DOT)
    return not room.need & 1
