# A puzzle's style: the rooms and clues that its setter likes. Each puzzle draws its own.

cdef enum:
    LONGEST_NEW_SIDE = 10
    MOST_CHANCE = 1 << 18  # of a shape, however often favoured: more would overflow
    TINY = 50  # cells: with few rooms, or symmetry, a smaller board's puzzles would recur
    TINY_FOURS = 30  # and so they would with many 2×2 rooms, or many walls that end together
    TINY_FLUSH = 60
    MIDDLING = 200  # cells
    FULLY_LARGE = 330  # cells

cdef struct Style:
    int shape_chance[LONGEST_NEW_SIDE + 1][LONGEST_NEW_SIDE + 1]  # by height and width
    int room_size  # in tenths of a cell
    int flush  # how much likelier a side is for ending where its neighbours do
    int level_with  # or for going on in line with a wall
    int sliver  # and that of one which leaves a strip one cell wide
    int lone_cost  # of a room of one cell
    int clue_cost
    int zero_cost
    int loose_cost
    int one_cost
    int two_cost
    int strip_clue_cost  # in a room one cell wide
    int small_clue_cost  # in a room of one or two cells
    int full_cost  # for half of a room or more
    int clue_cost_a_cell
    int high_cost  # of a clue of 4 or more
    int edge_cost  # of a clue at the edge, where clues tell most and so would gather
    int gap_worth  # of a clue whose ways the gaps narrow
    int gift_cost  # of a clue that marks something by itself
    int split_worth  # of a dot that a chain of shaded cells forces
    int motif_size  # the rooms of this size like the next clue; 0 if there is no motif
    int motif_clue
    int trial_rate  # that it aims at, for 1000 cells
    int trial_worth  # of a clue that allows a trial which leads somewhere
    int trial_reach
    int room_split_worth
    bint chain_trials  # whether a trial is likely just for extending a chain
    bint any_trial  # or only the likely ones
    bint dot_trials  # whether it also supposes that cells are white
    int symmetric  # percent of puzzles
    int bent  # percent of rooms


cdef inline int draw_between(Rng* rng, int least, int most) noexcept nogil:
    return least + draw_below(rng, most - least + 1)


cdef inline int draw_around(Rng* rng, int middle, int spread) noexcept nogil:
    """Within `spread` of the middle, and more often near it."""
    cdef int up = draw_below(rng, spread + 1)
    return middle + up - draw_below(rng, spread + 1)


