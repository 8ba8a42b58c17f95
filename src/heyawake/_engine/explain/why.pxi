# Why one cell has its mark: the steps that it rests on, from the board as it stands, and no others.
#
# A reason is a list of sites and trials, as a chain is. One step at the cell is best, and then one
# trial there, unless a few simple steps are far lighter. Else the puzzle is solved towards the
# cell. Then each step, from the last to the first, is left out if the rest do without it.

cdef enum:
    TRIAL_ALLOWANCE = 2  # times the effort of the simple steps, up to which one trial is preferred
    REASON_PULL = 150  # see `TrialChooser.pull`

cdef struct Reasoner:
    Explainer* explainer
    Moment clues_alone  # on the quick board
    int cell
    Ints steps
    Ints starts  # of each step but the last: its place in `steps`, and the board before it
    int last  # the place of the last step
    Ints trial  # at the cell

cdef struct Told:  # the sum of a reason
    Facts last
    int lines  # steps and links, but for plain dots
    int trials  # or harder steps
    i64 cost


cdef void prepare_reasoner(Reasoner* r, Job* job, Packed p, const u8* truth) noexcept nogil:
    """Its board starts blank, and takes only marks of a solution. `truth` has those that follow."""
    memset(r, 0, sizeof(Reasoner))
    p.marks = NULL
    r.explainer = new_explainer(job, &p, EXPERT, False)
    know_truth(r.explainer, truth)
    r.clues_alone, r.explainer.chooser.pull = now(r.explainer.chooser.quick), REASON_PULL


cdef void note_step(Reasoner* r, const int* sites, int count) noexcept nogil:
    """Before its marks are made."""
    cdef const Board* b = r.explainer.finder.board
    cdef int start[MOMENT_SIZE]
    start[0], start[1], start[2] = r.steps.count, b.marked, b.forest.logged
    push_all(b.job, &r.starts, start, MOMENT_SIZE)
    push_all(b.job, &r.steps, sites, count)


cdef inline void end_with(Reasoner* r, const int* sites, int count) noexcept nogil:
    r.last = r.steps.count
    push_all(r.explainer.job, &r.steps, sites, count)


cdef inline int look_for_cell(Reasoner* r, int site) noexcept nogil:
    cdef StepFinder* f = &r.explainer.finder
    f.wanted = r.cell
    cdef int outcome = look_at(f, site, True)
    f.wanted = 0
    return outcome


cdef bint ends_at_once(Reasoner* r) noexcept nogil:
    """Whether a simple step marks the cell. The simplest then ends the reason."""
    cdef const StepFinder* f = &r.explainer.finder
    cdef const Board* b = f.board
    cdef int sites[20]
    cdef int i, cell, down, count = 0, best = -1, least = RANKS
    for i in range(5):
        cell = r.cell + (b.side[i - 1] if i else 0)
        if on_board(b, cell):
            sites[count] = CELL_SITE + SITE_KINDS * cell
            sites[count + 1] = ROOM_SITE + SITE_KINDS * b.cell[cell].room
            count += 2
            for down in range(2):
                if b.cell[cell].gap[down].kind:
                    sites[count], count = gap_site(b, cell, down), count + 1
    for i in range(count):
        if look_for_cell(r, sites[i]) == MARKS and rank_of(&f.found.facts) < least:
            best, least = sites[i], rank_of(&f.found.facts)
    if best >= 0:
        end_with(r, &best, 1)
    return best >= 0


cdef void take_found(Reasoner* r) noexcept nogil:
    cdef StepFinder* f = &r.explainer.finder
    note_step(r, &f.found.facts.site, 1)
    place_step(f.board, &r.explainer.agenda, &f.found)
    add_site(f.board, &r.explainer.agenda, f.found.facts.site)


cdef void add_every_site(const Board* b, Agenda* a) noexcept nogil:
    cdef int cell, down
    for cell in range(b.size):
        if on_board(b, cell):
            add_site(b, a, CELL_SITE + SITE_KINDS * cell)
            add_room_of(b, a, cell)
            for down in range(2):
                if opens_gap(b, cell, down):
                    add_site(b, a, gap_site(b, cell, down))


cdef void dot_plainly(Reasoner* r) noexcept nogil:
    cdef StepFinder* f = &r.explainer.finder
    cdef int site, i
    for i in range(f.board.marked + f.board.rooms):
        if i < f.board.rooms:
            site = ROOM_SITE + SITE_KINDS * i
        else:
            site = CELL_SITE + SITE_KINDS * f.board.trail[i - f.board.rooms].cell
        if look_at(f, site, False) and is_plain_dotting(&f.found):
            take_found(r)


