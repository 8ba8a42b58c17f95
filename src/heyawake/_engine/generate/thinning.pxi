# Dropping the clues that a level does not need.
#
# A clue is needless exactly when the others finish its room: it can then add nothing. Testing each
# clue from a blank board would take time in the square of their number. Instead the list is
# halved again and again, and one half is in use while the other is tested, so each clue is brought
# into use only a logarithmic number of times.

cdef enum:
    NOT_DULL  # how dull a clue is, least first
    DULL_ONE
    DULL_LONE_CELL
    DULL_ZERO

cdef enum:
    # Cells. On a larger board, clues missing here and there would leave most of it blank at each
    # test.
    LARGEST_SHUFFLED = 1500
    LEAST_SWEPT = 64  # clues
    THINNING_DEAD_ENDS = 8


cdef void try_everything(Deducer* d) noexcept nogil:
    """Go on where `deduce` cuts corners, with all the level's techniques up to plain trials."""
    cdef Board* b = d.board
    cdef int room, last = -1, cell = next_blank(b, 0)
    while d.level > EASY and cell < b.size:
        room = b.cell[cell].room
        if room != last and b.room[room].state == LISTED:
            follow_gaps_near(b, room)
        last, cell = room, next_blank(b, cell + 1)
    follow(b)
    if d.level >= HARD:
        try_all(b, d.trials)
    tick(d.job, b.size >> 8)


cdef void try_deeply_for(Deducer* d, const Room* room) noexcept nogil:
    """Until it is finished or nothing more follows. On a large board, only near the room."""
    cdef Board* b = d.board
    cdef Box box = whole_board(b)
    cdef int r, c, marked = -1
    if b.area > LARGEST_UNSCOPED:
        box = widened(box_around(b, room.cells, room.size), NEAR_REACH, NEAR_REACH)
    while marked != b.marked and not is_finished(b, room):
        try_all(b, d.trials)
        marked = b.marked
        for r in range(max(0, box.top), min(b.height, box.bottom + 1)):
            for c in range(max(0, box.left), min(b.width, box.right + 1)):
                try_deeply(d, cell_at(b, r, c), MOST_INNER_TRIALS)


cdef void try_thoroughly_for(Deducer* d, int number) noexcept nogil:
    """Finish a room if the level can. A second solution shows soonest that it cannot."""
    cdef Board* b = d.board
    cdef const Room* room = b.room + number
    cdef SecondSearch s = SecondSearch(b, d.truth, d.cells, True, NULL, THINNING_DEAD_ENDS, 0)
    cdef Moment before
    cdef bint thorough = False, found = False
    if d.level >= HARD:
        try_around_room(d, room)
        try_near(b, d.trials)
        before = now(b)
        found = finds_second_solution(&s, box_around(b, room.cells, room.size), number, &thorough)
        d.cells = s.cells
        go_back(b, before)
    if not found and not is_finished(b, room):
        try_everything(d)
        if d.level == EXPERT:
            try_deeply_for(d, room)


cdef int thin_among(Deducer* d, int* rooms, int count, bint thorough) noexcept nogil:
    """Drop clues from these rooms, while all others are in use. Returns how many stay, listed."""
    cdef Board* b = d.board
    cdef int i, half, kept = 0
    if thorough and count == 1:
        try_thoroughly_for(d, rooms[0])
    elif thorough and count >= LEAST_SWEPT and b.area > LARGEST_SHUFFLED:
        try_everything(d)  # else what trials near the new marks miss would add up
    elif count == 1 and d.level >= HARD:
        try_around_room(d, b.room + rooms[0])
        try_near(b, d.trials)
        if d.level == EXPERT:
            finish_deeply(d, rooms, 1)
    for i in range(count):
        if is_finished(b, b.room + rooms[i]):
            b.room[rooms[i]].clue = NO_CLUE
        else:
            rooms[kept] = rooms[i]
            kept += 1
    if kept <= 1 and not (kept < count and (thorough or d.level >= HARD)):
        return kept
    if kept <= 1:
        return thin_among(d, rooms, kept, thorough)
    cdef Moment before = now(b)
    count, half = kept, kept // 2
    deduce(d, rooms + half, count - half, min(d.level, HARD))
    kept = thin_among(d, rooms, half, thorough)
    go_back(b, before)
    deduce(d, rooms, kept, min(d.level, HARD))
    count = thin_among(d, rooms + half, count - half, thorough)
    memmove(rooms + kept, rooms + half, count * sizeof(int))
    return kept + count


cdef inline int dullness_of(const Room* room) noexcept nogil:
    if room.clue == 0:
        return DULL_ZERO
    return DULL_LONE_CELL if room.size == 1 else DULL_ONE if room.clue == 1 else NOT_DULL


cdef void thin(Deducer* d, Rng* rng, const u8* fixed, bint thorough) noexcept nogil:
    """Thin the clues of a blank board, the dullest first. Those of `fixed` rooms stay."""
    cdef Board* b = d.board
    cdef Moment blank = now(b)
    cdef int* rooms = d.rooms
    cdef int i, dullness, sorted_rooms = 0, count = 0
    use_level(b, d.level)
    follow_blank_board(b)
    for i in range(b.rooms):
        rooms[count] = i
        count += fixed != NULL and fixed[i] != 0 and b.room[i].clue >= 0
    deduce(d, rooms, count, d.level)
    count = 0
    for i in range(b.rooms):
        if b.room[i].clue >= 0 and not (fixed and fixed[i]):
            rooms[count] = i
            count += 1
    shuffle(rng, rooms, count)
    for dullness in range(<int>DULL_ZERO, <int>NOT_DULL, -1):
        for i in range(sorted_rooms, count):
            if dullness_of(b.room + rooms[i]) == dullness:
                rooms[sorted_rooms], rooms[i] = rooms[i], rooms[sorted_rooms]
                sorted_rooms += 1
    if thorough and b.area > LARGEST_SHUFFLED:
        sort_by_district(b, rooms, count)
    thin_among(d, rooms, count, thorough)
    go_back(b, blank)
