"""Some characters of any font as a TrueType font, the only kind that ReportLab embeds.

The Japanese fonts of macOS and of most Linux systems have PostScript outlines.
"""

from collections.abc import Iterable
from io import BytesIO

from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.cu2quPen import Cu2QuPen  # type: ignore[import-untyped]
from fontTools.pens.recordingPen import DecomposingRecordingPen  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]


def as_truetype(data: bytes, characters: Iterable[str]) -> bytes:
    font = TTFont(BytesIO(data), fontNumber=0, lazy=True)
    every, outlines, em = font.getBestCmap(), font.getGlyphSet(), font["head"].unitsPerEm
    names = {code: every[code] for code in sorted(map(ord, characters)) if code in every}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    metrics = {".notdef": (em, 0)}
    for name in names.values():
        outline, pen = DecomposingRecordingPen(outlines), TTGlyphPen(None)
        outlines[name].draw(outline)
        outline.replay(Cu2QuPen(pen, em / 1000, reverse_direction="glyf" not in font))
        glyphs[name] = pen.glyph()
        glyphs[name].recalcBounds(None)
        metrics[name] = outlines[name].width, glyphs[name].xMin
    builder = FontBuilder(em)
    builder.updateHead(created=0, modified=0)  # so that the same book is the same bytes
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    name = font["name"].getDebugName(6)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=font["OS/2"].fsType)  # its maker's terms for embedding
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := BytesIO())
    return file.getvalue()
