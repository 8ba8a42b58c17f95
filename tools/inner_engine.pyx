"""The engine with its presets and its attempts opened up, for the fitters alone."""

include "../src/heyawake/_engine/engine.pxi"

cdef Job table_job
start_job(&table_job, NO_TIMEOUT, NULL, NULL)
run(&table_job, <Task>make_tables, &table_job)


def presets():
    make_preset_table()
    return [PRESETS[i] for i in range(<int>PRESET_COUNT)]


def generate(Preset preset, int width, int height, int level, int variant, u64 seed):
    """The link to a puzzle of that preset, or None if it takes too long."""
    global AYEHEYA_PRESET
    cdef Job job
    cdef Order order
    cdef Text link
    cdef int i
    for i in range(<int>PRESET_COUNT):
        PRESETS[i] = preset
    AYEHEYA_PRESET = preset
    memset(&order, 0, sizeof(Order))
    order.job, order.level, order.seed = &job, level, seed
    order.given.width, order.given.height, order.given.variant = width, height, variant
    start_job(&job, 1, NULL, NULL)
    try:
        if run(&job, <Task>make_second, &order) or not order.made:
            return None
        link = link_to(&job, &order.made.packed)
        return (<const char*>link.at)[:link.size].decode()
    finally:
        end_job(&job)


cdef struct OneAttempt:
    Order order
    int score


cdef void make_one_attempt(OneAttempt* one) noexcept nogil:
    cdef Aim* x = new_aim(&one.order)
    cdef Effort e
    x.attempt.patience = 1 << 30 if is_large(&one.order) else FIRST_PATIENCE
    if prepare_attempt(x) and make_attempt(&x.attempt):
        judge_aim(x)
        weigh_puzzle(one.order.job, &x.attempt.out.packed, x.attempt.out.truth, &e)
        if level_used(&e) == one.order.level and not e.unexplained:
            one.score = score_of(&e)


def attempt(int side, int level, int aim, u64 seed):
    """The score that one attempt at this score comes to, or None if it misses the level."""
    cdef Job job
    cdef OneAttempt one
    memset(&one, 0, sizeof(OneAttempt))
    one.order.job, one.order.level, one.order.seed = &job, level, scramble(seed)
    one.order.given.width = one.order.given.height = side
    one.order.least_score = one.order.most_score = aim
    one.order.adds_walls = True
    start_job(&job, NO_TIMEOUT, NULL, NULL)
    run(&job, <Task>make_one_attempt, &one)
    end_job(&job)
    return one.score or None


cdef Explainer* explainer_at(Request* q, bytes link, bytes marks, int near, const int* weights):
    read_link(q, Text(link, len(link)), NULL)
    q.puzzle.marks = marks
    cdef Explainer* explainer = new_explainer(q.job, &q.puzzle, HARD, False)
    explainer.for_hint = True
    work_near(explainer, near, weights)
    return explainer


cdef set cells_marked(const Explainer* explainer, const Step* s):
    cdef list cells = [s.dots.items[i] for i in range(s.dots.count)]
    cells += [s.shaded.items[i] for i in range(s.shaded.count)]
    return {own_cell(explainer, cell) for cell in cells}


def open_steps(bytes link, bytes marks, int near):
    """The traits and packed cells of each simple step. The marks must have their plain dots."""
    cdef Job job
    cdef Request q
    cdef int traits[TRAIT_COUNT]
    start_job(&job, NO_TIMEOUT, NULL, NULL)
    start_request(&q, &job, NULL)
    cdef Explainer* explainer = explainer_at(&q, link, marks, near, HINT_WEIGHTS)
    cdef StepFinder* f = &explainer.finder
    cdef Ints sites = list_open_sites(explainer)
    steps, f.detailed = [], True
    for i in range(sites.count):
        if look_at(f, sites.items[i], True) == MARKS:
            find_traits(f.board, &f.found, explainer.near, traits)
            steps.append((traits, cells_marked(explainer, &f.found)))
    end_job(&job)
    return steps


def next_trial_cells(bytes link, bytes marks, int near, int pull):
    cdef Job job
    cdef Request q
    start_job(&job, NO_TIMEOUT, NULL, NULL)
    start_request(&q, &job, NULL)
    cdef Explainer* explainer = explainer_at(&q, link, marks, near, HINT_WEIGHTS)
    explainer.chooser.pull = pull
    cdef Step* step = next_step(explainer)
    cells = cells_marked(explainer, step) if step else set()
    end_job(&job)
    return cells
