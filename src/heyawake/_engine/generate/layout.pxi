# A puzzle being set: rooms, clues and trials, each of which only ever adds to the marks.
#
# As a setter does, it starts from open space and lays one room at a time, and the marks that follow
# become the solution. What has been done is a stack of acts.

cdef enum:
    OPEN_SPACE = 0  # the room of cells that have none yet; it never has a clue
    LARGEST_NEW_ROOM = 40
    MOST_IMAGES = 4  # a room and its images under the walls' symmetry

cdef enum:  # kinds of act
    LAY_ROOM
    WRITE_CLUE
    MAKE_TRIAL

cdef enum:  # what a room is to the layout
    UNUSED
    LAID
    GIVEN  # its walls stay, but it may get a clue
    GIVEN_WHOLE  # its clue, or its `?`, stays too

cdef struct Act:
    Moment before
    int kind
    int subject  # a room, or the marking that a trial refutes
    int clue
    bint doomed  # by the repair being tried
    bint leads_on  # whether more follows from a trial than its own mark

cdef struct Layout:
    Job* job
    Board* board
    Trials* trials
    Rng rng
    u8* walls  # by cell, as in the packed form: those that were given
    u8* standing  # by room
    int* first_act  # by room: that which laid it, or gave a given room its clue
    int* met  # by room: the last repair that reached it
    int repairs
    int* spare_rooms
    int spares
    Act* acts
    int count
    int capacity
    Act* saved  # those that a repair does again
    int turns[MOST_IMAGES]  # under which the walls stay the same, the first being none
    int images
    bint lenient  # whether a room may go without an image that has no space
    int laid_rooms
    int laid_cells
    int trials_taken  # that lead on
    bint gaps_told  # whether gaps ruled out some ways of the room that was last clued
    bint tallies_splits
    int room_splits  # uses of Room split that followed from that clue, or UNTALLIED
    i64 tries  # acts done, for good or not


cdef Layout* new_layout(Job* job, int width, int height, int variant, u64 seed) noexcept nogil:
    cdef Layout* lay = <Layout*>take_zeroed(job, sizeof(Layout))
    cdef Board* b = new_board(job, width, height, width * height + 1, variant)
    cdef int i
    lay.job, lay.board, lay.images = job, b, 1
    lay.rng.state = seed
    lay.trials = new_trials(b)
    lay.walls = <u8*>take_zeroed(job, b.size)
    lay.standing = <u8*>take_zeroed(job, b.rooms)
    lay.first_act = take_ints(job, b.rooms)
    lay.met = <int*>take_zeroed(job, b.rooms * sizeof(int))
    lay.spare_rooms = take_ints(job, b.rooms)
    lay.spares = b.rooms - 1
    for i in range(lay.spares):
        lay.spare_rooms[i] = b.rooms - 1 - i
    b.room[OPEN_SPACE].clue = NO_CLUE
    use_level(b, EASY)
    return lay


cdef inline bint is_open(const Board* b, int cell) noexcept nogil:
    return b.cell[cell].room == OPEN_SPACE and on_board(b, cell)


cdef inline bint is_given(const Layout* lay, int cell) noexcept nogil:
    cdef int standing = lay.standing[lay.board.cell[cell].room]
    return standing == GIVEN or standing == GIVEN_WHOLE


cdef inline int image_cell(const Board* b, int cell, int turn) noexcept nogil:
    if not turn:
        return cell
    cdef int row = row_of(b, cell), column = column_of(b, cell)
    return cell_at(b, 0, 0) + turned_cell(row, column, b.width, b.height, turn, b.stride)


cdef inline int spare_room(Layout* lay) noexcept nogil:
    """An empty room, until `release_room`."""
    lay.spares -= 1
    cdef Room* room = lay.board.room + lay.spare_rooms[lay.spares]
    if not room.cells:
        room.cells = take_ints(lay.job, LARGEST_NEW_ROOM)
    room.size = room.width = room.height = 0
    room.clue = NO_CLUE
    return lay.spare_rooms[lay.spares]


