# From the packed form to a compact puzzle and its blank compact board.

cdef struct Boxing:  # where a room's cells go among its bits
    u64 rows  # that it has a cell in
    u64 columns
    u64 placing  # in 16 bits each: the step of a column, that of a row, and the offset
    u16 room
    u16 need_step
    u32 is_clued


cdef inline size_t lay_line(
    CompactPuzzle* cp, u16* sums, size_t gap, int cell, const u8* walls, int down
) noexcept nogil:
    """Lay a line's stretches after the one numbered `gap`, and return the number of its last."""
    cdef size_t step = cp.stride if down else 1, first = gap + 1
    cdef size_t wall_step = cp.width if down else 1
    cdef u64 weight, weights, wall_after, wall_before = 0, open_sums = 0
    cdef u16* next_start = cp.line_start + 1
    cdef Square* square = cp.square + cell
    for weight in range(LONGEST_LINE, <u64>LONGEST_LINE + (cp.height if down else cp.width)):
        wall_after = walls[0] >> down & 1
        weights = weight * (wall_before + (1 << 16) + (wall_after << 32))
        square.weights[down] = weights
        square.first_gap[down] = gap
        open_sums += weights
        sums[gap] = open_sums + EMPTY_GAP
        next_start[gap] = cell
        open_sums = open_sums >> 16 if wall_after else open_sums
        gap += wall_after
        wall_before = wall_after
        square += step
        walls += wall_step
    # A stretch that ends at the board's edge makes no gap.
    sums[first - 1] = sums[first] = sums[gap + 1] = HELD_GAP
    return gap + 1


cdef inline void lay_lines(
    CompactPuzzle* cp, CompactBoard* compact, const u8* walls
) noexcept nogil:
    cdef int i, gap = 0
    for i in range(cp.height):
        gap = lay_line(cp, compact.gap, gap, compact_cell(cp, i, 0), walls + i * cp.width, False)
    cp.gaps_across = gap
    for i in range(cp.width):
        gap = lay_line(cp, compact.gap, gap, compact_cell(cp, 0, i), walls + i, True)
    compact.gap[gap + 1] = compact.gap[gap + 2] = HELD_GAP  # the last cell's word reaches these
    cp.compact_bytes = <char*>(compact.gap + gap + 3) - <char*>compact.room


