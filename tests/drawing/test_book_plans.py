"""Reading a plan: each fault is named with its place, before any puzzle is made."""

from datetime import date

import pytest
from drawing_samples import UNIQUE, plan, saved, thin_books, white

import heyawake as hw
from heyawake._book import gathering
from heyawake._book.plan import read_plan

pytestmark = thin_books
LINK = UNIQUE.to_url()
PLAN = '''title = "A book"
copyright = """
[[chapter]]
count = a line of text
"""

[[chapter]]
puzzles = "mine.txt"

[[chapter]]
size = "6"
count = 2
'''


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(gathering, "gathered", None)

    def message(plan, path="book.pdf", **options):
        before = set(tmp_path.iterdir())
        with pytest.raises(hw.InputError) as caught:
            hw.book(plan, path, **options)
        assert set(tmp_path.iterdir()) == before
        return str(caught.value)

    return message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_plan_finds_its_files_beside_itself(tmp_path, encoding):
    (tmp_path / "plan.toml").write_text(PLAN, encoding, newline="\r\n")
    saved(tmp_path / "mine.txt", UNIQUE)
    assert hw.book(tmp_path / "plan.toml", tmp_path / "a.pdf") == 12
    assert next(hw.load_all(tmp_path / "a.jsonl")) == UNIQUE


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "count = 2",
            "cuont = 2",
            "plan.toml, chapter 2, 'cuont': unknown key: did you mean 'count'",
        ),
        ("count = 2", 'count = "two"', "plan.toml, chapter 2, 'count': it must be a whole number"),
        ("count = 2", "", "plan.toml, chapter 2: 'count' is missing"),
        ("count = 2", "count = 2\ntutorial = true", "'tutorial': this key belongs above the first"),
        ("mine", "lost", "plan.toml, chapter 1, 'puzzles': lost.txt: the file is missing"),
        ("mine.txt", "plan.toml", "plan.toml, chapter 1, 'puzzles': plan.toml"),
        ('"A book"', "A book", "line 1, column 9); a text needs quotes"),
        ('"A book"', "“A book”", "use straight quotes"),
        ('"A book"', "'Tom's book'", "a text with quotes in it goes between"),
        ('"A book"', '"A "big" book"', "a text with quotes in it goes between"),
        ('"A book"', '"A book', "close the quotes"),
        ('"A book"', '""', "'title' is empty"),
        ('"A book"', "1.10", "'title': it must be text: put it in quotes"),
        ('"A book"', "None", "give the key a value, or leave it out"),
        ("title =", "title:", "write a key, then =, then its value"),
        ("title =", "// mine\ntitle =", "a comment starts with #"),
        ("title =", "tutorial = True\ntitle =", "; write true or false, in lower case"),
        ("title =", 'font = "https://example.com/a.ttf"\ntitle =', "a file's name, not a link"),
        ("title =", f'puzzles = "{LINK}"\ntitle =', "puzzles go under a [[chapter]]"),
        ("mine.txt", r"C:\Users\me\mine.txt", "line 8, column 16); a backslash in double quotes"),
        ("mine.txt", r"D:\puzzles\mine.txt", "use single quotes"),
        ("mine.txt", r"C:\temp\new.txt", r"no file 'C:\temp\new.txt'; a backslash"),
        ("mine.txt", f"{LINK}99", "chapter 1, 'puzzles': entry 1: "),
        ('"mine.txt"', f'["mine.txt", "{LINK}"]', "entry 2, line 1: this puzzle is in the book"),
        ('"mine.txt"', "30", "for a number of puzzles, write 'count'"),
        ('"mine.txt"', "[]", "the list is empty"),
        ('"6"', "6x8", 'write size = 10 or size = "10x14"'),
        ('"6"', "[6, 7, 8]", "[6, 7, 8] is not a size"),
        ("count = 2\n", "count = 1,000", "line 12, column 10); write a plain number"),
        ("count = 2", "count = 2\ncount = 3", "this key is given twice"),
        ("count = 2", "count = 2\n[chapter]", "each chapter starts with [[chapter]]"),
        ("count = 2", "count = 2\nscore = (1.5, 2.5)", "write score = [1.5, 2.5] or"),
        ("count = 2", "count = 2\nscore = 1.5-2.5", "write score = [1.5, 2.5] or"),
        ("count = 2", "count = 2\nrequire = [trial]", 'write a list as in ["one", "two"]'),
        pytest.param("2", "9" * 5000, "a number with too many digits", id="digits"),
        pytest.param("2", "[" * 5000, "nested too deeply", id="brackets"),
        ("A book", "\udce9", "line 1: this is not UTF-8"),
    ],
)
def test_a_fault_in_a_file_has_its_place(refusal, tmp_path, old, new, said):
    (tmp_path / "plan.toml").write_text(PLAN.replace(old, new), "utf-8", "surrogateescape")
    saved(tmp_path / "mine.txt", UNIQUE)
    assert said in refusal("plan.toml")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"title": None}, "the plan: 'title' is missing"),
        ({"title": ["a"]}, "'title': it must be text"),
        ({"title": "a\n" * 60}, "'title': it is too long for the title page"),
        ({"author": "\U000f0041"}, "'author': '\\U000f0041' needs a font"),
        ({"copyright": "a\0"}, "'copyright': it holds U+0000"),
        ({"paper": "b5"}, "'paper': unknown paper"),
        ({"paper": "3x5"}, "at least 4 inches"),
        ({"tutorial": "maybe"}, "'tutorial': it must be true or false"),
        ({"seed": 1.5}, "'seed': it must be text: put it in quotes"),
        ({"version": 2, "novelty": 1}, "version 2 of a plan"),
        ({"generator": 99}, "generator 99 is not known here"),
        ({"font": "lost.ttf"}, "'font': cannot read the font"),
        ({"language": "tlh"}, "'language': unknown language"),
        ({"paper_colour": "pink"}, "'paper_colour': unknown colour of paper"),
        ({"colours": ["navy"]}, "'colours': 'navy' is not a colour"),
        ({"colours": []}, "'colours': give the ground"),
        ({"cover_puzzle": 3}, "'cover_puzzle': the book has only 2 puzzles"),
        ({"cover_picture": "lost.png"}, "'cover_picture': cannot read 'lost.png'"),
        ({"cover_picture": __file__}, "is not a whole JPEG"),
        ({"blurb": "word " * 3000}, "'blurb': it is too long for the back cover"),
        ({"foreword": "\U000f0041"}, "'foreword': '\\U000f0041' needs a font"),
        ({"size": 8}, "'size': this key belongs under a [[chapter]]"),
        ({"chapter": []}, "add a [[chapter]]"),
        ({"chapter": 8}, "start each chapter with [[chapter]]"),
        ({"puzzles": "lost.jsonl"}, "cannot read 'lost.jsonl'"),
    ],
)
def test_a_fault_of_the_book(refusal, keys, said):
    assert said in refusal(plan() | keys)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"size": "big"}, "'size': 'big' is not a size"),
        ({"size": 40}, "'size': a 40×40 board is too large"),
        ({"size": 14, "per_page": 6}, "lower 'per_page'"),
        ({"per_page": 3}, "'per_page': a page holds 1, 2, 4 or 6"),
        ({"count": 0}, "'count': it must be from 1"),
        ({"difficulty": "tough"}, "'difficulty': unknown difficulty"),
        ({"score": "high"}, "'score': 'high' is not a range of scores"),
        ({"score": 3}, 'write [1.5, 2.5] or "1.5-2.5"'),
        ({"difficulty": None, "rooms": "rectangles", "require": "gap_count"}, "gap_count needs"),
        ({"score": [1, 60], "count": 9}, "'score': a score from 1 to 60 is out of reach"),
        ({"score": [1, 2], "generator": 1}, "generator 1 cannot aim at a score"),
        ({"require": ["trial"]}, "'require': no easy puzzle uses trial"),
        ({"variant": "nurikabe"}, "'variant': unknown variant"),
        ({"variant": "ayeheya", "generator": 1}, "'variant': generator 1"),
        ({"timeout": -1}, "'timeout': "),
        ({"puzzles": "a.txt", "count": 3}, "'count': this chapter has its own 'puzzles'"),
        ({7: 1}, "'7': unknown key"),
    ],
)
def test_a_fault_of_a_chapter(refusal, keys, said):
    message = refusal(plan({}, keys))
    assert message.startswith("the plan, chapter 2")
    assert said in message


