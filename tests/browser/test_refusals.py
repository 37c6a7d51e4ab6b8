"""An app's own browser, such as Discord's, may refuse storage and the clipboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import assert_accessible
from tests.browser.forms import finish

REFUSE = """
const refuse = () => { throw new DOMException("Refused", "SecurityError"); };
for (const name of ["localStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get: refuse });
}
Object.defineProperty(navigator, "serviceWorker", { get: refuse });
navigator.clipboard.writeText = async () => refuse();
document.execCommand = () => false;
"""
PLAN = "#players.allied=Fox&players.axis=Badger&initiative=allied&from=Gold&to=D1"
SELECTED = "getSelection().toString()"


@pytest.fixture
def root(serve, sample_site):
    return serve(sample_site("busy"))


def warns_on_leaving(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_a_report_is_not_lost_without_a_word_and_can_be_copied_by_hand(page, root):
    page.add_init_script(REFUSE)
    page.goto(f"{root}report/{PLAN}")
    expect(page.get_by_role("alert")).to_contain_text("will not keep a draft")
    expect(page.locator("#identity")).to_be_hidden()
    assert page.url.endswith(PLAN)
    assert not warns_on_leaving(page)
    page.check("[name=winner][value=draw]")
    assert warns_on_leaving(page)

    page.evaluate("location.hash = 'friendly=true'")
    page.click("text=Bring it back")
    _, text = finish(page)
    assert "winner: draw" in text
    page.click("text=Copy a link for Discord")
    expect(page.locator("[data-copy=link]")).to_contain_text("Not copied")
    assert page.evaluate(SELECTED).startswith(f"{root}report/send/#record=")
    page.click("[data-copy=file-text]")
    assert page.evaluate(SELECTED).strip() == text.strip()
    assert not warns_on_leaving(page)
    assert_accessible(page)


def test_every_other_page_with_a_script_works_and_promises_nothing(page, root):
    page.add_init_script(REFUSE)
    page.goto(f"{root}missions/hells-highway/companion/")
    expect(page.locator("#kept")).to_contain_text("will not store the game")
    expect(page.locator("#kept")).to_be_in_viewport()
    page.click("#next-turn")
    expect(page.locator("#turn")).to_have_text("2")

    page.goto(f"{root}players/fox/")
    expect(page.locator("button[data-slug]")).to_be_hidden()
    page.goto(f"{root}desk/studio/")
    page.click("#new-hexes")
    expect(page.locator("#unkept")).to_be_visible()

    page.goto(f"{root}plan/{PLAN}")
    page.click("text=Copy link")
    assert "to=D1" in page.evaluate(SELECTED)
    page.goto(f"{root}#at=first")
    page.click("text=Copy link")
    assert page.evaluate(SELECTED) == f"{root}seasons/1/#at=first"
    assert page.locator("#moment-link").bounding_box()["width"] > 100


def test_storage_that_fills_up_is_remarked_and_the_older_way_of_copying_is_tried(page, root):
    page.goto(f"{root}report/{PLAN}")
    page.wait_for_selector("form.record")
    page.evaluate("() => { Storage.prototype.setItem = navigator.clipboard.writeText = null }")
    page.check("[name=winner][value=draw]")
    expect(page.get_by_role("alert")).to_contain_text("will not keep a draft")
    finish(page)
    page.click("[data-copy=file-text]")
    expect(page.locator("[data-copy=file-text]")).to_have_text("Copied")


def test_a_report_is_not_taken_for_sent_when_github_cannot_open(page, root):
    page.goto(f"{root}report/{PLAN}")
    page.check("[name=winner][value=draw]")
    page.context.set_offline(True)
    finish(page)
    expect(page.locator("#doubts")).to_contain_text("until you have a connection")
    page.locator("#github").dispatch_event("contextmenu")
    expect(page.locator("form.record")).to_be_visible()
    page.context.set_offline(False)
    page.locator("#github").dispatch_event("contextmenu")
    expect(page.locator("form.record")).to_be_hidden()
