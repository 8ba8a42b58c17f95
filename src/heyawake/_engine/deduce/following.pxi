# The easy and medium techniques, applied until none marks a cell.
#
# Each gains only from more marks, so their order does not change where they end. They run from
# queues, cheapest first, and look only at what a new mark can have changed. A function here
# returns False when the marks break a rule; the board must then be taken back.


cdef inline bint needs_ways(const Board* b, int room) noexcept nogil:
    """Whether a split in the room must be sought by its ways. Split sees to its last cell."""
    cdef int left_to_split = 0 if b.level == EASY else 1
    return b.room[room].need > left_to_split


cdef void open_clue(Board* b, int number) noexcept nogil:
    """Bring a room's clue into use. Gaps that earlier dots made telling are the caller's."""
    cdef Room* room = b.room + number
    cdef const WayTable* table = way_table(b, room)
    cdef int i, cell, mark, need = room.clue, blank = 0, contacts = 0
    cdef u64 alive
    note_change(b, number, 0)
    for i in range(room.size):
        mark = b.mark[room.cells[i]]
        need -= mark & SHADED
        blank += mark == BLANK
    room.need = need
    room.blank = blank
    if not table.ways or table.placings.count > b.most_ways:
        room.state = COUNTED
        wake_if(b, number, FOR_COUNTING, True)
        return
    alive = table.alive
    for i in range(room.size):
        cell = room.cells[i]
        mark = b.mark[cell]
        b.cell[cell].ways = table.ways[i]
        alive &= table.ways[i] | <u64>(mark == SHADED) - 1
        alive &= ~table.ways[i] | <u64>(mark == DOT) - 1
    room.state = LISTED
    room.alive = alive
    wake_if(b, number, FOR_AGREEMENT, True)
    if not b.marked:
        contacts = tree_neighbours(&b.forest, room.cells[0])
        contacts += tree_neighbours(&b.forest, room.cells[room.size - 1])
    wake_if(b, number, FOR_SPLITS, needs_ways(b, number) and (b.marked > 0 or contacts > 0))


cdef inline bint follow_shaded(Board* b, int cell) noexcept nogil:
    """Neighbour and Split."""
    cdef Forest* f = &b.forest
    cdef int i, k, other, room, count = 0, start = f.logged
    cdef int blanks[4]
    if beside_shaded(b, cell) | closes_loop(f, cell):
        return False
    for k in range(4):
        blanks[count] = cell + b.side[k]
        count += b.mark[cell + b.side[k]] == BLANK
    for i in range(count):
        put(b, blanks[i], DOT)
    grow_forest(f, cell)
    count = list_new_corners(f, start, b.mark, 1)
    for i in range(count):
        other = f.corners[i]
        if closes_loop(f, other) and b.level == MEDIUM:
            if b.mark[other] == BLANK:
                put(b, other, DOT)
        else:
            room = b.cell[other].room
            wake_if(b, room, FOR_SPLITS, (b.room[room].alive != 0) & needs_ways(b, room))
    for i in range(count if b.twin else 0):
        follow_twin_split(b, f.corners[i])
    return True


cdef inline bint follow_agreement(Board* b, int number) noexcept nogil:
    """Zero, Quota, Room agree and Room shadow, in a listed room."""
    cdef Room* room = b.room + number
    cdef u64 alive = room.alive, ways
    cdef int* agreed = b.agreed
    cdef int i, k, cell, count = 0
    if not alive:
        return False
    if not room.blank:
        return True
    for i in range(room.size):
        cell = room.cells[i]
        ways = b.cell[cell].ways & alive
        agreed[count] = cell
        count += (b.mark[cell] == BLANK) & ((ways == 0) | (ways == alive))
    for i in range(count):
        put(b, agreed[i], SHADED if b.cell[agreed[i]].ways & alive else DOT)
    # A cell outside a rectangle touches just one of its cells, so a rectangle casts no shadow.
    if not room.width and b.level == MEDIUM:
        for i in range(room.size):
            if b.mark[room.cells[i]] == BLANK:
                for k in range(4):
                    cell = room.cells[i] + b.side[k]
                    if b.mark[cell] == BLANK and not alive & ~ways_beside(b, number, cell):
                        put(b, cell, DOT)
    return True


