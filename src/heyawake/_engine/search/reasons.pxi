# The rules as the complete search sees them: what a literal forces, and why it was forced.
#
# Adjacency, counts and loops are not stored as clauses. Their reasons are built into `why`, as
# false literals, only when a conflict needs them.


cdef inline void blame(Search* s, int literal) noexcept nogil:
    s.why[s.why_size] = literal
    s.why_size += 1


cdef void blame_counter(Search* s, const Counter* counter, int sign, int before) noexcept nogil:
    """The counter's variables that took this sign before a place on the trail."""
    cdef int i, variable
    for i in range(counter.size):
        variable = counter.variables[i]
        s.why[s.why_size] = 2 * variable + (sign ^ 1)
        s.why_size += (
            (s.value[2 * variable + sign] == TRUE) & (s.position[variable] < before)
        )
    s.job.work += counter.size >> 3


cdef void blame_loop(Search* s, int cell, int before) noexcept nogil:
    cdef int* loop = s.why + s.why_size
    cdef int i, count = trace_loop(s.board, &s.walk, s.forest, cell, s.position, before, loop)
    for i in range(count):
        loop[i] = 2 * loop[i] + 1
    s.why_size += count


cdef inline int* reason_of(Search* s, int literal, int* size) noexcept nogil:
    """The false literals that forced a true one. Valid until the next call."""
    cdef Variable* v = s.variable + (literal >> 1)
    cdef int* clause
    if v.reason & 3 == BY_CLAUSE:
        clause = s.store.items + (v.reason >> 2)
        clause[USED] = 2
        size[0] = clause[SIZE] - 1
        return clause + LITERALS + 1
    s.why_size = 0
    if v.reason & 3 == BY_LITERAL:
        blame(s, v.reason >> 2)
    elif v.reason == BY_COUNTER:
        blame_counter(s, s.counter + v.counter, (literal & 1) ^ 1, s.position[literal >> 1])
    else:
        blame_loop(s, literal >> 1, s.position[literal >> 1])
    size[0] = s.why_size
    return s.why


cdef inline bint force_by_shading(Search* s, int cell) noexcept nogil:
    cdef Forest* f = s.forest
    cdef int i, k, other, start = f.logged
    for k in range(4):
        other = cell + s.board.side[k]
        if s.value[2 * other] == TRUE:
            blame(s, 2 * cell + 1)
            blame(s, 2 * other + 1)
            return False
        if s.value[2 * other] == UNSET:
            assign(s, 2 * other + 1, BY_LITERAL + 4 * (2 * cell + 1))
    if closes_loop(f, cell):
        blame(s, 2 * cell + 1)
        blame_loop(s, cell, s.position[cell])
        return False
    grow_forest(f, cell)
    for i in range(list_new_corners(f, start, s.value, 2)):
        other = f.corners[i]
        if closes_loop(f, other) and s.value[2 * other] == UNSET:
            assign(s, 2 * other + 1, BY_LOOP)
    return True


cdef inline bint force_by_counter(Search* s, Counter* counter, int sign) noexcept nogil:
    cdef int i
    if counter.count[sign] > counter.most[sign]:
        blame_counter(s, counter, sign, s.followed)
        return False
    for i in range(counter.size):
        if s.value[2 * counter.variables[i]] == UNSET:
            assign(s, 2 * counter.variables[i] + (sign ^ 1), BY_COUNTER)
    return True


cdef inline bint force_by_clauses(Search* s, int false) noexcept nogil:
    cdef Ints* watches = s.watches + false
    cdef int* entry = watches.items
    cdef int* literals
    cdef const u8* value = s.value
    cdef int i, size, clause, other, at = 0, kept = 0, end = watches.count
    cdef bint holds = True
    s.job.work += end >> 3
    while at < end:
        clause = entry[at]
        other = entry[at + 1]
        at += 2
        if holds and value[other] != TRUE:
            literals = s.store.items + clause + LITERALS
            other = literals[0] ^ literals[1] ^ false
            if value[other] != TRUE:
                size = literals[SIZE - LITERALS]
                i = 2
                while i < size and value[literals[i]] == FALSE:
                    i += 1
                literals[0] = other
                if i < size:
                    literals[1] = literals[i]
                    literals[i] = false
                    watch(s, literals[1], clause, other)
                    continue
                literals[1] = false
                if value[other] == UNSET:
                    assign(s, other, BY_CLAUSE + 4 * clause)
                else:
                    holds = False
                    literals[USED - LITERALS] = 2
                    memcpy(s.why, literals, size * sizeof(int))
                    s.why_size = size
        entry[kept] = clause
        entry[kept + 1] = other
        kept += 2
    watches.count = kept
    return holds


