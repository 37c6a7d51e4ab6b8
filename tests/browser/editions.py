"""Two builds of one campaign, and how to tell what a browser has saved of them."""

import json
import os

from tests.support import Folder, game, join

SAVED = """async (root) => {
  const record = await caches.match(`${root}saved`, { cacheName: `sitrep:${root}:records` });
  return navigator.serviceWorker.controller && (await record?.json())?.id;
}"""


def two_builds(path):
    """By the second, Otter has joined and E1 has fallen."""
    folder = Folder(path, repository="club/normandy")
    first = folder.build(out="first")
    second = folder.add({"join-otter": join("Otter"), "e1": game()}).build(out="second")
    return dated(first, 1_700_000_000), dated(second, 1_700_000_060)


def dated(site, instant):
    """GitHub Pages gives every file the time of the last deployment."""
    for file in site.rglob("*"):
        os.utime(file, (instant, instant))
    return site


def edition_of(site):
    return json.loads((site / "data" / "offline.json").read_bytes())
