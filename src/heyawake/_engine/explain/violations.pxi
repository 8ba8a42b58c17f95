# The rules that a player's marks break. Marks that are only unfinished break none.


cdef void cite_whitening(const Board* b, int cell, Ints* causes) noexcept nogil:
    """What makes a blank cell count as white: shaded neighbours, or else its room's count."""
    cdef const Room* room = b.room + b.cell[cell].room
    cdef int i
    for i in range(4):
        if b.mark[cell + b.side[i]] == SHADED:
            push(b.job, causes, packed_index(b, cell + b.side[i]))
    if not beside_shaded(b, cell):
        tick(b.job, room.size >> 3)
        for i in range(room.size):
            if b.mark[room.cells[i]] == SHADED or not i:  # its clue is drawn in the first
                push(b.job, causes, packed_index(b, room.cells[i]))


cdef void report(PhraseWriter* w, const Board* b, Step* s, int rule) noexcept nogil:
    """The cells that show it are the step's `because`."""
    cdef Ints* cells = &s.because
    cdef Ints* causes = &s.dots
    cdef bint rests_on_dots = rule == RUN_RULE or (rule == COUNT_RULE and s.facts.need > 0)
    cdef int i, cell
    rests_on_dots |= rule == SYMMETRY_RULE and s.facts.room < 0
    for i in range(cells.count):
        cell, cells.items[i] = cells.items[i], packed_index(b, cells.items[i])
        if rests_on_dots and b.mark[cell] != w.puzzle.marks[cells.items[i]]:
            cite_whitening(b, cell, causes)
    sort_distinct(causes)
    sort_distinct(cells)
    s.facts.rule = rule
    copy_ints(b.job, &s.cut_off, cells)
    push(b.job, &s.gaps, cells.items[0])
    push(b.job, &s.gaps, cells.items[cells.count - 1])
    open_object(w.reply, NULL)
    write_word(w.reply, "rule", rule_name(rule))
    write_cells(w.reply, "cells", cells)
    write_cells(w.reply, "because", causes)
    if causes.count and rule != COUNT_RULE:
        begin(w, "phrase", "broken.implied")
        say_broken(w, "fact", s)
        finish(w)
    else:
        say_broken(w, "phrase", s)
    close_value(w.reply)
    tick(b.job, cells.count)
    clear_step(s, CELL_SITE)


cdef void report_rooms(PhraseWriter* w, Board* b, Step* s, bint implied, u8* broken) noexcept nogil:
    """Where dots are `implied`, so is it that a room's missing cells must not touch."""
    cdef int i
    cdef const Room* room
    for i in range(b.rooms):
        room = b.room + i
        broken[i] = room.clue >= 0 and not 0 <= room.need <= room.blank
        if implied and not broken[i] and room.need > 1 and search_ways(b, room) == 0:
            broken[i], s.facts.technique = True, ROOM_AGREE
        if broken[i]:
            s.facts.room, s.facts.need = i, room.need
            push_all(b.job, &s.because, b.room[i].cells, b.room[i].size)
            report(w, b, s, COUNT_RULE)


cdef void report_lines(PhraseWriter* w, const Board* b, Step* s) noexcept nogil:
    """Shaded cells that touch, and gaps that are all dots."""
    cdef int i, cell, down, step
    cdef int blanks[MAX_SIDE + 1]
    for cell in range(b.stride, b.size - b.stride):
        for down in range(2):
            step = b.stride if down else 1
            if b.mark[cell] == SHADED and b.mark[cell + step] == SHADED:
                push(b.job, &s.because, cell)
                push(b.job, &s.because, cell + step)
                report(w, b, s, ADJACENT_RULE)
            if opens_gap(b, cell, down) and gap_blanks(b, cell, down, blanks) == 0:
                for i in range(b.cell[cell].gap[down].length):
                    push(b.job, &s.because, cell + (i - 1) * step)
                report(w, b, s, RUN_RULE)


