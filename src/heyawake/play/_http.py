"""From a request to a call on a worker thread, and from its result or error to a reply."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from anyio import CancelScope, create_task_group, sleep_forever
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from .._errors import BudgetExceeded, GenerationError, InputError, NotUniqueError
from ._calls import CALLS, Call
from ._lanes import Full
from ._work import Stopped, Work

MAX_BYTES = 4 * 2**20
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def endpoint(call: Call) -> Callable[[Request], Awaitable[Response]]:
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
                    return _refusal(413, "too_large", "the request is larger than 4 MiB")
        except ClientDisconnect:
            return _refusal(400, "bad_input", "the request was cut short")
        return await _while_connected(request, Work(call, bytes(body), _answer))

    return respond


async def _while_connected(request: Request, work: Work[Response]) -> Response:
    async def listen(scope: CancelScope) -> None:
        try:
            if (await request.receive())["type"] != "http.disconnect":
                await sleep_forever()
        finally:  # also when the site cancels the request
            work.abandoned = True
        scope.cancel()

    response = None
    async with create_task_group() as tasks:
        tasks.start_soon(listen, tasks.cancel_scope)
        try:
            response = await work.done()
        except Full:
            cause = "the server has too many calls waiting: try again in a few seconds"
            response = _refusal(503, "busy", cause, {"Retry-After": "5"})
        except Stopped:
            pass
        tasks.cancel_scope.cancel()
    return response or _refusal(400, "bad_input", "the client left before the reply")


async def no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 405:
        headers = error.headers or {}
        return _refusal(405, "wrong_method", f"this route takes {headers.get('Allow')}", headers)
    routes = ", ".join(f"api/{call.name}" for call in CALLS)
    return _refusal(404, "not_found", f"no such route: there are {routes}")


def _answer(result: Callable[[], dict[str, Any]]) -> Response:
    try:
        return _reply(200, result())
    except InputError as error:
        return _refusal(400, "bad_input", str(error))
    except NotUniqueError as error:
        return _refusal(422, "not_unique", str(error))
    except GenerationError as error:
        return _refusal(422, "no_such_puzzle", str(error))
    except BudgetExceeded as error:
        return _refusal(422, "budget_exceeded", str(error))


def _refusal(
    status: int, code: str, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    return _reply(status, {"error": message, "code": code}, headers)


def _reply(
    status: int, value: dict[str, Any], headers: Mapping[str, str] | None = None
) -> Response:
    # ASCII, as JSON can carry half a surrogate pair and UTF-8 cannot.
    text = json.dumps(value, separators=(",", ":"))
    return Response(text, status, {**_HEADERS, **(headers or {})}, "application/json")
