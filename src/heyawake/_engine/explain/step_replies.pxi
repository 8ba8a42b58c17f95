# Steps, explanations and grades as replies.

cdef enum:
    # The steps need no search, so one that may never end must not hold them up.
    SEARCH_WORK = 5000000
    SEARCH_WORK_A_CELL = 400
    TOKENS_A_PART = 1 << 16  # a long explanation comes in parts, to bound the memory

cdef struct Explaining:
    Job* job
    Packed puzzle
    int level
    Reply reply
    PhraseWriter writer
    Explainer* explainer
    int status
    u8* marks  # packed, after the steps so far
    bint finished


cdef inline int own_cell(const Explainer* explainer, int cell) noexcept nogil:
    return explainer.turned.cell[packed_index(explainer.finder.board, cell)]


cdef void turn_cells_back(const Explainer* explainer, int* cells, int count) noexcept nogil:
    cdef int i
    for i in range(count):
        cells[i] = own_cell(explainer, cells[i])


cdef inline void turn_set_back(const Explainer* explainer, Ints* cells) noexcept nogil:
    turn_cells_back(explainer, cells.items, cells.count)
    sort_distinct(cells)


cdef void turn_lists_back(const Explainer* explainer, Ints* lists) noexcept nogil:
    cdef int at = 0
    while at < lists.count:
        turn_cells_back(explainer, lists.items + at + 1, lists.items[at])
        sort_values(lists.items + at + 1, lists.items[at])
        at += 1 + lists.items[at]


cdef void turn_back(const Explainer* explainer, Step* s) noexcept nogil:
    """From the explainer's board to the caller's packed cells and rooms, in reading order."""
    cdef Step* link = s.chain
    cdef int i
    turn_set_back(explainer, &s.shaded)
    turn_set_back(explainer, &s.dots)
    turn_set_back(explainer, &s.because)
    turn_set_back(explainer, &s.cut_off)
    turn_cells_back(explainer, s.gaps.items, s.gaps.count)
    turn_lists_back(explainer, &s.ways)
    turn_lists_back(explainer, &s.ruled_out)
    turn_lists_back(explainer, &s.places)
    for i in range(s.rooms.count):
        s.rooms.items[i] = explainer.turned.room[s.rooms.items[i]]
    sort_distinct(&s.rooms)
    if s.facts.room >= 0:
        s.facts.room = explainer.turned.room[s.facts.room]
    while link:
        turn_back(explainer, link)
        link = link.next


cdef inline void write_cells(Reply* r, const char* name, const Ints* cells) noexcept nogil:
    write_values(r, name, CELL, cells.items, cells.count)


cdef void write_lists(Reply* r, const char* name, const Ints* lists) noexcept nogil:
    cdef int at = 0
    open_list(r, name)
    while at < lists.count:
        write_values(r, NULL, CELL, lists.items + at + 1, lists.items[at])
        at += 1 + lists.items[at]
    close_value(r)


cdef void open_step(PhraseWriter* w, const char* name, const Step* s) noexcept nogil:
    """All of a step that has been turned back, but for its `phrase` and its end."""
    cdef Reply* r = w.reply
    cdef const Step* link = s.chain
    open_object(r, name)
    write_word(r, "technique", TECHNIQUES[s.facts.technique].name)
    write_word(r, "pattern", PATTERNS[s.facts.pattern].name)
    write_word(r, "rule", rule_name(s.facts.rule))
    write_cells(r, "shaded", &s.shaded)
    write_cells(r, "dots", &s.dots)
    write_cells(r, "because", &s.because)
    write_cells(r, "cut_off", &s.cut_off)
    write_values(r, "rooms", NUMBER, s.rooms.items, s.rooms.count)
    write_lists(r, "ways", &s.ways)
    write_lists(r, "ruled_out", &s.ruled_out)
    write_lists(r, "places", &s.places)
    open_list(r, "chain")
    while link:
        write_step(w, NULL, link, True)
        link = link.next
    close_value(r)


cdef void write_step(
    PhraseWriter* w, const char* name, const Step* s, bint in_chain
) noexcept nogil:
    open_step(w, name, s)
    say_step(w, "phrase", s, in_chain)
    close_value(w.reply)


cdef inline i64 search_budget(const Job* job, const Packed* p) noexcept nogil:
    return job.work + SEARCH_WORK + SEARCH_WORK_A_CELL * p.width * p.height


cdef inline void prepare_bounded_solver(Solver* v, Job* job, const Packed* p) noexcept nogil:
    prepare_solver(v, job, p, NO_NODE_LIMIT)
    v.last_work = search_budget(job, p)


