"""The local server behind `heyawake play`."""

import os
import socket
import threading
import time
import webbrowser
from contextlib import suppress

from starlette.middleware.trustedhost import TrustedHostMiddleware

from .._arguments import whole_number
from .._errors import InputError
from .._formats import to_json_object
from .._marks import Marks
from .._puzzle import Puzzle
from ._app import build_app
from ._extra import needing_extra

with needing_extra():
    import uvicorn

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8000


def serve(
    puzzle: Puzzle | None, marks: Marks | None, *, port: int | None, open_browser: bool
) -> None:
    """Print the page's address, and serve it on loopback until Ctrl-C.

    With no `port`, take 8000 or else a free one; 0 is any free one.
    """
    opening = None if puzzle is None else to_json_object(puzzle, marks=marks)
    # Another site can point its own name at loopback, but its requests then carry that name.
    app = TrustedHostMiddleware(build_app(opening), [_LOOPBACK, "localhost"], www_redirect=False)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off", ws="none"))
    with _listen(port) as listener:
        address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        # On the main thread, Uvicorn would take Ctrl-C and then wait for the slowest request.
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        with suppress(KeyboardInterrupt):
            print(address, flush=True)
            if open_browser:  # some browsers do not return until they are closed
                threading.Thread(target=_open, args=(address,), daemon=True).start()
            while thread.is_alive():
                time.sleep(0.2)  # an endless wait is deaf to Ctrl-C on Windows
        server.should_exit = True
        with suppress(KeyboardInterrupt):
            thread.join(0.5)


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(InputError):
            return _listen(_USUAL_PORT)
        return _listen(0)
    port = whole_number(port, "the port", 0, 65535)
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno).lower() if error.errno else error
        raise InputError(f"cannot serve on port {port} ({cause}): choose another") from None
    # asyncio sets this only on sockets of its own. Without it, each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _open(address: str) -> None:
    with suppress(webbrowser.Error):  # the address is printed in any case
        webbrowser.open(address)
