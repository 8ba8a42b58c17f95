# The chain of a trial: the steps from a supposed mark to a broken rule, and no others.
#
# A chain is a list of sites between a SUPPOSITION and a CONCLUSION; a deep trial has such lists
# inside it. It is found breadth first, so the nearest contradiction ends it. Then each step, from
# the last to the first, is left out if the rest still break a rule without it.

cdef struct Chainer:
    Teacher* teacher
    Agenda agenda
    Ints moments  # the board before each step of the chains being built
    u8* unneeded  # by cell: a mark that the chain does not make, though it could
    Ints* tape  # if given, a run writes its steps here
    int depth  # of the chain being run
    int effort  # of the last run: its steps above the low 8 bits, and their techniques within


cdef void prepare_chainer(Chainer* c, Teacher* t) noexcept nogil:
    memset(c, 0, sizeof(Chainer))
    c.teacher = t
    c.unneeded = <u8*>take_zeroed(t.job, t.board.size)
    prepare_agenda(t.board, &c.agenda)


cdef void write_list(Job* job, Ints* tape, const Ints* values) noexcept nogil:
    cdef int i
    push(job, tape, values.count)
    for i in range(values.count):
        push(job, tape, values.items[i])


cdef void write_step(Job* job, Ints* tape, const Finding* found, int depth) noexcept nogil:
    """Stepper.read_step reads this."""
    cdef int i
    cdef int numbers[7]
    numbers[:] = [
        depth, found.technique, found.rule, found.room, found.need, found.ways, found.left
    ]
    for i in range(7):
        push(job, tape, numbers[i])
    write_list(job, tape, &found.marks)
    write_list(job, tape, &found.because)
    write_list(job, tape, &found.cut_off)
    write_list(job, tape, &found.gaps)


cdef void write_mark_step(Chainer* c, int marking, int technique) noexcept nogil:
    cdef Teacher* t = c.teacher
    if c.tape:
        clear_finding(&t.found)
        t.found.technique = technique
        push(t.job, &t.found.marks, marking)
        write_step(t.job, c.tape, &t.found, c.depth)


cdef inline int step_end(const int* chain, int at) noexcept nogil:
    """The place after the step that starts at `at`, which may be an inner trial."""
    if chain[at] & 7 == SUPPOSITION:
        while chain[at] != CONCLUSION:
            at += 1
    return at + 1


cdef inline int step_effort(int technique) noexcept nogil:
    """Among chains of one length, prefer those that need least thought about a room's ways."""
    return 256 + (technique >= ROOM_AGREE) + (technique >= ROOM_EXIT and technique != SPLIT)


cdef bint run_steps(Chainer* c, const int* chain, int at, int end) noexcept nogil:
    """Take these steps on the board, and leave their marks. Returns whether a rule broke."""
    cdef Teacher* t = c.teacher
    cdef Ints* marks = &t.found.marks
    cdef int i, kept, outcome, after
    while at < end:
        after = step_end(chain, at)
        if chain[at] & 7 == SUPPOSITION:
            if run_trial(c, chain, at, after, TRIAL):
                place(t.board, opposite(chain[at] >> 3))
        else:
            outcome = look_at(t, chain[at])
            kept = 0
            for i in range(marks.count if outcome == MARKS else 0):
                if not c.unneeded[marked_cell(marks.items[i])]:
                    place(t.board, marks.items[i])
                    marks.items[kept] = marks.items[i]
                    kept += 1
            marks.count = kept
            if kept or outcome == BROKEN:
                c.effort += step_effort(t.found.technique)
                if c.tape:
                    write_step(t.job, c.tape, &t.found, c.depth)
            if outcome == BROKEN:
                return True
        at = after
    return False


cdef bint run_trial(Chainer* c, const int* chain, int at, int end, int technique) noexcept nogil:
    """Whether this chain breaks a rule. The board is left as it was."""
    cdef Board* b = c.teacher.board
    cdef Moment before = now(b)
    cdef int marking = chain[at] >> 3, written = c.tape.count if c.tape else 0
    if b.mark[marked_cell(marking)] != BLANK:
        return False
    c.depth += 1
    write_mark_step(c, marking, TRIAL)
    place(b, marking)
    cdef bint broke = run_steps(c, chain, at + 1, end - 1)
    c.depth -= 1
    go_back(b, before)
    if broke:
        write_mark_step(c, opposite(marking), technique)
    elif c.tape:
        c.tape.count = written
    return broke


