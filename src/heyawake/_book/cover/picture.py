"""A publisher's own picture, as the whole front."""

from io import BytesIO

from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ..._drawing.paper import INCH
from ..._errors import InputError
from .. import kdp
from ..reading import first_bytes

_MOST_BYTES = 1 << 28
_ORIENTATION = 0x0112
_LEAST_SHOWN = 0.9


class FrontPicture:
    """It fills the front and its bleed, and loses what is left over on two sides."""

    def __init__(self, name: str, paper: tuple[float, float]) -> None:
        data = first_bytes(name, _MOST_BYTES, repr(name))
        try:
            with Image.open(BytesIO(data), formats=["JPEG", "PNG", "TIFF", "WEBP"]) as image:
                as_it_is = image.format == "JPEG" and image.getexif().get(_ORIENTATION, 1) == 1
                upright = ImageOps.exif_transpose(image)
                if upright.mode.startswith("I;16"):  # `convert` would clip its greys
                    upright = upright.point(lambda value: value / 256)
                flat = Image.new("RGB", upright.size, "white")  # a press takes no transparency
                flat.paste(seen := upright.convert("RGBA"), mask=seen)
        except Exception:  # a damaged picture fails in many ways
            raise InputError(f"{name!r} is not a whole JPEG, PNG, TIFF or WebP picture") from None
        self._name, self._pixels = name, flat.size
        self._image = ImageReader(BytesIO(data) if as_it_is else flat)
        self._room = paper[0] + kdp.BLEED, paper[1] + 2 * kdp.BLEED
        self._scale = max(self._room[0] / flat.width, self._room[1] / flat.height)

    def warnings(self) -> list[str]:
        (width, height), (across, down) = self._room, self._pixels
        wanted = "×".join(str(round(side / INCH * kdp.LEAST_DPI + 0.01)) for side in self._room)
        shown = width * height / (across * down * self._scale**2)
        faults = []
        if (dpi := round(INCH / self._scale)) < kdp.LEAST_DPI:
            faults.append(f"has {dpi} dpi on the cover, and Amazon KDP asks for {kdp.LEAST_DPI}")
        if shown < _LEAST_SHOWN:
            faults.append(f"has another shape than the front, so {1 - shown:.0%} of it is cut off")
        return [f"{self._name!r} {fault}: make it {wanted} pixels" for fault in faults]

    def draw(self, canvas: Canvas, left: float) -> None:
        width, height = self._room
        across, down = (side * self._scale for side in self._pixels)
        canvas.saveState()
        edge = canvas.beginPath()
        edge.rect(left, 0, width, height)
        canvas.clipPath(edge, stroke=0)
        canvas.drawImage(
            self._image, left + (width - across) / 2, (height - down) / 2, across, down
        )
        canvas.restoreState()
