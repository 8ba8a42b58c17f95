# Taking rooms out of a layout: the board goes back to before the first of them, and the other acts
# are done again.
#
# Later rooms may have rested on their marks. On a wide board that loss can run along a whole row,
# and mending it would undo the row before, so a repair that loses too much is not made.


cdef bint redo(Layout* lay, Act act) noexcept nogil:
    if act.kind == LAY_ROOM:
        return lay_room(lay, act.subject)
    if act.kind == WRITE_CLUE:
        return write_clue(lay, act.subject, act.clue)
    lay.trials.round += 1
    if lay.board.mark[marked_cell(act.subject)] == BLANK and trial_works(lay, act.subject):
        return take_trial(lay, act.subject)
    return True


cdef int doom_rooms(Layout* lay, Box box, int spared, int* cells) noexcept nogil:
    """Doom the rooms and clues that reach into a box, and the images of those rooms.

    Each old room is `spared` with this chance. Returns the first act, and sets their `cells`.
    """
    cdef const Board* b = lay.board
    cdef int r, c, k, cell, room, first = lay.count
    cdef Act* act
    cells[0] = 0
    lay.repairs += 1
    for r in range(max(0, box.top), min(b.height, box.bottom + 1)):
        for c in range(max(0, box.left), min(b.width, box.right + 1)):
            cell = cell_at(b, r, c)
            room = b.cell[cell].room
            if not can_be_undone(lay, room) or lay.met[room] == lay.repairs:
                continue
            lay.met[room] = lay.repairs
            if lay.first_act[room] < lay.count - RECENT_ACTS and draw_chance(&lay.rng, spared):
                continue
            for k in range(lay.images if lay.standing[room] == LAID else 1):
                room = b.cell[image_cell(b, cell, lay.turns[k])].room
                act = lay.acts + lay.first_act[room] if can_be_undone(lay, room) else NULL
                if act and not act.doomed:
                    act.doomed = True
                    first = min(first, lay.first_act[room])
                    cells[0] += b.room[room].size
    return first


cdef inline bint can_be_undone(const Layout* lay, int room) noexcept nogil:
    if lay.standing[room] == GIVEN:
        return lay.board.room[room].clue >= 0
    return lay.standing[room] == LAID


cdef bint redo_the_rest(Layout* lay, int count, int marked, int most_lost) noexcept nogil:
    """Do the saved acts that are not doomed. False once too many marks are lost."""
    cdef Board* b = lay.board
    cdef const Act* act
    cdef int i
    for i in range(count):
        act = lay.saved + i
        if act.before.marked - b.marked > most_lost:
            return False
        if act.kind == WRITE_CLUE and b.cell[b.room[act.subject].cells[0]].room != act.subject:
            continue  # its room has gone
        if not act.doomed and not redo(lay, act[0]):
            return False
    return marked - b.marked <= most_lost


cdef bint take_out(
    Layout* lay, Box box, int spared, int loss, int* at, const int* rank
) noexcept nogil:
    """False if nothing goes. Else `at` falls to the least `rank` of a cell that may be undone."""
    cdef Board* b = lay.board
    cdef int i, k, cells = 0, first = doom_rooms(lay, box, spared, &cells)
    cdef int count = lay.count - first, marked = b.marked, earliest = at[0]
    cdef const Room* room
    if not count:
        return False
    tick(lay.job, count)
    for i in range(lay.acts[first].before.marked, b.marked):
        earliest = min(earliest, rank[b.trail[i].cell])
    memcpy(lay.saved, lay.acts + first, count * sizeof(Act))
    undo_acts(lay, first)
    if not redo_the_rest(lay, count, marked, cells + loss):
        undo_acts(lay, first)
        for i in range(count):
            redo(lay, lay.saved[i])
        return False
    for i in range(count):
        if lay.saved[i].doomed and lay.saved[i].kind == LAY_ROOM:
            room = b.room + lay.saved[i].subject
            for k in range(room.size):
                earliest = min(earliest, rank[room.cells[k]])
            release_room(lay, lay.saved[i].subject)
    at[0] = earliest
    return True


cdef void retreat(Layout* lay, Box box, int* at, const int* rank) noexcept nogil:
    """Drop every act since the first on a room in the box. That loses work, but harms nothing."""
    cdef const Board* b = lay.board
    cdef int i, k, cells = 0, first = doom_rooms(lay, box, 0, &cells)
    cdef const Room* room
    if first == lay.count:
        return
    for i in range(lay.acts[first].before.marked, b.marked):
        at[0] = min(at[0], rank[b.trail[i].cell])
    for i in range(first, lay.count):
        if lay.acts[i].kind == LAY_ROOM:
            room = b.room + lay.acts[i].subject
            for k in range(room.size):
                at[0] = min(at[0], rank[room.cells[k]])
    drop_acts(lay, first)
