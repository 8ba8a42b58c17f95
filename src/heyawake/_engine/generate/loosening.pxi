# Making a finished puzzle harder with the same solution, patch by patch, in time that follows the
# area.
#
# A revision of a patch (patches.pxi) is safe if, with the rest of the puzzle, it settles the patch
# and the ring of cells around it: the patch's old walls and clues then have nothing more to tell.
# To have the rest at hand for each patch, their list is halved again and again as in thinning.pxi,
# and one half is in use while the other is tried.
#
# Hardly any puzzle is expert by chance. So many revisions of a patch are tried, in search of one
# that plain trials do not settle but the expert techniques do. That makes an expert spot.

cdef enum:
    REVISIONS_A_PATCH = 48  # that are drawn in search of an expert one
    # In the look for a second solution: at first, and before the far dearer expert techniques.
    FEW_DEAD_ENDS = 2
    MANY_DEAD_ENDS = 12
    MOST_KEPT_SOLUTIONS = 16
    TRIALS_REACH = 3  # cells around a patch, from which trials start
    FAR_REACH = 5  # the same, to make sure that a spot is expert
    SPOT_REACH = 3  # cells around a spot's middle, that are known once it is solved
    MOST_CHECKED_SPOTS = 4  # each check takes the whole board
    MOST_DEEP_TRIALS = 7  # at one spot
    MOST_SPOT_TRIALS = 14  # within each of those

cdef struct Loosener:
    Patchwork work
    Rng* rng
    int level  # the highest whose techniques a revision may need
    bint sweeps  # whether it takes the patches district by district, which costs less
    Spots spots  # it changes the puzzle only where one is wanted
    i64 tries
    # For one round.
    Deducer* deducer
    Counts* counts
    SecondSearch search
    Ints near  # cells
    # For one patch. A second solution that one revision allows rules out others at a glance.
    BoxShading truth[2]
    BoxShading seconds[MOST_KEPT_SOLUTIONS]
    int second_count


cdef void use_piece(Deducer* d, int number, Box piece, int* cells, bint clued) noexcept nogil:
    cdef Board* b = d.board
    cdef Room* room = b.room + number
    cdef int r, c
    room.cells, room.size = cells, 0
    room.height, room.width = piece.bottom - piece.top + 1, piece.right - piece.left + 1
    for r in range(piece.top, piece.bottom + 1):
        for c in range(piece.left, piece.right + 1):
            cells[room.size] = cell_at(b, r, c)
            b.cell[cells[room.size]].room = number
            room.size += 1
    room.clue = true_count(d.truth, room) if clued else NO_CLUE
    use_room(b, number, True, True)


cdef inline void use_room(Board* b, int number, bint with_gaps, bint with_clue) noexcept nogil:
    if with_gaps:
        lay_room_gaps(b, number)
    if with_clue and b.room[number].clue >= 0:
        open_clue(b, number)
    follow_room_gaps(b, b.room + number)


cdef void use_revision(Loosener* v, Patch* patch, const Revision* revision) noexcept nogil:
    """Bring a patch into use, in this form. The caller follows."""
    cdef int i, k, number = patch.first_spare
    cdef int* cells = patch.cells
    cdef Box piece
    for i in range(0 if revision.pieces else patch.rooms.count):
        k = patch.rooms.items[i]
        use_room(v.deducer.board, k, patch.can_recut, k != revision.dropped)
    for k in range(patch.boxes):
        for i in range(revision.pieces):
            piece = image_box(&v.work, revision.piece[i], k)
            use_piece(v.deducer, number, piece, cells, revision.clued >> i & 1)
            number, cells = number + 1, cells + box_area(piece)


cdef void put_aside(Board* b, const Patch* patch) noexcept nogil:
    """Take its gaps off the board, which has gone back to before it was in use."""
    cdef const Room* room
    cdef int i, k
    for i in range(patch.rooms.count * patch.can_recut):
        room = b.room + patch.rooms.items[i]
        clear_room_gaps(b, room)
        for k in range(room.size):
            b.cell[room.cells[k]].room = patch.rooms.items[i]


