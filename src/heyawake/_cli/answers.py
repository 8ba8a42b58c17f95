"""The input of `check`, and the sum of its verdicts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from .._errors import InputError
from .._explain.checks import Report
from .._formats import Saved, argument_entries, entries, read_argument, read_stream
from .._terms import Rule
from .games import Taped, is_named_pipe
from .sources import STDIN, Collection, Fault, Item, standard_input

_VERDICTS = ("solved", "wrong", "unfinished", "unanswered", "unreadable")


class Answers(Collection):
    """Puzzles with the marks under `key`, where a format has keys."""

    def __init__(self, sources: Sequence[str], key: str, variant: str | None) -> None:
        super().__init__(sources, "Checking", variant)
        self._key = key
        self._pipe: Taped | None = None
        self._verdicts: Counter[str] = Counter()
        self._rules: Counter[Rule] = Counter()

    def lone_game(self) -> Saved | None:
        """The one game of the input, which may stand among other words. Call it first or never."""
        source, *others = self.sources
        if others:
            return None
        if source == STDIN:
            self._pipe = Taped(standard_input())
        elif is_named_pipe(source):
            self._pipe = Taped(open(source, "rb"))  # noqa: SIM115 (it is read to the command's end)
        with suppress(InputError):  # a true fault is met again in the collection
            game = read_stream(self._pipe.reader) if self._pipe else read_argument(source)
            return game.as_variant(self.variant)
        return None

    def read(self, source: str) -> Iterator[Item | Fault]:
        if self._pipe or source == STDIN:
            stream = self._pipe.rewound() if self._pipe else standard_input()
            return self.placed(source, entries(stream, self._key))
        return self.placed(source, argument_entries(source, self._key))

    def fail(self, error: Exception, place: str) -> None:
        super().fail(error, place)
        self._verdicts["unreadable"] += 1

    def counted(self, item: Item, report: Report) -> str:
        """Add the verdict to the sums, and give it in words."""
        rules = sorted({broken.rule for broken in report.violations}, key=list(Rule).index)
        open_verdict = "unfinished" if item.marks else "unanswered"
        verdict = "solved" if report.solved else "wrong" if rules else open_verdict
        self._verdicts[verdict] += 1
        self._rules.update(rules)
        return ": ".join(filter(None, [verdict, ", ".join(rules)]))

    def has_verdicts(self) -> bool:
        return self._verdicts.total() > self._verdicts["unreadable"]

    def has_no_answers(self) -> bool:
        return 0 < self._verdicts["unanswered"] == self._verdicts.total()

    def sums(self) -> dict[str, Any]:
        return {
            "total": self._verdicts.total(),
            **{verdict: self._verdicts[verdict] for verdict in _VERDICTS},
            "rules": {str(rule): self._rules[rule] for rule in Rule},
        }

    def summary(self) -> Iterator[str]:
        counts, total = self._verdicts, self._verdicts.total()
        share = 1000 * counts["solved"] // total / 10  # rounded down: 100% must mean all
        yield f"{counts['solved']} of {total} solved ({share:g}%)"
        broken = ", ".join(f"{rule} {count}" for rule, count in self._rules.most_common())
        remarks = {
            "wrong": f"; by the rule broken: {broken}",
            "unanswered": f"; if the answers are not under {self._key!r}, give --key",
        }
        for verdict in _VERDICTS[1:]:
            if counts[verdict]:
                yield f"{counts[verdict]} {verdict}{remarks.get(verdict, '')}"