def meaning(given):
    read = read_plan(given)
    chapters = [(own.title, own.per_page, own.source) for own in read.chapters]
    return read.title, read.copyright, read.paper, read.tutorial, chapters


@pytest.mark.parametrize(
    ("key", "written", "meant"),
    [
        ("tutorial", "True", True),
        ("tutorial", "yes", True),
        ("tutorial", "false", False),
        ("title", 2027, "2027"),
        ("copyright", 2027, "2027"),
        ("seed", date(2027, 1, 2), "2027-01-02"),
        ("paper", [5.5, 8], "5.5x8"),
        ("per_page", "2", 2),
        ("generator", "1", 1),
        ("chapter", {"size": 8, "count": 1}, [{"size": 8, "count": 1}]),
    ],
)
def test_a_books_value_with_one_meaning_is_taken(key, written, meant):
    assert meaning(plan() | {key: written}) == meaning(plan() | {key: meant})


@pytest.mark.parametrize(
    ("key", "written", "meant"),
    [
        ("score", "1.5-2.5", [1.5, 2.5]),
        ("score", "1.5 to 2.5", [1.5, 2.5]),
        ("score", ["1.5", "2.5"], [1.5, 2.5]),
        ("count", "3", 3),
        ("count", 3.0, 3),
        ("size", ["7", 8], "7x8"),
        ("timeout", "2.5", 2.5),
        ("symmetry", "none", None),
        ("symmetry", False, None),
        ("require", "split,trial", ["split", "trial"]),
    ],
)
def test_a_chapters_value_with_one_meaning_is_taken(key, written, meant):
    one, other = (plan({"difficulty": None, key: value}) for value in (written, meant))
    assert meaning(one) == meaning(other)


def test_a_chapter_takes_links_and_files(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    puzzles = [UNIQUE, *(white(2, height) for height in range(2, 7))]
    links = [puzzle.to_url() for puzzle in puzzles]
    saved(tmp_path / "mine.txt", puzzles[4])
    given = (
        links[0],
        "\n".join(links[1:3]),
        [links[3], "~/mine.txt", hw.dumps(puzzles[5], "pzprv3")],
    )
    hw.book(plan(*({"puzzles": own} for own in given)), tmp_path / "a.pdf")
    assert list(hw.load_all(tmp_path / "a.jsonl")) == puzzles


def test_too_many_puzzles(refusal):
    assert "5,000 puzzles at most" in refusal(plan({"count": 3000}, {"count": 3000}))


def test_bad_arguments(refusal):
    assert "file name or a mapping" in refusal(7)
    assert "cannot read the plan" in refusal("lost.toml")
    assert "in .pdf" in refusal(plan(), "book.svg")
    assert "there is no folder" in refusal(plan(), "lost/book.pdf")
    assert "must be a function" in refusal(plan(), progress=1)
