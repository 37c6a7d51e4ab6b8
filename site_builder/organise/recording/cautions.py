"""What a sound record may do that whoever writes it would not expect."""

import datetime as dt
from collections.abc import Iterator

from site_builder.ledger.records.kinds import Pairings, Record, SeasonStart
from site_builder.problems import Problem
from site_builder.render.text.wording import counted
from site_builder.rules.history import History
from site_builder.rules.next_season import first_free_day, last_record, unraffled_tickets


def default_date(kind: type[Record], history: History) -> dt.date:
    """Today, unless a season that opened today would take over the last one's records."""
    return max(history.today, first_free_day(history)) if kind is SeasonStart else history.today


def cautions(file: str, before: History, after: History) -> Iterator[Problem]:
    record = next((record for record in after.ledger.records if record.file == file), None)
    if record is None:
        return
    if isinstance(record, SeasonStart):
        yield from _about_season(record, before)
    if isinstance(record, Pairings):
        on_file = after.calendar.season_on(record.date).pairings
        last = [each.record for each in on_file if each.round == record.round][-1]
        if last is not record:
            message = f"{last.file} is dated later, so it replaces this; delete one of them"
            yield record.problem("date", message, "warning")
    had = {player.join_file: player.coins for player in before.players}
    for player in after.players:
        if player.coins < min(0, had.get(player.join_file, 0)):
            message = f"this takes {player.name} below 0, to {player.coins}; delete it if unmeant"
            yield record.problem("coins", message, "warning")


def _about_season(season: SeasonStart, before: History) -> Iterator[Problem]:
    if (last := last_record(before)) and season.date <= last.date:
        message = (
            f"a season opens as its day begins, so this one takes over {last.file} and any other "
            f"record from {season.date} on; to leave them be, date it {first_free_day(before)}"
        )
        yield season.problem("date", message, "warning")
    if not season.keep_coins and (tickets := sum(unraffled_tickets(before).values())):
        message = (
            f"this wipes {counted(tickets, 'ticket')} that no raffle has entered; "
            f"hold one with `sitrep new raffle`, dated before {season.date}"
        )
        yield season.problem("keep_coins", message, "warning")
