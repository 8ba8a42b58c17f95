# Hands a board on which the techniques have stalled to the complete search.

cdef enum:
    FIRST_BUMP = 1 << 20
    FIRST_LEARNT_LIMIT = 2000  # clauses
    UNCOUNTED = 1 << 30  # the bound on variables that nothing counts


cdef void add_rule(Search* s, int* literals, int size) noexcept nogil:
    """Add a clause before the search starts."""
    cdef int i, kept = 0
    for i in range(size):
        if s.value[literals[i]] == TRUE:
            return
        literals[kept] = literals[i]
        kept += s.value[literals[i]] == UNSET
    if kept == 0:
        s.exhausted = True
    elif kept == 1:
        assign(s, literals[0], DECIDED)
    else:
        store_clause(s, literals, kept, 0)


cdef int add_counter(Search* s, int* variables, int size, int least, int most) noexcept nogil:
    cdef Counter* counter = s.counter + s.counters
    cdef int i, sign, literal
    counter.variables = variables
    counter.size = size
    counter.most[:] = [most, size - least]
    for i in range(size):
        s.variable[variables[i]].counter = s.counters
    for sign in range(2):
        if counter.most[sign] == 0:
            for i in range(size):
                literal = 2 * variables[i] + (sign ^ 1)
                add_rule(s, &literal, 1)
    s.exhausted |= not 0 <= least <= min(most, size)
    s.counters += 1
    return s.counters - 1


cdef int add_room(Search* s, const Room* room) noexcept nogil:
    cdef int* blanks = take_ints(s.job, room.blank + 1)
    cdef int i, count = 0
    for i in range(room.size):
        blanks[count] = room.cells[i]
        count += s.board.mark[room.cells[i]] == BLANK
    return add_counter(s, blanks, count, room.need, room.need)


cdef void add_gaps(Search* s) noexcept nogil:
    cdef const Board* b = s.board
    cdef int cell, down, i, count
    for cell in range(b.stride, b.size - b.stride):
        for down in range(2):
            if opens_gap(b, cell, down):
                count = gap_blanks(b, cell, down, s.clause)
                for i in range(count):
                    s.clause[i] *= 2
                if count >= 0:
                    add_rule(s, s.clause, count)


cdef void add_twins(Search* s) noexcept nogil:
    """Each cell is shaded only if its twin is."""
    cdef const Board* b = s.board
    cdef int cell
    for cell in range(b.size if b.twin else 0):
        if b.twin[cell] != cell:
            s.exhausted |= b.twin[cell] == NO_TWIN
            s.clause[0], s.clause[1] = 2 * cell + 1, 2 * b.twin[cell]
            add_rule(s, s.clause, 2)


cdef int add_region(Search* s, const Region* region, int first) noexcept nogil:
    """Give each group a variable that is true when it is white, from `first` on, and bound them."""
    cdef int* penalties = take_ints(s.job, region.count)
    cdef int i, k, size
    cdef int* group
    cdef int clause[GROUP_SIZE + 1]
    for i in range(region.count):
        penalties[i] = first + i
        group = region.groups + GROUP_SIZE * i
        size = 0
        while size < GROUP_SIZE and group[size]:
            clause[0] = 2 * penalties[i] + 1
            clause[1] = 2 * group[size] + 1
            add_rule(s, clause, 2)
            size += 1
        for k in range(size):
            clause[k] = 2 * group[k]
        clause[size] = 2 * penalties[i]
        add_rule(s, clause, size + 1)
    return add_counter(s, penalties, region.count, 0, region.slack)


cdef void watch_region(Search* s, const Region* region) noexcept nogil:
    """A large board has thousands, so that of one room is looked at only when it changes."""
    cdef int i
    s.counter[region.counter].region = region
    add_work_if(&s.stirred, region.counter, True)
    if region.room < 0 or region.size != s.board.room[region.room].size:
        push(s.job, &s.wide, region.counter)
        return
    s.counter[region.counter].stirs = region.counter
    for i in range(region.size):
        if s.variable[region.cells[i]].counter:
            s.counter[s.variable[region.cells[i]].counter].stirs = region.counter


cdef Search* new_search(Board* b, i64 most_nodes) noexcept nogil:
    """The search takes over the board's forest, and leaves its marks as they are."""
    cdef Job* job = b.job
    cdef Search* s = <Search*>take_zeroed(job, sizeof(Search))
    cdef int i, regions = 0, count = b.size
    find_crowded_regions(b, &s.regions)
    find_full_rooms(b, &s.regions)
    cdef Region* region = s.regions
    while region:
        count += region.count
        regions += 1
        region = region.next
    s.job = job
    s.board = b
    s.forest = &b.forest
    s.variables = count
    s.most_nodes = most_nodes
    s.last_work = INT64_MAX
    s.bump = FIRST_BUMP
    s.learnt_limit = FIRST_LEARNT_LIMIT
    s.variable = <Variable*>take_zeroed(job, count * sizeof(Variable))
    s.value = <u8*>take_zeroed(job, 2 * count)
    s.watches = <Ints*>take_zeroed(job, 2 * count * sizeof(Ints))
    s.levels = <Level*>take_zeroed(job, (count + 2) * sizeof(Level))
    s.counter = <Counter*>take_zeroed(job, (b.rooms + regions + 1) * sizeof(Counter))
    s.stirred = new_worklist(job, b.rooms + regions + 1)
    s.position = take_ints(job, count)
    s.trail = take_ints(job, count)
    s.heap = take_ints(job, count + 2)
    s.why = take_ints(job, count + 4 * b.size)
    s.clause = take_ints(job, count + 1)
    s.touched = take_ints(job, count)
    prepare_walk(b, &s.walk)
    s.counter[0].most[:] = [UNCOUNTED, UNCOUNTED]
    s.counters = 1
    for i in range(count):
        s.position[i] = -1
        if i < b.size and b.mark[i] != BLANK:
            s.value[2 * i] = b.mark[i]
            s.value[2 * i + 1] = other_mark(b.mark[i])
        else:
            s.variable[i].phase = i >= b.size
            offer(s, i)
    for i in range(b.rooms):
        if b.room[i].state != CLOSED and b.room[i].blank:
            add_room(s, b.room + i)
            s.is_loose |= b.room[i].state == COUNTED and min(b.width, b.height) > 1
    add_gaps(s)
    add_twins(s)
    s.is_loose &= b.variant == HEYAWAKE  # local search knows no other rules
    count = b.size
    region = s.regions
    while region:
        region.counter = add_region(s, region, count)
        if region.size:
            watch_region(s, region)
        count += region.count
        tick(job, region.count)
        region = region.next
    return s
