# Local search, for boards whose large rooms have so many ways that learning clauses leads nowhere.
#
# It keeps a shading in which no two cells touch and no loop closes. A move shades a cell where one
# is missing, and whitens what is in its way. One that leaves more wrong is kept only by chance, and
# what stays wrong for long comes to weigh more. It only ever suggests values to the complete
# search, so it cannot make an answer wrong.

cdef enum:
    GAPS_A_CELL = 6
    MOST_WHITENED = 3  # by one move
    USUAL_WEIGHT = 16  # of one cell too few or too many, or of a white gap
    WEIGHT_HALVING = 3  # so much more makes a move half as likely to be kept
    ROAMING_PERCENT = 30  # of moves, which start anywhere
    MOVES_A_REWEIGHING = 3  # for each cell

cdef struct Demand:  # a room's clue, or a gap
    const int* cells
    int size
    int missing  # below 0 if there are too many
    bint exact
    int weight
    int place  # in `unmet`, or -1

cdef struct Wanderer:
    Job* job
    Trees trees
    Dice dice
    u8* fixed  # by cell
    Demand* demands
    int count
    int* demands_of  # by cell: up to GAPS_A_CELL and a room, then -1
    int* unmet
    int unmets
    int whitened[MOST_WHITENED + 1]
    int whites
    int wrongness  # by weight, counted from the start of a move


cdef void add_demand(
    Wanderer* w, const int* cells, int size, int missing, bint exact
) noexcept nogil:
    cdef int i
    cdef int* end
    w.demands[w.count] = Demand(cells, size, missing, exact, USUAL_WEIGHT, -1)
    for i in range(size):
        end = w.demands_of + (GAPS_A_CELL + 2) * cells[i]
        while end[0] >= 0:
            end += 1
        end[0] = w.count
    note_demand(w, w.count)
    w.count += 1


cdef Wanderer* new_wanderer(const Board* b) noexcept nogil:
    cdef Wanderer* w = <Wanderer*>take_zeroed(b.job, sizeof(Wanderer))
    cdef size_t size = (GAPS_A_CELL + 2) * b.size * sizeof(int)
    cdef int blanks[MAX_SIDE + 1]
    cdef int i, down, count
    w.job = b.job
    prepare_trees(b, &w.trees)
    w.fixed = <u8*>take(b.job, b.size)
    w.demands = <Demand*>take(b.job, (b.rooms + 2 * b.area) * sizeof(Demand))
    w.unmet = take_ints(b.job, b.rooms + 2 * b.area)
    w.demands_of = <int*>memset(take(b.job, size), -1, size)
    for i in range(b.rooms):
        if b.room[i].state != CLOSED and b.room[i].blank:
            add_demand(w, b.room[i].cells, b.room[i].size, b.room[i].clue, True)
    for i in range(b.size):
        for down in range(2):
            count = gap_blanks(b, i, down, blanks) if opens_gap(b, i, down) else 0
            if count > 0:
                size = count * sizeof(int)
                add_demand(w, <int*>memcpy(take(b.job, size), blanks, size), count, 1, False)
    return w


cdef inline int shortfall(const Demand* d) noexcept nogil:
    return d.missing if d.missing > 0 else -d.missing * d.exact


cdef inline void note_demand(Wanderer* w, int number) noexcept nogil:
    cdef Demand* d = w.demands + number
    if shortfall(d) and d.place < 0:
        d.place, w.unmet[w.unmets] = w.unmets, number
        w.unmets += 1
    elif not shortfall(d) and d.place >= 0:
        w.unmets -= 1
        w.unmet[d.place] = w.unmet[w.unmets]
        w.demands[w.unmet[d.place]].place = d.place
        d.place = -1


cdef inline void count_cell(Wanderer* w, int cell, int change) noexcept nogil:
    cdef const int* number = w.demands_of + (GAPS_A_CELL + 2) * cell
    cdef Demand* d
    while number[0] >= 0:
        d = w.demands + number[0]
        w.wrongness -= d.weight * shortfall(d)
        d.missing -= change
        w.wrongness += d.weight * shortfall(d)
        note_demand(w, number[0])
        number += 1


cdef inline void whiten_cell(Wanderer* w, int cell) noexcept nogil:
    leave_trees(&w.trees, cell)
    count_cell(w, cell, -1)
    w.whitened[w.whites] = cell
    w.whites += 1


cdef inline void shade_cell(Wanderer* w, int cell) noexcept nogil:
    join_trees(&w.trees, cell)
    count_cell(w, cell, 1)


