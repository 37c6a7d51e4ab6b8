"""A real Chromium, and sites served to it on loopback under a club's path."""

import os

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from run import installed_chromium
from tests.browser.host import Host

PHONE = {"width": 390, "height": 844}
# Each new context would save the whole site. test_offline.py lets it.
ON_A_PHONE = {"viewport": PHONE, "service_workers": "block"}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Routing every request through Python would do the same, but slows each page.
_LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Only a failing test waits this long, and a busy machine must not fail one.
_PATIENCE_MS = 45_000
expect.set_options(timeout=_PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    installed = installed_chromium()
    with sync_playwright() as playwright:
        try:
            flags = [*_QUIET, *_LOOPBACK_ONLY, "--disable-gpu"]
            chromium = playwright.chromium.launch(executable_path=installed, args=flags)
        except Error:
            if installed or os.environ.get("CI"):
                raise
            pytest.skip("no Chromium: install it, or run `playwright install chromium`")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def serve():
    """Serves a built site's folder, and returns its address."""
    hosts = {}

    def start(folder):
        if folder not in hosts:
            hosts[folder] = Host(folder)
        return hosts[folder].url

    yield start
    for host in hosts.values():
        host.close()


@pytest.fixture
def new_page(browser):
    """Opens pages on a phone. A script error, or a request off this machine, fails the test."""
    contexts, faults = [], []

    def note_if_outside(request):
        if request.failure == "net::ERR_NAME_NOT_RESOLVED":
            faults.append(f"request to {request.url}")

    def open_page(**options):
        contexts.append(context := browser.new_context(**{**ON_A_PHONE, **options}))
        context.on("requestfailed", note_if_outside)
        context.set_default_timeout(_PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
