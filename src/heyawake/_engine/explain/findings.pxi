# What the techniques say about one place on the board, and why.
#
# A site is a cell, a gap, a clued room or a crowded region. Looking at one changes nothing and
# depends on the marks alone, so a chain of steps can be stored as its sites and run again with
# some left out. The tests are those of techniques.pxi, taken one at a time, simplest first.

cdef enum:  # in the order of heyawake.Technique
    ZERO = 0
    NEIGHBOUR = 1
    QUOTA = 2
    ONE_CELL_GAP = 3
    ROOM_AGREE = 4
    ROOM_EXIT = 5
    SPLIT = 6
    ROOM_SPLIT = 7
    LONG_GAP = 8
    ROOM_SHADOW = 9
    TRIAL = 10
    PENALTY = 11
    DEEP_TRIAL = 12

cdef enum:  # in the order of heyawake.Rule
    NO_RULE = -1
    COUNT_RULE = 0
    ADJACENT_RULE = 1
    RUN_RULE = 2
    SPLIT_RULE = 3

cdef enum:  # a site is one of these, plus eight times an index
    CELL_SITE = 0
    GAP_SITE = 1  # and 2 for one that goes down; the index is its first inner cell
    ROOM_SITE = 3
    REGION_SITE = 4
    SUPPOSITION = 5  # in a chain, opens a trial; the index is a mark on a cell
    CONCLUSION = 6  # closes it

cdef enum:
    NOTHING = 0
    MARKS = 1
    BROKEN = 2

cdef struct Finding:
    int technique
    int rule
    int room
    int need  # the room's missing shaded cells, or all that a region holds
    int ways  # or the penalties that a region can afford
    int left  # the ways that remain, or the penalties that a region has
    Ints marks  # 2 * cell + mark
    Ints because
    Ints cut_off
    Ints gaps  # the two ends of each

cdef struct Teacher:
    Job* job
    Board* board  # no clue is open on it, so nothing follows from a mark by itself
    Region* regions
    Walk walk
    int* cells  # of the loop or gap being looked at
    Finding found
    bint detailed  # whether to work out the reasons too


cdef inline int marked_cell(int marking) noexcept nogil:
    return (marking - 1) >> 1


cdef inline int marked_as(int marking) noexcept nogil:
    return SHADED if marking & 1 else DOT


cdef inline int opposite(int marking) noexcept nogil:
    return marking + 1 if marking & 1 else marking - 1


cdef inline void place(Board* b, int marking) noexcept nogil:
    """Mark a cell. A shaded one that breaks a rule stays out of the forest, which shows it up."""
    cdef int cell = marked_cell(marking)
    put(b, cell, marked_as(marking))
    if marking & 1 and not closes_loop(&b.forest, cell) and not beside_shaded(b, cell):
        grow_forest(&b.forest, cell)


cdef inline int gap_site(const Board* b, int inner, int down) noexcept nogil:
    return GAP_SITE + down + 8 * (gap_start(b, inner, down) + (b.stride if down else 1))


cdef inline int verdict(Teacher* t, int technique, int rule) noexcept nogil:
    t.found.technique = technique
    t.found.rule = rule
    return BROKEN if rule != NO_RULE else MARKS if t.found.marks.count else NOTHING


cdef void cite(Teacher* t, const int* cells, int count) noexcept nogil:
    cdef int i
    for i in range(count if t.detailed else 0):
        push(t.job, &t.found.because, cells[i])


cdef void cite_gap(Teacher* t, int inner, int down) noexcept nogil:
    cdef const Board* b = t.board
    cdef int i, step = b.stride if down else 1, first = gap_start(b, inner, down)
    cdef int length = b.cell[inner].gap[down].length
    if t.detailed:
        for i in range(length):
            push(t.job, &t.found.because, first + i * step)
        push(t.job, &t.found.gaps, first)
        push(t.job, &t.found.gaps, first + (length - 1) * step)


cdef void cite_loop(Teacher* t, int cell) noexcept nogil:
    """The loop that a cell closes, and for the first such cell what it cuts off."""
    cdef Board* b = t.board
    cdef int i, mark = b.mark[cell]
    if not t.detailed:
        return
    cite(t, t.cells, trace_loop(b, &t.walk, &b.forest, cell, NULL, 0, t.cells))
    if not t.found.cut_off.count:
        b.mark[cell] = SHADED
        for i in range(smallest_piece(b, &t.walk, cell)):
            push(t.job, &t.found.cut_off, t.walk.cells[i])
        b.mark[cell] = mark


