"""Finds the ruleset and map that an organiser chose, and refuses a pair that cannot be played."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from site_builder.ledger.fields.schema import Reader
from site_builder.ledger.ruleset.model import Ruleset
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.ledger.setup.catalogue import Catalogue, map_needs
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.map_file import MapNeeds
from site_builder.ledger.setup.settings import NOWHERE
from site_builder.ledger.setup.sides import DEFAULT_SIDES
from site_builder.problems import DataError, SitrepError, errors
from site_builder.rules.admission.owners import unknown_names

_OF_LAND = (
    "sectors",
    "objectives",
    "objectives_left",
    "value",
    "holds",
    "markers_held",
    "on",
    "captured",
)


def find_ruleset(name: str, root: Path) -> Ruleset:
    """Raises DataError if it is unknown or faulty."""
    catalogue, reader = Catalogue(root), Reader(CAMPAIGN_FILE)
    if ruleset := catalogue.ruleset(name, reader, 1):
        return ruleset
    raise DataError(catalogue.problems or reader.problems)


def find_map(name: str, root: Path, needs: MapNeeds) -> GameMap | None:
    """None for no name. Raises DataError if the map is faulty."""
    if not name:
        return None
    catalogue, reader = Catalogue(root), Reader(CAMPAIGN_FILE)
    catalogue.needs = needs
    if game_map := catalogue.map(name, reader, 1):
        return game_map
    raise DataError(catalogue.problems or reader.problems)


def suitable_map(
    name: str, ruleset: Ruleset, rules: Mapping[str, Any], root: Path
) -> GameMap | None:
    """`rules` are the campaign's own settings. None for no name."""
    needs = map_needs(ruleset, rules)
    game_map = find_map(name, root, MapNeeds(sides=needs.sides))
    cause = _misfit(game_map, ruleset, rules) if game_map else _lack_of_land(ruleset)
    if game_map and not cause:
        try:
            return find_map(name, root, needs)
        except DataError:
            if game_map.folder.is_relative_to(root):
                raise  # The organiser can mend it, line by line.
            cause = _lacks(game_map, needs)
    if not cause:
        return None
    chosen = f"the map {name} does not suit" if name else "a map is needed for"
    usual = ruleset.suggested_map or ("none" if name else "NAME")
    remedy = f"use --map {usual}" if usual != name else "choose another map"
    raise SitrepError(f"{chosen} the ruleset {ruleset.id}: {cause}; {remedy}")


def _is_about_land(ruleset: Ruleset) -> bool:
    return ruleset.counts(*_OF_LAND) or any(p.effect for p in ruleset.purchases.values())


def _lack_of_land(ruleset: Ruleset) -> str:
    # `needs_map` says what becomes of a season that has none.
    return "its rules are about land" * (_is_about_land(ruleset) and not ruleset.needs_map)


def _misfit(game_map: GameMap, ruleset: Ruleset, rules: Mapping[str, Any]) -> str:
    reaches = {ruleset.opening.amended(rules).reach}
    reaches |= {phase.rules["reach"] for phase in ruleset.phases if "reach" in phase.rules}
    if reaches == {NOWHERE} and not _is_about_land(ruleset):
        return "its games are not fought over land"
    if game_map.sides is DEFAULT_SIDES and not any(s.holder for s in game_map.in_order):
        return "the ruleset is played by sides, and the map has none"
    if faults := errors(list(unknown_names(ruleset, [game_map], [game_map.sides]))):
        return f"{faults[0].file} counts {faults[0].message.partition(':')[0]}, which is not on it"
    return ""


def _lacks(game_map: GameMap, needs: MapNeeds) -> str:
    if needs.borders and not game_map.borders:
        return "the ruleset needs borders, and the map has none"
    if needs.objectives and not game_map.landmarks.objectives:
        return "the ruleset counts objectives, and the map has none"
    return "the ruleset needs a holder for each sector"
