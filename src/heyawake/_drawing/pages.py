"""Page layout: a sheet with the rules, or a book with a title page, and answers at the back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from .._errors import InputError
from .._terms import Variant, rules_of
from .._text.labels import Labels
from .board import Board, board_shapes
from .entries import Entry
from .rules import MIXED, example, note_on, variant_of
from .scene import BLACK, CENTRE, GREY, RIGHT, Four, Lines, Scene, Shape, Text
from .slots import cell_size, slot_shapes, spare_height
from .text import Measure, fitting, headline, one_line, wrapped

# Puzzles on a page, and the (columns, rows) that they may stand in.
GRIDS = {1: [(1, 1)], 2: [(1, 2), (2, 1)], 4: [(2, 2)], 6: [(2, 3)], 12: [(3, 4)]}
_MARGIN, _GUTTER = 44.0, 28.0
_PENCIL_CELL, _ANSWER_CELL = 21.0, 9.0  # the least that is comfortable to write in, and to read
_SHEET_TEXT, _PAGE_TEXT = 150.0, 32.0  # about the height that is not for puzzles


@dataclass(frozen=True)
class Layout:
    """The choices that hold for every page."""

    width: float
    height: float
    title: str | None
    per_page: int | None
    label: Labels
    measure: Measure
    variant: str = Variant.HEYAWAKE  # of all the puzzles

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
        if one_sheet or (len(groups) == 1 and (len(boards) == 1 or not self._is_small)):
            count = self.per_page or min(n for n in GRIDS if n >= len(boards))
            entries = [entry(i) for i in range(len(boards))]
            layout = self._turned(entries, count, _SHEET_TEXT)
            yield layout._sheet(entries, count, numbered=bool(answers)), len(entries)
            number = 1
        else:
            yield self._cover(len(boards)), 0
            for number, (group, count) in enumerate(groups, 2):
                entries = [entry(i) for i in group]
                layout = self._turned(entries, count, _PAGE_TEXT)
                yield layout._page(entries, count, self.label("puzzles"), number), len(group)
        if answers:
            groups = list(self._groups(boards, [12, 6, 4, 2, 1], _ANSWER_CELL))
            for page, (group, count) in enumerate(groups, number + 1):
                yield (
                    self._page([answers[i] for i in group], count, self.label("answers"), page),
                    len(group),
                )

    @property
    def _name(self) -> str:
        return self.title or self.label.of(self.variant, "name")

    @property
    def _margin(self) -> float:
        return min(_MARGIN, max(32, 0.085 * min(self.width, self.height)))

    @property
    def _is_small(self) -> bool:
        return min(self.width, self.height) < 400

    @property
    def _span(self) -> float:
        return self.width - 2 * self._margin

    def _turned(self, entries: list[Entry], count: int, text: float) -> "Layout":
        """The page on its side, if a wide board that has it to itself gains much by that."""
        board = entries[0].board
        short, long = self.width - 2 * self._margin, self.height - 2 * self._margin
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
                slots = self._slots(group, count, self._margin + 24, self.height - self._margin - 8)
                if _smallest_cell(group, slots) >= least_cell:
                    break
            yield range(start, start + len(group)), count
            start += count

    def _slots(self, boards: Sequence[Board], count: int, top: float, bottom: float) -> list[Four]:
        def grid(columns: int, rows: int) -> list[Four]:
            across, down = (self._span + _GUTTER) / columns, (bottom - top + _GUTTER / 2) / rows
            return [
                (self._margin + c * across, top + r * down, across - _GUTTER, down - _GUTTER / 2)
                for r in range(rows)
                for c in range(columns)
            ]

        grids = [grid(*shape) for shape in GRIDS[count]]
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
            own, own_end = slot_shapes(
                entry, (x, y + drop, width, height - drop), self.label, self.measure
            )
            shapes += own
            end = max(end, own_end)
        return end

    def _sheet(self, entries: list[Entry], count: int, numbered: bool) -> Scene:
        shapes: list[Shape] = []
        y = self._large_title(shapes, self._margin, (24, 18, 14, 11)[self._is_small :], 90)
        rules_height = self._rules([], 0)
        y = self._fill(
            shapes, entries, count, y + 16, self.height - self._margin - rules_height - 20
        )
        self._rules(shapes, y + 20)
        if numbered:
            shapes.append(self._page_number(1))
        return self._scene(shapes, self.label("puzzles") if numbered else None)

    def _cover(self, count: int) -> Scene:
        shapes: list[Shape] = []
        middle = self.width / 2
        room = min(150, self.height * 0.2)
        y = self._large_title(shapes, self.height * 0.17, (38, 30, 24, 18, 14, 11), room)
        what = self.label.counted("cover.puzzles", count)
        if self.title:  # else the title names the puzzle
            what = self.label.counted(f"cover.{self.variant}_puzzles", count)
        shapes.append(Text(what, middle, y + 28, 13, CENTRE, colour=GREY))
        lowest = self.height - self._margin - self._rules([], 0)  # where the rules may start
        y = max(y + 44, min(self.height * 0.47, lowest - 210))
        cell = min(30, (self._span - 40) / 10, (lowest - y - 30) / 5)
        if cell >= _ANSWER_CELL:  # on a card there is no room for the example
            puzzle, answer = example(self.variant)
            for x, board, name in (
                (middle - 5 * cell - 20, puzzle, self.label("rules.example")),
                (middle + 20, answer, self.label("rules.answer")),
            ):
                shapes += board_shapes(board, x, y, cell)
                under = y + 5 * cell + 17
                shapes.append(Text(name, x + 2.5 * cell, under, 9.5, CENTRE, colour=GREY))
        elif lowest < y - 10:
            raise InputError("the paper is too small for a title page with the rules")
        self._rules(shapes, min(y + 5 * max(cell, 0) + 60, lowest))
        return self._scene(shapes, None)

    def _page(self, entries: list[Entry], count: int, part: str, number: int) -> Scene:
        shapes: list[Shape] = [
            Text(part, self.width - self._margin, self._margin, 9, RIGHT, bold=True)
        ]
        fits = fitting(self._span - self.measure(part, True) * 9 - 20, 9, self.measure)
        y = self._margin - 12
        for line in wrapped(one_line(self._name), fits):
            y += 12
            shapes.append(Text(line, self._margin, y, 9, colour=GREY))
        shapes.append(self._rule(y + 7))
        note = note_on(variant_of(entry.board.puzzle for entry in entries), self.label)
        bottom = self.height - self._margin
        for line in reversed(wrapped(note, fitting(self._span, 8, self.measure))):
            shapes.append(Text(line, self._margin, bottom, 8))
            bottom -= 11
        self._fill(shapes, entries, count, y + 24, bottom - 8)
        shapes.append(self._page_number(number))
        return self._scene(shapes, part if entries[0].number == 1 else None)

    def _large_title(
        self, shapes: list[Shape], y: float, sizes: Sequence[float], room: float
    ) -> float:
        """Add the title at the first of `sizes` that fits `room`, and return its end."""
        size, lines = headline(self._name, sizes, self._span, room / 1.3, self.measure, True)
        if len(lines) * size * 1.3 > room:
            raise InputError("the title is too long for the page: shorten it")
        for line in lines:
            shapes.append(Text(line, self.width / 2, y + size, size, CENTRE, bold=True))
            y += size * 1.3
        return y

    def _rules(self, shapes: list[Shape], y: float) -> float:
        """Add the rules from `y` down, and return their end."""
        size, line_height = (7.5, 10.5) if self._is_small else (9.5, 14.5)
        shapes.append(self._rule(y))
        y += 20 - line_height
        for line in wrapped(
            self.label("rules.task"), fitting(self._span, size, self.measure, bold=True)
        ):
            y += line_height
            shapes.append(Text(line, self._margin, y, size, bold=True))
        y += 3
        rules = [self.label(f"rule.{rule}") for rule in rules_of(self.variant)]
        rules += [note_on(self.variant, self.label)] * (self.variant == MIXED)
        for number, rule in enumerate(rules, 1):
            shapes.append(
                Text(self.label("numbered", number=number), self._margin, y + line_height, size)
            )
            for line in wrapped(rule, fitting(self._span - 16, size, self.measure)):
                y += line_height
                shapes.append(Text(line, self._margin + 16, y, size))
        return y

    def _rule(self, y: float) -> Lines:
        return Lines([(self._margin, y, self.width - self._margin, y)], 0.4, BLACK)

    def _page_number(self, number: int) -> Text:
        return Text(
            str(number), self.width / 2, self.height - self._margin * 28 / _MARGIN, 9, CENTRE
        )

    def _scene(self, shapes: list[Shape], bookmark: str | None) -> Scene:
        return Scene(self.width, self.height, shapes, self._name, bookmark)


def _smallest_cell(boards: Sequence[Board], slots: list[Four]) -> float:
    return min(cell_size(board, *slots[0][2:]) for board in boards)
