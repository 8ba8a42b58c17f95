# Whether shading a cell would split the white cells.
#
# Shaded cells never share a side, so the white cells split exactly when shaded cells, joined
# corner to corner, close a loop, with the board's edge counting as one shaded cell. A legal
# shading is therefore a forest. Each shaded cell carries its tree's label, which is negative, and
# any other cell carries its own index, so a cell closes a loop when two of its four diagonal
# neighbours have one label. Joining trees relabels the smaller ones, which keeps a look-up to one
# load and tells the techniques where a new split can have appeared.

cdef enum:
    EDGE = -1  # the label of all that hangs on the board's edge
    EDGE_SIZE = 1 << 30  # larger than any tree, so the edge is never relabelled

cdef struct Relabelling:
    int cell
    int old

cdef struct Forest:
    int* label
    int* size  # by minus the label
    Relabelling* log
    int logged
    int diagonal[4]
    int* corners  # see `list_new_corners`


cdef void plant_forest(Job* job, Forest* f, int width, int height) noexcept nogil:
    cdef int stride = width + 2, size = stride * (height + 2), i, cell, side, length, first
    cdef int corner[4]
    cdef int along[4]
    cdef int outward[4]
    f.label = take_ints(job, size)
    f.size = take_ints(job, size)
    # A cell is relabelled only when its tree doubles or joins the edge, and half are shaded.
    f.log = <Relabelling*>take(job, 10 * size * sizeof(Relabelling))
    f.logged = 0
    f.corners = take_ints(job, 2 * size + 1)
    f.diagonal[:] = [-stride - 1, -stride + 1, stride - 1, stride + 1]
    f.size[-EDGE] = EDGE_SIZE
    for cell in range(size):
        f.label[cell] = cell
    # An edge cell has two diagonal neighbours in the margin and must see the edge in just one, so
    # the margin goes two on, two off. Clockwise, each side starts off, so no corner sees it twice.
    corner[:] = [stride + 1, stride + width, height * stride + width, height * stride + 1]
    along[:] = [1, stride, -1, -stride]
    outward[:] = [-stride, 1, stride, -1]
    for side in range(4):
        length = height if side & 1 else width
        first = corner[side] + outward[side]
        for i in range(2, length):
            if i & 2:
                f.label[first + i * along[side]] = EDGE
    for side in range(4):
        if not tree_neighbours(f, corner[side]):
            f.label[corner[side] + outward[side] - along[side]] = EDGE


cdef inline int tree_neighbours(const Forest* f, int cell) noexcept nogil:
    cdef int i, count = 0
    for i in range(4):
        count += f.label[cell + f.diagonal[i]] < 0
    return count


cdef inline bint closes_loop(const Forest* f, int cell) noexcept nogil:
    cdef const int* above = f.label + cell + f.diagonal[0]
    cdef const int* below = f.label + cell + f.diagonal[2]
    cdef int a = above[0], b = above[2], c = below[0], d = below[2]
    return (a == b) | (a == c) | (a == d) | (b == c) | (b == d) | (c == d)


cdef inline void relabel(Forest* f, int cell, int tree) noexcept nogil:
    f.log[f.logged].cell = cell
    f.log[f.logged].old = f.label[cell]
    f.logged += 1
    f.label[cell] = tree


cdef inline void grow_forest(Forest* f, int cell) noexcept nogil:
    """Add a shaded cell that closes no loop. The cells whose label changed end the log."""
    cdef int i, other, label, size, start = f.logged, at = f.logged
    cdef int tree = -cell, largest = 0, trees = 0
    f.size[cell] = 0
    for i in range(4):
        label = f.label[cell + f.diagonal[i]]
        trees += label < 0
        size = f.size[-label if label < 0 else cell]
        tree = label if size > largest else tree
        largest = max(size, largest)
    relabel(f, cell, tree)
    while trees > 1 and at < f.logged:
        for i in range(4):
            other = f.log[at].cell + f.diagonal[i]
            if f.label[other] < 0 and f.label[other] != tree:
                relabel(f, other, tree)
        at += 1
    f.size[-tree] += f.logged - start


cdef inline int list_new_corners(Forest* f, int since, const u8* marks, int spacing) noexcept nogil:
    """Put in `corners` the blank cells that can have come to close a loop, some more than once.

    A new loop passes through a cell relabelled `since`, and leaves it by a diagonal neighbour.
    """
    cdef int i, k, cell, count = 0
    for i in range(since, f.logged):
        for k in range(4):
            cell = f.log[i].cell + f.diagonal[k]
            f.corners[count] = cell
            count += marks[spacing * cell] == BLANK
    return count


cdef inline void cut_forest(Forest* f, int logged) noexcept nogil:
    """Undo the growth since the log had this length."""
    cdef Relabelling* entry
    while f.logged > logged:
        f.logged -= 1
        entry = f.log + f.logged
        f.size[-f.label[entry.cell]] -= 1
        f.label[entry.cell] = entry.old
