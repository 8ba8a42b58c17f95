# Changing walls and shading until the techniques, given every clue, finish the board.
#
# Where the techniques stall, the rooms around one blank cell, the focus, are changed at random.
# A change stays if it leaves no more cells blank, and now and then if it does. The numbers here
# were tuned together for the least time at the wanted look.

cdef enum:
    CHANGES_A_HAND = 30
    PATIENCE = 8  # hands without progress, before small rooms and zeros get cheaper
    MARK_WORTH = 16


cdef int worth(const Sweep* s, int since, int focus) noexcept nogil:
    """How good the rooms in hand are. Marks count double where the sweep has already been."""
    cdef const Board* b = s.draft.board
    cdef const Room* room
    cdef int i, total = MARK_WORTH * (b.mark[s.order[focus]] != BLANK)
    # Zeros and sparse rooms are the lazy way to uniqueness.
    cdef int zero_cost = max(0, 25 + 8 * min(s.draft.level, HARD) - s.draft.leeway)
    for i in range(since, b.marked):
        total += MARK_WORTH << (s.rank[b.trail[i].cell] <= focus)
    for i in range(s.held):
        room = b.room + s.hand[i]
        total += 20 * room.clue if room.clue else -zero_cost * (2 + room.size)
    return total


cdef void mend_hand(Sweep* s, int focus, int slack) noexcept nogil:
    """Try changes to the rooms in hand until the focus is marked, then stack them."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef Moment before = now(b)
    cdef int value, changes = 0
    use_rooms(s, s.hand, s.held)
    cdef int best = worth(s, before.marked, focus)
    while b.mark[s.order[focus]] == BLANK and changes < CHANGES_A_HAND:
        find_starts(s)
        if not s.start_count:
            break
        pick_up_hand(s, before)
        while True:
            if changes == CHANGES_A_HAND:
                stack_hand(s)
                return
            changes += 1
            tick(d.job, 6)
            if not draw_change(s):
                continue
            use_rooms(s, s.hand, s.held)
            value = worth(s, before.marked, focus)
            if value + draw_allowance(&d.dice, slack) >= best:
                break
            pick_up_hand(s, before)
            take_change_back(s)
        best = value
        keep_change(d)
    stack_layer(s, s.hand, s.held, before)


cdef int choose_focus(Sweep* s, int stuck) noexcept nogil:
    """The rank of a blank cell that is soon due, and has many marks around it to go on."""
    cdef const Board* b = s.draft.board
    cdef int k, cell, rank, marks, most = -1, best = s.at
    cdef int span = min(b.area - s.at, 70 + 7 * min(stuck, 8))
    for _ in range(8):
        rank = s.at + draw_below(&s.draft.dice, span)
        cell = s.order[rank]
        if b.mark[cell] == BLANK and s.patch[rank] == s.patch[s.at]:
            marks = 0
            for k in range(4):
                marks += b.mark[cell + b.side[k]] != BLANK and on_board(b, cell + b.side[k])
                marks += b.mark[cell + b.forest.diagonal[k]] == SHADED
            if marks > most:
                best, most = rank, marks
    return best


cdef void mend_around(Sweep* s, int focus, int stuck) noexcept nogil:
    cdef Draft* d = s.draft
    cdef int reach = draw_below(&d.dice, 1 + min(stuck // 2, 3))
    cdef Box near = widened(box_around(d.board, s.order + focus, 1), reach + 1, reach + 2)
    take_in_hand(s, widened(near, 2, 2), idle=True, in_use=False)
    stack_hand(s)
    if d.board.mark[s.order[focus]] == BLANK:
        lift(s, take_in_hand(s, near, idle=True, in_use=True))
        mend_hand(s, focus, MARK_WORTH + 2 * min(stuck, 16))


cdef bint mend(Sweep* s, int level) noexcept nogil:
    """Sweep a blank board. False if it is stuck so long that a fresh layout is the better bet."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef int patch = 0, furthest = -1, stuck = 0
    s.level = level
    s.at = s.stacked = s.layers = 0
    use_level(b, level)
    while b.marked < b.area:
        while b.mark[s.order[s.at]] != BLANK:
            s.at += 1
        stuck = 0 if s.at > furthest else stuck + 1
        furthest = max(furthest, s.at)
        d.job.progress = 0.8 * furthest / b.area
        d.leeway = min(max(0, stuck - PATIENCE), 100)
        if stuck > 33 + b.area // 8:
            return False
        if s.patch[s.at] > patch:
            # The rooms above a new patch lie deep in the stack. Raise them once, not each time.
            patch = s.patch[s.at]
            lift(s, take_in_hand(s, widened(s.patches[patch], 3, 3), idle=False, in_use=True))
            stack_hand(s)
        else:
            mend_around(s, choose_focus(s, stuck), stuck)
    return True
