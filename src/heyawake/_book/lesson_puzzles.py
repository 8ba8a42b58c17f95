"""The tutorial's puzzles, as the ends of their links. `docs/choose_lesson_puzzles.py` renews them.

The generator made them, except the two for counts, which it seldom needs on a small board. They are
kept here so that the lessons do not move when the generator does. Within a level, they are taught
in this order. A technique with no puzzle here gets a lesson with no picture.
"""

WORKED = {
    "easy": "6/6/444kss3g7tg01212g10g",
    "medium": "6/6/0aae66vj1jm0i00112g",
    "ayeheya": "ayeheya/6/6/ikkkkkfhvs001l21",
}
SHOWING = {
    "zero": "5/5/00120vv04021",
    "neighbour": "5/5/00r60vv0311j",
    "quota": "5/5/vvk803f011g1g01",
    "one_cell_gap": "5/5/etr40237321j",
    "twin": "ayeheya/5/5/palaf0f01i22g",
    "touching_twins": "ayeheya/5/5/01alvv00g1i",
    "centre": "ayeheya/5/5/08h2v03s112h",
    "room_agree": "5/5/6dpg0ssv1g2h1g",
    "full_strip": "5/5/00cp0vu03g2h",
    "full_square": "6/6/pp99980fm00f1g11g52g",
    "room_exit": "5/5/8524vvo011g1g3g",
    "corner_two": "5/5/001200vs2g2g",
    "edge_three": "5/5/j64c0f0f13g2h",
    "corner_four": "5/5/00h20v301411",
    "crowded_edge": "5/5/008h0v0115h",
    "split": "5/5/cpj2o00sh23g",
    "twin_split": "ayeheya/5/5/alcp0ougm",
    "room_split": "5/5/08lav0v013g1g2",
    "long_gap": "5/5/8024v0v0h110",
    "room_shadow": "5/5/0j7cogf45j2",
    "trial": "5/5/ag487vv0g1h2g1",
    "checkerboard": "5/5/00tr0vt03g1h2g",
    "checkerboard_pair": "6/6/kmiiig3n3s0v12h2i1",
    "cornered_room": "5/5/002lv0vpg41h1g",
    "linked_rooms": "5/5/jd24ev00111h11",
    "crowded_neighbour": "5/5/alajo00vg312g1g",
    "diagonal_chain": "5/5/4pj4s037123g1g",
    "pinched_gap": "5/5/01360v73210i",
    "shared_gap": "5/5/035a0vf310g1g1g",
    "parallel_gaps": "5/5/etr6o2r0g1h0g1g",
    "closing_gaps": "5/5/hjetf780h1g1g1",
    "gap_count": "6/6/qoo0506020c65010",
    "penalty": "5/5/000000009",
    "deep_trial": "6/6/55l6660e7vg0212i1g2",
}
