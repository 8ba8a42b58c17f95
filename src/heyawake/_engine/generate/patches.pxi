# Patches of a finished puzzle, and the revisions of each that keep its solution.
#
# A patch is a box of whole rooms, with its image if the walls are symmetric. A revision drops one
# of their clues, or cuts the box anew into up to three rooms, clued as the solution has them. A
# room that lies in no such box is a patch by itself, which can only lose its clue.

cdef enum:
    LARGEST_PATCH = 42  # cells
    LONGEST_PATCH = 12
    MOST_PIECES = 3
    BOXES_A_ROOM = 8  # that are drawn to cover the board, where all of it is wanted
    BOX_GROWTH = 3  # a box starts less than this beyond its room, down and to the right
    BARE_PERCENT = 25  # of the pieces that could have a clue
    LOOSEST_CLUE = 2  # cells more than three for each shaded one; a looser clue says too little

cdef struct Revision:
    int pieces  # 0 if the rooms stay
    Box piece[MOST_PIECES]  # in the patch's first box
    int clued  # pieces, as a set of bits
    int dropped  # the room that loses its clue, or -1

cdef struct Patch:
    Box box[2]
    int boxes
    bint can_recut  # whether its walls may change
    Ints rooms
    Revision revision  # as it now is
    int first_spare  # of the board's rooms, for its pieces
    int* cells  # for those

cdef struct BoxShading:  # of one of a patch's boxes and the ring around it; off the board is shaded
    u32 rows[LONGEST_PATCH + 2]
    int box

cdef struct Patchwork:
    Job* job
    Output* out
    const u8* fixed  # by packed cell: whether its room must stay as it is
    const u8* walls  # that must stay; or NULL
    int turn  # of the walls' symmetry
    bint recuts
    bint drops
    Patch* patches
    int count
    u8* taken  # by packed cell: whether it is in a patch, or is to be left alone


cdef inline int box_area(Box box) noexcept nogil:
    return (box.bottom - box.top + 1) * (box.right - box.left + 1)


cdef inline int inner_walls(const Box* box, int row, int column) noexcept nogil:
    return WALL_RIGHT * (column < box.right) | WALL_BELOW * (row < box.bottom)


cdef Box image_box(const Patchwork* w, Box box, int image) noexcept nogil:
    """The box itself if `image` is 0."""
    cdef int bottom = w.out.packed.height - 1, right = w.out.packed.width - 1
    if image and w.turn & UPSIDE_DOWN:
        box.top, box.bottom = bottom - box.bottom, bottom - box.top
    if image and w.turn & BACK_TO_FRONT:
        box.left, box.right = right - box.right, right - box.left
    return box


cdef bint close_box(const Patchwork* w, Box* box) noexcept nogil:
    """Stretch a box until it holds whole rooms. False if it gets too large, or they must stay."""
    cdef const Packed* p = &w.out.packed
    cdef Box last = Box(0, 0, -1, -1)
    cdef int r, c, cell
    while memcmp(&last, box, sizeof(Box)):
        last = box[0]
        if box_area(last) > LARGEST_PATCH:
            return False
        if max(last.bottom - last.top, last.right - last.left) >= LONGEST_PATCH:
            return False
        for r in range(last.top, last.bottom + 1):
            for c in range(last.left, last.right + 1):
                cell = r * p.width + c
                if w.taken[cell] or (w.walls and w.walls[cell] & inner_walls(&last, r, c)):
                    return False
                if r and not p.walls[cell - p.width] & WALL_BELOW:
                    box.top = min(box.top, r - 1)
                if c and not p.walls[cell - 1] & WALL_RIGHT:
                    box.left = min(box.left, c - 1)
                if r + 1 < p.height and not p.walls[cell] & WALL_BELOW:
                    box.bottom = max(box.bottom, r + 1)
                if c + 1 < p.width and not p.walls[cell] & WALL_RIGHT:
                    box.right = max(box.right, c + 1)
    return True


cdef Patch* new_patch(Patchwork* w, Box box) noexcept nogil:
    cdef Patch* patch = <Patch*>memset(w.patches + w.count, 0, sizeof(Patch))
    patch.box[0], patch.boxes, patch.revision.dropped = box, 1, -1
    return patch


cdef void add_box_patch(Patchwork* w, const Board* b, Box box) noexcept nogil:
    """Unless it is one room, has a bent one, or its image will not do."""
    cdef Patch* patch = new_patch(w, box)
    cdef Box image = image_box(w, box, 1)
    cdef int k, r, c, cell
    cdef const Room* room
    patch.box[1], patch.can_recut = image, True
    if memcmp(&box, &image, sizeof(Box)):
        patch.boxes = 2
        if boxes_overlap(&box, &image) or not close_box(w, &image):
            return
        if memcmp(&image, patch.box + 1, sizeof(Box)):
            return
    for k in range(patch.boxes):
        for r in range(patch.box[k].top, patch.box[k].bottom + 1):
            for c in range(patch.box[k].left, patch.box[k].right + 1):
                cell = cell_at(b, r, c)
                room = b.room + b.cell[cell].room
                if not room.width:
                    return
                if room.cells[0] == cell:
                    push(w.job, &patch.rooms, b.cell[cell].room)
    if patch.rooms.count > patch.boxes:
        for k in range(patch.boxes):
            leave_alone(w, patch.box[k])
        w.count += 1


