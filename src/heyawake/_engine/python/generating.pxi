# The generators, as Python calls them. `fields` are those of the routes.


cdef void reply_with_recipe(Request* q) noexcept nogil:
    open_object(&q.reply, NULL)
    write_number(&q.reply, "width", q.recipe.width)
    write_number(&q.reply, "height", q.recipe.height)
    write_word(&q.reply, "variant", variant_name(q.recipe.variant))
    write_recipe(&q.reply, &q.recipe)
    close_value(&q.reply)


cdef dict recipe_of(Call call):
    if not call.c.request.recipe.version:
        return None
    call.run(reply_with_recipe, True)
    return call.reply()


cdef tuple with_recipe(Call call):
    return call.puzzle(), recipe_of(call)


cdef Call made(Answer make, dict fields, double timeout, listener=None):
    cdef Call call = new_call(fields, timeout, listener)
    call.run(make)
    return call


def generate(dict fields not None, double timeout, listener):
    return with_recipe(made(make_generated, fields, timeout, listener))


def daily(date):
    return with_recipe(made(make_daily, {"date": date}, INFINITY))


def complete(draft, dict fields not None, double timeout):
    return made(make_completed, {**fields, "puzzle": draft}, timeout).puzzle()


def add_clues(puzzle, dict fields not None, double timeout):
    return made(make_clued, {**fields, "puzzle": puzzle}, timeout).puzzle()


def thin_clues(puzzle, dict fields not None, double timeout):
    return made(make_thinned, {**fields, "puzzle": puzzle}, timeout).puzzle()


cdef Call checked(dict fields):
    cdef Call call = new_call(fields)
    call.run(read_sized_recipe, True)
    return call


def recipe(dict fields not None):
    return recipe_of(checked(fields))


cdef void refuse_far_ends(Request* q) noexcept nogil:
    refuse_out_of_reach(q, (<PythonCall*>q).low_end, (<PythonCall*>q).high_end)


def check_reach(dict fields not None, int low_end, int high_end):
    """Refuse unless the size goes down to `low_end` and up to `high_end`, in hundredths."""
    cdef Call call = checked(fields)
    call.c.low_end, call.c.high_end = low_end, high_end
    call.run(refuse_far_ends, True)


cdef void describe(Request* q) noexcept nogil:
    say_wanted(&q.reply, &q.recipe)
    append_words(&q.json.out, &q.words, q.reply.tokens)


def described(dict fields not None):
    cdef Call call = checked(fields)
    call.load_words()
    call.run(describe, True)
    return call.text()


cdef void read_given_score(Request* q) noexcept nogil:
    read_score(q, &q.fields)


def hundredths(score not None):
    """The first and the last score within a range."""
    cdef Call call = new_call(score)
    call.run(read_given_score, True)
    return least_hundredths(&call.c.request.recipe), most_hundredths(&call.c.request.recipe)


cdef void draw_seed(Request* q) noexcept nogil:
    append_text(&q.json.out, new_seed(q.job, q.entropy))


def drawn_seed():
    cdef Call call = new_call({"seed": None})
    call.run(draw_seed, True)
    return call.text()
