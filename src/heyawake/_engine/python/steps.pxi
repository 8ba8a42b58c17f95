# An explanation's steps, kept as tokens until they are asked for.
#
# Most callers read only the sentences, and making all of a step's cells and phrases into Python's
# values takes longer than finding it.

cdef struct Telling:
    Request* request
    const Token* step


cdef void tell_step(Telling* t) noexcept nogil:
    cdef const Token* member = t.step + 1
    while member.kind != OPEN_PHRASE:
        member = after_value(member)
    sentence_of(&t.request.json.out, &t.request.words, member)


@cython.final
cdef class Steps:
    """A sequence of the steps' parts. It pickles as a list."""

    cdef ReplyReader reader
    cdef list tokens  # by step. Their words are literals, so copies of them stay good
    cdef list parts  # by step, or None
    cdef list texts

    def __cinit__(self, int width, int height):
        check_size(width, height)
        self.reader, self.tokens, self.parts = ReplyReader(width, height), [], []

    cdef const Token* add(self, const Token* step) except NULL:
        """Those up to the end of a list. Returns the token after it."""
        cdef const Token* end
        while step.kind != CLOSE:
            end = after_value(step)
            self.tokens.append(copied(step, (end - step) * sizeof(Token)))
            self.parts.append(None)
            step = end
        return step + 1

    cdef inline const Token* start_of(self, Py_ssize_t place) except NULL:
        return <const Token*><const char*><bytes>self.tokens[place]

    def __len__(self):
        return len(self.tokens)

    def __getitem__(self, Py_ssize_t place):
        if self.parts[place] is None:
            self.parts[place] = self.reader.read_members(self.start_of(place) + 1)
        return self.parts[place]

    def __reduce__(self):
        return list, (list(self),)

    def text(self, Py_ssize_t place):
        if self.texts is None:
            self.texts = self.all_texts()
        return self.texts[place]

    cdef list all_texts(self):
        cdef Call call = new_call(None)
        cdef Telling telling = Telling(&call.c.request, NULL)
        cdef list texts = []
        call.load_words()
        for place in range(len(self.tokens)):
            telling.step = self.start_of(place)
            if run(&call.owner.job, <Task>tell_step, &telling):
                raise call.owner.exception()
            texts.append(call.text())
        return texts
