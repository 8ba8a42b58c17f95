# Generator 2 for setters: finishing a draft, and thinning a puzzle's clues.


cdef inline bint stays_whole(const Order* order, int room) noexcept nogil:
    return order.given.clues[room] != NO_CLUE or (order.kept != NULL and order.kept[room] != 0)


cdef inline bint may_be_cut(const Order* order, int room) noexcept nogil:
    return order.adds_walls and not stays_whole(order, room)


cdef bint add_image_walls(const Order* order, const int* room, u8* walls, int turn) noexcept nogil:
    """Add each wall's image, but where it would cut a kept room. True if none was left out."""
    cdef const Packed* p = &order.given
    cdef int i, down, one, other, first, width = p.width
    cdef bint whole = True
    for i in range(width * p.height):
        for down in range(2):
            if not p.walls[i] >> down & 1:
                continue
            one = turned_cell(i // width, i % width, width, p.height, turn, width)
            other = i + (width if down else 1)
            other = turned_cell(other // width, other % width, width, p.height, turn, width)
            first = min(one, other)
            if not stays_whole(order, room[first]):
                walls[first] |= 1 << down
            whole &= walls[first] >> down & 1
    return whole


cdef Sketch* sketch_of_draft(Aim* x, const Order* order) noexcept nogil:
    """Rooms that stay whole are given, and so are their images; any other may be cut."""
    cdef Job* job = order.job
    cdef const Packed* p = &order.given
    cdef int i, image, area = p.width * p.height, turn = symmetry_turn(order.symmetry)
    cdef const int* drawn = rooms_by_cell(job, p)
    cdef u8* walls = <u8*>memcpy(take(job, area), p.walls, area)
    cdef int* room = take_ints(job, area)
    cdef int* clues = take_ints(job, area)
    cdef Sketch* k = <Sketch*>take_zeroed(job, sizeof(Sketch))
    x.attempt.method.lenient = turn and not add_image_walls(order, drawn, walls, turn)
    k.puzzle = Packed(p.width, p.height, 0, walls, clues, NULL, p.variant)
    k.puzzle.rooms = number_rooms(p.width, p.height, walls, room)
    k.room, k.walls = room, walls
    k.kept = <u8*>memset(take(job, area), GIVEN, area)
    for i in range(area):
        clues[room[i]] = p.clues[drawn[i]]
        image = turned_cell(i // p.width, i % p.width, p.width, p.height, turn, p.width)
        x.attempt.fixed[i] = stays_whole(order, drawn[i]) or stays_whole(order, drawn[image])
        if p.clues[drawn[i]] != NO_CLUE:
            k.kept[room[i]] = GIVEN_WHOLE
        elif order.adds_walls and not x.attempt.fixed[i]:
            k.kept[room[i]] = UNUSED
    return k


cdef void complete_draft(Order* order) noexcept nogil:
    """With `adds_walls` off, the order must have no symmetry."""
    cdef Aim* x = new_aim(order)
    cdef i64 area = order.given.width * order.given.height
    x.draft = sketch_of_draft(x, order)
    x.rubbed.walls = x.draft.walls
    pursue(x, order, min(DRAFT_TRIES + ROOMY_TRIES_A_CELL * area, DRAFT_TRIES_A_CELL * area))


cdef void clue_walls_afresh(Order* order) noexcept nogil:
    """For walls with no clue. Where the setter finds none, the first recipe may."""
    cdef Aim* x = new_aim(order)
    x.draft = sketch_of_draft(x, order)
    pursue(x, order, CRAMPED_TRIES)
    if not order.made and order.given.variant == HEYAWAKE:
        order.easy_ways = EASY_WAYS
        clue_walls(order)


cdef void thin_puzzle(Order* order) noexcept nogil:
    """Keep the clues that a level needs. The given marks must be the puzzle's one solution."""
    cdef const Packed* p = &order.given
    cdef Deducer* d = new_deducer(load_board(order.job, p), order.level, p.marks)
    cdef Rng rng = Rng(order.seed)
    cdef int i
    thin(d, &rng, order.kept, True)
    order.made = new_output(order.job, p)
    order.made.packed.rooms = p.rooms
    memcpy(order.made.walls, p.walls, p.width * p.height)
    for i in range(p.rooms):
        order.made.clues[i] = d.board.room[i].clue
