"""What a phrase names, as a reader would find it on the board."""


def parts(phrase):
    return phrase["key"], phrase["fields"]


def within(phrase):
    """The phrase and all those inside it."""
    yield phrase
    for value in phrase["fields"].values():
        if isinstance(value, dict):
            yield from within(value)


def lines_in(value):
    if isinstance(value, int):
        return [value - 1]
    return lines_in(value["fields"]["first"]) + lines_in(value["fields"]["second"])


def cells_in(phrase):
    """Each of the "more cells" of a long list is `None`."""
    key, f = parts(phrase)
    if key == "cell":
        return [(f["row"] - 1, f["column"] - 1)]
    if key == "cells.row":
        return [(f["row"] - 1, c) for c in lines_in(f["columns"])]
    if key == "cells.column":
        return [(r, f["column"] - 1) for r in lines_in(f["rows"])]
    if key == "cells.more":
        return [None] * f["count"]
    assert key.startswith("places."), key
    return cells_in(f["first"]) + cells_in(f["second"])


def cell_in(phrase):
    (cell,) = cells_in(phrase)
    return cell


def names(phrase, cells):
    """Whether it names just these cells, as a list or as an area."""
    key, f = parts(phrase)
    if key == "area":
        return f["count"] == len(cells) and cell_in(f["cell"]) in cells
    named = cells_in(phrase)
    return len(named) == len(cells) and all(
        said in (cell, None) for said, cell in zip(named, sorted(cells), strict=True)
    )


def runs_in(phrase):
    """Each as a list of cells; one that is not named is `None`."""
    key, f = parts(phrase)
    if key in ("either", "runs.next", "runs.last"):
        return runs_in(f["first"]) + runs_in(f["second"])
    if key in ("run.other", "runs.more"):
        return [None] * f.get("count", 1)
    along = range(f["first"] - 1, f["last"])
    if key == "run.row":
        return [[(f["row"] - 1, c) for c in along]]
    return [[(r, f["column"] - 1) for r in along]]


def agrees(key, count):
    """Whether the key's singular or plural suits the count."""
    ending = key.rpartition(".")[2]
    return count == {"one": 1, "two": 2}.get(ending, count) and (ending != "many" or count > 1)
