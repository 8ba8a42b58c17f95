# Reading a request's fields by type. Each reader takes NULL for a field that is left out.
#
# A list of choices is a literal, with ", " between its words.

cdef enum:
    USUAL_SECONDS = 10


cdef int place_among(Text word, const char* choices, bint exactly) noexcept nogil:
    """From 0, or -1. Unless `exactly`, it may be in any letter case and have `-` for `_`."""
    cdef int i, sign, place = 0
    while choices and choices[0]:
        i = 0
        while i < word.size and choices[i] and choices[i] != c",":
            sign = word.at[i] if exactly else c"_" if word.at[i] == c"-" else lower_at(word, i)
            if sign != choices[i]:
                break
            i += 1
        if i == word.size and (not choices[i] or choices[i] == c","):
            return place
        choices, place = strchr(choices, c" "), place + 1
        if choices:
            choices += 1
    return -1


cdef int choice_in(const Value* v, const char* choices) noexcept nogil:
    return place_among(trimmed(v.text), choices, False) if is_text(v) else -1


cdef int read_choice(Request* q, Value* v, const char* choices, int usual) noexcept nogil:
    if not v:
        return usual
    cdef int place = choice_in(v, choices)
    if place < 0:
        write_word(begin_bad_value(q, "unknown.choice", v), "choices", choices)
        refuse(q)
    return place


cdef inline int read_level(Request* q, Value* v, int usual) noexcept nogil:
    return read_choice(q, v, "easy, medium, hard, expert", usual)


cdef inline int read_variant(Request* q, Value* v, int usual) noexcept nogil:
    return read_choice(q, v, "heyawake, ayeheya", usual)


cdef i64 read_whole(Request* q, Value* v, int least, i64 most, i64 usual) noexcept nogil:
    cdef Decimal d
    cdef Reply* r
    if not v:
        return usual
    if not as_number(v, &d) or not is_whole(d):
        refuse_value(q, "not.whole", v)
    cdef i64 number = scaled(d, 0, False)
    if not least <= number <= most:
        r = begin_bad_value(q, pick(most == INT64_MAX, "not.between", "not.at_least", NULL), v)
        write_number(r, "least", least)
        write_number(r, "most", <int>min(most, INT32_MAX))
        refuse(q)
    return number


cdef int read_within(Request* q, Value* v, int least, int most, const char* key) noexcept nogil:
    """As `read_whole`, with one refusal for all that is wrong, which gets `most`."""
    cdef Decimal d
    if not (as_number(v, &d) and is_whole(d) and least <= scaled(d, 0, False) <= most):
        write_number(begin_bad_value(q, key, v), "most", most)
        refuse(q)
    return <int>scaled(d, 0, False)


cdef inline int read_index(Request* q, Value* v, int count, const char* key) noexcept nogil:
    return read_within(q, v, 0, count - 1, key)


cdef int read_side(Request* q, Value* v) noexcept nogil:
    if not v:
        return 0
    cdef const char* key = pick(lower_at(v.name, 0) == c"w", "not.height", "not.width", NULL)
    return read_within(q, v, 1, MAX_SIDE, key)


cdef bint read_flag(Request* q, Value* v, bint usual) noexcept nogil:
    if not v:
        return usual
    cdef int place = place_among(v.text, "false, true", True)
    if place < 0 or (v.kind != FLAG_VALUE and v.kind != UNTYPED_VALUE):
        refuse_value(q, "not.flag", v)
    return place


cdef Value* read_list(Request* q, Value* v, int length) noexcept nogil:
    """Of any length, if that is -1."""
    cdef Reply* r
    if not as_list(q.job, v, c","):
        refuse_value(q, "not.list", v)
    elif length >= 0 and v.count != length:
        r = begin_bad_value(q, "not.length", v)
        write_number(r, "count", v.count)
        write_number(r, "length", length)
        refuse(q)
    return v


cdef void require_fields(Request* q, const Value* owner, const char* names) noexcept nogil:
    cdef Text name
    cdef int i
    cdef bint given
    while names[0]:
        name, given = Text(<const u8*>names, span_at(literal(names), 0, "_")), False
        for i in range(owner.count):
            given |= same_text(owner.items[i].name, name) and owner.items[i].kind != NULL_VALUE
        if not given:
            write_quoted(begin_refusal(q, BAD_INPUT, "missing"), "name", name)
            refuse(q)
        names += name.size + 2 * (names[name.size] != 0)


cdef void choose_language(Request* q, const Value* v) noexcept nogil:
    """`de-AT` is `de`."""
    cdef Buffer known = new_buffer(q.job)
    cdef const char* table = q.words.table
    cdef Text tag = trimmed(v.text)
    if is_among(lower_at(tag, span_at(tag, 0, "")), "-_"):
        tag.size = span_at(tag, 0, "")
    while table[0]:
        if is_text(v) and place_among(tag, table, False) == 0:
            q.words = Words(q.job, table, NULL)
            return
        append(&known, pick(not known.size, ", ", "", NULL))
        append(&known, table)
        table = next_language(table)
    write_text(begin_bad_value(q, "unknown.choice", v), "choices", written(&known))
    refuse(q)


cdef void accept(Request* q, const char* required, const char* optional) noexcept nogil:
    """Refuse any other field than these, `timeout` and `language`, and start the clock."""
    cdef Buffer known = new_buffer(q.job)
    cdef Decimal seconds = Decimal(USUAL_SECONDS, 0)
    cdef int i
    append(&known, required)
    append(&known, pick(not required[0], ", ", "", NULL))
    append(&known, optional)
    append(&known, pick(not optional[0], ", timeout, language", "timeout, language", NULL))
    append_sign(&known, 0)
    q.known = <char*>known.at
    if q.fields.kind != OBJECT_VALUE:
        refuse_value(q, "not.request", &q.fields)
    for i in range(q.fields.count):
        if place_among(q.fields.items[i].name, q.known, True) < 0:
            write_quoted(
                begin_refusal(q, BAD_INPUT, "unknown.field"), "name", q.fields.items[i].name
            )
            write_word(&q.refusal, "choices", q.known)
            refuse(q)
    require_fields(q, &q.fields, required)
    cdef Value* timeout = field(&q.fields, "timeout")
    if timeout and (not as_number(timeout, &seconds) or seconds.digits < 0):
        refuse_value(q, "not.seconds", timeout)
    if q.searches:
        q.job.deadline = hw_seconds() + 1e-6 * scaled(seconds, 6, True)
