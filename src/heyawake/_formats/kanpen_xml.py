"""Kanpen (PencilBox) XML. It counts rows and columns from 1."""

import re

from .._arguments import board_size
from .._errors import InputError
from .._marks import BLANK, DOT, SHADED
from .._terms import Variant
from . import cells, url
from .board import Tiling
from .lines import Damage, Line, Lines, cleaned
from .saved import Saved, with_marks

_OPENS = re.compile(r"<\?xml\b|<puzzle\b|<!doctype\s+puzzle\b", re.IGNORECASE)
_CLOSES = re.compile(r"</puzzle\s*>", re.IGNORECASE)
_MARKS = {"w": SHADED, "s": DOT, "u": BLANK}
_DEEPEST = 20


def opens(line: Line) -> bool:
    return bool(_OPENS.match(line.bare))


def read(lines: Lines) -> Saved:
    from xml.parsers import expat

    taken = [lines.take()]
    while not _CLOSES.search(taken[-1].raw) and lines.peek() is not None:
        taken.append(lines.take())
    document = _Document()
    parser = expat.ParserCreate("utf-8")  # the text is decoded already, whatever it declares
    parser.StartElementHandler = document.start
    parser.EndElementHandler = document.end
    parser.EntityDeclHandler = _refuse_entity
    text = "\n".join(line.raw for line in taken)
    try:
        parser.Parse(text[max(0, text.find("<")) :].rstrip("\x1a").encode("utf-8", "replace"), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if not _CLOSES.search(taken[-1].raw) and error.lineno >= len(taken):
            cause = f"it ends before </puzzle> ({cause})"
        line = taken[min(error.lineno, len(taken)) - 1]
        raise Damage(f"the XML is incomplete or damaged: {cause}", line.number) from None
    except InputError as error:
        line = taken[min(parser.CurrentLineNumber, len(taken)) - 1]
        raise Damage(str(error), line.number) from None
    return with_marks(document.board().puzzle().as_variant(document.variant), document.marks)


def _refuse_entity(*_: object) -> None:
    raise InputError("the XML declares an entity, which no puzzle needs")


class _Document:
    """Builds the puzzle as the elements arrive, so that no tree is ever held."""

    def __init__(self) -> None:
        self.marks = bytearray()
        self.variant = Variant.HEYAWAKE
        self._tiling: Tiling | None = None
        self._path: list[str] = []
        self._row = self._column = 0
        self._rows_seen: set[int] = set()

    def board(self) -> Tiling:
        if self._tiling is None:
            raise InputError("the <size> element is missing, or comes after the rooms")
        return self._tiling

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.lower()
        given = {key.lower(): cleaned(value).strip() for key, value in attributes.items()}
        parent = self._path[-1] if self._path else None
        self._path.append(tag)
        if len(self._path) > _DEEPEST:
            raise InputError(f"elements are nested more than {_DEEPEST} deep")

        def number(key: str) -> int:
            if key not in given:
                raise InputError(f"<{tag}> lacks its attribute {key!r}")
            return cells.number(given[key], f"{key!r} of <{tag}>")

        if parent is None:
            if tag != "puzzle" or "type" not in given:
                raise InputError('the XML is no puzzle: it must start with <puzzle type="...">')
            self.variant = url.variant_named(given["type"])
        elif (parent, tag) == ("puzzle", "size"):
            if self._tiling is not None:
                raise InputError("there are two <size> elements")
            self._tiling = Tiling(*board_size(number("col"), number("row")))
            self.marks = bytearray(self._tiling.width * self._tiling.height)
        elif (parent, tag) == ("board", "area"):
            top, left, bottom, right = (number(key) - 1 for key in ("r0", "c0", "r1", "c1"))
            written = given.get("n", "")
            unclued = not written or (written[0] == "-" and written[1:].isdigit())
            self.board().lay((top, left, bottom, right), None if unclued else cells.clue(written))
        elif (parent, tag) == ("answer", "arow"):
            self._row, self._column = number("row"), 0
            if not 0 < self._row <= self.board().height or self._row in self._rows_seen:
                raise InputError(f"row {self._row} of the marks is off the board or there twice")
            self._rows_seen.add(self._row)
        elif parent == "arow" and self._row:
            self._mark(tag, number("n") if "n" in given else 1)

    def _mark(self, tag: str, count: int) -> None:
        width = self.board().width
        if tag not in _MARKS:
            raise InputError("a mark must be <w/>, <s/> or <u/>")
        if self._column + count > width:
            raise InputError(f"row {self._row} of the marks has more than {width} cells")
        at = (self._row - 1) * width + self._column
        self.marks[at : at + count] = bytes([_MARKS[tag]]) * count
        self._column += count

    def end(self, _tag: str) -> None:
        if self._path.pop() == "arow" and self._row and self._column != self.board().width:
            found = cells.counted(self._column, "cell")
            raise InputError(
                f"row {self._row} of the marks has {found}, expected {self.board().width}"
            )
