# What follows from a mark on a slate.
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


cdef inline u16* whiten_in_gaps(u16* gaps, const Square* square, u16* ripe) noexcept nogil:
    cdef u64 sums
    cdef size_t down, first
    for down in range(2):
        first, sums = square.first_gap[down], sums_if_white(gaps, square, down)
        hw_store_four(gaps + first, sums)
        ripe[0] = first
        ripe += ripe_among(sums) != 0
    return ripe


cdef inline void shade_in_gaps(u16* gaps, const Square* square) noexcept nogil:
    cdef u16* first
    cdef size_t down
    cdef u64 own
    for down in range(2):
        first, own = gaps + square.first_gap[down], square.weights[down] & in_each_gap(LONGEST_LINE)
        hw_store_four(first, hw_load_four(first) | own * (HELD_GAP // LONGEST_LINE))


cdef inline u16* join_chains(
    const Frame* f, u16* cell, size_t at, u32 new_tree, u16* dots
) noexcept nogil:
    """Shade a cell, give the trees that it joins their oldest label, and apply Split."""
    cdef Py_ssize_t stride = f.stride
    cdef u16* above = cell + at - stride
    cdef u16* below = cell + at + stride
    cdef u32 a = above[-1], b = above[1], c = below[-1], d = below[1]
    cdef u32 tree = EDGE_TREE + min(  # white cells wrap round to high numbers
        a - EDGE_TREE, b - EDGE_TREE, c - EDGE_TREE, d - EDGE_TREE, new_tree
    )
    cdef u32 up, down, left, right
    cdef u16* branch = f.branches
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
        if (branch == f.branches) & (max(a, b, c, d) <= tree):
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
    const Frame* f, int number, u64 room, u64* white, u64* shaded
) noexcept nogil:
    """Find the room's bits that are always white and always shaded. False if it has no way."""
    cdef u32 entry = agreement_at(room)[0] & AGREED
    cdef Agreement a
    if room & ENTRY < LARGE_PAGE:
        white[0], shaded[0] = entry & PAGE - 1, entry >> PAGE_CELLS
        return entry != NO_WAY
    a = large_agreement(f.room[number].width, (room & ENTRY) - LARGE_PAGE, room >> ENTRY_BITS)
    white[0], shaded[0] = room & ~(a.sometimes << ENTRY_BITS | ENTRY), a.always << ENTRY_BITS
    return a.ways != 0


cdef bint follow_slate(Frame* f, Slate* slate, size_t at, int dotted, int waiting) noexcept nogil:
    """Shade `at` unless it is 0, and follow. False if a rule breaks, which spoils the slate.

    The frame may already list `dotted` new dots and `waiting` ripe rooms. This is one loop so that
    the lists stay in registers.
    """
    cdef u64* rooms = slate.room
    cdef u16* cell = slate.cell
    cdef u16* gaps = slate.gap
    cdef u16* dots = f.dots + dotted
    cdef u16* next_room = f.ripe_rooms
    cdef u16* last_room = next_room + waiting
    cdef u16* next_gap = f.ripe_gaps
    cdef u16* last_gap = next_gap
    cdef const Square* square
    cdef const u16* cells
    cdef u64 ripe, room, white, shaded
    cdef size_t number, step, stride = f.stride
    while True:
        if at:
            f.shaded[slate.shaded] = at
            slate.shaded += 1
            slate.marked += 1
            dots = whiten(cell, at - stride, dots)
            dots = whiten(cell, at - 1, dots)
            dots = whiten(cell, at + 1, dots)
            dots = whiten(cell, at + stride, dots)
            square = f.square + at
            shade_in_gaps(gaps, square)
            number = square.room
            room = rooms[number] - square.room_bit - square.need_step
            rooms[number] = room
            last_room[0] = number
            last_room += room_is_ripe(room)
            dots = join_chains(f, cell, at, slate.shaded, dots)
            at = 0
        slate.marked += dots - f.dots
        while dots != f.dots:
            dots -= 1
            square = f.square + dots[0]
            last_gap = whiten_in_gaps(gaps, square, last_gap)
            number = square.room
            room = rooms[number] & ~square.room_bit
            rooms[number] = room
            last_room[0] = number
            last_room += room_is_ripe(room) & (last_room[-1] != number)
        if next_room != last_room:
            number = next_room[0]
            next_room[0] = UNCLUED  # so that it is not taken to be waiting still
            next_room += 1
            if not find_agreed(f, number, rooms[number], &white, &shaded):
                return False
            cells = f.room[number].cells
            if shaded:  # the room comes up again, with most of its white cells seen to
                at = cells[hw_lowest_bit(shaded)]
                continue
            rooms[number] ^= white
            while white:
                number = cells[hw_lowest_bit(white)]
                white &= white - 1
                cell[number] = DOT
                slate.marked += 1
                last_gap = whiten_in_gaps(gaps, f.square + number, last_gap)
            continue
        while next_gap != last_gap and not ripe_among(hw_load_four(gaps + next_gap[0])):
            next_gap += 1
        if next_gap == last_gap:
            return True
        ripe = ripe_among(hw_load_four(gaps + next_gap[0]))
        number = next_gap[0] + (hw_lowest_bit(ripe) >> 4)
        next_gap += not ripe & ripe - 1
        if gaps[number] == EMPTY_GAP:
            return False
        step = stride if number > <size_t>f.gaps_across else 1
        at = f.line_start[number] + step * (gaps[number] - EMPTY_GAP - LONGEST_LINE)


cdef inline bint mark_slate(Frame* f, Slate* slate, int cell, int mark) noexcept nogil:
    """Mark a blank cell and follow. False if a rule breaks."""
    f.dots[0] = cell
    slate.cell[cell] = DOT  # shading writes over it
    return follow_slate(f, slate, cell if mark == SHADED else 0, mark == DOT, 0)


cdef bint add_packed_marks(Frame* f, Slate* slate, const u8* marks) noexcept nogil:
    cdef int i, cell
    for i in range(f.width * f.height):
        if marks[i] == BLANK:
            continue
        cell = slate_cell(f, i // f.width, i % f.width)
        if slate.cell[cell] == BLANK:
            if not mark_slate(f, slate, cell, marks[i]):
                return False
        elif (slate.cell[cell] == DOT) != (marks[i] == DOT):
            return False
    return True


cdef inline bint start_slate(Frame* f, Slate* slate, const u8* marks) noexcept nogil:
    """Follow the clues, and the packed marks if there are any. False if a rule breaks."""
    cdef int i, waiting = 0
    for i in range(1, f.rooms):
        f.ripe_rooms[waiting] = i
        waiting += room_is_ripe(slate.room[i])
    if not follow_slate(f, slate, 0, 0, waiting):
        return False
    return not marks or add_packed_marks(f, slate, marks)
