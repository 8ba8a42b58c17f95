"""What Amazon KDP asks of a paperback in black ink."""

from enum import StrEnum

from .._drawing.paper import INCH

BLEED = 0.125 * INCH
SAFE = 0.25 * INCH  # from the trim to any text, and to the barcode
SPINE_CLEAR = 0.0625 * INCH  # from each fold to the spine's text
SPINE_TEXT_PAGES = 80
BARCODE = 2 * INCH, 1.2 * INCH
LEAST_DPI = 300
TRIMS = ("6x9", "7x10", "8x10", "8.5x11", "a4")  # some that it prints, the smallest first

_LEAST_PAGES = 24
# On white and on cream, for a trim in inches. KDP's "Print Options", as Book Bolt's help quotes it
# (bookbolt.kb.help), has lower limits for five large trims.
_MOST_PAGES = {
    None: (828, 776),
    (8.25, 6): (800, 750),
    (8.25, 8.25): (800, 750),
    (8.27, 11.69): (780, 730),
    (8.5, 8.5): (590, 550),
    (8.5, 11): (590, 550),
}
# Up to so many pages, the least inner margin in inches.
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75))
_WIDEST_GUTTER = 0.875


class Stock(StrEnum):
    WHITE = "white"
    CREAM = "cream"


def gutter_for(pages: int) -> float:
    return next((inches for most, inches in _GUTTERS if pages <= most), _WIDEST_GUTTER) * INCH


def spine_for(pages: int, stock: Stock) -> float:
    return pages * (0.0025 if stock is Stock.CREAM else 0.002252) * INCH


def refusals(paper: tuple[float, float], stock: Stock, pages: int) -> list[str]:
    """Each reason for which it would refuse such a book."""
    width, height = (round(side / INCH, 2) for side in paper)
    most = _MOST_PAGES.get((width, height), _MOST_PAGES[None])[stock is Stock.CREAM]
    trim = f"{width:g}×{height:g} inches"
    reasons = []
    if not (4 <= width <= 8.5 and 6 <= height <= 11.69):
        reasons.append(f"it is {trim}, and KDP prints 4 to 8.5 wide and 6 to 11.69 high")
    if pages < _LEAST_PAGES:
        reasons.append(f"it has {pages} pages, and needs {_LEAST_PAGES}: add puzzles")
    if pages > most:
        limit = f"the most at {trim} on {stock} paper is {most}"
        reasons.append(f"it has {pages:,} pages, and {limit}: make volumes")
    return [f"Amazon KDP would refuse this book: {reason}" for reason in reasons]
