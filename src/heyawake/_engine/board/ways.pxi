# A room's ways: the placings of its missing shaded cells, none touching.
#
# Rectangles of common sizes share tables made at import. A room with more than 64 ways is listed
# once its marks leave it that few: by sifting its table if it has one, and else by search.
# Where cells have twins, the ways are the symmetric ones, and no table is used.

cdef enum:
    MOST_WAYS = 64
    TOO_MANY = MOST_WAYS + 1
    TABLE_SIDE = 10
    TABLE_AREA = 21
    TABLE_CLUE = 11
    MOST_SIFTED = 1000  # among more ways than this, search is quicker

cdef struct WayTable:
    Ints placings  # each way as a bit set of cells
    u64* ways  # by cell; NULL where there are too many
    u64 alive

cdef WayTable way_tables[TABLE_SIDE + 1][TABLE_SIDE + 1][TABLE_CLUE + 1]


cdef inline WayTable* way_table(const Board* b, const Room* room) noexcept nogil:
    if b.twin or max(room.height, room.width) > TABLE_SIDE or not 0 <= room.clue <= TABLE_CLUE:
        return &way_tables[0][0][0]  # empty, as for all rooms that are no rectangles
    return &way_tables[room.height][room.width][room.clue]


cdef inline u64 first_ways(int count) noexcept nogil:
    return (<u64>1 << count) - 1 if count < MOST_WAYS else ~<u64>0


cdef bint surely_too_many(int blank, int need) noexcept nogil:
    # Half of any cells, those of one chessboard colour, do not touch each other.
    cdef int i, apart = (blank + 1) // 2
    cdef i64 choices = 1
    for i in range(min(need, apart - need)):
        choices = choices * (apart - i) // (i + 1)
        if choices > MOST_WAYS:
            return True
    if need == 1:
        return blank > MOST_WAYS
    return need == 2 and blank >= 15  # 105 pairs, of which at most 22 touch


cdef inline int pair_taken(Board* b, const Room* room, int step) noexcept nogil:
    """Move the room's `taken` cells into `pairs`, in twos that touch or alone beside a 0.

    A cell goes with the one a `step` on if it can, and else with its other neighbour.
    """
    cdef u8* taken = b.lister.taken
    cdef int i, cell, mate, groups = 0, turned = b.stride + 1 - step
    for i in range(room.size):
        cell = room.cells[i]
        if taken[cell]:
            mate = cell + step if taken[cell + step] else (cell + turned) * taken[cell + turned]
            taken[cell] = taken[mate] = False
            b.lister.pairs[2 * groups] = cell
            b.lister.pairs[2 * groups + 1] = mate
            groups += 1
    return groups


cdef int pair_up(Board* b, const Room* room) noexcept nogil:
    """Put the cells that may be shaded into `pairs`. -1 if they have too many ways."""
    cdef u8* taken = b.lister.taken
    cdef int i, cell, free = 0
    for i in range(room.size):
        cell = room.cells[i]
        b.cell[cell].ways = 0
        taken[cell] = (b.mark[cell] == BLANK) & (beside_shaded(b, cell) ^ 1)
        free += taken[cell]
    if surely_too_many(free, room.need):
        for i in range(room.size):
            taken[room.cells[i]] = False
        return -1
    return pair_taken(b, room, 1)


cdef inline int search_ways(Board* b, const Room* room) noexcept nogil:
    return search_pairs(b, room, pair_up(b, room), room.need, NULL)


cdef int search_symmetric_ways(Board* b, const Room* room) noexcept nogil:
    """Those of the first half of its cells, each with its twin. Twins must be marked alike."""
    cdef u8* taken = b.lister.taken
    cdef int i, cell, found, centre = centre_of(room) * (room.need & 1)
    if room.need & 1 and (b.mark[centre] != BLANK or beside_shaded(b, centre)):
        return 0
    for i in range(room.size):
        cell = room.cells[i]
        b.cell[cell].ways = 0
        if cell < b.twin[cell] and b.mark[cell] == BLANK and not touches_twin(b, cell):
            taken[cell] = not (beside_shaded(b, cell) or beside_shaded(b, b.twin[cell]))
    cdef int groups = pair_taken(b, room, 1)
    taken[centre] = centre != 0
    found = search_pairs(b, room, groups, room.need >> 1, b.twin)
    taken[centre] = False
    for i in range(room.size >> 1):
        b.cell[b.twin[room.cells[i]]].ways = b.cell[room.cells[i]].ways
    b.cell[centre].ways = first_ways(found) if centre else 0
    return found


