"""How soon the editor shows the status of a 17×17 draft after a stroke. The target is 100 ms.

Generated puzzles are drawn from a blank board, room by room and clue by clue, in Chromium. A stroke
comes soon after the last one's status, so it often has to cancel a review.
"""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import pytest
from play.play_hosting import serving
from play.play_support import running

import heyawake as hw

_SIDE = 17
_PAUSE_MS = 150
# From the event of the hand to the frame that has the status.
_WATCH = """() => {
    let began = 0;
    window.waits = [];
    for (const name of ["pointerup", "keydown"]) {
        addEventListener(name, event => began = event.timeStamp, true);
    }
    new MutationObserver(() => {
        if (!began || !verdict.dataset.status) return;
        const since = began;
        began = 0;
        requestAnimationFrame(() => waits.push(performance.now() - since));
    }).observe(verdict, { attributeFilter: ["data-status"] });
}"""
_BOARD = "import('./static/editor/desk.js').then(({ desk }) => desk.draft.key)"


@contextmanager
def hosted(host, folder):
    if host == "served":
        with running() as server:
            yield server.address
        return
    pytest.importorskip("ziglang")
    builder = Path(__file__).parents[1] / "js/tools/build.py"
    subprocess.run([sys.executable, builder, folder], check=True)
    with serving(folder) as address:
        yield address


def drawn(page, address, puzzle):
    """The wait after each stroke that changes the board, in milliseconds."""
    page.goto(f"{address}make.html")
    page.click("#open-starter")
    for side in ("width", "height"):
        page.fill(f"#blank [name={side}]", str(_SIDE))
    page.click("#blank button")
    page.wait_for_selector("#findings[aria-busy=false]")
    page.evaluate(_WATCH)
    box = page.locator("#board .paper").bounding_box()
    count = 0

    def move(row, column):
        side = box["width"] / _SIDE
        page.mouse.move(box["x"] + column * side, box["y"] + row * side)

    def stroke(end, *arguments):
        nonlocal count
        before = page.evaluate(_BOARD)
        end(*arguments)
        if page.evaluate(_BOARD) != before:
            count += 1
            page.wait_for_function("count => waits.length >= count", arg=count)
            page.wait_for_timeout(_PAUSE_MS)

    for room in puzzle.rooms:
        move(*(at + 0.3 for at in min(room.cells)))
        page.mouse.down()
        move(*(at + 0.7 for at in max(room.cells)))
        stroke(page.mouse.up)
        for figure in "" if room.clue is None else str(room.clue):
            stroke(page.keyboard.press, figure)
    assert page.get_attribute("#verdict", "data-status") == "unique"
    return page.evaluate("waits")


@pytest.mark.benchmark(group="editor")
@pytest.mark.parametrize("host", ["served", "static"])
def test_status_after_a_stroke(each, note, host, tmp_path):
    playwright = pytest.importorskip("playwright.sync_api")
    program = shutil.which("chromium") or pytest.skip("there is no chromium on PATH")
    puzzles = [hw.generate(_SIDE, difficulty=level, seed="editor") for level in ("medium", "hard")]
    with hosted(host, tmp_path) as address, playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=program).new_page()
        results, _ = each(lambda puzzle: drawn(page, address, puzzle), puzzles)
    waits = [wait for result in results for wait in result]
    note(
        strokes=len(waits),
        median_ms=median(waits),
        p95_ms=quantiles(waits, n=20)[-1],
        slowest_ms=max(waits),
    )