cdef bint tree_floats(Search* s, const u8* inside, int start, int first_visit) noexcept nogil:
    """Whether dots cut a shaded cell of the region `inside` off from the edge; if so, blame."""
    cdef const Board* b = s.board
    cdef int k, at, other, tail = 1, blamed = s.why_size
    s.walk.visit += 1
    s.walk.cells[0] = start
    s.walk.visited[start] = s.walk.visit
    blame(s, 2 * start + 1)
    while tail:
        tail -= 1
        at = s.walk.cells[tail]
        for k in range(4):
            other = at + s.forest.diagonal[k]
            if not inside[other]:
                if on_board(b, other):
                    continue
            elif s.value[2 * other] == FALSE:
                if s.walk.visited[other] != s.walk.visit:
                    blame(s, 2 * other)
                s.walk.visited[other] = s.walk.visit
                continue
            elif s.walk.visited[other] < first_visit:
                s.walk.visited[other] = s.walk.visit
                s.walk.cells[tail] = other
                tail += 1
                continue
            elif s.walk.visited[other] == s.walk.visit:
                continue
            s.why_size = blamed  # the edge, or a cell from which an earlier walk reached it
            return False
    return True


cdef bint within_slack(Search* s, const Region* region, const Counter* penalties) noexcept nogil:
    """Add the floating trees to the region's other penalties."""
    cdef int i, cell, left = penalties.most[0] - penalties.count[0] + (not region.at_edge)
    start_walk(s.board, &s.walk)
    cdef int first_visit = s.walk.visit
    for i in range(region.size):
        region.flags[region.cells[i]] = True
    for i in range(region.size):
        cell = region.cells[i]
        if s.value[2 * cell] == TRUE and s.walk.visited[cell] < first_visit:
            left -= tree_floats(s, region.flags, cell, first_visit)
            if left < 0:
                blame_counter(s, penalties, 0, s.assigned)
                break
    for i in range(region.size):
        region.flags[region.cells[i]] = False
    s.job.work += region.size >> 1
    return left >= 0


cdef int propagate(Search* s) noexcept nogil:
    """Follow the trail. Returns 0, with the broken clause in `why`, on a conflict."""
    cdef int literal, sign
    cdef Counter* counter
    s.why_size = 0
    while s.followed < s.assigned:
        literal = s.trail[s.followed]
        sign = literal & 1
        counter = s.counter + s.variable[literal >> 1].counter
        counter.count[sign] += 1
        s.followed += 1
        add_work_if(&s.stirred, counter.stirs, counter.stirs != 0)
        if not sign and literal >> 1 < s.board.size and not force_by_shading(s, literal >> 1):
            return 0
        if counter.count[sign] >= counter.most[sign] and not force_by_counter(s, counter, sign):
            return 0
        if not force_by_clauses(s, literal ^ 1):
            return 0
    return slacks_hold(s)


cdef inline bint slacks_hold(Search* s) noexcept nogil:
    cdef const Counter* counter
    cdef int i
    for i in range(s.wide.count):
        add_work_if(&s.stirred, s.wide.items[i], True)
    sort_values(s.stirred.items, s.stirred.count)
    for i in range(s.stirred.count):
        counter, s.why_size = s.counter + s.stirred.items[i], 0
        if counter.count[0] + 2 >= counter.most[0] and not within_slack(s, counter.region, counter):
            return False
    while s.stirred.count:
        next_work(&s.stirred)
    return True
