# The sentences of Ayeheya's rule.


cdef void say_twins(PhraseWriter* w, const char* name, const Step* s) noexcept nogil:
    if s.shaded.count + s.dots.count == s.because.count == 1:
        begin(w, name, pick(s.shaded.count, "twin.white", "twin.shaded", NULL))
        name_cell(w, "cell", first_marked(s))
        name_cell(w, "twin", s.because.items[0])
    elif s.shaded.count and s.dots.count:
        begin(w, name, "twin.both")
        say_marked(w, "shaded", &s.shaded, True)
        say_marked(w, "white", &s.dots, False)
    else:
        begin(w, name, "twin.many")
        say_conclusion(w, "conclusion", s)


cdef void say_twin_step(PhraseWriter* w, const char* name, const Step* s) noexcept nogil:
    cdef int technique = s.facts.technique
    if technique == TWIN:
        say_twins(w, name, s)
    elif technique == CENTRE:
        begin(w, name, pick(s.shaded.count, "centre.even", "centre.odd", NULL))
        name_room(w, "room", s.facts.room)
        name_cell(w, "cell", first_marked(s))
    elif technique == TOUCHING_TWINS:
        begin(w, name, by_plural(s.dots.count, "touching_twins.one", "touching_twins.two"))
        name_cells(w, "cells", &s.dots)
    else:
        begin(w, name, by_plural(s.dots.count, "twin_split.one", "twin_split.two"))
        name_cells(w, "cells", &s.dots)
        name_area(w, "cut_off", &s.cut_off)
    finish(w)


cdef void say_broken_symmetry(PhraseWriter* w, const char* name, const Step* s) noexcept nogil:
    cdef int room = s.facts.room
    if s.facts.technique == CENTRE:
        begin(w, name, pick(w.puzzle.clues[room] & 1, "broken.even", "broken.odd", NULL))
        name_room(w, "room", room)
    elif room >= 0:
        begin(w, name, "broken.shape")
        name_cell(w, "cell", w.first_cell[room])
    else:
        begin(w, name, "broken.twins")
        name_cells(w, "cells", &s.because)
    finish(w)


cdef Ints asymmetric_rooms(Job* job, const Packed* p) noexcept nogil:
    """Those whose shape leaves the puzzle no solution."""
    cdef Ints rooms = Ints(NULL, 0, 0)
    cdef const Board* b = load_board(job, p)
    cdef int i
    for i in range(b.rooms):
        if lacks_twins(b, b.room + i):
            push(job, &rooms, i)
    return rooms


cdef bint blames_a_shape(PhraseWriter* w, const char* name) noexcept nogil:
    """If a room's shape is why there is no solution, say so."""
    cdef Ints rooms = asymmetric_rooms(w.reply.job, &w.puzzle)
    if rooms.count:
        begin(w, name, "end.asymmetric")
        name_cell(w, "cell", w.first_cell[rooms.items[0]])
        finish(w)
    return rooms.count != 0
