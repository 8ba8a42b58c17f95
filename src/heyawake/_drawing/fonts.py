"""The fonts of PNG and PDF: which one draws each part of a line, and how wide that part is.

ReportLab brings Bitstream Vera, which covers western European text. Other characters come from the
caller's font or a common one of the system. fontTools says which a font has; Pillow measures them,
and shapes the scripts that need it. What no font has, or what cannot be shaped here, is refused.
"""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Literal, NamedTuple

import reportlab
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from PIL import ImageFont, features

from .._arguments import shown
from .._errors import InputError
from .._text.labels import Labels
from .breaking import attaches, is_wide
from .system_fonts import BOLD_OF, FOR_JAPANESE
from .text import END, LEFT_TO_RIGHT, RIGHT_TO_LEFT

_SYSTEM_FONTS = tuple(BOLD_OF)
# Blocks that are right when set one character after another: Latin, Greek, Cyrillic, Armenian,
# Georgian, signs, Chinese, Japanese and whole Korean syllables. All else goes through shaping.
_SIMPLE = (
    (0x0000, 0x058F),
    (0x10A0, 0x10FF),
    (0x1E00, 0x2BFF),
    (0x2E80, 0x9FFF),
    (0xAC00, 0xD7A3),
    (0xF900, 0xFB06),
    (0xFF00, 0xFFEF),
)
_EM = 1024  # the size at which widths are measured

Direction = Literal["ltr", "rtl"]


