"""What `generate`, `daily` and `convert` write of each puzzle."""

import os
from collections.abc import Iterable
from typing import Any, Unpack

from .._errors import InputError
from .._formats.writing import WITHOUT_MARKS, Format, dumps
from .._marks import Marks
from .._puzzle import Puzzle, for_sharing
from .options import Heading
from .output import CsvOutput, NpzOutput, Output
from .streams import json_line, note

_BY_SUFFIX = {".json": "json", ".jsonl": "json", ".csv": "csv", ".npz": "npz"}
_OUTPUTS = {"csv": CsvOutput, "npz": NpzOutput}


class Layout:
    """What `--format`, `--json`, `--output`, `--with`, `--answer` and a heading come to."""

    def __init__(
        self,
        format: str | None,
        as_json: bool,
        path: str | None,
        *,
        extras: Iterable[str] = (),
        answer: bool = False,
        default: Format | None = None,
        timeout: float | None = None,
        **heading: Unpack[Heading],
    ) -> None:
        self._heading = heading
        self._extras, self._answer, self._timeout = set(extras), answer, timeout
        self._kind = _chosen(format, as_json, path) or ("json" if self._extras else default)
        self._has_rows = self._kind in _BY_SUFFIX.values()
        self.output = _OUTPUTS.get(self._kind or "", Output)
        if self._extras and not self._has_rows:
            raise InputError(f"--with needs JSON, a .csv or an .npz, not the {format} format")
        if self._kind != Format.PENPA and (heading["title"], heading["author"]) != (None, None):
            raise InputError("only a Penpa+ link holds --title and --author: add --format penpa")
        if answer and self._kind in WITHOUT_MARKS:
            others = ", ".join(name for name in Format if name not in WITHOUT_MARKS)
            raise InputError(f"the {format} format cannot hold an answer: use one of {others}")
        if answer or self._kind == "npz":
            self._extras.add("solution")

    def record(self, puzzle: Puzzle, marks: Marks | None = None) -> Any:
        """What `output` takes."""
        if marks and self._kind in (*WITHOUT_MARKS, "npz"):
            raise InputError(
                f"the {self._kind} format cannot hold marks: add --drop-marks, or use another"
            )
        if self._has_rows:
            return self._row(puzzle, marks)
        if self._answer:
            from .._solving import only_solution
            from .boards import shading

            marks = shading(only_solution(puzzle, self._timeout))
        if self._kind is not None:
            return dumps(puzzle, self._kind, marks=marks, **self._heading)
        # The scanner knows this layout, and reads it back as one puzzle.
        text = f"{dumps(puzzle, Format.TEXT)}{for_sharing(puzzle.to_url())}\n"
        return f"{text}\n{dumps(puzzle, Format.TEXT, marks=marks)}" if self._answer else text

    def _row(self, puzzle: Puzzle, marks: Marks | None) -> Any:
        from .._formats.rows import row_of

        row = row_of(puzzle, marks, self._extras, self._timeout)
        if self._kind == "npz":
            from .._formats.npz import row_arrays

            return row_arrays(puzzle, row)
        # `to_url` refuses a clue too large for a link, which only JSON can do without.
        return json_line(row) if self._kind == "json" else row | {"url": puzzle.to_url()}


def _chosen(format: str | None, as_json: bool, path: str | None) -> str | None:
    suffix = os.path.splitext(path or "")[1].lower()
    if suffix in (".pdf", ".png", ".svg"):
        raise InputError(f"this command writes text: for a {suffix}, pipe it into heyawake print -")
    if as_json and format not in (None, Format.JSON):
        raise InputError(f"give --json or --format {format}, not both")
    if suffix == ".npz" and (format or as_json):
        raise InputError("an .npz holds arrays, not text: leave out --format and --json")
    return format or ("json" if as_json else _BY_SUFFIX.get(suffix))


def note_seed(seed: str, version: int | None = None) -> None:
    """Say what makes the same puzzles again, where the command drew the seed."""
    note(f"seed: {seed}")
    if version is not None:
        note(f"generator: {version}")
