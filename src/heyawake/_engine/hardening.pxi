# Making a finished draft too hard for plain trials.
#
# Hardly any unique puzzle is expert by chance. So the last rooms of the sweep are changed again
# and again, keeping the changes after which trials still finish them but have more to do, until
# a change leaves something that only a deep trial finishes.


cdef int finish_deeply(Draft* d, const int* rooms, int count) except -1 nogil:
    """Try to finish these rooms by deep trials. The first to fail is taken for a second solution."""
    cdef const Room* room
    cdef int i, k
    for i in range(count):
        room = d.board.room + rooms[i]
        for k in range(room.size):
            if not try_deeply(d, room.cells[k]):
                return False
    return True


cdef int harden(Sweep* s) except -1 nogil:
    """The sweep must have finished the board. Returns whether it now needs a deep trial."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef Box corner = Box(b.height - TUNE[40], b.width - TUNE[40], b.height, b.width)
    cdef int i, effort, best = 0
    cdef bint found = False
    lift(s, take_in_hand(s, corner, True, True))
    cdef Moment before = now(b)
    s.level = HARD
    d.leeway = 0
    d.trials.reach = b.area
    d.trials.wins = &d.wins
    for i in range(s.held):
        b.room[s.hand[i]].blank = True
    find_spots(s, 0)
    for i in range(30 * max(100, b.area) if s.spot_count else 0):
        tick(d.job, 1)
        if not draw_change(s, 0) or not (d.olds or changes_a_clue(d)):
            continue
        swap_in_hand(s, d.old_rooms, d.olds, d.new_rooms, d.news)
        d.wins.count = 0
        use_rooms(s, s.hand, s.held)
        effort = 16 * d.wins.count
        if b.marked < b.area:
            effort = -1
            if b.marked - before.marked < TUNE[43] * (b.area - before.marked) // 100:
                STAT[15] += 1
                try_all(b, d.trials)
                found = b.marked < b.area and finish_deeply(d, s.hand, s.held) and b.marked == b.area
        go_back(b, before)
        drop_gaps(d, s.hand, s.held)
        if found or (effort >= 0 and effort + draw_allowance(d, TUNE[42]) >= best):
            best = effort
            retire_rooms(d, d.old_rooms, d.olds)
        else:
            swap_in_hand(s, d.new_rooms, d.news, d.old_rooms, d.olds)
            take_change_back(d)
        if found:
            break
    d.trials.wins = NULL
    STAT[14] += found
    stack_hand(s)
    return found
