# Written by tools/fit_hints.py: the weights of the traits in nearness.pxi.

cdef int HINT_WEIGHTS[TRIAL_PULL + 1]


cdef void make_hint_weights() noexcept nogil:
    cdef int* weights = [
        0, 0, -88, -88, 34, 34, 77, 34, -6, -98, -43, -43, 162, -38, 0, 0, 0, 0, 0, 0, 0,
        -5, 9, 4, -11, -11, 13, 14, 51, 57, -34, -63, 40, -98, -22, 9, -19, 400,
    ]
    memcpy(HINT_WEIGHTS, weights, sizeof(HINT_WEIGHTS))
