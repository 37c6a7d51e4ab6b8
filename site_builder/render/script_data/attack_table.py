"""Who held each sector on the season's recent boards, and which drops those allowed.

A set of boards is a number, with the oldest in its lowest bit, for static/js/report/attacks.js.
"""

import datetime as dt
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from site_builder.ledger import limits
from site_builder.ledger.setup.game_map import GameMap, Sector
from site_builder.ledger.setup.settings import ADJACENT, Settings
from site_builder.render.state_json import Json
from site_builder.rules.history import History, Season, Settling
from site_builder.rules.territory.attacks import Attack, legal_attacks, never_legal, obstacle
from site_builder.rules.territory.board import Board

_BOARDS = 60


class Spell(NamedTuple):
    """A time in which no sector changed hands."""

    starts: dt.date
    board: Board
    at_dawn: bool = False
    """Whether it began before its day's games, as when a player takes a home."""


def attack_table(history: History) -> Json | None:
    season = history.season
    if not (game_map := season.map):
        return None
    spells, sectors = recent_spells(season), game_map.in_order
    held: dict[Sector, Counter[str]] = {sector: Counter() for sector in sectors}
    homes: Counter[str] = Counter()
    for number, spell in enumerate(spells):
        for owner, own in spell.board.held.items():
            for sector in game_map.among(own):
                held[sector][owner] |= 1 << number
        for sector in game_map.among(spell.board.homes):
            homes[sector.code] |= 1 << number
    return {
        "boards": [_span(*pair) for pair in zip(spells, [*spells[1:], None], strict=True)],
        "seasonStarts": str(season.starts),
        "completeAfter": "" if spells[0].starts == limits.EARLIEST else str(spells[0].starts),
        "sectors": [
            {
                "code": sector.code,
                "borders": [other.code for other in game_map.among(sector.neighbour_bits)],
                "held": [(owner, hex(boards)) for owner, boards in held[sector].items()],
                "home": hex(homes[sector.code]),
                "always": sector.holder if sector.landing else None,
            }
            for sector in sectors
        ],
        "drops": _drops(game_map, spells, history.settings),
    }


def _span(spell: Spell, following: Spell | None) -> Json:
    span = {"starts": str(spell.starts), "ends": following and str(following.starts)}
    return span | ({"endsAtDawn": True} if following and following.at_dawn else {})


def _drops(game_map: GameMap, spells: list[Spell], settings: Settings) -> Json | None:
    if not (side := game_map.special.paradrop):
        return None
    # The form knows what each day's settings allowed.
    settings = replace(settings, paradrops=True, reach=ADJACENT, targets="any")
    origins, targets = _possible_drops(game_map, side, settings)
    for number, spell in enumerate(spells):
        if drop := next(legal_attacks(spell.board, side, settings, only_drops=True), None):
            _mark_drops(spell.board, drop, origins, targets, 1 << number, settings)
    return {
        "side": side,
        "from": {sector.code: hex(boards) for sector, boards in origins.items()},
        "to": {sector.code: hex(boards) for sector, boards in targets.items()},
    }


def _mark_drops(
    board: Board,
    legal: Attack,
    origins: dict[Sector, int],
    targets: dict[Sector, int],
    bit: int,
    settings: Settings,
) -> None:
    """Any origin goes with any target, so one legal drop leads to all the others."""
    side, _, origin, target, _ = legal
    enemy = tuple(other for other in board.map.sides.ids if other != side)
    for other in board.map.among(board.held[side]):
        if other in origins and not obstacle(
            board, Attack(side, enemy, other, target, True), settings
        ):
            origins[other] |= bit
    for other in board.map.among(board.map.all_bits & ~board.held[side]):
        if other in targets and not obstacle(
            board, Attack(side, enemy, origin, other, True), settings
        ):
            targets[other] |= bit


def recent_spells(season: Season) -> list[Spell]:
    assert season.opening
    spells = [Spell(limits.EARLIEST, season.opening)]
    for moment in season.moments:
        if moment.board.held != spells[-1].board.held:
            spells.append(Spell(moment.date, moment.board, isinstance(moment.cause, Settling)))
    return spells[-_BOARDS:]


def _possible_drops(
    game_map: GameMap, side: str, settings: Settings
) -> tuple[dict[Sector, int], dict[Sector, int]]:
    """The sectors that a drop could start from, and those that it could reach."""
    sectors = game_map.in_order

    def possible(origin: Sector, target: Sector) -> bool:
        return not never_legal(Attack(side, (), origin, target, True), game_map, settings)

    origins = {origin: 0 for origin in sectors if any(possible(origin, to) for to in sectors)}
    return origins, {to: 0 for to in sectors if any(possible(origin, to) for origin in origins)}
