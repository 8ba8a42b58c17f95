"""`heyawake play`."""

import click

from ..._errors import HeyawakeError, InputError
from .. import interrupts, options
from ..marks import read_game


@click.command(
    epilog=options.examples("play", f"play {options.LINK}", "play --port 8000 --no-browser")
)
@click.argument("source", metavar="[PUZZLE]", required=False)
@options.marks
@options.read_as
@click.option(
    "--port",
    type=options.Whole(0, 65535),
    metavar="N",
    help="The port; 0 for any free one.  [default: 8000, or a free one if that is taken]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def play(
    source: str | None,
    marks: str | None,
    drop_marks: bool,
    variant: str | None,
    port: int | None,
    no_browser: bool,
) -> None:
    """Play in a browser.

    The page is served to this machine alone, until Ctrl-C. It opens on the daily puzzle, or on
    PUZZLE: a link, a file, or - for standard input.
    """
    if source is None and marks is not None:
        raise InputError("--marks needs a puzzle")
    if source is None and variant is not None:
        raise InputError("--variant needs a puzzle: choose a new one's in the game")
    puzzle, own = (None, None) if source is None else read_game(source, marks, drop_marks, variant)
    try:
        from ...play._server import serve
    except ModuleNotFoundError as error:  # it says what to install
        raise HeyawakeError(str(error)) from None
    serve(puzzle, own, port=port, open_browser=not no_browser)
    interrupts.forget()
