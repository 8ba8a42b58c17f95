"""The element from static files."""

import json
import re
import shutil
from pathlib import Path

import pytest
from play_hosting import serving
from play_support import EASY, HARD, PHONE, made_up_step, phone

import heyawake as hw

MANUAL = Path(__file__).parents[2] / "docs" / "embedding.md"
ENGLISH = json.loads((Path(hw.__file__).parent / "locales/en.json").read_bytes())
LINKED = f'puzzle="{EASY.to_url()}"'
BLANK = ["------"] * 6
START = ["#-----", *BLANK[1:]]
# `board` is the element, `heard` its events, and `next(name)` the next of one kind.
PAGE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<meta charset="utf-8"><script type="module" src="heyawake/element.js"></script>
<div id="around"><heyawake-puzzle id="board" {}></heyawake-puzzle></div>
<script>
  const heard = [];
  const next = (name) => new Promise((done, fail) => {{
    board.addEventListener(name, (event) => done(event.detail), {{ once: true }});
    setTimeout(fail, 30000, `no ${{name}} event`);
  }});
  for (const name of ["ready", "move", "solved", "hint", "error"]) {{
    board.addEventListener(name, () => heard.push(name));
  }}
  {}
</script>"""


@pytest.fixture(scope="module")
def folder(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    shutil.copytree(site / "heyawake", folder / "heyawake")
    return folder


@pytest.fixture(scope="module")
def hosted(folder):
    with serving(folder) as address:
        yield address


@pytest.fixture
def embed(new_player, folder, hosted):
    """Make a page with one element, and run a script there before the element is defined."""

    def make(attributes=LINKED, script="", **options):
        (folder / "one.html").write_text(PAGE.format(attributes, script), encoding="utf-8")
        page = new_player(hosted, **options).page
        page.goto(f"{hosted}one.html")
        page.wait_for_function("() => heard.includes('ready')")
        return page, page.locator("#board")

    return make


def tap(element, puzzle, cells):
    element.scroll_into_view_if_needed()
    box = element.locator(".paper").bounding_box()
    side = box["width"] / puzzle.width
    for row, column in cells:
        element.page.mouse.click(box["x"] + (column + 0.5) * side, box["y"] + (row + 0.5) * side)


def test_the_manuals_page_has_two_boards_that_keep_apart(new_player, folder, hosted):
    (page,) = re.findall(r"```html\n(<!doctype.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    (folder / "mine.html").write_text(page, encoding="utf-8")
    page = new_player(hosted).page
    page.goto(f"{hosted}mine.html")
    page.wait_for_function(
        "() => [...document.querySelectorAll('[id]')].every(it => it.marks !== null)"
    )
    linked, seeded = page.locator("heyawake-puzzle").all()
    puzzle = hw.parse(linked.get_attribute("puzzle"))
    made = hw.generate(7, difficulty="medium", seed=seeded.get_attribute("seed"))
    assert seeded.evaluate("it => it.puzzle.url") == made.to_url()

    seeded.get_by_role("button", name="Dot").click()
    tap(seeded, made, [(0, 0)])
    tap(linked, puzzle, hw.solve(puzzle).solution.shaded)
    page.get_by_text("You solved small.").wait_for()
    page.keyboard.press("Control+z")
    page.wait_for_function("() => !small.solved")
    marks = seeded.evaluate("it => (it.remove(), document.body.append(it), it.marks)")
    assert "".join(marks) == "." + "-" * 48

    for _ in range(3):
        seeded.get_by_role("button", name="Hint").click()
        seeded.locator(".note:not([aria-busy]) b").wait_for()
        if seeded.locator("#place").count():
            break
    seeded.get_by_text(hw.hint(made, marks, near=(0, 0)).text).wait_for()
    refusal = seeded.evaluate(
        """it => new Promise(done => {
            it.addEventListener("error", event => done(event.detail));
            it.puzzle = "<b>none</b>";
        })"""
    )
    assert refusal["code"] == "bad_input" and seeded.locator(".paper").count() == 0


def test_elements_from_another_origin_do_not_wait_for_each_other(browser, hosted, tmp_path):
    (tmp_path / "index.html").write_text(
        f'<script type="module" src="{hosted}heyawake/element.js"></script>'
        '<heyawake-puzzle id="slow" width="300" difficulty="expert"></heyawake-puzzle>'
        '<heyawake-puzzle id="board" seed="a"></heyawake-puzzle>'
    )
    with serving(tmp_path) as other, browser.new_context() as context:
        page = context.new_page()
        page.goto(other)
        url = page.wait_for_function("() => board.puzzle?.url").json_value()
        assert page.evaluate("slow.puzzle") is None
    assert url == hw.generate(6, seed="a").to_url()


def test_properties_and_attributes_mirror_each_other(embed):
    page, board = embed(script=f"board.marks = {START}; board.seed = 7")

    def opened(script):
        return hw.parse(page.evaluate(f"{script}; next('ready').then(it => it.puzzle.url)"))

    assert page.evaluate("[board.marks, board.seed, board.width]") == [START, "7", None]
    assert board.get_attribute("marks") == "/".join(START)
    assert opened("board.seed = 'a'") == hw.generate(6, seed="a")
    assert page.evaluate("board.marks") == BLANK and board.get_attribute("puzzle") is None
    assert opened("board.width = 9; board.setAttribute('height', 5); board.score = [2, 3]") == (
        hw.generate(9, 5, seed="a", score=(2, 3))
    )
    assert [board.get_attribute(name) for name in ("width", "score")] == ["9", "2,3"]
    assert page.evaluate("[board.height, board.score]") == [5, [2, 3]]
    assert opened(f"board.marks = {START}; board.puzzle = '{HARD.to_url()}'") == HARD
    assert page.evaluate("board.marks") == START
    assert opened("board.date = '2030-01-31'") == hw.daily("2030-01-31")
    assert opened("board.score = null; board.seed = 'a'") == hw.generate(9, 5, seed="a")
    assert "error" not in page.evaluate("heard")


def test_a_position_can_be_set_again_and_again(embed):
    page, board = embed()
    for script, marks in [
        (f"board.puzzle = '{EASY.to_url()}'", BLANK),
        (f"board.puzzle = {{...board.puzzle, marks: {START}}}", START),
        (f"board.marks = {START}", START),
        ("board.marks = null", BLANK),
        ("board.reset()", BLANK),
    ]:
        for _ in range(2):
            tap(board, EASY, [(3, 3)])
            assert page.evaluate(f"{script}; board.marks") == marks
    assert page.evaluate("board.undo(); board.marks[3]") == "---#--"
    assert page.evaluate("board.redo(); board.marks") == BLANK
    assert page.evaluate("heard").count("move") == 10 + 2 + 2  # taps, resets, undo and redo
    # As the manual of release 2 resumed a game.
    resumed = f"board.puzzle = {{...board.puzzle, marks: {START}}}; next('ready')"
    assert page.evaluate(resumed)["marks"] == START
    for bad in ("['#']", "7", "{}", "[null]", "Array(6).fill('<b>xyz')"):
        refusal = page.evaluate(f"board.marks = {bad}; next('error')")
        assert refusal["code"] == "bad_input" and "6 rows of 6" in refusal["message"]
        assert page.evaluate("board.marks") == START


@pytest.mark.parametrize("feed", ["marks = marks", "puzzle = {...puzzle, marks}"])
def test_moves_that_are_fed_back_keep_undo(embed, feed):
    listener = f"({{detail: {{puzzle, marks}}}}) => board.{feed}"
    page, board = embed(script=f"board.addEventListener('move', {listener})")
    tap(board, EASY, [(0, 0), (2, 2)])
    board.get_by_role("button", name="Undo").click()
    assert page.evaluate("[board.marks, heard]") == [START, ["ready", "move", "move", "move"]]


def test_a_hint_is_an_event_and_any_step_can_be_shown(embed):
    page, board = embed()
    step = page.evaluate("board.hint(); next('hint')")["step"]
    assert step["text"] == hw.hint(EASY).text
    page.evaluate("step => board.showStep(step)", made_up_step("<i>Mine</i>", [[5, 5]]))
    assert board.get_by_role("status").inner_text() == "<i>Mine</i>"
    assert board.locator(".proposed").get_attribute("data-cell") == "35"
    with pytest.raises(Exception, match="a step of the puzzle on show"):
        page.evaluate("step => board.showStep(step)", made_up_step("Off", [[6, 0]]))
    assert page.evaluate("board.showStep(null); board.marks") == BLANK
    assert board.locator(".proposed").count() == 0


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop", "phone"])
def test_no_hint_moves_the_element_in_any_layout(embed, options):
    page, board = embed(**options)
    boxes = "it => [it, ...it.shadowRoot.querySelectorAll('.paper, .tools button')]"
    boxes += ".map(one => one.getBoundingClientRect().toJSON())"
    drawn = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
    for around, own in [
        ("display: flex", ""),
        ("display: grid; place-items: center", ""),
        ("", "float: left"),
        ("", "display: inline-block"),
        ("", "position: absolute"),
    ]:
        page.evaluate(
            f"around.style = '{around}'; board.style = '{own}'; board.showStep(); {drawn}"
        )
        before = board.evaluate(boxes)
        assert before[0]["width"] == min(448, page.viewport_size["width"] - 16) or "absolute" in own
        for count in (8, 200):
            step = made_up_step("word " * count, [[1, 1]])
            page.evaluate(f"step => (board.showStep(step), {drawn})", step)
            assert board.evaluate(boxes) == before
            assert board.locator(".cut .onward").is_visible() == (count == 200)


def test_attributes_that_are_set_together_rank_as_in_markup(embed):
    page, _ = embed(LINKED + ' width="6"')
    script = """async (link) => {
        const ready = next("ready");
        Object.assign(board, { puzzle: link, width: 5 });
        const { puzzle } = await ready;
        board.marks = board.marks.map((row, r) => (r ? row : `#${row.slice(1)}`));
        board.width = null;
        return [puzzle.url, board.marks?.[0][0]];
    }"""
    assert page.evaluate(script, HARD.to_url()) == [HARD.to_url(), "#"]


def test_the_button_hints_by_degrees_and_the_method_as_a_whole(embed):
    page, board = embed()
    step = hw.hint(EASY)
    board.get_by_role("button", name="Hint").click()
    board.get_by_text("Where to look").wait_for()
    assert board.locator(".proposed").count() == 0
    board.get_by_role("button", name="Hint").click()
    meaning = ENGLISH["techniques"][f"{step.pattern or step.technique}.help"]
    assert meaning in board.get_by_role("status").inner_text()
    board.get_by_role("button", name="Hint").click()
    assert step.text in board.get_by_role("status").inner_text()
    assert page.evaluate("heard") == ["ready", "hint"]
    second = page.evaluate("board.hint()")  # it places the first
    marks = page.evaluate("board.marks")
    assert marks != BLANK and second["text"] == hw.hint(EASY, marks).text
    page.evaluate("board.setAttribute('hints', 'whole'); board.nudge(); next('hint')")
    assert board.locator(".proposed").count() and page.evaluate("board.marks") != marks
    looked = page.evaluate("board.lookBack()")
    assert len(looked["hints"]) == 3 and looked["given"] == [*range(len(looked["moves"]))]


def test_why_pencil_check_and_look_back(embed):
    page, board = embed()
    white = min(hw.hint(EASY).dots)
    board.get_by_role("button", name="Why?").click()
    tap(board, EASY, [white])
    board.get_by_text(hw.why(EASY, white).steps[-1].text).wait_for()
    assert page.evaluate("board.why([5, 5])")["text"] == hw.why(EASY, (5, 5)).text
    board.get_by_role("button", name="Pencil").click()
    tap(board, EASY, [(0, 0), (0, 1)])
    board.get_by_role("button", name="Check").click()
    board.get_by_text("No touching").wait_for()
    marks, pencil = page.evaluate("[board.marks, board.pencil]")
    board.get_by_role("button", name="Throw away").click()
    assert pencil == [[0, 0], [0, 1]] and page.evaluate("board.marks") == BLANK
    page.evaluate(f"board.marks = {marks}; board.pencil = {pencil}")
    assert board.locator(".marks .pencil").count() == 2
    board.get_by_role("button", name="Keep").click()
    assert page.evaluate("board.lookBack()")["first_mistake"] is not None
    page.add_style_tag(content="::part(hint) { display: none }")
    assert not board.get_by_role("button", name="Why?").is_visible()


def test_an_ayeheya_shows_its_name_and_rule(embed):
    page, board = embed('variant="ayeheya" seed="a"')
    assert page.evaluate("board.puzzle.url") == hw.generate(6, variant="ayeheya", seed="a").to_url()
    assert board.locator(".rule", has_text="Ayeheya has a fifth rule").is_visible()
    plain = "{...board.puzzle, variant: null, url: null, version: 1, seed: null, options: null}"
    page.evaluate(f"board.puzzle = {{...{plain}, generator_version: null}}; next('ready')")
    assert not board.locator(".rule", has_text="Ayeheya has a fifth rule").is_visible()


def test_it_follows_the_nearest_lang_and_then_the_browser(embed):
    page, board = embed(f'{LINKED} marks="{"/".join(START)}"', locale="ja")
    board.get_by_role("button", name="ヒント").wait_for()
    page.evaluate("around.lang = 'de-CH'")
    board.get_by_role("button", name="Tipp").wait_for()
    step = page.evaluate("board.hint()")
    assert step["text"] == hw.translate(hw.hint(EASY, START), "de")
    board.get_by_text(step["text"]).wait_for()
    page.evaluate("board.lang = 'fr'")
    board.get_by_role("button", name="Hint").wait_for()
    assert page.evaluate("[board.marks, heard]") == [START, ["ready", "hint"]]


def test_two_boards_may_have_two_languages_on_the_narrowest_phone(embed):
    page, board = embed(f'{LINKED} lang="de"', **phone(320, 568))
    page.evaluate(
        """around.insertAdjacentHTML(
            "beforeend", '<heyawake-puzzle id="other" lang="ja" width="500"></heyawake-puzzle>')"""
    )
    page.locator("#other").get_by_text(re.compile("500.*。")).wait_for()
    board.get_by_role("button", name="Rückgängig").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
