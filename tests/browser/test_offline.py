"""The site as GitHub Pages serves it, to a phone whose signal comes and goes."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.audit import assert_accessible
from tests.browser.editions import SAVED, dated, edition_of, two_builds
from tests.browser.forms import choose, finish
from tests.browser.host import Host
from tests.shipped_samples import shipped_sample

CHECK = "dispatchEvent(new Event('online'))"
KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async (name) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)])))"""


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    return two_builds(tmp_path_factory.mktemp("club"))


@pytest.fixture
def host(builds):
    yield (host := Host(builds[0], as_github=True))
    host.close()


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow", reduced_motion="reduce")


def until(page, condition):
    """`wait_for_function` would take any promise for a yes."""
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(100)
    pytest.fail("it never happened")


def save(page, host, address="rules/", site=None):
    page.goto(root := host.url + address)
    root, wanted = root.removesuffix("rules/"), edition_of(site or host.folder)["id"]
    until(page, lambda: page.evaluate(SAVED, root) == wanted)


def knows_otter(page):
    page.wait_for_selector("form.record")
    return page.get_by_role("button", name="Otter").count() > 0


def test_one_visit_is_enough_to_plan_keep_score_and_report_with_no_signal(page, host):
    save(page, host)
    host.fail("drop")
    page.goto(host.url + "plan/#players.allied=Fox&players.axis=Badger&from=Juno&to=E1")
    expect(page.locator("#edition")).to_contain_text("This is a copy saved on")
    expect(page.locator("#edition")).to_be_in_viewport()
    assert_accessible(page)
    page.click("text=Report this game")
    page.check("[name=winner][value=allied]")
    page.reload()
    expect(page.locator("#drafts")).to_contain_text("Your draft is back")
    assert "to: E1\n" in finish(page)[1]
    expect(page.locator("#doubts")).to_contain_text("checked against a saved copy")

    page.goto(host.url + "missions/hells-highway/companion/")
    page.click("#next-turn")
    expect(page.locator("#turn")).to_have_text("2")
    for address in ("report/join/", "report/coins/", "desk/ruling/"):
        page.goto(host.url + address)
        page.wait_for_selector("form.record")

    page.goto(host.url + "players/fox/")
    expect(page.locator("h1")).to_have_text("Out of contact")
    assert_accessible(page)
    page.locator("main").get_by_role("link", name="Map").click()
    page.locator(".zoomable .sector[data-code=Caen]").dispatch_event("click")
    expect(page.locator(".dossier h2")).to_contain_text("Caen")

    host.restore()
    page.evaluate(CHECK)
    expect(page.locator("#edition")).to_have_count(0)


def test_a_page_that_was_not_saved_is_offered_when_the_signal_is_back(page, host):
    save(page, host)
    host.fail("drop")
    page.goto(host.url + "players/fox/")
    expect(page.locator("h1")).to_have_text("Out of contact")
    host.restore()
    page.evaluate(CHECK)
    expect(page.locator("#edition")).to_contain_text("in reach again")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("h1")).to_contain_text("Fox")


def test_prices_that_were_never_asked_for_are_there_too(page, host, tmp_path):
    host.folder = shipped_sample(tmp_path, "empires").build()
    save(page, host)
    host.fail("drop")
    page.goto(host.url + "report/spend/")
    choose(page, "Player", "Fox")
    expect(page.locator("#purse")).to_contain_text("Fox has")


def test_with_a_signal_no_page_is_stale_and_only_what_changed_is_fetched(page, host, builds):
    save(page, host)
    for address in ("log/", ""):
        page.goto(host.url + address)
    host.folder = builds[1]
    host.asked.clear()
    page.evaluate(CHECK)
    expect(page.locator("#edition")).to_contain_text("The site has been updated")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator(".latest")).to_contain_text("E1")
    page.goto(host.url + "log/")
    expect(page.locator("main")).to_contain_text("E1")
    page.goto(host.url + "report/")
    assert knows_otter(page)
    expect(page.locator("#edition")).to_have_count(0)
    assert [path for path in host.asked if "static/" in path and "offline/" not in path] == []


def test_a_signal_that_hangs_gives_the_whole_of_the_older_build_with_its_date(page, host, builds):
    save(page, host)
    host.folder = builds[1]
    host.fail("hang", "data/report")
    page.goto(host.url + "report/")
    assert not knows_otter(page)
    assert page.get_attribute(".sector[data-code=E1]", "data-holder") == "1"
    expect(page.locator("#edition")).to_contain_text("has been updated. This is a copy saved on")

    host.restore()
    until(page, lambda: page.evaluate(SAVED, host.url) == edition_of(builds[1])["id"])
    # An open page keeps to its own build, even after the idle worker has been stopped.
    browser = page.context.new_cdp_session(page)
    browser.send("ServiceWorker.enable")
    browser.send("ServiceWorker.stopAllWorkers")
    assert "Otter" not in page.evaluate("fetch('../data/forms.json').then((r) => r.text())")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("#edition")).to_have_count(0)
    assert knows_otter(page)


def test_files_of_two_builds_are_never_saved_as_one(page, host, builds, tmp_path):
    save(page, host)
    host.folder = shutil.copytree(builds[1], tmp_path / "half-published")
    shutil.copy(builds[0] / "data" / "report.json", host.folder / "data")
    page.goto(host.url + "report/")
    assert knows_otter(page)
    host.fail(503)
    page.reload()
    expect(page.locator("#edition time")).to_be_visible()
    assert not knows_otter(page)


def test_at_most_two_builds_are_kept_and_none_once_the_site_is_gone(page, host, builds, campaign):
    third = dated(campaign(title="A third build").build(), 1_700_000_120)
    for host.folder in (*builds, third):
        save(page, host)
    wanted = {d for site in (builds[1], third) for d in edition_of(site)["files"].values()}
    kept = page.evaluate(KEPT)[f"sitrep:{host.url}:files"]
    assert {address.partition("?")[2] for address in kept} == wanted

    host.fail(404, "offline.json|service-worker")
    page.goto(host.url + "report/")
    page.wait_for_selector("form.record")
    until(
        page, lambda: not page.evaluate("navigator.serviceWorker.getRegistration().then(Boolean)")
    )
    assert page.evaluate(KEPT) == {}


def test_another_clubs_site_on_the_same_host_is_left_alone(page, host, builds, tmp_path):
    host.folder = shutil.copytree(builds[0], tmp_path / "outer")
    shutil.copytree(builds[1], host.folder / "inner")
    save(page, host)
    assert not page.goto(host.url + "inner/log/").from_service_worker
    save(page, host, "inner/rules/", builds[1])
    host.fail("drop")
    for address, has_otter in (("report/", False), ("inner/report/", True)):
        page.goto(host.url + address)
        assert knows_otter(page) == has_otter


def test_with_no_service_worker_a_reused_page_says_that_it_is_behind(page, host, builds):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(host.url + "log/")
    page.goto(host.url + "report/")
    assert not knows_otter(page)
    expect(page.locator("#edition")).to_have_count(0)
    host.folder = builds[1]
    page.goto(host.url + "log/")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("main")).to_contain_text("E1")


def test_so_does_one_that_was_reused_before_the_worker_could_start(page, host, builds):
    host.fail(503, "service-worker")
    page.goto(host.url + "log/", wait_until="networkidle")
    page.goto("about:blank")
    host.folder = builds[1]
    host.restore()
    page.goto(host.url + "log/")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("main")).to_contain_text("E1")