cdef inline bint box_room(
    CompactPuzzle* cp, CompactBoard* compact, Boxing* box, int clue, int number
) noexcept nogil:
    """False if its box is too large, or its clue has no entry."""
    cdef int top = hw_lowest_bit(box.rows), left = hw_lowest_bit(box.columns)
    cdef int height = hw_highest_bit(box.rows) + 1 - top
    cdef int width = hw_highest_bit(box.columns) + 1 - left
    cdef bint is_large = height * width > PAGE_CELLS
    cdef u64 down = width if width <= height else 1, across = 1 if width <= height else height
    if (height * width > MOST_BOX_CELLS) | (clue > (height * width + 1) // 2):
        return False
    box.placing = (ENTRY_BITS * is_large - top * down - left * across & 63) << 32
    box.placing |= down << 16 | across
    box.room = number
    box.need_step = 1 if is_large else PAGE
    box.is_clued = True
    cp.room[number].width = min(width, height)
    compact.room[number] = LARGE_PAGE + clue if is_large else page_of(min(width, height), clue)
    return True


cdef inline Boxing* box_rooms(
    CompactPuzzle* cp, CompactBoard* compact, const Packed* p, const int* numbers
) noexcept nogil:
    """NULL if a clued room does not fit."""
    cdef Boxing* boxes = <Boxing*>take_zeroed(cp.job, p.rooms * sizeof(Boxing))
    cdef int i, r, c, rooms = 1, width = cp.width
    cdef u64 column
    for r in range(cp.height):
        column = 1
        for c in range(width):
            boxes[numbers[c]].rows |= <u64>1 << r
            boxes[numbers[c]].columns |= column
            column <<= 1
        numbers += width
    compact.room[UNCLUED] = 0
    for i in range(p.rooms):
        if p.clues[i] >= 0:
            if not box_room(cp, compact, boxes + i, p.clues[i], rooms):
                return NULL
            rooms += 1
    return boxes


cdef inline void lay_rooms(
    CompactPuzzle* cp, CompactBoard* compact, const Boxing* boxes, const int* numbers
) noexcept nogil:
    cdef const Boxing* box
    cdef Square* square
    cdef BoxedRoom* rooms = cp.room
    cdef u64* entries = compact.room
    cdef int r, c, cell, width = cp.width
    cdef u64 spot, place, bit, room
    for r in range(cp.height):
        cell = compact_cell(cp, r, 0)
        memset(compact.cell + cell, BLANK, width * sizeof(u16))
        square = cp.square + cell
        # `spot` packs 1, the row and the column, 16 bits apart, in the reverse order of `placing`.
        # So bits 32 and up of their product are offset + row × row step + column × column step:
        # the cell's bit in its room, from one multiplication.
        spot = r << 16 | 1
        for c in range(width):
            box = boxes + numbers[c]
            place = box.placing * spot >> 32 & 63
            spot += <u64>1 << 32
            bit, room = <u64>box.is_clued << place, box.room
            square[c].room_bit = bit
            square[c].room = room
            square[c].need_step = box.need_step
            rooms[room].cells[place] = cell + c
            entries[room] |= bit
        numbers += width


cdef inline void lay_edge(const CompactPuzzle* cp, u16* cell) noexcept nogil:
    """Label the margin two on, two off, for the reason that `plant_forest` gives."""
    cdef int side, i, length, along = 1, outward = -cp.stride, corner = compact_cell(cp, 0, 0)
    for side in range(4):
        length = cp.height if side & 1 else cp.width
        for i in range(2, length):
            cell[corner + outward + i * along] = EDGE_TREE if i & 2 else DOT
        corner += (length - 1) * along
        if not length - 2 & 2:  # the corner sees no edge along this side, nor along the next
            cell[corner + outward + along] = EDGE_TREE
        along, outward = -outward, along


cdef bint lay_twins(CompactPuzzle* cp, const Packed* p, const int* numbers) noexcept nogil:
    """As in twins.pxi. False if a room is not symmetric."""
    cdef u16* ends = <u16*>take_zeroed(cp.job, 2 * p.rooms * sizeof(u16))
    cdef int* room = <int*>memset(take_ints(cp.job, cp.size), -1, cp.size * sizeof(int))
    cdef int r, c, cell, number, twin
    cp.twin = <u16*>take_zeroed(cp.job, cp.size * sizeof(u16))
    for r in range(cp.height):
        for c in range(cp.width):
            cell, number = compact_cell(cp, r, c), numbers[r * cp.width + c]
            room[cell], ends[2 * number + 1] = number, cell
            ends[2 * number] = ends[2 * number] or cell
    for cell in range(cp.size):
        if room[cell] >= 0:
            twin = cp.twin[cell] = ends[2 * room[cell]] + ends[2 * room[cell] + 1] - cell
            if room[twin] != room[cell]:
                return False
    return True


cdef bint load_compact(
    CompactPuzzle* cp, CompactBoard* compact, Job* job, const Packed* p, const int* room_numbers
) noexcept nogil:
    """Fill in both. False if the puzzle is too large, or too thin, for the compact form."""
    # On a board one cell wide, a loop and a split are not the same thing.
    if not (1 < p.width <= LONGEST_LINE and 1 < p.height <= LONGEST_LINE):
        return False
    cdef int i, rooms = 1, size = (p.width + 2) * (p.height + 4) + 2
    for i in range(p.rooms):
        rooms += p.clues[i] >= 0
    cp.job = job
    cp.width, cp.height, cp.stride, cp.size, cp.rooms = p.width, p.height, p.width + 2, size, rooms
    cp.square = <Square*>take(job, size * sizeof(Square))
    cp.room = <BoxedRoom*>take(job, rooms * sizeof(BoxedRoom))
    cp.line_start = take_shorts(job, 2 * size)
    cp.shaded = take_shorts(job, size)
    cp.dots = take_shorts(job, size)
    cp.branches = take_shorts(job, size)
    cp.ready_gaps = take_shorts(job, 2 * size)  # each dot adds two at most
    cp.ready_rooms = take_shorts(job, rooms + size) + 1  # each mark adds one
    cp.ready_rooms[-1] = UNCLUED
    compact[0] = new_compact(cp)
    cdef const Boxing* boxes = box_rooms(cp, compact, p, room_numbers)
    if not boxes:
        return False
    for i in range(size):
        compact.cell[i] = DOT
    lay_rooms(cp, compact, boxes, room_numbers)
    lay_lines(cp, compact, p.walls)
    lay_edge(cp, compact.cell)
    cp.twin = NULL
    return p.variant == HEYAWAKE or lay_twins(cp, p, room_numbers)
