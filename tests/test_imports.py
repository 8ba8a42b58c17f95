"""The two parts of the Python's layers that import-linter cannot see, as `_core` is compiled."""

import ast
import re
from importlib.util import find_spec, resolve_name
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src"


def test_no_module_reaches_up_through_the_public_names():
    taken = {
        (path.relative_to(SOURCE).as_posix(), alias.name)
        for path in SOURCE.glob("heyawake/**/*.py")
        for package in [".".join(path.relative_to(SOURCE).parent.parts)]
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        and resolve_name("." * node.level + (node.module or ""), package) == "heyawake"
        for alias in node.names
        if alias.name != "__version__"
    }
    assert taken
    assert [(path, name) for path, name in taken if not find_spec(f"heyawake.{name}")] == []


def test_the_engine_imports_only_the_errors():
    files = [SOURCE / "heyawake/_core.pyx", *SOURCE.glob("heyawake/_engine/**/*.pxi")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    modules = re.findall(r"^ *(?:from|import) ((?:heyawake|\.)\S*)", text, re.MULTILINE)
    assert set(modules) == {"heyawake._errors"}
