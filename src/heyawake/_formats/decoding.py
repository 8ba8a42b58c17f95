"""Bytes to lines of text, in whatever encoding and line ends the file was saved with."""

import codecs
import re
from collections.abc import Iterator
from typing import IO

from .._errors import InputError
from .lines import MAX_TEXT, Continued

_CHUNK = 1 << 16
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (
    (b"PK\x03\x04", "a zip file or a workbook: save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "an Office file: save the sheet as CSV"),
    (b"\x1f\x8b", "compressed with gzip: unpack it first"),
    (b"\x89PNG", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"%PDF", "a PDF document"),
)
# Western text often decodes as Shift-JIS by accident, but seldom holds these pairs.
_JAPANESE = re.compile(rb"[\x81-\x83][\x40-\x7e]|[\x81-\x9f\xe0-\xea][\x80-\xfc]")
# A JSON list of objects or of links, perhaps after a byte-order mark, and how its items end.
_LIST = re.compile(r'[\s\ufeff\xef\xbb\xbf]*\[\s*([{"])')
_ITEM_END = {"{": "}", '"': '",'}


def decoded_lines(stream: IO[bytes]) -> Iterator[str]:
    """Each line as soon as it has arrived. One over the limit is cut just past the limit.

    A long JSON list comes in pieces, since the limit is for each of its puzzles.
    """
    chunks = _chunks(stream)
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= 4:
            break
    for signature, kind in _NOT_TEXT:
        if head.startswith(signature):
            raise InputError(f"the input is not text, it is {kind}")
    encoding = _wide_encoding(head)
    if encoding is not None:
        yield from _split(codecs.iterdecode(_chain(head, chunks), encoding, "replace"))
        return
    # Line by line, since a title may be in another encoding than what was pasted below it.
    for line in _split(chunk.decode("latin-1") for chunk in _chain(head, chunks)):
        plain = line.isascii() or len(line) > MAX_TEXT
        yield line if plain else type(line)(_decode(line.encode("latin-1")))


def text_lines(text: str) -> Iterator[str]:
    return _split(text[at : at + _CHUNK] for at in range(0, len(text), _CHUNK))


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    read = getattr(stream, "read1", stream.read)  # read1 does not wait for a pipe to fill up
    while chunk := read(_CHUNK):
        yield chunk


def _chain(head: bytes, rest: Iterator[bytes]) -> Iterator[bytes]:
    yield head
    yield from rest


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKED:
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each ASCII character.
    even, odd = head[0:512:2].count(0), head[1:512:2].count(0)
    if max(even, odd) * 8 > len(head[:512]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode(line: bytes) -> str:
    for encoding in ("utf-8", "cp932") if _JAPANESE.search(line) else ("utf-8",):
        try:
            return line.decode(encoding)
        except UnicodeDecodeError:
            continue
    return line.decode("cp1252", "replace")


def _split(chunks: Iterator[str]) -> Iterator[str]:
    held = ""
    kind: type[str] = str
    item_end = None
    after_return = overlong = False
    for chunk in chunks:
        fresh = chunk.removeprefix("\n") if after_return else chunk
        after_return = chunk.endswith("\r")
        *ended, rest = fresh.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for line in ended:
            if not overlong:
                yield kind(held + line)
            held, kind, item_end, overlong = "", str, None, False
        if not overlong:
            held += rest
            if len(held) > _CHUNK:
                if kind is str and (opening := _LIST.match(held, 0, 1000)):
                    item_end = _ITEM_END[opening[1]]
                if item_end and (cut := held.rfind(item_end) + len(item_end)) >= len(item_end):
                    yield kind(held[:cut])
                    held, kind = held[cut:], Continued
            if len(held) > MAX_TEXT:
                yield kind(held)
                held, overlong = "", True
    if held:
        yield kind(held)
