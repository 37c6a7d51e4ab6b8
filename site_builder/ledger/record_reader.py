"""One file to one typed record, or to what can still be told about a faulty one."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from yaml import MappingNode

from site_builder.ledger import limits
from site_builder.ledger.campaign import Campaign
from site_builder.ledger.catalogue import Catalogue
from site_builder.ledger.consistency import Consistency
from site_builder.ledger.documents import compose, read_text
from site_builder.ledger.game_map import GameMap
from site_builder.ledger.names import fold_loosely
from site_builder.ledger.photos import find_photos
from site_builder.ledger.records import KINDS, Game, Record
from site_builder.ledger.results import id_of, printable
from site_builder.ledger.schema import Fields, Reader, keys_of, peek
from site_builder.ledger.spellings import localised
from site_builder.ledger.values import Choice
from site_builder.problems import DataError, Problem

MapsByDate = Sequence[tuple[dt.date, GameMap]]
"""Each map opened by a season, with its first day, in order."""

_KIND = Choice(KINDS)
_EVERY_KEY = frozenset(name for kind in KINDS.values() for name in keys_of(kind))


@dataclass(slots=True)
class Faulty:
    """A file that is not a usable record. Its hints keep its error from spreading to others."""

    id: str
    file: str
    text: str
    players: Sequence[tuple[str, int]] = ()
    """The players that it names, with their lines."""

    def hint(self, name: str) -> str:
        """What a key seems to say, even in a file that is not valid YAML."""
        pattern = rf"""(?im)(?:^[ \t]*|[{{,] *)"?{name}"?[ \t]*:[ \t]*["'“‘]?([^\n,}}"”#]*)"""
        found = re.search(pattern, self.text)
        return found[1].strip().rstrip("'’") if found else ""

    @property
    def kind(self) -> str:
        return fold_loosely(self.hint("kind"))


class RecordReader:
    def __init__(self, campaign: Campaign, catalogue: Catalogue, maps: MapsByDate = ()) -> None:
        self._campaign, self._catalogue, self._maps = campaign, catalogue, maps
        self._root = str(catalogue.root)
        self._zone = campaign.timezone or dt.UTC

    def read(self, file: str, text: str | None = None) -> tuple[Record | Faulty, list[Problem]]:
        """Read a file of the campaign, or `text` in its place."""
        reader = Reader(printable(file), self._zone, self._campaign.game_map)
        record = None
        try:
            if text is None:
                text = read_text(f"{self._root}/{file}", reader.file, limits.RECORD_BYTES)
            node, reader.problems = compose(text, reader.file, _EVERY_KEY)
        except DataError as error:
            reader.problems += error.problems
        else:
            record = self._record(node, reader, id_of(file))
        if record is None or (reader.problems and reader.failed):
            return Faulty(id_of(file), reader.file, text or "", reader.players), reader.problems
        return record, reader.problems

    def glance_at(self, file: str) -> Faulty:
        """The hints in a file whose name keeps it from being a record."""
        try:
            text = read_text(f"{self._root}/{file}", file, limits.RECORD_BYTES)
        except DataError:
            text = ""
        return Faulty(id_of(printable(file)), printable(file), text)

    def _record(self, node: MappingNode, reader: Reader, record_id: str) -> Record | None:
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
        record = kind(id=record_id, file=reader.file, lines=fields.lines, **fields.finish())
        Consistency(record, reader, self._campaign, self._catalogue).check()
        if record.photos:
            line = record.line("photos")
            record.pictures = find_photos(record.photos, self._catalogue.root, reader, line)
        return record


def _kind(node: MappingNode, reader: Reader) -> type[Record] | None:
    stated = peek(node, "kind")
    if stated and not _KIND.is_empty(stated):
        return KINDS.get(reader.read(_KIND, stated, "kind"))
    if peek(node, "players"):
        return Game
    typed = {fold_loosely(str(name.value)).replace(" ", "_") for name, _ in node.value}
    for name, kind in KINDS.items():
        keys = keys_of(kind)
        needed = {key.name for key in keys.values() if key.required}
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
