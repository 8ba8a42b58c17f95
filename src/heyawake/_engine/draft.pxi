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


cdef void lay_room_gaps(Draft* d, int number) noexcept nogil:
    """The gaps that cross a room depend on its own shape alone."""
    cdef Board* b = d.board
    cdef const Room* room = b.room + number
    cdef int i, down, cell, step, length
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


cdef void follow_room_gaps(Board* b, const Room* room) noexcept nogil:
    """Look at the gaps that cross a room. The hidden shading is legal, so none is all white."""
    cdef int i, cell
    if room.width and not b.irregular:
        for i in range(room.height):
            cell = room.cells[0] + i * b.stride
            if telling(b, &b.cell[cell].gap[0]):
                follow_gap(b, cell, 0)
        for i in range(room.width):
            if telling(b, &b.cell[room.cells[i]].gap[1]):
                follow_gap(b, room.cells[i], 1)
        return
    for i in range(room.size):
        cell = room.cells[i]
        if b.cell[cell].gap[0].kind and b.cell[cell].gap[0].first == cell - 1:
            follow_gap(b, cell, 0)
        if b.cell[cell].gap[1].kind and b.cell[cell].gap[1].first == b.cell[cell].transposed - 1:
            follow_gap(b, cell, 1)


cdef int try_deeply(Draft* d, int cell) except -1 nogil:
    cdef Board* b = d.board
    cdef int since = b.marked
    if b.mark[cell] != BLANK:
        return True
    if not breaks_with_trials(b, d.trials, cell, d.truth[cell] ^ 3, False, TUNE[20]):
        return False
    put(b, cell, d.truth[cell])
    follow(b)
    try_around_marks(b, d.trials, since)
    return try_near(b, d.trials)


cdef int deduce(Draft* d, const int* rooms, int count, int level) except -1 nogil:
    """Bring these rooms' clues into use, and apply a level's techniques around what changes."""
    cdef Board* b = d.board
    cdef const Room* room
    cdef int i, k, since = b.marked
    for i in range(count):
        open_clue(b, rooms[i])
    for i in range(count if b.marked else 0):
        follow_room_gaps(b, b.room + rooms[i])
    follow(b)
    tick(d.job, 4 * count)
    if level < HARD or b.marked == b.area:
        return 0
    try_around_marks(b, d.trials, since)
    for i in range(count):
        room = b.room + rooms[i]
        for k in range(room.size if room.blank else 0):
            try_soon(b, d.trials, room.cells[k])
    try_near(b, d.trials)
    return 0
