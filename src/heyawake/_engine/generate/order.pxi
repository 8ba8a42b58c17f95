# What is asked of the generator, and the packed puzzle that it hands back.

cdef struct Output:
    Packed packed
    u8* walls
    int* clues
    u8* truth
    int* source  # by packed cell: the draft's
    int* numbers
    LastCheck check


cdef Output* new_output(Job* job, int width, int height) noexcept nogil:
    cdef Output* out = <Output*>take(job, sizeof(Output))
    cdef int area = width * height
    out.walls = <u8*>take(job, area)
    out.truth = <u8*>take(job, area)
    out.clues = take_ints(job, area)
    out.source = take_ints(job, area)
    out.numbers = take_ints(job, area)
    out.packed = Packed(width, height, area, out.walls, out.clues, NULL)
    prepare_last_check(job, &out.check, &out.packed, out.numbers)
    return out


cdef void write_output(Draft* d, Output* out, int turn) noexcept nogil:
    cdef Board* b = d.board
    cdef int r, c, i = 0, width = out.packed.width, height = out.packed.height
    cdef int* source = out.source
    for r in range(height):
        for c in range(width):
            source[i] = cell_at(b, 0, 0) + turned_cell(r, c, width, height, turn, b.stride)
            out.truth[i] = d.truth[source[i]]
            out.walls[i] = 0
            if c and has_wall(d.walls, source[i - 1], source[i], b.stride):
                out.walls[i - 1] |= WALL_RIGHT
            if r and has_wall(d.walls, source[i - width], source[i], b.stride):
                out.walls[i - width] |= WALL_BELOW
            i += 1
    out.packed.rooms = number_rooms(width, height, out.walls, out.numbers)
    for i in range(b.area):
        out.clues[out.numbers[i]] = b.room[b.cell[source[i]].room].clue
    vouch_for(d.job, &out.check, out.truth)


cdef struct Order:
    Job* job
    Packed given  # the size; or the walls, or the puzzle with its solution, to work on
    u64 seed
    int level
    bint all_clues
    bint irregular
    int symmetry
    int wanted  # techniques, as a bit set
    Output* made  # NULL if none was found
