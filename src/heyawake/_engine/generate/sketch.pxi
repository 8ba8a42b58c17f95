# What an attempt starts from: a setter's draft, or an earlier puzzle with a part rubbed out.

cdef struct Sketch:  # all packed, and turned as the puzzle will be
    Packed puzzle  # its rooms and clues
    const int* room  # by cell
    u8* kept  # by room: UNUSED if it is open space, else GIVEN or GIVEN_WHOLE
    const u8* walls  # that must stay, even in open space; or NULL


cdef void give_room(Layout* lay, int number, int clue, int standing) noexcept nogil:
    cdef Room* room = lay.board.room + number
    sort_values(room.cells, room.size)
    measure_rectangle(lay.board, room)
    room.clue = min(clue, room.size + 1)
    lay.standing[number] = standing
    lay.board.irregular |= not room.width
    lay.laid_rooms += 1
    lay.laid_cells += room.size


cdef void copy_wall(Layout* lay, const Sketch* k, const int* at, int one, int other) noexcept nogil:
    """Between two neighbouring packed cells."""
    cdef int first = min(at[one], at[other]), width = k.puzzle.width
    cdef bint inside = k.room[one] == k.room[other], kept = k.kept[k.room[one]] != UNUSED
    cdef bint drawn = k.walls != NULL and has_wall(k.walls, one, other, width)
    if drawn or (not inside and (kept or k.kept[k.room[other]])):
        lay.walls[first] |= WALL_RIGHT if magnitude(at[one] - at[other]) == 1 else WALL_BELOW
        lay.board.irregular |= inside and kept


cdef void copy_rooms(Layout* lay, const Sketch* k, int turn) noexcept nogil:
    cdef Board* b = lay.board
    cdef const Packed* p = &k.puzzle
    cdef int* at = take_ints(lay.job, b.area)
    cdef int* size = <int*>take_zeroed(lay.job, p.rooms * sizeof(int))
    cdef int* number = <int*>take_zeroed(lay.job, p.rooms * sizeof(int))
    cdef int i, own
    cdef Room* room
    for i in range(b.area):
        at[i] = turned_cell(i // p.width, i % p.width, p.width, p.height, turn, b.stride)
        at[i] += cell_at(b, 0, 0)
        size[k.room[i]] += 1
    for i in range(b.area):
        own = k.room[i]
        if i % p.width:
            copy_wall(lay, k, at, i - 1, i)
        if i >= p.width:
            copy_wall(lay, k, at, i - p.width, i)
        if k.kept[own] and not number[own]:
            number[own] = spare_room(lay)
            b.room[number[own]].cells = take_ints(lay.job, size[own])
        if k.kept[own]:
            room = b.room + number[own]
            room.cells[room.size] = at[i]
            room.size += 1
            b.cell[at[i]].room = number[own]
    for own in range(p.rooms):
        if k.kept[own]:
            give_room(lay, number[own], p.clues[own], k.kept[own])


cdef bint start_from(Layout* lay, const Sketch* k, int turn, int level) noexcept nogil:
    """Put the sketch, if any, on a new layout and follow it. False if that breaks a rule."""
    cdef Board* b = lay.board
    cdef int i
    use_level(b, level)
    if k:
        copy_rooms(lay, k, turn)
    for i in range(1, b.rooms - lay.spares):
        lay_walled_gaps(b, b.room + i, lay.walls)
        if b.room[i].clue >= 0:
            open_clue(b, i)
    return follow_blank_board(b) and follow(b)


cdef void write_layout(Layout* lay, Output* out, int turn) noexcept nogil:
    """A finished one. Its rooms' walls join those that were given."""
    cdef const Board* b = lay.board
    cdef int cell
    for cell in range(b.stride, b.size - b.stride):
        lay.walls[cell] |= WALL_RIGHT * (b.cell[cell + 1].room != b.cell[cell].room)
        lay.walls[cell] |= WALL_BELOW * (b.cell[cell + b.stride].room != b.cell[cell].room)
    write_output(b, lay.walls, b.mark, out, turn)


cdef void rub_out(
    Sketch* k, const Output* out, const u8* fixed, Box box, int symmetry
) noexcept nogil:
    """Make a sketch of a puzzle, less the rooms that reach into a box or its image.

    The rooms of `fixed` cells stay.
    """
    cdef const Packed* p = &out.packed
    cdef int i, r, c, turn = symmetry_turn(symmetry)
    k.puzzle, k.room = p[0], out.numbers
    for i in range(p.rooms):
        k.kept[i] = GIVEN if p.clues[i] == NO_CLUE else GIVEN_WHOLE
    for r in range(max(0, box.top), min(p.height, box.bottom + 1)):
        for c in range(max(0, box.left), min(p.width, box.right + 1)):
            for i in range(2):
                if not fixed[turned_cell(r, c, p.width, p.height, i * turn, p.width)]:
                    k.kept[k.room[turned_cell(r, c, p.width, p.height, i * turn, p.width)]] = UNUSED


cdef inline int symmetry_turn(int symmetry) noexcept nogil:
    if symmetry == ROTATED:
        return UPSIDE_DOWN | BACK_TO_FRONT
    return BACK_TO_FRONT if symmetry == MIRRORED else 0
