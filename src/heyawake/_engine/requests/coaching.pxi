# The requests about a player's own way through a puzzle: why one cell, and a replay of the moves.


cdef int cell_in(Request* q, Value* row, Value* column) noexcept nogil:
    """A packed cell of the request's puzzle."""
    cdef int r = read_index(q, row, q.puzzle.height, "not.row")
    return r * q.puzzle.width + read_index(q, column, q.puzzle.width, "not.column")


cdef int read_cell(Request* q, Value* v) noexcept nogil:
    """-1 if it is left out."""
    if not v:
        return -1
    read_list(q, v, 2)
    return cell_in(q, v.items, v.items + 1)


cdef Ints read_moves(Request* q, Value* given) noexcept nogil:
    """Each is a cell and a mark, or a row, a column and a mark."""
    cdef Ints moves = Ints(NULL, 0, 0)
    cdef Value* move
    cdef int i, mark
    if not as_list(q.job, given, c"/"):
        refuse_value(q, "not.list", given)
    for i in range(given.count):
        q.context, q.place, move = "in.move", i + 1, given.items + i
        if not as_list(q.job, move, c",") or not 2 <= move.count <= 3:
            refuse_value(q, "not.move", move)
        mark = mark_of_value(move.items + move.count - 1)
        if mark < 0:
            refuse_value(q, "not.move", move)
        if move.count == 2:
            push(q.job, &moves, read_cell(q, move.items))
        else:
            push(q.job, &moves, cell_in(q, move.items, move.items + 1))
        push(q.job, &moves, mark)
    q.context = NULL
    return moves


cdef int set_wrong_marks_aside(Request* q, u8* marks, Ints* aside) noexcept nogil:
    """Returns the status with the marks that stay, and leaves those that follow in the solver."""
    cdef Solver* v = &q.solver
    cdef Packed p = q.puzzle
    cdef int i, turn
    for turn in range(3):  # with all the marks, with none, and with the right ones
        p.marks = NULL if turn == 1 else marks
        prepare_bounded_solver(v, q.job, &p)
        find_forced(v)
        if v.starved or (v.found > 0) != (turn == 1):
            break
        for i in range(v.area if turn == 1 else 0):
            if v.solution[i] == other_mark(marks[i]):
                marks[i] = BLANK
                push(q.job, aside, i)
    if v.starved or not v.found:
        return UNDECIDED if v.starved else NO_SOLUTION
    return MULTIPLE if memchr(v.solution, BLANK, v.area) else UNIQUE


cdef void say_why_ending(PhraseWriter* w, int status, int cell, int mark) noexcept nogil:
    cdef const char* none = pick(has_marks(&w.puzzle), "end.none", "end.none.marks", NULL)
    if status == NO_SOLUTION and blames_a_shape(w, "phrase"):
        return
    if status == NO_SOLUTION or status == UNDECIDED:
        begin(w, "phrase", pick(status == UNDECIDED, none, "why.undecided", NULL))
    else:
        begin(w, "phrase", pick(mark, "why.either", "why.shaded", "why.white"))
    name_cell(w, "cell", cell)
    finish(w)


cdef void reply_with_reason(Request* q) noexcept nogil:
    """As an explanation, with the marks that are `set_aside`: the cell's own, and wrong ones."""
    cdef int i, area = q.puzzle.width * q.puzzle.height
    cdef int cell = read_cell(q, member(&q.fields, "cell"))
    cdef u8* marks = <u8*>memcpy(take(q.job, area), q.puzzle.marks, area)
    cdef Ints aside = Ints(NULL, 0, 0)
    cdef Reasoner r
    cdef PhraseWriter w
    read_clock(q.job)
    if marks[cell] != BLANK:
        marks[cell] = BLANK
        push(q.job, &aside, cell)
    cdef int status = set_wrong_marks_aside(q, marks, &aside)
    q.puzzle.marks = marks
    prepare_writer(&w, &q.reply, &q.puzzle)
    open_object(&q.reply, NULL)
    if (status == UNIQUE or status == MULTIPLE) and q.solver.solution[cell] != BLANK:
        prepare_reasoner(&r, q.job, q.puzzle, q.solver.solution)
        for i in range(area):
            if marks[i] != BLANK:
                place(r.explainer.finder.board, cell_on_board(r.explainer, i), marks[i])
        write_reason(&r, &w, cell_on_board(r.explainer, cell), marks)
    else:
        write_values(&q.reply, "steps", NUMBER, NULL, 0)
    write_flag(&q.reply, "solved", status == UNIQUE and not memchr(marks, BLANK, area))
    write_word(&q.reply, "status", status_name(status))
    say_why_ending(&w, status, cell, marks[cell])
    write_marks(&q.reply, "marks", &q.puzzle, marks)
    sort_distinct(&aside)
    write_cells(&q.reply, "set_aside", &aside)
    close_value(&q.reply)


cdef void reply_with_replay(Request* q) noexcept nogil:
    cdef Ints moves = read_moves(q, member(&q.fields, "moves"))
    read_clock(q.job)
    write_replay(&q.reply, q.puzzle, only_solution(q, "not_unique.replay"), &moves)
