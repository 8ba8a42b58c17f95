# Generator 2: attempt after attempt, until one is what was ordered or the tries are spent.
#
# A level alone is judged by the techniques, so such a seed's puzzle owes nothing to how it would be
# explained. A score or a lesson is judged by the explanation. For a score, a near miss is raised or
# lowered (raising.pxi), and the method is made harder or easier by how far the last attempt missed.
# For a lesson or a draft the nearest miss so far is kept, and every other attempt starts from it,
# with a part rubbed out.

cdef enum:
    # A few styles take many times as long as the rest. These bound the wait for one, in tries a
    # cell; a large board is exempt, as starting it again would cost more.
    FIRST_PATIENCE = 28
    MOST_PATIENCE_FACTOR = 10  # each attempt gets FIRST_PATIENCE more, up to so many times that
    FREE_TRIES = 24  # after so many, each attempt has a new method, with no symmetry of its own
    LEAST_AIMED_ATTEMPTS = 12
    CRAMPED_TRIES = 1000000  # under a second: for what may well not exist
    ROOMY_TRIES = 30000000
    DRAFT_TRIES = 8000000
    DRAFT_TRIES_A_CELL = 150000  # the limit on a tiny board
    ROOMY_TRIES_A_CELL = 1500
    TRIES_A_GRADED_CELL = 8
    # A method is tuned by its target: about the score that it gives on 100 cells, in hundredths.
    MEDIUM_TARGET = 165
    THINNED_TARGET = 215  # below this, a medium puzzle has clues to spare
    HARD_TARGET = 290
    LEAST_TARGET = MEDIUM_TARGET - 30
    MOST_TARGET = 640
    RARE_HARD_SCORES = 40  # at the top of a size's reach; an expert puzzle gets there sooner
    PERCENT_A_DOUBLING = 15  # of the area, that the score grows by
    TRIAL_THINNING_TARGET = HARD_TARGET + 60  # above each of these, a hard method gains one thing
    ANY_TRIAL_TARGET = HARD_TARGET + 100
    MOST_TRIALS_TARGET = HARD_TARGET + 200
    ROUGH_TARGET = HARD_TARGET + 160  # above this, and for expert, a style is roughened by these
    ROUGH_TRIAL_RATE = 40
    ROUGH_LOOSE_COST = 35
    ROUGH_GIFT_COST = 60
    ROUGH_SPLIT_COST = 35
    ROUGH_ONE_WORTH = 35
    LARGEST_DENSE = 4000  # cells: on a larger expert board, more trials only slow the loosening
    FINE_PERCENT = 95  # of rough styles have small rooms
    LEAST_TRIAL_RATE = 4  # at HARD_TARGET; as in `Style`
    POINTS_A_TRIAL = 4
    LEAST_TRIAL_REACH = 12
    POINTS_A_MARK_OF_REACH = 5
    # How far from the order a puzzle is, on the scale of the score.
    MISSING_STEP = 200
    STRAY_STEP = 40  # a hard one that is not the lesson's
    MISSED_BY_HINTS = 20
    WRONG_LEVEL = 300
    LEAD = 30  # a large, hard puzzle is set so far above the order, as lowering it seldom fails
    FAR_OFF = 1 << 28
    STRIP_ATTEMPTS = 50
    LESSON_TARGET = 60  # above the least for a hard puzzle
    # Added to the style's `split_worth` for an expert puzzle. Long diagonal chains of shaded cells
    # pin the solution down, so more rooms can then be joined before a second one appears.
    EXPERT_SPLIT_WORTH = 15
    LESSON_FACTOR = 15  # on the chance of its shape
    # A lesson first wants LESSON_USES steps of its pattern. It wants one fewer, down to one, after
    # every ATTEMPTS_A_LESSON_USE attempts.
    LESSON_USES = 3
    ATTEMPTS_A_LESSON_USE = 150

cdef struct Aim:
    Attempt attempt
    int attempts
    int target
    Output* best  # the nearest miss that plain trials finish
    int best_distance
    Method best_method
    Sketch rubbed
    Sketch* draft  # or NULL
    Sketch* planting  # or NULL
    u8* best_fixed


cdef int least_level_for(const Order* order) noexcept nogil:
    cdef int i, level = EASY
    for i in range(TECHNIQUE_COUNT):
        level = max(level, TECHNIQUES[i].level * (order.techniques >> i & 1))
    for i in range(1, PATTERN_COUNT):
        level = max(level, PATTERNS[i].level * (order.patterns >> i & 1))
    return level


