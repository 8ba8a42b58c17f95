"""Hint, Check, Show answer, Copy, Print and Help."""

import io

import pytest
from play_support import EASY, HARD, IMPOSSIBLE, SEVERAL, STRIPES, made_up_step, one_room

import heyawake as hw


def test_a_hint_is_shown_with_its_reason_and_placed_on_request(player):
    step = hw.hint(EASY)
    assert step.text in player.whole().press("Hint").text()
    assert player.cells(".tints .because") == set(step.because)
    assert player.proposed() == (set(step.shaded), set(step.dots))
    assert player.marks() == (set(), set())
    player.page.click("#place")
    assert player.marks() == (set(step.shaded), set(step.dots))
    assert step.text not in player.text() and player.proposed() == (set(), set())
    assert player.press("Undo").marks() == (set(), set())


def test_a_hint_stays_while_it_is_copied_by_hand(new_player):
    player = new_player().open(hw.Puzzle.from_room_ids(["aab"] * 3, {"a": 1, "b": 0}))
    text = player.whole().press("Hint").text()
    assert player.tap((0, 2), button="right").settle().text() == text
    assert player.proposed() == (set(), {(1, 2), (2, 2)})
    assert player.tap((0, 0)).text() != text


@pytest.mark.parametrize("puzzle", [EASY, HARD], ids=["easy", "hard"])
def test_a_whole_game_by_hints(new_player, puzzle):
    player = new_player().open(puzzle).whole()
    for _ in range(puzzle.width * puzzle.height + 1):
        if player.keys("h").solved():
            break
    assert player.solved() and player.shaded() == hw.solve(puzzle).solution.shaded


def test_a_trial_is_stepped_through(player):
    marks = hw.explain(HARD, level="medium").marks
    trial = hw.hint(HARD, marks)
    player.paste(HARD, marks).whole().press("Hint").press("Step through")
    for link in trial.chain:
        assert link.text in player.text()
        assert player.proposed() == (set(link.shaded), set(link.dots))
        player.page.click("#place", force=True)  # it would place other marks than those on show
        player.page.focus("#next")
        player.keys("Enter")
    assert trial.text in player.text() and not player.cells(".supposed")
    assert trial.chain[-1].text in player.press("Back").text()
    assert player.press("Next").marks() == (marks.shaded, marks.dots)
    player.page.click("#place")
    assert player.marks() == (marks.shaded.union(trial.shaded), marks.dots.union(trial.dots))


def test_hint_places_nothing_in_the_middle_of_a_trial(player):
    trial = made_up_step("B", dots=[[0, 0]], chain=[made_up_step("A", [[0, 0]])])
    assert player.hinted(trial).press("Step through").press("Hint").marks() == (set(), set())


def supposed_at_each_page(player, count):
    seen = []
    player.press("Step through")
    for _ in range(count):
        seen.append((player.text("#note-words p"), player.cells(".supposed.shaded")))
        player.keys("Enter")  # the focus stays on Next
    return seen


def test_an_inner_trial_takes_back_what_it_supposed(player):
    step = made_up_step
    inner = step("D", dots=[[2, 2]], chain=[step("B", [[2, 2]]), step("C", rule="run")])
    outer = step("F", dots=[[0, 0]], chain=[step("A", [[0, 0]]), inner, step("E", rule="run")])
    one, both = {(0, 0)}, {(0, 0), (2, 2)}
    assert supposed_at_each_page(player.hinted(outer), 6) == list(
        zip("ABCDEF", [set(), one, both, one, one, set()], strict=True)
    )


def test_the_ways_of_a_step_are_drawn_together_and_one_by_one(player):
    ways = [[[0, 0], [1, 1]], [[0, 1], [1, 0]]]
    player.hinted(made_up_step("A", dots=[[2, 0]], technique="room_shadow", ways=ways))
    cells = [{tuple(cell) for cell in way} for way in ways]
    assert [player.cells(f".way[data-way='{way}']") for way in (0, 1)] == cells
    assert [shaded for _, shaded in supposed_at_each_page(player, 3)] == [*cells, set()]


