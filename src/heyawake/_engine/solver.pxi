# Solving, as Python calls it: the techniques first, and the complete search for what they leave.

cdef enum:
    SOLVER_LISTING_STEPS = 200  # the search copes with an unlisted room, so give up early


@cython.final
@cython.no_gc
cdef class Solver:
    """One puzzle's solutions, in turn. The techniques run before the first is asked for."""

    cdef JobOwner owner
    cdef object held  # what `packed` points into
    cdef Packed packed
    cdef Board* board
    cdef Search* search
    cdef i64 most_nodes
    cdef bint finished
    cdef double paused

    def __cinit__(self, puzzle, bytes marks, i64 most_nodes, double timeout):
        self.held = unpack(&self.packed, puzzle, marks)
        self.most_nodes = most_nodes
        self.owner = new_job(timeout)

    cdef int advance(self, u8* solution) except -1 nogil:
        cdef Board* b
        cdef Trials* t
        if self.finished:
            return 0
        self.finished = True  # and stays so if anything is raised
        if not self.board:
            b = self.board = load_board(&self.owner.job, &self.packed)
            b.listing_steps = SOLVER_LISTING_STEPS
            if not start_board(b, self.packed.marks):
                return 0
            if b.marked < b.area:
                t = new_trials(b)
                try_around_marks(b, t, 0)
                if not (try_near(b, t) and try_all(b, t)):
                    return 0
            if b.marked == b.area:
                pack_marks(b, solution)
                vouch_for(b, solution)
                return 1
            self.search = new_search(b, self.most_nodes)
        if not next_solution(self.search):
            return 0
        read_solution(self.search, solution)
        self.finished = False
        return 1

    def first_two(self):
        """Two solutions or None in their place, whether the budgets were enough, and the nodes."""
        first = second = None
        settled = True
        try:
            first = self.next()
            second = self.next()
        except BudgetExceeded:
            settled = False
        return first, second, settled, self.search.nodes if self.search else 0

    cpdef bytes next(self):
        """The next solution's packed marks, or None. Time between calls is not counted."""
        if self.finished:
            return None
        cdef bytes solution = new_bytes(self.packed.width * self.packed.height)
        cdef u8* cells = <u8*><char*>solution
        cdef int found
        if self.paused:
            self.owner.job.deadline += hw_seconds() - self.paused
        with nogil:
            found = self.advance(cells)
        if not self.finished:
            self.paused = hw_seconds()
        return solution if found else None

    def count(self, i64 limit):
        cdef u8* cells = <u8*>take(&self.owner.job, self.packed.width * self.packed.height)
        cdef i64 found = 0
        with nogil:
            while found < limit and self.advance(cells):
                found += 1
        return found

    def shared(self):
        """The packed marks that all solutions share, or None if there is no solution."""
        cdef Py_ssize_t area = self.packed.width * self.packed.height
        cdef u8* cells = <u8*>take(&self.owner.job, 2 * area)
        cdef int found
        with nogil:
            found = self.advance(cells)
            if found and self.search:
                self.finished = True
                find_shared_marks(self.search, cells, cells + area)
        return PyBytes_FromStringAndSize(<char*>cells, area) if found else None


def level(puzzle, double timeout):
    """The lowest level whose techniques finish the puzzle, counting from 0 for easy."""
    cdef JobOwner owner = new_job(timeout)
    cdef Packed packed
    cdef Board* b
    cdef int found
    unpack(&packed, puzzle, None)
    with nogil:
        b = load_board(&owner.job, &packed)
        found = level_of(b, new_trials(b), EXPERT)
    return found


def count_by_search(puzzle, int limit):
    """Count solutions by the complete search alone, as a second opinion on the techniques."""
    cdef JobOwner owner = new_job(INFINITY)
    cdef Packed packed
    cdef Board* b
    cdef Search* s
    cdef int i, found = 0
    unpack(&packed, puzzle, None)
    cdef u8* solution = <u8*>take(&owner.job, packed.width * packed.height)
    with nogil:
        b = load_board(&owner.job, &packed)
        for i in range(b.rooms):
            b.room[i].need = b.room[i].clue
            b.room[i].state = COUNTED if b.room[i].clue >= 0 else CLOSED
        s = new_search(b, NO_NODE_LIMIT)
        while found < limit and next_solution(s):
            read_solution(s, solution)
            found += 1
    return found
