"""Makes each player an owner where the ruleset says so, and checks the names that it mentions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, cycle

from site_builder.ledger.names import fold_loosely, suggest
from site_builder.ledger.ruleset.model import Ruleset
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.sides import COLOURS, Side, Sides
from site_builder.problems import Problem
from site_builder.rules.history import Player, Season


def seat_players(players: Sequence[Player], seasons: Sequence[Season]) -> None:
    """Each is a side of one, whose id is the address of their page, so a rename moves nothing."""
    marks = _initials(players) if len(players) > len(COLOURS) else [""] * len(players)
    looks = zip(players, marks, cycle(enumerate(COLOURS.values())))
    sides = Sides(
        *(
            Side(p.slug, p.name, f"{p.name}’s", colour, tuple(p.other_names), emblem, initials)
            for p, initials, (emblem, colour) in looks
        ),
        are_players=True,
    )
    maps = {season.map: replace(season.map, sides=sides) for season in seasons if season.map}
    for season in seasons:
        season.sides, season.map = sides, maps[season.map] if season.map else None


def _initials(players: Sequence[Player]) -> list[str]:
    """No two alike. Whoever joined first has first choice, so a newcomer changes nobody's."""
    taken: dict[str, str] = {}
    numbers = count(2)
    for player in players:
        first, *others = re.findall(r"[^\W_]+", player.name) or [player.name]
        seconds = [word[0].upper() for word in others] + list(first[1:].lower() + "".join(others))
        choices = chain(seconds or [""], map(str, range(2, 10)), map(str, numbers))
        marks = (first[0].upper() + second for second in choices)
        mark = next(mark for mark in marks if mark.casefold() not in taken)
        taken[mark.casefold()] = mark
    return list(taken.values())


def unknown_names(
    ruleset: Ruleset, maps: Sequence[GameMap], all_sides: Sequence[Sides]
) -> Iterator[Problem]:
    """A terrain or a side that no season has. A player may be named before they join."""
    terrain = [kind.id for game_map in maps for kind in game_map.terrain.values()]
    sides = [side.id for each in all_sides for side in each]
    known = {
        "terrain": {word for game_map in maps for word in game_map.landmarks.terrain},
        "side": {fold_loosely(w) for each in all_sides for side in each for w in side.words},
    }
    for measure, line in ruleset.mentions:
        sort, name = measure.word.takes, measure.argument
        if sort not in known or name in known[sort]:
            continue
        if sort == "terrain":
            remedy = suggest(name, terrain) if terrain else "set `map` in campaign.yaml"
            yield Problem(ruleset.file, line, f"{measure}: no map has the terrain {name}; {remedy}")
        elif ruleset.players_own:
            remedy = suggest(name, sides, "it is 0 for everyone until they do")
            yield Problem(
                ruleset.file, line, f"{measure}: {name} has not joined; {remedy}", "warning"
            )
        else:
            remedy = suggest(name, dict.fromkeys(sides))
            yield Problem(ruleset.file, line, f"{measure}: {name} is not a side; {remedy}")
