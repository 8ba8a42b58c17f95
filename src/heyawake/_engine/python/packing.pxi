# Puzzles and marks between Python and the packed form. All that enters the engine is checked here.


cdef inline bytes new_bytes(Py_ssize_t size):
    return PyBytes_FromStringAndSize(NULL, size)


cdef inline bytes copied(const void* start, Py_ssize_t size):
    return PyBytes_FromStringAndSize(<const char*>start, size)


cdef int check_size(int width, int height) except -1:
    if not is_board_size(width, height):
        raise InputError(f"a board's sides must be from 1 to {MAX_SIDE}, not {width}×{height}")
    return 0


cdef int check_walls(int width, int height, bytes walls) except -1:
    check_size(width, height)
    if len(walls) != width * height:
        raise damaged("its walls do not fit its size")
    if has_outer_wall(width, height, walls):
        raise damaged("it has a wall outside the board")
    return 0


cdef tuple unpack(Packed* p, puzzle, bytes marks):
    """Point into a Puzzle. Returns what `p` points into, which the caller must hold."""
    cdef bytes walls = puzzle._walls, clues = puzzle._clues
    cdef int i
    p.width = puzzle._width
    p.height = puzzle._height
    p.variant = puzzle._variant
    if not 0 <= p.variant < VARIANT_COUNT:
        raise damaged("its variant is unknown")
    if walls is None or clues is None:
        raise damaged("it has no walls or no clues")
    check_walls(p.width, p.height, walls)
    p.walls = walls
    p.clues = <const int*><const char*>clues
    p.rooms = min(<size_t>len(clues) // sizeof(int), <size_t>len(walls) + 1)
    p.marks = NULL
    if marks is not None:
        p.marks = marks
        if len(marks) != len(walls):
            raise InputError("the marks are damaged: they do not fit the board")
        for i in range(len(marks)):
            if p.marks[i] > DOT:
                raise InputError("the marks are damaged: one is not shaded, a dot or blank")
    return walls, clues, marks


cdef tuple walls_and_clues(const Packed* p):
    return copied(p.walls, p.width * p.height), copied(p.clues, p.rooms * sizeof(int))


def room_numbers(int width, int height, bytes walls not None):
    check_walls(width, height, walls)
    cdef bytes numbers = new_bytes(width * height * sizeof(int))
    number_rooms(width, height, walls, <int*><char*>numbers)
    return numbers


cdef struct CopyRequest:
    Job* job
    Packed puzzle
    Turned turned


cdef void make_standard_copy(CopyRequest* t) noexcept nogil:
    turn_to_standard(t.job, &t.puzzle, &t.turned)


def standard_copy(puzzle):
    """The width, walls and clues of the one copy that all turned and mirrored copies share."""
    cdef JobOwner owner = new_job(INFINITY)
    cdef CopyRequest t
    t.job = &owner.job
    _held = unpack(&t.puzzle, puzzle, None)
    owner.run(<Task>make_standard_copy, &t)
    return t.turned.puzzle.width, *walls_and_clues(&t.turned.puzzle)
