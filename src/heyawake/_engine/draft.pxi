# A puzzle in the making: its walls, a legal shading that is to become its solution, and a board
# on which the wanted level's techniques try to find that shading.
#
# Everything here is integer arithmetic on one random stream, so a seed gives the same puzzle on
# every machine. No expression may draw twice: C does not fix the order of its operands.

cdef enum:  # symmetries of the walls
    ASYMMETRIC = 0
    ROTATED = 1
    MIRRORED = 2  # left to right
    FLIPPED = 3  # top to bottom

cdef enum:
    LONGEST_SIDE = 7
    LARGEST_ROOM = 25
    MOST_RETILED = 8  # rooms in one change, their twins included
    MOST_FLIPS = 16  # of cells in one change
    NO_ROOM = -1
    IDLE = -1  # a room whose clue and gaps are not on the board
    IN_HAND = -2  # one that is being changed

cdef struct Draft:
    Job* job
    Board* board
    Trials* trials
    u64 random
    int level
    int symmetry
    bint fixed_walls
    bint all_clues
    int planted  # the rooms with numbers below this never change
    u8* walls  # by cell, as in the packed form
    u8* truth  # by cell: SHADED or DOT, and BLANK in the margin
    int* status  # by room: IDLE, IN_HAND, or the layer of mending.pxi that it is in
    int* spare_rooms
    int spares
    int leeway  # grows while the sweep is stuck, and makes small rooms and zeros cheaper
    int wanted_rooms  # in tenths
    int shape_chance[LONGEST_SIDE + 1][LONGEST_SIDE + 1]
    int shape_cost[LONGEST_SIDE + 1][LONGEST_SIDE + 1]
    Walk walk
    # The change being tried, so that it can be taken back.
    int old_rooms[MOST_RETILED]
    int olds
    int* new_rooms
    int news
    int* freed  # the cells of the old rooms, in reading order
    int frees
    int flipped[MOST_FLIPS + 8]
    int flips
    Ints unchecked  # cells whose white runs may be too long
    Ints wins


cdef inline u64 draw_bits(Draft* d) noexcept nogil:
    d.random += <u64>0x9E3779B97F4A7C15
    return scramble(d.random)


cdef inline int draw_below(Draft* d, int bound) noexcept nogil:
    return <int>((draw_bits(d) >> 32) * <u64>bound >> 32)


cdef inline int draw_allowance(Draft* d, int halving) noexcept nogil:
    """A random number that passes n with a chance of about 2 ** -(n / halving)."""
    cdef u64 bits = draw_bits(d)
    return hw_lowest_bit(bits | <u64>1 << 30) * halving + <int>((bits >> 32) * <u64>halving >> 32)


cdef inline bint draw_chance(Draft* d, int percent) noexcept nogil:
    return draw_below(d, 100) < percent


cdef void shuffle(Draft* d, int* values, int count) noexcept nogil:
    cdef int i, other
    for i in range(1, count):
        other = draw_below(d, i + 1)
        values[i], values[other] = values[other], values[i]


cdef inline int twin_of(const Draft* d, int cell) noexcept nogil:
    cdef const Board* b = d.board
    if d.symmetry == ASYMMETRIC:
        return cell
    if d.symmetry == ROTATED:
        return b.size - 1 - cell
    cell += b.width - 1 - 2 * column_of(b, cell)
    return cell if d.symmetry == MIRRORED else b.size - 1 - cell


cdef Draft* new_draft(Board* b, u64 seed, int level) except NULL nogil:
    cdef Draft* d = <Draft*>take_zeroed(b.job, sizeof(Draft))
    d.job = b.job
    d.board = b
    d.random = seed
    d.level = level
    d.walls = <u8*>take_zeroed(b.job, b.size)
    d.truth = <u8*>take_zeroed(b.job, b.size)
    d.status = take_ints(b.job, b.rooms)
    d.trials = new_trials(b)
    d.trials.truth = d.truth
    d.unchecked = Ints(take_ints(b.job, 2 * b.size + 256), 0, 2 * b.size + 256)
    prepare_walk(b, &d.walk)
    use_level(b, EASY)
    return d


cdef inline int true_count(const Draft* d, const Room* room) noexcept nogil:
    cdef int i, count = 0
    for i in range(room.size):
        count += d.truth[room.cells[i]] & SHADED
    return count
