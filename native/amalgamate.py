"""Write the C library: OUT/heyawake.h and OUT/heyawake.c."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parent / "src/heyawake"

# Of Cython's output, these have the engine. The rest is for Python.
SECTIONS = ("type_declarations", "module_declarations", "string_decls", "module_code")
SECTION = re.compile(r"^/\* #### Code section: (\w+) ### \*/$", re.MULTILINE)
LITERAL_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|/\*.*?\*/""", re.S)
FOR_PYTHON = re.compile(
    r"^(?:extern )?int __pyx_module_is_main_.*|^#define __Pyx_MODULE_NAME .*", re.MULTILINE
)
PYTHON = re.compile(r"\b(?:_?_?Pyx?_\w+|Py[A-Z]\w+)")


def engine_as_c(host: Path) -> str:
    """A host's `.pyx` as one file of C, which includes only the system's headers."""
    with tempfile.TemporaryDirectory() as scratch:
        code = Path(scratch, "engine.c")
        directives = "language_level=3,boundscheck=False,cdivision=True,emit_code_comments=False"
        if subprocess.call([sys.executable, "-m", "cython", "-X", directives, host, "-o", code]):
            sys.exit("The build failed in Cython.")
        _, *parts = SECTION.split(code.read_text(encoding="utf-8"))
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    declared = sections["module_declarations"]
    sections["module_declarations"] = declared[declared.index("/* Module declarations from") :]
    text = "".join(sections[name] for name in SECTIONS)
    text = FOR_PYTHON.sub("", LITERAL_OR_COMMENT.sub(lambda found: found[1] or "", text))
    if left := set(PYTHON.findall(text)) - {"Py_ssize_t"}:
        sys.exit(f"The engine uses Python, as by `abs` or `array[:] =`: {', '.join(sorted(left))}")
    text = re.sub(r"\s*\n", "\n", text)
    text = re.sub(r"\n *static ", "\nCYTHON_UNUSED static ", text)  # some serve only other hosts
    # Cython's prefixes are long, and half of the text.
    return re.sub(r"\b__pyx_(?:([a-z])_\d+heyawake_\d+_(?:native|wasm)_)?", r"hw\1_", text)


def words_table() -> str:
    """Every language's templates, as `sentences.pxi` takes them."""
    texts = []
    for path in sorted((PACKAGE / "locales").glob("*.json"), key=lambda p: (p.stem != "en", p)):
        words = json.loads(path.read_bytes())
        pairs = {**words["sentences"], **words["refusals"]}.items()
        texts += [path.stem, *(f"{key}\0{template}" for key, template in pairs), ""]
    lines = []
    for text in texts:
        signs = (
            chr(byte) if 32 <= byte < 127 and byte not in b'"?\\' else f"\\{byte:03o}"
            for byte in f"{text}\0".encode()
        )
        lines.append(f'"{"".join(signs)}"')
    return "static const char hw_words[] =\n" + "\n".join(lines) + ";\n"


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def base() -> str:
    return read(HERE / "prelude.h") + read(PACKAGE / "_engine/base/machine.h")


def library_source() -> str:
    licence = read(HERE.parent / "LICENSE")
    parts = [
        f"/* Written by `python run c`: change its sources, not this.\n\n{licence}*/",
        "#define HEYAWAKE_BUILDING",
        read(HERE / "heyawake.h").partition("*/\n")[2],  # so that it needs no include path
        base(),
        read(HERE / "system.h"),
        words_table(),
        engine_as_c(PACKAGE / "_native.pyx"),
    ]
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run c", description=__doc__)
    parser.add_argument("out", metavar="OUT", type=Path, help="a folder")
    out = parser.parse_args().out
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / "heyawake.c").write_text(library_source(), encoding="utf-8")
        (out / "heyawake.h").write_text(read(HERE / "heyawake.h"), encoding="utf-8")
    except OSError as error:
        sys.exit(f"Cannot write to {out}: {error.strerror or error}.")
    print(f"heyawake.h and heyawake.c are in {out}.")


if __name__ == "__main__":
    main()
