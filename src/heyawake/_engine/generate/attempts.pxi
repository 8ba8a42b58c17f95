# One attempt at a puzzle, and how many to make.
#
# Budgets count work, not time, so that a seed gives the same outcome everywhere.

cdef enum:
    LEAST_ATTEMPTS = 8
    BRIEF_WORK = 10000000  # under a second: for what may well not exist
    LONG_WORK = 400000000  # for what does, but can be rare
    WORK_A_CELL = 4000


cdef inline bint may_go_on(const Job* job, int attempts, int area, i64 work) noexcept nogil:
    return attempts < LEAST_ATTEMPTS or job.work < work + <i64>WORK_A_CELL * area


cdef inline bint stays_choosy(const Board* b, int attempts) noexcept nogil:
    """Whether to hold out for the look. In the end any puzzle at the level will do."""
    if is_roomy(b):
        return b.job.work < LONG_WORK // 4 + <i64>WORK_A_CELL * b.area
    return attempts <= min(60, b.area * b.area // 16)


cdef bint finish_draft(Sweep* s, bint choosy) noexcept nogil:
    """From walls and a legal shading to a puzzle at the level. The board is left blank."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef Moment blank = now(b)
    cdef int i, thinnings = 6 if d.level == EXPERT else 2
    if d.all_clues or d.level == EASY:
        thinnings = 1  # else another order of thinning may yet reach the level
    d.trials.reach = LONGEST_TRIAL if d.level == HARD else LONGEST_EXPERT_TRIAL
    # Thinning makes a hard puzzle out of a medium one, and medium ones are found far sooner.
    cdef int level = HARD if d.all_clues or d.fixed_walls or d.planted else MEDIUM
    cdef bint mended = mend(s, min(d.level, level))
    if mended and d.level == EXPERT and d.all_clues and not d.planted:
        mended = harden(s)
    go_back(b, blank)
    if not mended:
        return False
    for i in range(0 if d.fixed_walls else b.rooms):
        if b.room[i].size and d.status[i] == IDLE:
            lay_room_gaps(d, i)
    for _ in range(thinnings):
        for i in range(b.rooms):
            if b.room[i].size:
                b.room[i].clue = true_count(d, b.room + i)
        if not d.all_clues:
            thin(d, s.stack, False)
        if is_lively(d, choosy) and is_at_level(d, s.spots, choosy):
            return True
    return False
