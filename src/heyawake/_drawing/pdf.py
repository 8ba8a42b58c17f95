"""Scenes as the pages of a PDF, through ReportLab, with the fonts embedded."""

import zlib
from base64 import a85encode
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from threading import Lock

from PIL import Image, ImageDraw
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from .._text.labels import Labels
from .fonts import Face, Fonts, Run
from .scene import Boxes, Discs, Lines, Link, Polygons, Scene, Shape, Text
from .text import as_seen
from .truetype import as_truetype

_SHARED_FONTS = Lock()  # ReportLab has one registry, and reads a font through one cursor
_STENCIL_SCALE = 1200 / 72


def pdf(scenes: Iterable[Scene], fonts: Fonts, title: str, subject: str, label: Labels) -> bytes:
    file = BytesIO()
    canvas = SharingCanvas(
        file,
        invariant=True,  # no date and no random id, so the same book is the same bytes
        initialFontName=registered(fonts.regular),  # type: ignore[arg-type]
        lang=label("language"),
    )
    canvas.setTitle(title)
    canvas.setCreator("heyawake")
    canvas.setAuthor("")
    canvas.setSubject(subject)
    painter = Painter(canvas, fonts, hidden_text=True)
    for scene in scenes:
        canvas.setPageSize((scene.width, scene.height))
        if scene.bookmark:
            canvas.bookmarkPage(scene.bookmark)
            canvas.addOutlineEntry(scene.bookmark, scene.bookmark)
        painter.paint(scene.shapes, scene.height)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


class SharingCanvas(Canvas):
    """A canvas that may be saved while other threads use the same fonts."""

    def save(self) -> None:
        with _SHARED_FONTS:
            super().save()


