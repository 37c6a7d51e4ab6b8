"""The maps and missions that a campaign can use: its own, then those that are shipped."""

from pathlib import Path

from site_builder.ledger.game_map import GameMap
from site_builder.ledger.maps import load_map
from site_builder.ledger.missions import Mission, load_mission
from site_builder.ledger.schema import Reader
from site_builder.ledger.spellings import InvalidError
from site_builder.ledger.values import choose
from site_builder.problems import Problem
from site_builder.shipped import data_folders


class Catalogue:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.problems: list[Problem] = []
        self.map_folders = data_folders(root, "sectors", "map.yaml")
        self._maps: dict[str, GameMap | None] = {}
        self.missions: dict[str, Mission] = {}
        self.faulty_missions: dict[str, str] = {}
        """The file at fault, by the mission's id."""
        for name, folder in data_folders(root, "missions", "mission.yaml").items():
            mission, problems = load_mission(folder)
            self.problems += problems
            if mission:
                self.missions[name] = mission
            else:
                self.faulty_missions[name] = problems[0].file

    def map(self, typed: str, reader: Reader, line: int) -> GameMap | None:
        """The map that a file names. A faulty map's problems are reported once, as its own."""
        try:
            name = choose(typed, self.map_folders)
        except InvalidError as error:
            reader.report(line, f"map: {error}")
            return None
        folder = self.map_folders[name]
        shown_as = f"sectors/{folder.name}"
        if name not in self._maps:
            self._maps[name], problems = load_map(folder, shown_as)
            self.problems += problems
        if self._maps[name] is None:
            cause = next(p.file for p in self.problems if p.file.startswith(f"{shown_as}/"))
            message = f"map: {name} has errors; mend them"
            reader.problems.append(Problem(reader.file, line, message, follows=cause))
        return self._maps[name]
