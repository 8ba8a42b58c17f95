"""JSON as the engine's routes write it, so that threads can share the work on a collection."""

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from .. import _core
from .._arguments import seconds
from .._puzzle import Puzzle
from .._terms import Status
from .exits import FOR_STATUS, Exit
from .sources import Answer, BatchWork, Collection, Item
from .streams import json_line

if TYPE_CHECKING:
    from .wording import Wording

_STATUS = '"status":"'
_EXITS = {str(status): FOR_STATUS[status] for status in Status}
_quoted = cache(json.dumps)


def by_route(
    collection: Collection,
    route: str,
    timeout: float | None,
    wording: "Wording | None" = None,
    **fields: object,
) -> BatchWork:
    """Every route but `grade` is given each puzzle's marks."""
    shared = _request(timeout, fields)

    def each(items: list[Item]) -> Iterator[Answer | Exception]:
        requests = [{"puzzle": item.puzzle, **shared} for item in items]
        for item, request in zip(items, requests, strict=True):
            if item.marks is not None and route != "grade":
                request["marks"] = item.marks.rows()
        replies, ending = _core.answer_each(route, requests)
        for item, reply in zip(items, replies, strict=False):
            if isinstance(reply, Exception):
                yield reply
                continue
            link, text = reply
            if collection.is_placed(item):
                url = f'"{link}"' if link else "null"
                text = f'{{"file":{_quoted(item.file)},"line":{item.line},"url":{url},{text[1:]}'
            yield _answer(text, wording)
        if ending:
            raise ending

    return each


def reply_of(
    route: str, puzzle: Puzzle, wording: "Wording", timeout: float | None, **fields: object
) -> Answer:
    replies, ending = _core.answer_each(route, [{"puzzle": puzzle, **_request(timeout, fields)}])
    reply = ending or replies[0]
    if isinstance(reply, BaseException):
        raise reply
    return _answer(reply[1], wording)


def _request(timeout: float | None, fields: dict[str, object]) -> dict[str, object]:
    given = {name: value for name, value in fields.items() if value is not None}
    return given | {"timeout": seconds(timeout)}


def _answer(text: str, wording: "Wording | None") -> Answer:
    """The route is not told the language, since it would word its refusals in it too."""
    status = text.rpartition(_STATUS)[2].partition('"')[0]
    if wording and not wording.is_usual:
        text = json_line(wording.reworded(json.loads(text)))
    return Answer(text, _EXITS.get(status, Exit.DONE))
