# A review for a setter: needless clues and ways in, or what would mend a puzzle, or what clashes.

cdef enum:
    # A clue that crowds a large room can take a search without end, so fixes have a budget.
    FIX_WORK = 1000000  # for one
    ALL_FIXES_WORK = 3000000
    ALL_FIXES_WORK_A_CELL = 10000

cdef struct Reviewer:
    Job* job
    PhraseWriter writer
    Packed puzzle  # with clues that can be changed
    int* clues
    u8* solution
    u8* shared
    Board* board  # for looking at a solution
    u8* ruled_out  # by clue, for the room being tried
    i64 last_work
    bint exhaustive


cdef int status_now(Reviewer* v, i64 last_work, bint both) noexcept nogil:
    """With the clues as they are. Unless `both` are wanted, one solution counts as several."""
    cdef MemoryMark held = memory_mark(v.job)
    cdef Solver solver
    cdef int status
    prepare_solver(&solver, v.job, &v.puzzle, NO_NODE_LIMIT)
    solver.last_work = last_work
    tick(v.job, v.puzzle.width * v.puzzle.height)
    if both:
        status = settle(&solver, v.solution)
    else:
        status = MULTIPLE if advance(&solver) else UNDECIDED if solver.starved else NO_SOLUTION
    give_back(v.job, held)
    return status


cdef bint is_all_white(const Reviewer* v) noexcept nogil:
    cdef int i
    for i in range(v.puzzle.width * v.puzzle.height):
        if v.solution[i] == SHADED:
            return False
    return True


cdef void write_needless(Reviewer* v, const u8* solution) noexcept nogil:
    cdef u8* verdicts = verdicts_on_clues(v.job, &v.puzzle, solution)
    cdef int i, clue
    open_list(v.writer.reply, "needless")
    for i in range(v.puzzle.rooms):
        if verdicts[i] == UNSURE:
            clue, v.clues[i] = v.clues[i], NO_CLUE
            verdicts[i] = NEEDLESS if status_now(v, INT64_MAX, True) == UNIQUE else NEEDED
            v.clues[i] = clue
        if verdicts[i] == NEEDLESS:
            write_number(v.writer.reply, NULL, i)
    close_value(v.writer.reply)


cdef void write_openings(Reviewer* v, const u8* solution) noexcept nogil:
    """The simple steps on the blank board, or else its first step."""
    cdef Explainer* explainer = new_explainer(v.job, &v.puzzle, EXPERT, True)
    cdef StepFinder* f = &explainer.finder
    cdef int rank, i
    cdef Step* step = NULL
    know_truth(explainer, solution)
    file_agenda(explainer, &explainer.agenda, True)
    open_list(v.writer.reply, "openings")
    for rank in range(RANKS):
        for i in range(explainer.open_sites[rank].count):
            f.detailed = True
            look_at(f, explainer.open_sites[rank].items[i], True)
            step = keep_found(f)
            turn_back(explainer, step)
            write_step(&v.writer, NULL, step, False)
    f.detailed = False
    if not step:
        step = next_step(explainer)
        if step:
            turn_back(explainer, step)
            write_step(&v.writer, NULL, step, False)
    close_value(v.writer.reply)


cdef void write_hardest(Reviewer* v, const u8* solution, int place) noexcept nogil:
    """The step at this place of the explanation, and the marks before it."""
    cdef Reply* r = v.writer.reply
    cdef Explainer* explainer = new_explainer(v.job, &v.puzzle, EXPERT, False)
    cdef const Board* b = explainer.finder.board
    cdef int i, mark
    know_truth(explainer, solution)
    for i in range(place):
        next_step(explainer)
        forget_steps(&explainer.finder)
    for mark in range(SHADED, DOT + 1):
        open_list(r, pick(mark, NULL, "_shaded_before", "_dots_before"))
        for i in range(b.marked):
            if b.mark[b.trail[i].cell] == mark:
                write_token(r, CELL, NULL, own_cell(explainer, b.trail[i].cell), NULL)
        close_value(r)
    explainer.detailed = True
    cdef Step* step = next_step(explainer)
    if step:
        turn_back(explainer, step)
        write_step(&v.writer, "hardest", step, False)
    else:
        write_word(r, "hardest", NULL)


