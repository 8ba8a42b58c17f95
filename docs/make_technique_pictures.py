"""Draw the pictures of techniques.md, and put each one's sentence under it.

Run `python docs/make_technique_pictures.py` after a change to the steps, sentences or drawing.
"""

import re
from pathlib import Path
from typing import NamedTuple

import heyawake as hw

DOCS = Path(__file__).parent

# Puzzles made for this page. A picture shows the first step with that technique or pattern.
EXAMPLES = {
    "zero": "5/5/pj6c0nfg1g200g21",
    "neighbour": "5/5/cpj634r4211h111",
    "quota": "5/5/69ao3v0v001g220g1",
    "one_cell_gap": "5/5/pj6c0nfgh200g2g",
    "room_agree": "5/5/8haj0v0v122200h",
    "room_exit": "5/5/4fvu3scj21o",
    "split": "5/5/j5vv1up2m1h1",
    "room_split": "6/6/3222371go07s701g20g10",
    "long_gap": "5/5/pih37vsvi0g111h1",
    "room_shadow": "5/6/376dqgfg703010h2g",
    "trial": "5/5/000b000v7g1g0",
    "penalty": "5/5/000000009",
    "deep_trial": "5/5/rn1087vvo",
    "checkerboard": "5/5/8gj70vs3g2g2j",
    "checkerboard_pair": "5/5/8haj0v0v122200h",
    "cornered_room": "5/5/pj7v0nfi1i1l",
    "linked_rooms": "5/5/latscjgfh12g11i",
    "crowded_neighbour": "5/5/icpju1u0g1g11121",
    "diagonal_chain": "5/5/alr2u63s011h0111",
    "pinched_gap": "5/5/tres87on1h111j0",
    "shared_gap": "5/5/neta0hf0121g0g11",
    "parallel_gaps": "5/5/tpj60r4rg0g1k",
    "closing_gaps": "5/5/6drj0t2t21k0g",
}

Cells = tuple[tuple[int, int], ...]


class Highlights(NamedTuple):
    shaded: Cells
    dots: Cells
    because: Cells


def example(name: str) -> tuple[hw.Puzzle, hw.Marks, hw.Step]:
    """The puzzle, the marks before the step, and the step."""
    puzzle = hw.parse(f"https://puzz.link/p?heyawake/{EXAMPLES[name]}")
    shaded: Cells = ()
    dots: Cells = ()
    for step in hw.explain(puzzle).steps:
        if (step.pattern or step.technique) == name:
            return puzzle, hw.Marks.from_cells(puzzle.width, puzzle.height, shaded, dots), step
        shaded += step.shaded
        dots += step.dots
    raise LookupError(f"{puzzle.to_url()} no longer shows {name}: choose another puzzle")


def played_out(trial: hw.Step) -> Highlights:
    """A trial at its end, which shows more than the one mark that it leaves."""
    last = trial.chain[-1]
    return Highlights(
        tuple(cell for link in trial.chain for cell in link.shaded),
        tuple(cell for link in trial.chain for cell in link.dots),
        last.cut_off if last.technique == "split" else last.because,
    )


def main() -> None:
    page = DOCS / "techniques.md"
    text = page.read_text(encoding="utf-8")
    for name in EXAMPLES:
        puzzle, marks, step = example(name)
        path = f"images/techniques/{name}.svg"
        picture = hw.to_svg(puzzle, marks, step=played_out(step) if step.chain else step)
        (DOCS / path).write_text(picture, encoding="utf-8")
        figure = f"[![{name}]({path})]({puzzle.to_url()})\n\n> {step.text}\n"
        if name in ("trial", "penalty"):
            figure += ">\n" + "".join(f"> 1. {link.text}\n" for link in step.chain)
        text = re.sub(rf"\[!\[{name}\].*\n(\n(>.*\n)+)?", figure, text)
    page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
