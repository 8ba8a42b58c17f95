"""The commands, in the order that `--help` lists them."""

from .bench import bench
from .book import book
from .check import check
from .complete import complete
from .convert import convert
from .daily import daily
from .explain import explain
from .generate import generate
from .grade import grade
from .hint import hint
from .play import play
from .printing import print_
from .review import review
from .solve import solve
from .thin import thin

COMMANDS = (
    generate,
    daily,
    solve,
    explain,
    hint,
    check,
    grade,
    complete,
    review,
    thin,
    convert,
    print_,
    book,
    play,
    bench,
)
