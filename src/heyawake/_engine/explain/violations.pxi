# The rules that a player's marks break. Marks that are only unfinished break none.

cdef enum:  # in the order of heyawake.RoomState
    ROOM_OPEN = 0
    ROOM_DONE = 1
    ROOM_BROKEN = 2

cdef struct Checking:
    Job* job
    Packed puzzle
    bint implied  # whether blank cells beside a shaded one, or in a full room, count as white
    Board* board
    Ints tape
    u8* states
    bint solved


cdef void report(Job* job, Ints* tape, int rule, const int* cells, int count) noexcept nogil:
    cdef Ints listed = Ints(<int*>cells, count, count)
    push(job, tape, rule)
    write_list(job, tape, &listed)


cdef void report_rooms(Board* b, Ints* tape, u8* states) noexcept nogil:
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


cdef void report_lines(Board* b, Ints* tape) noexcept nogil:
    """Shaded cells that touch, and gaps that are all dots."""
    cdef int i, cell, down, step, length
    cdef int cells[MAX_SIDE + 1]
    for cell in range(b.stride, b.size - b.stride):
        for down in range(2):
            step = b.stride if down else 1
            length = b.cell[cell].gap[down].length
            if b.mark[cell] == SHADED and b.mark[cell + step] == SHADED:
                cells[0], cells[1] = cell, cell + step
                report(b.job, tape, ADJACENT_RULE, cells, 2)
            if opens_gap(b, cell, down):
                if gap_blanks(b, cell, down, cells) == 0:
                    for i in range(length):
                        cells[i] = cell + (i - 1) * step
                    report(b.job, tape, RUN_RULE, cells, length)


cdef void report_pieces(Board* b, Ints* tape) noexcept nogil:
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


cdef void imply_dots(Board* b) noexcept nogil:
    cdef int i, k, shaded, cell
    cdef const Room* room
    for i in range(b.rooms):
        room = b.room + i
        shaded = 0
        for k in range(room.size):
            shaded += b.mark[room.cells[k]] == SHADED
        for k in range(room.size):
            cell = room.cells[k]
            if b.mark[cell] == BLANK and (0 <= room.clue <= shaded or beside_shaded(b, cell)):
                write_mark(b, cell, DOT)


cdef bint shaded_cells_solve(Job* job, const Packed* p, const int* room) noexcept nogil:
    """Whether the marks are a solution once every blank cell is taken as white."""
    cdef int i, area = p.width * p.height
    cdef u8* marks = <u8*>take(job, area)
    cdef LastCheck check
    prepare_last_check(job, &check, p, room)
    for i in range(area):
        marks[i] = SHADED if p.marks[i] == SHADED else DOT
    return is_solution(&check, marks)


cdef void check_marks(Checking* c) noexcept nogil:
    cdef Board* b = load_board(c.job, &c.puzzle)
    cdef int i
    c.board = b
    c.states = <u8*>take(c.job, b.rooms)
    c.solved = shaded_cells_solve(c.job, &c.puzzle, b.packed_rooms)
    for i in range(b.area):
        write_mark(b, cell_at(b, i // b.width, i % b.width), c.puzzle.marks[i])
    if c.implied:
        imply_dots(b)
    report_rooms(b, &c.tape, c.states)
    report_lines(b, &c.tape)
    report_pieces(b, &c.tape)
    if c.implied and c.solved:
        memset(c.states, ROOM_DONE, b.rooms)
