"""The front page of a campaign whose map is too large to carry live."""

from playwright.sync_api import expect

from benchmarks.campaigns import Shape, write_campaign
from tests.browser.audit import assert_accessible
from tests.support import run


def test_400_sectors_keep_the_front_page_light_and_the_live_map_a_tap_away(page, serve, tmp_path):
    write_campaign(tmp_path, Shape("empires", games=60, players=60, weeks=2, hexes="20x20"))
    assert run("build", "--campaign", tmp_path, "--workers", "1").exit_code == 0
    root, responses = serve(tmp_path / "site"), []
    page.on("response", lambda response: responses.append(response))
    page.goto(root, wait_until="networkidle")
    assert 150_000 < sum(len(response.body()) for response in responses) <= 300_000
    assert_accessible(page)

    page.set_viewport_size({"width": 1280, "height": 800})
    assert page.locator("svg.map").bounding_box()["y"] < 100
    for part in (".scoreline", ".overview .button"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.locator("svg.map use[href$=initials]").count() > 60
    expect(page.locator("svg.map use[href$=home], svg.map use[href$=markers]")).to_have_count(0)

    page.get_by_role("link", name="Explore the map").click()
    expect(page.locator("a.sector")).to_have_count(400)
    page.goto(root + "#sector=C3")
    expect(page.locator("#dossier-name")).to_contain_text("C3")
