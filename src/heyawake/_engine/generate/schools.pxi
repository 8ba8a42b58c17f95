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
    int flush  # this and the next eight are as in `Style`
    int level_with
    int clue_cost
    int zero_cost
    int loose_cost
    int one_cost
    int high_cost
    int edge_cost
    int split_worth
    int trial_rate
    int spread  # percent: how far one puzzle strays from the school
    int motifs  # percent of puzzles
    int symmetric

cdef School SCHOOLS[SCHOOL_COUNT]


cdef void make_school_table() noexcept nogil:
    # Large rooms with high clues, solved along chains of shaded cells.
    SCHOOLS[0] = School(
        small_share=32, large_share=34, room_size=62, thin=90, lone=40, lanky=110, large=220,
        fours=75, flush=80, level_with=15, clue_cost=-14, zero_cost=60, loose_cost=10, one_cost=28,
        high_cost=5, edge_cost=12, split_worth=5, trial_rate=28, spread=65, motifs=20, symmetric=14,
    )
    # Even blocks of four to nine cells, with many 2s.
    SCHOOLS[1] = School(
        small_share=20, large_share=36, room_size=53, thin=40, lone=40, lanky=55, large=90,
        fours=110, flush=100, level_with=20, clue_cost=-14, zero_cost=65, loose_cost=10,
        one_cost=20, high_cost=22, edge_cost=12, split_worth=5, trial_rate=38, spread=60, motifs=25,
        symmetric=20,
    )
    # Strips and single cells, with few clues: the walls do the work.
    SCHOOLS[2] = School(
        small_share=35, large_share=20, room_size=41, thin=260, lone=220, lanky=130, large=50,
        fours=80, flush=60, level_with=14, clue_cost=22, zero_cost=45, loose_cost=6, one_cost=-5,
        high_cost=25, edge_cost=28, split_worth=2, trial_rate=45, spread=90, motifs=35,
        symmetric=20,
    )
    # A lattice of one shape, often symmetric, with low clues.
    SCHOOLS[3] = School(
        small_share=13, large_share=10, room_size=44, thin=50, lone=60, lanky=60, large=80,
        fours=330, flush=110, level_with=25, clue_cost=0, zero_cost=5, loose_cost=0, one_cost=0,
        high_cost=30, edge_cost=14, split_worth=0, trial_rate=40, spread=90, motifs=55,
        symmetric=70,
    )
