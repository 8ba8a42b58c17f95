# A board being solved: its rooms and gaps, its marks, and the trail that takes marks back.
#
# Cells are numbered in reading order inside a margin one cell wide, whose cells count as dots, so
# that no step to a neighbour needs a bounds test. A room's ways are numbered, and each cell holds
# the set of ways that shade it, so a mark rules ways out with one AND.

cdef enum:
    UNTALLIED = -1
    USUAL_LISTING_STEPS = 200000  # of the search for one room's ways

cdef enum:  # the levels: each has the techniques of those with a lower number
    EASY = 0
    MEDIUM = 1
    HARD = 2
    EXPERT = 3
    NO_LEVEL = 4

cdef enum:  # what is known of a room's clue
    CLOSED = 0  # it has none, or it is not in use
    COUNTED = 1  # it has too many ways to list, so only its marks are counted
    LISTED = 2  # its ways are listed

cdef enum:  # the queues of rooms to look at, cheapest first
    FOR_AGREEMENT = 0
    FOR_SPLITS = 1
    FOR_COUNTING = 2
    QUEUE_COUNT = 3

cdef struct Gap:
    int first  # its place in `Board.mark`; a gap down a column is in the transposed half
    u16 length
    u16 kind  # its row of the tables in gaps.pxi

cdef struct Room:
    u64 alive  # the ways that are still possible, if listed
    int* cells  # in reading order
    int size
    int clue
    int need  # shaded cells missing
    int blank
    u16 height  # both 0 unless it is a rectangle
    u16 width
    u8 state
    u8 queued[QUEUE_COUNT]

cdef struct Cell:
    u64 ways  # those of its room that shade it
    Gap gap[2]  # the gaps across and down whose two walls it lies between
    int room
    int transposed

cdef struct Marking:
    u64 lost  # the ways of the cell's room that the mark ruled out
    int cell

cdef struct RoomChange:
    u64 lost
    int room
    int old_state

cdef struct Moment:
    int marked
    int changed
    int relabelled

cdef struct Lister:  # the working space of ways.pxi
    int* pairs
    int* picks
    u8* taken  # all 0 between uses

cdef struct Pruner:  # the working space of splits.pxi
    int* cells
    int* contacts
    u64* present  # by label
    u64* once  # by tree label

cdef struct Board:
    Job* job
    int width
    int height
    int stride
    int size  # with the margin
    int area
    int side[4]  # steps to the four neighbours
    u8* mark  # by rows, then again by columns, so that any gap is consecutive bytes
    Cell* cell
    Room* room
    int rooms
    bint irregular
    int variant
    int* twin  # by cell; NULL unless it is Ayeheya
    Forest forest
    Forest near  # empty but for a moment: the shaded cells in and around one room
    int level  # EASY or MEDIUM: the techniques that follow each mark
    int most_ways  # a room with more is only counted
    int listing_steps  # how long to try to list one room's ways
    Marking* trail
    int marked
    int followed
    int room_splits  # uses of Room split, or UNTALLIED. The tally needs `near`
    RoomChange* change
    int changed
    int* queue[QUEUE_COUNT]
    int waiting[QUEUE_COUNT]
    int* agreed  # the working space of `follow_agreement`
    const int* packed_rooms  # by packed cell, if the board was loaded
    Lister lister
    Pruner pruner


cdef Board* new_board(Job* job, int width, int height, int rooms, int variant) noexcept nogil:
    """A blank board with space for this many rooms, of which it has none yet."""
    cdef Board* b = <Board*>take_zeroed(job, sizeof(Board))
    cdef int r, c, queue, stride = width + 2, size = stride * (height + 2)
    b.job = job
    b.width = width
    b.height = height
    b.stride = stride
    b.size = size
    b.area = width * height
    b.side[:] = [-stride, -1, 1, stride]
    b.level = MEDIUM
    b.room_splits = UNTALLIED
    b.most_ways = MOST_WAYS
    b.listing_steps = USUAL_LISTING_STEPS
    cdef size_t marks = 2 * size + sizeof(u64)  # the last gap is read as a whole word too
    b.mark = <u8*>memset(take(job, marks), DOT, marks)
    b.cell = <Cell*>take_zeroed(job, size * sizeof(Cell))
    for r in range(1, height + 1):
        memset(b.mark + r * stride + 1, BLANK, width)
        for c in range(1, width + 1):
            b.cell[r * stride + c].transposed = size + c * (height + 2) + r
    for c in range(1, width + 1):
        memset(b.mark + size + c * (height + 2) + 1, BLANK, height)
    b.rooms = rooms
    b.room = <Room*>take_zeroed(job, rooms * sizeof(Room))
    b.trail = <Marking*>take(job, b.area * sizeof(Marking))
    # A room is opened once and listed once. Then each change costs a way: it has under 9 a cell.
    b.change = <RoomChange*>take(job, (2 * rooms + 9 * b.area) * sizeof(RoomChange))
    for queue in range(QUEUE_COUNT):
        b.queue[queue] = take_ints(job, rooms + 1)
    b.agreed = take_ints(job, b.area + 1)
    b.lister.pairs = take_ints(job, 2 * b.area + 2)
    b.lister.picks = take_ints(job, 2 * b.area + 2)
    b.lister.taken = <u8*>take_zeroed(job, size)
    b.pruner.cells = take_ints(job, b.area + 1)
    b.pruner.contacts = take_ints(job, 4 * b.area + 1)
    b.pruner.present = <u64*>take_zeroed(job, 2 * size * sizeof(u64)) + size
    b.pruner.once = <u64*>take(job, size * sizeof(u64)) + size
    plant_forest(job, &b.forest, width, height)
    use_variant_rules(b, variant)
    return b


