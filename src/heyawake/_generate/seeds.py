"""Seeds: any text or integer, turned into the start of the engine's random stream."""

import hashlib
import operator
import secrets
from typing import Any

from .._arguments import shown
from .._errors import InputError
from .._unicode import normalized

_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that is easily misread from a printed page


def new_seed() -> str:
    """A short, readable seed from the system's secure random source."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))


def seed_text(seed: Any) -> str:
    """The one spelling of a seed, or a new seed for None."""
    if seed is None:
        return new_seed()
    if isinstance(seed, str):
        return normalized("NFC", str(seed), "the seed")
    try:
        if not isinstance(seed, bool):
            return str(operator.index(seed))
    except (TypeError, ValueError):
        pass
    raise InputError(f"a seed must be a text or a whole number, not {shown(seed)}")


def seed_bits(seed: str, purpose: str) -> int:
    """64 bits. The purpose is mixed in so that, say, two levels of one seed share no layout."""
    text = f"{purpose}\n{seed}".encode("utf-8", "surrogatepass")
    return int.from_bytes(hashlib.blake2b(text, digest_size=8).digest(), "little")
