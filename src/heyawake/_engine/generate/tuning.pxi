# The weights by which the setter picks its next room and clue (choices.pxi, setter.pxi, style.pxi).
#
# A choice's worth is the sum of its `_WORTH`s less its `_COST`s, and the highest wins. The unit is
# a sixteenth of what one new mark in an earlier room is worth. The numbers were fitted together
# with presets.pxi, and are frozen like them: generator 2's seeds rest on every one.

cdef enum:  # how often each shape is tried, for each way round
    CHANCE_1X1 = 84
    CHANCE_1X2 = 275
    CHANCE_1X3 = 405
    CHANCE_1X4 = 274
    CHANCE_2X2 = 1760
    CHANCE_2X3 = 1149
    CHANCE_2X4 = 212
    CHANCE_3X3 = 1547
    CHANCE_3X4 = 334
    CHANCE_GIANT = 70
    LONGER_STRIP = 52  # percent of that, for each cell more of length
    LONGER_BLOCK = 13
    OWN_IMAGE_FACTOR = 3  # for a room that is symmetric by itself
    MOTIF_FACTOR = 6  # for the motif's shape
    BANDS_FACTOR = 2  # for walls in line, in a puzzle of bands

cdef enum:  # how far one puzzle's style strays: in tenths of a doubling, then as costs
    SIZE_SPREAD = 7
    SHAPE_SPREAD = 9  # of each shape by itself
    THIN_SPREAD = 13
    LONE_SPREAD = 41
    LANKY_SPREAD = 20
    LARGE_SPREAD = 14
    TRIAL_SPREAD = 13
    REACH_SPREAD = 5
    CLUE_SPREAD = 6
    ZERO_SPREAD = 38
    GAP_SPREAD = 115
    TRIAL_WORTH_SPREAD = 132

cdef enum:  # percent of puzzles
    BANDS_PERCENT = 54
    HARD_THINNING_PERCENT = 29  # that are thinned with trials
    QUARTER_TURN_PERCENT = 20  # of the symmetric ones
    TWO_MIRRORS_PERCENT = 12

cdef enum:  # percent less on a large board
    CALMER_WHEN_LARGE = 58
    THINNER_WHEN_LARGE = 76
    FEWER_MOTIFS_WHEN_LARGE = 65
    FEWER_TRIALS_WHEN_LARGE = 37
    LESS_SYMMETRIC_WHEN_LARGE = 76

cdef enum:  # what an easy puzzle has in place of its preset's
    EASY_ROOM_SIZE = 47
    EASY_LONE = 13
    EASY_LONE_COST = 47
    EASY_LARGE = 5  # percent of the preset's, as are the next two
    EASY_NINES = 83
    EASY_THIN = 82
    EASY_CLUE_COST = -31
    EASY_ONE_COST = -18
    EASY_FULL_COST = -3
    EASY_CLUE_COST_A_CELL = 4
    EASY_EDGE_COST = 5
    EASY_ZERO_COST = 27
    EASY_LOOSE_COST = 4

cdef enum:  # marks and blank cells
    OLD_MARK_WORTH = 16
    OPEN_MARK_WORTH = 4  # in open space or the new room
    SHADED_WORTH = -16  # more
    FOCUS_WORTH = 47  # more
    RIM_BLANK_COST = 5  # in the new room
    DEEP_BLANK_COST = 6  # more, if no open space touches it
    IMAGE_BLANK_PERCENT = 50  # of that, in its images

cdef enum:  # rooms
    CELL_WORTH = 33  # for every four of a room's first twelve cells
    LARGE_CELL_WORTH = 14  # for each cell beyond those
    # Added to CELL_WORTH while the rooms so far are smaller than the style wants, and taken off
    # while they are larger. It is in full when there are as many rooms too many as the board is
    # wide.
    CATCH_UP_WORTH = 31
    RANK_COST = 4  # for each shape that was drawn before this one

cdef enum:  # clues, besides the style's costs
    MOST_ROOM_SPLITS = 2
    MOTIF_WORTH = 38
    AVOIDED_GIFT_COST = 150
    IMAGE_CLUE_COST = 24
    LATE_CLUE_WORTH = -54  # in a room that was laid earlier
    FAR_CLUE_WORTH = 20  # more, for each step from the focus to open space
    DEAREST_CLUE = 60  # over the style's cost: a dearer one is not tried

cdef enum:  # trials
    TRIAL_WORTH = 93
    IDLE_TRIAL_COST = -4
    TRIAL_REACH = 37  # marks, after which one is given up
    TRIAL_BOX = 2  # cells around the focus
    SEEKING_PERCENT = 83  # of choices are weighed with their trials, while some are wanted
    SPARE_TRIALS = 1  # allowed beyond the style's rate, to save a repair

cdef enum:  # how much is tried for one choice
    MOST_SHAPES_TRIED = 10
    SHAPES_WEIGHED = 2  # that fit: more cost more than they save
    OPEN_REACH = 3  # steps from the focus to a new room
    CLUE_FROM = 2  # steps from the focus to open space, from which late clues are tried
    NOISE = 3  # this much less worth halves a choice's chance

cdef enum:  # how much each repair near the focus loosens the next choice there
    NOISE_WHEN_STUCK = 8  # in quarters
    STUCK_SHRINK = 3  # of CELL_WORTH, in quarters
    PATIENCE_WORTH = 22  # on DEAREST_CLUE
    SPARED_FALL = 3
    LOSS_GROWTH = 4
    MOST_TROUBLE = 18  # repairs, after which those start afresh

cdef enum:  # repairs
    UP_REACH = 1  # cells that the box may reach from the focus, less one
    SIDE_REACH = 2
    DOWN_REACH = 3
    GROWTH_REPAIRS = 4  # repairs for one cell more
    LAST_GROWTH = 8
    RECENT_ACTS = 26  # a room laid before so many is old
    SPARED_PERCENT = 100  # of old rooms
    LEAST_SPARED = 85
    USUAL_LOSS = 36  # of marks, besides the cells taken out
    MOST_REPAIRS = 20  # with no progress, before a retreat
    REPAIRS_A_COLUMN = 6  # more, for four columns
    MOST_RETREAT = 4  # cells from the focus
    CELLS_A_RETREAT = 20  # that are done, for each retreat allowed at one place
