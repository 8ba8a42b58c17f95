"""Which puzzle is open: the daily one, the chooser, the address and the command's argument."""

import datetime
import json
import re

import pytest
from play_support import EASY, HARD, HTML_SEED, IMPOSSIBLE, running

import heyawake as hw
from heyawake._terms import LEVEL_OF


def test_it_opens_on_the_daily_puzzle_of_the_players_own_date(new_player):
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time(datetime.datetime(2031, 3, 4, 20, tzinfo=datetime.UTC))
    assert player.visit().puzzle() == hw.daily("2031-03-05")
    assert player.text(".which").split() == ["6×6", "easy", "Today’s", "puzzle"]
    assert player.press("7×7").press("Today’s").puzzle() == hw.daily("2031-03-05")


def test_each_size_and_level_is_one_tap(player):
    player.page.fill("#seed", "plum")
    choices = [(f"{side}×{side}", side, "easy") for side in range(6, 11)]
    for name, side, level in choices + [(level.title(), 10, level) for level in hw.Level]:
        puzzle = player.press(name).puzzle()
        assert (puzzle.width, puzzle.height, hw.grade(puzzle).level) == (side, side, level)
        assert player.text("#title") == f"{side}×{side} {level}"
        assert puzzle == hw.generate(side, difficulty=level, seed="plum")


def test_a_difficulty_between_the_levels_goes_into_the_address(new_player, player):
    player.page.fill("#seed", "plum")
    player.page.get_by_label("Difficulty").select_option("3")
    puzzle = player.press("8×8").puzzle()
    assert 2.75 <= hw.grade(puzzle).score <= 3.25
    player.page.wait_for_selector(f"#title:has-text('{hw.grade(puzzle).level}')")
    assert not player.boxes("#levels [aria-pressed=true]")
    label = player.page.url.partition("&")[2]
    assert "score=2.75,3.25" in label and player.reload().page.input_value("#score") == "3"
    assert new_player().visit(f"#width=8&{label}").puzzle() == puzzle
    assert hw.grade(player.press("Easy").puzzle()).level == "easy"
    assert "score" not in player.page.url


@pytest.mark.parametrize("pattern", ["corner_two", "pinched_gap"])
def test_a_lesson_on_a_pattern_goes_into_the_address(new_player, player, pattern):
    assert set(player.each("#lesson option", "it.value")) == {"", *LEVEL_OF}
    player.page.fill("#seed", "plum")
    player.page.get_by_label("Lesson").select_option(pattern)
    puzzle = player.press("8×8").puzzle()
    assert pattern in {step.pattern for step in hw.explain(puzzle).steps}
    label = player.page.url.partition("&")[2]
    assert f"require={pattern}" in label and player.reload().page.input_value("#lesson") == pattern
    assert new_player().visit(f"#width=8&{label}").puzzle() == puzzle


def test_a_seed_of_generator_1_gives_the_puzzle_that_it_gave_in_release_1(new_player):
    player = new_player().visit("#width=8&difficulty=hard&seed=kept&generator_version=1")
    assert player.puzzle() == hw.parse("heyawake/8/8/ikl5baqmlld0g07n003g2c00g11g313g0i2")
    assert "Generator 1" in player.text("#origin")


def test_with_no_seed_one_is_drawn_and_shown(player):
    puzzle = player.press("New").puzzle()
    assert puzzle == hw.generate(6, difficulty="easy", seed=player.text("#seed-used"))


def test_a_larger_size_and_a_seed_that_contains_html(new_player, player):
    for label, text in (("Width", "14"), ("Height", "11"), ("Seed", HTML_SEED)):
        player.page.get_by_label(label).fill(text)
    puzzle = hw.generate(14, 11, difficulty="easy", seed=HTML_SEED)
    friend = new_player().visit("#" + player.press("New").page.url.partition("#")[2])
    for each in (player, friend):
        assert each.puzzle() == puzzle and each.text("#seed-used") == HTML_SEED
        assert f"Generator {hw.GENERATOR_VERSION}" in each.text("#origin")
        assert each.page.locator("#origin img").count() == 0
    assert "Clear it for another" in player.press("New").text()


def test_a_pasted_link_is_opened_and_graded(player):
    player.page.fill("#link", f"Try {HARD.to_url()} next")
    assert player.press("Open").puzzle() == HARD
    player.page.wait_for_selector("#title:has-text('hard')")


