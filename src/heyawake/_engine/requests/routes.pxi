# The routes. Their names, fields and replies are a promise to embedders.

cdef enum:
    MOST_ROUTES = 32

ctypedef void (*Answer)(Request* q) noexcept nogil

cdef struct Route:
    const char* name
    Answer answer
    bint searches  # if not, the size of its input bounds its time, and it has no timeout

cdef Route ROUTES[MOST_ROUTES]  # up to one with no name


cdef void answer_generate(Request* q) noexcept nogil:
    accept(
        q, "width",
        "height, difficulty, score, seed, clues, rooms, symmetry, require, generator_version, "
        "variant"
    )
    make_generated(q)
    write_puzzle(q, NULL, NO_LEVEL)


cdef void answer_daily(Request* q) noexcept nogil:
    accept(q, "", "date")
    make_daily(q)
    write_puzzle(q, NULL, NO_LEVEL)


cdef void answer_complete(Request* q) noexcept nogil:
    accept(
        q, "puzzle", "difficulty, score, seed, rooms, symmetry, add_walls, keep, generator_version"
    )
    make_completed(q)
    write_puzzle(q, NULL, NO_LEVEL)


cdef void answer_thin(Request* q) noexcept nogil:
    accept(q, "puzzle", "difficulty, seed, keep, generator_version")
    make_thinned(q)
    write_puzzle(q, NULL, NO_LEVEL)


cdef void answer_parse(Request* q) noexcept nogil:
    accept(q, "puzzle", "")
    read_saved(q)
    write_puzzle(q, NULL, NO_LEVEL)


cdef void answer_convert(Request* q) noexcept nogil:
    cdef Buffer text = new_buffer(q.job)
    accept(q, "puzzle, format", "marks")
    read_position(q)
    cdef const char* formats = "url, json, pzprv3, kanpen, grid, penpa, text"
    cdef int format = read_choice(q, field(&q.fields, "format"), formats, 0)
    if format > 1:
        refuse_with(q, BAD_INPUT, "format.python")
    if format == 0:
        if has_marks(&q.puzzle):
            refuse_with(q, BAD_INPUT, "format.marks")
        append_text(&text, own_link(q))
        if text.at[text.size - 1] == c".":  # chat programs would take it for a full stop
            append(&text, "/")
    else:
        if not field(&q.fields, "marks"):
            q.puzzle.marks = NULL
        write_puzzle(q, NULL, NO_LEVEL)
        append_json(&q.json, q.reply.tokens)
        text, q.json.out, q.reply.count = q.json.out, new_buffer(q.job), 0
    open_object(&q.reply, NULL)
    write_text(&q.reply, "text", written(&text))
    close_value(&q.reply)


cdef void write_solutions(Request* q) noexcept nogil:
    """Also when the time has run out: what was found by then still counts."""
    cdef Solver* v = &q.solver
    cdef Reply* r = &q.reply
    cdef PhraseWriter w
    v.starved |= q.job.error == OUT_OF_TIME
    open_object(r, NULL)
    write_word(r, "status", status_name(status_of(v)))
    write_marks(r, "solution", &q.puzzle, v.first if v.found else NULL)
    write_marks(r, "other", &q.puzzle, v.solution if v.found > 1 else NULL)
    write_decimal(r, "nodes", Decimal(nodes_used(v), 0), False)
    if status_of(v) == NO_SOLUTION and q.puzzle.variant != HEYAWAKE:
        prepare_writer(&w, r, &q.puzzle)
        blames_a_shape(&w, "phrase")
    close_value(r)


cdef void answer_solve(Request* q) noexcept nogil:
    accept(q, "puzzle", "marks, max_nodes")
    q.when_late = write_solutions
    read_position(q)
    cdef i64 nodes = read_whole(q, field(&q.fields, "max_nodes"), 0, INT64_MAX, NO_NODE_LIMIT)
    if not field(&q.fields, "marks"):
        q.puzzle.marks = NULL
    prepare_solver(&q.solver, q.job, &q.puzzle, nodes)
    find_two(&q.solver)
    write_solutions(q)


cdef void answer_forced(Request* q) noexcept nogil:
    accept(q, "puzzle", "marks")
    read_position(q)
    prepare_solver(&q.solver, q.job, &q.puzzle, NO_NODE_LIMIT)
    read_clock(q.job)
    find_forced(&q.solver)
    open_object(&q.reply, NULL)
    write_marks(&q.reply, "marks", &q.puzzle, q.solver.solution if q.solver.found else NULL)
    close_value(&q.reply)


cdef void answer_check(Request* q) noexcept nogil:
    accept(q, "puzzle, marks", "implied")
    read_position(q)
    cdef bint implied = read_flag(q, field(&q.fields, "implied"), False)
    cdef Question question = Question(q.job, q.puzzle, implied, &q.reply, -1)
    check_marks(&question)


cdef void answer_hint(Request* q) noexcept nogil:
    accept(q, "puzzle", "marks, near")
    read_position(q)
    cdef int near = read_cell(q, field(&q.fields, "near"))
    read_clock(q.job)
    cdef Question question = Question(q.job, q.puzzle, False, &q.reply, near)
    give_hint(&question)


