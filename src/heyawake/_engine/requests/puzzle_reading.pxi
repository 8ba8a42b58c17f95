# A request's puzzle: a link, our JSON object, or what a host's own reader made of another format.

cdef enum:
    JSON_VERSION = 2  # only a variant is written in it, so that no earlier release misreads one
    PACKED_HEAD = 5  # bytes


cdef inline const char* saved_keys() noexcept nogil:
    """All that is read of a puzzle's object and its options, so that a host need send no more."""
    return (
        "format, version, variant, width, height, rooms, clues, inner_walls, url, marks, seed, "
        "generator_version, options, difficulty, symmetry, require, score"
    )


cdef void read_packed(Request* q, Text sent) noexcept nogil:
    if sent.size < PACKED_HEAD or sent.at[4] >= VARIANT_COUNT:
        fail(q.job, DAMAGED_PUZZLE)
    cdef int i, width = sent.at[0] | sent.at[1] << 8, height = sent.at[2] | sent.at[3] << 8
    if not is_board_size(width, height) or sent.size < PACKED_HEAD + width * height:
        fail(q.job, DAMAGED_PUZZLE)
    cdef const u8* walls = sent.at + PACKED_HEAD
    cdef int rooms = (sent.size - PACKED_HEAD - width * height) // sizeof(int)
    cdef int* clues = take_ints(q.job, rooms)
    cdef bint damaged = has_outer_wall(width, height, walls)
    memcpy(clues, walls + width * height, rooms * sizeof(int))
    for i in range(width * height):
        damaged |= walls[i] > WALL_RIGHT | WALL_BELOW
    for i in range(rooms):
        damaged |= clues[i] < QUESTION_MARK
    if damaged:
        fail(q.job, DAMAGED_PUZZLE)
    q.puzzle = Packed(width, height, rooms, walls, clues, NULL, sent.at[4])
    rooms_by_cell(q.job, &q.puzzle)


cdef bint read_linked(Request* q, const Value* v, const char* context) noexcept nogil:
    """False if the value is of no kind that stands for a puzzle."""
    if v.kind == UNREAD_VALUE:
        write_text(begin_refusal(q, BAD_INPUT, "unread"), "reason", v.text)
        refuse(q)
    if v.kind == PUZZLE_VALUE:
        read_packed(q, v.text)
    elif is_text(v):
        read_link(q, v.text, context)
    return v.kind == PUZZLE_VALUE or is_text(v)


