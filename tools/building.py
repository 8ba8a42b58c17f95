"""Build inner_engine.pyx, which gives the fitters what the library keeps to itself."""

import sys
import tempfile
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ENGINE = HERE.parent / "src/heyawake/_engine"


def inner_engine() -> Any:
    from Cython.Build import cythonize
    from setuptools import Extension, setup

    source = [str(HERE / "inner_engine.pyx")]
    module = Extension(
        "inner_engine", source, [str(ENGINE / "base")], extra_compile_args=["-w", "-O1", "-g0"]
    )
    directives = {"language_level": 3, "cdivision": True}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        built = cythonize([module], build_dir=folder, compiler_directives=directives, quiet=True)
        setup(ext_modules=built, script_args=["-q", "build_ext", "--build-lib", folder])
        sys.path.append(folder)
        return import_module("inner_engine")