cdef void leave_alone(Patchwork* w, Box box) noexcept nogil:
    cdef const Packed* p = &w.out.packed
    cdef int r, left = max(0, box.left), right = min(p.width - 1, box.right)
    for r in range(max(0, box.top), min(p.height, box.bottom + 1)):
        memset(w.taken + r * p.width + left, True, right - left + 1)


cdef void choose_patches(
    Patchwork* w, const Board* b, Rng* rng, int count, int boxes
) noexcept nogil:
    """Draw so many boxes at each of `count` rooms. The patches come in random order."""
    cdef int* order = take_ints(w.job, b.rooms)
    cdef int i, other
    cdef const Room* room
    cdef Box box
    w.patches, w.count = <Patch*>take(w.job, (b.rooms + 1) * sizeof(Patch)), 0
    for i in range(b.rooms):
        order[i] = i
    shuffle(rng, order, b.rooms)
    for i in range(count * boxes * w.recuts):
        room = b.room + order[i % count]
        box = box_around(b, room.cells, room.size)
        box.right = min(box.right + draw_below(rng, BOX_GROWTH), b.width - 1)
        box.bottom = min(box.bottom + draw_below(rng, BOX_GROWTH), b.height - 1)
        if close_box(w, &box):
            add_box_patch(w, b, box)
    for i in range(count * w.drops):
        room = b.room + order[i]
        if room.clue >= 0 and not w.taken[packed_index(b, room.cells[0])]:
            push(w.job, &new_patch(w, box_around(b, room.cells, room.size)).rooms, order[i])
            w.count += 1
    for i in range(1, w.count):
        other = draw_below(rng, i + 1)
        w.patches[i], w.patches[other] = w.patches[other], w.patches[i]


cdef void sort_patches(Patchwork* w, const Board* b) noexcept nogil:
    cdef Patch* patches = <Patch*>take(w.job, (w.count + 1) * sizeof(Patch))
    cdef int* rooms = take_ints(w.job, w.count)
    cdef int* patch_of = take_ints(w.job, b.rooms)
    cdef int i
    for i in range(w.count):
        rooms[i] = w.patches[i].rooms.items[0]
        patch_of[rooms[i]] = i
    sort_by_district(b, rooms, w.count)
    for i in range(w.count):
        patches[i] = w.patches[patch_of[rooms[i]]]
    w.patches = patches


cdef BoxShading shading_of(
    const Board* b, const u8* marks, const Patch* patch, int k
) noexcept nogil:
    cdef Box ring = widened(patch.box[k], 1, 1)
    cdef BoxShading s
    cdef int r, c, cell
    memset(&s, 0, sizeof(BoxShading))
    s.box = k
    for r in range(ring.top, ring.bottom + 1):
        for c in range(ring.left, ring.right + 1):
            cell = cell_at(b, r, c)
            if marks[cell] == SHADED or not on_board(b, cell):
                s.rows[r - ring.top] |= 1 << c - ring.left
    return s


cdef int shaded_in(const BoxShading* s, const Patch* patch, Box piece) noexcept nogil:
    """How many cells of a piece it shades, or -1 if it leaves a gap across the piece white."""
    cdef int r, count = 0, top = piece.top - patch.box[s.box].top + 1
    cdef int bottom = top + piece.bottom - piece.top, left = piece.left - patch.box[s.box].left + 1
    cdef u32 columns = (2u << piece.right - piece.left) - 1 << left
    cdef u32 held = s.rows[top - 1] | s.rows[bottom + 1]
    for r in range(top, bottom + 1):
        if not s.rows[r] & (columns << 1 | columns >> 1 | columns):
            return -1
        held |= s.rows[r]
        count += hw_count_bits(s.rows[r] & columns)
    return -1 if columns & ~held else count


