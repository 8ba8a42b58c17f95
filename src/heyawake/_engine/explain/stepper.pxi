# An explanation, one step at a time: always the simplest technique that marks something.

cdef enum:
    NOT_OPEN = 255

cdef struct Lesson:
    Teacher teacher
    Agenda agenda
    Chainer chainer
    Chooser chooser
    int level
    u8* simplest  # by site: the technique that works there, or NOT_OPEN
    Ints open_sites[TRIAL]  # by technique, the newest last; some may be out of date
    int open_count
    int choices  # how many other steps were open at the last one, itself included
    int technique  # of the last step
    Ints tape
    bint regions_found
    bint over


cdef Lesson* new_lesson(Job* job, const Packed* p, int level, const u8* truth) noexcept nogil:
    cdef Lesson* lesson = <Lesson*>take_zeroed(job, sizeof(Lesson))
    cdef Board* b = load_board(job, p)
    cdef Chooser* h = &lesson.chooser
    cdef int i, cell
    use_level(b, EASY)
    lesson.level = level
    lesson.teacher.job = job
    lesson.teacher.board = b
    lesson.simplest = <u8*>memset(take(job, 8 * b.size), NOT_OPEN, 8 * b.size)
    lesson.teacher.cells = take_ints(job, b.size)
    prepare_walk(b, &lesson.teacher.walk)
    prepare_agenda(b, &lesson.agenda)
    prepare_chainer(&lesson.chainer, &lesson.teacher)
    for i in range(b.rooms - 1, -1, -1):
        b.room[i].need = b.room[i].clue
        add_site(b, &lesson.agenda, ROOM_SITE + 8 * i)
    for i in range(b.area - 1, -1, -1):
        cell = cell_at(b, i // b.width, i % b.width)
        add_site(b, &lesson.agenda, CELL_SITE + 8 * cell)
        if p.marks and p.marks[i] != BLANK:
            place_and_note(b, &lesson.agenda, 2 * cell + p.marks[i])
    h.chainer = &lesson.chainer
    h.truth = truth
    h.quick = load_board(job, p)
    h.trials = new_trials(h.quick)
    h.trial = <Trial*>take_zeroed(job, (2 * b.size + 1) * sizeof(Trial))
    if not start_board(h.quick, p.marks):
        lesson.level = min(level, MEDIUM)  # these will come to the broken rule
    return lesson


cdef int review(Lesson* lesson, int site) noexcept nogil:
    """File a site under the simplest technique that works there. Returns what it found."""
    cdef Teacher* t = &lesson.teacher
    cdef int outcome = look_at(t, site), technique = t.found.technique
    if outcome == NOTHING or (outcome == MARKS and lesson.level == EASY and technique >= SPLIT):
        technique = NOT_OPEN
    elif outcome == BROKEN:
        technique = ZERO  # nothing comes before it
    if technique != lesson.simplest[site] and technique != NOT_OPEN:
        push(t.job, lesson.open_sites + technique, site)
    lesson.open_count += (technique != NOT_OPEN) - (lesson.simplest[site] != NOT_OPEN)
    lesson.simplest[site] = technique
    return outcome


cdef int simplest_site(Lesson* lesson) noexcept nogil:
    """Where the simplest technique short of a trial works, or -1. The newest such site wins."""
    cdef int technique = 0, site = next_site(&lesson.agenda)
    cdef Ints* sites
    while site >= 0:
        review(lesson, site)
        site = next_site(&lesson.agenda)
    while technique < TRIAL:
        sites = lesson.open_sites + technique
        if not sites.count:
            technique += 1
            continue
        site = sites.items[sites.count - 1]
        if lesson.simplest[site] == technique:
            review(lesson, site)
        if lesson.simplest[site] == technique:
            return site
        sites.count -= 1
        technique = 0
    return -1


cdef bint take_step_at(Lesson* lesson, int site) noexcept nogil:
    cdef Teacher* t = &lesson.teacher
    cdef int i
    t.detailed = True
    lesson.over = look_at(t, site) == BROKEN
    t.detailed = False
    lesson.technique = t.found.technique
    if lesson.over:
        t.found.marks.count = 0
    write_step(t.job, &lesson.tape, &t.found, 0)
    for i in range(t.found.marks.count):
        place_and_note(t.board, &lesson.agenda, t.found.marks.items[i])
    if site & 7 != REGION_SITE:
        add_site(t.board, &lesson.agenda, site)
    return True


cdef int crowded_site(Lesson* lesson) noexcept nogil:
    """A region where the counting argument marks something at once, or -1."""
    cdef Teacher* t = &lesson.teacher
    cdef int site = REGION_SITE
    if not lesson.regions_found:
        find_crowded_regions(t.board, &t.regions)
        lesson.regions_found = True
    cdef const Region* region = t.regions
    while region:
        if look_at(t, site):
            return site
        region = region.next
        site += 8
    return -1


cdef bint take_step(Lesson* lesson) noexcept nogil:
    """Write the next step on the tape; False if there is none."""
    cdef Chooser* h = &lesson.chooser
    cdef Board* b = lesson.teacher.board
    cdef int technique, site = simplest_site(lesson)
    lesson.tape.count = 0
    lesson.choices = max(1, lesson.open_count)
    if site >= 0:
        return take_step_at(lesson, site)
    if lesson.level < HARD or b.marked == b.area:
        return False
    technique = choose_trial(h)
    if not technique and lesson.level == EXPERT:
        site = crowded_site(lesson)
        if site >= 0:
            return take_step_at(lesson, site)
        technique = choose_expert_trial(h)
    if not technique:
        return False
    lesson.technique = technique
    lesson.choices = h.choices
    write_chain(&lesson.chainer, &h.chain, technique, &lesson.tape)
    place_and_note(b, &lesson.agenda, opposite(h.chain.items[0] >> 3))
    return True
