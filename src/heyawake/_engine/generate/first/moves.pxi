# One random change to the rooms in hand, which is then kept or taken back.


cdef void find_starts(Sweep* s) noexcept nogil:
    """List the blank cells in hand, for changes to start from."""
    cdef const Board* b = s.draft.board
    cdef const Room* room
    cdef int i, k
    s.start_count = 0
    for i in range(s.held):
        room = b.room + s.hand[i]
        for k in range(room.size):
            s.starts[s.start_count] = room.cells[k]
            s.start_count += b.mark[room.cells[k]] == BLANK


cdef int draw_start(Sweep* s) noexcept nogil:
    """A blank cell in hand or one beside it; more often a white one that the sweep needs soon."""
    cdef Draft* d = s.draft
    cdef int cell = s.starts[draw_below(&d.dice, s.start_count)]
    cdef int other = s.starts[draw_below(&d.dice, s.start_count)]
    cell = other if s.rank[other] < s.rank[cell] else cell
    other = cell + d.board.side[draw_below(&d.dice, 4)]
    if draw_chance(&d.dice, 55 if d.truth[cell] == SHADED else 32) and on_board(d.board, other):
        return other
    return cell


cdef void swap_in_hand(
    Sweep* s, const int* out, int outs, const int* into, int intos
) noexcept nogil:
    cdef int i, k
    for i in range(outs):
        k = 0
        while s.hand[k] != out[i]:
            k += 1
        s.held -= 1
        s.hand[k] = s.hand[s.held]
    memcpy(s.hand + s.held, into, intos * sizeof(int))
    s.held += intos


cdef bint changes_a_clue(const Draft* d) noexcept nogil:
    cdef const Board* b = d.board
    cdef int i, k, room, change
    for i in range(d.shading.flips):
        room = b.cell[d.shading.flipped[i]].room
        change = 0
        for k in range(d.shading.flips):
            change += (b.cell[d.shading.flipped[k]].room == room) * (2 * d.truth[d.shading.flipped[k]] - 3)
        if change and d.status[room] == IN_HAND:
            return True
    return False


cdef bint draw_change(Sweep* s) noexcept nogil:
    """Make a legal change to the walls or shading, if one comes up. True if the puzzle differs."""
    cdef Draft* d = s.draft
    cdef int cell = draw_start(s)
    d.tiling.olds = d.tiling.news = d.shading.flips = 0
    d.tries += 1
    if d.fixed_walls or draw_chance(&d.dice, 63):
        if crowd_room(d, cell) if draw_chance(&d.dice, 35) else reshade(d, cell):
            return changes_a_clue(d)
        unflip(d)
        return False
    if not retile(d, cell, IN_HAND):
        return False
    swap_in_hand(s, d.tiling.old_rooms, d.tiling.olds, d.tiling.new_rooms, d.tiling.news)
    if shade_new_rooms(d):
        return True
    take_change_back(s)
    return False


cdef inline void keep_change(Draft* d) noexcept nogil:
    retire_rooms(d, d.tiling.old_rooms, d.tiling.olds)


cdef void take_change_back(Sweep* s) noexcept nogil:
    cdef Draft* d = s.draft
    unflip(d)
    if d.tiling.olds:
        swap_in_hand(s, d.tiling.new_rooms, d.tiling.news, d.tiling.old_rooms, d.tiling.olds)
        restore_rooms(d)
        raise_walls(d, d.tiling.freed, d.tiling.frees)


cdef inline void pick_up_hand(Sweep* s, Moment before) noexcept nogil:
    """Undo `use_rooms` for the rooms in hand, which must be off the board to be changed."""
    go_back(s.draft.board, before)
    drop_gaps(s.draft, s.hand, s.held)
