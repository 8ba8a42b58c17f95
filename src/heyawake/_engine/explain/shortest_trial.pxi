# Which trial to take next: one that is short, leads somewhere, and lies near the last step.
#
# A second board, with the quick techniques, finds the trials that break a rule and how much each
# marks first. Chains are then worked out, likeliest first, until no other trial is likely to beat
# the best. Like a person, it looks again where marks have landed, and over the whole board only
# when that turns up nothing good.

cdef enum:
    IDLE_EFFORT = 1200  # added for a trial after which no simple step is open
    GOOD_EFFORT = 1500  # a trial as light as this ends the search
    EFFORT_A_SHADED_CELL = 130  # with these two, a low guess at a chain's effort
    LEAST_EFFORT = 700
    ENOUGH_CANDIDATES = 64  # to end a look over a large board
    LARGEST_SCANNED = 1500  # cells: a larger board is looked over only when nothing is left
    NEAR = 2  # cells from a new mark, within which trials are made again
    STEPS_AN_EFFORT = 1024  # from the last step, so that nearness only breaks ties
    LIKE_MARKS = 4  # over twice the best trial's, for another to count as about as short
    MARKS_A_TRY = 16  # a long trial counts as more than one

cdef struct Trial:
    int marks  # made before it broke a rule; 0 if it holds, or is not known to break
    int guess
    int effort  # of its chain, or 0 until that is known
    int tried  # the turn of its last try
    int weighed  # the turn in which `idle` was found
    bint idle
    int chained  # the turn in which its chain was found
    int chain_start  # in `TrialChooser.chains`
    int chain_length

cdef struct TrialChooser:
    ChainBuilder* builder
    Board* quick
    Trials* trials
    Trial* trial  # by marking
    const u8* truth  # packed marks of a solution, or of all, if known: those need no trial
    Ints candidates
    Ints chain
    Ints chains  # those found in this turn
    int turn  # goes up whenever the board changes
    int noticed  # marks of the quick board whose surroundings have been tried
    int scanned  # the cell at which the last look over the board ended
    Box scope  # where to look for expert steps, and for trials once a large board has stalled
    bint scoped  # whether that is less than the board
    int last_cell  # the cell of the last step
    int pull  # the effort of each step away from that, where nearness does more than break ties


cdef inline bint may_be_false(const TrialChooser* h, int marking) noexcept nogil:
    cdef int cell = marked_cell(marking)
    if h.quick.mark[cell] != BLANK:
        return False
    return not h.truth or h.truth[packed_index(h.quick, cell)] == other_mark(marked_as(marking))


cdef inline int distance(const Board* b, int one, int other) noexcept nogil:
    cdef int rows = magnitude(row_of(b, one) - row_of(b, other))
    return rows + magnitude(column_of(b, one) - column_of(b, other))


cdef int marks_to_break(TrialChooser* h, int marking, int* shaded) noexcept nogil:
    """How many marks the trial makes before a rule breaks, or 0 if none does."""
    cdef Board* b = h.quick
    cdef Trials* t = h.trials
    cdef Moment before = now(b)
    cdef int i, cell
    t.made += 1
    put(b, marked_cell(marking), marked_as(marking))
    cdef bint holds = follow(b) and follow_counts(b, t.counts)
    cdef int marks = b.marked - before.marked
    t.made += marks // MARKS_A_TRY
    shaded[0] = 0
    for i in range(before.marked, b.marked):
        cell = b.trail[i].cell
        shaded[0] += b.mark[cell] & SHADED
        if holds:
            t.cleared[marking_of(cell, b.mark[cell])] = t.round
    go_back(b, before)
    tick(b.job, 1)
    return 0 if holds else marks


cdef void try_marking(TrialChooser* h, int marking) noexcept nogil:
    cdef Trial* trial = h.trial + marking
    cdef int marks, shaded = 0
    if trial.tried == h.turn or h.trials.cleared[marking] == h.trials.round:
        return
    trial.tried = h.turn
    if may_be_false(h, marking):
        marks = marks_to_break(h, marking, &shaded)
        if marks and not trial.marks:
            push(h.quick.job, &h.candidates, marking)
        if marks and marks != trial.marks:
            trial.marks, trial.effort = marks, 0
            trial.guess = LEAST_EFFORT + EFFORT_A_SHADED_CELL * shaded


cdef inline void try_both(TrialChooser* h, int cell) noexcept nogil:
    if h.quick.mark[cell] == BLANK:
        try_marking(h, marking_of(cell, SHADED))
        try_marking(h, marking_of(cell, DOT))


cdef void try_near_new_marks(TrialChooser* h) noexcept nogil:
    cdef const Board* b = h.quick
    cdef int i, r, c, row, column
    for i in range(h.noticed, b.marked):
        row, column = row_of(b, b.trail[i].cell), column_of(b, b.trail[i].cell)
        for r in range(max(0, row - NEAR), min(b.height, row + NEAR + 1)):
            for c in range(max(0, column - NEAR), min(b.width, column + NEAR + 1)):
                try_both(h, cell_at(b, r, c))
    h.noticed = b.marked


