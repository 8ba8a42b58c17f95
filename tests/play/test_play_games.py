"""My games, the offer of the last game, and the page in a frame."""

import json
from pathlib import Path

import pytest
from play_support import EASY, HARD, HTML_SEED, NOTHING, STRIPES, Player, running

import heyawake as hw

# The storage as each release's page left it, and what that page showed. Never change them.
RELEASE_1, RELEASE_2 = (
    json.loads((Path(__file__).parents[1] / f"released/saved-games-{number}.json").read_bytes())
    for number in (1, 2)
)
SANDBOX = "allow-scripts allow-same-origin"
FRAMING = """
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route
from heyawake.play import _server, app
def site(request):
    sandbox = request.query_params["sandbox"]
    return HTMLResponse(f'<iframe src="game/#width=6" width=900 height=680 sandbox="{sandbox}">')
_server.build_app = lambda _: Starlette(routes=[Route("/", site), Mount("/game", app)])
"""


def cards(player):
    """Open My games, and wait for its pictures."""
    player.press("My games").page.wait_for_function(
        "() => !document.querySelector('#games :is(.picture:empty, [aria-busy])')"
    )
    return player.each("#games li", "[...it.querySelectorAll('p')].map(p => p.textContent.trim())")


def test_my_games_lists_and_resumes_every_game(anyone):
    player = anyone().open(EASY).tap(*hw.solve(EASY).solution.shaded).settle()
    player.open(STRIPES).drag((0, 0), (0, 5), button="right").open(HARD).tap((1, 1)).visit()
    listed = cards(player)
    assert [name[:3] for name, _ in listed] == ["6×6", "6×4", "6×6"]
    assert [progress.split(" · ")[0] for _, progress in listed] == [
        f"1 of {len(hw.solve(HARD).solution.shaded)} shaded",
        "0 shaded",  # it has several solutions
        "Solved",
    ]
    assert player.each("#games .picture", "it.querySelectorAll('.dot').length") == [0, 6, 0]
    assert player.press("Resume").puzzle() == HARD and player.shaded() == {(1, 1)}


def test_a_resumed_game_keeps_its_seed(player):
    player.page.fill("#seed", HTML_SEED)
    address = player.press("7×7").tap((0, 0)).page.url
    assert cards(player.open())[0][0] == f"7×7 easy Seed {HTML_SEED}"
    assert player.press("Resume").page.url == address


def test_a_game_is_deleted_and_can_be_restored(player):
    cards(player.tap((0, 0)))
    assert player.press("Delete").storage() == {} and player.marks() == NOTHING
    assert player.press("Restore").shaded() == {(0, 0)}
    assert cards(player.press("Delete").press("Close").reload()) == [] and player.storage() == {}


def test_delete_and_restore_keep_what_another_tab_did_meanwhile(player):
    def turn_to(tab, selector):
        tab.page.bring_to_front()  # a tab behind another draws slowly
        tab.page.wait_for_selector(f"#board .marks{selector}", state="attached")
        return tab

    cards(player.tap((0, 0)))
    other = Player(player.page.context.new_page(), player.address).open().tap((2, 2))
    turn_to(player, " [data-cell='14']").press("Delete")
    turn_to(other, ":empty").tap((4, 4))
    turn_to(player, " [data-cell='28']")
    assert player.press("Restore").shaded() == {(0, 0), (2, 2), (4, 4)}
    assert player.press("Close").press("Undo").press("Undo").shaded() == {(0, 0)}
    assert not other.faults


def test_the_time_taken_leaves_out_absence_and_stops_when_solved(new_player):
    player = new_player()
    clock = player.page.clock
    clock.install()
    first, *rest = hw.solve(EASY).solution.shaded
    player.open()
    clock.fast_forward("02:00")
    player.tap(first).reload()
    clock.fast_forward("09:00:00")  # counts as five minutes
    assert player.tap(*rest).solved()
    clock.fast_forward("03:00")
    assert cards(player)[0][1].startswith("Solved · 7:")


