# Random numbers, in integers alone, so that a seed gives the same stream on every machine.
#
# No expression may draw twice: C does not fix the order of its operands.

cdef struct Dice:
    u64 state


cdef inline u64 scramble(u64 bits) noexcept nogil:
    """The mixing step of SplitMix64 (Steele, Lea and Flood, 2014)."""
    bits = (bits ^ bits >> 30) * <u64>0xBF58476D1CE4E5B9
    bits = (bits ^ bits >> 27) * <u64>0x94D049BB133111EB
    return bits ^ bits >> 31


cdef inline u64 draw_bits(Dice* dice) noexcept nogil:
    dice.state += <u64>0x9E3779B97F4A7C15
    return scramble(dice.state)


cdef inline int draw_below(Dice* dice, int bound) noexcept nogil:
    return <int>((draw_bits(dice) >> 32) * <u64>bound >> 32)


cdef inline int draw_allowance(Dice* dice, int halving) noexcept nogil:
    """A random number that passes n with a chance of about 2 ** -(n / halving)."""
    cdef u64 bits = draw_bits(dice)
    return hw_lowest_bit(bits | <u64>1 << 30) * halving + <int>((bits >> 32) * <u64>halving >> 32)


cdef inline bint draw_chance(Dice* dice, int percent) noexcept nogil:
    return draw_below(dice, 100) < percent


cdef void shuffle(Dice* dice, int* values, int count) noexcept nogil:
    cdef int i, other
    for i in range(1, count):
        other = draw_below(dice, i + 1)
        values[i], values[other] = values[other], values[i]
