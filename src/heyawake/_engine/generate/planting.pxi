# A large room in a corner, as full as it can be, for a puzzle that must use the counting argument.
#
# Smaller rooms have few enough ways for plain trials, and no random change would build such a room
# or leave it standing. So it is placed first, with its twin, and never changed.


cdef void plant_rooms(Draft* d) noexcept nogil:
    """Choose the planted rooms, which take the first numbers; none if they come out too small."""
    cdef Board* b = d.board
    cdef int i, number, width = min(5 + draw_below(&d.dice, 3), b.width - 1), height
    cdef Room* room
    height = min(4 + draw_below(&d.dice, 4), b.height - 1)
    if d.symmetry == MIRRORED or (d.symmetry == ROTATED and 2 * height > b.height):
        width = min(width, b.width // 2)
    elif d.symmetry == FLIPPED:
        height = min(height, b.height // 2)
    d.planted = 0
    d.trials.regions = NULL
    if width * height < 20:
        return
    d.planted = 2 if d.symmetry else 1
    for number in range(d.planted):
        room = b.room + number
        room.size = width * height
        room.width, room.height = width, height
        for i in range(room.size):
            room.cells[i] = cell_at(b, i // width, i % width)
        if number:  # the twin is the same rectangle, moved
            for i in range(room.size):
                room.cells[i] += min(
                    twin_of(d, b.room.cells[width - 1]), twin_of(d, b.room.cells[room.size - 1]),
                    twin_of(d, b.room.cells[room.size - width]),
                ) - b.room.cells[0]
        room.clue = (room.size + (width + 1) // 2 + (height + 1) // 2) // 3


cdef void shade_planted(Draft* d) noexcept nogil:
    """Draw a shading that fills the planted rooms, whose clues go down until there is one."""
    cdef Board* b = d.board
    cdef int number
    while not search_shading(d):
        for number in range(d.planted):
            b.room[number].clue -= 1
    for number in range(0 if d.trials.regions else d.planted):
        consider_region(b, &d.trials.regions, &number, 1, number)
