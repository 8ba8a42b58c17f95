"""A cover's colours, which all follow from the plan's ground and accent."""

from collections.abc import Sequence
from typing import NamedTuple

from ..._drawing.scene import BLACK, WHITE

_GROUND, _GOLD, _RED = "#12355b", "#ffc145", "#b8281c"
DARK = "#16181d"


class Palette(NamedTuple):
    ground: str
    accent: str

    @property
    def text(self) -> str:
        return readable_on(self.ground)

    @property
    def highlight(self) -> str:
        """The accent, if it can be read on the ground."""
        return self.accent if contrast(self.accent, self.ground) >= 3 else self.text

    @property
    def tint(self) -> str:
        """For the room in hand: the lighter of the two, paler still."""
        return blend(max(self, key=_luminance), WHITE, 0.45)

    @property
    def shadow(self) -> str:
        return blend(self.ground, BLACK, 0.4)

    @property
    def shade(self) -> str:
        """For a board's shaded cells: the darker of the two, made dark enough for white clues."""
        colour = min(self, key=_luminance)
        return colour if contrast(colour, WHITE) >= 4 else blend(colour, DARK, 0.6)


def palette_of(colours: Sequence[str]) -> Palette:
    ground = colours[0] if colours else _GROUND
    accent = colours[1] if len(colours) > 1 else readable_on(ground, (_GOLD, _RED))
    return Palette(ground, accent)


def blend(colour: str, other: str, share: float) -> str:
    """Tints are mixed here, since a press takes no transparency."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def readable_on(ground: str, choices: Sequence[str] = (WHITE, DARK)) -> str:
    return max(choices, key=lambda colour: contrast(colour, ground))


def contrast(colour: str, other: str) -> float:
    """The ratio that WCAG defines, from 1 to 21."""
    low, high = sorted(map(_luminance, (colour, other)))
    return (high + 0.05) / (low + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (float((value / 255) ** 2.2) for value in bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
