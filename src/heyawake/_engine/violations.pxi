# The rules that a player's marks break. Marks that are only unfinished break none.

cdef enum:  # in the order of heyawake.RoomState
    ROOM_OPEN = 0
    ROOM_DONE = 1
    ROOM_BROKEN = 2


cdef int report(Job* job, Ints* tape, int rule, const int* cells, int count) except -1 nogil:
    cdef Ints listed = Ints(<int*>cells, count, count)
    push(job, tape, rule)
    return write_list(job, tape, &listed)


cdef int report_rooms(Board* b, Ints* tape, u8* states) except -1 nogil:
    cdef int i, k, shaded, blank
    cdef const Room* room
    for i in range(b.rooms):
        room = b.room + i
        shaded = blank = 0
        for k in range(room.size):
            shaded += b.mark[room.cells[k]] == SHADED
            blank += b.mark[room.cells[k]] == BLANK
        if room.clue >= 0 and not shaded <= room.clue <= shaded + blank:
            states[i] = ROOM_BROKEN
            report(b.job, tape, COUNT_RULE, room.cells, room.size)
        else:
            states[i] = ROOM_OPEN if blank else ROOM_DONE
    return 0


cdef int report_lines(Board* b, Ints* tape) except -1 nogil:
    """Shaded cells that touch, and gaps that are all dots."""
    cdef int i, cell, down, step, length
    for cell in range(b.stride, b.size - b.stride):
        for down in range(2):
            step = b.stride if down else 1
            length = b.cell[cell].gap[down].length
            if b.mark[cell] == SHADED and b.mark[cell + step] == SHADED:
                b.spots[0], b.spots[1] = cell, cell + step
                report(b.job, tape, ADJACENT_RULE, b.spots, 2)
            if length and gap_start(b, cell, down) == cell - step:
                if gap_blanks(b, cell, down, b.spots) == 0:
                    for i in range(length):
                        b.spots[i] = cell + (i - 1) * step
                    report(b.job, tape, RUN_RULE, b.spots, length)
    return 0


cdef int report_pieces(Board* b, Ints* tape) except -1 nogil:
    """Each piece of unshaded cells but the largest."""
    cdef Walk walk
    cdef int cell, size, sweep, largest = 0, most = 0
    prepare_walk(b, &walk)
    for sweep in range(2):
        start_walk(b, &walk)
        for cell in range(b.size):
            if on_board(b, cell) and b.mark[cell] != SHADED and walk.visited[cell] != walk.visit:
                size = flood_unshaded(b, &walk, cell, b.area)
                if size > most:
                    largest, most = cell, size
                if sweep and cell != largest:
                    report(b.job, tape, SPLIT_RULE, walk.cells, size)
    return 0


cdef Board* report_all(Job* job, const Packed* p, Ints* tape, u8* states) except NULL nogil:
    cdef Board* b = load_board(job, p)
    cdef int i
    for i in range(b.area):
        write_mark(b, cell_at(b, i // b.width, i % b.width), p.marks[i])
    report_rooms(b, tape, states)
    report_lines(b, tape)
    report_pieces(b, tape)
    return b


def breaks_a_rule(puzzle, bytes marks not None):
    cdef JobOwner owner = new_job(INFINITY)
    cdef Packed p
    cdef Ints tape = Ints(NULL, 0, 0)
    unpack(&p, puzzle, marks)
    with nogil:
        report_all(&owner.job, &p, &tape, <u8*>take(&owner.job, p.rooms))
    return tape.count > 0


def violations(puzzle, bytes marks not None):
    """Each broken rule with its cells, and a byte for the state of each room."""
    cdef JobOwner owner = new_job(INFINITY)
    cdef Packed p
    cdef Board* b
    cdef Ints tape = Ints(NULL, 0, 0)
    cdef int i, at = 0
    unpack(&p, puzzle, marks)
    cdef bytes states = new_bytes(p.rooms)
    cdef u8* state = <u8*><char*>states
    with nogil:
        b = report_all(&owner.job, &p, &tape, state)
    found = []
    while at < tape.count:
        PyErr_CheckSignals()
        cells = [as_cell(b, tape.items[at + 2 + i]) for i in range(tape.items[at + 1])]
        found.append((tape.items[at], tuple(sorted(cells))))
        at += 2 + tape.items[at + 1]
    return found, states