cdef inline void note_moment(Chainer* c, int at) noexcept nogil:
    push(c.teacher.job, &c.moments, at)
    push(c.teacher.job, &c.moments, c.teacher.board.marked)
    push(c.teacher.job, &c.moments, c.teacher.board.forest.logged)


cdef bint spread(Chainer* c, Ints* chain) noexcept nogil:
    """Take every step that the agenda leads to, adding it to the chain, until a rule breaks."""
    cdef Teacher* t = c.teacher
    cdef const Region* region = t.regions
    cdef int i, site, outcome, number = 0
    while True:
        site = next_site(&c.agenda)
        if site < 0:
            if not region:
                return False
            site = REGION_SITE + 8 * number
            region = region.next
            number += 1
        outcome = look_at(t, site)
        if outcome == NOTHING:
            continue
        note_moment(c, chain.count)
        push(t.job, chain, site)
        if outcome == BROKEN:
            while next_site(&c.agenda) >= 0:
                pass
            return True
        region = t.regions
        number = 0
        for i in range(t.found.marks.count):
            place_and_note(t.board, &c.agenda, t.found.marks.items[i])
        if site & 7 == ROOM_SITE:
            add_site(t.board, &c.agenda, site)


cdef bint find_chain(Chainer* c, Ints* chain, int marking, const Ints* inner) noexcept nogil:
    """Append the chain that refutes a mark, using the `inner` trials if it stalls; else False."""
    cdef Teacher* t = c.teacher
    cdef Board* b = t.board
    cdef Moment before = now(b), step_start = before
    cdef int i, at, after, start = chain.count, noted = c.moments.count
    cdef int* moment
    push(t.job, chain, SUPPOSITION + 8 * marking)
    place_and_note(b, &c.agenda, marking)
    cdef bint broke = spread(c, chain)
    for i in range(inner.count if inner else 0):
        at = chain.count
        if broke or b.mark[marked_cell(inner.items[i])] != BLANK:
            continue
        if find_chain(c, chain, inner.items[i], NULL):
            note_moment(c, at)
            place_and_note(b, &c.agenda, opposite(inner.items[i]))
            broke = spread(c, chain)
    while broke and c.moments.count > noted:
        c.moments.count -= 3
        moment = c.moments.items + c.moments.count
        step_start.marked, step_start.relabelled = moment[1], moment[2]
        go_back(b, step_start)
        at = moment[0]
        after = step_end(chain.items, at)
        if run_steps(c, chain.items, after, chain.count):
            memmove(chain.items + at, chain.items + after, (chain.count - after) * sizeof(int))
            chain.count -= after - at
    c.moments.count = noted
    go_back(b, before)
    push(t.job, chain, CONCLUSION)
    if not broke:
        chain.count = start
    return broke


cdef int chain_effort(Chainer* c, const Ints* chain) noexcept nogil:
    c.effort = 0
    run_trial(c, chain.items, 0, chain.count, TRIAL)
    return c.effort


cdef void write_chain(Chainer* c, const Ints* chain, int technique, Ints* tape) noexcept nogil:
    """Write a trial's steps, each with only the marks that a later one needs."""
    cdef Teacher* t = c.teacher
    cdef Board* b = t.board
    cdef Moment before = now(b)
    cdef int i, effort = chain_effort(c, chain), written = tape.count
    place(b, chain.items[0] >> 3)
    run_steps(c, chain.items, 1, chain.count - 1)
    cdef int count = b.marked - before.marked
    for i in range(count):  # the tape's free end is scratch space for now
        push(t.job, tape, b.trail[before.marked + i].cell)
    go_back(b, before)
    for i in range(count - 1, 0, -1):
        c.unneeded[tape.items[written + i]] = True
        c.effort = 0
        if not run_trial(c, chain.items, 0, chain.count, TRIAL) or c.effort > effort:
            c.unneeded[tape.items[written + i]] = False
    tape.count = written
    c.tape = tape
    t.detailed = True
    run_trial(c, chain.items, 0, chain.count, technique)
    t.detailed = False
    c.tape = NULL
    memset(c.unneeded, 0, b.size)
