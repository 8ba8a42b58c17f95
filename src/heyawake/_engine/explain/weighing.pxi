# A puzzle's effort: the cost of the steps that it needs.
#
# Only steps that the solve depends on should cost anything, and plan.pxi already leaves out trials
# that lead nowhere. A medium step may make only dots that easy steps would make later anyway. Its
# cost is deferred: charged if another step uses one of those dots first, and otherwise waived.

cdef struct DeferredCosts:
    StepFinder* finder
    Effort* effort
    int* cost_of_dot  # by cell: one more than the place in `costs` of the step that dotted it
    Ints costs  # 0 once charged


cdef inline void charge_for_dot(DeferredCosts* d, int cell) noexcept nogil:
    if d.cost_of_dot[cell]:
        add_cost(d.effort, MEDIUM, d.costs.items[d.cost_of_dot[cell] - 1])
        d.costs.items[d.cost_of_dot[cell] - 1] = d.cost_of_dot[cell] = 0


cdef void charge_for_gap(DeferredCosts* d, int site) noexcept nogil:
    cdef const Board* b = d.finder.board
    cdef int i, down = tag_of(site) - GAP_SITE, first = gap_start(b, index_of(site), down)
    for i in range(b.cell[index_of(site)].gap[down].length):
        charge_for_dot(d, first + i * (b.stride if down else 1))


cdef void charge_for_room(DeferredCosts* d, int number, bint gaps_too) noexcept nogil:
    cdef const Room* room = d.finder.board.room + number
    cdef const Ints* gaps
    cdef int i
    for i in range(room.size):
        charge_for_dot(d, room.cells[i])
    if gaps_too:
        gaps = gaps_near(d.finder, number)
        for i in range(gaps.count):
            charge_for_gap(d, gaps.items[i])


cdef void charge_for_reasons(DeferredCosts* d, const Step* s) noexcept nogil:
    """For every dot that the step can have used."""
    cdef const Step* link = s.chain
    cdef int cell, site = s.facts.site, technique = s.facts.technique
    while link:
        charge_for_reasons(d, link)
        link = link.next
    if technique == TWIN:
        for cell in range(s.dots.count):
            charge_for_dot(d, d.finder.board.twin[s.dots.items[cell]])
    elif kind_of(site) == GAP_SITE:
        charge_for_gap(d, site)
    elif kind_of(site) == CROWD_SITE:
        for cell in range(d.finder.board.size):
            charge_for_dot(d, cell)
    elif s.facts.room >= 0 and s.facts.need > 0:
        charge_for_room(d, s.facts.room, TECHNIQUES[technique].rank >= TECHNIQUES[LONG_GAP].rank)


cdef void waive_plain_dots(DeferredCosts* d, const Step* s) noexcept nogil:
    """Those that are plain by now: beside a cell just shaded, or in a room just filled."""
    cdef const Board* b = d.finder.board
    cdef const Room* room
    cdef int i, k
    for i in range(s.shaded.count):
        room = b.room + b.cell[s.shaded.items[i]].room
        for k in range(4):
            d.cost_of_dot[s.shaded.items[i] + b.side[k]] = 0
        if room.need == 0 < room.clue:
            for k in range(room.size):
                d.cost_of_dot[room.cells[k]] = 0


cdef bint can_wait(const Explainer* explainer, const Step* s) noexcept nogil:
    """Whether it is a medium step whose dots each lie in a clued room or by a cell to shade."""
    cdef const Board* b = explainer.finder.board
    cdef const u8* truth = explainer.chooser.truth
    cdef int i, k, cell, other
    cdef bint comes
    if TECHNIQUES[s.facts.technique].level != MEDIUM or s.shaded.count:
        return False
    for i in range(s.dots.count):
        cell = s.dots.items[i]
        comes = b.room[b.cell[cell].room].clue >= 0
        for k in range(4):
            other = cell + b.side[k]
            comes |= on_board(b, other) and truth[packed_index(b, other)] == SHADED
        if not comes:
            return False
    return True


cdef void defer_cost(DeferredCosts* d, const Step* s, int choices) noexcept nogil:
    cdef int i
    count_step(d.effort, s, cost_to_find(s, choices))
    d.effort.work[MEDIUM] = max(d.effort.work[MEDIUM], 1)  # it still shows in the level
    push(d.finder.job, &d.costs, <int>cost_to_find(s, choices))
    for i in range(s.dots.count):
        d.cost_of_dot[s.dots.items[i]] = d.costs.count


cdef inline void weigh_puzzle(
    Job* job, const Packed* p, const u8* solution, Effort* e
) noexcept nogil:
    """The effort of a puzzle with this one solution."""
    weigh_up_to(job, p, solution, INT32_MAX, e)


cdef void weigh_up_to(
    Job* job, const Packed* p, const u8* solution, int most, Effort* e
) noexcept nogil:
    """It stops once the score is over `most`."""
    cdef MemoryMark held = memory_mark(job)
    cdef Explainer* explainer = new_explainer(job, p, EXPERT, False)
    cdef const Board* b = explainer.finder.board
    cdef int* cost_of_dot = <int*>take_zeroed(job, b.size * sizeof(int))
    cdef DeferredCosts deferred = DeferredCosts(&explainer.finder, e, cost_of_dot, Ints(NULL, 0, 0))
    memset(e, 0, sizeof(Effort))
    know_truth(explainer, solution)
    cdef Step* step = next_step(explainer)
    while step:
        charge_for_reasons(&deferred, step)
        waive_plain_dots(&deferred, step)
        if can_wait(explainer, step):
            defer_cost(&deferred, step, explainer.choices)
        else:
            add_step(e, step, explainer.choices)
        if most < INT32_MAX and step.chain and score_of(e) > most:
            break
        forget_steps(&explainer.finder)
        step = next_step(explainer)
    if not step and b.marked < b.area:
        add_unexplained(e, b.area - b.marked)
    give_back(job, held)
