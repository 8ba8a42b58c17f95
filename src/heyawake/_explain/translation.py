"""Say a sentence in an app's own words."""

from collections.abc import Mapping

from .._arguments import shown
from .._errors import InputError
from .._text.phrases import sentence
from .checks import Violation, phrase_of
from .explanation import Explanation
from .step import Step


def translate(value: Step | Violation | Explanation, sentences: Mapping[str, str]) -> str:
    """The value's `text`, made from a table like `SENTENCES`. Missing entries stay English."""
    if not isinstance(value, Step | Violation | Explanation):
        raise InputError(f"expected a Step, Violation or Explanation, not {type(value).__name__}")
    if not isinstance(sentences, Mapping):
        raise InputError(f"the sentences must be a dictionary, not {shown(sentences)}")
    return sentence(phrase_of(value), sentences)
