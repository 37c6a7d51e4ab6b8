"""Players' coins, tickets and roster changes."""

from site_builder.ledger.records.kinds import RosterChange
from site_builder.render.script_data.desk import board
from site_builder.render.script_data.forms import coin_resets
from site_builder.render.state_json import Json
from site_builder.rules.coins.raffle import tickets_due
from site_builder.rules.history import History


def coin_lookups(history: History) -> Json:
    return {
        "coins": [(player.name, player.coins) for player in history.players],
        "resets": coin_resets(history),
        "lastRaffle": _last_raffle(history),
    }


def roster_lookups(history: History) -> Json:
    """`changed` has each player's changes in order, with the keys that each gave."""
    changes = (r for r in history.ledger.records if isinstance(r, RosterChange))
    return {
        "changed": [
            {"player": change.player, "date": str(change.date), "keys": list(change.lines)}
            for change in changes
        ],
        "lastRaffle": _last_raffle(history),
        "hasCoins": history.settings.coins,
        **board.lookups(history),
    }


def raffle_lookups(history: History) -> Json:
    """Tickets are pairs, since their order decides the draw. The empty side is everyone."""
    season = history.season
    return {
        "tickets": {
            side: [(p.name, n) for p, n in tickets_due(history.players, side or None).items()]
            for side in ("", *(() if season.sides.are_players else season.sides.ids))
        },
        "held": {
            raffle.record.side or "": str(raffle.record.date)
            for raffle in history.raffles
            if raffle.season is season
        },
        "season": str(season.starts),
        "resets": coin_resets(history),
    }


def _last_raffle(history: History) -> str:
    return str(history.raffles[-1].record.date) if history.raffles else ""
