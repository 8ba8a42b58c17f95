# A quick look for a second solution, beside a known one, after a change to the puzzle.
#
# Most changes that loosen a puzzle leave one, and it differs from the first only near the change.
# So each cell of the changed box gets the other mark in turn, and a short search fills in the rest,
# nearest first and as the known solution has it. Finding none proves nothing.

cdef enum:
    RIVAL_DEAD_ENDS = 3  # for each cell of the box: more cost more than they save the solver
    DEEPEST_RIVAL = 100  # choices, each of which needs a slate

cdef struct RivalSearch:
    Frame frame
    Slate slates[DEEPEST_RIVAL + 1]  # by depth, made as they are needed
    int slate_count
    u16* cells  # the blank ones, nearest to the box first
    u8* marks  # those of the known solution, in that order
    int count
    int dead_ends  # that are still allowed


cdef int order_blanks(RivalSearch* s, const u8* truth, const Box* box) noexcept nogil:
    """Returns how many lie in the box."""
    cdef const Frame* f = &s.frame
    cdef int* keys = take_ints(f.job, f.width * f.height)
    cdef int i, r, c, far, inside = 0
    s.count = 0
    for r in range(f.height):
        for c in range(f.width):
            far = max(box.top - r, r - box.bottom, 0) + max(box.left - c, c - box.right, 0)
            keys[s.count] = (far * LONGEST_LINE + r) * LONGEST_LINE + c
            s.count += s.slates[0].cell[slate_cell(f, r, c)] == BLANK
    sort_values(keys, s.count)
    s.cells, s.marks = take_shorts(f.job, s.count), <u8*>take(f.job, s.count)
    for i in range(s.count):
        r, c = keys[i] // LONGEST_LINE % LONGEST_LINE, keys[i] % LONGEST_LINE
        s.cells[i], s.marks[i] = slate_cell(f, r, c), truth[r * f.width + c]
        inside += keys[i] < LONGEST_LINE * LONGEST_LINE
    return inside


cdef bint finishes_with(RivalSearch* s, int depth, int cell, int mark) noexcept nogil:
    """Whether the search finds a solution that adds this mark to the slate at `depth`."""
    cdef Slate* slate = s.slates + depth + 1
    cdef int i
    if depth == DEEPEST_RIVAL:
        s.dead_ends = 0
        return False
    tick(s.frame.job, 1 + (s.count >> 4))
    if depth + 1 == s.slate_count:
        slate[0] = new_slate(&s.frame)
        s.slate_count += 1
    copy_slate(&s.frame, slate, slate - 1)
    if mark_slate(&s.frame, slate, cell, mark):
        for i in range(s.count):
            if slate.cell[s.cells[i]] != BLANK:
                continue
            if finishes_with(s, depth + 1, s.cells[i], s.marks[i]):
                return True
            if s.dead_ends <= 0:
                break
            if not mark_slate(&s.frame, slate, s.cells[i], other_mark(s.marks[i])):
                break
        else:
            return True
    s.dead_ends -= 1
    return False


cdef bint finds_rival(Job* job, const Output* out, const Box* box) noexcept nogil:
    cdef RivalSearch s
    cdef int i
    s.slate_count = 1
    if not load_slate(&s.frame, s.slates, job, &out.packed, out.numbers):
        return False
    if not start_slate(&s.frame, s.slates, NULL):
        return False
    for i in range(order_blanks(&s, out.truth, box)):
        if s.slates[0].cell[s.cells[i]] == BLANK:
            s.dead_ends = RIVAL_DEAD_ENDS
            if finishes_with(&s, 0, s.cells[i], other_mark(s.marks[i])):
                return True
            mark_slate(&s.frame, s.slates, s.cells[i], s.marks[i])
    return False
