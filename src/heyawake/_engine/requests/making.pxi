# From a request's fields to a new puzzle, which each of these leaves in the request.

cdef enum:
    DAILY_SIDE = 6
    MOST_BLAMED = 8  # rooms


cdef void read_version_and_seed(Request* q) noexcept nogil:
    cdef Value* given = field(&q.fields, "generator_version")
    cdef i64 version = read_whole(q, given, 0, INT64_MAX, GENERATOR_VERSION)
    if not 1 <= version <= GENERATOR_VERSION:
        write_number(begin_bad_value(q, "unknown.generator", given), "newest", GENERATOR_VERSION)
        q.code = NO_SUCH_KIND if version else IMPOSSIBLE_OPTIONS
        refuse(q)
    q.recipe.version, q.recipe.seed = <int>version, read_seed(q, field(&q.fields, "seed"))


cdef void read_recipe(Request* q, int width, int height) noexcept nogil:
    cdef Recipe* recipe = &q.recipe
    recipe.width, recipe.height = width, height
    read_options(q, &q.fields)
    if recipe.level == NO_LEVEL and not recipe.scored:
        recipe.level = max(MEDIUM, level_required(recipe))
    if not field(&q.fields, "rooms"):
        recipe.irregular = requires(recipe, GAP_COUNT) or requires(recipe, ROOM_SHADOW)
    if q.puzzle.walls:
        recipe.variant = q.puzzle.variant
    else:
        recipe.variant = read_variant(q, field(&q.fields, "variant"), variant_required(recipe))
    read_version_and_seed(q)
    refuse_the_impossible(q)


cdef void read_sized_recipe(Request* q) noexcept nogil:
    cdef int width = read_side(q, member(&q.fields, "width"))
    read_recipe(q, width, read_side(q, field(&q.fields, "height")) or width)
    refuse_cramped_level(q)


cdef Order order_for(Request* q, Buffer* purpose) noexcept nogil:
    """The purpose is mixed into the seed so that, say, two levels of it share no layout."""
    cdef const Recipe* recipe = &q.recipe
    cdef Order order
    memset(&order, 0, sizeof(Order))
    append_sign(purpose, c"\n")
    append_text(purpose, recipe.seed)
    order.job, order.given, order.seed = q.job, q.puzzle, hash_text(written(purpose))
    order.level, order.symmetry = recipe.level, recipe.symmetry
    order.all_clues, order.irregular = recipe.all_clues, recipe.irregular
    order.least_score, order.most_score = least_hundredths(recipe), most_hundredths(recipe)
    order.techniques = <int>(recipe.lessons & ((1 << TECHNIQUE_COUNT) - 1))
    order.patterns = <int>(recipe.lessons >> TECHNIQUE_COUNT)
    return order


cdef Order order_by_recipe(Request* q) noexcept nogil:
    cdef const Recipe* recipe = &q.recipe
    cdef Buffer b = new_buffer(q.job)
    append_number(&b, recipe.width)
    append(&b, " ")
    append_number(&b, recipe.height)
    append(&b, " ")
    append(&b, pick(recipe.level == NO_LEVEL, level_name(recipe.level), "any", NULL))
    if recipe.version > 1:
        append(&b, " ")
        append_number(&b, least_hundredths(recipe))
        append(&b, " ")
        append_number(&b, most_hundredths(recipe))
        append(&b, " ")
        append_number(&b, recipe.version)
    if recipe.variant != HEYAWAKE:
        append(&b, variant_name(recipe.variant))
    return order_for(q, &b)


cdef void say_not_found(Request* q, int code, const char* key) noexcept nogil:
    say_wanted(begin_refusal(q, code, key), &q.recipe)
    write_quoted(&q.refusal, "seed", q.recipe.seed)
    end_refusal(q)


cdef void keep_made(Request* q, const Order* order, const char* key) noexcept nogil:
    if not order.made:
        say_not_found(q, NO_SUCH_PUZZLE, key)
        fail(q.job, REFUSED)
    q.puzzle = order.made.packed


cdef void refuse_late_puzzle(Request* q) noexcept nogil:
    say_not_found(q, BUDGET_EXCEEDED, "late.puzzle")


