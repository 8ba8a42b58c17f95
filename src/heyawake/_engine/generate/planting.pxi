# Large rooms for a puzzle that must use one of the two counts: a full one for `penalty`, and for
# `gap_count` a loose one wrapped round others. An expert Ayeheya may get a giant one.
#
# Smaller rooms have few enough ways for plain trials, and the setter would never choose these. So
# they are the sketch that the rest is set around.

cdef enum:
    MOST_ISLANDS = 8
    LEAST_SIDE_FOR_GIANT = 8
    GIANT_GROWTH = 2  # cells more each way than a full room has
    LARGEST_WITH_ANY_GIANT = 200  # cells: a miss costs more on a larger board
    PLANTED_ROOMS = 3 + 2 * MOST_ISLANDS  # the open space, then each room and its image


cdef inline bint is_too_small(const Order* order) noexcept nogil:
    """For a giant room."""
    return min(order.given.width, order.given.height) < LEAST_SIDE_FOR_GIANT


cdef inline bint is_expert_ayeheya(const Order* order) noexcept nogil:
    """Twins make trials so strong that loosening seldom finds an expert spot."""
    cdef bint plain = not (order.techniques or order.patterns or order.symmetry)
    return order.given.variant == AYEHEYA and order.level == EXPERT and plain


cdef inline bint wants_giant_room(const Order* order) noexcept nogil:
    return is_expert_ayeheya(order) and not is_too_small(order)


cdef Sketch* new_planting(Job* job, int width, int height) noexcept nogil:
    cdef Sketch* k = <Sketch*>take_zeroed(job, sizeof(Sketch))
    k.puzzle.width, k.puzzle.height, k.puzzle.rooms = width, height, PLANTED_ROOMS
    k.puzzle.clues = take_ints(job, PLANTED_ROOMS)
    k.room = take_ints(job, width * height)
    k.kept = <u8*>take_zeroed(job, PLANTED_ROOMS)
    return k


cdef Box draw_planted_box(Rng* rng, int width, int height, int symmetry, int more) noexcept nogil:
    """In the top left corner, or along the top edge."""
    cdef int across = min(draw_between(rng, 4, 7) + more, width - 1)
    cdef int down = min(draw_between(rng, 4, 6) + more, height - 1), left = 0
    if symmetry == ROTATED and 2 * down > height:
        across = min(across, width // 2)
    if symmetry == MIRRORED and 2 * across > width:
        across -= (width - across) & 1
        left = (width - across) // 2
    elif not symmetry and draw_chance(rng, 30):
        left = draw_below(rng, width - across)
    return Box(0, left, down - 1, left + across - 1)


cdef bint plant_box(Attempt* a, Sketch* k, Box box, int number, int clue, int turn) noexcept nogil:
    """Give a box to a room, and its image to the next. False if part of the box is taken."""
    cdef int image, r, c, cell, width = k.puzzle.width, height = k.puzzle.height
    cdef int* room = <int*>k.room
    for r in range(box.top, box.bottom + 1):
        for c in range(box.left, box.right + 1):
            if room[turned_cell(r, c, width, height, turn, width)]:
                return False
    for image in range(number, number + (2 if a.order.symmetry else 1)):
        for r in range(box.top, box.bottom + 1):
            for c in range(box.left, box.right + 1):
                cell = turned_cell(r, c, width, height, turn, width)
                room[cell] = room[cell] or image
                k.kept[room[cell]], a.fixed[cell] = GIVEN if clue < 0 else GIVEN_WHOLE, True
        (<int*>k.puzzle.clues)[image] = clue
        turn = symmetry_turn(a.order.symmetry)
    return True


cdef bint plant_full_room(Attempt* a, Sketch* k, int turn) noexcept nogil:
    """With as many shaded cells as its places allow; twins allow a giant a few less."""
    cdef int more = GIANT_GROWTH * wants_giant_room(a.order)
    cdef const Packed* p = &k.puzzle
    cdef Box box = draw_planted_box(&a.rng, p.width, p.height, a.order.symmetry, more)
    cdef int across = box.right - box.left + 1, down = box.bottom + 1
    cdef int places = across * down + (across + 1) // 2 + (down if box.left else (down + 1) // 2)
    cdef int clue = places // 3 - (draw_between(&a.rng, 2, 5) if more else 0)
    if more and p.width * p.height > LARGEST_WITH_ANY_GIANT:  # the two that work most often
        across = min(draw_between(&a.rng, 8, 9), p.width)
        return plant_box(a, k, Box(0, 0, 7, across - 1), 1, 4 * (across - 3), turn)
    return min(across, down) >= 3 and plant_box(a, k, box, 1, clue, turn)


cdef bint is_one_piece(Attempt* a, const Sketch* k, int number) noexcept nogil:
    cdef Output* out = a.out  # the attempt will write over it
    cdef int i, piece = -1, width = k.puzzle.width, area = width * k.puzzle.height
    walls_between(width, k.puzzle.height, k.room, out.walls)
    number_rooms(width, k.puzzle.height, out.walls, out.numbers)
    for i in range(area):
        if k.room[i] == number:
            if piece >= 0 and out.numbers[i] != piece:
                return False
            piece = out.numbers[i]
    return piece >= 0


cdef bint plant_islands(Attempt* a, Sketch* k, int turn) noexcept nogil:
    """A corner of the board as one room with a low clue. The small ones within it make its gaps."""
    cdef int width = k.puzzle.width, height = k.puzzle.height, number = 3
    cdef int across = min(draw_between(&a.rng, 5, 7), width)
    cdef int down = min(draw_between(&a.rng, 5, 7), height)
    cdef int i, r, c, clue, length, standing
    if a.order.symmetry:
        across = min(across, width // 2)
    if min(across, down) < 3:
        return False
    for _ in range(draw_between(&a.rng, 3, MOST_ISLANDS)):
        length, standing = draw_below(&a.rng, 3), draw_below(&a.rng, 2)
        r = draw_below(&a.rng, down - length * standing)
        c = draw_below(&a.rng, across - length * (1 - standing))
        clue = draw_between(&a.rng, -2, 1)
        number += 2 * plant_box(
            a, k, Box(r, c, r + length * standing, c + length * (1 - standing)), number,
            NO_CLUE if clue == -2 else max(clue, 0), turn,
        )
    clue = draw_between(&a.rng, 2, 5)
    for i in range(across * down):
        plant_box(a, k, Box(i // across, i % across, i // across, i % across), 1, clue, turn)
    return is_one_piece(a, k, 1)


cdef bint plant_rooms(Attempt* a, Sketch* k) noexcept nogil:
    """False if they do not fit."""
    cdef int area = k.puzzle.width * k.puzzle.height
    cdef int turn = 0 if a.order.symmetry else draw_below(&a.rng, 4)
    memset(<int*>k.room, 0, area * sizeof(int))
    memset(k.kept, UNUSED, PLANTED_ROOMS)
    memset(a.fixed, False, area)
    if a.order.techniques >> GAP_COUNT & 1:
        return plant_islands(a, k, turn)
    return plant_full_room(a, k, turn)
