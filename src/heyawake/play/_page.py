"""The game's page, the editor's, and their files."""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from .._terms import LEVEL_OF, Pattern, Technique
from .._text.languages import LANGUAGES
from .._text.words import WORDS, words_of
from ._wording import LOCALE, MODULE, PAGES, page_words, worded, words_module, words_used

# Not from `mimetypes`: some Windows machines call a script plain text, and modules then fail.
_TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "svg": "image/svg+xml",
}
_HEADERS = {
    "Cache-Control": "no-cache",  # modules of two releases must never meet
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_OPENING = '<script type="application/json" id="opening">{}</script>'


def page_routes(opening: dict[str, Any] | None) -> list[Route]:
    # With no "<" in it, no seed can end the script element.
    data = json.dumps(opening, separators=(",", ":")).replace("<", "\\u003c")

    async def page(request: Request) -> Response:
        html = _static()["index.html"].decode()
        html = html.replace(_OPENING.format("null"), _OPENING.format(data))
        return HTMLResponse(html, headers=_HEADERS)

    return [Route("/", page), Route("/make.html", _editor), Route("/static/{name:path}", _file)]


async def _editor(request: Request) -> Response:
    return HTMLResponse(_static()["make.html"], headers=_HEADERS)


async def _file(request: Request) -> Response:
    name = request.path_params["name"]
    media_type = _TYPES.get(name.rpartition(".")[2])
    if media_type is None or name not in _static():
        raise HTTPException(404)
    return Response(_static()[name], headers=_HEADERS, media_type=media_type)


@cache
def _static() -> dict[str, bytes]:
    """Read once, so that the page never waits for a thread behind slow calls."""
    found = dict(_files_in(files(__package__) / "static"))
    words = page_words(WORDS)
    sources = [data.decode() for name, data in found.items() if name.endswith((".js", ".html"))]
    levels = {
        kind: {name: LEVEL_OF[name] for name in names if name in LEVEL_OF}
        for kind, names in (("technique", Technique), ("pattern", Pattern))
    }
    found[MODULE] = words_module(sources, words, LANGUAGES=LANGUAGES, LEVELS=levels).encode()
    for language in LANGUAGES[1:]:
        texts = {"page": words_used(sources, page_words(words_of(language)))}
        found[LOCALE.format(language)] = json.dumps(texts, ensure_ascii=False).encode()
    for page in PAGES:
        found[page] = worded(found[page].decode(), words).encode()
    return found


def _files_in(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _files_in(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry.read_bytes()
