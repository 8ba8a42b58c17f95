# Written by tools/fit_hints.py: the weights of the traits in nearness.pxi.

cdef int HINT_WEIGHTS[TRIAL_PULL + 1]


cdef void make_hint_weights() noexcept nogil:
    cdef int* weights = [
        0, 0, -133, -133, 10, 10, 72, 10, 34, -153, 55, 55, 149, -35, 0, 0, 0, 0, 0, 0, 0,
        -124, -44, 10, 27, 53, 79, 23, 40, 64, -6, -72, 400,
    ]
    memcpy(HINT_WEIGHTS, weights, sizeof(HINT_WEIGHTS))
