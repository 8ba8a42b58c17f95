"""Reading and writing puzzles. `table` lists the formats; each has a module of its own.

The table is imported on first use, so that importing the package and reading a clean link
load none of the formats.
"""

from .reading import (
    argument_entries,
    entries,
    file_entries,
    load,
    load_all,
    parse,
    parse_marks,
    read_argument,
    read_path,
    read_stream,
    read_text,
)
from .saved import Entry, Saved
from .writing import Format, dumps, json_schema, to_json_object

__all__ = [
    "Entry",
    "Format",
    "Saved",
    "argument_entries",
    "dumps",
    "entries",
    "file_entries",
    "json_schema",
    "load",
    "load_all",
    "parse",
    "parse_marks",
    "read_argument",
    "read_path",
    "read_stream",
    "read_text",
    "to_json_object",
]
