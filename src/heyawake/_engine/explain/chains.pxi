# The chain of a trial: the steps from a supposed mark to a broken rule, and no others.
#
# A chain is a list of sites between a SUPPOSITION and a CONCLUSION; a deep trial has such lists
# inside it. It is found breadth first, so the nearest contradiction ends it. Then each step, from
# the last to the first, is left out if the rest still break a rule without it.

cdef enum:
    LINE_EFFORT = 200  # of reading a link, besides its cost
    MANY_WAYS_EFFORT = 600
    ANY_LENGTH = 1 << 30  # of a search for a chain, in steps
    MOMENT_SIZE = 3  # ints in `moments`: the place in the chain, and a `Moment`

cdef struct ChainBuilder:
    StepFinder* finder
    Agenda agenda
    Ints moments  # the board before each step of the chains being built
    Ints dots  # of the chain being trimmed
    u8* unneeded  # by cell: a dot that the chain does not make, though it could
    const Ints* only  # if given, a chain uses no room or gap that this one does not
    int effort  # of the last run, to a reader
    u64 story  # of the last run: it changes if any link's reasoning does


cdef void prepare_builder(ChainBuilder* c, StepFinder* f) noexcept nogil:
    c.finder = f
    c.unneeded = <u8*>take_zeroed(f.job, f.board.size)
    prepare_agenda(f.board, &c.agenda)


cdef inline int step_end(const int* chain, int at) noexcept nogil:
    """The place after the step that starts at `at`, which may be an inner trial."""
    cdef int depth = tag_of(chain[at]) == SUPPOSITION
    while depth:
        at += 1
        depth += (tag_of(chain[at]) == SUPPOSITION) - (chain[at] == CONCLUSION)
    return at + 1


cdef inline bint is_first_look(const Step* s, const Step* then) noexcept nogil:
    """Whether it only dots cells of a room whose same ways the next step goes through again."""
    if s.facts.technique != ROOM_AGREE or s.shaded.count or then.facts.technique == ROOM_SHADOW:
        return False
    return then.facts.site == s.facts.site and then.facts.ways == s.facts.ways


cdef inline bint is_told_as_one(const Facts* facts) noexcept nogil:
    return (facts.technique == NEIGHBOUR or facts.technique == TWIN) and not facts.rule


cdef void add_link(Job* job, Step* trial, Step* link) noexcept nogil:
    cdef Step* last = trial.last
    push_all(job, &trial.because, link.because.items, link.because.count)
    push_all(job, &trial.rooms, link.rooms.items, link.rooms.count)
    if not last:
        trial.chain = trial.last = link
    elif last.facts.technique == link.facts.technique and is_told_as_one(&link.facts):
        join_step(job, last, link)
    elif is_first_look(last, link):
        last.facts, last.ways.count = link.facts, 0
        if link.facts.rule:
            last.dots.count = 0
        join_step(job, last, link)
    else:
        last.next = link
        trial.last = link
    if TECHNIQUES[link.facts.technique].rank > TECHNIQUES[trial.facts.technique].rank:
        trial.facts.technique = link.facts.technique  # a count names the trial that it is in
    if link.chain:
        trial.facts.technique = DEEP_TRIAL


