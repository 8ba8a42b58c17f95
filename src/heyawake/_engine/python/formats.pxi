# Links and our JSON, as Python's readers and writers call them.


def next_link(bytes text not None, int start):
    """Where the next link's type begins, or -1."""
    return find_link(Text(text, min(len(text), LONGEST_TEXT)), max(start, 0))


cdef void give_link_path(Request* q) noexcept nogil:
    (<PythonCall*>q).path = read_link_path(q, (<PythonCall*>q).text)


cdef Call call_on_text(bytes text):
    cdef Call call = new_call(None)
    call.held = text
    call.c.text = Text(text, min(len(text), LONGEST_TEXT))
    return call


def link_path(bytes text not None, int variant):
    """The puzzle of `/WIDTH/HEIGHT/BODY`, where the body ends, and whether that is early."""
    cdef Call call = call_on_text(text)
    call.c.request.puzzle.variant = variant
    call.run(give_link_path, True)
    return call.puzzle(), call.c.path.end, call.c.path.ends_early


cdef void read_given_type(Request* q) noexcept nogil:
    read_link_type(q, (<PythonCall*>q).text)


def variant_named(name):
    """Its number. Any other type of puzzle than ours is refused."""
    cdef Call call = call_on_text(utf8(name))
    call.run(read_given_type, True)
    return call.c.request.puzzle.variant


cdef void give_link(Request* q) noexcept nogil:
    append_text(&q.json.out, own_link(q))


def write_link(puzzle):
    cdef Call call = call_about(puzzle, None)
    call.run(give_link, True)
    return call.text()


def read_json(dict value not None):
    """The puzzle, its recipe or None, and its packed marks or None."""
    cdef Call call = new_call({"puzzle": value})
    cdef const Packed* p = &call.c.request.puzzle
    call.run(read_saved, True)
    return *with_recipe(call), copied(p.marks, p.width * p.height) if p.marks else None


cdef void give_json(Request* q) noexcept nogil:
    cdef const u8* solution = (<PythonCall*>q).solution
    cdef int i
    for i in range(q.puzzle.width * q.puzzle.height if solution else 0):
        if solution[i] == BLANK:
            write_place(begin_refusal(q, BAD_INPUT, "json.blank"), i, q.puzzle.width)
            refuse(q)
    read_saved_recipe(q, &q.fields)
    write_puzzle(q, solution, read_level(q, field(&q.fields, "level"), NO_LEVEL))
    append_json(&q.json, q.reply.tokens)


def write_json(puzzle, bytes marks, bytes solution, dict fields not None):
    """`fields` may have a `level`, and the three of a recipe."""
    cdef Packed solved
    cdef Call call = call_about(puzzle, marks, fields)
    _held = unpack(&solved, puzzle, solution)
    call.c.solution = solved.marks
    call.run(give_json, "options" not in fields or fields["options"]["difficulty"] is not None)
    return call.text()
