# The rooms that could be laid at a corner of the open space, and how likely each is to be tried.

cdef enum:
    MOST_SHAPES = LONGEST_NEW_SIDE * LONGEST_NEW_SIDE
    PLAIN_SIDE = 16  # the chance of a side that ends in the open

cdef struct Shapes:
    int corner
    int count
    int total
    int chance[MOST_SHAPES]
    u8 height[MOST_SHAPES]
    u8 width[MOST_SHAPES]

cdef struct Shape:  # a rectangle, from one corner of which a smaller one may be cut
    int corner
    int height
    int width
    Box notch


cdef inline bint opens_right(const Layout* lay, int cell) noexcept nogil:
    return is_open(lay.board, cell + 1) and not lay.walls[cell] & WALL_RIGHT


cdef inline bint opens_below(const Layout* lay, int cell) noexcept nogil:
    return is_open(lay.board, cell + lay.board.stride) and not lay.walls[cell] & WALL_BELOW


cdef int corner_for(const Layout* lay, int cell) noexcept nogil:
    """A top left corner of the open space, from an open cell. Rooms laid there leave no hole."""
    cdef const Board* b = lay.board
    while True:
        if is_open(b, cell - b.stride) and not lay.walls[cell - b.stride] & WALL_BELOW:
            cell -= b.stride
        elif is_open(b, cell - 1) and not lay.walls[cell - 1] & WALL_RIGHT:
            cell -= 1
        else:
            return cell


cdef int image_factor(const Layout* lay, int corner, int height, int width) noexcept nogil:
    """0 if a rectangle partly covers one of its images, and more if it is its own."""
    cdef const Board* b = lay.board
    cdef int k, factor = 1
    cdef int ends[2]
    cdef Box own = Box(row_of(b, corner), column_of(b, corner), 0, 0), image
    own.bottom, own.right = own.top + height - 1, own.left + width - 1
    for k in range(1, lay.images):
        ends[0] = image_cell(b, corner, lay.turns[k])
        ends[1] = image_cell(b, cell_at(b, own.bottom, own.right), lay.turns[k])
        image = box_around(b, ends, 2)
        if not memcmp(&own, &image, sizeof(Box)):
            factor = OWN_IMAGE_FACTOR
        elif boxes_overlap(&own, &image):
            return 0
    return factor


