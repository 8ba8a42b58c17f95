"""What a page may truthfully say of a puzzle: its level, its recipe, its link and its answer."""

from typing import NamedTuple

from .._core import hundredths
from .._errors import BudgetExceeded, InputError, NotUniqueError
from .._explain.grades import grade, level
from .._origin import Origin
from .._puzzle import Puzzle, for_sharing
from .._solving import solve
from .._terms import Clues, Rooms, Status, Variant
from .._text.labels import Labels
from .board import Board
from .captions import USUAL, Caption
from .marking import marked
from .rules import name_on
from .stars import stars_for


class Entry(NamedTuple):
    """A board and its caption."""

    board: Board
    number: int
    about: str = ""
    origin: Origin | None = None
    url: str | None = None
    stars: int = 0
    captions: frozenset[Caption] = frozenset({Caption.NUMBER})
    date: str = ""


def judged(
    board: Board,
    number: int,
    answer: bool,
    timeout: float | None,
    label: Labels,
    captions: frozenset[Caption] = USUAL,
) -> tuple[Entry, Entry | None]:
    """A puzzle's entry, and its answer's if that is wanted."""
    puzzle = board.puzzle
    # Solved even when it has an origin: that may come from a file in which the clues were edited.
    result = solve(puzzle, timeout=timeout)
    name = name_on(puzzle, label)
    about = [name] * bool(name)
    about += [label.size(puzzle.width, puzzle.height)] * (Caption.SIZE in captions)
    entry = Entry(board, number, url=_link(puzzle, captions), captions=captions)
    if result.status == Status.UNDECIDED:
        if answer:
            raise BudgetExceeded(f"puzzle {number} was not solved within {timeout} seconds")
    elif result.status != Status.UNIQUE:
        none = result.status == Status.NONE
        if answer:
            how_many = "no solution" if none else "several solutions"
            raise NotUniqueError(f"puzzle {number} has {how_many}, so it has no answer to print")
        about.append(label("caption.no_solution") if none else label("caption.several_solutions"))
    else:
        if Caption.LEVEL in captions:
            own = (puzzle.origin and puzzle.origin.difficulty) or level(puzzle)
            about.append(label.sentences[f"level.{own}"])
        if Caption.STARS in captions:
            entry = entry._replace(stars=stars_for(grade(puzzle)))
        if Caption.SEED in captions:
            entry = entry._replace(origin=puzzle.origin)
    entry = entry._replace(about=label.listed("list.dots", about))
    if not answer:
        return entry, None
    shading = marked(puzzle, result.solution).without_dots()
    return entry, Entry(shading, number, name, captions=captions & {Caption.NUMBER, Caption.DATE})


def _link(puzzle: Puzzle, captions: frozenset[Caption]) -> str | None:
    try:
        return for_sharing(puzzle.to_url()) if Caption.LINK in captions else None
    except InputError:  # a clue too large for a link
        return None


def recipe(origin: Origin, captions: frozenset[Caption], label: Labels) -> str:
    """What `generate` needs besides the size, the seed and what stands above the board.

    The options are as they are typed, in every language.
    """
    parts = [f"variant={origin.variant}"] * (origin.variant != Variant.HEYAWAKE)
    # With a score, the level above the board may not have been asked for.
    if origin.difficulty and (origin.score or Caption.LEVEL not in captions):
        parts.append(f"difficulty={origin.difficulty}")
    if origin.score:
        low, high = hundredths(origin.score)
        parts.append(f"score={low / 100:g}-{high / 100:g}")
    if origin.clues != Clues.THIN:
        parts.append(f"clues={origin.clues}")
    if origin.rooms != Rooms.RECTANGLES:
        parts.append(f"rooms={origin.rooms}")
    if origin.symmetry:
        parts.append(f"symmetry={origin.symmetry}")
    if origin.require:
        parts.append(f"require={', '.join(origin.require)}")
    return label.listed("list.dots", [*parts, label("caption.generator", version=origin.version)])
