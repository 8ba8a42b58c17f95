"""The game from a plain file server, with no Python behind it."""

import shutil

import pytest
from play_firefox import FirefoxPlayer, Page
from play_hosting import serving
from play_support import EASY, HARD

import heyawake as hw

ENDLESS = "#width=300&difficulty=expert&seed=long"


@pytest.fixture
def folder(site, tmp_path):
    return shutil.copytree(site, tmp_path / "games" / "rooms")


@pytest.fixture
def hosted(folder, tmp_path):
    with serving(tmp_path) as root:
        yield f"{root}games/rooms/"


def play_by_hints(player):
    player.whole()
    for _ in range(100):
        if player.keys("h").solved():
            break
    assert player.shaded() == hw.solve(player.puzzle()).solution.shaded
    assert "Solved" in player.text()


def kept(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    return player


def test_a_whole_game_with_hints_and_another_offline(new_player, folder, tmp_path):
    with serving(tmp_path) as root:
        player = new_player(f"{root}games/rooms/").visit()
        assert player.puzzle() == hw.daily()
        play_by_hints(kept(player))
    player.page.context.set_offline(True)
    player.visit("#width=6&difficulty=hard&seed=offline")
    assert player.puzzle() == hw.generate(6, difficulty="hard", seed="offline")
    play_by_hints(player)
    session = player.page.context.new_cdp_session(player.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    obstacles = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}


def test_the_engine_runs_in_firefox(firefox, hosted):
    page = Page(firefox, {"width": 1000, "height": 720})
    player = FirefoxPlayer(page, hosted).visit("#width=7&seed=a")
    assert player.puzzle() == hw.generate(7, seed="a")
    assert hw.hint(player.puzzle()).text in player.whole().press("Hint").text()
    page.close()


def test_an_update_waits_for_the_tab_and_keeps_the_saves(new_player, folder, hosted):
    player = kept(new_player(hosted).open(EASY).tap((0, 0)).settle())
    for name, old, new in [
        ("index.html", "Another puzzle", "One more"),
        ("service-worker.js", '"release": "', '"release": "next '),
    ]:
        (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")
    player.page.evaluate(
        """async () => {
            const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
            if (!waiting) await new Promise(done => installing.onstatechange = done);
        }"""
    )
    assert player.reload().text("#another") == "Another puzzle"
    for _ in range(50):  # the browser takes a moment to see that the tab has gone
        player.page.goto("about:blank")
        player.page.wait_for_timeout(100)
        if player.open(EASY).text("#another") == "One more":
            break
    assert player.text("#another") == "One more" and player.shaded() == {(0, 0)}
    assert len(player.page.evaluate("caches.keys()")) == 1


def test_a_long_generation_can_be_stopped(new_player, hosted):
    player = new_player(hosted)
    player.page.goto(hosted + ENDLESS)
    player.page.click("#stop")
    assert player.settle().puzzle() == hw.daily()
    player.open(HARD).page.evaluate(f"location.hash = '{ENDLESS}'")
    player.page.click("#stop")
    assert player.settle().puzzle() == HARD and not player.text("#waiting")
    assert player.press("7×7").puzzle().width == 7


def test_stop_outlasts_every_button_and_escape_works_anywhere(new_player, hosted):
    player = new_player(hosted)
    page = player.page
    page.goto(hosted + ENDLESS)
    page.wait_for_selector("#stop")
    assert player.keys("Escape").puzzle() == hw.daily()
    player.tap((0, 0)).page.get_by_role("button", name="Expert").click()
    puzzle = player.settle().tap((0, 0)).puzzle()
    page.evaluate("width.value = height.value = 300")
    page.get_by_label("Seed").press("Enter")
    page.wait_for_selector("#stop")
    for button in ("#hint", "#check", "#copy", "#reset"):
        page.click(button)
        page.wait_for_selector("#note:not([aria-busy], [data-tone=resting])")
        assert player.in_sight("#stop")
    page.get_by_label("Seed").press("Escape")
    assert player.settle().puzzle() == puzzle and not player.text("#waiting")


def test_the_game_works_offline_again_after_its_cache_was_cleared(new_player, folder, tmp_path):
    count = "Promise.all((await caches.keys()).map(async it => (await caches.open(it)).keys()))"
    count = f"async () => (await {count}).flat().length"
    with serving(tmp_path) as root:
        player = kept(new_player(f"{root}games/rooms/").visit())
        whole = player.page.evaluate(count)
        player.page.evaluate("async () => caches.delete((await caches.keys())[0])")
        player.reload()
        for _ in range(200):
            if player.page.evaluate(count) == whole:
                break
            player.page.wait_for_timeout(100)
    player.page.context.set_offline(True)
    assert player.visit("#width=6&seed=again").puzzle() == hw.generate(6, seed="again")


def test_a_format_that_only_python_reads(new_player, hosted):
    player = new_player(hosted).open(EASY)
    player.page.fill("#link", hw.dumps(HARD, "penpa"))
    assert "need heyawake for Python" in player.press("Open").text("#choice-error")
    assert "Board as text" not in player.press("Copy").text()
