"""The page's words, put in by the same code as the server's."""

import json
import runpy
from collections.abc import Iterable
from pathlib import Path

from compiling import ROOT

# Read and run apart from `heyawake`, whose import would need the native engine and so a C compiler.
WORDING = runpy.run_path(str(ROOT / "src/heyawake/play/_wording.py"))
_FILES = sorted((ROOT / "src/heyawake/locales").glob("*.json"))
OTHERS = {path.stem: json.loads(path.read_bytes()) for path in _FILES}
ENGLISH = OTHERS.pop("en")
LANGUAGES = ["en", *OTHERS]
WORDS = WORDING["page_words"](ENGLISH)


def write_words(folder: Path, sources: Iterable[Path], **more: object) -> None:
    """Write the table that `words.js` imports, with just the keys that these sources use."""
    module = WORDING["words_module"](_read(sources), WORDS, **more)
    (folder / WORDING["MODULE"]).write_text(module, encoding="utf-8")


def texts_of(language: str, sources: Iterable[Path]) -> str:
    """As JSON: the engine's templates, and the words that these pages and scripts use."""
    words = OTHERS[language]
    page = WORDING["words_used"](_read(sources), WORDING["page_words"](words))
    return literal({"page": page, "sentences": words["sentences"], "refusals": words["refusals"]})


def literal(value: object) -> str:
    return json.dumps(value, indent=0, separators=(",", ":"), ensure_ascii=False)


def _read(paths: Iterable[Path]) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in paths]
