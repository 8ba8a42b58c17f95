# The schools that setters fall into. A puzzle's style is drawn around one of them.
#
# Published puzzles do not scatter around one mean, but cluster. The numbers were fitted so that
# finished puzzles spread as those do, in their rooms, their clues and their steps.

cdef enum:
    SCHOOL_COUNT = 4

cdef struct School:
    int small_share  # of puzzles up to 100 cells
    int large_share  # of large ones
    int room_size  # in tenths of a cell
    int thin  # percent of the usual chance: of strips
    int lone  # of single cells
    int lanky  # of rooms three times as long as wide
    int large  # of rooms of ten cells or more
    int fours  # of 2×2 rooms
    int flush  # this and the next ten are as in `Style`
    int level_with
    int sliver
    int clue_cost
    int zero_cost
    int loose_cost
    int one_cost
    int high_cost
    int edge_cost
    int gift_cost
    int split_worth
    int trial_rate
    int spread  # percent: how far one puzzle strays from the school
    int motifs  # percent of puzzles
    int symmetric

cdef School SCHOOLS[SCHOOL_COUNT]


cdef void make_school_table() noexcept nogil:
    # Large rooms with high clues, solved along chains of shaded cells.
    SCHOOLS[0] = School(
        small_share=26, large_share=47, room_size=60, thin=137, lone=55, lanky=115, large=238,
        fours=76, flush=240, level_with=20, sliver=5, clue_cost=-7, zero_cost=87, loose_cost=20,
        one_cost=18, high_cost=10, edge_cost=-8, gift_cost=0, split_worth=11, trial_rate=19,
        spread=99, motifs=19, symmetric=12,
    )
    # Even blocks of four to nine cells, with many 2s.
    SCHOOLS[1] = School(
        small_share=20, large_share=38, room_size=52, thin=21, lone=69, lanky=60, large=108,
        fours=144, flush=398, level_with=26, sliver=4, clue_cost=-24, zero_cost=59, loose_cost=12,
        one_cost=36, high_cost=53, edge_cost=28, gift_cost=0, split_worth=10, trial_rate=53,
        spread=70, motifs=30, symmetric=18,
    )
    # Strips and single cells, with few clues: the walls do the work.
    SCHOOLS[2] = School(
        small_share=31, large_share=17, room_size=40, thin=328, lone=210, lanky=298, large=62,
        fours=45, flush=168, level_with=30, sliver=8, clue_cost=20, zero_cost=60, loose_cost=5,
        one_cost=-13, high_cost=39, edge_cost=41, gift_cost=0, split_worth=-3, trial_rate=37,
        spread=104, motifs=40, symmetric=19,
    )
    # A lattice of one shape, often symmetric, with low clues.
    SCHOOLS[3] = School(
        small_share=7, large_share=9, room_size=53, thin=73, lone=64, lanky=40, large=97, fours=244,
        flush=300, level_with=48, sliver=4, clue_cost=-15, zero_cost=3, loose_cost=4, one_cost=5,
        high_cost=32, edge_cost=44, gift_cost=0, split_worth=4, trial_rate=47, spread=82, motifs=37,
        symmetric=82,
    )
