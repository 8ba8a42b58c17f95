"""Puzzles, a real server, and a player who uses the page as a person would."""

import signal
import subprocess
import sys
import time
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
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
NOTHING = set(), set()
HTML_SEED = '</script><img src=x onerror="window.hacked=1"> & "ü#?'
FILL = """() => {
    for (let size = 1 << 22, n = localStorage.length; size; size >>= 1) {
        try { for (;;) localStorage.setItem(n++, "x".repeat(size)); } catch {}
    }
}"""


def phone(width, height):
    return {**PHONE, "viewport": {"width": width, "height": height}}


def one_room(width, height):
    return hw.Puzzle.from_rectangles(width, height, [(0, 0, height, width, 9)])


def made_up_step(text, shaded=(), dots=(), **fields):
    """A step as the route gives it, for what no test should ask of a real hint's wording."""
    empty = {"because": [], "cut_off": [], "rooms": [], "chain": [], "pattern": None, "rule": None}
    return {"technique": "trial", "text": text, "shaded": shaded, "dots": dots, **empty, **fields}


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
        self._listen()

    def _listen(self):
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._hear)
        self.page.on("request", self._watch)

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
        """Wait until every question to the server has had its reply, and the page takes taps."""
        idle = "body:not(.busy):has(#note:not([aria-busy])) #board:not([data-unchecked]) svg"
        self.page.wait_for_function(
            """idle => {
                if (!document.querySelector(idle)) return false;
                for (const deafness of game.getAnimations()) deafness.finish();
                return true;
            }""",
            arg=idle,
        )
        return self

    def press(self, name):
        scope = self.page.locator("dialog[open]" if self.boxes("dialog[open]") else "main")
        scope.get_by_role("button", name=name, exact=True).first.click()
        return self.settle()

    def button(self, name, scroll=False):
        """The middle of the first button on show that has this name."""
        return self.page.evaluate(
            """([name, scroll]) => {
                const scope = document.querySelector("dialog[open]") ?? document;
                const button = [...scope.querySelectorAll("button")].find(
                    one => (one.ariaLabel ?? one.textContent) == name && one.checkVisibility());
                if (scroll) button.scrollIntoView({block: "nearest"});
                const {x, y, width, height} = button.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }""",
            [name, scroll],
        )

    def each(self, selector, script):
        return self.page.evaluate(
            f"selector => [...document.querySelectorAll(selector)].map(it => {script})", selector
        )

    def boxes(self, selector):
        return self.each(selector, "it.getBoundingClientRect().toJSON()")

    def in_sight(self, selector):
        """Whether there are such elements, all within the window and the board's frame if in it."""
        seen = self.each(
            selector,
            """{
                const box = it.getBoundingClientRect();
                const within = to => box.top > to.top - 1 && box.bottom < to.bottom + 1
                    && box.left > to.left - 1 && box.right < to.right + 1;
                const frame = it.closest(".board")?.getBoundingClientRect() ?? box;
                const all = new DOMRect(0, 0, innerWidth, innerHeight);
                return box.height > 0 && within(frame) && within(all);
            }""",
        )
        return bool(seen) and all(seen)

    def paste(self, puzzle, marks=None):
        self.page.fill("#link", hw.dumps(puzzle, "json", marks=marks))
        return self.press("Open")

    def whole(self):
        """Have hints show the whole step at once, until the next reload."""
        self.page.evaluate("document.getElementById('whole').checked = true")
        return self

    def hinted(self, step):
        """Press Hint, and have the server reply with this step."""
        self.page.route("**/api/hint", lambda route: route.fulfill(json={"step": step}))
        return self.whole().press("Hint")

    def proposed(self):
        return self.cells(".proposed.shaded"), self.cells(".proposed.dot")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    def puzzle(self):
        return hw.parse(self.page.evaluate("document.getElementById('puzz-link').href"))

    def point(self, row, column):
        (box,) = self.boxes("#board .paper")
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
        numbers = self.each(f"#board {selector}", "Number(it.dataset.cell)")
        width = self.puzzle().width
        return {divmod(number, width) for number in numbers}

    def shaded(self):
        return self.cells(".marks .shaded")

    def dots(self):
        return self.cells(".marks .dot")

    def marks(self):
        return self.shaded(), self.dots()

    def solved(self):
        return bool(self.settle().boxes("#board .solved"))

    def text(self, selector="#note"):
        return " ".join(self.each(selector, 'it.checkVisibility() ? it.innerText : ""'))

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
            held[0].continue_()
            if reply := held[0].request.response():  # there is none if the page has given it up
                reply.finished()
            # A later request's round trip gives the page its turn to use the reply.
            self.page.evaluate("fetch('static/icon.svg').then(reply => reply.text())")
            return self.settle()

        self.page.route(f"**/api/{route}", keep)
        return release


class Hand:
    """Fingers on a touch screen in Chromium. Each event has its own time, 16 ms after the last."""

    def __init__(self, player):
        self._session = player.page.context.new_cdp_session(player.page)
        self._fingers = {}
        self._time = 0

    def _send(self, kind, fingers):
        if kind == "Start" and len(fingers) == 1:
            self._time = max(self._time, time.time())
        self._time += 0.016
        time.sleep(max(0, self._time - time.time()))
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self._time}
        self._session.send("Input.dispatchTouchEvent", event)
        return self

    def wait(self, seconds):
        self._time += seconds
        return self

    def down(self, point, finger=0):
        self._fingers[finger] = point
        return self._send("Start", self._fingers)

    def move(self, *ends, steps=5):
        """Move the first fingers, each in a line to its end."""
        starts = dict(self._fingers)
        for step in range(1, steps + 1):
            for (finger, start), end in zip(starts.items(), ends, strict=False):
                along = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
                self._fingers[finger] = tuple(along)
            self._send("Move", self._fingers)
        return self

    def up(self, finger=None):
        """Lift one finger, or all."""
        if finger is not None:
            return self._send("End", {finger: self._fingers.pop(finger)})
        self._fingers = {}
        return self._send("End", {})

    def tap(self, point):
        return self.down(point).wait(0.03).up()

    def pen(self, kind, point):
        """A pen is `Pressed`, `Moved` or `Released` among the fingers."""
        event = {"type": f"mouse{kind}", "x": point[0], "y": point[1], "pointerType": "pen"}
        pressed = {"button": "left", "buttons": int(kind != "Released"), "clickCount": 1}
        self._session.send("Input.dispatchMouseEvent", event | pressed)
        return self
