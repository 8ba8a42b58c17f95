"""What must hold for any bytes, and the texts to start from. `tools/fuzz_formats.py` shares it."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import format_samples as s

import heyawake as hw
from heyawake._formats import file_entries
from heyawake._formats.ascii_signs import TO_ASCII

T = TypeVar("T")
_ORIGIN = {"seed": "a", "generator_version": 2, "options": {"difficulty": "easy", "score": [1, 2]}}
_NOTED = f'{s.PZPRV31}info:{{\n"comment": "{s.URL}"\n}}'
_TEXTS = s.SAMPLES | {
    "unpacked penpa": "\n".join([*s.PENPA_LINES, *[""] * 11, '["heyawake"]']),
    "ascii": s.PICTURE.translate(TO_ASCII),
    "sheet": s.GRID.replace(" ", ",").replace("-", ""),
    "notes": _NOTED,
    "file link": "https://puzz.link/p?" + quote(_NOTED.replace("\n", "/")),
    "page": f'<a href="{s.URL}"><b>{s.URL[:35]}</b>{s.URL[35:]}</a> [{s.URL[:35]}...]({s.URL})',
    "literal": f"[{{url: '{s.URL[:35]}' + '{s.URL[35:]}'}}]",
    "generated": json.dumps(json.loads(s.JSON) | _ORIGIN | {"inner_walls": [[[1, 0], [1, 1]]]}),
    "list": f'[{s.JSON}, {{"row": {{"link": "{s.URL}", "time": NaN, "score": 1.5}}}},\n{s.JSON}]',
    "table": f'url,seed,marks,csv_version\n{s.URL},"a\nb",{"/".join(s.MARKS)},1\n{s.URL},,,1',
    "ayeheya": s.PICTURE.replace("┓", "┓ Ayeheya") + f"Ayeheya 2\n{s.GRID}",
    "collection": f"Title\n{s.URL}\n# remark\n{s.JSON}\n{s.GRID}",
}
SEEDS = {name: text.encode() for name, text in _TEXTS.items()} | {
    encoding: f"{title}\r\n{s.GRID}".encode(encoding)
    for encoding, title in [("utf-16", "題"), ("cp932", "へやわけ"), ("cp1252", "Rätsel")]
}


def check(data: bytes, scratch: Path) -> None:
    """Every reader gives a plain `InputError`, or a puzzle that survives being written."""
    if data.startswith(b"square"):  # no change to deflated data would get past its unpacking
        data = s.penpa_link([data.decode("utf-8", "replace")]).encode()
    scratch.write_bytes(data)
    puzzles = set(_unless_refused(lambda: list(hw.load_all(scratch))) or ())
    key = "marks" if len(data) % 2 else None  # as `check` reads, or as the other commands do
    for _, puzzle, _ in file_entries(scratch, key):  # they go on past a bad one
        if isinstance(puzzle, hw.Puzzle):
            puzzles.add(puzzle)
    text = data.decode("utf-8", "surrogateescape")
    if puzzle := _unless_refused(lambda: hw.parse(text)):
        _check_round_trips(puzzle, hw.parse_marks(text))
        puzzles.discard(puzzle)
    for puzzle in puzzles:
        _check_round_trips(puzzle, None)


def _unless_refused(call: Callable[[], T]) -> T | None:
    try:
        return call()
    except hw.InputError as error:
        message = str(error)
        assert message.isprintable() and len(message) < 800, message
        return None


def _check_round_trips(puzzle: hw.Puzzle, marks: hw.Marks | None) -> None:
    for name in hw.Format:
        kept = None if name in ("url", "grid") else marks
        try:
            text = hw.dumps(puzzle, name, marks=kept)
        except hw.InputError:
            assert name in ("url", "grid", "kanpen"), name  # the others hold any puzzle
            continue
        assert hw.parse(text) == puzzle, name
        assert kept is None or hw.parse_marks(text) == kept, name
