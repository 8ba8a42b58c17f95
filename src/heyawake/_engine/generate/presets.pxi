# Style presets. Each puzzle draws one, and varies it at random into a `Style` of its own.
#
# Published puzzles fall into clusters, and each preset was fitted to one, by its rooms, clues and
# steps. These are frozen, since generator 2's seeds rest on every number. tools/fit_styles.py fits
# presets to any file of puzzles, for a later generator.

cdef enum:
    PRESET_COUNT = 8
    STRIPS_PRESET = 2
    DOMINOES_PRESET = 6
    STRIPS_PERCENT = 33  # of fine styles; the rest have dominoes

cdef struct Preset:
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
    int sixes  # of 2×3 rooms
    int nines  # of 3×3 rooms
    int dominoes  # of 1×2 rooms, besides `thin`
    int large_clue_cost  # added on a large board
    int spread  # percent: how far one puzzle strays from the preset
    int motifs  # percent of puzzles, as are the next four
    int symmetric
    int giants  # of large ones: with a room far larger than the rest
    int avoids_gifts  # that avoid clues which mark something by themselves
    int chain_trials
    int flush  # this and the rest are as in `Style`
    int level_with
    int sliver
    int lone_cost
    int clue_cost
    int clue_cost_a_cell
    int zero_cost
    int one_cost
    int two_cost
    int high_cost
    int loose_cost
    int full_cost
    int small_clue_cost
    int strip_clue_cost
    int edge_cost
    int gift_cost
    int gap_worth
    int split_worth
    int room_split_worth
    int trial_rate

cdef Preset PRESETS[PRESET_COUNT]
cdef Preset AYEHEYA_PRESET


