"""What every form looks up: the roster, the calendar, the kinds of record, and where files go."""

import datetime as dt
from dataclasses import asdict

from site_builder.ledger import limits
from site_builder.ledger.fields.schema import keys_of
from site_builder.ledger.records.kinds import KINDS, Claim, Game, Record, SeasonStart, Spend
from site_builder.ledger.records.photos import EXPIRING_HOSTS, PHOTO_LINK
from site_builder.ledger.ruleset.measures import WORDS, Measure
from site_builder.ledger.ruleset.model import INITIATIVE_DICE
from site_builder.ledger.setup.settings import Settings
from site_builder.ledger.setup.sides import DRAW, NOBODY
from site_builder.render.site import Site
from site_builder.render.state_json import Json
from site_builder.render.text import series_tables, wording
from site_builder.rules.history import History, PlayedGame, Player, SeriesState

RECENT = 300
"""How many games or records a form offers. An older one's id can be typed."""
_OPPONENTS = 4
_LAST_KEYS = ("notes", "photos", "written")


def settings_periods(history: History) -> list[tuple[dt.date, Settings]]:
    """The settings from each day on, those still to come included."""
    calendar = history.calendar
    steps = [(step.date, step.settings) for step in calendar.steps]
    return [(limits.EARLIEST, calendar.opening_settings), *steps]


def has_coins(history: History) -> bool:
    """On any day, since a form can be given any date."""
    return any(settings.coins for _, settings in settings_periods(history))


def coin_resets(history: History) -> list[str]:
    """The days on which coins start from 0, those to come included."""
    records = (season.record for season in history.calendar.seasons)
    return [str(r.date) for r in records if isinstance(r, SeasonStart) and not r.keep_coins]


def recent_games(history: History) -> list[PlayedGame]:
    """The latest first."""
    return history.games[: -RECENT - 1 : -1]


def game_label(game: PlayedGame, history: History) -> str:
    day = wording.short_date(game.date)
    return f"{day}, {wording.place(game, history)}: {wording.headline(game)}"


def without_blanks(optional: Json) -> Json:
    return {name: value for name, value in optional.items() if value}


def record_ids(history: History) -> list[str]:
    """Of every file in the ledger, whether or not it counts."""
    ledger = history.ledger
    return sorted([*(r.id for r in ledger.records), *(r.id for r in ledger.faulty), *ledger.voided])


def lookups(site: Site) -> Json:
    history, campaign = site.history, site.campaign
    season, game_map = history.season, history.season.map
    seasons = history.calendar.seasons
    players_own = season.sides.are_players
    sides = [] if players_own else list(season.sides)
    every_side = [] if players_own else [*seasons[0].sides, *sides]
    ranks_by = history.ruleset.standings
    reserved = {DRAW, NOBODY} if players_own else {DRAW}
    return {
        "repository": site.hosting.repository,
        "branch": site.hosting.branch,
        "timezone": campaign.timezone.key,
        "pinned": campaign.today and str(history.today),
        "sides": [{"id": s.id, "name": s.name, "adjective": s.adjective} for s in sides],
        "playersOwn": players_own,
        "attackerKey": attacker_key(history),
        "reserved": sorted(reserved.union(*(side.words for side in every_side))),
        "scores": [
            {"id": s.id, "name": s.name, "isMargin": Measure(WORDS["net"], s.id) in ranks_by}
            for s in history.ruleset.scores.values()
        ],
        "resources": [{"id": r.id, "name": r.name} for r in history.ruleset.resources.values()],
        "purchases": [{"id": p.id, "name": p.name} for p in history.ruleset.purchases.values()],
        "words": game_map and asdict(game_map.words),
        "sectors": [{"code": s.code, "name": s.name} for s in game_map.in_order]
        if game_map
        else [],
        "seasons": [
            {
                "title": other.title,
                "starts": str(other.starts),
                "lastDay": str(other.ends),
                "otherMap": other.map is not game_map,
            }
            for other in seasons
        ],
        "series": [_series(state) for state in history.series.values()],
        "missions": [{"id": name, "title": m.title} for name, m in history.ledger.missions.items()],
        "settingLabels": {
            name: wording.setting_label(name, season)
            for name in keys_of(Settings)
            if name not in campaign.unused_names
        },
        "kinds": {name: _kind(kind) for name, kind in KINDS.items()},
        "recordBytes": limits.RECORD_BYTES,
        "mostLines": limits.TEXT_LINES,
        "mostLinks": limits.TEXT_LINKS,
        "longestLink": limits.LINK_LENGTH,
        "photoLink": PHOTO_LINK.pattern.removeprefix("(?i)"),
        "expiringHosts": EXPIRING_HOSTS,
        "players": [
            player_entry(player) | {"slug": player.slug, "met": _recent_opponents(player)}
            for player in history.players
        ],
    }


def attacker_key(history: History) -> str:
    """Which of the key's two names a report is written with."""
    return "initiative" if INITIATIVE_DICE in history.ruleset.uses else "attacker"


def _recent_opponents(player: Player) -> list[str]:
    """The latest first."""
    names = (
        other.name
        for game in player.games[: -_OPPONENTS * 3 : -1]
        for team in game.teams.values()
        if player not in team
        for other in team
    )
    return list(dict.fromkeys(names))[:_OPPONENTS]


def _series(state: SeriesState) -> Json:
    wares = sorted(state.series.prices)
    return {
        "id": state.id,
        "title": state.series.title,
        "nations": [{"id": side, "name": name} for side, name in state.series.nations.items()],
        "filed": {
            str(scenario.number): {
                "game": scenario.game and scenario.game.id,
                "purchases": {side: bought.id for side, bought in scenario.purchases.items()},
            }
            for scenario in state.scenarios
        },
        "resources": [{"id": ware, "name": series_tables.resource_name(ware)} for ware in wares],
    }


def keys_in_order(kind: type[Record]) -> list[str]:
    """Every spelling of its keys, as a form writes them."""
    spellings = [word for name, key in keys_of(kind).items() for word in (name, key.alias) if word]
    return sorted(spellings, key=lambda name: name in _LAST_KEYS)


def _kind(kind: type[Record]) -> Json:
    keys = keys_of(kind)
    return {
        "keys": keys_in_order(kind),
        "required": [name for name, key in keys.items() if key.required],
        "forOrganiser": kind.for_organiser,
        "mayWait": kind.may_wait,
        "inSeason": kind in (Game, Claim, Spend),
        "usesMap": bool(keys.keys() & {"side", "players", "sector", "home"}),
    }


def player_entry(player: Player) -> Json:
    optional = {"aka": player.other_names, "inactive": not player.active}
    entry = {"name": player.name, "side": player.side, "joined": str(player.joined)}
    return entry | without_blanks(optional)
