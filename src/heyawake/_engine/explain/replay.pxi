# A look back over a player's moves: each one's reason, from the right marks made before it.

cdef enum:
    LONGEST_SHORT_REASON = 8  # lines; a right mark that needs more is a leap
    NEARBY = 3  # rows or columns from a trial, within which a simple step would have been seen

cdef struct Replayer:
    Reasoner reasoner
    PhraseWriter writer
    const u8* solution
    Ints kept  # working space
    Effort used  # by the last steps of the right moves' reasons
    int missed  # patterns, as a set of bits
    Ints leaps
    Ints early_trials
    int first_mistake


cdef void rub_out_mark(Replayer* x, int cell) noexcept nogil:
    """The board can only go back, so the marks made since are made again."""
    cdef Board* b = x.reasoner.explainer.finder.board
    cdef int i
    if b.mark[cell] == BLANK:
        return
    x.kept.count = 0
    for i in range(b.marked):
        if b.trail[i].cell != cell:
            push(b.job, &x.kept, marking_of(b.trail[i].cell, b.mark[b.trail[i].cell]))
    go_back(b, Moment(0, 0, 0))
    for i in range(x.kept.count):
        place(b, marked_cell(x.kept.items[i]), marked_as(x.kept.items[i]))
    tick(b.job, x.kept.count)


cdef bint has_simple_step_near(Replayer* x, int cell) noexcept nogil:
    """Other than plain dots."""
    cdef StepFinder* f = &x.reasoner.explainer.finder
    cdef Ints* cells = &x.kept
    cdef int i
    list_blanks_near(f.board, box_around(f.board, &cell, 1), NEARBY, cells)
    for i in range(cells.count):
        x.reasoner.cell, x.reasoner.steps.count = cells.items[i], 0
        if ends_at_once(&x.reasoner):
            look_for_cell(&x.reasoner, x.reasoner.steps.items[0])
            if not is_plain_dotting(&f.found):
                return True
    return False


cdef void sum_up_move(Replayer* x, int number, int cell, bint wrong, Told told) noexcept nogil:
    cdef Job* job = x.writer.reply.job
    cdef bint leaps = told.lines > LONGEST_SHORT_REASON or told.last.technique == SEARCH
    if wrong:
        x.first_mistake = number if x.first_mistake < 0 else x.first_mistake
        x.missed |= 1 << told.last.pattern
    elif leaps:
        push(job, &x.leaps, number)
    else:
        x.used.steps[told.last.technique] += 1
        x.used.patterns[told.last.pattern] += 1
        if told.cost > x.used.highest_cost:
            x.used.costliest, x.used.highest_cost = number, told.cost
        if told.trials and has_simple_step_near(x, cell):
            push(job, &x.early_trials, number)


cdef void write_move(Replayer* x, int number, int own, int mark) noexcept nogil:
    cdef Reply* r = x.writer.reply
    cdef Board* b = x.reasoner.explainer.finder.board
    cdef int cell = cell_on_board(x.reasoner.explainer, own)
    cdef bint wrong = mark == other_mark(x.solution[own])
    rub_out_mark(x, cell)
    open_object(r, NULL)
    write_token(r, CELL, "cell", own, NULL)
    write_word(r, "mark", pick(mark, "-", "#", "."))
    write_flag(r, "wrong", wrong)
    if mark == BLANK:
        write_values(r, "steps", NUMBER, NULL, 0)
    else:
        sum_up_move(x, number, cell, wrong, write_reason(&x.reasoner, &x.writer, cell, NULL))
    close_value(r)
    if mark == x.solution[own]:
        place(b, cell, mark)


cdef void write_place_or_none(Reply* r, const char* name, int place) noexcept nogil:
    if place < 0:
        write_word(r, name, NULL)
    else:
        write_number(r, name, place)


cdef void write_sums(const Replayer* x) noexcept nogil:
    cdef Reply* r = x.writer.reply
    cdef int pattern
    write_counts(r, "techniques", &x.used)
    open_object(r, "patterns")
    for pattern in range(1, PATTERN_COUNT):
        if x.used.patterns[pattern]:
            write_number(r, PATTERNS[pattern].name, x.used.patterns[pattern])
    close_value(r)
    open_list(r, "missed")
    for pattern in range(1, PATTERN_COUNT):
        if x.missed >> pattern & 1:
            write_word(r, NULL, PATTERNS[pattern].name)
    close_value(r)
    write_place_or_none(r, "hardest", x.used.costliest)
    write_place_or_none(r, "first_mistake", x.first_mistake)
    write_values(r, "leaps", NUMBER, x.leaps.items, x.leaps.count)
    write_values(r, "early_trials", NUMBER, x.early_trials.items, x.early_trials.count)


cdef void write_replay(Reply* r, Packed p, const u8* solution, const Ints* moves) noexcept nogil:
    """Each move is a packed cell and a mark."""
    cdef Replayer x
    cdef int i
    memset(&x, 0, sizeof(Replayer))
    prepare_writer(&x.writer, r, &p)
    prepare_reasoner(&x.reasoner, r.job, p, solution)
    x.solution, x.first_mistake, x.used.costliest = solution, -1, -1
    open_object(r, NULL)
    open_list(r, "moves")
    for i in range(moves.count // 2):
        write_move(&x, i, moves.items[2 * i], moves.items[2 * i + 1])
    close_value(r)
    write_sums(&x)
    close_value(r)
