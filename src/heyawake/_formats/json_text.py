"""JSON in a text: an object on one line or on many, or a list of objects."""

import re
from typing import Any

from .._arguments import shown
from .._errors import InputError
from . import json_object
from .lines import Damage, Line, Lines
from .saved import Saved

_DEEPEST = 40
_MOST_CONTAINERS = 400_000  # more than the largest board needs
_OPENS = re.compile(r"(?:\[\s*)?\{|\[\s*\[\s*\[")
_TOKENS = re.compile(r'\\.|["\[\]{}]')
_NEXT_PUZZLE = re.compile(r'\{.{0,200}"(?:format|version|width|url)"|https?://|pzprv3')


def opens(line: Line) -> bool:
    return bool(_OPENS.match(line.bare))


class _Nesting:
    """Follows brackets, to find a value's end and to refuse a huge one before it is built."""

    def __init__(self) -> None:
        self.depth = self._count = 0

    def feed(self, text: str) -> bool:
        """Whether the value goes on after this line."""
        quoted = False
        for token in _TOKENS.finditer(text):
            sign = token[0]
            if sign == '"':
                quoted = not quoted
            elif quoted:
                continue
            elif sign in "[{":
                self.depth += 1
                self._count += 1
                if self.depth > _DEEPEST:
                    raise InputError(f"lists and objects are nested more than {_DEEPEST} deep")
                if self._count > _MOST_CONTAINERS:
                    raise InputError("there are more lists and objects than any puzzle needs")
            elif sign in "]}":
                self.depth -= 1
        return self.depth > 0 and not quoted


def take_value(lines: Lines) -> list[Line]:
    """The lines up to the closing bracket. A cut value ends where the next puzzle starts."""
    nesting = _Nesting()
    taken = [lines.take()]
    in_list = taken[0].bare.startswith("[")
    while nesting.feed(taken[-1].raw):
        line = lines.peek()
        if line is None or (not in_list and _NEXT_PUZZLE.match(line.raw)):
            break
        taken.append(lines.take())
    return taken


def read(lines: Lines) -> list[Saved]:
    import json

    taken = take_value(lines)
    text = "\n".join(line.raw for line in taken).lstrip("\ufeff \t\u00a0").rstrip(", \t\x1a")
    if text.startswith("{") and text.endswith("}]"):  # the last of a list that began above
        text = text[:-1]
    lines.number = taken[0].number
    try:
        value = _decoded(text)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text) or error.msg.startswith("Unterminated")
        cause = f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
        cause = "the text is cut short before its closing bracket" if cut else cause
        raise Damage(cause, taken[error.lineno - 1].number) from None
    if not isinstance(value, list):
        return [json_object.read(value)]
    found = []
    for count, item in enumerate(value, 1):
        try:
            found.append(json_object.read(item))
        except InputError as error:
            raise InputError(f"item {count} of the list: {error}") from None
    return found


def loads(text: str, name: str) -> Any:
    """One line of JSON within another format."""
    _Nesting().feed(text)
    try:
        return _decoded(text)
    except ValueError:
        raise InputError(f"{name} is damaged: it is not valid JSON") from None


def _decoded(text: str) -> Any:
    import json

    try:
        return json.loads(text, object_pairs_hook=_object, parse_float=_float)
    except (InputError, json.JSONDecodeError):
        raise
    except ValueError:
        raise InputError("a number has too many digits") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made: dict[str, Any] = {}
    for key, value in pairs:
        if key in made and made[key] != value:
            raise InputError(f"the key {shown(key)} is there twice, with different values")
        made[key] = value
    return made


def _float(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value  # 2.0 is 2 in JSON
