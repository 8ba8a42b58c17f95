# From the packed form to a frame and its blank slate.

cdef struct Boxing:  # where a room's cells go among its bits
    u64 rows  # that it has a cell in
    u64 columns
    u64 placing  # in 16 bits each: the step of a column, that of a row, and the offset
    u16 room
    u16 need_step
    u32 is_clued


cdef inline size_t lay_line(
    Frame* f, u16* sums, size_t gap, int cell, const u8* walls, int down
) noexcept nogil:
    """Lay a line's stretches after the one numbered `gap`, and return the number of its last."""
    cdef size_t step = f.stride if down else 1, wall_step = f.width if down else 1, first = gap + 1
    cdef u64 weight, weights, wall_after, wall_before = 0, open_sums = 0
    cdef u16* next_start = f.line_start + 1
    cdef Square* square = f.square + cell
    for weight in range(LONGEST_LINE, <u64>LONGEST_LINE + (f.height if down else f.width)):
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


cdef inline void lay_lines(Frame* f, Slate* slate, const u8* walls) noexcept nogil:
    cdef int i, gap = 0
    for i in range(f.height):
        gap = lay_line(f, slate.gap, gap, slate_cell(f, i, 0), walls + i * f.width, False)
    f.gaps_across = gap
    for i in range(f.width):
        gap = lay_line(f, slate.gap, gap, slate_cell(f, 0, i), walls + i, True)
    slate.gap[gap + 1] = slate.gap[gap + 2] = HELD_GAP  # the last cell's word reaches these
    f.slate_bytes = <char*>(slate.gap + gap + 3) - <char*>slate.room


cdef inline bint box_room(Frame* f, Slate* slate, Boxing* box, int clue, int number) noexcept nogil:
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
    f.room[number].width = min(width, height)
    slate.room[number] = LARGE_PAGE + clue if is_large else page_of(min(width, height), clue)
    return True


cdef inline Boxing* box_rooms(
    Frame* f, Slate* slate, const Packed* p, const int* numbers
) noexcept nogil:
    """NULL if a clued room does not fit."""
    cdef Boxing* boxes = <Boxing*>take_zeroed(f.job, p.rooms * sizeof(Boxing))
    cdef int i, r, c, rooms = 1, width = f.width
    cdef u64 column
    for r in range(f.height):
        column = 1
        for c in range(width):
            boxes[numbers[c]].rows |= <u64>1 << r
            boxes[numbers[c]].columns |= column
            column <<= 1
        numbers += width
    slate.room[UNCLUED] = 0
    for i in range(p.rooms):
        if p.clues[i] >= 0:
            if not box_room(f, slate, boxes + i, p.clues[i], rooms):
                return NULL
            rooms += 1
    return boxes


cdef inline void lay_rooms(
    Frame* f, Slate* slate, const Boxing* boxes, const int* numbers
) noexcept nogil:
    cdef const Boxing* box
    cdef Square* square
    cdef BoxedRoom* rooms = f.room
    cdef u64* entries = slate.room
    cdef int r, c, cell, width = f.width
    cdef u64 spot, place, bit, room
    for r in range(f.height):
        cell = slate_cell(f, r, 0)
        memset(slate.cell + cell, BLANK, width * sizeof(u16))
        square = f.square + cell
        spot = r << 16 | 1  # with the column on top: one product then adds up the cell's place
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


cdef inline void lay_edge(const Frame* f, u16* cell) noexcept nogil:
    """Label the margin two on, two off, for the reason that `plant_forest` gives."""
    cdef int side, i, length, along = 1, outward = -f.stride, corner = slate_cell(f, 0, 0)
    for side in range(4):
        length = f.height if side & 1 else f.width
        for i in range(2, length):
            cell[corner + outward + i * along] = EDGE_TREE if i & 2 else DOT
        corner += (length - 1) * along
        if not length - 2 & 2:  # the corner sees no edge along this side, nor along the next
            cell[corner + outward + along] = EDGE_TREE
        along, outward = -outward, along


cdef bint load_slate(
    Frame* f, Slate* slate, Job* job, const Packed* p, const int* room_numbers
) noexcept nogil:
    """Fill in the frame and the slate. False if the puzzle does not fit one."""
    # On a board one cell wide, a loop and a split are not the same thing.
    if not (1 < p.width <= LONGEST_LINE and 1 < p.height <= LONGEST_LINE):
        return False
    cdef int i, rooms = 1, size = (p.width + 2) * (p.height + 4) + 2
    for i in range(p.rooms):
        rooms += p.clues[i] >= 0
    f.job = job
    f.width, f.height, f.stride, f.size, f.rooms = p.width, p.height, p.width + 2, size, rooms
    f.square = <Square*>take(job, size * sizeof(Square))
    f.room = <BoxedRoom*>take(job, rooms * sizeof(BoxedRoom))
    f.line_start = take_shorts(job, 2 * size)
    f.shaded = take_shorts(job, size)
    f.dots = take_shorts(job, size)
    f.branches = take_shorts(job, size)
    f.ripe_gaps = take_shorts(job, 2 * size)  # each dot adds two at most
    f.ripe_rooms = take_shorts(job, rooms + size) + 1  # each mark adds one
    f.ripe_rooms[-1] = UNCLUED
    slate[0] = new_slate(f)
    cdef const Boxing* boxes = box_rooms(f, slate, p, room_numbers)
    if not boxes:
        return False
    for i in range(size):
        slate.cell[i] = DOT
    lay_rooms(f, slate, boxes, room_numbers)
    lay_lines(f, slate, p.walls)
    lay_edge(f, slate.cell)
    return True
