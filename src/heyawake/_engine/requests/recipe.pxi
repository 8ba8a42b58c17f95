# The generator's options: read from a request or a saved puzzle, written, and described.

cdef enum:
    MAX_SCORE = 100


cdef inline const char* lesson_name(int lesson) noexcept nogil:
    """Techniques, then patterns, are numbered as one list. NULL for one that no step uses."""
    if lesson >= TECHNIQUE_COUNT:
        return PATTERNS[lesson - TECHNIQUE_COUNT].name
    return TECHNIQUES[lesson].name if TECHNIQUES[lesson].level != NO_LEVEL else NULL


cdef inline int lesson_level(int lesson) noexcept nogil:
    if lesson >= TECHNIQUE_COUNT:
        return PATTERNS[lesson - TECHNIQUE_COUNT].level
    return TECHNIQUES[lesson].level


cdef inline int lesson_variant(int lesson) noexcept nogil:
    return HEYAWAKE if lesson >= TECHNIQUE_COUNT else TECHNIQUES[lesson].variant


cdef inline bint requires(const Recipe* recipe, int lesson) noexcept nogil:
    return recipe.lessons >> lesson & 1


cdef int level_required(const Recipe* recipe) noexcept nogil:
    cdef int i, level = EASY
    for i in range(LESSON_COUNT):
        level = max(level, lesson_level(i) * requires(recipe, i))
    return level


cdef int variant_required(const Recipe* recipe) noexcept nogil:
    cdef int i, variant = HEYAWAKE
    for i in range(LESSON_COUNT):
        variant = max(variant, lesson_variant(i) * requires(recipe, i))
    return variant


cdef void read_lesson(Request* q, const Value* v) noexcept nogil:
    cdef Buffer known = new_buffer(q.job)
    cdef int i
    for i in range(LESSON_COUNT):
        if lesson_name(i) and choice_in(v, lesson_name(i)) == 0:
            q.recipe.lessons |= <u64>1 << i
            return
    for i in range(LESSON_COUNT):
        if lesson_name(i):
            append(&known, pick(not known.size, ", ", "", NULL))
            append(&known, lesson_name(i))
    write_text(begin_bad_value(q, "unknown.lesson", v), "choices", written(&known))
    refuse(q)


cdef void read_score(Request* q, Value* v) noexcept nogil:
    cdef Recipe* recipe = &q.recipe
    recipe.scored = True
    if not (
        as_list(q.job, v, c",") and v.count == 2
        and as_number(v.items, &recipe.low) & as_number(v.items + 1, &recipe.high)
    ):
        refuse_value(q, "not.score", v)
    elif recipe.low.digits < 0 or scaled(recipe.high, 0, True) > MAX_SCORE or (
        scaled(recipe.low, 15, False) > scaled(recipe.high, 15, False) or recipe.high.digits < 0
    ):
        write_number(begin_bad_value(q, "not.score_range", v), "most", MAX_SCORE)
        refuse(q)


cdef inline int least_hundredths(const Recipe* recipe) noexcept nogil:
    return <int>scaled(recipe.low, 2, True)


cdef inline int most_hundredths(const Recipe* recipe) noexcept nogil:
    return <int>scaled(recipe.high, 2, False)


cdef void read_options(Request* q, const Value* options) noexcept nogil:
    cdef Recipe* recipe = &q.recipe
    cdef Value* lessons = field(options, "require")
    cdef int i
    recipe.level = read_level(q, field(options, "difficulty"), NO_LEVEL)
    recipe.all_clues = read_choice(q, field(options, "clues"), "thin, all", 0)
    recipe.irregular = read_choice(q, field(options, "rooms"), "rectangles, irregular", 0)
    recipe.symmetry = 1 + read_choice(q, field(options, "symmetry"), "rotate, mirror", -1)
    for i in range(read_list(q, lessons, -1).count if lessons else 0):
        if not q.code:
            read_lesson(q, lessons.items + i)
    if field(options, "score"):
        read_score(q, field(options, "score"))


