# The generator, as Python calls it.


cdef tuple fill_order(Task task, Order* order, double timeout, listener):
    cdef JobOwner owner = new_job(timeout, listener)
    order.job = &owner.job
    order.made = NULL
    owner.run(task, order)
    return walls_and_clues(&order.made.packed) if order.made else None


def generate(
    int width, int height, u64 seed, int level, bint all_clues, bint irregular, int symmetry,
    int wanted, double timeout, listener,
):
    """The packed walls and clues of a new puzzle, or None. `wanted` is a bit set of techniques."""
    check_size(width, height)
    cdef Order order
    order.given.width, order.given.height = width, height
    order.seed, order.level, order.all_clues = seed, level, all_clues
    order.irregular, order.symmetry, order.wanted = irregular, symmetry, wanted
    return fill_order(<Task>generate_puzzle, &order, timeout, listener)


def add_clues(puzzle, u64 seed, int level, bint all_clues, double timeout):
    """Packed clues that make the puzzle's walls unique at a level, or None."""
    cdef Order order
    _held = unpack(&order.given, puzzle, None)
    order.seed, order.level, order.all_clues = seed, level, all_clues
    made = fill_order(<Task>clue_walls, &order, timeout, None)
    return made and made[1]


def thin_clues(puzzle, bytes solution not None, u64 seed, int level, double timeout):
    """The packed clues that a level needs. The puzzle must have this one solution."""
    cdef Order order
    _held = unpack(&order.given, puzzle, solution)
    order.seed, order.level = seed, level
    return fill_order(<Task>thin_puzzle, &order, timeout, None)[1]
