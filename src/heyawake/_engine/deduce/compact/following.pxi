# What follows from a mark on a compact board.
#
# A cell is shaded only when all dots have been followed. So a blank cell never touches a shaded
# one or closes a loop, and the only rules that can break are a room's and a gap's. Lists grow
# without a branch, by writing past their end, as which way one would go cannot be predicted.


cdef inline u16* whiten(u16* cell, size_t at, u16* dots) noexcept nogil:
    """Make a cell that is not shaded a dot, and list it if that is new."""
    cdef u16 old = cell[at]
    cell[at] = old | DOT
    dots[0] = at
    return dots + (old == BLANK)


cdef inline u16* whiten_in_gaps(u16* gaps, const Square* square, u16* ready) noexcept nogil:
    cdef u64 sums
    cdef size_t down, first
    for down in range(2):
        first, sums = square.first_gap[down], sums_if_white(gaps, square, down)
        hw_store_four(gaps + first, sums)
        ready[0] = first
        ready += ready_among(sums) != 0
    return ready


cdef inline void shade_in_gaps(u16* gaps, const Square* square) noexcept nogil:
    cdef u16* first
    cdef size_t down
    cdef u64 own
    for down in range(2):
        first, own = gaps + square.first_gap[down], square.weights[down] & in_each_gap(LONGEST_LINE)
        hw_store_four(first, hw_load_four(first) | own * (HELD_GAP // LONGEST_LINE))


cdef inline u16* join_chains(
    const CompactPuzzle* cp, u16* cell, size_t at, u32 new_tree, u16* dots
) noexcept nogil:
    """Shade a cell, give the trees that it joins their oldest label, and apply Split."""
    cdef Py_ssize_t stride = cp.stride
    cdef u16* above = cell + at - stride
    cdef u16* below = cell + at + stride
    cdef u32 a = above[-1], b = above[1], c = below[-1], d = below[1]
    cdef u32 tree = EDGE_TREE + min(  # white cells wrap round to high numbers
        a - EDGE_TREE, b - EDGE_TREE, c - EDGE_TREE, d - EDGE_TREE, new_tree
    )
    cdef u32 up, down, left, right
    cdef u16* branch = cp.branches
    while True:
        cell[at] = tree
        # A blank corner closes a loop if another of its corners is in the tree.
        up, down = above[-stride] ^ tree, below[stride] ^ tree
        left, right = cell[at - 2] ^ tree, cell[at + 2] ^ tree
        if not a | min(up, left, above[-stride - 2] ^ tree):
            dots = whiten(cell, at - stride - 1, dots)
        if not b | min(up, right, above[-stride + 2] ^ tree):
            dots = whiten(cell, at - stride + 1, dots)
        if not c | min(down, left, below[stride - 2] ^ tree):
            dots = whiten(cell, at + stride - 1, dots)
        if not d | min(down, right, below[stride + 2] ^ tree):
            dots = whiten(cell, at + stride + 1, dots)
        if (branch == cp.branches) & (max(a, b, c, d) <= tree):
            return dots
        branch[0] = at - stride - 1
        branch += a > tree
        branch[0] = at - stride + 1
        branch += b > tree
        branch[0] = at + stride - 1
        branch += c > tree
        branch[0] = at + stride + 1
        branch += d > tree
        branch -= 1
        at = branch[0]
        above, below = cell + at - stride, cell + at + stride
        a, b, c, d = above[-1], above[1], below[-1], below[1]


cdef inline bint find_agreed(
    const CompactPuzzle* cp, int number, u64 room, u64* white, u64* shaded
) noexcept nogil:
    """Find the room's bits that are always white and always shaded. False if it has no way."""
    cdef u32 entry = agreement_at(room)[0] & AGREED
    cdef Agreement a
    if room & ENTRY < LARGE_PAGE:
        white[0], shaded[0] = entry & PAGE - 1, entry >> PAGE_CELLS
        return entry != NO_WAY
    a = large_agreement(cp.room[number].width, (room & ENTRY) - LARGE_PAGE, room >> ENTRY_BITS)
    white[0], shaded[0] = room & ~(a.sometimes << ENTRY_BITS | ENTRY), a.always << ENTRY_BITS
    return a.ways != 0


cdef bint follow_compact(
    CompactPuzzle* cp, CompactBoard* compact, size_t at, int dotted, int waiting
) noexcept nogil:
    """Shade `at` unless it is 0, and follow. False if a rule breaks, which spoils the board.

    `cp` may already list `dotted` new dots and `waiting` ready rooms. This is one loop so that
    the lists stay in registers.
    """
    cdef u64* rooms = compact.room
    cdef u16* cell = compact.cell
    cdef u16* gaps = compact.gap
    cdef u16* dots = cp.dots + dotted
    cdef u16* next_room = cp.ready_rooms
    cdef u16* last_room = next_room + waiting
    cdef u16* next_gap = cp.ready_gaps
    cdef u16* last_gap = next_gap
    cdef const Square* square
    cdef const u16* cells
    cdef u64 ready, room, white, shaded
    cdef const u16* twin = cp.twin
    cdef size_t due = 0  # the twin of the cell last shaded
    cdef size_t number, step, stride = cp.stride
    while True:
        if at:
            cp.shaded[compact.shaded] = at
            compact.shaded += 1
            compact.marked += 1
            dots = whiten(cell, at - stride, dots)
            dots = whiten(cell, at - 1, dots)
            dots = whiten(cell, at + 1, dots)
            dots = whiten(cell, at + stride, dots)
            square = cp.square + at
            shade_in_gaps(gaps, square)
            number = square.room
            room = rooms[number] - square.room_bit - square.need_step
            rooms[number] = room
            last_room[0] = number
            last_room += room_is_ready(room)
            dots = join_chains(cp, cell, at, compact.shaded, dots)
            at, due = 0, twin[at] if twin else 0
        compact.marked += dots - cp.dots
        while dots != cp.dots:
            dots -= 1
            square = cp.square + dots[0]
            if twin:
                number = twin[dots[0]]
                if cell[number] >= EDGE_TREE:
                    return False
                compact.marked += cell[number] == BLANK
                dots = whiten(cell, number, dots)
            last_gap = whiten_in_gaps(gaps, square, last_gap)
            number = square.room
            room = rooms[number] & ~square.room_bit
            rooms[number] = room
            last_room[0] = number
            last_room += room_is_ready(room) & (last_room[-1] != number)
        if twin and cell[due] == BLANK:
            at, square = due, cp.square + due
            if square.room != UNCLUED and not need_of(rooms[square.room]):
                return False  # the table knows nothing of twins, and has no entry below 0
            continue
        if next_room != last_room:
            number = next_room[0]
            next_room[0] = UNCLUED  # so that it is not taken to be waiting still
            next_room += 1
            if not find_agreed(cp, number, rooms[number], &white, &shaded):
                return False
            cells = cp.room[number].cells
            if shaded:  # the room comes up again, with most of its white cells seen to
                at = cells[hw_lowest_bit(shaded)]
                continue
            while twin and white:
                dots = whiten(cell, cells[hw_lowest_bit(white)], dots)
                white &= white - 1
            rooms[number] ^= white
            while white:
                number = cells[hw_lowest_bit(white)]
                white &= white - 1
                cell[number] = DOT
                compact.marked += 1
                last_gap = whiten_in_gaps(gaps, cp.square + number, last_gap)
            continue
        while next_gap != last_gap and not ready_among(hw_load_four(gaps + next_gap[0])):
            next_gap += 1
        if next_gap == last_gap:
            return True
        ready = ready_among(hw_load_four(gaps + next_gap[0]))
        number = next_gap[0] + (hw_lowest_bit(ready) >> 4)
        next_gap += not ready & ready - 1
        if gaps[number] == EMPTY_GAP:
            return False
        step = stride if number > <size_t>cp.gaps_across else 1
        at = cp.line_start[number] + step * (gaps[number] - EMPTY_GAP - LONGEST_LINE)


cdef inline bint mark_compact(
    CompactPuzzle* cp, CompactBoard* compact, int cell, int mark
) noexcept nogil:
    """Mark a blank cell and follow. False if a rule breaks."""
    cp.dots[0] = cell
    compact.cell[cell] = DOT  # shading writes over it
    return follow_compact(cp, compact, cell if mark == SHADED else 0, mark == DOT, 0)


cdef bint add_packed_marks(
    CompactPuzzle* cp, CompactBoard* compact, const u8* marks
) noexcept nogil:
    cdef int i, cell
    for i in range(cp.width * cp.height):
        if marks[i] == BLANK:
            continue
        cell = compact_cell(cp, i // cp.width, i % cp.width)
        if compact.cell[cell] == BLANK:
            if not mark_compact(cp, compact, cell, marks[i]):
                return False
        elif (compact.cell[cell] == DOT) != (marks[i] == DOT):
            return False
    return True


cdef bint start_twins(CompactPuzzle* cp, CompactBoard* compact) noexcept nogil:
    """Touching twins and Centre. False if a rule breaks."""
    cdef const Square* square
    cdef int cell, apart, mark
    for cell in range(cp.size):
        if compact.cell[cell] != BLANK:
            continue
        square, apart, mark = cp.square + cell, cp.twin[cell] - cell, DOT
        if not apart and square.room != UNCLUED:
            mark = SHADED if need_of(compact.room[square.room]) & 1 else DOT
        elif apart != 1 and apart != cp.stride:
            continue
        if not mark_compact(cp, compact, cell, mark):
            return False
    return True


cdef inline bint start_compact(
    CompactPuzzle* cp, CompactBoard* compact, const u8* marks
) noexcept nogil:
    """Follow the clues, and the packed marks if there are any. False if a rule breaks."""
    cdef int i, waiting = 0
    for i in range(1, cp.rooms):
        cp.ready_rooms[waiting] = i
        waiting += room_is_ready(compact.room[i])
    if not follow_compact(cp, compact, 0, 0, waiting):
        return False
    if cp.twin and not start_twins(cp, compact):
        return False
    return not marks or add_packed_marks(cp, compact, marks)
