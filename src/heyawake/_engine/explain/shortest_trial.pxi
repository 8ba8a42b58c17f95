# Which trial to show: the one with the shortest chain.
#
# A second board, with the quick techniques, finds the trials that break a rule and how many marks
# each makes first. Chains are then worked out, fewest marks first, until no other trial is likely
# to beat the best. What is known of a trial is kept until a mark lands near it.

cdef enum:
    UNTRIED = 0
    HOLDS = -1
    MOST_MARKS_A_STEP = 8  # a guess at the least steps in a chain, from the marks that it makes
    ALWAYS_RETRIED = 1500  # cells; on a board up to this size no trial is assumed still to hold
    MOST_INNER_TRIALS_MADE = 2000000  # for one deep trial

cdef struct Trial:
    int marks  # before it broke a rule, or UNTRIED, or HOLDS
    int effort  # of its chain, or 0 until that is known
    Box reach

cdef struct Chooser:
    Chainer* chainer
    Board* quick
    Trials* trials
    Trial* trial  # by marking
    const u8* truth  # packed marks that are in every solution, if known: they need no trial
    int copied  # marks of the teacher's board that the quick one has
    Ints candidates
    Ints chain
    Ints inner
    Ints best_inner
    int choices


cdef inline bint boxes_meet(Box a, Box b, int margin) noexcept nogil:
    return (
        a.top - margin <= b.bottom and b.top - margin <= a.bottom
        and a.left - margin <= b.right and b.left - margin <= a.right
    )


cdef inline bint may_be_false(const Chooser* h, int marking) noexcept nogil:
    cdef int cell = marked_cell(marking)
    if h.quick.mark[cell] != BLANK:
        return False
    return not h.truth or h.truth[packed_index(h.quick, cell)] == marked_as(marking) ^ 3


cdef int catch_up(Chooser* h, Box* changed) noexcept nogil:
    """Copy new marks to the quick board, and stretch a box around their rooms."""
    cdef const Board* b = h.chainer.teacher.board
    cdef const Room* room
    cdef int cell
    while h.copied < b.marked:
        cell = b.trail[h.copied].cell
        h.copied += 1
        room = b.room + b.cell[cell].room
        stretch(b, changed, cell)
        if room.clue >= 0:
            stretch(b, changed, room.cells[0])
            stretch(b, changed, room.cells[room.size - 1])
        if h.quick.mark[cell] == BLANK:
            put(h.quick, cell, b.mark[cell])
    return follow(h.quick)  # marks nothing: the teacher has stalled on the same techniques


cdef void try_quickly(Chooser* h, int marking) noexcept nogil:
    cdef Board* b = h.quick
    cdef Trial* trial = h.trial + marking
    cdef Moment before = now(b)
    cdef int i
    put(b, marked_cell(marking), marked_as(marking))
    cdef bint holds = follow(b) and follow_penalties(b, h.trials.regions)
    trial.marks = HOLDS if holds else b.marked - before.marked
    trial.effort = 0
    trial.reach = box_around(b, NULL, 0)
    for i in range(before.marked, b.marked):
        stretch(b, &trial.reach, b.trail[i].cell)
    go_back(b, before)
    tick(b.job, 1)


cdef void gather_trials(Chooser* h, Box changed, bint retry_all) noexcept nogil:
    cdef int marking
    cdef Trial* trial
    h.candidates.count = 0
    for marking in range(1, 2 * h.quick.size + 1):
        if not may_be_false(h, marking):
            continue
        trial = h.trial + marking
        if trial.marks == UNTRIED or (retry_all and trial.marks == HOLDS):
            try_quickly(h, marking)
        elif boxes_meet(trial.reach, changed, 1):
            try_quickly(h, marking)
        if trial.marks != HOLDS:
            push(h.quick.job, &h.candidates, marking)
    tick(h.quick.job, h.quick.size >> 3)


cdef inline int likely_effort(const Trial* trial) noexcept nogil:
    return trial.effort if trial.effort else 256 * (1 + trial.marks // MOST_MARKS_A_STEP)


cdef bint shortest_trial(Chooser* h, Box changed) noexcept nogil:
    """Put the chain of the shortest trial in `h.chain`; False if no trial breaks a rule."""
    cdef const Board* b = h.quick
    cdef int i, marking, best, key, least
    gather_trials(h, changed, b.area <= ALWAYS_RETRIED)
    if not h.candidates.count and b.area > ALWAYS_RETRIED:
        gather_trials(h, changed, True)
    while True:
        best = 0
        least = 1 << 30
        for i in range(h.candidates.count):
            marking = h.candidates.items[i]
            key = 2 * likely_effort(h.trial + marking)
            key += not boxes_meet(h.trial[marking].reach, changed, 1)  # stay where the eye is
            if key < least and h.trial[marking].marks != HOLDS:
                best, least = marking, key
        if not best:
            return False
        h.chain.count = 0
        if not find_chain(h.chainer, &h.chain, best, NULL):
            h.trial[best].marks = HOLDS
        elif not h.trial[best].effort:
            h.trial[best].effort = chain_effort(h.chainer, &h.chain)
        else:
            break
    h.choices = 0
    for i in range(h.candidates.count):
        h.choices += 0 < h.trial[h.candidates.items[i]].marks <= 2 * h.trial[best].marks + 4
    return True


cdef bint shortest_deep_trial(Chooser* h) noexcept nogil:
    """Put in `h.chain` a deep trial with few trials inside it; False if none is found."""
    cdef int marking, stage, best = 0, most
    cdef i64 last_trial = h.trials.made + MOST_INNER_TRIALS_MADE
    h.trials.wins = &h.inner
    h.choices = 0
    for stage in range(3):
        most = 3 if stage == 0 else h.quick.area
        for marking in range(1, 2 * h.quick.size + 1):
            if h.trials.made > last_trial:
                break
            h.inner.count = 0
            if may_be_false(h, marking) and breaks_with_trials(
                h.quick, h.trials, marked_cell(marking), marked_as(marking), stage == 2, most
            ):
                h.choices += 1
                if not best or h.inner.count < h.best_inner.count:
                    best = marking
                    most = h.inner.count
                    h.inner, h.best_inner = h.best_inner, h.inner
        if best:
            h.chain.count = 0
            return find_chain(h.chainer, &h.chain, best, &h.best_inner)
    return False


cdef int choose_trial(Chooser* h) noexcept nogil:
    """Find the next trial's chain. Returns its technique, or 0 if there is none."""
    cdef Teacher* t = h.chainer.teacher
    cdef Region* regions = t.regions
    cdef Box changed = box_around(h.quick, NULL, 0)
    catch_up(h, &changed)
    t.regions = h.trials.regions = NULL
    cdef bint found = shortest_trial(h, changed)
    t.regions = regions
    return TRIAL if found else 0


cdef int choose_expert_trial(Chooser* h) noexcept nogil:
    """The same for a trial that ends in the counting argument, or else a deep one."""
    cdef size_t size = (2 * h.quick.size + 1) * sizeof(Trial)
    cdef bint found = False
    h.trials.regions = h.chainer.teacher.regions
    if h.trials.regions:
        memset(h.trial, 0, size)
        found = shortest_trial(h, box_around(h.quick, NULL, 0))
        memset(h.trial, 0, size)
    return PENALTY if found else DEEP_TRIAL if shortest_deep_trial(h) else 0