cdef inline void follow_splits(Board* b, int number, bint alone_too) noexcept nogil:
    """Room exit and Room split."""
    cdef Room* room = b.room + number
    if room.need <= 0:
        return
    cdef u64 ways = splitting_ways(b, &b.forest, room, room.alive, alone_too)
    if ways and b.level == EASY:
        ways = trapping_ways(b, room, ways)
    elif ways and b.room_splits != UNTALLIED:
        b.room_splits += trapping_ways(b, room, ways) != ways
    rule_out(b, number, ways)


cdef bint follow_unlisted(Board* b, int number) noexcept nogil:
    """Zero and Quota in a room with too many ways, which is listed once it has few enough."""
    cdef Room* room = b.room + number
    cdef int i, count, mark = SHADED if room.need else DOT, marked = b.marked
    if not 0 <= room.need <= room.blank:
        return False
    if room.need == 0 or room.need == room.blank:
        if room.blank:
            for i in range(room.size):
                if b.mark[room.cells[i]] == BLANK:
                    put(b, room.cells[i], mark)
        return True
    if b.twin and not follow_centre(b, room):
        return False
    if b.marked > marked or (not b.twin and surely_too_many(room.blank, room.need)):
        return True  # a mark brings it up again
    count = list_ways(b, room)
    if count > b.most_ways or count == 0:
        return count != 0
    note_change(b, number, 0)
    room.state = LISTED
    room.alive = first_ways(count)
    wake_if(b, number, FOR_AGREEMENT, True)
    follow_splits(b, number, True)
    return b.level == EASY or follow_gaps_near(b, number)


cdef inline int next_room(Board* b, int queue) noexcept nogil:
    b.waiting[queue] -= 1
    cdef int room = b.queue[queue][b.waiting[queue]]
    b.room[room].queued[queue] = False
    return room


cdef bint follow_until(Board* b, int most_marked) noexcept nogil:
    """Apply the techniques, but stop early once the board has more than so many marks."""
    cdef int cell
    while b.marked <= most_marked:
        tick(b.job, 0)
        if b.followed < b.marked:
            cell = b.trail[b.followed].cell
            b.followed += 1
            if b.twin and not follow_twin(b, cell):
                return False
            if b.mark[cell] == DOT:
                if not follow_gaps_through(b, cell):
                    return False
            elif not follow_shaded(b, cell):
                return False
        elif b.waiting[FOR_AGREEMENT]:
            if not follow_agreement(b, next_room(b, FOR_AGREEMENT)):
                return False
        elif b.waiting[FOR_SPLITS]:
            follow_splits(b, next_room(b, FOR_SPLITS), False)
        elif b.waiting[FOR_COUNTING]:
            if not follow_unlisted(b, next_room(b, FOR_COUNTING)):
                return False
        else:
            break
    return True


cdef inline bint follow(Board* b) noexcept nogil:
    return follow_until(b, b.area)


cdef void follow_lone_splits(Board* b) noexcept nogil:
    """On a board one cell wide, a cell can split with no other shaded."""
    cdef int i, cell
    if b.level == EASY or min(b.width, b.height) > 1:
        return
    for i in range(b.area):
        cell = cell_at(b, i // b.width, i % b.width)
        if b.mark[cell] == BLANK and closes_loop(&b.forest, cell):
            put(b, cell, DOT)


cdef bint follow_blank_board(Board* b) noexcept nogil:
    """What the board's shape and rooms say with no clue and no mark."""
    cdef int i
    follow_lone_splits(b)
    for i in range(b.rooms if b.twin else 0):
        if not follow_room_twins(b, b.room + i):
            return False
    return True


cdef bint start_techniques(Board* b, const u8* marks) noexcept nogil:
    """Open every clue of a blank board, add the packed marks if there are any, and follow."""
    cdef int i, r, c
    for i in range(b.rooms):
        if b.room[i].clue >= 0:
            open_clue(b, i)
    if marks:
        for r in range(b.height):
            for c in range(b.width):
                if marks[r * b.width + c] != BLANK:
                    put(b, cell_at(b, r, c), marks[r * b.width + c])
    return follow_blank_board(b) and follow(b)


cdef bint start_board(Board* b, const u8* marks) noexcept nogil:
    """Apply the techniques to a blank board. False if its marks or clues break a rule."""
    cdef int i
    if not start_techniques(b, marks):
        return False
    if b.irregular and b.level == MEDIUM:  # a bent room can whiten a gap that has no dot yet
        for i in range(b.rooms):
            if b.room[i].state == LISTED and not follow_gaps_near(b, i):
                return False
    return follow(b)
