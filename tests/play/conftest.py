import shutil

import pytest
from play_firefox import FirefoxPlayer, Page, launched
from play_support import Player, running

VIEWPORT = {"width": 1000, "height": 720}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def address():
    with running() as server:
        yield server.address


# Playwright keeps an event loop running on this thread, so it must not outlive a module.
@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("the page's tests need a browser: there is no chromium on PATH")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def window(browser):
    """A tab costs far less than a window, so most tests share one."""
    context = browser.new_context(viewport=VIEWPORT)
    return context, context.new_cdp_session(context.new_page())


@pytest.fixture
def new_player(browser, window, address):
    """Make players, each with an empty storage of their own. None may meet a script error."""
    shared, session = window
    players = []

    def make(at=address, **options):
        own = options or players or at != address
        context = browser.new_context(**{"viewport": VIEWPORT, **options}) if own else shared
        players.append(Player(context.new_page(), at))
        return players[-1]

    yield make
    for page in shared.pages[1:]:
        page.close()
    for context in {player.page.context for player in players} - {shared}:
        context.close()
    stored = {"origin": address.rstrip("/"), "storageTypes": "local_storage"}
    session.send("Storage.clearDataForOrigin", stored)
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(new_player):
    """A player at the easy puzzle."""
    return new_player().open()


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    pytest.importorskip("websockets", reason="websockets is not installed")
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("there is no firefox-esr on PATH")
    with launched(program, tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


@pytest.fixture(params=["chromium", "firefox"])
def anyone(request, address):
    """Make a player in each browser, for a test that keeps to the methods of `Player`."""
    pages = []
    if request.param == "chromium":
        yield request.getfixturevalue("new_player")
        return
    browser = request.getfixturevalue("firefox")

    def make(viewport=VIEWPORT):
        pages.append(Page(browser, viewport))
        return FirefoxPlayer(pages[-1], address)

    yield make
    for page in pages:
        page.close()
    errors, browser.errors = browser.errors, []
    assert errors == []
