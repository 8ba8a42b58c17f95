"""Hint, Check, Show answer, Copy, Print and Help."""

import io

import pytest
from play_support import EASY, HARD, IMPOSSIBLE, SEVERAL, STRIPES

import heyawake as hw


def open_with(player, puzzle, marks):
    player.page.fill("#link", hw.dumps(puzzle, "json", marks=marks))
    return player.press("Open")


def proposed(player):
    return player.cells(".proposed.shaded"), player.cells(".proposed.dot")


def test_a_hint_is_shown_with_its_reason_and_placed_on_request(player):
    step = hw.hint(EASY)
    assert step.text in player.press("Hint").text()
    assert player.cells(".tints .because") == set(step.because)
    assert proposed(player) == (set(step.shaded), set(step.dots))
    assert player.marks() == (set(), set())
    player.page.click("#place")
    assert player.marks() == (set(step.shaded), set(step.dots))
    assert step.text not in player.text() and proposed(player) == (set(), set())
    assert player.press("Undo").marks() == (set(), set())


def test_a_hint_stays_while_it_is_copied_by_hand(new_player):
    player = new_player().open(hw.Puzzle.from_room_ids(["aab"] * 3, {"a": 1, "b": 0}))
    text = player.press("Hint").text()
    assert player.tap((0, 2), button="right").settle().text() == text
    assert proposed(player) == (set(), {(1, 2), (2, 2)})
    assert player.tap((0, 0)).text() != text


@pytest.mark.parametrize("puzzle", [EASY, HARD], ids=["easy", "hard"])
def test_a_whole_game_by_hints(new_player, puzzle):
    player = new_player().open(puzzle)
    for _ in range(puzzle.width * puzzle.height + 1):
        if player.keys("h").solved():
            break
    assert player.solved() and player.shaded() == hw.solve(puzzle).solution.shaded


def test_a_trial_is_stepped_through(player):
    marks = hw.explain(HARD, level="medium").marks
    trial = hw.hint(HARD, marks)
    open_with(player, HARD, marks).press("Hint").press("Step through")
    supposed = set()
    for link in trial.chain:
        assert link.text in player.text()
        assert proposed(player) == (set(link.shaded), set(link.dots))
        assert player.cells(".supposed") == supposed
        supposed |= {*link.shaded, *link.dots}
        player.keys("Enter")  # the focus stays on Next
    assert trial.text in player.text() and not player.cells(".supposed")
    assert trial.chain[-1].text in player.press("Back").text() and player.cells(".tints .wrong")
    assert player.marks() == (marks.shaded, marks.dots)
    assert player.press("Place it").marks() == (
        marks.shaded.union(trial.shaded),
        marks.dots.union(trial.dots),
    )


def test_an_inner_trial_takes_back_what_it_supposed(player):
    def step(text, shaded=(), dots=(), chain=(), rule=None):
        rest = {"technique": "trial", "pattern": None, "because": [], "cut_off": [], "rooms": []}
        return {"text": text, "shaded": shaded, "dots": dots, "chain": chain, "rule": rule, **rest}

    inner = step("D", dots=[[2, 2]], chain=[step("B", [[2, 2]]), step("C", rule="run")])
    outer = step("F", dots=[[0, 0]], chain=[step("A", [[0, 0]]), inner, step("E", rule="run")])
    player.page.route("**/api/hint", lambda route: route.fulfill(json={"step": outer}))
    player.press("Hint").press("Step through")
    seen = {}
    for _ in range(6):
        seen[player.text("#note p")] = player.cells(".supposed.shaded")
        player.keys("Enter")
    one, both = {(0, 0)}, {(0, 0), (2, 2)}
    assert list(seen.items()) == list(
        zip("ABCDEF", [set(), one, both, one, one, set()], strict=True)
    )


def test_a_hint_points_out_a_mistake(player):
    wrong = min(hw.solve(EASY).solution.dots)
    assert "A mistake" in player.tap(wrong).press("Hint").text()
    assert player.cells(".tints .wrong") == {wrong}
    assert player.press("Clear it").marks() == (set(), set())


def test_check_names_and_highlights_each_broken_rule(player):
    marks = ["-#----", "#-----", "----##", "-...--"]
    report = hw.check(STRIPES, marks)
    assert {violation.rule for violation in report.violations} == set(hw.Rule)
    text = open_with(player, STRIPES, marks).press("Check").text()
    assert "4 rules broken" in text and all(broken.text in text for broken in report.violations)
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
    assert "several solutions" in player.text("#flawed:visible")
    assert hw.hint(SEVERAL).text in player.press("Hint").text()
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


def test_help_has_every_rule_and_technique(player):
    page = player.page
    page.keyboard.press("?")
    assert page.locator("#help .rules svg:visible").count() == 8
    hints_only = {"mistake", "search", "stuck"}
    names = [f"rule-{rule}" for rule in hw.Rule]
    names += [f"technique-{name}" for name in hw.Technique if name not in hints_only]
    assert [name for name in names if not page.is_visible(f"#{name}")] == []
    assert player.keys("s", "Escape").marks() == (set(), set()) and not page.is_visible("#help")
    assert player.press("Help").page.is_visible("#help")
    assert not player.press("Close").page.is_visible("#help")


def test_the_pictures_in_help_agree_with_the_library(player):
    for rule in hw.Rule:
        right, wrong = player.page.locator(f"li:has(#rule-{rule}) figure").evaluate_all(
            "figures => figures.map(figure => ({...figure.dataset}))"
        )
        for picture, broken in ((right, []), (wrong, [rule])):
            clues = {"a": int(picture["clues"])} if "clues" in picture else {}
            puzzle = hw.Puzzle.from_room_ids(picture["rooms"].split(), clues)
            report = hw.check(puzzle, picture["marks"].split())
            assert [violation.rule for violation in report.violations] == broken
            assert report.solved == (not broken)