cdef bint ends_by_simple_steps(Reasoner* r) noexcept nogil:
    """Take those on the agenda, until one marks the cell."""
    cdef StepFinder* f = &r.explainer.finder
    cdef int site = next_site(&r.explainer.agenda)
    while site >= 0:
        if look_at(f, site, True) == MARKS:
            if marks_cell(&f.found, r.cell):
                end_with(r, &site, 1)
                return True
            take_found(r)
        site = next_site(&r.explainer.agenda)
    return False


cdef inline bint has_trial(Reasoner* r) noexcept nogil:
    cdef TrialChooser* h = &r.explainer.chooser
    cdef int wrong = other_mark(h.truth[packed_index(h.quick, r.cell)])
    return refutes(h.builder, &r.trial, marking_of(r.cell, wrong))


cdef int take_hard_step(Reasoner* r) noexcept nogil:
    """At a stall. NOTHING if there is none, and BROKEN if it ends the reason."""
    cdef Explainer* explainer = r.explainer
    cdef TrialChooser* h = &explainer.chooser
    cdef Board* b = explainer.finder.board
    cdef const Step* step = NULL
    catch_up(explainer)
    if explainer.level < HARD:
        return NOTHING
    if not shortest_trial(h, IDLE_EFFORT):
        step = expert_step(&explainer.expert, False)
        if not step:
            return NOTHING
    if step and not step.chain:
        if marks_cell(step, r.cell):
            end_with(r, &step.facts.site, 1)
            return BROKEN
        note_step(r, &step.facts.site, 1)
        place_step(b, &explainer.agenda, step)
        return MARKS
    cdef int marking = opposite(index_of(h.chain.items[0]))
    if marked_cell(marking) == r.cell:
        end_with(r, h.chain.items, h.chain.count)
        return BROKEN
    note_step(r, h.chain.items, h.chain.count)
    place_and_note(b, &explainer.agenda, marked_cell(marking), marked_as(marking))
    return MARKS


cdef bint ends_by_hard_steps(Reasoner* r) noexcept nogil:
    cdef Explainer* explainer = r.explainer
    cdef TrialChooser* h = &explainer.chooser
    cdef int outcome = MARKS
    go_back(h.quick, r.clues_alone)
    forget_trials(h)
    explainer.synced, explainer.level, h.noticed, h.last_cell = 0, EXPERT, 0, r.cell
    explainer.expert.last_trial = 0
    while outcome == MARKS:
        if has_trial(r):
            end_with(r, r.trial.items, r.trial.count)
            return True
        outcome = take_hard_step(r)
        if outcome == MARKS and ends_by_simple_steps(r):
            return True
    return outcome == BROKEN


cdef void count_all_clued(Reasoner* r) noexcept nogil:
    """So that a count of several rooms can be made again on any board."""
    cdef StepFinder* f = &r.explainer.finder
    cdef int i
    f.counts = r.explainer.expert.counts
    if f.counts:
        f.counts.clued.count = 0
        for i in range(f.board.rooms):
            if f.board.room[i].clue > 0:
                push(f.job, &f.counts.clued, i)


cdef bint leads_to_cell(Reasoner* r, int at) noexcept nogil:
    """Whether the steps from this place on each mark something, and the last the cell."""
    cdef ChainBuilder* c = &r.explainer.builder
    cdef const Board* b = c.finder.board
    cdef int after, marked
    while at < r.last:
        after, marked = step_end(r.steps.items, at), b.marked
        run_steps(c, r.steps.items, at, after, NULL)
        if b.marked == marked:
            return False
        at = after
    if tag_of(r.steps.items[at]) == SUPPOSITION:
        return run_trial(c, r.steps.items, at, r.steps.count, NULL)
    return look_for_cell(r, r.steps.items[at]) == MARKS


