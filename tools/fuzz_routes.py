"""Fuzz the routes under the sanitizers, guided by coverage. It needs clang and Cython.

`fields` goes through the C library's `heyawake_call`, and `values` through the bytes that Python
and JavaScript send. Further options are libFuzzer's, such as -max_total_time=600.
"""

import argparse
import re
import runpy
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = runpy.run_path(str(ROOT / "native/amalgamate.py"))
FLAGS = "-O1 -g -w -DHW_SANITIZE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all"
LINK = "https://puzz.link/p?heyawake/6/6/qqsccg03u01vi121g0g"
OPTIONS = {"difficulty": "easy", "clues": "all", "require": ["zero"], "score": [0.5, 1]}
OBJECT = {
    **{"format": "heyawake", "version": 1, "width": 3, "height": 2, "clues": [1, "?"]},
    **{"rooms": [[0, 0, 1], [0, 0, 1]], "inner_walls": [[[0, 0], [0, 1]]], "marks": ["#--", "---"]},
    **{"seed": "a", "generator_version": 2, "options": OPTIONS},
}


def requests(with_objects: bool) -> Iterator[tuple[str, dict[str, object]]]:
    yield "daily", {"date": "2027-03-01"}
    yield "generate", {"width": 4, "height": 3, "seed": "a", **OPTIONS}
    yield "generate", {"width": 5, "rooms": "irregular", "symmetry": "rotate"}
    yield "generate", {"width": 2, "difficulty": "easy", "generator_version": 1}
    yield "generate", {"width": 5, "variant": "ayeheya", "language": "de"}
    positions: list[tuple[object, object]] = [
        (LINK, ["#.----"] + ["------"] * 5),
        ("see http://pzv.jp/p.html?a=b&heyawake_edit/3/2/00-10.", ["#--", "--."]),
        ("heyawake/4/4/000000g", ["----"] * 4),
        ("ayeheya/5/5/56cpv0e0l", ["#----"] * 5),
        *[(OBJECT, [[1, 0, -1], [True, False, "#"]]), ({"url": LINK}, None)] * with_objects,
    ]
    for puzzle, marks in positions:
        yield from ((route, {"puzzle": puzzle}) for route in ("parse", "grade", "review"))
        yield "complete", {"puzzle": puzzle, "difficulty": "easy", "add_walls": True}
        marked = {"puzzle": puzzle, "marks": marks}
        yield "solve", {**marked, "max_nodes": 9}
        yield "check", {**marked, "implied": True}
        yield "convert", {**marked, "format": "json"}
        yield "explain", {**marked, "level": "hard"}
        yield "hint", {**marked, "near": [1, 1], "language": "ja"}
        yield "why", {**marked, "cell": [1, 0]}
        yield "forced", marked
        yield "replay", {"puzzle": puzzle, "moves": ["0,0,#", "1,1,.", "0,0,-"]}
        yield "thin", {"puzzle": puzzle, "keep": [0]}


def as_lines(route: str, fields: dict[str, object]) -> bytes:
    lines = [route]
    for name, value in fields.items():
        items = value if isinstance(value, list) else [value]
        lines += [name, ("/" if name in ("marks", "moves") else ",").join(map(str, items)).lower()]
    return "\n".join(lines).encode()


def as_sent(value: object) -> bytes:
    kinds = (type(None), bool, (int, float), str, list, dict)
    kind = next(number for number, own in enumerate(kinds) if isinstance(value, own))
    if isinstance(value, list | dict):
        items = [part for pair in value.items() for part in pair] if type(value) is dict else value
        size, body = len(value), b"".join(map(as_sent, items))
    else:
        size = len(body := str(value).lower().encode())
    return bytes([kind]) + size.to_bytes(4, "little") + body


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("way", choices=["fields", "values"])
    parser.add_argument("folder", type=Path, help="for the program, its corpus and its findings")
    given, options = parser.parse_known_args()
    corpus, sent = given.folder / "corpus", given.way == "values"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, (route, fields) in enumerate(requests(sent)):
        timed = as_sent(route) + as_sent({**fields, "timeout": 0.005})
        (corpus / str(number)).write_bytes(timed if sent else as_lines(route, fields))
    literals = "".join(map(BUILD["read"], (BUILD["PACKAGE"] / "_engine").rglob("*.pxi")))
    words = {word for text in re.findall(r'"([\w, .:/]+)"', literals) for word in text.split(", ")}
    (given.folder / "words").write_text("".join(f'"{word}"\n' for word in sorted(words) if word))
    if sent:
        engine = BUILD["engine_as_c"](BUILD["PACKAGE"] / "_wasm.pyx")
        source = BUILD["base"]() + BUILD["words_table"]() + engine
    else:
        source = BUILD["library_source"]()
    (given.folder / "fuzz.c").write_text(source + BUILD["read"](ROOT / "tools/fuzz_routes.c"))
    subprocess.run(["clang", *FLAGS.split(), "fuzz.c", "-o", "fuzz"], cwd=given.folder, check=True)
    fuzz = ["./fuzz", "-dict=words", "-max_len=1500", "-timeout=60", *options, "corpus"]
    sys.exit(subprocess.call(fuzz, cwd=given.folder))


if __name__ == "__main__":
    main()
