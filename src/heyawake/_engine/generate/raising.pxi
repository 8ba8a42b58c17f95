# Raising a puzzle that is easier than was asked for: round after round of loosening, until it has
# its expert spots or its score. The score is taken once a round, and a few times more to back off.

cdef enum:
    # A small expert puzzle has one spot that needs the expert techniques, and a large one two, or
    # one for so many cells. They lie a third of the board's side apart, up to MOST_SPACING.
    CELLS_A_SPOT = 1600
    MOST_SPACING = 20
    CELLS_A_QUARTER = 800  # for so many cells, one more quarter of the board is to have a spot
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
    # Within these of the order's score, a small puzzle is raised or lowered, and not set again.
    MOST_RAISE = 70
    MOST_LOWERING = 50
    MOST_WEIGHINGS = 5  # to back off from too high a score, or to lower one


cdef void prepare_loosener(Loosener* v, Attempt* a, int level) noexcept nogil:
    cdef const Order* order = a.order
    cdef Patchwork* w = &v.work
    memset(v, 0, sizeof(Loosener))
    v.rng, v.level, v.spots_wanted = &a.rng, level, INT32_MAX
    v.spots = Ints(take_ints(a.job, order.given.width * order.given.height), 0, MOST_INTS)
    w.job, w.out, w.fixed = a.job, a.out, a.fixed
    w.walls = a.sketch.walls if a.sketch else NULL
    w.turn = a.method.turns[1] if a.method.images > 1 else 0
    w.recuts, w.drops = order.adds_walls, not order.all_clues


cdef Box quarter_of(const Packed* p, int number) noexcept nogil:
    """Those of a long board lie in a row."""
    cdef int rows = 1 if p.width > 2 * p.height else 4 if p.height > 2 * p.width else 2
    cdef int columns = 4 // rows, r = number // columns, c = number % columns
    return Box(
        r * p.height // rows, c * p.width // columns,
        (r + 1) * p.height // rows - 1, (c + 1) * p.width // columns - 1,
    )


cdef int quarters_with_spots(Loosener* v) noexcept nogil:
    """Once it has enough spots, it sets those quarters aside."""
    cdef const Packed* p = &v.work.out.packed
    cdef int i, k, count = 0
    for k in range(4):
        v.aside[count] = quarter_of(p, k)
        for i in range(v.spots.count):
            if in_box(v.aside + count, v.spots.items[i] // p.width, v.spots.items[i] % p.width):
                count += 1
                break
    v.aside_count = count if v.spots.count >= v.spots_wanted else 0
    return count


cdef bint add_expert_spots(Attempt* a) noexcept nogil:
    """False if it finds too few, or they lie too close together."""
    cdef const Packed* p = &a.out.packed
    cdef bint spreads = is_large(a.order) and p.variant == HEYAWAKE
    cdef int rounds, quarters = 0, area = p.width * p.height
    cdef int quarters_wanted = min(max(2, area // CELLS_A_QUARTER), 4) if spreads else 1
    cdef Loosener v
    prepare_loosener(&v, a, EXPERT)
    v.spots_wanted = max(1 + spreads, area // CELLS_A_SPOT)
    v.sweeps = is_large(a.order)
    v.spacing = min(max(p.width, p.height) // 3, MOST_SPACING)
    cdef MemoryMark held = memory_mark(a.job)
    for rounds in range(LARGE_ROUNDS if v.sweeps else SMALL_ROUNDS):
        if v.spots.count >= v.spots_wanted and quarters >= quarters_wanted:
            break
        if rounds and v.sweeps and not v.spots.count:
            break  # a large board with no spot after a whole round is seldom worth another
        copy_output(a.spare, a.out)
        apply_revisions(&v.work, a.spare, loosen(&v, p.rooms))
        give_back(a.job, held)
        quarters = quarters_with_spots(&v)
    a.tries += v.tries
    return quarters >= min(quarters_wanted, 3) and v.spots.count >= v.spots_wanted // 3 * spreads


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


cdef void lower_score(Attempt* a, Effort* e) noexcept nogil:
    """Towards the order's range, by giving clues to a few random rooms that have none."""
    cdef Output* out = a.out
    cdef int i, cell, room, left = MOST_WEIGHINGS, area = out.packed.width * out.packed.height
    cdef int level = a.level
    cdef Effort other
    for _ in range(5 * MOST_WEIGHINGS):
        cell = draw_below(&a.rng, area)
        room = out.numbers[cell]
        if a.fixed[cell] or out.clues[room] != NO_CLUE or out.truth[cell] != SHADED:
            continue
        out.clues[room], left = 0, left - 1
        for i in range(area):
            out.clues[room] += out.numbers[i] == room and out.truth[i] == SHADED
        if weigh_attempt(a, &other) < a.order.least_score or a.level < a.order.level % NO_LEVEL:
            out.clues[room] = NO_CLUE
        else:
            e[0], level = other, a.level
        if not left or score_of(e) <= a.order.most_score:
            break
    a.level = level
