# Replies as Python values: an object is a dict, a list a tuple, and a phrase its key and fields.

cdef enum:
    WORD_SLOTS = 2048  # more than the engine has words
    LONG_LIST = 1000  # reading one takes long enough to look for Ctrl-C afterwards

cdef extern from *:
    const bint FREE_THREADED "CYTHON_COMPILING_IN_CPYTHON_FREETHREADING"

cdef const char* word_address[WORD_SLOTS]
cdef list word_texts = [None] * WORD_SLOTS


cdef inline object text_of(const char* word):
    """Each word is made into a str once. They are literals, so their addresses tell them apart."""
    if FREE_THREADED:
        return word.decode("ascii")  # only the GIL guards the table
    cdef size_t slot = scramble(<size_t>word) % WORD_SLOTS
    while word_address[slot] != word:
        if not word_address[slot]:
            word_texts[slot] = intern(word.decode("ascii"))
            word_address[slot] = word
            break
        slot = (slot + 1) % WORD_SLOTS
    return word_texts[slot]


cdef inline str decoded(Text t):
    return (<const char*>t.at)[:t.size].decode("utf-8", "surrogatepass")


@cython.internal
@cython.final
@cython.no_gc
cdef class ReplyReader:
    cdef int width
    cdef list cells  # by packed cell, so that each is made once

    def __cinit__(self, int width, int height):
        self.width = width
        self.cells = [None] * (width * height)

    cdef object read(self, const Reply* reply):
        cdef const Token* at = reply.tokens
        return self.value(&at)

    cdef dict read_members(self, const Token* at):
        return self.fields(&at)

    cdef object value(self, const Token** at):
        cdef const Token* token = at[0]
        at[0] += 1
        if token.kind == CELL:
            cell = self.cells[token.number]
            if cell is None:
                cell = token.number // self.width, token.number % self.width
                self.cells[token.number] = cell
            return cell
        if token.kind == NUMBER:
            return token.number
        if token.kind == OPEN_PHRASE:
            return text_of(token.word), self.fields(at)
        if token.kind == OPEN_LIST:
            return self.items(at)
        if token.kind == WORD:
            return text_of(token.word) if token.word else None
        if token.kind == HUNDREDTHS:
            return token.number / 100.0
        if token.kind >= TEXT:
            text = decoded(Text(<const u8*>token.word, token.number))
            return text if token.kind == TEXT else float(text)
        return self.fields(at) if token.kind == OPEN_OBJECT else token.number != 0

    cdef tuple items(self, const Token** at):
        if at[0].kind == CLOSE:
            at[0] += 1
            return ()
        cdef list items = []
        while at[0].kind != CLOSE:
            items.append(self.value(at))
        at[0] += 1
        if len(items) > LONG_LIST:
            PyErr_CheckSignals()
        return tuple(items)

    cdef dict fields(self, const Token** at):
        cdef dict fields = {}
        while at[0].kind != CLOSE:
            name = text_of(at[0].name)
            fields[name] = self.value(at)
        at[0] += 1
        return fields
