"""Ayeheya in the game."""

import json

import heyawake as hw

TWINS = hw.Puzzle.from_room_ids(["aaab", "aaab", "cccb"], {"a": 2}, variant="ayeheya")
RULE = "Ayeheya has a fifth rule"


def test_the_chooser_and_the_address_give_an_ayeheya(player):
    def made(seed):
        return hw.generate(6, difficulty="easy", seed=seed, variant="ayeheya")

    player.page.fill("#seed", "plum")
    assert player.press("Easy").press("Ayeheya").puzzle() == made("plum")
    edited = "#" + player.page.url.partition("#")[2].replace("plum", "pear")
    assert player.visit(edited).puzzle() == made("pear")
    assert player.visit("#variant=ayeheya&difficulty=easy&seed=fig").puzzle() == made("fig")
    assert player.press("7×7").puzzle().variant == "ayeheya"
    assert player.press("Heyawake").puzzle().variant == "heyawake"
    assert "Ayeheya" not in player.text("header, #note")


def test_its_name_and_rule_are_shown_wherever_it_is(player):
    player.visit("#" + TWINS.to_url().partition("?")[2]).tap((0, 0))
    assert player.text("h1") == "Ayeheya" and player.page.title().startswith("Ayeheya 4×3")
    assert player.each("#board", "it.ariaLabel")[0].startswith("Ayeheya")
    assert "five rules" in player.press("Help").text("#help")
    assert RULE in player.press("Close").press("My games").text("#games [aria-label^=Ayeheya]")
    player.press("Close").page.emulate_media(media="print")
    assert RULE in player.text("footer")


def test_the_twin_is_pointed_out_and_checked(player):
    assert player.open(TWINS).tap((0, 0)).cells(".twin") == {(1, 2)}
    assert player.keys("ArrowRight").cells(".twin") == {(1, 1)}
    assert "Twin at row 2, column 2." in player.text("#speech")
    player.page.mouse.move(*player.point(1, 3))
    assert not player.cells(".twin")  # a centre
    assert player.tap((1, 2), button="right").press("Check").text("#note [data-rule=symmetry]")
    assert player.cells(".tints .wrong") >= {(0, 0), (1, 2)}


def test_an_earlier_release_cannot_take_its_save_for_heyawake(player):
    unlinkable = hw.Puzzle.from_room_ids(["a" * 70] * 70, {"a": 4500}, variant="ayeheya")
    for puzzle in (TWINS, unlinkable):
        player.paste(puzzle).keys("s")
    saves = player.storage()
    assert ["ayeheya" in key for key in saves] == [True, True]
    assert [json.loads(save)["version"] for save in saves.values()] == [2, 2]  # they read only 1
    assert player.reload().text("h1") == "Ayeheya"