cdef inline void release_room(Layout* lay, int number) noexcept nogil:
    lay.standing[number] = UNUSED
    lay.spare_rooms[lay.spares] = number
    lay.spares += 1


cdef inline Act* begin_act(Layout* lay, int kind, int subject, int clue) noexcept nogil:
    if lay.count == lay.capacity:
        lay.capacity = 2 * lay.capacity + 256
        lay.acts = <Act*>enlarged(
            lay.job, lay.acts, lay.count * sizeof(Act), lay.capacity * sizeof(Act)
        )
        lay.saved = <Act*>take(lay.job, lay.capacity * sizeof(Act))
    cdef Act* act = lay.acts + lay.count
    act.before = now(lay.board)
    act.kind, act.subject, act.clue, act.doomed = kind, subject, clue, False
    lay.count += 1
    lay.tries += 1
    return act


cdef bint lay_room(Layout* lay, int number) noexcept nogil:
    """Each act returns False if it breaks a rule, and must then be undone."""
    cdef Board* b = lay.board
    cdef const Room* room = b.room + number
    cdef int i
    lay.first_act[number] = lay.count
    lay.standing[number] = LAID
    lay.laid_rooms += 1
    lay.laid_cells += room.size
    begin_act(lay, LAY_ROOM, number, NO_CLUE)
    for i in range(room.size):
        b.cell[room.cells[i]].room = number
    lay_room_gaps(b, number)
    return follow_room_gaps(b, room) and follow(b)


cdef bint write_clue(Layout* lay, int number, int clue) noexcept nogil:
    cdef Board* b = lay.board
    if lay.standing[number] == GIVEN:
        lay.first_act[number] = lay.count
    begin_act(lay, WRITE_CLUE, number, clue)
    b.room[number].clue = clue
    open_clue(b, number)
    cdef u64 ways = b.room[number].alive
    if b.level != EASY and b.room[number].need > 0 and not follow_room_gaps(b, b.room + number):
        return False
    lay.gaps_told = b.room[number].alive != ways
    b.room_splits = 0 if lay.tallies_splits else UNTALLIED
    cdef bint holds = follow(b)
    lay.room_splits, b.room_splits = b.room_splits, UNTALLIED
    return holds


cdef inline bint trial_works(Layout* lay, int marking) noexcept nogil:
    lay.tries += 1
    return trial_breaks(lay.board, lay.trials, marked_cell(marking), marked_as(marking))


cdef bint take_trial(Layout* lay, int marking) noexcept nogil:
    """Give a cell the other mark than one that has been refuted."""
    cdef Act* act = begin_act(lay, MAKE_TRIAL, marking, NO_CLUE)
    lay.trials.round += 1
    put(lay.board, marked_cell(marking), DOT if marked_as(marking) == SHADED else SHADED)
    cdef bint holds = follow(lay.board) and follow_counts(lay.board, lay.trials.counts)
    act.leads_on = lay.board.marked > act.before.marked + 1
    lay.trials_taken += act.leads_on
    return holds


cdef void undo_acts(Layout* lay, int count) noexcept nogil:
    """Go back to when there were so many. Their rooms keep their cells, to be laid or released."""
    cdef Board* b = lay.board
    cdef const Act* act
    cdef Room* room
    cdef int i
    if lay.count > count:
        go_back(b, lay.acts[count].before)
    while lay.count > count:
        lay.count -= 1
        act = lay.acts + lay.count
        if act.kind == MAKE_TRIAL:
            lay.trials_taken -= act.leads_on
            continue
        room = b.room + act.subject
        room.clue = NO_CLUE
        if act.kind == LAY_ROOM:
            lay.laid_rooms -= 1
            lay.laid_cells -= room.size
            clear_room_gaps(b, room)
            for i in range(room.size):
                b.cell[room.cells[i]].room = OPEN_SPACE


cdef void drop_acts(Layout* lay, int count) noexcept nogil:
    """Undo them for good."""
    cdef int i, end = lay.count
    undo_acts(lay, count)
    for i in range(count, end):
        if lay.acts[i].kind == LAY_ROOM:
            release_room(lay, lay.acts[i].subject)
