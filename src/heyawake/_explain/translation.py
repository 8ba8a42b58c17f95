"""Say a sentence in another language, or in an app's own words."""

from collections.abc import Mapping

from .._arguments import shown
from .._errors import InputError
from .._text.languages import language_of
from .._text.phrases import sentence
from .._text.words import sentences_of
from .checks import Violation, phrase_of
from .explanation import Explanation
from .step import Step


def translate(value: Step | Violation | Explanation, sentences: Mapping[str, str] | str) -> str:
    """The value's `text` in one of `LANGUAGES`, or from a table like `SENTENCES`.

    What a table lacks stays English.
    """
    if not isinstance(value, Step | Violation | Explanation):
        raise InputError(f"expected a Step, Violation or Explanation, not {type(value).__name__}")
    if isinstance(sentences, str):
        sentences = sentences_of(language_of(sentences))
    if not isinstance(sentences, Mapping):
        raise InputError(f"the sentences must be a dictionary or a tag, not {shown(sentences)}")
    return sentence(phrase_of(value), sentences)