cdef inline const char* symmetry_name(int symmetry) noexcept nogil:
    return pick(symmetry, NULL, "rotate", "mirror")


cdef void write_recipe(Reply* r, const Recipe* recipe) noexcept nogil:
    """As fields of a puzzle's object."""
    cdef int i
    write_text(r, "seed", recipe.seed)
    write_number(r, "generator_version", recipe.version)
    open_object(r, "options")
    write_word(r, "difficulty", level_name(recipe.level))
    write_word(r, "clues", pick(recipe.all_clues, "thin", "all", NULL))
    write_word(r, "rooms", pick(recipe.irregular, "rectangles", "irregular", NULL))
    write_word(r, "symmetry", symmetry_name(recipe.symmetry))
    open_list(r, "require")
    for i in range(LESSON_COUNT):
        if requires(recipe, i):
            write_word(r, NULL, lesson_name(i))
    close_value(r)
    if recipe.scored:
        open_list(r, "score")
        write_decimal(r, NULL, recipe.low, True)
        write_decimal(r, NULL, recipe.high, True)
        close_value(r)
    close_value(r)


cdef void say_level(Reply* r, const char* name, int level) noexcept nogil:
    write_phrase(r, name, level_key(level))


cdef void say_span(
    Reply* r, const char* name, const char* key, Decimal low, Decimal high
) noexcept nogil:
    open_phrase(r, name, key)
    write_decimal(r, "low", low, False)
    write_decimal(r, "high", high, False)
    close_value(r)


cdef void say_extra(Reply* r, const char* name, const Recipe* recipe, int extra) noexcept nogil:
    if extra == 0:
        say_span(r, name, "with.score", recipe.low, recipe.high)
    elif extra < 3:
        write_phrase(r, name, pick(extra, NULL, "with.all_clues", "with.irregular"))
    elif extra == 3:
        write_phrase(r, name, pick(recipe.symmetry, NULL, "with.rotate", "with.mirror"))
    else:
        open_phrase(r, name, "with.lesson")
        write_word(r, "lesson", lesson_name(extra - 4))
        close_value(r)


cdef void say_extras(Reply* r, const char* name, const Recipe* recipe, u64 extras) noexcept nogil:
    """A set of bits: the score, the clues, the rooms, the symmetry, then each lesson."""
    if extras & (extras - 1):
        open_phrase(r, name, "with.both")
        say_extra(r, "first", recipe, hw_lowest_bit(extras))
        say_extras(r, "second", recipe, extras & (extras - 1))
        close_value(r)
    else:
        say_extra(r, name, recipe, hw_lowest_bit(extras))


cdef void say_kind(Reply* r, const Recipe* recipe, u64 extras, bint plural) noexcept nogil:
    """A `kind`, as in "hard 2×2 puzzle with irregular rooms"."""
    if extras:
        open_phrase(r, "kind", "kind.with")
        say_kind(r, recipe, 0, plural)
        say_extras(r, "extras", recipe, extras)
    else:
        if recipe.level == NO_LEVEL:
            open_phrase(r, "kind", pick(plural, "kind.any", "kinds.any", NULL))
        else:
            open_phrase(r, "kind", pick(plural, "kind", "kinds", NULL))
            say_level(r, "level", recipe.level)
        write_phrase(r, "variant", pick(recipe.variant, "kind.heyawake", "kind.ayeheya", NULL))
        write_number(r, "width", recipe.width)
        write_number(r, "height", recipe.height)
    close_value(r)


cdef void say_wanted(Reply* r, const Recipe* recipe) noexcept nogil:
    cdef u64 extras = recipe.scored | recipe.all_clues << 1 | recipe.irregular << 2
    say_kind(r, recipe, extras | (recipe.symmetry > 0) << 3 | recipe.lessons << 4, False)
