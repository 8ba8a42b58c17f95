"""Marks by mouse, finger and keyboard, and what the board shows of them."""

import pytest
from play_support import EASY, HARD, NOTHING, STRIPES, one_room

import heyawake as hw


@pytest.fixture
def player(anyone):
    """These are the core of play, so they run in Firefox too."""
    return anyone().open()


def row(number, columns):
    return {(number, column) for column in columns}


def test_a_tap_places_clears_and_replaces(player):
    assert player.tap((0, 0), (2, 3)).marks() == ({(0, 0), (2, 3)}, set())
    assert player.tap((0, 0)).marks() == ({(2, 3)}, set())
    assert player.press("Dot").tap((2, 3), (5, 5)).marks() == (set(), {(2, 3), (5, 5)})
    assert player.tap((5, 5)).press("Shade").tap((2, 3)).marks() == ({(2, 3)}, set())
    assert player.tap((2, 3), (1, 1), button="right").marks() == (set(), {(2, 3), (1, 1)})
    assert player.tap((2, 3), (1, 1), button="right").marks() == NOTHING


def test_a_drag_repeats_what_it_did_first_and_is_one_step(player):
    player.tap((1, 2), button="right").drag((1, 0), (1, 4), button="right")
    assert player.marks() == (set(), row(1, range(5)))
    player.press("Dot").drag((1, 3), (1, 5))
    assert player.dots() == row(1, range(3))
    assert player.press("Undo").dots() == row(1, range(5))
    assert player.press("Undo").marks() == (set(), {(1, 2)})
    assert player.press("Redo").dots() == row(1, range(5))
    assert player.drag((3, 4), (3, 7)).dots() == row(1, range(5)) | row(3, (4, 5))
    assert player.each("#redo", "it.ariaDisabled") == ["true"]


def test_a_drag_of_dots_passes_over_shaded_cells(new_player):
    player = new_player().open().tap((1, 2)).drag((1, 0), (1, 4), button="right")
    assert player.marks() == ({(1, 2)}, row(1, (0, 1, 3, 4)))
    assert player.press("Dot").drag((1, 4), (1, 0)).marks() == ({(1, 2)}, set())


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
    assert player.each("#board .cursor", "getComputedStyle(it).visibility") == ["visible"]
    assert "No rule" in player.keys("0", "c").text()
    assert "No rule" not in player.keys("Escape").text()


def test_typing_in_a_field_marks_nothing(new_player):
    player = new_player().open()
    player.page.get_by_label("Seed").press_sequentially("sx 12")
    assert player.page.input_value("#seed") == "sx 12"
    assert player.marks() == NOTHING


def test_a_whole_game_by_keyboard_and_without_dots(player):
    solution = hw.solve(EASY).solution
    assert not player.keys("Tab", "Tab", "Tab").solved()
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
    assert heard("ArrowRight", "ArrowRight").endswith(
        "from row 1, column 4; clue 0; 0 shaded; done."
    )
    why = hw.check(STRIPES, ["---#--"] + ["------"] * 3).violations[0].text
    assert heard("s").startswith("Row 1, column 4: shaded.")
    assert heard("r").endswith(f"clue 0; 1 shaded; broken. {why}")


def test_a_screen_reader_hears_a_clue_met_or_broken_and_why(anyone):
    player = anyone().open(STRIPES)

    def heard():
        return player.settle().each("#speech p", "it.textContent")

    player.keys("s")
    assert heard() == ["Row 1, column 1: shaded.", "The 1 at row 1, column 1 is met."]
    player.keys("ArrowDown", "ArrowDown", "s")
    (fault,) = hw.check(STRIPES, ["#-----", "------"] * 2).violations
    assert heard()[-1] == f"Broken. {fault.text}"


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

    plain = look(0)
    assert not plain["tick"] and not plain["badge"]
    player.tap((2, 1))
    assert look(0)["tick"] and look(0)["ink"] != plain["ink"]
    player.tap((2, 3), (0, 0))
    assert look(3)["badge"] and not look(3)["tick"]
    assert look(0)["ink"] == "rgb(255, 255, 255)"  # on its shaded cell


def test_a_solved_board_ticks_every_clue_with_no_dots(player):
    assert player.tap(*hw.solve(EASY).solution.shaded).solved()
    assert set(player.each("#board .clue", "it.dataset.state")) == {"done"}


def test_a_clue_that_no_longer_fits_turns_red_with_no_dots(anyone):
    player = anyone().open(hw.Puzzle.from_room_ids(["aaa", "bbb", "bbb"], {"a": 2}))
    assert player.tap((1, 0), (1, 2)).settle().cells(".clue[data-state=broken]") == {(0, 0)}


def test_a_whole_game_by_hints_survives_a_reload(anyone):
    player = anyone().open(HARD).whole().keys("h").keys("h").keys("h")
    marks = player.marks()
    assert marks != NOTHING and player.reload().whole().marks() == marks
    for _ in range(HARD.width * HARD.height):
        if player.keys("h").solved():
            break
    assert player.solved() and player.shaded() == hw.solve(HARD).solution.shaded
    assert "Solved" in player.press("My games").text("#games li")


def test_keys_reach_the_board_after_a_click_on_a_button(player):
    assert player.keys("ArrowUp").press("Dot").keys("Space").marks() == (set(), {(0, 0)})
    assert player.press("Undo").keys("Enter").marks() == (set(), {(0, 0)})
    # A button reached by Tab keeps its keys.
    assert player.keys("Tab", "Space", "0", "Space").marks() == ({(0, 0)}, set())