cdef bint clear_the_way(Wanderer* w, int cell, int most) noexcept nogil:
    """Whiten up to `most` cells, so that this one can be shaded. False if that is not enough."""
    cdef const Board* b = w.trees.board
    cdef int k, other, size, touching = 0
    for k in range(4):
        other = cell + b.side[k]
        touching += w.trees.shaded[other] * (1 + MOST_WHITENED * w.fixed[other])
    if touching > most:
        return False
    for k in range(4):
        if w.trees.shaded[cell + b.side[k]]:
            whiten_cell(w, cell + b.side[k])
    size = find_loop(&w.trees, cell)
    while size:
        other = w.trees.loop[draw_below(&w.dice, size)]
        if w.whites >= most or w.fixed[other]:
            return False
        whiten_cell(w, other)
        size = find_loop(&w.trees, cell)
    return True


cdef void try_move(Wanderer* w, int cell, int most_whitened) noexcept nogil:
    cdef int allowance = draw_allowance(&w.dice, WEIGHT_HALVING)
    cdef bint shades = not w.trees.shaded[cell]
    w.wrongness = w.whites = 0
    if not shades:
        whiten_cell(w, cell)
        if w.wrongness <= allowance:
            return
    elif clear_the_way(w, cell, min(most_whitened + allowance // USUAL_WEIGHT, MOST_WHITENED)):
        count_cell(w, cell, 1)
        if w.wrongness <= allowance:
            join_trees(&w.trees, cell)
            return
        count_cell(w, cell, -1)
    while w.whites:
        w.whites -= 1
        shade_cell(w, w.whitened[w.whites])


cdef void reweigh(Wanderer* w) noexcept nogil:
    cdef int i
    for i in range(w.count):
        if w.demands[i].place >= 0:
            w.demands[i].weight = min(w.demands[i].weight + 2, 4 * USUAL_WEIGHT)
        elif w.demands[i].weight > USUAL_WEIGHT:
            w.demands[i].weight -= draw_chance(&w.dice, 25)


cdef bint wander(Wanderer* w, i64 moves) noexcept nogil:
    """Whether the shading has come to keep every rule, within so many moves."""
    cdef const Board* b = w.trees.board
    cdef const Demand* d
    cdef int cell, until_reweighing = MOVES_A_REWEIGHING * b.area
    while w.unmets and moves:
        moves -= 1
        until_reweighing -= 1
        tick(w.job, 2)
        if not until_reweighing:
            reweigh(w)
            until_reweighing = MOVES_A_REWEIGHING * b.area
        if draw_chance(&w.dice, ROAMING_PERCENT):
            cell = draw_below(&w.dice, b.size)
            if not w.fixed[cell]:
                try_move(w, cell, 1)
            continue
        d = w.demands + w.unmet[draw_below(&w.dice, w.unmets)]
        cell = d.cells[draw_below(&w.dice, d.size)]
        if not w.fixed[cell] and (d.missing < 0 or not w.trees.shaded[cell]):
            try_move(w, cell, 1 if d.exact else 2)
    return not w.unmets


cdef bint fix_values(Wanderer* w, const u8* value, int assumed) noexcept nogil:
    """Keep to the search's values, by literal, and to one that it assumes. False if they clash."""
    cdef const Board* b = w.trees.board
    cdef int cell, k, size
    for cell in range(b.size):
        w.fixed[cell] = value[2 * cell] != BLANK or cell == assumed >> 1
        w.whites = 0
        tick(w.job, 2)
        if w.trees.shaded[cell] and (value[2 * cell] == DOT or 2 * cell + 1 == assumed):
            whiten_cell(w, cell)
    for cell in range(b.size):
        if w.trees.shaded[cell] or not (value[2 * cell] == SHADED or 0 < assumed == 2 * cell):
            continue
        for k in range(4):
            w.whites = 0
            if w.trees.shaded[cell + b.side[k]]:
                if w.fixed[cell + b.side[k]]:
                    return False
                whiten_cell(w, cell + b.side[k])
        size = find_loop(&w.trees, cell)
        while size:
            tick(w.job, size)
            while size and w.fixed[w.trees.loop[size - 1]]:
                size -= 1
            if not size:
                return False
            w.whites = 0
            whiten_cell(w, w.trees.loop[size - 1])
            size = find_loop(&w.trees, cell)
        shade_cell(w, cell)
    return True
