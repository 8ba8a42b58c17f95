import asyncio
import json
import re
import subprocess
import sys
import threading
from pathlib import Path

import httpx
import pytest
from play_support import EASY, HARD, HTML_SEED, IMPOSSIBLE, SEVERAL, STRIPES
from starlette.applications import Starlette
from starlette.routing import Mount

import heyawake as hw
from heyawake import _core
from heyawake.play import app

LINK = EASY.to_url()
OPEN = hw.Puzzle.from_room_ids(["aa....", "aa....", *["......"] * 4], {"a": 2})
JSON = {"Content-Type": "application/json"}
VALID = {
    "generate": {"width": 4, "difficulty": "easy", "seed": "a"},
    "daily": {},
    "parse": {"puzzle": LINK},
    "convert": {"puzzle": LINK, "format": "json"},
    "solve": {"puzzle": LINK},
    "check": {"puzzle": LINK, "marks": ["------"] * 6},
    "hint": {"puzzle": LINK},
    "explain": {"puzzle": LINK},
    "grade": {"puzzle": LINK},
    "complete": {"puzzle": OPEN.to_url(), "difficulty": "easy", "seed": "a"},
    "review": {"puzzle": LINK},
    "why": {"puzzle": LINK, "cell": [0, 0]},
    "replay": {"puzzle": LINK, "moves": [[[0, 0], "#"]]},
    "forced": {"puzzle": LINK},
    "thin": {"puzzle": LINK, "seed": "a"},
}


def client(of=app):
    return httpx.AsyncClient(transport=httpx.ASGITransport(of), base_url="http://localhost")


def send(method, path, of=app, **options):
    async def go():
        async with client(of) as own:
            return await own.request(method, path, **options)

    return asyncio.run(go())


def post(route, **fields):
    return send("POST", f"/api/{route}", content=json.dumps(fields), headers=JSON)


def answer(route, **fields):
    reply = post(route, **fields)
    assert reply.status_code == 200, reply.text
    return reply.json()


def refusal(reply):
    assert reply.json().keys() == {"error", "code"}
    return reply.status_code, reply.json()["code"]


def as_json(puzzle, **more):
    return json.loads(hw.dumps(puzzle, "json", **more))


def fields_of(route):
    """Those that it needs and those that it takes, as its refusals name them."""
    known = post(route, odd=1).json()["error"].partition("choose from ")[2].split(", ")
    without = ({**VALID[route], name: None} for name in known)
    errors = [post(route, **fields).json().get("error", "") for fields in without]
    required = {name for name, error in zip(known, errors, strict=True) if "is missing" in error}
    return required, set(known) - required - {"timeout", "language"}


def test_the_routes_and_their_fields_are_those_promised():
    options = {"height", "difficulty", "seed", "clues", "rooms", "symmetry", "require"}
    thinning = {"difficulty", "seed", "generator_version", "keep"}
    assert {route: fields_of(route) for route in _core.routes()} == {
        "generate": ({"width"}, options | {"score", "generator_version", "variant"}),
        "daily": (set(), {"date"}),
        "parse": ({"puzzle"}, set()),
        "convert": ({"puzzle", "format"}, {"marks"}),
        "solve": ({"puzzle"}, {"marks", "max_nodes"}),
        "check": ({"puzzle", "marks"}, {"implied"}),
        "hint": ({"puzzle"}, {"marks", "near"}),
        "explain": ({"puzzle"}, {"marks", "level"}),
        "grade": ({"puzzle"}, set()),
        "complete": ({"puzzle"}, thinning | {"score", "rooms", "symmetry", "add_walls"}),
        "review": ({"puzzle"}, set()),
        "why": ({"puzzle", "cell"}, {"marks"}),
        "replay": ({"puzzle", "moves"}, set()),
        "forced": ({"puzzle"}, {"marks"}),
        "thin": ({"puzzle"}, thinning),
    }


