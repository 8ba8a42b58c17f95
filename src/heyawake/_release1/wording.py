"""The sentence that release 1 gave a step or a violation, which it did not store."""

from .._puzzle import Cell, Puzzle
from .._terms import Pattern, Rule, Technique
from . import naming as name
from .naming import number, number_or_two
from .patterns import pattern_of
from .records import Phrase, Record

_MOST_RUNS = 3


def violation_phrase(rule: Rule, cells: tuple[Cell, ...], clue: int, too_many: bool) -> Phrase:
    if rule is Rule.COUNT:
        room = Phrase("room", clue=clue, cell=name.cell(cells[0]))
        return Phrase("broken.over" if too_many else "broken.short", room=room)
    if rule is Rule.ADJACENT:
        return Phrase("broken.adjacent", cells=name.cells(cells))
    if rule is Rule.RUN:
        return Phrase("broken.run", run=name.run(cells[0], cells[-1]))
    return Phrase("broken.split", cut_off=name.area(cells))


def step_phrase(puzzle: Puzzle, record: Record, in_chain: bool) -> Phrase:
    """A step in a chain has only the marks that the chain needs, so it names them one by one."""
    if record.rule:
        return Phrase("chain.end", fact=_broken(puzzle, record))
    if record.chain:
        return _trial(puzzle, record)
    marked = record.shaded + record.dots
    match record.technique:
        case Technique.TRIAL:
            return Phrase(f"suppose.{_mark(record)}", cell=name.cell(marked[0]))
        case Technique.ZERO:
            key = "zero.part" if in_chain else "zero"
            return Phrase(key, room=name.room(puzzle, record.room), conclusion=_conclusion(record))
        case Technique.NEIGHBOUR:
            key = "neighbour.part" if in_chain or len(marked) == 1 else "neighbour"
            return Phrase(key, cell=name.cell(record.because[0]), conclusion=_conclusion(record))
        case Technique.QUOTA:
            return _quota(puzzle, record, in_chain)
        case Technique.ONE_CELL_GAP:
            return Phrase("one_cell_gap", run=name.run(*record.gaps[0]), cell=name.cell(marked[0]))
        case Technique.SPLIT:
            return Phrase("split", cell=name.cell(marked[0]), cut_off=name.area(record.cut_off))
        case Technique.PENALTY:
            return Phrase(
                "penalty", count=_counting(puzzle, record), conclusion=_conclusion(record)
            )
    return _by_ways(puzzle, record, in_chain)


def _broken(puzzle: Puzzle, record: Record) -> Phrase:
    """The plain fact that breaks the record's rule."""
    if record.technique is Technique.PENALTY:
        return _counting(puzzle, record)
    if record.rule is Rule.COUNT:
        how = "over" if record.need < 0 else "short"
        key = "broken.no_way" if record.technique is Technique.ROOM_AGREE else f"broken.{how}"
        return Phrase(key, room=name.room(puzzle, record.room))
    if record.room >= 0:
        key = f"broken.ways.{number(record.ways)}"
        return Phrase(key, ways=_ways(puzzle, record), fault=_fault(record))
    if record.rule is Rule.ADJACENT:
        return Phrase("broken.adjacent", cells=name.cells(record.because))
    if record.rule is Rule.RUN:
        return Phrase("broken.run", run=name.run(*record.gaps[0]))
    return Phrase("broken.split", cut_off=name.area(record.cut_off))


def _conclusion(record: Record) -> Phrase:
    """What a step with marks of one kind says of its cells."""
    marked = record.shaded or record.dots
    return Phrase(f"{_mark(record)}.{number_or_two(len(marked))}", cells=name.cells(marked))


def _mark(record: Record) -> str:
    return "shaded" if record.shaded else "white"


def _quota(puzzle: Puzzle, record: Record, in_chain: bool) -> Phrase:
    room, clue = name.room(puzzle, record.room), puzzle.rooms[record.room].clue or 0
    if record.shaded:
        key = f"quota.all.{number(record.need)}"
        return Phrase(key, room=room, need=record.need, conclusion=_conclusion(record))
    rest = _conclusion(record) if in_chain or len(record.dots) == 1 else Phrase("quota.rest")
    return Phrase(f"quota.met.{number(clue)}", room=room, clue=clue, conclusion=rest)


def _by_ways(puzzle: Puzzle, record: Record, in_chain: bool) -> Phrase:
    ways, effect, lost = _ways(puzzle, record), _effect(record, in_chain), record.ways - record.left
    if in_chain:  # the cells beside a shaded one have no dots there
        ways = Phrase("ways.apart", ways=ways)
    if not lost:
        # A chain keeps only the marks that it needs, so the one way may shade more than is named.
        in_part = record.ways == 1 and 0 < len(record.shaded) < record.need
        return Phrase(
            f"agree.{'part' if in_part else number_or_two(record.ways)}", ways=ways, effect=effect
        )
    return Phrase(
        "ruled_out",
        ways=ways,
        lost=Phrase(f"lost.{number_or_two(lost)}", count=lost),
        fault=_fault(record),
        left=Phrase(f"left.{number_or_two(record.left)}", count=record.left),
        effect=effect,
    )


def _ways(puzzle: Puzzle, record: Record) -> Phrase:
    room = puzzle.rooms[record.room]
    kind = "ways" if record.need == room.clue else "ways.rest"
    key = f"{kind}.{number_or_two(record.ways)}"
    return Phrase(key, room=name.room(puzzle, record.room), count=record.ways)