class Painter:
    """Puts shapes on a canvas. `hidden_text` lets text that is drawn as a picture be searched."""

    def __init__(self, canvas: Canvas, fonts: Fonts, hidden_text: bool = False) -> None:
        self.canvas = canvas
        self.fonts = fonts
        self.height = 0.0
        self._hidden_text = hidden_text
        self._registered, self._converted = cache(registered), cache(self._convert)

    def _font_name(self, run: Run) -> str | None:
        if name := self._registered(run.face):
            return name
        return self._converted(run.face) if self.fonts.characters.issuperset(run.text) else None

    def _convert(self, face: Face) -> str | None:
        try:
            return registered(Face(as_truetype(face.data, self.fonts.characters)))
        except Exception:  # fontTools fails in many ways on fonts that FreeType reads
            return None

    def paint(self, every: Iterable[Shape], height: float) -> None:
        """The shapes' top edge is `height` above the canvas's origin."""
        self.height = height
        for is_text, shapes in groupby(every, lambda shape: isinstance(shape, Text)):
            if is_text:
                self._texts([shape for shape in shapes if isinstance(shape, Text)])
                continue
            for shape in shapes:
                if isinstance(shape, Link):
                    self._link(shape)
                elif isinstance(shape, Lines | Boxes | Discs | Polygons):
                    self._figure(shape)

    def _figure(self, shape: Lines | Boxes | Discs | Polygons) -> None:
        # Operators as text: ReportLab's paths spend most of a book's time formatting numbers.
        if isinstance(shape, Lines):
            path = [f"{a:.2f} {b:.2f} m {c:.2f} {d:.2f} l" for a, b, c, d in shape.segments]
            paint = f"{shape.width:.2f} w 2 J", "S"
        elif isinstance(shape, Discs):  # a line of no length with round ends
            path = [f"{x:.2f} {y:.2f} m {x:.2f} {y:.2f} l" for x, y in shape.centres]
            paint = f"{2 * shape.radius:.2f} w 1 J", "S"
        elif isinstance(shape, Polygons):
            path = [
                f"{x:.2f} {y:.2f} {'l' if i else 'm'}"
                for outline in shape.outlines
                for i, (x, y) in enumerate(outline)
            ]
            paint = "", "f"
        else:
            path = [f"{x:.2f} {y:.2f} {w:.2f} {h:.2f} re" for x, y, w, h in shape.boxes]
            paint = "", "f"
        if path:
            start = f"q 1 0 0 -1 0 {self.height:.2f} cm {_ink(shape.colour)} {paint[0]}"
            self.canvas.addLiteral("\n".join([start, *path, paint[1], "Q"]))

    def _link(self, link: Link) -> None:
        x, y, width, height = link.box
        self._texts([link.label])
        self.canvas.linkURL(link.url, (x, self.height - y - height, x + width, self.height - y))

    def _texts(self, texts: list[Text]) -> None:
        for colour, group in groupby(texts, lambda text: text.colour):
            self.canvas.addLiteral(_ink(colour))
            pen = self.canvas.beginText()
            current = None
            for text in group:
                x = text.x - text.anchor * text.size * self.fonts.measure(text.text, text.bold)
                y = self.height - text.y
                for run in self.fonts.runs(text.text, text.bold):
                    name = None if run.direction else self._font_name(run)
                    if name is None:
                        self.canvas.drawText(pen)
                        self._stencil(run, x, y, text.size)
                        pen, current = self.canvas.beginText(), None
                    else:
                        if current != (name, text.size):
                            current = name, text.size
                            pen.setFont(name, text.size)
                        pen.setTextOrigin(x, y)
                        pen.textLine(run.text)
                    x += run.width * text.size
            self.canvas.drawText(pen)

    def _stencil(self, run: Run, x: float, y: float, size: float) -> None:
        """Text that ReportLab cannot shape or embed: Pillow draws it."""
        font = run.face.sized(size * _STENCIL_SCALE, run.direction is not None)
        box = font.getbbox(run.text, direction=run.direction, anchor="ls")
        left, top, right, bottom = map(int, box)
        if right <= left or bottom <= top:
            return
        image = Image.new("L", (right - left, bottom - top), 255)
        ImageDraw.Draw(image).text((-left, -top), run.text, 0, font, "ls", direction=run.direction)
        bits = image.convert("1", dither=Image.Dither.NONE).tobytes()
        width, height = image.width / _STENCIL_SCALE, image.height / _STENCIL_SCALE
        self.canvas.addLiteral(
            f"q {width:.3f} 0 0 {height:.3f} "
            f"{x + left / _STENCIL_SCALE:.3f} {y - bottom / _STENCIL_SCALE:.3f} cm\n"
            f"BI /IM true /W {image.width} /H {image.height} /BPC 1 /F [/A85 /Fl] ID\n"
            f"{a85encode(zlib.compress(bits)).decode()}~>\nEI Q"
        )
        if self._hidden_text:
            self._hide(run, x, y, size)

    def _hide(self, run: Run, x: float, y: float, size: float) -> None:
        # Readers take a PDF's text to be in the order in which it is seen.
        seen = as_seen(run.text) if run.direction == "rtl" else run.text
        name = self._registered(run.face) or self._registered(self.fonts.regular) or ""
        pen = self.canvas.beginText(x, y)
        pen.setFont(name, size)
        pen.setTextRenderMode(3)
        pen.setHorizScale(100 * run.width / (pdfmetrics.stringWidth(seen, name, 1) or 1))
        pen.textLine(seen)
        self.canvas.addLiteral(
            f"q /Span <</ActualText <feff{seen.encode('utf-16-be').hex()}>>> BDC"
        )
        self.canvas.drawText(pen)
        self.canvas.addLiteral("EMC Q")


@cache
def _ink(colour: str) -> str:
    """Set both pens. A grey is written as grey, which a printer makes from black ink alone."""
    red, green, blue = (f"{value / 255:.3f}" for value in bytes.fromhex(colour[1:]))
    if red == green == blue:
        return f"{red} g {red} G"
    return f"{red} {green} {blue} rg {red} {green} {blue} RG"


def registered(face: Face) -> str | None:
    """The font's name in ReportLab, or `None` if that cannot embed it (PostScript outlines)."""
    digest = sha256(face.data).hexdigest()[:8]
    name = f"heyawake-{digest}"
    with _SHARED_FONTS:
        if name not in pdfmetrics.getRegisteredFontNames():
            try:
                font = TTFont(name, BytesIO(face.data))
            except Exception:  # its parser fails in many ways on fonts that FreeType reads
                return None
            # ReportLab takes two files with one inner name for the same font.
            font.face.name += f"-{digest}".encode()
            pdfmetrics.registerFont(font)
    return name