class Face:
    """One font file."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._sized: dict[tuple[float, bool], ImageFont.FreeTypeFont] = {}
        measuring = self.sized(_EM)
        self.advance = cache(lambda char: measuring.getlength(char) / _EM)  # a width at size 1
        font = TTFont(BytesIO(data), fontNumber=0)
        font.setGlyphOrder([])  # the glyphs' names are not needed, and are slow to read
        self._characters = font.getBestCmap() or {}

    def sized(self, size: float, shaping: bool = False) -> ImageFont.FreeTypeFont:
        if (size, shaping) not in self._sized:
            if len(self._sized) > 8:  # each holds a copy of the file
                self._sized.clear()
            engine = ImageFont.Layout.RAQM if shaping else ImageFont.Layout.BASIC
            font = ImageFont.truetype(BytesIO(self.data), size, layout_engine=engine)
            self._sized[size, shaping] = font
        return self._sized[size, shaping]

    def has(self, text: str) -> bool:
        return all(ord(char) in self._characters or _invisible(char) for char in text)


class Run(NamedTuple):
    """A stretch of a line in one font. `direction` is `None` if it needs no shaping."""

    text: str
    face: Face
    width: float
    direction: Direction | None


class Fonts:
    """The fonts of one call, so that threads share none of FreeType's state.

    `texts` are the caller's, as far as they are known beforehand.
    """

    def __init__(
        self,
        label: Labels,
        own: bytes | None = None,
        own_bold: bytes | None = None,
        texts: Iterable[str] = (),
    ) -> None:
        folder = os.path.join(os.path.dirname(reportlab.__file__), "fonts")
        self.regular = _opened(os.path.join(folder, "Vera.ttf"))
        self.bold = _opened(os.path.join(folder, "VeraBd.ttf"))
        self._own, self._own_bold = _given(own), _given(own_bold)
        self._system: dict[str, Face | None] = {}
        # In Japanese, the caller's regular font must not take the weight from every heading.
        self._bold_first = not self.regular.has(label("rules"))
        self.characters = label.characters().union(*texts, map(chr, range(32, 127)), "\u00a0")
        self.runs = lru_cache(4096)(self._runs)
        self.measure(label("rules"), False)  # a language with no font is refused before any work

    def measure(self, text: str, bold: bool) -> float:
        return sum(run.width for run in self.runs(text, bold))

    def ink(self, text: str, bold: bool) -> tuple[float, float]:
        """How far a line of size 1 reaches above its baseline, and below it."""
        boxes = [
            run.face.sized(_EM, bool(run.direction)).getbbox(run.text, anchor="ls")
            for run in self.runs(text, bold)
        ]
        return -min(box[1] for box in boxes) / _EM, max(box[3] for box in boxes) / _EM

    def _runs(self, text: str, bold: bool) -> list[Run]:
        """A line's runs from left to right."""
        start = next((i for i, c in enumerate(text) if c in (LEFT_TO_RIGHT, RIGHT_TO_LEFT)), None)
        if start is None:
            return self._in_order(text, bold)
        end = text.rindex(END)
        inner = text[start + 1 : end]
        # The order is worked out over the whole stretch, so it must be in one font.
        direction: Direction = "rtl" if text[start] == RIGHT_TO_LEFT else "ltr"
        return [
            *self._in_order(text[:start], bold),
            _run(inner, self._face(inner, bold) or self._refuse(inner, bold), direction),
            *self._in_order(text[end + 1 :], bold),
        ]

    def _in_order(self, text: str, bold: bool) -> list[Run]:
        if face := self._face(text, bold):
            return [_run(text, face)] if text else []
        letters: list[str] = []
        for char in text:
            if letters and attaches(char):
                letters[-1] += char
            else:
                letters.append(char)
        parts = groupby(letters, lambda part: self._face(part, bold) or self._refuse(text, bold))
        return [_run("".join(part), face) for face, part in parts]

    def _face(self, text: str, bold: bool) -> Face | None:
        """The first font that has all of `text`."""
        return next((face for face in self._faces(bold) if face.has(text)), None)

    def _faces(self, bold: bool) -> Iterator[Face]:
        yield self.bold if bold else self.regular
        if bold:
            yield from self._own_bold
            yield from () if self._bold_first else self._own
            yield from self._installed(BOLD_OF.get(name, name) for name in _SYSTEM_FONTS)
        yield from self._own
        yield from self._installed(_SYSTEM_FONTS)

    def _installed(self, names: Iterable[str]) -> Iterator[Face]:
        for name in names:
            if name not in self._system:
                try:
                    self._system[name] = _opened(name)
                except OSError:
                    self._system[name] = None
            if face := self._system[name]:
                yield face

    def _refuse(self, text: str, bold: bool) -> Face:
        char = next((char for char in text if not self._face(char, bold)), None)
        need = f"{char!r} (U+{ord(char):04X})" if char else "all of these characters"
        advice = "the given font does not" if self._own else "give its file as the font (--font)"
        if char and is_wide(char) and not self._face("あ", False):
            advice += f"; for Japanese, {FOR_JAPANESE}"
        raise InputError(f"{shown(text)} needs a font that has {need}: {advice}")


def _given(data: bytes | None) -> list[Face]:
    try:
        return [Face(data)] if data else []
    except Exception as error:  # a damaged font fails in many ways
        raise InputError(
            f"the font cannot be used ({error}): give a .ttf, .otf or .ttc with outlines"
        ) from None


def _opened(name: str) -> Face:
    with open(name, "rb") as file:
        return Face(file.read())


def _invisible(char: str) -> bool:
    """Joiners, direction marks and variation selectors: shaping uses them and draws nothing."""
    return unicodedata.bidirectional(char) != "AN" and (
        unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"
    )


def _is_simple(char: str) -> bool:
    return not attaches(char) and any(low <= ord(char) <= high for low, high in _SIMPLE)


def _run(text: str, face: Face, direction: Direction | None = None) -> Run:
    if direction is None and (text.isascii() or all(map(_is_simple, text))):
        return Run(text, face, sum(map(face.advance, text)), None)
    if not features.check_feature("raqm"):
        raise InputError(
            f"{shown(text)} needs a font and text shaping, which this Pillow lacks: "
            "install the FriBiDi library, or draw an SVG"
        )
    direction = direction or "ltr"
    width = face.sized(_EM, True).getlength(text, direction=direction) / _EM
    return Run(text, face, width, direction)
