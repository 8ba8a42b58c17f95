# Working across a draft so that a change costs the same however large the board is.
#
# The board is swept patch by patch, and rooms come into use in layers as the sweep nears them. To
# change some rooms, they are taken in hand: the board goes back to before their layers, and the
# other rooms of those layers are put back. Each change then costs only what follows from the rooms
# in hand.

cdef enum:
    PATCH_SIDE = 10

cdef struct Layer:
    Moment before
    int first  # of its rooms in `Sweep.stack`

cdef struct Sweep:
    Draft* draft
    int level
    int* order  # the cells, each image after its own
    int* rank  # by cell
    Box* patches
    int* patch  # by rank
    int at  # no cell before this rank is blank
    int* stack  # the rooms in use
    int stacked
    Layer* layer
    int layers
    int* hand
    int held
    int* starts  # the cells in hand that a change may start from
    int start_count


cdef Sweep* new_sweep(Draft* d) noexcept nogil:
    cdef Board* b = d.board
    cdef Sweep* s = <Sweep*>take_zeroed(d.job, sizeof(Sweep))
    cdef int r, c, cell, patch, count = 0
    cdef int rows = max(1, b.height // PATCH_SIDE), columns = max(1, b.width // PATCH_SIDE)
    cdef Box* box
    s.draft = d
    s.order = take_ints(d.job, b.area)
    s.rank = take_ints(d.job, b.size)
    s.stack = take_ints(d.job, b.rooms)
    s.layer = <Layer*>take(d.job, (b.rooms + 1) * sizeof(Layer))
    s.hand = take_ints(d.job, b.rooms)
    s.starts = take_ints(d.job, b.area + 1)
    memset(s.rank, -1, b.size * sizeof(int))
    s.patch = take_ints(d.job, b.area)
    s.patches = <Box*>take(d.job, rows * columns * sizeof(Box))
    for patch in range(rows * columns):
        r, c = patch // columns, patch % columns
        box = s.patches + patch
        box.top, box.bottom = r * b.height // rows, (r + 1) * b.height // rows - 1
        box.left, box.right = c * b.width // columns, (c + 1) * b.width // columns - 1
        for r in range(box.top, box.bottom + 1):
            for c in range(2 * box.left, 2 * box.right + 2):
                cell = cell_at(b, r, c >> 1)
                cell = image_of(d, cell) if c & 1 else cell
                if s.rank[cell] < 0:
                    s.rank[cell] = count
                    s.order[count] = cell
                    s.patch[count] = patch
                    count += 1
    return s


cdef void use_rooms(Sweep* s, const int* rooms, int count) noexcept nogil:
    cdef Draft* d = s.draft
    cdef int i
    for i in range(count):
        d.board.room[rooms[i]].clue = true_count(d.truth, d.board.room + rooms[i])
        d.job.work += d.board.room[rooms[i]].size >> 2
        if not d.fixed_walls:
            lay_room_gaps(d.board, rooms[i])
    deduce(d.deducer, rooms, count, s.level)


cdef void drop_gaps(Draft* d, const int* rooms, int count) noexcept nogil:
    cdef int i
    if not d.fixed_walls:
        for i in range(count):
            clear_room_gaps(d.board, d.board.room + rooms[i])


cdef void stack_layer(Sweep* s, const int* rooms, int count, Moment before) noexcept nogil:
    cdef int i
    s.layer[s.layers].before = before
    s.layer[s.layers].first = s.stacked
    for i in range(count):
        s.draft.status[rooms[i]] = s.layers
        s.stack[s.stacked] = rooms[i]
        s.stacked += 1
    s.layers += count > 0


cdef int take_in_hand(Sweep* s, Box box, bint idle, bint in_use) noexcept nogil:
    """Take the rooms that reach into a box, and their images. Returns their lowest layer."""
    cdef Draft* d = s.draft
    cdef const Board* b = d.board
    cdef int r, c, k, room, status, lowest = s.layers
    s.held = 0
    for r in range(max(0, box.top), min(b.height, box.bottom + 1)):
        for c in range(max(0, box.left), min(b.width, box.right + 1)):
            for k in range(2 if d.symmetry else 1):
                room = b.cell[image_of(d, cell_at(b, r, c)) if k else cell_at(b, r, c)].room
                status = d.status[room]
                if (idle and status == IDLE) or (in_use and status >= 0):
                    lowest = min(lowest, status) if status >= 0 else lowest
                    d.status[room] = IN_HAND
                    s.hand[s.held] = room
                    s.held += 1
    return lowest


cdef void stack_hand(Sweep* s) noexcept nogil:
    cdef Moment before = now(s.draft.board)
    use_rooms(s, s.hand, s.held)
    stack_layer(s, s.hand, s.held, before)


cdef void lift(Sweep* s, int lowest) noexcept nogil:
    """Take the rooms in hand out of their layers, and off the board."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef int i, at, end, layer, count, layers = s.layers, stacked = s.stacked
    cdef Moment before
    if lowest == layers:
        return
    for i in range(s.layer[lowest].before.marked, b.marked):
        s.at = min(s.at, s.rank[b.trail[i].cell])
    go_back(b, s.layer[lowest].before)
    s.layers = lowest
    s.stacked = at = s.layer[lowest].first
    drop_gaps(d, s.stack + at, stacked - at)
    for layer in range(lowest, layers):
        end = s.layer[layer + 1].first if layer + 1 < layers else stacked
        count = 0
        for i in range(at, end):
            s.stack[s.stacked + count] = s.stack[i]
            count += d.status[s.stack[i]] != IN_HAND
        at = end
        before = now(b)
        use_rooms(s, s.stack + s.stacked, count)
        stack_layer(s, s.stack + s.stacked, count, before)
