# The tests that go through a room's ways. Each rules out more of them than the one before.


cdef bint view_room(StepFinder* f, int number) noexcept nogil:
    """List the room's ways; False if there are too many, or plain dots or twins come first."""
    cdef Board* b = f.board
    cdef const Room* room = b.room + number
    cdef const WayTable* table = way_table(b, room)
    cdef int i, cell, count
    cdef u64 alive = first_ways(table.placings.count)
    if room.clue < 0 or room.need <= 0 or (b.twin and has_unlike_twins(b, room)):
        return False
    for i in range(room.size):
        if b.mark[room.cells[i]] == BLANK and beside_shaded(b, room.cells[i]):
            return False
    if table.ways:
        for i in range(room.size):
            cell = room.cells[i]
            b.cell[cell].ways = table.ways[i] if b.mark[cell] == BLANK else 0
            alive &= table.ways[i] | <u64>(b.mark[cell] == SHADED) - 1
            alive &= ~table.ways[i] | <u64>(b.mark[cell] == DOT) - 1
    else:
        count = list_ways(b, room)
        if count == TOO_MANY:
            return False
        alive = first_ways(count)
    f.view = View(alive, alive, 0, 0)
    f.found.facts.room = number
    f.found.facts.need = room.need
    f.found.facts.ways = hw_count_bits(alive)
    cite_room(f, number)
    return True


cdef void cite_ways(StepFinder* f, Ints* lists, const Room* room, u64 ways) noexcept nogil:
    cdef int i
    while ways and f.detailed:
        push(f.job, lists, room.need)
        for i in range(room.size):
            if f.board.cell[room.cells[i]].ways >> hw_lowest_bit(ways) & 1:
                push(f.job, lists, room.cells[i])
        ways &= ways - 1


cdef void cite_splitting_ways(StepFinder* f, const Room* room, u64 ways) noexcept nogil:
    """And list all the ways that are ruled out, first the one whose `cut_off` is cited."""
    cdef Board* b = f.board
    cdef Moment before = now(b)
    cdef int i, cell, closing, size
    cdef u64 shown = 0
    f.found.facts.splits = ways != 0
    while ways and f.detailed:
        closing = 0
        for i in range(room.size):
            cell = room.cells[i]
            if b.cell[cell].ways >> hw_lowest_bit(ways) & 1:
                if not closing and closes_loop(&b.forest, cell):
                    closing = cell
                    cite_loop(f, cell)
                place(b, cell, SHADED)
        if closing:
            size = f.found.cut_off.count
            cite_cut_off(f, closing)
            shown = shown if f.found.cut_off.count == size else ways & ~(ways - 1)
        go_back(b, before)
        ways &= ways - 1
    cite_ways(f, &f.found.ruled_out, room, shown)
    cite_ways(f, &f.found.ruled_out, room, f.view.all & ~f.view.left & ~shown)


cdef int agree(StepFinder* f, const Room* room, u64 alive, int rule) noexcept nogil:
    """What these ways agree on. If there are none, the rule is broken."""
    cdef int i, cell, outcome
    cdef u64 ways
    f.found.facts.left, f.view.left = hw_count_bits(alive), alive
    for i in range(room.size):
        cell = room.cells[i]
        ways = f.board.cell[cell].ways & alive
        if f.board.mark[cell] == BLANK and (ways == 0 or ways == alive):
            add_mark(f.job, &f.found, cell, SHADED if ways else DOT)
    outcome = verdict(f, NO_RULE if alive else rule)
    if outcome:
        cite_ways(f, &f.found.ways, room, alive)
    return outcome


cdef const Ints* gaps_near(StepFinder* f, int number) noexcept nogil:
    """The gaps that pass through or beside a room."""
    cdef const Board* b = f.board
    cdef const Room* room = b.room + number
    cdef Ints* sites = f.gaps_near + number
    cdef int i, k, cell, down, step, inner
    if sites.items:
        return sites
    sites[0] = Ints(take_ints(f.job, 64), 0, 64)
    for down in range(2):
        step = b.stride if down else 1
        start_walk(b, &f.walk)
        for i in range(room.size):
            for k in range(5):
                cell = room.cells[i] + (b.side[k - 1] if k else 0)
                if not on_board(b, cell) or (k and b.cell[cell].room == number):
                    continue
                for inner in range(3):
                    note_gap_near(f, sites, cell + (inner - 1) * step, down)
    return sites


cdef inline void note_gap_near(StepFinder* f, Ints* sites, int inner, int down) noexcept nogil:
    cdef int site
    if f.board.cell[inner].gap[down].kind:
        site = gap_site(f.board, inner, down)
        if f.walk.visited[index_of(site)] != f.walk.visit:
            f.walk.visited[index_of(site)] = f.walk.visit
            push(f.job, sites, site)