cdef void follow_recipe(Request* q) noexcept nogil:
    q.puzzle = Packed(q.recipe.width, q.recipe.height, 0, NULL, NULL, NULL, q.recipe.variant)
    q.when_late = refuse_late_puzzle
    cdef Order order = order_by_recipe(q)
    if q.recipe.version == 1:
        make_first(&order)
    else:
        make_second(&order)
    keep_made(q, &order, "not_found.puzzle")


cdef void make_generated(Request* q) noexcept nogil:
    read_sized_recipe(q)
    follow_recipe(q)


cdef int read_date(Request* q, const Value* v) noexcept nogil:
    """As YYYYMMDD, from that or from YYYY-MM-DD."""
    cdef Text t = trimmed(v.text)
    cdef int i, date = 0, dashes = t.size == 10
    cdef bint sound = is_text(v) and t.size == 8 + 2 * dashes
    for i in range(t.size * sound):
        if dashes and (i == 4 or i == 7):
            sound &= t.at[i] == c"-"
        else:
            sound &= is_digit(t.at[i])
            date = 10 * date + (t.at[i] & 15)
    cdef int year = date // 10000, month = date // 100 % 100, days = 30 + (month + month // 8) % 2
    if month == 2:
        days = 28 + (year % 4 == 0 and (year % 100 != 0 or year % 400 == 0))
    if not (sound and year and 1 <= month <= 12 and 1 <= date % 100 <= days):
        refuse_value(q, "not.date", v)
    return date


cdef void make_daily(Request* q) noexcept nogil:
    cdef Value* given = field(&q.fields, "date")
    cdef int at, date = read_date(q, given) if given else q.today
    cdef Buffer seed = new_buffer(q.job)
    append(&seed, "daily 0000-00-00")
    for at in range(seed.size - 1, 0, -1):
        if seed.at[at] == c"0":
            seed.at[at], date = c"0" + date % 10, date // 10
    q.recipe.version, q.recipe.seed, q.recipe.level = 1, written(&seed), EASY
    q.recipe.width = q.recipe.height = DAILY_SIDE
    follow_recipe(q)


cdef void say_blamed(
    PhraseWriter* w, const char* name, const Ints* rooms, int count
) noexcept nogil:
    """The first `count` of the rooms. The last of too many stands for all the rest."""
    cdef int room = rooms.items[count - 1], named = min(rooms.count, MOST_BLAMED + 1)
    if count > 1:
        begin(w, name, pick(count == named, "places.next", "places.two", NULL))
        say_blamed(w, "first", rooms, count - 1)
        name = "second"
    begin(w, name, pick(count > MOST_BLAMED, "room", "draft.more", NULL))
    name_number(w, "count", rooms.count - MOST_BLAMED)
    name_number(w, "clue", w.puzzle.clues[room])
    write_place(w.reply, w.first_cell[room], w.puzzle.width)
    finish(w)
    if count > 1:
        finish(w)


cdef void refuse_asymmetric(Request* q, int code, const char* key, Order* order) noexcept nogil:
    """If a room's shape leaves no solution, and `order`, if given, may not cut that room."""
    cdef Ints rooms = asymmetric_rooms(q.job, &q.puzzle)
    cdef PhraseWriter w
    cdef int i
    prepare_writer(&w, &q.reply, &q.puzzle)
    for i in range(rooms.count):
        if not order or not may_be_cut(order, rooms.items[i]):
            write_place(begin_refusal(q, code, key), w.first_cell[rooms.items[i]], q.puzzle.width)
            refuse(q)


cdef void refuse_hopeless_draft(Request* q, Order* order) noexcept nogil:
    """If a brief search shows that it has no solution, or just one with no cell shaded."""
    cdef Question question = Question(q.job, q.puzzle, False, &q.refusal, -1)
    cdef Reviewer v
    cdef Ints clash
    refuse_asymmetric(q, IMPOSSIBLE_OPTIONS, "draft.asymmetric", order)
    if order.adds_walls:  # a room that is cut gets other twins
        question.puzzle.variant = HEYAWAKE
    start_reply(&q.refusal, q.job, q.puzzle.width)
    prepare_reviewer(&v, &question)
    cdef int status = status_now(&v, q.job.work + FIX_WORK, True)
    if status == UNIQUE and is_all_white(&v):
        refuse_with(q, IMPOSSIBLE_OPTIONS, "draft.all_white")
    if status == NO_SOLUTION:
        clash = clashing_rooms(&v)
        begin_refusal(
            q, IMPOSSIBLE_OPTIONS, pick(clash.count, "draft.walls", "draft.one", "draft.many")
        )
        if clash.count:
            say_blamed(&v.writer, "rooms", &clash, min(clash.count, MOST_BLAMED + 1))
        refuse(q)


