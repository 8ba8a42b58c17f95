# An explanation, one step at a time: the simplest that marks something, nearest the last.
#
# It works on the puzzle's standard copy, so a turned or mirrored board gets the same steps. A room
# with more ways than a reader can count waits until nothing else short of a trial is open.

cdef enum:
    BROKEN_RANK = 0  # nothing comes before a broken rule
    RANKS = 1 + 2 * TECHNIQUE_COUNT
    NOT_OPEN = 255
    MOST_COMPARED = 32  # of the newest open sites, to find the nearest
    MOST_JOINED = 12  # shaded cells whose neighbours one step dots; a sentence lists no more
    IDLE_HINT_EFFORT = 1 << 20  # so that any trial that leads somewhere comes first

cdef struct Explainer:
    Job* job
    Turned turned
    StepFinder finder
    ChainBuilder builder
    TrialChooser chooser
    Plan plan
    Expert expert
    Agenda agenda
    Agenda deferred  # rooms whose ways have yet to be looked at
    int level
    bint detailed  # whether steps get their reasons, or only what the score needs
    bint for_hint  # whether to plan no further than the next trial that leads somewhere
    int near  # the cell at which the player is working, or 0
    const int* weights  # of each trait of a step, for choosing one near that
    bint begun  # whether a cell is shaded: before that, even a 0 room is a lesson
    u8* rank  # by site: that of the step there, or NOT_OPEN
    Ints open_sites[RANKS]  # the newest last; some may be out of date
    int open_count
    int synced  # marks of the step finder's board that the quick one has
    int choices  # how many steps were open at the last one, itself included
    bint over


