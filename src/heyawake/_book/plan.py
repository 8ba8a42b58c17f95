"""A book's plan, checked."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from .._arguments import shown
from .._drawing.output import font_file
from .._drawing.paper import paper_size
from .._errors import GenerationError, InputError
from .._files import file_name
from .._generate.options import ImpossibleOptions, checked_options
from .._generate.ramps import checked_bands
from .._origin import GENERATOR_VERSION
from .._terms import Variant
from .._text.labels import Labels
from . import values
from .kdp import Stock
from .plan_file import from_file
from .tables import Table, placed

VERSION = 1
MOST_PUZZLES = 5000  # six to a page, more than can be bound
# What a plan of each version means when it names no generator. Never the current default: a plan
# must give the same book after that has moved on.
_GENERATOR = {1: 2}

_HEADINGS = ("title", "subtitle", "author", "publisher")
_TEXTS = ("copyright", "dedication", "foreword", "about_author", "blurb")
_BOOK_KEYS = (
    *_HEADINGS,
    *_TEXTS,
    *("language", "paper", "paper_colour", "colours", "cover_puzzle", "cover_picture"),
    *("seed", "tutorial", "per_page", "font", "bold_font", "generator", "puzzles"),
    *("version", "chapter"),
)
_STYLE: dict[str, Callable[[object], object]] = {
    "difficulty": lambda word: word,
    "score": values.score,
    "clues": lambda word: word,
    "rooms": lambda word: word,
    "symmetry": values.symmetry,
    "require": values.require,
}
_RECIPE_KEYS = ("size", "count", *_STYLE, "seed", "generator", "version", "timeout")
_CHAPTER_KEYS = ("title", "text", "variant", "per_page", "puzzles", *_RECIPE_KEYS)


@dataclass(frozen=True)
class Recipe:
    """A chapter's puzzles as the generator is asked for them."""

    count: int
    width: int
    height: int
    options: Mapping[str, Any]
    variant: Variant


@dataclass(frozen=True)
class Chapter:
    table: Table
    title: str
    text: str | None
    per_page: int | None
    variant: Variant | None
    source: Recipe | tuple[str | values.Written, ...]  # empty when the record has the puzzles

    @property
    def files(self) -> list[str]:
        parts = () if isinstance(self.source, Recipe) else self.source
        return [own for own in parts if isinstance(own, str)]


@dataclass(frozen=True)
class Plan:
    table: Table
    title: str
    subtitle: str | None
    author: str | None
    publisher: str | None
    copyright: str | None
    dedication: str | None
    foreword: str | None
    about_author: str | None
    blurb: str | None
    label: Labels
    paper: tuple[float, float]
    stock: Stock
    colours: tuple[str, ...]
    cover_puzzle: int | None
    cover_picture: str | None
    tutorial: bool
    font: bytes | None
    bold_font: bytes | None
    record: str | None
    chapters: tuple[Chapter, ...]

    def texts(self) -> Iterator[tuple[str, str]]:
        """Each of the author's texts, after its place."""
        for key in (*_HEADINGS, *_TEXTS):
            yield self.table.place(key), getattr(self, key) or ""
        for chapter in self.chapters:
            yield chapter.table.place("title"), chapter.title
            yield chapter.table.place("text"), chapter.text or ""


