"""Checks of what callers pass, so that each fault becomes an `InputError` that names it."""

import math
import operator
import re
import reprlib
from collections.abc import Collection, Iterable
from enum import StrEnum
from itertools import islice
from numbers import Real
from typing import Any, TypeVar

from ._errors import InputError
from ._unicode import normalized

MAX_SIDE = 300
MAX_SCORE = 100
_Word = TypeVar("_Word", bound=StrEnum)


def shown(value: object) -> str:
    """A value for an error message: one line, and short however large the value is."""
    try:
        return " ".join(reprlib.repr(value).splitlines())
    except ValueError:  # Python refuses to print a very long integer
        return "a huge number"


def whole_number(value: Any, name: str, least: int = 0, most: int | None = None) -> int:
    try:
        if isinstance(value, bool):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise InputError(f"{name} must be a whole number, not {shown(value)}") from None
    if number < least or (most is not None and number > most):
        allowed = f"at least {least}" if most is None else f"from {least} to {most}"
        raise InputError(f"{name} must be {allowed}, not {shown(number)}")
    return number


def true_or_false(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{name} must be true or false, not {shown(value)}")
    return value


def board_size(width: object, height: object) -> tuple[int, int]:
    return (
        whole_number(width, "the board's width", 1, MAX_SIDE),
        whole_number(height, "the board's height", 1, MAX_SIDE),
    )


def spelt(kind: type[_Word], value: object) -> _Word | None:
    """The member of `kind` that `value` spells, in any letter case."""
    if not isinstance(value, str):
        return None
    return kind.__members__.get(value.strip().upper().replace("-", "_"))


def unknown_word(value: object, name: str, among: Iterable[str]) -> InputError:
    return InputError(f"unknown {name} {shown(value)}: choose from {', '.join(among)}")


def size_of(text: str) -> tuple[int, int]:
    """Width and height, from `10` or `24x14`."""
    plain = normalized("NFKC", text, "the size")
    found = re.fullmatch(r"\s*([0-9]{1,30})\s*(?:[xX×]\s*([0-9]{1,30})\s*)?", plain)
    if found is None:
        raise InputError(f"{shown(text)} is not a size: write 10, or 24x14 for width and height")
    return board_size(int(found[1]), int(found[2] or found[1]))


def word(
    kind: type[_Word], value: object, name: str, among: Collection[_Word] | None = None
) -> _Word:
    """The member of `kind`, or of those `among` it, that `value` spells."""
    member = spelt(kind, value)
    if member is None or (among is not None and member not in among):
        raise unknown_word(value, name, among or kind)
    return member


def score_range(score: object) -> tuple[float, float]:
    ends = list(islice(score, 3)) if isinstance(score, Iterable) else []
    numbers = all(isinstance(end, Real) and not isinstance(end, bool) for end in ends)
    if isinstance(score, bytes) or len(ends) != 2 or not numbers:
        raise InputError(f"score must be two numbers, (low, high), not {shown(score)}")
    if not 0 <= ends[0] <= ends[1] <= MAX_SCORE:
        raise InputError(f"score must go from low to high, in 0 to {MAX_SCORE}, not {shown(score)}")
    return float(ends[0]), float(ends[1])


def seconds(timeout: object) -> float:
    """A timeout as the engine takes it: infinite when there is none."""
    if timeout is None:
        return math.inf
    if (type(timeout) is float or type(timeout) is int) and 0 <= timeout <= 1e15:
        return timeout  # the usual case, and a tenth of a small solve if left to the tests below
    if isinstance(timeout, bool) or not isinstance(timeout, int | float | Real) or not timeout >= 0:  # type: ignore[operator]
        raise InputError(f"timeout must be a number of seconds, 0 or more, not {shown(timeout)}")
    return math.inf if timeout > 1e15 else float(timeout)  # type: ignore[operator]