cdef int leave_out_needless(Reasoner* r, Moment start) noexcept nogil:
    """Returns the effort of what stays, and leaves the board at the start."""
    cdef StepFinder* f = &r.explainer.finder
    cdef Moment before = start
    cdef int* sites = r.steps.items
    cdef int at, after
    f.hasty = True
    while r.starts.count:
        r.starts.count -= MOMENT_SIZE
        at = r.starts.items[r.starts.count]
        before.marked = r.starts.items[r.starts.count + 1]
        before.relabelled = r.starts.items[r.starts.count + 2]
        go_back(f.board, before)
        after = step_end(r.steps.items, at)
        if leads_to_cell(r, after):
            memmove(sites + at, sites + after, (r.steps.count - after) * sizeof(int))
            r.steps.count, r.last = r.steps.count - (after - at), r.last - (after - at)
    go_back(f.board, start)
    f.hasty, r.explainer.builder.effort = False, 0
    run_steps(&r.explainer.builder, r.steps.items, 0, r.steps.count, NULL)
    go_back(f.board, start)
    return r.explainer.builder.effort


cdef bint find_reason(Reasoner* r, int cell) noexcept nogil:
    """Put it in `steps`, and leave the board as it was. False if only a search finds the mark."""
    cdef Explainer* explainer = r.explainer
    cdef Board* b = explainer.finder.board
    cdef Moment start = now(b)
    cdef int effort = 0
    r.cell, r.steps.count, r.starts.count, explainer.finder.counts = cell, 0, 0, NULL
    if ends_at_once(r):
        return True
    dot_plainly(r)
    if ends_at_once(r):
        leave_out_needless(r, start)
        return True
    if has_trial(r):
        effort = chain_effort(&explainer.builder, &r.trial)
    add_every_site(b, &explainer.agenda)
    cdef bint found = ends_by_simple_steps(r) or (not effort and ends_by_hard_steps(r))
    if found:
        count_all_clued(r)
        if TRIAL_ALLOWANCE * leave_out_needless(r, start) < effort or not effort:
            return True
    go_back(b, start)
    if effort:
        r.steps.count = r.starts.count = 0
        dot_plainly(r)
        end_with(r, r.trial.items, r.trial.count)
        leave_out_needless(r, start)
    return effort > 0


cdef Step* step_of_reason(Reasoner* r, int at, int after) noexcept nogil:
    """In detail, and made on the board."""
    cdef StepFinder* f = &r.explainer.finder
    cdef Ints chain = Ints(r.steps.items + at, after - at, after - at)
    cdef Step* step
    cdef int i
    if tag_of(chain.items[0]) == SUPPOSITION:
        step = trial_step(&r.explainer.builder, &chain, True)
        cite_cases(f, step)
    else:
        f.detailed, f.wanted = True, r.cell if at == r.last else 0
        look_at(f, chain.items[0], True)
        f.detailed, f.wanted, step = False, 0, keep_found(f)
    for i in range(step.shaded.count):
        place(f.board, step.shaded.items[i], SHADED)
    for i in range(step.dots.count):
        place(f.board, step.dots.items[i], DOT)
    return step


cdef int lines_of(const Step* step) noexcept nogil:
    cdef const Step* link = step.chain
    cdef int lines = not is_plain_dotting(step)
    while link:
        lines, link = lines + lines_of(link), link.next
    return lines


cdef Told write_reason(Reasoner* r, PhraseWriter* w, int cell, u8* marks) noexcept nogil:
    """The `steps` for a blank cell of the board. The packed `marks`, if given, get theirs."""
    cdef Explainer* explainer = r.explainer
    cdef Board* b = explainer.finder.board
    cdef Moment start = now(b)
    cdef int i, after, at = 0, own = own_cell(explainer, cell)
    cdef Step* step
    cdef Told told
    memset(&told, 0, sizeof(Told))
    forget_steps(&explainer.finder)
    open_list(w.reply, "steps")
    if not find_reason(r, cell):
        step, r.steps.count = new_step(&explainer.finder, SEARCH), 0
        told = Told(step.facts, 1, 1, UNEXPLAINED_COST)
        place(b, cell, explainer.chooser.truth[packed_index(b, cell)])
        add_mark(b.job, step, own, b.mark[cell])
        write_searched(w, NULL, step)
    while at < r.steps.count:
        after = step_end(r.steps.items, at)
        step, at = step_of_reason(r, at, after), after
        told.last, told.lines = step.facts, told.lines + lines_of(step)
        told.trials += TECHNIQUES[step.facts.technique].level >= HARD
        told.cost += cost_of(step)
        turn_back(explainer, step)
        write_step(w, NULL, step, False)
    close_value(w.reply)
    for i in range(start.marked, b.marked if marks else 0):
        marks[own_cell(explainer, b.trail[i].cell)] = b.mark[b.trail[i].cell]
    go_back(b, start)
    return told