def test_what_cannot_be_opened_costs_nothing(player):
    player.tap((0, 0)).page.fill("#link", "https://puzz.link/p?slither/3/3/gb")
    assert "not Heyawake" in player.press("Open").text("#choice-error")
    assert "slither" in player.page.input_value("#link")
    for field in ("#width", "#height"):
        player.page.fill(field, "1")
    assert "hard 1×1" in player.press("Hard").text("#choice-error")
    address = player.page.url
    player.page.evaluate("location.hash = 'width=many'")
    player.page.get_by_text("That address opens no puzzle").wait_for()
    assert (player.puzzle(), player.shaded(), player.page.url) == (EASY, {(0, 0)}, address)


def test_a_bad_address_says_why_and_still_gives_a_game(new_player):
    player = new_player().visit("#width=6&seed=a&generator_version=999")
    assert "version 999" in player.text("#note[data-tone=wrong]")
    assert player.text("#title") == "6×6 easy"


def test_the_link_in_an_address_outlives_its_generator(new_player):
    link = HARD.to_url().partition("?")[2].replace("+", "%2B")
    player = new_player().visit(f"#puzzle={link}&difficulty=hard&seed=a&generator_version=999")
    assert player.puzzle() == HARD and "Generator 999" in player.text("#origin")


def test_back_returns_to_the_earlier_game(player):
    player.tap((1, 1)).press("7×7").page.go_back()
    player.page.wait_for_selector("#title:has-text('6×6')")
    assert (player.puzzle(), player.shaded()) == (EASY, {(1, 1)})


def test_each_entry_of_the_history_has_its_own_title(player):
    player.press("7×7").press("8×8")
    session = player.page.context.new_cdp_session(player.page)
    titles = [entry["title"] for entry in session.send("Page.getNavigationHistory")["entries"]]
    assert [title.split()[1] for title in titles[-3:]] == ["6×6", "7×7", "8×8"]


def test_the_address_stays_with_the_board_while_the_server_is_away(player):
    address = player.page.url
    player.tap((1, 1)).press("7×7").page.route("**/api/*", lambda route: route.abort())
    player.page.go_back()
    player.page.wait_for_selector("#title:has-text('6×6')")
    assert (player.puzzle(), player.shaded(), player.page.url) == (EASY, {(1, 1)}, address)
    player.page.evaluate("location.hash = 'width=9'")
    player.page.get_by_text("That address opens no puzzle").wait_for()
    assert (player.puzzle(), player.page.url) == (EASY, address)


def test_todays_puzzle_gets_its_date_at_midnight(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime.datetime(2031, 3, 4, 23, 50, tzinfo=datetime.UTC))
    assert player.visit().text("#day") == "Today’s puzzle"
    player.page.clock.fast_forward("11:00")
    assert player.text("#day") == "4 March 2031"


def test_the_link_field_takes_the_pages_own_address(player):
    player.page.fill("#seed", "plum")
    puzzle, address = player.press("7×7").puzzle(), player.page.url
    player.open().page.fill("#link", f"Try {address} next")
    assert player.press("Open").puzzle() == puzzle and player.page.url == address


def test_an_address_may_be_a_bare_link_and_anything_else_is_refused_aloud(new_player):
    player = new_player()
    for link in (HARD.to_url(), HARD.to_url().partition("?")[2]):
        assert player.visit(f"#{link}").puzzle() == HARD
    assert "That address opens no puzzle" in player.visit("#nonsense").text()


@pytest.mark.parametrize("label", ["", "&difficulty=easy&seed=a"], ids=["bare", "with a level"])
def test_no_solution_is_said_though_the_first_request_fails(new_player, label):
    player = new_player()
    player.page.route("**/api/grade", lambda route: route.abort(), times=1)
    player.visit(f"#puzzle={IMPOSSIBLE.to_url().partition('?')[2]}{label}")
    assert "no solution" in player.page.inner_text("#flawed:visible")
    assert player.text("#title") == "2×2"