cdef int search_pairs(
    Board* b, const Room* room, int groups, int need, const int* twin
) noexcept nogil:
    """A pair holds one shaded cell at most, which bounds the search. It also gives up after
    `listing_steps`: leaving a room unlisted is always sound.
    """
    cdef int stride = b.stride
    cdef int depth = 0, spot = 0, found = 0, steps = 0, cell
    cdef u8* taken = b.lister.taken
    cdef int* picks = b.lister.picks  # by depth: the spot taken, and the ways found before it
    b.job.work += room.size
    if groups < 0:
        return TOO_MANY
    if need == 0:
        return 1
    while True:
        steps += 1
        if steps > b.listing_steps:
            found = TOO_MANY
        if found <= MOST_WAYS and groups - (spot >> 1) >= need - depth:
            cell = b.lister.pairs[spot]
            if not cell or (
                taken[cell - 1] | taken[cell + 1] | taken[cell - stride] | taken[cell + stride]
            ):
                spot += 1
            elif depth == need - 1:
                b.cell[cell].ways |= <u64>1 << (found & 63)
                found += 1
                spot += 1
            else:
                taken[cell] = taken[twin[cell] if twin else cell] = True
                picks[2 * depth] = spot
                picks[2 * depth + 1] = found
                depth += 1
                spot = (spot | 1) + 1
        elif depth:
            depth -= 1
            spot = picks[2 * depth]
            cell = b.lister.pairs[spot]
            taken[cell] = taken[twin[cell] if twin else cell] = False
            b.cell[cell].ways |= first_ways(found) ^ first_ways(picks[2 * depth + 1])
            spot += 1
        else:
            b.job.work += steps >> 2
            return found


cdef int sift_ways(Board* b, const Room* room, const Ints* placings) noexcept nogil:
    cdef int i, k, cell, mark, known = 0, shaded = 0, found = 0
    cdef int kept[MOST_SIFTED]
    cdef u64 ways
    for i in range(room.size):
        cell = room.cells[i]
        mark = b.mark[cell]
        known |= ((mark != BLANK) | beside_shaded(b, cell)) << i
        shaded |= (mark & SHADED) << i
    for i in range(placings.count):
        found += placings.items[i] & known == shaded
    b.job.work += placings.count >> 5
    if found > MOST_WAYS:
        return TOO_MANY
    found = 0
    for i in range(placings.count):
        kept[found] = placings.items[i] ^ shaded
        found += placings.items[i] & known == shaded
    for i in range(room.size):
        ways = 0
        if not known >> i & 1:
            for k in range(found):
                ways |= <u64>(kept[k] >> i & 1) << k
        b.cell[room.cells[i]].ways = ways
    return found


cdef int list_ways(Board* b, const Room* room) noexcept nogil:
    """Fill in each cell's ways and return their number, or TOO_MANY."""
    cdef const Ints* placings = &way_table(b, room).placings
    if 0 < placings.count <= MOST_SIFTED:
        return sift_ways(b, room, placings)
    return search_symmetric_ways(b, room) if b.twin else search_ways(b, room)


cdef inline u64 ways_beside(const Board* b, int room, int cell) noexcept nogil:
    """The room's ways that shade a neighbour of the cell."""
    cdef int i
    cdef u64 ways = 0
    for i in range(4):
        if b.cell[cell + b.side[i]].room == room:  # the margin is in no way
            ways |= b.cell[cell + b.side[i]].ways
    return ways


cdef void make_placings(Job* job, int height, int width, Ints* found) noexcept nogil:
    """File every placing in a rectangle under its number of cells. `found` is scratch space."""
    cdef int cell, i, placing, touching
    found.count = 0
    push(job, found, 0)
    for cell in range(height * width):
        touching = (1 << cell) >> width | ((1 << cell) >> 1 if cell % width else 0)
        for i in range(found.count):
            if not found.items[i] & touching:
                push(job, found, found.items[i] | 1 << cell)
    for i in range(found.count):
        placing = found.items[i]
        if way_tables[height][width][hw_count_bits(placing)].placings.count <= MOST_SIFTED:
            push(job, &way_tables[height][width][hw_count_bits(placing)].placings, placing)


cdef void make_way_tables(Job* job) noexcept nogil:
    cdef Board* b = new_board(job, TABLE_SIDE + 2, TABLE_SIDE + 2, 1, HEYAWAKE)
    cdef Room* room = b.room
    cdef Ints scratch = Ints(NULL, 0, 0)
    cdef WayTable* table
    cdef int height, width, clue, i
    room.cells = take_ints(job, TABLE_AREA)
    memset(way_tables, 0, sizeof(way_tables))  # a set-up that ran out of memory may have begun them
    for height in range(1, TABLE_SIDE + 1):
        for width in range(1, min(TABLE_SIDE, TABLE_AREA // height) + 1):
            make_placings(job, height, width, &scratch)
            room.size = height * width
            for i in range(room.size):
                room.cells[i] = cell_at(b, 1 + i // width, 1 + i % width)
            for clue in range(TABLE_CLUE + 1):
                table = &way_tables[height][width][clue]
                if not 0 < table.placings.count <= MOST_WAYS:
                    continue
                table.alive = first_ways(sift_ways(b, room, &table.placings))
                table.alive &= ~splitting_ways(b, &b.forest, room, table.alive, True)
                table.ways = <u64*>take(job, room.size * sizeof(u64))
                for i in range(room.size):
                    table.ways[i] = b.cell[room.cells[i]].ways
