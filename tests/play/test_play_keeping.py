"""Nothing is lost: reloads, saves of other versions, late replies and a server that has gone."""

import json

import httpx
import pytest
from play_support import EASY, HARD, Player, interrupt, running

import heyawake as hw

KEY = "heyawake:game:1:" + EASY.to_url().partition("?")[2]
# As release 1.0 writes it. Never change this: every later release must open it.
VERSION_1 = (
    '{"version":1,"marks":["#-----","------","------","------","------","-----."],'
    '"undo":[[[0,"-","#"]],[[35,"-","."]]],"redo":[[[7,"-","#"]]]}'
)


def with_save(player, text):
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    return player.reload()


def test_a_reload_keeps_marks_and_history(player):
    player.tap((0, 0)).tap((5, 5), button="right").tap((1, 1)).press("Undo").reload()
    assert player.storage() == {KEY: VERSION_1}
    assert player.marks() == ({(0, 0)}, {(5, 5)})
    assert player.press("Reset").reload().press("Undo").marks() == ({(0, 0)}, {(5, 5)})


def test_a_save_of_version_1_opens(player):
    assert with_save(player, VERSION_1).marks() == ({(0, 0)}, {(5, 5)})
    assert player.press("Redo").shaded() == {(0, 0), (1, 1)}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (VERSION_1[:40], "damaged"),
        (VERSION_1.replace("35", "36"), "damaged"),
        (json.dumps({"version": 999, "cells": "?"}), "newer version"),
    ],
    ids=["cut", "off the board", "newer"],
)
def test_a_save_that_cannot_be_read_is_left_alone(player, text, said):
    assert said in with_save(player, text).text("#unsaved:visible")
    assert player.tap((2, 2)).reload().marks() == ({(2, 2)}, set())
    assert player.storage()[KEY] == text


def test_a_full_storage_gives_up_old_moves_and_then_says_so(player):
    player.tap((0, 0)).drag((2, 0), (2, 5)).drag((4, 0), (4, 5))
    shaded = player.shaded()
    fill = """() => {
        for (let size = 1 << 22, n = localStorage.length; size; size >>= 1) {
            try { for (;;) localStorage.setItem(n++, "x".repeat(size)); } catch {}
        }
    }"""
    player.page.evaluate(fill)
    assert player.open(HARD).tap((0, 0)).reload().shaded() == {(0, 0)}
    assert player.open(EASY).shaded() == shaded
    player.page.evaluate(fill)
    assert player.press("10×10").tap((0, 0)).shaded() == {(0, 0)}
    assert "storage is full" in player.text("#unsaved:visible")


def test_two_tabs_share_one_game(player):
    other = Player(player.page.context.new_page(), player.address).open().tap((0, 0))
    player.page.wait_for_selector("#board .marks .shaded")
    assert player.tap((2, 2)).reload().shaded() == {(0, 0), (2, 2)} and not other.faults


def test_marks_show_at_once_and_a_late_check_is_dropped(player):
    *most, last = sorted(hw.solve(EASY).solution.shaded)
    player.tap(*most).settle()
    release = player.hold("check")
    assert last in player.tap(last).shaded()
    player.tap(last)
    assert not release().solved() and "Solved" not in player.text()


@pytest.mark.parametrize(("button", "route"), [("#hint", "hint"), ("#answer", "solve")])
def test_a_late_hint_or_answer_is_dropped(player, button, route):
    release = player.hold(route)
    player.page.click(button)
    player.tap((0, 0))
    assert release().marks() == ({(0, 0)}, set())
    assert player.page.is_visible("#note-resting") and not player.cells(".proposed")


def test_the_last_puzzle_asked_for_wins(player):
    release = player.hold("generate")
    player.page.get_by_role("button", name="7×7").click()
    player.press("8×8")
    assert release().puzzle().width == 8


def test_the_game_survives_its_server(new_player):
    solution = hw.solve(EASY).solution
    with running() as server:
        player = new_player(server.address).open()
        interrupt(server)
    player.tap(*solution.shaded).press("Hint")
    assert "Your marks are kept" in player.text("#offline:visible")
    assert player.shaded() == solution.shaded and not player.solved()
    with running(port=httpx.URL(server.address).port):
        player.press("Try again").page.wait_for_selector("#board .solved")
        assert not player.page.is_visible("#offline")
