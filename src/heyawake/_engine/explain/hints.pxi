# The next step for a player, from the player's own marks.


cdef Step* first_lesson(Explainer* explainer, Ints* implied) noexcept nogil:
    """Pass over plain dots, unless the step after them cannot be followed without them.

    `implied` gets the dots beside shaded cells that it relies on. Near a cell it gets those of full
    rooms too, which come first only before a trial.
    """
    cdef Step* passed = NULL
    cdef Step** end = &passed
    cdef Step* step = next_step(explainer)
    while step and explainer.begun and is_plain_dotting(step):
        end[0] = step
        end = &step.next
        step = next_step(explainer)
    if not step or (passed and step.facts.rule):
        return passed
    cdef Walk* reason = &explainer.finder.walk
    cdef int i, relied
    cdef bint comes_first, is_hard = TECHNIQUES[step.facts.technique].level >= HARD
    start_walk(explainer.finder.board, reason)
    for i in range(step.because.count):
        reason.visited[step.because.items[i]] = reason.visit
    while passed:
        relied = implied.count
        for i in range(passed.dots.count):
            if reason.visited[passed.dots.items[i]] == reason.visit:
                push(explainer.job, implied, passed.dots.items[i])
        comes_first = is_hard if explainer.near else implied.count > relied
        if comes_first and passed.facts.technique != NEIGHBOUR:
            implied.count = 0
            return passed
        if implied.count > relied:
            push_all(explainer.job, &step.because, passed.because.items, passed.because.count)
        passed = passed.next
    return step


cdef void write_stuck(PhraseWriter* w, Step* step, const char* key) noexcept nogil:
    """`step` is one that marks nothing; it may show a broken rule."""
    cdef int technique = step.facts.technique
    step.facts.technique = STUCK
    open_step(w, "step", step)
    step.facts.technique = technique
    if step.facts.rule:
        begin(w, "phrase", "stuck.broken")
        write_phrase(w.reply, "truth", key)
        say_broken(w, "fact", step)
    else:
        begin(w, "phrase", key)
        write_phrase(w.reply, "level", "level.expert")
    finish(w)
    close_value(w.reply)


cdef bint was_beside_shaded(const Explainer* explainer, int cell) noexcept nogil:
    """By the player's own marks."""
    cdef const Board* b = explainer.finder.board
    cdef int k, other
    for k in range(4):
        other = cell + b.side[k]
        if on_board(b, other) and explainer.turned.puzzle.marks[packed_index(b, other)] == SHADED:
            return True
    return False


cdef bint write_lesson(PhraseWriter* w, Explainer* explainer) noexcept nogil:
    cdef Ints implied = Ints(NULL, 0, 0)
    cdef Step* step = first_lesson(explainer, &implied)
    cdef bint beside = True
    cdef int i
    if not step:
        return False
    turn_back(explainer, step)
    if step.facts.rule:
        write_stuck(w, step, pick(has_marks(&w.puzzle), "end.none", "end.none.marks", NULL))
    elif implied.count:
        open_step(w, "step", step)
        for i in range(implied.count):
            beside &= was_beside_shaded(explainer, implied.items[i])
        begin(w, "phrase", pick(beside, "hint.full", "hint.undotted", NULL))
        say_step(w, "clause", step, False)
        finish(w)
        close_value(w.reply)
        turn_set_back(explainer, &implied)
        write_cells(w.reply, "_implied", &implied)
    else:
        write_step(w, "step", step, False)
    return True


cdef Step* searched_step(const PhraseWriter* w, Step* step, const u8* shared) noexcept nogil:
    """One of the marks that all solutions share, a shaded cell if there is one."""
    cdef int i, best = -1
    for i in range(w.puzzle.width * w.puzzle.height):
        if shared[i] != w.puzzle.marks[i] and (best < 0 or shared[i] < shared[best]):
            best = i
    add_mark(w.reply.job, step, best, shared[best])
    return step


