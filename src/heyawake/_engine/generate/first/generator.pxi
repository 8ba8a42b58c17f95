# Generator 1: attempt after attempt, until one is good or the work is spent.

cdef enum:
    STRIP_TRIES = 10000000
    STRIP_SET_UP = 100  # an attempt at a strip counts as this many tries, and one a cell
    LEAST_ROOM_TENTHS = 15  # of a cell: the smallest mean size, once any look will do


cdef bint make_puzzle(Job* job, const Order* order, Output* out) noexcept nogil:
    cdef int width = out.packed.width, height = out.packed.height, attempt = 0, size
    # Short rows make the sweep cheap, and a random turn at the end hides its direction.
    cdef int turn = (order.seed >> 61) if width == height else (order.seed >> 62)
    turn |= TRANSPOSED * (width > height)
    cdef Board* b = new_board(
        job, min(width, height), max(width, height), width * height + MOST_RETILED * LARGEST_ROOM,
        HEYAWAKE,
    )
    cdef Draft* d = new_draft(b, order.seed, order.level)
    b.irregular = order.irregular
    take_order(d, order)
    d.symmetry = FLIPPED if order.symmetry == MIRRORED and turn & TRANSPOSED else order.symmetry
    prepare_tiling(d)
    cdef Sweep* s = new_sweep(d)
    cdef bint choosy
    while may_go_on(d, attempt, tries_for(b)):
        d.tries += ATTEMPT_SET_UP + b.area
        attempt += 1
        tick(job, 100)
        choosy = stays_choosy(b, attempt)
        size = usual_room_size(b, order.level)
        price_rooms(d, size if choosy else LEAST_ROOM_TENTHS + draw_below(&d.rng, size))
        tile_board(d)
        scatter_shading(d)
        if not mend_all_runs(d) or not finish_draft(s, choosy):
            continue
        if has_bent_room(b) or not order.irregular:
            write_output(b, d.walls, d.truth, out, turn)
            return True
    return False


cdef bint make_strip(Job* job, const Order* order, Output* out) noexcept nogil:
    """A board one cell wide. Only its ends can be shaded, so it has three walls at most."""
    cdef int width = out.packed.width, length = width * out.packed.height, attempt = 0
    cdef int i, wall = WALL_RIGHT if width > 1 else WALL_BELOW
    cdef bint made = False, balanced = order.symmetry == ROTATED or (order.symmetry and width > 1)
    cdef MemoryMark held = memory_mark(job)
    cdef u64 bits = order.seed
    cdef Draft* d
    while not made and attempt < STRIP_TRIES // (STRIP_SET_UP + length):
        attempt += 1
        bits = scramble(bits + <u64>attempt)
        tick(job, 100 + length)
        memset(out.walls, 0, length)
        if length > 1:
            out.walls[0] |= wall * (bits & 1)
            out.walls[length - 2] |= wall * (bits >> 1 & 1)
            out.walls[(bits >> 3) % <u64>(length - 1)] |= wall * (bits >> 2 & 1)
        if balanced:
            for i in range(length - 1):
                out.walls[i] |= out.walls[length - 2 - i]
        out.packed.rooms = number_rooms(width, out.packed.height, out.walls, out.numbers)
        memset(out.clues, 0, length * sizeof(int))
        d = draft_on_walls(job, &out.packed, bits, order.level)
        take_order(d, order)
        made = search_shading(d) and finish_draft(new_sweep(d), False)
        if made:
            write_output(d.board, d.walls, d.truth, out, 0)
        give_back(job, held)
    return made


cdef void make_first(Order* order) noexcept nogil:
    cdef Output* out = new_output(order.job, &order.given)
    if min(order.given.width, order.given.height) == 1:
        order.made = out if make_strip(order.job, order, out) else NULL
    else:
        order.made = out if make_puzzle(order.job, order, out) else NULL
