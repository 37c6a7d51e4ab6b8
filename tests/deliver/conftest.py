import functools
import os
import ssl

import pytest

from site_builder.deliver import deploying
from site_builder.deliver.discord import api
from site_builder.render.map.drawing import MapArt
from tests.deliver.announcing import announce
from tests.deliver.club import Club
from tests.deliver.hosted import Host
from tests.deliver.stand_ins import PNG, Discord

_tls_context = functools.cache(ssl.create_default_context)


@pytest.fixture(autouse=True)
def _certificates_read_once(monkeypatch):
    """Each client reads them, which takes longer than all that it asks of a stand-in."""
    monkeypatch.setattr(ssl, "create_default_context", _tls_context)


@pytest.fixture
def discord(monkeypatch):
    with Discord() as stand_in:
        monkeypatch.setenv("DISCORD_WEBHOOK_URL", stand_in.url)
        yield stand_in


@pytest.fixture
def pauses(monkeypatch):
    waited = []
    monkeypatch.setattr(api, "sleep", lambda seconds: seconds and waited.append(seconds))
    return waited


@pytest.fixture
def quick_pictures(monkeypatch):
    """Drawing is slow, so a picture is just the first side's count of sectors."""

    def png(_, board, *__):
        return PNG + str(board.sector_count(board.map.sides.ids[0])).encode()

    monkeypatch.setattr(MapArt, "png", png)


@pytest.fixture
def live(campaign, discord):
    """Makes a campaign whose log has been started."""

    def start(*arguments, **settings):
        folder = campaign(*arguments, **settings)
        announce(folder)
        return folder

    return start


@pytest.fixture
def empty_club(tmp_path, monkeypatch):
    if os.name == "nt":
        pytest.skip("the workflows are shell scripts, which GitHub runs on Linux")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setattr(MapArt, "png", lambda *_: PNG)  # Slow, and tested elsewhere.
    monkeypatch.setattr(deploying, "_SECONDS_BETWEEN", 0)
    monkeypatch.setattr(deploying, "_LOOKS", 2)
    with Host(tmp_path / "remote.git") as github, Discord() as discord:
        yield Club(tmp_path, github, discord)


@pytest.fixture
def club(empty_club):
    return empty_club.found()
