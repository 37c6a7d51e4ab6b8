"""Lays out the seasons, and the settings in force through them."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from site_builder.ledger import limits
from site_builder.ledger.load import Ledger
from site_builder.ledger.records.kinds import Amendment, Record, SeasonStart
from site_builder.ledger.ruleset.model import Phase
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.settings import Settings
from site_builder.problems import DataError, Problem
from site_builder.rules.history import AppliedAmendment, Calendar, Season, SettingsStep
from site_builder.rules.scoring.scoreboard import Scoreboard

_EVENT_ENDS, _PHASE, _AMENDMENT = range(3)
"""The order of a day's changes."""


def lay_out_calendar(ledger: Ledger, problems: list[Problem]) -> Calendar:
    """Raises DataError if a season has more rounds than can be paid."""
    seasons = _seasons(ledger, problems)
    for season in seasons if ledger.campaign.ruleset.after_round else ():
        if season.rounds > limits.PAID_ROUNDS:
            file = season.record.file if season.record else CAMPAIGN_FILE
            message = (
                f"last_day: the season has {season.rounds:,} rounds, and the limit is "
                f"{limits.PAID_ROUNDS:,}; shorten it, or lengthen `round_days`"
            )
            line = (
                season.record.line("last_day")
                if season.record
                else ledger.campaign.lines["last_day"]
            )
            raise DataError([*problems, Problem(file, line, message)])
    opening = ledger.campaign.ruleset.opening.amended(ledger.campaign.rules)
    steps = list(_steps(ledger, seasons, opening))
    amendments = [
        AppliedAmendment(step.cause, before, step.settings)
        for step, before in zip(steps, [opening, *(step.settings for step in steps)], strict=False)
        if isinstance(step.cause, Amendment) and not step.ends
    ]
    for season in seasons[1:]:
        if season.record and ledger.today <= season.ends:
            problems += _left_by_phases(season.record, steps, opening)
    return Calendar(seasons, opening, steps, amendments)


def _left_by_phases(
    season: Record, steps: list[SettingsStep], opening: Settings
) -> Iterator[Problem]:
    """A phase lasts as an amendment does, so into the next season, which few would expect."""
    from site_builder.ledger.syntax.write import scalar

    lasting, left = opening, dict[str, Phase]()
    for day, _, cause, _ in steps:
        if day > season.date or (isinstance(cause, Amendment) and cause.until):
            continue
        left = {name: phase for name, phase in left.items() if name not in cause.rules}
        if isinstance(cause, Amendment):
            lasting = lasting.amended(cause.rules)
        elif day < season.date:
            left |= {name: cause for name in cause.rules if cause.rules[name] != lasting[name]}
    for name, phase in left.items():
        now, usual = (f"`{name}: {scalar(value)}`" for value in (phase.rules[name], lasting[name]))
        message = (
            f"this season opens with {now}, left over from the phase {phase.name}; to start "
            f"afresh, give {usual} in a phase of round 1, or in an amendment on {season.date}"
        )
        yield season.problem("date", message, "warning")


def _seasons(ledger: Ledger, problems: list[Problem]) -> list[Season]:
    campaign, seasons = ledger.campaign, list[Season]()

    def add(
        title: str,
        starts: dt.date,
        last_day: dt.date,
        game_map: GameMap | None,
        record: Record | None,
    ) -> None:
        if seasons:
            seasons[-1].next_starts = starts
        number, sides = len(seasons) + 1, game_map.sides if game_map else campaign.sides
        title, scoreboard = title or f"Season {number}", Scoreboard(campaign.ruleset, game_map)
        seasons.append(Season(number, title, starts, last_day, game_map, sides, record, scoreboard))

    add("", campaign.starts, campaign.last_day, campaign.game_map, None)
    for record in ledger.records:
        if isinstance(record, SeasonStart):
            latest = seasons[-1]
            if latest.record and latest.starts == record.date:
                message = f"{latest.record.file} starts a season on the same day; delete one"
                problems.append(record.problem("date", message))
            else:
                game_map = record.game_map or latest.map
                add(record.title, record.date, record.last_day, game_map, record)
    return seasons


def _steps(ledger: Ledger, seasons: list[Season], opening: Settings) -> Iterator[SettingsStep]:
    amendments = [record for record in ledger.records if isinstance(record, Amendment)]
    changes: list[tuple[dt.date, int, Amendment | Phase]] = [
        *((a.date, _AMENDMENT, a) for a in amendments),
        *((a.until + dt.timedelta(1), _EVENT_ENDS, a) for a in amendments if a.until),
        *(
            (season.round_starts(phase.round), _PHASE, phase)
            for season in seasons
            for phase in ledger.campaign.ruleset.phases
            if phase.round <= season.rounds
        ),
    ]
    settings = opening
    given: defaultdict[str, list[tuple[Any, dt.date]]] = defaultdict(list)
    """For each setting, the values given so far, each with the last day on which it holds."""
    for day, step, cause in sorted(changes, key=lambda change: change[:2]):
        until = (cause.until if isinstance(cause, Amendment) else None) or dt.date.max
        for name, value in cause.rules.items():
            if step != _EVENT_ENDS:
                given[name].append((value, until))
            while given[name] and given[name][-1][1] < day:
                given[name].pop()
        settings = settings.amended(
            {name: given[name][-1][0] if given[name] else opening[name] for name in cause.rules}
        )
        yield SettingsStep(day, settings, cause, step == _EVENT_ENDS)
