# Which of the open simple steps a person working at one cell would see next.
#
# Each has a few traits, and the one whose traits weigh least is taken. tools/fit_hints.py fits the
# weights to people's own solves.

cdef enum:
    FARTHEST = 6  # rows or columns; a step beyond counts as that far, but for its STEPS_AWAY

cdef enum:  # the traits that follow one for each technique
    LINES_AWAY = TECHNIQUE_COUNT  # one for each distance, from 1
    STEPS_AWAY = LINES_AWAY + FARTHEST
    WAY_DOUBLINGS
    LOOP_DOUBLINGS
    MARK_DOUBLINGS
    SHADES
    REASON_AWAY  # steps to the nearest cell that it rests on
    IN_SAME_ROOM
    IN_SAME_LINE
    BLANKS_AROUND  # its nearest cell
    SHADED_AROUND
    TRAIT_COUNT

cdef enum:
    TRIAL_PULL = TRAIT_COUNT  # the last weight: see `TrialChooser.pull`


cdef void find_traits(const Board* b, const Step* s, int near, int* traits) noexcept nogil:
    """The step must have its reason."""
    cdef int i, cell, rows, columns, lines = FARTHEST, count = s.shaded.count + s.dots.count
    cdef int nearest = 0, reason = FARTHEST
    memset(traits, 0, TRAIT_COUNT * sizeof(int))
    traits[STEPS_AWAY] = 2 * MAX_SIDE
    for i in range(count):
        cell = s.dots.items[i] if i < s.dots.count else s.shaded.items[i - s.dots.count]
        rows = magnitude(row_of(b, cell) - row_of(b, near))
        columns = magnitude(column_of(b, cell) - column_of(b, near))
        lines = min(lines, max(rows, columns, 1))
        traits[IN_SAME_ROOM] |= b.cell[cell].room == b.cell[near].room
        traits[IN_SAME_LINE] |= not rows or not columns
        if rows + columns < traits[STEPS_AWAY]:
            nearest, traits[STEPS_AWAY] = cell, rows + columns
    for i in range(s.because.count):
        reason = min(reason, distance(b, s.because.items[i], near))
    for i in range(9):
        cell = nearest + (i // 3 - 1) * b.stride + i % 3 - 1
        traits[BLANKS_AROUND] += on_board(b, cell) and b.mark[cell] == BLANK
        traits[SHADED_AROUND] += on_board(b, cell) and b.mark[cell] == SHADED
    traits[s.facts.technique] = traits[LINES_AWAY + lines - 1] = 1
    traits[WAY_DOUBLINGS] = hw_highest_bit(s.facts.ways | 1)
    traits[LOOP_DOUBLINGS] = hw_highest_bit(s.facts.loop | 1)
    traits[MARK_DOUBLINGS], traits[SHADES] = hw_highest_bit(count), s.shaded.count > 0
    traits[REASON_AWAY] = reason


cdef inline bint cannot_wait(const Explainer* explainer, const Step* s) noexcept nogil:
    return s.facts.rule != NO_RULE or (explainer.begun and is_plain_dotting(s))


cdef Ints list_open_sites(Explainer* explainer) noexcept nogil:
    cdef Ints sites = Ints(NULL, 0, 0)
    cdef int rank, i
    file_agenda(explainer, &explainer.agenda, False)
    file_agenda(explainer, &explainer.deferred, True)
    for rank in range(RANKS):
        for i in range(explainer.open_sites[rank].count):
            if explainer.rank[explainer.open_sites[rank].items[i]] == rank:
                push(explainer.job, &sites, explainer.open_sites[rank].items[i])
    return sites


cdef void find_likeliest_step(Explainer* explainer) noexcept nogil:
    """In place of the step that was found."""
    cdef StepFinder* f = &explainer.finder
    cdef int i, k, weight, least = INT32_MAX, best = f.found.facts.site
    cdef int traits[TRAIT_COUNT]
    if cannot_wait(explainer, &f.found):
        return
    cdef Ints sites = list_open_sites(explainer)
    f.detailed = True
    for i in range(sites.count):
        if not look_at(f, sites.items[i], True):
            continue
        if cannot_wait(explainer, &f.found):
            best = sites.items[i]
            break
        find_traits(f.board, &f.found, explainer.near, traits)
        weight = 0
        for k in range(<int>TRAIT_COUNT):
            weight += explainer.weights[k] * traits[k]
        if weight < least:
            best, least = sites.items[i], weight
    f.detailed = explainer.detailed
    look_at(f, best, True)
    f.detailed = False


cdef void work_near(Explainer* explainer, int own, const int* weights) noexcept nogil:
    """`own` is one of the caller's packed cells."""
    explainer.near = explainer.chooser.last_cell = cell_on_board(explainer, own)
    explainer.weights, explainer.chooser.pull = weights, weights[TRIAL_PULL]
