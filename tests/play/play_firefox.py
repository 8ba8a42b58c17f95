"""Firefox as Debian ships it, driven over WebDriver BiDi.

Playwright needs a build of its own, so `Page` has just the part of its API that `Player` uses.
"""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from types import SimpleNamespace

from play_support import Player

_KEYS = {
    "Backspace": "\ue003",
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Control": "\ue009",
    "Escape": "\ue00c",
    "Space": " ",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
    "Delete": "\ue017",
    "Meta": "\ue03d",
}
_QUIET = """
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
"""


class Firefox:
    def __init__(self, socket):
        self._socket, self._sent, self.errors = socket, 0, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **params):
        self._sent += 1
        self._socket.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(60))).get("id") != self._sent:
            if reply["params"]["type"] == "javascript" and reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def launched(program, profile):
    from websockets.sync.client import connect

    (profile / "user.js").write_text(_QUIET)
    log = profile / "log"
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with log.open("w") as out, subprocess.Popen(command, stdout=out, stderr=out) as process:
        try:
            while not (address := re.search(r"ws://\S+(?=\n)", log.read_text())):
                assert process.poll() is None, log.read_text()
                time.sleep(0.1)
            with connect(f"{address[0]}/session", max_size=None, proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


class Page:
    """A tab with a storage of its own."""

    def __init__(self, firefox, viewport):
        self._firefox = firefox
        self._user = firefox.send("browser.createUserContext")["userContext"]
        tab = firefox.send("browsingContext.create", type="tab", userContext=self._user)
        self._tab = tab["context"]
        self.send("browsingContext.setViewport", viewport=viewport)
        self.keyboard = SimpleNamespace(press=self._press)
        self.mouse = SimpleNamespace(
            move=lambda x, y: self.point("mouse", (x, y)),
            down=lambda button: self.point("mouse", "Down", button=button),
            up=lambda button: self.point("mouse", "Up", button=button),
            click=lambda x, y, button: self.point("mouse", (x, y), "Down", "Up", button=button),
        )

    def send(self, method, **params):
        return self._firefox.send(method, context=self._tab, **params)

    def close(self):
        self._firefox.send("browser.removeUserContext", userContext=self._user)

    @property
    def url(self):
        return self.evaluate("location.href")

    def goto(self, url):
        self.send("browsingContext.navigate", url=url, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", wait="complete")

    def evaluate(self, script, arg=None):
        called = f"(it => typeof it == 'function' ? it({json.dumps(arg)}) : it)({script})"
        reply = self._firefox.send(
            "script.evaluate",
            expression=f"Promise.resolve({called}).then(it => JSON.stringify(it ?? null))",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def wait_for_function(self, script, arg=None):
        deadline = time.monotonic() + 30
        while not self.evaluate(script, arg):
            assert time.monotonic() < deadline, script
            time.sleep(0.01)

    def point(self, kind, *steps, button="left"):
        """Each step is a point to go to, "Down" or "Up"."""
        actions = [
            {"type": f"pointer{step}", "button": 2 * (button == "right")}
            if isinstance(step, str)
            else {"type": "pointerMove", "x": round(step[0]), "y": round(step[1])}
            for step in steps
        ]
        source = {"type": "pointer", "id": kind, "parameters": {"pointerType": kind}}
        self.send("input.performActions", actions=[{**source, "actions": actions}])

    def _press(self, chord):
        keys = [_KEYS.get(key, key) for key in re.split(r"(?<=.)\+", chord)]
        actions = [{"type": "keyDown", "value": key} for key in keys]
        actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.send("input.performActions", actions=[{"type": "key", "id": "k", "actions": actions}])


class FirefoxPlayer(Player):
    def _listen(self):
        pass  # `Firefox.errors` has them

    def press(self, name):
        self.page.mouse.click(*self.button(name, scroll=True), button="left")
        return self.settle()
