"""All that the page and the element say comes from the language's file."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import httpx
import pytest
from play_support import made_up_step, running

import heyawake as hw
from heyawake._text.words import WORDS
from heyawake.play._wording import keys_named, page_words

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "src/heyawake/play/static"
PAGES = sorted(PAGE.glob("*.html"))
SCRIPTS = [*PAGE.rglob("*.js"), *ROOT.glob("js/site/**/*.js"), *ROOT.glob("js/src/element*.js")]
ALL = page_words(WORDS)
MARKUP = '<i title="x">&amp;'


def read(*paths):
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def exported(module):
    pairs = re.findall(r"export const (\w+) = (.*?);\n(?=export|\Z)", module, re.S)
    return {name: json.loads(value) for name, value in pairs}


def test_every_key_is_used_and_every_key_that_is_used_is_there():
    named = keys_named(read(*PAGES, *SCRIPTS), ALL)
    assert [name for name, keys in named.items() if not keys] == []
    built = re.findall(r'"([\w.]+)"', read(ROOT / "js/tools/hosting.py"))
    assert WORDS["page"].keys() - {key for keys in named.values() for key in keys} <= set(built)


def test_no_call_hides_its_key():
    scripts = read(*(path for path in SCRIPTS if path.name not in ("words.js", "language.js")))
    assert re.findall(r'\bword(?:Parts)?\(\s*[^"`\s].*', scripts) == []


def test_each_family_of_keys_is_whole():
    marks = "shaded", "dot", "blank"
    families = {
        "level.{}": hw.Level,
        "level.{}.title": hw.Level,
        "rule.{}.title": hw.Rule,
        "technique.{}.title": [*hw.Technique, *hw.Pattern],
        "technique.{}.help": [*hw.Technique, *hw.Pattern],
        "origin.symmetry.{}": hw.Symmetry,
        "origin.clues.{}": set(hw.Clues) - {"thin"},
        "origin.rooms.{}": set(hw.Rooms) - {"rectangles"},
        "answer.{}.title": set(hw.Status) - {"none"},
        "answer.failed.{}": ("none", "undecided"),
        "speech.room.{}.one": hw.RoomState,
        "speech.now.{}": set(hw.RoomState) - {"open"},
        "speech.was.{}": set(hw.RoomState) - {"open"},
        "speech.mark.{}": marks,
        "speech.mode.{}": marks[:2],
        "speech.side.{}": ("above", "right", "below", "left"),
        "speech.{}.done": ("undo", "redo"),
        "speech.{}.none": ("undo", "redo"),
        "hint.mark.{}": marks,
        "look.made.{}": marks,
        "copy.{}.button": ("link", "address", "board"),
        "copy.{}.done": ("link", "address", "board"),
        "import.count.{}.one": ("taken", "same", "older", "damaged", "full"),
        "save.fault.{}": ("newer", "damaged", "refused", "undo", "marks"),
        "book.rule.{}": hw.Rule,
        "editor.status.{}": hw.Status,
        "editor.unsaved.{}": ("tab", "page"),
        "editor.import.{}.one": ("taken", "same", "damaged", "full"),
    }
    wanted = {key.format(name) for key, names in families.items() for name in names}
    stems = {key.rpartition(".")[0] for key in ALL if key.endswith((".one", ".many"))}
    wanted |= {f"{stem}.{form}" for stem in stems for form in ("one", "many")}
    assert wanted - ALL.keys() == set()
    # Nor does a part that varies hide a key that nothing can ask for.
    named = keys_named(read(*PAGES, *SCRIPTS), WORDS["page"])
    plain = {key for name, keys in named.items() if "${" not in name for key in keys}
    assert {key for keys in named.values() for key in keys} - plain <= wanted


def test_the_page_has_no_words_of_its_own():
    texts = []

    class Reader(HTMLParser):
        handle_data = texts.append

        def handle_starttag(self, tag, attributes):
            texts.extend(v for k, v in attributes if k in ("aria-label", "placeholder", "title"))

    Reader().feed(read(*PAGES))
    assert re.findall(r"[A-Za-z]{2,}", " ".join(texts)) == ["null"]
    sentences = re.findall(
        r'["`][A-Z][a-z]+ [a-z]+.*', re.sub(r"//.*", "", read(*PAGE.rglob("*.js")))
    )
    assert sentences == []


def test_the_static_game_has_the_servers_words_and_the_element_only_its_own(site, address):
    served = exported(httpx.get(f"{address}static/english.js", trust_env=False).text)
    static = exported(read(site / "static/english.js"))
    examples = "chooser.link.example", "chooser.link.example.static"
    assert static["LEVELS"] == served["LEVELS"]
    assert static["WORDS"].keys() ^ served["WORDS"].keys() <= {"server.silent", *examples}
    assert ">Another puzzle<" in read(site / "index.html")  # before any script has run
    for name in ("page.js", "locales/de.js"):
        own = read(site / "heyawake" / name)
        assert '"tool.undo":' in own
        assert not re.findall(r'"(?:help|games|chooser)\.', own)


@pytest.fixture
def other_words():
    setup = f"""
from heyawake._text.words import WORDS
for section in (WORDS["page"], WORDS["techniques"]):
    section.update({{k: {MARKUP!r} + v for k, v in section.items() if k != "locale"}})
"""
    with running(setup=setup) as server:
        yield server.address


def test_words_are_put_in_as_text(new_player, other_words):
    player = new_player(other_words).open().tap((0, 0)).settle()
    step = made_up_step("A", dots=[[1, 1]], technique="zero")
    player.page.route("**/api/hint", lambda route: route.fulfill(json={"step": step}))
    assert player.keys("h").keys("h").text("#note h2") == f"{MARKUP}Zero room"
    assert player.each("#modes", "it.ariaLabel") == [f"{MARKUP}What a tap places"]
    assert player.keys("?").text("#help-title") == f"{MARKUP}How to play"
    assert player.text("#technique-zero + dd").startswith(MARKUP + ALL["technique.zero.help"])
    assert not player.boxes("i")


def test_another_table_takes_over_with_its_own_plurals_and_dates(player):
    forms = {"more.one": "1", "more.few": "2 to 4", "more.many": "{count}"}
    said = player.page.evaluate(
        """async table => {
            const { pageWords, word } = await import("./static/words.js");
            const { dayName } = await import("./static/heading.js");
            pageWords.use("de", { page: table }); // a tag that the engine has
            const counted = [1, 22, 12].map(count => word("more", { count }));
            return [...counted, dayName("2020-03-01"), word("hint.back")];
        }""",
        {"locale": "pl", "check.fine.title": "Dobrze", **forms},
    )
    assert said == ["1", "2 to 4", "12", "1 marca 2020", "Back"]
    assert player.keys("c").text("#note h2") == "Dobrze"
