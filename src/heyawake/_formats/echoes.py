"""One puzzle that a collection shows more than once."""

from collections.abc import Iterable, Iterator

from .._puzzle import Puzzle
from .saved import Entry


def without_echoes(found: Iterable[Entry]) -> Iterator[Entry]:
    """The command puts a link under a picture, and the answer under that. They are one puzzle."""
    last: Puzzle | None = None
    link_line = answer_line = 0
    for entry in found:
        if entry.line == link_line and entry.puzzle == last and entry.marks is None:
            answer_line = link_line + 2
        elif entry.line != answer_line or entry.puzzle != last:
            yield entry
            last = entry.puzzle if isinstance(entry.puzzle, Puzzle) else None
            link_line, answer_line = (entry.line + 2 * last.height + 1 if last else 0), 0