cdef bint is_settled(Loosener* v, const Patch* patch) noexcept nogil:
    cdef const Board* b = v.deducer.board
    cdef int k
    if not patch.can_recut:
        return is_finished(b, b.room + patch.rooms.items[0])
    for k in range(patch.boxes):
        list_blanks_near(b, patch.box[k], 1, &v.near)
        if v.near.count:
            return False
    return True


cdef void try_around_patch(Loosener* v, const Patch* patch, int reach) noexcept nogil:
    cdef Deducer* d = v.deducer
    cdef int i, k
    for k in range(patch.boxes):
        list_blanks_near(d.board, patch.box[k], reach, &v.near)
        for i in range(v.near.count):
            try_soon(d.board, d.trials, v.near.items[i])


cdef bint trials_settle(Loosener* v, const Patch* patch, int reach) noexcept nogil:
    cdef Deducer* d = v.deducer
    cdef int marked = -1
    while marked != d.board.marked and not is_settled(v, patch):
        marked = d.board.marked
        d.trials.round += 1
        try_around_patch(v, patch, reach)
        try_near(d.board, d.trials)
    return is_settled(v, patch)


cdef bint make_deep_trial(Loosener* v, const Patch* patch) noexcept nogil:
    cdef int i, k
    for k in range(patch.boxes):
        list_blanks_near(v.deducer.board, patch.box[k], 1, &v.near)
        for i in range(v.near.count):
            if try_deeply(v.deducer, v.near.items[i], MOST_SPOT_TRIALS):
                return True
    return False


cdef bint expert_settles(Loosener* v, const Patch* patch) noexcept nogil:
    cdef Deducer* d = v.deducer
    cdef bint settled = False
    cdef int deep
    for deep in range(MOST_DEEP_TRIALS + 1):
        choose_counts(d.board, v.counts, widened(patch.box[0], 1, 1), False)
        d.trials.counts = v.counts if v.counts.crowds.count + v.counts.large.count else NULL
        follow_counts(d.board, d.trials.counts)
        settled = trials_settle(v, patch, 2)
        if settled or deep == MOST_DEEP_TRIALS or not make_deep_trial(v, patch):
            break
    d.trials.counts = NULL
    return settled


cdef bint seems_ambiguous(Loosener* v, const Patch* patch, int dead_ends) noexcept nogil:
    cdef Board* b = v.deducer.board
    cdef Moment before = now(b)
    cdef bint thorough = False, found = False
    cdef int k
    v.search.most_dead_ends = dead_ends
    for k in range(patch.boxes):
        found = finds_second_solution(&v.search, patch.box[k], -1, &thorough)
        if found and patch.can_recut and v.second_count < MOST_KEPT_SOLUTIONS:
            v.seconds[v.second_count] = shading_of(b, b.mark, patch, k)
            v.second_count += 1
        go_back(b, before)
        if found:
            break
    return found


cdef bint trials_settle_from_afar(Loosener* v, const Patch* patch) noexcept nogil:
    """Plain ones, however long."""
    cdef Deducer* d = v.deducer
    d.trials.reach = d.board.area
    cdef bint settled = trials_settle(v, patch, FAR_REACH)
    d.trials.reach = LONGEST_EXPERT_TRIAL
    return settled


cdef int level_needed(Loosener* v, Patch* patch, const Revision* revision, int most) noexcept nogil:
    """To settle a revision: MEDIUM for anything short of a trial, and NO_LEVEL beyond `most`."""
    cdef Board* b = v.deducer.board
    cdef Moment before = now(b)
    cdef int level = NO_LEVEL
    v.tries += box_area(patch.box[0])
    use_revision(v, patch, revision)
    follow(b)
    if is_settled(v, patch):
        level = MEDIUM
    elif most >= HARD and not seems_ambiguous(v, patch, FEW_DEAD_ENDS):
        if trials_settle(v, patch, TRIALS_REACH):
            level = HARD
        elif most == EXPERT and not seems_ambiguous(v, patch, MANY_DEAD_ENDS):
            if not trials_settle_from_afar(v, patch) and expert_settles(v, patch):
                level = EXPERT
    go_back(b, before)
    put_aside(b, patch)
    return level


