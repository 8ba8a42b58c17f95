# Shaded cells that come and go in any order, without ever closing a loop.
#
# Each points to a diagonal neighbour nearer its tree's root, and a tree that reaches the edge has
# its root there. A cell is taken out in four steps, and a loop is found by climbing.

cdef enum:
    NO_PARENT = 0

cdef struct Trees:
    const Board* board
    u8* shaded
    int* parent
    int* climbed  # by cell: the last climb that passed it
    int climb
    int* loop  # the other cells of the last one found


cdef void prepare_trees(const Board* b, Trees* t) noexcept nogil:
    t.board = b
    t.shaded = <u8*>take_zeroed(b.job, b.size)
    t.parent = take_ints(b.job, b.size)
    t.climbed = <int*>take_zeroed(b.job, b.size * sizeof(int))
    t.loop = take_ints(b.job, b.size)
    t.climb = 0


cdef inline bint at_edge(const Board* b, int cell) noexcept nogil:
    return not (on_board(b, cell - b.stride - 1) and on_board(b, cell + b.stride + 1))


cdef inline int tree_of(const Trees* t, int cell) noexcept nogil:
    """Its root, or EDGE."""
    while t.parent[cell] != NO_PARENT:
        cell = t.parent[cell]
    return EDGE if at_edge(t.board, cell) else cell


cdef int path_between(Trees* t, int one, int other) noexcept nogil:
    """List in `loop` the cells that join two of one tree; `other` may be NO_PARENT, the edge."""
    cdef int count = 0, cell = other
    if t.climb == 1 << 30:
        memset(t.climbed, 0, t.board.size * sizeof(int))
        t.climb = 0
    t.climb += 1
    while cell != NO_PARENT:
        t.climbed[cell] = t.climb
        cell = t.parent[cell]
    while one != NO_PARENT:
        t.loop[count] = one
        count += 1
        if t.climbed[one] == t.climb:
            break
        one = t.parent[one]
    while other != one:
        t.loop[count] = other
        count += 1
        other = t.parent[other]
    return count


cdef int find_loop(Trees* t, int cell) noexcept nogil:
    """How many other cells a loop through this one would have, or 0 if it would close none."""
    cdef int trees[5]
    cdef int cells[5]
    cdef int i, k, count = at_edge(t.board, cell)
    trees[0], cells[0] = EDGE, NO_PARENT
    for k in range(4):
        cells[count] = cell + t.board.forest.diagonal[k]
        count += t.shaded[cells[count]]
    if count < 2:
        return 0
    for k in range(at_edge(t.board, cell), count):
        trees[k] = tree_of(t, cells[k])
        for i in range(k):
            if trees[i] == trees[k]:
                return path_between(t, cells[k], cells[i])
    return 0


cdef void join_trees(Trees* t, int cell) noexcept nogil:
    """Shade a cell that closes no loop."""
    cdef int k, other, above, below
    cdef bint rooted = at_edge(t.board, cell)
    t.shaded[cell], t.parent[cell] = True, NO_PARENT
    for k in range(4):
        other = cell + t.board.forest.diagonal[k]
        if not t.shaded[other]:
            continue
        if not rooted and tree_of(t, other) == EDGE:
            t.parent[cell], rooted = other, True
            continue
        below = cell
        while other != NO_PARENT:  # turn the path to its root round
            above = t.parent[other]
            t.parent[other] = below
            below, other = other, above


cdef inline void leave_trees(Trees* t, int cell) noexcept nogil:
    cdef int k, other
    t.shaded[cell] = False
    for k in range(4):
        other = cell + t.board.forest.diagonal[k]
        if t.shaded[other] and t.parent[other] == cell:
            t.parent[other] = NO_PARENT