cdef void harden_method(Method* m, int target) noexcept nogil:
    cdef Style* s = &m.style
    target = max(target, HARD_TARGET)
    s.trial_rate = (min(target, MOST_TRIALS_TARGET) - HARD_TARGET) // POINTS_A_TRIAL
    s.trial_rate += LEAST_TRIAL_RATE
    s.trial_reach = LEAST_TRIAL_REACH + (target - HARD_TARGET) // POINTS_A_MARK_OF_REACH
    s.any_trial, s.chain_trials = target > ANY_TRIAL_TARGET, True
    m.thinning = HARD if target > TRIAL_THINNING_TARGET else MEDIUM
    m.thinning_reach = s.trial_reach


cdef void favour_lesson(Attempt* a, int pattern) noexcept nogil:
    cdef Style* s = &a.method.style
    if pattern == CHECKERBOARD or pattern == CHECKERBOARD_PAIR or pattern == CORNER_TWO:
        favour_shape(s, 2, 2, 2, LESSON_FACTOR)
    elif pattern == FULL_STRIP:
        favour_shape(s, 1, 3, 2, LESSON_FACTOR)
    elif pattern == EDGE_THREE:
        favour_shape(s, 2, 3, 3, LESSON_FACTOR)
    elif pattern == FULL_SQUARE or pattern == CORNER_FOUR:
        favour_shape(s, 3, 3, 5 if pattern == FULL_SQUARE else 4, LESSON_FACTOR)
    elif pattern == CROWDED_EDGE:
        favour_shape(s, 2, 4, 3, LESSON_FACTOR)


cdef inline bint is_fresh(const Aim* x) noexcept nogil:
    cdef const Packed* given = &x.attempt.order.given
    return x.attempt.tries < FREE_TRIES * given.width * given.height


cdef void roughen(Style* s, bint more_trials) noexcept nogil:
    """For long trials and expert spots: more trials, and tight clues that give nothing away."""
    s.trial_rate += ROUGH_TRIAL_RATE * more_trials
    s.loose_cost += ROUGH_LOOSE_COST
    s.gift_cost += ROUGH_GIFT_COST


cdef inline int least_start(const Order* order) noexcept nogil:
    """A large puzzle may be set below the order's level, and raised to it."""
    return order.level % NO_LEVEL - (is_large(order) and order.least_score > LEAST_TARGET)


cdef bint is_beyond_hard(const Order* order) noexcept nogil:
    cdef int least = 0, most = 0
    score_range(order.given.width, order.given.height, HARD, &least, &most)
    return order.least_score > most - RARE_HARD_SCORES


cdef void choose_method(Aim* x) noexcept nogil:
    cdef Attempt* a = &x.attempt
    cdef const Order* order = a.order
    cdef int pattern, own, level = order.level
    if order.most_score and level != EXPERT:
        own = (x.target >= MEDIUM_TARGET) + (x.target >= HARD_TARGET)
        own += own == HARD and is_beyond_hard(order)
        level = max(min(level, own), least_start(order), least_level_for(order))
    cdef bint rough = level == EXPERT and not x.planting
    rough |= level == HARD and x.target > ROUGH_TARGET and not order.patterns
    cdef bint dense = level == HARD or order.given.width * order.given.height <= LARGEST_DENSE
    cdef bint fine = rough and dense and (order.given.variant == HEYAWAKE or is_too_small(order))
    fine = fine and draw_chance(&a.rng, FINE_PERCENT)
    draw_method(a, level, not x.draft and not x.planting and is_fresh(x), fine)
    if level == EXPERT:
        harden_method(&a.method, HARD_TARGET + LESSON_TARGET)
        a.method.counts = x.planting != NULL
        a.method.style.any_trial = a.method.style.dot_trials = a.method.counts
        a.method.thinning = MEDIUM
        a.method.style.room_split_worth = a.method.style.edge_cost = 0  # loosens sooner
        a.method.style.split_worth += EXPERT_SPLIT_WORTH
        a.method.loosened = not x.planting and not comes_by_chance(order)
    elif level == HARD and order.most_score:
        harden_method(&a.method, x.target)
        a.method.style.split_worth -= ROUGH_SPLIT_COST * rough
        a.method.style.one_cost -= ROUGH_ONE_WORTH * rough
        a.method.style.room_split_worth *= not rough
        a.method.style.any_trial &= not rough  # the likely trials score as high, and cost less
    elif level == MEDIUM and order.most_score and x.target < THINNED_TARGET:
        a.method.thinning = EASY
        a.method.style.clue_cost -= THINNED_TARGET - x.target
        a.method.style.split_worth -= (THINNED_TARGET - x.target) // 4
    elif level == HARD and order.patterns:
        harden_method(&a.method, HARD_TARGET + LESSON_TARGET)
    if rough:
        roughen(&a.method.style, dense)
    a.method.style.any_trial |= x.draft != NULL or order.patterns != 0
    if order.techniques >> ROOM_SHADOW & 1:
        a.method.style.bent = 2 * BENT_PERCENT
    for pattern in range(PATTERN_COUNT):
        if order.patterns >> pattern & 1:
            favour_lesson(a, pattern)