cdef inline int draw_factor(Rng* rng, int spread) noexcept nogil:
    """A percentage that is as likely to halve as to double. `spread` is in tenths of a doubling."""
    cdef int tenths = draw_around(rng, 60, spread)
    return (100 + 8 * (tenths % 10) << tenths // 10) >> 6


cdef int usual_shape_chance(int short_side, int long_side) noexcept nogil:
    cdef int chance, side = 2
    if short_side == 1:
        if long_side <= 3:
            return CHANCE_1X1 if long_side == 1 else CHANCE_1X2 if long_side == 2 else CHANCE_1X3
        chance, side = CHANCE_1X4, 4
    elif short_side == 2:
        if long_side <= 3:
            return CHANCE_2X2 if long_side == 2 else CHANCE_2X3
        chance, side = CHANCE_2X4, 4
    elif long_side == 3:
        return CHANCE_3X3
    else:
        chance, side = CHANCE_3X4 >> 2 * (short_side - 3), 4
    while side < long_side:
        chance = chance * (LONGER_STRIP if short_side == 1 else LONGER_BLOCK) // 100
        side += 1
    return max(chance, 1)


cdef inline int block_percent(const Preset* preset, int size) noexcept nogil:
    return preset.fours if size == 4 else preset.sixes if size == 6 else preset.nines


cdef void draw_shapes(Rng* rng, Style* s, const Preset* preset) noexcept nogil:
    cdef int height, width, chance
    cdef int thin = preset.thin * draw_factor(rng, THIN_SPREAD * preset.spread // 100) // 100
    cdef int lone = preset.lone * draw_factor(rng, LONE_SPREAD * preset.spread // 100) // 100
    cdef int lanky = preset.lanky * draw_factor(rng, LANKY_SPREAD * preset.spread // 100) // 100
    cdef int large = preset.large * draw_factor(rng, LARGE_SPREAD * preset.spread // 100) // 100
    for height in range(1, LONGEST_NEW_SIDE + 1):
        for width in range(1, height + 1):
            chance = usual_shape_chance(width, height)
            if width == 1:
                chance = chance * (lone if height == 1 else thin) // 100
            if height * width == 2:
                chance = chance * preset.dominoes // 100
            if height >= 3 * width:
                chance = chance * lanky // 100
            if height * width >= 10:
                chance = chance * large // 100
            if width > 1 and height <= 3:
                chance = chance * block_percent(preset, height * width) // 100
            chance = chance * draw_factor(rng, SHAPE_SPREAD) // 100
            chance = max(chance, 1) * (height * width <= LARGEST_NEW_ROOM)
            s.shape_chance[height][width] = s.shape_chance[width][height] = chance


cdef void favour_shape(Style* s, int height, int width, int clue, int factor) noexcept nogil:
    s.shape_chance[height][width] = min(s.shape_chance[height][width] * factor, MOST_CHANCE)
    s.shape_chance[width][height] = s.shape_chance[height][width]
    s.motif_size, s.motif_clue = height * width, clue


cdef void draw_motif(Rng* rng, Style* s) noexcept nogil:
    """One shape again and again, often with one clue."""
    cdef int* motifs = [  # height, width, clue
        2, 2, 2, 1, 1, 1, 2, 2, 1, 2, 3, 3, 2, 3, 2, 2, 3, -1,
        1, 3, 2, 1, 2, 1, 1, 1, -1, 3, 3, 4, 3, 3, 3, 2, 4, 3,
    ]
    cdef const int* motif = motifs + 3 * draw_below(rng, 12)
    favour_shape(s, motif[0], motif[1], motif[2], MOTIF_FACTOR)
    s.room_size = (3 * s.room_size + 10 * s.motif_size) // 4


cdef inline int percent_along(int value, int start, int end) noexcept nogil:
    return min(max(value - start, 0) * 100 // (end - start), 100)


cdef void draw_giant_shape(Rng* rng, Style* s) noexcept nogil:
    """One shape far larger than the rest, which then turns up once or twice."""
    cdef int height = draw_between(rng, 3, 6)
    cdef int width = min(draw_between(rng, 20, LARGEST_NEW_ROOM) // height, LONGEST_NEW_SIDE)
    s.shape_chance[height][width] = s.shape_chance[width][height] = CHANCE_GIANT


cdef const Preset* draw_preset(Rng* rng, int area) noexcept nogil:
    cdef int i, total = 0, small = 100 - percent_along(area, 100, MIDDLING)
    cdef int large = percent_along(area, MIDDLING, FULLY_LARGE)
    cdef int shares[PRESET_COUNT]
    for i in range(PRESET_COUNT):
        total += PRESETS[i].small_share * small + PRESETS[i].large_share * large
        total += PRESETS[i].middling_share * (100 - small - large)
        shares[i] = total
    total = draw_below(rng, total)
    for i in range(PRESET_COUNT):
        if total < shares[i]:
            break
    return PRESETS + i


cdef void ease_preset(Preset* s) noexcept nogil:
    """The easy techniques need small rooms and plain clues, and would lean on rooms of one cell."""
    s.spread //= 2
    s.lone, s.lone_cost, s.giants = EASY_LONE, EASY_LONE_COST, 0
    s.large, s.nines = s.large * EASY_LARGE // 100, s.nines * EASY_NINES // 100
    s.thin = s.thin * EASY_THIN // 100
    s.clue_cost, s.zero_cost, s.one_cost = EASY_CLUE_COST, EASY_ZERO_COST, EASY_ONE_COST
    s.loose_cost, s.full_cost = EASY_LOOSE_COST, EASY_FULL_COST
    s.clue_cost_a_cell, s.edge_cost = EASY_CLUE_COST_A_CELL, EASY_EDGE_COST
    s.two_cost = s.high_cost = s.strip_clue_cost = s.small_clue_cost = s.large_clue_cost = 0
    s.split_worth = s.room_split_worth = 0


cdef Preset choose_preset(Rng* rng, int area, int variant, bint fine) noexcept nogil:
    """A `fine` one has small rooms, among which long trials come most easily."""
    cdef const Preset* preset = draw_preset(rng, area)
    if fine:
        return PRESETS[STRIPS_PRESET if draw_chance(rng, STRIPS_PERCENT) else DOMINOES_PRESET]
    return preset[0] if variant == HEYAWAKE else AYEHEYA_PRESET


cdef void draw_style(
    Rng* rng, Style* s, Preset preset, int width, int area, int level
) noexcept nogil:
    """As in published puzzles, a larger board has larger rooms and a calmer style."""
    cdef int largeness = percent_along(area, 100, (MIDDLING + FULLY_LARGE) // 2)
    cdef int size = preset.room_size + preset.growth * largeness // 100
    preset.spread -= preset.spread * CALMER_WHEN_LARGE * largeness // 10000
    preset.thin -= preset.thin * THINNER_WHEN_LARGE * largeness // 10000
    if area < 100:
        size = size * (200 + area) // 300
    if area < TINY:
        size = min(size, area)  # about ten rooms
        preset.fours, preset.flush = TINY_FOURS, TINY_FLUSH
    if level == EASY:
        size = (size + 3 * EASY_ROOM_SIZE) // 4
        ease_preset(&preset)
    memset(s, 0, sizeof(Style))
    s.room_size = size * draw_factor(rng, SIZE_SPREAD * preset.spread // 100) // 100
    s.room_size = max(1, min(s.room_size, 12 + 8 * width))
    draw_shapes(rng, s, &preset)
    if draw_chance(rng, preset.motifs * (100 - FEWER_MOTIFS_WHEN_LARGE * largeness // 100) // 100):
        draw_motif(rng, s)
    if draw_chance(rng, preset.giants * (25 + largeness) // 125):
        draw_giant_shape(rng, s)
    s.symmetric = preset.symmetric * (100 - LESS_SYMMETRIC_WHEN_LARGE * largeness // 100) // 100
    s.lone_cost = preset.lone_cost
    s.room_split_worth = preset.room_split_worth
    s.flush, s.sliver = preset.flush, preset.sliver
    s.level_with = preset.level_with * (BANDS_FACTOR if draw_chance(rng, BANDS_PERCENT) else 1)
    s.clue_cost = draw_around(rng, preset.clue_cost, CLUE_SPREAD * preset.spread // 100)
    s.clue_cost += preset.large_clue_cost * largeness // 100
    s.zero_cost = draw_around(rng, preset.zero_cost, ZERO_SPREAD)
    s.loose_cost = preset.loose_cost
    s.gap_worth = draw_around(rng, preset.gap_worth, GAP_SPREAD)
    s.one_cost, s.two_cost, s.high_cost = preset.one_cost, preset.two_cost, preset.high_cost
    s.strip_clue_cost, s.small_clue_cost = preset.strip_clue_cost, preset.small_clue_cost
    s.full_cost, s.clue_cost_a_cell = preset.full_cost, preset.clue_cost_a_cell
    s.edge_cost, s.split_worth = preset.edge_cost, preset.split_worth
    if level >= HARD:
        s.gift_cost = preset.gift_cost + AVOIDED_GIFT_COST * draw_chance(rng, preset.avoids_gifts)
        s.trial_rate = preset.trial_rate * draw_factor(rng, TRIAL_SPREAD) // 100
        s.trial_rate = 1 + s.trial_rate * (100 - FEWER_TRIALS_WHEN_LARGE * largeness // 100) // 100
        s.chain_trials = draw_chance(rng, preset.chain_trials)
        s.trial_worth = draw_around(rng, TRIAL_WORTH, TRIAL_WORTH_SPREAD)
        s.trial_reach = TRIAL_REACH * draw_factor(rng, REACH_SPREAD) // 100


cdef inline int cost_of_clue(const Style* s, const Room* room, int clue) noexcept nogil:
    """Setters give tight clues: a third of a room or more."""
    cdef int size = room.size
    cdef int cost = s.clue_cost + s.loose_cost * max(0, size - 3 * clue) // 2
    if clue == 0:
        cost += s.zero_cost
    elif clue == 1:
        cost += s.one_cost
    elif clue == 2:
        cost += s.two_cost
    elif clue >= 4:
        cost += s.high_cost
    if size <= 2:
        cost += s.small_clue_cost
    elif min(room.width, room.height) == 1:
        cost += s.strip_clue_cost
    if 2 * clue >= size:
        cost += s.full_cost
    cost += s.clue_cost_a_cell * size
    return cost - MOTIF_WORTH * (size == s.motif_size and clue == s.motif_clue)
