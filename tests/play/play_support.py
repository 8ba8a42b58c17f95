"""Puzzles, a real server, and a player who uses the page as a person would."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlencode

import heyawake as hw

# Made by our generator, and kept as links so that no test depends on what a seed gives.
EASY = hw.parse("https://puzz.link/p?heyawake/6/6/oo99b38fo0tsg02g111g00")
HARD = hw.parse("https://puzz.link/p?heyawake/6/6/qqsccg03u01vi121g0g")
SEVERAL = hw.Puzzle.from_rectangles(3, 3, [(0, 0, 3, 3, 1)])
IMPOSSIBLE = hw.Puzzle.from_rectangles(2, 2, [(0, 0, 2, 2, 3)])
# Four rooms side by side, with clues 1, none, 0 and none.
STRIPES = hw.Puzzle.from_room_ids(["aabcdd"] * 4, {"a": 1, "c": 0})
HTML_SEED = '</script><img src=x onerror="window.hacked=1"> & "ü#?'

_SERVE = """
import sys
import heyawake as hw
from heyawake.play._server import serve
{setup}
text = sys.stdin.read()
puzzle, marks = (hw.parse(text), hw.parse_marks(text)) if text else (None, None)
serve(puzzle, marks, port={port}, open_browser={open_browser})
"""


@contextmanager
def running(text="", *, port=0, open_browser=False, setup=""):
    """The local server as a process, with its printed `address`."""
    script = _SERVE.format(port=port, open_browser=open_browser, setup=setup)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", _HEAR_CTRL_C + script], text=True, stderr=subprocess.PIPE, **pipes
    ) as server:
        try:
            server.stdin.write(text)
            server.stdin.close()
            server.address = server.stdout.readline().strip()
            assert server.address, server.stderr.read()
            yield server
        finally:
            server.kill()


# A shell's background job inherits a SIGINT that is ignored.
_HEAR_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"


def interrupt(server):
    server.send_signal(signal.SIGINT)
    return server.wait(), server.stderr.read()


class Player:
    def __init__(self, page, address):
        self.page, self.address, self.faults = page, address, []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._hear)
        page.on("request", self._watch)

    def _hear(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _watch(self, request):
        if not request.url.startswith(self.address.rstrip("/")):
            self.faults.append(f"a request to {request.url}")

    def open(self, puzzle=EASY):
        return self.visit("#" + urlencode({"puzzle": puzzle.to_url()}))

    def visit(self, fragment=""):
        if self.page.url != "about:blank":  # or a new fragment alone would load nothing
            self.page.goto("about:blank")
        self.page.goto(self.address + fragment)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Wait until every question to the server has had its reply."""
        idle = "body:not(.busy):has(#note:not([aria-busy])) #board:not([data-unchecked]) svg"
        self.page.wait_for_function("idle => !!document.querySelector(idle)", arg=idle)
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    def puzzle(self):
        return hw.parse(self.page.evaluate("document.getElementById('puzz-link').href"))

    def point(self, row, column):
        box = self.page.evaluate(
            "document.querySelector('#board .paper').getBoundingClientRect().toJSON()"
        )
        side = box["width"] / self.puzzle().width
        return box["x"] + (column + 0.5) * side, box["y"] + (row + 0.5) * side

    def tap(self, *cells, button="left"):
        for cell in cells:
            self.page.mouse.click(*self.point(*cell), button=button)
        return self

    def drag(self, start, end, button="left"):
        self.page.mouse.move(*self.point(*start))
        self.page.mouse.down(button=button)
        self.page.mouse.move(*self.point(*end))
        self.page.mouse.up(button=button)
        return self

    def cells(self, selector):
        numbers = self.page.locator(f"#board {selector}").evaluate_all(
            "found => found.map(element => Number(element.dataset.cell))"
        )
        width = self.puzzle().width
        return {divmod(number, width) for number in numbers}

    def shaded(self):
        return self.cells(".marks .shaded")

    def dots(self):
        return self.cells(".marks .dot")

    def marks(self):
        return self.shaded(), self.dots()

    def solved(self):
        return self.settle().page.locator("#board .solved").count() == 1

    def text(self, selector="#note"):
        return self.page.inner_text(selector)

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def hold(self, route):
        """Keep back the next request to a route. The function returned lets its reply through."""
        held = []

        def keep(request):
            held.append(request) if not held else request.continue_()

        def release():
            while not held:
                self.page.evaluate("null")  # lets Playwright deliver its events
            with self.page.expect_event("requestfinished", lambda done: done == held[0].request):
                held[0].continue_()
            # A later request's round trip gives the page its turn to use the reply.
            self.page.evaluate("fetch('static/icon.svg').then(reply => reply.text())")
            return self.settle()

        self.page.route(f"**/api/{route}", keep)
        return release
