"""The tables of sentences, and values as data."""

import json
import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from boards import one_room
from explaining_samples import HARD, crowded_board, small_board, walled_room, with_chains
from phrase_reading import within

import heyawake as hw
from heyawake._text.words import sentences_of

RELEASED = Path(__file__).parents[1] / "released"


@cache
def all_that_is_said():
    puzzles = [*HARD, *map(small_board, range(120)), *map(walled_room, range(8))]
    said = []
    for puzzle in [*puzzles, *map(crowded_board, range(8)), one_room(5, 5, 9)]:
        explanation = hw.explain(puzzle)
        steps, full = list(explanation.steps), ["#" * puzzle.width] * puzzle.height
        for sign in "#.":
            blank = ["-" * puzzle.width] * (puzzle.height - 1)
            steps += filter(None, [hw.hint(puzzle, [sign.ljust(puzzle.width, "-"), *blank])])
        said += [explanation, *with_chains(steps), *hw.check(puzzle, full).violations[:3]]
    return said


def phrases():
    return [each for value in all_that_is_said() for each in within(hw.to_data(value)["phrase"])]


def fields_of(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("path", sorted(RELEASED.glob("sentences-*.json")), ids=lambda p: p.name)
def test_a_table_written_for_a_release_still_fills(path):
    table = json.loads(path.read_text(encoding="utf-8"))
    assert table.keys() <= hw.SENTENCES.keys()
    for phrase in phrases():
        assert fields_of(table.get(phrase["key"], "")) <= phrase["fields"].keys(), phrase
    for value in all_that_is_said():
        assert re.fullmatch(r"[A-Z][^.{}]+\.", hw.translate(value, table))


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("language", hw.LANGUAGES[1:])
def test_each_language_says_it_all_with_the_same_places(language, short):
    for value in all_that_is_said():
        text = hw.translate(value, sentences_of(language, True) if short else language)
        assert not re.search(r"[{}]|\b(the|is|row|cells?)\b", text)
        places = re.findall(r"row (\d+), column (\d+)", value.text) * (not short)
        assert {number for place in places for number in place} <= {*re.findall(r"\d+", text)}


def test_short_sentences_use_solvers_notation():
    assert hw.SHORT_SENTENCES.keys() == hw.SENTENCES.keys()
    for value in all_that_is_said():
        short = hw.translate(value, hw.SHORT_SENTENCES)
        assert not re.search(r"\b([Rr]ow|[Cc]olumn)s? \d|R\d", short)
        assert len(short) <= len(value.text)


def test_no_sentence_counts_more_than_eight_ways():
    for value in all_that_is_said():
        assert all(int(n) <= 8 for n in re.findall(r"(\d+) (?:ways|of them)", value.text))
    assert any(phrase["key"].startswith("many") for phrase in phrases())


def test_a_phrase_is_enough_to_make_the_sentence():
    def words(phrase):
        if isinstance(phrase, int):
            return phrase
        fields = {name: words(value) for name, value in phrase["fields"].items()}
        return hw.SENTENCES[phrase["key"]].format(**fields)

    for value in all_that_is_said():
        text = words(hw.to_data(value)["phrase"])
        assert value.text == f"{text[0].upper()}{text[1:]}."


def assert_is_data_of(data, value):
    """Each key is an attribute, and holds what that does."""
    if isinstance(value, hw.Marks):
        assert data == value.rows()
    elif isinstance(value, tuple):
        for pair in zip(data, value, strict=True):
            assert_is_data_of(*pair)
    elif isinstance(data, dict) and not isinstance(value, dict):
        for key in data.keys() - (set() if isinstance(value, hw.Step) else {"phrase"}):
            assert_is_data_of(data[key], getattr(value, key))
    else:
        assert data == value


def test_values_as_data():
    puzzle = HARD[0]
    report, result = hw.check(puzzle, ["#" * puzzle.width] * puzzle.height), hw.solve(puzzle)
    others = [result, result.solution, report, hw.grade(puzzle), hw.solve(one_room(3, 3, 1))]
    for value in [*others, hw.explain(puzzle), hw.explain(one_room(5, 5, 9)), hw.hint(puzzle)]:
        data = hw.to_data(value)
        assert repr(json.loads(json.dumps(data))) == repr(data)  # no tuple, and no enum
        assert_is_data_of(data, value)
    assert hw.to_data(puzzle) == json.loads(hw.dumps(puzzle, "json"))
    public = {name for name in dir(hw.Step) if name[0] != "_"}
    assert hw.to_data(hw.hint(puzzle)).keys() == public - {"before"}


def test_only_our_values_become_data():
    with pytest.raises(hw.InputError, match="not NoneType"):
        hw.to_data(None)
