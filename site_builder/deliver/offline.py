"""What a phone saves of a built site, and the service worker that saves it.

static/js/offline/worker.js says how they are used. A preview has neither, so none is saved.
"""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from site_builder.deliver.output import Summary
from site_builder.render.state_json import compact_json

# Pages whose scripts read data files, which must be of the same build as the page.
_TOOLS = re.compile(r"(plan|report|desk|series/[^/]+/(report|shop)|missions/[^/]+/companion)/")
_SAVED = re.compile(
    r"index\.html|offline\.html|(plan|report|desk|series|missions|rules|standings|data|maps|static)/"
)
_TOO_HEAVY = re.compile(r"(desk|static/js)/studio/|data/desk/maps|data/seasons/\d+/timeline")
_LARGEST_PICTURE = 1_000_000
_ESSENTIAL = (".html", ".js", ".css", ".json")


def _worker(_: Path, paths: Sequence[str]) -> str:
    """It must be at the root to serve the whole site. It is told which names there are its own."""
    names = sorted({path.partition("/")[0] for path in paths})
    scripts = '"static/js/offline/copies.js", "static/js/offline/worker.js"'
    return f"const OWN_NAMES = {compact_json(names)};\nimportScripts({scripts});\n"


def _edition(folder: Path, paths: Sequence[str]) -> str:
    digests = {}
    for path in sorted(filter(_SAVED.match, paths)):
        if _TOO_HEAVY.match(path) or path.endswith(".txt"):
            continue
        content = (folder / path).read_bytes()
        if path.endswith(_ESSENTIAL) or len(content) <= _LARGEST_PICTURE:
            digests[path] = _digest(content)
    tools = [path for path in digests if _TOOLS.match(path)]
    name = _digest(compact_json(digests).encode())
    return compact_json({"id": name, "files": digests, "tools": tools})


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


OFFLINE_FILES = (Summary("service-worker.js", _worker), Summary("data/offline.json", _edition))
