# The techniques on a draft, whose rooms come into use a few at a time.
#
# They look only around what changes, and know the solution, so they skip the trials that cannot
# work. They may therefore miss a mark, but never make a wrong one.

cdef enum:
    LONGEST_TRIAL = 28  # marks: a hard puzzle must not rest on chains too long to follow
    LONGEST_EXPERT_TRIAL = 60
    MOST_INNER_TRIALS = 20


cdef void lay_room_gaps(Draft* d, int number) noexcept nogil:
    """The gaps that cross a room depend on its own shape alone."""
    cdef Board* b = d.board
    cdef const Room* room = b.room + number
    cdef int i, down, cell, step, length
    if room.width:
        cell = room.cells[0]
        if on_board(b, cell - 1) and on_board(b, cell + room.width):
            for i in range(room.height):
                set_gap(b, cell + i * b.stride, room.width, 0)
        if on_board(b, cell - b.stride) and on_board(b, cell + room.height * b.stride):
            for i in range(room.width):
                set_gap(b, cell + i, room.height, 1)
        return
    for i in range(room.size):
        cell = room.cells[i]
        for down in range(2):
            step = b.stride if down else 1
            if on_board(b, cell - step) and b.cell[cell - step].room != number:
                length = 1
                while in_room(b, cell + length * step, number):
                    length += 1
                if on_board(b, cell + length * step):
                    set_gap(b, cell, length, down)


cdef inline void clear_room_gaps(Board* b, const Room* room) noexcept nogil:
    cdef int i
    for i in range(room.size):
        memset(b.cell[room.cells[i]].gap, 0, 2 * sizeof(Gap))


cdef void follow_room_gaps(Board* b, const Room* room) noexcept nogil:
    """Look at the gaps that cross a room. The hidden shading is legal, so none is all white."""
    cdef int i, cell
    if room.width and not b.irregular:
        for i in range(room.height):
            cell = room.cells[0] + i * b.stride
            if telling(b, &b.cell[cell].gap[0]):
                follow_gap(b, cell, 0)
        for i in range(room.width):
            if telling(b, &b.cell[room.cells[i]].gap[1]):
                follow_gap(b, room.cells[i], 1)
        return
    for i in range(room.size):
        cell = room.cells[i]
        if b.cell[cell].gap[0].kind and b.cell[cell].gap[0].first == cell - 1:
            follow_gap(b, cell, 0)
        if b.cell[cell].gap[1].kind and b.cell[cell].gap[1].first == b.cell[cell].transposed - 1:
            follow_gap(b, cell, 1)


cdef bint try_deeply(Draft* d, int cell) noexcept nogil:
    """Whether the cell is marked, by a deep trial if need be."""
    cdef Board* b = d.board
    cdef int since = b.marked
    if b.mark[cell] != BLANK:
        return True
    if not breaks_with_trials(b, d.trials, cell, d.truth[cell] ^ 3, False, MOST_INNER_TRIALS):
        return False
    put(b, cell, d.truth[cell])
    follow(b)
    try_around_marks(b, d.trials, since)
    return try_near(b, d.trials)


cdef bint finish_deeply(Draft* d, const int* rooms, int count) noexcept nogil:
    """Finish these rooms by deep trials. One that fails most likely means a second solution."""
    cdef const Room* room
    cdef int i, k
    for i in range(count):
        room = d.board.room + rooms[i]
        for k in range(room.size):
            if not try_deeply(d, room.cells[k]):
                return False
    return True


cdef void try_around_room(Draft* d, const Room* room) noexcept nogil:
    cdef int i, k
    for i in range(room.size):
        if d.board.mark[room.cells[i]] == BLANK:
            try_soon(d.board, d.trials, room.cells[i])
            for k in range(4):
                try_soon(d.board, d.trials, room.cells[i] + d.board.side[k])


cdef void deduce(Draft* d, const int* rooms, int count, int level) noexcept nogil:
    """Bring these rooms' clues into use, and apply a level's techniques around what changes."""
    cdef Board* b = d.board
    cdef int i, since = b.marked
    for i in range(count):
        open_clue(b, rooms[i])
    for i in range(count if b.marked else 0):
        follow_room_gaps(b, b.room + rooms[i])
    follow(b)
    tick(d.job, 4 * count)
    if level < HARD or b.marked == b.area:
        return
    try_around_marks(b, d.trials, since)
    for i in range(count):
        try_around_room(d, b.room + rooms[i])
    try_near(b, d.trials)
