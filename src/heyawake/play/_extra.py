"""What to say when the `play` extra is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package not in ("anyio", "starlette", "uvicorn"):
            raise
        raise ModuleNotFoundError(
            f'playing needs {package}: run pip install ".[play]" in a clone of heyawake',
            name=package,
        ) from None
