"""Drawing a draft by mouse, finger and key."""

import pytest
from editor_support import Setter
from play_support import EASY, Hand, phone

import heyawake as hw


def board(rows, **clues):
    return hw.Puzzle.from_room_ids(rows.split(), clues)


@pytest.fixture
def setter(new_player):
    return Setter.of(new_player()).open().blank(4, 3)


def test_a_mouse_draws_rooms_across_cells_and_walls_along_lines(setter):
    assert setter.drag((1, 1), (0, 0)).keys("2").puzzle() == board("aabb aabb bbbb", a=2)
    assert setter.line((0, 3), (3, 3)).puzzle() == board("aabc aabc bbbc", a=2)
    setter.line((2, 3), (3, 3))  # it starts on a wall, and so removes
    assert (len(setter.puzzle().walls), len(setter.puzzle().rooms)) == (6, 2)
    assert setter.tap((2, 2.5)).puzzle() == board("aabc aabc bbbc", a=2)
    assert setter.tap((1, 3)).press("?").puzzle() == board("aabc aabc bbbc", a=2, c="?")
    assert setter.drag((0, 0), (2, 3)).puzzle() == board("aaaa aaaa aaaa", a=2)
    assert setter.press("Undo").press("Undo").puzzle() == board("aabc aabc bbbc", a=2)
    assert setter.press("Redo").puzzle() == board("aabc aabc bbbc", a=2, c="?")


def test_keys_alone_draw_and_two_figures_are_one_clue(setter):
    setter.page.evaluate("void (performance.now = () => 0)")  # every figure follows quickly
    setter.keys("ArrowRight", "1", "0")
    assert setter.puzzle() == board("aaaa aaaa aaaa", a=10)
    assert setter.keys("Control+z").puzzle() == board("aaaa aaaa aaaa")
    setter.keys("Shift+ArrowRight", "Shift+ArrowDown", "Enter", "1", "2")
    assert setter.puzzle() == board("abba abba aaaa", b=2)
    assert "Room of 4 cells; clue 2." in setter.each(".speech", "it.textContent")[0]
    assert setter.keys("ArrowDown", "d", "?").puzzle() == board("abbc abbc aaac", a="?", b=2)
    assert setter.keys("l", "Delete").locked() == {(2, 2)}
    assert setter.puzzle() == board("abbc abbc aaac", b=2)


def test_symmetry_turning_and_resizing_carry_clues_and_locks(setter):
    setter.select("Symmetric drawing", "Half turn").drag((0, 0), (0, 1)).press("1").press("Lock")
    assert setter.puzzle() == board("aabb bbbb bbcc", a=1)
    assert setter.press("Mirror").puzzle() == board("bbaa bbbb ccbb", a=1)
    assert setter.press("Turn").puzzle() == board("cbb cbb bba bba", a=1)
    setter.page.fill("#resizer [name=width]", "4")
    setter.select("Sides that move", "Left, top").press("Resize")
    assert setter.puzzle() == board("ccbb ccbb bbba bbba", a=1) and setter.locked() == {(3, 3)}
    setter.page.fill("#resizer [name=height]", "0")
    assert setter.press("Resize").puzzle().height == 4
    setter.press("Finish").press("Clear unlocked")
    assert setter.puzzle() == board("bbbb bbbb bbba bbba", a=1)
    setter.press("Draw").select("Symmetric drawing", "Left and right").drag((0, 0), (1, 0))
    assert setter.puzzle() == board("cbbd cbbd bbba bbba", a=1)


def test_fingers_draw_by_the_mode_and_a_pinch_only_zooms(new_player):
    setter = Setter.of(new_player(**phone(320, 640))).open().blank(12, 12)
    hand = Hand(setter)
    hand.down(setter.point(0.4, 0.4)).move(setter.point(1, 1)).up()
    drawn = setter.press("2").puzzle()
    assert [(len(room.cells), room.clue) for room in drawn.rooms] == [(4, 2), (140, None)]
    (before,) = setter.boxes("#board .paper")
    hand.down(setter.point(5, 4)).down(setter.point(5, 7), finger=1)
    hand.move(setter.point(5, 2), setter.point(5, 9)).up()
    (zoomed,) = setter.boxes("#board .paper")
    assert zoomed["width"] > before["width"] and setter.puzzle() == drawn
    setter.press("Walls")
    hand.down(setter.point(4.6, 4.4)).move(setter.point(4.4, 6.5)).up()
    assert len(setter.settle().puzzle().walls) == len(drawn.walls) + 2
    assert setter.boxes("#board .paper") == [zoomed]
    assert setter.in_sight("header button, .tools button, #verdict, #tabs, #keypad button")
    assert setter.page.evaluate("document.documentElement.scrollWidth") <= 320


def test_links_of_every_kind_open(setter):
    edit = EASY.to_url().replace("heyawake/", "heyawake_edit/")
    assert setter.paste(edit).puzzle() == EASY
    walled = hw.Puzzle.from_room_ids(["aab"] * 2, {"b": "?"}).as_variant("ayeheya")
    setter.page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            board.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        f"{setter.address}#puzzle={walled.to_url()}",
    )
    setter.page.wait_for_selector("#fifth-rule")
    assert setter.puzzle() == walled and setter.text("#kind") == "Ayeheya 3×2"
    assert "nurikabe" in setter.paste("https://puzz.link/p?nurikabe/2/2/j").text("#link-error")
    assert setter.puzzle() == walled


def test_the_middle_of_a_cell_chooses_its_room_in_walls_too(setter):
    setter.press("Walls").tap((0, 0.3), (1, 0.7), (2, 0.5)).tap((1, 2)).press("3")
    assert setter.puzzle() == board("abbb abbb abbb", b=3)
    assert setter.tap((-0.4, 0)).press("1").puzzle() == board("abbb abbb abbb", a=1, b=3)


def test_a_cursor_that_tab_has_shown_takes_a_clue(setter):
    setter.page.focus("#language")
    assert setter.keys("Tab", "2").puzzle() == board("aaaa aaaa aaaa", a=2)
    assert setter.keys("Escape", "l").locked() == {(2, 3)}
