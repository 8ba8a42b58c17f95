# Which trials to show. A person makes a deduction once, and only when it leads somewhere.
#
# The plan runs ahead on the quick board, taking the best trial at each stall together with all
# that rest on the same rooms and gaps. Then, from the last to the first, each move is left out if
# the later ones work without it and mark its cells anyway.

cdef enum:
    HORIZON = 24  # moves planned at a time
    MOST_SHARED_SITES = 4  # trials with more rooms and gaps than this are not one idea
    RELATED_DISTANCE = 1  # from the cells of those sites
    TRIAL_GROWTH = 8  # marks over twice its own, which a trial may come to make

cdef struct Move:
    int first  # of its refuted markings in `Plan.markings`; the one with the shortest chain
    int count
    int chain_start  # of that one's, in `Plan.chains`
    int chain_length
    int choices
    bint kept
    Moment before  # on the quick board

cdef struct Plan:
    TrialChooser* chooser
    Move* moves
    int count
    int capacity
    int shown_moves  # moves
    Ints markings
    Ints marks  # that each of them made before a rule broke
    Ints chain
    Ints chains


cdef bint shares_reason(Plan* p, int lead, int marking) noexcept nogil:
    """Whether the rooms and gaps of the chooser's chain, for `lead`, refute this marking too."""
    cdef ChainBuilder* c = p.chooser.builder
    if marking == lead or marked_as(marking) != marked_as(lead):
        return False
    c.only = &p.chooser.chain
    cdef bint shared = refutes(c, &p.chain, marking)
    c.only = NULL
    return shared


cdef bint has_one_idea(const Ints* chain) noexcept nogil:
    cdef int i, sites = 0
    for i in range(1, chain.count - 1):
        sites += tag_of(chain.items[i]) != CELL_SITE
    return sites <= MOST_SHARED_SITES


cdef Box box_of_sites(const Board* b, const Ints* chain) noexcept nogil:
    cdef Box box = box_around(b, NULL, 0)
    cdef int i, k, index, down
    for i in range(1, chain.count - 1):
        index, down = index_of(chain.items[i]), tag_of(chain.items[i]) - GAP_SITE
        if kind_of(chain.items[i]) == ROOM_SITE:
            for k in range(b.room[index].size):
                stretch(b, &box, b.room[index].cells[k])
        elif kind_of(chain.items[i]) == GAP_SITE:
            stretch(b, &box, gap_start(b, index, down))
            k = b.cell[index].gap[down].length - 2
            stretch(b, &box, index + k * (b.stride if down else 1))
    return box


cdef inline void plan_marking(Plan* p, int marking) noexcept nogil:
    push(p.chooser.quick.job, &p.markings, marking)
    push(p.chooser.quick.job, &p.marks, p.chooser.trial[marking].marks)


cdef void plan_related(Plan* p, int lead) noexcept nogil:
    cdef TrialChooser* h = p.chooser
    cdef const Board* b = h.quick
    cdef Box box = widened(box_of_sites(b, &h.chain), RELATED_DISTANCE, RELATED_DISTANCE)
    cdef int r, c, marking
    for r in range(max(0, box.top), min(b.height, box.bottom + 1)):
        for c in range(max(0, box.left), min(b.width, box.right + 1)):
            marking = marking_of(cell_at(b, r, c), marked_as(lead))
            if b.mark[cell_at(b, r, c)] == BLANK:
                try_marking(h, marking)
                if h.trial[marking].marks and shares_reason(p, lead, marking):
                    plan_marking(p, marking)


cdef Move* plan_move(Plan* p, int lead) noexcept nogil:
    cdef TrialChooser* h = p.chooser
    if p.count == p.capacity:
        p.capacity = 2 * p.capacity + HORIZON
        p.moves = <Move*>enlarged(
            h.quick.job, p.moves, p.count * sizeof(Move), p.capacity * sizeof(Move)
        )
    cdef Move* move = p.moves + p.count
    p.count += 1
    move.first, move.choices, move.kept = p.markings.count, choices_like(h, lead), True
    move.before, move.chain_start, move.chain_length = now(h.quick), p.chains.count, h.chain.count
    push_all(h.quick.job, &p.chains, h.chain.items, h.chain.count)
    plan_marking(p, lead)
    if has_one_idea(&h.chain):
        plan_related(p, lead)
    move.count = p.markings.count - move.first
    return move


cdef int blank_in_move(const Plan* p, const Move* move) noexcept nogil:
    cdef int i, count = 0
    for i in range(move.first, move.first + move.count):
        count += p.chooser.quick.mark[marked_cell(p.markings.items[i])] == BLANK
    return count


cdef bint make_move(Plan* p, const Move* move) noexcept nogil:
    """Mark its cells on the quick board, and follow. False if a rule breaks."""
    cdef Board* b = p.chooser.quick
    cdef int i, marking
    for i in range(move.first, move.first + move.count):
        marking = p.markings.items[i]
        if b.mark[marked_cell(marking)] == BLANK:
            put(b, marked_cell(marking), other_mark(marked_as(marking)))
    return follow(b)


