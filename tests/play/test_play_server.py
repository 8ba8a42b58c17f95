import socket
import threading
from contextlib import suppress

import httpx
import pytest
from play_support import EASY, interrupt, running

import heyawake as hw
from heyawake.play._server import serve


def get(address, **options):
    return httpx.get(address, trust_env=False, timeout=None, **options)


def test_it_serves_loopback_and_refuses_other_host_names(address):
    port = httpx.URL(address).port
    assert address == f"http://127.0.0.1:{port}/"
    assert ">Heyawake</title>" in get(address).text
    assert get(address, headers={"Host": f"localhost:{port}"}).status_code == 200
    for name in ("example.test", f"localhost.example.test:{port}"):
        assert get(address, headers={"Host": name}).status_code == 400


def test_ctrl_c_ends_it_quietly():
    with running() as server:
        get(server.address)
        assert interrupt(server) == (0, "")


def test_ctrl_c_does_not_wait_for_a_request():
    setup = """
import threading
from heyawake import _core
_core.answer = lambda *_, **__: (print("grading", flush=True), threading.Event().wait())
"""

    def ask():
        with suppress(httpx.TransportError):
            fields = {"puzzle": EASY.to_url()}
            httpx.post(f"{server.address}api/grade", json=fields, trust_env=False, timeout=None)

    with running(setup=setup) as server:
        asking = threading.Thread(target=ask)
        asking.start()
        assert server.stdout.readline() == "grading\n"
        assert interrupt(server) == (0, "")
    asking.join()


def test_it_opens_the_browser_at_its_address():
    setup = "import webbrowser; webbrowser.open = lambda address: print(address, flush=True)"
    with running(open_browser=True, setup=setup) as server:
        assert server.stdout.readline().strip() == server.address


def test_the_usual_port_is_used_unless_it_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        setup = f"from heyawake.play import _server; _server._USUAL_PORT = {port}"
        with running(port=None, setup=setup) as server:
            assert httpx.URL(server.address).port != port
            assert get(server.address).status_code == 200
    with running(port=None, setup=setup) as server:
        assert httpx.URL(server.address).port == port


def test_a_port_that_cannot_be_had_is_bad_input():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(hw.InputError, match=f"port {port}"):
            serve(None, None, port=port, open_browser=False)
    with pytest.raises(hw.InputError, match="65535"):
        serve(None, None, port=70000, open_browser=False)
