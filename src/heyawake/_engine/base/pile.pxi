# A stack of small numbers that holds none twice.

cdef struct Pile:
    int* items
    int count
    u8* holds


cdef inline Pile new_pile(Job* job, int size) noexcept nogil:
    return Pile(take_ints(job, size + 1), 0, <u8*>take_zeroed(job, size))


cdef inline void pile_if(Pile* pile, int item, bint wanted) noexcept nogil:
    wanted &= pile.holds[item] ^ 1
    pile.items[pile.count] = item
    pile.holds[item] |= wanted
    pile.count += wanted


cdef inline int unpile(Pile* pile) noexcept nogil:
    pile.count -= 1
    pile.holds[pile.items[pile.count]] = False
    return pile.items[pile.count]
