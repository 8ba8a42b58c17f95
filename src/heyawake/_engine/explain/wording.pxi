# Which sentence a step with no chain gets, and what goes in it.
#
# A phrase keeps every field that it has ever had, so that users' tables of sentences go on working.
# A link of a chain has only the dots that the chain needs, so it names them one by one.

cdef enum:
    MOST_RUNS = 3  # named in one sentence
    FEW_WAYS = 4  # so few survivors of many ways are worth a mention


cdef void say_marked(
    PhraseWriter* w, const char* name, const Ints* cells, bint shaded
) noexcept nogil:
    if shaded:
        begin(w, name, by_count(cells.count, "shaded.one", "shaded.two", "shaded.many"))
    else:
        begin(w, name, by_count(cells.count, "white.one", "white.two", "white.many"))
    name_cells(w, "cells", cells)
    finish(w)


cdef inline void say_conclusion(PhraseWriter* w, const char* name, const Step* s) noexcept nogil:
    """Of a step with marks of one kind."""
    say_marked(w, name, &s.shaded if s.shaded.count else &s.dots, s.shaded.count > 0)


cdef void say_runs(PhraseWriter* w, const char* name, const Ints* gaps, int count) noexcept nogil:
    if count == 1:
        name_run(w, name, gaps.items)
        return
    begin(w, name, "either")
    say_runs(w, "first", gaps, count - 1)
    if count == MOST_RUNS < gaps.count // 2:
        write_phrase(w.reply, "second", "run.other")
    else:
        name_run(w, "second", gaps.items + 2 * count - 2)
    finish(w)


