"""What tests/browser/ follows in Chromium, in short: python3 run.py browsers."""

import json
from urllib.parse import quote

import pytest

from tests.browser.editions import SAVED, edition_of, two_builds
from tests.browser.map.sectors import POINT
from tests.browser.studio import pictures
from tests.browser.test_shared_cases import CASES, JAVASCRIPT
from tests.browser.test_themes import one_of_each_kind
from tests.other_browsers.drivers import patiently
from tests.samples import busy
from tests.shipped_samples import shipped_sample
from tests.support import Folder

PLAN = "plan/#players.allied=Fox&players.axis=Badger&from=Juno&to=E1"
LOOKS = {"empires": "parchment", "factions": "starfield", "league": "sports"}
# Importing a module again gives the error with which it failed, if it did.
LOADED = """return Promise.all([...document.querySelectorAll("script[src]")].map(
  ({ src }) => import(src).then(() => [], (error) => `${src}: ${error}`),
)).then((all) => all.flat())"""


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    new = tmp_path_factory.mktemp
    made = {n: shipped_sample(new(n), n, theme={"name": look}) for n, look in LOOKS.items()}
    return {n: f.build("--keep-going") for n, f in {**made, "overlord": busy(new("busy"))}.items()}


def finish(browser):
    """The record that the form ends in, as `Folder.add` takes it."""
    browser.click(".finish button")
    return {browser.read("#file-path").removeprefix("results/"): browser.read("#file-text")}


def tap_sector(browser, code):
    sector = browser.centred(f".zoomable .sector[data-code='{code}']")
    browser.tap_at(*browser.run(f"return ({POINT})(arguments[0])", sector))


@pytest.mark.parametrize("name", [*LOOKS, "overlord"])
def test_every_kind_of_page_runs_its_scripts_and_fits_a_phone(browser, publish, shoot, sites, name):
    root, faults = publish(sites[name]).url, {}
    for kind, address in one_of_each_kind(sites[name]).items():
        browser.go(root + quote(address))
        browser.find("main")
        if ' record" data-kind=' in (sites[name] / address / "index.html").read_text("utf-8"):
            browser.find("form.record")
        page = "document.documentElement"
        too_wide = browser.run(f"return {page}.scrollWidth > {page}.clientWidth")
        if found := browser.run(LOADED) + ["scrolls sideways"] * too_wide:
            faults[address] = found
        shoot("-".join([name, *kind.replace("*", "one").strip("./").split("/")]))
    assert faults == {}


def test_on_a_desk_the_map_is_beside_its_briefing(browser, publish, shoot, sites):
    browser.resize(1280, 800)
    try:
        for name in ("overlord", "empires", "factions"):
            root = publish(sites[name]).url
            for address, beside in (("", ".briefing"), ("plan/", ".muster")):
                browser.go(root + address)
                assert browser.read(beside, "offsetLeft") > browser.read("svg.map", "clientWidth")
                shoot(f"wide-{name}-{address.strip('/')}")
    finally:
        browser.resize(390, 844)


def test_a_plan_becomes_a_report_a_link_and_a_result(browser, publish, shoot, tmp_path):
    folder = Folder(tmp_path, repository="club/normandy")
    browser.go(publish(folder.build()).url + "plan/#players.allied=Fox&players.axis=Badger")
    tap_sector(browser, "Juno")
    browser.find("#prompt", "Tap the target")
    tap_sector(browser, "E1")
    browser.find("#order-title", "Allied attack on E1 from Juno")
    browser.click(".stake")
    shoot("planned")
    browser.click("#report")
    browser.click("[name=winner][value=allied]")
    shoot("reporting")
    browser.click("summary", "Notes and photos")
    browser.type("[name=notes]", "Très serré")
    browser.reload()
    browser.find("#drafts", "Your draft is back")
    record = finish(browser)
    shoot("reported")
    browser.click("[data-copy=link]")
    browser.find("[data-copy=link]", "Copied")

    browser.go(browser.read("#link", "value"))
    assert [browser.read("#file-text")] == list(record.values())
    assert "Très serré" in browser.read("#facts")
    assert [game["outcome"] for game in folder.add(record).state()["games"].values()] == [
        "captured"
    ]


def test_a_player_joins_picks_a_home_and_spends(browser, publish, shoot, tmp_path):
    folder = Folder(tmp_path, joins=False, ruleset="empires", map="wildmarch", today="2026-01-17")
    host = publish(folder.build())
    browser.go(host.url + "report/join/")
    browser.type("[name=player]", "Fox")
    tap_sector(browser, "B1")
    folder.add(finish(browser))
    browser.click("[data-copy=file-text]")
    host.folder = folder.build(out="joined")
    browser.go(host.url + "report/spend/")
    browser.click("[name=buy][value=keep]")
    tap_sector(browser, "B1")
    shoot("spending")
    assert folder.add(finish(browser)).run("check").exit_code == 0
    board = folder.history().season.board
    assert board.markers_on(next(s for s in board.map.in_order if s.code == "B1")) == 1


