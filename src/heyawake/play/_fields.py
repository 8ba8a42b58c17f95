"""The fields of a request. The library checks their values, and this their JSON shape."""

import json
import time
from collections.abc import Callable
from typing import Any

from .._arguments import seconds, shown
from .._errors import InputError
from .._formats import Saved, read_text
from .._marks import Marks
from .._puzzle import Puzzle

MAX_SECONDS = 10.0


class Fields:
    """A request's object. A field that is `null` counts as left out."""

    def __init__(
        self,
        body: bytes,
        required: tuple[str, ...],
        optional: tuple[str, ...],
        arrived: float,
        poll: Callable[[], None],
    ) -> None:
        self._poll = poll  # raises if the work is to stop
        given = _object(body)
        known = (*required, *optional, "timeout")
        for name in given:
            if name not in known:
                raise InputError(f"unknown field {shown(name)}: choose from {', '.join(known)}")
        self._values = {name: value for name, value in given.items() if value is not None}
        for name in required:
            if name not in self._values:
                raise InputError(f"the field {name!r} is missing")
        self.deadline = arrived + min(seconds(self.get("timeout")), MAX_SECONDS)

    def get(self, name: str) -> Any:
        return self._values.get(name)

    def given(self, *names: str) -> dict[str, Any]:
        """Keyword arguments that leave the defaults to the library."""
        return {name: self._values[name] for name in names if name in self._values}

    def time_left(self) -> float:
        """The wait for a free thread counts too, so that a queue of slow requests drains."""
        self._poll()
        return max(0.0, self.deadline - time.monotonic())

    def saved(self) -> Saved:
        value = self.get("puzzle")
        if not isinstance(value, str | dict):
            raise InputError(f"'puzzle' must be a text or an object, not {shown(value)}")
        try:
            return read_text(value if isinstance(value, str) else json.dumps(value))
        except RecursionError:
            raise InputError("'puzzle' is nested too deeply") from None

    def puzzle(self) -> Puzzle:
        return self.saved().puzzle

    def marks(self) -> Marks | None:
        value = self.get("marks")
        if value is None:
            return None
        if not isinstance(value, list) or not all(isinstance(row, str | list) for row in value):
            raise InputError(f"'marks' must be a list of rows, not {shown(value)}")
        return Marks(value)


def _object(body: bytes) -> dict[str, Any]:
    try:
        value = json.loads(body)
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"the request is not valid JSON: {error}") from None
    except ValueError:
        raise InputError("a number in the request has too many digits") from None
    except RecursionError:
        raise InputError("the request is nested too deeply") from None
    if not isinstance(value, dict):
        raise InputError(f"the request must be a JSON object, not {shown(value)}")
    return value
