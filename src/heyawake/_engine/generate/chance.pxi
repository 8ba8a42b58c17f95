# Small expert Ayeheya, by chance. Loosening takes seconds to find one. But twins say so much that
# one random cut of the board in fifty is unique with hardly a clue, and a few of those are expert.

cdef enum:
    LARGEST_BY_CHANCE = 64  # cells
    CELLS_A_CHANCE_ROOM = 6
    CHANCE_CLUE_PERCENT = 40  # of the rooms that are at least so large


cdef inline bint comes_by_chance(const Order* order) noexcept nogil:
    cdef const Packed* p = &order.given
    if not is_expert_ayeheya(order) or p.walls or order.irregular or order.all_clues:
        return False
    return is_too_small(order) and p.width * p.height <= LARGEST_BY_CHANCE


cdef bint cut_by_chance(Attempt* a) noexcept nogil:
    """Whether that has put a puzzle with one solution in `out`."""
    cdef Output* out = a.out
    cdef Box boxes[LARGEST_BY_CHANCE]
    cdef int i, r, c, area, room, count = 1, width = out.packed.width, height = out.packed.height
    cdef int rooms = width * height // CELLS_A_CHANCE_ROOM + draw_below(&a.rng, 4)
    cdef Solver v
    boxes[0] = Box(0, 0, height - 1, width - 1)
    while count < rooms:
        i = draw_below(&a.rng, count)
        if box_area(boxes[i]) > 1:
            cut_box(&a.rng, boxes + i, boxes + count)
            count += 1
    for i in range(count):
        for r in range(boxes[i].top, boxes[i].bottom + 1):
            for c in range(boxes[i].left, boxes[i].right + 1):
                out.source[r * width + c] = i
        out.clues[i] = NO_CLUE
    walls_between(width, height, out.source, out.walls)
    out.packed.rooms = number_rooms(width, height, out.walls, out.numbers)
    for i in range(count):
        area = box_area(boxes[i])
        if area >= CELLS_A_CHANCE_ROOM and draw_chance(&a.rng, CHANCE_CLUE_PERCENT):
            room = out.numbers[boxes[i].top * width + boxes[i].left]
            out.clues[room] = draw_between(&a.rng, area // 5, (area + 1) // 3)
    prepare_solver(&v, a.job, &out.packed, NO_NODE_LIMIT)
    return settle(&v, out.truth) == UNIQUE
