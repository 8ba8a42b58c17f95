# Phrases put into words, by the templates of a language's file.
#
# A host gives one table for all its languages, English first. Each has its tag, then key, template,
# key, template and so on, and an empty key. Each text is ended by a 0, and an empty tag ends them.

cdef enum:
    TEMPLATE_SLOTS = 4096  # at least twice the keys

cdef struct Words:
    Job* job
    const char* table  # from the tag of the language in use
    const char** keys  # hashed, once a sentence is needed


cdef inline const char* next_text(const char* at) noexcept nogil:
    return at + strlen(at) + 1


cdef const char* next_language(const char* at) noexcept nogil:
    at = next_text(at)
    while at[0]:
        at = next_text(next_text(at))
    return at + 1


cdef const char** slot_of_key(const Words* words, const char* key) noexcept nogil:
    cdef u32 slot = 0
    cdef const char* at = key
    while at[0]:
        slot, at = 31 * slot + <u8>at[0], at + 1
    slot %= TEMPLATE_SLOTS
    while words.keys[slot] and strcmp(words.keys[slot], key):
        slot = (slot + 1) % TEMPLATE_SLOTS
    return words.keys + slot


cdef const char* template_of(Words* words, const char* key, Text form) noexcept nogil:
    """That of `KEY.form` if there is one. `form` is empty, or begins with its stop."""
    cdef const char* at = next_text(words.table)
    cdef Buffer name = new_buffer(words.job)
    if not words.keys:
        words.keys = <const char**>take_zeroed(words.job, TEMPLATE_SLOTS * sizeof(char*))
        for _ in range(TEMPLATE_SLOTS // 2):
            if not at[0]:
                break
            slot_of_key(words, at)[0] = at
            at = next_text(next_text(at))
    at = NULL
    if form.size:
        append(&name, key)
        append_text(&name, form)
        append_sign(&name, 0)
        at = slot_of_key(words, <char*>name.at)[0]
    if not at:
        at = slot_of_key(words, key)[0]
    if not at:
        fail(words.job, ENGINE_FAULT)
    return next_text(at)


cdef const Token* after_value(const Token* token) noexcept nogil:
    cdef int depth = token.kind < CLOSE
    while depth:
        token += 1
        depth += (token.kind < CLOSE) - (token.kind == CLOSE)
    return token + 1


cdef void fill_template(
    Buffer* b, Words* words, const char* template, const Token* fields
) noexcept nogil:
    cdef const char* start = strchr(template, c"{")
    cdef const Token* token
    cdef Text name, form
    while start:
        append_text(b, Text(<const u8*>template, <int>(start - template)))
        name, template = Text(<const u8*>start + 1, 0), strchr(start, c"}") + 1
        while name.at[name.size] != c"}" and name.at[name.size] != c".":
            name.size += 1
        form, token = Text(name.at + name.size, <int>(template - start) - 2 - name.size), fields
        while token.kind != CLOSE and not same_text(literal(token.name), name):
            token = after_value(token)
        append_form(b, words, token, form)
        start = strchr(template, c"{")
    append(b, template)


cdef inline void append_words(Buffer* b, Words* words, const Token* token) noexcept nogil:
    append_form(b, words, token, literal(""))


cdef void append_form(Buffer* b, Words* words, const Token* token, Text form) noexcept nogil:
    """A phrase, or any value in one of its fields."""
    if token.kind == OPEN_PHRASE:
        fill_template(b, words, template_of(words, token.word, form), token + 1)
    elif token.kind == NUMBER:
        append_number(b, token.number)
    elif token.kind == TEXT or token.kind == NUMERAL:
        append_text(b, Text(<const u8*>token.word, token.number))
    elif token.kind == WORD:
        append(b, token.word)
    else:
        fail(b.job, ENGINE_FAULT)  # the template names a field that the phrase lacks


cdef Text sentence_of(Buffer* b, Words* words, const Token* phrase) noexcept nogil:
    """It replaces what the buffer held."""
    cdef const char* template = template_of(words, "sentence", literal(""))
    cdef const char* clause = strchr(template, c"{")
    b.size = 0
    append_text(b, Text(<const u8*>template, <int>(clause - template)))
    append_words(b, words, phrase)
    append(b, strchr(clause, c"}") + 1)
    if b.size and c"a" <= b.at[0] <= c"z":
        b.at[0] -= 32
    elif b.size > 1 and b.at[0] == 0xc3 and 0xa0 <= b.at[1] <= 0xbe:  # from à to þ
        b.at[1] -= 32
    return written(b)