cdef void list_shapes(const Layout* lay, const Style* s, Shapes* shapes, int corner) noexcept nogil:
    cdef const Board* b = lay.board
    cdef int across[LONGEST_NEW_SIDE + 1]
    cdef int height = 1, width = 0, widest = LONGEST_NEW_SIDE, row = corner, cell, down, chance
    shapes.corner, shapes.count, shapes.total = corner, 0, 0
    while True:
        if not opens_below(lay, row):
            down = s.flush
        elif b.cell[row - 1].room != b.cell[row - 1 + b.stride].room:
            down = s.level_with
        else:
            down = PLAIN_SIDE if opens_below(lay, row + b.stride) else s.sliver
        width = 0
        while width < widest and s.shape_chance[height][width + 1]:
            cell = row + width
            if width and not opens_right(lay, cell - 1):
                break
            if height > 1 and lay.walls[cell - b.stride] & WALL_BELOW:
                break
            width += 1
            if height > 1:
                pass
            elif not opens_right(lay, cell):
                across[width] = s.flush
            elif b.cell[cell - b.stride].room != b.cell[cell - b.stride + 1].room:
                across[width] = s.level_with
            else:
                across[width] = PLAIN_SIDE if opens_right(lay, cell + 1) else s.sliver
            chance = s.shape_chance[height][width] * across[width] // PLAIN_SIDE
            chance = min(1 + <i64>chance * down // PLAIN_SIDE, 1 << 19)
            if lay.images > 1:
                chance *= image_factor(lay, corner, height, width)
            shapes.chance[shapes.count] = chance
            shapes.height[shapes.count], shapes.width[shapes.count] = height, width
            shapes.total += chance
            shapes.count += 1
        if height == LONGEST_NEW_SIDE or not opens_below(lay, row):
            return
        widest = width
        height += 1
        row += b.stride


cdef Shape draw_new_shape(Layout* lay, const Style* s, Shapes* shapes) noexcept nogil:
    """One that has not been drawn yet, while their `total` chance is not 0."""
    cdef int i = 0, drawn = draw_below(&lay.rng, shapes.total)
    cdef Shape shape
    while drawn >= shapes.chance[i]:
        drawn -= shapes.chance[i]
        i += 1
    shapes.total -= shapes.chance[i]
    shapes.chance[i] = 0
    shape.corner, shape.height, shape.width = shapes.corner, shapes.height[i], shapes.width[i]
    shape.notch = Box(0, 0, -1, -1)
    if s.bent and min(shape.height, shape.width) > 1 and draw_chance(&lay.rng, s.bent):
        shape.notch.top = draw_between(&lay.rng, 1, shape.height - 1)
        shape.notch.left = draw_between(&lay.rng, 1, shape.width - 1)
        shape.notch.bottom, shape.notch.right = shape.height - 1, shape.width - 1
        drawn = 2 if lay.board.twin else draw_below(&lay.rng, 3)
        if drawn == 1:
            shape.notch.left, shape.notch.right = 0, shape.notch.left - 1
        elif drawn == 2:
            shape.notch.top, shape.notch.bottom = 0, shape.notch.top - 1
        if lay.board.twin and not can_lose_two_corners(&shape):
            shape.notch = Box(0, 0, -1, -1)
    return shape


cdef inline bint can_lose_two_corners(const Shape* shape) noexcept nogil:
    """Whether it stays in one piece without a notch at its top right and that notch's twin."""
    return 2 * (shape.notch.bottom + 1) < shape.height or 2 * shape.notch.left > shape.width


cdef void fill_room(const Board* b, Room* room, const Shape* shape) noexcept nogil:
    cdef const Box* notch = &shape.notch
    cdef int r, c
    cdef bint cut
    for r in range(shape.height):
        for c in range(shape.width):
            room.cells[room.size] = shape.corner + r * b.stride + c
            cut = b.twin != NULL and in_box(notch, shape.height - 1 - r, shape.width - 1 - c)
            room.size += not (cut or in_box(notch, r, c))
    if room.size == shape.height * shape.width:
        room.height, room.width = shape.height, shape.width


cdef bint has_wall_inside(const Layout* lay, int* cells, int count) noexcept nogil:
    cdef Ints own = Ints(cells, count, count)
    cdef int i
    for i in range(count):
        if lay.walls[cells[i]] & WALL_RIGHT and holds_value(&own, cells[i] + 1):
            return True
        if lay.walls[cells[i]] & WALL_BELOW and holds_value(&own, cells[i] + lay.board.stride):
            return True
    return False


cdef bint lay_image(Layout* lay, int number, int turn) noexcept nogil:
    cdef Board* b = lay.board
    cdef const Room* room = b.room + number
    cdef int i, cell, image = b.cell[image_cell(b, room.cells[0], turn)].room
    cdef int cells[LARGEST_NEW_ROOM]
    for i in range(room.size):
        cell = cells[i] = image_cell(b, room.cells[i], turn)
        if b.cell[cell].room != image:
            return lay.lenient
    if image != OPEN_SPACE:
        return lay.lenient or b.room[image].size == room.size  # its own image, or an earlier one's
    sort_values(cells, room.size)
    if lay.lenient and has_wall_inside(lay, &cells[0], room.size):
        return True
    image = spare_room(lay)
    memcpy(b.room[image].cells, cells, room.size * sizeof(int))
    b.room[image].size = room.size
    b.room[image].width = room.height if turn & TRANSPOSED else room.width
    b.room[image].height = room.width if turn & TRANSPOSED else room.height
    return lay_room(lay, image)


cdef bint lay_shape(Layout* lay, const Shape* shape) noexcept nogil:
    """Lay a room and its images."""
    cdef int k, number = spare_room(lay)
    fill_room(lay.board, lay.board.room + number, shape)
    cdef bint holds = lay_room(lay, number)
    for k in range(1, lay.images):
        holds = holds and lay_image(lay, number, lay.turns[k])
    return holds
