"""Penpa+ links: base64 of deflated lines, of which 0 is the grid, 3 the puzzle and 4 the marks."""

from .reading import LINK, read_link
from .writing import write

__all__ = ["LINK", "read_link", "write"]
