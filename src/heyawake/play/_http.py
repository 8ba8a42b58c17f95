"""From a request to a call on a worker thread, and from its result or error to a reply."""

import json
from collections.abc import Awaitable, Callable, Mapping

from anyio import CancelScope, create_task_group, sleep_forever
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from .._errors import InputError
from ._calls import ROUTES
from ._lanes import Full
from ._refusals import language_in, refusal
from ._work import Stopped, Work

MAX_BYTES = 4 * 2**20
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_STATUS = {None: 200, "bad_input": 400, "failed": 500}


def endpoint(route: str) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        # A page of another site cannot send this type unasked, so it cannot keep us busy.
        media_type = request.headers.get("content-type", "").partition(";")[0]
        if media_type.strip().lower() != "application/json":
            return _refusal(415, "not_json", "send JSON, with Content-Type: application/json")
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BYTES:
                    return _refusal(413, "too_large", refusal("host.large", language_in(body)))
        except ClientDisconnect:
            return _refusal(400, "bad_input", "the request was cut short")
        return await _while_connected(request, Work(route, bytes(body)))

    return respond


async def _while_connected(request: Request, work: Work) -> Response:
    response = None

    async def answer(scope: CancelScope) -> None:
        nonlocal response
        try:
            text, code = await work.done()
            response = Response(text, _STATUS.get(code, 422), _HEADERS, "application/json")
        except InputError as error:
            response = _refusal(400, "bad_input", str(error))
        except Full:
            cause = refusal("host.busy", language_in(work.body))
            response = _refusal(503, "busy", cause, {"Retry-After": "5"})
        except Stopped:
            pass
        scope.cancel()

    # This task listens, as one that waits for a thread does not hear the site cancel the request.
    async with create_task_group() as tasks:
        tasks.start_soon(answer, tasks.cancel_scope)
        try:
            if (await request.receive())["type"] != "http.disconnect":
                await sleep_forever()
        finally:
            work.abandoned = True
        tasks.cancel_scope.cancel()
    return response or _refusal(400, "bad_input", "the client left before the reply")


async def no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 405:
        headers = error.headers or {}
        return _refusal(405, "wrong_method", f"this route takes {headers.get('Allow')}", headers)
    routes = ", ".join(f"api/{name}" for name in ROUTES)
    return _refusal(404, "not_found", f"no such route: there are {routes}")


def _refusal(
    status: int, code: str, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    text = json.dumps({"error": message, "code": code}, separators=(",", ":"))
    return Response(text, status, {**_HEADERS, **(headers or {})}, "application/json")
