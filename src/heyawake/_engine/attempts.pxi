# One attempt at a puzzle, and how many to make.
#
# Budgets count work, not time, so that a seed gives the same outcome everywhere.

cdef enum:
    CHOOSY_ATTEMPTS = 60  # after these, any puzzle at the level will do
    LEAST_ATTEMPTS = 8
    MOST_WORK = 8000000  # under a second
    MOST_WORK_A_CELL = 20000


cdef inline bint may_go_on(const Job* job, int attempts, int area) noexcept nogil:
    return attempts < LEAST_ATTEMPTS or job.work < MOST_WORK + <i64>MOST_WORK_A_CELL * area


cdef int finish_draft(Sweep* s, bint choosy) except -1 nogil:
    """From walls and a legal shading to a puzzle at the level. The board is left blank."""
    cdef Draft* d = s.draft
    cdef Board* b = d.board
    cdef Moment blank = now(b)
    cdef int i
    d.trials.reach = TUNE[23] if d.level == HARD else TUNE[24]
    # Thinning makes a hard puzzle out of a medium one, and medium ones are found far sooner.
    cdef bint mended = mend(s, d.level if d.all_clues or d.fixed_walls else min(d.level, MEDIUM + TUNE[29]))
    go_back(b, blank)
    if not mended:
        STAT[12] += 1
        return False
    for i in range(b.rooms):
        if b.room[i].size and d.status[i] == IDLE:
            b.room[i].clue = true_count(d, b.room + i)
            if not d.fixed_walls:
                lay_room_gaps(d, i)
    if not d.all_clues:
        thin(d, s.stack, False)
    return is_at_level(d, s.spots, choosy)
