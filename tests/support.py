"""Small campaigns on disk, and the real command line to run on them."""

import json
import os
import shutil
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from site_builder.cli import sitrep
from site_builder.ledger.load import load_ledger
from site_builder.ledger.ruleset.reading import load_ruleset
from site_builder.ledger.setup.catalogue import map_needs
from site_builder.ledger.setup.map_reading import load_map
from site_builder.rules.replay import replay
from site_builder.rules.territory.board import Board

needs_links = pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
needs_odd_names = pytest.mark.skipif(os.name == "nt", reason="Windows cannot hold such a file name")
REPOSITORY = Path(__file__).parent.parent
CAMPAIGN = {
    "format": 1,
    "title": "Operation Overlord",
    "starts": "2026-01-16",
    "last_day": "2026-04-12",
    "timezone": "America/New_York",
    "map": "overlord",
    "today": "2026-03-08",
}
PAIR = {"allied": "Fox", "axis": "Badger"}
CITIES = ["Cherbourg", "Ste-Mere-Eglise", "Carentan", "Bayeux", "Caen", "Saint-Lo", "Coutances"]


class _NoAliases(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def as_yaml(content):
    """Text and bytes stay as they are."""
    if isinstance(content, bytes):
        return content
    if not isinstance(content, str):
        content = yaml.dump(content, Dumper=_NoAliases, sort_keys=False, allow_unicode=True)
    return content.encode()


def run(*arguments, **options):
    """Run `sitrep`. A traceback fails the test."""
    return CliRunner().invoke(sitrep, list(map(str, arguments)), catch_exceptions=False, **options)


def narrowed(actual, expected):
    """As much of `actual` as `expected` speaks of."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: narrowed(actual.get(key, "absent"), expected[key]) for key in expected}
    if isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        return list(map(narrowed, actual, expected))
    return actual


def game(origin="Juno", target="E1", winner="allied", date="2026-02-01", **more):
    attack = {"initiative": "allied", "from": origin, "to": target, "winner": winner}
    return {"date": date, "players": PAIR, **attack, **more}


def join(player, side="allied", date="2026-01-10", **more):
    return {"kind": "join", "date": date, "player": player, "side": side, **more}


def claim(reason, player="Fox", date="2026-02-01", **more):
    return {"kind": "coins", "date": date, "player": player, "reason": reason, **more}


def ruling(date="2026-02-09", **more):
    return {"kind": "ruling", "date": date, "reason": "The organiser says so", **more}


class Folder:
    """A campaign on the Overlord map, which Fox (allied) and Badger (axis) have joined.

    A setting given as None is left out. Each sector in `allied` is theirs from the first day.
    """

    def __init__(self, path, records=None, allied=(), joins=True, **settings):
        self.path = Path(path)
        (self.path / "results").mkdir(parents=True, exist_ok=True)
        stated = {k: v for k, v in {**CAMPAIGN, **settings}.items() if v is not None}
        (self.path / "campaign.yaml").write_bytes(as_yaml(stated))
        if joins:
            self.add({"join-fox": join("Fox"), "join-badger": join("Badger", "axis")})
        self.add({f"give-{s}": ruling("2026-01-16", sector=s, holder="allied") for s in allied})
        self.add(records or {})

    def add(self, records):
        """Write records by id. An id with a dot is the whole file name."""
        for name, content in records.items():
            file = self.path / "results" / (name if "." in name else f"{name}.yaml")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(as_yaml(content))
        return self

    def run(self, command, *arguments, **options):
        return run(command, *arguments, "--campaign", self.path, **options)

    def state(self, *arguments):
        """`sitrep state`, which must succeed, with the games keyed by id."""
        result = self.run("state", *arguments)
        assert result.exit_code == 0, result.stderr
        state = json.loads(result.stdout)
        return {**state, "games": {entry["id"]: entry for entry in state["games"]}}

    def problems(self):
        """What `sitrep check` prints, a line each."""
        return self.run("check").stderr.splitlines()

    def history(self):
        return replay(load_ledger(self.path))

    def build(self, *arguments, out="site"):
        """`sitrep build`, which must succeed. Returns the site's folder."""
        result = self.run("build", "--out", self.path / out, *arguments)
        assert result.exit_code == 0, result.stderr
        return self.path / out


MARCHES = REPOSITORY / "tests" / "cases" / "marches"
HOUSE = {
    "title": "Border Wars",
    "starts": "2026-01-05",
    "last_day": "2026-03-01",
    "timezone": "Europe/London",
    "today": "2026-02-01",
    "ruleset": "house",
}


def house_campaign(path, ruleset, records=None, game_map=True, joins=True, **settings):
    """A campaign under a ruleset of its own, on the Marches, which three players have joined.

    `game_map` is False for none, or else what to merge into the map's file.
    """
    text = as_yaml(
        ruleset if isinstance(ruleset, str) else {"format": 1, "title": "House", **ruleset}
    )
    players_own = b"owners: players" in text.lower()
    stated = yaml.safe_load((MARCHES / "map.yaml").read_bytes())
    sides = None if game_map or players_own else stated["sides"]
    settings = {**HOUSE, "map": "marches" if game_map else None, "sides": sides, **settings}
    folder = Folder(path, records, joins=False, **settings)
    (folder.path / "rulesets").mkdir(exist_ok=True)
    (folder.path / "rulesets" / "house.yaml").write_bytes(text)
    if game_map:
        shutil.copytree(MARCHES, own := folder.path / "sectors" / "marches", dirs_exist_ok=True)
        if game_map is not True:
            merged = {k: v for k, v in {**stated, **game_map}.items() if v is not None}
            (own / "map.yaml").write_bytes(as_yaml(merged))
    seats = (("Fox", "red", "A1"), ("Badger", "blue", "A3"), ("Otter", "green", "C1"))
    for player, side, home in seats if joins else ():
        seat = ({"home": home} if game_map else {}) if players_own else {"side": side}
        record = {"kind": "join", "date": "2026-01-05", "player": player, **seat}
        folder.add({f"join-{player.lower()}": record})
    return folder


OVERLORD = load_ruleset(REPOSITORY / "rulesets" / "overlord.yaml", "overlord.yaml")[0]


def overlord_settings(**changes):
    return OVERLORD.opening.amended(changes)


def read_map(folder, shown_as):
    return load_map(folder, shown_as, map_needs(OVERLORD, {}))


def opening(game_map):
    return Board.opening(game_map, OVERLORD.opening.supply)
