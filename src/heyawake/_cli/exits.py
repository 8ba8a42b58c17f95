"""Exit statuses, and the one line that an error gets."""

from enum import IntEnum

import click

from .._errors import BudgetExceeded, NotUniqueError
from .._files import is_closed_pipe
from .._terms import Status
from .streams import note


class Exit(IntEnum):
    DONE = 0
    WRONG = 1
    BAD_INPUT = 2
    BUDGET = 3
    INTERRUPTED = 130  # these two are what a shell reports for SIGINT and SIGPIPE
    CLOSED_PIPE = 141


FOR_STATUS = {
    Status.UNIQUE: Exit.DONE,
    Status.NONE: Exit.WRONG,
    Status.MULTIPLE: Exit.WRONG,
    Status.UNDECIDED: Exit.BUDGET,
}
# A budget outranks a verdict, so that 0 and 1 both mean that every puzzle was settled.
_BY_WEIGHT = (Exit.DONE, Exit.WRONG, Exit.BUDGET, Exit.BAD_INPUT)


def worse(one: Exit, other: Exit) -> Exit:
    return max(one, other, key=_BY_WEIGHT.index)


def reported(error: BaseException, place: str = "") -> Exit:
    """Tell the user what went wrong, and give the status that it calls for."""
    if is_closed_pipe(error):
        return Exit.CLOSED_PIPE
    note(": ".join(filter(None, ["heyawake", place, _cause(error)])))
    if isinstance(error, NotUniqueError):
        return Exit.WRONG
    return Exit.BUDGET if isinstance(error, BudgetExceeded) else Exit.BAD_INPUT


def _cause(error: BaseException) -> str:
    if isinstance(error, click.ClickException):
        cause = " ".join(error.format_message().split())
        context = error.ctx if isinstance(error, click.UsageError) else None
        advice = f" (see {context.command_path} --help)" if context else ""
        return cause[:1].lower() + cause[1:].removesuffix(".") + advice
    if isinstance(error, MemoryError):
        return "out of memory"
    return str(error)
