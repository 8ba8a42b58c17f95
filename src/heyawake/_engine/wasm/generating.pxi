# The generators, as JavaScript calls them. The call's puzzle is the draft, or gives just the size.

cdef Order call_order


cdef public void hw_set_order(
    u64 seed, int level, bint all_clues, bint irregular, int symmetry, int least_score,
    int most_score, int techniques, int patterns, bint adds_walls
) noexcept nogil:
    cdef Order* order = &call_order
    memset(order, 0, sizeof(Order))
    order.job, order.given = &call_job, call_puzzle
    order.seed, order.level = seed, level
    order.all_clues, order.irregular = all_clues, irregular
    order.symmetry, order.adds_walls = symmetry, adds_walls
    order.least_score, order.most_score = least_score, most_score
    order.techniques, order.patterns = techniques, patterns


cdef Token* reply_with_puzzle(const Output* made) noexcept nogil:
    cdef Reply* r = open_reply()
    if made:
        write_number(r, "rooms", made.packed.rooms)
        write_address(r, "walls", made.packed.walls)
        write_address(r, "clues", made.packed.clues)
    return close_reply()


cdef public Token* hw_generate(int version) noexcept nogil:
    if version == 1:
        make_first(&call_order)
    else:
        make_second(&call_order)
    return reply_with_puzzle(call_order.made)


cdef public Token* hw_complete() noexcept nogil:
    complete_draft(&call_order)
    return reply_with_puzzle(call_order.made)


cdef public Token* hw_reachable_scores(int width, int height, int level) noexcept nogil:
    cdef Reply* r = open_reply()
    cdef int least = 0, most = 0
    score_range(width, height, level, &least, &most)
    write_number(r, "least", least)
    write_number(r, "most", most)
    return close_reply()
