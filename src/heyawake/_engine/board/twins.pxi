# Ayeheya's rule: a cell has the mark of its twin, to which a half turn of its room takes it.
#
# The half turn reverses the reading order of a room's cells. A cell that has no room yet is its own
# twin, as a centre is. In a room that is not symmetric every cell has NO_TWIN.

cdef enum:
    NO_TWIN = 0


cdef void use_variant_rules(Board* b, int variant) noexcept nogil:
    cdef int cell
    b.variant = variant
    if variant == AYEHEYA:
        b.twin = take_ints(b.job, b.size)
        for cell in range(b.size):
            b.twin[cell] = cell


cdef bint is_symmetric(const Room* room) noexcept nogil:
    """A room is one piece and rows have a margin, so equal sums cannot come from wrapping round."""
    cdef const int* cells = room.cells
    cdef int i, last = room.size - 1
    for i in range(1, 0 if room.width else last // 2 + 1):
        if cells[i] + cells[last - i] != cells[0] + cells[last]:
            return False
    return True


cdef inline void tie_twins(Board* b, const Room* room) noexcept nogil:
    cdef int i
    cdef bint symmetric
    if b.twin:
        symmetric = is_symmetric(room)
        for i in range(room.size):
            b.twin[room.cells[i]] = room.cells[room.size - 1 - i] if symmetric else NO_TWIN


cdef inline void untie_twins(Board* b, const Room* room) noexcept nogil:
    cdef int i
    for i in range(room.size if b.twin else 0):
        b.twin[room.cells[i]] = room.cells[i]


cdef inline bint lacks_twins(const Board* b, const Room* room) noexcept nogil:
    return b.twin != NULL and b.twin[room.cells[0]] == NO_TWIN


cdef inline bint touches_twin(const Board* b, int cell) noexcept nogil:
    cdef int apart = magnitude(b.twin[cell] - cell)
    return apart == 1 or apart == b.stride


cdef inline bint twins_close_loop(const Board* b, int cell) noexcept nogil:
    """Whether a blank cell and its blank twin, both shaded, would be joined in two ways."""
    cdef const Forest* f = &b.forest
    cdef int i, k, label, joins = 0, twin = b.twin[cell]
    if twin == cell or b.mark[twin] != BLANK:
        return False
    for i in range(4):
        label = f.label[cell + f.diagonal[i]]
        joins += label == twin
        if label < 0:
            for k in range(4):
                joins += f.label[twin + f.diagonal[k]] == label
    return joins > 1


cdef inline int centre_of(const Room* room) noexcept nogil:
    """0 if it has none."""
    return room.cells[room.size >> 1] if room.size & 1 else 0


cdef bint has_unlike_twins(const Board* b, const Room* room) noexcept nogil:
    cdef int i
    for i in range(room.size):
        if b.mark[room.cells[i]] != b.mark[b.twin[room.cells[i]]]:
            return True
    return False
