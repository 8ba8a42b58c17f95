# One attempt of generator 2: draw a style, set a board in it, thin its clues and find its level.

cdef enum:
    LARGEST_SYMMETRIC = 400  # cells: a larger board is symmetric only when that is asked for
    LARGEST_SET_SYMMETRIC = 1200  # cells: beyond, two sweeps that share their walls stall too often
    EASY_WAYS = MOST_COUNTED_WAYS
    LEAST_TINY_ROOMS = 9
    WAYS_IN = 3  # to an easy puzzle
    FIRST_RECIPE_TRIES = 100  # a cell
    LARGEST_THINNED = 2500  # cells: a larger board loses only needless 0s
    BENT_PERCENT = 35
    LEAST_SHADED_PERCENT = 22

cdef struct Method:  # how to set it
    int level
    Style style
    int turns[MOST_IMAGES]  # of the walls' symmetry, on the puzzle as it is handed back
    int images
    bint lenient  # whether a room may go without its images
    int thinning  # the level whose techniques decide which clues are needless
    int thinning_reach
    bint loosened  # whether it gets expert spots once it is finished
    bint counts  # whether the counting techniques are in use

cdef struct Attempt:
    Job* job
    const Order* order
    Rng rng
    Method method
    const Sketch* sketch  # or NULL
    u8* fixed  # by packed cell: whether its room's clue was given
    Output* out
    Output* spare  # for loosening
    int level  # that it came out at
    i64 patience  # tries a cell, after which it is given up
    i64 tries  # in all attempts so far


cdef inline int ways_at(int level) noexcept nogil:
    """The most that a room is looked into for."""
    return EASY_WAYS if level == EASY else MOST_WAYS


cdef void draw_symmetry(Attempt* a, bint free) noexcept nogil:
    cdef Method* m = &a.method
    cdef int width = a.order.given.width, height = a.order.given.height
    cdef int kind = draw_below(&a.rng, 100)
    memset(m.turns, 0, sizeof(m.turns))
    m.turns[1] = symmetry_turn(a.order.symmetry)
    m.images = 2 if a.order.symmetry else 1
    if m.images == 2 or not free or not TINY <= width * height <= LARGEST_SYMMETRIC:
        return
    if not draw_chance(&a.rng, m.style.symmetric):
        return
    m.images, m.turns[1] = 2, UPSIDE_DOWN | BACK_TO_FRONT
    if kind < QUARTER_TURN_PERCENT and width == height and not a.order.irregular:
        m.images, m.turns[2], m.turns[3] = 4, TRANSPOSED | UPSIDE_DOWN, TRANSPOSED | BACK_TO_FRONT
    elif kind >= 100 - TWO_MIRRORS_PERCENT:
        m.images, m.turns[2], m.turns[3] = 4, UPSIDE_DOWN, BACK_TO_FRONT


cdef void draw_method(Attempt* a, int level, bint free, bint fine) noexcept nogil:
    """Only a `free` method may have a symmetry that was not asked for."""
    cdef Method* m = &a.method
    cdef int width = a.order.given.width, height = a.order.given.height
    m.level = level
    cdef Preset preset = choose_preset(&a.rng, width * height, a.order.given.variant, fine)
    draw_style(&a.rng, &m.style, preset, min(width, height), width * height, level)
    draw_symmetry(a, free)
    m.style.bent = BENT_PERCENT * a.order.irregular
    m.thinning, m.thinning_reach, m.counts = min(level, MEDIUM), m.style.trial_reach, False
    m.loosened = False
    if level >= HARD and (draw_chance(&a.rng, HARD_THINNING_PERCENT) or not a.order.adds_walls):
        m.thinning = HARD


cdef inline int turn_on_board(int turn, int board_turn) noexcept nogil:
    """A symmetry of the puzzle, as one of the board that it is set on."""
    cdef bint one_mirror = turn == UPSIDE_DOWN or turn == BACK_TO_FRONT
    return turn ^ (UPSIDE_DOWN | BACK_TO_FRONT) if one_mirror and board_turn & TRANSPOSED else turn


cdef bint set_by_first_recipe(Attempt* a) noexcept nogil:
    """It changes a hidden shading to suit the walls, which copes with a symmetry at any size."""
    cdef Order plain = a.order[0]
    plain.seed, plain.level = draw_bits(&a.rng), min(a.method.level, HARD)
    plain.easy_ways = EASY_WAYS
    a.tries += FIRST_RECIPE_TRIES * plain.given.width * plain.given.height
    return make_puzzle(a.job, &plain, a.out)


cdef bint starts_with_count(Layout* lay) noexcept nogil:
    """Make the trials of what was planted. True if a count of gaps then takes it further."""
    cdef Board* b = lay.board
    cdef Counts* counts = lay.trials.counts
    lay.trials.counts = NULL
    cdef bint holds = try_all(b, lay.trials)
    cdef int marked = b.marked
    choose_counts(b, counts, whole_board(b), False)
    lay.trials.counts, counts.crowds.count = counts, 0
    return holds and counts.large.count and try_all_counting(b, lay.trials) and b.marked > marked


cdef inline bint try_all_counting(Board* b, Trials* t) noexcept nogil:
    return follow_counts(b, t.counts) and try_all(b, t)


