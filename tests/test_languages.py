"""Each file of `locales/` has every key and field of the English one."""

import re

import pytest

import heyawake as hw
from heyawake._text.words import WORDS, words_of

pytestmark = pytest.mark.parametrize("language", hw.LANGUAGES[1:])

WITH_FORMS = ("sentences", "refusals")
SAME_FACT = {"line": "run"}  # a phrase gives both, and a language may name either


def fields_of(template):
    return {SAME_FACT.get(name, name) for name in re.findall(r"\{(\w+)[.\w]*\}", template)}


def test_no_key_is_missing_and_none_is_unknown(language):
    words = words_of(language)
    assert words.keys() == WORDS.keys()
    for section in words.keys() - {"short"}:
        english, own = WORDS[section].keys(), words[section].keys()
        assert english - own == set(), section
        forms = {key for key in own - english if key.rpartition(".")[0] in english}
        assert own - english == (forms if section in WITH_FORMS else set()), section
    assert {key for key in words["short"] if key not in words["sentences"]} <= {
        key for key in words["short"] if key.rpartition(".")[0] in WORDS["sentences"]
    }


def test_no_field_is_missing_and_none_is_unknown(language):
    unlike = []
    for section in WORDS.keys() - {"short"}:
        for key, template in words_of(language)[section].items():
            if key in WORDS[section]:
                difference = fields_of(template) ^ fields_of(WORDS[section][key])
            else:  # a form may be just a part of its phrase, such as the verb
                difference = fields_of(template) - fields_of(WORDS[section][key.rpartition(".")[0]])
            if difference - ({"count"} if re.search(r"\.(one|two)\b", key) else set()):
                unlike.append((section, key, difference))
    assert unlike == []


def test_nothing_is_left_in_english(language):
    def is_prose(template):
        return re.search(r"[a-z]{2} [a-z]{2}", re.sub(r"\{\w+\}", "", template))

    words = words_of(language)
    same = [(s, k) for s in WORDS for k, text in WORDS[s].items() if words[s].get(k) == text]
    assert [(section, key) for section, key in same if is_prose(WORDS[section][key])] == []
