import pytest

from tests.browser.conftest import ON_A_PHONE
from tests.support import Folder, game, join, ruling

# The Cotentin is cut off at A7, Caen is dug in, E4 is an airhead, and Allied D6 is stranded.
WAR = {
    "e1": game(date="2026-02-01"),
    "caen holds #1": game("E1", "Caen", "axis", "2026-02-02"),
    "church": game("Utah", "Ste-Mere-Eglise", date="2026-02-03"),
    "a8": game("Ste-Mere-Eglise", "A8", date="2026-02-04"),
    "the-cut": game("A8", "A7", date="2026-02-05"),
    "drop": game("E1", "E4", date="2026-02-06", paradrop=True),
    "gift": ruling("2026-02-07", sector="D6", holder="allied"),
    "harsher": {
        "kind": "amendment",
        "date": "2026-03-01",
        "reason": "Attacks were too safe",
        "rules": {"failed_attack_loses_origin": True},
    },
    "join-otter": join("Otter", aliases=["Otto"]),
}


@pytest.fixture(scope="session")
def normandy(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("normandy"), WAR)


@pytest.fixture(scope="session")
def site(normandy, serve):
    return serve(normandy.build("--base-url", "https://club.example/normandy/"))


@pytest.fixture(scope="session")
def sequel(tmp_path_factory, serve):
    """The same war, then a new season on Varrow, on the real clock."""
    season = {"kind": "season", "date": "2026-03-02", "last_day": "2026-06-01", "map": "varrow"}
    folder = Folder(
        tmp_path_factory.mktemp("sequel"), {**WAR, "two": season}, last_day="2026-03-01", today=None
    )
    return serve(folder.build("--today", "2026-03-08"))


@pytest.fixture(scope="session")
def _phone(browser):
    context = browser.new_context(**ON_A_PHONE, reduced_motion="reduce")
    context.set_default_timeout(15_000)
    yield context.new_page()
    context.close()


@pytest.fixture
def page(_phone):
    """One tab for every test, since opening one costs a second and the map stores nothing.

    A test that sets a clock or a route asks `new_page` for its own.
    """
    faults = []

    def note(error):
        faults.append(str(error))

    _phone.on("pageerror", note)
    yield _phone
    _phone.remove_listener("pageerror", note)
    _phone.goto("about:blank")
    assert not faults
