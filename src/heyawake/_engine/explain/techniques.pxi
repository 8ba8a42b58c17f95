# The table of techniques: each one's name, level, cost and test.
#
# An explanation takes the first row that works somewhere, so the rows go from simple to hard. A
# cost is what it takes a person to see the step, in hundredths of a gap's last cell.

ctypedef int (*Test)(StepFinder* f, int site) noexcept nogil

cdef struct Technique:
    const char* name
    int level
    int cost
    bint needs_ways  # whether its test reads the room's ways from `StepFinder.view`
    Test test  # NULL where the step is sought over the whole board
    int rank  # its place in the table
    int variant  # the only one that has it, or HEYAWAKE for all
    Technique* next_at_site[VARIANT_COUNT]

cdef Technique TECHNIQUES[TECHNIQUE_COUNT]
cdef Technique* first_technique_at[VARIANT_COUNT][SITE_KINDS]
cdef int techniques_made


cdef void add_row(
    int variant, int number, const char* name, int level, int cost, int site, bint needs_ways,
    Test test,
) noexcept nogil:
    global techniques_made
    cdef Technique* row = TECHNIQUES + number
    cdef Technique** end
    cdef int user
    row.name, row.level, row.cost, row.needs_ways = name, level, cost, needs_ways
    row.test, row.rank, row.variant = test, techniques_made, variant
    techniques_made += 1
    for user in range(VARIANT_COUNT):
        end = first_technique_at[user] + site
        while end[0]:
            end = end[0].next_at_site + user
        if variant == HEYAWAKE or variant == user:
            end[0] = row


cdef inline void add_technique(
    int number, const char* name, int level, int cost, int site, bint needs_ways, Test test
) noexcept nogil:
    add_row(HEYAWAKE, number, name, level, cost, site, needs_ways, test)


cdef void make_technique_table() noexcept nogil:
    # Its constant, name, level and cost; where it is looked for; whether it needs ways; its test.
    add_technique(ZERO, "zero", EASY, 20, ROOM_SITE, False, test_zero)
    add_technique(NEIGHBOUR, "neighbour", EASY, 20, CELL_SITE, False, test_neighbour)
    add_row(AYEHEYA, TWIN, "twin", EASY, 30, CELL_SITE, False, test_twin)
    add_technique(QUOTA, "quota", EASY, 50, ROOM_SITE, False, test_quota)
    add_row(AYEHEYA, TOUCHING_TWINS, "touching_twins", EASY, 60, CELL_SITE, False, test_touching)
    add_row(AYEHEYA, CENTRE, "centre", EASY, 80, CELL_SITE, False, test_centre)
    add_technique(ONE_CELL_GAP, "one_cell_gap", EASY, 100, GAP_SITE, False, test_one_cell_gap)
    add_technique(ROOM_AGREE, "room_agree", EASY, 100, ROOM_SITE, True, test_room_agree)
    add_technique(ROOM_EXIT, "room_exit", EASY, 150, ROOM_SITE, True, test_room_exit)
    add_technique(SPLIT, "split", MEDIUM, 200, CELL_SITE, False, test_split)
    add_row(AYEHEYA, TWIN_SPLIT, "twin_split", MEDIUM, 250, CELL_SITE, False, test_twin_split)
    add_technique(ROOM_SPLIT, "room_split", MEDIUM, 300, ROOM_SITE, True, test_room_split)
    add_technique(LONG_GAP, "long_gap", MEDIUM, 350, ROOM_SITE, True, test_long_gap)
    add_technique(ROOM_SHADOW, "room_shadow", MEDIUM, 300, ROOM_SITE, True, test_room_shadow)
    add_technique(TRIAL, "trial", HARD, 650, SUPPOSITION, False, NULL)
    add_technique(GAP_COUNT, "gap_count", EXPERT, 2000, LARGE_ROOM_SITE, False, test_gap_count)
    add_technique(PENALTY, "penalty", EXPERT, 6000, CROWD_SITE, False, test_penalty)
    add_technique(DEEP_TRIAL, "deep_trial", EXPERT, 3000, SUPPOSITION, False, NULL)
    # What a hint says when it gives no technique's step.
    add_technique(MISTAKE, "mistake", NO_LEVEL, 0, SUPPOSITION, False, NULL)
    add_technique(SEARCH, "search", NO_LEVEL, 0, SUPPOSITION, False, NULL)
    add_technique(STUCK, "stuck", NO_LEVEL, 0, SUPPOSITION, False, NULL)


cdef inline const char* level_name(int level) noexcept nogil:
    return pick(level, "easy", "medium", pick(level - HARD, "hard", "expert", NULL))


cdef inline const char* level_key(int level) noexcept nogil:
    """Of its phrase."""
    cdef const char* above = pick(level - HARD, "level.hard", "level.expert", NULL)
    return pick(level, "level.easy", "level.medium", above)
