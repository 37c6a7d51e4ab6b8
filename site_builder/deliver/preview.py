"""Serves a site on loopback, and has open pages reload when the campaign changes.

Each file is made when it is first asked for, so a change shows as soon as the campaign is replayed.
"""

import html
import mimetypes
import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from site_builder.problems import SitrepError
from site_builder.render.outputs import site_outputs
from site_builder.render.site import Site
from site_builder.render.templating import blaming_templates

_VERSION_ADDRESS = "/.sitrep-version"
_PATIENCE = 25
"""Seconds for which a page's question about the version is held, waiting for a new one."""
# A hidden tab stops asking, since a browser allows few connections to one server.
_RELOADER = """<script>{{
let asking;
async function awaitChange() {{
  asking?.abort();
  if (document.hidden) return;
  const {{ signal }} = (asking = new AbortController());
  const version = await fetch("{address}?{version}", {{ signal }}).then((a) => a.text(), () => "");
  if (version && version !== "{version}") location.reload();
  else if (!signal.aborted) setTimeout(awaitChange, version ? 0 : 1000);
}}
addEventListener("load", awaitChange);
document.addEventListener("visibilitychange", awaitChange);
}}</script>"""
_FAILURE = """<pre role="alert" style="margin:0;padding:1rem;white-space:pre-wrap;\
background:#7f1610;color:#fff">The last change could not be built:\n{text}</pre>"""
_BLANK_PAGE = b"<!doctype html><title>Sitrep</title><body>"
# Python's own table, since Windows' registry often has the wrong type for modules.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class Preview(ThreadingHTTPServer):
    def __init__(self, campaign: Path, port: int) -> None:
        self._campaign = campaign
        self.makers: dict[str, Callable[[], str | bytes]] = {}
        self.version = ""
        self.failure = ""
        """Why the site being served is out of date."""
        # Also held while a file is made, since the pages of a site share their workings.
        self._changed = threading.Condition()
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            remedy = "stop whatever is using it, or choose another with --port"
            raise SitrepError(f"cannot serve on port {port} ({error.strerror}); {remedy}") from None

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def show(self, site: Site) -> None:
        with self._changed, blaming_templates(self._campaign):
            self.makers = {output.path: cache(output.make) for output in site_outputs(site)}
            # A preview has no service worker to start, and reloads its pages itself.
            self.makers["static/js/offline.js"] = lambda: ""
            self.announce(failure="")

    def announce(self, failure: str) -> None:
        with self._changed:
            self.failure, self.version = failure, str(time.time_ns())
            self._changed.notify_all()

    def version_after(self, known: str) -> str:
        with self._changed:
            self._changed.wait_for(lambda: self.version != known, _PATIENCE)
            return self.version

    def file(self, path: str) -> bytes:
        """Raises SitrepError or OSError if it cannot be made."""
        with self._changed, blaming_templates(self._campaign):
            made = self.makers[path]()
        return made.encode() if isinstance(made, str) else made

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves in the middle of an answer is no news.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        address, makers = urlsplit(self.path), self.server.makers
        path = unquote(address.path).lstrip("/")
        if address.path == _VERSION_ADDRESS:
            self._send(HTTPStatus.OK, ".txt", self.server.version_after(address.query).encode())
        elif f"{path}/index.html" in makers:
            place = address._replace(path=f"/{quote(path)}/").geturl()
            self._send(HTTPStatus.FOUND, ".txt", b"", Location=place)
        elif known := next((name for name in (path, f"{path}index.html") if name in makers), None):
            self._send_file(HTTPStatus.OK, known)
        else:
            self._send_file(HTTPStatus.NOT_FOUND, "404.html")

    do_HEAD = do_GET

    def _send_file(self, status: HTTPStatus, path: str) -> None:
        version, failure = self.server.version, self.server.failure
        ending = PurePosixPath(path).suffix.lower()
        try:
            content = self.server.file(path)
        except (SitrepError, OSError) as error:
            print(error, file=sys.stderr, flush=True)
            status, ending = HTTPStatus.INTERNAL_SERVER_ERROR, ".html"
            content, failure = _BLANK_PAGE, str(error)
        if ending == ".html":
            added = _RELOADER.format(address=_VERSION_ADDRESS, version=version)
            added += _FAILURE.format(text=html.escape(failure)) if failure else ""
            content = content.replace(b"<body>", f"<body>{added}".encode(), 1)
        self._send(status, ending, content)

    def _send(self, status: HTTPStatus, ending: str, content: bytes, **headers: str) -> None:
        self.send_response(status)
        headers["Content-Type"] = _TYPES.get(ending, "application/octet-stream")
        headers |= {"Content-Length": str(len(content)), "Cache-Control": "no-store"}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, *_: Any, **__: Any) -> None:
        pass
