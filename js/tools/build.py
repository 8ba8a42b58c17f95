"""Write the game as static files, with the npm package in OUT/heyawake."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from hosting import KEEPER, write_game
from packing import write_package


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run site", description=__doc__)
    parser.add_argument("out", metavar="OUT", type=Path, help="a new folder, or an earlier build")
    out = parser.parse_args().out
    with tempfile.TemporaryDirectory() as scratch:
        write_package(Path(scratch, "heyawake"))
        write_game(Path(scratch))
        try:
            _move_in(sorted(Path(scratch).iterdir()), out)
        except OSError as error:
            sys.exit(f"Cannot write to {out}: {error.strerror or error}.")
    print(f"The game is in {out}, and the npm package in {out / 'heyawake'}.")


def _move_in(parts: list[Path], out: Path) -> None:
    """Replace an earlier build's parts, and nobody else's files."""
    taken = [out / part.name for part in parts if (out / part.name).exists()]
    if taken and not ((out / KEEPER).exists() and (out / "heyawake/engine.wasm").exists()):
        sys.exit(f"{taken[0]} is in the way, and is not from an earlier build: use another folder.")
    out.mkdir(parents=True, exist_ok=True)
    for path in taken:
        if path.is_dir():
            shutil.rmtree(path)
    for part in parts:
        if part.is_dir():
            shutil.copytree(part, out / part.name)
        else:
            shutil.copyfile(part, out / part.name)


if __name__ == "__main__":
    main()
