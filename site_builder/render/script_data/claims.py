"""What the form for coins offers, and what it looks up to refuse a claim made twice."""

import math
from collections import defaultdict

from site_builder.ledger.records.kinds import Claim
from site_builder.render.script_data.forms import (
    coin_resets,
    game_label,
    recent_games,
    settings_periods,
)
from site_builder.render.state_json import Json
from site_builder.render.text.wording import counted
from site_builder.rules.history import History


def reasons(history: History) -> list[tuple[str, str, str]]:
    """Each reason, with what it earns and the condition that only a person can judge."""
    rules, currency = history.settings, history.ledger.campaign.currency
    sessions = rules.paint_sessions_max
    limit = "" if sessions == math.inf else f" Up to {counted(int(sessions), 'session')}."
    return [
        (
            "share",
            f"Sharing a game: {counted(rules.share_coins, 'coin')}",
            "You posted its pictures online, and tagged the store.",
        ),
        (
            "purchase",
            f"A purchase: 1 coin per {currency}{rules.purchase_step}",
            "You spent it at the store, on one receipt.",
        ),
        (
            "paint",
            f"Painting: {counted(rules.paint_coins, 'coin')}",
            f"You painted or built models in the store.{limit}",
        ),
        (
            "new-model",
            f"A new model: {counted(rules.new_model_coins, 'coin')}",
            "It was new, and you used it in a game. Once only.",
        ),
        (
            "recruit",
            f"A recruit: {counted(rules.recruit_coins, 'coin')}",
            f"You brought a new player. You earn {rules.recruit_join_coins} more when they join.",
        ),
    ]


def lookups(history: History) -> Json:
    claims = [
        (player.name, entry.record, entry.game)
        for player in history.players
        for entry in player.coin_entries
        if isinstance(entry.record, Claim) and entry.reason == entry.record.reason
    ]
    sharers = defaultdict(list)
    for name, _, game in claims:
        sharers[game].append(name)
    games = recent_games(history)
    return {
        "currency": history.ledger.campaign.currency,
        "rules": [
            {
                "starts": str(day),
                "hasCoins": rules.coins,
                "step": rules.purchase_step,
                "coins": {
                    "share": rules.share_coins,
                    "paint": rules.paint_coins,
                    "new-model": rules.new_model_coins,
                    "recruit": rules.recruit_coins,
                    "joining": rules.recruit_join_coins,
                },
                "limits": {"new-model": 1}
                | ({"paint": most} if (most := rules.paint_sessions_max) < math.inf else {}),
            }
            for day, rules in settings_periods(history)
        ],
        "resets": coin_resets(history),
        "claimed": {
            reason: [
                {"player": name, "date": str(claim.date), "id": claim.id}
                for name, claim, _ in claims
                if claim.reason == reason
            ]
            for reason in ("paint", "new-model")
        },
        "receipts": [claim.receipt for _, claim, _ in claims if claim.receipt],
        "recruits": [claim.recruit for _, claim, _ in claims if claim.recruit],
        "hasEveryGame": len(games) == len(history.games),
        "games": [
            {
                "id": game.id,
                "date": str(game.date),
                "label": game_label(game, history),
                "teams": [[player.name for player in team] for team in game.teams.values()],
                "sharedBy": sharers[game],
            }
            for game in games
        ],
    }
