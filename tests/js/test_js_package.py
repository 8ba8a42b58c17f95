"""The npm package gives the routes' replies, and works where it is installed."""

import asyncio
import gzip
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from asking import coaching_and_setting

import heyawake as hw
from heyawake.play import app

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
LINK = "https://puzz.link/p?heyawake/6/6/qqsccg03u01vi121g0g"
SEVERAL = hw.Puzzle.from_rectangles(3, 3, [(0, 0, 3, 3, 1)])
IMPOSSIBLE = hw.Puzzle.from_rectangles(4, 2, [(0, 0, 2, 2, 3), (0, 2, 2, 2, "?")])
INNER_WALL = hw.Puzzle.from_walls(3, 3, [((0, 0), (0, 1)), ((1, 1), (2, 1))], {(0, 0): 2})
HUGE_CLUE = hw.Puzzle.from_rectangles(2, 1, [(0, 0, 1, 2, 2**31 - 1)])
DRAFT = hw.Puzzle.from_room_ids(["aabbbbb"] * 2 + ["bbbbbbb"] * 5, {"a": 2})

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="there is no node on PATH")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def index(site):
    return (site / "heyawake" / "index.js").as_uri()


@pytest.fixture
def answers(index):
    return lambda asked: json.loads(
        run("node", HERE / "answering.js", index, input=json.dumps(asked))
    )


@pytest.fixture
def compare(answers):
    """Refusals too must be the same, word for word. Returns the package's replies."""

    async def post(asked):
        options = {"base_url": "http://localhost", "headers": {"Content-Type": "application/json"}}
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), **options) as client:
            return [await client.post(f"/api/{to}", content=json.dumps(it)) for to, it in asked]

    def compare(asked):
        replies = answers(asked)
        for request, reply, expected in zip(asked, replies, asyncio.run(post(asked)), strict=True):
            assert reply == expected.json(), request
        return replies

    return compare


def test_seeds_give_the_same_puzzles(compare):
    lengths = ("x" * count for count in range(108, 116))  # about the end of the hash's first block
    seeds = ["", 7, -7, "cafe\u0301", "へや 🏠", "half \ud83d", "y" * 1000, *lengths]
    asked = [{"width": 5, "seed": seed} for seed in seeds]
    options = [{}, {"clues": "all"}, {"rooms": "irregular"}, {"symmetry": "rotate"}]
    asked += [
        {"width": 8, "height": 7, "difficulty": level, "seed": "a", "generator_version": v, **more}
        for level in hw.Level
        for v in (1, 2)
        for more in [*options, {"symmetry": "Mirror"}]
    ]
    aims = [{"score": [2, 3.005]}, {"require": ["trial", "corner-two"]}, {"require": ["split"]}]
    asked += [{"width": 8, "seed": "a", **aim} for aim in aims]
    replies = compare([("generate", it) for it in asked] + [("daily", {"date": "2028-02-29"})])
    assert sum("code" in reply for reply in replies) < 5
    compare([("convert", {"puzzle": it, "format": "json"}) for it in replies if "url" in it])


def test_every_route_replies_alike(compare):
    puzzles = [hw.generate(8, 6, difficulty=level, seed="routes") for level in hw.Level]
    puzzles += [hw.generate(7, rooms="irregular", difficulty="hard", seed="routes")]
    asked = []
    for puzzle in [*puzzles, SEVERAL, IMPOSSIBLE, INNER_WALL, HUGE_CLUE]:
        about = {"puzzle": hw.to_data(puzzle)}
        solution = (hw.solve(puzzle).solution or hw.parse_marks(hw.dumps(puzzle, "json"))).rows()
        begun = [solution[0], *["-" * puzzle.width] * (puzzle.height - 1)]
        asked += [(route, about) for route in ("parse", "solve", "grade", "explain", "review")]
        asked += [("explain", {**about, "level": "easy"}), ("solve", {**about, "max_nodes": 0})]
        asked += [("convert", {**about, "format": "url"}), ("hint", about)]
        for marks in (solution, begun, ["##" + begun[0][2:], *begun[1:]]):
            marked = {**about, "marks": marks}
            asked += [(route, marked) for route in ("solve", "hint", "check", "explain")]
            asked += [("check", {**marked, "implied": True})]
            asked += [("convert", {**marked, "format": "json"})]
            asked += [("parse", {"puzzle": hw.dumps(puzzle, "json", marks=marks)})]
    for draft, more in [
        (DRAFT, {"difficulty": "hard"}),
        (DRAFT, {"rooms": "irregular"}),
        (puzzles[0], {"add_walls": False, "symmetry": "rotate", "difficulty": "easy"}),
        (IMPOSSIBLE, {}),
    ]:
        asked += [("complete", {"puzzle": draft.to_url(), "seed": "a", **more})]
    compare([*asked, ("explain", {"puzzle": hw.generate(40, seed="long").to_url()})])