cdef bint run_steps(ChainBuilder* c, const int* chain, int at, int end, Step* trial) noexcept nogil:
    """Take these steps, leave their marks, and link them to `trial` if given. True if one broke."""
    cdef StepFinder* f = c.finder
    cdef Step* found = &f.found
    cdef Step* inner
    cdef int i, kept, outcome, after, marking
    while at < end:
        after = step_end(chain, at)
        if tag_of(chain[at]) == SUPPOSITION:
            inner = new_step(f, TRIAL) if trial else NULL
            if run_trial(c, chain, at, after, inner):
                marking = opposite(index_of(chain[at]))
                place(f.board, marked_cell(marking), marked_as(marking))
                if trial:
                    add_link(f.job, trial, inner)
            at = after
            continue
        outcome = look_at(f, chain[at], True)
        at = after
        kept = 0
        for i in range(found.shaded.count):
            place(f.board, found.shaded.items[i], SHADED)
        for i in range(found.dots.count):
            if not c.unneeded[found.dots.items[i]]:
                place(f.board, found.dots.items[i], DOT)
                found.dots.items[kept] = found.dots.items[i]
                kept += 1
        found.dots.count = kept
        if not f.hasty and (kept or found.shaded.count or outcome == BROKEN):
            c.effort += LINE_EFFORT + plain_cost(&found.facts)
            c.effort += MANY_WAYS_EFFORT * has_many_ways(&found.facts)
            c.story = scramble(
                c.story + (found.facts.ways << 16) + (found.facts.left << 8) + found.facts.technique
            )
            if trial:
                add_link(f.job, trial, keep_found(f))
        if outcome == BROKEN:
            return True
    return False


cdef bint run_trial(ChainBuilder* c, const int* chain, int at, int end, Step* trial) noexcept nogil:
    """Whether this chain breaks a rule. It fills in `trial`, if given, and leaves the board."""
    cdef StepFinder* f = c.finder
    cdef Moment before = now(f.board)
    cdef int cell = marked_cell(index_of(chain[at])), mark = marked_as(index_of(chain[at]))
    if f.board.mark[cell] != BLANK:
        return False
    if trial:
        add_link(f.job, trial, new_step(f, TRIAL))
        trial.chain.facts.supposed = True
        add_mark(f.job, trial.chain, cell, mark)
        add_mark(f.job, trial, cell, other_mark(mark))
    place(f.board, cell, mark)
    cdef bint broke = run_steps(c, chain, at + 1, end - 1, trial)
    go_back(f.board, before)
    if trial and broke:
        copy_ints(f.job, &trial.cut_off, &trial.last.cut_off)
        copy_ints(f.job, &trial.places, &trial.last.places)
        name_pattern(f.board, trial)
    return broke


cdef inline void note_moment(ChainBuilder* c, int at) noexcept nogil:
    push(c.finder.job, &c.moments, at)
    push(c.finder.job, &c.moments, c.finder.board.marked)
    push(c.finder.job, &c.moments, c.finder.board.forest.logged)


cdef bint spread(ChainBuilder* c, Ints* chain, int most) noexcept nogil:
    """Take the steps that the agenda leads to, until a rule breaks or the chain has `most`."""
    cdef StepFinder* f = c.finder
    cdef int site, outcome = NOTHING, counted = 0
    while outcome != BROKEN and chain.count < most:
        site = next_site(&c.agenda)
        if site < 0:
            site = count_site(f.counts, counted)
            counted += 1
            if site < 0:
                break
        if c.only and tag_of(site) != CELL_SITE and not holds_value(c.only, site):
            continue
        outcome = look_at(f, site, True)
        if outcome:
            note_moment(c, chain.count)
            push(f.job, chain, site)
            place_step(f.board, &c.agenda, &f.found)
            counted = 0
    while next_site(&c.agenda) >= 0:
        pass
    return outcome == BROKEN


cdef inline bint ends_anew(StepFinder* f, Ints* chain, Moment since) noexcept nogil:
    """With a step left out, another cell may close the loop. If so, the chain now ends there."""
    cdef const Board* b = f.board
    cdef int i, cell
    if tag_of(chain.items[chain.count - 1]) != CELL_SITE or f.found.shaded.count:
        return False  # a cell that the last step itself shades would go with that step
    for i in range(since.marked, b.marked):
        cell = b.trail[i].cell
        if b.mark[cell] == SHADED and b.forest.label[cell] >= 0:
            if look_at(f, CELL_SITE + SITE_KINDS * cell, False) == BROKEN:
                chain.items[chain.count - 1] = CELL_SITE + SITE_KINDS * cell
                return True
    return False