cdef void answer_why(Request* q) noexcept nogil:
    accept(q, "puzzle, cell", "marks")
    read_position(q)
    reply_with_reason(q)


cdef void answer_replay(Request* q) noexcept nogil:
    accept(q, "puzzle, moves", "")
    read_blank(q)
    reply_with_replay(q)


cdef void answer_explain(Request* q) noexcept nogil:
    """Each part becomes JSON at once, since tokens take far more memory."""
    cdef Explaining x
    cdef const Token* after_steps = NULL
    accept(q, "puzzle", "marks, level")
    read_position(q)
    memset(&x, 0, sizeof(Explaining))
    x.job, x.puzzle, x.level = q.job, q.puzzle, read_level(q, field(&q.fields, "level"), EXPERT)
    append(&q.json.out, '{"steps":[')
    while not x.finished:
        read_clock(q.job)
        explain_on(&x)
        after_steps = append_members(&q.json, x.reply.tokens + 2) + 1
    append(&q.json.out, "]")
    append_members(&q.json, after_steps)
    x.reply.count = 0
    write_marks(&x.reply, "marks", &q.puzzle, x.marks)
    close_value(&x.reply)
    append_members(&q.json, x.reply.tokens)
    append(&q.json.out, "}")


cdef void reply_with_grade(Request* q) noexcept nogil:
    cdef Effort effort
    read_clock(q.job)
    weigh_puzzle(q.job, &q.puzzle, only_solution(q, "not_unique.grade"), &effort)
    write_grade(&q.reply, NULL, &effort)


cdef void answer_grade(Request* q) noexcept nogil:
    accept(q, "puzzle", "")
    read_blank(q)
    reply_with_grade(q)


cdef void write_late_review(Request* q) noexcept nogil:
    open_object(&q.reply, NULL)
    end_review(&q.reply, UNDECIDED, False)


cdef void reply_with_review(Request* q) noexcept nogil:
    cdef Question question = Question(q.job, q.puzzle, False, &q.reply, -1)
    q.when_late = write_late_review
    read_clock(q.job)
    review_puzzle(&question)


cdef void answer_review(Request* q) noexcept nogil:
    accept(q, "puzzle", "")
    read_blank(q)
    reply_with_review(q)


cdef void add_route(const char* name, Answer answer, bint searches) noexcept nogil:
    cdef Route* route = ROUTES
    while route.name:
        route += 1
    route[0] = Route(name, answer, searches)


cdef void make_route_table() noexcept nogil:
    add_route("generate", answer_generate, True)
    add_route("daily", answer_daily, False)
    add_route("parse", answer_parse, False)
    add_route("convert", answer_convert, False)
    add_route("solve", answer_solve, True)
    add_route("check", answer_check, False)
    add_route("hint", answer_hint, True)
    add_route("explain", answer_explain, True)
    add_route("grade", answer_grade, True)
    add_route("complete", answer_complete, True)
    add_route("review", answer_review, True)
    add_route("why", answer_why, True)
    add_route("replay", answer_replay, True)
    add_route("forced", answer_forced, True)
    add_route("thin", answer_thin, True)


cdef const char* route_names(Job* job) noexcept nogil:
    cdef const Route* route = ROUTES
    cdef Buffer names = new_buffer(job)
    while route.name:
        append(&names, pick(not names.size, ", ", "", NULL))
        append(&names, route.name)
        route += 1
    append_sign(&names, 0)
    return <char*>names.at


cdef void answer_route(Request* q) noexcept nogil:
    """A host runs this, and then `conclude`, each as a task of the request's job."""
    cdef const Route* route = ROUTES
    if q.fields.kind == OBJECT_VALUE and field(&q.fields, "language"):
        choose_language(q, field(&q.fields, "language"))
    while route.name:
        if same_text(literal(route.name), q.route):
            q.searches = route.searches
            route.answer(q)
            return
        route += 1
    write_quoted(begin_refusal(q, UNKNOWN_ROUTE, "unknown.route"), "name", q.route)
    write_word(&q.refusal, "choices", route_names(q.job))
    refuse(q)


cdef void conclude(Request* q) noexcept nogil:
    """Leave the reply or the refusal in `json.out`, ended by a 0, unless memory has run out."""
    if q.job.error == ENGINE_FAULT or q.job.error == DAMAGED_PUZZLE:
        q.job.error, q.context = REFUSED, NULL
        begin_refusal(q, FAILED, "failed")
        end_refusal(q)
    wind_up(q)
    if q.job.error:
        return
    if q.code:
        q.reply.count = q.json.out.size = 0
        open_object(&q.reply, NULL)
        write_text(&q.reply, "error", refusal_text(q))
        write_word(&q.reply, "code", code_name(q.code))
        close_value(&q.reply)
    if q.reply.count:
        append_json(&q.json, q.reply.tokens)
    append_sign(&q.json.out, 0)
    q.json.out.size -= 1