def test_generate_gives_what_the_library_gives():
    options = {"height": 5, "difficulty": "easy", "seed": HTML_SEED, "clues": "all"}
    made = answer("generate", width=7, generator_version=hw.GENERATOR_VERSION, **options)
    assert made == as_json(hw.generate(7, **options))
    assert made["seed"] == HTML_SEED


def test_a_drawn_seed_makes_the_puzzle_again():
    made = answer("generate", width=6, seed=None)
    assert answer("generate", width=6, seed=made["seed"], **made["options"]) == made


def test_a_score_and_an_older_generator():
    made = answer("generate", width=7, score=[2, 3], seed="a")
    assert made == as_json(hw.generate(7, score=(2, 3), seed="a"))
    assert answer("generate", width=7, seed="a", **made["options"]) == made
    old = answer("generate", width=7, seed="a", generator_version=1)
    assert old == as_json(hw.generate(7, seed="a", version=1))


def test_complete():
    options = {"score": [2, 3], "seed": "a", "symmetry": "rotate"}
    made = answer("complete", puzzle=OPEN.to_url(), **options)
    assert made == as_json(hw.complete(OPEN, **options))
    clash = post("complete", puzzle=hw.Puzzle.from_room_ids(["aa"], {"a": 2}).to_url())
    assert refusal(clash) == (400, "bad_input") and "row 1, column 1" in clash.json()["error"]
    closed = hw.Puzzle.from_room_ids(["aaa"] * 3, {"a": 1}).to_url()
    assert refusal(post("complete", puzzle=closed)) == (422, "no_such_puzzle")
    wide = hw.Puzzle.from_walls(90, 90, []).to_url()
    assert refusal(post("complete", puzzle=wide, timeout=0)) == (422, "budget_exceeded")


@pytest.mark.parametrize("puzzle", [EASY, SEVERAL, IMPOSSIBLE], ids=["one", "several", "none"])
def test_review(puzzle):
    assert answer("review", puzzle=as_json(puzzle)) == hw.to_data(hw.review(puzzle))


def test_a_review_with_no_time_is_undecided():
    wide = hw.Puzzle.from_walls(90, 90, []).to_url()
    assert answer("review", puzzle=wide, timeout=0)["status"] == "undecided"


def test_daily():
    assert answer("daily", date="2030-02-03") == as_json(hw.daily("2030-02-03"))


def test_parse_and_convert_keep_marks():
    marks = ["#.----"] + ["------"] * 5
    text = answer("convert", puzzle=as_json(EASY), format="pzprv3", marks=marks)["text"]
    assert text.startswith("pzprv3")
    assert answer("parse", puzzle=text) == as_json(EASY, marks=marks)


def test_solve():
    result = hw.solve(EASY)
    assert answer("solve", puzzle=LINK) == {
        "status": "unique",
        "solution": result.solution.rows(),
        "other": None,
        "nodes": result.nodes,
    }
    several = answer("solve", puzzle=SEVERAL.to_url())
    assert several["status"] == "multiple" and several["other"] not in (None, several["solution"])
    assert answer("solve", puzzle=SEVERAL.to_url(), marks=["#--", "---", "---"])["other"] is None
    assert answer("solve", puzzle=SEVERAL.to_url(), max_nodes=0)["status"] == "undecided"
    assert answer("solve", puzzle=IMPOSSIBLE.to_url())["status"] == "none"


def test_check():
    marks = ["---.##", "---.--", "---.--", "---.--"]
    text = hw.check(STRIPES, marks).violations[0].text
    columns = {"key": "numbers.last", "fields": {"first": 5, "second": 6}}
    cells = {"key": "cells.row", "fields": {"row": 1, "columns": columns}}
    words = {"text": text, "phrase": {"key": "broken.adjacent", "fields": {"cells": cells}}}
    assert answer("check", puzzle=STRIPES.to_url(), marks=marks) == {
        "solved": False,
        "violations": [{"rule": "adjacent", "cells": [[0, 4], [0, 5]], "because": [], **words}],
        "rooms": ["open", "open", "done", "open"],
    }


