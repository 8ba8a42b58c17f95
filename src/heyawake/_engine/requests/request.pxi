# One request, and how it is refused: with a code for a program, and a phrase for a person.

cdef enum:
    BAD_INPUT = 1
    IMPOSSIBLE_OPTIONS = 2  # bad input, and a puzzle that does not exist
    NO_SUCH_KIND = 3  # whatever the seed
    NO_SUCH_PUZZLE = 4  # for this seed
    NOT_UNIQUE = 5
    BUDGET_EXCEEDED = 6
    UNKNOWN_ROUTE = 7
    FAILED = 8  # by a fault of the engine's own

cdef enum:
    GENERATOR_VERSION = 2  # the newest, which is the default
    LESSON_COUNT = TECHNIQUE_COUNT + PATTERN_COUNT

cdef struct Recipe:  # what makes a generated puzzle again
    int version  # of the generator; 0 if the puzzle has no recipe
    Text seed
    int width
    int height
    int variant
    int level  # NO_LEVEL if only a score was asked for
    bint all_clues
    bint irregular
    int symmetry
    u64 lessons  # that it must use, as a set of bits: the techniques, then the patterns
    bint scored
    Decimal low
    Decimal high

cdef struct Request:
    # From the host.
    Job* job
    Words words
    u64 entropy  # for a seed that is left out
    int today  # as YYYYMMDD
    Text route
    Value fields
    # What it is about.
    bint searches
    const char* known  # the route's fields
    Packed puzzle
    Recipe recipe
    Solver solver
    # How it ends.
    Reply reply
    JsonWriter json
    int code  # of its refusal, or 0
    Reply refusal
    void (*when_late)(Request* q) noexcept nogil  # replies or refuses if the time runs out
    const char* context  # the key of a phrase that says where in the input a refusal arose
    int place  # for that phrase: a line, a row or a room
    bint forgiving  # whether `refuse` returns


cdef void start_request(Request* q, Job* job, const char* table) noexcept nogil:
    memset(q, 0, sizeof(Request))
    q.job, q.words = job, Words(job, table, NULL)
    q.json = JsonWriter(new_buffer(job), new_buffer(job), &q.words, 0)
    start_reply(&q.reply, job, 0)


cdef Reply* begin_refusal(Request* q, int code, const char* key) noexcept nogil:
    """Begin one. Write its phrase's fields, then call `refuse`."""
    q.code = code
    start_reply(&q.refusal, q.job, 0)
    if q.context:
        open_phrase(&q.refusal, NULL, q.context)
        write_number(&q.refusal, "place", q.place)
    open_phrase(&q.refusal, "cause", key)
    return &q.refusal


cdef void end_refusal(Request* q) noexcept nogil:
    close_value(&q.refusal)
    close_value(&q.refusal)  # its context's, if it has one


cdef void refuse(Request* q) noexcept nogil:
    """Does not return, unless the request is `forgiving`."""
    end_refusal(q)
    if not q.forgiving:
        fail(q.job, REFUSED)


cdef void refuse_with(Request* q, int code, const char* key) noexcept nogil:
    begin_refusal(q, code, key)
    refuse(q)


cdef Reply* begin_bad_value(Request* q, const char* key, const Value* v) noexcept nogil:
    """Begin to refuse a value. The phrase gets its `name` and the `value`."""
    cdef Reply* r = begin_refusal(q, BAD_INPUT, key)
    write_text(r, "name", v.name)
    write_shown(r, "value", v)
    return r


cdef void refuse_value(Request* q, const char* key, const Value* v) noexcept nogil:
    begin_bad_value(q, key, v)
    refuse(q)


cdef void write_place(Reply* r, int cell, int width) noexcept nogil:
    open_phrase(r, "cell", "cell")
    write_number(r, "row", cell // width + 1)
    write_number(r, "column", cell % width + 1)
    close_value(r)


cdef Text refusal_text(Request* q) noexcept nogil:
    cdef Buffer b = new_buffer(q.job)
    append_words(&b, &q.words, q.refusal.tokens)
    return written(&b)


cdef inline const char* code_name(int code) noexcept nogil:
    if code <= NO_SUCH_PUZZLE:
        return pick(code > IMPOSSIBLE_OPTIONS, "bad_input", "no_such_puzzle", NULL)
    if code <= BUDGET_EXCEEDED:
        return pick(code - NOT_UNIQUE, "not_unique", "budget_exceeded", NULL)
    return pick(code - UNKNOWN_ROUTE, "not_found", "failed", NULL)


cdef void wind_up(Request* q) noexcept nogil:
    """After a job was refused, late or stopped: leave a reply, or a `code` and a refusal."""
    cdef bint late = q.job.error == OUT_OF_TIME
    if late or q.job.error == STOPPED:
        q.context, q.reply.count, q.json.out.size, q.code = NULL, 0, 0, 0
        if late and q.when_late:
            q.when_late(q)
        else:
            begin_refusal(q, BUDGET_EXCEEDED, pick(late, "stopped", "late", NULL))
            end_refusal(q)
    elif q.job.error and q.job.error != REFUSED:
        return
    q.job.error, q.job.next_clock = NO_FAULT, INT64_MAX
