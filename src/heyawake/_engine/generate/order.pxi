# What is asked of a generator, and the packed puzzle that it hands back.

cdef enum:  # symmetries of the walls
    ASYMMETRIC = 0
    ROTATED = 1
    MIRRORED = 2  # left to right
    FLIPPED = 3  # top to bottom

cdef enum:
    LARGEST_SMALL = 400  # cells: such a puzzle is cheaper to set again than to keep mending

cdef struct Output:
    Packed packed
    u8* walls
    int* clues
    u8* truth
    int* source  # by packed cell: the draft's
    int* numbers
    LastCheck check

cdef struct Order:
    Job* job
    Packed given  # the size; or a draft, or a puzzle with its solution
    u64 seed
    int level  # NO_LEVEL if any will do for the score
    bint all_clues
    bint irregular
    int symmetry
    int least_score  # in hundredths
    int most_score  # 0 if any will do
    int techniques  # that it must use, as a set of bits
    int patterns
    int easy_ways  # the most that an easy puzzle may need in a room; 0 for no limit of its own
    bint adds_walls  # to a draft
    const u8* kept  # by given room: whether its walls and any clue must stay; or NULL
    Output* made  # NULL if none was found


cdef Output* new_output(Job* job, const Packed* like) noexcept nogil:
    """For a puzzle of the same size and variant."""
    cdef Output* out = <Output*>take(job, sizeof(Output))
    cdef int area = like.width * like.height
    out.walls = <u8*>take(job, area)
    out.truth = <u8*>take(job, area)
    out.clues = take_ints(job, area)
    out.source = take_ints(job, area)
    out.numbers = take_ints(job, area)
    out.packed = Packed(like.width, like.height, area, out.walls, out.clues, NULL, like.variant)
    prepare_last_check(job, &out.check, &out.packed, out.numbers)
    return out


cdef void write_output(
    const Board* b, const u8* walls, const u8* truth, Output* out, int turn
) noexcept nogil:
    cdef int r, c, i = 0, width = out.packed.width, height = out.packed.height
    cdef int* source = out.source
    for r in range(height):
        for c in range(width):
            source[i] = cell_at(b, 0, 0) + turned_cell(r, c, width, height, turn, b.stride)
            out.truth[i] = truth[source[i]]
            out.walls[i] = 0
            if c and has_wall(walls, source[i - 1], source[i], b.stride):
                out.walls[i - 1] |= WALL_RIGHT
            if r and has_wall(walls, source[i - width], source[i], b.stride):
                out.walls[i - width] |= WALL_BELOW
            i += 1
    out.packed.rooms = number_rooms(width, height, out.walls, out.numbers)
    for i in range(b.area):
        out.clues[out.numbers[i]] = b.room[b.cell[source[i]].room].clue
    vouch_for(b.job, &out.check, out.truth)


cdef bint has_bent_room(const Board* b) noexcept nogil:
    cdef int i
    for i in range(b.rooms):
        if b.room[i].size and not b.room[i].width:
            return True
    return False


cdef inline bint is_aimed(const Order* order) noexcept nogil:
    return order.most_score or order.techniques or order.patterns


cdef inline bint is_large(const Order* order) noexcept nogil:
    return order.given.width * order.given.height > LARGEST_SMALL


cdef inline bint is_roomy(int width, int height) noexcept nogil:
    """Whether a board is large enough to have puzzles of every level and a good look."""
    return width * height >= 36 and min(width, height) >= 4
