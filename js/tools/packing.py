"""Put the npm package together: its modules, the engine and the table of sentences."""

import json
import re
import shutil
import tomllib
from pathlib import Path

from compiling import ROOT, compiled_engine
from inlining import write_inline
from joining import join_page, stripped, stripped_styles
from wording import ENGLISH, LANGUAGES, OTHERS, literal, texts_of, write_words

SOURCES = ROOT / "js/src"
PAGE = ROOT / "src/heyawake/play/static"


def write_package(folder: Path) -> None:
    shutil.copytree(SOURCES, folder, ignore=shutil.ignore_patterns("*.d.ts", "*.css"))
    manifest = json.loads((ROOT / "js/package.json").read_bytes())
    for entry in manifest["exports"].values():
        if isinstance(entry, dict):
            shutil.copy(SOURCES / entry["types"], folder)
    shutil.copyfile(compiled_engine(), folder / "engine.wasm")
    shutil.copyfile(ROOT / "js/README.md", folder / "README.md")
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE")
    (folder / "styles.js").write_text(_styles(), encoding="utf-8")
    (folder / "page").mkdir()
    for name in set().union(*(_page_modules(path, "./page/") for path in SOURCES.glob("*.js"))):
        shutil.copy(PAGE / name, folder / "page")
    write_words(folder / "page", folder.rglob("*.js"))
    _write_sentences(folder)
    join_page(folder)
    for module in folder.rglob("*.js"):
        module.write_text(stripped(module.read_text(encoding="utf-8")), encoding="utf-8")
    write_inline(folder)
    del manifest["scripts"]  # they only stop the sources from being packed
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    manifest["version"] = project["version"]
    (folder / "package.json").write_text(json.dumps(manifest, indent=2) + "\n")


def _page_modules(module: Path, prefix: str = "./") -> set[str]:
    """Those of the page's modules that this one needs."""
    pattern = rf'^import [^;]* from "{re.escape(prefix)}(\w+\.js)";'
    names = re.findall(pattern, module.read_text(encoding="utf-8"), re.MULTILINE)
    names = [name for name in names if name != "english.js"]  # the build writes it
    return set(names).union(*(_page_modules(PAGE / name) for name in names))


def _styles() -> str:
    sheets = [PAGE / "board.css", PAGE / "table.css", SOURCES / "element.css"]
    text = "".join(path.read_text(encoding="utf-8") for path in sheets)
    return f"export default {json.dumps(stripped_styles(text))};\n"


def _write_sentences(folder: Path) -> None:
    scripts = list(folder.rglob("*.js"))
    (folder / "locales").mkdir()
    for tag in OTHERS:
        module = f"export default {texts_of(tag, scripts)};\n"
        (folder / f"locales/{tag}.js").write_text(module, encoding="utf-8")
    imports = ", ".join(f'"{tag}": () => import("./locales/{tag}.js")' for tag in OTHERS)
    (folder / "sentences.js").write_text(
        f"export const SENTENCES = Object.freeze({literal(ENGLISH['sentences'])});\n"
        "export const SHORT_SENTENCES = Object.freeze("
        f"{{ ...SENTENCES, ...{literal(ENGLISH['short'])} }});\n"
        "export const ENGLISH = "
        f"{{ sentences: SENTENCES, refusals: {literal(ENGLISH['refusals'])} }};\n"
        f"export const TAGS = {json.dumps(LANGUAGES)};\n"
        f"export const IMPORTS = {{ {imports} }};\n",
        encoding="utf-8",
    )