cdef void make_preset_table() noexcept nogil:
    global AYEHEYA_PRESET
    # Large, long rooms with high, full clues, solved along chains of shaded cells.
    PRESETS[0] = Preset(
        small_share=11, middling_share=6, large_share=16, room_size=81, growth=7, thin=44, lone=69,
        lanky=300, large=134, fours=30, sixes=75, nines=66, dominoes=72, large_clue_cost=24,
        spread=14, motifs=25, symmetric=30, giants=46, avoids_gifts=30, chain_trials=60, flush=1270,
        level_with=29, sliver=7, lone_cost=19, clue_cost=-16, clue_cost_a_cell=-1, zero_cost=87,
        one_cost=36, two_cost=3, high_cost=-4, loose_cost=17, full_cost=-36, small_clue_cost=-18,
        strip_clue_cost=-12, edge_cost=41, gift_cost=-28, gap_worth=50, split_worth=19,
        room_split_worth=61, trial_rate=42,
    )
    # Even blocks of four to nine cells, with many clues and many trials.
    PRESETS[1] = Preset(
        small_share=16, middling_share=17, large_share=8, room_size=47, growth=0, thin=26, lone=172,
        lanky=392, large=122, fours=72, sixes=142, nines=106, dominoes=77, large_clue_cost=20,
        spread=31, motifs=42, symmetric=40, giants=35, avoids_gifts=34, chain_trials=60, flush=406,
        level_with=16, sliver=9, lone_cost=14, clue_cost=-46, clue_cost_a_cell=3, zero_cost=91,
        one_cost=14, two_cost=17, high_cost=43, loose_cost=12, full_cost=2, small_clue_cost=7,
        strip_clue_cost=5, edge_cost=48, gift_cost=-26, gap_worth=41, split_worth=2,
        room_split_worth=40, trial_rate=80,
    )
    # Strips, with few clues: the walls do the work.
    PRESETS[2] = Preset(
        small_share=12, middling_share=12, large_share=4, room_size=27, growth=15, thin=416,
        lone=193, lanky=275, large=73, fours=96, sixes=71, nines=110, dominoes=80,
        large_clue_cost=-29, spread=54, motifs=69, symmetric=9, giants=25, avoids_gifts=29,
        chain_trials=88, flush=231, level_with=25, sliver=6, lone_cost=-15, clue_cost=-18,
        clue_cost_a_cell=4, zero_cost=42, one_cost=25, two_cost=-1, high_cost=-8, loose_cost=6,
        full_cost=4, small_clue_cost=8, strip_clue_cost=24, edge_cost=64, gift_cost=-16,
        gap_worth=46, split_worth=-6, room_split_worth=78, trial_rate=28,
    )
    # A lattice of one shape, often symmetric, with low clues.
    PRESETS[3] = Preset(
        small_share=12, middling_share=9, large_share=2, room_size=49, growth=8, thin=18, lone=84,
        lanky=55, large=18, fours=226, sixes=131, nines=76, dominoes=96, large_clue_cost=-4,
        spread=95, motifs=23, symmetric=78, giants=12, avoids_gifts=16, chain_trials=62, flush=208,
        level_with=35, sliver=4, lone_cost=34, clue_cost=-34, clue_cost_a_cell=4, zero_cost=-22,
        one_cost=-28, two_cost=-23, high_cost=28, loose_cost=18, full_cost=15, small_clue_cost=-13,
        strip_clue_cost=6, edge_cost=66, gift_cost=1, gap_worth=60, split_worth=11,
        room_split_worth=85, trial_rate=47,
    )
    # Blocks of six cells or more, about a third shaded, with few trials.
    PRESETS[4] = Preset(
        small_share=5, middling_share=10, large_share=26, room_size=70, growth=12, thin=76, lone=42,
        lanky=182, large=264, fours=80, sixes=154, nines=176, dominoes=42, large_clue_cost=24,
        spread=6, motifs=7, symmetric=12, giants=0, avoids_gifts=0, chain_trials=100, flush=122,
        level_with=25, sliver=1, lone_cost=15, clue_cost=4, clue_cost_a_cell=1, zero_cost=86,
        one_cost=25, two_cost=-12, high_cost=46, loose_cost=25, full_cost=-28, small_clue_cost=0,
        strip_clue_cost=8, edge_cost=20, gift_cost=-18, gap_worth=38, split_worth=19,
        room_split_worth=34, trial_rate=10,
    )
    # Rows of blocks with walls in line, hardly a strip, and many 2s.
    PRESETS[5] = Preset(
        small_share=5, middling_share=6, large_share=18, room_size=69, growth=11, thin=16, lone=13,
        lanky=42, large=55, fours=112, sixes=154, nines=56, dominoes=46, large_clue_cost=3,
        spread=28, motifs=17, symmetric=25, giants=22, avoids_gifts=46, chain_trials=77, flush=364,
        level_with=55, sliver=1, lone_cost=32, clue_cost=17, clue_cost_a_cell=0, zero_cost=104,
        one_cost=31, two_cost=-20, high_cost=9, loose_cost=20, full_cost=1, small_clue_cost=-5,
        strip_clue_cost=-11, edge_cost=35, gift_cost=-10, gap_worth=42, split_worth=23,
        room_split_worth=83, trial_rate=40,
    )
    # Single cells and dominoes, with many 1s.
    PRESETS[6] = Preset(
        small_share=14, middling_share=15, large_share=8, room_size=30, growth=9, thin=287,
        lone=1558, lanky=88, large=86, fours=42, sixes=55, nines=41, dominoes=200,
        large_clue_cost=-28, spread=47, motifs=53, symmetric=18, giants=10, avoids_gifts=40,
        chain_trials=81, flush=394, level_with=34, sliver=5, lone_cost=-10, clue_cost=-20,
        clue_cost_a_cell=4, zero_cost=34, one_cost=1, two_cost=3, high_cost=14, loose_cost=8,
        full_cost=15, small_clue_cost=-28, strip_clue_cost=-5, edge_cost=40, gift_cost=-28,
        gap_worth=76, split_worth=-11, room_split_worth=82, trial_rate=78,
    )
    # Rooms of every size, with clued strips and with large rooms left bare.
    PRESETS[7] = Preset(
        small_share=5, middling_share=11, large_share=22, room_size=66, growth=10, thin=139,
        lone=15, lanky=217, large=576, fours=56, sixes=84, nines=97, dominoes=91,
        large_clue_cost=-2, spread=16, motifs=30, symmetric=24, giants=43, avoids_gifts=0,
        chain_trials=83, flush=100, level_with=26, sliver=3, lone_cost=9, clue_cost=26,
        clue_cost_a_cell=1, zero_cost=67, one_cost=10, two_cost=-1, high_cost=55, loose_cost=18,
        full_cost=-1, small_clue_cost=-4, strip_clue_cost=-38, edge_cost=41, gift_cost=-50,
        gap_worth=85, split_worth=18, room_split_worth=92, trial_rate=9,
    )
    # Ayeheya: large rooms, most of them with no clue.
    AYEHEYA_PRESET = Preset(
        small_share=100, middling_share=100, large_share=1, room_size=76, growth=3, thin=44,
        lone=92, lanky=167, large=134, fours=30, sixes=108, nines=66, dominoes=72,
        large_clue_cost=44, spread=19, motifs=35, symmetric=34, giants=46, avoids_gifts=13,
        chain_trials=75, flush=1270, level_with=29, sliver=7, lone_cost=22, clue_cost=-15,
        clue_cost_a_cell=-2, zero_cost=87, one_cost=39, two_cost=-5, high_cost=-4, loose_cost=18,
        full_cost=-31, small_clue_cost=-36, strip_clue_cost=-12, edge_cost=52, gift_cost=-28,
        gap_worth=39, split_worth=19, room_split_worth=61, trial_rate=1,
    )
