"""Lists the names that Chromium knows and the oldest supported Safari does not, from MDN's data.

npm pack @mdn/browser-compat-data && tar xf mdn-browser-compat-data-*.tgz
python -m tests.browser.safari.renew package/data.json
"""

import json
import re
import sys
import textwrap
from pathlib import Path

OLDEST_IOS = (16, 0)
LIST = Path(__file__).with_name("too_new.txt")


def _since(feature, browser):
    """The first version to have it under its own name, or None."""
    stated = feature["__compat"]["support"].get(browser, [])
    versions = [
        tuple(map(int, re.findall(r"\d+", entry["version_added"])))
        for entry in (stated if isinstance(stated, list) else [stated])
        if entry["version_added"] not in (False, "preview")
        and not {"prefix", "alternative_name", "flags"} & entry.keys()
        and ("version_removed" not in entry or entry.get("partial_implementation"))
    ]
    return min(versions, default=None)


def _children(feature):
    return [(name, child) for name, child in feature.items() if "__compat" in child]


def _descendants(feature):
    for name, child in _children(feature):
        yield name, child
        yield from _descendants(child)


def _features(data):
    """Each with its name as test_oldest_safari.py finds it in a file."""
    for owner, feature in _children(data["api"] | data["javascript"]["builtins"]):
        yield f"js/{owner}", feature
        for name, member in _children(feature):
            title = member["__compat"].get("spec_url", "")
            is_static = name.endswith("_static") or f"sec-{owner}.{name}".lower() in str(title)
            if is_static:
                yield f"js/{owner}.{name.removesuffix('_static')}", member
            elif name != owner:
                yield f"js/.{name}", member
    css = data["css"]
    for name, feature in _children(css["properties"]):
        yield f"css/{name}", feature
        yield from ((f"css/{name}={word}", value) for word, value in _children(feature))
    yield from ((f"css/{name}()", feature) for name, feature in _descendants(css["types"]))
    yield from ((f"css/:{name}", feature) for name, feature in _children(css["selectors"]))
    for name, feature in _children(css["at-rules"]):
        yield f"css/@{name}", feature
        yield from ((f"css/{word}", descriptor) for word, descriptor in _children(feature))


def too_new(data):
    """A name that is old in any of its uses is left out."""
    new, old = set(), set()
    for name, feature in _features(data):
        since = _since(feature, "safari_ios")
        if since and since <= OLDEST_IOS:
            old.add(name)
        elif _since(feature, "chrome") and "_" not in name:
            new.add(name)
    new -= old
    return sorted(name for name in new if "=" not in name or name.partition("=")[0] not in new)


if __name__ == "__main__":
    data = json.loads(Path(sys.argv[1]).read_bytes())
    source = f"# By renew.py, from MDN's browser-compat-data {data['__meta']['version']} (CC0)."
    names = textwrap.fill(" ".join(too_new(data)), 100, break_on_hyphens=False)
    LIST.write_text(f"{source}\n{names}\n", "utf-8")
