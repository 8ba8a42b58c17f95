# The score: a model of the effort that a person spends on a puzzle's steps, in integers.
#
# The weights come from reasoning about how people solve, and are not fitted to ratings.
# docs/techniques.md describes the model. Costs and the score are in hundredths.

cdef enum:
    PER_DOUBLING = 25  # percent more, of a room's ways or the cells in a split's loop
    PER_LINK = 20  # percent more: each step of a chain is kept in mind while the next is found
    FAMILIAR_SHARE = 85  # percent of a trial's cost, if it is like a pattern
    UNEXPLAINED_COST = 100000  # a search by hand
    PEAKS = 5
    # Routine work tires but does not stump, so on a board of any size it adds no more than this.
    MOST_EASY_WORK = 8000
    MOST_MEDIUM_WORK = 40000
    MOST_COST = 1 << 30
    UNEXPLAINED_CELL_COST = 100
    FIRST_PEAK_SHARE = 30  # percent, of the costliest step
    PEAK_SHARE_FALL = 5  # for each after it
    LONE_CHOICE_FACTOR = 2  # times its cost more, for the only hard step that is open
    PEAK_UNIT = 100  # the cost at which each scale has doubled once
    WORK_UNIT = 2000
    PEAK_POINTS = 50  # of the score, for each doubling
    WORK_POINTS = 60
    LOG_BITS = 16  # of a logarithm, after the point

cdef struct Effort:
    i64 work[EXPERT + 1]  # by level
    i64 peaks[PEAKS]  # the costliest steps, in falling order
    int steps[TECHNIQUE_COUNT]
    int patterns[PATTERN_COUNT]
    int unexplained  # cells
    int taken  # steps
    int costliest  # its place among them
    i64 highest_cost


cdef i64 log2_of(i64 value) noexcept nogil:
    """In 65536ths. `value` is at least 1."""
    cdef int i, whole = 0
    cdef i64 result
    while value >> whole > 1:
        whole += 1
    value = value >> (whole - 30) if whole > 30 else value << (30 - whole)
    result = whole
    for i in range(<int>LOG_BITS):
        value = value * value >> 30
        result = 2 * result + (value >> 31)
        value >>= value >> 31
    return result


cdef inline int plain_cost(const Facts* facts) noexcept nogil:
    """Of a step with no chain."""
    cdef int size = facts.loop if kind_of(facts.site) == CELL_SITE else facts.ways, halves = 0
    cdef int cost = TECHNIQUES[facts.technique].cost
    if TECHNIQUES[facts.technique].level == EXPERT:
        return cost
    if facts.pattern and facts.pattern != CROWDED_EDGE:
        return cost
    while size * <i64>size >> halves > 1:
        halves += 1
    return cost * (200 + PER_DOUBLING * halves) // 200


cdef i64 cost_of(const Step* step) noexcept nogil:
    cdef const Step* link = step.chain
    cdef i64 total = 0, thoughts = 0
    if not link:
        return plain_cost(&step.facts)
    while link.next:
        link = link.next
        total += cost_of(link)
        thoughts += link.facts.technique != NEIGHBOUR
    total = total * (100 + PER_LINK * max(thoughts - 1, 0)) // 100
    total += TECHNIQUES[DEEP_TRIAL if step.facts.technique == DEEP_TRIAL else TRIAL].cost
    return min(total * FAMILIAR_SHARE // 100 if step.facts.familiar else total, <i64>MOST_COST)


cdef inline void add_cost(Effort* e, int level, i64 cost) noexcept nogil:
    cdef int i
    e.work[level] += cost
    for i in range(PEAKS):
        if cost > e.peaks[i]:
            cost, e.peaks[i] = e.peaks[i], cost


cdef i64 cost_to_find(const Step* step, int choices) noexcept nogil:
    """A step is the harder to find, the fewer `choices` were open."""
    cdef int root = 10, level = TECHNIQUES[step.facts.technique].level
    cdef i64 cost = cost_of(step)
    if level == MEDIUM:
        cost += cost // (2 * choices)
    elif level != EASY:
        while (root + 1) * (root + 1) <= 100 * choices:
            root += 1
        cost += LONE_CHOICE_FACTOR * 10 * cost // root  # the root is in tenths
    return cost


cdef inline void count_step(Effort* e, const Step* step, i64 cost) noexcept nogil:
    if cost > e.highest_cost:
        e.costliest, e.highest_cost = e.taken, cost
    e.steps[step.facts.technique] += 1
    e.patterns[step.facts.pattern] += 1
    e.taken += 1


cdef i64 add_step(Effort* e, const Step* step, int choices) noexcept nogil:
    """Returns its cost."""
    cdef i64 cost = cost_to_find(step, choices)
    count_step(e, step, cost)
    add_cost(e, TECHNIQUES[step.facts.technique].level, cost)
    return cost


cdef void add_unexplained(Effort* e, int cells) noexcept nogil:
    e.unexplained = cells
    for _ in range(PEAKS):
        add_cost(e, EXPERT, UNEXPLAINED_COST + UNEXPLAINED_CELL_COST * cells)


cdef int level_used(const Effort* e) noexcept nogil:
    cdef int level = EXPERT
    while level > EASY and not e.work[level]:
        level -= 1
    return level


cdef int score_of(const Effort* e) noexcept nogil:
    """The hardest moments and the total work, each on a scale where a point is a fixed factor."""
    cdef i64 peak = 0, work = e.work[HARD] + e.work[EXPERT]
    cdef int i
    for i in range(PEAKS):  # several steps, as the hardest alone depends on luck
        peak += e.peaks[i] * (FIRST_PEAK_SHARE - PEAK_SHARE_FALL * i) // 100
    work += MOST_EASY_WORK * e.work[EASY] // (MOST_EASY_WORK + e.work[EASY])
    work += MOST_MEDIUM_WORK * e.work[MEDIUM] // (MOST_MEDIUM_WORK + e.work[MEDIUM])
    peak = log2_of(PEAK_UNIT + peak) - log2_of(PEAK_UNIT)
    work = log2_of(WORK_UNIT + work) - log2_of(WORK_UNIT)
    return (PEAK_POINTS * peak + WORK_POINTS * work + (1 << LOG_BITS - 1)) >> LOG_BITS
