"""The campaign's state under the Sitrep that it pins, and under this one."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

from site_builder.deliver.build import build_site
from site_builder.ledger.load import SITE_SOURCES, load_ledger
from site_builder.ledger.setup.hosting import find_hosting
from site_builder.organise.starting import pin
from site_builder.organise.upgrading.renewal import Renewal
from site_builder.problems import SitrepError
from site_builder.render.site import Site
from site_builder.render.state_json import Json, compact_json, state_of
from site_builder.rules.replay import replay


def state_before(root: Path, today: date) -> Json:
    """From the pinned Sitrep's own code, run with the libraries that are installed here."""
    lines = (root / pin.REQUIREMENTS).read_text("utf-8-sig", "replace")
    with tempfile.TemporaryDirectory() as scratch:
        code = root
        if not pin.names_the_repository(lines):
            code = Path(scratch)
            install = ("install", "--quiet", "--no-deps", "--disable-pip-version-check")
            _python(root, "pip", *install, f"--target={code}", "-r", pin.REQUIREMENTS)
        if not (code / "site_builder" / "__main__.py").exists():
            raise SitrepError(f"{pin.REQUIREMENTS} names no Sitrep")
        # Python takes a module from the current folder before an installed one.
        asked = ("state", "--keep-going", f"--campaign={root}", f"--today={today}")
        return dict(json.loads(_python(code, "site_builder", *asked)))


def _python(folder: Path, module: str, *arguments: str) -> bytes:
    command = [sys.executable, "-B", "-m", module, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True)
    if done.returncode:
        raise SitrepError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    return done.stdout


def state_after(root: Path, renewal: Renewal, today: date) -> Json:
    """From a copy, as the renewal would leave it. Raises if its own templates do not build."""
    with tempfile.TemporaryDirectory() as scratch:
        copy, gone = Path(scratch, "campaign"), renewal.gone

        def left_out(folder: str, names: list[str]) -> list[str]:
            if Path(folder) == root:
                return [name for name in names if name not in SITE_SOURCES]
            return [n for n in names if Path(folder, n).relative_to(root).as_posix() in gone]

        shutil.copytree(root, copy, symlinks=True, ignore=left_out)
        history = replay(load_ledger(copy, today))
        if renewal.own_templates:
            build_site(Site(history, find_hosting(history.ledger), None), Path(scratch, "site"))
        return dict(json.loads(compact_json(state_of(history))))


def differences(before: Any, after: Any, where: str = "") -> Iterator[str]:
    """A key that only the newer Sitrep has is no difference, unless it is a name."""
    if where == "games":
        before, after = _by_id(before), _by_id(after)
        if before.keys() == after.keys() and list(before) != list(after):
            yield "the games are played in another order"
    if isinstance(before, dict) and isinstance(after, dict):
        are_names = where in ("games", "players", "sectors", "owners", "series", "raffles")
        for key in before | after if are_names else before:
            yield from differences(before.get(key), after.get(key), f"{where} {key}".lstrip())
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for number, pair in enumerate(zip(before, after, strict=True), 1):
            yield from differences(*pair, where=f"{where} {number}")
    elif before != after:
        yield f"{where}: {_shown(before)} before, {_shown(after)} after"


def _by_id(games: list[Json]) -> Json:
    return {game["id"]: game for game in games}


def _shown(value: object) -> str:
    return "none" if value is None else "counted" if isinstance(value, dict) else str(value)
