# A call as JavaScript makes it: begin, hand over a puzzle, ask, read the tokens, end.
#
# A module has one thread, so it has one job. A job that fails traps, and the caller reads why.
# Where a reply holds an array, it gives the address, which is good until the call ends.

cdef Job table_job
cdef Job call_job
cdef Packed call_puzzle
cdef Reply call_reply


cdef public void hw_set_up() noexcept nogil:
    start_job(&table_job, 1e15, NULL, NULL)
    make_tables(&table_job)


cdef public void hw_begin(double timeout) noexcept nogil:
    start_job(&call_job, timeout, NULL, NULL)


cdef public void hw_end() noexcept nogil:
    end_job(&call_job)


cdef public int hw_error() noexcept nogil:
    return call_job.error


cdef public void* hw_take(size_t size) noexcept nogil:
    return take(&call_job, size)


cdef public void hw_set_puzzle(
    int width, int height, int rooms, const u8* walls, const int* clues, const u8* marks
) noexcept nogil:
    global call_puzzle
    call_puzzle = Packed(width, height, rooms, walls, clues, marks)


cdef Reply* new_reply() noexcept nogil:
    start_reply(&call_reply, &call_job, call_puzzle.width)
    return &call_reply


cdef Reply* open_reply() noexcept nogil:
    open_object(new_reply(), NULL)
    return &call_reply


cdef Token* close_reply() noexcept nogil:
    close_value(&call_reply)
    return call_reply.tokens


cdef inline void write_address(Reply* r, const char* name, const void* start) noexcept nogil:
    write_number(r, name, <int><size_t>start)
