"""Sentences in solvers' notation, where r3c4 is row 3, column 4."""

from collections.abc import Mapping
from types import MappingProxyType

from .sentences import SENTENCES

SHORT_SENTENCES: Mapping[str, str] = MappingProxyType({
    **SENTENCES,
    "cell": "r{row}c{column}",
    "cells.row": "r{row}c{columns}",
    "cells.column": "r{rows}c{column}",
    "numbers.next": "{first},{second}",
    "numbers.last": "{first},{second}",
    "places.both": "{first} and {second}",
    "places.next": "{first}, {second}",
    "places.last": "{first} and {second}",
    "run.row": "r{row}c{first}-{last}",
    "run.column": "r{first}-{last}c{column}",
    "shaded.many": "{cells} are shaded",
    "white.many": "{cells} are white",
    "zero": "{room} is all white",
    "neighbour": "the neighbours of {cell} are white",
    "neighbour.many": "the neighbours of {cell} are white",
    "neighbour.part": "{cell} makes {dots} white",
    "neighbour.part.many": "{cell} make {dots} white",
    "quota.met.one": "{room} is full, so {conclusion}",
    "quota.met.many": "{room} is full, so {conclusion}",
    "quota.rest": "the rest is white",
    "effect.rest": "the rest",
    "one_cell_gap": "{cell} is shaded, to break {run}",
    "split": "{cell} is white, or it cuts off {cut_off}",
    "fault.run": "leave {runs} white",
    "outcome.run": "{run} would be all white",
    "chain.end": "but then {fact}",
    "broken.run": "{run} is white across two walls",
    "broken.split": "the shaded cells cut off {cut_off}",
})  # fmt: skip
