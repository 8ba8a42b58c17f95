"""What the tutorial says of each technique and pattern, in the order that it teaches them."""

from typing import NamedTuple

from .._terms import Pattern, Technique


class Lesson(NamedTuple):
    title: str
    idea: str


LESSONS: dict[Technique | Pattern, Lesson] = {
    Technique.ZERO: Lesson(
        "Zeros",
        "A room with a 0 has no shaded cell, so dot all of it. It is the best place to start.",
    ),
    Technique.NEIGHBOUR: Lesson(
        "Neighbours",
        "Whenever you shade a cell, dot the cells above, below and beside it. Make this a habit.",
    ),
    Technique.QUOTA: Lesson(
        "Counting a room",
        "Once a room has all its shaded cells, the rest of it is white. And if it has just as "
        "many blank cells as it still needs, shade them all.",
    ),
    Technique.ONE_CELL_GAP: Lesson(
        "Two walls",
        "Follow each line of dots. Where one more white cell would carry it across a second "
        "wall, that cell is shaded. The edge of the board does not count as a wall.",
    ),
    Technique.ROOM_AGREE: Lesson(
        "The ways of a room",
        "A tight room can be filled in only a few ways. Picture them all: a cell that every way "
        "shades is shaded, and a cell that none shades is white.",
    ),
    Pattern.FULL_STRIP: Lesson(
        "The full strip",
        "A room one cell wide holds a 2 in three cells, a 3 in five or a 4 in seven in just one "
        "way: every other cell, from end to end.",
    ),
    Pattern.FULL_SQUARE: Lesson(
        "Five in a square", "A 3×3 room with a 5 is always an X: the four corners and the centre."
    ),
    Technique.ROOM_EXIT: Lesson(
        "Leave a way out",
        "Some ways of filling a room would shut a white cell in, most often against the edge. "
        "Strike those out, and see what the others have in common.",
    ),
    Pattern.CORNER_TWO: Lesson(
        "Two in a corner",
        "A 2×2 room with a 2 is shaded along a diagonal. In a corner of the board, only the "
        "diagonal through the corner will do.",
    ),
    Pattern.EDGE_THREE: Lesson(
        "Three on the edge",
        "A 2×3 room with a 3 is shaded as a V. With its long side on the edge of the board, the "
        "point of the V touches that edge.",
    ),
    Pattern.CORNER_FOUR: Lesson(
        "Four in a corner",
        "A 3×3 room with a 4 has little freedom in a corner of the board: most ways to fill it "
        "trap a white cell against the edge.",
    ),
    Pattern.CROWDED_EDGE: Lesson(
        "A crowded edge",
        "A large number on the edge packs its shaded cells corner to corner. No such chain may "
        "touch the edge twice, and that leaves very few ways.",
    ),
    Technique.SPLIT: Lesson(
        "Keep the white cells joined",
        "Shaded cells that touch at their corners form a fence. A fence may never close a loop, "
        "or run from edge to edge, so a cell that would complete one is white.",
    ),
    Technique.ROOM_SPLIT: Lesson(
        "Rooms and fences",
        "When you list the ways of a room, follow the fences that reach it from afar. A way that "
        "completes one is out.",
    ),
    Technique.LONG_GAP: Lesson(
        "Rooms and long runs",
        "Each way of filling a room also makes cells white. If those would complete a white "
        "line across two walls, that way is out.",
    ),
    Technique.ROOM_SHADOW: Lesson(
        "The shadow of a room",
        "A bent room can wrap around a cell of another. If each of its ways shades a neighbour "
        "of that cell, the cell is white.",
    ),
    Technique.TRIAL: Lesson(
        "What if?",
        "When nothing is forced, suppose a mark and follow it for a few steps, lightly in "
        "pencil. If a rule breaks, rub it all out: the cell takes the other mark. If none "
        "breaks, you have proved nothing, so try elsewhere.",
    ),
    Pattern.CHECKERBOARD: Lesson(
        "The checkerboard",
        "A room two cells wide, with half of its cells shaded, has just two ways, like the two "
        "colours of a checkerboard. A cell that suits neither is white.",
    ),
    Pattern.CHECKERBOARD_PAIR: Lesson(
        "Two checkerboards",
        "Where two such rooms meet, a choice in one settles the other. Try them together.",
    ),
    Pattern.CORNERED_ROOM: Lesson(
        "The cornered room",
        "A shaded cell next to a tight room may leave it a single way. If that way cuts off "
        "white cells, the first cell was white.",
    ),
    Pattern.LINKED_ROOMS: Lesson(
        "Linked rooms",
        "One mark settles a room, and that room settles the next. Check that between them they "
        "do not close a fence.",
    ),
    Pattern.CROWDED_NEIGHBOUR: Lesson(
        "The crowded neighbour",
        "Tight rooms compete for space. A mark that pushes one room's shading against another "
        "may leave that one no way at all.",
    ),
    Pattern.DIAGONAL_CHAIN: Lesson(
        "The diagonal chain",
        "You need not know how a room is filled to know that it extends a fence. A cell that "
        "would close the fence in every case is white.",
    ),
    Pattern.PINCHED_GAP: Lesson(
        "The pinched run",
        "A line across two walls needs a shaded cell. When just two of its cells are left, a "
        "cell that would rule out both is white.",
    ),
    Pattern.SHARED_GAP: Lesson(
        "Too many runs",
        "The dots around a shaded cell lengthen white lines. If one room must then break more "
        "lines than it can, that cell was white.",
    ),
    Pattern.PARALLEL_GAPS: Lesson(
        "Parallel runs",
        "Two lines that lie side by side, each across two walls, cannot be broken at cells that "
        "touch. Avoid a mark that leaves them no other choice.",
    ),
    Pattern.CLOSING_GAPS: Lesson(
        "Closing runs",
        "A mark may force two lines to be broken, each at one cell. If those two cells close a "
        "fence, the mark was wrong.",
    ),
    Technique.GAP_COUNT: Lesson(
        "Counting runs",
        "Each line across two walls needs a shaded cell. If a room must break as many separate "
        "lines as it has shaded cells to give, its other cells are white. The picture joins the "
        "blank cells of each line.",
    ),
    Technique.PENALTY: Lesson(
        "Counting places",
        "Fences may never close, so a room can hold only so many shaded cells. To find how many, "
        "count its places: the grid crossings (discs in the picture), and the pairs of cells "
        "along the edge of the board (bars). Each shaded cell uses up three.",
    ),
    Technique.DEEP_TRIAL: Lesson(
        "What if, twice over",
        "In the hardest puzzles, following a supposed mark gets stuck as well. Keep it, and make "
        "a second trial inside the first.",
    ),
}
