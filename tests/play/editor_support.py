"""A setter who uses the editor as a person would."""

from urllib.parse import urlencode

from play_support import Player

import heyawake as hw

_PUZZLE = "import('./static/editor/desk.js').then(({ desk }) => desk.draft.puzzle)"


class Setter(Player):
    @classmethod
    def of(cls, player):
        """In the same tab, whose faults the player goes on noting."""
        return cls(player.page, player.address)

    def _listen(self):
        pass

    def open(self, puzzle=None):
        return self.visit("make.html" + (f"?{urlencode({'p': puzzle.to_url()})}" if puzzle else ""))

    def settle(self):
        idle = "main:not([inert]):has(#stop[hidden]) #findings[aria-busy=false]"
        self.page.wait_for_selector(idle, state="attached")
        return self

    def blank(self, width, height):
        self.press("New")
        self.page.fill("#blank [name=width]", str(width))
        self.page.fill("#blank [name=height]", str(height))
        return self.press("Blank board")

    def paste(self, text):
        self.press("New").page.fill("#link", text)
        self.press("Open").page.wait_for_selector("#link-error:not(:empty), body:not(:has([open]))")
        return self.settle()

    def select(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(label=option)
        return self

    def puzzle(self):
        return hw.parse(self.page.evaluate(f"{_PUZZLE}.then(JSON.stringify)"))

    def line(self, start, end):
        """Drag between two crossings of the grid."""
        return self.drag(*[(row - 0.5, column - 0.5) for row, column in (start, end)])

    def complete(self):
        """With the same seeds each time."""
        self.page.evaluate("let n = 0; void (crypto.getRandomValues = list => list.fill(++n))")
        return self.press("Complete")

    def verdict(self):
        return self.settle().text("#verdict")

    def locked(self):
        return self.cells(".padlocks path")

    def link(self, button):
        self.press(button).page.wait_for_selector("#shared")
        return self.page.input_value("#shared")