def test_a_shown_answer_is_not_called_solved(player):
    def standing():
        (_, progress), *_ = cards(player)
        player.keys("Escape")
        return progress.split(" · ")[0]

    solution = hw.solve(EASY).solution
    *most, last = solution.shaded
    player.press("Show answer").press("Undo").reload().press("Redo")
    assert standing() == "Answer shown"
    player.tap(min(solution.dots), button="right")
    assert standing() == "Answer shown"
    player.press("Undo").press("Undo").tap(*most)
    assert standing() == f"{len(most)} of {len(most) + 1} shaded"
    assert player.tap(last).solved() and standing() == "Solved"


def test_the_last_game_is_offered_on_opening(player):
    assert "Your last game" in player.tap((2, 2)).visit().text()
    assert player.press("Resume").puzzle() == EASY and player.shaded() == {(2, 2)}
    assert "Your last game" not in player.open(HARD).text()


def test_games_of_release_1_show_in_my_games_and_open_whole(anyone):
    player = anyone().open()
    player.page.evaluate("saves => { Object.assign(localStorage, saves); }", RELEASE_1["storage"])
    assert sorted(name for name, _ in cards(player.reload())) == ["3×2", "6×6", "8×8"]
    player.page.wait_for_function("() => document.querySelectorAll('#games .solved').length == 2")
    assert "Solved" in player.text("#games [aria-label='6×6']")
    assert player.press("Resume").shaded()
    for game in RELEASE_1["games"]:
        puzzle = hw.parse(game["link"])
        marks = tuple(
            {divmod(cell, puzzle.width) for cell in game[kind]} for kind in ("shaded", "dots")
        )
        assert player.visit(game["address"]).puzzle() == puzzle
        assert player.marks() == marks and player.solved() == game["solved"]
    # The first has eight moves, of which the last was undone.
    player.visit(RELEASE_1["games"][0]["address"])
    assert "Generator 1" in player.text("#origin")
    assert (4, 4) in player.press("Redo").shaded()
    assert player.keys(*["Control+z"] * 8).marks() == NOTHING
    assert player.storage().keys() == RELEASE_1["storage"].keys()


def test_games_of_release_2_show_in_my_games_and_open_whole(player):
    player.page.evaluate("saves => { Object.assign(localStorage, saves); }", RELEASE_2["storage"])
    listed = cards(player.reload())
    assert [name for name, _ in listed] == [name for name, _ in RELEASE_2["cards"]]
    for (_, progress), (_, then) in zip(listed, RELEASE_2["cards"], strict=True):
        assert progress == then or ("marked" in then and progress.endswith(then.split("·")[1]))
    for game in RELEASE_2["games"]:
        player.visit(game["address"])
        then = game["origin"].split("\n")[:2]
        assert player.text("#origin").split("\n")[: len(then)] == then
        for keys, shaded, dots in game["walk"]:
            assert player.keys(*keys).marks() == ({*map(tuple, shaded)}, {*map(tuple, dots)})
    assert dict(cards(player))["6×6 hard"].startswith("Answer shown")  # after its Undo and Redo


@pytest.fixture(scope="module")
def site():
    with running(setup=FRAMING) as server:
        yield server.address


def framed(player, sandbox):
    player.page.goto(f"{player.address}?sandbox={sandbox}")
    return player.page.frame_locator("iframe")


def test_in_a_sandbox_fields_work_and_a_reload_offers_the_game(new_player, site):
    player = new_player(site)
    frame = framed(player, SANDBOX)
    frame.locator("#board svg").wait_for()
    frame.get_by_label("Width").fill("7")
    frame.get_by_role("button", name="New").click()
    frame.locator("#title:has-text('7×6')").wait_for()
    frame.get_by_role("textbox", name="Link").fill(STRIPES.to_url())
    player.page.keyboard.press("Enter")
    frame.locator("#title:has-text('6×4')").wait_for()
    player.page.keyboard.press("s")
    frame.get_by_role("button", name="Print").click()
    frame.get_by_text("Not printed").wait_for()
    player.page.goto("about:blank")
    framed(player, SANDBOX).get_by_role("button", name="Resume").click()
    frame.locator("#board .marks .shaded").wait_for()
    assert frame.locator("#title").inner_text().startswith("6×4")


def test_a_sandbox_that_stops_the_game_is_named(new_player, site):
    frame = framed(new_player(site), "allow-scripts")
    assert "allow-same-origin" in frame.locator("#unstarted:visible").inner_text()
