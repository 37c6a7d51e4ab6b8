"""The posts that follow a season's course, from its opening to its victory."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace

from site_builder.deliver.discord.message import Message
from site_builder.deliver.discord.news.newsroom import Newsroom, Post, Upkeep, as_text
from site_builder.deliver.summaries import Summary
from site_builder.ledger.names import fold
from site_builder.ledger.records import kinds
from site_builder.render import addresses
from site_builder.render.map import latest
from site_builder.render.season_clock import closes, told_in_weeks
from site_builder.render.text import wording
from site_builder.render.text.posts import round_post, standings_post
from site_builder.render.text.ruleset_words import needs_every_objective
from site_builder.render.text.timetable import EVENT, PHASE, Change, timetable
from site_builder.render.text.wording import long_date
from site_builder.rules.history import Phase, Season
from site_builder.rules.scoring.victory import Hold

_HOLDS_POSTED = 3
"""The soonest to win, where many owners meet a victory rule at once."""


def opening(room: Newsroom, season: Season) -> Post | None:
    if not season.record:
        return None
    picture = room.picture(season.opening, f"{season.title} · {long_date(season.starts)}")
    message = replace(room.about(season.record), picture=picture)
    message = room.linked(message, addresses.season(season), "The season")
    return room.post(season.record, message)._replace(date=season.starts)


def changes_of_rule(room: Newsroom) -> Iterator[Post]:
    """An event is posted as it begins, and beforehand too if it is filed in time."""
    today, changes = room.history.today, timetable(room.history)
    events = {c.record: c for c in changes if c.kind == EVENT}
    for record in room.records:
        if isinstance(record, kinds.Amendment):
            has_begun = record in events and record.date <= today
            upkeep = Upkeep.OUTDATED if has_begun else Upkeep.CORRECTED
            message = room.linked(room.about(record), "rules/", "The rules")
            yield room.post(record, message, upkeep)
    for change in changes:
        if change.until and change.starts <= today:
            yield _beginning(room, change, change.until, changes)


def _beginning(room: Newsroom, change: Change, until: dt.date, changes: list[Change]) -> Post:
    details = [*change.effects, f"It lasts until {long_date(until)}"]
    if isinstance(record := change.record, kinds.Amendment):
        key, notes = f"event/{fold(record.id)}", record.reason
        facts = room.facts(record)
    else:
        peers = [c for c in changes if (c.kind, c.starts) == (PHASE, change.starts)]
        key, notes = f"phase/{change.starts}/{peers.index(change) + 1}", ""
        rules = [p.rules for p in room.history.ruleset.phases if p.name == change.title]
        facts = room.facts(until, rules)
        details[-1] += f" ({change.rounds})"
    title = change.title and f": {change.title}"
    summary = Summary(f"A new {change.kind.lower()}{title}", tuple(details))
    message = room.linked(Message(as_text(summary), notes=notes), "rules/", "The rules")
    is_news = change.is_running(room.history.today) and not change.season.victory
    upkeep = Upkeep.CORRECTED if is_news else Upkeep.OUTDATED
    return Post(key, change.starts, message, facts, upkeep)


def rounds(room: Newsroom) -> Iterator[Post]:
    """Only the round that has just closed, since the standings move on."""
    history = room.history
    for season in history.seasons[-2:]:
        number = season.rounds_closed
        closed = season.round_ends(number) + dt.timedelta(1)
        is_fresh = (history.today - closed).days < history.ruleset.round_days
        if number and is_fresh and season.standings and not told_in_weeks(season):
            subtitle = f"After round {number} · {long_date(history.today)}"
            picture = room.picture(season.board, subtitle, latest.recent_arrows(season))
            message = Message(round_post(history, season, number), picture=picture)
            message = room.linked(message, addresses.round(season, number), "The round")
            key = f"round/{season.round_starts(number)}"
            yield Post(key, closed, message, room.facts(closed), Upkeep.SNAPSHOT)


def standings(room: Newsroom) -> Iterator[Post]:
    history, season = room.history, room.history.season
    if history.phase is not Phase.UNDER_WAY or not (history.players and told_in_weeks(season)):
        return
    picture = room.picture(season.board, latest.subtitle(history), latest.recent_arrows(season))
    message = Message(standings_post(history), picture=picture)
    message = room.linked(message, "standings/", "The full standings")
    first_day = season.starts + dt.timedelta(weeks=history.week - 1)
    yield Post(f"week/{first_day}", history.today, message, room.facts(first_day), Upkeep.SNAPSHOT)


def holds(room: Newsroom, season: Season) -> Iterator[Post]:
    victory = season.victory
    for number, hold in enumerate(season.holds):
        has_won = victory and victory.rule is hold.rule and hold.owner in victory.winners
        ends = hold.ends if hold.ends <= closes(season) else None
        ends = victory.date if victory and has_won else ends
        if ends or season.is_cut_short:
            post = _hold(room, season, hold, ends)
            yield post if number < _HOLDS_POSTED else post._replace(upkeep=Upkeep.OUTDATED)


def _hold(room: Newsroom, season: Season, hold: Hold, ends: dt.date | None) -> Post:
    side, since = season.sides[hold.owner], hold.since
    achieved, proviso = wording.hold_text(hold, season)
    outlook = "A new season opens before the hold can win"
    if ends:
        outlook = f"{side.adjective} victory on {long_date(ends)}, {proviso}"
    summary = Summary(f"{achieved}: the hold begins", (outlook,))
    message = room.linked(
        Message(as_text(summary), colour=side.colour), "victory/", "The countdown"
    )
    running = ends and season.phase_on(room.history.today) is Phase.UNDER_WAY
    key = f"hold/{since}"
    if not (needs_every_objective(hold.rule) and len(room.history.ruleset.victory) == 1):
        key += f"/{hold.rule.id}/{hold.owner}"
    upkeep = Upkeep.CORRECTED if running else Upkeep.OUTDATED
    return Post(key, since, message, room.facts(hold.owner, hold.rule.id, ends), upkeep)


def victory_won(room: Newsroom, season: Season) -> Post | None:
    victory = season.victory
    if not victory:
        return None
    side, won = season.sides[victory.winners[0]], wording.victory_title(season)
    title = room.history.ledger.campaign.title + (f", {season.title}" if season.record else "")
    summary = Summary(f"{won} - {title}", (wording.victory_text(season),))
    picture = room.picture(season.board, f"{won} · {long_date(victory.date)}")
    message = Message(as_text(summary), colour=side.colour * bool(victory.side), picture=picture)
    message = room.linked(message, addresses.season(season), "How it was won")
    key = f"victory/{'+'.join(victory.winners)}/{victory.date}"
    return Post(key, victory.date, message, room.facts(victory.reason))
