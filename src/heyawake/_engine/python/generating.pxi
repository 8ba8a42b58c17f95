# The generators, as Python calls them. Each takes an `Order` of _generate/orders.py.


cdef int read_order(Order* order, wanted) except -1:
    memset(order, 0, sizeof(Order))
    order.seed, order.level = wanted.seed, wanted.level
    order.all_clues, order.irregular = wanted.all_clues, wanted.irregular
    order.symmetry, order.adds_walls = wanted.symmetry, wanted.adds_walls
    order.least_score, order.most_score = wanted.scores
    order.techniques, order.patterns = wanted.techniques, wanted.patterns
    return 0


cdef tuple fill_order(Task task, Order* order, double timeout, listener):
    cdef JobOwner owner = new_job(timeout, listener)
    order.job = &owner.job
    owner.run(task, order)
    return walls_and_clues(&order.made.packed) if order.made else None


cdef tuple work_on(Task task, puzzle, bytes marks, wanted, double timeout):
    cdef Order order
    read_order(&order, wanted)
    _held = unpack(&order.given, puzzle, marks)
    return fill_order(task, &order, timeout, None)


def generate(int width, int height, wanted, int version, double timeout, listener):
    """The packed walls and clues of a new puzzle, or None. The calls below give the same."""
    cdef Order order
    check_size(width, height)
    read_order(&order, wanted)
    order.given.width, order.given.height = width, height
    if version == 1:
        return fill_order(<Task>make_first, &order, timeout, listener)
    return fill_order(<Task>make_second, &order, timeout, listener)


def complete(draft, wanted, double timeout):
    return work_on(<Task>complete_draft, draft, None, wanted, timeout)


def add_clues(walls, wanted, int version, double timeout):
    if version == 1:
        return work_on(<Task>clue_walls, walls, None, wanted, timeout)
    return work_on(<Task>clue_walls_afresh, walls, None, wanted, timeout)


def thin_clues(puzzle, bytes solution not None, wanted, double timeout):
    return work_on(<Task>thin_puzzle, puzzle, solution, wanted, timeout)


def reachable_scores(int width, int height, int level):
    """The least and the most, in hundredths."""
    cdef int least = 0, most = 0
    check_size(width, height)
    score_range(width, height, min(max(level, EASY), NO_LEVEL), &least, &most)
    return least, most
