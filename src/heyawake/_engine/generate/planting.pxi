# A large room that only counting can get into, for a puzzle that must use such a technique.
#
# Smaller rooms have few enough ways for plain trials, and the setter would never choose this one.
# So it is the sketch that the rest is set around.

cdef enum:
    PLANTED_ROOMS = 7  # the open space, and three rooms with their twins


cdef Sketch* new_planting(Job* job, int width, int height) noexcept nogil:
    cdef Sketch* k = <Sketch*>take_zeroed(job, sizeof(Sketch))
    k.puzzle = Packed(width, height, PLANTED_ROOMS, NULL, take_ints(job, PLANTED_ROOMS), NULL)
    k.room = take_ints(job, width * height)
    k.kept = <u8*>take_zeroed(job, PLANTED_ROOMS)
    return k


cdef Box draw_planted_box(Dice* dice, int width, int height, int symmetry) noexcept nogil:
    """In the top left corner, or along the top edge."""
    cdef int across = min(draw_between(dice, 4, 7), width - 1)
    cdef int down = min(draw_between(dice, 4, 6), height - 1), left = 0
    if symmetry == ROTATED and 2 * down > height:
        across = min(across, width // 2)
    if symmetry == MIRRORED and 2 * across > width:
        across -= (width - across) & 1
        left = (width - across) // 2
    elif not symmetry and draw_chance(dice, 30):
        left = draw_below(dice, width - across)
    return Box(0, left, down - 1, left + across - 1)


cdef void plant_box(Attempt* a, Sketch* k, Box box, int turn, int number, int clue) noexcept nogil:
    """As the room of this number, and its twin as the next."""
    cdef int twin, r, c, cell, width = k.puzzle.width
    cdef int* room = <int*>k.room
    for twin in range(2 if a.order.symmetry else 1):
        for r in range(box.top, box.bottom + 1):
            for c in range(box.left, box.right + 1):
                cell = turned_cell(r, c, width, k.puzzle.height, turn, width)
                room[cell] = room[cell] or number + twin
                k.kept[room[cell]] = GIVEN_WHOLE
                a.fixed[cell] = True
        (<int*>k.puzzle.clues)[number + twin] = clue
        turn = symmetry_turn(a.order.symmetry)


cdef bint plant_crowd(Attempt* a, Sketch* k, int turn) noexcept nogil:
    """A room with as many shaded cells as its places allow."""
    cdef Box box = draw_planted_box(&a.dice, k.puzzle.width, k.puzzle.height, a.order.symmetry)
    cdef int across = box.right - box.left + 1, down = box.bottom + 1
    cdef int places = across * down + (across + 1) // 2 + (down if box.left else (down + 1) // 2)
    if min(across, down) < 3:
        return False
    plant_box(a, k, box, turn, 1, places // 3)
    return True


cdef bint plant_gaps(Attempt* a, Sketch* k, int turn) noexcept nogil:
    """A tall room between two shorter strips with a 0: the rows between them use up its clue."""
    cdef int width = k.puzzle.width, clue = draw_between(&a.dice, 4, 5)
    cdef int across = draw_between(&a.dice, 2, 3), left = (width - across) // 2
    cdef int down = min(clue + 4, k.puzzle.height), right = left + across - 1
    if a.order.symmetry == ROTATED and 2 * down > k.puzzle.height:
        left, right = 1, across
        if 2 * (across + 2) > width:
            return False
    if a.order.symmetry == MIRRORED and (width - across) & 1:
        return False
    if left < 1 or down <= clue:
        return False
    plant_box(a, k, Box(0, left, down - 1, right), turn, 1, clue)
    plant_box(a, k, Box(0, left - 1, clue - 1, left - 1), turn, 3, 0)
    plant_box(a, k, Box(0, right + 1, clue - 1, right + 1), turn, 5, 0)
    return True


cdef bint plant_rooms(Attempt* a, Sketch* k) noexcept nogil:
    """False if the board is too small for what was drawn."""
    cdef int area = k.puzzle.width * k.puzzle.height
    cdef int turn = 0 if a.order.symmetry else draw_below(&a.dice, 4)
    memset(<int*>k.room, 0, area * sizeof(int))
    memset(k.kept, UNUSED, PLANTED_ROOMS)
    memset(a.fixed, False, area)
    if a.order.techniques >> PENALTY & 1:
        return plant_crowd(a, k, turn)
    return plant_gaps(a, k, turn)
