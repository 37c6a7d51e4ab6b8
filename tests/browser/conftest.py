"""A real Chromium, and sites served to it on loopback under a club's path."""

import functools
import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error, sync_playwright

PREFIX = "/club/normandy/"
PHONE = {"width": 390, "height": 844}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def browser():
    installed = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=installed, args=_QUIET)
        except Error:
            if installed or os.environ.get("CI"):
                raise
            pytest.skip("no Chromium: install it, or run `playwright install chromium`")
        yield chromium
        chromium.close()


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(PREFIX)
        return super().translate_path(path[len(PREFIX) - 1 :] if inside else "/outside-the-site")

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def serve():
    """Serves a built site's folder, and returns its address."""
    servers = []

    def start(folder):
        handler = functools.partial(_Handler, directory=str(folder))
        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}{PREFIX}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def new_page(browser):
    """Opens pages on a phone. A script error, or a request off this machine, fails the test."""
    contexts, faults = [], []

    def refuse(route):
        faults.append(f"request to {route.request.url}")
        route.abort()

    def open_page(**options):
        contexts.append(context := browser.new_context(**{"viewport": PHONE, **options}))
        context.route(lambda url: not url.startswith("http://127.0.0.1:"), refuse)
        context.set_default_timeout(15_000)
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
