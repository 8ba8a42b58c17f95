"""One timeout for a call that goes to the engine several times."""

from time import monotonic

from ._arguments import seconds
from ._errors import BudgetExceeded


class Deadline:
    def __init__(self, timeout: float | None) -> None:
        self._end = monotonic() + seconds(timeout)

    def left(self) -> float:
        """The seconds that remain. Raises `BudgetExceeded` once there are none."""
        remaining = self._end - monotonic()
        if remaining <= 0:
            raise BudgetExceeded("the time ran out before the answer was known")
        return remaining
