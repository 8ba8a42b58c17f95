"""A request for a route. The engine answers it; Python adds its own readers and writers."""

import json
import time
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from .. import _core
from .._arguments import spelt
from .._errors import InputError
from .._formats import Format, dumps, read_text
from .._formats.json_object import recipe_of, with_link_read
from .._formats.scanning import SeveralPuzzles
from .._generate.seeds import seed_text
from ._refusals import known_language, refusal, why_unread

ROUTES = _core.routes()  # whether each searches; if not, the size of its input bounds its time
MAX_SECONDS = 10.0


class Reply(NamedTuple):
    json: bytes
    code: str | None  # if it is a refusal


class RouteRequest:
    def __init__(self, route: str, body: bytes, arrived: float) -> None:
        self._route, self._fields = route, _decoded(body)
        self._format: Format | None = None  # one that only Python writes
        self.deadline = arrived + MAX_SECONDS
        self._timed = False
        if isinstance(self._fields, dict):
            self._convert(self._fields)
            timeout = (
                MAX_SECONDS if self._fields.get("timeout") is None else self._fields["timeout"]
            )
            if type(timeout) in (int, float) and timeout >= 0:
                self._timed, self.deadline = True, arrived + min(timeout, MAX_SECONDS)

    def _convert(self, fields: dict[str, Any]) -> None:
        language = known_language(fields.get("language"))
        if "puzzle" in fields:
            fields["puzzle"] = _read(fields["puzzle"], language)
        if "seed" in fields:
            try:
                fields["seed"] = seed_text(fields["seed"])
            except InputError:
                raise InputError(refusal("seed.marks", language)) from None
        if isinstance(fields.get("date"), str):
            with suppress(ValueError):  # Python also reads a week's day, as in 2027-W09-1
                fields["date"] = date.fromisoformat(fields["date"].strip()).isoformat()
        if (format := spelt(Format, fields.get("format"))) not in (None, Format.URL, Format.JSON):
            self._format, fields["format"] = format, Format.JSON

    def answer(self) -> Reply:
        if self._timed:  # the wait for a thread counts too, so that a queue of slow calls drains
            self._fields["timeout"] = max(0.0, self.deadline - time.monotonic())
        reply = Reply(*_core.answer(self._route, self._fields))
        if reply.code or self._format is None:
            return reply
        puzzle, marks = read_text(json.loads(reply.json)["text"])
        return Reply(json.dumps({"text": dumps(puzzle, self._format, marks=marks)}).encode(), None)


def _read(puzzle: object, language: str) -> object:
    """Any format that Python reads, as the object or the error that the engine takes."""
    try:
        if not isinstance(puzzle, str):
            taken = with_link_read(puzzle) if isinstance(puzzle, dict) else None
            if taken and language != "en" and isinstance(taken.get("url"), InputError):
                taken["url"] = InputError(why_unread(puzzle, language))
            return taken or puzzle
        read, marks = read_text(puzzle)
    except SeveralPuzzles:  # a route reads no collection, so that advice is left out
        return InputError(refusal("link.several", language))
    except InputError as error:
        cause = str(error).removeprefix("JSON, line 1: ")
    except RecursionError:
        cause = "'puzzle' is nested too deeply"
    else:
        return {"url": read, "marks": marks and marks.rows(), **recipe_of(read)}
    return InputError(cause if language == "en" else why_unread(puzzle, language))


def _decoded(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"the request is not valid JSON: {error}") from None
    except ValueError:
        raise InputError("a number in the request has too many digits") from None
    except RecursionError:
        raise InputError("the request is nested too deeply") from None
