"""A data set as NumPy's `.npz`: the arrays of `to_arrays`, with the links and a row's extras."""

import pickle
from collections.abc import Iterator
from typing import IO, Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from numpy.lib.format import dtype_to_descr, write_array, write_array_header_1_0

from .._arguments import shown
from .._errors import InputError
from .._files import write_whole
from .._marks import Marks
from .._puzzle import Puzzle
from .._terms import TECHNIQUES
from .arrays import PADDING, Arrays, arrays_of, largest, padded, stacked
from .json_row import linked
from .saved import Entry, with_answer

_VERSION = 1
_BLOCK = 256  # puzzles
_BLOCK_CELLS = 100_000


def row_arrays(puzzle: Puzzle, row: dict[str, Any]) -> Arrays:
    made = arrays_of(puzzle, Marks(row["solution"]))
    labels = {"url": puzzle.to_url(), "level": "", "seed": ""} | row
    for name in "url", "level", "seed", "score", "key":
        if name in labels:
            made[f"{name}s"] = np.array(labels[name])
    if "trace" in row:
        steps = made["trace_steps"] = np.full(made["rooms"].shape, PADDING, np.int32)
        techniques = made["trace_techniques"] = steps.astype(np.int8)
        for number, step in enumerate(row["trace"]):
            technique = TECHNIQUES.index(step["technique"])
            for cell in *step["shaded"], *step["dots"]:
                steps[cell], techniques[cell] = number, technique
    return made


class Writer:
    """An array's shape comes before its data, so blocks of puzzles wait in a temporary file."""

    def __init__(self, spool: BinaryIO) -> None:
        self._spool = spool
        self._spooled = self._count = self._cells = 0
        self._block: list[Arrays] = []

    def add(self, arrays: Arrays) -> None:
        if len(self._block) == _BLOCK or self._cells > _BLOCK_CELLS:
            write_whole(self._spool, pickle.dumps(stacked(self._block)))
            self._spooled, self._block, self._cells = self._spooled + 1, [], 0
        self._block.append(arrays)
        self._count += 1
        self._cells += arrays["rooms"].size

    def write(self, file: IO[bytes]) -> None:
        with ZipFile(file, "w") as archive:
            for name in self._block[0]:
                with _member(archive, name) as member:
                    self._write_array(member, name)
            constants = {"version": np.array(_VERSION)}
            if "trace_steps" in self._block[0]:
                constants["techniques"] = np.array([str(name) for name in TECHNIQUES])
            for name, array in constants.items():
                with _member(archive, name) as member:
                    write_array(member, array)

    def _write_array(self, member: IO[bytes], name: str) -> None:
        forms = {(part.shape[1:], part.dtype) for part in self._parts(name)}
        shape = largest(shape for shape, _ in forms)
        dtype = np.result_type(*(dtype for _, dtype in forms))  # that of the longest text
        header = {"descr": dtype_to_descr(dtype), "fortran_order": False}
        write_array_header_1_0(member, header | {"shape": (self._count, *shape)})
        for part in self._parts(name):
            member.write(padded(part, (len(part), *shape)).astype(dtype).tobytes())

    def _parts(self, name: str) -> Iterator[Any]:
        self._spool.seek(0)
        for _ in range(self._spooled):
            yield pickle.load(self._spool)[name]
        yield stacked([{name: own[name]} for own in self._block])[name]


def _member(archive: ZipFile, name: str) -> IO[bytes]:
    entry = ZipInfo(f"{name}.npy")  # with no date, so that a seed gives the same bytes
    entry.compress_type = ZIP_DEFLATED
    return archive.open(entry, "w", force_zip64=True)


def read(file: BinaryIO, marks_key: str | None) -> Iterator[Entry]:
    """The puzzles of `urls`. Their marks are an array like `solutions`, if there is one."""
    key = marks_key or "marks"
    found = _loaded(file, ("version", "urls", key))
    if (version := np.asarray(found.get("version", _VERSION)).tolist()) != _VERSION:
        raise InputError(f"this is version {shown(version)} of the format: upgrade heyawake")
    urls, answers = found.get("urls"), found.get(key)
    if urls is None or np.ndim(urls) != 1 or urls.dtype.kind != "U":
        raise InputError("it needs an array 'urls', with a link for each puzzle, of the type str")
    if answers is not None and (np.ndim(answers) != 3 or len(answers) != len(urls)):
        raise InputError(
            f"{shown(key)} has the shape {np.shape(answers)}, expected ({len(urls)}, rows, columns)"
        )
    for index, url in enumerate(urls):
        try:
            puzzle = linked(str(url), "urls")
            rows = None if answers is None else answers[index, : puzzle.height, : puzzle.width]
            yield Entry(index + 1, *with_answer(puzzle, None if rows is None else rows.tolist()))
        except InputError as error:
            yield Entry(index + 1, InputError(f"puzzle {index + 1}: {error}"))


def _loaded(file: BinaryIO, names: tuple[str, ...]) -> Arrays:
    name = ""
    try:
        with np.load(file, allow_pickle=False) as saved:
            found = {}
            for name in names:
                if name in saved:
                    found[name] = saved[name]
            return found
    except Exception as error:  # zip, zlib and NumPy each have errors of their own
        if name and "allow_pickle" in str(error):  # as a column of pandas is
            raise InputError(
                f"{shown(name)} holds Python objects, which are not safe to load: "
                "save it with .astype(str) for links, or .astype(int) for marks"
            ) from None
        raise InputError("it is damaged, or no .npz of plain arrays") from None
