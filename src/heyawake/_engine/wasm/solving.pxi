# The solver, as JavaScript calls it. What it has found can still be read after the time runs out.

cdef Solver call_solver


cdef public void hw_solve(i64 most_nodes) noexcept nogil:
    prepare_solver(&call_solver, &call_job, &call_puzzle, most_nodes)
    find_two(&call_solver)


cdef public Token* hw_solutions() noexcept nogil:
    cdef Solver* v = &call_solver
    cdef Reply* r = open_reply()
    v.starved |= call_job.error == OUT_OF_TIME
    write_word(r, "status", status_name(status_of(v)))
    write_address(r, "solution", v.first if v.found else NULL)
    write_address(r, "other", v.solution if v.found > 1 else NULL)
    write_number(r, "nodes", nodes_used(v))
    return close_reply()