def test_enter_marks_no_cell_for_a_player_who_sees_no_cursor(new_player):
    player = new_player().open().tap((2, 2), button="right").press("Check")
    assert player.keys("Enter", "Space").marks() == (set(), {(2, 2)}) and "No rule" in player.text()
    assert player.press("7×7").keys("Enter").marks() == NOTHING  # it only shows the cursor
    assert player.keys("Enter").shaded() == {(0, 0)}


def test_digit_keys_work_on_a_french_keyboard(new_player):
    player = new_player().open()
    session = player.page.context.new_cdp_session(player.page)
    for key, digit, marks in [
        ("&", 1, ({(0, 0)}, set())),
        ("é", 2, (set(), {(0, 0)})),
        ("à", 0, NOTHING),
    ]:
        event = {"type": "keyDown", "key": key, "code": f"Digit{digit}"}
        session.send("Input.dispatchKeyEvent", event)
        assert player.marks() == marks
    assert player.keys("Shift+Digit1").marks() == NOTHING


def test_a_large_board_keeps_its_place_through_zooming_and_a_reload(new_player):
    player = new_player().open(one_room(100, 100)).tap((1, 1))

    def middle():
        (frame,), (paper,) = player.boxes("#board"), player.boxes("#board .paper")
        sides = [("x", "width"), ("y", "height")]
        return [100 * (frame[at] + frame[side] / 2 - paper[at]) / paper[side] for at, side in sides]

    assert player.in_sight(".cue") and "Scroll" in player.text(".cue")
    player.page.evaluate("board.scrollTo(900, 1100)")
    place = pytest.approx(middle(), abs=0.5)
    player.keys("+", "+", "-")
    assert middle() == place and not player.boxes(".cue")
    paper = player.boxes("#board .paper")[0]
    assert player.reload().boxes("#board .paper")[0] == pytest.approx(paper, abs=1.5)
    assert player.keys("ArrowDown", "+", "+").in_sight("#board .cursor")
    assert player.cells(".cursor") == {(2, 1)}


def test_keys_reach_the_board_after_enter_in_a_field(new_player):
    player = new_player().open()
    player.page.fill("#link", HARD.to_url())
    assert player.keys("Enter").keys("s").shaded() == {(0, 0)} and player.puzzle() == HARD


def test_a_key_shows_the_cell_that_it_marks(anyone):
    player = anyone(viewport={"width": 500, "height": 600}).open()
    player.page.evaluate("scrollTo(0, 400)")
    assert not player.in_sight("#board .cursor")
    assert player.keys("s").in_sight("#board .shaded")


def test_undo_shows_the_cells_that_it_changes(anyone):
    player = anyone().open(one_room(100, 100)).tap((1, 1))
    player.page.evaluate("board.scrollTo(900, 900)")
    assert not player.in_sight("#board .shaded")
    assert player.press("Undo").cells(".changed") == {(1, 1)} and player.in_sight(".changed")


def test_a_large_board_fills_a_wide_window_and_keeps_its_numbers(anyone):
    player = anyone(viewport={"width": 1900, "height": 1000}).open(one_room(100, 100))
    (frame,), (before,) = player.boxes("#board"), player.boxes("#board .paper")
    assert frame["width"] > 1400 and frame["height"] > 800
    assert player.keys("+").boxes("#board .paper")[0]["width"] > 1.3 * before["width"]
    assert player.keys("-").boxes("#board .paper")[0]["width"] == pytest.approx(before["width"])
    player.page.evaluate("board.scrollTo(600, 600)")
    column, row = ".columns :nth-child(41)", ".rows :nth-child(41)"
    assert player.in_sight(column) and player.in_sight(row)
    (above,), (beside,) = player.boxes(column), player.boxes(row)
    middle = above["x"] + above["width"] / 2, beside["y"] + beside["height"] / 2
    assert middle == pytest.approx(player.point(40, 40), abs=1.5)


def test_two_tables_on_one_page_keep_to_themselves(anyone):
    player = anyone().open()
    player.page.evaluate(
        """async link => {
            const load = name => import(`${location.origin}/static/${name}.js`);
            const [{Table}, {Game}, {ask}, {state}] = await Promise.all(
                ["table", "game", "api", "state"].map(load));
            const puzzle = await ask("parse", {puzzle: link});
            state.table.close();
            const both = document.body.appendChild(document.createElement("div"));
            both.innerHTML = "<div><div class=board></div></div>".repeat(2);
            game.hidden = true;
            window.games = [...both.children].map(root => {
                root.firstChild.style.height = "300px";
                return new Table(root, new Game(puzzle), {ask}).game;
            });
        }""",
        EASY.to_url(),
    )
    for box, key in zip(player.boxes("body > div .paper"), "sd", strict=True):
        player.page.mouse.click(box["x"] + 20, box["y"] + 20, button="left")
        for each in ("ArrowRight", key):
            player.page.keyboard.press(each)
    assert player.page.evaluate("window.games.map(game => game.rows()[0])") == ["##----", "#.----"]


def test_walls_inside_a_room_are_drawn(new_player):
    puzzle = hw.Puzzle.from_walls(3, 3, [((1, 0), (1, 1)), ((0, 2), (1, 2))])
    page = new_player().open(puzzle).page
    assert page.get_attribute("#board .walls", "d") == "M80 40h40M40 40v40"


def test_the_page_follows_the_colour_scheme(new_player):
    player = new_player().open()

    def brightness(scheme):
        player.page.emulate_media(color_scheme=scheme)
        colour = player.page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour[4:].split(",")[0])

    assert brightness("dark") < 64 and brightness("light") > 192
