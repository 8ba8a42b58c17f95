"""The table of sentences, which the engine names by their keys."""

from collections.abc import Mapping
from types import MappingProxyType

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
    "area": "the {count}-cell area at {cell}",
    "line.row": "its row",
    "line.column": "its column",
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
    "neighbour": "the cells beside the shaded one at {cell} are white",
    "neighbour.many": "the cells beside the shaded ones at {cell} are white",
    "neighbour.part": "the shaded cell at {cell} makes {dots} white",
    "neighbour.part.many": "the shaded cells at {cell} make {dots} white",
    "quota.met.one": "{room} already has its shaded cell, so {conclusion}",
    "quota.met.many": "{room} already has its {clue} shaded cells, so {conclusion}",
    "quota.rest": "the rest of its room is white",
    "quota.all.one": "{room} needs a shaded cell and has just one cell left, so {conclusion}",
    "quota.all.many": "{room} needs {need} shaded cells and has just {need} left, so {conclusion}",
    "one_cell_gap": "{cell} is shaded, or {line} would run white across two walls",
    "split": "{cell} is white, since shading it would cut off {cut_off}",
    # A room's ways: how many there are, which are ruled out, and what the rest agree on
    "ways.one": "{room} fits only one way",
    "ways.two": "{room} fits only two ways",
    "ways.many": "{room} fits {count} ways",
    "ways.rest.one": "{room} can be finished only one way",
    "ways.rest.two": "{room} can be finished only two ways",
    "ways.rest.many": "{room} can be finished {count} ways",
    "agree.one": "{ways}, which {effect}",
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
    # A room with too many ways to count
    "many.apart": "{room} can keep its shaded cells apart only if it {effect}",
    "many.shadow": "however {room} is finished, it {effect}",
    "many.but.one": "{room} has only one way that does not {fault}, and it {effect}",
    "many.but.two": "{room} has only two ways that do not {fault}, and both {effect}",
    "many.but.few": "{room} has only {count} ways that do not {fault}, and all of them {effect}",
    "many.otherwise": "{room} would {fault} unless it {effect}",
    # Shapes that are known on sight
    "shape.full_strip": "{room} is a full strip, shaded at every other cell, so it {effect}",
    "shape.full_square": "{room} fits its 3×3 room only as an X, so it {effect}",
    "shape.corner_two": (
        "{room} must take the diagonal through the corner, or cut that corner off, so it {effect}"
    ),
    "shape.edge_three": (
        "{room} cannot shade two cells on the edge without trapping the one between, so it "
        "{effect}"
    ),
    "shape.corner_four": (
        "{room} fills a 3×3 corner, where a shaded centre or side would trap white cells, "
        "so it {effect}"
    ),
    "shape.crowded_edge": (
        "{room} is crowded against the edge, which no chain of shaded cells may touch twice, so "
        "it {effect}"
    ),
    # Either-or: what all the cases of a room or a gap share
    "cases.checkerboard": "either checkerboard of {room} leaves {dots} white: {reason}",
    "cases.two": "either way to finish {room} leaves {dots} white: {reason}",
    "cases.many": "every way to finish {room} leaves {dots} white: {reason}",
    "cases.rooms": "every way to finish both {room} and {other} leaves {dots} white: {reason}",
    "cases.gap": (
        "{run} needs a shaded cell at {first} or {second}, and either leaves {dots} white: "
        "{reason}"
    ),
    "cases.touch": "a shaded cell there would touch another",
    "cases.split": "a shaded cell there would cut off white cells",
    "cases.touch_or_split": "a shaded cell there would touch another or cut off white cells",
    # Trials
    "suppose.shaded": "suppose that {cell} is shaded",
    "suppose.white": "suppose that {cell} is white",
    "refuted.shaded": "{cell} is white: if it were shaded, {consequence}",
    "refuted.white": "{cell} is shaded: if it were white, {consequence}",
    "refuted.likewise": "{clause}; for the same reason {conclusion}",
    "trial.one": "{outcome}",
    "trial.many": "then {count} steps later, {outcome}",
    "trial.penalty": "a count shows that {outcome}",
    "deep_trial.one": "one further trial would follow, and in the end, {outcome}",
    "deep_trial.many": "{count} further trials would follow, and in the end, {outcome}",
    "outcome.over": "{room} would have too many shaded cells",
    "outcome.short": "{room} would no longer fit",
    "outcome.adjacent": "shaded cells would share a side at {cells}",
    "outcome.run": "{run} would be a white run across two walls",
    "outcome.split": "{cut_off} would be cut off",
    "outcome.ways": "any way to finish {room} would {fault}",
    "outcome.penalty": (
        "the shaded cells could not all fit in {region} without cutting off white cells"
    ),
    "outcome.gap_count": "{room} could not break all its white runs across two walls",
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
    "pattern.shared_gap": "{dots} would be white, and any way to finish {room} would {fault}",
    "pattern.parallel_gaps": (
        "{run} and {other} could each be broken at only one cell, and those two share a side"
    ),
    "pattern.closing_gaps": (
        "{shaded} would both be shaded to stop white runs across two walls, cutting off {cut_off}"
    ),
    # Counting gaps, and counting places
    "gap_count": "{count}; that uses them up, so {conclusion}",
    "gap_count.count.one": "{room} has one shaded cell left to place, and {runs}",
    "gap_count.count.many": "{room} has {need} shaded cells left to place, and {runs}",
    "gap_count.runs.one": "{runs} crosses two walls and needs it",
    "gap_count.runs.many": (
        "{count} runs across two walls need one each, as they share no blank cell ({runs})"
    ),
    "gap_count.rest": "the rest of its room is white",
    "runs.next": "{first}, {second}",
    "runs.last": "{first}, and {second}",
    "runs.more": "{count} more",
    "places.count.one": (
        "the shaded cell missing from {region} needs {needed} places, and there are just "
        "{places}, namely {kinds}; {why}"
    ),
    "places.count.many": (
        "the {need} shaded cells missing from {region} need {needed} places, and there are just "
        "{places}, namely {kinds}; {why}"
    ),
    "places.kinds": "{points} and {pairs}",
    "places.kinds.inland": "{points}",
    "places.points.one": "one point where grid lines cross{tied}",
    "places.points.many": "{count} points where grid lines cross{tied}",
    "places.pairs.one": "one pair of blank cells along the edge{odd}",
    "places.pairs.many": "{count} pairs of blank cells along the edge{odd}",
    "places.plain": "",
    "places.tied": " (those tied together by shaded cells count as one, or as none at the edge)",
    "places.odd": " (an odd cell counts as a pair)",
    "places.why": (
        "each shaded cell uses up three, because it ties its four corners into one, and a second "
        "tie between two points would cut off white cells"
    ),
    "places.inland.one": "{why}; one more place stays unused, in the part away from the edge",
    "places.inland.many": (
        "{why}; one more place stays unused in each of {count} parts away from the edge"
    ),
    "penalty": (
        "{count}; none is spare, so a place that touches just one blank cell needs it shaded, "
        "and {conclusion}"
    ),
    "region.room": "the room at {cell}",
    "region.unfinished": "the rooms with a clue",
    "region.board": "the whole board",
    # Broken rules
    "broken.rule": "a rule is broken",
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
    "mistake.why.shaded": "{mistake}: if it were, {consequence}",
    "mistake.why.dot": "{mistake}: if it were white, {consequence}",
    "mistake.such.shaded": "{mistake}; if {cell} were shaded, {consequence}",
    "mistake.such.dot": "{mistake}; if {cell} were white, {consequence}",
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
    # Only steps that release 1 stored get these.
    "ways.apart": "keeping shaded cells apart, {ways}",
    "agree.part": "{ways}, which in part {effect}",
    "pattern.pinched_gap": (
        "{run} would be a white run across two walls, since then {reasons}"
    ),
    "pinched.beside": "{cell} is beside a shaded cell",
    "pinched.split": "shading {cell} cuts off white cells",
    "pinched.both": "{first} and {second}",
    "penalty.undotted": (
        "{count}; none is spare, so a place that touches just one undotted cell needs it shaded, "
        "and {conclusion}"
    ),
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
    "region.around": "the room at {cell} and the rooms in its hollows",
    "region.clued": "the rooms with a clue above 0",
})  # fmt: skip
