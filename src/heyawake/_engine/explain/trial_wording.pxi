# Which sentence a trial gets.
#
# One that rests on a room or two, or on a gap, is told forwards: what all its cases share. Any
# other is told as a supposition, by its pattern where the chain has just that pattern's links.


cdef void say_outcome(PhraseWriter* w, const Step* last) noexcept nogil:
    """The end of a chain, as something that would happen."""
    cdef const Facts* f = &last.facts
    if f.technique == PENALTY:
        begin(w, "outcome", "outcome.penalty")
        say_region(w, last)
    elif f.technique == GAP_COUNT:
        begin(w, "outcome", "outcome.gap_count")
        name_room(w, "room", f.room)
    elif f.technique == TWIN:
        begin(w, "outcome", "outcome.twins")
        name_cells(w, "cells", &last.because)
    elif f.rule == COUNT_RULE or f.technique == CENTRE:
        begin(w, "outcome", pick(f.need < 0, "outcome.short", "outcome.over", NULL))
        name_room(w, "room", f.room)
    elif f.room >= 0:
        begin(w, "outcome", "outcome.ways")
        name_room(w, "room", f.room)
        say_fault(w, last)
    elif f.rule == ADJACENT_RULE:
        begin(w, "outcome", "outcome.adjacent")
        name_cells(w, "cells", &last.because)
    elif f.rule == RUN_RULE:
        begin(w, "outcome", "outcome.run")
        name_run(w, "run", last.gaps.items)
    else:
        begin(w, "outcome", "outcome.split")
        name_area(w, "cut_off", &last.cut_off)
    finish(w)


cdef void name_chain_marks(
    PhraseWriter* w, const char* name, const Step* trial, int mark
) noexcept nogil:
    """What the links after the supposition mark."""
    cdef const Step* link = trial.chain.next
    cdef const Ints* own
    cdef Ints cells = Ints(NULL, 0, 0)
    while link:
        own = &link.shaded if mark == SHADED else &link.dots
        push_all(w.reply.job, &cells, own.items, own.count)
        link = link.next
    sort_distinct(&cells)
    name_cells(w, name, &cells)


cdef const Step* next_gap_link(const Step* link) noexcept nogil:
    link = link.next
    while kind_of(link.facts.site) != GAP_SITE:
        link = link.next
    return link


cdef bint is_spelt_out(const Step* trial, const ChainSummary* summary) noexcept nogil:
    """Whether the pattern's own sentence tells this very chain."""
    cdef int pattern = trial.facts.pattern
    cdef const Facts* last = &trial.last.facts
    if pattern == CORNERED_ROOM or pattern == CHECKERBOARD:
        return last.technique == SPLIT and summary.settled == summary.room_links == 1
    if pattern == LINKED_ROOMS or pattern == CHECKERBOARD_PAIR:
        return last.technique == SPLIT and summary.settled == summary.room_links == 2
    if pattern == CROWDED_NEIGHBOUR:
        return summary.settled == 1 and last.rule == COUNT_RULE and last.room == summary.room[1]
    return pattern in (CLOSING_GAPS, DIAGONAL_CHAIN, SHARED_GAP, PARALLEL_GAPS)


cdef void say_pattern(
    PhraseWriter* w, const Step* trial, const ChainSummary* summary
) noexcept nogil:
    cdef int pattern = trial.facts.pattern
    begin(w, "consequence", PATTERNS[pattern].key)
    if pattern == PARALLEL_GAPS:
        name_run(w, "run", next_gap_link(trial.chain).gaps.items)
        name_run(w, "other", next_gap_link(next_gap_link(trial.chain)).gaps.items)
    elif pattern == SHARED_GAP or pattern == DIAGONAL_CHAIN:
        if pattern == SHARED_GAP:
            name_chain_marks(w, "dots", trial, DOT)
        name_room(w, "room", trial.last.facts.room)
        say_fault(w, trial.last)
    else:
        if pattern != CLOSING_GAPS:
            name_room(w, "room", summary.room[0])
        if summary.rooms == 2:
            name_room(w, "other", summary.room[1])
        name_chain_marks(w, "shaded", trial, SHADED)
        if pattern != CROWDED_NEIGHBOUR:
            name_area(w, "cut_off", &trial.cut_off)
    finish(w)


