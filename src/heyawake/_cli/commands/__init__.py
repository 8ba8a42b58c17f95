"""The commands. Each is imported when it is asked for, to keep start-up quick."""

from collections.abc import Iterator, Mapping
from importlib import import_module

import click

# In the order that `--help` lists them.
_NAMES = (
    "generate", "daily", "solve", "explain", "hint", "why", "replay", "check", "grade",
    "complete", "review", "thin", "convert", "print", "book", "play", "bench",
)  # fmt: skip


class Commands(Mapping[str, click.Command]):
    def __getitem__(self, name: str) -> click.Command:
        if name not in _NAMES:
            raise KeyError(name)
        module, function = ("printing", "print_") if name == "print" else (name, name)
        command: click.Command = getattr(import_module(f".{module}", __name__), function)
        return command

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)
