import functools
import gc
import itertools

import pytest
from hypothesis import HealthCheck, settings

from tests import samples
from tests.support import Folder

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Python's default would go through everything that the run holds many times a second.
gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def _away_from_github(monkeypatch):
    """The tests also run inside a workflow, whose variables the product reads."""
    for name in ("GITHUB_REPOSITORY", "GITHUB_ACTIONS", "GITHUB_TOKEN", "DISCORD_WEBHOOK_URL"):
        monkeypatch.delenv(name, raising=False)
    for name in ("GITHUB_STEP_SUMMARY", "DISCORD_BOT_TOKEN", "DISCORD_CHANNEL_ID"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def campaign(tmp_path):
    """Makes a `Folder`, each in a place of its own."""
    numbers = itertools.count()
    return lambda *args, **kwargs: Folder(tmp_path / f"campaign-{next(numbers)}", *args, **kwargs)


@pytest.fixture(scope="session")
def sample_site(tmp_path_factory):
    """The built site of one of `samples.ALL`, by name. Tests only read it."""

    @functools.cache
    def build(name):
        return samples.ALL[name](tmp_path_factory.mktemp(name)).build("--keep-going")

    return build
