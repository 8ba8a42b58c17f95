# A step of an explanation, and the sites where one can be found.

cdef enum:  # rows of the table in techniques.pxi
    ZERO
    NEIGHBOUR
    TWIN
    QUOTA
    TOUCHING_TWINS
    CENTRE
    ONE_CELL_GAP
    ROOM_AGREE
    ROOM_EXIT
    SPLIT
    TWIN_SPLIT
    ROOM_SPLIT
    LONG_GAP
    ROOM_SHADOW
    TRIAL
    GAP_COUNT
    PENALTY
    DEEP_TRIAL
    MISTAKE
    SEARCH
    STUCK
    TECHNIQUE_COUNT

cdef enum:
    NO_RULE
    COUNT_RULE
    ADJACENT_RULE
    RUN_RULE
    SPLIT_RULE
    SYMMETRY_RULE

cdef enum:  # a site is one of these, its tag, plus SITE_KINDS times an index
    CELL_SITE = 0
    GAP_SITE = 1  # and 2 for one that goes down; the index is its first inner cell
    ROOM_SITE = 3
    LARGE_ROOM_SITE = 4
    CROWD_SITE = 5  # the index is one more than its entry in `Counts.crowds`
    SUPPOSITION = 6  # in a chain, opens a trial; the index is a marking
    CONCLUSION = 7  # closes it
    SITE_KINDS = 8

cdef enum:  # what a look at a site finds
    NOTHING = 0
    MARKS = 1
    BROKEN = 2

cdef enum:
    MOST_COUNTED_WAYS = 8  # nobody checks a longer list, so a sentence never gives its length

cdef struct Facts:  # what a step's sentence and cost are chosen by
    int site
    int technique
    int rule  # that it shows to be broken, or NO_RULE
    int pattern
    bint familiar  # whether a trial is like a pattern, though it may argue otherwise
    int room  # whose clue it uses, or -1
    int need  # the shaded cells missing there
    int ways  # the room's, before any is ruled out; for `penalty`, the places on offer
    int left  # the ways that remain; for `penalty`, the places needed
    int loop  # the cells in a split's loop
    bint splits  # whether a split is part of the reason
    # A trial can mark several cells, each by a chain of its own, and shows only the first chain.
    bint runs  # whether one of the others uses `long_gap` or `room_shadow`
    bint tied  # for `penalty`: whether shaded cells have already joined some of the places
    bint supposed  # whether it is a trial's first link: the mark that is supposed

cdef struct Step:
    Facts facts
    Ints shaded
    Ints dots
    Ints because
    Ints rooms
    Ints cut_off
    Ints gaps  # the two ends of each
    Ints ways  # lists of cells, each after its length; so are the next two
    Ints ruled_out
    Ints places
    Step* chain  # its first link
    Step* last  # link
    Step* next  # in the chain that it is a link of
    Step* spare  # the next in the step finder's store


cdef inline int marking_of(int cell, int mark) noexcept nogil:
    return 2 * cell + mark


cdef inline int marked_cell(int marking) noexcept nogil:
    return (marking - 1) >> 1


cdef inline int marked_as(int marking) noexcept nogil:
    return SHADED if marking & 1 else DOT


cdef inline int opposite(int marking) noexcept nogil:
    return marking + 1 if marking & 1 else marking - 1


cdef inline int gap_site(const Board* b, int inner, int down) noexcept nogil:
    return GAP_SITE + down + SITE_KINDS * (gap_start(b, inner, down) + (b.stride if down else 1))


cdef inline int tag_of(int site) noexcept nogil:
    return site & SITE_KINDS - 1


cdef inline int index_of(int site) noexcept nogil:
    return site >> 3


cdef inline int kind_of(int site) noexcept nogil:
    return GAP_SITE if tag_of(site) == GAP_SITE + 1 else tag_of(site)


cdef inline const char* rule_name(int rule) noexcept nogil:
    if rule == COUNT_RULE:
        return "count"
    if rule == ADJACENT_RULE:
        return "adjacent"
    if rule == RUN_RULE:
        return "run"
    if rule == SPLIT_RULE:
        return "split"
    if rule == SYMMETRY_RULE:
        return "symmetry"
    return NULL


cdef inline void clear_step(Step* s, int site) noexcept nogil:
    memset(&s.facts, 0, sizeof(Facts))
    s.facts.site = site
    s.facts.room = -1
    s.shaded.count = s.dots.count = s.because.count = s.rooms.count = 0
    s.cut_off.count = s.gaps.count = s.ways.count = s.ruled_out.count = s.places.count = 0
    s.chain = s.last = s.next = NULL


cdef inline void add_mark(Job* job, Step* s, int cell, int mark) noexcept nogil:
    push(job, &s.shaded if mark == SHADED else &s.dots, cell)


cdef inline int first_marked(const Step* s) noexcept nogil:
    return s.shaded.items[0] if s.shaded.count else s.dots.items[0]


cdef inline bint marks_cell(const Step* s, int cell) noexcept nogil:
    return holds_value(&s.shaded, cell) or holds_value(&s.dots, cell)


cdef inline bint is_plain_dotting(const Step* s) noexcept nogil:
    cdef int technique = s.facts.technique
    return s.dots.count and (technique == ZERO or technique == NEIGHBOUR or technique == QUOTA)


cdef inline bint has_many_ways(const Facts* facts) noexcept nogil:
    """Whether a step goes through more ways of a room than a reader can be asked to count."""
    return kind_of(facts.site) == ROOM_SITE and facts.ways > MOST_COUNTED_WAYS and not facts.pattern


cdef void join_step(Job* job, Step* to, const Step* s) noexcept nogil:
    """Add a step's marks and reasons to another's."""
    push_all(job, &to.shaded, s.shaded.items, s.shaded.count)
    push_all(job, &to.dots, s.dots.items, s.dots.count)
    push_all(job, &to.because, s.because.items, s.because.count)
    push_all(job, &to.rooms, s.rooms.items, s.rooms.count)
    push_all(job, &to.cut_off, s.cut_off.items, s.cut_off.count)
    push_all(job, &to.gaps, s.gaps.items, s.gaps.count)
    push_all(job, &to.ways, s.ways.items, s.ways.count)
    push_all(job, &to.ruled_out, s.ruled_out.items, s.ruled_out.count)
    push_all(job, &to.places, s.places.items, s.places.count)
