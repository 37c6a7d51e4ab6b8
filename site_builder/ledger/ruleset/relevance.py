"""Which settings can matter in a campaign, so that an organiser is shown no others."""

from collections.abc import Iterator

from site_builder.ledger.fields.schema import keys_of
from site_builder.ledger.ruleset.model import INITIATIVE_DICE, MISSIONS, SERIES, Rule, Ruleset
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.settings import NOWHERE, Settings

OWN, MAP, COINS, MISSION = "The rules", "The map", "Coins", "Missions"
_OF_COINS = ("photos_required", "purchase_step", "paint_sessions_max")


def settings_in_play(
    ruleset: Ruleset, settings: Settings, game_map: GameMap | None
) -> dict[str, str]:
    """Each with the heading that it goes under."""
    idle = set(_idle(ruleset, game_map))
    headings = dict.fromkeys(ruleset.settings, OWN) | {n: _heading(n) for n in keys_of(Settings)}
    off = {
        OWN: ruleset.needs_map and not game_map,
        MAP: not game_map,
        COINS: not (settings.coins or ruleset.opening.coins),
        MISSION: MISSIONS not in ruleset.uses,
    }
    return {
        name: heading for name, heading in headings.items() if not (off[heading] or name in idle)
    }


def unused_names(ruleset: Ruleset, settings: Settings) -> frozenset[str]:
    """The keys, kinds and settings of the parts that are off. They are never suggested."""
    headings = {name: _heading(name) for name in keys_of(Settings)}
    parts = {
        "coins": ("raffle", "keep_coins", *(n for n in headings if headings[n] == COINS)),
        "paradrops": ("paradrops", "paradrop", "airhead"),
        INITIATIVE_DICE: (
            *("initiative", "initiative_bonus", "rolls"),
            *("vehicles", "scenario_attacker", "scenario_tie"),
        ),
        "pairings": ("pairings",),
        MISSIONS: ("mission", "tally", "trucks_saved"),
        SERIES: (
            *("series", "resources", "scenario", "nations"),
            *("command_left", "victory_points", "last_initiative"),
        ),
    }
    on = {*ruleset.uses, *(n for n in ("coins", "paradrops") if settings[n] or ruleset.opening[n])}
    on |= {"pairings"} if ruleset.pairings else set()
    names = {name for part in parts.keys() - on for name in parts[part]}
    return frozenset(names - ruleset.settings.keys())


def reach_on(game_map: GameMap | None, settings: Settings, ruleset: Ruleset) -> str:
    """How far an attack reaches: with no map, nowhere, unless the ruleset needs one."""
    return settings.reach if game_map or ruleset.needs_map else NOWHERE


def can_apply(rule: Rule, game_map: GameMap | None) -> bool:
    """False for a rule that waits for something which the map does not have."""
    needed = {test.measure.word.name for test in rule.tests if test.operator == "!="}
    if game_map is None:
        return not needed & {"paradrop", "at_home", "flooded", "on", "captured"}
    has_homes = game_map.sides.are_players or any(s.landing for s in game_map.in_order)
    has = {"paradrop": game_map.special.paradrop, "at_home": has_homes}
    return all(has.get(name, True) for name in needed)


def _heading(name: str) -> str:
    if "coins" in name or name in _OF_COINS:
        return COINS
    return MISSION if name == "trucks_saved" else MAP


def _idle(ruleset: Ruleset, game_map: GameMap | None) -> Iterator[str]:
    special = game_map.special if game_map else None
    if not (special and special.paradrop):
        yield "paradrops"
    if not (special and special.initiative and INITIATIVE_DICE in ruleset.uses):
        yield "initiative_bonus"
    if game_map and all(sector.holder for sector in game_map.in_order):
        yield from ("targets", "neutral_to_winner")
    if game_map and not game_map.borders:
        yield from ("supply", "failed_attack_loses_origin")
    rules = (*ruleset.before_game, *ruleset.after_game, *ruleset.after_round)
    used = {True: set[str](), False: set[str]()}
    for rule in rules:
        numbers = (rule.add, rule.per, rule.cap, *(test.number for test in rule.tests))
        used[can_apply(rule, game_map)] |= {number.setting for number in numbers if number}
    yield from (used[False] - used[True]) & ruleset.settings.keys()
