# Changing walls and shading until the techniques, given every clue, finish the board.
#
# The board is swept in reading order, and rooms come into use in layers as the sweep nears them.
# At the first cell that stays blank, the rooms around it are taken in hand: the board goes back to
# before their layers, and the other rooms of those layers are put back. Each change to the rooms
# in hand then costs only what follows from them, however large the board is.

cdef struct Layer:
    Moment before
    int first  # of its rooms in `Sweep.stack`

cdef struct Sweep:
    Draft* draft
    int level
    int* order  # the cells, each twin after its own
    int* rank  # by cell
    Box* patches
    int* patch  # by rank
    int at  # no cell before this rank is blank
    int* stack  # the rooms in use
    int stacked
    Layer* layer
    int layers
    int* hand
    int held
    int* spots  # the cells in hand that a change may start from
    int spot_count


cdef Sweep* new_sweep(Draft* d) except NULL nogil:
    cdef Board* b = d.board
    cdef Sweep* s = <Sweep*>take_zeroed(d.job, sizeof(Sweep))
    cdef int r, c, cell, patch, count = 0
    cdef int rows = max(1, b.height // TUNE[31]), columns = max(1, b.width // TUNE[31])
    cdef Box* box
    s.draft = d
    s.order = take_ints(d.job, b.area)
    s.rank = take_ints(d.job, b.size)
    s.stack = take_ints(d.job, b.rooms)
    s.layer = <Layer*>take(d.job, (b.rooms + 1) * sizeof(Layer))
    s.hand = take_ints(d.job, b.rooms)
    s.spots = take_ints(d.job, b.area + 1)
    memset(s.rank, -1, b.size * sizeof(int))
    s.patch = take_ints(d.job, b.area)
    s.patches = <Box*>take(d.job, rows * columns * sizeof(Box))
    for patch in range(rows * columns):
        r, c = patch // columns, patch % columns
        box = s.patches + patch
        box.top, box.bottom = r * b.height // rows, (r + 1) * b.height // rows - 1
        box.left, box.right = c * b.width // columns, (c + 1) * b.width // columns - 1
        for r in range(box.top, box.bottom + 1):
            for c in range(2 * box.left, 2 * box.right + 2):
                cell = cell_at(b, r, c >> 1)
                cell = twin_of(d, cell) if c & 1 else cell
                if s.rank[cell] < 0:
                    s.rank[cell] = count
                    s.order[count] = cell
                    s.patch[count] = patch
                    count += 1
    return s


cdef int use_rooms(Sweep* s, const int* rooms, int count) except -1 nogil:
    cdef Draft* d = s.draft
    cdef int i
    for i in range(count):
        d.board.room[rooms[i]].clue = true_count(d, d.board.room + rooms[i])
        if not d.fixed_walls:
            lay_room_gaps(d, rooms[i])
    return deduce(d, rooms, count, s.level)


cdef void drop_gaps(Draft* d, const int* rooms, int count) noexcept nogil:
    cdef int i
    for i in range(0 if d.fixed_walls else count):
        clear_room_gaps(d.board, d.board.room + rooms[i])


cdef void stack_layer(Sweep* s, const int* rooms, int count, Moment before) noexcept nogil:
    cdef int i
    s.layer[s.layers].before = before
    s.layer[s.layers].first = s.stacked
    for i in range(count):
        s.draft.status[rooms[i]] = s.layers
        s.stack[s.stacked] = rooms[i]
        s.stacked += 1
    s.layers += count > 0


cdef inline Box widened(Box box, int before, int after) noexcept nogil:
    return Box(box.top - before, box.left - before, box.bottom + after, box.right + after)


cdef int take_in_hand(Sweep* s, Box box, bint idle, bint in_use) noexcept nogil:
    """Take the rooms that reach into a box, and their twins. Returns their lowest layer."""
    cdef Draft* d = s.draft
    cdef const Board* b = d.board
    cdef int r, c, k, room, status, lowest = s.layers
    s.held = 0
    for r in range(max(0, box.top), min(b.height, box.bottom + 1)):
        for c in range(max(0, box.left), min(b.width, box.right + 1)):
            for k in range(2 if d.symmetry else 1):
                room = b.cell[twin_of(d, cell_at(b, r, c)) if k else cell_at(b, r, c)].room
                status = d.status[room]
                if (idle and status == IDLE) or (in_use and status >= 0 and room >= d.planted):
                    lowest = min(lowest, status) if status >= 0 else lowest
                    d.status[room] = IN_HAND
                    s.hand[s.held] = room
                    s.held += 1
    return lowest


cdef int stack_hand(Sweep* s) except -1 nogil:
    cdef Moment before = now(s.draft.board)
    use_rooms(s, s.hand, s.held)
    stack_layer(s, s.hand, s.held, before)
    return 0


cdef int lift(Sweep* s, int lowest) except -1 nogil:
    """Take the rooms in hand out of their layers, and off the board."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef int i, at, end, layer, count, layers = s.layers, stacked = s.stacked
    cdef Moment before
    if lowest == layers:
        return 0
    for i in range(s.layer[lowest].before.marked, b.marked):
        s.at = min(s.at, s.rank[b.trail[i].cell])
    go_back(b, s.layer[lowest].before)
    s.layers = lowest
    s.stacked = at = s.layer[lowest].first
    drop_gaps(d, s.stack + at, stacked - at)
    for layer in range(lowest, layers):
        end = s.layer[layer + 1].first if layer + 1 < layers else stacked
        count = 0
        for i in range(at, end):
            s.stack[s.stacked + count] = s.stack[i]
            count += d.status[s.stack[i]] != IN_HAND
        at = end
        before = now(b)
        use_rooms(s, s.stack + s.stacked, count)
        stack_layer(s, s.stack + s.stacked, count, before)
    return 0


cdef int worth(const Sweep* s, int since, int focus) noexcept nogil:
    """How good the rooms in hand are: marks count more the sooner the sweep needs them."""
    cdef const Board* b = s.draft.board
    cdef int i, ahead, total = 0
    for i in range(since, b.marked):
        ahead = s.rank[b.trail[i].cell] - focus
        total += 16 + TUNE[10] * (ahead <= 0) + TUNE[11] * (ahead <= TUNE[9])
    for i in range(s.held):
        total -= max(0, TUNE[12] + 50 * min(s.draft.level, HARD) - TUNE[50] * s.draft.leeway) * (b.room[s.hand[i]].clue == 0) * (2 + b.room[s.hand[i]].size) // 6
        total += TUNE[44] * b.room[s.hand[i]].clue
    return total + TUNE[33] * (b.mark[s.order[focus]] != BLANK)


cdef void find_spots(Sweep* s, int focus) noexcept nogil:
    """List the blank cells in hand, for changes to start from."""
    cdef const Board* b = s.draft.board
    cdef const Room* room
    cdef int i, k
    s.spot_count = 0
    for i in range(s.held):
        room = b.room + s.hand[i]
        for k in range(room.size if room.blank else 0):
            s.spots[s.spot_count] = room.cells[k]
            s.spot_count += b.mark[room.cells[k]] == BLANK


cdef void swap_in_hand(
    Sweep* s, const int* out, int outs, const int* into, int intos
) noexcept nogil:
    cdef int i, k
    for i in range(outs):
        k = 0
        while s.hand[k] != out[i]:
            k += 1
        s.held -= 1
        s.hand[k] = s.hand[s.held]
    memcpy(s.hand + s.held, into, intos * sizeof(int))
    s.held += intos


cdef void take_change_back(Draft* d) noexcept nogil:
    unflip(d)
    if d.olds:
        restore_rooms(d)
        raise_walls(d, d.freed, d.frees)


cdef bint draw_change(Sweep* s, int focus) noexcept nogil:
    """Change the walls or the shading near the focus, if a legal change comes up."""
    cdef Draft* d = s.draft
    cdef const Board* b = d.board
    cdef int other, cell = s.spots[draw_below(d, s.spot_count)]
    for _ in range(TUNE[13]):
        other = s.spots[draw_below(d, s.spot_count)]
        cell = other if s.rank[other] < s.rank[cell] else cell
    other = cell + b.side[draw_below(d, 4)]
    if draw_below(d, 100) < TUNE[14] and on_board(b, other):
        cell = other
    other = cell + b.side[draw_below(d, 4)]
    if d.truth[cell] == SHADED and draw_below(d, 100) < TUNE[30] and on_board(b, other):
        cell = other
    d.olds = d.news = d.flips = 0
    if d.fixed_walls or draw_below(d, 100) < TUNE[15]:
        STAT[2] += 1
        if crowd_room(d, cell) if draw_below(d, 100) < TUNE[34] else reshade(d, cell):
            STAT[3] += 1
            return True
    else:
        STAT[4] += 1
        if not retile(d, cell, IN_HAND):
            d.olds = 0
            return False
        STAT[5] += 1
        if shade_new_rooms(d):
            STAT[6] += 1
            return True
    take_change_back(d)
    return False


cdef bint changes_a_clue(const Draft* d) noexcept nogil:
    cdef const Board* b = d.board
    cdef int i, k, room, change
    for i in range(d.flips):
        room = b.cell[d.flipped[i]].room
        change = 0
        for k in range(d.flips):
            change += (b.cell[d.flipped[k]].room == room) * (2 * d.truth[d.flipped[k]] - 3)
        if change and d.status[room] == IN_HAND:
            return True
    return False


cdef int mend_hand(Sweep* s, int focus, int slack) except -1 nogil:
    """Try changes to the rooms in hand until the focus is marked, then stack them."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef Moment before = now(b)
    cdef int value, tries, cell = s.order[focus]
    cdef bint current = True
    use_rooms(s, s.hand, s.held)
    cdef int best = worth(s, before.marked, focus)
    find_spots(s, focus)
    for tries in range(TUNE[16] if b.mark[cell] == BLANK and s.spot_count else 0):
        if b.marked != before.marked or b.changed != before.changed:
            go_back(b, before)
            drop_gaps(d, s.hand, s.held)
        current = False
        if not draw_change(s, focus):
            continue
        if not d.olds and not changes_a_clue(d):
            continue
        swap_in_hand(s, d.old_rooms, d.olds, d.new_rooms, d.news)
        use_rooms(s, s.hand, s.held)
        STAT[7] += s.held
        value = worth(s, before.marked, focus)
        if value + draw_allowance(d, slack) >= best:
            STAT[8] += 1
            best = value
            current = True
            retire_rooms(d, d.old_rooms, d.olds)
            if b.mark[cell] != BLANK:
                break
            find_spots(s, focus)
            if not s.spot_count:
                break
        else:
            go_back(b, before)
            drop_gaps(d, s.hand, s.held)
            swap_in_hand(s, d.new_rooms, d.news, d.old_rooms, d.olds)
            take_change_back(d)
    if not current:
        use_rooms(s, s.hand, s.held)
    stack_layer(s, s.hand, s.held, before)
    return 0


cdef int choose_focus(Sweep* s, int stuck) noexcept nogil:
    """The rank of a blank cell that is soon due, and has many marks around it to go on."""
    cdef const Board* b = s.draft.board
    cdef int i, k, cell, rank, marks, most = -1, best = s.at
    cdef int span = min(b.area - s.at, TUNE[35] + TUNE[36] * min(stuck, 8))
    for i in range(TUNE[37]):
        rank = s.at + draw_below(s.draft, span)
        cell = s.order[rank]
        if b.mark[cell] == BLANK and s.patch[rank] <= s.patch[s.at] + TUNE[38]:
            marks = 0
            for k in range(4):
                marks += b.mark[cell + b.side[k]] != BLANK and on_board(b, cell + b.side[k])
                marks += b.mark[cell + b.forest.diagonal[k]] == SHADED
            if marks > most:
                best, most = rank, marks
    return best


cdef int mend(Sweep* s, int level) except -1 nogil:
    """Sweep a blank board. False if it takes so long that a fresh layout is the better bet."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef Box near
    cdef int focus, reach, patch = 0, furthest = -1, stuck = 0
    s.level = level
    s.at = s.stacked = s.layers = 0
    use_level(b, level)
    while b.marked < b.area:
        while b.mark[s.order[s.at]] != BLANK:
            s.at += 1
        focus = s.at
        stuck = 0 if focus > furthest else stuck + 1
        furthest = max(furthest, focus)
        d.job.progress = 0.8 * furthest / b.area
        if stuck > TUNE[17] + b.area // 8:
            return False
        if s.patch[focus] > patch:
            patch = s.patch[focus]
            lift(s, take_in_hand(s, widened(s.patches[patch], TUNE[32], TUNE[32]), False, True))
            stack_hand(s)
            continue
        d.leeway = min(max(0, stuck - TUNE[49]), 100)
        focus = choose_focus(s, stuck)
        reach = draw_below(d, 1 + min(stuck // TUNE[18], 3))
        near = widened(box_around(b, s.order + focus, 1), reach + TUNE[6], reach + TUNE[7])
        take_in_hand(s, widened(near, TUNE[8], TUNE[8]), True, False)
        stack_hand(s)
        if b.mark[s.order[focus]] == BLANK:
            STAT[1] += 1
            lift(s, take_in_hand(s, near, True, True))
            mend_hand(s, focus, TUNE[19] + 2 * min(stuck, 16))
    return True
