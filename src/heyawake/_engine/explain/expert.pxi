# The expert steps: a count, a trial that ends in one, or a trial with trials inside it.
#
# Their search has a budget for the whole explanation, so a rare puzzle is not explained to the end.
# On a large board it keeps to one district at a time, starting around the last step.

cdef enum:
    EXPERT_TRIALS = 1500000  # the budget, in short trials or work of that size
    EXPERT_TRIALS_A_CELL = 300
    EXPERT_TRIALS_A_STEP = 200000  # more for each that is found, as many may lead nowhere
    CELLS_A_TRIAL = 10  # counting so many takes as long as a short trial
    FEW_INNER_TRIALS = 3
    LARGEST_UNSCOPED = 400  # cells
    DISTRICT_SIDE = 10
    DISTRICT_OVERLAP = 3

cdef struct Expert:
    TrialChooser* chooser
    Counts* counts
    Ints inner
    Ints best_inner
    i64 last_trial
    int choices
    int district  # the last that was looked at


cdef inline bint has_budget(const Expert* x) noexcept nogil:
    return x.chooser.trials.made + x.counts.effort // CELLS_A_TRIAL < x.last_trial


cdef bint shortest_deep_trial(Expert* x) noexcept nogil:
    """Put in the chooser's chain a deep trial with few trials inside; False if none is found."""
    cdef TrialChooser* h = x.chooser
    cdef int i, marking, stage, most, best = 0, across = h.scope.right - h.scope.left + 1
    h.trials.wins = &x.inner
    x.choices = 0
    for stage in range(3 - h.scoped):  # a few trials near the mark, any number near it, anywhere
        most = FEW_INNER_TRIALS if stage == 0 else h.quick.area
        for i in range(2 * (h.scope.bottom - h.scope.top + 1) * across):
            marking = cell_at(
                h.quick, h.scope.top + i // 2 // across, h.scope.left + i // 2 % across
            )
            marking, x.inner.count = marking_of(marking, SHADED + i % 2), 0
            if may_be_false(h, marking) and has_budget(x) and breaks_with_trials(
                h.quick, h.trials, marked_cell(marking), marked_as(marking), stage == 2, most
            ):
                x.choices += 1
                if not best or x.inner.count < x.best_inner.count:
                    best, most = marking, x.inner.count
                    x.inner, x.best_inner = x.best_inner, x.inner
        if best:
            h.chain.count = 0
            return find_chain(h.builder, &h.chain, best, &x.best_inner, ANY_LENGTH)
    return False


cdef Step* seek_expert_step(Expert* x, bint detailed) noexcept nogil:
    cdef TrialChooser* h = x.chooser
    cdef StepFinder* f = h.builder.finder
    cdef int best = 0, number = 0, site = count_site(x.counts, 0)
    x.choices = 1
    while site >= 0:
        f.detailed = detailed
        best = look_at(f, site, True)
        f.detailed = False
        if best:
            return keep_found(f)
        number += 1
        site = count_site(x.counts, number)
    if number and has_budget(x):
        forget_trials(h)
        best = shortest_trial(h, IDLE_EFFORT)
        x.choices = choices_like(h, best)
    if best or shortest_deep_trial(x):
        return trial_step(h.builder, &h.chain, detailed)
    return NULL


cdef Step* expert_step(Expert* x, bint detailed) noexcept nogil:
    """At a stall of plain trials, with both boards alike. NULL if none is found."""
    cdef TrialChooser* h = x.chooser
    if not x.counts:
        x.counts = new_counts(h.quick)
    if not x.last_trial:
        x.last_trial = h.trials.made + x.counts.effort // CELLS_A_TRIAL
        x.last_trial += EXPERT_TRIALS + EXPERT_TRIALS_A_CELL * h.quick.area
    choose_counts(h.quick, x.counts, h.scope, True)
    h.builder.finder.counts = h.trials.counts = x.counts
    cdef Step* step = seek_expert_step(x, detailed)
    h.builder.finder.counts = h.trials.counts = NULL
    x.last_trial += EXPERT_TRIALS_A_STEP * (step != NULL)
    return step


cdef inline int districts_along(int side) noexcept nogil:
    return (side + DISTRICT_SIDE - 1) // DISTRICT_SIDE


cdef bint move_scope(Expert* x, int failures) noexcept nogil:
    """Around the last step, then to each district, then to the whole board. False after that."""
    cdef TrialChooser* h = x.chooser
    cdef const Board* b = h.quick
    cdef int across = districts_along(b.width), count = across * districts_along(b.height)
    cdef int top = row_of(b, h.last_cell) - DISTRICT_SIDE // 2
    cdef int left = column_of(b, h.last_cell) - DISTRICT_SIDE // 2
    if failures:
        x.district = (x.district + 1) % count
        top, left = x.district // across * DISTRICT_SIDE, x.district % across * DISTRICT_SIDE
    h.scope, h.scoped = whole_board(b), failures <= count
    if h.scoped:
        h.scope = Box(
            max(0, top - DISTRICT_OVERLAP),
            max(0, left - DISTRICT_OVERLAP),
            min(b.height, top + DISTRICT_SIDE + DISTRICT_OVERLAP) - 1,
            min(b.width, left + DISTRICT_SIDE + DISTRICT_OVERLAP) - 1,
        )
    return failures <= count + 1
