"""The generator's options, between Python's values and the fields that the engine checks."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any

from .. import _core
from .._errors import ImpossibleOptions as ImpossibleOptions  # pickles look for it here
from .._origin import Origin
from .._terms import LESSONS, Clues, Level, Rooms, Symmetry, Variant
from .seeds import seed_text

if TYPE_CHECKING:
    from .._core import _Recipe

_MOST_ITEMS = 100_000  # more than a board has rooms, and so that an endless iterator ends


def fields_for(
    *, seed: object = None, version: object = None, score: object = None, **fields: object
) -> dict[str, object]:
    """From the keywords of `generate` and its kin."""
    require = fields.get("require")
    fields["require"] = [require] if isinstance(require, str) else _listed(require)
    fields["seed"], fields["generator_version"] = seed_text(seed), version
    fields["score"] = _listed(score)
    if "keep" in fields:
        fields["keep"] = _listed(fields["keep"])
    return fields


def _listed(value: object) -> object:
    if value is None or type(value) is tuple or isinstance(value, str | bytes):
        return value
    return list(islice(value, _MOST_ITEMS)) if isinstance(value, Iterable) else value


def options_of(origin: Origin) -> dict[str, Any]:
    return {
        "difficulty": origin.difficulty,
        "clues": origin.clues,
        "rooms": origin.rooms,
        "symmetry": origin.symmetry,
        "require": origin.require,
        "score": origin.score,
    }


def fields_of(origin: Origin) -> dict[str, object]:
    size = {"width": origin.width, "height": origin.height, "variant": origin.variant}
    return {**size, "seed": origin.seed, "generator_version": origin.version, **options_of(origin)}


def origin_from(recipe: _Recipe) -> Origin:
    options = recipe["options"]
    level, symmetry = options["difficulty"], options["symmetry"]
    return Origin(
        recipe["seed"],
        recipe["width"],
        recipe["height"],
        None if level is None else Level(level),
        Clues(options["clues"]),
        Rooms(options["rooms"]),
        None if symmetry is None else Symmetry(symmetry),
        tuple(map(LESSONS.__getitem__, options["require"])),
        recipe["generator_version"],
        options.get("score"),
        Variant(recipe["variant"]),
    )


def checked_options(width: object, height: object, **options: Any) -> Origin:
    """Raises at once if no puzzle can have them all."""
    return origin_from(_core.recipe(fields_for(width=width, height=height, **options)))


def check_reach(origin: Origin, low_end: int, high_end: int) -> None:
    """Refuse unless the size goes down to `low_end` and up to `high_end`, in hundredths."""
    _core.check_reach(fields_of(origin), low_end, high_end)


def described(origin: Origin) -> str:
    """The kind of puzzle that is wanted, as in "hard 2×2 puzzle with irregular rooms"."""
    return _core.described(fields_of(origin))