cdef void report_twins(PhraseWriter* w, const Board* b, Step* s, u8* broken) noexcept nogil:
    """Rooms that are not symmetric, and each shaded cell whose twin is a dot."""
    cdef const Room* room
    cdef int i, k, cell
    for i in range(b.rooms if b.twin else 0):
        room = b.room + i
        if lacks_twins(b, room):
            broken[i], s.facts.room = True, i
            push_all(b.job, &s.because, room.cells, room.size)
            report(w, b, s, SYMMETRY_RULE)
            continue
        for k in range(room.size):
            cell = room.cells[k]
            if b.mark[cell] == SHADED and b.mark[b.twin[cell]] == DOT:
                push(b.job, &s.because, cell)
                push(b.job, &s.because, b.twin[cell])
                report(w, b, s, SYMMETRY_RULE)


cdef void report_pieces(PhraseWriter* w, const Board* b, Step* s) noexcept nogil:
    """Each piece of unshaded cells but the largest."""
    cdef Walk walk
    cdef int cell, size, sweep, largest = 0, most = 0
    prepare_walk(b, &walk)
    for sweep in range(2):
        start_walk(b, &walk)
        for cell in range(b.size):
            if on_board(b, cell) and b.mark[cell] != SHADED and walk.visited[cell] != walk.visit:
                size = flood_unshaded(b, &walk, cell, b.area)
                if size > most:
                    largest, most = cell, size
                if sweep and cell != largest:
                    push_all(b.job, &s.because, walk.cells, size)
                    report(w, b, s, SPLIT_RULE)


cdef void imply_dots(Board* b) noexcept nogil:
    """Dot the cells beside a shaded one, and those of a room that has its count."""
    cdef int cell
    cdef const Room* room
    for cell in range(b.size):
        room = b.room + b.cell[cell].room
        if b.mark[cell] == BLANK and (beside_shaded(b, cell) or room.need <= 0 <= room.clue):
            put(b, cell, DOT)


cdef bint shaded_cells_solve(Job* job, const Packed* p, const int* room) noexcept nogil:
    """Whether the marks are a solution once every blank cell is taken as white."""
    cdef int i, area = p.width * p.height
    cdef u8* marks = <u8*>take(job, area)
    cdef LastCheck check
    prepare_last_check(job, &check, p, room)
    for i in range(area):
        marks[i] = SHADED if p.marks[i] == SHADED else DOT
    return is_solution(&check, marks)


cdef void check_marks(Question* q) noexcept nogil:
    """Reply with whether it is `solved`, its `violations`, and the state of its `rooms`."""
    cdef Board* b = load_board(q.job, &q.puzzle)
    cdef Step* s = <Step*>take_zeroed(q.job, sizeof(Step))
    cdef bint solved = shaded_cells_solve(q.job, &q.puzzle, b.packed_rooms), done
    cdef u8* broken = <u8*>take(q.job, b.rooms)
    cdef PhraseWriter w
    cdef int i
    prepare_writer(&w, q.reply, &q.puzzle)
    clear_step(s, CELL_SITE)
    b.listing_steps = SOLVER_LISTING_STEPS
    for i in range(b.rooms):
        b.room[i].need = b.room[i].clue
    for i in range(b.area):
        if q.puzzle.marks[i] != BLANK:
            put(b, cell_at(b, i // b.width, i % b.width), q.puzzle.marks[i])
    if q.implied:
        imply_dots(b)
    open_object(q.reply, NULL)
    write_flag(q.reply, "solved", solved)
    open_list(q.reply, "violations")
    report_rooms(&w, b, s, q.implied, broken)
    report_lines(&w, b, s)
    report_pieces(&w, b, s)
    report_twins(&w, b, s, broken)
    close_value(q.reply)
    open_list(q.reply, "rooms")
    for i in range(b.rooms):
        done = not b.room[i].blank or (solved and q.implied)
        if broken[i]:
            write_word(q.reply, NULL, "broken")
        else:
            write_word(q.reply, NULL, pick(done, "open", "done", NULL))
    close_value(q.reply)
    close_value(q.reply)
