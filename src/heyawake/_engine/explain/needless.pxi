# The clues of a unique puzzle that could each go, in time that follows the area.
#
# The list of clues is halved again and again, and one half is in use while the other is tested. So
# when one clue's turn comes, the rest have settled all but the cells around its room. It is
# needless if they finish the room too, and needed if a search there finds a second solution.

cdef enum:
    NEEDED
    NEEDLESS
    UNSURE  # only a full solve can tell

cdef enum:
    QUICK_DEAD_ENDS = 8
    CAREFUL_DEAD_ENDS = 200  # with trials after each guess


cdef int judge_clue(Deducer* d, SecondSearch* s, int number) noexcept nogil:
    cdef const Room* room = d.board.room + number
    cdef bint exhausted = False
    cdef Box box = box_around(d.board, room.cells, room.size)
    cdef Moment before = now(d.board)
    s.most_dead_ends, s.with_trials = QUICK_DEAD_ENDS, NULL
    for _ in range(2):
        if finds_second_solution(s, box, number, &exhausted):
            return NEEDED
        if exhausted:
            return NEEDLESS
        go_back(d.board, before)
        s.most_dead_ends, s.with_trials = CAREFUL_DEAD_ENDS, d.trials
    return UNSURE


cdef void judge_clues(
    Deducer* d, SecondSearch* s, int* rooms, int count, u8* verdicts
) noexcept nogil:
    """Those of these rooms, while all others are in use. It reorders the list."""
    cdef Board* b = d.board
    cdef Moment before = now(b)
    cdef int i, kept = 0
    for i in range(count):
        if is_finished(b, b.room + rooms[i]):
            verdicts[rooms[i]] = NEEDLESS
        else:
            rooms[i], rooms[kept] = rooms[kept], rooms[i]
            kept += 1
    if kept == 1:
        verdicts[rooms[0]] = judge_clue(d, s, rooms[0])
    elif kept:
        deduce(d, rooms + kept // 2, kept - kept // 2, HARD)
        judge_clues(d, s, rooms, kept // 2, verdicts)
        go_back(b, before)
        deduce(d, rooms, kept // 2, HARD)
        judge_clues(d, s, rooms + kept // 2, kept - kept // 2, verdicts)
    go_back(b, before)


cdef u8* verdicts_on_clues(Job* job, const Packed* p, const u8* solution) noexcept nogil:
    """By room. One with no clue is NEEDED."""
    cdef u8* verdicts = <u8*>take_zeroed(job, p.rooms)
    cdef MemoryMark held = memory_mark(job)
    cdef Board* b = load_board(job, p)
    cdef Deducer* d = new_deducer(b, HARD, solution)
    cdef SecondSearch s = SecondSearch(b, d.truth, Ints(NULL, 0, 0), True, NULL, 0, 0)
    cdef int i, count = 0
    for i in range(p.rooms):
        d.rooms[count] = i
        count += p.clues[i] >= 0
    b.listing_steps, d.trials.reach = SOLVER_LISTING_STEPS, LONGEST_EXPERT_TRIAL
    use_level(b, HARD)
    follow_blank_board(b)
    follow(b)
    sort_by_district(b, d.rooms, count)
    judge_clues(d, &s, d.rooms, count, verdicts)
    give_back(job, held)
    return verdicts
