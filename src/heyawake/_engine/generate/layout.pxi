# A puzzle being set: rooms, clues and trials, each of which only ever adds to the marks.
#
# As a setter does, it starts from open space and lays one room at a time, and the marks that follow
# become the solution. What has been done is a stack of acts.

cdef enum:
    OPEN_SPACE = 0  # the room of cells that have none yet; it never has a clue
    LARGEST_NEW_ROOM = 40
    MOST_TWINS = 4  # a room and its images under the walls' symmetry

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
    Dice dice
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
    int turns[MOST_TWINS]  # under which the walls stay the same, the first being none
    int twins
    bint lenient  # whether a room may go without a twin that has no space
    int laid_rooms
    int laid_cells
    int trials_taken  # that lead on
    bint gaps_told  # whether gaps ruled out some ways of the room that was last clued
    i64 tries  # acts done, for good or not


cdef Layout* new_layout(Job* job, int width, int height, u64 seed) noexcept nogil:
    cdef Layout* l = <Layout*>take_zeroed(job, sizeof(Layout))
    cdef Board* b = new_board(job, width, height, width * height + 1)
    cdef int i
    l.job, l.board, l.twins = job, b, 1
    l.dice.state = seed
    l.trials = new_trials(b)
    l.walls = <u8*>take_zeroed(job, b.size)
    l.standing = <u8*>take_zeroed(job, b.rooms)
    l.first_act = take_ints(job, b.rooms)
    l.met = <int*>take_zeroed(job, b.rooms * sizeof(int))
    l.spare_rooms = take_ints(job, b.rooms)
    l.spares = b.rooms - 1
    for i in range(l.spares):
        l.spare_rooms[i] = b.rooms - 1 - i
    b.room[OPEN_SPACE].clue = NO_CLUE
    use_level(b, EASY)
    return l


cdef inline bint is_open(const Board* b, int cell) noexcept nogil:
    return b.cell[cell].room == OPEN_SPACE and on_board(b, cell)


cdef inline bint is_given(const Layout* l, int cell) noexcept nogil:
    cdef int standing = l.standing[l.board.cell[cell].room]
    return standing == GIVEN or standing == GIVEN_WHOLE


cdef inline int twin_cell(const Board* b, int cell, int turn) noexcept nogil:
    if not turn:
        return cell
    cdef int row = row_of(b, cell), column = column_of(b, cell)
    return cell_at(b, 0, 0) + turned_cell(row, column, b.width, b.height, turn, b.stride)


cdef inline int spare_room(Layout* l) noexcept nogil:
    """An empty room, until `release_room`."""
    l.spares -= 1
    cdef Room* room = l.board.room + l.spare_rooms[l.spares]
    if not room.cells:
        room.cells = take_ints(l.job, LARGEST_NEW_ROOM)
    room.size = room.width = room.height = 0
    room.clue = NO_CLUE
    return l.spare_rooms[l.spares]


cdef inline void release_room(Layout* l, int number) noexcept nogil:
    l.standing[number] = UNUSED
    l.spare_rooms[l.spares] = number
    l.spares += 1


cdef inline Act* begin_act(Layout* l, int kind, int subject, int clue) noexcept nogil:
    if l.count == l.capacity:
        l.capacity = 2 * l.capacity + 256
        l.acts = <Act*>enlarged(l.job, l.acts, l.count * sizeof(Act), l.capacity * sizeof(Act))
        l.saved = <Act*>take(l.job, l.capacity * sizeof(Act))
    cdef Act* act = l.acts + l.count
    act.before = now(l.board)
    act.kind, act.subject, act.clue, act.doomed = kind, subject, clue, False
    l.count += 1
    l.tries += 1
    return act


cdef bint lay_room(Layout* l, int number) noexcept nogil:
    """Each act returns False if it breaks a rule, and must then be undone."""
    cdef Board* b = l.board
    cdef const Room* room = b.room + number
    cdef int i
    l.first_act[number] = l.count
    l.standing[number] = LAID
    l.laid_rooms += 1
    l.laid_cells += room.size
    begin_act(l, LAY_ROOM, number, NO_CLUE)
    for i in range(room.size):
        b.cell[room.cells[i]].room = number
    lay_room_gaps(b, number)
    return follow_room_gaps(b, room) and follow(b)


cdef bint write_clue(Layout* l, int number, int clue) noexcept nogil:
    cdef Board* b = l.board
    if l.standing[number] == GIVEN:
        l.first_act[number] = l.count
    begin_act(l, WRITE_CLUE, number, clue)
    b.room[number].clue = clue
    open_clue(b, number)
    cdef u64 ways = b.room[number].alive
    if b.level != EASY and b.room[number].need > 0 and not follow_room_gaps(b, b.room + number):
        return False
    l.gaps_told = b.room[number].alive != ways
    return follow(b)


cdef inline bint trial_works(Layout* l, int marking) noexcept nogil:
    l.tries += 1
    return trial_breaks(l.board, l.trials, marked_cell(marking), marked_as(marking))


cdef bint take_trial(Layout* l, int marking) noexcept nogil:
    """Give a cell the other mark than one that has been refuted."""
    cdef Act* act = begin_act(l, MAKE_TRIAL, marking, NO_CLUE)
    l.trials.round += 1
    put(l.board, marked_cell(marking), marked_as(marking) ^ 3)
    cdef bint holds = follow(l.board) and follow_counts(l.board, l.trials.counts)
    act.leads_on = l.board.marked > act.before.marked + 1
    l.trials_taken += act.leads_on
    return holds


cdef void undo_acts(Layout* l, int count) noexcept nogil:
    """Go back to when there were so many. Their rooms keep their cells, to be laid or released."""
    cdef Board* b = l.board
    cdef const Act* act
    cdef Room* room
    cdef int i
    if l.count > count:
        go_back(b, l.acts[count].before)
    while l.count > count:
        l.count -= 1
        act = l.acts + l.count
        if act.kind == MAKE_TRIAL:
            l.trials_taken -= act.leads_on
            continue
        room = b.room + act.subject
        room.clue = NO_CLUE
        if act.kind == LAY_ROOM:
            l.laid_rooms -= 1
            l.laid_cells -= room.size
            clear_room_gaps(b, room)
            for i in range(room.size):
                b.cell[room.cells[i]].room = OPEN_SPACE


cdef void drop_acts(Layout* l, int count) noexcept nogil:
    """Undo them for good."""
    cdef int i, end = l.count
    undo_acts(l, count)
    for i in range(count, end):
        if l.acts[i].kind == LAY_ROOM:
            release_room(l, l.acts[i].subject)