cdef void refuse_late_draft(Request* q) noexcept nogil:
    say_not_found(q, BUDGET_EXCEEDED, "late.draft")


cdef u8* read_kept_rooms(Request* q) noexcept nogil:
    cdef Value* rooms = field(&q.fields, "keep")
    cdef u8* kept = <u8*>take_zeroed(q.job, q.puzzle.rooms)
    cdef int i
    for i in range(read_list(q, rooms, -1).count if rooms else 0):
        kept[read_index(q, rooms.items + i, q.puzzle.rooms, "not.room")] = True
    return kept


cdef void make_completed(Request* q) noexcept nogil:
    read_blank(q)
    read_recipe(q, q.puzzle.width, q.puzzle.height)
    if q.recipe.version == 1:
        refuse_with(q, IMPOSSIBLE_OPTIONS, "first.draft")
    cdef Order order = order_by_recipe(q)
    order.adds_walls = read_flag(q, field(&q.fields, "add_walls"), True)
    order.kept = read_kept_rooms(q)
    if not order.adds_walls:
        order.symmetry = order.irregular = 0
    q.when_late = refuse_late_draft
    read_clock(q.job)
    refuse_hopeless_draft(q, &order)
    refuse_cramped_level(q)
    complete_draft(&order)
    keep_made(q, &order, "not_found.draft")
    q.recipe.version = 0  # the seed alone does not make it again


cdef void refuse_unless_unique(Request* q, int status, const char* key) noexcept nogil:
    if status == NO_SOLUTION:
        refuse_asymmetric(q, NOT_UNIQUE, "end.asymmetric", NULL)
    if status != UNIQUE:
        begin_refusal(q, NOT_UNIQUE, key)
        write_phrase(&q.refusal, "found", pick(status, "found.none", NULL, "found.several"))
        refuse(q)


cdef u8* only_solution(Request* q, const char* key) noexcept nogil:
    cdef u8* solution = <u8*>take(q.job, q.puzzle.width * q.puzzle.height)
    prepare_solver(&q.solver, q.job, &q.puzzle, NO_NODE_LIMIT)
    refuse_unless_unique(q, settle(&q.solver, solution), key)
    return solution


cdef void make_thinned(Request* q) noexcept nogil:
    read_blank(q)
    read_version_and_seed(q)
    q.recipe.level = read_level(q, field(&q.fields, "difficulty"), NO_LEVEL)
    cdef const u8* kept = read_kept_rooms(q)
    read_clock(q.job)
    cdef const u8* solution = only_solution(q, "not_unique.thin")
    cdef int status = UNIQUE, own = level_of_puzzle(q.job, &q.puzzle, INT64_MAX, &status)
    if q.recipe.level < own:
        say_level(begin_refusal(q, NO_SUCH_KIND, "thin.harder"), "own", own)
        say_level(&q.refusal, "level", q.recipe.level)
        refuse(q)
    cdef Buffer purpose = new_buffer(q.job)
    append(&purpose, "thin")
    cdef Order order = order_for(q, &purpose)
    order.given.marks, order.level = solution, own if order.level == NO_LEVEL else order.level
    order.kept = kept
    thin_puzzle(&order)
    q.puzzle, q.recipe.version = order.made.packed, 0


cdef void make_clued(Request* q) noexcept nogil:
    """New clues for the puzzle's walls."""
    read_blank(q)
    cdef int i
    cdef int* clues = take_ints(q.job, q.puzzle.rooms)
    for i in range(q.puzzle.rooms):
        clues[i] = NO_CLUE
    q.puzzle.clues = clues
    read_recipe(q, q.puzzle.width, q.puzzle.height)
    refuse_cramped_level(q)
    refuse_asymmetric(q, IMPOSSIBLE_OPTIONS, "draft.asymmetric", NULL)
    cdef Buffer purpose = new_buffer(q.job)
    append(&purpose, "clues ")
    append(&purpose, level_name(q.recipe.level))
    cdef Order order = order_for(q, &purpose)
    if q.recipe.version == 1:
        clue_walls(&order)
    else:
        clue_walls_afresh(&order)
    keep_made(q, &order, "not_found.clues")
    q.recipe.version = 0
