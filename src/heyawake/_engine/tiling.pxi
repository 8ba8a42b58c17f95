# Cutting the board into rooms that look set by a person.
#
# A change frees a few neighbouring rooms and fills their cells again at random. Each shape has a
# cost, and a change that adds cost is kept only by chance, so the costs set how common each shape
# is. They were fitted so that finished puzzles have about the mix of published ones.

cdef enum:
    KINDS_OF_SHAPE = 22
    LARGEST_BENT_ROOM = 12
    COST_HALVING = 16  # this much cost makes a change half as likely to be kept

cdef int SHAPES[5 * KINDS_OF_SHAPE]
SHAPES[:] = [
    # The two sides, the chance of being proposed, and the cost on a 10x10 and on a 20x20.
    1, 1, 13, 35, 34,
    1, 2, 19, 22, 34,
    1, 3, 33, 21, 30,
    1, 4, 15, 16, 33,
    1, 5, 19, 8, 22,
    1, 6, 9, -4, 11,
    1, 7, 7, -13, -4,
    2, 2, 172, 30, 31,
    2, 3, 213, 47, 41,
    2, 4, 98, 51, 43,
    2, 5, 42, 65, 40,
    2, 6, 16, 44, 32,
    2, 7, 10, 43, 22,
    3, 3, 260, 56, 41,
    3, 4, 82, 75, 46,
    3, 5, 27, 72, 39,
    3, 6, 9, 70, 27,
    3, 7, 6, 78, 21,
    4, 4, 39, 54, 43,
    4, 5, 5, 70, 28,
    4, 6, 1, 70, 23,
    5, 5, 7, 70, 32,
]


cdef void price_rooms(Draft* d, int tenths) noexcept nogil:
    """Set the costs for the board's size, and aim at rooms of so many tenths of a cell."""
    cdef int i, k, area = d.board.area, largeness = min(max(area - 100, 0), 300)
    cdef const int* shape
    for i in range(KINDS_OF_SHAPE):
        shape = SHAPES + 5 * i
        for k in range(2):
            d.shape_chance[shape[k]][shape[1 - k]] = shape[2]
            d.shape_cost[shape[k]][shape[1 - k]] = shape[3] + (shape[4] - shape[3]) * largeness // 300
    d.wanted_rooms = 100 * (area - d.planted * d.board.room.size) // tenths + 10 * d.planted


cdef inline int usual_room_size(const Board* b) noexcept nogil:
    """In tenths of a cell. As in published puzzles, larger boards have larger rooms."""
    cdef int size = 36 + b.area * 18 // 100 if b.area < 100 else 54 + min(b.area - 100, 260) // 22
    return min(size, 12 + 8 * b.width)


cdef inline int room_cost(const Draft* d, const Room* room) noexcept nogil:
    if not room.width:
        return TUNE[21] + 2 * room.size
    if max(room.width, room.height) > LONGEST_SIDE:
        return 200
    return d.shape_cost[room.height][room.width]


cdef int prepare_tiling(Draft* d) except -1 nogil:
    cdef Board* b = d.board
    cdef int* cells = take_ints(d.job, b.rooms * LARGEST_ROOM)
    cdef int i
    d.spare_rooms = take_ints(d.job, b.rooms)
    d.new_rooms = take_ints(d.job, b.rooms)
    d.freed = take_ints(d.job, max(b.area, MOST_RETILED * LARGEST_ROOM))
    for i in range(b.rooms):
        b.room[i].cells = cells + i * LARGEST_ROOM
    return 0


cdef inline int fresh_room(Draft* d) noexcept nogil:
    d.spares -= 1
    cdef int number = d.spare_rooms[d.spares]
    d.new_rooms[d.news] = number
    d.news += 1
    d.board.room[number].size = 0
    d.board.room[number].width = 0
    d.status[number] = IN_HAND
    return number


cdef inline void retire_rooms(Draft* d, const int* rooms, int count) noexcept nogil:
    cdef int i
    for i in range(count):
        d.board.room[rooms[i]].size = 0
        d.board.room[rooms[i]].clue = NO_CLUE
        d.spare_rooms[d.spares] = rooms[i]
        d.spares += 1


cdef inline int overlap_with_twin(const Draft* d, int cell, int height, int width) noexcept nogil:
    """0 if a rectangle is apart from its twin, 1 if it is its own twin, 2 if they just overlap."""
    cdef const Board* b = d.board
    cdef int rows = abs(b.height - height - 2 * row_of(b, cell))
    cdef int columns = abs(b.width - width - 2 * column_of(b, cell))
    rows = 0 if d.symmetry == MIRRORED else rows
    columns = 0 if d.symmetry == FLIPPED else columns
    return 0 if rows >= height or columns >= width else 2 if rows or columns else 1


