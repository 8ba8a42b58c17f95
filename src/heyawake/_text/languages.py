"""Which languages there are. It reads no words, so a command that needs none starts sooner."""

import os

from .._arguments import unknown_word

# `importlib.resources` would add a good part to the time of `import heyawake`.
FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locales")
_FOUND = {name.removesuffix(".json") for name in os.listdir(FOLDER) if name.endswith(".json")}
LANGUAGES = ("en", *sorted(_FOUND - {"en"}))


def language_of(tag: object) -> str:
    """`de-AT` is `de`, as `choose_language` in the engine has it."""
    text = tag if isinstance(tag, str) else ""
    language = text.strip().lower().replace("_", "-").partition("-")[0]
    if language not in LANGUAGES:
        raise unknown_word(tag, "language", LANGUAGES)
    return language
