import shutil

import pytest
from play_support import Player, running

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


@pytest.fixture
def new_player(browser, address):
    """Make players, each with a storage of their own. None may meet a script error."""
    players = []

    def make(at=address, **options):
        options = {"viewport": {"width": 1200, "height": 800}, **options}
        players.append(Player(browser.new_context(**options).new_page(), at))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(new_player):
    """A player at the easy puzzle."""
    return new_player().open()
