# The counting argument: how many more shaded cells a crowd of rooms can take.
#
# A shaded cell joins the four crossings of grid lines at its corners. Take all those that shaded
# cells already join as one place, and the board's edge as another. No loop may close, so a new
# shaded cell makes four places into one: it uses up three. At the edge it uses two, and one in a
# corner, but it also uses up a pair of the blank cells along that edge, which hold one at most.
# However they are joined, one place is left of each part that the blank cells link. So
#
#     3 * missing + parts that do not reach the edge <= places other than the edge + pairs
#
# With nothing to spare, every place must get a shaded cell.

cdef enum:
    LEAST_CROWDED = 9  # blank cells; the ways of a smaller room say more
    MOST_SLACK = 12  # a looser bound prunes too little to pay for itself
    EDGE_PLACE = -EDGE

cdef struct Place:
    int seen  # the last tally that met it
    int parent
    int cells  # blank ones that touch it
    int corner  # of the last of those: 4 * cell + diagonal

cdef struct Tally:
    Place* place  # a tree by minus its label, then a crossing by the cell below and right of it
    int* inside  # by cell: the last tally that it was a blank cell of
    int number
    Ints blanks
    Ints places
    Ints pairs  # two cells each; the second is 0 for a cell alone
    int missing
    int floating  # parts that do not reach the edge
    int slack


cdef void prepare_tally(const Board* b, Tally* t) noexcept nogil:
    t.place = <Place*>take_zeroed(b.job, 2 * b.size * sizeof(Place))
    t.inside = <int*>take_zeroed(b.job, b.size * sizeof(int))


cdef inline int crossing_at(const Board* b, int corner) noexcept nogil:
    return (corner >> 2) + (corner & 1) + (corner >> 1 & 1) * b.stride


cdef inline int meet_place(const Board* b, Tally* t, int corner) noexcept nogil:
    """Note the place at a blank cell's corner. Returns the first place of its part so far."""
    cdef int other = (corner >> 2) + b.forest.diagonal[corner & 3], label = b.forest.label[other]
    cdef int at = -label if label < 0 else b.size + crossing_at(b, corner)
    if not on_board(b, other):
        return EDGE_PLACE
    cdef Place* place = t.place + at
    if place.seen != t.number:
        place[0] = Place(t.number, at, 0, 0)
        push(b.job, &t.places, at)
    place.cells += 1
    place.corner = corner
    while t.place[at].parent != at:
        t.place[at].parent = t.place[t.place[at].parent].parent
        at = t.place[at].parent
    return at


cdef void pair_edge_cells(const Board* b, Tally* t, int first) noexcept nogil:
    """Cut into pairs each run of blank cells along an edge that starts at this cell."""
    cdef int k, along, cell
    for k in range(4):
        along = b.stride if k == 1 or k == 2 else 1
        cell = first
        if on_board(b, cell + b.side[k]) or t.inside[cell - along] == t.number:
            continue
        while t.inside[cell] == t.number:
            push(b.job, &t.pairs, cell)
            cell += along
            push(b.job, &t.pairs, cell * (t.inside[cell] == t.number))
            cell += along * (t.inside[cell] == t.number)


cdef void count_places(const Board* b, Tally* t, const int* rooms, int count) noexcept nogil:
    """Tally clued rooms, on a board at least two cells wide and high."""
    cdef int i, k, cell, part, other, joins = 0
    cdef const Room* room
    t.number += 1
    t.missing = t.blanks.count = t.places.count = t.pairs.count = 0
    t.place[EDGE_PLACE] = Place(t.number, EDGE_PLACE, 0, 0)
    for i in range(count):
        room = b.room + rooms[i]
        t.missing += room.need
        for k in range(room.size):
            cell = room.cells[k]
            if b.mark[cell] == BLANK and not beside_shaded(b, cell):
                t.inside[cell] = t.number
                push(b.job, &t.blanks, cell)
    for i in range(t.blanks.count):
        cell = t.blanks.items[i]
        part = meet_place(b, t, 4 * cell)
        for k in range(1, 4):
            other = meet_place(b, t, 4 * cell + k)
            joins += other != part
            t.place[max(part, other)].parent = min(part, other)
            part = min(part, other)
        if part == EDGE_PLACE:
            pair_edge_cells(b, t, cell)
    t.floating = t.places.count - joins
    t.slack = joins + t.pairs.count // 2 - 3 * t.missing
    tick(b.job, 1 + t.blanks.count)


cdef void list_last_cells(const Board* b, const Tally* t, Ints* cells) noexcept nogil:
    """The cells that are the only blank one at some place. With no slack they are shaded."""
    cdef int i
    cells.count = 0
    for i in range(t.places.count):
        if t.place[t.places.items[i]].cells == 1:
            push(b.job, cells, t.place[t.places.items[i]].corner >> 2)
    for i in range(0, t.pairs.count, 2):
        if not t.pairs.items[i + 1]:
            push(b.job, cells, t.pairs.items[i])
    sort_distinct(cells)
