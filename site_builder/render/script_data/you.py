"""What the front page tells each player about themselves."""

from collections.abc import Iterator
from typing import Any

from site_builder.ledger.setup.settings import NOWHERE
from site_builder.render import addresses
from site_builder.render.season_clock import told_in_weeks
from site_builder.render.standings.table import Table
from site_builder.render.text import wording
from site_builder.rules.history import History, Phase, Player


def attack_limit(history: History) -> int | None:
    """How many attacks a player may make in this round, if there is a limit."""
    limit, settings = history.settings.attacks_per_round, history.settings
    applies = history.season.map and history.phase is Phase.UNDER_WAY and settings.reach != NOWHERE
    return int(limit) if applies and limit < float("inf") else None


def briefings(history: History, table: Table) -> dict[str, dict[str, Any]]:
    """By each player's slug."""
    waiting = set(table.yet_to_play)
    return {
        player.slug: {
            "name": player.name,
            "page": addresses.player(player),
            "figures": list(_figures(player, history, table)),
            "note": "You have yet to play in this round."
            if player in waiting and not told_in_weeks(history.season)
            else "",
        }
        for player in history.players
    }


def _figures(player: Player, history: History, table: Table) -> Iterator[tuple[str, str]]:
    season = history.season
    if row := table.by_owner.get(season.owner_of(player)):
        label = "Place" if season.sides.are_players else row.side.name
        yield label, "=" * row.is_level + wording.ordinal(row.rank)
        if season.board:
            yield "Sectors", str(season.board.sector_count(row.side.id))
        for name, resource in history.ruleset.resources.items():
            yield resource.name, f"{row.account.balances[name]:,}"
    if attack_limit(history) is not None:
        yield "Attacks left", str(season.attacks_left(player, history.today, history.settings))
    if history.settings.coins:
        yield "Coins", str(player.coins)
        yield "Rerolls", str(player.rerolls)