cdef void cite_splitting_ways(Teacher* t, const Room* room, u64 ways) noexcept nogil:
    cdef Board* b = t.board
    cdef Moment before = now(b)
    cdef int i, cell
    while ways and t.detailed:
        for i in range(room.size):
            cell = room.cells[i]
            if b.cell[cell].ways >> hw_lowest_bit(ways) & 1:
                if closes_loop(&b.forest, cell):
                    cite_loop(t, cell)
                    break
                place(b, 2 * cell + SHADED)
        go_back(b, before)
        ways &= ways - 1


cdef int look_at_cell(Teacher* t, int cell) noexcept nogil:
    cdef Board* b = t.board
    cdef int k, other
    if b.mark[cell] == DOT:
        return NOTHING
    if b.mark[cell] == BLANK:
        if not closes_loop(&b.forest, cell) or beside_shaded(b, cell):
            return NOTHING
        push(t.job, &t.found.marks, 2 * cell + DOT)
        cite_loop(t, cell)
        return verdict(t, SPLIT, NO_RULE)
    cite(t, &cell, 1)
    for k in range(4):
        other = cell + b.side[k]
        if b.mark[other] == SHADED:
            cite(t, &other, 1)
            return verdict(t, NEIGHBOUR, ADJACENT_RULE)
        if b.mark[other] == BLANK:
            push(t.job, &t.found.marks, 2 * other + DOT)
    if b.forest.label[cell] >= 0 and closes_loop(&b.forest, cell):
        cite_loop(t, cell)
        return verdict(t, SPLIT, SPLIT_RULE)
    return verdict(t, NEIGHBOUR, NO_RULE)


cdef int look_at_gap(Teacher* t, int inner, int down) noexcept nogil:
    cdef int count = gap_blanks(t.board, inner, down, t.cells)
    if count < 0 or count > 1:
        return NOTHING
    if count:
        push(t.job, &t.found.marks, 2 * t.cells[0] + SHADED)
    cite_gap(t, inner, down)
    return verdict(t, ONE_CELL_GAP, NO_RULE if count else RUN_RULE)


cdef int agree(Teacher* t, const Room* room, u64 alive, int technique, int rule) noexcept nogil:
    """What these ways agree on. If there are none, the rule is broken."""
    cdef int i, cell
    cdef u64 ways
    t.found.left = hw_count_bits(alive)
    for i in range(room.size if alive else 0):
        cell = room.cells[i]
        ways = t.board.cell[cell].ways & alive
        if beside_shaded(t.board, cell):
            continue  # its dot is Neighbour's to make
        if t.board.mark[cell] == BLANK and (ways == 0 or ways == alive):
            push(t.job, &t.found.marks, 2 * cell + (SHADED if ways else DOT))
    return verdict(t, technique, NO_RULE if alive else rule)


cdef void find_gap_ways(Teacher* t, int number, u64 alive, bint citing, u64* lost) noexcept nogil:
    """Set `lost` to those of a room's ways that leave some gap all white."""
    cdef Board* b = t.board
    cdef const Room* room = b.room + number
    cdef int i, k, cell, found, inner, down, count
    cdef u64 ways
    lost[0] = 0
    for i in range(room.size):
        for k in range(5 if b.mark[room.cells[i]] == BLANK else 0):
            cell = room.cells[i] + (b.side[k - 1] if k else 0)
            if b.mark[cell] != BLANK or (k and b.cell[cell].room == number):
                continue
            found = telling_gaps(b, cell)
            while found:
                inner = next_gap(b, cell, &found, &down)
                count = gap_blanks(b, inner, down, t.cells)
                ways = whitening_ways(b, number, alive & ~lost[0], t.cells, count)
                if count > 0 and ways:
                    lost[0] |= ways
                    if citing:
                        cite_gap(t, inner, down)


cdef int look_for_shadow(Teacher* t, int number, u64 alive) noexcept nogil:
    cdef const Board* b = t.board
    cdef const Room* room = b.room + number
    cdef int i, k, cell
    start_walk(b, &t.walk)
    for i in range(0 if room.width else room.size):
        for k in range(4):
            cell = room.cells[i] + b.side[k]
            if b.mark[cell] == BLANK and t.walk.visited[cell] != t.walk.visit:
                t.walk.visited[cell] = t.walk.visit
                if not alive & ~ways_beside(b, number, cell) and not beside_shaded(b, cell):
                    push(t.job, &t.found.marks, 2 * cell + DOT)
    return verdict(t, ROOM_SHADOW, NO_RULE)


