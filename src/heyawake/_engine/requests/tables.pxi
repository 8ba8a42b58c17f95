# What a host sets up once, before any other task. The tables are only read after that.


cdef void make_tables(Job* job) noexcept nogil:
    """The job must never end, as the tables live in its memory. If it fails, try with another."""
    make_gap_tables()
    make_way_tables(job)  # the last that can fail
    make_agreement_table()
    make_technique_table()
    make_pattern_table()
    make_hint_weights()
    make_shape_table()
    make_preset_table()
    make_route_table()
