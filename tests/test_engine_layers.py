"""The check of the engine's layers, on small made-up engines."""

import subprocess
import sys
from pathlib import Path

import engine_layers
import pytest

HIGH = """
cdef enum:
    LIMIT = 3

cdef struct Step:
    int cell

ctypedef int Site
cdef int table[4]

cdef inline int* place(int cell) noexcept nogil:
    return table + cell
"""


def make(package, files, left_out=()):
    """`engine.pxi` includes the files of the layers, and `_core.pyx` includes it and the hosts."""
    names = [name for name in files if name not in left_out]
    hosted = [name for name in names if name.startswith(("python/", "wasm/"))]
    files = {
        "engine.pxi": "".join(f'include "{name}"\n' for name in names if name not in hosted),
        **files,
    }
    for name, text in files.items():
        path = package / "_engine" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    lines = [f'include "_engine/{name}"' for name in ["engine.pxi", *hosted] if name in files]
    (package / "_core.pyx").write_text("\n".join(["from libc.math cimport INFINITY", *lines, ""]))


@pytest.fixture
def faults(tmp_path):
    def check(files, left_out=()):
        make(tmp_path, files, left_out)
        return [Path(fault).as_posix() for fault in engine_layers.faults(tmp_path)]

    return check


def function(line):
    return f"cdef void work(void* p, int n) noexcept nogil:\n    {line}\n"


USES = [
    ("place", function("place(n)")),
    ("place", function("p = <void*>place")),
    ("LIMIT", function("n = LIMIT")),
    ("LIMIT", function("cdef int cells[LIMIT + 1]")),
    ("table", function("table[n] = 0")),
    ("Site", function("cdef Site site")),
    ("Step", function("n = (<Step*>p).cell")),
    ("Step", function("n = sizeof(Step*)")),
    ("Step", "cdef struct Board:\n    const Step* step\n"),
    ("LIMIT", "cdef enum:\n    MOST = LIMIT\n"),
]


@pytest.mark.parametrize(("name", "text"), USES)
def test_a_lower_layer_may_not_use_a_higher_one(faults, name, text):
    (fault,) = faults({"board/low.pxi": text, "explain/high.pxi": HIGH})
    assert fault.endswith(f"low.pxi:2: uses `{name}` of _engine/explain/high.pxi, a higher layer")


@pytest.mark.parametrize("folder", ["explain", "generate", "python", "wasm"])
def test_the_same_layer_and_higher_ones_may(faults, folder):
    users = {f"{folder}/user{i}.pxi": text for i, (_, text) in enumerate(USES)}
    assert faults({"explain/high.pxi": HIGH, **users}) == []


def test_the_order_of_the_layers(faults):
    order = ["base", "board", "deduce", "search", "explain", "generate", "python"]
    names = ", ".join(f"of_{folder}" for folder in order)
    files = {f"{f}/a.pxi": f"cdef int of_{f}\n" + function(f"n = max({names})") for f in order}
    found = {
        (fault.split("/a.pxi")[0].split("/")[-1], fault.split("`")[1]) for fault in faults(files)
    }
    assert found == {(low, f"of_{high}") for i, low in enumerate(order) for high in order[i + 1 :]}


def test_what_a_host_imports_is_the_hosts(faults):
    (fault,) = faults({"base/a.pxi": function("n = n < INFINITY")})
    assert "`INFINITY` of _core.pyx" in fault


def test_a_like_name_is_no_use(faults):
    text = '''
# Not a Step, an object or a def.
cdef struct Board:
    int place

cdef int work(Board* b, int table) noexcept nogil:
    """No class, no LIMIT."""
    cdef int place = b.place
    cdef const char* word = "Step with gil"
    return place + table
'''
    assert faults({"board/low.pxi": text, "explain/high.pxi": HIGH}) == []


def test_plain_c_is_no_python(faults):
    text = """
from libc.stdint cimport uint8_t as u8

ctypedef bint (*Poll)(void* host) noexcept nogil

cdef extern from "machine.h" nogil:
    ctypedef struct place:
        pass
    double seconds()

cdef unsigned long counts[4]
"""
    assert faults({"base/a.pxi": text}) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("def work():\n    pass\n", "`def`"),
        ("class Work:\n    pass\n", "`class`"),
        ("cdef class Work:\n    pass\n", "`class`"),
        ("cpdef void work() noexcept nogil:\n    pass\n", "`cpdef`"),
        ("cdef int work() except -1 nogil:\n    return 0\n", "not `noexcept nogil`"),
        ("cdef int work() nogil:\n    return 0\n", "not `noexcept nogil`"),
        ("cdef void work() nogil:\n    pass\n", "not `noexcept nogil`"),
        ("cdef int work() noexcept:\n    return 0\n", "not `noexcept nogil`"),
        ("cdef int work() noexcept with gil:\n    return 0\n", "not `noexcept nogil`"),
        ("ctypedef int (*Test)(int site) nogil\n", "not `noexcept nogil`"),
        ("cdef void work(object thing) noexcept nogil:\n    pass\n", "`object`"),
        ("cdef void work(thing) noexcept nogil:\n    pass\n", "`object`"),
        ("cdef bytes text\n", "`bytes`"),
        ("cdef thing\n", "`object`"),
        (function("with gil:\n        pass"), "`gil`"),
        (function("raise MemoryError"), "`raise`"),
        (function("assert n"), "`assert`"),
        (function("try:\n        pass\n    except:\n        pass"), "`except`"),
        ("from cpython.exc cimport PyErr_CheckSignals\n", "`cpython.exc`"),
        ("import sys\n", "needs running"),
        ("cdef int most = 3\n", "needs running"),
        ("cdef int* most = NULL\n", "needs running"),
        ("cdef int most[2]\nmost[:] = [1, 2]\n", "needs running"),
        ("make_tables()\n", "needs running"),
    ],
)
def test_python_is_for_the_hosts_alone(faults, text, cause):
    assert faults({"python/a.pxi": text}) == []
    (fault,) = faults({"python/a.pxi": "", "generate/a.pxi": text})
    assert "Python below the hosts" in fault and cause in fault


@pytest.mark.parametrize("name", ["board/lost.pxi", "python/lost.pxi"])
def test_every_file_must_be_included(faults, name):
    (fault,) = faults({"base/a.pxi": "", name: ""}, left_out=[name])
    assert fault.endswith(f"{name}: nothing includes it")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"flat.pxi": ""}, "no layer's folder"),
        ({"other/a.pxi": ""}, "no layer's folder"),
        ({"base/a.pxi": 'include "../board/a.pxi"\n', "board/a.pxi": ""}, "may include files"),
    ],
)
def test_no_file_stands_outside_the_layers(faults, files, cause):
    (fault,) = faults(files)
    assert cause in fault


@pytest.mark.parametrize("text", ["import sys\n", 'include "python/a.pxi"\n'])
def test_the_list_of_files_brings_in_no_python(faults, text):
    (fault,) = faults({"engine.pxi": text, "python/a.pxi": ""}, left_out=["engine.pxi"])
    assert "may only include the files below the hosts" in fault


@pytest.mark.parametrize(("text", "status"), [("", 0), ("import sys\n", 1)])
def test_the_exit_status(tmp_path, text, status):
    make(tmp_path, {"base/a.pxi": text})
    done = subprocess.run([sys.executable, engine_layers.__file__, tmp_path], capture_output=True)
    assert (done.returncode, b"a.pxi:1" in done.stderr) == (status, bool(status))
