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
        small_share=17, middling_share=10, large_share=18, room_size=83, growth=7, thin=79, lone=77,
        lanky=114, large=195, fours=63, flush=775, level_with=22, sliver=7, clue_cost=-6,
        zero_cost=91, loose_cost=29, one_cost=45, high_cost=8, edge_cost=14, gift_cost=-7,
        split_worth=14, large_clue_cost=-12, trial_rate=20, spread=39, motifs=14, symmetric=17,
    )
    # Even blocks of four to nine cells, with many 2s.
    SCHOOLS[1] = School(
        small_share=30, middling_share=16, large_share=18, room_size=53, growth=6, thin=20,
        lone=218, lanky=186, large=117, fours=132, flush=297, level_with=21, sliver=8,
        clue_cost=-44, zero_cost=70, loose_cost=15, one_cost=28, high_cost=57, edge_cost=49,
        gift_cost=-3, split_worth=2, large_clue_cost=22, trial_rate=60, spread=51, motifs=46,
        symmetric=28,
    )
    # Strips and single cells, with few clues: the walls do the work.
    SCHOOLS[2] = School(
        small_share=28, middling_share=25, large_share=9, room_size=27, growth=17, thin=400,
        lone=509, lanky=452, large=138, fours=56, flush=232, level_with=25, sliver=5, clue_cost=-15,
        zero_cost=65, loose_cost=0, one_cost=14, high_cost=6, edge_cost=30, gift_cost=-7,
        split_worth=-12, large_clue_cost=-25, trial_rate=31, spread=102, motifs=56, symmetric=14,
    )
    # A lattice of one shape, often symmetric, with low clues.
    SCHOOLS[3] = School(
        small_share=6, middling_share=13, large_share=3, room_size=50, growth=10, thin=24, lone=72,
        lanky=30, large=25, fours=235, flush=443, level_with=34, sliver=4, clue_cost=-68,
        zero_cost=4, loose_cost=18, one_cost=-18, high_cost=24, edge_cost=40, gift_cost=7,
        split_worth=10, large_clue_cost=-1, trial_rate=44, spread=120, motifs=21, symmetric=100,
    )
    # The classic mix: mostly blocks, a few strips, and about a third of a room shaded.
    SCHOOLS[4] = School(
        small_share=7, middling_share=18, large_share=39, room_size=58, growth=12, thin=119,
        lone=24, lanky=273, large=320, fours=78, flush=190, level_with=26, sliver=2, clue_cost=5,
        zero_cost=76, loose_cost=23, one_cost=12, high_cost=42, edge_cost=12, gift_cost=-32,
        split_worth=14, large_clue_cost=-1, trial_rate=14, spread=55, motifs=28, symmetric=19,
    )