cdef bint set_puzzle(Attempt* a) noexcept nogil:
    cdef const Method* m = &a.method
    cdef int k, width = a.order.given.width, height = a.order.given.height
    if a.order.symmetry and width * height > LARGEST_SET_SYMMETRIC and not a.sketch:
        if a.order.given.variant == HEYAWAKE:
            return set_by_first_recipe(a)
    if a.sketch and not a.order.adds_walls and draw_chance(&a.rng, 50):
        return reshade_walls(
            a.job, &a.rng, &a.sketch.puzzle, min(m.level, HARD), ways_at(m.level), a.out, &a.tries
        )
    # Short rows keep a repair near the top of the stack, and a random turn hides the sweep.
    cdef int turn = draw_below(&a.rng, 8 if width == height else 4) | TRANSPOSED * (width > height)
    cdef Layout* lay = new_layout(
        a.job, min(width, height), max(width, height), a.order.given.variant, draw_bits(&a.rng)
    )
    cdef Setter* s = new_setter(lay)
    lay.board.irregular = a.order.irregular
    lay.board.most_ways = ways_at(m.level)
    lay.images, lay.lenient = m.images, m.lenient
    for k in range(m.images):
        lay.turns[k] = turn_on_board(m.turns[k], turn)
    s.style, s.all_clues = m.style, a.order.all_clues
    lay.tallies_splits = m.style.room_split_worth != 0
    if not start_from(lay, a.sketch, turn, m.level):
        return False
    if m.counts:
        lay.trials.counts = new_counts(lay.board)
        choose_counts(lay.board, lay.trials.counts, whole_board(lay.board), True)
        if a.order.techniques >> GAP_COUNT & 1 and not starts_with_count(lay):
            return False
    order_cells(s)
    cdef bint finished = set_board(s, a.patience * width * height)
    a.tries += lay.tries + (lay.trials.counts.effort // 8 if m.counts else 0)
    if finished:
        write_layout(lay, a.out, turn)
    return finished


cdef void clue_every_room(Output* out) noexcept nogil:
    cdef int i
    memset(out.clues, 0, out.packed.rooms * sizeof(int))
    for i in range(out.packed.width * out.packed.height):
        out.clues[out.numbers[i]] += out.truth[i] == SHADED


cdef void thin_output(Attempt* a, Deducer* d) noexcept nogil:
    """A motif's clues stay, needed or not."""
    cdef Board* b = d.board
    cdef const Style* style = &a.method.style
    cdef u8* fixed = <u8*>take(a.job, b.rooms)
    cdef int i
    for i in range(b.rooms):
        fixed[i] = a.fixed[packed_index(b, b.room[i].cells[0])] or (
            b.room[i].size == style.motif_size and b.room[i].clue == style.motif_clue
        )
        if b.area > LARGEST_THINNED:  # there it would take most of the time, for a few clues
            fixed[i] |= b.room[i].clue != 0
    d.trials.reach = a.method.thinning_reach
    thin(d, &a.rng, fixed, False)
    for i in range(b.rooms):
        a.out.clues[i] = b.room[i].clue


cdef bint is_worth_solving(Attempt* a, Deducer* d) noexcept nogil:
    """Whether it has something to shade and does not lean on zeros; if easy, has ways in."""
    cdef const Board* b = d.board
    cdef int i, shaded = 0, clues = 0, zeros = 0, ways_in = min(WAYS_IN, b.area // 16)
    for i in range(b.area):
        shaded += a.out.truth[i] & SHADED
    for i in range(b.rooms):
        clues += b.room[i].clue >= 0
        zeros += b.room[i].clue == 0
    if a.order.given.walls or a.method.counts or not is_roomy(b.width, b.height):
        return shaded > 0  # a draft, what was planted or a cramped board decides its look
    if 100 * shaded < LEAST_SHADED_PERCENT * b.area or 2 * zeros > clues:
        return False
    if b.area < TINY and b.rooms < LEAST_TINY_ROOMS:
        if a.method.level < EXPERT and not is_aimed(a.order):
            return False
    use_level(d.board, EASY)
    return a.method.level != EASY or count_ways_in(d, ways_in) == ways_in


cdef bint judge_puzzle(Attempt* a) noexcept nogil:
    """Thin it and find its level. False if it is not worth solving."""
    cdef Deducer* d = new_deducer(load_board(a.job, &a.out.packed), a.method.thinning, a.out.truth)
    cdef Board* b = d.board
    b.most_ways = ways_at(a.method.level)
    if not a.order.all_clues:
        thin_output(a, d)
    if a.order.irregular and not a.order.given.walls and not has_bent_room(b):
        return False
    if not is_worth_solving(a, d):
        return False
    b.most_ways, d.trials.reach = MOST_WAYS, b.area
    a.level = level_of(b, d.trials, EXPERT)
    a.tries += d.trials.made
    if a.level < EXPERT and not is_true_to(b, a.out.truth):
        fail(a.job, ENGINE_FAULT)
    return a.level != EASY or a.method.level == EASY  # else it may need a room of many ways


cdef bint is_true_to(const Board* b, const u8* solution) noexcept nogil:
    cdef int r
    for r in range(b.height):
        if memcmp(b.mark + cell_at(b, r, 0), solution + r * b.width, b.width):
            return False
    return True


cdef bint make_attempt(Attempt* a) noexcept nogil:
    """Whether it has put a puzzle with one solution in `out`."""
    cdef MemoryMark held = memory_mark(a.job)
    tick(a.job, 100)
    cdef bint made = cut_by_chance(a) if comes_by_chance(a.order) else set_puzzle(a)
    give_back(a.job, held)
    if made and a.order.all_clues:
        clue_every_room(a.out)
    if made and a.method.loosened:
        made = add_expert_spots(a)
    made = made and judge_puzzle(a)
    give_back(a.job, held)
    return made
