"""Firefox and WebKit. No file here is named test_*, so pytest runs one only when it is named."""

import os
from pathlib import Path

import pytest

from tests.browser.host import Host
from tests.other_browsers import drivers


@pytest.fixture(scope="session", params=[drivers.firefox, drivers.webkit], ids=lambda f: f.__name__)
def started(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        browser.resize(390, 844)
        yield browser


@pytest.fixture
def browser(request, started, shoot):
    """Where a test ends is worth seeing, above all if it failed."""
    yield started
    shoot(request.node.originalname)


@pytest.fixture
def publish():
    """Each site is on a port of its own, and so starts with nothing stored."""
    hosts = []

    def start(folder):
        hosts.append(Host(folder, as_github=True))
        return hosts[-1]

    yield start
    for host in hosts:
        host.close()


@pytest.fixture
def shoot(started):
    """Saves a screenshot, if SCREENSHOTS names a folder."""

    def save(name):
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder).mkdir(exist_ok=True)
            Path(folder, f"{name}-{started.name}.png").write_bytes(started.screenshot())

    return save
