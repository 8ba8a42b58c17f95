"""The C library gives the routes' replies, and its examples work. `.ci/native` has more."""

import ctypes
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from asking import coaching_and_setting

import heyawake as hw
from heyawake import _core

ROOT = Path(__file__).parents[2]
LINK = "https://puzz.link/p?heyawake/6/6/qqsccg03u01vi121g0g"
DRAFT = "https://puzz.link/p?heyawake/6/6/8800220c00602g1"
MARKS = ["##.---"] + ["------"] * 5

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="its commands are Linux's")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"there is no {tool} on PATH")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("c")
    run(sys.executable, ROOT / "native/amalgamate.py", folder)
    run("cc", "-std=c11", "-fPIC", "-c", "heyawake.c", cwd=folder)
    run("cc", "-shared", "heyawake.o", "-o", "shared.so", cwd=folder)
    run("ar", "rc", "libheyawake.a", "heyawake.o", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def call(folder):
    library = ctypes.CDLL(folder / "shared.so")
    library.heyawake_call.restype = ctypes.c_void_p

    def call(route, *words, stop=None):
        fields = (ctypes.c_char_p * (len(words) + 1))(*words) if words else None
        reply = ctypes.c_void_p(library.heyawake_call(route, fields, stop))
        text = ctypes.string_at(reply)
        library.heyawake_free(reply)
        return json.loads(text)

    return call


def as_text(name, value):
    if isinstance(value, list):
        return ("/" if name in ("marks", "moves") else ",").join(as_text("", it) for it in value)
    return value if isinstance(value, str) else json.dumps(value)


def test_replies_and_refusals_are_pythons_on_any_thread(call):
    options = [
        *({"difficulty": level} for level in [*hw.Level, "tough"]),
        *({"score": score} for score in ([2, 2.5], [30, 40], [3.001, 3.002], [4, 3], [3], [])),
        *({"require": it} for it in (["trial", "corner-two"], ["mistake"], [])),
        *({"seed": seed} for seed in ("", "へや 🏠", '"\\\n', -7)),
        *({"width": width} for width in (0, 301, 2.5, "six", 1)),
        *({"generator_version": version} for version in (0, 1, 3)),
        *({name: "odd"} for name in ("clues", "rooms", "symmetry", "timeout", "colour")),
    ]
    asked = [("generate", {"width": 6, "seed": "a", **it}) for it in options]
    asked += [("daily", {"date": date}) for date in ("2028-02-29", "20270301", "2100-02-29")]
    for puzzle in (LINK, DRAFT, LINK[:40], f"see {LINK}.", "heyawake/2/1/02"):
        asked += [(route, {"puzzle": puzzle}) for route in _core.routes()]
        asked += [("complete", {"puzzle": puzzle, "seed": "a", "add_walls": False})]
        for marks in (MARKS, MARKS[1:], ["x" * 6] * 6):
            marked = {"puzzle": puzzle, "marks": marks}
            asked += [(route, marked) for route in ("solve", "hint", "explain")]
            asked += [("check", {**marked, "implied": True})]
            asked += [("convert", {**marked, "format": "json"})]
    asked = [(to, it) for to, it in asked if to not in ("complete", "thin") or "seed" in it]
    asked += coaching_and_setting()

    def ask(route, fields):
        words = (word for name, value in fields.items() for word in (name, as_text(name, value)))
        return call(route.encode(), *map(str.encode, words))

    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(ask, *zip(*asked, strict=True)))
    for request, reply in zip(asked, replies, strict=True):
        assert reply == json.loads(_core.answer(*request)[0]), request


def test_what_only_c_can_pass(call):
    assert call(None)["code"] == call(b"\xff")["code"] == "not_found"
    assert call(b"daily")["url"] == hw.daily().to_url()
    assert "has no value" in call(b"generate", b"width")["error"]
    assert "UTF-8" in call(b"generate", b"width", b"5", b"seed", b"caf\xe9")["error"]
    assert len({call(b"generate", b"width", b"4")["seed"] for _ in range(3)}) == 3
    stopped = call(b"generate", b"width", b"300", stop=ctypes.byref(ctypes.c_int(1)))
    assert stopped["code"] == "budget_exceeded"


def test_only_its_own_names_are_exported(folder):
    names = run("nm", "--defined-only", "--extern-only", folder / "heyawake.o").split()[2::3]
    assert names == ["heyawake_call", "heyawake_free"]


def test_the_header_names_every_route_and_field(call):
    header = (ROOT / "native/heyawake.h").read_text()
    for route in _core.routes():
        fields = call(route.encode(), b"odd", b"1")["error"].partition("from ")[2].split(", ")
        listed = re.search(rf"^ \*   {route} (.*?)->", header, re.M | re.S)[1]
        assert {*re.findall(r"\w+", listed), "timeout", "language"} == set(fields)


def test_the_terminal_game(folder):
    run("cc", "-Wall", "-Werror", "-I.", ROOT / "examples/c/play.c", "heyawake.o", cwd=folder)
    moves = "# 1 1\n# 1 2\n- 1 1\n- 1 2\n# 9 9\n" + "h\n" * 100
    shown = run(folder / "a.out", "7", "hard", "native", input=moves)
    puzzle = hw.generate(7, difficulty="hard", seed="native")
    assert "no move" in shown and hw.hint(puzzle).text in shown
    assert shown.endswith(f"Solved: {puzzle.to_url()}\n")


def expected_lines():
    puzzle = hw.generate(8, difficulty="hard", seed="native")
    return [puzzle.to_url(), "hard", hw.hint(puzzle).text]


@needs("rustc")
def test_from_rust(folder):
    run("rustc", "--edition=2021", "-L", folder, ROOT / "examples/rust/main.rs", cwd=folder)
    assert run(folder / "main").splitlines() == expected_lines()


@needs("go")
def test_from_go(folder):
    flags = {"CGO_CFLAGS": f"-I{folder}", "CGO_LDFLAGS": f"-L{folder}", "CC": "cc"}
    shown = run("go", "run", ROOT / "examples/go/main.go", env=os.environ | flags)
    assert shown.splitlines() == expected_lines()
