# Options that no puzzle can have together are refused at once, with the reason.


cdef int highest_level(const Recipe* recipe) noexcept nogil:
    """That a board of this size can have. The tests try every puzzle of up to six cells."""
    cdef int area = recipe.width * recipe.height
    if area <= 2:
        return EASY
    if min(recipe.width, recipe.height) == 1 or area == 4:
        return EASY if recipe.all_clues else MEDIUM
    return HARD if area == 6 else EXPERT


cdef void refuse_cramped_level(Request* q) noexcept nogil:
    cdef const Recipe* recipe = &q.recipe
    cdef int most = highest_level(recipe)
    cdef const char* key = "cramped.board"
    if most == HARD and recipe.level == MEDIUM and recipe.all_clues:
        key = "cramped.all_clues"
    elif max(recipe.level % NO_LEVEL, level_required(recipe)) <= most:
        return
    if min(recipe.width, recipe.height) == 1 and recipe.width * recipe.height > 2:
        key = pick(recipe.all_clues, "cramped.strip", "cramped.strip.all_clues", NULL)
    cdef Reply* r = begin_refusal(q, NO_SUCH_KIND, key)
    say_wanted(r, recipe)
    say_level(r, "most", most)
    refuse(q)


cdef bint fits_a_strip(int lesson) noexcept nogil:
    if lesson >= TECHNIQUE_COUNT:
        return lesson - TECHNIQUE_COUNT == FULL_STRIP
    return lesson == SPLIT or TECHNIQUES[lesson].level == EASY


cdef bint is_taught_in(int variant, int lesson) noexcept nogil:
    """The rooms that these three rest on have no symmetric shading, or no symmetric shape."""
    if lesson == GAP_COUNT or lesson == PENALTY or lesson == TECHNIQUE_COUNT + EDGE_THREE:
        return variant == HEYAWAKE
    return lesson_variant(lesson) in (HEYAWAKE, variant)


cdef void refuse_impossible_lesson(Request* q, int lesson) noexcept nogil:
    cdef const Recipe* recipe = &q.recipe
    cdef Reply* r
    if lesson_level(lesson) > recipe.level:
        r = begin_refusal(q, IMPOSSIBLE_OPTIONS, "lesson.level")
        say_level(r, "level", recipe.level)
        say_level(r, "own", lesson_level(lesson))
    elif not is_taught_in(recipe.variant, lesson):
        r = begin_refusal(
            q, IMPOSSIBLE_OPTIONS, pick(recipe.variant, "lesson.twins", "lesson.no_twins", NULL)
        )
    elif lesson == GAP_COUNT and not recipe.irregular:
        r = begin_refusal(q, NO_SUCH_KIND, "lesson.gap_count")
    elif lesson == ROOM_SHADOW and not recipe.irregular:
        r = begin_refusal(q, IMPOSSIBLE_OPTIONS, "lesson.rectangles")
    elif min(recipe.width, recipe.height) == 1 and not fits_a_strip(lesson):
        r = begin_refusal(q, NO_SUCH_KIND, "lesson.strip")
    else:
        return
    write_word(r, "lesson", lesson_name(lesson))
    refuse(q)


cdef void refuse_out_of_reach(Request* q, int low_end, int high_end) noexcept nogil:
    """Unless the size goes down to `low_end` and up to `high_end`, in hundredths."""
    cdef const Recipe* recipe = &q.recipe
    cdef int least = 0, most = 0, unused = 0
    score_range(recipe.width, recipe.height, recipe.level, &least, &most)
    if recipe.variant == AYEHEYA:
        limit_to_twins(recipe.width, recipe.height, recipe.level, &least, &most)
    if recipe.lessons and recipe.level == NO_LEVEL:
        score_range(recipe.width, recipe.height, level_required(recipe), &least, &unused)
    least = max(least, 1)  # an order takes a range that ends at 0 for none
    if low_end >= least and high_end <= most:
        return
    cdef Reply* r = begin_refusal(q, IMPOSSIBLE_OPTIONS, "score.out_of_reach")
    say_span(r, "wanted", "score.span", recipe.low, recipe.high)
    say_kind(r, recipe, recipe.lessons << 4, True)
    say_span(r, "reached", "score.span", Decimal(least, -2), Decimal(most, -2))
    refuse(q)


cdef void refuse_the_impossible(Request* q) noexcept nogil:
    cdef const Recipe* recipe = &q.recipe
    cdef int i
    if recipe.version == 1 and recipe.scored:
        refuse_with(q, IMPOSSIBLE_OPTIONS, "first.score")
    if recipe.version == 1 and recipe.lessons:
        refuse_with(q, NO_SUCH_KIND, "first.lessons")
    if recipe.version == 1 and recipe.variant != HEYAWAKE:
        refuse_with(q, IMPOSSIBLE_OPTIONS, "first.variant")
    if recipe.variant != HEYAWAKE and min(recipe.width, recipe.height) == 1:
        refuse_with(q, NO_SUCH_KIND, "variant.strip")
    for i in range(LESSON_COUNT):
        if requires(recipe, i):
            refuse_impossible_lesson(q, i)
    if recipe.irregular and min(recipe.width, recipe.height) == 1:
        refuse_with(q, IMPOSSIBLE_OPTIONS, "irregular.strip")
    if recipe.scored and least_hundredths(recipe) > most_hundredths(recipe):
        begin_refusal(q, IMPOSSIBLE_OPTIONS, "score.too_narrow")
        say_span(&q.refusal, "wanted", "score.span", recipe.low, recipe.high)
        refuse(q)
    if recipe.scored:
        refuse_out_of_reach(q, most_hundredths(recipe), least_hundredths(recipe))
