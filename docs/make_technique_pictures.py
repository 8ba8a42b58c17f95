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
    "room_agree": "5/5/24pi0us3221g2g",
    "room_exit": "5/5/08ghv3v12i3h",
    "split": "5/5/j5vv1up2m1h1",
    "room_split": "6/6/3222371go07s701g20g10",
    "long_gap": "5/5/pih37vsvi0g111h1",
    "room_shadow": "5/6/376dqgfg703010h2g",
    "trial": "5/5/000b000v7g1g0",
    "gap_count": "5/5/048g6oe23",
    "penalty": "5/5/000000009",
    "deep_trial": "5/5/rn1087vvo",
    "checkerboard": "5/5/00tr0vt03g1h2g",
    "checkerboard_pair": "6/6/dd55aa0fg3u0h213h01",
    "cornered_room": "5/5/pj7v0nfi1i1l",
    "linked_rooms": "5/5/latscjgfh12g11i",
    "crowded_neighbour": "6/6/ba22201v7s1v111001321",
    "diagonal_chain": "5/5/49j40vo4g2h20",
    "pinched_gap": "5/5/tres87on1h111j0",
    "shared_gap": "5/5/neta0hf0121g0g11",
    "parallel_gaps": "5/5/tpj60r4rg0g1k",
    "closing_gaps": "5/5/hjetf780h1g1g1",
    "full_strip": "5/5/00h20v0s1222",
    "full_square": "6/6/pp99980fm00f1g11g52g",
    "corner_two": "5/5/00240vv0h22",
    "edge_three": "5/5/j64c0f0f13g2h",
    "corner_four": "5/5/00h20v301411",
    "crowded_edge": "5/5/0h36v070g32g0",
}

Cells = tuple[tuple[int, int], ...]


class Highlights(NamedTuple):
    shaded: Cells
    dots: Cells
    because: Cells


def example(name: str) -> tuple[hw.Puzzle, hw.Step]:
    puzzle = hw.parse(f"https://puzz.link/p?heyawake/{EXAMPLES[name]}")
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
    return hw.to_svg(puzzle, step=step, ways=len(step.ways) > 1)


def figure(name: str) -> str:
    """The picture, which links to its puzzle, and the sentence."""
    puzzle, step = example(name)
    text = f"[![{name}](images/techniques/{name}.svg)]({puzzle.to_url()})\n\n> {step.text}\n"
    if name in ("trial", "penalty"):
        text += ">\n" + "".join(f"> 1. {link.text}\n" for link in step.chain)
    return text


def main() -> None:
    page = DOCS / "techniques.md"
    text = page.read_text(encoding="utf-8")
    for name in EXAMPLES:
        path = DOCS / "images" / "techniques" / f"{name}.svg"
        path.write_text(picture(*example(name)), encoding="utf-8")
        text = re.sub(rf"\[!\[{name}\].*\n(\n(>.*\n)+)?", figure(name), text)
    page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
