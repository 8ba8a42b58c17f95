"""The values of a plan's keys. Any spelling that has one meaning is taken."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, time
from itertools import islice
from typing import Any, NamedTuple

from .._arguments import (
    MAX_SCORE,
    board_size,
    score_range,
    seconds,
    shown,
    size_of,
    whole_number,
    word,
)
from .._drawing import checked_per_page
from .._drawing.breaking import is_wide
from .._drawing.paper import INCH, paper_size
from .._drawing.text import checked_title, printable_lines
from .._errors import InputError
from .._files import file_name
from .._formats.scanning import starts_puzzle
from .._generate.options import checked_options
from .._terms import Variant
from .._unicode import normalized
from .kdp import Stock
from .plan_file import BACKSLASHES

_MOST_TEXT = 20_000
_NUMBER = r"\s*([0-9]{1,9}(?:\.[0-9]{0,30})?)\s*"
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Written(NamedTuple):
    """Puzzles that stand in the plan itself, as links or in any other format."""

    text: str


def number(value: object) -> object:
    """`30` for `"30"` or `30.0`. What is no number is left for its check to refuse."""
    if isinstance(value, str) and re.fullmatch(_NUMBER, value):
        value = float(value.strip())
    return int(value) if isinstance(value, float) and value.is_integer() else value


def whole(value: object, most: int = 1_000_000) -> int:
    return whole_number(number(value), "it", 1, most)


def per_page(value: object) -> int | None:
    return checked_per_page(number(value))


def timeout(value: object) -> float:
    return seconds(number(value))


def flag(value: object) -> bool:
    if (meant := _FLAGS.get(shown(value).strip("' ").lower())) is None:
        raise InputError(f"it must be true or false, not {shown(value)}")
    return meant


def _text(value: object) -> object:
    """A year or a day needs no quotes. TOML does not keep the spelling of a fraction or a time."""
    if type(value) is date or (type(value) is int and abs(value) < 10**20):
        return str(value)
    if isinstance(value, bool | float | date | time):
        raise InputError("it must be text: put it in quotes")
    return value


def heading(value: object) -> str | None:
    return checked_title(_text(value), "it")


def paragraphs(value: object) -> str | None:
    return "\n".join(printable_lines(_text(value), "it", _MOST_TEXT)).strip() or None


def prose(value: object) -> str | None:
    """Paragraphs, in which a long line that stops in mid-sentence runs on into the next."""

    def joined(found: re.Match[str]) -> str:
        return found[1] + " " * (not is_wide(found[1][-1]))

    text = paragraphs(value)
    return text and re.sub(r"(?m)^(.{55,}[\w,;、])\n(?=[\w“„\"(])", joined, text)


def variant(value: object) -> Variant:
    return word(Variant, value, "variant")


def stock(value: object) -> Stock:
    return word(Stock, value, "colour of paper")


def colours(value: object) -> tuple[str, ...]:
    parts = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) not in (1, 2):
        raise InputError('give the ground, then an accent if you like, as ["#12355b", "#ffc145"]')
    return tuple(map(_colour, parts))


def _colour(value: object) -> str:
    found = isinstance(value, str) and re.fullmatch("#?([0-9a-f]{3}){1,2}", value.strip().lower())
    if not found:
        raise InputError(f'{shown(value)} is not a colour: write its hex digits, as "#12355b"')
    digits = found[0].lstrip("#")
    return "#" + "".join(digit * (6 // len(digits)) for digit in digits)


def seed(value: object) -> str:
    return checked_options(1, 1, difficulty="easy", seed=_text(value)).seed


def paper(value: object) -> tuple[float, float]:
    if isinstance(value, list | tuple) and len(value) == 2:
        value = "x".join(shown(number(side)) for side in value)
    sides = paper_size(value)
    if min(sides) < 4 * INCH:
        raise InputError("a book's page must be at least 4 inches (102 mm) a side")
    return sides


def size(value: object) -> tuple[int, int]:
    if isinstance(value, str):
        return size_of(value)
    sides = value if isinstance(value, list | tuple) else [value]
    if len(sides) not in (1, 2):
        raise InputError(f'{shown(value)} is not a size: write 10, or "24x14" for width and height')
    return board_size(number(sides[0]), number(sides[-1]))


def score(value: object) -> tuple[float, float]:
    ends = value
    if isinstance(value, str):
        ends = re.split("[-–,]|to", normalized("NFKC", value, "it"))
    try:
        return score_range(list(map(number, ends)) if isinstance(ends, list | tuple) else ends)
    except InputError:
        raise InputError(
            f"{shown(value)} is not a range of scores, low to high in 0 to {MAX_SCORE}: "
            'write [1.5, 2.5] or "1.5-2.5"'
        ) from None


def symmetry(value: object) -> object:
    return None if value is False or (isinstance(value, str) and value.lower() == "none") else value


def require(value: object) -> object:
    if isinstance(value, str):
        return [name for name in value.split(",") if name.strip()]
    # An iterator in a caller's mapping would be empty by its second reading.
    return list(islice(value, 1000)) if isinstance(value, Iterator) else value


def tables(value: object) -> list[Mapping[str, object]] | None:
    listed: Sequence[Any] = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(own, Mapping) for own in listed):
        raise InputError("it must be a list of tables: start each chapter with [[chapter]]")
    return list(listed) or None


def path(folder: str, value: object) -> str:
    name = file_name(value, "it")
    if os.path.exists(found := os.path.join(folder, name)):
        return found
    if "://" in name:
        raise InputError("it must be a file's name, not a link")
    if re.search("[\b\t\n\f\r]", name):
        raise InputError(f"there is no file {shown(name)}; {BACKSLASHES}")
    return os.path.join(folder, os.path.expanduser(name))


def record(folder: str, value: object) -> str:
    if isinstance(value, list | tuple) or _is_written(folder, value):
        raise InputError("here it names an earlier book's .jsonl: puzzles go under a [[chapter]]")
    return path(folder, value)


def puzzles(folder: str, value: object) -> tuple[str | Written, ...]:
    """Each is a file's name, or the puzzles themselves."""
    if isinstance(value, int):
        raise InputError("it names a file or gives links: for a number of puzzles, write 'count'")
    parts = value if isinstance(value, list | tuple) else [value]
    if not parts:
        raise InputError("the list is empty: give files or links")
    return tuple(
        Written(str(own)) if _is_written(folder, own) else path(folder, own) for own in parts
    )


def _is_written(folder: str, value: object) -> bool:
    if not isinstance(value, str) or os.path.exists(os.path.join(folder, value)):
        return False
    return "://" in value or any(map(starts_puzzle, value.splitlines()))
