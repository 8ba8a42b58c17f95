"""A scene as PNG, through Pillow. Straight lines are put on whole pixels, so they stay sharp."""

from io import BytesIO

from PIL import Image, ImageDraw

from .._errors import InputError
from .fonts import Fonts
from .scene import WHITE, Boxes, Discs, Lines, Polygons, Scene, Text

_PAGE_SCALES = (200 / 72, 600 / 72)
_LEAST_TEXT = 16  # pixels: a page of tiny clues gets a finer resolution
_MOST_PIXELS = 200_000_000


def png(scene: Scene, fonts: Fonts, on_paper: bool, dpi: int | None, grey: bool) -> bytes:
    if dpi:
        scale = dpi / 72
    elif on_paper:
        smallest = min((shape.size for shape in scene.shapes if isinstance(shape, Text)), default=9)
        scale = min(max(_PAGE_SCALES[0], _LEAST_TEXT / smallest), _PAGE_SCALES[1])
    else:
        scale = 2 if max(scene.width, scene.height) < 2500 else 1
    across, down = round(scene.width * scale), round(scene.height * scale)
    if dpi and across * down > _MOST_PIXELS:
        raise InputError(f"the picture would have {across:,}×{down:,} pixels: lower the dpi")
    image = Image.new("L" if grey else "RGB", (across, down), WHITE)
    pen = ImageDraw.Draw(image)
    for shape in scene.shapes:
        if isinstance(shape, Lines):
            _lines(pen, shape, scale)
        elif isinstance(shape, Boxes):
            for x, y, width, height in shape.boxes:
                left, top, right, bottom = (round(v * scale) for v in (x, y, x + width, y + height))
                pen.rectangle((left, top, max(left, right - 1), max(top, bottom - 1)), shape.colour)
        elif isinstance(shape, Discs):
            _discs(image, shape, scale)
        elif isinstance(shape, Polygons):
            for outline in shape.outlines:
                pen.polygon([(x * scale, y * scale) for x, y in outline], shape.colour)
        elif isinstance(shape, Text):
            _text(pen, shape, scale, fonts)
    file = BytesIO()
    image.save(file, "PNG", dpi=(72 * scale, 72 * scale))
    return file.getvalue()


def _lines(pen: ImageDraw.ImageDraw, lines: Lines, scale: float) -> None:
    width = max(1, round(lines.width * scale))
    for ends in lines.segments:
        x1, y1, x2, y2 = (round(value * scale) for value in ends)
        if x1 == x2 or y1 == y2:
            before, after = width // 2, (width - 1) // 2
            pen.rectangle((x1 - before, y1 - before, x2 + after, y2 + after), lines.colour)
        else:
            pen.line((x1, y1, x2, y2), lines.colour, width)


def _discs(image: Image.Image, discs: Discs, scale: float) -> None:
    # Pillow does not smooth edges: draw one large, and shrink it.
    half = int(discs.radius * scale) + 1
    large = Image.new("L", (half * 16, half * 16))
    near, far = (half - discs.radius * scale) * 8, (half + discs.radius * scale) * 8
    ImageDraw.Draw(large).ellipse((near, near, max(near, far - 1), max(near, far - 1)), 255)
    mask = large.reduce(8)
    for x, y in discs.centres:
        image.paste(discs.colour, (round(x * scale) - half, round(y * scale) - half), mask)


def _text(pen: ImageDraw.ImageDraw, text: Text, scale: float, fonts: Fonts) -> None:
    size = max(1, text.size * scale)
    x = text.x * scale - text.anchor * size * fonts.measure(text.text, text.bold)
    y = round(text.y * scale)
    for run in fonts.runs(text.text, text.bold):
        font = run.face.sized(size, run.direction is not None)
        if run.direction:
            pen.text((x, y), run.text, text.colour, font, "ls", direction=run.direction)
            x += run.width * size
            continue
        # One at a time: Pillow rounds each width to a pixel, and a line would outgrow its place.
        for char in run.text:
            pen.text((round(x), y), char, text.colour, font, "ls")
            x += (run.face.advance(char) or 0) * size