cdef bint find_chain(
    ChainBuilder* c, Ints* chain, int marking, const Ints* inner, int most
) noexcept nogil:
    """Append the chain that refutes a mark, using the `inner` trials if it stalls; else False."""
    cdef StepFinder* f = c.finder
    cdef Board* b = f.board
    cdef Moment before = now(b), step_start = before
    cdef int i = 0, at, after, cell, start = chain.count, noted = c.moments.count
    cdef int* moment
    cdef bint was_hasty = f.hasty
    f.hasty = True
    push(f.job, chain, SUPPOSITION + SITE_KINDS * marking)
    place_and_note(b, &c.agenda, marked_cell(marking), marked_as(marking))
    cdef bint broke = spread(c, chain, most)
    while inner and i < inner.count and not broke:
        at, cell = chain.count, marked_cell(inner.items[i])
        if b.mark[cell] == BLANK and find_chain(c, chain, inner.items[i], NULL, most):
            note_moment(c, at)
            place_and_note(b, &c.agenda, cell, other_mark(marked_as(inner.items[i])))
            broke = spread(c, chain, most)
        i += 1
    c.moments.count -= MOMENT_SIZE * broke  # the broken rule stays
    while broke and c.moments.count > noted:
        c.moments.count -= MOMENT_SIZE
        moment = c.moments.items + c.moments.count
        step_start.marked, step_start.relabelled = moment[1], moment[2]
        go_back(b, step_start)
        at = moment[0]
        after = step_end(chain.items, at)
        if run_steps(c, chain.items, after, chain.count, NULL) or ends_anew(f, chain, before):
            memmove(chain.items + at, chain.items + after, (chain.count - after) * sizeof(int))
            chain.count -= after - at
    c.moments.count, f.hasty = noted, was_hasty
    go_back(b, before)
    push(f.job, chain, CONCLUSION)
    if not broke:
        chain.count = start
    return broke


cdef inline bint refutes(ChainBuilder* c, Ints* chain, int marking) noexcept nogil:
    """Make `chain` that of a plain trial, if there is one."""
    chain.count = 0
    return find_chain(c, chain, marking, NULL, ANY_LENGTH)


cdef int chain_effort(ChainBuilder* c, const Ints* chain) noexcept nogil:
    c.effort = c.story = 0
    return c.effort if run_trial(c, chain.items, 0, chain.count, NULL) else 0


cdef void trim_dots(ChainBuilder* c, const Ints* chain) noexcept nogil:
    """Find the dots that no later link needs."""
    cdef Board* b = c.finder.board
    cdef Moment before = now(b)
    cdef int i
    c.story = c.dots.count = 0
    place(b, marked_cell(index_of(chain.items[0])), marked_as(index_of(chain.items[0])))
    run_steps(c, chain.items, 1, chain.count - 1, NULL)
    cdef u64 story = c.story
    for i in range(b.marked - 1, before.marked, -1):
        if b.mark[b.trail[i].cell] == DOT:
            push(b.job, &c.dots, b.trail[i].cell)
    go_back(b, before)
    for i in range(c.dots.count):
        c.unneeded[c.dots.items[i]] = True
        if not chain_effort(c, chain) or c.story != story:
            c.unneeded[c.dots.items[i]] = False


cdef Step* trial_step(ChainBuilder* c, const Ints* chain, bint detailed) noexcept nogil:
    """The chain as a step. Its reasoning, pattern and cost are the same in detail or not."""
    cdef StepFinder* f = c.finder
    cdef Step* trial = new_step(f, TRIAL)
    cdef int i
    c.dots.count = 0
    if detailed:
        trim_dots(c, chain)
    f.detailed = detailed
    run_trial(c, chain.items, 0, chain.count, trial)
    f.detailed = False
    for i in range(c.dots.count):
        c.unneeded[c.dots.items[i]] = False
    return trial
