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

cdef struct Tutor:
    Job* job
    Turned turned
    Teacher teacher
    Chainer chainer
    Chooser chooser
    Plan plan
    Expert expert
    Agenda agenda
    Agenda deferred  # rooms whose ways have yet to be looked at
    int level
    bint detailed  # whether steps get their reasons, or only what the score needs
    bint for_hint  # whether to plan no further than the next trial that leads somewhere
    u8* rank  # by site: that of the step there, or NOT_OPEN
    Ints open_sites[RANKS]  # the newest last; some may be out of date
    int open_count
    int synced  # marks of the teacher's board that the quick one has
    int choices  # how many steps were open at the last one, itself included
    bint over


cdef Tutor* new_tutor(Job* job, const Packed* p, int level, bint detailed) noexcept nogil:
    cdef Tutor* tutor = <Tutor*>take_zeroed(job, sizeof(Tutor))
    cdef Chooser* h = &tutor.chooser
    cdef const Packed* own = &tutor.turned.puzzle
    cdef int i, cell
    turn_to_standard(job, p, &tutor.turned)
    cdef Board* b = load_board(job, own)
    tutor.job, tutor.level, tutor.detailed = job, level, detailed
    tutor.rank = <u8*>memset(take(job, SITE_KINDS * b.size), NOT_OPEN, SITE_KINDS * b.size)
    prepare_teacher(&tutor.teacher, b)
    prepare_chainer(&tutor.chainer, &tutor.teacher)
    prepare_agenda(b, &tutor.agenda)
    prepare_agenda(b, &tutor.deferred)
    for i in range(b.rooms):
        if b.room[i].clue >= 0:
            add_site(b, &tutor.agenda, ROOM_SITE + SITE_KINDS * i)
    for i in range(b.area):
        cell = cell_at(b, i // b.width, i % b.width)
        if own.marks[i] != BLANK:
            place_and_note(b, &tutor.agenda, cell, own.marks[i])
        elif min(b.width, b.height) == 1:  # there a cell can split with no other shaded
            add_site(b, &tutor.agenda, CELL_SITE + SITE_KINDS * cell)
    h.chainer = &tutor.chainer
    h.quick = load_board(job, own)
    h.trials = new_trials(h.quick)
    h.trial = <Trial*>take_zeroed(job, (2 * b.size + 1) * sizeof(Trial))
    h.eye = cell_at(b, 0, 0)
    tutor.plan.chooser = tutor.expert.chooser = h
    start_quick_board(tutor)
    return tutor


cdef void start_quick_board(Tutor* tutor) noexcept nogil:
    """It also finds whether a lower level is enough, so that no step is taken from above that."""
    cdef Board* b = tutor.chooser.quick
    cdef Moment blank = now(b)
    cdef const u8* marks = tutor.turned.puzzle.marks
    if not start_board(b, marks):
        tutor.level = min(tutor.level, MEDIUM)  # these will come to the broken rule
    elif b.marked == b.area:
        go_back(b, blank)
        use_level(b, EASY)
        start_board(b, marks)
        tutor.level = min(tutor.level, EASY if b.marked == b.area else MEDIUM)


cdef void know_truth(Tutor* tutor, const u8* marks) noexcept nogil:
    """Packed marks that some solution has, or all: no trial can refute them."""
    cdef int i, area = tutor.teacher.board.area
    cdef u8* truth = <u8*>take(tutor.job, area)
    for i in range(area):
        truth[i] = marks[tutor.turned.cell[i]]
    tutor.chooser.truth = truth


cdef inline int rank_of(const Facts* facts) noexcept nogil:
    return 1 + TECHNIQUES[facts.technique].rank + TECHNIQUE_COUNT * has_many_ways(facts)


cdef void file_site(Tutor* tutor, int site, bint into_ways) noexcept nogil:
    """List a site under the rank of the step there."""
    cdef Teacher* t = &tutor.teacher
    cdef int outcome = look_at(t, site, into_ways), rank = NOT_OPEN
    if outcome == BROKEN:
        rank = BROKEN_RANK
    elif outcome and TECHNIQUES[t.found.facts.technique].level <= tutor.level:
        rank = rank_of(&t.found.facts)
    elif not into_ways and kind_of(site) == ROOM_SITE and t.board.room[index_of(site)].blank:
        add_site(t.board, &tutor.deferred, site)
    if rank != tutor.rank[site] and rank != NOT_OPEN:
        push(t.job, tutor.open_sites + rank, site)
    tutor.open_count += (rank != NOT_OPEN) - (tutor.rank[site] != NOT_OPEN)
    tutor.rank[site] = rank


cdef void file_agenda(Tutor* tutor, Agenda* agenda, bint into_ways) noexcept nogil:
    cdef int site = next_site(agenda)
    while site >= 0:
        file_site(tutor, site, into_ways)
        site = next_site(agenda)


cdef inline int cell_of_site(const Board* b, int site) noexcept nogil:
    if kind_of(site) != ROOM_SITE:
        return index_of(site)
    return b.room[index_of(site)].cells[b.room[index_of(site)].size // 2]


cdef int nearest_site(Tutor* tutor, int rank) noexcept nogil:
    """The site of this rank that is nearest the last step, as last filed; or -1."""
    cdef const Board* b = tutor.teacher.board
    cdef Ints* sites = tutor.open_sites + rank
    cdef int site, far, best = -1, least = 1 << 30, compared = 0, at = sites.count
    while at and compared < MOST_COMPARED:
        at -= 1
        site = sites.items[at]
        if tutor.rank[site] != rank:
            sites.count -= 1
            sites.items[at] = sites.items[sites.count]
            continue
        compared += 1
        far = distance(b, cell_of_site(b, site), tutor.chooser.eye)
        if far < least:
            best, least = site, far
    return best


cdef bint find_simple_step(Tutor* tutor) noexcept nogil:
    """Leave the next step short of a trial in the teacher's `found`."""
    cdef Teacher* t = &tutor.teacher
    cdef int site, rank = 0
    file_agenda(tutor, &tutor.agenda, False)
    while rank < RANKS:
        if rank == 1 + TECHNIQUES[ROOM_AGREE].rank and tutor.deferred.sites.count:
            file_agenda(tutor, &tutor.deferred, True)
            rank = 0
        site = nearest_site(tutor, rank) if tutor.open_sites[rank].count else -1
        if site < 0:
            rank += 1
            continue
        t.detailed = tutor.detailed
        file_site(tutor, site, True)
        t.detailed = False
        if tutor.rank[site] == rank:
            return True
        rank = 0
    return False


cdef Step* simple_step(Tutor* tutor) noexcept nogil:
    """The step that was found, made on the board. All plain dots beside shaded cells are one."""
    cdef Teacher* t = &tutor.teacher
    cdef Step* step = keep_found(t)
    cdef int site, rank = rank_of(&step.facts)
    tutor.choices = max(1, tutor.open_count)
    place_step(t.board, &tutor.agenda, step)
    add_site(t.board, &tutor.agenda, step.facts.site)
    if step.facts.technique != NEIGHBOUR or step.facts.rule or tutor.for_hint:
        return step
    for _ in range(MOST_JOINED - 1):
        site = nearest_site(tutor, rank)
        if site < 0:
            break
        t.detailed = tutor.detailed
        file_site(tutor, site, False)
        t.detailed = False
        if tutor.rank[site] == rank:
            join_step(t.job, step, &t.found)
            place_step(t.board, &tutor.agenda, &t.found)
    return step


cdef void catch_up(Tutor* tutor) noexcept nogil:
    """Bring the quick board level with the teacher's, which has stalled on the same techniques."""
    cdef const Board* b = tutor.teacher.board
    cdef Board* quick = tutor.chooser.quick
    cdef int i
    for i in range(tutor.synced, b.marked):
        if quick.mark[b.trail[i].cell] == BLANK:
            put(quick, b.trail[i].cell, b.mark[b.trail[i].cell])
    tutor.synced = b.marked
    if not follow(quick) or quick.marked != b.marked:
        tutor.level = MEDIUM  # the two gave up on listing different rooms


cdef Step* planned_trial(Tutor* tutor) noexcept nogil:
    cdef Plan* p = &tutor.plan
    cdef Step* step = NULL
    while not step and p.told < p.count:
        if p.moves[p.told].kept:
            step = tell_move(p, p.moves + p.told, tutor.detailed)
            tutor.choices = p.moves[p.told].choices
        p.told += 1
    return step


cdef Step* hard_step(Tutor* tutor) noexcept nogil:
    cdef Step* step = planned_trial(tutor)
    cdef int horizon = 1 if tutor.for_hint else HORIZON
    cdef int idle_cost = IDLE_HINT_EFFORT if tutor.for_hint else IDLE_EFFORT
    if step:
        return step
    catch_up(tutor)
    if tutor.level >= HARD and make_plan(&tutor.plan, horizon, idle_cost):
        return planned_trial(tutor)
    if tutor.level == EXPERT:
        step = expert_step(&tutor.expert, tutor.detailed)
        tutor.choices = max(1, tutor.expert.choices)
    return step


cdef Step* next_step(Tutor* tutor) noexcept nogil:
    """Find a step and make its marks; NULL if there is none. One that breaks a rule is the last."""
    cdef Board* b = tutor.teacher.board
    cdef Step* step = NULL
    if tutor.over:
        return NULL
    if find_simple_step(tutor):
        step = simple_step(tutor)
    elif tutor.level >= HARD and b.marked < b.area:
        step = hard_step(tutor)
        if step:
            place_step(b, &tutor.agenda, step)
    tutor.over = not step or step.facts.rule != NO_RULE
    if not tutor.over:
        tutor.chooser.eye = first_marked(step)
    return step