cdef int look_at_ways(Teacher* t, int number, u64 alive) noexcept nogil:
    """Rule out ever more of the room's ways, until those left agree on something."""
    cdef Board* b = t.board
    cdef const Room* room = b.room + number
    cdef u64 splitting, trapping, white
    cdef int outcome = agree(t, room, alive, ROOM_AGREE, COUNT_RULE)
    if outcome:
        return outcome
    splitting = splitting_ways(b, &b.forest, room, alive, True)
    if splitting:
        trapping = trapping_ways(b, room, splitting)
        outcome = agree(t, room, alive & ~trapping, ROOM_EXIT, SPLIT_RULE)
        if outcome:
            cite_splitting_ways(t, room, trapping)
            return outcome
        outcome = agree(t, room, alive & ~splitting, ROOM_SPLIT, SPLIT_RULE)
        if outcome:
            cite_splitting_ways(t, room, splitting)
            return outcome
    find_gap_ways(t, number, alive, False, &white)
    if white:
        outcome = agree(t, room, alive & ~white, LONG_GAP, RUN_RULE)
        if outcome:
            splitting = 0
        elif splitting:
            outcome = agree(t, room, alive & ~white & ~splitting, LONG_GAP, RUN_RULE)
    if not outcome:
        outcome = look_for_shadow(t, number, alive)
        if outcome:
            t.found.left = t.found.ways
            return outcome
        outcome = look_for_shadow(t, number, alive & ~white & ~splitting)
    if outcome and t.detailed:
        find_gap_ways(t, number, alive & ~splitting, True, &white)
        cite_splitting_ways(t, room, splitting)
    return outcome


cdef int look_at_room(Teacher* t, int number) noexcept nogil:
    cdef Board* b = t.board
    cdef const Room* room = b.room + number
    cdef int i, k, cell, technique = QUOTA if room.clue else ZERO
    if room.clue < 0 or (room.need == 0 and room.blank == 0):
        return NOTHING
    t.found.room = number
    t.found.need = room.need
    cite(t, room.cells, room.size)
    if not 0 <= room.need <= room.blank:
        return verdict(t, technique, COUNT_RULE)
    if room.need == 0 or room.need == room.blank:
        for i in range(room.size):
            if b.mark[room.cells[i]] == BLANK:
                push(t.job, &t.found.marks, 2 * room.cells[i] + (SHADED if room.need else DOT))
        return verdict(t, technique, NO_RULE)
    t.found.ways = list_ways(b, room)
    if t.found.ways == TOO_MANY:
        return NOTHING
    for i in range(room.size if t.detailed else 0):
        for k in range(4):
            cell = room.cells[i] + b.side[k]
            if b.mark[room.cells[i]] == BLANK and b.mark[cell] == SHADED:
                cite(t, &cell, 1)
    return look_at_ways(t, number, first_ways(t.found.ways))


cdef int look_at_region(Teacher* t, int number) noexcept nogil:
    cdef Region* region = t.regions
    cdef int i, cell
    for i in range(number):
        region = region.next
    weigh_region(t.board, region)
    t.found.room = region.room
    t.found.need = region.least
    t.found.ways = region.slack + region.spent
    t.found.left = region.spent
    cite(t, region.cells, region.size)
    start_walk(t.board, &t.walk)
    for i in range(0 if region.slack else region.count):
        cell = region.groups[4 * i]
        if not region.groups[4 * i + 1] and t.walk.visited[cell] != t.walk.visit:
            t.walk.visited[cell] = t.walk.visit
            push(t.job, &t.found.marks, 2 * cell + SHADED)
    return verdict(t, PENALTY, COUNT_RULE if region.slack < 0 else NO_RULE)


cdef inline void clear_finding(Finding* found) noexcept nogil:
    found.rule = NO_RULE
    found.room = -1
    found.need = found.ways = found.left = 0
    found.marks.count = found.because.count = found.cut_off.count = found.gaps.count = 0


cdef int look_at(Teacher* t, int site) noexcept nogil:
    """Fill in `found` by the simplest technique that works here: NOTHING, MARKS or BROKEN."""
    cdef int kind = site & 7
    clear_finding(&t.found)
    tick(t.job, 4)
    if kind == CELL_SITE:
        return look_at_cell(t, site >> 3)
    if kind == ROOM_SITE:
        return look_at_room(t, site >> 3)
    if kind == REGION_SITE:
        return look_at_region(t, site >> 3)
    return look_at_gap(t, site >> 3, kind - GAP_SITE)
