"""One step of an explanation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import _seam
from .._core import Steps
from .._errors import InputError
from .._marks import Marks
from .._puzzle import Cell
from .._terms import Pattern, Rule, Technique
from .._text.phrases import Phrase, phrase_data, sentence
from .position import Changes, History, Position, changes_of

if TYPE_CHECKING:
    from .._core import _Step

# Raise it when a part, a phrase's field or `History` changes its meaning. Release 1 stored none.
PICKLE_VERSION = 2

_TECHNIQUES = {str(technique): technique for technique in Technique}  # quicker than a call


class Step:
    """An immutable deduction, from `explain` or `hint`. Its cells are in reading order."""

    __slots__ = ("_changes", "_history", "_own", "_premise", "_time")

    def __init__(
        self,
        parts: _Step | None,
        history: History,
        time: int,
        changes: Changes = (),
        premise: Changes = (),
    ) -> None:
        self._own = parts  # None for a step of an explanation, whose history has them
        self._history = history
        self._time = time
        self._changes = changes
        self._premise = premise  # how the board that its chain starts from differs from its own

    @property
    def _parts(self) -> _Step:
        return self._own or self._history.steps[self._time]

    @property
    def technique(self) -> Technique:
        return _TECHNIQUES[self._parts["technique"]]

    @property
    def pattern(self) -> Pattern | None:
        """The name of a well-known trial, or of a shape that is known on sight."""
        name = self._parts["pattern"]
        return None if name is None else Pattern(name)

    @property
    def rule(self) -> Rule | None:
        """The rule that is broken here, on the step that ends a chain. That step marks nothing."""
        name = self._parts["rule"]
        return None if name is None else Rule(name)

    @property
    def shaded(self) -> tuple[Cell, ...]:
        """The cells that the step shades."""
        return self._parts["shaded"]

    @property
    def dots(self) -> tuple[Cell, ...]:
        """The cells that the step shows to be white."""
        return self._parts["dots"]

    @property
    def because(self) -> tuple[Cell, ...]:
        """The cells to highlight as the reason; for a trial, those of its whole chain."""
        return self._parts["because"]

    @property
    def cut_off(self) -> tuple[Cell, ...]:
        """The cells that a split would cut off; if several ways would, those of one."""
        return self._parts["cut_off"]

    @property
    def rooms(self) -> tuple[int, ...]:
        """The rooms whose clues the step uses, as indices into `puzzle.rooms`."""
        return self._parts["rooms"]

    @property
    def ways(self) -> tuple[tuple[Cell, ...], ...]:
        """The ways of the step's room that survive, each as the blank cells that it shades."""
        return self._parts["ways"]

    @property
    def ruled_out(self) -> tuple[tuple[Cell, ...], ...]:
        """The ways that do not, likewise. The first is the one that would cut off `cut_off`."""
        return self._parts.get("ruled_out", ())

    @property
    def places(self) -> tuple[tuple[Cell, ...], ...]:
        """What a count counts: each gap's blank cells, or the cells around each place."""
        return self._parts["places"]

    @property
    def before(self) -> Marks:
        """The marks that the step starts from."""
        return self._position().marks()

    @property
    def chain(self) -> tuple[Step, ...]:
        """A trial's argument: the supposed mark, the steps that it needs, and the broken rule."""
        steps, position = [], self._position().after(self._premise)
        for link in self._parts["chain"]:
            steps.append(Step(link, *position))
            position = position.after(changes_of(link))
        return tuple(steps)

    @property
    def text(self) -> str:
        """One plain sentence. It counts rows and columns from 1."""
        if self._own is None and type(steps := self._history.steps) is Steps:
            return steps.text(self._time)
        return sentence(self._parts["phrase"])

    @property
    def phrase(self) -> dict[str, Any]:
        """The sentence as data: a `key` of `SENTENCES`, and its `fields`, numbers or phrases."""
        return phrase_data(self._phrase)

    @property
    def _phrase(self) -> Phrase:
        return self._parts["phrase"]

    def _position(self) -> Position:
        return Position(self._history, self._time, self._changes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Step):
            return NotImplemented
        return self._parts == other._parts

    def __hash__(self) -> int:
        return hash((self.technique, self.shaded, self.dots, self.because))

    def __reduce__(self) -> tuple[Any, ...]:
        return unpickle_step, (PICKLE_VERSION, self._parts, *self._position(), self._premise)

    def __repr__(self) -> str:
        return f"<Step {self.technique}: {self.text}>"

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return _seam.as_svg(self._history.puzzle, self.before, step=self)


def unpickle_step(version: int, *arguments: Any) -> Step:
    """Stored pickles name this function. It is the place to migrate those of an older version."""
    if version > PICKLE_VERSION:
        raise InputError(
            f"this step was pickled by a newer heyawake, in version {version} of the format: "
            f"upgrade to open it"
        )
    return Step(*arguments)
