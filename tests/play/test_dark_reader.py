"""Dark Reader repaints a page, but must leave the board's colours as they are."""

import re
from pathlib import Path

import pytest
from play_hosting import serving
from play_support import EASY

DARK_READER = Path(__file__).parents[1] / "bundlers/node_modules/darkreader/darkreader.js"
PAINTS = "all => all.map(it => [getComputedStyle(it).fill, getComputedStyle(it).stroke])"

pytestmark = pytest.mark.skipif(
    not DARK_READER.exists(), reason="Dark Reader needs `npm ci --prefix tests/bundlers`"
)


def luminance(locator, part):
    colour = locator.first.evaluate(f"it => getComputedStyle(it).{part}")
    levels = [int(level) / 255 for level in re.findall(r"\d+", colour)[:3]]
    linear = [it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in levels]
    return sum(it * weight for it, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("where", ["game", "element"])
def test_the_board_keeps_its_contrast(new_player, site, where):
    link = EASY.to_url().partition("?")[2]
    with serving(site) as address:
        page = new_player(address, bypass_csp=True, service_workers="block").page
        if where == "element":
            tags = '<script type="module" src="heyawake/element.js"></script>'
            tags += f'<heyawake-puzzle puzzle="{link}"></heyawake-puzzle>'
            page.route(address, lambda route: route.fulfill(body=tags, content_type="text/html"))
        page.goto(f"{address}#{link}")
        page.get_by_role("application").press("s")
        page.get_by_role("button", name="Hint").click()
        page.locator(".tints *").first.wait_for()
        page.locator("[role=application]:not([data-unchecked])").wait_for()
        parts = page.locator(".board .drawing *")
        before = parts.evaluate_all(PAINTS)
        page.add_script_tag(path=DARK_READER)
        page.evaluate("DarkReader.enable()")
        page.wait_for_function(
            """() => (document.querySelector("heyawake-puzzle")?.shadowRoot.adoptedStyleSheets
                ?? document.querySelectorAll(".darkreader--sync")).length > 1"""
        )
        page.wait_for_function("() => !document.getAnimations().length")
        assert luminance(page.locator("body"), "backgroundColor") < 0.1
        assert parts.evaluate_all(PAINTS) == before
        paper = luminance(page.locator(".paper"), "fill")
        for selector, part in [(".walls", "stroke"), (".clue:not(.on-shade) text", "fill")]:
            assert (paper + 0.05) / (luminance(page.locator(selector), part) + 0.05) > 4.5
