"""How soon a site answers, over loopback, while 100 slow calls are in the app that it mounts."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from statistics import median

import pytest

import heyawake as hw

_SITE = """
import socket, uvicorn
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route
from heyawake.play import app

site = Starlette(routes=[Route("/own", lambda _: PlainTextResponse("here")), Mount("/game", app)])
listener = socket.create_server(("127.0.0.1", 0), backlog=256)
listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
print(listener.getsockname()[1], flush=True)
uvicorn.Server(uvicorn.Config(site, log_level="error")).run([listener])
"""
_LINK = hw.generate(10, seed="load").to_url()
_SLOW = {"width": 300, "difficulty": "expert"}
_ASKED = {
    "own": ("/own", None),
    "check": ("/game/api/check", {"puzzle": _LINK, "marks": ["-" * 10] * 10}),
    "hint": ("/game/api/hint", {"puzzle": _LINK}),
}


def sent(port, path, fields):
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    if fields is None:
        connection.request("GET", path)
    else:
        connection.request("POST", path, json.dumps(fields), {"Content-Type": "application/json"})
    return closing(connection)


def status(port, path, fields):
    with sent(port, path, fields) as connection:
        return connection.getresponse().status


def timed(port, path, fields):
    start = time.perf_counter()
    assert status(port, path, fields) == 200
    return time.perf_counter() - start


@pytest.fixture
def port():
    pytest.importorskip("uvicorn")
    with subprocess.Popen([sys.executable, "-c", _SITE], stdout=subprocess.PIPE) as server:
        try:
            yield int(server.stdout.readline())
        finally:
            server.kill()


@pytest.mark.benchmark(group="server")
@pytest.mark.parametrize("route", _ASKED)
def test_answers_under_load(each, note, port, route):
    assert status(port, *_ASKED[route]) == 200
    with ExitStack() as stack:
        slow = [
            stack.enter_context(sent(port, "/game/api/generate", {**_SLOW, "seed": seed}))
            for seed in range(100)
        ]
        first = timed(port, *_ASKED[route])  # while the slow calls are still being taken in
        timed(port, *_ASKED["hint"])  # it queues behind their brief tries: now they all wait
        statuses, times = each(lambda _: status(port, *_ASKED[route]), range(100))
        for connection in slow:  # none was answered or refused meanwhile
            connection.sock.setblocking(False)
            with pytest.raises(BlockingIOError):
                connection.sock.recv(1, socket.MSG_PEEK)
    after = timed(port, "/game/api/generate", {"width": 60, "seed": "after"})
    assert set(statuses) == {200}
    note(
        median_ms=median(times) * 1e3,
        slowest_ms=max(times) * 1e3,
        in_the_burst_ms=first * 1e3,
        next_slow_call_ms=after * 1e3,
    )
