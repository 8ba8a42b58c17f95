"""A data set as CSV: a header, then a row for each puzzle, which stands there as its link."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from .._arguments import shown
from .._errors import InputError
from .json_row import linked
from .lines import MAX_TEXT, Damage, Line, Lines
from .saved import Entry, Saved, with_answer

_VERSION = "1"
_COLUMNS = ("url", "width", "height", "level", "seed", "generator_version", "marks")
_EXTRAS = ("score", "key", "solution", "trace")
_URL_COLUMN = re.compile(r'(?:^|([,;\t]))[ "]*+url[ "]*+(?:([,;\t])|$)', re.IGNORECASE)
# Where a spreadsheet could start a cell, be its separator a comma or not, and see a formula.
_FORMULA = re.compile(r"""(?:\A|(?<=[;\t\r\n]))(?=[\s"]*+[-=+@'－＝＋＠])""")


def header(row: dict[str, Any]) -> str:
    return _line([*_columns(row), "csv_version"])


def write(row: dict[str, Any]) -> str:
    return _line([*(_cell(name, row.get(name, "")) for name in _columns(row)), _VERSION])


def _columns(row: dict[str, Any]) -> list[str]:
    return [*_COLUMNS, *(name for name in _EXTRAS if name in row)]


def _cell(name: str, value: Any) -> str:
    if name == "trace":
        return json.dumps(value, separators=(",", ":"))
    return _FORMULA.sub("'", "/".join(value) if isinstance(value, list) else str(value))


def _line(cells: Iterable[str]) -> str:
    csv.writer(text := io.StringIO()).writerow(cells)
    return text.getvalue()


def opens(line: Line) -> bool:
    return len(line.text) < 10_000 and bool(_URL_COLUMN.search(line.text))


def confirms(lines: Lines) -> bool:
    """In any other table, the links are found as in prose."""
    first = lines.peek()
    return first is not None and bool({"csv_version", _key(lines)} & {*_names(first)[1]})


def _key(lines: Lines) -> str | None:
    return lines.marks_key and lines.marks_key.lower()


def _names(line: Line) -> tuple[str, list[str]]:
    found = _URL_COLUMN.search(line.text)
    separator = (found and (found[1] or found[2])) or ","
    return separator, [name.strip(' "').lower() for name in line.text.split(separator)]


def read(lines: Lines) -> Iterator[Entry]:
    """The table goes on to the end, or up to JSON or another header."""
    separator, names = _names(lines.take())
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TEXT))  # a trace is one long cell
    while (line := lines.peek()) and line.bare[0] != "{" and not opens(line):
        if line.bare.startswith(("# ", "//", "```")):
            lines.take()
            continue
        texts = iter(lambda: lines.take().raw + "\n", None)
        try:
            cells = next(csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True))
            yield Entry(line.number, *_saved(names, cells, _key(lines) or "marks"))
        except (InputError, csv.Error) as error:
            yield Entry(line.number, Damage(str(error), line.number))


def _saved(names: list[str], cells: list[str], key: str) -> Saved:
    if any(cells[len(names) :]):
        raise InputError(f"{len(cells)} cells, expected {len(names)}")
    row = dict(zip(names, map(str.strip, cells), strict=False))
    if (version := row.get("csv_version")) and version.removesuffix(".0") != _VERSION:
        raise InputError(f"this is version {shown(version)} of the format: upgrade heyawake")
    if not row.get("url"):
        raise InputError("the row has no link under 'url'")
    return with_answer(linked(row["url"], "url"), row.get(key, "").removeprefix("'"))
