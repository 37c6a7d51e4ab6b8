"""What the planner needs beyond the ruleset's formulas: the players, the dice and the tables."""

import math
from itertools import takewhile

from site_builder.ledger.records.kinds import Claim, Ruling
from site_builder.ledger.ruleset.model import INITIATIVE_DICE
from site_builder.ledger.ruleset.relevance import reach_on
from site_builder.ledger.setup.settings import NOWHERE
from site_builder.render.script_data.forms import without_blanks
from site_builder.render.site import Site
from site_builder.render.state_json import Json
from site_builder.rules.coins.rerolls import rerolls_for
from site_builder.rules.history import CoinEntry, History, Player
from site_builder.rules.territory.board import Board

_RECENT = 5
"""Opponents offered first."""


def contested_board(history: History) -> Board | None:
    """None while games name no sector."""
    reach = reach_on(history.season.map, history.settings, history.ruleset)
    return None if reach == NOWHERE else history.season.board


def _has_dice(history: History) -> bool:
    return INITIATIVE_DICE in history.ruleset.uses and bool(contested_board(history))


def lookups(site: Site) -> Json:
    history, board = site.history, contested_board(site.history)
    active = sorted((p for p in history.players if p.active), key=lambda player: player.slug)
    found: Json = {
        "players": [_player(player, history) for player in active],
        "hasAttacker": bool(board) or history.ruleset.counts("attacker", "defender"),
        **without_blanks({"hasCoins": history.settings.coins}),
        "today": history.today.isoformat() if site.campaign.today else None,
        "builtOn": history.today.isoformat(),
        "timeZone": str(site.campaign.timezone),
    }
    if board:
        found["tables"] = {kind.name: kind.table for kind in board.map.terrain.values()}
        if history.settings.attacks_per_round < math.inf:
            found["attackLimit"] = history.settings.attacks_per_round
        if board.map.special.paradrop:
            found["dropWord"] = board.map.words.paradrop
        if _has_dice(history):
            favoured, bonus = board.map.special.initiative, history.settings.initiative_bonus
            found["dice"] = {"favoured": favoured, "bonus": bonus}
    return found


def _player(player: Player, history: History) -> Json:
    owner = history.season.owner_of(player)
    entry = {"name": player.name, "owner": owner} | without_blanks({"aka": player.other_names})
    if history.season.sides.are_players:
        met = (other for game in player.games[: -_RECENT - 1 : -1] for other in game.teams)
        entry["recent"] = [other for other in dict.fromkeys(met) if other != owner][:_RECENT]
    if history.settings.coins:
        entry["rerolls"] = {"later": player.rerolls, "today": _rerolls_today(player, history)}
    left = history.season.attacks_left(player, history.today, history.settings)
    if left < math.inf and contested_board(history):
        entry["attacksLeft"] = left
    return entry


def _rerolls_today(player: Player, history: History) -> int:
    """For a game played today. A day's claims, and its rulings with no time, follow its games."""

    def follows_games(entry: CoinEntry) -> bool:
        record = entry.record
        return isinstance(record, Claim) or (isinstance(record, Ruling) and record.time is None)

    todays = takewhile(lambda entry: entry.date == history.today, reversed(player.coin_entries))
    to_come = sum(entry.amount for entry in todays if follows_games(entry))
    return rerolls_for(player.coins - to_come, history.settings)
