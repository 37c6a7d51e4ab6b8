"""Every kind of page, as it first loads on a phone."""

import pytest

from site_builder.render.pages.front import HEAVIEST_WITH_LIVE_MAP
from site_builder.render.themes.designs import DESIGNS
from tests.browser.audit import assert_accessible
from tests.support import game

# Folders with a page for each record, of which a few stand for all.
_MANY = ("games", "players", "sectors", "dispatches")
_BUSY_EXAMPLES = ["games/team%20%231%20%C3%A9/", "games/mistake/", "games/scenario/", "sectors/e1/"]
_BUSY_EXAMPLES += [f"players/{'w' * 60}/", "dispatches/1-3/"]
_SHARES = 4


def kinds_of_page(site):
    folders = (path.parent.relative_to(site) for path in sorted(site.rglob("index.html")))
    single = [f for f in folders if not (len(f.parts) == 2 and f.parts[0] in _MANY)]
    return [f"{folder.as_posix()}/" for folder in single]


@pytest.mark.parametrize("share", range(_SHARES))
def test_no_kind_of_page_has_a_violation_or_scrolls_sideways(page, serve, sample_site, share):
    site = sample_site("busy")
    root = serve(site)
    for address in [*kinds_of_page(site), *_BUSY_EXAMPLES][share::_SHARES]:
        assert page.goto(root + address).ok
        assert_accessible(page)


@pytest.mark.parametrize(
    ("sample", "address"), [("empty", ""), ("finished", "victory/"), ("series_only", "")]
)
def test_nor_does_an_empty_finished_or_mapless_campaign(page, serve, sample_site, sample, address):
    page.goto(serve(sample_site(sample)) + address)
    assert_accessible(page)


def weights(page, address):
    """The bytes of a page, then of each thing that it loads."""
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(address, wait_until="networkidle")
    assert all(response.ok for response in responses)
    return [len(response.body()) for response in responses]


def test_the_front_page_weighs_at_most_300_kb_with_everything_it_loads(page, serve, sample_site):
    assert 50_000 < sum(weights(page, serve(sample_site("busy")))) <= 300_000


@pytest.mark.parametrize("theme", DESIGNS)
def test_so_would_the_heaviest_one_with_a_live_map(page, serve, campaign, theme):
    site = campaign({"a": game()}, banner="Caen holds.", theme={"name": theme}).build()
    _, *loaded = weights(page, serve(site))
    assert page.locator(".zoom-buttons").is_visible()
    assert 50_000 < sum(loaded) <= 300_000 - HEAVIEST_WITH_LIVE_MAP


def test_standings_sort_by_any_column_and_the_summary_copies(new_page, serve, sample_site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(serve(sample_site("busy")) + "standings/")
    names = page.locator("table", has=page.get_by_role("button", name="Coins")).locator(
        "tbody th a"
    )
    assert names.first.inner_text() == "Fox"
    page.get_by_role("button", name="Coins").click()
    page.get_by_role("button", name="Coins").click()
    assert names.last.inner_text() == "Fox"
    page.get_by_role("button", name="Copy the summary").click()
    assert "1st Fox - " in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(("preference", "moving"), [("reduce", 0), ("no-preference", 1)])
def test_the_banner_moves_only_if_motion_is_welcome(
    new_page, serve, sample_site, preference, moving
):
    page = new_page(reduced_motion=preference)
    page.goto(serve(sample_site("busy")))
    assert page.locator(".ticker p span").evaluate("tape => tape.getAnimations().length") == moving
