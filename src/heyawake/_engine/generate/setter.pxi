# Setting a puzzle as a person does: each room and clue is chosen for what follows from it.
#
# The focus is the first cell that is blank or has no room. A few rooms near it are tried, each with
# the clues that it could take, and so are clues for the rooms already there. The one that is worth
# most stays. Where nothing helps, the rooms around the focus are taken out and laid again. Every
# mark follows by the level's techniques, so a board that gets finished has just one solution.

cdef enum:
    NO_CHOICE = -(1 << 30)
    LARGE_ROOM = 15  # cells: the neighbour that settles it may be on any side
    GIVEN_TRIAL_BOX = 9  # how far around the focus trials are sought among given rooms

cdef struct Choice:
    int worth
    Shape shape  # its height is 0 if no room is laid
    int cell  # of the room that gets the clue
    int clue
    bint tried  # whether trials follow it

cdef struct Setter:
    Layout* layout
    Style style
    bint all_clues
    int* order  # the cells, each followed by its twins
    int* rank  # by cell
    int at  # the rank of the focus
    u8* trouble  # by cell: the repairs made near it
    int stuck  # that of the focus
    int fault  # the cell where nothing could be done
    bint seeks_trial  # whether choices are weighed with the trials that they allow
    bint led_on
    Choice best


cdef Setter* new_setter(Layout* l) noexcept nogil:
    cdef Setter* s = <Setter*>take_zeroed(l.job, sizeof(Setter))
    s.layout = l
    s.order = take_ints(l.job, l.board.area)
    s.rank = take_ints(l.job, l.board.size)
    s.trouble = <u8*>take_zeroed(l.job, l.board.size)
    return s


cdef bint is_near_open(const Board* b, int cell) noexcept nogil:
    cdef int r, c
    for r in range(-1, 2):
        for c in range(-1, 2):
            if is_open(b, cell + r * b.stride + c):
                return True
    return False


cdef void order_cells(Setter* s) noexcept nogil:
    """Given cells come last if they are far from open space, or in a large room."""
    cdef const Layout* l = s.layout
    cdef const Board* b = l.board
    cdef int r, c, k, cell, last, count = 0
    memset(s.rank, -1, b.size * sizeof(int))
    for last in range(2 if l.laid_rooms else 1):
        for r in range(b.height):
            for c in range(b.width):
                for k in range(l.twins):
                    cell = twin_cell(b, cell_at(b, r, c), l.turns[k])
                    if s.rank[cell] < 0 and (last or is_early(b, cell)):
                        s.rank[cell], s.order[count] = count, cell
                        count += 1


cdef inline bint is_early(const Board* b, int cell) noexcept nogil:
    cdef int room = b.cell[cell].room
    return room == OPEN_SPACE or (b.room[room].size <= LARGE_ROOM and is_near_open(b, cell))


cdef inline int marks_worth(const Setter* s, int since, int new_room) noexcept nogil:
    """Marks are worth most where a blank cell would soon be out of reach."""
    cdef const Board* b = s.layout.board
    cdef int i, cell, room, total = 0
    for i in range(since, b.marked):
        cell = b.trail[i].cell
        room = b.cell[cell].room
        total += OPEN_MARK_WORTH if room == OPEN_SPACE or room == new_room else OLD_MARK_WORTH
        total += SHADED_WORTH * (b.mark[cell] & SHADED) + FOCUS_WORTH * (s.rank[cell] == s.at)
        total += s.style.split_worth * (closes_loop(&b.forest, cell) & (b.mark[cell] >> 1))
    return total


cdef inline int blanks_cost(const Board* b, const Room* room) noexcept nogil:
    """A new room's blank cells must be settled by later rooms, which can reach only its rim."""
    cdef int i, k, cell, total = 0
    cdef bint at_rim
    for i in range(room.size):
        cell = room.cells[i]
        if b.mark[cell] == BLANK:
            at_rim = False
            for k in range(4):
                at_rim |= is_open(b, cell + b.side[k])
            total += RIM_BLANK_COST if at_rim else RIM_BLANK_COST + DEEP_BLANK_COST
    return total


cdef int twins_cost(const Layout* l, int cell) noexcept nogil:
    """They have no clue yet, so their blank cells count for less."""
    cdef const Board* b = l.board
    cdef int k, twin, total = 0
    for k in range(1, l.twins):
        twin = b.cell[twin_cell(b, cell, l.turns[k])].room
        if twin != b.cell[cell].room and twin != OPEN_SPACE:
            total += blanks_cost(b, b.room + twin)
    return total * TWIN_BLANK_PERCENT // 100