def test_the_map_zooms_tells_of_a_sector_and_goes_back_in_time(browser, publish, shoot, sites):
    browser.go(publish(sites["overlord"]).url)
    tap_sector(browser, "Caen")
    browser.find(".dossier h2", "Caen")
    browser.find("svg.map.zoomed")
    shoot("sector")
    browser.click(".dossier .close")
    browser.click("[aria-label='Show the whole map']")
    for position in (4, 3, 2, 1, 0):
        browser.click(".timeline .back")
        browser.find(".caption .kicker", f"{position} of")
    browser.find(".sector[data-code=E1][data-holder='1']")
    shoot("timeline")


def test_the_companion_keeps_a_game_and_reports_it(browser, publish, shoot, sites):
    browser.go(publish(sites["overlord"]).url + "missions/hells-highway/companion/")
    for button in ("[data-forward]", "[data-forward]", "#next-turn", "[data-dice]"):
        browser.click(button)
    browser.reload()
    browser.find("#turn", "2")
    browser.find("#rolls .die")
    shoot("companion")
    browser.click("#report")
    assert browser.read("[name='tally.on_table']", "value") == "2"


def test_the_desk_paints_a_ruling_on_the_map(browser, publish, shoot, tmp_path):
    folder = Folder(tmp_path)
    browser.go(publish(folder.build()).url + "desk/")
    browser.click("main a[href*='sandbox/']")
    browser.click("[name=brush][value=allied]")
    tap_sector(browser, "E1")
    browser.type("[name=reason]", "A fresh start")
    shoot("painting")
    board = folder.add(finish(browser)).history().season.board
    assert board.holder(next(s for s in board.map.in_order if s.code == "E1")) == "allied"


def test_the_studio_traces_a_picture_and_keeps_its_draft(browser, publish, shoot, sites, tmp_path):
    (picture := tmp_path / "island.png").write_bytes(pictures.drawn("inked", pictures.regions()))
    browser.go(publish(sites["factions"]).url + "desk/studio/")
    browser.find("#start")
    browser.type("#picture", str(picture))
    for count, town in enumerate(("Ashby", "Brill"), 1):
        x, y = pictures.TOWNS[town]
        browser.tap("#stage .paper", x / pictures.SIZE[0], y / pictures.SIZE[1])
        browser.find("#tally", f"{count} region")
    shoot("traced")
    browser.reload()
    browser.find("#tally", "2 regions, 1 border")
    x, y = pictures.TOWNS[next(t for t in pictures.TOWNS if t not in ("Ashby", "Brill"))]
    browser.tap("#stage .paper", x / pictures.SIZE[0], y / pictures.SIZE[1])
    browser.find("#tally", "3 regions")


def test_names_and_amounts_are_read_as_python_reads_them(browser, publish, sites):
    browser.go((root := publish(sites["league"]).url) + "rules/")
    script = f"return ({JAVASCRIPT})(JSON.parse(arguments[0])).then(JSON.stringify)"
    assert json.loads(browser.run(script, json.dumps([root + "static/", CASES]))) == CASES


@pytest.mark.parametrize("fault", ["drop", "hang"])
def test_it_works_with_no_signal_and_is_fresh_with_one(browser, publish, shoot, tmp_path, fault):
    first, second = two_builds(tmp_path)
    browser.go((host := publish(first)).url + "log/")
    saved = f"return ({SAVED})(arguments[0])"
    patiently(lambda: browser.run(saved, host.url) == edition_of(first)["id"])
    # WebKit would reuse from memory both a page from before the worker and one from the worker.
    browser.go(host.url + "sectors/e1/")
    assert "Fox" not in browser.read("main")
    host.fail(fault)
    browser.go(host.url + PLAN)
    browser.find("#edition", "This is a copy saved on")
    browser.click("#report")
    browser.click("[name=winner][value=allied]")
    assert "to: E1\n" in "".join(finish(browser).values())
    shoot(f"offline-{fault}")

    host.folder = second
    host.restore()
    browser.go(host.url + "log/")
    browser.find("main", "E1")
    browser.go(host.url + "sectors/e1/")
    browser.find("main", "Fox")
    browser.go(host.url + "report/coins/")
    browser.find(".names button", "Otter")
    assert not browser.run("return document.getElementById('edition')")
