"""Scenes as the bytes of a file, in the format that its name asks for."""

from __future__ import annotations

import os
from collections.abc import Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING

from .._arguments import whole_number
from .._errors import HeyawakeError, InputError
from .._files import file_name
from .._text.labels import Labels
from .scene import Scene
from .svg import estimate, svg

if TYPE_CHECKING:
    from .fonts import Fonts

_FONT_STARTS = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf", b"wOFF", b"wOF2")


def kind_of(name: str) -> str:
    kind = os.path.splitext(name)[1].lower()
    if kind not in (".svg", ".png", ".pdf"):
        raise InputError(f"cannot tell the format of {name!r}: end it in .svg, .png or .pdf")
    return kind


class Medium(Enum):
    SCREEN = auto()
    PAPER = auto()
    NEWSPAPER = auto()  # black ink alone


class Output:
    """One format, with the fonts that it measures and draws text in."""

    def __init__(
        self, kind: str, label: Labels, fonts: tuple[object, object], title: str | None, dpi: object
    ) -> None:
        """`fonts` are the names of the caller's regular and bold."""
        if dpi is not None and kind != ".png":
            raise InputError(f"dpi is for a .png: a {kind} is sharp at any size")
        self._kind, self._title, self.label = kind, title, label
        self._dpi = None if dpi is None else whole_number(dpi, "dpi", 72, 2400)
        regular, bold = (
            None if own is None else font_file(file_name(own, "the font")) for own in fonts
        )
        self._own = regular, bold
        self._fonts = None if kind == ".svg" else fonts_with(label, regular, bold, [title or ""])
        self.measure = self._fonts.measure if self._fonts else estimate

    def encoded(self, scenes: Iterable[Scene], variant: str, medium: Medium) -> bytes:
        label, on_paper = self.label, medium is not Medium.SCREEN
        if self._fonts is None:
            (scene,) = scenes
            return svg(scene, label.language, "pt" if on_paper else "", *self._own).encode()
        if self._kind == ".png":
            from .png import png

            (scene,) = scenes
            return png(scene, self._fonts, on_paper, self._dpi, medium is Medium.NEWSPAPER)
        from .pdf import pdf

        title = self._title or label.of(variant, "name")
        return pdf(scenes, self._fonts, title, label.of(variant, "subject"), label)


def font_file(name: str) -> bytes:
    try:
        with open(name, "rb") as file:
            start = file.read(4)
            if start not in _FONT_STARTS:
                raise InputError(f"{name!r} is not a font: give a .ttf, .otf or .ttc file")
            return start + file.read()
    except OSError as error:
        raise InputError(f"cannot read the font {name!r}: {error.strerror}") from None


def fonts_with(label: Labels, own: bytes | None, bold: bytes | None, texts: Iterable[str]) -> Fonts:
    try:
        from .fonts import Fonts
    except ImportError as error:
        raise HeyawakeError(
            'PNG and PDF need fontTools, Pillow and ReportLab: run pip install ".[print]" '
            "in a clone of heyawake, or draw an SVG"
        ) from error
    return Fonts(label, own, bold, texts)