cdef void review_unique(Reviewer* v) noexcept nogil:
    cdef const u8* solution = <u8*>memcpy(v.shared, v.solution, v.puzzle.width * v.puzzle.height)
    cdef Effort e
    write_flag(v.writer.reply, "all_white", is_all_white(v))
    write_needless(v, solution)
    weigh_puzzle(v.job, &v.puzzle, solution, &e)
    write_grade(v.writer.reply, "grade", &e)
    write_openings(v, solution)
    write_hardest(v, solution, e.costliest)


cdef int spare_shaded_cells(Reviewer* v, int number) noexcept nogil:
    """How many of a room's shaded cells the last solution can lose together.

    It can then lose any of those, so each count in between has several solutions.
    """
    cdef Board* b = v.board
    cdef const Room* room = b.room + number
    cdef int blanks[MAX_SIDE + 1]
    cdef int i, cell, found, inner, down, count = 0
    if b.twin:
        return 0  # none can go alone
    for i in range(b.area):
        write_mark(b, cell_at(b, i // b.width, i % b.width), v.solution[i])
    for i in range(room.size):
        cell = room.cells[i]
        if b.mark[cell] == SHADED:
            write_mark(b, cell, DOT)
            found = telling_gaps(b, cell)
            while found and b.mark[cell] == DOT:
                inner = next_gap(b, cell, &found, &down)
                if gap_blanks(b, inner, down, blanks) == 0:
                    write_mark(b, cell, SHADED)
            count += b.mark[cell] == DOT
    return count


cdef void seek_fixes(Reviewer* v, int room, int least, int most, Ints* fixes) noexcept nogil:
    """Try a room's clues from `least` to `most`, a high one first, as it may rule out many."""
    cdef int status, spare, clue = most - (most - least) // 3
    if least > most:
        return
    if not v.ruled_out[clue]:
        v.clues[room] = clue
        status = UNDECIDED
        if v.job.work < v.last_work:
            status = status_now(v, v.job.work + FIX_WORK, True)
        v.exhaustive &= status != UNDECIDED
        if status == UNIQUE:
            push(v.job, fixes, clue)
        if status == UNIQUE or status == MULTIPLE:
            spare = spare_shaded_cells(v, room)
            if spare > 1:
                memset(v.ruled_out + clue - spare + 1, True, spare - 1)
    seek_fixes(v, room, least, clue - 1, fixes)
    seek_fixes(v, room, clue + 1, most, fixes)


cdef void write_fixes(Reviewer* v) noexcept nogil:
    cdef Reply* r = v.writer.reply
    cdef Board* b = v.board
    cdef Ints fixes = Ints(NULL, 0, 0)
    cdef int i, k, clue, mark, shaded, unsure
    open_list(r, "fixes")
    for i in range(b.rooms):
        clue, shaded, unsure, fixes.count = v.clues[i], 0, 0, 0
        for k in range(b.room[i].size):
            mark = v.shared[packed_index(b, b.room[i].cells[k])]
            shaded += mark == SHADED
            unsure += mark == BLANK
        if clue >= 0 or not unsure:
            continue
        memset(v.ruled_out, False, b.room[i].size + 1)
        seek_fixes(v, i, shaded, min(shaded + unsure, most_shaded(b, b.room + i)), &fixes)
        v.clues[i] = clue
        sort_distinct(&fixes)
        for k in range(fixes.count):
            open_list(r, NULL)
            write_number(r, NULL, i)
            write_number(r, NULL, fixes.items[k])
            close_value(r)
    close_value(r)


cdef int most_shaded(const Board* b, const Room* room) noexcept nogil:
    """A bound. For a rectangle it is the sum of places.pxi, as if every side were at the edge."""
    cdef int places = (room.width + 1) * (room.height + 1) + 2
    if room.width and min(b.width, b.height) > 1:
        return min((room.size + 1) // 2, places // 3)
    return room.size


cdef void review_ambiguous(Reviewer* v) noexcept nogil:
    cdef Reply* r = v.writer.reply
    cdef Solver solver
    cdef int i, area = v.puzzle.width * v.puzzle.height
    prepare_solver(&solver, v.job, &v.puzzle, NO_NODE_LIMIT)
    find_forced(&solver)
    v.shared = solver.solution
    open_list(r, "ambiguous")
    for i in range(area):
        if v.shared[i] == BLANK:
            write_token(r, CELL, NULL, i, NULL)
    close_value(r)
    v.board = load_board(v.job, &v.puzzle)
    v.ruled_out = <u8*>take(v.job, area + 1)
    v.last_work = v.job.work + ALL_FIXES_WORK + ALL_FIXES_WORK_A_CELL * <i64>area
    write_fixes(v)


cdef void drop_innocent_clues(Reviewer* v, int first, int count) noexcept nogil:
    """Drop the clues of those of these rooms that the clash can do without, many at a time."""
    cdef const int* given = v.writer.puzzle.clues
    cdef int i, clued = 0
    for i in range(first, first + count):
        clued += v.clues[i] >= 0
        v.clues[i] = NO_CLUE
    if not clued or status_now(v, INT64_MAX, False) == NO_SOLUTION:
        return
    memcpy(v.clues + first, given + first, count * sizeof(int))
    if clued > 1:
        drop_innocent_clues(v, first, count // 2)
        drop_innocent_clues(v, first + count // 2, count - count // 2)


cdef Ints clashing_rooms(Reviewer* v) noexcept nogil:
    cdef Ints rooms = Ints(NULL, 0, 0)
    cdef int i
    drop_innocent_clues(v, 0, v.puzzle.rooms)
    for i in range(v.puzzle.rooms):
        if v.clues[i] >= 0:
            push(v.job, &rooms, i)
    return rooms


cdef void prepare_reviewer(Reviewer* v, Question* q) noexcept nogil:
    cdef size_t size = q.puzzle.rooms * sizeof(int)
    prepare_writer(&v.writer, q.reply, &q.puzzle)
    v.job, v.puzzle, v.exhaustive = q.job, q.puzzle, True
    v.clues = <int*>memcpy(take(q.job, size), q.puzzle.clues, size)
    v.puzzle.clues = v.clues
    v.solution = <u8*>take(q.job, q.puzzle.width * q.puzzle.height)
    v.shared = <u8*>take(q.job, q.puzzle.width * q.puzzle.height)


cdef void end_review(Reply* r, int status, bint exhaustive) noexcept nogil:
    """With nothing for the findings that the status does not call for."""
    write_word(r, "status", status_name(status))
    write_flag(r, "exhaustive", exhaustive)
    if status != UNIQUE:
        write_flag(r, "all_white", False)
        write_values(r, "needless", NUMBER, NULL, 0)
        write_word(r, "grade", NULL)
        write_values(r, "openings", NUMBER, NULL, 0)
        write_word(r, "hardest", NULL)
    if status != MULTIPLE:
        write_values(r, "ambiguous", NUMBER, NULL, 0)
        write_values(r, "fixes", NUMBER, NULL, 0)
    if status != NO_SOLUTION:
        write_values(r, "conflict", NUMBER, NULL, 0)
        write_values(r, "asymmetric", NUMBER, NULL, 0)
    close_value(r)


cdef void review_puzzle(Question* q) noexcept nogil:
    cdef Reviewer v
    cdef Ints clash
    prepare_reviewer(&v, q)
    cdef int status = status_now(&v, INT64_MAX, True)
    open_object(q.reply, NULL)
    if status == UNIQUE:
        review_unique(&v)
    elif status == MULTIPLE:
        review_ambiguous(&v)
    else:
        clash = clashing_rooms(&v)
        write_values(q.reply, "conflict", NUMBER, clash.items, clash.count)
        clash = asymmetric_rooms(q.job, &q.puzzle)
        write_values(q.reply, "asymmetric", NUMBER, clash.items, clash.count)
    end_review(q.reply, status, v.exhaustive)
