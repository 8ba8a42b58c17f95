# Cutting the board into rooms that look set by a person.
#
# A change frees a few neighbouring rooms and fills their cells again at random. One that adds to
# the rooms' cost is kept only by chance.

cdef enum:
    LARGEST_BENT_ROOM = 12
    COST_HALVING = 16  # this much cost makes a change half as likely to be kept
    JOINING_ODDS = 4  # all but one in so many rooms that can be joined are
    FREEING_DRAWS = 12  # in search of more rooms to free


cdef void prepare_tiling(Draft* d) noexcept nogil:
    cdef Board* b = d.board
    cdef int* cells = take_ints(d.job, b.rooms * LARGEST_ROOM)
    cdef int i
    d.tiling.spare_rooms = take_ints(d.job, b.rooms)
    d.tiling.new_rooms = take_ints(d.job, b.rooms)
    d.tiling.freed = take_ints(d.job, max(b.area, MOST_RETILED * LARGEST_ROOM))
    for i in range(b.rooms):
        b.room[i].cells = cells + i * LARGEST_ROOM


cdef inline int fresh_room(Draft* d) noexcept nogil:
    d.tiling.spares -= 1
    cdef int number = d.tiling.spare_rooms[d.tiling.spares]
    d.tiling.new_rooms[d.tiling.news] = number
    d.tiling.news += 1
    d.board.room[number].size = 0
    d.board.room[number].width = 0
    d.status[number] = IN_HAND
    return number


cdef inline void retire_rooms(Draft* d, const int* rooms, int count) noexcept nogil:
    cdef int i
    for i in range(count):
        d.board.room[rooms[i]].size = 0
        d.board.room[rooms[i]].clue = NO_CLUE
        d.tiling.spare_rooms[d.tiling.spares] = rooms[i]
        d.tiling.spares += 1


cdef int room_to_join(Draft* d, int cell, int size) noexcept nogil:
    """A new rectangle beside or above this cell that may take `size` more cells, or NO_ROOM."""
    cdef const Board* b = d.board
    cdef int i, other = cell - (1 if draw_below(&d.rng, 2) else b.stride)
    cdef int number = b.cell[other].room
    if not on_board(b, other) or number == NO_ROOM or not b.room[number].width:
        return NO_ROOM
    if d.symmetry and b.cell[image_of(d, other)].room == number:
        size *= 2
    if b.room[number].size + size <= LARGEST_BENT_ROOM and draw_below(&d.rng, JOINING_ODDS):
        for i in range(max(0, d.tiling.news - 2 * b.width), d.tiling.news):
            if d.tiling.new_rooms[i] == number:
                return number
    return NO_ROOM


cdef void place_room(Draft* d, int cell) noexcept nogil:
    cdef Board* b = d.board
    cdef int r, c, at, image, shape = draw_shape(d, cell), height = shape >> 3, width = shape & 7
    cdef bint paired = d.symmetry and not overlap_with_image(d, cell, height, width)
    cdef int number = NO_ROOM
    if b.irregular and (paired or not d.symmetry):
        number = room_to_join(d, cell, height * width)
    if number == NO_ROOM:
        number = fresh_room(d)
        image = fresh_room(d) if paired else number
    else:
        at = cell - 1 if in_room(b, cell - 1, number) else cell - b.stride
        image = b.cell[image_of(d, at)].room
    b.room[number].width = b.room[image].width = 0 if b.room[number].size else width
    b.room[number].size += height * width
    if paired:
        b.room[image].size += height * width
    for r in range(height):
        for c in range(width):
            at = cell + r * b.stride + c
            b.cell[at].room = number
            if paired:
                b.cell[image_of(d, at)].room = image


cdef void fill_freed(Draft* d) noexcept nogil:
    cdef Board* b = d.board
    cdef int i, cell, width, height
    cdef Room* room
    d.tiling.news = 0
    for i in range(d.tiling.frees):
        b.cell[d.tiling.freed[i]].room = NO_ROOM
    for i in range(d.tiling.frees):
        if b.cell[d.tiling.freed[i]].room == NO_ROOM:
            place_room(d, d.tiling.freed[i])
    for i in range(d.tiling.news):
        b.room[d.tiling.new_rooms[i]].size = 0
    for i in range(d.tiling.frees):
        cell = d.tiling.freed[i]
        room = b.room + b.cell[cell].room
        room.cells[room.size] = cell
        room.size += 1
    for i in range(d.tiling.news):
        room = b.room + d.tiling.new_rooms[i]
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
    if d.status[number] != status:
        return False
    for i in range(d.tiling.olds):
        if d.tiling.old_rooms[i] == number:
            return False
    d.tiling.old_rooms[d.tiling.olds] = number
    d.tiling.olds += 1
    at = d.tiling.frees - 1
    d.tiling.frees += room.size
    for i in range(room.size - 1, -1, -1):  # merge from the back
        while at >= 0 and d.tiling.freed[at] > room.cells[i]:
            d.tiling.freed[at + i + 1] = d.tiling.freed[at]
            at -= 1
        d.tiling.freed[at + i + 1] = room.cells[i]
    return True


