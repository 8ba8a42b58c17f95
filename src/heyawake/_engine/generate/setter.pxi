# Setting a puzzle as a person does: each room and clue is chosen for what follows from it.
#
# The focus is the first cell that is blank or has no room. A few rooms near it are tried, each with
# the clues that it could take, and so are clues for the rooms already there. The one that is worth
# most stays. Where nothing helps, the rooms around the focus are taken out and laid again. Every
# mark follows by the level's techniques, so a board that gets finished has just one solution.

cdef enum:
    LARGE_ROOM = 15  # cells: the neighbour that settles it may be on any side
    GIVEN_TRIAL_BOX = 9  # how far around the focus trials are sought among given rooms


cdef bint is_near_open(const Board* b, int cell) noexcept nogil:
    cdef int r, c
    for r in range(-1, 2):
        for c in range(-1, 2):
            if is_open(b, cell + r * b.stride + c):
                return True
    return False


cdef void order_cells(Setter* s) noexcept nogil:
    """Given cells come last if they are far from open space, or in a large room."""
    cdef const Layout* lay = s.layout
    cdef const Board* b = lay.board
    cdef int r, c, k, cell, last, count = 0
    memset(s.rank, -1, b.size * sizeof(int))
    for last in range(2 if lay.laid_rooms else 1):
        for r in range(b.height):
            for c in range(b.width):
                for k in range(lay.images):
                    cell = image_cell(b, cell_at(b, r, c), lay.turns[k])
                    if s.rank[cell] < 0 and (last or is_early(b, cell)):
                        s.rank[cell], s.order[count] = count, cell
                        count += 1


cdef inline bint is_early(const Board* b, int cell) noexcept nogil:
    cdef int room = b.cell[cell].room
    return room == OPEN_SPACE or (b.room[room].size <= LARGE_ROOM and is_near_open(b, cell))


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
        key = reach - magnitude(r - row)
        for c in range(max(0, column - key), min(b.width, column + key + 1)):
            cell = cell_at(b, r, c)
            if b.cell[cell].room == OPEN_SPACE:
                if (magnitude(r - row) + magnitude(c - column)) * b.area + s.rank[cell] < least:
                    far[0] = magnitude(r - row) + magnitude(c - column)
                    best, least = cell, far[0] * b.area + s.rank[cell]
    return best


cdef void take_best(Setter* s) noexcept nogil:
    cdef Layout* lay = s.layout
    if s.best.shape.height:
        lay_shape(lay, &s.best.shape)
    if s.best.clue != NO_CLUE:
        write_clue(lay, lay.board.cell[s.best.cell].room, s.best.clue)
    if s.best.tried:
        make_trials(s, around_room(lay.board, lay.board.room + lay.board.cell[s.best.cell].room))


cdef void clue_images(Setter* s, int cell) noexcept nogil:
    """Give each image of the cell's new room its best clue, if one is worth its cost."""
    cdef const Layout* lay = s.layout
    cdef const Board* b = lay.board
    cdef int k, image, room
    for k in range(1, lay.images):
        image = image_cell(b, cell, lay.turns[k])
        room = b.cell[image].room
        if room == b.cell[cell].room:
            continue
        if lay.standing[room] == LAID and b.room[room].clue == NO_CLUE:
            s.best.worth = 0
            try_clues(s, image, NULL, -IMAGE_CLUE_COST, b.marked)
            if s.best.worth:
                take_best(s)


cdef bint set_near(Setter* s, int focus) noexcept nogil:
    """Do one thing that may help to mark the focus. False if there is none."""
    cdef Layout* lay = s.layout
    cdef int far = 0, taken, acts = lay.count, open_cell = nearest_open(s, focus, &far)
    cdef bint given = far > 1 and is_given(lay, focus)
    cdef int reach = GIVEN_TRIAL_BOX if given else TRIAL_BOX
    if s.style.trial_rate and (given or wants_trial(s, SPARE_TRIALS if far > 1 else 0)):
        taken = make_trials(s, widened(box_around(lay.board, &focus, 1), reach, reach))
        if taken < 0:
            undo_acts(lay, acts)
        if taken:
            return taken > 0
    s.best.worth = NO_CHOICE
    s.seeks_trial = (
        s.style.trial_rate and wants_trial(s, 0) and draw_chance(&lay.rng, SEEKING_PERCENT)
    )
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
        clue_images(s, s.best.cell)
    return True


cdef bint repair(Setter* s, int focus) noexcept nogil:
    """Take out the rooms around the focus and below it, and more the longer it has been stuck."""
    cdef Layout* lay = s.layout
    cdef const Room* room = lay.board.room + lay.board.cell[focus].room
    if room.size > LARGE_ROOM:
        focus = room.cells[draw_below(&lay.rng, room.size)]
    cdef Box box = box_around(lay.board, &focus, 1)
    cdef int reach = 1 + min(s.stuck, LAST_GROWTH) // GROWTH_REPAIRS
    box.top -= draw_below(&lay.rng, reach + UP_REACH)
    box.left -= draw_below(&lay.rng, reach + SIDE_REACH)
    box.right += draw_below(&lay.rng, reach + SIDE_REACH)
    box.bottom += draw_below(&lay.rng, reach + DOWN_REACH)
    cdef int spared = max(LEAST_SPARED, SPARED_PERCENT - SPARED_FALL * s.stuck)
    cdef int loss = USUAL_LOSS + LOSS_GROWTH * s.stuck
    return take_out(lay, box, spared, loss, &s.at, s.rank)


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
    cdef Layout* lay = s.layout
    cdef const Board* b = lay.board
    cdef int focus, furthest = 0, lately = 0, repairs = 0, retreats = 0
    s.at = 0
    lay.trials.reach = s.style.trial_reach
    while s.at < b.area:
        focus = s.order[s.at]
        if b.mark[focus] != BLANK and b.cell[focus].room != OPEN_SPACE:
            s.at += 1
            continue
        if s.at > lately:
            lately, repairs = s.at, 0
        if s.at > furthest + b.width:
            furthest, retreats = s.at, 0
            lay.job.progress = 0.9 * furthest / b.area
        tick(lay.job, 50)
        s.stuck, s.fault = s.trouble[focus], focus
        if set_near(s, focus):
            continue
        if lay.tries > most_tries:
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
            repairs = 1 + draw_below(&lay.rng, min(retreats, MOST_RETREAT))
            retreat(lay, widened(box_around(b, &s.fault, 1), repairs, repairs), &s.at, s.rank)
            lately, repairs = s.at, 0
    return True