cdef bint is_spot_of_its_own(Loosener* v, Patch* patch) noexcept nogil:
    """Whether all plain trials leave it open, even once the other spots are solved."""
    cdef Deducer* d = v.deducer
    cdef Board* b = d.board
    cdef Moment before = now(b)
    cdef int i, k, cell
    if not 1 < v.spots.wanted <= MOST_CHECKED_SPOTS:  # its level tells of one; many can spare some
        return True
    use_revision(v, patch, &patch.revision)
    for i in range(v.spots.cells.count if v.spots.quarters_wanted > 2 else 0):
        cell = cell_at(b, v.spots.cells.items[i] // b.width, v.spots.cells.items[i] % b.width)
        list_blanks_near(b, box_around(b, &cell, 1), SPOT_REACH, &v.near)
        for k in range(v.near.count):
            put(b, v.near.items[k], d.truth[v.near.items[k]])
    follow(b)
    d.trials.reach = b.area
    try_all(b, d.trials)
    d.trials.reach = LONGEST_EXPERT_TRIAL
    cdef bint is_open = not is_settled(v, patch)
    go_back(b, before)
    put_aside(b, patch)
    return is_open


cdef bint draw_next_revision(
    Loosener* v, const Patch* patch, int draw, Revision* to
) noexcept nogil:
    """First all in one room, then each clue dropped, then cuts at random."""
    cdef int i, pieces = 1 if draw == 0 else 2 + (draw - patch.rooms.count > REVISIONS_A_PATCH // 2)
    if 0 < draw <= patch.rooms.count:
        to.pieces, to.dropped = 0, patch.rooms.items[draw - 1]
        return v.work.drops and v.deducer.board.room[to.dropped].clue >= 0
    if not patch.can_recut or not draw_revision(&v.work, patch, v.truth, v.rng, pieces, to):
        return False
    for i in range(v.second_count):
        if fits_revision(&v.work, patch, to, v.seconds + i, v.truth):
            return False
    return True


cdef bint is_new_revision(Revision* tried, int* count, const Revision* revision) noexcept nogil:
    cdef int i
    for i in range(count[0]):
        if not memcmp(tried + i, revision, sizeof(Revision)):
            return False
    tried[count[0]] = revision[0]
    count[0] += 1
    return True


cdef void loosen_patch(Loosener* v, Patch* patch) noexcept nogil:
    """Take a revision that makes an expert spot, or else one with fewer rooms or clues."""
    cdef Board* b = v.deducer.board
    cdef Revision own = patch.revision, revision = own
    cdef Revision tried[REVISIONS_A_PATCH]
    cdef int k, draw, level, count = 0, plain_draws = 1 + patch.rooms.count
    v.second_count = 0
    for k in range(patch.boxes * patch.can_recut):
        v.truth[k] = shading_of(b, v.deducer.truth, patch, k)
    for draw in range(plain_draws + REVISIONS_A_PATCH * (v.level == EXPERT and patch.can_recut)):
        if not draw_next_revision(v, patch, draw, &revision):
            continue
        if draw >= plain_draws and not is_new_revision(tried, &count, &revision):
            continue
        level = level_needed(v, patch, &revision, v.level)
        if level == EXPERT and level_needed(v, patch, &own, HARD) <= HARD:
            patch.revision = revision
            if is_spot_of_its_own(v, patch):
                add_spot(&v.spots, b.job, patch.box[0])
            return
        if level <= HARD and draw < plain_draws and not is_changed(patch):
            patch.revision = revision
            if v.level < EXPERT:
                return


cdef inline bint is_changed(const Patch* patch) noexcept nogil:
    return patch.revision.pieces or patch.revision.dropped >= 0


cdef bint any_is_wanted(const Loosener* v, const Patch* patches, int count) noexcept nogil:
    cdef int i
    for i in range(count):
        if wants_spot_in(&v.spots, patches[i].box[0]):
            return True
    return False


cdef void use_patches(Loosener* v, Patch* patches, int count) noexcept nogil:
    """As they now are. Then apply the level's techniques around what changes."""
    cdef Deducer* d = v.deducer
    cdef int i, since = d.board.marked
    for i in range(count):
        use_revision(v, patches + i, &patches[i].revision)
    follow(d.board)
    tick(d.job, 4 * count)
    if v.level >= HARD:
        try_around_marks(d.board, d.trials, since)
        for i in range(count):
            try_around_patch(v, patches + i, 1)
        try_near(d.board, d.trials)


cdef void loosen_among(Loosener* v, Patch* patches, int count) noexcept nogil:
    """While all the rest of the puzzle is in use."""
    cdef Board* b = v.deducer.board
    cdef Moment before = now(b)
    cdef int i, first, half = count // 2
    if count == 1:
        loosen_patch(v, patches)
        return
    for first in range(2):
        if not any_is_wanted(v, patches + half * first, count - half if first else half):
            continue
        use_patches(v, patches + half * (1 - first), half if first else count - half)
        loosen_among(v, patches + half * first, count - half if first else half)
        go_back(b, before)
        for i in range(count):
            put_aside(b, patches + i)


cdef void start_round(Loosener* v, int rooms) noexcept nogil:
    """Load the puzzle, choose its patches, and bring all else into use."""
    cdef Patchwork* w = &v.work
    cdef const Packed* p = &w.out.packed
    cdef Board* b = load_board_with_spares(w.job, p, 2 * MOST_PIECES * (p.rooms // 2))
    cdef Deducer* d = new_deducer(b, v.level, w.out.truth)
    cdef u8* patched = <u8*>take_zeroed(w.job, b.rooms)
    cdef int i, k, spare = b.rooms
    cdef Patch* patch
    cdef Box box
    v.deducer, v.near, d.trials.reach = d, Ints(NULL, 0, 0), LONGEST_EXPERT_TRIAL
    v.search = SecondSearch(b, d.truth, Ints(NULL, 0, 0), False, NULL, 0, 0)
    v.counts = new_counts(b) if v.level == EXPERT else NULL
    w.taken = <u8*>memcpy(take(w.job, b.area), w.fixed, b.area)
    for i in range(b.rooms if v.spots.cells.count else 0):
        box = box_around(b, b.room[i].cells, b.room[i].size)
        if not wants_spot_in(&v.spots, box):
            leave_alone(w, box)
    choose_patches(w, b, v.rng, rooms, BOXES_A_ROOM if v.level == EXPERT else 1)
    if v.sweeps:
        sort_patches(w, b)
    for i in range(w.count):
        patch = w.patches + i
        put_aside(b, patch)
        for k in range(patch.rooms.count):
            patched[patch.rooms.items[k]] = True
        if patch.can_recut:
            patch.first_spare, spare = spare, spare + patch.boxes * MOST_PIECES
            patch.cells = take_ints(w.job, patch.boxes * box_area(patch.box[0]))
    use_level(b, v.level)
    b.most_ways, k = ways_at(v.level), 0
    for i in range(b.rooms):
        d.rooms[k] = i
        k += not patched[i] and b.room[i].clue >= 0
    follow_blank_board(b)
    b.rooms = spare
    deduce(d, d.rooms, k, min(v.level, HARD))


cdef int loosen(Loosener* v, int rooms) noexcept nogil:
    """One round, around so many of the rooms. Only `apply_revisions` changes `out`.

    Returns how many patches changed, and puts those first. Each was tested with those before it
    changed, so any prefix of them keeps the puzzle unique.
    """
    cdef Patchwork* w = &v.work
    cdef int i, changed = 0
    start_round(v, rooms)
    v.tries += w.out.packed.width * w.out.packed.height
    if w.count:
        loosen_among(v, w.patches, w.count)
    for i in range(w.count):
        w.patches[changed] = w.patches[i]
        changed += is_changed(w.patches + i)
    return changed
