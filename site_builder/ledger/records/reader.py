"""One file to one typed record, or to what can still be told about a faulty one."""

import datetime as dt
import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yaml import MappingNode

from site_builder.ledger import limits
from site_builder.ledger.fields.schema import Fields, Reader, key_name, keys_of, peek
from site_builder.ledger.fields.spellings import localised
from site_builder.ledger.fields.values import Choice
from site_builder.ledger.names import closest, fold_loosely
from site_builder.ledger.records.checks.games import GameChecks
from site_builder.ledger.records.checks.others import OtherChecks
from site_builder.ledger.records.kinds import KINDS, Banner, Game, Record, SeasonStart
from site_builder.ledger.records.photos import find_photos
from site_builder.ledger.records.results import id_of, printable
from site_builder.ledger.setup.campaign import Campaign
from site_builder.ledger.setup.catalogue import Catalogue
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.series import sides_in
from site_builder.ledger.syntax.documents import compose, read_text, tidied, too_large
from site_builder.problems import DataError, Problem
from site_builder.workers import Stage, Workers

MapsByDate = Sequence[tuple[dt.date, GameMap]]
"""Each map opened by a season, with its first day, in order."""

_READING = Stage("Reading", worth_sharing=1500)
_KIND = Choice(KINDS)
EVERY_KEY = frozenset(
    name
    for kind in KINDS.values()
    for key in keys_of(kind).values()
    for name in (key.name, key.alias)
    if name
)


@dataclass(slots=True)
class Faulty:
    """A file that is not a usable record. Its hints keep its error from spreading to others."""

    id: str
    file: str
    text: str
    players: Sequence[tuple[str, int]] = ()
    """The players that it names, with their lines."""
    date: dt.date | None = None
    """Its date, if that much could be read."""

    def hint(self, name: str) -> str:
        """What a key seems to say, even in a file that is not valid YAML."""
        key = rf"""(?:^|[{{,])[ \t]*+["']?{name}["']?[ \t]*+:"""
        pattern = rf"""(?im){key}[ \t]*+["'“‘]?([^\n,}}"”#]{{,200}})"""
        found = re.search(pattern, self.text)
        return found[1].strip().rstrip("'’") if found else ""

    @property
    def kind(self) -> str:
        """The kind that it seems to be, even where `kind` is misspelt or missing."""
        if stated := self.hint("kind"):
            return closest(stated, KINDS) or fold_loosely(stated)
        return SeasonStart.kind if self.hint("last_day") else ""


class RecordReader:
    def __init__(
        self,
        campaign: Campaign,
        catalogue: Catalogue,
        maps: MapsByDate = (),
        suspects: Container[Path] = (),
    ) -> None:
        self.campaign, self.catalogue, self._maps = campaign, catalogue, maps
        self._root, self._suspects = str(catalogue.root), suspects

    def read_all(
        self, files: Sequence[str], added: Mapping[str, str], workers: Workers
    ) -> list[tuple[Record | Faulty, list[Problem]]]:
        """`added` holds the text of each file that is not on disk."""
        maps = [self.campaign.game_map, *(game_map for _, game_map in self._maps)]
        # Whatever a record holds that is compared by identity belongs in this list.
        shared = [sector for game_map in maps if game_map for sector in game_map.in_order]
        jobs = [(file, added.get(file)) for file in files]
        readings = workers.map(_READING, self._read_unless_a_season, jobs, shared)
        return [reading or self.read(*job) for job, reading in zip(jobs, readings, strict=True)]

    def _read_unless_a_season(
        self, job: tuple[str, str | None]
    ) -> tuple[Record | Faulty, list[Problem]] | None:
        """A season may load a map into the catalogue, which a worker cannot do for its parent."""
        record, problems = self.read(*job)
        return None if record.kind == SeasonStart.kind else (record, problems)

    def read(self, file: str, text: str | None = None) -> tuple[Record | Faulty, list[Problem]]:
        """Read a file of the campaign, or `text` in its place."""
        reader = self.campaign.reader(printable(file))
        record = None
        try:
            if text is None:
                text = read_text(f"{self._root}/{file}", reader.file, limits.RECORD_BYTES)
            elif (size := len(text.encode(errors="replace"))) > limits.RECORD_BYTES:
                raise too_large(reader.file, size, limits.RECORD_BYTES)
            else:
                text = tidied(text, reader.file)
            node, reader.problems = compose(text, reader.file, EVERY_KEY, "record")
        except DataError as error:
            reader.problems += error.problems
        else:
            record = self._record(node, reader, file)
        if record is None or (reader.problems and reader.failed):
            date = record.date if record else None
            faulty = Faulty(id_of(file), reader.file, text or "", reader.players, date)
            return faulty, reader.problems
        return record, reader.problems

    def glance_at(self, file: str) -> Faulty:
        """The hints in a file whose name keeps it from being a record."""
        try:
            text = read_text(f"{self._root}/{file}", file, limits.RECORD_BYTES)
        except DataError:
            text = ""
        return Faulty(id_of(printable(file)), printable(file), text)

    def _record(self, node: MappingNode, reader: Reader, file: str) -> Record | None:
        kind = _kind(node, reader)
        if kind is None:
            return None
        fields = Fields(kind, node, reader)
        _settle_date(fields, kind, reader)
        # A series keeps the sides that campaign.yaml gave it, whatever map is in play.
        if fields.values.get("date") and "series" not in fields.lines:
            for start, game_map in self._maps:
                if start <= fields.values["date"]:
                    reader.use_map(game_map)
        if "series" in fields.lines and (series := fields.take("series")):
            if kind is Game:
                fields.take("winner")  # Where a player has a nation's name, the player is meant.
            reader.sides = sides_in(series, self.campaign.series, reader.sides)
        record = kind(id=id_of(file), file=reader.file, lines=fields.lines, **fields.finish())
        checks = GameChecks if kind is Game else OtherChecks
        checks(record, reader, self.campaign, self.catalogue).check()
        if record.photos:
            root, line = self.catalogue.root, record.line("photos")
            record.pictures = find_photos(record.photos, root, file, reader, line, self._suspects)
        return record


def _kind(node: MappingNode, reader: Reader) -> type[Record] | None:
    stated = peek(node, "kind")
    if stated and not _KIND.is_empty(stated):
        return KINDS.get(reader.read(_KIND, stated, "kind"))
    if peek(node, "players"):
        return Game
    typed = {key_name(str(name.value)) for name, _ in node.value}
    for name, kind in KINDS.items():
        keys = keys_of(kind)
        needed = {key.name for key in keys.values() if key.required}
        # A banner needs only a date, which every kind has.
        needed |= {"text"} if kind is Banner else set()
        if kind is not Game and needed <= typed <= keys.keys():
            reader.report(1, f"`kind` is missing, so this is read as a game; add `kind: {name}`")
            return None
    return Game


def _settle_date(fields: Fields, kind: type[Record], reader: Reader) -> None:
    """Split `date` into a day and a time, and bring both into the campaign's time zone."""
    values: dict[str, Any] = fields.values
    day, time = fields.take("date") or (None, None)
    if "time" in keys_of(kind):
        stated = fields.take("time")
        if day and stated:
            stated_day, stated = localised(day, stated, reader.zone)
            if time and time != stated:
                message = f"`date` gives the time as {time:%H:%M}, which differs; keep only one"
                reader.report(fields.lines["time"], message)
            day = day if time else stated_day
        values["time"] = stated or time
    if "date" in fields.lines and "date" in values:
        values["date"] = day