def _effect(record: Record, in_chain: bool) -> Phrase:
    fields = {"shaded": name.cells(record.shaded)} if record.shaded else {}
    if record.dots:
        rest = record.shaded and record.left == 1 and len(record.dots) > 1 and not in_chain
        fields["dots"] = Phrase("effect.rest") if rest else name.cells(record.dots)
    if record.technique is Technique.ROOM_SHADOW:
        kind = "shadow"
        fields["conclusion"] = Phrase(f"shadow.{number(len(record.dots))}")
    else:
        kind = "both" if len(fields) == 2 else "shade" if record.shaded else "white"
    return Phrase(f"effect.{kind}.{number(record.left)}", **fields)


def _fault(record: Record) -> Phrase:
    """What is wrong with the ways that are ruled out."""
    faults = []
    if record.gaps:
        runs = [name.run(*gap) for gap in record.gaps]
        if len(runs) > _MOST_RUNS:
            runs[_MOST_RUNS - 1 :] = [Phrase("run.other")]
        faults.append(Phrase("fault.run", runs=name.either(runs)))
    if record.cut_off:
        key = f"fault.split.{number(record.ways - record.left)}"
        faults.append(Phrase(key, cut_off=name.area(record.cut_off)))
    return name.either(faults)


def _trial(puzzle: Puzzle, record: Record) -> Phrase:
    first, *middle, last = record.chain
    if pattern := pattern_of(puzzle, record):
        consequence = Phrase(f"pattern.{pattern}", **_pattern_fields(puzzle, pattern, middle, last))
    else:
        inner = sum(bool(link.chain) for link in middle)
        count = inner or len(middle) + 1
        key = f"{'deep_trial' if inner else 'trial'}.{number(count)}"
        if record.technique is Technique.PENALTY:
            key = "trial.penalty"
        consequence = Phrase(key, count=count, outcome=_outcome(puzzle, last))
    supposed = name.cell((first.shaded + first.dots)[0])
    return Phrase(f"refuted.{_mark(first)}", cell=supposed, consequence=consequence)


def _outcome(puzzle: Puzzle, last: Record) -> Phrase:
    """The end of a chain, as something that would happen."""
    if last.technique is Technique.PENALTY:
        return Phrase("outcome.penalty", region=_region(puzzle, last))
    if last.rule is Rule.COUNT:
        key = "outcome.over" if last.need < 0 else "outcome.short"
        return Phrase(key, room=name.room(puzzle, last.room))
    if last.room >= 0:
        return Phrase("outcome.ways", room=name.room(puzzle, last.room), fault=_fault(last))
    if last.rule is Rule.ADJACENT:
        return Phrase("outcome.adjacent", cells=name.cells(last.because))
    if last.rule is Rule.RUN:
        return Phrase("outcome.run", run=name.run(*last.gaps[0]))
    return Phrase("outcome.split", cut_off=name.area(last.cut_off))


def _pattern_fields(
    puzzle: Puzzle, pattern: Pattern, middle: list[Record], last: Record
) -> dict[str, Phrase]:
    rooms = [name.room(puzzle, link.room) for link in (*middle, last) if link.room >= 0]
    shaded = [cell for link in middle for cell in link.shaded]
    match pattern:
        case Pattern.CHECKERBOARD | Pattern.CORNERED_ROOM:
            cut_off = name.area(last.cut_off)
            return {"room": rooms[0], "shaded": name.cells(shaded), "cut_off": cut_off}
        case Pattern.CHECKERBOARD_PAIR | Pattern.LINKED_ROOMS:
            return {"room": rooms[0], "other": rooms[1], "cut_off": name.area(last.cut_off)}
        case Pattern.CROWDED_NEIGHBOUR:
            return {"room": rooms[0], "shaded": name.cells(shaded), "other": rooms[1]}
        case Pattern.DIAGONAL_CHAIN:
            return {"room": rooms[0], "fault": _fault(last)}
        case Pattern.PINCHED_GAP:
            first, second = map(_pinch, middle)
            reasons = Phrase("pinched.both", first=first, second=second)
            return {"run": name.run(*last.gaps[0]), "reasons": reasons}
        case Pattern.SHARED_GAP:
            return {"dots": name.cells(middle[0].dots), "room": rooms[-1], "fault": _fault(last)}
        case Pattern.PARALLEL_GAPS:
            return {"run": name.run(*middle[1].gaps[0]), "other": name.run(*middle[2].gaps[0])}
        case _:  # closing gaps
            return {"shaded": name.cells(shaded), "cut_off": name.area(last.cut_off)}


def _pinch(link: Record) -> Phrase:
    key = "pinched.split" if link.technique is Technique.SPLIT else "pinched.beside"
    return Phrase(key, cell=name.cell(link.dots[0]))


def _counting(puzzle: Puzzle, record: Record) -> Phrase:
    """The places needed, and the places not yet lost."""
    rows, columns = (0, puzzle.height - 1), (0, puzzle.width - 1)
    inland = not any(r in rows or c in columns for r, c in record.because)
    needed, lost = 3 * record.need + inland, record.left
    return Phrase(
        "penalty.count",
        inland=Phrase("penalty.inland") if inland else "",
        least=record.need,
        region=_region(puzzle, record),
        needed=needed,
        places=needed + record.ways - lost,
        lost=Phrase(f"penalty.lost.{number(lost)}", count=lost) if lost else "",
    )


def _region(puzzle: Puzzle, record: Record) -> Phrase:
    if len(record.because) == puzzle.width * puzzle.height:
        return Phrase("region.board")
    if record.room < 0:
        return Phrase("region.clued")
    cells = puzzle.rooms[record.room].cells
    key = "region.room" if len(cells) == len(record.because) else "region.around"
    return Phrase(key, cell=name.cell(cells[0]))