@pytest.mark.parametrize(("technique", "shape"), [("penalty", ".place"), ("gap_count", ".gap")])
def test_the_places_of_a_count_are_drawn(player, technique, shape):
    places = [[[0, 0], [0, 1]], [[2, 0], [3, 0]], [[5, 5]]]
    player.hinted(made_up_step("A", dots=[[4, 4]], technique=technique, places=places))
    assert len({(box["x"], box["y"]) for box in player.boxes(f"#board {shape}")}) == 3


def test_a_real_count_shows_a_bead_for_each_place(new_player):
    puzzle = hw.parse("heyawake/5/5/000000009")
    player = new_player().open(puzzle).whole().press("Hint")
    assert len(player.boxes("#board .place")) == len(hw.hint(puzzle).places) > 0


def test_a_hint_points_out_a_mistake(player):
    wrong = min(hw.solve(EASY).solution.dots)
    assert "A mistake" in player.tap(wrong).whole().press("Hint").text()
    assert player.cells(".tints .wrong") == {wrong}
    assert player.press("Clear it").marks() == (set(), set())


def test_a_mistake_shrinks_as_its_marks_are_cleared(player):
    *cleared, kept = sorted(hw.solve(EASY).solution.dots)[:3]
    player.tap(*cleared, kept).whole().press("Hint")
    assert len(player.boxes("#board .cross")) == 3
    assert player.tap(*cleared).settle().text("#note-words p") == "1 wrong mark left."
    assert player.cells(".tints .wrong") == {kept} and len(player.boxes("#board .cross")) == 1
    assert player.press("Clear it").marks() == (set(), set())


def test_check_needs_no_dots_to_see_a_run_that_nothing_can_stop(new_player):
    player = new_player().open(hw.parse("heyawake/6/6/555a88007su01220g03"))
    player.tap((0, 3), (0, 5), (2, 0), (2, 3), (2, 5), (3, 2), (4, 4), (5, 2), (5, 5))
    assert player.press("Check").text("#note [data-rule=run]")


def test_check_names_and_highlights_each_broken_rule(player):
    marks = ["-#----", "#-----", "----##", "-...--"]
    report = hw.check(STRIPES, marks, implied=True)
    assert {violation.rule for violation in report.violations} == set(hw.Rule) - {"symmetry"}
    text = player.paste(STRIPES, marks).press("Check").text()
    first = {broken.rule: broken.text for broken in reversed(report.violations)}
    assert "4 rules broken" in text and all(words in text for words in first.values())
    cells = {cell for broken in report.violations for cell in broken.cells}
    assert player.cells(".tints .wrong") == cells
    assert "No rule is broken" in player.press("Reset").press("Check").text()
    assert not player.cells(".tints .wrong")


def test_show_answer_can_be_undone(player):
    solution = hw.solve(EASY).solution
    assert player.tap((0, 1), button="right").press("Show answer").solved()
    assert player.marks() == (solution.shaded, solution.dots) and "The answer" in player.text()
    assert player.press("Undo").marks() == (set(), {(0, 1)})


def test_a_flawed_puzzle_is_called_so(new_player):
    player = new_player().open(SEVERAL)
    assert "several solutions" in player.page.inner_text("#flawed:visible")
    assert hw.hint(SEVERAL).text in player.whole().press("Hint").text()
    assert "One of several" in player.press("Show answer").text()
    assert "no solution" in player.open(IMPOSSIBLE).press("Show answer").text()


