"""What the forms for a game, a home and a spend look up: each day's rules, and recent records."""

import datetime as dt
import math
from itertools import product

from site_builder.ledger.limits import DIE
from site_builder.ledger.ruleset.model import INITIATIVE_DICE
from site_builder.ledger.ruleset.relevance import reach_on
from site_builder.ledger.setup.settings import Settings
from site_builder.render.script_data.attack_table import attack_table
from site_builder.render.script_data.forms import recent_games, settings_periods, without_blanks
from site_builder.render.script_data.missions import mission_lookups
from site_builder.render.script_data.turns import attacks_made, latest_turns, recent_turns
from site_builder.render.state_json import Json
from site_builder.rules.history import History, PlayedGame
from site_builder.rules.tabletop.initiative import initiative_from

_ONE_DAY = dt.timedelta(1)
_ATTACKS_KEPT = dt.timedelta(21)
_OF_THE_RESULT = {"won", "drew", "lost", "scored", "attacker", "defender"}


def lookups(history: History) -> Json:
    season, ruleset, periods = history.season, history.ruleset, settings_periods(history)
    is_limited = any(settings.attacks_per_round < math.inf for _, settings in periods)
    counted_from = season.round_starts(season.round_of(history.today - _ATTACKS_KEPT))
    measures = {measure.word.name for rule in ruleset.after_game for measure in rule.measures}
    has_a_ceiling = any(resource.most < math.inf for resource in ruleset.resources.values())
    return {
        "rules": [{"starts": str(day), **_rules(history, settings)} for day, settings in periods],
        "attacks": attack_table(history),
        "turns": recent_turns(history),
        "latest": sorted(latest_turns(history).items()) if ruleset.resources else [],
        "steady": _steady_days(history),
        "rounds": {"starts": str(season.starts), "days": ruleset.round_days},
        "attacksMade": attacks_made(history, counted_from) if is_limited else [],
        "attacksMadeSince": str(counted_from),
        "gamesPay": bool(ruleset.after_game),
        "payRestsOnResult": measures <= _OF_THE_RESULT and not has_a_ceiling,
        **({"wonOn": str(season.victory.date)} if season.victory else {}),
        "missions": mission_lookups(history),
        "games": [_likeness(game) for game in recent_games(history) if not game.record.series],
    }


def has_dice(history: History) -> bool:
    """The form offers them between two sides. Others give only who attacked."""
    sides = history.season.sides
    return INITIATIVE_DICE in history.ruleset.uses and len(sides.ids) == 2 and not sides.are_players


def _steady_days(history: History) -> Json:
    """The days around today in which only a record changes a price, a balance or a measure."""
    season, ruleset, today = history.season, history.ruleset, history.now.day
    changes = [season.starts, season.ends + _ONE_DAY, *(s.date for s in history.calendar.steps)]
    if ruleset.after_round or ruleset.counts("round", "round_games"):
        changes += [season.round_starts(history.round + number) for number in (0, 1)]
    today = min(today, season.ends)
    first = max((day for day in changes if day <= today), default=today)
    last = min(day for day in changes if day > today) - _ONE_DAY
    # Once the season is over, its last round has been paid too.
    return {"from": str(first), "to": str(last if history.today <= last else first - _ONE_DAY)}


def _rules(history: History, settings: Settings) -> Json:
    season, limit = history.season, settings.attacks_per_round
    initiative = {}
    if season.map and has_dice(history):
        for dice in product(DIE, DIE):
            rolls = dict(zip(season.sides.ids, dice, strict=True))
            initiative[f"{dice[0]}{dice[1]}"] = initiative_from(rolls, season.map, settings)
    return {
        "initiative": initiative,
        "reach": reach_on(season.map, settings, history.ruleset),
        "targets": settings.targets,
        "attackLimit": limit if limit < math.inf else None,
        "neutralToWinner": settings.neutral_to_winner,
        "paradrops": settings.paradrops,
        "losesOrigin": settings.failed_attack_loses_origin,
        "hasCoins": settings.coins,
        "gameCoins": settings.game_coins,
        "photosRequired": settings.photos_required,
    }


def _likeness(game: PlayedGame) -> Json:
    record = game.record
    optional = {
        "time": record.time and str(record.time),
        "from": record.origin and record.origin.code,
        "to": record.target and record.target.code,
        "rematch": record.rematch,
    }
    teams = [(side, [player.name for player in team]) for side, team in game.teams.items()]
    return {"id": game.id, "date": str(game.date), "teams": teams, **without_blanks(optional)}
