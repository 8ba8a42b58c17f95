"""How Penpa+ packs its lines: JSON with abbreviated words, deflated, in base64."""

import re
from typing import Any

from ..._arguments import shown
from ..._errors import InputError
from .. import json_text
from ..lines import MAX_TEXT

_MOST_UNPACKED = 2 * MAX_TEXT  # the largest board, all walls and clues, takes over 5 MiB
_MOST_SIGNS = {",": 1_000_000, '"': 1_500_000, "z": 100_000, "\\": 100_000}
_ABBREVIATED = {
    "zR": '"command_redo"',
    "zU": '"command_undo"',
    "z8": '"command_replay"',
    "zS": '"surface"',
    "zN": '"number"',
    "z1": '"numberS"',
    "zY": '"symbol"',
    "zL": '"line"',
    "zE": '"lineE"',
    "zF": '"freeline"',
    "z2": '"freelineE"',
    "z4": '"deletelineE"',
    "zW": '"wall"',
    "zC": '"cage"',
    "zT": '"thermo"',
    "z7": '"nobulbthermo"',
    "z3": '"arrows"',
    "zD": '"direction"',
    "z0": '"squareframe"',
    "z5": '"polygon"',
    "z6": '"killercages"',
    "zO": "null",
}
_STRING_OR_PAIR = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|z.')


def packed(text: str) -> str:
    return deflated(text.replace("z", "zZ"))


def deflated(text: str) -> str:
    import binascii
    import zlib

    return binascii.b2a_base64(zlib.compress(text.encode(), 9, -15), newline=False).decode()


def unpacked(data: str) -> str:
    import binascii
    import zlib

    data = data.replace("-", "+").replace("_", "/").rstrip("=")
    data = data[:-1] if len(data) % 4 == 1 else data
    inflater = zlib.decompressobj(-15)
    try:
        text = inflater.decompress(
            binascii.a2b_base64(data + "=" * (-len(data) % 4)), _MOST_UNPACKED
        )
    except (zlib.error, ValueError):
        raise InputError("the data is damaged: it cannot be unpacked") from None
    if len(text) >= _MOST_UNPACKED:
        raise InputError("the data unpacks to more than 8 MiB, which no puzzle needs")
    if not inflater.eof:
        raise InputError("the link is cut short: its data does not end")
    try:
        return text.decode()
    except UnicodeDecodeError:
        raise InputError("the data is damaged: it does not unpack to text") from None


def value_of(text: str, kind: type, name: str) -> Any:
    """A line's JSON; an empty line is an empty value."""
    if not text.strip():
        return kind()
    if any(text.count(sign) > most for sign, most in _MOST_SIGNS.items()):
        raise InputError(f"{name} holds more than the largest board needs")
    value = json_text.loads(_STRING_OR_PAIR.sub(_spell_out, text) if "z" in text else text, name)
    if not isinstance(value, kind):
        raise InputError(f"{name} is damaged: it is {shown(value)}")
    return value


def _spell_out(found: re.Match[str]) -> str:
    text = found[0]
    return text.replace("zZ", "z") if text[0] == '"' else _ABBREVIATED.get(text, f'"{text}"')
