"""Where a line may end: at a space, or in Japanese wherever its rules (kinsoku) allow."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import TypeAlias

Fits: TypeAlias = Callable[[str], bool]
Cut: TypeAlias = Callable[[str, int], bool]
"""Whether a text may be cut before the character at an index."""

JOINERS = "\u200c\u200d"
_VIRAMA = 9  # the combining class of the sign that ties two Indic consonants together
_NEVER_FIRST = (
    "、。，．｡､・：；？！‼⁉％…‥–〜～ーｰ゠゛゜ヽヾゝゞ々〻"
    "’”）〕］｝〉》」』】〙〗〟｣"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
    ",.:;?!%)]}"
)
_NEVER_LAST = "‘“（〔［｛〈《「『【〘〖〝｢([{第"
_NAMES = ("へやわけ", "∀人∃HEYA")  # neither looks like one word, or like the start of a phrase
# These stay whole: the names, a number with what it counts, a place as 3行4列, a word in katakana.
_WHOLE = re.compile(
    "|".join(_NAMES) + r"|[\d黒白]*[ァ-ヺー]{2,8}|\d+(?:[〜～]\d+)?[^\W\d](?:\d+[^\W\d])?"
)
_LEAST_REST = 3  # so that す。 does not have a line to itself
_PHRASE_END = re.compile(r"[、。，・：！？）」』].|[ぁ-ゖ][^ぁ-ゖ]|.[（「『]")


def is_wide(char: str) -> bool:
    return unicodedata.east_asian_width(char) in "WF"


def attaches(char: str) -> bool:
    """Whether a character belongs to the one before it, as accents and skin tones do."""
    category = unicodedata.category(char)
    return category[0] == "M" or category == "Cf" or "\U0001f3fb" <= char <= "\U0001f3ff"


def between_letters(text: str, i: int) -> bool:
    """For a word that is longer than the line. Punctuation still keeps its place."""
    return text[i] not in _NEVER_FIRST and text[i - 1] not in _NEVER_LAST


def between_words(text: str, i: int) -> bool:
    left, right = text[i - 1], text[i]
    if right == " " or not between_letters(text, i):
        return False
    if left != " " and (is_wide(left) or is_wide(right)):
        near = _WHOLE.finditer(text, max(0, i - 8), i + 8)
        return len(text) - i >= _LEAST_REST and not any(own.start() < i < own.end() for own in near)
    return left == " " or (left == "-" and right.isalpha() and text[i - 2 : i - 1].isalpha())


def between_phrases(text: str, i: int) -> bool:
    """As a title is broken. A Japanese phrase ends with its particle, or at punctuation."""
    pair = text[i - 1 : i + 1]
    starts = pair[0].isspace() or text.startswith(_NAMES, i) or bool(_PHRASE_END.fullmatch(pair))
    return starts and between_words(text, i)


def phrases(text: str) -> list[str]:
    """What a title keeps whole. A compound may be parted at its hyphen, if a line needs that."""
    places = (i for i in range(1, len(text)) if between_words(text, i))
    cuts = [i for i in places if text[i - 1] == "-" or between_phrases(text, i)]
    return [text[a:b].strip() for a, b in zip([0, *cuts], [*cuts, len(text)], strict=True)]


def broken(text: str, fits: Fits, *wanted: Cut) -> Iterator[str]:
    """Cut `text` into parts that fit, at the first `wanted` kind of place that a part has."""
    while text:
        low, high = 1, min(len(text), 400)  # no line holds more
        if fits(text[:high]):
            low = high
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if fits(text[:middle]) else (low, middle - 1)
        if low < len(text):
            cuts = [i for i in range(low, 0, -1) if not _one_letter(text[i - 1], text[i])] or [low]
            low = next((i for good in wanted for i in cuts if good(text, i)), cuts[0])
        yield text[:low]
        text = text[low:]


def _one_letter(left: str, right: str) -> bool:
    return attaches(right) or left in JOINERS or unicodedata.combining(left) == _VIRAMA
