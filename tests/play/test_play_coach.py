"""Hints by degrees, Step through, Why?, the pencil and lessons."""

import json
import re
from pathlib import Path

from play_support import EASY, HARD, NOTHING, PHONE, Hand

import heyawake as hw
from heyawake._terms import LEVEL_OF

MANUAL = Path(__file__).parents[2] / "docs" / "techniques.md"


def before(link, name):
    """A puzzle, and its first step of that name."""
    puzzle = hw.parse(link)
    return puzzle, next(s for s in hw.explain(puzzle).steps if name in (s.pattern, s.technique))


def shown(player, puzzle, step):
    """Have Hint give this step, on the board that it starts from."""
    steps = player.page.request.post(
        f"{player.address}api/explain", data={"puzzle": puzzle.to_url()}
    ).json()["steps"]
    return player.paste(puzzle, step.before).hinted(
        next(s for s in steps if s["text"] == step.text)
    )


def test_a_hint_comes_by_degrees_where_the_player_is_working(player):
    solution = hw.solve(EASY).solution
    cell = max(solution.shaded)
    marks = hw.Marks.from_cells(6, 6, [cell], [])
    step = hw.hint(EASY, marks, near=cell)
    assert step.text != hw.hint(EASY, marks).text
    assert player.tap(cell).press("Hint").text("#note h2") == "Where to look"
    assert player.cells(".tints .because") >= {*step.shaded, *step.dots}
    assert player.press("Hint").text("#note h2") != "Where to look"
    assert player.proposed() == NOTHING and step.text not in player.text()
    assert step.text in player.press("Show it").text()
    assert player.press("Hint").marks() == ({cell, *step.shaded}, set(step.dots))


def test_a_setting_brings_the_whole_step_at_once(player):
    player.press("Help").page.get_by_label("whole step").check()
    assert hw.hint(EASY).text in player.reload().press("Hint").text()


def test_step_through_draws_the_way_that_is_ruled_out(player):
    puzzle, step = before("heyawake/6/6/immiiifg7g602g1102111", "room_exit")
    shown(player, puzzle, step).press("Step through")
    assert player.text("#note h2") == "Way 1 of 3 is ruled out" and "cut off" in player.text()
    assert player.cells(".supposed.shaded") == set(step.ruled_out[0])
    assert player.cells(".tints .wrong") == set(step.cut_off)
    assert player.press("Next").cells(".supposed.shaded") == set(step.ways[0])


def test_the_reason_for_a_mistake_sets_the_wrong_marks_aside(player):
    player.open(hw.parse("heyawake/6/6/66504401vvu04g0g1111")).tap((0, 1), (1, 1))
    assert player.press("Hint").text("#note h2") == "A mistake"
    assert player.press("Show it").cells(".tints .wrong") == {(0, 1), (1, 1)}
    assert player.press("Step through").proposed() == ({(1, 1)}, set()) and not player.shaded()
    assert (0, 1) in player.press("Next").proposed()[1] and not player.shaded()
    assert player.keys("Escape").shaded() == {(0, 1), (1, 1)}


def test_a_mistake_with_no_trial_against_it_offers_why(player):
    wrong = (hw.Marks.from_cells(6, 6, [], [cell]) for cell in hw.solve(HARD).solution.shaded)
    marks = next(one for one in wrong if not hw.hint(HARD, one).chain)
    said = player.paste(HARD, marks).whole().press("Hint").text()
    player.page.click("#reason")
    if "steps away" in player.settle().text():
        player.press("Show it")
    assert "Your mark here is wrong" in player.text() and player.proposed() == (marks.dots, set())
    assert player.press("Back").text() == said


def test_any_cell_of_a_trial_can_be_picked(player):
    puzzle, step = before("heyawake/5/5/00tr0vt03g1h2g", "checkerboard")
    cell = step.dots[-1]
    shown(player, puzzle, step).press("Pick one").tap(cell).settle()
    assert player.press("Step through").proposed() == ({cell}, set())
    assert step.text in player.press("Back").press("Back").text()
    assert player.marks() == (step.before.shaded, step.before.dots)


