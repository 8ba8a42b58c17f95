"""Draw the example book for printing.md, and the README's booklet. It needs `pdftoppm`."""

import json
import subprocess
import tomllib
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps
from pypdf import PdfReader

import heyawake as hw
from heyawake._book.example import EXAMPLE

GAP, TABLE, FOLD = 24, 110, 190
IMAGES = Path(__file__).parent / "images"


def page(pdf: Path, number: int) -> Image.Image:
    command = ["pdftoppm", "-gray", "-r", "240", "-f", str(number), "-l", str(number), str(pdf)]
    return Image.open(BytesIO(subprocess.check_output(command))).reduce(3)


def booklet(pdf: Path) -> None:
    """Its first page of puzzles, beside their answers."""
    puzzles = hw.generate_many(12, 10, difficulty="hard", seed="autumn")
    hw.draw(puzzles, pdf, title="Autumn puzzles", answers=True)
    left, right = (ImageOps.expand(page(pdf, number), 1, FOLD) for number in (2, 5))
    picture = Image.new("L", (2 * left.width + GAP, left.height), "white")
    picture.paste(left)
    picture.paste(right, (left.width + GAP, 0))
    picture.quantize(16).save(IMAGES / "book.png", optimize=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        booklet(Path(folder, "booklet.pdf"))
        pdf = Path(folder, "book.pdf")
        hw.book(tomllib.loads(EXAMPLE), pdf)
        command = ["pdftoppm", "-r", "240", str(pdf.with_name("book-cover.pdf"))]
        cover = Image.open(BytesIO(subprocess.check_output(command))).reduce(3)
        cover.quantize(96).save(IMAGES / "cover.png", optimize=True)
        texts = [own.extract_text() for own in PdfReader(pdf).pages]

        def last_with(words: str) -> int:
            return max(number for number, text in enumerate(texts, 1) if words in text)

        lines = pdf.with_suffix(".jsonl").read_bytes().splitlines()
        puzzles = json.loads(lines[64])["book"]["page"]
        answers = last_with(f"page {puzzles}")
        shown = last_with("A 2×2 room"), last_with("Cover the page") + 1, puzzles, answers
        spreads = [[page(pdf, left), page(pdf, left + 1)] for left in (n - n % 2 for n in shown)]
    width, height = spreads[0][0].size
    across, down = 2 * width + 1 + GAP, height + GAP
    picture = Image.new("L", (2 * across + GAP, 2 * down + GAP), TABLE)
    for i, (left, right) in enumerate(spreads):
        x, y = GAP + i % 2 * across, GAP + i // 2 * down
        picture.paste(FOLD, (x, y, x + 2 * width, y + height))
        picture.paste(left, (x, y))
        picture.paste(right, (x + width + 1, y))
    picture.quantize(16).save(IMAGES / "spreads.png", optimize=True)


if __name__ == "__main__":
    main()
