# The state of the complete search: variables, clauses, counters, and the order of decisions.
#
# A variable is a cell, or one that the encoding adds. Literal 2v says that v is shaded, or true,
# and 2v + 1 that it is not.

cdef enum:  # a literal's value; that of literal 2v is also v's mark
    UNSET = 0
    TRUE = 1
    FALSE = 2

cdef enum:  # why a literal is true: one of these, plus four times a detail
    DECIDED = 0  # the detail BY_COUNTER or BY_LOOP makes it a consequence instead
    BY_CLAUSE = 1
    BY_LITERAL = 2  # the detail is the other, false literal of a clause of two
    BY_COUNTER = 4
    BY_LOOP = 8

cdef enum:  # a clause's fields in the store
    SIZE = 0
    GLUE = 1  # the decision levels in it when it was learnt; 0 if it is a rule
    USED = 2
    LITERALS = 3

cdef enum:
    NO_NODE_LIMIT = -1
    LARGEST_STORE = 1 << 29  # a reason is four times a place in it, and must fit an int

cdef struct Counter:
    int* variables
    int size
    int most[2]  # how many may be true, and how many false
    int count[2]
    const Region* region  # whose white groups it counts, or NULL
    int stirs  # the counter of the region that its variables belong to, if that is one room; or 0

cdef struct Variable:
    u64 activity
    int level
    int reason
    int counter  # 0 if it is in none
    int heap_place  # from 1; 0 if it is not in the heap
    u8 phase  # the low bit of the literal that it last had
    u8 seen

cdef struct Level:
    int start
    int relabelled
    int stamp

cdef struct Search:
    Job* job
    Board* board
    Forest* forest
    int variables
    Variable* variable
    u8* value
    int* trail
    int* position  # by variable, on the trail
    int assigned
    int followed
    Level* levels
    int level
    int floor  # decisions up to this level are kept: they say which solutions are still to come
    Ints store
    Ints* watches  # by literal: pairs of a clause and a literal whose truth satisfies it
    int learnt
    int learnt_limit
    Counter* counter
    int counters
    int* heap
    int heaped
    u64 bump
    Region* regions  # the search decides the groups of the last first, which suits the crowded
    Worklist stirred  # the counters of the regions whose slack must be looked at again
    Ints wide  # those of the regions of several rooms, which always must
    # The false literals of the broken clause, or of a reason.
    int* why
    int why_size
    int* clause  # the one being built
    int* touched
    Walk walk
    i64 nodes
    i64 most_nodes
    LastCheck* check
    bint is_loose  # whether some room has too many ways to list
    LocalSearch* local
    i64 conflicts
    i64 last_work  # of the job
    bint starved  # of nodes or work
    bint exhausted
    bint at_solution


cdef inline void assign(Search* s, int literal, int reason) noexcept nogil:
    cdef Variable* v = s.variable + (literal >> 1)
    s.value[literal] = TRUE
    s.value[literal ^ 1] = FALSE
    v.level = s.level
    v.reason = reason
    s.position[literal >> 1] = s.assigned
    s.trail[s.assigned] = literal
    s.assigned += 1


cdef inline void raise_in_heap(Search* s, int variable) noexcept nogil:
    cdef int place = s.variable[variable].heap_place
    cdef u64 activity = s.variable[variable].activity
    while place > 1 and s.variable[s.heap[place >> 1]].activity < activity:
        s.heap[place] = s.heap[place >> 1]
        s.variable[s.heap[place]].heap_place = place
        place >>= 1
    s.heap[place] = variable
    s.variable[variable].heap_place = place


cdef inline void offer(Search* s, int variable) noexcept nogil:
    if not s.variable[variable].heap_place:
        s.heaped += 1
        s.variable[variable].heap_place = s.heaped
        raise_in_heap(s, variable)


cdef inline int most_active(Search* s) noexcept nogil:
    """Take the top of the heap, which must not be empty."""
    cdef int top = s.heap[1], last = s.heap[s.heaped], place = 1, child
    cdef u64 activity = s.variable[last].activity
    s.heaped -= 1
    while 2 * place <= s.heaped:
        child = 2 * place  # the slot past the end still holds `last`, so it is safe to read
        child += s.variable[s.heap[child + 1]].activity > s.variable[s.heap[child]].activity
        if s.variable[s.heap[child]].activity <= activity:
            break
        s.heap[place] = s.heap[child]
        s.variable[s.heap[place]].heap_place = place
        place = child
    s.heap[place] = last
    s.variable[last].heap_place = place
    s.variable[top].heap_place = 0
    return top


cdef inline void bump(Search* s, int variable) noexcept nogil:
    s.variable[variable].activity += s.bump
    if s.variable[variable].heap_place:
        raise_in_heap(s, variable)


cdef void age_activity(Search* s) noexcept nogil:
    # In integers, so that a node budget ends at the same place on every machine.
    cdef int i
    s.bump += s.bump >> 4
    if s.bump >> 56:
        s.bump >>= 36
        for i in range(s.variables):
            s.variable[i].activity >>= 36


cdef inline void watch(Search* s, int literal, int clause, int other) noexcept nogil:
    push(s.job, s.watches + literal, clause)
    push(s.job, s.watches + literal, other)


cdef inline void watch_clause(Search* s, int clause) noexcept nogil:
    cdef int* literals = s.store.items + clause + LITERALS
    watch(s, literals[0], clause, literals[1])
    watch(s, literals[1], clause, literals[0])


cdef int store_clause(Search* s, const int* literals, int size, int glue) noexcept nogil:
    """Keep a clause of two or more literals, watching the first two. Returns its place."""
    cdef int i, clause = s.store.count
    if size + LITERALS >= LARGEST_STORE - clause:
        fail(s.job, OUT_OF_MEMORY)
    push(s.job, &s.store, size)
    push(s.job, &s.store, glue)
    push(s.job, &s.store, 1)
    for i in range(size):
        push(s.job, &s.store, literals[i])
    watch_clause(s, clause)
    s.learnt += glue > 0
    return clause


cdef void forget_clauses(Search* s) noexcept nogil:
    """Drop the learnt clauses that lay idle since the last time. The search is at its floor."""
    cdef int* store = s.store.items
    cdef int i, size, at = 0, kept = 0
    for i in range(s.assigned):
        s.variable[s.trail[i] >> 1].reason = DECIDED
    for i in range(2 * s.variables):
        s.watches[i].count = 0
    s.learnt = 0
    while at < s.store.count:
        size = store[at + SIZE] + LITERALS
        if store[at + GLUE] <= 2 or store[at + USED] > (store[at + GLUE] > 6):
            memmove(store + kept, store + at, size * sizeof(int))
            store[kept + USED] = 0
            s.learnt += store[kept + GLUE] > 0
            watch_clause(s, kept)
            kept += size
        at += size
    s.store.count = kept
    s.learnt_limit = max(s.learnt_limit + 100, s.learnt + 1000)
    tick(s.job, kept >> 3)


cdef void backtrack(Search* s, int level) noexcept nogil:
    cdef int i, literal
    cdef Variable* v
    if level >= s.level:
        return
    cdef Level* first_gone = s.levels + level + 1
    for i in range(first_gone.start, s.assigned):
        literal = s.trail[i]
        v = s.variable + (literal >> 1)
        s.value[literal] = s.value[literal ^ 1] = UNSET
        s.counter[v.counter].count[literal & 1] -= i < s.followed
        v.phase = literal & 1
        offer(s, literal >> 1)
    s.job.work += s.assigned - first_gone.start
    s.assigned = s.followed = first_gone.start
    cut_forest(s.forest, first_gone.relabelled)
    s.level = level
