"""My games as a file, and asking the browser to keep them."""

import json

from play_support import EASY, FILL, HARD

# As it was first written. Never change this: every later release must open it.
VERSION_1 = (
    '{"format":"heyawake-games","version":1,'
    '"games":[{"puzzle":"heyawake/6/6/oo99b38fo0tsg02g111g00",'
    '"save":{"version":1,"marks":["#-----","------","------","------","------","-----."],'
    '"undo":[[[0,"-","#"]],[[35,"-","."]]],"redo":[],"played":1900000000000,"seconds":65}}]}'
)


def imported(player, text):
    """What the page says of a file."""
    if not player.boxes("dialog[open]"):
        player.press("My games")
    player.page.evaluate("document.getElementById('games-news').replaceChildren()")
    with player.page.expect_file_chooser() as asked:
        player.press("Import")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()}
    asked.value.set_files(file)
    player.page.wait_for_selector("#games-news p")
    return player.text("#games-news p")


def test_games_go_whole_to_another_browser(new_player, player):
    player.tap((0, 0), (2, 2)).press("Undo").press("7×7").press("Show answer").press("My games")
    with player.page.expect_download() as download:
        player.press("Export")
    text = download.value.path().read_text(encoding="utf-8")
    assert json.loads(text)["version"] == 1
    other = new_player().open(HARD)
    assert imported(other, text) == "2 games imported."
    assert other.storage() == player.storage() and len(other.boxes("#games li")) == 2
    assert imported(other, text) == "0 games imported. 2 games were here already."


def test_an_import_loses_no_marks(player):
    player.tap((3, 3))
    assert "played here later" in imported(player, VERSION_1.replace("1900000000000", "5"))
    assert player.shaded() == {(3, 3)}
    assert imported(player, VERSION_1.replace("1900000000000", "9" * 14)) == "1 game imported."
    assert player.marks() == ({(0, 0)}, {(5, 5)})
    assert player.press("Close").press("Undo").marks() == ({(3, 3)}, set())


def test_a_file_that_cannot_be_used_is_named_and_changes_nothing(player):
    for text, said in [
        ("", "not a whole file"),
        ("null", "not a whole file"),
        (VERSION_1[:-9], "not a whole file"),
        (VERSION_1.replace('"version":1,"games"', '"version":3,"games"'), "newer version"),
        (VERSION_1.replace("[35,", "[36,"), "1 game in the file is damaged"),
        (VERSION_1.replace("6/6/oo99b38fo0tsg02g111g00", "3/2/k01."), "damaged"),
        (VERSION_1.replace("heyawake/6", "<b>/6"), "damaged"),
        (VERSION_1.replace('"games":[', '"games":[null,7],"other":['), "2 games in the file"),
    ]:
        assert said in imported(player, text) and player.storage() == {}
    player.page.evaluate(FILL)
    assert "no room for 1 game" in imported(player, VERSION_1)
    player.page.evaluate("localStorage.clear()")
    assert imported(player, VERSION_1) == "1 game imported."
    assert player.press("Resume").puzzle() == EASY
    assert player.press("Undo").marks() == ({(0, 0)}, set())


def test_the_first_move_asks_the_browser_to_keep_the_storage(player):
    player.page.evaluate("void (window.asked = 0, navigator.storage.persist = async () => ++asked)")
    assert player.tap((0, 0), (2, 2)).page.evaluate("asked") == 1
