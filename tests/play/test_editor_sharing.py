"""A whole puzzle from a blank board to its links, served and static."""

import base64
import zlib

import pytest
from editor_support import Setter
from PIL import Image
from play_hosting import serving
from play_support import HARD, HTML_SEED, SEVERAL, phone

import heyawake as hw

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def set_a_puzzle(player):
    setter = Setter.of(player).open().blank(6, 6).select("Symmetric drawing", "Half turn")
    setter.drag((0, 0), (1, 1)).press("2").press("Finish").complete()
    setter.page.click("#results button >> nth=-1")
    puzzle = setter.settle().puzzle()
    assert setter.verdict().startswith("One solution: medium") and puzzle.rooms[0].clue == 2
    shapes = {frozenset(room.cells) for room in puzzle.rooms}
    assert shapes == {frozenset((5 - r, 5 - c) for r, c in shape) for shape in shapes}

    needless = hw.review(puzzle).needless
    needed = [it for i, it in enumerate(puzzle.rooms) if it.clue is not None and i not in needless]
    setter.press("Draw").tap(min(needed[-1].cells)).press("No clue")
    assert setter.verdict() == "Several solutions"
    puzzle = setter.tap(min(setter.cells(".fix"))).settle().puzzle()

    assert setter.press("Share").link("Copy puzz.link link") == puzzle.to_url()
    assert hw.parse(setter.link("Copy Penpa+ link")) == puzzle
    address = setter.link("Copy link to play here")
    assert setter.page.evaluate("navigator.clipboard.readText()") == address
    with setter.page.expect_navigation():
        setter.page.click("#play")
    assert player.settle().tap(*hw.solve(puzzle).solution.shaded).solved()
    player.page.click("#to-editor")
    assert setter.settle().puzzle() == puzzle
    assert setter.press("Undo").verdict() == "Several solutions"
    assert player.visit(address.removeprefix(player.address)).puzzle() == puzzle


def test_a_puzzle_is_set_with_a_server(new_player):
    set_a_puzzle(new_player(**CLIPBOARD))


def test_a_puzzle_is_set_offline_on_a_phone(new_player, site):
    with serving(site) as address:
        player = new_player(address, **phone(390, 720), **CLIPBOARD)
        Setter.of(player).open().page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    set_a_puzzle(player)


def unpacked(link):
    fields = (field.split("=", 1) for field in link.split("&"))
    return {
        name: zlib.decompress(base64.b64decode(data), -15).decode() if name in "pa" else data
        for name, data in fields
    }


@pytest.mark.parametrize("title", ["", f" z,%2C&é\t部屋🧩 {HTML_SEED}"])
def test_its_penpa_link_is_pythons(new_player, title):
    setter = Setter.of(new_player())
    walled = hw.parse("https://puzz.link/p?heyawake/3/2/gg.")
    for puzzle in (HARD, SEVERAL, walled, hw.generate(6, 5, variant="ayeheya", seed=1)):
        setter.open(puzzle).press("Share")
        for name in ("title", "author"):
            setter.page.fill(f"[name={name}]", title)
        expected = hw.dumps(puzzle, "penpa", title=title, author=title)
        assert unpacked(setter.link("Copy Penpa+ link")) == unpacked(expected)


def test_a_picture_has_the_board_and_its_title(new_player):
    setter = Setter.of(new_player(**CLIPBOARD)).open(HARD).press("Share")
    sizes = []
    for title in ("", "Six by six"):
        setter.page.fill("[name=title]", title)
        with setter.page.expect_download() as download:
            setter.press("Save picture")
        with Image.open(download.value.path()) as picture:
            sizes.append(picture.size)
            inked = [picture.getpixel((32 + 80 * column, 72))[0] < 50 for column in range(1, 6)]
    room = {cell: room for room in HARD.rooms for cell in room.cells}
    assert inked == [room[0, column] != room[0, column - 1] for column in range(1, 6)]
    assert download.value.suggested_filename == "Six by six.png" and sizes[1][1] > sizes[0][1]
    setter.press("Copy picture").page.wait_for_selector("#share-news:text('Picture copied')")
    assert setter.page.evaluate("navigator.clipboard.read().then(([it]) => it.types)") == [
        "image/png"
    ]


def test_a_slow_link_says_so_and_gives_way_to_a_later_one(new_player):
    setter = Setter.of(new_player(**CLIPBOARD)).open(HARD).press("Share")
    release = setter.hold("convert")
    assert setter.press("Copy puzz.link link").text("#share-news") == "Working…"
    address = setter.link("Copy link to play here")
    assert release().page.evaluate("navigator.clipboard.readText()") == address