cdef inline bint is_free(const Board* b, int cell) noexcept nogil:
    return b.cell[cell].room == NO_ROOM


cdef int draw_shape(Draft* d, int cell) noexcept nogil:
    """8 * height + width of a random rectangle of free cells with this top left corner.

    One that ends flush with its neighbours is likelier, and one that leaves a sliver is not.
    """
    cdef const Board* b = d.board
    cdef int shapes[LONGEST_SIDE * LONGEST_SIDE]
    cdef int sums[LONGEST_SIDE * LONGEST_SIDE]
    cdef int across[LONGEST_SIDE + 1]
    cdef int height = 1, width, widest = 0, count = 0, total = 0, down, row = cell
    while widest < LONGEST_SIDE and is_free(b, cell + widest):
        widest += 1
        across[widest] = TUNE[26] if not is_free(b, cell + widest) else TUNE[27] if is_free(b, cell + widest + 1) else 1
    while height <= LONGEST_SIDE and is_free(b, row):
        down = TUNE[26] if not is_free(b, row + b.stride) else TUNE[27] if is_free(b, row + 2 * b.stride) else 1
        if down != TUNE[26] and not is_free(b, row - 1) and is_free(b, row + b.stride - 1):
            down *= TUNE[28]
        width = 0
        while width < widest and is_free(b, row + width):
            width += 1
            if not d.symmetry or overlap_with_twin(d, cell, height, width) < 2:
                total += d.shape_chance[height][width] * across[width] * down
                shapes[count] = 8 * height + width
                sums[count] = total
                count += 1
        widest = width
        height += 1
        row += b.stride
    total = draw_below(d, total)
    height = 0
    for width in range(count):
        height += sums[width] <= total
    return shapes[height]


cdef int room_to_join(Draft* d, int cell, int size) noexcept nogil:
    """A new rectangle beside or above this cell that may take `size` more cells, or NO_ROOM."""
    cdef const Board* b = d.board
    cdef int i, other = cell - (1 if draw_below(d, 2) else b.stride), number = b.cell[other].room
    if not on_board(b, other) or number == NO_ROOM or not b.room[number].width:
        return NO_ROOM
    if d.symmetry and b.cell[twin_of(d, other)].room == number:
        size *= 2
    if b.room[number].size + size <= LARGEST_BENT_ROOM and draw_below(d, 4):
        for i in range(max(0, d.news - 2 * b.width), d.news):
            if d.new_rooms[i] == number:
                return number
    return NO_ROOM


cdef void place_room(Draft* d, int cell) noexcept nogil:
    cdef Board* b = d.board
    cdef int r, c, at, twin, shape = draw_shape(d, cell), height = shape >> 3, width = shape & 7
    cdef bint paired = d.symmetry and not overlap_with_twin(d, cell, height, width)
    cdef int number = NO_ROOM
    if b.irregular and (paired or not d.symmetry):
        number = room_to_join(d, cell, height * width)
    if number == NO_ROOM:
        number = fresh_room(d)
        twin = fresh_room(d) if paired else number
    else:
        at = cell - 1 if in_room(b, cell - 1, number) else cell - b.stride
        twin = b.cell[twin_of(d, at)].room
    b.room[number].width = b.room[twin].width = 0 if b.room[number].size else width
    b.room[number].size += height * width
    if paired:
        b.room[twin].size += height * width
    for r in range(height):
        for c in range(width):
            at = cell + r * b.stride + c
            b.cell[at].room = number
            if paired:
                b.cell[twin_of(d, at)].room = twin


cdef void fill_freed(Draft* d) noexcept nogil:
    cdef Board* b = d.board
    cdef int i, cell, width, height
    cdef Room* room
    d.news = 0
    for i in range(d.frees):
        b.cell[d.freed[i]].room = NO_ROOM
    for i in range(d.frees):
        if b.cell[d.freed[i]].room == NO_ROOM:
            place_room(d, d.freed[i])
    for i in range(d.news):
        b.room[d.new_rooms[i]].size = 0
    for i in range(d.frees):
        cell = d.freed[i]
        room = b.room + b.cell[cell].room
        room.cells[room.size] = cell
        room.size += 1
    for i in range(d.news):
        room = b.room + d.new_rooms[i]
        if room.width:
            room.height = room.size // room.width
        else:
            measure_rectangle(b, room)


cdef void raise_walls(Draft* d, const int* cells, int count) noexcept nogil:
    cdef const Board* b = d.board
    cdef int i, cell
    for i in range(count):
        cell = cells[i]
        d.walls[cell] = (
            WALL_RIGHT * (b.cell[cell + 1].room != b.cell[cell].room)
            | WALL_BELOW * (b.cell[cell + b.stride].room != b.cell[cell].room)
        )


