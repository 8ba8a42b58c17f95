"""One made-up puzzle, 5 wide and 3 high, in every format, and random boards."""

import base64
import zlib

from hypothesis import settings
from hypothesis import strategies as st

import heyawake as hw

quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)

PUZZLE = hw.Puzzle.from_rectangles(
    5, 3, [(0, 0, 1, 3, 2), (0, 3, 2, 2, None), (1, 0, 2, 3, 1), (2, 3, 1, 2, 0)]
)
AYEHEYA = PUZZLE.as_variant("ayeheya")
MARKS = ["#.#--", ".-.--", "---.."]
BODY = "5/3/48gs32g10"
URL = f"https://puzz.link/p?heyawake/{BODY}"
CLUES = "2 - - - -\n1 - - - -\n- - - 0 -\n"
LABELS = "a a a b b\nc c c b b\nc c c d d\n"
GRID = f"3 5\n{CLUES}{LABELS}"
PENCIL = "# + # . . \n+ . + . . \n. . . + + \n"
DOTTED = "2 . . . . \n1 . . . . \n. . . 0 . \n"
PZPRV3 = f"pzprv3\nheyawake\n3\n5\n4\n0 0 0 1 1 \n2 2 2 1 1 \n2 2 2 3 3 \n{DOTTED}{PENCIL}"
WALLS = "0 0 1 0 \n0 0 1 0 \n0 0 1 0 \n1 1 1 0 0 \n0 0 0 1 1 \n"
PZPRV31 = f"pzprv3.1\nheyawake\n3\n5\n{WALLS}{DOTTED}{PENCIL}"
KANPEN = f"3\n5\n4\n0 0 0 2 2\n0 3 1 4 \n1 0 2 2 1\n2 3 2 4 0\n{PENCIL}"
KANPEN_LINK = (
    "http://www.kanpen.net/heyawake.html?problem=3/5/4/0_0_0_2_2/0_3_1_4_/1_0_2_2_1/2_3_2_4_0//"
)
APPLET = "http://www.geocities.jp/heyawake/?problem=5x3/2in3x1/2x2/1in3x2/0in2x1"
JANKO = f"begin\npuzzle heyawake\nrows 3\ncols 5\nproblem\n{CLUES}areas\n{LABELS}end\n"
XML = """\
<?xml version="1.0" encoding="Shift_JIS"?>
<puzzle type="heyawake">
<size row="3" col="5"/>
<property><author value="名無し"/></property>
<board>
<area r0="1" c0="1" r1="1" c1="3" n="2"/>
<area r0="1" c0="4" r1="2" c1="5" n="-1"/>
<area r0="2" c0="1" r1="3" c1="3" n="1"/>
<area r0="3" c0="4" r1="3" c1="5" n="0"/>
</board>
<answer>
<arow row="1"><w/><s/><w/><u n="2"/></arow>
<arow row="2"><s/><u/><s/><u n="2"/></arow>
<arow row="3"><u n="3"/><s n="2"/></arow>
</answer>
</puzzle>
"""
PICTURE = """\
┏━━━┯━━━┯━━━┳━━━┯━━━┓
┃█2█  •  ███┃       ┃
┣━━━━━━━━━━━┫   ·   ┨
┃ 1•      • ┃       ┃
┠   ·   ·   ┣━━━━━━━┫
┃           ┃ 0•  • ┃
┗━━━┷━━━┷━━━┻━━━┷━━━┛
"""
JSON = (
    '{"format":"heyawake","version":1,"width":5,"height":3,'
    '"rooms":[[0,0,0,1,1],[2,2,2,1,1],[2,2,2,3,3]],"clues":[2,null,1,0],'
    f'"url":"{URL}","marks":["#.#--",".-.--","---.."]}}'
)
# Cell (r, c) is point 9r + c + 20, and its top left corner is point 9r + c + 73.
PENPA_LINES = [
    "square,5,3,38,0,1,1,228,152,31,31",
    "[0,0,0,0]",
    "{}",
    '{zN:{"20":[2,1,"1"],"29":["1",1,"1"],"23":[" ",1,"1"]},z1:{"416":["0",1]},z3:[],'
    'zE:{"76,85":2,"85,94":21,"94,103":2,"82,83":2,"83,84":2,"84,85":2,"94,95":2,"95,96":2,'
    '"73,74":2,"150":98}}',
    '{zS:{"20":1,"22":8,"21":2,"29":2,"31":2},zY:{"41":[8,"ox_B",2],"42":[8,"ox_B",2]}}',
    "[20,1,1,1,1,5,1,1,1,1,5,1,1,1,1]",
]


def penpa_link(lines):
    data = base64.b64encode(zlib.compress("\n".join(lines).encode(), 9, -15)).decode()
    return f"https://swaroopg92.github.io/penpa-edit/#m=edit&p={data}"


PENPA = penpa_link(PENPA_LINES)
MARKED = {
    "pzprv3": PZPRV3,
    "pzprv3.1": PZPRV31,
    "kanpen": KANPEN,
    "xml": XML,
    "picture": PICTURE,
    "json": JSON,
    "penpa": PENPA,
}
SAMPLES = MARKED | {
    "url": URL,
    "applet": APPLET,
    "kanpen link": KANPEN_LINK,
    "grid": GRID,
    "janko": JANKO,
}

_NUMBERS = [None, None, 0, 1, 2, 9, 10, 15, 16, 255, 256, 4095]


def _clued(draw, puzzle, choices):
    clues = {room.cells[0]: draw(st.sampled_from(choices)) for room in puzzle.rooms}
    return hw.Puzzle.from_walls(puzzle.width, puzzle.height, puzzle.walls, clues)


@st.composite
def walled_boards(draw, inner_walls=True, clues=(*_NUMBERS, "?", 4096, 8192, 12287)):
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    edges = [((r, c), (r, c + 1)) for r in range(height) for c in range(width - 1)]
    edges += [((r, c), (r + 1, c)) for r in range(height - 1) for c in range(width)]
    puzzle = hw.Puzzle.from_walls(width, height, [edge for edge in edges if draw(st.booleans())])
    if not inner_walls:
        puzzle = hw.Puzzle.from_room_ids(puzzle.room_ids)
    return _clued(draw, puzzle, clues)


@st.composite
def tiled_boards(draw):
    def cut(top, left, height, width):
        if height > 1 and draw(st.booleans()):
            at = draw(st.integers(1, height - 1))
            return cut(top, left, at, width) + cut(top + at, left, height - at, width)
        if width > 1 and draw(st.booleans()):
            at = draw(st.integers(1, width - 1))
            return cut(top, left, height, at) + cut(top, left + at, height, width - at)
        return [(top, left, height, width, None)]

    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    return _clued(
        draw, hw.Puzzle.from_rectangles(width, height, cut(0, 0, height, width)), _NUMBERS
    )


def marks_on(puzzle):
    row = st.text("#.-", min_size=puzzle.width, max_size=puzzle.width)
    return st.lists(row, min_size=puzzle.height, max_size=puzzle.height)
