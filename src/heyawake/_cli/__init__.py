"""The `heyawake` command. `commands` has one module a command; the rest is what they share."""

import sys
from collections.abc import Sequence

import click

from . import interrupts, streams
from .exits import Exit, reported
from .group import heyawake


def main() -> None:
    with interrupts.caught():
        streams.prepare()
        status = run(sys.argv[1:])
        streams.settle()
    sys.exit(status)


def run(arguments: Sequence[str]) -> Exit:
    """Run one command line, and give its exit status."""
    try:
        return Exit(heyawake.main(arguments, "heyawake", standalone_mode=False) or 0)
    except click.Abort:
        return Exit.INTERRUPTED
    except (click.ClickException, OSError) as error:
        return reported(error)
