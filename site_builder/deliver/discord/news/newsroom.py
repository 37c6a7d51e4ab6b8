"""A post, and what every sort of post is made with."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from site_builder.deliver.discord.facts import Facts
from site_builder.deliver.discord.message import Message
from site_builder.deliver.summaries import Summaries, Summary
from site_builder.ledger.names import fold
from site_builder.ledger.records.kinds import Record
from site_builder.ledger.setup.game_map import GameMap
from site_builder.render.map.arrows import Arrow
from site_builder.render.text.posts import escape
from site_builder.rules.history import History
from site_builder.rules.territory.board import Board

if TYPE_CHECKING:
    from site_builder.render.map.drawing import MapArt


class Upkeep(Enum):
    CORRECTED = auto()
    """Posted once, then edited whenever its facts change."""
    OUTDATED = auto()
    """Too late to post, though corrected if it was posted in time."""
    GROWING = auto()
    """As CORRECTED, but news again if it changes after it was passed over as history."""
    SNAPSHOT = auto()
    """Posted once, and left as it was."""


class Post(NamedTuple):
    key: str
    """Names it in the log, for ever: a topic, a slash, and what it is about."""
    date: dt.date
    message: Message
    facts: str
    """A digest of what it tells, which no rename or rewording changes."""
    upkeep: Upkeep = Upkeep.CORRECTED


def record_key(record_id: str) -> str:
    return f"record/{fold(record_id)}"


class Newsroom:
    """`url` is the site's address, or empty."""

    def __init__(self, history: History, url: str) -> None:
        self.history, self._url = history, url
        self.summaries, self.facts = Summaries(history), Facts(history).digest
        self.records = list(filter(self.summaries.counts, history.ledger.records))
        self._art = cache(_map_art)

    def linked(self, message: Message, address: str, label: str) -> Message:
        return replace(message, link=self._url and self._url + address, link_label=label)

    def picture(
        self, board: Board | None, subtitle: str, arrows: Sequence[Arrow] = ()
    ) -> Callable[[], bytes] | None:
        if board is None:
            return None
        title = self.history.ledger.campaign.title
        return lambda: self._art(board.map).png(board, arrows, title, subtitle)

    def about(self, record: Record) -> Message:
        return Message(as_text(self.summaries.of(record)), notes=record.notes)

    def post(self, record: Record, message: Message, upkeep: Upkeep = Upkeep.CORRECTED) -> Post:
        return Post(record_key(record.id), record.date, message, self.facts(record), upkeep)


def as_text(summary: Summary) -> str:
    lines = [escape(" ".join(line.split())) for line in (summary.headline, *summary.details)]
    return "\n".join([f"**{lines[0]}**", *lines[1:]])


def _map_art(game_map: GameMap) -> "MapArt":
    from site_builder.render.map.drawing import MapArt

    return MapArt(game_map)