cdef bint free_room_and_image(Draft* d, int cell, int status) noexcept nogil:
    cdef const Board* b = d.board
    cdef int image = b.cell[image_of(d, cell)].room
    if d.status[image] != status or not free_room(d, b.cell[cell].room, status):
        return False
    if d.symmetry:
        free_room(d, image, status)
    return True


cdef void restore_rooms(Draft* d) noexcept nogil:
    cdef Board* b = d.board
    cdef int i, k
    for i in range(d.tiling.olds):
        for k in range(b.room[d.tiling.old_rooms[i]].size):
            b.cell[b.room[d.tiling.old_rooms[i]].cells[k]].room = d.tiling.old_rooms[i]
    retire_rooms(d, d.tiling.new_rooms, d.tiling.news)
    d.tiling.olds = d.tiling.news = 0


cdef bint retile(Draft* d, int cell, int status) noexcept nogil:
    """Cut the rooms around a cell anew, if that looks good enough. They must have this status.

    On success the caller must `retire_rooms` the old ones or `restore_rooms`.
    """
    cdef Board* b = d.board
    cdef int i, other, cost = 0, same = 0, wanted = 2 + draw_below(&d.rng, 2)
    cdef int one_more = cost_of_one_more(d)
    d.tiling.olds = d.tiling.news = d.tiling.frees = 0
    if not free_room_and_image(d, cell, status):
        return False
    for i in range(FREEING_DRAWS):
        if wanted <= 1:
            break
        other = d.tiling.freed[draw_below(&d.rng, d.tiling.frees)]
        other += b.side[draw_below(&d.rng, 4)]
        wanted -= on_board(b, other) and free_room_and_image(d, other, status)
    for i in range(d.tiling.olds):
        cost -= room_cost(d, b.room + d.tiling.old_rooms[i])
    fill_freed(d)
    for i in range(d.tiling.news):
        cost += room_cost(d, b.room + d.tiling.new_rooms[i])
        d.status[d.tiling.new_rooms[i]] = status
    for i in range(d.tiling.olds):
        other = b.cell[b.room[d.tiling.old_rooms[i]].cells[0]].room
        same += b.room[other].size == b.room[d.tiling.old_rooms[i]].size and (
            b.room[other].cells[b.room[other].size - 1]
            == b.room[d.tiling.old_rooms[i]].cells[b.room[other].size - 1]
        )
    cost += (d.tiling.news - d.tiling.olds) * one_more
    d.job.work += d.tiling.frees
    if same == d.tiling.olds or cost > draw_allowance(&d.rng, COST_HALVING):
        restore_rooms(d)
        return False
    raise_walls(d, d.tiling.freed, d.tiling.frees)
    return True


cdef void tile_board(Draft* d) noexcept nogil:
    cdef Board* b = d.board
    cdef int i, r, c
    d.tiling.frees = d.leeway = 0
    d.tiling.spares = b.rooms
    for r in range(b.height):
        for c in range(b.width):
            b.cell[cell_at(b, r, c)].room = NO_ROOM
            memset(b.cell[cell_at(b, r, c)].gap, 0, 2 * sizeof(Gap))
    for i in range(b.rooms):
        d.tiling.spare_rooms[b.rooms - 1 - i] = i
        b.room[i].size = 0
        b.room[i].clue = NO_CLUE
    for i in range(b.size):
        if is_free(b, i):
            d.tiling.freed[d.tiling.frees] = i
            d.tiling.frees += 1
    fill_freed(d)
    raise_walls(d, d.tiling.freed, d.tiling.frees)
    for i in range(b.rooms):
        d.status[i] = IDLE
    for i in range(b.area // 3):  # mends the slivers that one pass leaves
        r = draw_below(&d.rng, b.height)
        c = draw_below(&d.rng, b.width)
        if retile(d, cell_at(b, r, c), IDLE):
            retire_rooms(d, d.tiling.old_rooms, d.tiling.olds)
        tick(d.job, 1)
