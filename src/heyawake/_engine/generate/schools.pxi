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
        small_share=19, middling_share=22, large_share=28, room_size=64, growth=10, thin=171,
        lone=32, lanky=124, large=308, fours=57, flush=303, level_with=26, sliver=5, clue_cost=-3,
        zero_cost=92, loose_cost=22, one_cost=9, high_cost=12, edge_cost=7, gift_cost=-14,
        split_worth=17, large_clue_cost=10, trial_rate=13, spread=117, motifs=15, symmetric=13,
    )
    # Even blocks of four to nine cells, with many 2s.
    SCHOOLS[1] = School(
        small_share=21, middling_share=25, large_share=26, room_size=53, growth=10, thin=30,
        lone=95, lanky=108, large=93, fours=108, flush=290, level_with=26, sliver=4, clue_cost=-36,
        zero_cost=62, loose_cost=18, one_cost=42, high_cost=59, edge_cost=31, gift_cost=-9,
        split_worth=12, large_clue_cost=10, trial_rate=48, spread=63, motifs=25, symmetric=22,
    )
    # Strips and single cells, with few clues: the walls do the work.
    SCHOOLS[2] = School(
        small_share=30, middling_share=22, large_share=7, room_size=32, growth=10, thin=272,
        lone=195, lanky=237, large=54, fours=62, flush=128, level_with=27, sliver=7, clue_cost=12,
        zero_cost=53, loose_cost=6, one_cost=-15, high_cost=29, edge_cost=48, gift_cost=8,
        split_worth=3, large_clue_cost=10, trial_rate=30, spread=105, motifs=42, symmetric=17,
    )
    # A lattice of one shape, often symmetric, with low clues.
    SCHOOLS[3] = School(
        small_share=7, middling_share=12, large_share=4, room_size=51, growth=10, thin=64, lone=42,
        lanky=34, large=81, fours=270, flush=274, level_with=34, sliver=4, clue_cost=-38,
        zero_cost=-4, loose_cost=2, one_cost=8, high_cost=22, edge_cost=45, gift_cost=-6,
        split_worth=8, large_clue_cost=10, trial_rate=58, spread=96, motifs=28, symmetric=100,
    )
    # The classic mix: mostly blocks, a few strips, and about a third of a room shaded.
    SCHOOLS[4] = School(
        small_share=8, middling_share=19, large_share=35, room_size=58, growth=10, thin=95, lone=63,
        lanky=116, large=200, fours=82, flush=296, level_with=26, sliver=4, clue_cost=-20,
        zero_cost=77, loose_cost=20, one_cost=25, high_cost=35, edge_cost=19, gift_cost=-12,
        split_worth=14, large_clue_cost=10, trial_rate=28, spread=50, motifs=20, symmetric=17,
    )