cdef bint keeps_twins(const BoxShading* s, const Patch* patch, Box piece) noexcept nogil:
    """Whether a half turn of the piece keeps its shading."""
    cdef int r, c, top = piece.top - patch.box[s.box].top + 1, rows = piece.bottom - piece.top
    cdef int left = piece.left - patch.box[s.box].left + 1, columns = piece.right - piece.left
    for r in range(rows // 2 + 1):
        for c in range(columns + 1):
            if (s.rows[top + r] >> left + c ^ s.rows[top + rows - r] >> left + columns - c) & 1:
                return False
    return True


cdef inline int count_in(
    const Patchwork* w, const BoxShading* s, const Patch* patch, Box piece
) noexcept nogil:
    """As `shaded_in`, and -1 too if the shading breaks the variant's rule in the piece."""
    if w.out.packed.variant == AYEHEYA and not keeps_twins(s, patch, piece):
        return -1
    return shaded_in(s, patch, piece)


cdef bint fits_revision(
    const Patchwork* w, const Patch* patch, const Revision* v, const BoxShading* s,
    const BoxShading* truth,
) noexcept nogil:
    """Whether a shading keeps the gaps and the clues of a revision's pieces."""
    cdef int i, count
    cdef Box piece
    for i in range(v.pieces):
        piece = image_box(w, v.piece[i], s.box)
        count = count_in(w, s, patch, piece)
        if count < 0 or (v.clued >> i & 1 and count != shaded_in(truth + s.box, patch, piece)):
            return False
    return True


cdef void cut_box(Rng* rng, Box* one, Box* other) noexcept nogil:
    """In two, along a random line."""
    cdef int rows = one.bottom - one.top, cut = draw_below(rng, rows + one.right - one.left)
    other[0] = one[0]
    if cut < rows:
        one.bottom, other.top = one.top + cut, one.top + cut + 1
    else:
        one.right, other.left = one.left + cut - rows, one.left + cut - rows + 1


cdef bint cut_piece(Revision* v, Rng* rng) noexcept nogil:
    """Cut a random piece in two. False if that leaves a single cell."""
    cdef Box* one = v.piece + draw_below(rng, v.pieces)
    cdef Box* other = v.piece + v.pieces
    cut_box(rng, one, other)
    v.pieces += 1
    return min(box_area(one[0]), box_area(other[0])) > 1


cdef bint draw_revision(
    const Patchwork* w, const Patch* patch, const BoxShading* truth, Rng* rng, int pieces,
    Revision* v,
) noexcept nogil:
    """With so many pieces. False if it will not do."""
    cdef int i, k, shaded
    cdef bint tight
    memset(v, 0, sizeof(Revision))
    v.pieces, v.piece[0], v.dropped = 1, patch.box[0], -1
    if pieces > 1 and w.turn and patch.boxes == 1:  # the cuts would have to be symmetric
        return False
    while v.pieces < pieces:
        if not cut_piece(v, rng):
            return False
    for i in range(pieces):
        tight = True
        for k in range(patch.boxes):
            shaded = count_in(w, truth + k, patch, image_box(w, v.piece[i], k))
            if shaded < 0:
                return False
            tight &= shaded > 0 and box_area(v.piece[i]) - 3 * shaded <= LOOSEST_CLUE
        if not w.drops and not tight:
            return False
        v.clued |= (tight and not (w.drops and pieces > 1 and draw_chance(rng, BARE_PERCENT))) << i
    return v.clued != 0


cdef void recut_output(const Patchwork* w, Box piece, bint clued, int* clues) noexcept nogil:
    """Make one room of a box. `clues` is by cell: the clue of the room that starts there."""
    cdef Output* out = w.out
    cdef int r, c, cell, shaded = 0, width = out.packed.width, height = out.packed.height
    for r in range(piece.top, piece.bottom + 1):
        for c in range(piece.left, piece.right + 1):
            cell = r * width + c
            out.walls[cell] = WALL_RIGHT * (c + 1 < width) | WALL_BELOW * (r + 1 < height)
            out.walls[cell] &= ~inner_walls(&piece, r, c)
            shaded += out.truth[cell] == SHADED
    clues[piece.top * width + piece.left] = shaded if clued else NO_CLUE


cdef void copy_output(Output* to, const Output* source) noexcept nogil:
    cdef int area = source.packed.width * source.packed.height
    to.packed.rooms = source.packed.rooms
    memcpy(to.walls, source.walls, area)
    memcpy(to.truth, source.truth, area)
    memcpy(to.numbers, source.numbers, area * sizeof(int))
    memcpy(to.clues, source.clues, source.packed.rooms * sizeof(int))


cdef void apply_revisions(Patchwork* w, const Output* base, int count) noexcept nogil:
    """Make `out` the puzzle that the patches were cut from, with the first so many changed."""
    cdef Output* out = w.out
    cdef int i, k, piece, area = out.packed.width * out.packed.height
    cdef int* clues = out.source
    cdef const Revision* v
    copy_output(out, base)
    for i in range(count):
        if w.patches[i].revision.dropped >= 0:
            out.clues[w.patches[i].revision.dropped] = NO_CLUE
    for i in range(area):
        clues[i] = out.clues[out.numbers[i]]
    for i in range(count):
        v = &w.patches[i].revision
        for k in range(w.patches[i].boxes):
            for piece in range(v.pieces):
                recut_output(w, image_box(w, v.piece[piece], k), v.clued >> piece & 1, clues)
    out.packed.rooms = number_rooms(out.packed.width, out.packed.height, out.walls, out.numbers)
    for i in range(area - 1, -1, -1):
        out.clues[out.numbers[i]] = clues[i]
    vouch_for(w.job, &out.check, out.truth)