cdef void say_fault(PhraseWriter* w, const Step* s) noexcept nogil:
    """What is wrong with the ways that are ruled out."""
    cdef bint both = s.gaps.count and s.cut_off.count
    if both:
        begin(w, "fault", "either")
    if s.gaps.count:
        begin(w, pick(both, "fault", "first", NULL), "fault.run")
        say_runs(w, "runs", &s.gaps, min(s.gaps.count // 2, MOST_RUNS))
        finish(w)
    if s.cut_off.count:
        begin(
            w, pick(both, "fault", "second", NULL),
            by_plural(s.facts.ways - s.facts.left, "fault.split.one", "fault.split.many"),
        )
        name_area(w, "cut_off", &s.cut_off)
        finish(w)
    if both:
        finish(w)


cdef void say_ways(PhraseWriter* w, const Facts* f) noexcept nogil:
    if w.puzzle.variant == AYEHEYA:
        begin(w, "ways", "ways.symmetric")
        say_count_of_ways(w, f)
        finish(w)
    else:
        say_count_of_ways(w, f)


cdef void say_count_of_ways(PhraseWriter* w, const Facts* f) noexcept nogil:
    if f.need == w.puzzle.clues[f.room]:
        begin(w, "ways", by_count(f.ways, "ways.one", "ways.two", "ways.many"))
    else:
        begin(w, "ways", by_count(f.ways, "ways.rest.one", "ways.rest.two", "ways.rest.many"))
    name_room(w, "room", f.room)
    name_number(w, "count", f.ways)
    finish(w)


cdef void say_effect(PhraseWriter* w, const Step* s, int subjects, bint in_chain) noexcept nogil:
    if s.facts.technique == ROOM_SHADOW:
        begin(w, "effect", by_plural(subjects, "effect.shadow.one", "effect.shadow.many"))
        write_phrase(w.reply, "conclusion", by_plural(s.dots.count, "shadow.one", "shadow.many"))
    elif not s.dots.count:
        begin(w, "effect", by_plural(subjects, "effect.shade.one", "effect.shade.many"))
    elif s.shaded.count:
        begin(w, "effect", by_plural(subjects, "effect.both.one", "effect.both.many"))
    else:
        begin(w, "effect", by_plural(subjects, "effect.white.one", "effect.white.many"))
    if s.shaded.count:
        name_cells(w, "shaded", &s.shaded)
    if s.shaded.count and s.facts.left == 1 and s.dots.count > 1 and not in_chain:
        write_phrase(w.reply, "dots", "effect.rest")
    elif s.dots.count:
        name_cells(w, "dots", &s.dots)
    finish(w)


cdef void say_by_many_ways(
    PhraseWriter* w, const char* name, const Step* s, bint chain
) noexcept nogil:
    """With no count of the ways, but of a few that remain."""
    cdef const Facts* f = &s.facts
    cdef const char* key
    if f.ways == f.left:
        key = pick(w.puzzle.variant, "many.apart", "many.symmetric", NULL)
        begin(w, name, pick(f.technique == ROOM_SHADOW, key, "many.shadow", NULL))
    elif f.left <= FEW_WAYS:
        begin(w, name, by_count(f.left, "many.but.one", "many.but.two", "many.but.few"))
        name_number(w, "count", f.left)
    else:
        begin(w, name, "many.otherwise")
    name_room(w, "room", f.room)
    say_fault(w, s)
    say_effect(w, s, f.left if f.left <= FEW_WAYS else 1, chain)
    finish(w)


cdef void say_by_ways(
    PhraseWriter* w, const char* name, const Step* s, bint in_chain
) noexcept nogil:
    cdef const Facts* f = &s.facts
    cdef int lost = f.ways - f.left
    if has_many_ways(f):
        say_by_many_ways(w, name, s, in_chain)
        return
    if f.pattern:
        begin(w, name, PATTERNS[f.pattern].key)
        name_room(w, "room", f.room)
    elif lost:
        begin(w, name, "ruled_out")
        say_ways(w, f)
        begin(w, "lost", by_count(lost, "lost.one", "lost.two", "lost.many"))
        name_number(w, "count", lost)
        finish(w)
        say_fault(w, s)
        begin(w, "left", by_count(f.left, "left.one", "left.two", "left.many"))
        name_number(w, "count", f.left)
        finish(w)
    else:
        begin(w, name, by_count(f.ways, "agree.one", "agree.two", "agree.many"))
        say_ways(w, f)
    say_effect(w, s, 1 if f.pattern else f.left, in_chain)
    finish(w)


cdef void say_quota(PhraseWriter* w, const char* name, const Step* s, bint in_chain) noexcept nogil:
    cdef int clue = w.puzzle.clues[s.facts.room]
    if s.shaded.count:
        begin(w, name, by_plural(s.facts.need, "quota.all.one", "quota.all.many"))
        name_number(w, "need", s.facts.need)
    elif clue:
        begin(w, name, by_plural(clue, "quota.met.one", "quota.met.many"))
        name_number(w, "clue", clue)
    else:
        begin(w, name, pick(in_chain, "zero", "zero.part", NULL))
    name_room(w, "room", s.facts.room)
    if clue and s.dots.count > 1 and not in_chain:
        write_phrase(w.reply, "conclusion", "quota.rest")
    else:
        say_conclusion(w, "conclusion", s)
    finish(w)


cdef void say_broken(PhraseWriter* w, const char* name, const Step* s) noexcept nogil:
    """The plain fact that breaks the step's rule."""
    cdef const Facts* f = &s.facts
    if TECHNIQUES[f.technique].level == EXPERT:
        say_count(w, name, s)
        return
    if f.rule == SYMMETRY_RULE:
        say_broken_symmetry(w, name, s)
        return
    if f.rule == COUNT_RULE:
        if f.technique == ROOM_AGREE:
            begin(w, name, pick(w.puzzle.variant, "broken.no_way", "broken.no_symmetric_way", NULL))
        else:
            begin(w, name, pick(f.need < 0, "broken.short", "broken.over", NULL))
        name_room(w, "room", f.room)
    elif f.ways > MOST_COUNTED_WAYS:
        begin(w, name, "outcome.ways")
        name_room(w, "room", f.room)
        say_fault(w, s)
    elif f.room >= 0:
        begin(w, name, by_plural(f.ways, "broken.ways.one", "broken.ways.many"))
        say_ways(w, f)
        say_fault(w, s)
    elif f.rule == ADJACENT_RULE:
        begin(w, name, "broken.adjacent")
        name_cells(w, "cells", &s.because)
    elif f.rule == RUN_RULE:
        begin(w, name, "broken.run")
        name_run(w, "run", s.gaps.items)
    else:
        begin(w, name, "broken.split")
        name_area(w, "cut_off", &s.cut_off)
    finish(w)


cdef void say_plain_step(
    PhraseWriter* w, const char* name, const Step* s, bint in_chain
) noexcept nogil:
    cdef int technique = s.facts.technique
    if s.facts.rule:
        begin(w, name, "chain.end")
        say_broken(w, "fact", s)
    elif s.facts.supposed:
        begin(w, name, pick(s.shaded.count, "suppose.white", "suppose.shaded", NULL))
        name_cell(w, "cell", first_marked(s))
    elif technique == NEIGHBOUR:
        if in_chain or s.dots.count == 1:
            begin(w, name, by_plural(s.because.count, "neighbour.part", "neighbour.part.many"))
            name_cells(w, "dots", &s.dots)
        else:
            begin(w, name, by_plural(s.because.count, "neighbour", "neighbour.many"))
        say_conclusion(w, "conclusion", s)
        name_cells(w, "cell", &s.because)
    elif technique == ONE_CELL_GAP:
        begin(w, name, "one_cell_gap")
        name_cell(w, "cell", s.shaded.items[0])
        name_run(w, "run", s.gaps.items)
        write_phrase(
            w.reply, "line", pick(goes_across(w, s.gaps.items), "line.column", "line.row", NULL)
        )
    elif technique == SPLIT:
        begin(w, name, "split")
        name_cell(w, "cell", s.dots.items[0])
        name_area(w, "cut_off", &s.cut_off)
    elif technique == GAP_COUNT or technique == PENALTY:
        begin(w, name, pick(technique == PENALTY, "gap_count", "penalty", NULL))
        say_count(w, "count", s)
        if s.dots.count > 2 and not in_chain:
            write_phrase(w.reply, "conclusion", "gap_count.rest")
        else:
            say_conclusion(w, "conclusion", s)
    elif TECHNIQUES[technique].variant == AYEHEYA:
        say_twin_step(w, name, s)
        return
    elif technique == ZERO or technique == QUOTA:
        say_quota(w, name, s, in_chain)
        return
    else:
        say_by_ways(w, name, s, in_chain)
        return
    finish(w)