cdef int* read_labels(Request* q, Value* rows, int clues) noexcept nogil:
    """Each cell's index into `clues`."""
    cdef int i, width = q.puzzle.width
    cdef int* labels = take_ints(q.job, width * q.puzzle.height)
    cdef Value* row = NULL
    cdef Value* label
    cdef Decimal d
    read_list(q, rows, q.puzzle.height)
    for i in range(width * q.puzzle.height):
        if i % width == 0:
            q.context, q.place = "in.row", i // width + 1
            row = read_list(q, rows.items + i // width, width)
            q.context = NULL
        label = row.items + i % width
        if not as_number(label, &d) or not is_whole(d) or not 0 <= scaled(d, 0, False) < clues:
            write_place(begin_bad_value(q, "json.label", label), i, width)
            write_number(&q.refusal, "count", clues)
            refuse(q)
        labels[i] = <int>scaled(d, 0, False)
    return labels


cdef void add_inner_wall(Request* q, Value* wall, u8* walls) noexcept nogil:
    cdef int rows[2]
    cdef int columns[2]
    cdef int i
    cdef Value* cell
    for i in range(2):
        cell = read_list(q, read_list(q, wall, 2).items + i, 2)
        rows[i] = <int>read_whole(q, cell.items, 0, q.puzzle.height - 1, 0)
        columns[i] = <int>read_whole(q, cell.items + 1, 0, q.puzzle.width - 1, 0)
    if magnitude(rows[0] - rows[1]) + magnitude(columns[0] - columns[1]) != 1:
        refuse_value(q, "json.inner_wall", wall)
    i = min(rows[0], rows[1]) * q.puzzle.width + min(columns[0], columns[1])
    walls[i] |= WALL_RIGHT if rows[0] == rows[1] else WALL_BELOW


cdef int read_clue(Request* q, Value* clue, int label) noexcept nogil:
    if clue.kind == NULL_VALUE:
        return NO_CLUE
    if is_text(clue) and same_text(clue.text, literal("?")):
        return QUESTION_MARK
    q.context, q.place = "in.room", label
    cdef int number = <int>read_whole(q, clue, 0, INT32_MAX, 0)
    q.context = NULL
    return number


cdef void read_drawn(Request* q, const Value* given) noexcept nogil:
    require_fields(q, given, "width, height, rooms, clues")
    cdef int width = read_side(q, field(given, "width"))
    cdef int height = read_side(q, field(given, "height"))
    cdef int i, count = 0, area = width * height
    cdef u8* walls = <u8*>take(q.job, area)
    cdef int* clues = take_ints(q.job, area)
    cdef int* room = take_ints(q.job, area)
    cdef int variant = read_variant(q, field(given, "variant"), HEYAWAKE)
    q.puzzle = Packed(width, height, 0, walls, clues, NULL, variant)
    cdef Value* listed = read_list(q, field(given, "clues"), -1)
    cdef Value* inner = field(given, "inner_walls")
    cdef const int* labels = read_labels(q, field(given, "rooms"), listed.count)
    cdef u8* seen = <u8*>take_zeroed(q.job, listed.count)
    walls_between(width, height, labels, walls)
    for i in range(read_list(q, inner, -1).count if inner else 0):
        add_inner_wall(q, inner.items + i, walls)
    q.puzzle.rooms = number_rooms(width, height, walls, room)
    for i in range(area):
        if room[i] < count:
            continue
        if seen[labels[i]]:
            write_place(begin_refusal(q, BAD_INPUT, "json.pieces"), i, width)
            write_number(&q.refusal, "room", labels[i])
            refuse(q)
        seen[labels[i]], clues[count] = True, read_clue(q, listed.items + labels[i], labels[i])
        count += 1
    if count != listed.count:
        write_number(begin_refusal(q, BAD_INPUT, "json.clues"), "count", listed.count)
        write_number(&q.refusal, "rooms", count)
        refuse(q)


cdef void read_saved_recipe(Request* q, const Value* given) noexcept nogil:
    cdef Value* options = field(given, "options")
    if not (options and field(given, "seed") and field(given, "generator_version")):
        return
    cdef i64 version = read_whole(q, field(given, "generator_version"), 1, INT64_MAX, 0)
    q.recipe.seed = read_seed(q, field(given, "seed"))
    q.recipe.width, q.recipe.height = q.puzzle.width, q.puzzle.height
    q.recipe.variant = q.puzzle.variant
    if options.kind != OBJECT_VALUE:
        refuse_value(q, "not.object", options)
    q.forgiving = version > GENERATOR_VERSION  # a later one's options must not cost the puzzle
    read_options(q, options)
    if q.recipe.level == NO_LEVEL and not q.recipe.scored:
        refuse_with(q, BAD_INPUT, "json.no_aim")
    q.recipe.version = 0 if q.code else <int>min(version, INT32_MAX)
    q.forgiving = q.code = 0


cdef bint is_drawn(const Value* given) noexcept nogil:
    """Whether an object has a board of its own, and is no mere holder of a link."""
    if member(given, "format") and choice_in(member(given, "format"), "heyawake") == 0:
        return True
    return member(given, "rooms") != NULL and member(given, "clues") != NULL


cdef void read_object(Request* q, const Value* given) noexcept nogil:
    cdef Value* format = member(given, "format")
    cdef Value* link = field(given, "url")
    cdef bint drawn = is_drawn(given)
    if drawn:
        if format and choice_in(format, "heyawake"):
            refuse_value(q, "json.format", format)
        if read_whole(q, member(given, "version"), 1, INT64_MAX, 1) > JSON_VERSION:
            begin_bad_value(q, "json.version", member(given, "version"))
            write_number(&q.refusal, "known", JSON_VERSION)
            refuse(q)
        read_drawn(q, given)
    elif not link:
        refuse_with(q, BAD_INPUT, "json.no_puzzle")
    cdef Packed own = q.puzzle
    if link and not read_linked(q, link, "in.url"):
        refuse_value(q, "not.link", link)
    if drawn and not same_puzzle(&own, &q.puzzle):
        refuse_with(q, BAD_INPUT, "json.other_link")
    if read_variant(q, field(given, "variant"), q.puzzle.variant) != q.puzzle.variant:
        refuse_value(q, "json.other_variant", field(given, "variant"))
    read_saved_recipe(q, given)
    q.puzzle.marks = read_marks(q, field(given, "marks"))
    if not has_marks(&q.puzzle):
        q.puzzle.marks = NULL


cdef void read_saved(Request* q) noexcept nogil:
    """The field `puzzle`, with any recipe and marks that are saved in it."""
    cdef Value* given = member(&q.fields, "puzzle")
    if given.kind == OBJECT_VALUE:
        read_object(q, given)
    elif not read_linked(q, given, "in.link"):
        refuse_value(q, "not.puzzle", given)
    q.reply.width = q.json.width = q.puzzle.width


cdef void read_position(Request* q) noexcept nogil:
    """The puzzle with the marks of the field `marks`, not those that are saved in it."""
    read_saved(q)
    q.puzzle.marks = read_marks(q, field(&q.fields, "marks"))


cdef void read_blank(Request* q) noexcept nogil:
    """The puzzle alone."""
    read_saved(q)
    q.puzzle.marks = NULL
    memset(&q.recipe, 0, sizeof(Recipe))
