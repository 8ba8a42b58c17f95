# What one call into the engine owns: its memory, freed all at once, and its clock.
#
# Long loops call `tick`, which raises when the time is up or Ctrl-C was pressed. The exception
# unwinds through `except -1` functions, and nothing leaks because the job holds all memory.

cdef enum:
    BLOCK_BYTES = 1 << 20
    WORK_BETWEEN_CLOCKS = 20000  # in marks made, or work of that size: about a millisecond

cdef double SECONDS_BETWEEN_SIGNALS = 0.025

cdef struct Block:
    Block* older
    size_t used
    size_t size
    size_t padding  # keeps what follows aligned to 16 bytes

cdef struct Job:
    Block* block
    double deadline
    double next_signals
    i64 work
    i64 next_clock
    PyObject* listener  # called now and then with `progress`; it may raise to stop the job
    double progress

# Fresh pages cost more than a small solve, so one block waits for the next job. The GIL guards it.
cdef Block* spare_block = NULL


@cython.internal
@cython.final
cdef class JobOwner:
    cdef Job job
    cdef object listener

    def __dealloc__(self):
        global spare_block
        cdef Block* block = self.job.block
        while block and block.older:
            self.job.block = block.older
            free(block)
            block = self.job.block
        if block and block.size == BLOCK_BYTES and not spare_block:
            spare_block = block
        else:
            free(block)


cdef JobOwner new_job(double timeout, object listener=None):
    global spare_block
    cdef JobOwner owner = JobOwner.__new__(JobOwner)
    cdef double now = hw_seconds()
    if spare_block:
        owner.job.block = spare_block
        owner.job.block.used = 0
        spare_block = NULL
    owner.listener = listener
    owner.job.listener = <PyObject*>listener
    owner.job.deadline = now + timeout
    owner.job.next_signals = now + SECONDS_BETWEEN_SIGNALS
    owner.job.next_clock = WORK_BETWEEN_CLOCKS
    return owner


cdef int out_of_memory() except -1 with gil:
    raise MemoryError


cdef int out_of_budget(const char* what) except -1 with gil:
    raise BudgetExceeded(f"the {what.decode()} ran out before the answer was known")


cdef void* take(Job* job, size_t size) except NULL nogil:
    cdef Block* block = job.block
    cdef size_t wanted
    if not HW_SANITIZE:  # the sanitizer must see where each array ends
        size = (size + 15) & ~<size_t>15
    if HW_SANITIZE or not block or block.used + size > block.size:
        wanted = size if HW_SANITIZE or size > BLOCK_BYTES else <size_t>BLOCK_BYTES
        block = <Block*>malloc(sizeof(Block) + wanted)
        if not block:
            out_of_memory()
        block.older = job.block
        block.used = 0
        block.size = wanted
        job.block = block
    block.used += size
    return <char*>(block + 1) + block.used - size


cdef inline void* take_zeroed(Job* job, size_t size) except NULL nogil:
    return memset(take(job, size), 0, size)


cdef inline int* take_ints(Job* job, size_t count) except NULL nogil:
    return <int*>take(job, count * sizeof(int))


cdef void* enlarged(Job* job, void* old, size_t used, size_t size) except NULL nogil:
    """A larger home for `old`. Callers double, so the abandoned ones add up to less than it."""
    cdef void* home = take(job, size)
    if used:
        memcpy(home, old, used)
    return home


cdef struct Holding:
    Block* block
    size_t used


cdef inline Holding holding(const Job* job) noexcept nogil:
    return Holding(job.block, job.block.used)


cdef void give_back(Job* job, Holding held) noexcept nogil:
    """Free what the job has taken since it held this much."""
    cdef Block* block
    while job.block != held.block:
        block = job.block
        job.block = block.older
        free(block)
    job.block.used = held.used


cdef struct Ints:
    int* items
    int count
    int capacity


cdef inline int push(Job* job, Ints* ints, int value) except -1 nogil:
    if ints.count == ints.capacity:
        if ints.capacity >= 1 << 29:
            out_of_memory()
        ints.capacity = 2 * ints.capacity + 8
        ints.items = <int*>enlarged(
            job, ints.items, ints.count * sizeof(int), ints.capacity * sizeof(int)
        )
    ints.items[ints.count] = value
    ints.count += 1
    return 0


cdef int hear_signals(Job* job) except -1 with gil:
    PyErr_CheckSignals()
    if <object>job.listener is not None:
        (<object>job.listener)(job.progress)
    return 0


cdef int read_clock(Job* job) except -1 nogil:
    cdef double now = hw_seconds()
    job.next_clock = job.work + WORK_BETWEEN_CLOCKS
    if now >= job.deadline:
        out_of_budget("time")
    if now >= job.next_signals:
        hear_signals(job)
        job.next_signals = hw_seconds() + SECONDS_BETWEEN_SIGNALS
    return 0


cdef inline int tick(Job* job, int work) except -1 nogil:
    job.work += work
    if job.work >= job.next_clock:
        read_clock(job)
    return 0
