# A puzzle's effort: the cost of the steps that it needs.
#
# The plan leaves out idle trials. A medium step is idle when it makes only dots that easy steps
# would make in time, and no step leans on them before then. So its cost is owed until one does.

cdef struct Debts:
    Teacher* teacher
    Effort* effort
    int* entry  # by cell: one more than the place in `costs` of the step that dotted it
    Ints costs  # 0 once paid


cdef inline void lean_on(Debts* d, int cell) noexcept nogil:
    if d.entry[cell]:
        add_cost(d.effort, MEDIUM, d.costs.items[d.entry[cell] - 1])
        d.costs.items[d.entry[cell] - 1] = d.entry[cell] = 0


cdef void lean_on_gap(Debts* d, int site) noexcept nogil:
    cdef const Board* b = d.teacher.board
    cdef int i, down = tag_of(site) - GAP_SITE, first = gap_start(b, index_of(site), down)
    for i in range(b.cell[index_of(site)].gap[down].length):
        lean_on(d, first + i * (b.stride if down else 1))


cdef void lean_on_room(Debts* d, int number, bint gaps_too) noexcept nogil:
    cdef const Room* room = d.teacher.board.room + number
    cdef const Ints* gaps
    cdef int i
    for i in range(room.size):
        lean_on(d, room.cells[i])
    if gaps_too:
        gaps = gaps_near(d.teacher, number)
        for i in range(gaps.count):
            lean_on_gap(d, gaps.items[i])


cdef void pay_for_reasons(Debts* d, const Step* s) noexcept nogil:
    """For every dot that the step can have used."""
    cdef const Step* link = s.chain
    cdef int cell, site = s.facts.site, technique = s.facts.technique
    while link:
        pay_for_reasons(d, link)
        link = link.next
    if kind_of(site) == GAP_SITE:
        lean_on_gap(d, site)
    elif kind_of(site) == CROWD_SITE:
        for cell in range(d.teacher.board.size):
            lean_on(d, cell)
    elif s.facts.room >= 0 and s.facts.need > 0:
        lean_on_room(d, s.facts.room, TECHNIQUES[technique].rank >= TECHNIQUES[LONG_GAP].rank)


cdef void forgive_plain_dots(Debts* d, const Step* s) noexcept nogil:
    """Those that are plain by now: beside a cell just shaded, or in a room just filled."""
    cdef const Board* b = d.teacher.board
    cdef const Room* room
    cdef int i, k
    for i in range(s.shaded.count):
        room = b.room + b.cell[s.shaded.items[i]].room
        for k in range(4):
            d.entry[s.shaded.items[i] + b.side[k]] = 0
        if room.need == 0 < room.clue:
            for k in range(room.size):
                d.entry[room.cells[k]] = 0


cdef bint can_wait(const Tutor* tutor, const Step* s) noexcept nogil:
    """Whether it is a medium step whose dots all lie in a clued room or beside a shaded cell."""
    cdef const Board* b = tutor.teacher.board
    cdef int i, k, cell, other
    cdef bint comes
    if TECHNIQUES[s.facts.technique].level != MEDIUM or s.shaded.count:
        return False
    for i in range(s.dots.count):
        cell = s.dots.items[i]
        comes = b.room[b.cell[cell].room].clue >= 0
        for k in range(4):
            other = cell + b.side[k]
            comes |= on_board(b, other) and tutor.chooser.truth[packed_index(b, other)] == SHADED
        if not comes:
            return False
    return True


cdef void owe(Debts* d, const Step* s, int choices) noexcept nogil:
    cdef int i
    count_step(d.effort, s, cost_to_find(s, choices))
    d.effort.work[MEDIUM] = max(d.effort.work[MEDIUM], 1)  # it still shows in the level
    push(d.teacher.job, &d.costs, <int>cost_to_find(s, choices))
    for i in range(s.dots.count):
        d.entry[s.dots.items[i]] = d.costs.count


cdef void weigh_puzzle(Job* job, const Packed* p, const u8* solution, Effort* e) noexcept nogil:
    """The effort of a puzzle with this one solution."""
    cdef Holding held = holding(job)
    cdef Tutor* tutor = new_tutor(job, p, EXPERT, False)
    cdef const Board* b = tutor.teacher.board
    cdef int* entry = <int*>take_zeroed(job, b.size * sizeof(int))
    cdef Debts debts = Debts(&tutor.teacher, e, entry, Ints(NULL, 0, 0))
    memset(e, 0, sizeof(Effort))
    know_truth(tutor, solution)
    cdef Step* step = next_step(tutor)
    while step:
        pay_for_reasons(&debts, step)
        forgive_plain_dots(&debts, step)
        if can_wait(tutor, step):
            owe(&debts, step, tutor.choices)
        else:
            add_step(e, step, tutor.choices)
        forget_steps(&tutor.teacher)
        step = next_step(tutor)
    if b.marked < b.area:
        add_unexplained(e, b.area - b.marked)
    give_back(job, held)
