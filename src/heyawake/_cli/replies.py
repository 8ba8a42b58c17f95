"""JSON for a collection, written by the engine's routes so that threads can share the work."""

import json
from collections.abc import Iterator
from functools import cache

from .. import _core
from .._arguments import seconds
from .._terms import Status
from .exits import FOR_STATUS, Exit
from .sources import Answer, BatchWork, Collection, Item

_STATUS = '"status":"'
_EXITS = {str(status): FOR_STATUS[status] for status in Status}
_quoted = cache(json.dumps)


def by_route(
    collection: Collection, route: str, timeout: float | None, **fields: object
) -> BatchWork:
    """Every route but `grade` is given each puzzle's marks."""
    shared = {name: value for name, value in fields.items() if value is not None}
    shared["timeout"] = seconds(timeout)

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
            status = text.rpartition(_STATUS)[2].partition('"')[0]
            if collection.is_placed(item):
                url = f'"{link}"' if link else "null"
                text = f'{{"file":{_quoted(item.file)},"line":{item.line},"url":{url},{text[1:]}'
            yield Answer(text, _EXITS.get(status, Exit.DONE))
        if ending:
            raise ending

    return each
