"""A cursor over numbered, cleaned lines. Readers take from it only what their puzzle needs."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from .._errors import InputError
from .._unicode import long_runs

MAX_TEXT = 4 * 2**20
MAX_LINES = 500_000
TOO_LONG = "the text is too long: a puzzle may take 4 MiB and 500,000 lines"

# Byte-order marks, and what web pages and chat programs slip into text unseen.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060"))
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}[mK]")  # in what a terminal was sent
_PADDING = ' \t\f\x1a,;"'  # an empty row of a spreadsheet holds no more than these


class Line(NamedTuple):
    number: int
    raw: str  # as written, for JSON and XML, whose strings must not be normalised
    text: str  # normalised
    bare: str  # normalised, without padding at the ends; empty for a blank line


class Damage(InputError):
    """A fault in a line other than the one that the reader took last."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


class Continued(str):
    """A further piece of a line that is handed over in pieces."""


def numbered(source: Iterable[str]) -> Iterator[tuple[int, str]]:
    number = 0
    for text in source:
        number += not isinstance(text, Continued)
        yield number, text


def cleaned(raw: str) -> str:
    """NFKC without invisible characters. It stops once the result is over the limit."""
    raw = _COLOUR.sub("", raw) if "\x1b" in raw else raw
    if raw.isascii():
        return raw
    long_runs(raw, "the text")
    # In pieces: NFKC can make text 18 times longer, and sorts accents in quadratic time.
    pieces: list[str] = []
    size = 0
    for at in range(0, len(raw), 256):
        pieces.append(unicodedata.normalize("NFKC", raw[at : at + 256].translate(_INVISIBLE)))
        size += len(pieces[-1])
        if size > MAX_TEXT:
            break
    return "".join(pieces)


class Lines:
    """`opens` tells a line that starts a puzzle beyond doubt, where a cut puzzle must end."""

    def __init__(
        self, source: Iterable[tuple[int, str]], opens: Callable[[Line], bool] = lambda _: False
    ) -> None:
        self._source = iter(source)
        self._opens = opens
        self._ahead: deque[Line] = deque()
        self._blanks: dict[int, list[Line]] = {}
        self.live = False  # whether looking ahead may mean waiting for a pipe
        self.marks_key: str | None = None  # where answers are, if those are what is wanted
        self.number = 1  # of the line taken last
        self.last: Line | None = None
        self.renew()

    @classmethod
    def within(cls, text: str, number: int) -> "Lines":
        """The lines of a file that is written on line `number`, with `/` for a line end."""
        lines = cls((number, part) for part in text.split("/", MAX_LINES))
        lines.number = number
        return lines

    def renew(self) -> None:
        """Start the limits afresh, for the next puzzle of a collection."""
        self._characters = MAX_TEXT
        self._count = MAX_LINES

    def peek(self, ahead: int = 0) -> Line | None:
        """A coming line that is not blank."""
        while len(self._ahead) <= ahead:
            if not self._fetch():
                return None
        return self._ahead[ahead]

    def peek_own(self, ahead: int = 0) -> Line | None:
        """As `peek`, unless the line starts another puzzle."""
        line = self.peek(ahead)
        return None if line is None or self._opens(line) else line

    def blanks(self) -> list[Line]:
        """The blank lines between the line taken last and the next."""
        line = self.peek()
        return [] if line is None else self._blanks.get(line.number, [])

    def take(self) -> Line:
        line = self._ahead.popleft() if self.peek() else None
        if line is None:
            raise InputError("the text is cut short")
        self.number, self.last = line.number, line
        self._blanks.pop(line.number, None)
        return line

    def skip_rest(self) -> None:
        """Drop the pieces that remain of the line taken last."""
        while True:
            self.renew()
            if (line := self.peek()) is None or line.number != self.number:
                return
            self.take()

    def need(self, what: str) -> Line:
        if self.peek_own() is None:
            raise InputError(f"the text is cut short: {what} is missing")
        return self.take()

    def _fetch(self) -> bool:
        blanks: list[Line] = []
        for number, raw in self._source:
            try:
                text = raw if len(raw) > MAX_TEXT else cleaned(raw)
            except InputError as error:
                raise Damage(str(error), number) from None
            self._characters -= max(len(raw), len(text))
            self._count -= 1
            if self._characters < 0 or self._count < 0:
                raise Damage(TOO_LONG, number)
            line = Line(number, raw, text, text.strip(_PADDING).strip())
            if line.bare:
                self._ahead.append(line)
                if blanks:
                    self._blanks[number] = blanks
                return True
            if len(blanks) < 2000:  # more than any grid can use
                blanks.append(line)
        return False
