"""Look back."""

import json

from play_support import EASY, SEVERAL

import heyawake as hw

SOLUTION = hw.solve(EASY).solution


def looked_back(player):
    player.page.get_by_role("button", name="Look back").last.click()
    player.page.wait_for_selector("#look:not([aria-busy])")
    pairs = player.each("#look dl > div", "[...it.children].map(part => part.textContent)")
    return dict(pairs)


def at_move(player, number):
    player.page.fill("#look-slider", str(number))
    return player.text("#look-note")


def test_a_solve_is_summed_up_and_each_move_has_its_reason(player):
    first, *rest = sorted(SOLUTION.shaded)
    wrong = max(SOLUTION.dots)
    player.tap(wrong, wrong)  # a slip does not count
    player.tap(first, wrong).press("Hint").press("Show it").press("Clear it").tap(*rest).reload()
    facts = looked_back(player)
    moves = [(first, "#"), (wrong, "#"), (wrong, "-"), *((cell, "#") for cell in rest)]
    replay = hw.replay(EASY, moves)
    assert (facts["Hints taken"], facts["First mistake"]) == ("1", "move 2") and facts["Time"]
    assert facts["Leaps"] == ("".join(f"move {at + 1}" for at in replay.leaps) or "none")
    assert "a mistake" in player.text("#look-note")
    assert len(player.boxes("#look-board .marks .shaded")) == 2
    assert player.boxes("#look-board .cross.on-shade") and not player.boxes("#look-board .proposed")
    for number, move in enumerate(replay.moves, 1):
        assert (move.steps[-1].text if move.steps else "You cleared") in at_move(player, number)


def test_a_hinted_pattern_is_offered_as_a_lesson(player):
    player.open(hw.parse("heyawake/5/5/00240vv0h22")).whole().press("Hint").press("Place them")
    facts = looked_back(player.press("My games"))
    assert (facts["Patterns used"], facts["Lessons for you"]) == ("none", "Corner two")
    assert "with help" in player.text("#look-note")
    player.page.click("#look .lesson")
    player.page.wait_for_selector("#title:has-text('Corner two')")
    assert not player.boxes("dialog[open]")


def test_a_pattern_that_the_player_found_is_named(player):
    player.open(hw.parse("heyawake/5/5/00240vv0h22")).tap((4, 0))
    assert looked_back(player.press("My games"))["Patterns used"] == "Corner two"


def test_a_save_holds_more_moves_than_undo(player):
    player.page.evaluate(
        """async () => {
            const { game } = (await import("./static/state.js")).state;
            for (let move = 0; move < 300; move++) {
                game.play([[move % 36, ".#"[Math.floor(move / 36) % 2]]]);
            }
        }"""
    )
    (save,) = map(json.loads, player.storage().values())
    assert save["version"] == 1 and len(save["journal"]) <= 3 * 300
    looked_back(player.reload().press("My games"))
    assert "Move 300 of 300" in at_move(player, 300)


def test_an_older_save_is_looked_back_over_from_its_undo_history(player):
    save = {"version": 1, "marks": ["#-----", *["------"] * 4, "-----."], "redo": []}
    save["undo"] = [[[35, "-", "."]]]
    key = "heyawake:game:1:" + EASY.to_url().partition("?")[2]
    player.open(SEVERAL).page.evaluate(f"it => localStorage['{key}'] = JSON.stringify(it)", save)
    assert not {"Time", "Hints taken"} & set(looked_back(player.press("My games")))
    assert "kept no hints" in player.text("#look-summary")
    assert "Move 1 of 2" in at_move(player, 1) and "with help" not in at_move(player, 1)
    assert "Move 2 of 2" in at_move(player, 2) and "row 6, column 6" in at_move(player, 2).lower()


def test_an_answer_and_a_trial_that_was_thrown_away_are_left_out(player):
    player.tap(min(SOLUTION.shaded)).press("Pencil").tap(max(SOLUTION.dots)).press("Throw away")
    facts = looked_back(player.press("Show answer").press("My games"))
    assert facts["First mistake"] == "none" and "Move 1 of 1" in player.text("#look-note")
    assert "You looked at the answer" in player.text("#look-summary")


def test_a_puzzle_with_several_solutions_has_moves_but_no_reasons(player):
    looked_back(player.open(SEVERAL).tap((0, 0)).press("My games"))
    assert "several solutions" in player.text("#look-summary")
    assert "You shaded row 1, column 1." in player.text("#look-note")
