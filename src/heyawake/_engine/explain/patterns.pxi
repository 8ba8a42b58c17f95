# What solvers know on sight: shapes of clued rooms, and short trials that recur.

cdef enum:
    MOST_PAIR_LINKS = 3  # that rest on a room, in a pattern of two rooms
    MOST_GAP_PAIR_LINKS = 4  # in a pattern of two gaps

cdef enum:
    NO_PATTERN
    CHECKERBOARD
    CHECKERBOARD_PAIR
    CORNERED_ROOM
    LINKED_ROOMS
    CROWDED_NEIGHBOUR
    DIAGONAL_CHAIN
    PINCHED_GAP
    SHARED_GAP
    PARALLEL_GAPS
    CLOSING_GAPS
    FULL_STRIP
    FULL_SQUARE
    CORNER_TWO
    EDGE_THREE
    CORNER_FOUR
    CROWDED_EDGE
    PATTERN_COUNT

cdef enum:
    LONGEST_PATTERN = 7  # links

cdef struct Pattern:
    const char* name
    const char* key  # of its sentence
    int level  # of the step that shows it

cdef Pattern PATTERNS[PATTERN_COUNT]

cdef struct ChainSummary:  # what a trial's chain is made of
    int links
    int rooms
    int room[2]
    int gaps
    int room_links  # but for those that only dot a full room
    int settled  # rooms that are left one way, which is then shaded
    int fixed  # bits: each of `room` that is left one way, which may shade nothing more
    bint touches  # whether it dots a neighbour
    bint splits
    bint runs  # whether a room's ways are ruled out by gaps
    bint heavy  # whether it has an inner trial, a count, a room of many ways or a variant's step


cdef void make_pattern_table() noexcept nogil:
    PATTERNS[CHECKERBOARD] = Pattern("checkerboard", "pattern.checkerboard", HARD)
    PATTERNS[CHECKERBOARD_PAIR] = Pattern("checkerboard_pair", "pattern.checkerboard_pair", HARD)
    PATTERNS[CORNERED_ROOM] = Pattern("cornered_room", "pattern.cornered_room", HARD)
    PATTERNS[LINKED_ROOMS] = Pattern("linked_rooms", "pattern.linked_rooms", HARD)
    PATTERNS[CROWDED_NEIGHBOUR] = Pattern("crowded_neighbour", "pattern.crowded_neighbour", HARD)
    PATTERNS[DIAGONAL_CHAIN] = Pattern("diagonal_chain", "pattern.diagonal_chain", HARD)
    PATTERNS[PINCHED_GAP] = Pattern("pinched_gap", "pattern.pinched_gap", HARD)
    PATTERNS[SHARED_GAP] = Pattern("shared_gap", "pattern.shared_gap", HARD)
    PATTERNS[PARALLEL_GAPS] = Pattern("parallel_gaps", "pattern.parallel_gaps", HARD)
    PATTERNS[CLOSING_GAPS] = Pattern("closing_gaps", "pattern.closing_gaps", HARD)
    PATTERNS[FULL_STRIP] = Pattern("full_strip", "shape.full_strip", EASY)
    PATTERNS[FULL_SQUARE] = Pattern("full_square", "shape.full_square", EASY)
    PATTERNS[CORNER_TWO] = Pattern("corner_two", "shape.corner_two", EASY)
    PATTERNS[EDGE_THREE] = Pattern("edge_three", "shape.edge_three", EASY)
    PATTERNS[CORNER_FOUR] = Pattern("corner_four", "shape.corner_four", EASY)
    PATTERNS[CROWDED_EDGE] = Pattern("crowded_edge", "shape.crowded_edge", EASY)


cdef inline int full_shape(const Room* room) noexcept nogil:
    """A shape with just one way, wherever it lies."""
    if min(room.width, room.height) == 1 and room.size == 2 * room.clue - 1:
        return FULL_STRIP
    return FULL_SQUARE if room.width == room.height == 3 and room.clue == 5 else NO_PATTERN


cdef inline int edge_shape(const Board* b, const Room* room, int ways) noexcept nogil:
    """A shape that the board's edge settles."""
    cdef int first = room.cells[0], last = room.cells[room.size - 1]
    cdef bint across = not (on_board(b, first - b.stride) and on_board(b, last + b.stride))
    cdef bint down = not (on_board(b, first - 1) and on_board(b, last + 1))
    if not (0 < room.width < b.width and room.height < b.height):
        return NO_PATTERN
    if room.width == room.height and across and down:
        if room.size == 4 and room.clue == 2:
            return CORNER_TWO
        if room.size == 9 and room.clue == 4:
            return CORNER_FOUR
    if room.size == 6 and room.clue == 3:
        if (room.width == 3 and across) or (room.height == 3 and down):
            return EDGE_THREE
    if (across or down) and room.blank == room.size and ways > MOST_COUNTED_WAYS:
        return CROWDED_EDGE
    return NO_PATTERN


cdef inline bint is_checkerboard(const Room* room) noexcept nogil:
    """Whether it is 2×n with the clue n, which has two ways: the two colours of a chessboard."""
    return min(room.width, room.height) == 2 and room.size == 2 * room.clue


