"""The table of sentences, and how a sentence is put together from it."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from .._arguments import shown
from .._errors import InputError

# Entries are `str.format` templates. They start in lower case, since most go inside others.
SENTENCES: Mapping[str, str] = MappingProxyType({
    "sentence": "{clause}.",
    # Places
    "cell": "row {row}, column {column}",
    "cells.row": "row {row}, columns {columns}",
    "cells.column": "column {column}, rows {rows}",
    "cells.more": "{count} more cells",
    "numbers.next": "{first}, {second}",
    "numbers.last": "{first} and {second}",
    "places.two": "{first} and {second}",
    "places.both": "{first}, and {second}",
    "places.next": "{first}; {second}",
    "places.last": "{first}; and {second}",
    "either": "{first} or {second}",
    "room": "the {clue} at {cell}",
    "run.row": "row {row} from column {first} to {last}",
    "run.column": "column {column} from row {first} to {last}",
    "run.other": "another such run",
    "area": "the {count}-cell area containing {cell}",
    # Conclusions
    "shaded.one": "{cells} is shaded",
    "shaded.many": "these cells are shaded: {cells}",
    "shaded.two": "{cells} are shaded",
    "white.one": "{cells} is white",
    "white.two": "{cells} are white",
    "white.many": "these cells are white: {cells}",
    # Single steps
    "zero": "{room} allows no shaded cell, so its whole room is white",
    "zero.part": "{room} allows no shaded cell, so {conclusion}",
    "neighbour": "shaded cells never share a side, so the cells beside {cell} are white",
    "neighbour.part": "nothing beside the shaded cell at {cell} can be shaded, so {conclusion}",
    "quota.met.one": "{room} already has its shaded cell, so {conclusion}",
    "quota.met.many": "{room} already has its {clue} shaded cells, so {conclusion}",
    "quota.rest": "the rest of its room is white",
    "quota.all.one": "{room} is one shaded cell short and has just one cell left, so {conclusion}",
    "quota.all.many": (
        "{room} is {need} shaded cells short and has just {need} cells left, so {conclusion}"
    ),
    "one_cell_gap": (
        "a white run may not cross two walls, so {run} needs a shaded cell, "
        "and only {cell} is left"
    ),
    "split": "{cell} is white, since shading it would cut off {cut_off} from the other white cells",
    # A room's ways: how many there are, which are ruled out, and what the rest agree on
    "ways.one": "{room} fits only one way",
    "ways.two": "{room} fits only two ways",
    "ways.many": "{room} fits {count} ways",
    "ways.rest.one": "{room} can be finished only one way",
    "ways.rest.two": "{room} can be finished only two ways",
    "ways.rest.many": "{room} can be finished {count} ways",
    "ways.apart": "keeping shaded cells apart, {ways}",
    "agree.one": "{ways}, which {effect}",
    "agree.part": "{ways}, which in part {effect}",
    "agree.two": "{ways}, and both {effect}",
    "agree.many": "{ways}, and all of them {effect}",
    "ruled_out": "{ways}, but {lost} would {fault}; {left} {effect}",
    "lost.one": "one",
    "lost.two": "two of them",
    "lost.many": "{count} of them",
    "left.one": "the other",
    "left.two": "the other two both",
    "left.many": "the other {count} all",
    "fault.split.one": "cut off {cut_off}",
    "fault.split.many": "cut off white cells (such as {cut_off})",
    "fault.run": "make a white run across two walls ({runs})",
    "effect.shade.one": "shades {shaded}",
    "effect.shade.many": "shade {shaded}",
    "effect.white.one": "leaves {dots} white",
    "effect.white.many": "leave {dots} white",
    "effect.both.one": "shades {shaded}, and leaves {dots} white",
    "effect.both.many": "shade {shaded}, and leave {dots} white",
    "effect.rest": "the rest of its room",
    "effect.shadow.one": "shades a neighbour of {dots}, so {conclusion}",
    "effect.shadow.many": "shade a neighbour of {dots}, so {conclusion}",
    "shadow.one": "that cell is white",
    "shadow.many": "those cells are white",
    # Trials
    "suppose.shaded": "suppose that {cell} is shaded",
    "suppose.white": "suppose that {cell} is white",
    "refuted.shaded": "{cell} is white: if it were shaded, {consequence}",
    "refuted.white": "{cell} is shaded: if it were white, {consequence}",
    "trial.one": "{outcome}",
    "trial.many": "then {count} steps later, {outcome}",
    "trial.penalty": "counting the places that shaded cells use up shows that {outcome}",
    "deep_trial.one": "one further trial would follow, and in the end, {outcome}",
    "deep_trial.many": "{count} further trials would follow, and in the end, {outcome}",
    "outcome.over": "{room} would have too many shaded cells",
    "outcome.short": "{room} would no longer fit",
    "outcome.adjacent": "shaded cells would share a side at {cells}",
    "outcome.run": "{run} would be a white run across two walls",
    "outcome.split": "{cut_off} would be cut off",
    "outcome.ways": "any way to finish {room} would {fault}",
    "outcome.penalty": "the shaded cells would not fit in {region}",
    "chain.end": "that breaks a rule: {fact}",
    # Named trials
    "pattern.checkerboard": (
        "{room} would have only one of its two checkerboards left, cutting off {cut_off}"
    ),
    "pattern.checkerboard_pair": (
        "that would fix the checkerboard of {room}, then that of {other}, "
        "and cut off {cut_off}"
    ),
    "pattern.cornered_room": "{room} would have to shade {shaded}, cutting off {cut_off}",
    "pattern.linked_rooms": (
        "{room} would have only one way left, and then so would {other}, cutting off {cut_off}"
    ),
    "pattern.crowded_neighbour": (
        "{room} would have to shade {shaded}, and {other} would no longer fit"
    ),
    "pattern.diagonal_chain": (
        "any way to finish {room} would close a diagonal chain of shaded cells and {fault}"
    ),
    "pattern.pinched_gap": (
        "{run} would be a white run across two walls, since then {reasons}"
    ),
    "pinched.beside": "{cell} is beside a shaded cell",
    "pinched.split": "shading {cell} cuts off white cells",
    "pinched.both": "{first} and {second}",
    "pattern.shared_gap": "{dots} would be white, and any way to finish {room} would {fault}",
    "pattern.parallel_gaps": (
        "{run} and {other} could each be broken at only one cell, and those two share a side"
    ),
    "pattern.closing_gaps": (
        "{shaded} would both be shaded to stop white runs across two walls, cutting off {cut_off}"
    ),
    # The counting argument
    "penalty.count": (
        "to keep the white cells connected, each shaded cell uses up three places "
        "(a place is a crossing of grid lines or, along the board's edge, "
        "a pair of undotted cells or one left over)"
        "{inland}, so the {least} shaded cells due in {region} need {needed} places, "
        "and there are {places}{lost}"
    ),
    "penalty.inland": " and a group away from the edge uses one more",
    "penalty.lost.one": " once the crossing that touches only dots there is left out",
    "penalty.lost.many": " once the {count} crossings that touch only dots there are left out",
    "penalty": (
        "{count}; none is spare, so a place that touches just one undotted cell needs it shaded, "
        "and {conclusion}"
    ),
    "region.room": "the room at {cell}",
    "region.around": "the room at {cell} and the rooms in its hollows",
    "region.clued": "the rooms with a clue above 0",
    "region.board": "the whole board",
    # Broken rules
    "broken.over": "{room} has too many shaded cells",
    "broken.short": "{room} has too few cells left to shade",
    "broken.no_way": "{room} cannot get its shaded cells without two sharing a side",
    "broken.adjacent": "the shaded cells at {cells} share a side",
    "broken.run": "{run} is a white run across two walls",
    "broken.split": "the shaded cells cut off {cut_off} from the other white cells",
    "broken.ways.one": "{ways}, and that would {fault}",
    "broken.ways.many": "{ways}, and each would {fault}",
    # Hints
    "hint.undotted": "first take every cell beside a shaded one as white; then {clause}",
    "mistake.shaded": "{cell} should not be shaded",
    "mistake.dot": "{cell} has a dot, but should be shaded",
    "mistake.many": "{count} marks are wrong: {cells}",
    "mistake.together": "no solution keeps all of these marks, so one at least is wrong: {cells}",
    "search": "no technique finds a step here, and only a search shows that {conclusion}",
    # The end of an explanation
    "end.solved": "the puzzle is solved, and this is its only solution",
    "end.solved.marks": "the puzzle is solved, and no other solution keeps the given marks",
    "end.unique": "the puzzle has one solution, but the techniques up to {level} go no further",
    "end.unique.marks": (
        "one solution keeps the given marks, but the techniques up to {level} go no further"
    ),
    "end.multiple": "the puzzle has several solutions, so logic alone cannot finish it",
    "end.multiple.marks": "several solutions keep the given marks, so logic alone cannot finish",
    "end.none": "the puzzle has no solution",
    "end.none.marks": "no solution keeps the given marks",
    "end.undecided": (
        "the techniques up to {level} go no further, "
        "and a long search did not settle how many solutions there are"
    ),
    "end.broken": "{truth}: after the forced steps, {fact}",
    "stuck.multiple": "nothing more is forced, because the puzzle has several solutions from here",
    "stuck.broken": "{truth}, and on this board {fact}",
    "level.easy": "easy",
    "level.medium": "medium",
    "level.hard": "hard",
    "level.expert": "expert",
})  # fmt: skip


class Phrase:
    """An entry of the table, and what goes in its fields. It belongs to no language yet."""

    def __init__(self, key: str, /, **fields: Phrase | int | str) -> None:
        self.key = key
        self.fields = fields

    def words(self, table: Mapping[str, str]) -> str:
        fields = {
            name: value.words(table) if isinstance(value, Phrase) else value
            for name, value in self.fields.items()
        }
        template = table.get(self.key, SENTENCES[self.key])
        try:
            return template.format_map(fields)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise InputError(
                f"the sentence {self.key!r} cannot be {shown(template)}: "
                f"it must be a template whose fields are among {{{', '.join(fields)}}}"
            ) from None

    def sentence(self, table: Mapping[str, str] = SENTENCES) -> str:
        text = Phrase("sentence", clause=self).words(table)
        return text[:1].upper() + text[1:]
