"""Compile the engine to WebAssembly: Cython makes the C, and Zig's clang the module."""

import hashlib
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "src/heyawake/_wasm.pyx"
ENGINE = ROOT / "src/heyawake/_engine"
BUILT = ROOT / "build/wasm"

DIRECTIVES = "language_level=3,boundscheck=False,cdivision=True"
FLAGS = [
    "--target=wasm32-wasi",
    "-mcpu=mvp+bulk_memory+mutable_globals+sign_ext+nontrapping_fptoint",  # Safari 15 has these
    "-mexec-model=reactor",
    "-Os",
    "-s",
    "-w",
    "-DNDEBUG",
    "-DPy_LIMITED_API=0x030B0000",
    "-Wl,-z,stack-size=4194304",
]
# Cython's C names Python's types, though nothing that is linked uses them. The headers of any
# Python will do, once they are told the sizes of this machine.
PYCONFIG = """
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define SIZEOF_SIZE_T 4
#define SIZEOF_VOID_P 4
#define SIZEOF_WCHAR_T 4
#define HAVE_SSIZE_T 1
#define HAVE_WCHAR_H 1
#define HAVE_PTHREAD_H 1
#include <errno.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>
"""


def compiled_engine() -> Path:
    """The module, which is built again only when its sources or its tools have changed."""
    sources = [Path(__file__), SOURCE, *sorted(ENGINE.rglob("*.*"))]
    digest = hashlib.sha256(f"{version('Cython')} {version('ziglang')}".encode())
    for path in sources:
        digest.update(path.read_bytes())
    module = BUILT / f"{digest.hexdigest()[:16]}.wasm"
    if not module.exists():
        print("Compiling the engine to WebAssembly; this takes a minute.", file=sys.stderr)
        BUILT.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=BUILT) as scratch:
            _compile(Path(scratch)).replace(module)
        for old in set(BUILT.glob("*.wasm")) - {module}:
            old.unlink()
    return module


def _compile(scratch: Path) -> Path:
    code, headers, module = scratch / "engine.c", scratch / "python", scratch / "engine.wasm"
    shutil.copytree(sysconfig.get_path("include"), headers, copy_function=shutil.copyfile)
    (headers / "pyconfig.h").write_text(PYCONFIG)
    _run("cython", "-X", DIRECTIVES, SOURCE, "-o", code)
    exports = [f"-Wl,--export={name}" for name in [*_public_names(), "__stack_pointer"]]
    includes = [f"-I{headers}", f"-I{ENGINE / 'base'}"]
    _run("ziglang", "cc", *FLAGS, *includes, *exports, code, "-o", module)
    return module


def _public_names() -> list[str]:
    text = "".join(path.read_text(encoding="utf-8") for path in sorted(ENGINE.glob("wasm/*.pxi")))
    return re.findall(r"^cdef public .*?(\w+)\(", text, re.MULTILINE)


def _run(tool: str, *arguments: str | Path) -> None:
    if subprocess.call([sys.executable, "-m", tool, *arguments], stdout=sys.stderr):
        sys.exit(f"The build failed in {tool}.")