def test_hint_gives_a_trial_with_its_chain():
    marks = hw.explain(HARD, level="medium").marks
    step, own = (
        answer("hint", puzzle=HARD.to_url(), marks=marks.rows())["step"],
        hw.hint(HARD, marks),
    )
    assert step.keys() >= {"technique", "pattern", "rule", "text", "shaded", "dots", "because"}
    assert step.keys() >= {"cut_off", "rooms", "chain"}
    assert (step["technique"], step["text"]) == ("trial", own.text)
    assert [link["text"] for link in step["chain"]] == [link.text for link in own.chain]
    assert answer("hint", puzzle=LINK, marks=hw.solve(EASY).solution.rows()) == {"step": None}


def test_explain_and_grade():
    whole, own = answer("explain", puzzle=HARD.to_url()), hw.explain(HARD)
    assert [step["text"] for step in whole.pop("steps")] == [step.text for step in own.steps]
    assert whole == {
        "solved": True,
        "status": "unique",
        "text": own.text,
        "phrase": {"key": "end.solved", "fields": {"level": {"key": "level.expert", "fields": {}}}},
        "marks": own.marks.rows(),
    }
    assert not answer("explain", puzzle=HARD.to_url(), level="medium")["solved"]
    grade = hw.grade(HARD)
    expected = {"level": "hard", "score": grade.score, "counts": dict(grade.counts)}
    assert answer("grade", puzzle=HARD.to_url()) == expected


@pytest.mark.parametrize(
    ("route", "fields", "status", "code", "cause"),
    [
        ("solve", {}, 400, "bad_input", "'puzzle' is missing"),
        ("solve", {"puzzle": LINK, "mark": []}, 400, "bad_input", "unknown field 'mark'"),
        ("solve", {"puzzle": "https://puzz.link/p?slither/3/3/gb"}, 400, "bad_input", "slither"),
        ("solve", {"puzzle": LINK, "timeout": -1}, 400, "bad_input", "timeout"),
        ("check", {"puzzle": LINK, "marks": ["--"]}, 400, "bad_input", "2 wide"),
        ("check", {"puzzle": LINK, "marks": {"--": 1}}, 400, "bad_input", "list of rows"),
        ("generate", {"width": 301}, 400, "bad_input", "width"),
        ("daily", {"date": "tomorrow"}, 400, "bad_input", "YYYY-MM-DD"),
        ("generate", {"width": 1, "difficulty": "hard"}, 422, "no_such_puzzle", "1×1"),
        ("generate", {"width": 6, "generator_version": 999}, 422, "no_such_puzzle", "version 999"),
        ("grade", {"puzzle": SEVERAL.to_url()}, 422, "not_unique", "several"),
        ("generate", {"width": 300, "timeout": 0}, 422, "budget_exceeded", "time"),
        ("hint", {"puzzle": LINK, "timeout": 0}, 422, "budget_exceeded", "time"),
        ("explain", {"puzzle": LINK, "timeout": 0}, 422, "budget_exceeded", "time"),
        ("grade", {"puzzle": LINK, "timeout": 0}, 422, "budget_exceeded", "time"),
    ],
)
def test_a_refusal_names_its_cause(route, fields, status, code, cause):
    reply = post(route, **fields)
    assert refusal(reply) == (status, code)
    assert cause in reply.json()["error"]


@pytest.mark.parametrize("route", VALID)
def test_no_value_in_any_field_is_a_server_error(route):
    odd = [True, -1, 0, 1.5, 10**400, float("nan"), float("inf"), "", "\ud800", "\0", "x" * 5000]
    odd += [[], [[]], [None], [[[1]]], [["#", {}]], {}, {"url": 5}, {"rooms": 1, "clues": 1}]
    for name in set().union(*fields_of(route), ["timeout"]):
        for value in odd:
            status = post(route, **{**VALID[route], name: value}).status_code
            assert status in (200, 400, 422), (name, value)


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 200_000, b"9" * 5000]
    + [b'{"puzzle":' + b'{"a":' * depth + b"1" + b"}" * (depth + 1) for depth in (50, 985)],
    ids=lambda body: f"{body[:3]}{len(body)}",
)
def test_a_body_that_is_no_request(body):
    assert refusal(send("POST", "/api/solve", content=body, headers=JSON)) == (400, "bad_input")