def test_coaching_and_setting_are_alike_in_each_language(compare):
    compare(coaching_and_setting())


def test_links_are_read_and_refused_alike(compare):
    path = LINK.partition("?")[2]
    texts = [
        *(path, f"{LINK}/", LINK.upper(), f"Try {LINK}.", f"[it]({LINK})", f"{LINK} {LINK}"),
        *(f"http://pzv.jp/p.html?{path}", f"https://puzz.link/p?type=editor&{path}"),
        *(LINK.replace("heyawake", "heyawake_edit"), LINK.replace("/6", "%2F6"), LINK[:-3]),
        *(f"{LINK}#top", json.dumps({"url": LINK}), f"\ufeff{LINK}\r\n"),
        *(f"{LINK[:-3]}\n{LINK[-3:]}", f"{LINK[:-4]}...", f"{LINK}111", LINK[:40], ""),
        *(f"{LINK[:-3]}!{LINK[-3:]}", LINK.replace("heyawake", "nurikabe"), LINK[:28]),
        *(LINK.replace("/6/6", "/v:/6/6"), LINK.replace("/6/6", "/0/6"), f"{LINK[:-3]}-1"),
        *(f"{LINK[:-3]}<wbr>{LINK[-3:]}", LINK.replace("p?", "p—.html?")),
        *(f"{LINK} {SEVERAL.to_url()}", LINK.replace("qq", "zz")),
    ]
    compare([("parse", {"puzzle": text}) for text in texts])


def test_bad_input_is_refused_alike(compare):
    sound = hw.to_data(hw.generate(4, seed="a"))
    options = [
        *({"width": width} for width in (0, 301, 2.5, "6", True, None)),
        *({"seed": seed} for seed in (1.5, True, [], "e" + "\u0301" * 1001)),
        *({"score": score} for score in (3, [3], [4, 3], [3.001, 3.002], [99, 100], ["1", "2"])),
        *({"require": it} for it in ("trial", ["mistake"])),
        *({"require": [it], "rooms": "rectangles"} for it in ("room_shadow", "gap_count")),
        *({"generator_version": version} for version in (0, 3, "1")),
        *({name: "odd"} for name in ("difficulty", "clues", "rooms", "symmetry", "timeout", "x")),
        {"generator_version": 1, "score": [2, 3]},
        {"generator_version": 1, "require": ["split"]},
        {"score": [0, 0]},
        {"difficulty": "easy", "require": ["trial"]},
        {"height": 1, "rooms": "irregular"},
        {"width": 1, "difficulty": "expert"},
    ]
    damage = [
        *({"version": 3}, {"format": "other"}, {"width": 5}, {"clues": [*sound["clues"], 1]}),
        *({"url": LINK}, {"rooms": [[0, 1, 0, 1]] * 4, "clues": [1, 1]}, {"marks": ["#"]}),
        *({"inner_walls": [[[0, 0], [2, 2]]]}, {"clues": [-1] * len(sound["clues"])}),
        *({"options": {"difficulty": "odd"}}, {"seed": []}),
    ]
    marks = ["#", [], ["------"], ["------"] * 5 + ["-"], ["-----x"] * 6, [[2] * 6] * 6, [1] * 6]
    asked = [("generate", {"width": 6, "seed": "a", **it}) for it in options]
    asked += [("parse", {"puzzle": {**sound, **it}}) for it in damage]
    asked += [("check", {"puzzle": LINK, "marks": it}) for it in marks]
    asked += [("daily", {"date": it}) for it in ("2027-02-29", "soon", 20270301)]
    asked += [(route, {"puzzle": LINK, "timeout": 0}) for route in ("hint", "grade", "explain")]
    asked += [("solve", {"puzzle": 7}), ("solve", []), ("convert", {"puzzle": LINK, "format": "x"})]
    assert all(reply["error"] for reply in compare(asked))