cdef bint has_marks(const Packed* p) noexcept nogil:
    cdef int i
    for i in range(p.width * p.height):
        if p.marks[i] != BLANK:
            return True
    return False


cdef void start_explaining(Explaining* x) noexcept nogil:
    """Count the solutions, and find marks that spare the trials which cannot fail."""
    cdef int area = x.puzzle.width * x.puzzle.height
    cdef Solver v
    start_reply(&x.reply, x.job, x.puzzle.width)
    prepare_writer(&x.writer, &x.reply, &x.puzzle)
    x.marks = <u8*>take(x.job, area)
    x.explainer = new_explainer(x.job, &x.puzzle, x.level, True)
    prepare_bounded_solver(&v, x.job, &x.puzzle)
    x.status = settle(&v, x.marks)
    if v.found:
        know_truth(x.explainer, x.marks)
    if x.status == MULTIPLE and x.level >= HARD:
        prepare_bounded_solver(&v, x.job, &x.puzzle)
        find_forced(&v)
        if v.found:  # if it starved, each cell that it blanked still has solutions both ways
            know_truth(x.explainer, v.solution)
    memcpy(x.marks, x.puzzle.marks, area)


cdef void say_truth(Explaining* x, const char* name, bint solved) noexcept nogil:
    cdef bint marked = has_marks(&x.puzzle)
    cdef const char* key = "end.undecided"
    if solved:
        key = pick(marked, "end.solved", "end.solved.marks", NULL)
    elif x.status == UNIQUE:
        key = pick(marked, "end.unique", "end.unique.marks", NULL)
    elif x.status == MULTIPLE:
        key = pick(marked, "end.multiple", "end.multiple.marks", NULL)
    elif x.status == NO_SOLUTION:
        key = pick(marked, "end.none", "end.none.marks", NULL)
    begin(&x.writer, name, key)
    write_phrase(&x.reply, "level", level_key(x.level))
    finish(&x.writer)


cdef void write_ending(Explaining* x, const Step* broken) noexcept nogil:
    cdef PhraseWriter* w = &x.writer
    cdef const Board* b = x.explainer.finder.board
    cdef bint solved = not broken and x.status != NO_SOLUTION and b.marked == b.area
    x.status = NO_SOLUTION if broken else UNIQUE if solved else x.status
    write_flag(w.reply, "solved", solved)
    write_word(w.reply, "status", status_name(x.status))
    if broken and blames_a_shape(w, "phrase"):
        return
    if broken:
        begin(w, "phrase", "end.broken")
        say_truth(x, "truth", False)
        say_broken(w, "fact", broken)
        finish(w)
    else:
        say_truth(x, "phrase", solved)


cdef void explain_on(Explaining* x) noexcept nogil:
    """Reply with the next `steps`. The last part is `finished`, and says how it ends."""
    cdef Reply* r = &x.reply
    cdef Step* step = NULL
    cdef int i
    if not x.explainer:
        start_explaining(x)
    r.count = 0
    open_object(r, NULL)
    open_list(r, "steps")
    while r.count < TOKENS_A_PART and not x.finished:
        forget_steps(&x.explainer.finder)
        step = next_step(x.explainer)
        x.finished = x.explainer.over
        if step:
            turn_back(x.explainer, step)
        if not x.finished:
            write_step(&x.writer, NULL, step, False)
            for i in range(step.shaded.count):
                x.marks[step.shaded.items[i]] = SHADED
            for i in range(step.dots.count):
                x.marks[step.dots.items[i]] = DOT
    close_value(r)
    if x.finished:
        write_ending(x, step)
    close_value(r)


cdef void write_counts(Reply* r, const char* name, const Effort* e) noexcept nogil:
    cdef int technique
    open_object(r, name)
    for technique in range(TECHNIQUE_COUNT):
        if e.steps[technique]:
            write_number(r, TECHNIQUES[technique].name, e.steps[technique])
    close_value(r)


cdef void write_grade(Reply* r, const char* name, const Effort* e) noexcept nogil:
    open_object(r, name)
    write_word(r, "level", level_name(level_used(e)))
    write_token(r, HUNDREDTHS, "score", score_of(e), NULL)
    write_counts(r, "counts", e)
    close_value(r)


cdef int level_of_puzzle(Job* job, const Packed* p, i64 last_work, int* status) noexcept nogil:
    """It means something only if the `status` is unique."""
    cdef Board* b = load_board(job, p)
    cdef int level = level_of(b, new_trials(b), EXPERT)
    cdef Solver v
    status[0] = UNIQUE
    if level >= EXPERT:  # below that, the techniques have proved it unique
        prepare_solver(&v, job, p, NO_NODE_LIMIT)
        v.last_work = last_work
        status[0] = settle(&v, NULL)
    return level
