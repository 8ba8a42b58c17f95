# A bound for a room that is nearly as full as its cells allow.
#
# Cut the room's blank cells into pairs that touch, and single ones. Each holds one shaded cell at
# most, so the clue says how many are white. Clauses over the cells alone cannot say that briefly:
# a puzzle of long, full rooms took ten times as long without it.

cdef enum:
    MOST_WHITE_PAIRS = 6  # a looser bound prunes too little to pay for itself


cdef void consider_pairs(Board* b, Region** found, const Room* room, int step) noexcept nogil:
    cdef int i, count
    for i in range(room.size):
        b.lister.taken[room.cells[i]] = b.mark[room.cells[i]] == BLANK
    count = pair_taken(b, room, step)
    tick(b.job, room.size >> 2)
    if count == room.blank or count - room.need > MOST_WHITE_PAIRS:
        return
    # It is a region with no cells, and so with no floating trees to count.
    cdef Region* region = <Region*>take_zeroed(b.job, sizeof(Region))
    region.groups = <int*>take_zeroed(b.job, GROUP_SIZE * count * sizeof(int))
    for i in range(count):
        memcpy(region.groups + GROUP_SIZE * i, b.lister.pairs + 2 * i, 2 * sizeof(int))
    region.count = count
    region.slack = count - room.need
    region.next = found[0]
    found[0] = region


cdef void find_full_rooms(Board* b, Region** found) noexcept nogil:
    """Put each such room at the front of the list, paired across and paired down."""
    cdef int i
    for i in range(b.rooms):
        if b.room[i].state != CLOSED and b.room[i].need > 1:
            consider_pairs(b, found, b.room + i, 1)
            consider_pairs(b, found, b.room + i, b.stride)
