"""The game's page and its JSON routes, as one stateless ASGI app to mount under any prefix."""

from ._extra import needing_extra

with needing_extra():
    from ._app import app

__all__ = ["app"]
