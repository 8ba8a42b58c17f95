# Taking rooms out of a layout: the board goes back to before the first of them, and the other acts
# are done again.
#
# Later rooms may have rested on their marks. On a wide board that loss can run along a whole row,
# and mending it would undo the row before, so a repair that loses too much is not made.


cdef bint redo(Layout* l, Act act) noexcept nogil:
    if act.kind == LAY_ROOM:
        return lay_room(l, act.subject)
    if act.kind == WRITE_CLUE:
        return write_clue(l, act.subject, act.clue)
    l.trials.round += 1
    if l.board.mark[marked_cell(act.subject)] == BLANK and trial_works(l, act.subject):
        return take_trial(l, act.subject)
    return True


cdef int doom_rooms(Layout* l, Box box, int spared, int* cells) noexcept nogil:
    """Doom the rooms and clues that reach into a box, and the twins of those rooms.

    Each old room is `spared` with this chance. Returns the first act, and sets their `cells`.
    """
    cdef const Board* b = l.board
    cdef int r, c, k, cell, room, first = l.count
    cdef Act* act
    cells[0] = 0
    l.repairs += 1
    for r in range(max(0, box.top), min(b.height, box.bottom + 1)):
        for c in range(max(0, box.left), min(b.width, box.right + 1)):
            cell = cell_at(b, r, c)
            room = b.cell[cell].room
            if not can_be_undone(l, room) or l.met[room] == l.repairs:
                continue
            l.met[room] = l.repairs
            if l.first_act[room] < l.count - RECENT_ACTS and draw_chance(&l.dice, spared):
                continue
            for k in range(l.twins if l.standing[room] == LAID else 1):
                room = b.cell[twin_cell(b, cell, l.turns[k])].room
                act = l.acts + l.first_act[room] if can_be_undone(l, room) else NULL
                if act and not act.doomed:
                    act.doomed = True
                    first = min(first, l.first_act[room])
                    cells[0] += b.room[room].size
    return first


cdef inline bint can_be_undone(const Layout* l, int room) noexcept nogil:
    return l.standing[room] == LAID or (l.standing[room] == GIVEN and l.board.room[room].clue >= 0)


cdef bint redo_the_rest(Layout* l, int count, int marked, int most_lost) noexcept nogil:
    """Do the saved acts that are not doomed. False once too many marks are lost."""
    cdef Board* b = l.board
    cdef const Act* act
    cdef int i
    for i in range(count):
        act = l.saved + i
        if act.before.marked - b.marked > most_lost:
            return False
        if act.kind == WRITE_CLUE and b.cell[b.room[act.subject].cells[0]].room != act.subject:
            continue  # its room has gone
        if not act.doomed and not redo(l, act[0]):
            return False
    return marked - b.marked <= most_lost


cdef bint take_out(
    Layout* l, Box box, int spared, int loss, int* at, const int* rank
) noexcept nogil:
    """False if nothing goes. Else `at` falls to the least `rank` of a cell that may be undone."""
    cdef Board* b = l.board
    cdef int i, k, cells = 0, first = doom_rooms(l, box, spared, &cells)
    cdef int count = l.count - first, marked = b.marked, earliest = at[0]
    cdef const Room* room
    if not count:
        return False
    tick(l.job, count)
    for i in range(l.acts[first].before.marked, b.marked):
        earliest = min(earliest, rank[b.trail[i].cell])
    memcpy(l.saved, l.acts + first, count * sizeof(Act))
    undo_acts(l, first)
    if not redo_the_rest(l, count, marked, cells + loss):
        undo_acts(l, first)
        for i in range(count):
            redo(l, l.saved[i])
        return False
    for i in range(count):
        if l.saved[i].doomed and l.saved[i].kind == LAY_ROOM:
            room = b.room + l.saved[i].subject
            for k in range(room.size):
                earliest = min(earliest, rank[room.cells[k]])
            release_room(l, l.saved[i].subject)
    at[0] = earliest
    return True


cdef void retreat(Layout* l, Box box, int* at, const int* rank) noexcept nogil:
    """Drop every act since the first on a room in the box. That loses work, but harms nothing."""
    cdef const Board* b = l.board
    cdef int i, k, cells = 0, first = doom_rooms(l, box, 0, &cells)
    cdef const Room* room
    if first == l.count:
        return
    for i in range(l.acts[first].before.marked, b.marked):
        at[0] = min(at[0], rank[b.trail[i].cell])
    for i in range(first, l.count):
        if l.acts[i].kind == LAY_ROOM:
            room = b.room + l.acts[i].subject
            for k in range(room.size):
                at[0] = min(at[0], rank[room.cells[k]])
    drop_acts(l, first)