def test_a_body_is_not_read_beyond_the_limit():
    async def endless():
        while True:
            yield b" " * 65536

    reply = send("POST", "/api/solve", content=endless(), headers=JSON)
    assert refusal(reply) == (413, "too_large")


def test_wrong_type_method_and_route():
    assert refusal(send("POST", "/api/daily", content="{}")) == (415, "not_json")
    assert refusal(send("GET", "/api/solve")) == (405, "wrong_method")
    assert refusal(post("guess")) == (404, "not_found")
    assert refusal(send("GET", "/static/missing.js")) == (404, "not_found")


def test_calls_get_the_budget_and_leave_the_event_loop_free(monkeypatch):
    started, may_end, budgets = threading.Event(), threading.Event(), []

    def slow(route, fields, answer=_core.answer):
        if route != "grade":
            return answer(route, fields)
        budgets.append(fields["timeout"])
        assert threading.current_thread() is not threading.main_thread()
        started.set()
        may_end.wait()
        return answer(route, fields)

    async def go():
        async with client() as own:
            grading = asyncio.create_task(
                own.post("/api/grade", json={"puzzle": LINK, "timeout": 1e9})
            )
            while not started.is_set() and not grading.done():
                await asyncio.sleep(0.001)
            try:
                other = await own.post("/api/parse", json={"puzzle": LINK})
            finally:
                may_end.set()
            return other.status_code, (await grading).status_code

    monkeypatch.setattr(_core, "answer", slow)
    assert asyncio.run(go()) == (200, 200)
    assert budgets[0] <= 10


def test_every_file_of_the_page_is_installed_and_served():
    source = Path(__file__).resolve().parents[2] / "src" / "heyawake" / "play" / "static"
    files = [file for file in source.rglob("*.*") if file.suffix not in (".html", ".ts")]
    assert len(files) > 10 and "static/main.js" in send("GET", "/").text
    for file in files:
        name = file.relative_to(source).as_posix()
        assert send("GET", f"/static/{name}").content == file.read_bytes(), name


def test_it_mounts_under_a_prefix():
    site = Starlette(routes=[Mount("/games/h", app)])
    page = send("GET", "/games/h", site, follow_redirects=True)
    assert page.url.path == "/games/h/"
    assert "default-src 'self'" in page.headers["content-security-policy"]
    script = send("GET", "/games/h/static/main.js", site)
    assert script.headers["content-type"].startswith("text/javascript")
    assert send("POST", "/games/h/api/parse", site, json={"puzzle": LINK}).json()["url"] == LINK


@pytest.mark.parametrize(("missing", "module"), [("starlette", ""), ("uvicorn", "._server")])
def test_without_the_extra_it_says_what_to_install(missing, module):
    script = f"import sys; sys.modules[{missing!r}] = None; import heyawake.play{module}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[play]"' in done.stderr.splitlines()[-1]


def test_a_data_frames_whole_floats_are_read():
    saved = as_json(hw.generate(4, seed=7))
    floats = {"clues": [clue and float(clue) for clue in saved["clues"]], "seed": 7.0}
    assert answer("parse", puzzle={**saved, **floats, "version": 1.0}) == saved


@pytest.mark.parametrize("puzzle", ["pzprv3\nheyawake\n2", "{", {"url": "x"}, "heyawake/6/6/o"])
def test_text_that_python_cannot_read_is_refused_in_the_language(puzzle):
    reply = post("parse", puzzle=puzzle, language="ja-JP")
    assert refusal(reply) == (400, "bad_input")
    assert not re.search("[a-z]+ [a-z]+ [a-z]+", reply.json()["error"])
    assert re.search("[ぁ-ん]", reply.json()["error"])


def test_a_body_that_is_too_large_is_refused_in_the_language():
    reply = post("parse", language="de", puzzle="x" * 2**22)
    assert reply.json() == {"error": "die Anfrage ist größer als 4 MiB", "code": "too_large"}
