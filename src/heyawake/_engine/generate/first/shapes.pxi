# The shapes of rooms: how likely each is to be drawn, and what it costs to keep.
#
# The costs were fitted so that finished puzzles have about the mix of shapes of published ones,
# with fewer rooms of one cell.

cdef enum:
    KINDS_OF_SHAPE = 22
    FLUSH = 34
    CLEAR = 5
    SHAPE_COLUMNS = 5
    SMALL_PRICED_AREA = 100  # the boards of the table's two costs
    LARGE_PRICED_AREA = 400
    BENT_ROOM_COST = 25
    BENT_CELL_COST = 2
    OVERLONG_ROOM_COST = 200
    ONE_MORE_COST = 26
    ONE_MORE_EASY_COST = 34
    SURPLUS_COST = 150  # more, for a tenth of a room too many in each cell
    LEEWAY_DISCOUNT = 2
    # A room's mean size, in tenths of a cell.
    LEAST_USUAL_TENTHS = 36
    SMALL_BOARD_TENTHS = 52  # at SMALL_PRICED_AREA
    CELLS_A_TENTH = 21  # beyond that
    MOST_TENTHS = 64
    MOST_EASY_TENTHS = 61
    NARROW_TENTHS = 12  # at most, and the next for each column
    TENTHS_A_COLUMN = 8

cdef int SHAPES[SHAPE_COLUMNS * KINDS_OF_SHAPE]


cdef void make_shape_table() noexcept nogil:
    cdef int* rows = [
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
    memcpy(SHAPES, rows, sizeof(SHAPES))


cdef void price_rooms(Draft* d, int tenths) noexcept nogil:
    """Set the costs for the board's size, and aim at rooms of so many tenths of a cell."""
    cdef int i, k, cost, area = d.board.area, span = LARGE_PRICED_AREA - SMALL_PRICED_AREA
    cdef int largeness = min(max(area - SMALL_PRICED_AREA, 0), span)
    cdef const int* shape
    for i in range(KINDS_OF_SHAPE):
        shape = SHAPES + SHAPE_COLUMNS * i
        cost = (shape[3] * (span - largeness) + shape[4] * largeness) // span
        for k in range(2):
            d.prices.shape_chance[shape[k]][shape[1 - k]] = shape[2]
            d.prices.shape_cost[shape[k]][shape[1 - k]] = cost
    d.prices.wanted_rooms = 100 * area // tenths


cdef inline int usual_room_size(const Board* b, int level) noexcept nogil:
    """In tenths of a cell. As in published puzzles, larger boards have larger rooms."""
    cdef int size = SMALL_BOARD_TENTHS + (b.area - SMALL_PRICED_AREA) // CELLS_A_TENTH
    if b.area < SMALL_PRICED_AREA:
        size = b.area * (SMALL_BOARD_TENTHS - LEAST_USUAL_TENTHS) // SMALL_PRICED_AREA
        size += LEAST_USUAL_TENTHS
    size = min(size, MOST_EASY_TENTHS if level == EASY else MOST_TENTHS)
    return min(size, NARROW_TENTHS + TENTHS_A_COLUMN * b.width)


cdef inline int room_cost(const Draft* d, const Room* room) noexcept nogil:
    if not room.width:
        return BENT_ROOM_COST + BENT_CELL_COST * room.size
    if max(room.width, room.height) > LONGEST_SIDE:
        return OVERLONG_ROOM_COST
    return d.prices.shape_cost[room.height][room.width]


cdef inline int cost_of_one_more(const Draft* d) noexcept nogil:
    """A room costs more while there are too many, and less while the sweep is stuck."""
    cdef int surplus = 10 * (d.board.rooms - d.tiling.spares) - d.prices.wanted_rooms
    # Easy techniques favour small rooms most, so easy has the most to lean against.
    cdef int cost = ONE_MORE_EASY_COST if d.level == EASY else ONE_MORE_COST
    return cost + SURPLUS_COST * surplus // d.board.area - LEEWAY_DISCOUNT * d.leeway


cdef inline int overlap_with_image(const Draft* d, int cell, int height, int width) noexcept nogil:
    """0 if a rectangle is apart from its image, 1 if it is that image, 2 if they just overlap."""
    cdef const Board* b = d.board
    cdef int rows = magnitude(b.height - height - 2 * row_of(b, cell))
    cdef int columns = magnitude(b.width - width - 2 * column_of(b, cell))
    rows = 0 if d.symmetry == MIRRORED else rows
    columns = 0 if d.symmetry == FLIPPED else columns
    return 0 if rows >= height or columns >= width else 2 if rows or columns else 1


cdef inline bint is_free(const Board* b, int cell) noexcept nogil:
    return b.cell[cell].room == NO_ROOM


cdef inline int side_chance(const Board* b, int beyond, int step) noexcept nogil:
    """A side flush with its neighbours is likely, and one that leaves a sliver is not."""
    return FLUSH if not is_free(b, beyond) else CLEAR if is_free(b, beyond + step) else 1


cdef int draw_shape(Draft* d, int cell) noexcept nogil:
    """8 * height + width of a random rectangle of free cells with this top left corner."""
    cdef const Board* b = d.board
    cdef int shapes[LONGEST_SIDE * LONGEST_SIDE]
    cdef int sums[LONGEST_SIDE * LONGEST_SIDE]
    cdef int across[LONGEST_SIDE + 1]
    cdef int height = 1, width, widest = 0, count = 0, total = 0, down, row = cell
    while widest < LONGEST_SIDE and is_free(b, cell + widest):
        widest += 1
        across[widest] = side_chance(b, cell + widest, 1)
    while height <= LONGEST_SIDE and is_free(b, row):
        down = side_chance(b, row + b.stride, b.stride)
        if down != FLUSH and not is_free(b, row - 1) and is_free(b, row + b.stride - 1):
            down *= 2  # level with the room on its left
        width = 0
        while width < widest and is_free(b, row + width):
            width += 1
            if not d.symmetry or overlap_with_image(d, cell, height, width) < 2:
                total += d.prices.shape_chance[height][width] * across[width] * down
                shapes[count] = 8 * height + width
                sums[count] = total
                count += 1
        widest = width
        height += 1
        row += b.stride
    total = draw_below(&d.rng, total)
    height = 0
    for width in range(count):
        height += sums[width] <= total
    return shapes[height]
