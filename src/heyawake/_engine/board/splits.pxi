# Which of a room's ways would split the white cells.
#
# A graph has a loop exactly when taking away its loose ends, again and again, leaves something.
# The nodes here are the room's blank cells and the trees that they touch. Each node holds the set
# of ways in which it is still present, so all ways are pruned at once.


cdef inline u64 in_two(u64 a, u64 b, u64 c, u64 d) noexcept nogil:
    return (a & b) | (c & d) | ((a | b) & (c | d))


cdef u64 splitting_ways(
    Board* b, const Forest* f, const Room* room, u64 alive, bint alone_too
) noexcept nogil:
    """`alone_too` also looks for loops of a way's own cells, which need finding only once."""
    cdef int i, k, cell, tree, cells = 0, contacts = 0
    cdef int up = f.diagonal[0], down = f.diagonal[2]
    cdef int* open_cells = b.pruner.cells
    cdef int* contact = b.pruner.contacts  # steps from a cell to a tree, as 4 * cell + diagonal
    cdef const int* label = f.label
    cdef u64* present = b.pruner.present
    cdef u64* once = b.pruner.once
    cdef u64 ways, left, lost, looped
    for i in range(room.size):
        cell = room.cells[i]
        open_cells[cells] = cell
        cells += (b.mark[cell] == BLANK) & (b.cell[cell].ways & alive != 0)
    for i in range(cells):
        cell = open_cells[i]
        for k in range(4):
            contact[contacts] = 4 * cell + k
            contacts += label[cell + f.diagonal[k]] < 0
    if contacts < 2 and not alone_too:
        return 0
    for i in range(cells):
        present[open_cells[i]] = b.cell[open_cells[i]].ways & alive
    while True:
        looped = 0
        for i in range(contacts):
            tree = label[(contact[i] >> 2) + f.diagonal[contact[i] & 3]]
            once[tree] = present[tree] = 0
        for i in range(contacts):
            tree = label[(contact[i] >> 2) + f.diagonal[contact[i] & 3]]
            ways = present[contact[i] >> 2]
            present[tree] |= once[tree] & ways
            looped |= present[tree]
            once[tree] |= ways
        if not looped and not alone_too:
            break
        looped = lost = 0
        for i in range(cells):
            cell = open_cells[i]
            left = present[cell] & in_two(
                present[label[cell + up]],
                present[label[cell + up + 2]],
                present[label[cell + down]],
                present[label[cell + down + 2]],
            )
            lost |= present[cell] ^ left
            present[cell] = left
            looped |= left
        if not lost & looped:
            break
    for i in range(cells):
        present[open_cells[i]] = 0
    return looped


cdef u64 trapping_ways(Board* b, const Room* room, u64 alive) noexcept nogil:
    """Those of `alive` that split, counting only the shaded cells in and touching the room."""
    cdef int i, r, c, cell
    cdef u64 ways
    for i in range(room.size):
        for r in range(-1, 2):
            for c in range(-1, 2):
                cell = room.cells[i] + r * b.stride + c
                if b.mark[cell] == SHADED and b.near.label[cell] >= 0:
                    if not closes_loop(&b.near, cell):
                        grow_forest(&b.near, cell)
    ways = splitting_ways(b, &b.near, room, alive, True)
    cut_forest(&b.near, 0)
    return ways


cdef void use_level(Board* b, int level) noexcept nogil:
    """Choose the techniques that follow each mark: the easy ones, or the medium ones too."""
    if level == EASY and not b.near.label:
        plant_forest(b.job, &b.near, b.width, b.height)
    b.level = min(level, MEDIUM)
