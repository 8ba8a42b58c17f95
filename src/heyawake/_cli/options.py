"""Options and arguments that several commands share, so that each is spelt one way."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypedDict, TypeVar

import click

from .._arguments import score_range, shown, size_of
from .._errors import InputError
from .._formats import Format
from .._origin import GENERATOR_VERSION
from .._terms import Clues, Level, Rooms, Symmetry, Variant
from .._text.languages import LANGUAGES, language_of
from .._unicode import normalized

_Command = TypeVar("_Command", bound=Callable[..., Any])

# A puzzle of our own, and a start on it, for the examples.
LINK = "'https://puzz.link/p?heyawake/5/4/cpj00o02021'"
ROWS = "'#..--/.#.--/--.--/--.--'"
_EXTRAS = ["score", "key", "solution", "trace"]


def examples(*lines: str) -> str:
    """A command's epilog. The `\\b` keeps Click from rewrapping it."""
    return "\b\nExamples:\n" + "\n".join(f"  heyawake {line}" for line in lines)


def choice(words: Iterable[str]) -> click.Choice[str]:
    # Plain strings: Click would show an enum's members by their names, in capitals.
    return click.Choice([str(word) for word in words], case_sensitive=False)


def size(text: str) -> tuple[int, int]:
    return size_of(text)


def scores(text: str) -> tuple[float, float]:
    """The lowest and the highest score, from `3-3.5`."""
    number = r"\s*([0-9]{1,9}(?:\.[0-9]{0,30})?)\s*"
    found = re.fullmatch(f"{number}(?:[-–]|to){number}", normalized("NFKC", text, "the score"))
    if found is None:
        raise InputError(f"{shown(text)} is not a range of scores: write one such as 3-3.5")
    return score_range((float(found[1]), float(found[2])))


class Seconds(click.FloatRange):
    name = "number of seconds"


class Whole(click.IntRange):
    name = "whole number"


def timeout(purpose: str, default: float | None = None) -> Callable[[_Command], _Command]:
    return click.option(
        "--timeout",
        type=Seconds(0),
        default=default,
        show_default=default is not None,
        metavar="SECONDS",
        help=f"The most time to spend {purpose}.",
    )


def seed(description: str, default: str | None = None) -> Callable[[_Command], _Command]:
    return click.option("-s", "--seed", default=default, show_default=True, help=description)


def count(description: str, default: int | None = None) -> Callable[[_Command], _Command]:
    return click.option(
        "-n",
        "--count",
        type=Whole(1),
        metavar="N",
        default=default,
        show_default=True,
        help=description,
    )


def output(description: str, *, required: bool = False) -> Callable[[_Command], _Command]:
    return click.option(
        "-o",
        "--output",
        type=click.Path(readable=False),
        required=required,
        metavar="FILE",
        help=description,
    )


def puzzle_format(default: str) -> Callable[[_Command], _Command]:
    return click.option(
        "-f",
        "--format",
        type=choice(Format),
        metavar="FORMAT",
        help=f"One of {', '.join(Format)}.  [default: {default}]",
    )


def _listed(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for value in values for name in value.split(","))


def several(words: Iterable[str]) -> Callable[[str], list[str]]:
    """Fixed words, parted by commas."""
    one = choice(words)
    return lambda text: [one(word.strip()) for word in text.split(",")]


def _extras(_: click.Context, __: click.Parameter, given: Iterable[list[str]]) -> list[str]:
    names = [name for listed in given for name in listed]
    return _EXTRAS if "all" in names else names


class Style(TypedDict):
    """The values of the `style` options, named as the generator takes them."""

    clues: str
    rooms: str
    symmetry: str | None
    require: tuple[str, ...]
    variant: str | None
    version: int


puzzle = click.argument("source", metavar="PUZZLE")
puzzles = click.argument("sources", metavar="PUZZLES...", nargs=-1, required=True)
as_json = click.option("--json", "as_json", is_flag=True, help="Write one JSON object a line.")
answer = click.option("--answer", is_flag=True, help="Give the solution too.")
extras = click.option(
    "--with",
    "extras",
    type=several([*_EXTRAS, "all"]),
    multiple=True,
    callback=_extras,
    metavar="WORDS",
    help=f"Add some of {','.join(_EXTRAS)}, or all, to each row of JSON, a .csv or an .npz.",
)
short = click.option("--short", is_flag=True, help="Use solvers' notation, such as r3c4.")
workers = click.option(
    "--workers",
    type=Whole(1, 256),
    metavar="N",
    help="Cores to use on a collection. They do not change the output.  [default: all cores]",
)
drop_marks = click.option(
    "--drop-marks", is_flag=True, help="Leave out the marks saved with the puzzle."
)


def marks(command: _Command) -> _Command:
    given = click.option(
        "-m",
        "--marks",
        metavar="MARKS",
        help="Use these marks, not the saved ones: rows of # shaded, . white and - blank, "
        "as in '#.-/.--/---', or a file of such rows, or a saved game, or - for standard input.",
    )
    return given(drop_marks(command))


def difficulty(description: str) -> Callable[[_Command], _Command]:
    return click.option("-d", "--difficulty", type=choice(Level), help=description)


def variant(description: str) -> Callable[[_Command], _Command]:
    return click.option("--variant", type=choice(Variant), help=description)


def language(description: str, default: str | None = "en") -> Callable[[_Command], _Command]:
    return click.option(
        "--language",
        type=language_of,
        default=default,
        metavar="TAG",
        help=f"{description}: {', '.join(LANGUAGES)}.",
    )


read_as = variant("Take the input under these rules, as for a format that names none.")
sentences = language("The language of the sentences")


def keep(description: str) -> Callable[[_Command], _Command]:
    return click.option(
        "--keep",
        multiple=True,
        metavar="ROOMS",
        help=f"{description}: each as one of its cells, such as r1c1,r3c4, or as its index.",
    )


class Heading(TypedDict):
    """The values of the `heading` options, named as `dumps` takes them."""

    title: str | None
    author: str | None
    language: str


def heading(command: _Command) -> _Command:
    title = click.option("--title", help="The title in a penpa link.")
    author = click.option("--author", help="The author in a penpa link.")
    return title(author(language("The language of the rules in a penpa link")(command)))


score = click.option(
    "--score",
    type=scores,
    metavar="LOW-HIGH",
    help="A range for the score that grade gives, such as 3-3.5.",
)
generator = click.option(
    "--generator",
    "version",
    type=Whole(1),
    metavar="N",
    default=GENERATOR_VERSION,
    show_default=True,
    help="The generator's version. A seed needs the one that it was drawn for.",
)
rooms = click.option(
    "--rooms",
    type=choice(Rooms),
    help="The shapes of the rooms: rectangles, unless --require needs others.",
)
symmetry = click.option(
    "--symmetry",
    type=choice(Symmetry),
    help="Walls that stay the same under a half turn, or from left to right.",
)


def style(command: _Command) -> _Command:
    decorators = [
        click.option(
            "--clues",
            type=choice(Clues),
            default=str(Clues.THIN),
            show_default=True,
            help="Few clues, or one in every room.",
        ),
        rooms,
        symmetry,
        click.option(
            "--require",
            multiple=True,
            callback=_listed,
            metavar="NAME",
            help="A technique that the explanation must use, such as split, or a pattern that the "
            "puzzle is to be about, such as checkerboard. Repeat it for more.",
        ),
        variant("The puzzle's rules: heyawake, unless --require needs another's."),
        generator,
    ]
    for decorator in reversed(decorators):
        command = decorator(command)
    return command


LEVEL = choice(Level)
