"""Nothing moves under the hand, and whatever the page says is in the window."""

import json
import math

import pytest
from play_support import HARD, IMPOSSIBLE, NOTHING, Hand, made_up_step, one_room, phone

import heyawake as hw

WINDOWS = {
    "phone": phone(390, 720),
    "small": phone(375, 553),
    "sideways": phone(844, 340),
    "desktop": {},
}
TEN = hw.parse(
    "https://puzz.link/p?heyawake/10/10/j56acsppnhe2uackp90003e00uv4v1vu0001g2g42g1i1j1g103g"
)
CONTROLS = "#board, main button:not(#note *)"

in_each_window = pytest.mark.parametrize("options", WINDOWS.values(), ids=WINDOWS)


@in_each_window
def test_buttons_stay_put_through_a_trial(new_player, options):
    player = new_player(**options).open()
    before = player.boxes(CONTROLS)
    assert player.in_sight("#board, .tools button, #hint, #check, #note")
    chain = [made_up_step("word " * count, [[2, 2]]) for count in (1, 40, 9, 200)]
    player.hinted(made_up_step("word " * 20, dots=[[2, 2]], chain=chain))
    places = player.boxes("#next, #place")
    spot = player.button("Step through")
    for number in range(1, 6):
        player.page.mouse.click(*spot)
        assert (f"Step {number} of 5" if number < 5 else "Trial") in player.text()
        assert player.boxes("#next, #place") == places and player.boxes(CONTROLS) == before
    player.page.mouse.click(*spot)
    assert player.settle().marks() == NOTHING
    for near in ("Back", "Next", "Place it"):
        for far in ("Reset", "Show answer"):
            assert math.dist(player.button(near), player.button(far)) > 150


@in_each_window
def test_zooming_moves_no_control(new_player, options):
    player = new_player(**options).open(one_room(36, 20))
    before = player.boxes(CONTROLS)
    for name in ["Zoom out"] * 3 + ["Zoom in"] * 3:
        player.page.mouse.click(*player.button(name))
        assert player.boxes(CONTROLS) == before
    assert player.boxes("#board .paper")[0]["width"] > before[3]["width"]
    assert player.settle().marks() == NOTHING


@pytest.mark.parametrize("name", ["small", "sideways"])
def test_a_hint_shows_its_sentence_and_cells_together(new_player, name):
    player = new_player(**WINDOWS[name]).open(TEN).whole()
    for _ in range(14):
        assert player.press("Hint").in_sight("#note-words p, #board :is(.tints *, .target), #place")
        assert player.each("#note-text", "it.scrollHeight <= it.clientHeight") == [True]
        assert player.page.evaluate("scrollY") == 0


@in_each_window
def test_an_error_and_a_flaw_are_said_in_the_window(new_player, options):
    player = new_player(**options).open(IMPOSSIBLE)
    player.page.wait_for_selector("#flawed")
    assert player.in_sight("#flawed")
    player.page.evaluate("width.value = height.value = 1; levels.scrollIntoView(false)")
    player.page.mouse.click(*player.button("Hard"))
    assert player.settle().text("#choice-error") and player.in_sight("#choice-error")


@pytest.mark.parametrize("seed", ["abcdefgh", "long" * 100], ids=["short", "long"])
def test_a_wide_window_shows_all_of_the_footer(new_player, seed):
    player = new_player(viewport={"width": 950, "height": 700}, locale="de-DE")
    player.visit(f"#width=8&score=3.25,3.75&seed={seed}")
    assert player.in_sight("#origin li, .tools button:not([hidden]), #board .paper")
    assert player.each("footer", "it.scrollHeight - it.clientHeight") == [0]
    assert player.boxes("#board .paper")[0]["height"] > 400


def test_a_second_tap_does_not_land_on_a_board_that_has_scrolled_under_it(new_player):
    player = new_player(**WINDOWS["small"]).open(HARD).press("More")
    assert player.in_sight("#chooser, .quiet")
    # The tap comes as soon as the puzzle is open, however busy the machine is.
    player.page.evaluate(
        "new MutationObserver(() => game.getAnimations()[0]?.pause())"
        ".observe(board, {childList: true})"
    )
    hand, spot = Hand(player), player.button("8×8")
    hand.tap(spot)
    player.page.wait_for_selector("#title:has-text('8×8')")
    assert player.in_sight("#board")
    hand.tap(spot)
    assert player.marks() == NOTHING
    player.page.evaluate("game.getAnimations()[0].finish()")
    hand.tap(spot)
    assert len(player.settle().shaded()) == 1


def test_a_hint_too_long_for_its_box_shows_that_there_is_more(new_player):
    player = new_player(**WINDOWS["small"]).open()
    assert not player.press("Hint").in_sight("#note .onward")
    player.hinted(made_up_step("word " * 90, dots=[[2, 2]]))
    for _ in range(20):
        if player.boxes("#note .cut"):
            assert player.in_sight("#note .onward")
            player.page.tap("#note .onward")
    (words,), (box,) = player.boxes("#note-words p"), player.boxes("#note-text")
    assert words["top"] < box["top"] and words["bottom"] <= box["bottom"] + 1


def test_a_zoom_step_only_scales_the_drawing(browser, new_player):
    cells = [(row, column, 1, 1, 0) for row in range(40) for column in range(40)]
    player = new_player().open(hw.Puzzle.from_rectangles(40, 40, cells))
    player.page.wait_for_selector("#flawed")
    browser.start_tracing(categories=["devtools.timeline"])
    player.press("Zoom in").press("Zoom out").press("Zoom out")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [it["args"]["elementCount"] for it in events if "elementCount" in it["args"]]
    assert restyled and max(restyled) < len(cells) / 4
    assert player.each("#board .drawing", "getComputedStyle(it).width") == ["1606px"]
    (sheet,) = player.boxes(".sheet")
    assert player.each("#board", "it.scrollHeight") == [pytest.approx(sheet["height"], abs=1.5)]
