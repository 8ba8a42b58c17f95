"""Page layout: a sheet with the rules, or a book with a title page, and answers at the back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from .._errors import InputError
from .._puzzle import Puzzle
from .board import Board, board_shapes
from .entries import Entry
from .marking import marked
from .scene import BLACK, CENTRE, GREY, RIGHT, Four, Lines, Scene, Shape, Text
from .slots import cell_size, fitting, slot_shapes, spare_height
from .text import Measure, title_lines, wrapped

# Puzzles on a page, and the (columns, rows) that they may stand in.
_GRIDS = {1: [(1, 1)], 2: [(1, 2), (2, 1)], 4: [(2, 2)], 6: [(2, 3)], 12: [(3, 4)]}
_MARGIN, _GUTTER = 44.0, 28.0
_PENCIL_CELL, _ANSWER_CELL = 21.0, 9.0  # the least that is comfortable to write in, and to read
_SHEET_TEXT, _PAGE_TEXT = 150.0, 32.0  # about the height that is not for puzzles
_RULES = (
    "A room with a number has exactly that many shaded cells. Other rooms have any, or none.",
    "Shaded cells never share a side.",
    "A straight line of white cells never crosses two walls.",
    "All white cells are joined, side to side, in one piece.",
)
_TASK = "Thick walls divide the board into rooms. Shade cells so that:"
EXAMPLE_ROOMS = (
    (0, 0, 2, 2, None),
    (0, 2, 2, 3, 2),
    (2, 0, 3, 1, 2),
    (2, 1, 2, 2, None),
    (2, 3, 3, 2, None),
    (4, 1, 1, 2, 1),
)
EXAMPLE_ANSWER = ("----#", "-#-#-", "#----", "---#-", "#-#--")


@dataclass(frozen=True)
class Layout:
    """The choices that hold for every page."""

    width: float
    height: float
    title: str | None
    per_page: int | None
    measure: Measure

    def pages(
        self,
        boards: Sequence[Board],
        judge: Callable[[int], tuple[Entry, Entry | None]],
        one_sheet: bool,
    ) -> Iterator[tuple[Scene, int]]:
        """Each page and how many boards it holds. A puzzle is judged when its page is made."""
        answers: list[Entry] = []

        def entry(i: int) -> Entry:
            found, answer = judge(i)
            if answer:
                answers.append(answer)
            return found

        counts = [self.per_page] if self.per_page else [6, 4, 2, 1]
        groups = list(self._groups(boards, counts, _PENCIL_CELL))
        if one_sheet or len(groups) == 1:
            count = self.per_page or min(n for n in _GRIDS if n >= len(boards))
            entries = [entry(i) for i in range(len(boards))]
            layout = self._turned(entries, count, _SHEET_TEXT)
            yield layout._sheet(entries, count, numbered=bool(answers)), len(entries)
            number = 1
        else:
            yield self._cover(len(boards)), 0
            for number, (group, count) in enumerate(groups, 2):
                entries = [entry(i) for i in group]
                layout = self._turned(entries, count, _PAGE_TEXT)
                yield layout._page(entries, count, "Puzzles", number), len(group)
        if answers:
            groups = list(self._groups(boards, [12, 6, 4, 2, 1], _ANSWER_CELL))
            for page, (group, count) in enumerate(groups, number + 1):
                yield self._page([answers[i] for i in group], count, "Answers", page), len(group)

    @property
    def _span(self) -> float:
        return self.width - 2 * _MARGIN

    def _turned(self, entries: list[Entry], count: int, text: float) -> "Layout":
        """The page on its side, if a wide board that has it to itself gains much by that."""
        board = entries[0].board
        short, long = self.width - 2 * _MARGIN, self.height - 2 * _MARGIN
        upright = cell_size(board, short, long - text)
        gain = cell_size(board, long, short - text) / upright
        if count == 1 and upright < _PENCIL_CELL and gain > 1.15:
            return replace(self, width=self.height, height=self.width)
        return self

    def _groups(
        self, boards: Sequence[Board], counts: list[int], least_cell: float
    ) -> Iterator[tuple[range, int]]:
        """Each page's puzzles and places: the most of `counts` that leave cells large enough."""
        start = 0
        while start < len(boards):
            for count in counts:
                group = boards[start : start + count]
                slots = self._slots(group, count, _MARGIN + 24, self.height - _MARGIN - 8)
                if _smallest_cell(group, slots) >= least_cell:
                    break
            yield range(start, start + len(group)), count
            start += count

    def _slots(self, boards: Sequence[Board], count: int, top: float, bottom: float) -> list[Four]:
        def grid(columns: int, rows: int) -> list[Four]:
            across, down = (self._span + _GUTTER) / columns, (bottom - top + _GUTTER / 2) / rows
            return [
                (_MARGIN + c * across, top + r * down, across - _GUTTER, down - _GUTTER / 2)
                for r in range(rows)
                for c in range(columns)
            ]

        grids = [grid(*shape) for shape in _GRIDS[count]]
        return max(grids, key=lambda slots: _smallest_cell(boards, slots))

    def _fill(
        self, shapes: list[Shape], entries: list[Entry], count: int, top: float, bottom: float
    ) -> float:
        """Add the entries, and return the y at which the lowest ends."""
        slots = self._slots([entry.board for entry in entries], count, top, bottom)
        end = top
        # Some of the spare height goes above the boards, the same for all so that rows line up.
        spare = min(spare_height(entry.board, *slots[0][2:]) for entry in entries)
        drop = min(spare / 3, _GUTTER)
        for entry, (x, y, width, height) in zip(entries, slots, strict=False):
            own, own_end = slot_shapes(entry, (x, y + drop, width, height - drop), self.measure)
            shapes += own
            end = max(end, own_end)
        return end

    def _sheet(self, entries: list[Entry], count: int, numbered: bool) -> Scene:
        shapes: list[Shape] = []
        y = self._large_title(shapes, _MARGIN, (24, 18, 14, 11), 90)
        rules_height = self._rules([], 0)
        y = self._fill(shapes, entries, count, y + 16, self.height - _MARGIN - rules_height - 20)
        self._rules(shapes, y + 20)
        if numbered:
            shapes.append(self._page_number(1))
        return self._scene(shapes, "Puzzles" if numbered else None)

    def _cover(self, count: int) -> Scene:
        shapes: list[Shape] = []
        middle = self.width / 2
        y = self._large_title(shapes, self.height * 0.17, (38, 30, 24, 18, 14, 11), 150)
        what = f"{count:,} Heyawake puzzles" if self.title else f"{count:,} puzzles"
        shapes.append(Text(what, middle, y + 28, 13, CENTRE, colour=GREY))
        example = Puzzle.from_rectangles(5, 5, EXAMPLE_ROOMS)
        y, cell = self.height * 0.47, 30
        for x, marks, label in (
            (middle - 5 * cell - 20, None, "An example"),
            (middle + 20, EXAMPLE_ANSWER, "Its answer"),
        ):
            shapes += board_shapes(marked(example, marks), x, y, cell)
            shapes.append(Text(label, x + 2.5 * cell, y + 5 * cell + 17, 9.5, CENTRE, colour=GREY))
        self._rules(shapes, y + 5 * cell + 60)
        return self._scene(shapes, None)

    def _page(self, entries: list[Entry], count: int, part: str, number: int) -> Scene:
        shapes: list[Shape] = [Text(part, self.width - _MARGIN, _MARGIN, 9, RIGHT, bold=True)]
        fits = fitting(self._span - 64, 9, self.measure)
        y = _MARGIN - 12
        for line in title_lines((self.title or "Heyawake").replace("\n", " "), fits):
            y += 12
            shapes.append(Text(line, _MARGIN, y, 9, colour=GREY))
        shapes.append(self._rule(y + 7))
        self._fill(shapes, entries, count, y + 24, self.height - _MARGIN - 8)
        shapes.append(self._page_number(number))
        return self._scene(shapes, part if entries[0].number == 1 else None)

    def _large_title(
        self, shapes: list[Shape], y: float, sizes: Sequence[float], room: float
    ) -> float:
        """Add the title at the first of `sizes` that fits `room`, and return its end."""
        for size in sizes:
            fits = fitting(self._span, size, self.measure, bold=True)
            lines = title_lines(self.title or "Heyawake", fits)
            if len(lines) * size * 1.3 <= room:
                break
        else:
            raise InputError("the title is too long for the page: shorten it")
        for line in lines:
            shapes.append(Text(line, self.width / 2, y + size, size, CENTRE, bold=True))
            y += size * 1.3
        return y

    def _rules(self, shapes: list[Shape], y: float) -> float:
        """Add the rules from `y` down, and return their end."""
        size, line_height = 9.5, 14.5
        shapes.append(self._rule(y))
        y += 20
        shapes.append(Text(_TASK, _MARGIN, y, size, bold=True))
        y += 3
        for number, rule in enumerate(_RULES, 1):
            shapes.append(Text(f"{number}.", _MARGIN, y + line_height, size))
            for line in wrapped(rule, fitting(self._span - 16, size, self.measure)):
                y += line_height
                shapes.append(Text(line, _MARGIN + 16, y, size))
        return y

    def _rule(self, y: float) -> Lines:
        return Lines([(_MARGIN, y, self.width - _MARGIN, y)], 0.4, BLACK)

    def _page_number(self, number: int) -> Text:
        return Text(str(number), self.width / 2, self.height - 28, 9, CENTRE)

    def _scene(self, shapes: list[Shape], bookmark: str | None) -> Scene:
        return Scene(self.width, self.height, shapes, self.title or "Heyawake", bookmark)


def _smallest_cell(boards: Sequence[Board], slots: list[Four]) -> float:
    return min(cell_size(board, *slots[0][2:]) for board in boards)