def test_the_server_opens_on_its_own_puzzle_and_marks(new_player):
    given = json.loads(hw.dumps(EASY, "json", marks=["#.----"] + ["------"] * 5))
    given |= {"seed": HTML_SEED, "generator_version": 1, "options": {"difficulty": "easy"}}
    with running(json.dumps(given)) as server:
        player = new_player(server.address).visit()
        assert player.puzzle() == EASY and player.text("#seed-used") == HTML_SEED
        assert player.marks() == ({(0, 0)}, {(0, 1)})
        assert player.tap((3, 3)).reload().shaded() == {(0, 0), (3, 3)}
        assert player.visit().shaded() == {(0, 0), (3, 3)}  # the file does not roll the game back
        assert player.press("Use those").shaded() == {(0, 0)}
        assert player.press("Undo").shaded() == {(0, 0), (3, 3)}


def test_the_page_works_under_a_prefix(new_player):
    setup = """
from starlette.applications import Starlette
from starlette.routing import Mount
from heyawake.play import _server, app
_server.build_app = lambda _: Starlette(routes=[Mount("/games/h", app)])
"""
    with running(setup=setup) as server:
        player = new_player(f"{server.address}games/h").open()
        assert player.press("Show answer").solved()


def test_an_edited_address_opens_what_it_now_says(new_player, player):
    def edit(old, new):
        assert old in player.page.url
        with player.page.expect_response("**/api/check"):
            player.page.goto(player.page.url.replace(old, new))
        return player.settle().puzzle()

    player.visit("#date=2030-01-31")
    assert edit("date=2030-01-31", "date=2030-01-02") == hw.daily("2030-01-02")
    assert player.text("#day") == "2 January 2030"
    assert edit("seed=daily+", "seed=") == hw.generate(
        6, difficulty="easy", seed="2030-01-02", version=1
    )
    assert player.text("#day") == ""
    player.visit("#width=8&height=5&difficulty=easy&seed=plum")
    assert edit("=easy", "=medium") == hw.generate(8, 5, difficulty="medium", seed="plum")
    fragment = "#" + player.page.url.partition("#")[2].replace("plum", "pear")
    assert player.visit(fragment).puzzle() == hw.generate(8, 5, difficulty="medium", seed="pear")
    link = player.page.url.partition("#puzzle=")[2].partition("&")[0]
    assert edit(link, HARD.to_url().partition("?")[2]) == HARD
    assert "pear" not in player.text("#origin")


def test_earlier_daily_puzzles(player):
    player.page.get_by_label("The daily puzzle of").fill("2024-03-02")
    assert player.press("Play").puzzle() == hw.daily("2024-03-02")
    assert player.press("Day before").press("Day before").puzzle() == hw.daily("2024-02-29")
    yesterday = datetime.date.today() - datetime.timedelta(days=1)
    assert player.press("7×7").press("Day before").puzzle() == hw.daily(yesterday)


def test_hashtags_beside_a_link_are_passed_over(player):
    own = f"{player.address}#puzzle={EASY.to_url().partition('?')[2]}"
    for text, puzzle in [
        (f"{HARD.to_url()} #puzzle", HARD),
        (f"#heyawake #puzzle {own} #seed", EASY),
        (f"#date #puzzle {HARD.to_url()}", HARD),
    ]:
        player.page.fill("#link", text)
        assert player.press("Open").puzzle() == puzzle


def test_the_footer_names_options_in_words(new_player):
    player = new_player().visit("#width=8&seed=a&require=full_square&clues=all&symmetry=rotate")
    origin = player.text("#origin")
    assert "Lesson: Full square" in origin and "Half-turn symmetry" in origin
    assert not {"require", "full_square", "clues", "rotate"} & set(re.findall(r"\w+", origin))


def test_the_chooser_takes_a_linked_puzzles_level(new_player):
    player = new_player().open(HARD)
    player.page.wait_for_selector("#levels [value=hard][aria-pressed=true]")
    assert hw.grade(player.press("7×7").puzzle()).level == "hard"


def test_links_lead_to_the_editor_and_back(player):
    link = EASY.to_url().partition("?")[2]
    hrefs = player.each("#make, #edit", "it.getAttribute('href')")
    assert hrefs == ["make.html", f"make.html?p={link}"] and not player.text("#to-editor")
    player.visit(f"#puzzle={link}&from=make").reload()
    assert player.text("#to-editor") == "Back to the editor"
    assert not player.press("7×7").text("#to-editor")
