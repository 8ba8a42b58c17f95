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
        small_share=20, middling_share=11, large_share=23, room_size=78, growth=7, thin=51, lone=72,
        lanky=93, large=188, fours=76, flush=784, level_with=26, sliver=7, clue_cost=-2,
        zero_cost=85, loose_cost=27, one_cost=56, high_cost=8, edge_cost=33, gift_cost=-6,
        split_worth=17, large_clue_cost=-2, trial_rate=21, spread=15, motifs=16, symmetric=21,
    )
    # Even blocks of four to nine cells, with many 2s.
    SCHOOLS[1] = School(
        small_share=25, middling_share=16, large_share=16, room_size=53, growth=3, thin=16,
        lone=232, lanky=188, large=146, fours=148, flush=372, level_with=22, sliver=8,
        clue_cost=-51, zero_cost=86, loose_cost=20, one_cost=22, high_cost=61, edge_cost=52,
        gift_cost=-7, split_worth=3, large_clue_cost=18, trial_rate=69, spread=34, motifs=42,
        symmetric=34,
    )
    # Strips and single cells, with few clues: the walls do the work.
    SCHOOLS[2] = School(
        small_share=28, middling_share=32, large_share=14, room_size=28, growth=12, thin=479,
        lone=591, lanky=375, large=93, fours=46, flush=311, level_with=26, sliver=5, clue_cost=-16,
        zero_cost=62, loose_cost=3, one_cost=19, high_cost=-6, edge_cost=61, gift_cost=-14,
        split_worth=-10, large_clue_cost=-30, trial_rate=33, spread=58, motifs=55, symmetric=11,
    )
    # A lattice of one shape, often symmetric, with low clues.
    SCHOOLS[3] = School(
        small_share=7, middling_share=13, large_share=3, room_size=49, growth=10, thin=17, lone=74,
        lanky=49, large=22, fours=253, flush=294, level_with=33, sliver=4, clue_cost=-54,
        zero_cost=-16, loose_cost=18, one_cost=-29, high_cost=20, edge_cost=56, gift_cost=-12,
        split_worth=13, large_clue_cost=-3, trial_rate=41, spread=102, motifs=18, symmetric=74,
    )
    # The classic mix: mostly blocks, a few strips, and about a third of a room shaded.
    SCHOOLS[4] = School(
        small_share=7, middling_share=18, large_share=39, room_size=58, growth=10, thin=142,
        lone=18, lanky=243, large=342, fours=67, flush=152, level_with=27, sliver=2, clue_cost=3,
        zero_cost=74, loose_cost=21, one_cost=13, high_cost=43, edge_cost=23, gift_cost=-28,
        split_worth=14, large_clue_cost=6, trial_rate=12, spread=30, motifs=24, symmetric=14,
    )
