"""The choice of what is written above and under a board."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice

from .._arguments import shown, word
from .._errors import InputError


class Caption(StrEnum):
    DATE = "date"
    NUMBER = "number"
    SIZE = "size"
    LEVEL = "level"
    STARS = "stars"
    LINK = "link"
    SEED = "seed"


USUAL = frozenset(Caption) - {Caption.STARS}


def checked_captions(captions: object) -> frozenset[Caption]:
    """From a list of words, or a text of them with commas between."""
    if isinstance(captions, str):
        captions = [] if captions.strip().lower() == "none" else captions.replace(",", " ").split()
    if not isinstance(captions, Iterable):
        raise InputError(f"captions must be a list of words, not {shown(captions)}")
    return frozenset(word(Caption, name, "caption") for name in islice(captions, 1000))
