# The schools that setters fall into. A puzzle's style is drawn around one of them.
#
# Published puzzles do not scatter around one mean, but cluster. The numbers were fitted so that
# finished puzzles spread as those do, in their rooms, their clues and their steps.

cdef enum:
    SCHOOL_COUNT = 5

cdef struct School:
    int small_share  # of puzzles up to 100 cells
    int middling_share  # of those of 200
    int large_share  # of large ones
    int room_size  # in tenths of a cell
    int growth  # of that, on a large board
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
    int large_clue_cost  # added on a large board
    int trial_rate
    int spread  # percent: how far one puzzle strays from the school
    int motifs  # percent of puzzles
    int symmetric

cdef School SCHOOLS[SCHOOL_COUNT]


cdef void make_school_table() noexcept nogil:
    # Large rooms with high clues, solved along chains of shaded cells.
    SCHOOLS[0] = School(
        small_share=21, middling_share=10, large_share=21, room_size=80, growth=7, thin=109,
        lone=72, lanky=101, large=249, fours=82, flush=875, level_with=21, sliver=7, clue_cost=-8,
        zero_cost=92, loose_cost=25, one_cost=41, high_cost=12, edge_cost=18, gift_cost=-4,
        split_worth=14, large_clue_cost=-11, trial_rate=18, spread=41, motifs=16, symmetric=17,
    )
    # Even blocks of four to nine cells, with many 2s.
    SCHOOLS[1] = School(
        small_share=29, middling_share=16, large_share=17, room_size=54, growth=8, thin=16,
        lone=180, lanky=173, large=124, fours=130, flush=261, level_with=21, sliver=9,
        clue_cost=-42, zero_cost=69, loose_cost=17, one_cost=31, high_cost=64, edge_cost=45,
        gift_cost=1, split_worth=0, large_clue_cost=26, trial_rate=68, spread=49, motifs=44,
        symmetric=27,
    )
    # Strips and single cells, with few clues: the walls do the work.
    SCHOOLS[2] = School(
        small_share=26, middling_share=24, large_share=9, room_size=28, growth=13, thin=365,
        lone=537, lanky=592, large=137, fours=54, flush=253, level_with=26, sliver=5, clue_cost=-7,
        zero_cost=62, loose_cost=0, one_cost=14, high_cost=12, edge_cost=30, gift_cost=-2,
        split_worth=-10, large_clue_cost=-27, trial_rate=28, spread=100, motifs=58, symmetric=15,
    )
    # A lattice of one shape, often symmetric, with low clues.
    SCHOOLS[3] = School(
        small_share=6, middling_share=12, large_share=4, room_size=48, growth=9, thin=23, lone=67,
        lanky=30, large=23, fours=241, flush=463, level_with=31, sliver=4, clue_cost=-63,
        zero_cost=-7, loose_cost=20, one_cost=-16, high_cost=24, edge_cost=44, gift_cost=0,
        split_worth=10, large_clue_cost=-6, trial_rate=46, spread=120, motifs=20, symmetric=100,
    )
    # The classic mix: mostly blocks, a few strips, and about a third of a room shaded.
    SCHOOLS[4] = School(
        small_share=6, middling_share=20, large_share=34, room_size=58, growth=12, thin=142,
        lone=23, lanky=227, large=294, fours=78, flush=185, level_with=26, sliver=2, clue_cost=1,
        zero_cost=75, loose_cost=20, one_cost=10, high_cost=41, edge_cost=14, gift_cost=-24,
        split_worth=14, large_clue_cost=-4, trial_rate=12, spread=52, motifs=23, symmetric=19,
    )
