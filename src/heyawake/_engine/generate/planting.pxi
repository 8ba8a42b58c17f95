# A large room that only counting can get into, for a puzzle that must use such a technique.
#
# Smaller rooms have few enough ways for plain trials, and the setter would never choose this one.
# So it is the sketch that the rest is set around.

cdef enum:
    PLANTED_ROOMS = 3  # the open space, the room and its twin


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


cdef bint plant_room(Attempt* a, Sketch* k, int technique) noexcept nogil:
    """False if the board is too small for the room that was drawn."""
    cdef int width = k.puzzle.width, height = k.puzzle.height, r, c, twin, cell
    cdef int turn = 0 if a.order.symmetry else draw_below(&a.dice, 4)
    cdef Box box = draw_planted_box(&a.dice, width, height, a.order.symmetry)
    cdef int across = box.right - box.left + 1, down = box.bottom + 1
    cdef int* room = <int*>k.room
    cdef int* clues = <int*>k.puzzle.clues
    cdef int places = across * down + (across + 1) // 2 + (down if box.left else (down + 1) // 2)
    if min(across, down) < 3:
        return False
    memset(room, 0, width * height * sizeof(int))
    memset(k.kept, UNUSED, PLANTED_ROOMS)
    for twin in range(2 if a.order.symmetry else 1):
        for r in range(down):
            for c in range(box.left, box.right + 1):
                cell = turned_cell(r, c, width, height, turn, width)
                room[cell] = room[cell] or 1 + twin
                k.kept[room[cell]] = GIVEN_WHOLE
        turn = symmetry_turn(a.order.symmetry)
    for cell in range(width * height):
        a.fixed[cell] = room[cell] != 0
    clues[1] = clues[2] = places // 3 if technique == PENALTY else draw_between(&a.dice, 2, 4)
    return True
