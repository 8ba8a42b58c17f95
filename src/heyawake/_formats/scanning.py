"""Telling the puzzles in a text apart, from each other and from the words around them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from .._arguments import shown
from .._errors import InputError
from .._terms import Variant
from .clean_link import read_clean_link
from .finding import links_in
from .json_text import Literal
from .lines import Damage, Line, Lines, numbered
from .saved import Entry, Saved
from .table import BLOCKS, JSONS, KNOWN, NAMELESS, PICTURES, Block

_MOST_PROSE = 10_000  # lines; a saved web page has fewer
_MOST_REPEATS = 100
_LETTERS = re.compile(r"[^\W\d_]{2}|[\u3040-\u9fff]")
_CELLS = re.compile(r"[0-9A-Za-z]|^[-#+.](?:[\s,;]+[-#+.])+$")
_DECORATION = re.compile(r"`{3}\w*|[\[\]]")  # code fences, and the brackets around a JSON list
_HEADING = re.compile(rf"\W*+({'|'.join(Variant)})[\W\dx]*+", re.IGNORECASE)


class SeveralPuzzles(InputError):
    """Where one was wanted."""


def only_puzzle(source: Iterable[str]) -> Saved:
    """The one puzzle in a text. The same puzzle twice, as in a quoted reply, is still one."""
    scanner = _Scanner(source, collection=False)
    kept: Saved | None = None
    first_line = 0
    for repeats, (line, puzzle, marks) in enumerate(scanner.entries()):
        if isinstance(puzzle, InputError):
            raise puzzle
        if kept is None:
            kept, first_line = Saved(puzzle, marks), line
            continue
        other_marks = marks is not None and kept.marks is not None and marks != kept.marks
        if puzzle != kept.puzzle or other_marks or repeats > _MOST_REPEATS:
            where = f"line {line}" if line == first_line else f"lines {first_line} and {line}"
            raise SeveralPuzzles(
                f"the text holds several puzzles, the first two at {where}: "
                "give one, or read them as a collection"
            )
        kept = Saved(puzzle if puzzle.origin else kept.puzzle, kept.marks or marks)
    if kept is None:
        raise InputError("the input is empty: it holds no puzzle")
    return kept


def all_puzzles(source: Iterable[str], marks_key: str | None) -> Iterator[Entry]:
    return _Scanner(source, collection=True, marks_key=marks_key).without_echoes()


def starts_puzzle(text: str) -> bool:
    """Whether a line of text starts a puzzle, sound or damaged."""
    try:
        line = Lines([(1, text)]).peek()
    except Damage:  # no file has such a name, and the reader will say what is wrong
        return True
    return line is not None and _opens(line)


def _opens(line: Line) -> bool:
    sure = any(block.confirms is None and block.opens(line) for block in BLOCKS)
    return sure or next(links_in(line), None) is not None


class _Scanner:
    """One pass over a text. In a collection the limits hold for each puzzle, not for the whole."""

    def __init__(
        self, source: Iterable[str], *, collection: bool, marks_key: str | None = None
    ) -> None:
        self._lines = Lines(numbered(source), _opens)
        self._lines.live = self._collection = collection
        self._lines.marks_key = marks_key
        self._found = False
        self._block: Block | None = None  # the format of the last puzzle, unless it was a link
        self._in_wreck = False  # among what is left of a block that could not be read
        self._title: Line | None = None
        self._prose = 0
        self._variant: str | None = None  # that a heading above names, if it is not Heyawake
        self._commented: Line | None = None

    def entries(self) -> Iterator[Entry]:
        lines = self._lines
        while True:
            if self._collection:
                lines.renew()
            try:
                line = lines.peek()
                if line is None:
                    break
                if (puzzle := read_clean_link(line.raw)) is not None:
                    lines.take()
                    self._begin(None)
                    yield Entry(line.number, puzzle)
                else:
                    yield from self._step(line)
            except Damage as error:  # a limit, met outside any puzzle
                self._found = True
                yield Entry(error.line, InputError(f"line {error.line}: {error}"))
        if not self._found and self._commented is not None:
            yield from self._links(self._commented)  # not a comment after all: "#puzzle LINK"
        if not self._found and self._title is not None:
            yield _unknown(self._title)

    def without_echoes(self) -> Iterator[Entry]:
        """The command puts a link under a picture, and the answer under that: one puzzle."""
        pictured = linked = None
        held: Entry | None = None  # a picture waits for its answer only where that is wanted
        for entry in self.entries():
            is_picture = self._block in PICTURES
            is_link = self._block is None and entry.marks is None and entry.puzzle == pictured
            is_answer = is_picture and entry.marks is not None and entry.puzzle == linked
            pictured = entry.puzzle if is_picture and not is_answer else None
            linked = entry.puzzle if is_link else None
            if is_link or is_answer:
                held = held and held._replace(marks=entry.marks or held.marks)
                continue
            if held:
                yield held
            held = entry if is_picture and self._lines.marks_key else None
            if not held:
                yield entry
        if held:
            yield held

    def _begin(self, block: Block | None) -> None:
        self._found, self._block, self._in_wreck = True, block, False

    def _step(self, line: Line) -> Iterator[Entry]:
        lines = self._lines
        for block in BLOCKS:
            if block.opens(line) and (block.confirms is None or block.confirms(lines)):
                yield from self._read_block(block, line)
                return
        lines.take()
        if heading := _HEADING.fullmatch(line.bare):
            self._variant = None if (name := heading[1].lower()) == Variant.HEYAWAKE else name
        if _is_remark(line):
            if not self._collection and self._commented is None and _opens(line):
                self._commented = line
            if not self._collection:
                yield from self._count_prose(line)
            return
        entries = self._links(line)
        if (first := next(entries, None)) is not None:
            yield from chain([first], entries)
        elif not _DECORATION.fullmatch(line.bare):
            yield from self._stray(line)

    def _read_block(self, block: Block, line: Line) -> Iterator[Entry]:
        self._begin(block)
        try:
            read = block.read(self._lines)
            if isinstance(read, Saved) and block in NAMELESS:
                read = read.as_variant(self._variant)
            for entry in [Entry(line.number, *read)] if isinstance(read, Saved) else read:
                if isinstance(entry.puzzle, InputError):
                    entry = Entry(entry.line, self._placed(block, entry.puzzle))
                yield entry
                if self._collection:
                    self._lines.renew()
        except InputError as error:
            around = error.lines if isinstance(error, Literal) else []
            links = chain.from_iterable(self._links(own) for own in around if not _is_remark(own))
            if (first := next(links, None)) is not None:
                yield from chain([first], links)
            else:
                self._in_wreck = True
                yield Entry(line.number, self._placed(block, error))

    def _placed(self, block: Block, error: InputError) -> InputError:
        number = error.line if isinstance(error, Damage) else self._lines.number
        return InputError(f"{block.name}, line {number}: {error}")

    def _links(self, line: Line) -> Iterator[Entry]:
        last: Saved | None = None
        for count, (link, found) in enumerate(links_in(line)):
            self._begin(None)
            try:
                saved = link.read(found, self._lines)
            except InputError as error:
                yield Entry(line.number, InputError(f"{link.name}, line {line.number}: {error}"))
                continue
            if saved != last or count > _MOST_REPEATS:  # markdown shows an address twice
                yield Entry(line.number, *saved)
            last = saved

    def _stray(self, line: Line) -> Iterator[Entry]:
        """A line that is no puzzle: a title or a remark, or what damage has left of a puzzle."""
        block = self._block
        if self._collection and self._found and block in (None, *JSONS):
            # In a list of one puzzle a line, this line may have been one. A cut object that
            # spans lines leaves indented lines behind, and has had its error.
            if not (self._in_wreck and line.raw[0] in " \t}]"):
                yield _unknown(line)
        elif block and not self._in_wreck and _looks_like_cells(line):
            self._in_wreck = True
            cause = f"{shown(line.bare)} is left over after the puzzle's last row"
            yield Entry(line.number, InputError(f"{block.name}, line {line.number}: {cause}"))
        elif not (self._collection and self._found):
            yield from self._count_prose(line)

    def _count_prose(self, line: Line) -> Iterator[Entry]:
        self._title = self._title or line
        self._prose += 1
        if self._prose == _MOST_PROSE:
            self._found = True
            yield _unknown(self._title)


def _is_remark(line: Line) -> bool:
    return line.bare.startswith(("#", "//")) and not line.bare.startswith(("#m=", "//p"))


def _looks_like_cells(line: Line) -> bool:
    start = line.bare[:2000]
    return not _LETTERS.search(start) and bool(_CELLS.search(start))


def _unknown(line: Line) -> Entry:
    cause = f"{shown(line.bare)} is in no known format: expected {KNOWN}"
    return Entry(line.number, InputError(f"line {line.number}: {cause}"))