cdef inline int cell_at(const Board* b, int row, int column) noexcept nogil:
    return (row + 1) * b.stride + column + 1


cdef inline int row_of(const Board* b, int cell) noexcept nogil:
    return cell // b.stride - 1


cdef inline int column_of(const Board* b, int cell) noexcept nogil:
    return cell % b.stride - 1


cdef inline int packed_index(const Board* b, int cell) noexcept nogil:
    return row_of(b, cell) * b.width + column_of(b, cell)


cdef inline bint on_board(const Board* b, int cell) noexcept nogil:
    return b.cell[cell].transposed != 0


cdef inline bint in_room(const Board* b, int cell, int room) noexcept nogil:
    return b.cell[cell].room == room and on_board(b, cell)


cdef inline int next_blank(const Board* b, int cell) noexcept nogil:
    """The first from this one on, or `size`."""
    cdef const u8* found = <const u8*>memchr(b.mark + cell, BLANK, b.size - cell)
    return <int>(found - b.mark) if found else b.size


cdef inline bint is_finished(const Board* b, const Room* room) noexcept nogil:
    cdef int i
    for i in range(room.size):
        if b.mark[room.cells[i]] == BLANK:
            return False
    return True


cdef inline bint beside_shaded(const Board* b, int cell) noexcept nogil:
    cdef const u8* mark = b.mark + cell
    return (mark[-1] | mark[1] | mark[-b.stride] | mark[b.stride]) & SHADED


cdef inline void wake_if(Board* b, int room, int queue, bint wanted) noexcept nogil:
    # Without a branch: which way it goes cannot be predicted.
    cdef u8* queued = b.room[room].queued + queue
    b.queue[queue][b.waiting[queue]] = room
    b.waiting[queue] += wanted & (queued[0] ^ 1)
    queued[0] |= wanted


cdef inline void write_mark(Board* b, int cell, int mark) noexcept nogil:
    b.mark[cell] = mark
    b.mark[b.cell[cell].transposed] = mark


cdef inline void put(Board* b, int cell, int mark) noexcept nogil:
    """Mark a blank cell. `follow` draws the consequences."""
    cdef int number = b.cell[cell].room
    cdef Room* room = b.room + number
    cdef u64 ways = b.cell[cell].ways
    cdef u64 lost = room.alive & (~ways if mark == SHADED else ways)
    b.trail[b.marked].cell = cell
    b.trail[b.marked].lost = lost
    b.marked += 1
    room.alive ^= lost
    room.blank -= 1
    room.need -= mark == SHADED
    if room.state == COUNTED:
        wake_if(b, number, FOR_COUNTING, True)
    wake_if(b, number, FOR_AGREEMENT, lost != 0)
    write_mark(b, cell, mark)


cdef inline void note_change(Board* b, int room, u64 lost) noexcept nogil:
    b.change[b.changed].room = room
    b.change[b.changed].lost = lost
    b.change[b.changed].old_state = b.room[room].state
    b.changed += 1


cdef inline void rule_out(Board* b, int room, u64 ways) noexcept nogil:
    ways &= b.room[room].alive
    if ways:
        note_change(b, room, ways)
        b.room[room].alive ^= ways
        wake_if(b, room, FOR_AGREEMENT, True)


cdef inline Moment now(const Board* b) noexcept nogil:
    """A point to go back to. All marks must have been followed."""
    cdef Moment moment
    moment.marked = b.marked
    moment.changed = b.changed
    moment.relabelled = b.forest.logged
    return moment


cdef inline void go_back(Board* b, Moment moment) noexcept nogil:
    cdef int i, cell, queue
    cdef Room* room
    for queue in range(QUEUE_COUNT):
        for i in range(b.waiting[queue]):
            b.room[b.queue[queue][i]].queued[queue] = False
        b.waiting[queue] = 0
    b.job.work += b.marked - moment.marked
    for i in range(moment.marked, b.marked):
        cell = b.trail[i].cell
        room = b.room + b.cell[cell].room
        room.alive |= b.trail[i].lost
        room.blank += 1
        room.need += b.mark[cell] & SHADED
        write_mark(b, cell, BLANK)
    b.marked = b.followed = moment.marked
    while b.changed > moment.changed:
        b.changed -= 1
        room = b.room + b.change[b.changed].room
        room.state = b.change[b.changed].old_state
        room.alive = room.alive | b.change[b.changed].lost if room.state == LISTED else 0
    cut_forest(&b.forest, moment.relabelled)
