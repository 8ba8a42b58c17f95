# A job as Python owns it: Ctrl-C and callers' functions are its poll, and its error is raised.

# While this holds a function, each job of the same context calls it now and then.
watcher = ContextVar("watcher", default=None)


@cython.internal
@cython.final
@cython.no_gc
cdef class JobOwner:
    cdef Job job
    cdef object listener  # called now and then with the job's progress
    cdef object raised  # by the poll

    def __dealloc__(self):
        end_job(&self.job)

    cdef int run(self, Task task, void* request) except -1:
        with nogil:
            run(&self.job, task, request)
        if self.job.error:
            raise self.exception()
        return 0

    cdef object exception(self):
        raised, self.raised = self.raised, None
        if raised is not None:
            return raised
        if self.job.error == OUT_OF_MEMORY:
            return MemoryError()
        if self.job.error == OUT_OF_TIME:
            return out_of_budget("time")
        if self.job.error == DAMAGED_PUZZLE:
            return damaged("its clues do not fit its rooms")
        return SystemError("heyawake reached a board that breaks a rule; please report this puzzle")


cdef bint poll_python(void* host, double progress) noexcept with gil:
    cdef JobOwner owner = <JobOwner>host
    try:
        PyErr_CheckSignals()
        if owner.listener is not None:
            owner.listener(progress)
        watching = watcher.get()
        if watching is not None:
            watching()
    except BaseException as error:
        owner.raised = error
        return True
    return False


cdef JobOwner new_job(double timeout, object listener=None):
    cdef JobOwner owner = JobOwner.__new__(JobOwner)
    owner.listener = listener
    start_job(&owner.job, timeout, <Poll>poll_python, <void*>owner)
    return owner


cdef object out_of_budget(str what):
    return BudgetExceeded(f"the {what} ran out before the answer was known")


cdef object damaged(str how):
    return InputError(f"the puzzle is damaged: {how}")