cdef void say_consequence(PhraseWriter* w, const Step* trial) noexcept nogil:
    cdef ChainSummary summary = summary_of(trial)
    cdef const Step* link = trial.chain
    cdef int inner = 0
    if is_spelt_out(trial, &summary):
        say_pattern(w, trial, &summary)
        return
    while link:
        inner += link.chain != NULL
        link = link.next
    if inner:
        begin(w, "consequence", by_plural(inner, "deep_trial.one", "deep_trial.many"))
    elif trial.last.facts.technique == PENALTY:
        begin(w, "consequence", "trial.penalty")
    else:  # the dots beside a shaded cell go without saying
        summary.links -= trial.chain.next.facts.technique == NEIGHBOUR and summary.links == 2
        begin(w, "consequence", by_plural(summary.links, "trial.one", "trial.many"))
    name_number(w, "count", inner if inner else summary.links)
    say_outcome(w, trial.last)
    finish(w)


cdef void say_refutation(PhraseWriter* w, const char* name, const Step* trial) noexcept nogil:
    begin(w, name, pick(trial.chain.shaded.count, "refuted.white", "refuted.shaded", NULL))
    name_cell(w, "cell", first_marked(trial.chain))
    say_consequence(w, trial)
    finish(w)


cdef void say_cases(
    PhraseWriter* w, const char* name, const Step* trial, const ChainSummary* summary
) noexcept nogil:
    cdef int pattern = trial.facts.pattern
    cdef bint splits = summary.splits or trial.facts.splits
    if pattern == PINCHED_GAP:
        begin(w, name, "cases.gap")
        name_run(w, "run", next_gap_link(trial.chain).gaps.items)
        name_cell(w, "first", min(trial.ways.items[1], trial.ways.items[3]))
        name_cell(w, "second", max(trial.ways.items[1], trial.ways.items[3]))
    else:
        if summary.rooms == 2:
            begin(w, name, "cases.rooms")
            name_room(w, "other", max(summary.room[0], summary.room[1]))
        elif trial.facts.ways == 2:
            begin(w, name, pick(pattern == CHECKERBOARD, "cases.two", "cases.checkerboard", NULL))
        else:
            begin(w, name, "cases.many")
        name_room(w, "room", min(summary.room[0], summary.room[summary.rooms - 1]))
    name_cells(w, "dots", &trial.dots)
    if not splits:
        write_phrase(w.reply, "reason", "cases.touch")
    elif summary.touches or trial.dots.count > 1 or summary.rooms == 2:
        write_phrase(w.reply, "reason", "cases.touch_or_split")
    else:
        write_phrase(w.reply, "reason", "cases.split")
    finish(w)


cdef bint is_told_by_cases(
    const PhraseWriter* w, const Step* trial, const ChainSummary* summary
) noexcept nogil:
    cdef int i, room
    if not trial.facts.familiar or not trial.dots.count or summary.runs or trial.facts.runs:
        return False
    if trial.facts.pattern == PINCHED_GAP:
        return trial.facts.ways == 2
    for i in range(trial.dots.count):
        room = w.room[trial.dots.items[i]]
        if room == summary.room[0] or room == summary.room[1]:
            return False  # there it would be one of the room's own shaded cells
    return not summary.gaps and (trial.dots.count > 1 or trial.facts.ways == 2)


cdef void say_trial(PhraseWriter* w, const char* name, const Step* trial) noexcept nogil:
    cdef ChainSummary summary = summary_of(trial)
    cdef const Ints* marked = &trial.dots if trial.dots.count else &trial.shaded
    cdef Ints others = Ints(NULL, 0, 0)
    cdef int i
    if is_told_by_cases(w, trial, &summary):
        say_cases(w, name, trial, &summary)
    elif marked.count == 1:
        say_refutation(w, name, trial)
    else:
        for i in range(marked.count):
            if marked.items[i] != first_marked(trial.chain):
                push(w.reply.job, &others, marked.items[i])
        begin(w, name, "refuted.likewise")
        say_refutation(w, "clause", trial)
        say_marked(w, "conclusion", &others, not trial.dots.count)
        finish(w)


cdef void say_step(PhraseWriter* w, const char* name, const Step* s, bint in_chain) noexcept nogil:
    if s.chain:
        say_trial(w, name, s)
    else:
        say_plain_step(w, name, s, in_chain)
