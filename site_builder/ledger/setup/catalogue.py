"""The rulesets, maps and missions that a campaign can use: its own, then those that are shipped."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from site_builder.ledger.fields.schema import Reader
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.fields.values import ID, choose
from site_builder.ledger.names import listed
from site_builder.ledger.records.results import LINK, printable
from site_builder.ledger.records.strays import folder_faults
from site_builder.ledger.ruleset.model import CLAIM, CONQUER, FORTIFY, Ruleset
from site_builder.ledger.ruleset.reading import load_ruleset
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.map_file import MapNeeds
from site_builder.ledger.setup.map_reading import load_map
from site_builder.ledger.setup.missions import Mission, load_mission
from site_builder.problems import Problem, errors
from site_builder.shipped import data_files, data_folders

RULESETS = "rulesets"
THEME_FOLDER = "theme"
PLAYED_WITH = (RULESETS, "sectors", "missions", THEME_FOLDER)
"""The folders in which a campaign can have its own."""
DEFAULT_RULESET = "overlord"


def map_needs(ruleset: Ruleset, rules: Mapping[str, Any]) -> MapNeeds:
    """`rules` are the campaign's own settings."""
    settings = ruleset.opening.amended(rules)
    borders = ruleset.counts("adjacent") or any(
        purchase.effect in (CLAIM, CONQUER) and not purchase.anywhere
        for purchase in ruleset.purchases.values()
    )
    phases = sorted(ruleset.phases, key=lambda phase: phase.round)
    borders |= settings.need_borders and not (phases and phases[0].round == 1)
    for phase in phases:
        settings = settings.amended(phase.rules)
        borders |= settings.need_borders
    objectives = ruleset.counts("objectives", "objectives_left")
    forts = [bought.name for bought in ruleset.purchases.values() if bought.effect == FORTIFY]
    markers = listed(forts, "or") or "Reinforcement" * bool(settings.repel_markers)
    values = ruleset.counts("value")
    terrains = (m.argument for m, _ in ruleset.mentions if m.word.takes == "terrain")
    return MapNeeds(
        sides=not ruleset.players_own,
        holders=ruleset.needs_holders,
        objectives=objectives,
        borders=borders,
        values=values,
        markers_name=markers,
        supply=settings.supply,
        terrains=tuple(dict.fromkeys(terrains)),
    )


class Catalogue:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._map_faults = folder_faults(root, "sectors", "map.yaml")
        mission_faults = folder_faults(root, "missions", "mission.yaml")
        self.problems = [*self._map_faults.values(), *mission_faults.values()]
        self.map_folders = data_folders(root, "sectors", "map.yaml")
        self.ruleset_files = data_files(root, RULESETS)
        self.needs = MapNeeds()
        """Set once the campaign's rules are known."""
        self._maps: dict[str, GameMap] = {}
        self.missions: dict[str, Mission] = {}
        self.faulty_missions = {name: fault.file for name, fault in mission_faults.items() if name}
        """The file at fault, by the mission's id."""
        for name, folder in data_folders(root, "missions", "mission.yaml").items():
            if fault := mission_faults.get(name) or mission_faults.get(""):
                self.faulty_missions[name] = fault.file
                continue
            mission, problems = load_mission(folder)
            self.problems += problems
            if mission:
                self.missions[name] = mission
            else:
                self.faulty_missions[name] = problems[0].file

    def ruleset(self, typed: str, reader: Reader, line: int) -> Ruleset | None:
        """The ruleset that a file names, whose problems are reported as its own."""
        if (self.root / RULESETS).is_symlink():
            self.problems.append(Problem(RULESETS, 1, LINK))
            return None
        try:
            path = self.ruleset_files[choose(ID.parse(typed, reader), self.ruleset_files)]
        except InvalidError as error:
            reader.report(line, f"ruleset: {error}")
            return None
        ruleset, problems = load_ruleset(path, printable(f"{RULESETS}/{path.name}"))
        self.problems += problems
        return ruleset

    def unsuited_maps(self, unused: frozenset[str]) -> frozenset[str]:
        """Shipped maps with one-sided rules, which are not suggested where there are no dice."""
        folders = self.map_folders.items() if "rolls" in unused else ()
        return frozenset(
            name
            for name, folder in folders
            if not folder.is_relative_to(self.root)
            and b"\nspecial_rules:" in (folder / "map.yaml").read_bytes()
        )

    def map(self, typed: str, reader: Reader, line: int) -> GameMap | None:
        """The map that a file names. A faulty map's problems are reported once, as its own."""
        try:
            names = filter(None, self.map_folders | self._map_faults)
            name = choose(typed, names, self.unsuited_maps(reader.unused))
        except InvalidError as error:
            reader.report(line, f"map: {error}")
            return None
        fault = self._map_faults.get(name) or self._map_faults.get("")
        if not fault and name not in self._maps:
            folder = self.map_folders[name]
            game_map, problems = load_map(folder, f"sectors/{folder.name}", self.needs)
            self.problems += problems
            if game_map:
                self._maps[name] = game_map
            else:
                fault = self._map_faults[name] = errors(problems)[0]
        if fault:
            message = f"map: {name} has errors; mend them"
            reader.problems.append(Problem(reader.file, line, message, follows=fault.file))
        return self._maps.get(name)
