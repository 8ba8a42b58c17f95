# One route's replies for many puzzles, as JSON. The GIL is released once for them all.

cdef struct Row:
    int code  # of its refusal, or 0
    int link_end  # in `Rows.texts`
    int end

cdef struct Rows:
    Job* job  # it keeps the requests and the replies, and `worker` all else
    Job* worker
    const char* words
    Text route
    Text sent
    Request request
    Text link
    Text reply
    Buffer texts
    Row* rows
    int count


cdef void finish_row(Rows* r) noexcept nogil:
    cdef Request* q = &r.request
    conclude(q)
    r.reply = refusal_text(q) if q.code else written(&q.json.out)
    r.link = literal("") if q.code else link_to(q.job, &q.puzzle)


cdef void answer_rows(Rows* r) noexcept nogil:
    """It stops at a fault, or when the worker's poll says so."""
    cdef Request* q = &r.request
    cdef MemoryMark held = memory_mark(r.worker)
    cdef Value requests
    cdef Row* row
    read_value(r.job, &r.sent, &requests, literal(""), 0)
    r.rows = <Row*>take(r.job, requests.count * sizeof(Row))
    while r.count < requests.count:
        start_request(q, r.worker, r.words)
        q.route, q.fields, r.worker.next_clock = r.route, requests.items[r.count], r.worker.work
        r.worker.deadline = hw_seconds() + NO_TIMEOUT
        if run(r.worker, <Task>answer_route, q) not in (NO_FAULT, REFUSED, OUT_OF_TIME):
            return
        if run(r.worker, <Task>finish_row, r):
            return
        row, r.count = r.rows + r.count, r.count + 1
        append_text(&r.texts, r.link)
        row.code, row.link_end = q.code, r.texts.size
        append_text(&r.texts, r.reply)
        row.end = r.texts.size
        give_back(r.worker, held)


def answer_each(str route not None, list requests not None):
    """Each one's link and JSON, or its refusal's error; then the error that ended them, or None."""
    cdef Call call = new_call(requests)
    cdef JobOwner worker = new_job(INFINITY)
    cdef bytes name = utf8(route)
    cdef list replies = []
    cdef Rows r
    cdef int start = 0
    memset(&r, 0, sizeof(Rows))
    call.load_words(True)
    r.job, r.worker, r.words, r.sent = &call.owner.job, &worker.job, call.words, call.c.sent
    r.route, r.texts = Text(name, len(name)), new_buffer(r.job)
    worker.run(<Task>take_first_block, r.worker)
    call.owner.run(<Task>answer_rows, &r)
    for row in r.rows[:r.count]:
        text = decoded(Text(r.texts.at + row.link_end, row.end - row.link_end))
        link = decoded(Text(r.texts.at + start, row.link_end - start))
        replies.append(ERRORS[row.code](text) if row.code else (link, text))
        start = row.end
    return replies, worker.exception() if worker.job.error else None


cdef void take_first_block(Job* job) noexcept nogil:
    """So that giving back one puzzle's memory leaves a block for the next."""
    take(job, 1)