cdef int distance_from_order(const Aim* x, const Effort* e) noexcept nogil:
    cdef const Order* order = x.attempt.order
    cdef int i, uses = 0, hard = 0, far = 0, score = score_of(e)
    cdef int hoped = max(1, LESSON_USES - x.attempts // ATTEMPTS_A_LESSON_USE)
    if order.most_score:
        far = max(0, order.least_score - score, score - order.most_score)
    for i in range(TECHNIQUE_COUNT):
        hard += e.steps[i] * (TECHNIQUES[i].level >= HARD)
        far += MISSING_STEP * (order.techniques >> i & 1) * (not e.steps[i])
    for i in range(PATTERN_COUNT):
        if order.patterns >> i & 1:
            far += MISSING_STEP * (not e.patterns[i])
            uses += e.patterns[i]
    if order.techniques >> PENALTY & 1:
        uses += e.steps[PENALTY]
    if order.patterns or order.techniques >> PENALTY & 1:  # it must carry the puzzle
        far += MISSING_STEP * max(0, hoped - uses) // 2 + STRAY_STEP * max(0, hard - 2 * uses)
    return far


cdef void adjust_score(Attempt* a, Effort* e) noexcept nogil:
    cdef const Order* order = a.order
    cdef int under = order.least_score - score_of(e), over = score_of(e) - order.most_score
    cdef bint far_too = is_large(order) or is_beyond_hard(order)
    if under > 0 and (under < MOST_RAISE or far_too):
        raise_score(a, e)
    elif 0 < over < (MOST_LARGE_LOWERING if is_large(order) else MOST_LOWERING):
        lower_score(a, e)


cdef int judge_aim(Aim* x) noexcept nogil:
    """How far the last attempt is from the order; 0 if it will do."""
    cdef Attempt* a = &x.attempt
    cdef const Order* order = a.order
    cdef Effort e
    if not order.most_score and a.level != order.level:
        if not is_aimed(order) or a.level != HARD:
            return FAR_OFF
    if not is_aimed(order) and (a.level != EXPERT or a.method.loosened):
        return 0
    cdef int score = weigh_attempt(a, &e)
    cdef int miss = (order.least_score + order.most_score) // 2 - score
    if order.most_score and a.sketch != &x.rubbed and not e.unexplained:
        x.target += miss if miss < -MOST_LARGE_LOWERING else miss // (2 + is_large(order))
        x.target = max(LEAST_TARGET, min(x.target, MOST_TARGET))
    if order.most_score and min(order.given.width, order.given.height) > 1:
        adjust_score(a, &e)
    if e.unexplained:
        return FAR_OFF
    cdef int far = distance_from_order(x, &e)
    far += WRONG_LEVEL * (order.level != NO_LEVEL and a.level != order.level)
    if not far and order.patterns:
        far = MISSED_BY_HINTS * (not hints_show(a.job, &a.out.packed, a.out.truth, order.patterns))
    return far


cdef bint needs_rule(Attempt* a) noexcept nogil:
    """Whether, as plain Heyawake, it has a second solution that differs only around one room."""
    cdef MemoryMark start = memory_mark(a.job)
    cdef const Board* b = load_board(a.job, &a.out.packed)
    cdef Packed plain = a.out.packed
    cdef u8* marks = <u8*>take(a.job, b.area)
    cdef MemoryMark held = memory_mark(a.job)
    cdef int i, status = UNIQUE
    cdef Solver v
    plain.variant, plain.marks = HEYAWAKE, marks
    for i in range(b.rooms):
        if status != MULTIPLE:
            blank_out(marks, a.out.truth, &plain, around_room(b, b.room + i))
            prepare_solver(&v, a.job, &plain, NO_NODE_LIMIT)
            status = settle(&v, NULL)
            give_back(a.job, held)
    give_back(a.job, start)
    return status == MULTIPLE


cdef void start_from_best(Aim* x) noexcept nogil:
    cdef Attempt* a = &x.attempt
    cdef int width = a.order.given.width, height = a.order.given.height
    cdef int side = 2 + draw_below(&a.rng, 2 + min(width, height) // 3)
    cdef int top = draw_between(&a.rng, 1 - side, height - 1)
    cdef int left = draw_between(&a.rng, 1 - side, width - 1)
    memcpy(a.fixed, x.best_fixed, width * height)
    a.method = x.best_method
    a.method.images = 2 if a.order.symmetry else 1
    a.method.turns[1] = symmetry_turn(a.order.symmetry)
    rub_out(&x.rubbed, x.best, a.fixed, Box(top, left, top + side, left + side), a.order.symmetry)
    a.sketch = &x.rubbed


cdef bint prepare_attempt(Aim* x) noexcept nogil:
    cdef Attempt* a = &x.attempt
    cdef const Order* order = a.order
    cdef bint rubs = order.techniques or order.patterns or x.draft != NULL  # a score is raised
    if x.best_distance < FAR_OFF and x.attempts & 1 and order.adds_walls and rubs:
        start_from_best(x)
        return True
    if is_aimed(order) or not x.attempts or not is_fresh(x):
        choose_method(x)
    a.sketch = x.planting if x.planting else x.draft
    return not x.planting or plant_rooms(a, x.planting)


cdef Aim* new_aim(Order* order) noexcept nogil:
    cdef Job* job = order.job
    cdef Aim* x = <Aim*>take_zeroed(job, sizeof(Aim))
    cdef int more, width = order.given.width, height = order.given.height
    x.attempt.job, x.attempt.order, x.attempt.rng.state = job, order, order.seed
    x.attempt.out = new_output(job, &order.given)
    x.attempt.fixed = <u8*>take_zeroed(job, width * height)
    x.target = (order.least_score + order.most_score) // 2
    if width * height > 100:  # the same method scores more on a larger board
        more = PERCENT_A_DOUBLING * log2_of(width * height // 100) >> LOG_BITS
        x.target = x.target * 100 // (100 + more)
    x.target = min(x.target + LEAD * (is_large(order) and x.target > HARD_TARGET), MOST_TARGET)
    if order.most_score or order.level == EXPERT:
        x.attempt.spare = new_output(job, &order.given)
    x.best_distance = FAR_OFF
    if is_aimed(order):
        x.best = new_output(job, &order.given)
        x.best_fixed = <u8*>take(job, width * height)
        x.rubbed.kept = <u8*>take(job, width * height)
    return x


cdef void pursue(Aim* x, Order* order, i64 most_tries) noexcept nogil:
    cdef Attempt* a = &x.attempt
    cdef int far, area = order.given.width * order.given.height
    while x.attempts < LEAST_AIMED_ATTEMPTS or a.tries < most_tries:
        a.tries += area
        a.patience = FIRST_PATIENCE * min(1 + x.attempts, MOST_PATIENCE_FACTOR)
        if is_large(order):
            a.patience = 1 << 30
        far = judge_aim(x) if prepare_attempt(x) and make_attempt(a) else FAR_OFF
        x.attempts += 1
        if not far and order.given.variant != HEYAWAKE and not x.draft and not needs_rule(a):
            far = FAR_OFF
        if not far:
            order.made = a.out
            return
        if x.best and far < FAR_OFF and far <= x.best_distance:
            if a.level < EXPERT or a.method.counts:
                a.out, x.best = x.best, a.out
                x.best_distance, x.best_method = far, a.method
                memcpy(x.best_fixed, a.fixed, area)
        x.best_distance += x.best_distance < FAR_OFF  # so that a dead end is left in time


cdef void make_strip_as_ordered(Aim* x, Order* order) noexcept nogil:
    """A board one cell wide has three walls at most, so the first recipe leaves nothing to add."""
    cdef Order plain = order[0]
    cdef Attempt* a = &x.attempt
    for _ in range(STRIP_ATTEMPTS if is_aimed(order) else 1):
        plain.seed, plain.easy_ways = draw_bits(&a.rng), EASY_WAYS
        if order.level == NO_LEVEL:
            plain.level = draw_below(&a.rng, 1 if order.all_clues else 2)
        a.level = plain.level
        if not make_strip(a.job, &plain, a.out):
            return
        if not judge_aim(x):
            order.made = a.out
            return


cdef void make_second(Order* order) noexcept nogil:
    cdef int width = order.given.width, height = order.given.height
    cdef Aim* x = new_aim(order)
    order.adds_walls = True
    if min(width, height) == 1:
        make_strip_as_ordered(x, order)
        return
    if order.techniques & (1 << GAP_COUNT | 1 << PENALTY) or wants_giant_room(order):
        x.planting = new_planting(order.job, width, height)
    if is_roomy(width, height):
        pursue(x, order, ROOMY_TRIES + <i64>ROOMY_TRIES_A_CELL * width * height)
    else:
        pursue(x, order, CRAMPED_TRIES)
