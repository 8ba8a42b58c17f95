# Steps and checks, as Python calls them.

cdef struct Stepping:
    Job* job
    Packed packed
    const u8* truth
    Lesson* lesson
    int level
    bint found


cdef void step_on(Stepping* s) noexcept nogil:
    if not s.lesson:
        s.lesson = new_lesson(s.job, &s.packed, s.level, s.truth)
    s.found = take_step(s.lesson)


cdef inline tuple as_cell(const Board* b, int cell):
    return row_of(b, cell), column_of(b, cell)


@cython.final
@cython.no_gc
cdef class Stepper:
    """The steps of an explanation, as the records that _core.pyi describes."""

    cdef JobOwner owner
    cdef object held  # what `packed` and `truth` point into
    cdef Stepping stepping
    cdef bint over
    cdef const int* reading

    def __cinit__(self, puzzle, bytes marks, int level, bytes truth, double timeout):
        with_truth = unpack(&self.stepping.packed, puzzle, truth)
        self.stepping.truth = self.stepping.packed.marks
        self.held = with_truth, unpack(&self.stepping.packed, puzzle, marks)
        self.stepping.level = level
        self.owner = new_job(timeout)
        self.stepping.job = &self.owner.job

    def __iter__(self):
        return self

    def __next__(self):
        if self.over:
            raise StopIteration
        self.over = True  # and stays so if anything is raised
        self.owner.run(<Task>step_on, &self.stepping)
        if not self.stepping.found:
            raise StopIteration
        self.over = self.stepping.lesson.over
        self.reading = self.stepping.lesson.tape.items
        return self.read_steps(0)[0]

    cdef list read_steps(self, int depth):
        """The records at this depth. On the tape, a trial's chain comes before the trial."""
        cdef const int* end = self.stepping.lesson.tape.items + self.stepping.lesson.tape.count
        cdef list steps = [], chain = []
        while self.reading < end and self.reading[0] >= depth:
            if self.reading[0] > depth:
                chain = self.read_steps(depth + 1)
            else:
                steps.append(self.read_step(tuple(chain)))
                chain = []
        return steps

    cdef tuple read_step(self, tuple chain):
        cdef const int* numbers = self.reading
        cdef const Board* b = self.stepping.lesson.teacher.board
        cdef list shaded = [], dots = []
        cdef int i
        for i in range(numbers[7]):
            (shaded if numbers[8 + i] & 1 else dots).append(as_cell(b, marked_cell(numbers[8 + i])))
        self.reading += 8 + numbers[7]
        because = tuple(sorted(set(self.read_cells())))
        cut_off = tuple(sorted(self.read_cells()))
        ends = self.read_cells()
        return (
            numbers[1], numbers[2], tuple(sorted(shaded)), tuple(sorted(dots)), because,
            numbers[3], numbers[4], numbers[5], numbers[6], cut_off,
            tuple(zip(ends[::2], ends[1::2])),
            1 if numbers[0] else self.stepping.lesson.choices, chain,
        )

    cdef list read_cells(self):
        cdef const int* cells = self.reading + 1
        self.reading += 1 + cells[-1]
        cdef const Board* b = self.stepping.lesson.teacher.board
        return [as_cell(b, cells[i]) for i in range(cells[-1])]


def check(puzzle, bytes marks not None, bint implied):
    """Whether it is solved, each broken rule with its cells, and a byte for each room's state."""
    cdef JobOwner owner = new_job(INFINITY)
    cdef Checking c
    cdef int i, at = 0
    memset(&c, 0, sizeof(c))
    c.job, c.implied = &owner.job, implied
    _held = unpack(&c.puzzle, puzzle, marks)
    owner.run(<Task>check_marks, &c)
    found = []
    while at < c.tape.count:
        PyErr_CheckSignals()
        cells = [as_cell(c.board, c.tape.items[at + 2 + i]) for i in range(c.tape.items[at + 1])]
        found.append((c.tape.items[at], tuple(sorted(cells))))
        at += 2 + c.tape.items[at + 1]
    return c.solved, found, copied(c.states, c.puzzle.rooms)