cdef bint still_works(Plan* p, const Move* move) noexcept nogil:
    """Whether its trials break a rule on the board as it is, and have not grown much longer."""
    cdef int i, marks, shaded = 0
    for i in range(move.first, move.first + move.count):
        if p.chooser.quick.mark[marked_cell(p.markings.items[i])] == BLANK:
            marks = marks_to_break(p.chooser, p.markings.items[i], &shaded)
            if not 0 < marks <= 2 * p.marks.items[i] + TRIAL_GROWTH:
                return False
    return True


cdef void leave_out_idle_moves(Plan* p, bint last_plan) noexcept nogil:
    """Unless this is the `last_plan`, a move that only marks its own cells can wait for another."""
    cdef Board* b = p.chooser.quick
    cdef int i, later, goal = b.marked
    cdef Move* move
    for i in range(p.count - 2, -1, -1):
        move = p.moves + i
        go_back(b, move.before)
        later = i + 1
        while later < min(p.count, i + 2 * HORIZON) and blank_in_move(p, move):
            if p.moves[later].kept:
                if not (still_works(p, p.moves + later) and make_move(p, p.moves + later)):
                    break
            later += 1
        if not blank_in_move(p, move):
            move.kept = False
        elif later == p.count and not last_plan and b.marked + move.count >= goal:
            move.kept = False
            goal = b.marked


cdef void copy_marks(const Board* source, Board* to, int since) noexcept nogil:
    cdef int i
    for i in range(since, source.marked):
        place(to, source.trail[i].cell, source.mark[source.trail[i].cell])


cdef bint make_plan(Plan* p, int horizon, int idle_cost) noexcept nogil:
    """Plan from a stall, with both boards alike. False if no trial breaks a rule."""
    cdef TrialChooser* h = p.chooser
    cdef Board* b = h.quick
    cdef Board* shown = h.builder.finder.board
    cdef Moment start = now(b), shown_start = now(shown)
    cdef int lead = 0, last_cell = h.last_cell
    cdef bint holds = True, idle = False
    cdef Move* move
    p.count = p.shown_moves = p.markings.count = p.marks.count = p.chains.count = 0
    forget_trials(h)
    while holds and b.marked < b.area and (p.count < horizon or idle):
        lead = shortest_trial(h, idle_cost)
        if not lead:
            break
        move = plan_move(p, lead)
        holds = make_move(p, move)
        idle = b.marked == move.before.marked + move.count
        h.last_cell = marked_cell(lead)
        if holds:
            copy_marks(b, shown, move.before.marked)
    if holds:
        leave_out_idle_moves(p, b.marked == b.area or not lead)
    go_back(b, start)
    go_back(shown, shown_start)
    h.noticed, h.last_cell = b.marked, last_cell
    return p.count > 0


cdef void cite_cases(StepFinder* f, Step* trial) noexcept nogil:
    """The cases that a pattern goes through: a room's ways, or the blank cells of a gap."""
    cdef ChainSummary summary = summary_of(trial)
    cdef const Step* link = trial.chain
    cdef int i, site
    if trial.facts.pattern == PINCHED_GAP:
        while kind_of(link.facts.site) != GAP_SITE:
            link = link.next
        site = link.facts.site
        for i in range(gap_blanks(f.board, index_of(site), tag_of(site) - GAP_SITE, f.cells)):
            push(f.job, &trial.ways, 1)
            push(f.job, &trial.ways, f.cells[i])
            trial.facts.ways += 1
    elif summary.rooms == 1 and not summary.gaps:
        f.detailed = True
        f.found.facts.ways = f.view.all = 0
        look_at(f, ROOM_SITE + SITE_KINDS * summary.room[0], True)
        trial.facts.ways = f.found.facts.ways
        if trial.facts.ways:
            cite_ways(
                f, &trial.ways, f.board.room + summary.room[0],
                f.view.all & ~f.view.splitting & ~f.view.whitening,
            )
        f.detailed = False


cdef Step* step_for_move(Plan* p, const Move* move, bint detailed) noexcept nogil:
    """The move as one step, or NULL if its cells are marked by now."""
    cdef TrialChooser* h = p.chooser
    cdef StepFinder* f = h.builder.finder
    cdef Step* trial = NULL
    cdef Step* other
    cdef int i, marking, lead = 0
    for i in range(move.first, move.first + move.count):
        marking = p.markings.items[i]
        if f.board.mark[marked_cell(marking)] != BLANK:
            continue
        if not trial:
            h.chain.count = 0
            if i == move.first and f.board.marked == move.before.marked:  # as when it was planned
                push_all(f.job, &h.chain, p.chains.items + move.chain_start, move.chain_length)
            if h.chain.count or refutes(h.builder, &h.chain, marking):
                lead, trial = marking, trial_step(h.builder, &h.chain, detailed)
        elif shares_reason(p, lead, marking):
            add_mark(f.job, trial, marked_cell(marking), other_mark(marked_as(marking)))
            if detailed:
                other = trial_step(h.builder, &p.chain, True)
                push_all(f.job, &trial.because, other.because.items, other.because.count)
                trial.facts.splits |= summary_of(other).splits
                trial.facts.runs |= summary_of(other).runs
    if trial and detailed:
        cite_cases(f, trial)
    return trial