cdef bint free_room(Draft* d, int number, int status) noexcept nogil:
    cdef const Room* room = d.board.room + number
    cdef int i, at
    if d.status[number] != status or number < d.planted:
        return False
    for i in range(d.olds):
        if d.old_rooms[i] == number:
            return False
    d.old_rooms[d.olds] = number
    d.olds += 1
    at = d.frees - 1
    d.frees += room.size
    for i in range(room.size - 1, -1, -1):  # merge from the back
        while at >= 0 and d.freed[at] > room.cells[i]:
            d.freed[at + i + 1] = d.freed[at]
            at -= 1
        d.freed[at + i + 1] = room.cells[i]
    return True


cdef bint free_room_and_twin(Draft* d, int cell, int status) noexcept nogil:
    cdef const Board* b = d.board
    cdef int twin = b.cell[twin_of(d, cell)].room
    if d.status[twin] != status or not free_room(d, b.cell[cell].room, status):
        return False
    if d.symmetry:
        free_room(d, twin, status)
    return True


cdef void restore_rooms(Draft* d) noexcept nogil:
    cdef Board* b = d.board
    cdef int i, k
    for i in range(d.olds):
        for k in range(b.room[d.old_rooms[i]].size):
            b.cell[b.room[d.old_rooms[i]].cells[k]].room = d.old_rooms[i]
    retire_rooms(d, d.new_rooms, d.news)
    d.olds = d.news = 0


cdef bint retile(Draft* d, int cell, int status) noexcept nogil:
    """Cut the rooms around a cell anew, if that looks good enough. They must have this status.

    On success the caller must `retire_rooms` the old ones or `restore_rooms`.
    """
    cdef Board* b = d.board
    cdef int i, other, cost = 0, same = 0, wanted = TUNE[1] + draw_below(d, TUNE[2])
    cdef int surplus = 10 * (b.rooms - d.spares) - d.wanted_rooms
    d.olds = d.news = d.frees = 0
    if not free_room_and_twin(d, cell, status):
        return False
    for i in range(12):
        if wanted <= 1:
            break
        other = d.freed[draw_below(d, d.frees)]
        other += b.side[draw_below(d, 4)]
        wanted -= on_board(b, other) and free_room_and_twin(d, other, status)
    for i in range(d.olds):
        cost -= room_cost(d, b.room + d.old_rooms[i])
    fill_freed(d)
    for i in range(d.news):
        cost += room_cost(d, b.room + d.new_rooms[i])
        d.status[d.new_rooms[i]] = status
    for i in range(d.olds):
        other = b.cell[b.room[d.old_rooms[i]].cells[0]].room
        same += b.room[other].size == b.room[d.old_rooms[i]].size and (
            b.room[other].cells[b.room[other].size - 1]
            == b.room[d.old_rooms[i]].cells[b.room[other].size - 1]
        )
    # Rooms cost more while there are too many of them, and less while there are too few.
    cost += (d.news - d.olds) * (TUNE[25] + 8 * (d.level == EASY) - TUNE[48] * d.leeway + TUNE[39] * surplus // b.area)
    d.job.work += d.frees
    if same == d.olds or cost > draw_allowance(d, COST_HALVING):
        restore_rooms(d)
        return False
    raise_walls(d, d.freed, d.frees)
    return True


cdef int tile_board(Draft* d) except -1 nogil:
    cdef Board* b = d.board
    cdef int i, r, c
    d.frees = d.leeway = 0
    d.spares = b.rooms - d.planted
    for r in range(b.height):
        for c in range(b.width):
            b.cell[cell_at(b, r, c)].room = NO_ROOM
            memset(b.cell[cell_at(b, r, c)].gap, 0, 2 * sizeof(Gap))
    for i in range(d.planted):
        for c in range(b.room[i].size):
            b.cell[b.room[i].cells[c]].room = i
    for i in range(d.planted, b.rooms):
        d.spare_rooms[b.rooms - 1 - i] = i
        b.room[i].size = 0
        b.room[i].clue = NO_CLUE
    for i in range(b.size):
        if is_free(b, i):
            d.freed[d.frees] = i
            d.frees += 1
    fill_freed(d)
    raise_walls(d, d.freed, d.frees)
    for i in range(d.planted):
        raise_walls(d, b.room[i].cells, b.room[i].size)
    for i in range(b.rooms):
        d.status[i] = IDLE
    for i in range(b.area * TUNE[3] // 100):
        r = draw_below(d, b.height)
        c = draw_below(d, b.width)
        if retile(d, cell_at(b, r, c), IDLE):
            retire_rooms(d, d.old_rooms, d.olds)
        tick(d.job, 1)
    return 0
