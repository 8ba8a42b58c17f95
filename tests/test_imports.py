"""The two parts of the Python's layers that import-linter cannot see, as `_core` is compiled."""

import ast
import re
import subprocess
import sys
from importlib.util import find_spec, resolve_name
from pathlib import Path

import pytest

import heyawake as hw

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


def test_the_engine_imports_only_errors_and_words():
    files = [SOURCE / "heyawake/_core.pyx", *SOURCE.glob("heyawake/_engine/**/*.pxi")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    modules = re.findall(r"^ *(?:from|import) ((?:heyawake|\.)\S*)", text, re.MULTILINE)
    assert set(modules) == {"heyawake._errors", "heyawake._arguments", "heyawake._text.words"}


def test_the_lazy_names_are_those_that_type_checkers_see():
    tree = ast.parse((SOURCE / "heyawake/__init__.py").read_bytes())
    (typed,) = [node.body for node in tree.body if isinstance(node, ast.If)]
    assert {name.name: f".{line.module}" for line in typed for name in line.names} == hw._HOMES
    assert sorted(hw._HOMES) == sorted(hw.__all__) and {*hw.__all__} <= {*dir(hw)}


@pytest.mark.parametrize(
    ("program", "unused"),
    [
        ("import heyawake", "heyawake._core typing"),
        (
            "from heyawake._cli.group import run; assert not run(['generate', '5'])",
            "json numpy tqdm concurrent.futures heyawake._explain heyawake._formats.table",
        ),
    ],
)
def test_start_up_loads_only_what_is_used(program, unused):
    script = f"import sys; old = {{*sys.modules}}; {program}; print(*sys.modules.keys() - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert "heyawake" in loaded and {*unused.split()} & {*loaded} == set()


def test_each_public_name_loads_on_its_own():
    """An import cycle may show only when a program starts from one of its modules."""
    script = """if True:
        import sys, heyawake
        for name in {home: name for name, home in heyawake._HOMES.items()}.values():
            for module in [own for own in sys.modules if own.startswith("heyawake._")]:
                if module not in ("heyawake._core", "heyawake._errors"):
                    del sys.modules[module]
            getattr(heyawake, name)
    """
    subprocess.run([sys.executable, "-c", script], check=True)
