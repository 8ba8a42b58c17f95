# Generator 1. It is a fixed recipe: a change to what it does would change its seeds' puzzles.
#
# A puzzle in the making: its walls, a legal shading that is to become its solution, and a board
# on which the wanted level's techniques try to find that shading.

cdef enum:
    LONGEST_SIDE = 7
    LARGEST_ROOM = 25
    MOST_RETILED = 8  # rooms in one change, their images included
    MOST_FLIPS = 16  # of cells in one change
    NO_ROOM = -1
    IDLE = -1  # a room whose clue and gaps are not on the board
    IN_HAND = -2  # one that is being changed
    LAST_SHADE_FLIPS = 8  # room for those that the last cell shaded brings with it
    SPARE_UNCHECKED = 256

cdef struct Prices:  # of shapes.pxi
    int wanted_rooms  # in tenths
    int shape_chance[LONGEST_SIDE + 1][LONGEST_SIDE + 1]
    int shape_cost[LONGEST_SIDE + 1][LONGEST_SIDE + 1]

cdef struct Tiling:  # of tiling.pxi: the unused rooms, and the change being tried
    int* spare_rooms
    int spares
    int old_rooms[MOST_RETILED]
    int olds
    int* new_rooms
    int news
    int* freed  # the cells of the old rooms, in reading order
    int frees

cdef struct Shading:  # of shading.pxi: the change being tried
    Walk walk
    int flipped[MOST_FLIPS + LAST_SHADE_FLIPS]
    int flips
    Ints unchecked  # cells whose white runs may be too long

cdef struct Draft:
    Job* job
    Board* board
    Deducer* deducer
    u8* truth  # the deducer's
    u8* walls  # by cell, as in the packed form
    int* status  # by room: IDLE, IN_HAND, or the layer of sweep.pxi that it is in
    Rng rng
    int level
    int symmetry
    bint fixed_walls
    bint all_clues
    int leeway  # grows while the sweep is stuck, and makes small rooms and zeros cheaper
    i64 tries  # changes drawn, and cells laid out
    Prices prices
    Tiling tiling
    Shading shading


cdef inline int image_of(const Draft* d, int cell) noexcept nogil:
    cdef const Board* b = d.board
    if d.symmetry == ASYMMETRIC:
        return cell
    if d.symmetry == ROTATED:
        return b.size - 1 - cell
    cell += b.width - 1 - 2 * column_of(b, cell)
    return cell if d.symmetry == MIRRORED else b.size - 1 - cell


cdef Draft* new_draft(Board* b, u64 seed, int level) noexcept nogil:
    cdef Draft* d = <Draft*>take_zeroed(b.job, sizeof(Draft))
    d.job = b.job
    d.board = b
    d.rng.state = seed
    d.level = level
    d.walls = <u8*>take_zeroed(b.job, b.size)
    d.deducer = new_deducer(b, level, NULL)
    d.truth = d.deducer.truth
    d.status = take_ints(b.job, b.rooms)
    cdef int capacity = 2 * b.size + SPARE_UNCHECKED
    d.shading.unchecked = Ints(take_ints(b.job, capacity), 0, capacity)
    prepare_walk(b, &d.shading.walk)
    return d


cdef inline void take_order(Draft* d, const Order* order) noexcept nogil:
    d.all_clues = order.all_clues
    if order.level == EASY and order.easy_ways:
        d.board.most_ways = order.easy_ways
