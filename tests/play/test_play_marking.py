"""Marks by mouse, finger and keyboard, and what the board shows of them."""

from play_support import EASY, STRIPES

import heyawake as hw

NOTHING = set(), set()
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}


def row(number, columns):
    return {(number, column) for column in columns}


def touches(player):
    session = player.page.context.new_cdp_session(player.page)

    def touch(kind, *points):
        listed = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": listed})

    return touch


def test_a_tap_places_clears_and_replaces(player):
    assert player.tap((0, 0), (2, 3)).marks() == ({(0, 0), (2, 3)}, set())
    assert player.tap((0, 0)).marks() == ({(2, 3)}, set())
    assert player.press("Dot").tap((2, 3), (5, 5)).marks() == (set(), {(2, 3), (5, 5)})
    assert player.tap((5, 5)).press("Shade").tap((2, 3)).marks() == ({(2, 3)}, set())
    assert player.tap((2, 3), (1, 1), button="right").marks() == (set(), {(2, 3), (1, 1)})
    assert player.tap((2, 3), (1, 1), button="right").marks() == NOTHING


def test_a_drag_repeats_what_it_did_first_and_is_one_step(player):
    player.tap((1, 2)).drag((1, 0), (1, 4), button="right")
    assert player.marks() == (set(), row(1, range(5)))
    player.press("Dot").drag((1, 3), (1, 5))
    assert player.dots() == row(1, range(3))
    assert player.press("Undo").dots() == row(1, range(5))
    assert player.press("Undo").marks() == ({(1, 2)}, set())
    assert player.press("Redo").dots() == row(1, range(5))
    assert player.drag((3, 4), (3, 7)).dots() == row(1, range(5)) | row(3, (4, 5))
    assert player.page.get_attribute("#redo", "aria-disabled") == "true"


def test_reset_can_be_undone(player):
    assert player.tap((0, 0), (3, 3)).press("Reset").marks() == NOTHING
    assert player.press("Undo").shaded() == {(0, 0), (3, 3)}


def test_every_key(player):
    player.keys("ArrowDown", "ArrowDown", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowLeft")
    shaded, dot = ({(1, 1)}, set()), (set(), {(1, 1)})
    for keys, marks in [
        (["Space"], shaded),
        (["Enter"], NOTHING),
        (["s", "s"], shaded),
        (["x"], dot),
        (["1"], shaded),
        (["d"], dot),
        (["Backspace"], NOTHING),
        (["E"], dot),
        (["Delete"], NOTHING),
        (["2"], dot),
        (["0"], NOTHING),
        (["m", "Enter"], dot),
        (["m", "Space"], shaded),
        (["Control+z"], dot),
        (["Control+y"], shaded),
        (["Meta+z"], dot),
        (["Control+Shift+z"], shaded),
    ]:
        assert player.keys(*keys).marks() == marks, keys
    assert player.page.locator("#board .cursor").is_visible()
    assert "No rule" in player.keys("0", "c").text()
    assert "No rule" not in player.keys("Escape").text()


def test_typing_in_a_field_marks_nothing(player):
    player.page.get_by_label("Seed").press_sequentially("sx 12")
    assert player.page.input_value("#seed") == "sx 12"
    assert player.marks() == NOTHING


def test_a_whole_game_by_keyboard_and_without_dots(player):
    solution = hw.solve(EASY).solution
    assert not player.keys("Tab", "Tab").solved()
    assert player.page.evaluate("document.activeElement.id") == "board"
    for r in range(6):
        for c in range(5, -1, -1) if r % 2 else range(6):
            if (r, c) in solution.shaded:
                player.page.keyboard.press("Space")
            player.page.keyboard.press("ArrowLeft" if r % 2 else "ArrowRight")
        player.page.keyboard.press("ArrowDown")
    assert player.solved() and "Solved" in player.text()
    assert player.marks() == (solution.shaded, set())
    assert not player.keys("Control+z").solved()


def test_a_screen_reader_hears_the_cell_its_walls_and_its_room(new_player):
    player = new_player().open(STRIPES)
    assert player.page.get_by_role("application", name="6 columns by 4 rows").count() == 1

    def heard(*keys):
        return player.keys(*keys).page.text_content("#speech[aria-live]")

    assert heard("ArrowRight") == "Row 1, column 2: blank. Wall right."
    assert heard("ArrowRight", "ArrowRight").endswith("from row 1, column 4; clue 0; 0 shaded.")
    assert heard("s") == "Row 1, column 4: shaded."
    assert heard("r").endswith("clue 0; 1 shaded; broken.")


def test_clues_show_their_rooms_state_by_colour_and_shape(new_player):
    player = new_player().open(STRIPES)

    def look(cell):
        return player.settle().page.evaluate(
            """cell => {
                const style = part => getComputedStyle(
                    document.querySelector(`#board .clue[data-cell="${cell}"] ${part}`));
                return {ink: style("text").fill, tick: style(".tick").stroke != "none",
                        badge: style(".badge").fill != "none"};
            }""",
            cell,
        )

    plain = look(3)
    assert not plain["tick"] and not plain["badge"]
    player.drag((0, 3), (3, 3), button="right")
    assert look(3)["tick"] and look(3)["ink"] != plain["ink"]
    player.tap((2, 3), (0, 0))
    assert look(3)["badge"] and not look(3)["tick"]
    assert look(0)["ink"] == "rgb(255, 255, 255)"  # on its shaded cell


def test_walls_inside_a_room_are_drawn(new_player):
    puzzle = hw.Puzzle.from_walls(3, 3, [((1, 0), (1, 1)), ((0, 2), (1, 2))])
    page = new_player().open(puzzle).page
    assert page.get_attribute("#board .walls", "d") == "M80 40h40M40 40v40"


def test_a_finger_marks_and_does_not_scroll(new_player):
    player = new_player(**PHONE).open()
    touch = touches(player)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    player.page.touchscreen.tap(*player.point(0, 0))
    player.page.tap("#dot-mode")
    touch("Start", player.point(5, 2))
    for r in range(4, -1, -1):
        touch("Move", player.point(r, 2))
    touch("End")
    assert player.settle().marks() == ({(0, 0)}, {(r, 2) for r in range(6)})
    assert player.page.evaluate("scrollY") == 0


def test_a_large_board_is_moved_by_two_fingers_and_zoomed(new_player):
    player = new_player(**PHONE).open(hw.Puzzle.from_rectangles(40, 40, [(0, 0, 40, 40, 9)]))
    page, touch = player.page, touches(player)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    touch("Start", (200, 300))
    touch("Start", (200, 300), (280, 300))
    touch("Move", (150, 250), (230, 250))
    touch("Move", (100, 200), (180, 200))
    touch("End")
    page.wait_for_selector("#board .marks:empty", state="attached")
    assert page.locator("#frame").evaluate("frame => frame.scrollLeft > 0 && frame.scrollTop > 0")
    before = page.locator("#board").bounding_box()["width"]
    assert player.press("Zoom in").page.locator("#board").bounding_box()["width"] > before
    assert player.press("Zoom out").page.locator("#board").bounding_box()["width"] < before + 2
    assert player.tap((10, 10)).marks() == ({(10, 10)}, set())


def test_the_page_follows_the_colour_scheme(player):
    def brightness(scheme):
        player.page.emulate_media(color_scheme=scheme)
        colour = player.page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour[4:].split(",")[0])

    assert brightness("dark") < 64 and brightness("light") > 192
