"""The honours, by name."""

from collections.abc import Iterable
from typing import NamedTuple

from site_builder.ledger.game_map import GameMap
from site_builder.render.wording import counted
from site_builder.rules.history import PlayedGame, Player
from site_builder.rules.honours import best_feats


class Honour(NamedTuple):
    title: str
    what: str
    figure: str
    players: list[Player]


def honours(games: Iterable[PlayedGame], game_map: GameMap | None) -> list[Honour]:
    names = {
        "streak": ("Unstoppable", "Longest winning run", "win", ""),
        "games": ("Old guard", "Most games played", "game", ""),
    }
    if game_map:
        words = game_map.words
        names = {
            "captures": ("Spearhead", "Most captures", "sector", ""),
            "defences": ("Stone wall", "Best defence", "attack repelled", "attacks repelled"),
            "objectives": (
                "Conqueror",
                f"Most {words.objectives} taken",
                words.objective,
                words.objectives,
            ),
            "cut_off": ("The noose", "Most sectors cut off", "sector", ""),
            "drops": ("Behind the lines", f"Most wins by {words.paradrop}", "win", ""),
            **names,
        }
    best = best_feats(games)
    return [
        Honour(title, what, counted(best[feat].figure, one, many), best[feat].players)
        for feat, (title, what, one, many) in names.items()
        if feat in best
    ]
