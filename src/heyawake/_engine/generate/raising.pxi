# Raising a puzzle that is easier than was asked for: round after round of loosening, until it has
# its expert spots or its score. The score is taken once a round, and a few times more to back off.
# One that is too hard is lowered by further clues.

cdef enum:
    # A small expert puzzle has one spot that needs the expert techniques, and a large one two, or
    # one for so many cells. They lie a third of the board's side apart, up to MOST_SPACING.
    LEAST_SPREAD = 800  # cells
    CELLS_A_SPOT = 2500
    MOST_SPACING = 16
    CELLS_A_QUARTER = 1200  # for so many cells, one more quarter of the board is to have a spot
    SMALL_ROUNDS = 3
    LARGE_ROUNDS = 5
    SCORE_ROUNDS = 12  # on a large board
    # A score needs about as many changes on any board, so the first round takes only a few rooms:
    # twice as many for each POINTS_A_DOUBLING that are missing. Each later one takes ROOMS_GROWTH
    # times more.
    FIRST_ROOMS = 20
    FIRST_SMALL_ROOMS = 8
    POINTS_A_DOUBLING = 70
    ROOMS_GROWTH = 3
    POOR_SHARE = 4  # a round is poor if it gains under one part in so many of what was missing
    MOST_WEIGHINGS = 5  # to back off from too high a score
    # Within these of the order's score, a puzzle is raised or lowered, and not set again.
    MOST_RAISE = 50  # a small one; a large one is raised from anywhere
    MOST_LOWERING = 50
    MOST_LARGE_LOWERING = 150
    USUAL_FALL = 250  # of the score, if every room got its clue
    MOST_LOWERINGS = 9


cdef void prepare_loosener(Loosener* v, Attempt* a, int level) noexcept nogil:
    cdef const Order* order = a.order
    cdef Patchwork* w = &v.work
    memset(v, 0, sizeof(Loosener))
    v.rng, v.level = &a.rng, level
    prepare_spots(&v.spots, a.job, order.given.width, order.given.height)
    w.job, w.out, w.fixed = a.job, a.out, a.fixed
    w.walls = a.sketch.walls if a.sketch else NULL
    w.turn = a.method.turns[1] if a.method.images > 1 else 0
    w.recuts, w.drops = order.adds_walls, not order.all_clues


