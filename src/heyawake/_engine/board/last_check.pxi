# The last check of every solution: all the rules, on the packed form.
#
# It uses no gap, way, twin or forest, and so can vouch for them.

cdef struct LastCheck:
    const Packed* puzzle
    const int* room  # by cell
    int* parent  # by cell
    int* missing  # by room
    int* ends  # by room, twice


cdef void prepare_last_check(
    Job* job, LastCheck* check, const Packed* p, const int* room
) noexcept nogil:
    check.puzzle = p
    check.room = room
    check.parent = take_ints(job, p.width * p.height)
    check.missing = take_ints(job, p.rooms)
    check.ends = take_ints(job, 2 * p.rooms)


cdef bint counts_hold(LastCheck* check, const u8* marks) noexcept nogil:
    cdef const Packed* p = check.puzzle
    cdef int i, wrong = 0
    memset(check.missing, 0, p.rooms * sizeof(int))
    for i in range(p.width * p.height):
        check.missing[check.room[i]] += marks[i] & SHADED
    for i in range(p.rooms):
        wrong |= (p.clues[i] >= 0) & (check.missing[i] != p.clues[i])
    return not wrong


cdef bint lines_hold(const Packed* p, const u8* marks) noexcept nogil:
    """No two shaded cells share a side, and no white run crosses two walls."""
    cdef u8 crossed_down[MAX_SIDE]
    cdef int r, c, width = p.width, cell = 0, touching = 0, crossed = 0, across, white, both
    memset(crossed_down, 0, width)
    for r in range(p.height):
        across = 0
        for c in range(cell + 1, cell + width):
            both = (marks[c - 1] & marks[c]) >> 1
            touching |= marks[c - 1] & marks[c]
            across = (across + (p.walls[c - 1] & WALL_RIGHT)) & -both
            crossed |= across
        cell += width
    for r in range(1, p.height):
        cell = r * width
        for c in range(width):
            white = marks[cell + c - width] & marks[cell + c]
            touching |= white
            crossed_down[c] = (crossed_down[c] + (p.walls[cell + c - width] >> 1)) & -(white >> 1)
            crossed |= crossed_down[c]
    return not touching & SHADED and crossed < 2


cdef bint whites_connect(int width, int height, const u8* marks, int* parent) noexcept nogil:
    """Union-find over the white cells."""
    cdef int r, c, a, other, white, left, up, cell = 0, pieces = 0
    for r in range(height):
        left = 0
        for c in range(width):
            white = marks[cell] != SHADED
            up = r > 0 and marks[cell - width] != SHADED
            parent[cell] = cell
            a = parent[cell - left]
            other = parent[cell - width * up]
            pieces += white & ((left | up) ^ 1)
            if white & left & up & (a != other):
                while parent[a] != a:
                    parent[a] = parent[parent[a]]
                    a = parent[a]
                while parent[other] != other:
                    parent[other] = parent[parent[other]]
                    other = parent[other]
                pieces -= a != other
                parent[max(a, other)] = min(a, other)
            parent[cell] = min(a, other)
            left = white
            cell += 1
    return pieces <= 1


cdef bint half_turns_hold(LastCheck* check, const u8* marks) noexcept nogil:
    """A half turn of a room swaps its first cell and its last, which fixes its centre."""
    cdef const Packed* p = check.puzzle
    cdef int* ends
    cdef int r, c, row, column, twin, i = 0
    memset(check.ends, -1, 2 * p.rooms * sizeof(int))
    for r in range(p.height):
        for c in range(p.width):
            ends, i = check.ends + 2 * check.room[i], i + 1
            ends[1] = r << 16 | c
            ends[0] = ends[1] if ends[0] < 0 else ends[0]
    for r in range(p.height):
        for c in range(p.width):
            i = r * p.width + c
            ends = check.ends + 2 * check.room[i]
            row, column = (ends[0] + ends[1] >> 16) - r, (ends[0] + ends[1] & 0xffff) - c
            twin = row * p.width + column
            if not 0 <= column < p.width or check.room[twin] != check.room[i]:
                return False
            if marks[twin] != marks[i]:
                return False
    return True


cdef bint is_solution(LastCheck* check, const u8* marks) noexcept nogil:
    """Every cell must be shaded or a dot."""
    cdef const Packed* p = check.puzzle
    return (
        counts_hold(check, marks)
        and lines_hold(p, marks)
        and (p.variant != AYEHEYA or half_turns_hold(check, marks))
        and whites_connect(p.width, p.height, marks, check.parent)
    )


cdef void vouch_for(Job* job, LastCheck* check, const u8* marks) noexcept nogil:
    if not is_solution(check, marks):
        fail(job, ENGINE_FAULT)
    tick(job, check.puzzle.width * check.puzzle.height >> 2)
