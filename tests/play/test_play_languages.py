"""The game and the editor in each language, served and from static files."""

import json
import re

import pytest
from editor_support import Setter
from play_hosting import serving
from play_support import EASY, HARD, SEVERAL, phone

import heyawake as hw
from heyawake._text.words import words_of
from heyawake.play._wording import page_words

OTHERS = hw.LANGUAGES[1:]
GERMAN, JAPANESE = page_words(words_of("de")), page_words(words_of("ja"))
# What is cut off by its own box or by the window's sides.
SPILLS = """() => [...document.querySelectorAll("button, label, h1, h2, dt, dd, .pages, .panel")]
    .filter(it => {
        const { left, right } = it.getBoundingClientRect();
        const spills = it.scrollWidth > it.clientWidth + 1 || left < 0 || right > innerWidth + 0.5;
        return it.checkVisibility() && it.clientWidth && spills;
    }).map(it => it.id || it.innerText.slice(0, 40))"""


@pytest.fixture(params=["served", "static"])
def either(request, address):
    if request.param == "served":
        yield address
    else:
        with serving(request.getfixturevalue("site")) as static:
            yield static


def speaks(player, language):
    player.page.wait_for_selector(f"html[lang={language}]", state="attached")
    return player.settle()


def switch(player, language):
    player.page.select_option("#language", language)
    return speaks(player, language)


def spills(player):
    wide = player.page.evaluate("document.documentElement.scrollWidth")
    assert wide <= player.page.viewport_size["width"]
    return player.page.evaluate(SPILLS)


@pytest.mark.parametrize(("locale", "language"), [("de-AT", "de"), ("ja", "ja"), ("fr", "en")])
def test_the_game_follows_the_browser_and_loads_no_other(new_player, either, locale, language):
    words, asked = page_words(words_of(language)), []
    player = new_player(either, locale=locale)
    player.page.context.on("request", lambda request: asked.append(request.url))
    speaks(player.open(), language)
    assert player.text("#hint") == words["tool.hint"]
    assert player.each("#board", "it.ariaLabel") == [words["board.label"].format(width=6, height=6)]
    assert hw.translate(hw.hint(EASY), language) in player.whole().keys("h").text()
    assert set(re.findall(r"locales/(\w+)", " ".join(asked))) == {language} - {"en"}


def test_the_switch_keeps_the_game_and_is_remembered_in_the_editor_too(new_player, either):
    player = new_player(either, locale="de").open().tap((0, 0), (0, 1)).settle()
    switch(player, "ja")
    said = player.keys("c").text()
    assert JAPANESE["rule.adjacent.title"] in said and "1行" in said
    assert not re.search("[A-Za-z]", player.keys("r").each("#speech", "it.textContent")[0])
    assert player.reload().text("#hint") == JAPANESE["tool.hint"]
    assert player.shaded() == {(0, 0), (0, 1)}
    setter = Setter.of(player).open(SEVERAL)
    assert not re.search("[A-Za-z]", setter.verdict())
    english = switch(setter, "en").verdict()
    assert re.search("[Ss]olutions", english) and setter.reload().verdict() == english


def test_a_switch_back_leaves_no_word_behind(player):
    def said():
        return player.settle().page.evaluate(
            """[...document.querySelectorAll("body :not(.speech, .speech *)")].map(
                it => [it.children.length || it.textContent, it.ariaLabel, it.placeholder])"""
        )

    before = said()
    switch(player, "ja")
    english = {text for texts in before for text in texts if re.search("[a-z]{3} ", str(text))}
    assert english & {text for texts in said() for text in texts} == set()
    switch(player, "en")
    assert said() == before


def test_the_address_may_name_a_language_until_the_player_chooses(new_player):
    player = new_player().visit("?lang=de")
    assert player.text("#hint") == GERMAN["tool.hint"]
    assert Setter.of(player).open().text("#lock") == GERMAN["editor.lock"]
    switch(player.visit(), "ja")
    assert player.visit("?lang=de").text("#hint") == JAPANESE["tool.hint"]


def test_a_language_that_does_not_load_is_named_and_not_remembered(new_player):
    player = new_player(locale="de")
    player.page.route("**/locales/*", lambda route: route.abort())
    assert player.open().text("#hint") == "Hint"
    player.page.select_option("#language", "ja")
    player.page.get_by_text("That language did not load").wait_for()
    assert player.page.input_value("#language") == "en"
    player.page.unroute("**/locales/*")
    assert player.reload().text("#hint") == GERMAN["tool.hint"]


def test_a_language_works_offline_once_it_has_been_used(new_player, site):
    kept = "name => caches.match(name).then(Boolean)"
    with serving(site) as root:
        player = new_player(root, locale="de").open()
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
        for _ in range(200):
            if player.page.evaluate(kept, "static/locales/de.json"):
                break
            player.page.wait_for_timeout(100)
        assert not player.page.evaluate(kept, "static/locales/ja.json")
    player.page.context.set_offline(True)
    assert hw.translate(hw.hint(HARD), "de") in player.open(HARD).whole().keys("h").text()
    assert GERMAN["editor.lock"] == Setter.of(player).open().text("#lock")


def test_numbers_and_dates_are_the_languages_own(new_player):
    player = new_player(locale="de").visit("#date=2020-03-01")
    assert "1. März 2020" in player.text("#day")
    assert ["2.5", "2,5"] in player.each("#score option", "[it.value, it.text]")
    assert "2020年3月1日" in switch(player, "ja").text("#day")
    setter = switch(Setter.of(player).open(HARD), "de")
    assert f"{hw.grade(HARD).score:.2f}".replace(".", ",") in setter.verdict()


@pytest.mark.parametrize("text", ["kein Rätsel", "heyawake/6/6/o", json.dumps({"width": 2})])
def test_bad_text_is_refused_in_the_language(new_player, either, text):
    player = new_player(either, locale="ja").open()
    player.page.fill("#link", text)
    said = player.press(JAPANESE["chooser.open"]).text("#choice-error")
    assert said.endswith("。") and not re.search("[a-z]+ [a-z]+ [a-z]+", said)


@pytest.mark.parametrize("language", OTHERS)
def test_the_game_fits_the_narrowest_phone(new_player, language):
    player = new_player(locale=language, **phone(320, 568)).open(HARD)
    assert player.in_sight("#board, header button, .tools button, #hint, #check, #note")
    for key in "hhhpc?":
        assert spills(player.keys(key)) == []
    player.keys("Escape").page.click("#open-games")
    assert spills(player) == []


@pytest.mark.parametrize("language", OTHERS)
def test_the_editor_fits_the_narrowest_phone(new_player, language):
    setter = Setter.of(new_player(locale=language, **phone(320, 568))).open(HARD)
    assert setter.in_sight("#board, header button, .language, #modes button, #tabs button")
    for button in [
        *setter.page.locator("#tabs button").all(),
        setter.page.locator("#open-starter"),
    ]:
        button.click()
        assert spills(setter) == []
