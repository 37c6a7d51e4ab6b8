"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import base64
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
# Each command, by Firefox's name for it, with its address in the standard.
_ADDRESSES = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
    "TakeScreenshot": "screenshot",
}


class DriverError(Exception):
    pass


def patiently(attempt, seconds=20):
    """Its first true answer."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if answer := attempt():
                return answer
            failure = "it never came true"
        except (DriverError, OSError, httpx.TransportError) as error:
            failure = error
        if time.monotonic() > deadline:
            raise DriverError(failure)
        time.sleep(0.1)


class Browser:
    """Elements are named by CSS selectors, and are waited for."""

    def __init__(self, name, send):
        self.name, self._send = name, send

    def run(self, script, *arguments):
        """`script` is a function's body. A promise that it returns is awaited."""
        return self._send("ExecuteScript", script=script, args=arguments)

    def go(self, url):
        self._send("Navigate", url="about:blank")
        self._send("Navigate", url=url)

    def reload(self):
        self._send("Refresh")

    def find(self, selector, text=""):
        script = """return [...document.querySelectorAll(arguments[0])].find(
          (found) => found.getClientRects().length && found.textContent.includes(arguments[1]))"""
        try:
            return patiently(lambda: self.run(script, selector, text))
        except DriverError:
            raise DriverError(f"{self.name} shows no {selector} with {text!r}") from None

    def read(self, selector, what="textContent"):
        return self.run("return arguments[0][arguments[1]]", self.find(selector), what)

    def centred(self, selector, text=""):
        """Clear of a phone's tabs."""
        found = self.find(selector, text)
        self.run("arguments[0].scrollIntoView({ block: 'center' })", found)
        return found

    def click(self, selector, text=""):
        self._send("ElementClick", id=self.centred(selector, text)[_ELEMENT])

    def tap(self, selector, across, down):
        """With the pointer, at some share of its box."""
        box = self.run(
            "return arguments[0].getBoundingClientRect().toJSON()", self.centred(selector)
        )
        self.tap_at(box["x"] + across * box["width"], box["y"] + down * box["height"])

    def tap_at(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, selector, text):
        self._send("ElementSendKeys", id=self.centred(selector)[_ELEMENT], text=text)

    def resize(self, width, height):
        """Gives the page that size, whatever the window adds."""
        size = "return [document.documentElement.clientWidth, innerHeight]"
        for _ in range(2):
            inner, outer = self.run(size), self.run("return [outerWidth, outerHeight]")
            wanted = width + outer[0] - inner[0], height + outer[1] - inner[1]
            self._send("SetWindowRect", width=wanted[0], height=wanted[1])
            time.sleep(0.3)

    def screenshot(self):
        return base64.b64decode(self._send("TakeScreenshot", full=False))


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _allow_a_narrow_window(sheet, rule):
    """A browser's toolbar is wider than a phone."""
    sheet.parent.mkdir(parents=True)
    sheet.write_text(rule)


@contextmanager
def _running(folder, *command):
    """With a home of its own, and with all that it starts ended afterwards."""
    with subprocess.Popen(
        command,
        env={**os.environ, "HOME": str(folder), "no_proxy": "127.0.0.1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    """Debian has no geckodriver, so this speaks to Marionette, the server inside Firefox."""
    port = _free_port()
    settings = {
        "marionette.port": port,
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (folder / "user.js").write_text("".join(lines))
    _allow_a_narrow_window(folder / "chrome" / "userChrome.css", "* { min-width: 0 !important }")
    with _running(folder, "firefox-esr", "--headless", "--marionette", "--profile", folder):
        link = patiently(lambda: socket.create_connection(("127.0.0.1", port)), 90)
        with link, link.makefile("rb") as stream:

            def receive():
                length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
                return json.loads(stream.read(int(length)))

            def send(command, **details):
                message = json.dumps([0, 0, f"WebDriver:{command}", details]).encode()
                link.sendall(b"%d:%b" % (len(message), message))
                *_, error, answer = receive()
                if error:
                    raise DriverError(error["message"])
                return answer.get("value")

            receive()
            send("NewSession")
            yield Browser("firefox", send)


@contextmanager
def webkit(folder):
    port = _free_port()
    _allow_a_narrow_window(folder / ".config/gtk-3.0/gtk.css", "* { min-width: 0; padding: 0; }")
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90, trust_env=False)

    def ask(address, details):
        is_read = address.endswith("screenshot")
        response = client.get(address) if is_read else client.post(address, json=details)
        if response.is_error:
            raise DriverError(response.text)
        return response.json()["value"]

    def send(command, **details):
        return ask(f"/session/{session}/{_ADDRESSES[command].format(**details)}", details)

    with client, _running(folder, "xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"):
        session = patiently(lambda: ask("/session", {"capabilities": {}}))["sessionId"]
        yield Browser("webkit", send)
