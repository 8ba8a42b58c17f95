# A puzzle as our JSON object. `_formats/schema.json` describes it.

cdef enum:
    LEVEL_WORK = 200000000  # some seconds


cdef void write_inner_walls(Reply* r, const Packed* p, const int* room) noexcept nogil:
    cdef int i, down, other, count = 0
    for i in range(p.width * p.height):
        for down in range(2):
            other = i + (p.width if down else 1)
            if p.walls[i] >> down & 1 and room[other] == room[i]:
                if not count:
                    open_list(r, "inner_walls")
                open_list(r, NULL)
                write_token(r, CELL, NULL, i, NULL)
                write_token(r, CELL, NULL, other, NULL)
                close_value(r)
                count += 1
    if count:
        close_value(r)


cdef int level_by_recipe(Request* q) noexcept nogil:
    """One made to a score has to be graded, as its file's clues may have been edited since."""
    cdef Packed blank = q.puzzle
    cdef int status = UNIQUE, level = q.recipe.level
    if not q.recipe.version:
        return NO_LEVEL
    if level == NO_LEVEL:
        blank.marks = NULL
        level = level_of_puzzle(q.job, &blank, q.job.work + LEVEL_WORK, &status)
    return level if status == UNIQUE else NO_LEVEL


cdef void write_puzzle(Request* q, const u8* solution, int level) noexcept nogil:
    """The request's puzzle, with its marks and recipe if it has them."""
    cdef const Packed* p = &q.puzzle
    cdef const int* room = rooms_by_cell(q.job, p)
    cdef Text link = link_to(q.job, p)
    cdef Reply* r = &q.reply
    cdef int i
    if level == NO_LEVEL:
        level = level_by_recipe(q)
    q.json.width = p.width
    open_object(r, NULL)
    write_word(r, "format", "heyawake")
    write_number(r, "version", 1 if p.variant == HEYAWAKE else JSON_VERSION)
    if p.variant != HEYAWAKE:
        write_word(r, "variant", variant_name(p.variant))
    write_number(r, "width", p.width)
    write_number(r, "height", p.height)
    open_list(r, "rooms")
    for i in range(p.height):
        write_values(r, NULL, NUMBER, room + i * p.width, p.width)
    close_value(r)
    open_list(r, "clues")
    for i in range(p.rooms):
        if p.clues[i] >= 0:
            write_number(r, NULL, p.clues[i])
        else:
            write_word(r, NULL, pick(p.clues[i] == NO_CLUE, "?", NULL, NULL))
    close_value(r)
    write_inner_walls(r, p, room)
    if link.size:
        write_text(r, "url", link)
    if p.marks:
        write_marks(r, "marks", p, p.marks)
    if solution:
        write_marks(r, "solution", p, solution)
    if level != NO_LEVEL:
        write_word(r, "level", level_name(level))
    if q.recipe.version:
        write_recipe(r, &q.recipe)
    close_value(r)