cdef void try_everywhere(TrialChooser* h) noexcept nogil:
    cdef int r, c
    if h.scoped:
        for r in range(h.scope.top, h.scope.bottom + 1):
            for c in range(h.scope.left, h.scope.right + 1):
                try_both(h, cell_at(h.quick, r, c))
        return
    for _ in range(h.quick.size):
        h.scanned = h.scanned + 1 if h.scanned + 1 < h.quick.size else 0
        try_both(h, h.scanned)
        if h.candidates.count >= ENOUGH_CANDIDATES and h.quick.area > LARGEST_SCANNED:
            return


cdef void forget_trials(TrialChooser* h) noexcept nogil:
    """For when marks have been taken back, or the techniques have changed."""
    cdef int i
    for i in range(h.candidates.count):
        h.trial[h.candidates.items[i]].marks = 0
    h.candidates.count = 0


cdef void drop_stale_candidates(TrialChooser* h) noexcept nogil:
    cdef int i, marking, kept = 0
    for i in range(h.candidates.count):
        marking = h.candidates.items[i]
        if h.quick.mark[marked_cell(marking)] != BLANK:
            h.trial[marking].marks = 0
        h.candidates.items[kept] = marking
        kept += h.trial[marking].marks != 0
    h.candidates.count = kept


cdef bint leads_nowhere(TrialChooser* h, int marking) noexcept nogil:
    cdef Board* b = h.quick
    cdef Moment before = now(b)
    put(b, marked_cell(marking), other_mark(marked_as(marking)))
    cdef bint idle = follow_until(b, b.marked) and b.marked == before.marked + 1
    go_back(b, before)
    return idle


cdef inline int likely_effort(
    const TrialChooser* h, const Trial* trial, int idle_cost
) noexcept nogil:
    cdef bint idle = trial.weighed == h.turn and trial.idle
    return (trial.effort if trial.effort else trial.guess) + idle_cost * idle


cdef bint load_chain(TrialChooser* h, int marking) noexcept nogil:
    """Put its chain in `h.chain`. False if the step finder gave up on listing some room."""
    cdef Trial* trial = h.trial + marking
    if trial.chained == h.turn:
        h.chain.count = 0
        push_all(h.quick.job, &h.chain, h.chains.items + trial.chain_start, trial.chain_length)
        return True
    if not refutes(h.builder, &h.chain, marking):
        return False
    trial.chained, trial.chain_start, trial.chain_length = h.turn, h.chains.count, h.chain.count
    push_all(h.quick.job, &h.chains, h.chain.items, h.chain.count)
    return True


cdef int lightest_candidate(TrialChooser* h, int idle_cost) noexcept nogil:
    """Its marking, with its chain in `h.chain`; or 0."""
    cdef int i, marking, best, chained = 0
    cdef i64 key, least, step_cost = 1 + STEPS_AN_EFFORT * h.pull
    cdef Trial* trial
    while True:
        best, least = 0, <i64>1 << 60
        for i in range(h.candidates.count):
            marking = h.candidates.items[i]
            key = STEPS_AN_EFFORT * <i64>likely_effort(h, h.trial + marking, idle_cost)
            if key < least:
                key += step_cost * distance(h.quick, marked_cell(marking), h.last_cell)
            if key < least:
                best, least = marking, key
        trial = h.trial + best
        if not best or best == chained:
            return best
        if trial.weighed != h.turn:
            trial.weighed, trial.idle = h.turn, leads_nowhere(h, best)
        elif load_chain(h, best):
            chained = best
            if trial.effort:
                return best
            trial.effort = chain_effort(h.builder, &h.chain)
        else:
            chained = trial.marks = 0
            drop_stale_candidates(h)


cdef int shortest_trial(TrialChooser* h, int idle_cost) noexcept nogil:
    """The marking that the best trial refutes, with its chain in `h.chain`; or 0."""
    h.turn, h.chains.count = h.turn + 1, 0
    h.trials.round += 1
    drop_stale_candidates(h)
    try_near_new_marks(h)
    cdef int best = lightest_candidate(h, idle_cost), known = h.candidates.count
    if best and h.quick.area > LARGEST_SCANNED:
        return best
    if best and likely_effort(h, h.trial + best, idle_cost) <= GOOD_EFFORT:
        return best
    try_everywhere(h)
    return best if h.candidates.count == known else lightest_candidate(h, idle_cost)


cdef int choices_like(const TrialChooser* h, int best) noexcept nogil:
    """How many trials are about as short as this one, itself included."""
    cdef int i, count = 0
    for i in range(h.candidates.count):
        count += h.trial[h.candidates.items[i]].marks <= 2 * h.trial[best].marks + LIKE_MARKS
    return max(count, 1)
