"""A web host on loopback, which serves a built site under a club's path."""

import re
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/club/normandy/"


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder, as_github=False):
        """GitHub Pages lets every file be reused for ten minutes. Otherwise only `static/` is."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.as_github = folder, as_github
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.asked, self.fault, self.restored = [], None, threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def fail(self, how, paths=""):
        """`how` is "drop", "hang" or a status. It befalls the paths that match."""
        self.fault, self.restored = (how, re.compile(paths)), threading.Event()

    def restore(self):
        self.fault = None
        self.restored.set()

    def close(self):
        self.restore()
        self.shutdown()
        self.server_close()


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def send_head(self):
        host, path = self.server, self.path.removeprefix(PREFIX)
        host.asked.append(path)
        how, paths = host.fault or (None, None)
        if not how or not paths.search(path):
            return super().send_head()
        if how == "hang":
            host.restored.wait()
            return super().send_head()
        if how == "drop":
            self.close_connection = True
        else:
            self.send_error(how)
        return None

    def end_headers(self):
        if self.server.as_github:
            self.send_header("Cache-Control", "max-age=600")
        elif "/static/" not in self.path:  # A test may build the site again within a second.
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        inside = path.startswith(PREFIX)
        return super().translate_path(path[len(PREFIX) - 1 :] if inside else "/outside-the-site")

    def log_message(self, *_):
        pass
