"""Draw the pictures of techniques.md, and put each one's sentence under it.

Run `python docs/make_technique_pictures.py` after a change to the steps, sentences or drawing.
For a new picture, first give the page a line `[![NAME]()](LINK)`.
"""

import re
from pathlib import Path
from typing import NamedTuple

import heyawake as hw

DOCS = Path(__file__).parent
PAGE = DOCS / "techniques.md"

# Each picture links to its puzzle, and shows the first step with that technique or pattern.
EXAMPLES = dict(re.findall(r"^\[!\[(\w+)\]\(.*\)\]\((.+)\)$", PAGE.read_text("utf-8"), re.M))

Cells = tuple[tuple[int, int], ...]


class Highlights(NamedTuple):
    shaded: Cells
    dots: Cells
    because: Cells


def example(name: str) -> tuple[hw.Puzzle, hw.Step]:
    puzzle = hw.parse(EXAMPLES[name])
    for step in hw.explain(puzzle).steps:
        if (step.pattern or step.technique) == name:
            return puzzle, step
    raise LookupError(f"{puzzle.to_url()} no longer shows {name}: choose another puzzle")


def played_out(trial: hw.Step) -> Highlights:
    """A trial at its end, which shows more than the one mark that it leaves."""
    last = trial.chain[-1]
    return Highlights(
        tuple(cell for link in trial.chain for cell in link.shaded),
        tuple(cell for link in trial.chain for cell in link.dots),
        last.cut_off if last.technique == "split" else last.because,
    )


def picture(puzzle: hw.Puzzle, step: hw.Step) -> str:
    if step.chain and step.places:
        return hw.to_svg(puzzle, step=step.chain[-1])
    if step.chain and step.phrase["key"].startswith("refuted"):
        return hw.to_svg(puzzle, step.before, step=played_out(step))
    return hw.to_svg(puzzle, step=step, ways=len(step.ways + step.ruled_out) > 1)


def figure(name: str) -> str:
    """The picture, which links to its puzzle, and the sentence."""
    puzzle, step = example(name)
    text = f"[![{name}](images/techniques/{name}.svg)]({puzzle.to_url()})\n\n> {step.text}\n"
    if name in ("trial", "penalty"):
        text += ">\n" + "".join(f"> 1. {link.text}\n" for link in step.chain)
    return text


def main() -> None:
    text = PAGE.read_text(encoding="utf-8")
    for name in EXAMPLES:
        path = DOCS / "images" / "techniques" / f"{name}.svg"
        path.write_text(picture(*example(name)), encoding="utf-8")
        text = re.sub(rf"\[!\[{name}\].*\n(\n(>.*\n)+)?", figure(name), text)
    PAGE.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