cdef ChainSummary summary_of(const Step* trial) noexcept nogil:
    cdef ChainSummary summary
    cdef const Step* link = trial.chain.next
    cdef const Facts* facts
    memset(&summary, 0, sizeof(ChainSummary))
    summary.room[:] = [-1, -1]
    while link:
        facts = &link.facts
        summary.links += 1
        summary.gaps += kind_of(facts.site) == GAP_SITE
        summary.touches |= facts.technique == NEIGHBOUR
        summary.splits |= facts.splits
        summary.runs |= facts.technique == LONG_GAP or facts.technique == ROOM_SHADOW
        summary.heavy |= TECHNIQUES[facts.technique].level >= HARD or has_many_ways(facts)
        summary.heavy |= TECHNIQUES[facts.technique].variant != HEYAWAKE
        if facts.room >= 0:
            summary.room_links += facts.need > 0
            summary.settled += link.shaded.count == facts.need > 0 and facts.ways <= 1
            if facts.room != summary.room[0] and facts.room != summary.room[1]:
                summary.room[min(summary.rooms, 1)] = facts.room
                summary.rooms += 1
            if facts.ways <= 1 and facts.rule != COUNT_RULE:
                summary.fixed |= 1 if facts.room == summary.room[0] else 2
        link = link.next
    return summary


cdef int pattern_of_rooms(
    const Board* b, const Step* trial, const ChainSummary* summary
) noexcept nogil:
    cdef bint chequered = is_checkerboard(b.room + summary.room[0])
    if summary.rooms == 1 and summary.splits:
        if chequered:
            return CHECKERBOARD
        return DIAGONAL_CHAIN if trial.last.facts.ways > 1 else CORNERED_ROOM
    if summary.rooms != 2 or summary.room_links > MOST_PAIR_LINKS:
        return NO_PATTERN
    if not summary.splits:
        return CROWDED_NEIGHBOUR
    chequered &= is_checkerboard(b.room + summary.room[1])
    return CHECKERBOARD_PAIR if chequered else LINKED_ROOMS


cdef int likeness_of(const Board* b, const Step* trial) noexcept nogil:
    """The pattern that a trial is like, by the rooms and gaps that it uses."""
    cdef ChainSummary summary = summary_of(trial)
    cdef const Step* link = trial.chain
    if summary.heavy or summary.links > LONGEST_PATTERN:
        return NO_PATTERN
    if summary.runs:
        if summary.gaps or summary.splits or trial.last.facts.technique != LONG_GAP:
            return NO_PATTERN
        return SHARED_GAP * (trial.dots.count > 0 and summary.links > summary.room_links == 1)
    if not summary.gaps:
        return pattern_of_rooms(b, trial, &summary) if summary.rooms else NO_PATTERN
    if summary.gaps == 1 and not summary.rooms and trial.dots.count:
        return PINCHED_GAP
    if summary.gaps != 2 or summary.room_links or summary.rooms > 1:
        return NO_PATTERN
    if summary.splits:
        return CLOSING_GAPS
    if summary.links > MOST_GAP_PAIR_LINKS or trial.last.facts.room >= 0:
        return NO_PATTERN
    while kind_of(link.facts.site) != GAP_SITE:
        link = link.next
    return PARALLEL_GAPS if is_beside_next_gap(link) else NO_PATTERN


cdef bint argues_as(const Board* b, const Step* trial, int pattern) noexcept nogil:
    """Whether its chain is the very argument that defines a pattern which it is like."""
    cdef ChainSummary summary = summary_of(trial)
    cdef int site = trial.last.facts.site, rule = trial.last.facts.rule
    cdef int blanks[MAX_SIDE + 1]
    if pattern == PINCHED_GAP:
        if kind_of(site) != GAP_SITE:
            return False
        return gap_blanks(b, index_of(site), tag_of(site) - GAP_SITE, blanks) == 2
    if pattern == SHARED_GAP:
        return rule == RUN_RULE
    if pattern == PARALLEL_GAPS:
        return rule == ADJACENT_RULE and trial.dots.count > 0
    if pattern == CROWDED_NEIGHBOUR:
        return rule == COUNT_RULE and summary.fixed & 1 and trial.last.facts.room == summary.room[1]
    if pattern == DIAGONAL_CHAIN:
        return rule == SPLIT_RULE and trial.dots.count > 0
    if pattern == CLOSING_GAPS:
        return rule == SPLIT_RULE
    return rule == SPLIT_RULE and summary.fixed == (1 << summary.rooms) - 1


cdef inline void name_pattern(const Board* b, Step* trial) noexcept nogil:
    """On the board as it was before the trial."""
    cdef int pattern = likeness_of(b, trial)
    trial.facts.familiar = pattern != NO_PATTERN
    trial.facts.pattern = pattern if pattern and argues_as(b, trial, pattern) else NO_PATTERN


cdef inline bint is_beside_next_gap(const Step* link) noexcept nogil:
    """Whether the cell that a gap shades takes the last cell of the next one, which runs alike."""
    cdef const Step* other = link.next
    if other.facts.technique == NEIGHBOUR and other.next:
        other = other.next
    return tag_of(other.facts.site) == tag_of(link.facts.site)
