"""The game and the element from a plain file server, with no Python behind them."""

import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from play_firefox import FirefoxPlayer, Page
from play_support import EASY, HARD

import heyawake as hw

MANUAL = Path(__file__).parents[2] / "docs" / "embedding.md"
ENDLESS = "#width=300&difficulty=expert&seed=long"


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # only the game's own copy may serve offline
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.fixture
def folder(site, tmp_path):
    return shutil.copytree(site, tmp_path / "games" / "rooms")


@pytest.fixture
def hosted(folder, tmp_path):
    with serving(tmp_path) as root:
        yield f"{root}games/rooms/"


def play_by_hints(player):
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
    assert hw.hint(player.puzzle()).text in player.press("Hint").text()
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
    assert player.settle().puzzle() == HARD and "Making" not in player.text()
    assert player.press("7×7").puzzle().width == 7


def test_a_format_that_only_python_reads(new_player, hosted):
    player = new_player(hosted).open(EASY)
    player.page.fill("#link", hw.dumps(HARD, "penpa"))
    assert "need heyawake for Python" in player.press("Open").text("#choice-error")
    assert "Board as text" not in player.press("Copy").text()


def tap(element, puzzle, cells):
    element.scroll_into_view_if_needed()
    box = element.locator(".paper").bounding_box()
    side = box["width"] / puzzle.width
    for row, column in cells:
        element.page.mouse.click(box["x"] + (column + 0.5) * side, box["y"] + (row + 0.5) * side)


def test_the_manuals_page_has_two_boards_that_keep_apart(new_player, folder, hosted):
    (page,) = re.findall(r"```html\n(<!doctype.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    (folder / "mine.html").write_text(page, encoding="utf-8")
    page = new_player(hosted).page
    page.goto(f"{hosted}mine.html")
    page.wait_for_function(
        "() => [...document.querySelectorAll('[id]')].every(it => it.marks !== null)"
    )
    linked, seeded = page.locator("heyawake-puzzle").all()
    puzzle = hw.parse(linked.get_attribute("puzzle"))
    made = hw.generate(7, difficulty="medium", seed=seeded.get_attribute("seed"))
    assert seeded.evaluate("it => it.puzzle.url") == made.to_url()

    seeded.get_by_role("button", name="Dot").click()
    tap(seeded, made, [(0, 0)])
    tap(linked, puzzle, hw.solve(puzzle).solution.shaded)
    page.get_by_text("You solved small.").wait_for()
    page.keyboard.press("Control+z")
    page.wait_for_function("() => !small.solved")
    marks = seeded.evaluate("it => (it.remove(), document.body.append(it), it.marks)")
    assert "".join(marks) == "." + "-" * 48

    seeded.get_by_role("button", name="Hint").click()
    seeded.get_by_text(hw.hint(made, marks).text).wait_for()
    refusal = seeded.evaluate(
        """it => new Promise(done => {
            it.addEventListener("error", event => done(event.detail));
            it.puzzle = "<b>none</b>";
        })"""
    )
    assert refusal["code"] == "bad_input" and seeded.locator(".paper").count() == 0


def test_elements_from_another_origin_do_not_wait_for_each_other(browser, hosted, tmp_path):
    (tmp_path / "index.html").write_text(
        f'<script type="module" src="{hosted}heyawake/element.js"></script>'
        '<heyawake-puzzle id="slow" width="300" difficulty="expert"></heyawake-puzzle>'
        '<heyawake-puzzle id="board" seed="a"></heyawake-puzzle>'
    )
    with serving(tmp_path) as other, browser.new_context() as context:
        page = context.new_page()
        page.goto(other)
        url = page.wait_for_function("() => board.puzzle?.url").json_value()
        assert page.evaluate("slow.puzzle") is None
    assert url == hw.generate(6, seed="a").to_url()