cdef inline void offer_choice(
    Setter* s, int worth, const Shape* shape, int cell, int clue, bint tried
) noexcept nogil:
    worth += draw_allowance(&s.layout.dice, NOISE + NOISE_WHEN_STUCK * min(s.stuck, 16) // 4)
    if worth > s.best.worth:
        s.best.worth, s.best.cell, s.best.clue = worth, cell, clue
        s.best.tried, s.best.shape.height = tried, 0
        if shape:
            s.best.shape = shape[0]


cdef void weigh_clue(Setter* s, int cell, const Shape* shape, int worth, int since) noexcept nogil:
    """Offer the clue that the cell's room has just been given."""
    cdef const Board* b = s.layout.board
    cdef int number = b.cell[cell].room, taken = 0
    cdef const Room* room = b.room + number
    if s.layout.gaps_told and room.need < room.clue:
        worth += s.style.gap_worth
    if s.seeks_trial and room.blank:
        taken = make_trials(s, around_room(b, room))
        if taken < 0:
            return
        worth += s.style.trial_worth if s.led_on else -IDLE_TRIAL_COST * taken
    if shape:
        worth += marks_worth(s, since, number) - blanks_cost(b, room)
    elif b.marked > since:
        worth += marks_worth(s, since, OPEN_SPACE)
    else:
        return
    offer_choice(s, worth, shape, cell, room.clue, taken > 0)


cdef void try_clues(Setter* s, int cell, const Shape* shape, int worth, int since) noexcept nogil:
    """Offer each clue for the cell's room, which has just been laid if its shape is given."""
    cdef Layout* l = s.layout
    cdef Board* b = l.board
    cdef int number = b.cell[cell].room, acts = l.count
    cdef const Room* room = b.room + number
    cdef int i, clue, cost, shaded = 0, blank = 0, first = room.cells[0]
    cdef int last = room.cells[room.size - 1]
    cdef bint fits, fitted = False
    for i in range(room.size):
        shaded += b.mark[room.cells[i]] & SHADED
        blank += b.mark[room.cells[i]] == BLANK
    if not blank:
        return
    cdef int most = min(shaded + blank, (room.size + 1) // 2 if room.width else room.size)
    if room.size > 12:
        most = min(most, max(shaded + 1, room.size * 3 // 7 + 1))
    if not (on_board(b, first - b.stride - 1) and on_board(b, last + b.stride + 1)):
        worth -= s.style.edge_cost
    for clue in range(shaded, most + 1):
        cost = cost_of_clue(&s.style, room.size, clue)
        if cost - s.style.clue_cost > DEAREST_CLUE + PATIENCE_WORTH * s.stuck:
            continue
        fits = write_clue(l, number, clue)
        if not clue or 2 * clue > room.size or edge_shape(b, room, 0):
            cost += s.style.gift_cost
        if fits:
            weigh_clue(s, cell, shape, worth - cost, since)
        undo_acts(l, acts)
        if fitted and not fits:
            return  # nor will a higher one
        fitted |= fits


cdef inline int room_worth(const Setter* s, int size) noexcept nogil:
    """Large rooms are worth more while those so far are too small, and less while it is stuck."""
    cdef const Layout* l = s.layout
    cdef int surplus = l.laid_rooms * s.style.room_size - 10 * l.laid_cells  # in tenths of a cell
    cdef int lean = max(-100, min(200, 100 * surplus // (s.style.room_size * l.board.width)))
    cdef int a_cell = CELL_WORTH + LEAN_WORTH * lean // 100 - min(s.stuck, 32) * STUCK_SHRINK // 4
    if size == 1:
        return a_cell // 4 - s.style.lone_cost
    return min(size, 12) * a_cell // 4 + max(size - 12, 0) * LARGE_CELL_WORTH


cdef void try_rooms(Setter* s, int open_cell) noexcept nogil:
    cdef Layout* l = s.layout
    cdef Board* b = l.board
    cdef int k, cell, number, worth, acts = l.count, since = b.marked, turn = 0, fitted = 0
    cdef Shapes shapes
    cdef Shape shape
    for k in range(1, l.twins):  # lay it on the side where the sweep starts
        cell = twin_cell(b, open_cell, l.turns[k])
        if not l.lenient and s.rank[cell] < s.rank[twin_cell(b, open_cell, turn)]:
            turn = l.turns[k]
    list_shapes(l, &s.style, &shapes, corner_for(l, twin_cell(b, open_cell, turn)))
    cell = shapes.corner if l.lenient else twin_cell(b, shapes.corner, undone_turn(turn))
    s.fault = cell
    for k in range(MOST_SHAPES_TRIED):
        if not shapes.total or fitted == SHAPES_WEIGHED:
            return
        shape = draw_new_shape(l, &s.style, &shapes)
        if lay_shape(l, &shape):
            fitted += 1
            number = b.cell[cell].room
            worth = room_worth(s, b.room[number].size) - RANK_COST * k - twins_cost(l, cell)
            if not s.all_clues or not blanks_cost(b, b.room + number):
                offer_choice(
                    s, worth + marks_worth(s, since, number) - blanks_cost(b, b.room + number),
                    &shape, cell, NO_CLUE, False,
                )
            try_clues(s, cell, &shape, worth, since)
        drop_acts(l, acts)


cdef inline int undone_turn(int turn) noexcept nogil:
    """The two quarter turns undo each other, and any other turn undoes itself."""
    cdef bint quarter = turn & TRANSPOSED and (turn ^ turn >> 1) & 1
    return turn ^ (UPSIDE_DOWN | BACK_TO_FRONT) if quarter else turn


cdef void try_clues_near(Setter* s, int focus, int worth) noexcept nogil:
    cdef Layout* l = s.layout
    cdef const Board* b = l.board
    cdef int rooms[9]
    cdef Ints tried = Ints(&rooms[0], 0, 9)
    cdef int r, c, cell, room
    for r in range(-1, 2):
        for c in range(-1, 2):
            cell = focus + r * b.stride + c
            room = b.cell[cell].room
            if b.mark[cell] != BLANK or b.room[room].clue != NO_CLUE or room == OPEN_SPACE:
                continue
            if not holds_value(&tried, room):
                push(l.job, &tried, room)
                try_clues(s, cell, NULL, worth, b.marked)


cdef int nearest_open(const Setter* s, int focus, int* far) noexcept nogil:
    """An open cell near enough to help the focus, or 0. Easy techniques reach less far."""
    cdef const Board* b = s.layout.board
    cdef int r, c, cell, key, best = 0, least = 1 << 30, row = row_of(b, focus)
    cdef int column = column_of(b, focus), reach = OPEN_REACH - (b.level == EASY)
    far[0] = 0
    if b.cell[focus].room == OPEN_SPACE:
        return focus
    far[0] = reach + 1
    for r in range(max(0, row - reach), min(b.height, row + reach + 1)):
        key = reach - abs(r - row)
        for c in range(max(0, column - key), min(b.width, column + key + 1)):
            cell = cell_at(b, r, c)
            if b.cell[cell].room == OPEN_SPACE:
                if (abs(r - row) + abs(c - column)) * b.area + s.rank[cell] < least:
                    far[0] = abs(r - row) + abs(c - column)
                    best, least = cell, far[0] * b.area + s.rank[cell]
    return best


cdef inline Box around_room(const Board* b, const Room* room) noexcept nogil:
    cdef Box box = box_around(b, room.cells, 1)
    stretch(b, &box, room.cells[room.size - 1])
    return widened(box, 1, 1)


cdef int make_trials(Setter* s, Box box) noexcept nogil:
    """Take the trials in a box until one leads somewhere, which sets `led_on`.

    Returns how many it took, or -1 if the board turns out to have no solution.
    """
    cdef Layout* l = s.layout
    cdef Board* b = l.board
    cdef int r, c, k, cell, marked, taken = 0
    l.trials.round += 1
    s.led_on = False
    for r in range(max(0, box.top), min(b.height, box.bottom + 1)):
        for c in range(max(0, box.left), min(b.width, box.right + 1)):
            cell = cell_at(b, r, c)
            if b.mark[cell] != BLANK or not (s.style.any_trial or is_likely_trial(b, cell)):
                continue
            for k in range(1 + s.style.dot_trials):
                marked = b.marked
                if b.mark[cell] == BLANK and trial_works(l, marking_of(cell, SHADED + k)):
                    if not take_trial(l, marking_of(cell, SHADED + k)):
                        return -1
                    taken += 1
                    if b.marked > marked + 1:
                        s.led_on = True
                        return taken
    return taken


cdef inline bint wants_trial(const Setter* s, int more) noexcept nogil:
    return 1000 * (s.layout.trials_taken - more) < s.style.trial_rate * (s.layout.laid_cells + 10)


cdef void take_best(Setter* s) noexcept nogil:
    cdef Layout* l = s.layout
    if s.best.shape.height:
        lay_shape(l, &s.best.shape)
    if s.best.clue != NO_CLUE:
        write_clue(l, l.board.cell[s.best.cell].room, s.best.clue)
    if s.best.tried:
        make_trials(s, around_room(l.board, l.board.room + l.board.cell[s.best.cell].room))


cdef void clue_twins(Setter* s, int cell) noexcept nogil:
    """Give each twin of the cell's new room its best clue, if one is worth its cost."""
    cdef const Layout* l = s.layout
    cdef const Board* b = l.board
    cdef int k, twin, room
    for k in range(1, l.twins):
        twin = twin_cell(b, cell, l.turns[k])
        room = b.cell[twin].room
        if room != b.cell[cell].room and l.standing[room] == LAID and b.room[room].clue == NO_CLUE:
            s.best.worth = 0
            try_clues(s, twin, NULL, -TWIN_CLUE_COST, b.marked)
            if s.best.worth:
                take_best(s)


cdef bint set_near(Setter* s, int focus) noexcept nogil:
    """Do one thing that may help to mark the focus. False if there is none."""
    cdef Layout* l = s.layout
    cdef int far = 0, taken, acts = l.count, open_cell = nearest_open(s, focus, &far)
    cdef bint given = far > 1 and is_given(l, focus)
    cdef int reach = GIVEN_TRIAL_BOX if given else TRIAL_BOX
    if s.style.trial_rate and (given or wants_trial(s, SPARE_TRIALS if far > 1 else 0)):
        taken = make_trials(s, widened(box_around(l.board, &focus, 1), reach, reach))
        if taken < 0:
            undo_acts(l, acts)
        if taken:
            return taken > 0
    s.best.worth = NO_CHOICE
    s.seeks_trial = s.style.trial_rate and wants_trial(s, 0) and draw_chance(&l.dice, SEEKING_PERCENT)
    if open_cell:
        try_rooms(s, open_cell)
        if s.best.worth == NO_CHOICE:
            return False
        s.fault = focus
    if far >= CLUE_FROM:
        try_clues_near(s, focus, LATE_CLUE_WORTH + FAR_CLUE_WORTH * far)
    if s.best.worth == NO_CHOICE:
        return False
    take_best(s)
    if s.best.shape.height:
        clue_twins(s, s.best.cell)
    return True


cdef bint repair(Setter* s, int focus) noexcept nogil:
    """Take out the rooms around the focus and below it, and more the longer it has been stuck."""
    cdef Layout* l = s.layout
    cdef const Room* room = l.board.room + l.board.cell[focus].room
    if room.size > LARGE_ROOM:
        focus = room.cells[draw_below(&l.dice, room.size)]
    cdef Box box = box_around(l.board, &focus, 1)
    cdef int reach = 1 + min(s.stuck, LAST_GROWTH) // GROWTH_REPAIRS
    box.top -= draw_below(&l.dice, reach + UP_REACH)
    box.left -= draw_below(&l.dice, reach + SIDE_REACH)
    box.right += draw_below(&l.dice, reach + SIDE_REACH)
    box.bottom += draw_below(&l.dice, reach + DOWN_REACH)
    cdef int spared = max(LEAST_SPARED, SPARED_PERCENT - SPARED_FALL * s.stuck)
    cdef int loss = USUAL_LOSS + LOSS_GROWTH * s.stuck
    return take_out(l, box, spared, loss, &s.at, s.rank)


cdef void note_trouble(Setter* s, int focus) noexcept nogil:
    """Trouble makes repairs and choices bolder. It wraps, as boldness may not be the cure."""
    cdef int r, c, cell
    s.stuck = (s.stuck + 1) % MOST_TROUBLE
    for r in range(-1, 2):
        for c in range(-1, 2):
            cell = focus + r * s.layout.board.stride + c
            s.trouble[cell] = s.stuck


cdef bint set_board(Setter* s, i64 most_tries) noexcept nogil:
    """Go on until the board is finished. False if a fresh start is the better bet."""
    cdef Layout* l = s.layout
    cdef const Board* b = l.board
    cdef int focus, furthest = 0, lately = 0, repairs = 0, retreats = 0
    s.at = 0
    l.trials.reach = s.style.trial_reach
    while s.at < b.area:
        focus = s.order[s.at]
        if b.mark[focus] != BLANK and b.cell[focus].room != OPEN_SPACE:
            s.at += 1
            continue
        if s.at > lately:
            lately, repairs = s.at, 0
        if s.at > furthest + b.width:
            furthest, retreats = s.at, 0
            l.job.progress = 0.9 * furthest / b.area
        tick(l.job, 50)
        s.stuck, s.fault = s.trouble[focus], focus
        if set_near(s, focus):
            continue
        if l.tries > most_tries:
            return False
        while repairs <= MOST_REPAIRS + b.width * REPAIRS_A_COLUMN // 4:
            repairs += 1
            note_trouble(s, focus)
            if repair(s, s.fault):
                break
        else:
            retreats += 1
            if retreats > furthest // CELLS_A_RETREAT:
                return False
            repairs = 1 + draw_below(&l.dice, min(retreats, MOST_RETREAT))
            retreat(l, widened(box_around(b, &s.fault, 1), repairs, repairs), &s.at, s.rank)
            lately, repairs = s.at, 0
    return True
