"""Drafts are kept, listed and exported."""

import json

import pytest
from editor_support import Setter
from play_support import EASY, FILL, HARD, HTML_SEED
from test_play_backup import imported

import heyawake as hw

# As they were first written. Never change these: every later release must open them.
DRAFT_1 = (
    '{"version":1,"board":{"variant":"ayeheya","width":3,"height":2,"walls":"010010",'
    '"clues":[[0,2],[2,"?"]],"locks":[0]},"title":"Two","author":"Ann","symmetry":"rotate",'
    '"changed":1900000000000,"undo":[{"variant":"heyawake","width":2,"height":1,"walls":"00",'
    '"clues":[],"locks":[]}],"redo":[]}'
)
EXPORT_2 = f'{{"format":"heyawake-games","version":2,"games":[],"drafts":[{DRAFT_1}]}}'
TWO = hw.Puzzle.from_room_ids(["aab"] * 2, {"a": 2, "b": "?"}).as_variant("ayeheya")


@pytest.fixture
def setter(new_player):
    return Setter.of(new_player())


def test_the_puzzle_in_play_becomes_a_draft_that_outlasts_a_reload(player):
    player.page.click("a[href^='make.html?p=']")
    setter = Setter.of(player).settle()
    assert setter.puzzle() == EASY
    turned = setter.press("Turn").press("Share").puzzle()
    setter.page.fill("[name=title]", HTML_SEED)
    assert setter.reload().puzzle() == turned and setter.text("#title") == HTML_SEED
    assert setter.press("Undo").open(HARD).open(EASY).text("#title") == HTML_SEED
    assert setter.open().press("Drafts").text("#drafts li b") == f"Untitled {HTML_SEED}"
    assert setter.puzzle() == EASY and not setter.boxes("#drafts img")
    assert len(setter.press("Delete").storage()) == 1
    assert len(setter.press("Restore").press("Duplicate").storage()) == 3
    assert setter.puzzle() == HARD


def test_a_stored_draft_opens_whole_and_an_unreadable_one_stays(setter):
    others = {"heyawake:draft:b": DRAFT_1.replace(":1,", ":2,", 1), "heyawake:draft:c": "{"}
    stored = {"heyawake:draft:a": DRAFT_1, **others}
    setter.visit("make.html").page.evaluate("all => Object.assign(localStorage, all)", stored)
    assert "2 more drafts" in setter.press("Drafts").text("#unread")
    setter.page.locator("#drafts li", has_text="Two").get_by_text("Open").click()
    assert setter.settle().puzzle() == TWO and setter.locked() == {(1, 1)}
    assert setter.each("#symmetry, [name=author]", "it.value") == ["rotate", "Ann"]
    assert setter.press("Undo").puzzle().width == 2
    assert setter.storage().items() > others.items()


def test_a_full_storage_loses_nothing(setter):
    setter.open(EASY).page.evaluate(FILL)
    mirrored = setter.open(HARD).press("Mirror").puzzle()
    assert "storage is full" in setter.text("#unsaved")
    assert setter.reload().puzzle() == mirrored and "storage is full" in setter.text("#unsaved")
    assert len(setter.press("Drafts").boxes("#drafts li")) == 2
    setter.page.evaluate("for (let n = 0; n < 99; n++) localStorage.removeItem(n)")
    assert setter.press("Close").press("Undo").puzzle() == HARD and not setter.text("#unsaved")
    assert len(setter.storage()) == 2


def test_every_draft_that_waited_is_saved_once_there_is_room(setter):
    setter.open(EASY).page.evaluate(FILL)
    setter.open(HARD).open(TWO).open(EASY)
    assert "storage is full" in setter.text("#unsaved")  # of the two that are not open
    other = Setter(setter.page.context.new_page(), setter.address).open()
    other.page.evaluate("for (let n = 0; n < 99; n++) localStorage.removeItem(n)")
    setter.page.wait_for_selector("#unsaved:empty", state="attached")
    assert len(other.open().press("Drafts").boxes("#drafts li")) == 3


def test_two_tabs_keep_one_draft_in_step(setter):
    other = Setter(setter.open(HARD).page.context.new_page(), setter.address).open()
    turned = other.press("Turn").puzzle()
    setter.page.wait_for_selector("#undo[aria-disabled=false]")
    assert setter.puzzle() == turned


def test_drafts_travel_in_the_export_of_my_games(player):
    assert imported(player, EXPORT_2) == "1 draft imported."
    assert imported(player, EXPORT_2) == "1 draft was here already."
    assert "1 draft in the file is damaged" in imported(player, EXPORT_2.replace("010010", "01"))
    with player.page.expect_download() as download:
        player.press("Export")
    assert json.loads(download.value.path().read_bytes()) == json.loads(EXPORT_2)
    assert imported(player, EXPORT_2.replace("[0,2]", "[0,1]")) == "1 draft imported."
    player.page.evaluate(FILL)
    assert "no room for 1 draft" in imported(player, EXPORT_2.replace("Two", "Three"))
    assert len(Setter.of(player).open().press("Drafts").boxes("#drafts li")) == 2
