"""Users' text made ready for a page: checked, broken into lines, and kept in its own direction."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeAlias

from .._arguments import shown
from .._errors import InputError
from .._text.labels import Labels
from .._unicode import normalized
from .breaking import (
    JOINERS,
    Fits,
    between_letters,
    between_phrases,
    between_words,
    broken,
    is_wide,
    phrases,
)
from .scene import LEFT, RIGHT

Measure: TypeAlias = Callable[[str, bool], float]
"""The width of a line at size 1, given whether it is bold."""

# Unicode's isolates: what they enclose is ordered by itself, whatever stands around it.
LEFT_TO_RIGHT, RIGHT_TO_LEFT, END = "\u2066", "\u2067", "\u2069"
_REORDERING = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF", "RLI", "LRI", "FSI", "PDI"}
_MOST_TITLE = 500
_SLOT = "\0"  # holds the place of a seed, which may take several lines


def checked_title(title: object, name: str = "the title") -> str | None:
    """The title with plain spaces and line breaks, or `None` if there is nothing to print."""
    if title is None:
        return None
    return "\n".join(filter(None, printable_lines(title, name, _MOST_TITLE))) or None


def printable_lines(text: object, name: str, most: int) -> list[str]:
    if not isinstance(text, str):
        raise InputError(f"{name} must be text, not {shown(text)}")
    if len(text) > most:
        raise InputError(f"{name} has {len(text)} characters: at most {most} fit")
    lines = unicodedata.normalize("NFC", text).replace("\t", " ").splitlines()
    for char in "".join(lines):
        if unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff":
            raise InputError(f"{name} holds U+{ord(char):04X}, which cannot be printed")
    return [line.strip() for line in lines]


def one_line(title: str) -> str:
    """Without its author's breaks. A compound that was parted at its hyphen is whole again."""
    return re.sub(r"(?<=\w-)\n", "", title).replace("\n", " ")


def fitting(width: float, size: float, measure: Measure, bold: bool = False) -> Fits:
    # A space at the end of a line takes no room.
    return lambda line: measure(line.rstrip(" "), bold) * size <= width


def wrapped(text: str, fits: Fits, by_phrase: bool = False) -> list[str]:
    """Lines that break between words where there are any, each in its paragraph's direction."""
    cuts = [between_phrases] * by_phrase + [between_words, between_letters]
    return [
        isolated(line.strip(), paragraph)
        for paragraph in text.split("\n")
        for line in broken(paragraph, lambda line: fits(isolated(line, paragraph)), *cuts)  # noqa: B023
        if line.strip()
    ]


def headline(
    text: str, sizes: Sequence[float], width: float, room: float, measure: Measure, bold: bool
) -> tuple[float, list[str]]:
    """A title in lines of about one length, and the first of `sizes` that breaks no word.

    `room` is the most that the lines' sizes may add up to. If none fits, it is the last size.
    """

    def lines(width: float, size: float) -> list[str]:
        return wrapped(text, fitting(width, size, measure, bold), by_phrase=True)

    words = [word for line in text.split("\n") for word in phrases(line)]
    # A longer one is a sentence in a script that has no spaces.
    words = [word for word in words if len(word) <= (10 if any(map(is_wide, word)) else 40)]
    longest = max((measure(isolated(word, word), bold) for word in words), default=0)
    fit = (own for own in sizes if longest * own <= width and len(lines(width, own)) * own <= room)
    size = next(fit, sizes[-1])
    count, least = len(lines(width, size)), max(width / 2, longest * size)
    while count > 1 and width - size >= least and len(lines(width - size, size)) == count:
        width -= size
    return size, lines(width, size)


def seed_lines(seed: str, fits: Fits, label: Labels) -> list[str]:
    """A seed in quotes, such that it can be typed again from paper.

    Lines break inside words, since a space at the end of a line would be lost. A seed with
    characters that cannot be seen or counted is written with Python's escapes, and says so.
    """
    seed = normalized("NFC", seed, "the seed")
    if "  " not in seed and all(char.isprintable() or char in JOINERS for char in seed):
        lines = _quoted(label("caption.seed", seed=_SLOT), seed, fits)
        bare = [line.strip(LEFT_TO_RIGHT + RIGHT_TO_LEFT + END) for line in lines]
        if all(line == line.strip() for line in bare):
            return lines
    escaped = seed.encode("unicode_escape").decode().replace(" ", r"\x20")
    return _quoted(label("caption.seed.escaped", seed=_SLOT), escaped, fits)


def _quoted(caption: str, seed: str, fits: Fits) -> list[str]:
    opening, closing = caption.split(_SLOT)
    whole = f"{opening}{isolated(seed, seed)}{closing}"
    if fits(whole):
        return [whole]
    parts = broken(
        seed,
        lambda part: fits(f"{opening}{isolated(part, seed)}{closing}"),
        lambda text, i: " " not in text[i - 1 : i + 1],
    )
    lines = [isolated(part, seed) for part in parts] or [""]
    lines[0] = opening + lines[0]
    lines[-1] += closing
    return lines


def side_of(line: str) -> float:
    """The margin at which a line of a paragraph starts."""
    return RIGHT if line.startswith(RIGHT_TO_LEFT) else LEFT


def as_seen(line: str) -> str:
    """A right-to-left line from left to right, nearly enough to search it: not for drawing."""
    backwards = line[::-1]
    kinds = {"L": "L", "EN": "N", "AN": "N", "R": "R", "AL": "R"}
    pattern = "".join(kinds.get(unicodedata.bidirectional(char), " ") for char in backwards)
    chars = list(backwards)
    for stretch in re.finditer("[LN][^R]*L|[LN]+", pattern):
        start, end = stretch.span()
        chars[start:end] = backwards[start:end][::-1]
    return "".join(chars)


def isolated(line: str, paragraph: str) -> str:
    """A line of `paragraph`, marked with that paragraph's direction where the order matters."""
    if paragraph.isascii():
        return line
    kinds = [unicodedata.bidirectional(char) for char in paragraph]
    if _REORDERING.isdisjoint(kinds):
        return line
    first = next((kind for kind in kinds if kind in ("L", "R", "AL")), "L")
    return (LEFT_TO_RIGHT if first == "L" else RIGHT_TO_LEFT) + line + END
