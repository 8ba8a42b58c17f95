# Explanations, hints, checks and grades, as Python calls them.


cdef dict ask(Task task, puzzle, bytes marks, bint implied, int cell, double timeout):
    cdef JobOwner owner = new_job(timeout)
    cdef Question question
    cdef Reply reply
    _held = unpack(&question.puzzle, puzzle, marks)
    start_reply(&reply, &owner.job, question.puzzle.width)
    question.job, question.implied, question.reply = &owner.job, implied, &reply
    question.cell = max(-1, min(cell, len(marks) - 1))
    if timeout <= 0:
        raise out_of_budget("time")
    owner.run(task, &question)
    return ReplyReader(question.puzzle.width, question.puzzle.height).read(&reply)


def hint(puzzle, bytes marks not None, int near, double timeout):
    return ask(<Task>give_hint, puzzle, marks, False, near, timeout)


def why(puzzle, bytes marks not None, tuple cell not None, double timeout):
    cdef Call call = call_about(puzzle, marks, {"cell": cell}, timeout)
    call.run(reply_with_reason)
    return call.reply()


def replay(puzzle, list moves not None, double timeout):
    cdef Call call = call_about(puzzle, None, {"moves": moves}, timeout)
    call.run(reply_with_replay)
    return call.reply()


def check(puzzle, bytes marks not None, bint implied):
    return ask(<Task>check_marks, puzzle, marks, implied, -1, INFINITY)


def grade(puzzle, double timeout):
    cdef Call call = call_about(puzzle, None, None, timeout)
    call.run(reply_with_grade)
    return call.reply()


cdef void reply_with_level(Request* q) noexcept nogil:
    cdef int status = UNIQUE
    read_clock(q.job)
    write_word(&q.reply, NULL, level_name(level_of_puzzle(q.job, &q.puzzle, INT64_MAX, &status)))
    refuse_unless_unique(q, status, "not_unique.level")


def level(puzzle, double timeout):
    cdef Call call = call_about(puzzle, None, None, timeout)
    call.run(reply_with_level)
    return call.reply()


def review(puzzle, double timeout):
    cdef Call call = call_about(puzzle, None, None, timeout)
    call.run(reply_with_review)
    return call.reply()


def explain(puzzle, bytes marks not None, int level, double timeout):
    """The steps, how they end, and the packed marks after them."""
    cdef JobOwner owner = new_job(timeout)
    cdef Explaining x
    cdef const Token* ending = NULL
    memset(&x, 0, sizeof(x))
    x.job, x.level = &owner.job, level
    _held = unpack(&x.puzzle, puzzle, marks)
    cdef Steps steps = Steps(x.puzzle.width, x.puzzle.height)
    while not x.finished:
        if hw_seconds() >= owner.job.deadline:
            raise out_of_budget("time")
        owner.run(<Task>explain_on, &x)
        ending = steps.add(x.reply.tokens + 2)
    return steps, steps.reader.read_members(ending), copied(x.marks, len(marks))


def techniques():
    """The table's names and levels. Those that only a hint gives have no level."""
    return {
        text_of(row.name): text_of(level_name(row.level)) if row.level != NO_LEVEL else None
        for row in TECHNIQUES[:TECHNIQUE_COUNT]
    }


def patterns():
    """Each pattern's name, and the level of a step that shows it."""
    return {text_of(row.name): text_of(level_name(row.level)) for row in PATTERNS[1:PATTERN_COUNT]}
