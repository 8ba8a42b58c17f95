# Requests as Python makes them: its values go in, and a refusal comes out as an exception.

cdef struct PythonCall:
    Request request  # first, so that an answer can find the rest
    Text sent
    Answer answer
    # What only Python's own calls pass.
    const u8* solution
    int low_end
    int high_end
    Text text
    LinkPath path


cdef int send_head(bytearray sent, int kind, Py_ssize_t size) except -1:
    if size > LONGEST_TEXT - len(sent):
        raise InputError("the request is too large")
    cdef u8 head[VALUE_HEAD]
    head[:] = [kind, size & 255, size >> 8 & 255, size >> 16 & 255, size >> 24]
    sent += copied(head, VALUE_HEAD)
    return 0


cdef int send_bytes(bytearray sent, int kind, bytes data) except -1:
    send_head(sent, kind, len(data))
    sent += data
    return 0


cdef inline bytes utf8(text):
    return str.encode(text, "utf-8", "surrogatepass")


cdef str numeral(value):
    """None unless it is a number that can be written out."""
    try:
        if isinstance(value, Integral) or not isinstance(value, Real):
            return str(index(value))
        return repr(float(value)).replace("inf", "infinity")
    except (TypeError, ValueError, OverflowError):
        return None


cdef bint has_items(value) except -1:
    return isinstance(value, (dict, list, tuple)) or getattr(value, "ndim", 0) != 0  # NumPy's


cdef int send(bytearray sent, value, int depth) except -1:
    cdef Packed p
    cdef u8 head[PACKED_HEAD]
    if isinstance(value, str):
        return send_bytes(sent, TEXT_VALUE, utf8(value))
    if value is None:
        return send_head(sent, NULL_VALUE, 0)
    if isinstance(value, bool):
        return send_bytes(sent, FLAG_VALUE, b"true" if value else b"false")
    if type(value) is float and isinf(value):  # the commonest timeout
        return send_bytes(sent, NUMBER_VALUE, b"infinity" if value > 0 else b"-infinity")
    if type(value) is int and -1 << 62 < value < 1 << 62:
        return send_bytes(sent, NUMBER_VALUE, b"%d" % value)
    if has_items(value) and depth < DEEPEST_VALUE:
        send_head(sent, OBJECT_VALUE if isinstance(value, dict) else LIST_VALUE, len(value))
        for item in value:
            send(sent, item, depth + 1)
            if isinstance(value, dict):
                send(sent, value[item], depth + 1)
        return 0
    if hasattr(type(value), "_walls"):
        walls, clues, _ = unpack(&p, value, None)
        head[:] = [p.width & 255, p.width >> 8, p.height & 255, p.height >> 8, p.variant]
        return send_bytes(sent, PUZZLE_VALUE, copied(head, PACKED_HEAD) + walls + clues)
    if isinstance(value, InputError):
        return send_bytes(sent, UNREAD_VALUE, utf8(str(value)))
    if (written_out := numeral(value)) is not None:
        return send_bytes(sent, NUMBER_VALUE, utf8(written_out))
    return send_bytes(sent, OTHER_VALUE, utf8(shown(value)))


cdef void run_call(PythonCall* call) noexcept nogil:
    if call.sent.size:
        read_value(call.request.job, &call.sent, &call.request.fields, literal(""), 0)
    call.answer(&call.request)


cdef void word_ending(Request* q) noexcept nogil:
    wind_up(q)
    if q.code and not q.job.error:
        q.json.out.size = 0
        append_text(&q.json.out, refusal_text(q))


cdef bytes words_table(bint every_language):
    from heyawake._text.words import engine_table  # most programs never need a word

    return engine_table(every_language)


@cython.internal
@cython.final
@cython.no_gc
cdef class Call:
    cdef JobOwner owner
    cdef PythonCall c
    cdef bytearray sent
    cdef object held  # what the request's puzzle points into
    cdef bytes words

    cdef int load_fields(self, fields) except -1:
        self.sent = bytearray()
        send(self.sent, fields, 0)
        self.c.sent = Text(self.sent, len(self.sent))
        return 0

    cdef int load_words(self, bint every_language=False) except -1:
        self.words = words_table(every_language)
        self.c.request.words.table = self.words
        return 0

    cdef int run(self, Answer answer, bint brief=False) except -1:
        """A `brief` answer keeps the GIL, since getting it back can take far longer."""
        cdef Job* job = &self.owner.job
        self.c.answer = answer
        if brief:
            run(job, <Task>run_call, &self.c)
        else:
            with nogil:
                run(job, <Task>run_call, &self.c)
        if job.error == REFUSED or job.error == OUT_OF_TIME:
            self.load_words()
            run(job, <Task>word_ending, &self.c.request)
        if job.error:
            raise self.owner.exception()
        if self.c.request.code:
            raise ERRORS[self.c.request.code](self.text())
        return 0

    cdef str text(self):
        return decoded(written(&self.c.request.json.out))

    cdef object reply(self):
        cdef const Packed* p = &self.c.request.puzzle
        return ReplyReader(p.width, p.height).read(&self.c.request.reply)

    cdef tuple puzzle(self):
        cdef const Packed* p = &self.c.request.puzzle
        return p.width, p.height, *walls_and_clues(p), p.variant


cdef dict ERRORS = {
    BAD_INPUT: InputError,
    IMPOSSIBLE_OPTIONS: ImpossibleOptions,
    NO_SUCH_KIND: GenerationError,
    NO_SUCH_PUZZLE: UnluckySeed,
    NOT_UNIQUE: NotUniqueError,
    BUDGET_EXCEEDED: BudgetExceeded,
}


cdef Call new_call(fields, double timeout=INFINITY, listener=None):
    cdef Call call = Call.__new__(Call)
    call.owner = new_job(timeout, listener)
    start_request(&call.c.request, &call.owner.job, NULL)
    if fields is not None:
        call.load_fields(fields)
        if type(fields) is dict and fields.get("seed", "") is None:
            call.c.request.entropy = entropy()
    return call


cdef Call call_about(puzzle, bytes marks, fields=None, double timeout=INFINITY):
    cdef Call call = new_call(fields, timeout)
    call.held = unpack(&call.c.request.puzzle, puzzle, marks)
    call.c.request.reply.width = call.c.request.puzzle.width
    return call


cdef inline u64 entropy() except? 0:
    return int.from_bytes(urandom(8), "little")


def routes():
    """Each route's name, and whether it searches."""
    return {text_of(route.name): route.searches for route in ROUTES[:MOST_ROUTES] if route.name}


def answer(str route not None, fields):
    """A route's reply as JSON, and its code if it is a refusal."""
    cdef Call call = new_call(None)
    cdef Request* q = &call.c.request
    cdef bytes name = utf8(route)
    call.load_words(True)
    year, month, day = localtime()[:3]
    q.route, q.entropy = Text(name, len(name)), entropy()
    q.today = 10000 * year + 100 * month + day
    call.load_fields(fields)
    call.c.answer = answer_route
    with nogil:
        run(q.job, <Task>run_call, &call.c)
        run(q.job, <Task>conclude, q)
    if q.job.error or call.owner.raised is not None:
        raise call.owner.exception()
    return copied(q.json.out.at, q.json.out.size), text_of(code_name(q.code)) if q.code else None
