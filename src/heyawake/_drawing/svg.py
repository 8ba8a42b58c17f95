"""A scene as SVG. This needs no other package: the viewer finds the fonts and shapes the text."""

import unicodedata
from base64 import b64encode
from html import escape

from .scene import (
    BLACK,
    CENTRE,
    LEFT,
    RIGHT,
    Boxes,
    Discs,
    Lines,
    Polygons,
    Scene,
    Shape,
    Text,
    number,
)

_FAMILY = "'DejaVu Sans','Bitstream Vera Sans',Verdana,sans-serif"
_ANCHORS = {LEFT: "", CENTRE: ' text-anchor="middle"', RIGHT: ' text-anchor="end"'}
# Widths in that family, rounded up. The usual stand-ins for it are narrower.
_BY_WIDTH = {
    0.3: "'IJijl",
    0.35: " ,./:;\\|",
    0.4: "()-[]ft",
    0.45: "!r",
    0.5: '"*_`',
    0.55: "?csz",
    0.6: "FLkvxy",
    0.65: "$0123456789EPSTYabdeghnopqu{}",
    0.7: "ABCKRVXZ",
    0.75: "NU",
    0.8: "&DGHOQ",
    0.85: "#+<=>^w~",
    0.9: "M",
    1.0: "%@Wm",
}
_WIDTHS = {char: width for width, chars in _BY_WIDTH.items() for char in chars}


def estimate(text: str, bold: bool) -> float:
    """A generous guess at a line's width at size 1."""
    return sum(_WIDTHS.get(char) or _guess(char) for char in text) * (1.15 if bold else 1)


def _guess(char: str) -> float:
    category = unicodedata.category(char)
    if category in ("Mn", "Cf"):
        return 0
    if category == "So":  # emoji
        return 1.3
    base = unicodedata.normalize("NFD", char)[0]
    return _WIDTHS.get(base) or (0.55 if char in "·“”" else 0.85 if category == "Ll" else 1.05)


def svg(
    scene: Scene,
    language: str,
    unit: str = "",
    font: bytes | None = None,
    bold_font: bytes | None = None,
) -> str:
    """The picture's text. `unit` is `pt` for a sheet of paper; the fonts travel in the file."""
    width, height = number(scene.width), number(scene.height)
    # First in the list: Chromium does not go back to SVG text when a later font has loaded.
    family = f"Given,{_FAMILY}" if font or bold_font else _FAMILY
    # It tells a viewer to take Japanese forms of the characters, and not Chinese ones.
    tag = "" if language == "en" else f' xml:lang="{language}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}{unit}" height="{height}{unit}" '
        f'viewBox="0 0 {width} {height}" role="img" direction="ltr" '
        f'font-family="{family}"{tag}>',
        f"<title>{escape(scene.name)}</title>",
    ]
    for data, weight in (font, ""), (bold_font, "font-weight:bold;"):
        if data:
            source = f"url(data:font/sfnt;base64,{b64encode(data).decode()})"
            parts.append(f"<style>@font-face{{font-family:Given;{weight}src:{source}}}</style>")
    parts.append(f'<rect width="{width}" height="{height}" fill="#ffffff"/>')
    parts += filter(None, map(_element, scene.shapes))
    return "\n".join([*parts, "</svg>\n"])


def _element(shape: Shape) -> str:
    if isinstance(shape, Text):
        bold = ' font-weight="bold"' if shape.bold else ""
        fill = f' fill="{shape.colour}"' if shape.colour != BLACK else ""
        spaces = ' xml:space="preserve"' if "  " in shape.text else ""
        return (
            f'<text x="{number(shape.x)}" y="{number(shape.y)}" font-size="{number(shape.size)}"'
            f"{_ANCHORS[shape.anchor]}{bold}{fill}{spaces}>{escape(shape.text)}</text>"
        )
    if isinstance(shape, Lines):
        path = "".join("M{} {}L{} {}".format(*map(number, ends)) for ends in shape.segments)
        return path and (
            f'<path d="{path}" fill="none" stroke="{shape.colour}" '
            f'stroke-width="{number(shape.width)}" stroke-linecap="square"/>'
        )
    if isinstance(shape, Boxes):
        path = "".join("M{0} {1}h{2}v{3}h-{2}z".format(*map(number, box)) for box in shape.boxes)
        return path and f'<path d="{path}" fill="{shape.colour}"/>'
    if isinstance(shape, Polygons):
        outlines = ("L".join(f"{number(x)} {number(y)}" for x, y in own) for own in shape.outlines)
        path = "".join(f"M{outline}z" for outline in outlines)
        return path and f'<path d="{path}" fill="{shape.colour}"/>'
    if isinstance(shape, Discs):
        radius = number(shape.radius)
        circles = "".join(
            f'<circle cx="{number(x)}" cy="{number(y)}" r="{radius}"/>' for x, y in shape.centres
        )
        return circles and f'<g fill="{shape.colour}">{circles}</g>'
    return f'<a href="{escape(shape.url)}">{_element(shape.label)}</a>'
