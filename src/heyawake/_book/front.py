"""The title page, the copyright page, the author's own pages, and the rules."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from reportlab.platypus import Flowable, KeepTogether, PageBreak, Spacer

from .._drawing.board import Board
from .._drawing.marking import marked
from .._drawing.rules import MIXED, example, note_on
from .._drawing.scene import CENTRE, GREY
from .._drawing.text import one_line
from .._puzzle import Puzzle
from .._terms import Rule, Variant, rules_of
from .document import Opening
from .flowables import Type, figure, labelled
from .plan import Plan

_Rooms: TypeAlias = list[tuple[int, int, int, int, int | None]]

# A 4×3 board that breaks each rule. `x` is shaded and tinted, `o` is white and tinted.
_BROKEN: dict[Rule, tuple[_Rooms, str]] = {
    Rule.COUNT: ([(0, 0, 3, 2, 1), (0, 2, 3, 2, None)], "oo--/xo--/ox--"),
    Rule.ADJACENT: ([(0, 0, 3, 2, None), (0, 2, 3, 2, None)], "----/-xx-/----"),
    Rule.RUN: ([(0, 0, 3, 1, None), (0, 1, 3, 2, None), (0, 3, 3, 1, None)], "-#--/oooo/--#-"),
    Rule.SPLIT: ([(0, 0, 3, 4, None)], "o#--/#---/----"),
    Rule.SYMMETRY: ([(0, 0, 3, 2, None), (0, 2, 3, 2, None)], "x-#-/----/-o-#"),
}


def title_pages(plan: Plan, variant: str, type: Type) -> Iterator[Flowable]:
    depth, label = type.trim.depth, type.label

    def block(key: str, sizes: tuple[float, ...], share: float, bold: bool) -> list[Flowable]:
        if (text := getattr(plan, key)) is None:
            return []
        lines = type.display(text, sizes, depth * share, bold)
        if sum(line.height for line in lines) > depth * share:
            raise plan.table.fault(key, "it is too long for the title page: shorten it")
        return [*lines, Spacer(0, depth * 0.02)]

    above = block("title", (3.2, 2.7, 2.2, 1.8, 1.4, 1.1), 0.3, True)
    above += block("subtitle", (1.35, 1.15, 1), 0.12, False)
    author = block("author", (1.6, 1.3, 1), 0.12, False)
    publisher = block("publisher", (1,), 0.08, False)
    emblem: list[Flowable] = [figure(example(variant)[1], min(depth * 0.045, 28), type)]
    if variant == Variant.AYEHEYA:
        note, inset = note_on(variant, label), type.trim.span * 0.25
        emblem += [Spacer(0, 6), *type.lines(note, type.small, CENTRE, colour=GREY, inset=inset)]
    spare = max(0, depth - 1 - sum(own.height for own in (*above, *emblem, *author, *publisher)))
    yield from (Spacer(0, spare * 0.28), *above, Spacer(0, spare * 0.18), *emblem)
    yield from (Spacer(0, spare * 0.2), *author, Spacer(0, spare * 0.34), *publisher, PageBreak())

    notice = plan.copyright or (label("copyright", author=plan.author) if plan.author else "")
    lines = type.lines("\n\n".join([one_line(plan.title), notice]).strip(), type.small)
    yield Spacer(0, max(0, depth - 1 - sum(line.height for line in lines)))
    yield from lines
    if plan.dedication:
        yield from (Opening(None), Spacer(0, depth * 0.25))
        yield from type.lines(plan.dedication, type.size * 1.1, CENTRE, inset=type.trim.span * 0.2)


def authors_part(title: str, text: str | None, type: Type) -> Iterator[Flowable]:
    if text:
        yield from (Opening(title), type.heading(title), *type.prose(text))


def rules(variant: str, type: Type) -> Iterator[Flowable]:
    """In a book of both variants, the second has a section after the first's."""
    label = type.label
    yield Opening(label("rules"))
    yield type.heading(label("rules"))
    if variant == Variant.AYEHEYA:
        yield type.paragraph(label("rules.ayeheya"))
    yield type.paragraph(label("rules.task"))
    yield _rule_table(rules_of(variant), 1, type)
    advice = type.paragraph(label("rules.advice"), after=type.size * 1.2)
    yield KeepTogether([advice, _example(variant, type)])
    if variant == MIXED:
        heading = type.section(label("name.ayeheya"))
        fifth = _rule_table([Rule.SYMMETRY], len(rules_of(variant)) + 1, type)
        text = type.paragraph(label("rules.ayeheya"))
        yield KeepTogether([heading, text, fifth, _example(Variant.AYEHEYA, type)])


def _example(variant: str, type: Type) -> Flowable:
    scale = 2.0 if variant == Variant.AYEHEYA else 2.6  # to share a page with five rules
    cell = min(type.size * scale, type.trim.span / 12)
    puzzle, answer = example(variant)
    shown = {type.label("rules.puzzle"): puzzle, type.label("rules.answer"): answer}
    return labelled(shown, cell, cell, type)


def _rule_table(listed: Sequence[Rule], first: int, type: Type) -> Flowable:
    label, span = type.label, type.trim.span
    cell = type.size * (1.8 if len(listed) < len(Rule) else 1.6)
    indent = type.size * 1.7
    rows = [
        [
            [
                type.paragraph(label(f"rule.{rule}"), number=number, indent=indent, after=2),
                type.paragraph(label(f"rule.{rule}.broken"), small=True, indent=indent),
            ],
            figure(_broken(*_BROKEN[rule]), cell, type),
        ]
        for number, rule in enumerate(listed, first)
    ]
    every = (0, 0), (-1, -1)
    return type.table(
        rows,
        [span - 4 * cell - 18, 4 * cell + 18],
        ("VALIGN", *every, "MIDDLE"),
        ("ALIGN", (1, 0), (1, -1), "RIGHT"),
        ("BOTTOMPADDING", *every, type.size * 0.9),
    )


def _broken(rooms: _Rooms, cells: str) -> Board:
    rows = cells.replace("x", "#").replace("o", "-").split("/")
    tinted = frozenset(i for i, sign in enumerate(cells.replace("/", "")) if sign in "xo")
    return marked(Puzzle.from_rectangles(4, 3, rooms), rows)._replace(reason=tinted)
