"""The English file holds each key that the code asks for, and no other."""

import ast
import json
import re
from datetime import date
from itertools import product
from pathlib import Path
from string import Formatter

import heyawake as hw
from heyawake._terms import LEVEL_OF
from heyawake._text.labels import Labels
from heyawake._text.words import WORDS

PACKAGE = Path(__file__).parents[2] / "src/heyawake"


def fields_of(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


VARIANTS = [*hw.Variant, "mixed"]
# What may stand in an f-string's field, by a word that the field holds.
CHOICES = {
    "level": list(hw.Level),
    "rule": list(hw.Rule),
    "variant": VARIANTS,
    "weekday": range(1, 8),
    "month": range(1, 13),
}


def keys_of(node):
    """A key is a literal, or an f-string over `CHOICES`."""
    if isinstance(node, ast.Constant):
        return [node.value]
    if isinstance(node, ast.JoinedStr):
        return ["".join(map(str, parts)) for parts in product(*map(keys_of, node.values))]
    return next((own for word, own in CHOICES.items() if word in ast.unparse(node)), [])


def asked_for():
    """Each key of `book` that a call names, with the fields that it is given."""
    for path in [*PACKAGE.glob("_[bd]*/**/*.py"), PACKAGE / "_text/labels.py"]:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
            found = re.fullmatch(
                r"(?:(?:.*\.)?label|self(?=$)|self\._label)(?:\.(of|counted|listed))?", name
            )
            if not found or "key" in ast.unparse(call.args[0]):
                continue
            given = {keyword.arg for keyword in call.keywords}
            for key in keys_of(call.args[found[1] == "of"]):
                if found[1] == "counted":
                    yield from ((f"{key}.{form}", {*given, "count"}) for form in ("one", "many"))
                elif found[1] == "of":
                    forms = [key, f"{key}.ayeheya", *{f"{key}.mixed"} & WORDS["book"].keys()]
                    yield from ((form, given) for form in forms)
                else:
                    yield key, {"first", "second"} if found[1] == "listed" else given


def test_the_books_keys_are_those_in_use():
    asked = list(asked_for())
    lessons = {f"lesson.{topic}" for topic in LEVEL_OF}
    others = {key for key in WORDS["book"] if key.startswith(("verdict.", "terminal."))}
    assert WORDS["book"].keys() - lessons - others == {key for key, _ in asked}
    assert [key for key, given in asked if not fields_of(WORDS["book"][key]) <= given] == []


def test_each_technique_and_pattern_has_its_title_and_help():
    names = [*hw.Technique, *hw.Pattern]
    assert WORDS["techniques"].keys() == {f"{n}.{p}" for n in names for p in ("title", "help")}
    assert len({WORDS["techniques"][f"{name}.title"] for name in names}) == len(names)


def test_the_sentences_are_those_that_the_code_names():
    paths = [*PACKAGE.glob("_engine/**/*.pxi"), *PACKAGE.glob("_explain/*.py")]
    paths += PACKAGE.glob("_release1/*.py")
    code = "".join(path.read_text("utf-8") for path in paths)
    named = set(re.findall(r'"([a-z_]+(?:\.[a-z_]+)*)"', code))
    stored = json.loads((Path(__file__).parents[1] / "released/sentences-1.json").read_bytes())
    assert hw.SENTENCES.keys() - named - stored.keys() == set()
    families = tuple({key.split(".")[0] + "." for key in hw.SENTENCES})
    known = {*hw.SENTENCES, *WORDS["refusals"]}
    stems = {key.rpartition(".")[0] for key in known}  # release 1's wording adds `.one` or `.many`
    assert {key for key in named if key.startswith(families)} - known - stems == set()


def test_short_holds_only_changes():
    assert [key for key, text in WORDS["short"].items() if hw.SENTENCES[key] == text] == []


def test_no_key_comes_twice_and_every_field_is_plain():
    sections = json.loads((PACKAGE / "locales/en.json").read_bytes(), object_pairs_hook=list)
    for _, entries in sections:
        assert len(dict(entries)) == len(entries)
        for key, template in entries:
            assert not re.search("[{}]", re.sub(r"\{\{|\}\}|\{\w+\}", "", template)), key


def test_numbers_plurals_and_lists():
    label = Labels("en")
    grouped, counted, listed = label.grouped, label.counted, label.listed
    assert label.day(date(2027, 1, 4)) == "Monday 4 January 2027"
    assert list(map(grouped, (0, 999, 1000, 12_003_040))) == ["0", "999", "1,000", "12,003,040"]
    assert [counted("cover.puzzles", n) for n in (1, 2000)] == ["1 puzzle", "2,000 puzzles"]
    assert [listed("list.commas", parts) for parts in ("", "a", "a{c")] == ["", "a", "a, {, c"]
