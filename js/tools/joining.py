"""Make the package smaller: join the page's modules into one, and drop what only a reader needs."""

import re
import shutil
from pathlib import Path

from inlining import needed_by

_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)  # whole lines
_IMPORT = re.compile(r'^import \{[\w\s,]*\} from "\./\w+\.js";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|function) (?:(\w+)|\{ (.+?) \}))", re.MULTILINE)


def stripped(script: str) -> str:
    """Without comments and indentation, so no template literal may span lines."""
    return re.sub(r"^\s+", "", _COMMENT.sub("", script), flags=re.MULTILINE)


def stripped_styles(sheet: str) -> str:
    sheet = re.sub(r"\s+", " ", re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL))
    return re.sub(r" ?([{};]) ?", r"\1", sheet).strip()


def join_page(package: Path) -> None:
    """Put page.js in the place of the folder `page`. Each module keeps a scope of its own."""
    folder = package.resolve() / "page"
    modules = [path for path in needed_by(folder.with_name("element.js")) if path.parent == folder]
    joined, exported = [], set[str]()
    for module in modules:
        text = _IMPORT.sub("", module.read_text(encoding="utf-8"))
        names = ", ".join(map("".join, _EXPORT.findall(text)))
        text = _EXPORT.sub("", text)
        if exported & {*names.split(", ")} or re.search("^(import|export) ", text, re.MULTILINE):
            raise ValueError(f"{module.name} needs plain imports, and exports named as no other's")
        exported |= {*names.split(", ")}
        joined.append(
            f"export const {{ {names} }} = (() => {{\n{text}return {{ {names} }};\n}})();\n"
        )
    shutil.rmtree(folder)
    for module in package.glob("*.js"):
        text = re.sub(r'"\./page/\w+\.js"', '"./page.js"', module.read_text(encoding="utf-8"))
        module.write_text(text, encoding="utf-8")
    (package / "page.js").write_text("".join(joined), encoding="utf-8")
