import signal
import subprocess
import sys
from functools import partial

import httpx
import pytest

from tests.support import REPOSITORY, game


def serving(folder, **options):
    command = [sys.executable, "-m", "site_builder", "serve", "--port", "0", "--campaign", folder]
    return subprocess.Popen(command, cwd=REPOSITORY, stdout=subprocess.PIPE, text=True, **options)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl+C")
def test_ctrl_c_stops_it_quietly(campaign):
    # A shell's background job, as a test run may be, ignores the signal.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with serving(campaign().path, stderr=subprocess.PIPE, preexec_fn=heeding) as server:
        try:
            next(line for line in server.stdout if line.startswith("Serving"))
            server.send_signal(signal.SIGINT)
            assert (server.communicate(timeout=60), server.returncode) == (("", ""), 0)
        finally:
            server.terminate()


def test_serve_rebuilds_on_a_change_and_survives_a_bad_one(campaign):
    folder = campaign()
    with serving(folder.path) as server:
        try:
            address = next(line.split()[2] for line in server.stdout if line.startswith("Serving"))
            assert address.startswith("http://127.0.0.1:")

            def get(path):
                return httpx.get(address + path, trust_env=False, timeout=60)

            def page_once_it_says(words):
                """Waits as a browser does. One change can be more than one rebuild."""
                version = ""
                while True:
                    known, version = version, get(f".sitrep-version?{version}").text
                    assert version != known, f"the page never said {words}"
                    if words in (page := get("games/a/").text):
                        return page

            missing = get("games/a/")
            assert (missing.status_code, "Missing in action" in missing.text) == (404, True)
            folder.add({"a": game()})
            page_once_it_says("Fox defeats Badger")
            assert get("games/a?x=1").headers["location"] == "/games/a/?x=1"
            assert get("static/js/copy.js").headers["content-type"] == "text/javascript"
            assert get("map.png").content.startswith(b"\x89PNG")

            template = folder.path / "templates/pages/game.html"
            template.parent.mkdir(parents=True)
            template.write_text("<h1>\n{{ nothing }}")
            broken = page_once_it_says("templates/pages/game.html:2: error: the template fails")
            assert "location.reload()" in broken
            template.unlink()
            page_once_it_says("Fox defeats Badger")

            (folder.path / "campaign.yaml").write_text("title: x")
            assert "Fox defeats Badger" in page_once_it_says("`starts` is missing")
        finally:
            server.terminate()
