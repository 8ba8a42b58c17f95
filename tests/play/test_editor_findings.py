"""What the editor says of a draft, and how it finishes one."""

import pytest
from editor_support import Setter
from play_support import EASY, HARD, IMPOSSIBLE, STRIPES

import heyawake as hw


@pytest.fixture
def setter(new_player):
    return Setter.of(new_player())


def first_cell(puzzle, room):
    return min(puzzle.rooms[room].cells)


def everywhere(puzzle):
    return {cell for room in puzzle.rooms for cell in room.cells}


def test_an_ambiguity_is_shown_and_mended_with_one_tap(setter):
    needless = hw.review(HARD).needless
    room = next(i for i, it in enumerate(HARD.rooms) if it.clue is not None and i not in needless)
    assert setter.open(HARD).tap(first_cell(HARD, room)).keys("Delete").verdict() == (
        "Several solutions"
    )
    found = hw.review(setter.puzzle())
    shaded, dots = setter.marks()
    assert everywhere(HARD) - shaded - dots == set(found.ambiguous)
    assert len(setter.boxes("#advice button")) == len(found.fixes)
    one, other = setter.press("Solution A").shaded(), setter.keys("v").shaded()
    assert shaded <= one & other and one ^ other == setter.cells(".tints .because") != set()
    assert setter.press("Forced").tap(min(setter.cells(".fix"))).verdict().startswith("One")
    setter.press("Undo").page.click("#advice button >> nth=-1")
    assert setter.verdict().startswith("One") and hw.solve(setter.puzzle()).status == "unique"


def test_a_unique_puzzle_has_its_grade_ways_in_hardest_step_and_path(setter):
    found = hw.review(HARD)
    assert setter.open(HARD).verdict() == f"One solution: hard, {found.grade.score:.2f}"
    assert setter.shaded() == hw.solve(HARD).solution.shaded
    assert found.hardest.text in setter.press("Hardest").text("#findings")
    assert setter.proposed() == (set(found.hardest.shaded), set(found.hardest.dots))
    assert found.openings[0].text in setter.press("Ways in").text("#findings")
    assert setter.press("Path").cells(".path rect") == everywhere(HARD)
    parts = setter.each(".path rect", "Number(it.style.getPropertyValue('--part'))")
    assert parts == sorted(parts) and (parts[0], parts[-1]) == (0, 1)
    assert setter.cells(".trial") >= {*found.hardest.shaded, *found.hardest.dots}
    assert setter.press("Nothing").marks() == (set(), set())


def test_a_clash_and_a_room_without_twins_are_named(setter):
    assert setter.open(IMPOSSIBLE).verdict() == "No solution"
    assert setter.cells(".tints .wrong") == everywhere(IMPOSSIBLE)
    assert setter.press("3 at row 1, column 1").verdict() == "Several solutions"
    setter.blank(3, 3).drag((0, 0), (1, 1)).press("Ayeheya")
    assert "fifth rule" in setter.text("#notices") and setter.verdict() == "No solution"
    assert "not symmetric" in setter.text("#advice") and "row 1, column 3" in setter.text("#advice")
    assert setter.each(".asymmetric path", "it.getAttribute('d').split('z').length - 1") == [5]


def test_thin_drops_needless_clues_but_for_the_locked(setter):
    full = hw.add_clues(EASY, difficulty="easy", clues="all", seed=1)
    spare = [first_cell(full, room) for room in hw.review(full).needless]
    assert setter.open(full).cells(".needless") == set(spare)
    for cell in spare[:2]:
        setter.tap(cell).press("Lock")
    setter.press("Finish").select("Drop clues, up to this level", "Hard").press("Thin")
    kept = {min(room.cells) for room in setter.puzzle().rooms if room.clue is not None}
    assert set(spare[:2]) <= kept and len(setter.locked()) == 2
    assert setter.text("#finish-news") == f"{len(full.rooms) - len(kept)} clues dropped."
    assert setter.press("Undo").puzzle() == full


def test_complete_keeps_a_locked_room_and_says_why_it_cannot_finish(setter):
    setter.open().blank(7, 7).drag((0, 0), (3, 3)).press("Lock").press("Finish")
    draft = setter.puzzle()
    setter.select("Level or score", "2.5").complete()
    for choice in setter.page.query_selector_all("#results button"):
        choice.click()
        assert 2.25 <= hw.grade(setter.puzzle()).score <= 2.75
        assert setter.puzzle().rooms[0].cells == draft.rooms[0].cells
    assert setter.settle().puzzle() != draft and setter.locked() == {(3, 3)}
    assert not setter.tap((0, 0)).keys("Delete", "9").in_sight("#results")
    assert "contradicts itself" in setter.press("Complete").text("#finish-news")


def test_a_stroke_cancels_the_old_question_and_a_slow_one_says_so(setter):
    page, held = setter.open(STRIPES).page, []
    page.route("**/api/solve", lambda route: held.append(route), times=1)
    setter.tap((0, 0)).page.keyboard.press("?")
    assert setter.marks() == (set(), set()) and not setter.text("#advice").strip()
    page.wait_for_selector("#verdict:text('Still thinking')")
    with page.expect_event("requestfailed", lambda request: request == held[0].request):
        page.keyboard.press("9")
    assert setter.verdict() == "No solution"


def test_drawing_goes_on_without_the_server(setter):
    setter.open(EASY).page.route("**/api/*", lambda route: route.abort())
    assert setter.press("Mirror").verdict() == "Not known"
    assert "does not answer" in setter.text("#advice")
    setter.page.unroute("**/api/*")
    assert setter.press("Try again").verdict().startswith("One solution: easy")


def test_complete_offers_others_while_a_result_is_on_the_board(setter):
    setter.open().blank(6, 6).press("Finish").complete().page.click("#results button")
    taken = setter.settle().puzzle()
    assert setter.press("Complete").in_sight("#results button")
    assert "Tap one" in setter.text("#results-news") and setter.puzzle() == taken
    setter.page.click("#results button")
    assert setter.settle().puzzle().walls != taken.walls
    assert setter.press("Undo").in_sight("#results button") and setter.puzzle() == taken


def test_complete_that_finds_nothing_speaks_of_no_seed(setter):
    setter.open().blank(3, 3).press("Finish").select("What to add", "Only clues")
    setter.select("Level or score", "Hard").complete()
    assert setter.text("#finish-news").startswith("No way to finish it was found.")


def test_a_blank_board_asks_only_for_its_status(setter):
    asked = []
    setter.page.on("request", lambda request: asked.append(request.url.partition("/api/")[2]))
    assert "Draw the rooms" in setter.open().text("#advice")
    assert set(asked) == {"", "solve"}
