"""Traces a knock-on error to the file that caused it, so one mistake does not become a flood."""

import datetime as dt
from collections.abc import Iterable

from site_builder.ledger.game_map import GameMap
from site_builder.ledger.names import closest, fold, fold_loosely
from site_builder.ledger.record_reader import Faulty
from site_builder.ledger.records import Game, Record, Ruling, SeasonStart


class Doubts:
    """What the records that did not apply might have changed."""

    def __init__(self, faulty: Iterable[Faulty], maps: Iterable[GameMap]) -> None:
        self._sectors: dict[str, list[tuple[dt.date, str]]] = {}
        self._scenarios: dict[str, str] = {}
        self._files_by_id: dict[str, str] = {}
        self.season = ""
        """The file of a season that did not start."""
        sectors = {
            name: sector.code
            for game_map in maps
            for sector in game_map.in_order
            for name in (sector.code, sector.name)
        }
        for entry in faulty:
            self._files_by_id[fold(entry.id)] = entry.file
            if entry.kind == SeasonStart.kind:
                self.season = entry.file
            elif series := entry.hint("series"):
                self._scenarios.setdefault(fold_loosely(series), entry.file)
            elif name := closest(entry.hint("to") or entry.hint("sector"), sectors):
                self._sectors.setdefault(sectors[name], []).append((dt.date.min, entry.file))

    def add(self, record: Record, cause: str = "") -> None:
        """Note a record that did not apply, through its own fault or that of the file `cause`."""
        file = self._files_by_id[fold(record.id)] = cause or record.file
        sector = None
        if isinstance(record, Game):
            sector = record.target
            self._scenarios.setdefault(fold_loosely(record.series), file)
        elif isinstance(record, Ruling):
            sector = record.sector
        elif isinstance(record, SeasonStart):
            self.season = file
        if sector:
            self._sectors.setdefault(sector.code, []).append((record.date, file))

    def about_sectors(self, codes: Iterable[str], day: dt.date) -> str:
        causes = (file for code in codes for on, file in self._sectors.get(code, ()) if on <= day)
        return next(causes, self.season)

    def about_series(self, series: str) -> str:
        return self._scenarios.get(fold_loosely(series), "")

    def about_id(self, record_id: str) -> str:
        return self._files_by_id.get(fold(record_id), "")
