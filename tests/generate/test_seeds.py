"""Generator 2's seeds keep their puzzles. A change that moves these needs a new version."""

import hashlib

import pytest

import heyawake as hw

PINS = {
    "levels": "754a1c21d3f66581",
    "large": "c082ad2372ef1926",
    "options": "0e4c3a0b2bfc8c5e",
    "ayeheya": "c8eb8d80b3912158",
}
ORDERS = {
    "levels": [{"width": 8, "difficulty": level} for level in ["easy", "medium", "hard"]],
    "large": [
        {"width": 33, "height": 21, "difficulty": "hard"},
        {"width": 60, "difficulty": "medium"},
        {"width": 40, "symmetry": "rotate"},
    ],
    "options": [
        {"width": 9, "height": 12, "difficulty": "hard", "rooms": "irregular"},
        {"width": 10, "clues": "all", "symmetry": "mirror"},
        {"width": 1, "height": 5, "difficulty": "easy"},
    ],
    "ayeheya": [
        {"variant": "ayeheya", **order}
        for order in [
            *({"width": 10, "difficulty": level} for level in ["easy", "medium", "hard"]),
            {"width": 33, "height": 21, "difficulty": "hard"},
            {"width": 9, "rooms": "irregular", "symmetry": "rotate"},
        ]
    ],
}


@pytest.mark.parametrize("kind", ORDERS)
def test_seeds_are_pinned(kind):
    links = [
        hw.generate(**order, seed=f"pin {number}", version=2).to_url()
        for order in ORDERS[kind]
        for number in range(5)
    ]
    assert hashlib.sha256(" ".join(links).encode()).hexdigest()[:16] == PINS[kind]


def test_lessons_that_favour_one_shape_thrice_over_are_sound():
    lessons = ["checkerboard", "checkerboard_pair", "corner_two"]
    puzzle = hw.generate(12, difficulty="hard", require=lessons, seed="thrice")
    assert hw.solve(puzzle).status == "unique"
    assert set(lessons) <= {step.pattern for step in hw.explain(puzzle).steps}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_seeds_seldom_share_a_small_puzzle(level):
    assert len({hw.generate(6, difficulty=level, seed=seed) for seed in range(300)}) >= 297
