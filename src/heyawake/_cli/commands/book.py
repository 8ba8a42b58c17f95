"""`heyawake book`."""

import os

import click

from ..._book.example import EXAMPLE
from ..._book.writing import write
from .. import options
from ..exits import Exit
from ..progress import Progress
from ..streams import note, say


@click.command(
    epilog=options.examples(
        "book --example",
        "book plan.toml --output book.pdf",
        "book plan.toml --puzzles book.jsonl --output second-edition.pdf",
        "book plan.toml --puzzles book.jsonl --language de --output buch.pdf",
    )
)
@click.argument("plan", required=False, type=click.Path(readable=False))
@options.output("The PDF to write.  [default: the plan's name, with .pdf]")
@click.option(
    "--puzzles",
    type=click.Path(readable=False),
    metavar="FILE",
    help="Take the puzzles from an earlier book's .jsonl, and generate none.",
)
@options.language("In place of the plan's", None)
@click.option("--example", is_flag=True, help="Print a plan to start from.")
def book(
    plan: str | None, output: str | None, puzzles: str | None, language: str | None, example: bool
) -> Exit:
    """Make a book for a printer, from a plan.

    PLAN is a TOML file that gives the title, the paper and the chapters. Beside the PDF go its
    cover, and a .jsonl file of its puzzles. Standard error tells what Amazon KDP would refuse.
    """
    if example:
        if plan or output or puzzles or language:
            raise click.UsageError("--example stands alone: save its plan with > plan.toml")
        say(EXAMPLE)
        return Exit.DONE
    if plan is None:
        raise click.UsageError("give a plan; --example prints one to start from")
    if output is None:
        output = f"{os.path.splitext(plan)[0]}.pdf"
    with Progress("Making the book", counted=False) as progress:
        pages, (_, *others), warnings = write(plan, output, puzzles, language, progress.update)
    *first, last = f"{output} ({pages} pages)", *others
    note(f"wrote {', '.join(first)} and {last}")
    for text in warnings:
        note(f"warning: {text}")
    return Exit.DONE