def read_plan(plan: object, record: str | None = None, language: object = None) -> Plan:
    """A file that the plan names is found from the plan's own folder. The arguments override."""
    if isinstance(plan, Mapping):
        table, folder = Table(plan, "the plan"), ""
    elif isinstance(plan, str | os.PathLike):
        name = file_name(plan, "the plan")
        table, folder = from_file(name), os.path.dirname(name)
    else:
        raise InputError(f"the plan must be a file name or a mapping, not {shown(plan)}")
    version = table.get("version", _version) or 1
    table.allow(_BOOK_KEYS, _CHAPTER_KEYS, "under a [[chapter]]")
    title = table.need("title", values.heading)
    subtitle, author, publisher = (table.get(key, values.heading) for key in _HEADINGS[1:])
    own_record = table.get("puzzles", partial(values.record, folder))
    record = record or own_record
    seed = table.get("seed", values.seed)
    shared = {
        "seed": title if seed is None else seed,
        "version": table.get("generator", values.whole) or _GENERATOR[version],
    }
    per_page = table.get("per_page", values.per_page)
    label = table.get("language", Labels) or Labels("en")
    if language is not None:
        label = Labels(language)
    recipes = None if record else shared
    chapters = tuple(
        _chapter(table.chapter(own, number), number, folder, per_page, recipes, label)
        for number, own in enumerate(table.need("chapter", values.tables, ": add a [[chapter]]"), 1)
    )

    def font(name: object) -> bytes:
        return font_file(values.path(folder, name))

    return Plan(
        table,
        title,
        subtitle,
        author,
        publisher,
        copyright=table.get("copyright", values.paragraphs),
        dedication=table.get("dedication", values.paragraphs),
        foreword=table.get("foreword", values.prose),
        about_author=table.get("about_author", values.prose),
        blurb=table.get("blurb", values.prose),
        label=label,
        paper=table.get("paper", values.paper) or paper_size("6x9"),
        stock=table.get("paper_colour", values.stock) or Stock.WHITE,
        colours=table.get("colours", values.colours) or (),
        cover_puzzle=table.get("cover_puzzle", values.whole),
        cover_picture=table.get("cover_picture", partial(values.path, folder)),
        tutorial=table.get("tutorial", values.flag) or False,
        font=table.get("font", font),
        bold_font=table.get("bold_font", font),
        record=record,
        chapters=chapters,
    )


def _chapter(
    table: Table,
    number: int,
    folder: str,
    per_page: int | None,
    shared: dict[str, Any] | None,
    label: Labels,
) -> Chapter:
    """With no `shared` options nothing is generated, so the recipe's generator may be gone."""
    table.allow(_CHAPTER_KEYS, _BOOK_KEYS, "above the first [[chapter]]")
    source: Recipe | tuple[str | values.Written, ...] = ()
    if shared is not None:
        source = table.get("puzzles", partial(values.puzzles, folder)) or ()
        if not source:
            source = _recipe(table, {**shared, "seed": f"{shared['seed']}/{number}"})
        elif extra := [key for key in _RECIPE_KEYS if table.values.get(key) is not None]:
            raise table.fault(extra[0], "this chapter has its own 'puzzles': leave it out")
    return Chapter(
        table,
        table.get("title", values.heading) or label("chapter", number=number),
        table.get("text", values.paragraphs),
        table.get("per_page", values.per_page) or per_page,
        table.get("variant", values.variant),
        source,
    )


def _recipe(table: Table, options: dict[str, Any]) -> Recipe:
    advice = ": give size and count, or files or links as puzzles"
    width, height = table.need("size", values.size, advice)
    count = table.need("count", partial(values.whole, most=MOST_PUZZLES), advice)
    if (seed := table.get("seed", values.seed)) is not None:
        options["seed"] = seed
    options["version"] = (
        table.get("generator", values.whole)
        or table.get("version", values.whole)
        or options["version"]
    )
    if options["version"] > GENERATOR_VERSION:
        raise table.fault("", f"generator {options['version']} is not known here: upgrade heyawake")
    timeout = table.get("timeout", values.timeout)
    variant = Variant.HEYAWAKE
    # One more at a time, which shows the one at fault.
    for key, read in {"variant": values.variant, **_STYLE}.items():
        if (value := table.get(key, read)) is not None:
            options[key] = value
            with placed(table.place(key)):
                variant = _checked(count, width, height, options)
    return Recipe(count, width, height, {**options, "timeout": timeout}, variant)


def _checked(count: int, width: int, height: int, options: Mapping[str, Any]) -> Variant:
    """The puzzles' variant, which `require` can imply."""
    try:
        origin = checked_options(width, height, **options)
        if origin.score:
            checked_bands(origin, origin.score, count)
    except GenerationError as error:  # in a plan, it is bad input too
        raise ImpossibleOptions(str(error)) from None
    return origin.variant


def _version(value: object) -> int:
    if (version := values.whole(value)) > VERSION:
        raise InputError(
            f"this is version {shown(version)} of a plan, and only version {VERSION} is known "
            "here: upgrade heyawake, or write 'generator' if you mean the generator's version"
        )
    return version