cdef u64 gap_whitening_ways(StepFinder* f, int number, u64 alive, bint citing) noexcept nogil:
    """Those of a room's ways that leave some gap all white."""
    cdef const Board* b = f.board
    cdef const Ints* sites = gaps_near(f, number)
    cdef int i, inner, down, count
    cdef u64 ways, lost = 0
    for i in range(sites.count):
        inner, down = index_of(sites.items[i]), tag_of(sites.items[i]) - GAP_SITE
        if telling(b, &b.cell[inner].gap[down]):
            count = gap_blanks(b, inner, down, f.cells)
            ways = whitening_ways(b, number, alive & ~lost, f.cells, count)
            if count > 0 and ways:
                lost |= ways
                if citing:
                    cite_gap(f, inner, down)
    return lost


cdef void cite_lost_ways(StepFinder* f, int number, u64 splitting) noexcept nogil:
    if f.detailed:
        gap_whitening_ways(f, number, f.view.all & ~splitting, True)
    cite_splitting_ways(f, f.board.room + number, splitting)


cdef int test_room_agree(StepFinder* f, int site) noexcept nogil:
    cdef const Room* room = f.board.room + index_of(site)
    cdef int outcome = agree(f, room, f.view.all, COUNT_RULE)
    if outcome == MARKS:
        f.found.facts.pattern = full_shape(room)
    return outcome


cdef int test_room_exit(StepFinder* f, int site) noexcept nogil:
    cdef Board* b = f.board
    cdef const Room* room = b.room + index_of(site)
    f.view.splitting = splitting_ways(b, &b.forest, room, f.view.all, True)
    if not f.view.splitting:
        return NOTHING
    cdef u64 trapping = f.view.splitting
    cdef int pattern = edge_shape(b, room, f.found.facts.ways), outcome = NOTHING
    if pattern:  # it is known by what the edge alone rules out
        trapping = splitting_ways(b, &b.near, room, f.view.splitting, True)
        outcome = agree(f, room, f.view.all & ~trapping, SPLIT_RULE)
        f.found.facts.pattern = pattern if outcome == MARKS else NO_PATTERN
    if not outcome:
        if not would_tell(b, room, f.view.all & ~f.view.splitting):
            return NOTHING  # nor can fewer lost ways
        trapping = trapping_ways(b, room, f.view.splitting)
        outcome = agree(f, room, f.view.all & ~trapping, SPLIT_RULE)
    if outcome:
        cite_splitting_ways(f, room, trapping)
    return outcome


cdef inline bint would_tell(const Board* b, const Room* room, u64 alive) noexcept nogil:
    cdef int i
    cdef u64 ways
    for i in range(room.size):
        ways = b.cell[room.cells[i]].ways & alive
        if b.mark[room.cells[i]] == BLANK and (ways == 0 or ways == alive):
            return True
    return False


cdef int test_room_split(StepFinder* f, int site) noexcept nogil:
    cdef const Room* room = f.board.room + index_of(site)
    if not f.view.splitting:
        return NOTHING
    cdef int outcome = agree(f, room, f.view.all & ~f.view.splitting, SPLIT_RULE)
    if outcome:
        cite_splitting_ways(f, room, f.view.splitting)
    return outcome


cdef int test_long_gap(StepFinder* f, int site) noexcept nogil:
    cdef const Room* room = f.board.room + index_of(site)
    cdef u64 splitting = 0
    f.view.whitening = gap_whitening_ways(f, index_of(site), f.view.all, False)
    if not f.view.whitening:
        return NOTHING
    cdef int outcome = agree(f, room, f.view.all & ~f.view.whitening, RUN_RULE)
    if not outcome and f.view.splitting:
        splitting = f.view.splitting
        outcome = agree(f, room, f.view.all & ~f.view.whitening & ~splitting, RUN_RULE)
    if outcome:
        cite_lost_ways(f, index_of(site), splitting)
    return outcome


cdef int cast_shadow(StepFinder* f, int number, u64 alive) noexcept nogil:
    cdef const Board* b = f.board
    cdef const Room* room = b.room + number
    cdef int i, k, cell
    for i in range(room.size):
        for k in range(4):
            cell = room.cells[i] + b.side[k]
            if b.mark[cell] == BLANK and not alive & ~ways_beside(b, number, cell):
                if not beside_shaded(b, cell) and not holds_value(&f.found.dots, cell):
                    add_mark(f.job, &f.found, cell, DOT)
    f.found.facts.left, f.view.left = hw_count_bits(alive), alive
    if not verdict(f, NO_RULE):
        return NOTHING
    cite_ways(f, &f.found.ways, room, alive)
    return MARKS


cdef int test_room_shadow(StepFinder* f, int site) noexcept nogil:
    if f.board.room[index_of(site)].width:
        return NOTHING  # a cell outside a rectangle touches just one of its cells
    if cast_shadow(f, index_of(site), f.view.all):
        return MARKS
    if not cast_shadow(f, index_of(site), f.view.all & ~f.view.whitening & ~f.view.splitting):
        return NOTHING
    cite_lost_ways(f, index_of(site), f.view.splitting)
    return MARKS
