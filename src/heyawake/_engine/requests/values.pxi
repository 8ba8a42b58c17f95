# The values that a request is made of, and how one is quoted in a refusal.
#
# Python and JavaScript send them as bytes: a kind, a length in four bytes with the lowest first,
# and that much text. A list has that many values instead, and an object that many pairs.

cdef enum:
    NULL_VALUE = 0
    FLAG_VALUE = 1  # `true` or `false`
    NUMBER_VALUE = 2
    TEXT_VALUE = 3
    LIST_VALUE = 4
    OBJECT_VALUE = 5
    OTHER_VALUE = 6  # none that JSON has; its text describes it
    UNTYPED_VALUE = 7  # a text that becomes whatever its field takes
    PUZZLE_VALUE = 8  # from a host's own reader: two bytes a side, the variant, walls, clues
    UNREAD_VALUE = 9  # why that reader refused

cdef enum:
    VALUE_HEAD = 5  # bytes
    DEEPEST_VALUE = 5  # as a row of a cell of an inner wall of a puzzle
    MOST_SHOWN = 40  # characters

cdef struct Value:
    int kind
    Text name  # its key, or its list's
    Text text
    int count
    Value* items


cdef void read_value(Job* job, Text* sent, Value* v, Text name, int depth) noexcept nogil:
    """Takes it off the front of `sent`."""
    cdef Value key
    cdef int i
    cdef i64 size = 0
    if sent.size < VALUE_HEAD or sent.at[0] > UNREAD_VALUE or depth > DEEPEST_VALUE:
        fail(job, ENGINE_FAULT)
    for i in range(1, VALUE_HEAD):
        size |= <i64>sent.at[i] << 8 * (i - 1)
    v[0] = Value(sent.at[0], name, Text(sent.at, 0), 0, NULL)
    sent[0] = text_from(sent[0], VALUE_HEAD)
    if v.kind != LIST_VALUE and v.kind != OBJECT_VALUE:
        if size > sent.size:
            fail(job, ENGINE_FAULT)
        v.text, sent[0] = Text(sent.at, <int>size), text_from(sent[0], <int>size)
        return
    if size > min(sent.size // VALUE_HEAD, 1 << 26):
        fail(job, ENGINE_FAULT)
    v.count, v.items = <int>size, <Value*>take(job, <size_t>size * sizeof(Value))
    for i in range(v.count):
        if v.kind == OBJECT_VALUE:
            read_value(job, sent, &key, name, depth + 1)
            name = key.text
        read_value(job, sent, v.items + i, name, depth + 1)


cdef Value* member(const Value* owner, const char* name) noexcept nogil:
    """An object's value under this key, or NULL. Of two, the later counts."""
    cdef Text key = literal(name)
    cdef int i
    for i in range(owner.count - 1, -1, -1):
        if same_text(owner.items[i].name, key):
            return owner.items + i
    return NULL


cdef inline Value* field(const Value* owner, const char* name) noexcept nogil:
    """As `member`, but `null` counts as left out."""
    cdef Value* v = member(owner, name)
    return v if v and v.kind != NULL_VALUE else NULL


cdef inline bint is_text(const Value* v) noexcept nogil:
    return v.kind == TEXT_VALUE or v.kind == UNTYPED_VALUE


cdef bint as_number(Value* v, Decimal* d) noexcept nogil:
    """Whether it is one. An untyped value that reads as one becomes one."""
    if (v.kind == NUMBER_VALUE or v.kind == UNTYPED_VALUE) and read_decimal(v.text, d):
        v.kind = NUMBER_VALUE
        return True
    return False


cdef bint as_list(Job* job, Value* v, char separator) noexcept nogil:
    """Whether it is one. An untyped value is split into one."""
    cdef int at, start = 0, count = v.text.size > 0
    if v.kind != UNTYPED_VALUE:
        return v.kind == LIST_VALUE
    for at in range(v.text.size):
        count += v.text.at[at] == separator
    if count > 1 << 20:
        return False
    v.kind, v.items = LIST_VALUE, <Value*>take(job, count * sizeof(Value))
    for at in range(v.text.size + (count > 0)):
        if at == v.text.size or v.text.at[at] == separator:
            v.items[v.count] = Value(
                UNTYPED_VALUE, v.name, trimmed(Text(v.text.at + start, at - start)), 0, NULL
            )
            v.count, start = v.count + 1, at + 1
    return True


cdef void append_brief(Buffer* b, Text t) noexcept nogil:
    """On one line, and short however long it is."""
    cdef int code, start, at = 0
    for _ in range(MOST_SHOWN):
        if at >= t.size:
            return
        start = at
        code = next_code_point(t, &at)
        if code < 32 or 0x7f <= code < 0xa0 or 0x2028 <= code <= 0x202e or code >> 11 == 27:
            append_escape(b, 0xfffd if code < 0 else code)
        else:
            append_text(b, Text(t.at + start, at - start))
    if at < t.size:
        append(b, "...")


cdef void append_shown(Buffer* b, const Value* v) noexcept nogil:
    cdef Decimal d
    cdef int i
    cdef bint quoted = is_text(v) and not (v.kind == UNTYPED_VALUE and read_decimal(v.text, &d))
    if v.kind == LIST_VALUE:
        append(b, "[")
        for i in range(v.count):
            append(b, pick(i, "", ", ", ", "))
            if b.size > MOST_SHOWN:
                append(b, "...")
                break
            append_shown(b, v.items + i)
        append(b, "]")
    elif v.kind == NULL_VALUE or v.kind == OBJECT_VALUE or v.kind == PUZZLE_VALUE:
        append(b, pick(v.kind, "null", NULL, "{...}"))
    else:
        append(b, pick(quoted, "", "'", NULL))
        append_brief(b, v.text)
        append(b, pick(quoted, "", "'", NULL))


cdef void write_shown(Reply* r, const char* name, const Value* v) noexcept nogil:
    cdef Buffer b = new_buffer(r.job)
    append_shown(&b, v)
    write_text(r, name, written(&b))


cdef void write_quoted(Reply* r, const char* name, Text t) noexcept nogil:
    cdef Value v = Value(TEXT_VALUE, t, t, 0, NULL)
    write_shown(r, name, &v)
