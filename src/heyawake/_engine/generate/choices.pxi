# What a setter could do near the focus: each room and clue is tried, weighed and taken back.

cdef enum:
    NO_CHOICE = -(1 << 30)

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
    int* order  # the cells, each followed by its images
    int* rank  # by cell
    int at  # the rank of the focus
    u8* trouble  # by cell: the repairs made near it
    int stuck  # that of the focus
    int fault  # the cell where nothing could be done
    bint seeks_trial  # whether choices are weighed with the trials that they allow
    bint led_on
    Choice best


cdef Setter* new_setter(Layout* lay) noexcept nogil:
    cdef Setter* s = <Setter*>take_zeroed(lay.job, sizeof(Setter))
    s.layout = lay
    s.order = take_ints(lay.job, lay.board.area)
    s.rank = take_ints(lay.job, lay.board.size)
    s.trouble = <u8*>take_zeroed(lay.job, lay.board.size)
    return s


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


cdef int images_cost(const Layout* lay, int cell) noexcept nogil:
    """They have no clue yet, so their blank cells count for less."""
    cdef const Board* b = lay.board
    cdef int k, image, total = 0
    for k in range(1, lay.images):
        image = b.cell[image_cell(b, cell, lay.turns[k])].room
        if image != b.cell[cell].room and image != OPEN_SPACE:
            total += blanks_cost(b, b.room + image)
    return total * IMAGE_BLANK_PERCENT // 100


cdef inline void offer_choice(
    Setter* s, int worth, const Shape* shape, int cell, int clue, bint tried
) noexcept nogil:
    worth += draw_allowance(&s.layout.rng, NOISE + NOISE_WHEN_STUCK * min(s.stuck, 16) // 4)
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
    worth += s.style.room_split_worth * min(s.layout.room_splits, MOST_ROOM_SPLITS)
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
    cdef Layout* lay = s.layout
    cdef Board* b = lay.board
    cdef int number = b.cell[cell].room, acts = lay.count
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
        cost = cost_of_clue(&s.style, room, clue)
        if cost - s.style.clue_cost > DEAREST_CLUE + PATIENCE_WORTH * s.stuck:
            continue
        fits = write_clue(lay, number, clue)
        if not clue or 2 * clue > room.size or edge_shape(b, room, 0):
            cost += s.style.gift_cost
        if fits:
            weigh_clue(s, cell, shape, worth - cost, since)
        undo_acts(lay, acts)
        if fitted and not fits:
            return  # nor will a higher one
        fitted |= fits


cdef inline int room_worth(const Setter* s, int size) noexcept nogil:
    """Large rooms are worth more while those so far are too small, and less while it is stuck."""
    cdef const Layout* lay = s.layout
    cdef int surplus = lay.laid_rooms * s.style.room_size - 10 * lay.laid_cells  # tenths of a cell
    cdef int behind = max(-100, min(200, 100 * surplus // (s.style.room_size * lay.board.width)))
    cdef int a_cell = CELL_WORTH + CATCH_UP_WORTH * behind // 100
    a_cell -= min(s.stuck, 32) * STUCK_SHRINK // 4
    if size == 1:
        return a_cell // 4 - s.style.lone_cost
    return min(size, 12) * a_cell // 4 + max(size - 12, 0) * LARGE_CELL_WORTH


cdef void try_rooms(Setter* s, int open_cell) noexcept nogil:
    cdef Layout* lay = s.layout
    cdef Board* b = lay.board
    cdef int k, cell, number, worth, cost, acts = lay.count, since = b.marked, turn = 0, fitted = 0
    cdef Shapes shapes
    cdef Shape shape
    for k in range(1, lay.images):  # lay it on the side where the sweep starts
        cell = image_cell(b, open_cell, lay.turns[k])
        if not lay.lenient and s.rank[cell] < s.rank[image_cell(b, open_cell, turn)]:
            turn = lay.turns[k]
    list_shapes(lay, &s.style, &shapes, corner_for(lay, image_cell(b, open_cell, turn)))
    cell = shapes.corner if lay.lenient else image_cell(b, shapes.corner, undone_turn(turn))
    s.fault = cell
    for k in range(MOST_SHAPES_TRIED):
        if not shapes.total or fitted == SHAPES_WEIGHED:
            return
        shape = draw_new_shape(lay, &s.style, &shapes)
        if lay_shape(lay, &shape):
            fitted += 1
            number = b.cell[cell].room
            worth = room_worth(s, b.room[number].size) - RANK_COST * k - images_cost(lay, cell)
            cost = blanks_cost(b, b.room + number)
            if not s.all_clues or not cost:
                cost -= marks_worth(s, since, number)
                offer_choice(s, worth - cost, &shape, cell, NO_CLUE, False)
            try_clues(s, cell, &shape, worth, since)
        drop_acts(lay, acts)


cdef inline int undone_turn(int turn) noexcept nogil:
    """The two quarter turns undo each other, and any other turn undoes itself."""
    cdef bint quarter = turn & TRANSPOSED and (turn ^ turn >> 1) & 1
    return turn ^ (UPSIDE_DOWN | BACK_TO_FRONT) if quarter else turn


cdef void try_clues_near(Setter* s, int focus, int worth) noexcept nogil:
    cdef Layout* lay = s.layout
    cdef const Board* b = lay.board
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
                push(lay.job, &tried, room)
                try_clues(s, cell, NULL, worth, b.marked)


cdef inline Box around_room(const Board* b, const Room* room) noexcept nogil:
    cdef Box box = box_around(b, room.cells, 1)
    stretch(b, &box, room.cells[room.size - 1])
    return widened(box, 1, 1)


cdef inline bint is_tried_in_style(const Setter* s, int cell) noexcept nogil:
    cdef const Board* b = s.layout.board
    if s.style.any_trial:
        return True
    return is_likely_trial(b, cell) if s.style.chain_trials else leaves_one_way(b, cell)


cdef int make_trials(Setter* s, Box box) noexcept nogil:
    """Take the trials in a box until one leads somewhere, which sets `led_on`.

    Returns how many it took, or -1 if the board turns out to have no solution.
    """
    cdef Layout* lay = s.layout
    cdef Board* b = lay.board
    cdef int r, c, k, cell, marked, taken = 0
    lay.trials.round += 1
    s.led_on = False
    for r in range(max(0, box.top), min(b.height, box.bottom + 1)):
        for c in range(max(0, box.left), min(b.width, box.right + 1)):
            cell = cell_at(b, r, c)
            if b.mark[cell] != BLANK or not is_tried_in_style(s, cell):
                continue
            for k in range(1 + s.style.dot_trials):
                marked = b.marked
                if b.mark[cell] == BLANK and trial_works(lay, marking_of(cell, SHADED + k)):
                    if not take_trial(lay, marking_of(cell, SHADED + k)):
                        return -1
                    taken += 1
                    if b.marked > marked + 1:
                        s.led_on = True
                        return taken
    return taken


cdef inline bint wants_trial(const Setter* s, int more) noexcept nogil:
    return 1000 * (s.layout.trials_taken - more) < s.style.trial_rate * (s.layout.laid_cells + 10)
