"""Everything that a Penpa+ link can hold is read, is harmless, or is refused by name."""

import base64
import html
import json
import re
import zlib

import format_samples as s
import numpy as np
import pytest

import heyawake as hw
from heyawake._text.words import words_of

PLAIN = "square,5,3,38,0,1,1,228,152,31,31"


def link(extra="", header=PLAIN, tags="[]", played=s.PENPA_LINES[4], given=s.PENPA_LINES[3]):
    given = f"{given[:-1]},{extra}}}".replace("z3:[],", "") if extra else given
    return s.penpa_link([header, "", "", given, played, s.PENPA_LINES[5], *[""] * 11, tags])


def with_number(key, value):
    return link(given=s.PENPA_LINES[3].replace('"23":[" ",1,"1"]', f'"{key}":{value}'))


def described(source="", background=""):
    return f"{PLAIN},0,0,0,0,Title: ,Author: ,{source},,OFF,false,{background}".replace("z", "zZ")


def background(url):
    return s.penpa_link([json.dumps({"url": url, "x": 0, "opacity": 100})]).partition("p=")[2]


def part_of(written, name):
    data = base64.b64decode(written.partition(f"&{name}=")[2].partition("&")[0])
    return zlib.decompress(data, -15).decode()


def lines_of(written):
    return part_of(written, "p").replace("zZ", "z").split("\n")


def shown_by_penpa(written):
    """The title, the author and the lines of the rules, which Penpa+ sets as HTML."""
    fields = [field.replace("%2C", ",") for field in lines_of(written)[0].split(",")]
    assert len(fields) == 21 and not re.search("[<>]", "".join(fields))
    texts = fields[15].removeprefix("Title: "), fields[16].removeprefix("Author: ")
    return [html.unescape(text) for text in (*texts, *fields[18].split("%2D"))]


