import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(("campaign", "paper"), [("site", "Letter"), ("sequel", "A4")])
def test_the_print_sheet_is_one_page(page, request, campaign, paper):
    page.goto(f"{request.getfixturevalue(campaign)}print/")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_the_print_sheet_has_the_map_the_leaders_and_the_address(page, site):
    page.goto(f"{site}print/")
    poster = page.get_by_role("article")
    expect(poster.get_by_role("img", name="Map: Normandy")).to_be_visible()
    expect(poster.locator(".ranking li").first).to_have_text("1 Fox Allies 6 coins")
    expect(poster).to_contain_text("club.example/normandy")
