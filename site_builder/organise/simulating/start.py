"""Where simulated seasons start from: today's campaign, or an empty one with invented players."""

import datetime as dt
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count, cycle
from typing import Any, NamedTuple

from site_builder.ledger.load import Ledger
from site_builder.ledger.records.kinds import (
    Amendment,
    Banner,
    Join,
    Record,
    RosterChange,
    Ruling,
    SeasonStart,
)
from site_builder.organise.simulating.drafts import Draft, drafted
from site_builder.organise.simulating.homes import homes_for
from site_builder.problems import SitrepError, errors
from site_builder.rules.history import History
from site_builder.rules.replay import replay

_CALL_SIGNS = (
    *("Fox", "Badger", "Otter", "Wren", "Magpie", "Stoat", "Heron", "Lynx"),
    *("Raven", "Marten", "Kestrel", "Vole"),
)
_USUAL_PLAYERS = 6


class Start(NamedTuple):
    ledger: Ledger
    """Its `today` is the day before the first simulated one."""
    is_under_way: bool
    invented: list[Draft]
    """The records in `ledger` that are on no file."""

    def amended(self, rules: Mapping[str, Any]) -> "Start":
        day = self.ledger.today + dt.timedelta(1)
        values = {"date": day, "rules": rules, "reason": "A change to try"}
        change = drafted(Amendment, "zz-simulated-change", values)
        records = sorted([*self.ledger.records, change.record], key=Record.order)
        return Start(
            replace(self.ledger, records=records), self.is_under_way, [*self.invented, change]
        )


def start_of(history: History, players: int | None) -> Start:
    """Raises SitrepError if there is nothing to play."""
    season, ledger = history.season, history.ledger
    is_under_way = bool(season.games)
    is_over = season.victory or history.today >= season.last_day
    planned = [record.date for record in history.upcoming if isinstance(record, SeasonStart)]
    if is_over and planned:
        return start_of(replay(replace(ledger, today=min(planned))), players)
    if is_over and is_under_way:
        raise SitrepError("this season is over; start another, or give --today a day within it")
    if season.map is None and history.ruleset.needs_map:
        raise SitrepError(
            "this campaign has no map, so nobody can win it; set `map` in campaign.yaml"
        )
    invents = not is_under_way and (players or _playing_owners(history) < 2)
    if not invents and _playing_owners(history) < 2:
        raise SitrepError("fewer than two owners have an active player; let more join first")
    today = history.today if is_under_way else season.starts
    if not (invents or is_under_way):
        # It begins once everyone is there.
        seated = (r.date for r in ledger.records if isinstance(r, Join | RosterChange))
        today = max([today, *(day for day in seated if day <= history.today)])
    # A season that is already planned would cut this one short.
    records = [r for r in ledger.records if r.date <= today or isinstance(r, Amendment)]
    invented = list(_joins(history, players)) if invents else []
    if invents:
        records = [record for record in records if _sets_the_scene(record, history)]
    records = sorted([*records, *(draft.record for draft in invented)], key=Record.order)
    return Start(
        replace(ledger, today=today, records=records, faulty=[], problems=[]),
        is_under_way,
        invented,
    )


def without_faults(history: History) -> History:
    """As if every record with an error were deleted, and then any that depended on those."""
    while True:
        ledger, faulty = history.ledger, {problem.file for problem in errors(history.problems)}
        sound = [record for record in ledger.records if record.file not in faulty]
        if len(sound) == len(ledger.records):
            return history
        history = replay(replace(ledger, records=sound, faulty=[], problems=[]))


def _playing_owners(history: History) -> int:
    active = (player for player in history.players if player.active)
    return len(set(map(history.season.owner_of, active)))


def _sets_the_scene(record: Record, history: History) -> bool:
    """Whether it holds whoever the players are."""
    if isinstance(record, Ruling):
        names_players = history.ruleset.players_own or record.player
        return not (names_players or record.void or record.uphold)
    return isinstance(record, Amendment | SeasonStart | Banner)


def _joins(history: History, players: int | None) -> Iterator[Draft]:
    season, players_own = history.season, history.ruleset.players_own
    sides = () if players_own else season.sides.ids
    players = players or (_USUAL_PLAYERS if players_own else 2 * len(sides))
    homes = homes_for(players, season.map, history.ruleset) if season.map and players_own else []
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in _CALL_SIGNS)
    free = (name for name in names if not season.sides.find(name))
    for number, name, side in zip(range(players), free, cycle(sides or [""]), strict=False):
        home = homes[number] if number < len(homes) else None
        values = {"date": season.starts, "player": name, "side": side, "home": home}
        yield drafted(Join, f"join-{number + 1:04}", values)