@pytest.mark.parametrize("up_down", [1, -1])
@pytest.mark.parametrize("left_right", [1, -1])
@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_a_board_is_read_as_it_is_shown(angle, left_right, up_down):
    def seen(rows):
        turned = np.rot90([list(row) for row in rows], -angle // 90)
        return ["".join(row) for row in turned[::up_down, ::left_right]]

    text = link(header=PLAIN.replace("0,1,1", f"{angle},{left_right},{up_down}"))
    rooms = seen(["aaabb", "cccbb", "cccdd"])
    assert hw.parse(text) == hw.Puzzle.from_room_ids(rooms, {"a": 2, "c": 1, "d": 0})
    assert hw.parse_marks(text).rows() == seen(s.MARKS)


@pytest.mark.parametrize("name", ["z2", '"freelineE"'])
def test_free_edges_are_walls_of_any_length(name):
    edges = '{"112,67":2,"82,85":21,"94,96":2,"73,78":2}'
    given = re.sub("zE:.*", f"{name}:{edges}}}", s.PENPA_LINES[3])
    assert hw.parse(link(given=given)) == s.PUZZLE


HARMLESS = {
    "history": link('zU:{z_:[["number",20,zO,"pu_q"]]},"command_replay":{"__a":[1]}'),
    "erased": link('zT:[[]],z6:[[],[]],zL:{},"future":{},zY:{"21":[[0,0],"cross",2]}'),
    "colours": link('zS:{"21":5,"22":[6,7],"10":1}'),
    "erased rim and walled line": link('z4:{"73,74":1,"76,85":1}'),
    "caption": with_number(11, '["By me",1,"8"]'),
    "both names": link(tags='["Heyawake","heyawacky"]'),
    "source": link(header=described(s.URL, background(None))),
    "retagged": link(header=described("https://puzz.link/p?lits/5/3/48"), tags='["heyawake"]'),
    "notes": link(played='{zL:{"20,21":3},zN:{"22":["7",2,"1"]},zE:{"74,83":3}}'),
    "no host": link().partition("#")[2],
    "no host, in words": f"data: {link().partition('#')[2]}&a=AAAA (hard)",
    "a link for data": f"https://swaroopg92.github.io/penpa-edit/#m=solve&p={s.URL}",
    "an escaped link": "m=edit&p=" + s.URL.replace(":", "%3A").replace("/", "%2F"),
}


@pytest.mark.parametrize("name", HARMLESS)
def test_what_is_harmless(name):
    assert hw.parse(HARMLESS[name]) == s.PUZZLE


REFUSED = [
    (link('zL:{"20,21":2}'), "a line between cells"),
    (link('zF:{"20,31":2}'), "a line between cells"),
    (link('zW:{"146,155":2}'), "a bar through a cell"),
    (link('zC:{"332,333":10}'), "a cage"),
    (link("z6:[[20,21]]"), "a killer cage"),
    (link("zT:[[20,21]]"), "a thermometer"),
    (link('"nobulbthermo":[[20,21]]'), "a thermometer"),
    (link("z3:[[20,21]]"), "an arrow"),
    (link("zD:[[20,21]]"), "an arrow"),
    (link("z0:[[20,21]]"), "a frame over cells"),
    (link("z5:[[73,74,83]]"), "a polygon"),
    (link('"future":{"20":1}'), "an unknown drawing, 'future'"),
    (link('z2:{"73,93":2}'), "does not run along"),
    (link('z2:{"74,92":3}'), "may or may not be a wall"),
    (link('z4:{"74,83":1}'), "at row 1, column 1 is erased"),
    (link('zS:{"21":[5,1]}'), "given as shaded"),
    (link('zS:{"21":2}'), "given as white"),
    (link('zY:{"83":[1,"circle_SS",2]}'), "a symbol on the edge of the cell at row 1, column 1"),
    (link('zY:{"11":[1,"arrow_N_B",2]}'), "a symbol beside the board"),
    (with_number(146, '["<",1,"1"]'), "'<' is in no cell"),
    (with_number(23, '["12",1,"4"]'), "is a Tapa clue"),
    (with_number(23, '[[1,0,1],1,"7"]'), "is a set of candidates"),
    (with_number(23, '["1",6,"1"]'), "is circled"),
    (with_number(23, '["1",4,"1"]'), "is white"),
    (with_number(23, '["1_2",1,"2"]'), "is '1_2'"),
    (link(tags='["ayeheya (ekawayeh)","lits"]'), "also tagged 'lits'"),
    (link(tags='["heyawake (loop)"]'), "tagged 'heyawake (loop)'"),
    (link(header=described("https://puzz.link/p?aqre/5/3/48")), "type is 'aqre'"),
    (link(header=described("https://puzz.link/p?heyawake/v:/5/3/48")), "variant rules"),
    (link(header=described("", background("a.png"))), "a background picture"),
    (link(header=PLAIN.replace(",0,", ",45,")), "turned by '45' degrees"),
    (link(header=PLAIN.replace(",1,1", ",1,0")), "the mirrors are"),
    (link(given="{}", played=s.PENPA_LINES[3]), "in the solution layer"),
    ("m=solve&p=https://puzz.link/p?lits/5/3/48gs3", "type is 'lits'"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_what_is_refused(text, message):
    with pytest.raises(hw.InputError, match=re.escape(message)):
        hw.parse(text)


@pytest.mark.parametrize(("marks", "mode"), [(None, "solve"), (s.MARKS, "edit")])
def test_our_link_opens_for_solving(marks, mode):
    written = hw.dumps(s.PUZZLE, "penpa", marks=marks)
    lines = lines_of(written)
    tools = json.loads(lines[11])
    assert f"#m={mode}&p=" in written and len(lines) == 19
    assert (tools["qa"], tools["pu_a"]["edit_mode"]) == ("pu_a", "surface")
    assert lines[2] == (lines[11] if marks else '["1","2","1"]~"surface"~["",1]')
    assert json.loads(lines[17]) == ["heyawake"]


AYEHEYA = {
    "Penpa+'s tag": link(tags='["ayeheya (ekawayeh)"]'),
    "both tags": link(tags='["heyawake","Ayeheya"]'),
    "its source": link(header=described(s.AYEHEYA.to_url()), tags='["heyawake"]'),
    "its title alone": link(header=described().replace("Title: ", "Title: Ekawayeh 3")),
}


@pytest.mark.parametrize("name", AYEHEYA)
def test_what_is_ayeheya(name):
    assert hw.parse(AYEHEYA[name]) == s.AYEHEYA


@pytest.mark.parametrize("text", ["<img src=x>, Tom & Jerry", "&lt; 5%2C zS null", "春のへや 🌸"])
def test_a_title_and_an_author_stay_text(text):
    written = hw.dumps(s.PUZZLE, "penpa", title=text, author=f"Ayeheya\n{text}")
    assert shown_by_penpa(written)[:2] == [text, f"Ayeheya {text}"]
    assert hw.parse(written) == s.PUZZLE


@pytest.mark.parametrize("language", hw.LANGUAGES)
def test_the_rules_are_those_of_the_variant(language):
    words = words_of(language)["book"]
    rules = [words["rules.task"], *(words[f"rule.{rule}"] for rule in hw.Rule)]
    for puzzle, name, own in (s.PUZZLE, "name", rules[:-1]), (s.AYEHEYA, "name.ayeheya", rules):
        written = hw.dumps(puzzle, "penpa", language=language)
        assert shown_by_penpa(written) == [words[name], "", words[name], *own]


def test_only_a_unique_puzzle_has_an_answer_check():
    puzzle = hw.generate(8, seed="check")
    solution = hw.solve(puzzle).solution
    points = sorted(str(12 * (r + 2) + c + 2) for r, c in solution.shaded)
    assert points != sorted(points, key=int)
    fresh, game = (hw.dumps(puzzle, "penpa", marks=m) for m in (None, ["." * 8] + ["-" * 8] * 7))
    for written, settings in (fresh, 7), (game, 8):
        assert part_of(written, "a") == json.dumps([points, *[[]] * 5]).replace(" ", "")
        checks = json.loads(lines_of(written)[settings])
        assert [name for name in checks if checks[name]] == ["sol_surface"]
    assert game.endswith("&l=solvedup") and hw.parse_marks(game).rows()[0] == "." * 8
    assert "&a=" not in hw.dumps(puzzle, "penpa", marks=solution)
    assert "&a=" not in hw.dumps(hw.Puzzle.from_room_ids(["ab", "ab"]), "penpa")


@pytest.mark.parametrize(
    ("format", "given", "message"),
    [
        ("json", {"title": "A"}, "json format cannot hold a title"),
        ("penpa", {"author": 5}, "the author must be a text"),
        ("penpa", {"language": "xx"}, "unknown language"),
    ],
)
def test_a_heading_that_cannot_be_written(format, given, message):
    with pytest.raises(hw.InputError, match=message):
        hw.dumps(s.PUZZLE, format, **given)