cdef Explainer* new_explainer(Job* job, const Packed* p, int level, bint detailed) noexcept nogil:
    cdef Explainer* explainer = <Explainer*>take_zeroed(job, sizeof(Explainer))
    cdef TrialChooser* h = &explainer.chooser
    cdef const Packed* own = &explainer.turned.puzzle
    cdef int i, cell
    turn_to_standard(job, p, &explainer.turned)
    cdef Board* b = load_board(job, own)
    explainer.job, explainer.level, explainer.detailed = job, level, detailed
    explainer.rank = <u8*>memset(take(job, SITE_KINDS * b.size), NOT_OPEN, SITE_KINDS * b.size)
    prepare_finder(&explainer.finder, b)
    prepare_builder(&explainer.builder, &explainer.finder)
    prepare_agenda(b, &explainer.agenda)
    prepare_agenda(b, &explainer.deferred)
    for i in range(b.rooms):
        if b.room[i].clue >= 0:
            add_site(b, &explainer.agenda, ROOM_SITE + SITE_KINDS * i)
    for i in range(b.area):
        cell = cell_at(b, i // b.width, i % b.width)
        explainer.begun |= own.marks[i] == SHADED
        if own.marks[i] != BLANK:
            place_and_note(b, &explainer.agenda, cell, own.marks[i])
        if cells_tell_alone(b):
            add_site(b, &explainer.agenda, CELL_SITE + SITE_KINDS * cell)
    h.builder = &explainer.builder
    h.quick = load_board(job, own)
    h.trials = new_trials(h.quick)
    h.trial = <Trial*>take_zeroed(job, (2 * b.size + 1) * sizeof(Trial))
    h.last_cell, h.scope = cell_at(b, 0, 0), whole_board(b)
    explainer.plan.chooser = explainer.expert.chooser = h
    start_quick_board(explainer)
    return explainer


cdef void start_quick_board(Explainer* explainer) noexcept nogil:
    """It also finds whether a lower level is enough, so that no step is taken from above that."""
    cdef Board* b = explainer.chooser.quick
    cdef Moment blank = now(b)
    cdef const u8* marks = explainer.turned.puzzle.marks
    if not start_board(b, marks):
        explainer.level = min(explainer.level, MEDIUM)  # these will come to the broken rule
    elif b.marked == b.area:
        go_back(b, blank)
        use_level(b, EASY)
        start_board(b, marks)
        explainer.level = min(explainer.level, EASY if b.marked == b.area else MEDIUM)


cdef void know_truth(Explainer* explainer, const u8* marks) noexcept nogil:
    """Packed marks that some solution has, or all: no trial can refute them."""
    cdef int i, area = explainer.finder.board.area
    cdef u8* truth = <u8*>take(explainer.job, area)
    for i in range(area):
        truth[i] = marks[explainer.turned.cell[i]]
    explainer.chooser.truth = truth


cdef inline int cell_on_board(const Explainer* explainer, int own) noexcept nogil:
    """Where one of the caller's packed cells lies."""
    cdef const Board* b = explainer.finder.board
    cdef int i = explainer.turned.place[own]
    return cell_at(b, i // b.width, i % b.width)


cdef inline int rank_of(const Facts* facts) noexcept nogil:
    return 1 + TECHNIQUES[facts.technique].rank + TECHNIQUE_COUNT * has_many_ways(facts)


cdef void file_site(Explainer* explainer, int site, bint into_ways) noexcept nogil:
    """List a site under the rank of the step there."""
    cdef StepFinder* f = &explainer.finder
    cdef int outcome = look_at(f, site, into_ways), rank = NOT_OPEN
    if outcome == BROKEN:
        rank = BROKEN_RANK
    elif outcome and TECHNIQUES[f.found.facts.technique].level <= explainer.level:
        rank = rank_of(&f.found.facts)
    elif not into_ways and kind_of(site) == ROOM_SITE and f.board.room[index_of(site)].blank:
        add_site(f.board, &explainer.deferred, site)
    if rank != explainer.rank[site] and rank != NOT_OPEN:
        push(f.job, explainer.open_sites + rank, site)
    explainer.open_count += (rank != NOT_OPEN) - (explainer.rank[site] != NOT_OPEN)
    explainer.rank[site] = rank


cdef void file_agenda(Explainer* explainer, Agenda* agenda, bint into_ways) noexcept nogil:
    cdef int site = next_site(agenda)
    while site >= 0:
        file_site(explainer, site, into_ways)
        site = next_site(agenda)


cdef inline int cell_of_site(const Board* b, int site) noexcept nogil:
    if kind_of(site) != ROOM_SITE:
        return index_of(site)
    return b.room[index_of(site)].cells[b.room[index_of(site)].size // 2]


cdef int nearest_site(Explainer* explainer, int rank) noexcept nogil:
    """The site of this rank that is nearest the last step, as last filed; or -1."""
    cdef const Board* b = explainer.finder.board
    cdef Ints* sites = explainer.open_sites + rank
    cdef int site, far, best = -1, least = 1 << 30, compared = 0, at = sites.count
    while at and compared < MOST_COMPARED:
        at -= 1
        site = sites.items[at]
        if explainer.rank[site] != rank:
            sites.count -= 1
            sites.items[at] = sites.items[sites.count]
            continue
        compared += 1
        far = distance(b, cell_of_site(b, site), explainer.chooser.last_cell)
        if far < least:
            best, least = site, far
    return best


cdef bint find_simple_step(Explainer* explainer) noexcept nogil:
    """Leave the next step short of a trial in the step finder's `found`."""
    cdef StepFinder* f = &explainer.finder
    cdef int site, rank = 0
    file_agenda(explainer, &explainer.agenda, False)
    while rank < RANKS:
        if rank == 1 + TECHNIQUES[ROOM_AGREE].rank and explainer.deferred.sites.count:
            file_agenda(explainer, &explainer.deferred, True)
            rank = 0
        site = nearest_site(explainer, rank) if explainer.open_sites[rank].count else -1
        if site < 0:
            rank += 1
            continue
        f.detailed = explainer.detailed
        file_site(explainer, site, True)
        f.detailed = False
        if explainer.rank[site] == rank:
            return True
        rank = 0
    return False


cdef void join_twins(StepFinder* f, Agenda* agenda, Step* step) noexcept nogil:
    """Add to a twin's step the other twins that its room's marks give."""
    cdef Board* b = f.board
    cdef const Room* room = b.room + b.cell[index_of(step.facts.site)].room
    cdef int i, cell
    tick(f.job, room.size >> 3)
    for i in range(room.size):
        cell = room.cells[i]
        if b.mark[cell] == BLANK and b.mark[b.twin[cell]] != BLANK:
            add_mark(f.job, step, cell, b.mark[b.twin[cell]])
            push(f.job, &step.because, b.twin[cell])
            place_and_note(b, agenda, cell, b.mark[b.twin[cell]])


cdef Step* simple_step(Explainer* explainer) noexcept nogil:
    """The step that was found, made on the board. Plain dots, or a room's twins, are one."""
    cdef StepFinder* f = &explainer.finder
    cdef Step* step = keep_found(f)
    cdef int site, rank = rank_of(&step.facts)
    explainer.choices = max(1, explainer.open_count)
    place_step(f.board, &explainer.agenda, step)
    add_site(f.board, &explainer.agenda, step.facts.site)
    if step.facts.technique == TWIN and not step.facts.rule:
        join_twins(f, &explainer.agenda, step)
    if step.facts.technique != NEIGHBOUR or step.facts.rule or explainer.for_hint:
        return step
    for _ in range(MOST_JOINED - 1):
        site = nearest_site(explainer, rank)
        if site < 0:
            break
        f.detailed = explainer.detailed
        file_site(explainer, site, False)
        f.detailed = False
        if explainer.rank[site] == rank:
            join_step(f.job, step, &f.found)
            place_step(f.board, &explainer.agenda, &f.found)
    return step


cdef void catch_up(Explainer* explainer) noexcept nogil:
    """Copy the step finder's marks to the quick board. Both stall on the same techniques."""
    cdef const Board* b = explainer.finder.board
    cdef Board* quick = explainer.chooser.quick
    cdef int i
    for i in range(explainer.synced, b.marked):
        if quick.mark[b.trail[i].cell] == BLANK:
            put(quick, b.trail[i].cell, b.mark[b.trail[i].cell])
    explainer.synced = b.marked
    if not follow(quick) or quick.marked != b.marked:
        explainer.level = MEDIUM  # the two gave up on listing different rooms


cdef Step* planned_trial(Explainer* explainer) noexcept nogil:
    cdef Plan* p = &explainer.plan
    cdef Step* step = NULL
    while not step and p.shown_moves < p.count:
        if p.moves[p.shown_moves].kept:
            step = step_for_move(p, p.moves + p.shown_moves, explainer.detailed)
            explainer.choices = p.moves[p.shown_moves].choices
        p.shown_moves += 1
    return step


cdef Step* new_trial(Explainer* explainer) noexcept nogil:
    cdef int horizon = 1 if explainer.for_hint else HORIZON
    cdef int idle_cost = IDLE_HINT_EFFORT if explainer.for_hint else IDLE_EFFORT
    return planned_trial(explainer) if make_plan(&explainer.plan, horizon, idle_cost) else NULL


cdef Step* new_expert_step(Explainer* explainer) noexcept nogil:
    cdef Step* step = expert_step(&explainer.expert, explainer.detailed)
    explainer.choices = max(1, explainer.expert.choices)
    return step


cdef Step* hard_step(Explainer* explainer) noexcept nogil:
    cdef Step* step = planned_trial(explainer)
    cdef int failures = 0
    if step:
        return step
    catch_up(explainer)
    if explainer.level >= HARD and not explainer.chooser.scoped:
        step = new_trial(explainer)
    if step or explainer.level < EXPERT:
        return step
    if explainer.chooser.quick.area <= LARGEST_UNSCOPED:
        return new_expert_step(explainer)
    while not step and move_scope(&explainer.expert, failures):
        step, failures = new_trial(explainer), failures + 1
        if not step:
            step = new_expert_step(explainer)
    return step


cdef Step* next_step(Explainer* explainer) noexcept nogil:
    """Find a step and make its marks; NULL if there is none. One that breaks a rule is the last."""
    cdef Board* b = explainer.finder.board
    cdef Step* step = NULL
    if explainer.over:
        return NULL
    if find_simple_step(explainer):
        if explainer.near:
            find_likeliest_step(explainer)
        step = simple_step(explainer)
    elif explainer.level >= HARD and b.marked < b.area:
        step = hard_step(explainer)
        if step:
            place_step(b, &explainer.agenda, step)
    explainer.over = not step or step.facts.rule != NO_RULE
    if not explainer.over:
        explainer.chooser.last_cell = explainer.near or first_marked(step)
    return step
