"""Times a call once on each of many inputs, and prints further figures at the end."""

import pytest

_notes = []


@pytest.fixture
def each(benchmark):
    """Time `call(input)` once an input, so that every call is that input's first.

    Returns the results, to be checked outside the timed part, and the times.
    """

    def run(call, inputs):
        waiting, results = iter(inputs), []
        benchmark.pedantic(
            lambda value: results.append(call(value)),
            setup=lambda: ((next(waiting),), {}),
            rounds=len(inputs),
        )
        return results, list(benchmark.stats.stats.data)

    return run


@pytest.fixture
def note(benchmark, request):
    def add(**figures):
        benchmark.extra_info.update(figures)
        shown = ", ".join(f"{name} {value:.4g}" for name, value in figures.items())
        _notes.append(f"{request.node.name}: {shown}")

    return add


def pytest_terminal_summary(terminalreporter):
    if _notes:
        terminalreporter.section("figures")
        terminalreporter.write_line("\n".join(_notes))
