# Phrases that name cells, rooms and runs. Cells here are packed, on the caller's own board.

cdef enum:
    MOST_LISTED = 12  # cells; nobody reads a longer list
    MOST_CUT_OFF = 2

cdef struct Question:  # about a puzzle and its marks
    Job* job
    Packed puzzle
    bint implied  # for a check: whether plain dots count though they are not drawn
    Reply* reply
    int cell  # that it is about, packed; or -1

cdef struct PhraseWriter:
    Reply* reply
    Packed puzzle
    const int* room  # by cell
    int* first_cell  # by room: where its clue is drawn


cdef void prepare_writer(PhraseWriter* w, Reply* reply, const Packed* p) noexcept nogil:
    cdef Job* job = reply.job
    cdef int i
    w.reply = reply
    w.puzzle = p[0]
    w.room = rooms_by_cell(job, p)
    w.first_cell = take_ints(job, p.rooms)
    for i in range(p.width * p.height - 1, -1, -1):
        w.first_cell[w.room[i]] = i


cdef inline void begin(PhraseWriter* w, const char* name, const char* key) noexcept nogil:
    open_phrase(w.reply, name, key)


cdef inline void finish(PhraseWriter* w) noexcept nogil:
    close_value(w.reply)


cdef inline void name_number(PhraseWriter* w, const char* name, int number) noexcept nogil:
    write_number(w.reply, name, number)


cdef inline const char* by_count(
    int count, const char* one, const char* two, const char* many
) noexcept nogil:
    return pick(count - 1, one, two, many)


cdef inline const char* by_plural(int count, const char* one, const char* many) noexcept nogil:
    return one if count == 1 else many


cdef void name_cell(PhraseWriter* w, const char* name, int cell) noexcept nogil:
    begin(w, name, "cell")
    name_number(w, "row", cell // w.puzzle.width + 1)
    name_number(w, "column", cell % w.puzzle.width + 1)
    finish(w)


cdef void name_lines(
    PhraseWriter* w, const char* name, const int* cells, int count, bint rows, bint whole
) noexcept nogil:
    """The numbers of the cells' rows, or columns, as a list."""
    cdef int cell = cells[count - 1]
    cdef int number = 1 + (cell // w.puzzle.width if rows else cell % w.puzzle.width)
    if count == 1:
        name_number(w, name, number)
        return
    begin(w, name, pick(whole, "numbers.next", "numbers.last", NULL))
    name_lines(w, "first", cells, count - 1, rows, False)
    name_number(w, "second", number)
    finish(w)


cdef void name_row(PhraseWriter* w, const char* name, const int* cells, int count) noexcept nogil:
    if count == 1:
        name_cell(w, name, cells[0])
        return
    begin(w, name, "cells.row")
    name_number(w, "row", cells[0] // w.puzzle.width + 1)
    name_lines(w, "columns", cells, count, False, True)
    finish(w)


cdef inline int last_row_start(const PhraseWriter* w, const int* cells, int count) noexcept nogil:
    cdef int start = count - 1
    while start and cells[start - 1] // w.puzzle.width == cells[start] // w.puzzle.width:
        start -= 1
    return start


cdef void name_rows(
    PhraseWriter* w, const char* name, const int* cells, int count, bint whole
) noexcept nogil:
    """Cells gathered by row, unless they are all in one column."""
    cdef int i, start = last_row_start(w, cells, count), width = w.puzzle.width
    cdef bint one_column = whole
    for i in range(count):
        one_column &= cells[i] % width == cells[0] % width
    if not start:
        name_row(w, name, cells, count)
        return
    if one_column:
        begin(w, name, "cells.column")
        name_number(w, "column", cells[0] % width + 1)
        name_lines(w, "rows", cells, count, True, True)
    else:
        if not whole:
            begin(w, name, "places.next")
        elif last_row_start(w, cells, start):
            begin(w, name, "places.last")
        else:
            begin(w, name, pick(count - 2, "places.two", "places.both", "places.both"))
        name_rows(w, "first", cells, start, False)
        name_row(w, "second", cells + start, count - start)
    finish(w)


cdef void name_cells(PhraseWriter* w, const char* name, const Ints* cells) noexcept nogil:
    """They must be in reading order."""
    if cells.count <= MOST_LISTED:
        name_rows(w, name, cells.items, cells.count, True)
        return
    begin(w, name, "places.last")
    name_rows(w, "first", cells.items, MOST_LISTED // 2, False)
    begin(w, "second", "cells.more")
    name_number(w, "count", cells.count - MOST_LISTED // 2)
    finish(w)
    finish(w)


cdef void name_area(PhraseWriter* w, const char* name, const Ints* piece) noexcept nogil:
    """A piece of the board that is cut off."""
    if piece.count <= MOST_CUT_OFF:
        name_cells(w, name, piece)
        return
    begin(w, name, "area")
    name_number(w, "count", piece.count)
    name_cell(w, "cell", piece.items[0])
    finish(w)


cdef void name_room(PhraseWriter* w, const char* name, int room) noexcept nogil:
    begin(w, name, "room")
    name_number(w, "clue", w.puzzle.clues[room])
    name_cell(w, "cell", w.first_cell[room])
    finish(w)


cdef inline bint goes_across(const PhraseWriter* w, const int* ends) noexcept nogil:
    return ends[0] // w.puzzle.width == ends[1] // w.puzzle.width


cdef void name_run(PhraseWriter* w, const char* name, const int* ends) noexcept nogil:
    cdef int width = w.puzzle.width, first = min(ends[0], ends[1]), last = max(ends[0], ends[1])
    if goes_across(w, ends):
        begin(w, name, "run.row")
        name_number(w, "row", first // width + 1)
        first, last = first % width, last % width
    else:
        begin(w, name, "run.column")
        name_number(w, "column", first % width + 1)
        first, last = first // width, last // width
    name_number(w, "first", first + 1)
    name_number(w, "last", last + 1)
    finish(w)
