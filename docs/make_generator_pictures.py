"""Draw the sheet of generating.md and the pictures of setting.md, and renew that page's link.

Run `python docs/make_generator_pictures.py` after a change to the generator, score or drawing.
"""

import doctest
import re
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import heyawake as hw

DOCS = Path(__file__).parent
ACROSS, DOWN = 440, 470  # a 10×10 board, its caption, and the space around them


def sheet(puzzles: list[hw.Puzzle], columns: int) -> str:
    width, height = columns * ACROSS, len(puzzles) // columns * DOWN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="22"><rect width="100%" height="100%" fill="#fff"/>'
    ]
    for place, puzzle in enumerate(puzzles):
        row, column = divmod(place, columns)
        grade = hw.grade(puzzle)
        parts.append(
            f'<g transform="translate({column * ACROSS + 15} {row * DOWN + 15})">'
            f'{hw.to_svg(puzzle)}<text x="4" y="435">{grade.level}, {grade.score:.2f}</text></g>'
        )
    return "\n".join([*parts, "</svg>\n"])


def names_in(page: str) -> dict[str, Any]:
    """Run a page's examples, so that its pictures show what they make."""
    names: dict[str, Any] = {}
    for example in doctest.DocTestParser().get_examples(page):
        with redirect_stdout(None):
            exec(example.source, names)
    return names


def main() -> None:
    page = DOCS / "setting.md"
    text = page.read_text(encoding="utf-8")
    made = names_in(text)
    levels = ("easy", "medium", "hard")
    twelve = [
        p for level in levels for p in hw.generate_many(4, 10, difficulty=level, seed="sheet")
    ]
    pictures = {"sheet": sheet(twelve, 4), "setting/choices": sheet(made["choices"], 3)}
    for name in ("cramped", "draft", "puzzle"):
        pictures[f"setting/{name}"] = hw.review(made[name])._repr_svg_()
    (DOCS / "images" / "setting").mkdir(exist_ok=True)
    for name, picture in pictures.items():
        (DOCS / "images" / f"{name}.svg").write_text(picture, encoding="utf-8")
    link = f"The finished link: <{made['puzzle'].to_url()}>"
    page.write_text(re.sub("The finished link: <.*>", link, text), encoding="utf-8")


if __name__ == "__main__":
    main()