def test_why_by_mouse_and_keys(anyone):
    player = anyone().open(HARD)
    cell = max(
        hw.solve(HARD).solution.shaded, key=lambda at: (at[0] > 0, len(hw.why(HARD, at).steps))
    )
    steps = hw.why(HARD, cell).steps
    assert f"{len(steps)} steps away" in player.press("Why?").tap(cell).settle().text()
    assert not player.cells(".supposed") and steps[-1].text in player.press("Show it").text()
    assert player.marks() == NOTHING and player.proposed() == ({cell}, set())
    assert (steps[0].chain or steps)[0].text in player.press("Step through").text()
    assert player.keys("Escape").tap(cell).shaded() == {cell}
    player.keys("x", "w").press("Show it")
    assert "Your mark here is wrong" in player.text()
    assert player.press("Place it").marks() == ({cell}, set())
    player.press("Why?").keys("ArrowUp", "Enter")
    above = (cell[0] - 1, cell[1])
    assert player.proposed() == (set(), {above}) and player.marks() == ({cell}, set())


def test_why_by_touch(new_player):
    player = new_player(**PHONE).open()
    cell = min(hw.hint(EASY).dots)
    hand = Hand(player).tap(player.button("Why?"))
    player.page.wait_for_selector("#why[aria-pressed=true]")
    hand.tap(player.point(*cell))
    player.page.wait_for_selector("#place")
    assert hw.why(EASY, cell).steps[-1].text in player.text() and player.marks() == NOTHING


def test_check_shows_what_makes_blank_cells_white(player):
    player.open(hw.parse("heyawake/6/6/555a88007su01220g03"))
    player.tap((0, 3), (0, 5), (2, 0), (2, 3), (2, 5), (3, 2), (4, 4), (5, 2), (5, 5))
    marks = hw.Marks.from_cells(6, 6, player.shaded(), [])
    runs = [v for v in hw.check(player.puzzle(), marks, implied=True).violations if v.rule == "run"]
    player.press("Check")
    assert (
        player.cells(".tints .because") >= {cell for run in runs for cell in run.because} != set()
    )
    assert player.cells(".supposed.dot") == {cell for run in runs for cell in run.cells}


def test_pencil_marks_are_checked_saved_and_kept_or_thrown_away_whole(player):
    def version():
        (save,) = player.storage().values()
        return json.loads(save)["version"]

    player.tap((5, 5)).press("Pencil").tap((0, 0), (0, 1), (5, 5)).tap((3, 3), button="right")
    pencilled = {(0, 0), (0, 1), (3, 3)}
    assert player.reload().cells(".marks .pencil") == pencilled and version() == 2
    assert "No touching" in player.press("Check").text()
    assert player.press("Throw away").marks() == ({(5, 5)}, set())
    assert player.press("Undo").cells(".marks .pencil") == pencilled
    player.keys("k").tap((2, 0))
    assert player.marks() == ({(0, 0), (0, 1), (2, 0), (5, 5)}, {(3, 3)})
    assert not player.cells(".marks .pencil")
    assert player.keys("p").tap((4, 0)).keys("t").shaded() == {(0, 0), (0, 1), (2, 0), (5, 5)}


def test_each_entry_of_help_has_the_manuals_picture_and_a_lesson(new_player):
    player = new_player(viewport={"width": 800, "height": 8000}).open().press("Help")
    links = dict(re.findall(r"^\[!\[(\w+)\]\(.*\?(.+)\)$", MANUAL.read_text("utf-8"), re.M))
    name = "it.parentNode.previousSibling.id.split('-')[1]"
    assert dict(player.each(".example", f"[{name}, it.dataset.puzzle]")) == links
    player.page.evaluate("document.querySelector('#techniques').scrollIntoView()")
    player.page.wait_for_function("() => !document.querySelector('.example:empty')")
    assert len(player.boxes(".example figure:last-child:has(.proposed)")) == len(LEVEL_OF)
    player.page.click("#pattern-pinched_gap + dd button")
    player.page.wait_for_selector("#title:has-text('Pinched gap')")
    assert "pinched_gap" in {step.pattern for step in hw.explain(player.puzzle()).steps}
    assert player.reload().text("#title") == "Pinched gap"
