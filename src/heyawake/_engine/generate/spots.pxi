# Where a puzzle's expert spots are, and where a further one is wanted: they are to be spread out.

cdef struct Spots:
    Ints cells  # the middle one of each, packed
    int width
    int height
    int wanted
    int spacing  # cells around one, in which no other is sought
    int in_quarter[4]
    int quarters  # that have one
    int quarters_wanted


cdef void prepare_spots(Spots* s, Job* job, int width, int height) noexcept nogil:
    """For any number, anywhere."""
    memset(s, 0, sizeof(Spots))
    s.cells = Ints(take_ints(job, width * height), 0, MOST_INTS)
    s.width, s.height, s.wanted = width, height, INT32_MAX


cdef inline int middle_of(const Spots* s, Box box) noexcept nogil:
    return (box.top + box.bottom) // 2 * s.width + (box.left + box.right) // 2


cdef int quarter_of(const Spots* s, int cell) noexcept nogil:
    """Those of a long board lie in a row."""
    cdef int rows = 1 if s.width > 2 * s.height else 4 if s.height > 2 * s.width else 2
    cdef int columns = 4 // rows
    return cell // s.width * rows // s.height * columns + cell % s.width * columns // s.width


cdef void add_spot(Spots* s, Job* job, Box box) noexcept nogil:
    cdef int quarter = quarter_of(s, middle_of(s, box))
    push(job, &s.cells, middle_of(s, box))
    s.quarters += not s.in_quarter[quarter]
    s.in_quarter[quarter] += 1


cdef inline bint has_enough(const Spots* s) noexcept nogil:
    return s.cells.count >= s.wanted and s.quarters >= s.quarters_wanted


cdef bint wants_spot_in(const Spots* s, Box box) noexcept nogil:
    cdef int i, near = s.in_quarter[quarter_of(s, middle_of(s, box))]
    if has_enough(s) or near >= (1 if s.cells.count >= s.wanted else max(1, s.wanted // 2)):
        return False
    box = widened(box, s.spacing, s.spacing)
    for i in range(s.cells.count):
        if in_box(&box, s.cells.items[i] // s.width, s.cells.items[i] % s.width):
            return False
    return True
