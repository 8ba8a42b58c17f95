"""Ayeheya through the commands."""

import csv

import numpy as np
import pytest
from cli_support import EASY, EASY_SOLUTION, heyawake

import heyawake as hw

PUZZLE = hw.generate(6, seed="twins", variant="ayeheya", difficulty="easy")
LINK = PUZZLE.to_url()
CROOKED = "https://puzz.link/p?ayeheya/3/2/i8h"


def test_a_generated_picture_reads_back():
    made = heyawake("generate", 6, "-s", "twins", "-d", "easy", "--variant", "ayeheya", "--answer")
    assert made.out.count("┓ Ayeheya\n") == 2
    assert heyawake("convert", "-", stdin=made.out) == (0, f"{LINK}\n", "")


def test_a_format_without_a_name_needs_the_option():
    refused = heyawake("convert", LINK, "--format", "grid")
    assert (refused.status, refused.out) == (2, "") and "cannot name Ayeheya" in refused.err
    grid = heyawake("convert", LINK, "--format", "grid", "--variant", "heyawake").out
    assert heyawake("solve", grid).status == 1
    for command, *more in (
        ["solve"], ["explain"], ["hint"], ["why", "r1c1"], ["replay", "r1c1#"], ["grade"],
        ["review"], ["convert"], ["thin", "-s", 1], ["complete", "-s", 1, "-d", "easy"],
    ):  # fmt: skip
        done = heyawake(command, grid, *more, "--variant", "ayeheya")
        assert done.status == 0 and done == heyawake(command, LINK, *more)


@pytest.mark.parametrize("command", ["solve", "review"])
def test_a_room_that_is_not_symmetric_is_the_cause(command):
    done = heyawake(command, CROOKED)
    assert done.status == 1 and "┓ Ayeheya\n1 ┃ * ┃" in done.out
    assert "not symmetric" in done.out and "room at row 1, column 2" in done.out


def test_the_editor_opens_it_as_ayeheya():
    assert heyawake("review", LINK).last == LINK.replace("ayeheya", "ayeheya_edit")


def test_check_knows_the_fifth_rule():
    done = heyawake("check", EASY, "--variant", "ayeheya", "--marks", "/".join(EASY_SOLUTION))
    assert done.status == 1 and "have different marks. [symmetry]" in done.out
    solution = "/".join(hw.solve(PUZZLE).solution.rows())
    assert heyawake("check", LINK, "--marks", solution).last.endswith("five rules of Ayeheya")


def test_a_data_set_has_the_same_form_with_it_or_without(tmp_path):
    for name, links in ("plain", [EASY]), ("mixed", [EASY, LINK]):
        for path in tmp_path / f"{name}.npz", tmp_path / f"{name}.csv":
            assert heyawake("convert", *links, "--with", "trace", "-o", path).status == 0
            assert [puzzle.to_url() for puzzle in hw.load_all(path)] == links
    with np.load(tmp_path / "plain.npz") as plain, np.load(tmp_path / "mixed.npz") as mixed:
        assert plain.files == mixed.files and mixed["variants"].tolist() == [0, 1]
        assert plain["techniques"].tolist() == mixed["techniques"].tolist()
        assert (plain["trace_techniques"][0] == mixed["trace_techniques"][0, :4, :5]).all()
        used = set(mixed["techniques"][mixed["trace_techniques"][1]].flat)
        assert used == {step.technique for step in hw.explain(PUZZLE).steps}
    rows = csv.DictReader((tmp_path / "mixed.csv").read_text().splitlines())
    assert [row["csv_version"] for row in rows] == ["1", "1"]
