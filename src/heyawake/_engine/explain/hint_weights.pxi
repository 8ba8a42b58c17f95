# Written by tools/fit_hints.py: the weights of the traits in nearness.pxi.

cdef int HINT_WEIGHTS[TRIAL_PULL + 1]


cdef void make_hint_weights() noexcept nogil:
    HINT_WEIGHTS[STEPS_AWAY] = 1
