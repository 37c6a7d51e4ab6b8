"""The posts that tell of records."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from site_builder.deliver.discord.message import Message
from site_builder.deliver.discord.news.newsroom import Newsroom, Post, Upkeep, as_text, record_key
from site_builder.deliver.folders import is_imported
from site_builder.deliver.summaries import Summary
from site_builder.ledger.names import fold
from site_builder.ledger.records import kinds
from site_builder.ledger.records.kinds import Record
from site_builder.ledger.setup.sides import DRAW
from site_builder.render import addresses
from site_builder.render.map import latest
from site_builder.render.text import fixtures, wording
from site_builder.render.text.posts import game_post, mention
from site_builder.render.text.wording import long_date
from site_builder.rules.history import (
    AppliedRuling,
    AppliedSpend,
    DrawnRaffle,
    PlayedGame,
    RoundPairings,
)
from site_builder.rules.territory.attacks import OVERTAKEN, STRANDED


def games_and_rulings(room: Newsroom) -> Iterator[Post]:
    for entry in room.history.log:
        record = entry.record
        # The old tracker has told of these already.
        upkeep = Upkeep.OUTDATED if is_imported(record.file) else Upkeep.CORRECTED
        if isinstance(entry, PlayedGame):
            yield room.post(record, _game(room, entry), upkeep)
        elif isinstance(entry, AppliedRuling):
            board = entry.after if entry.record.changes else None
            picture = room.picture(board, f"After the ruling · {long_date(record.date)}")
            message = replace(room.about(record), picture=picture)
            message = room.linked(message, "log/", "The log")
            yield room.post(record, message, upkeep)
        elif isinstance(entry, AppliedSpend) and entry.record.sector:
            subtitle = f"After {entry.purchase.name} · {long_date(record.date)}"
            message = replace(room.about(record), picture=room.picture(entry.after, subtitle))
            address = addresses.owner(entry.season.sides, entry.owner)
            message = room.linked(message, address, "The accounts")
            yield room.post(record, message, upkeep)


def _game(room: Newsroom, game: PlayedGame) -> Message:
    arrow = latest.arrow_of(game) if game.outcome not in (OVERTAKEN, STRANDED) else None
    subtitle = f"After {wording.place(game, room.history)} · {long_date(game.date)}"
    board = None if game.record.series else game.after
    message = Message(
        game_post(game, room.history),
        pings=tuple(p.discord_id for team in game.teams.values() for p in team if p.discord_id),
        notes=game.record.notes,
        colour="" if game.winner == DRAW else game.sides[game.winner].colour,
        picture=room.picture(board, subtitle, [arrow] if arrow else []),
    )
    return room.linked(message, addresses.game(game.id), "The full report")


def series_purchases(room: Newsroom) -> Iterator[Post]:
    for record in room.records:
        if isinstance(record, kinds.SeriesPurchase):
            message = room.linked(room.about(record), "series/", "The series")
            yield room.post(record, message)


def fixture_list(room: Newsroom, pairings: RoundPairings) -> Iterator[Post]:
    history, record, season = room.history, pairings.record, pairings.season
    if record.date > history.today:
        return
    stands = season.fixtures[pairings.round] is pairings
    is_news = stands and history.today <= season.round_ends(pairings.round)
    upkeep = Upkeep.CORRECTED if is_news and not season.victory else Upkeep.OUTDATED
    gone = Message(as_text(Summary(fixtures.title(pairings), ("These were replaced",))))
    span = season.round_starts(pairings.round), season.round_ends(pairings.round)
    facts = room.facts(record, stands, span)
    for part, (text, pings) in enumerate(fixtures.discord_posts(pairings, history)):
        key = f"fixtures/{fold(record.id)}/{part}" if part else record_key(record.id)
        message = Message(text, pings, notes="" if part else record.notes) if stands else gone
        message = room.linked(message, fixtures.address(pairings, history), "The fixtures")
        yield Post(key, record.date, message, facts, upkeep)


def roll_calls(room: Newsroom) -> Iterator[Post]:
    """The small news shares one quiet message a day, so that it does not bury the battles."""
    days: dict[dt.date, list[Record]] = defaultdict(list)
    for kind in (kinds.Join, kinds.RosterChange, kinds.Claim, kinds.Spend):
        for record in room.records:
            if isinstance(record, kinds.Spend) and record.sector:
                continue  # It changes the map, so it has a post of its own.
            if isinstance(record, kind) and not is_imported(record.file):
                days[record.date].append(record)
    for day, records in days.items():
        lines = (room.summaries.of(record).headline for record in records)
        text = as_text(Summary(f"Roll call - {long_date(day)}", tuple(lines)))
        message = room.linked(Message(text, silent=True), "standings/", "The standings")
        yield Post(f"roll/{day}", day, message, room.facts(records), Upkeep.GROWING)


def entries_and_draw(room: Newsroom, raffle: DrawnRaffle) -> Iterator[Post]:
    record = raffle.record
    address = addresses.raffle(record.id)
    entries = Message(as_text(room.summaries.entries(record)), notes=record.notes)
    upkeep = Upkeep.OUTDATED if raffle.draws else Upkeep.CORRECTED
    entries = room.linked(entries, address, "The raffle")
    facts = room.facts(record.tickets.items(), record.prizes, record.side, record.notes)
    yield Post(record_key(record.id), record.date, entries, facts, upkeep)
    if raffle.draws:
        winners = [draw.player for draw in raffle.draws if draw.player and draw.player.discord_id]
        headline, *prizes = as_text(room.summaries.draw(record)).split("\n")
        cheers = [f"Congratulations, {' '.join(map(mention, winners))}"] if winners else []
        message = Message(
            "\n".join([headline, *cheers, *prizes]), tuple(p.discord_id for p in winners)
        )
        yield Post(
            f"draw/{fold(record.id)}",
            record.date,
            room.linked(message, address, "Check the draw"),
            room.facts(record, [draw.player and draw.player.slug for draw in raffle.draws]),
        )
