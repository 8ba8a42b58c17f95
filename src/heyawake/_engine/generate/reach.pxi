# The scores that generator 2 reaches within seconds, by size and level. It looks for no others.

cdef enum:
    LOWEST_STRIP_SCORE = 10  # on a board one cell wide
    HIGHEST_STRIP_SCORE = 160
    # Ayeheya's trials are shorter, and its expert puzzles have just one hard place.
    TWINS_SHORTFALL = 60  # from the highest hard score; twice that on a board with no giant room
    HIGHEST_TWINS_SCORE = 750
    LOWEST_EXPERT_TWINS_SCORE = 520
    HIGHEST_EXPERT_TWINS_SCORE = 650  # on any board

ctypedef int (*ScoreTable)(int level, int column) noexcept nogil


cdef int score_at(ScoreTable table, int level, int area) noexcept nogil:
    """Between the table's columns, in step with the logarithm of the area."""
    cdef int* areas = [4, 9, 16, 36, 100, 289, 900, 10000, MAX_SIDE * MAX_SIDE]
    cdef int i = 1
    while areas[i] < area:
        i += 1
    cdef i64 start = log2_of(areas[i - 1]), span = log2_of(areas[i]) - start
    cdef int first = table(level, i - 1)
    return first + (table(level, i) - first) * (log2_of(area) - start) // span


cdef void score_range(int width, int height, int level, int* least, int* most) noexcept nogil:
    """In hundredths. NO_LEVEL stands for any."""
    if min(width, height) == 1:
        least[0], most[0] = LOWEST_STRIP_SCORE, HIGHEST_STRIP_SCORE
        return
    least[0] = score_at(lowest_score, level % NO_LEVEL, width * height)
    most[0] = score_at(highest_score, min(level, EXPERT), width * height)
    if level != NO_LEVEL:  # a board too small for the level is left to find that out
        most[0] = max(most[0], least[0])


cdef void limit_to_twins(int width, int height, int level, int* least, int* most) noexcept nogil:
    """Make Heyawake's range that of Ayeheya."""
    cdef bint small = min(width, height) < LEAST_SIDE_FOR_GIANT
    cdef int hard = score_at(highest_score, HARD, width * height) - (TWINS_SHORTFALL << small)
    hard = min(hard, <int>HIGHEST_TWINS_SCORE)
    most[0] = max(least[0], min(most[0], hard) if level >= HARD else most[0])
    if level == EXPERT:
        least[0] = LOWEST_EXPERT_TWINS_SCORE + TWINS_SHORTFALL * small
        most[0] = max(<int>HIGHEST_EXPERT_TWINS_SCORE, hard)
