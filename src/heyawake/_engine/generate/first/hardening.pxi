# Making a finished draft too hard for plain trials.
#
# Hardly any unique puzzle is expert by chance. So the last rooms of the sweep are changed again
# and again, keeping the changes after which trials still finish them but have more to do, until
# a change leaves something that only a deep trial finishes.


cdef bint harden(Sweep* s) noexcept nogil:
    """The sweep must have finished the board. Returns whether it now needs a deep trial."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef Box last_corner = Box(b.height - PATCH_SIDE, b.width - PATCH_SIDE, b.height, b.width)
    cdef Ints wins = Ints(NULL, 0, 0)
    cdef int best = 0
    cdef bint found = False, kept
    lift(s, take_in_hand(s, last_corner, idle=True, in_use=True))
    cdef Moment before = now(b)
    s.level = HARD
    d.leeway = 0
    d.deducer.trials.reach = b.area
    d.deducer.trials.wins = &wins
    find_starts(s)
    for _ in range(30 * max(100, b.area) if s.start_count else 0):
        tick(d.job, 1)
        if not draw_change(s):
            continue
        wins.count = 0
        use_rooms(s, s.hand, s.held)
        if b.marked == b.area:
            kept = 4 * wins.count + draw_allowance(&d.dice, 1) >= 4 * best
            best = wins.count if kept else best
        else:
            try_all(b, d.deducer.trials)
            kept = b.marked < b.area and finish_deeply(d.deducer, s.hand, s.held)
            kept = found = kept and b.marked == b.area
        pick_up_hand(s, before)
        if kept:
            keep_change(d)
        else:
            take_change_back(s)
        if found:
            break
    d.deducer.trials.wins = NULL
    stack_hand(s)
    return found