def test_copy(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open().tap((0, 0))

    def copied(button, what):
        player.press(button).page.get_by_text(f"{what} copied").wait_for()
        return player.page.evaluate("navigator.clipboard.readText()")

    assert copied("Copy", "Link") == EASY.to_url()
    assert copied("Page address", "Address") == player.page.url
    text = copied("Board as text", "Board")
    assert hw.parse(text) == EASY and hw.parse_marks(text).shaded == {(0, 0)}
    player.page.evaluate("delete Navigator.prototype.clipboard")
    assert player.press("Copy").page.input_value("#note textarea") == EASY.to_url()


def test_a_link_that_ends_in_a_full_stop_is_shared_with_a_slash(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.visit("#puzzle=heyawake/3/2/k01.").tap((0, 0)).press("Copy")
    player.page.get_by_text("Link copied").wait_for()
    copied = player.page.evaluate("navigator.clipboard.readText()")
    shown = player.each("#puzz-link", "it.href") + player.each("#printed-link", "it.textContent")
    assert {copied, *shown} == {"https://puzz.link/p?heyawake/3/2/k01./"}
    assert player.page.url.endswith("k01./") and player.reload().shaded() == {(0, 0)}
    assert list(player.storage()) == ["heyawake:game:1:heyawake/3/2/k01."]


@pytest.mark.parametrize("size", [(6, 6), (50, 50), (8, 60), (100, 100)], ids=str)
def test_any_board_prints_on_one_sheet_either_way_up(new_player, size):
    pypdf = pytest.importorskip("pypdf")
    page = new_player().open(one_room(*size)).page
    for paper, landscape in [("A4", False), ("Letter", True)]:
        (sheet,) = pypdf.PdfReader(io.BytesIO(page.pdf(format=paper, landscape=landscape))).pages
        assert "piece" in sheet.extract_text() and str(size[1]) in sheet.extract_text()


def test_print_gives_one_page_that_can_be_made_again(new_player):
    pypdf = pytest.importorskip("pypdf")
    player = new_player().visit("#width=6&difficulty=easy&seed=plum")
    player.page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    assert player.press("Print").page.evaluate("window.printed")
    (sheet,) = pypdf.PdfReader(io.BytesIO(player.page.pdf(format="A4"))).pages
    text = "".join(sheet.extract_text().split())
    for part in ("Seedplum", f"Generator{hw.GENERATOR_VERSION}", player.puzzle().to_url(), "walls"):
        assert part in text
    assert "Undo" not in text


def test_help_has_every_rule_technique_and_pattern(player):
    page = player.page
    page.keyboard.press("?")
    assert page.locator("#help .rules svg:visible").count() == 10
    hints_only = {"mistake", "search", "stuck"}
    names = [f"rule-{rule}" for rule in hw.Rule]
    names += [f"technique-{name}" for name in hw.Technique if name not in hints_only]
    names += [f"pattern-{name}" for name in hw.Pattern]
    assert [name for name in names if not page.is_visible(f"#{name}")] == []
    assert player.keys("s", "Escape").marks() == (set(), set()) and not page.is_visible("#help")
    assert player.press("Help").page.is_visible("#help")
    assert not player.press("Close").page.is_visible("#help")


def test_the_name_of_a_hint_leads_to_its_entry_in_help(player):
    player.hinted(made_up_step("A", dots=[[0, 0]], pattern="pinched_gap")).press("Pinched gap")
    assert player.in_sight("#pattern-pinched_gap, #pattern-pinched_gap + dd")


def test_the_pictures_in_help_agree_with_the_library(player):
    for rule in hw.Rule:
        right, wrong = player.page.locator(f"li:has(#rule-{rule}) figure").evaluate_all(
            "figures => figures.map(figure => ({...figure.dataset}))"
        )
        for picture, broken in ((right, []), (wrong, [rule])):
            clues = {"a": int(picture["clues"])} if "clues" in picture else {}
            puzzle = hw.Puzzle.from_room_ids(picture["rooms"].split(), clues)
            puzzle = puzzle.as_variant("ayeheya" if rule == "symmetry" else "heyawake")
            report = hw.check(puzzle, picture["marks"].split())
            assert [violation.rule for violation in report.violations] == broken
            assert report.solved == (not broken)