cdef void write_searched(PhraseWriter* w, const char* name, const Step* step) noexcept nogil:
    open_step(w, name, step)
    begin(w, "phrase", "search")
    say_conclusion(w, "conclusion", step)
    finish(w)
    close_value(w.reply)


cdef void write_next_step(PhraseWriter* w, Explainer* explainer) noexcept nogil:
    if write_lesson(w, explainer):
        return
    cdef Solver v
    prepare_bounded_solver(&v, explainer.job, &w.puzzle)
    find_forced(&v)
    if v.found:
        know_truth(explainer, v.solution)
    if v.found and not memcmp(v.solution, w.puzzle.marks, v.area):
        write_stuck(w, new_step(&explainer.finder, STUCK), "stuck.multiple")
        return
    explainer.level, explainer.over = EXPERT, False
    if write_lesson(w, explainer):
        return
    if v.found and not v.starved:
        write_searched(w, "step", searched_step(w, new_step(&explainer.finder, SEARCH), v.solution))
    else:
        write_stuck(w, new_step(&explainer.finder, STUCK), "end.undecided")


cdef void write_no_way_on(PhraseWriter* w, Explainer* explainer) noexcept nogil:
    """No solution keeps the marks: either some are wrong, or the puzzle has none."""
    cdef Packed blank = w.puzzle
    cdef Solver v
    cdef Step* step
    blank.marks = NULL
    prepare_bounded_solver(&v, explainer.job, &blank)
    if has_marks(&w.puzzle):
        find_forced(&v)
    if v.found or v.starved:
        write_mistake(w, NULL if v.starved else v.solution)
    elif find_simple_step(explainer) and explainer.finder.found.facts.rule:
        step = keep_found(&explainer.finder)
        turn_back(explainer, step)
        write_stuck(w, step, "end.none")
    else:
        write_stuck(w, new_step(&explainer.finder, STUCK), "end.none")


cdef void give_hint(Question* q) noexcept nogil:
    """Reply with a `step`, which is nothing once the puzzle is solved."""
    cdef PhraseWriter w
    cdef Solver v
    cdef Explainer* explainer
    prepare_writer(&w, q.reply, &q.puzzle)
    open_object(q.reply, NULL)
    if shaded_cells_solve(q.job, &q.puzzle, w.room):
        write_word(q.reply, "step", NULL)
    else:
        explainer = new_explainer(q.job, &q.puzzle, HARD, True)
        explainer.for_hint = True
        if q.cell >= 0:
            work_near(explainer, q.cell, HINT_WEIGHTS)
        prepare_bounded_solver(&v, q.job, &q.puzzle)
        if advance(&v):
            know_truth(explainer, v.solution)
        if v.found or v.starved:
            write_next_step(&w, explainer)
        else:
            write_no_way_on(&w, explainer)
    close_value(q.reply)


cdef bint hints_show(Job* job, const Packed* p, const u8* solution, int patterns) noexcept nogil:
    """Whether a player who follows hints alone meets each of these patterns."""
    cdef MemoryMark start = memory_mark(job)
    cdef int i, area = p.width * p.height
    cdef u8* marks = <u8*>take_zeroed(job, area)
    cdef const int* room = rooms_by_cell(job, p)
    cdef Packed position = p[0]
    position.marks = marks
    cdef MemoryMark held = memory_mark(job)
    cdef Explainer* explainer
    cdef Step* step
    cdef Ints implied
    while patterns and not shaded_cells_solve(job, &position, room):
        explainer, implied = new_explainer(job, &position, HARD, True), Ints(NULL, 0, 0)
        explainer.for_hint = True
        know_truth(explainer, solution)
        step = first_lesson(explainer, &implied)
        if not step:
            explainer.level, explainer.over = EXPERT, False
            step = first_lesson(explainer, &implied)
        if not step:
            break
        patterns &= ~(1 << step.facts.pattern)
        for i in range(step.shaded.count):
            marks[own_cell(explainer, step.shaded.items[i])] = SHADED
        for i in range(step.dots.count):
            marks[own_cell(explainer, step.dots.items[i])] = DOT
        give_back(job, held)
    give_back(job, start)
    return not patterns