def test_formats_that_only_python_knows_are_named(answers):
    formats = sorted(set(hw.Format) - {"url", "json"})
    asked = [("parse", {"puzzle": hw.dumps(hw.parse(LINK), format)}) for format in formats]
    asked += [("convert", {"puzzle": LINK, "format": format}) for format in formats]
    assert all("heyawake for Python" in reply["error"] for reply in answers(asked))


def test_translation(answers, index):
    steps = hw.explain(hw.parse(LINK)).steps
    for table in (
        dict(hw.SHORT_SENTENCES),
        {"sentence": "¡{clause}! {{}}", "cell": "{column}"},
        *hw.LANGUAGES,
    ):
        said = answers([("translate", hw.to_data(step), table) for step in steps])
        assert said == [hw.translate(step, table) for step in steps]
    (refusal,) = answers([("translate", hw.to_data(steps[0]), {"sentence": "{wrong}"})])
    assert "{clause}" in refusal["error"]
    script = f"import * as hw from '{index}'; console.log(JSON.stringify(hw))"
    exported = json.loads(run("node", "--input-type=module", "-e", script))
    assert exported.pop("LANGUAGES") == list(hw.LANGUAGES)
    assert exported == {"SENTENCES": hw.SENTENCES, "SHORT_SENTENCES": hw.SHORT_SENTENCES}


def test_the_engine_lasts(index):
    run("node", HERE / "lasting.js", index)


def test_the_package_is_small(site):
    loaded = [path for path in (site / "heyawake").rglob("*") if path.suffix in (".js", ".wasm")]
    loaded = [path for path in loaded if path.parent.name not in ("inline", "locales")]
    assert sum(len(gzip.compress(path.read_bytes())) for path in loaded) <= 190_000


def test_the_tarball_runs_the_manuals_examples_with_their_types(site, tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    tarball = run("npm", "pack", "--silent", site / "heyawake", cwd=tmp_path).strip()
    run("npm", "install", "--offline", "--no-audit", f"./{tarball}", cwd=tmp_path)
    scripts = []
    for page in (ROOT / "README.md", ROOT / "js/README.md", ROOT / "docs/javascript.md"):
        blocks = re.findall(r"^```js\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
        scripts.append(tmp_path / f"example{len(scripts)}.ts")
        scripts[-1].write_text("".join(blocks) + 'import "heyawake/element";', encoding="utf-8")
        assert run("node", "--input-type=module", input=scripts[-1].read_text(), cwd=tmp_path)
    tsc = ROOT / "node_modules/.bin/tsc"
    if not tsc.exists():
        pytest.skip("the types need `npm ci`")
    run(tsc, "--noEmit", "--strict", "--module", "nodenext", *scripts, cwd=tmp_path)


def test_a_build_replaces_only_an_earlier_build(site, tmp_path):
    build = [sys.executable, ROOT / "js/tools/build.py", tmp_path]
    (tmp_path / "index.html").write_text("mine")
    assert "in the way" in subprocess.run(build, capture_output=True, text=True).stderr
    (tmp_path / "index.html").rename(tmp_path / "about.html")
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    (tmp_path / "static/old.js").touch()
    run(*build)
    assert (tmp_path / "about.html").read_text() == "mine"
    assert not (tmp_path / "static/old.js").exists()