cdef bint add_expert_spots(Attempt* a) noexcept nogil:
    """False if it finds too few, or they lie too close together."""
    cdef const Packed* p = &a.out.packed
    cdef int rounds, area = p.width * p.height
    cdef bint spreads = area >= LEAST_SPREAD and p.variant == HEYAWAKE
    cdef Loosener v
    cdef Spots* s = &v.spots
    prepare_loosener(&v, a, EXPERT)
    s.wanted = max(1 + spreads, area // CELLS_A_SPOT)
    s.quarters_wanted = min(max(2, area // CELLS_A_QUARTER), 4) if spreads else 1
    s.spacing = min(max(p.width, p.height) // 3, MOST_SPACING)
    v.sweeps = is_large(a.order)
    cdef MemoryMark held = memory_mark(a.job)
    for rounds in range(LARGE_ROUNDS if v.sweeps else SMALL_ROUNDS):
        # A large board with no spot after a whole round is seldom worth another.
        if has_enough(s) or (rounds and v.sweeps and not s.cells.count):
            break
        copy_output(a.spare, a.out)
        apply_revisions(&v.work, a.spare, loosen(&v, p.rooms))
        give_back(a.job, held)
    a.tries += v.tries
    if s.cells.count < s.wanted // 3 * spreads:
        return False
    return s.quarters >= s.quarters_wanted - (s.quarters_wanted > 2)


cdef int weigh_attempt(Attempt* a, Effort* e) noexcept nogil:
    """Returns its score. A small puzzle's is not followed far beyond the order."""
    cdef bint bounded = a.order.most_score and not is_large(a.order)
    cdef int most = a.order.most_score + MOST_LOWERING if bounded else INT32_MAX
    weigh_up_to(a.job, &a.out.packed, a.out.truth, most, e)
    a.level = level_used(e)
    a.tries += TRIES_A_GRADED_CELL * a.out.packed.width * a.out.packed.height * (1 + a.level)
    return score_of(e)


cdef int back_off(
    Loosener* v, Attempt* a, int changes, int low, int high, Effort* e
) noexcept nogil:
    """With none of a round's changes the score is `low`, and with all `high`. Find enough of them.

    Returns the score that it leaves: in the order's range, or else below it.
    """
    cdef const Order* order = a.order
    cdef int count, score, share, few = 0, many = changes
    for _ in range(MOST_WEIGHINGS):
        if many - few == 1:
            break
        # The score is a logarithm, so the first changes raise it most.
        share = 100 * ((order.least_score + order.most_score) // 2 - low) // (high - low)
        count = few + max(1, (many - few) * min(share * (100 + share) // 200, 90) // 100)
        apply_revisions(&v.work, a.spare, count)
        score = weigh_attempt(a, e)
        if score < order.least_score:
            few, low = count, score
        elif score > order.most_score:
            many, high = count, score
        else:
            return score
    apply_revisions(&v.work, a.spare, few)
    return weigh_attempt(a, e)


cdef void raise_score(Attempt* a, Effort* e) noexcept nogil:
    """Towards the order's range. `e` is the puzzle's effort, before and after."""
    cdef const Order* order = a.order
    cdef int changes, before, score = score_of(e), least = 0, most = 0
    cdef bint poor = False
    cdef int doublings = min((order.least_score - score) // POINTS_A_DOUBLING, 12)
    cdef int rooms = (FIRST_ROOMS if is_large(order) else FIRST_SMALL_ROOMS) << doublings
    cdef Loosener v
    cdef Effort kept
    prepare_loosener(&v, a, a.level)
    cdef MemoryMark held = memory_mark(a.job)
    for _ in range(SCORE_ROUNDS if is_large(order) else SMALL_ROUNDS):
        score_range(order.given.width, order.given.height, v.level, &least, &most)
        if order.level != NO_LEVEL:
            v.level = order.level
        elif v.level < EXPERT and (most < order.most_score or (poor and v.level < HARD)):
            v.level, poor = v.level + 1, False
        copy_output(a.spare, a.out)
        before, kept = score, e[0]
        changes = loosen(&v, min(rooms, a.out.packed.rooms))
        if changes:
            apply_revisions(&v.work, a.spare, changes)
            score = weigh_attempt(a, e)
        if score < before and not is_large(order):  # a looser puzzle may have other, easier trials
            copy_output(a.out, a.spare)
            e[0], score, a.level = kept, before, level_used(&kept)
        if score > order.most_score:
            score = back_off(&v, a, changes, before, score, e)
        elif rooms < a.out.packed.rooms and is_large(order):
            rooms *= ROOMS_GROWTH
        elif POOR_SHARE * (score - before) < order.least_score - before:
            poor = True
        give_back(a.job, held)
        if score >= order.least_score:
            break
        if poor and is_large(order) and v.level >= min(order.level, HARD):
            break
    a.tries += v.tries


cdef int list_spare_clues(Attempt* a, int* rooms, int* counts) noexcept nogil:
    """The rooms that could get a clue other than 0, in random order; and each room's count."""
    cdef const Output* out = a.out
    cdef int i, room, found = 0
    memset(counts, 0, out.packed.rooms * sizeof(int))
    for i in range(out.packed.width * out.packed.height):
        room = out.numbers[i]
        if out.truth[i] == SHADED and not a.fixed[i] and out.clues[room] == NO_CLUE:
            rooms[found] = room
            found += not counts[room]
            counts[room] += 1
    shuffle(&a.rng, rooms, found)
    return found


cdef void lower_score(Attempt* a, Effort* e) noexcept nogil:
    """Towards the order's range, by giving clues to random rooms, as many as seem to be needed."""
    cdef const Order* order = a.order
    cdef int* clues = a.out.clues
    cdef MemoryMark held = memory_mark(a.job)
    cdef int* rooms = take_ints(a.job, a.out.packed.rooms + 1)
    cdef int* counts = take_ints(a.job, a.out.packed.rooms)
    cdef int left = list_spare_clues(a, rooms, counts)
    cdef int i, step, score, high = score_of(e), level = a.level
    cdef int goal = (order.least_score + order.most_score) // 2
    cdef int fall = USUAL_FALL, per = left  # it expects to lose `fall` points `per` so many clues
    cdef Effort other
    for _ in range(MOST_LOWERINGS):
        step = min(max(1, per * (high - goal) // fall), left)
        if not step or high <= order.most_score:
            break
        for i in range(step):
            clues[rooms[i]] = counts[rooms[i]]
        score = weigh_attempt(a, &other)
        if score >= order.least_score and a.level >= order.level % NO_LEVEL:
            fall = (fall + max(0, high - score) * per // step + 1) // 2
            e[0], high, level = other, score, a.level
        else:
            for i in range(step):
                clues[rooms[i]] = NO_CLUE
            fall, per = max(high - score, 2 * (high - goal)), step
            if step > 1:
                continue  # with fewer; one that is too much alone is passed over
        rooms, left = rooms + step, left - step
    a.level = level
    give_back(a.job, held)
