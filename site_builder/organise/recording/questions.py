"""Which questions a record needs, given the answers so far."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from site_builder.ledger.records.checks.games import SERIES_KEYS
from site_builder.ledger.records.checks.others import CLAIM_KEYS
from site_builder.ledger.records.kinds import KINDS
from site_builder.ledger.ruleset.model import MISSIONS, Ruleset
from site_builder.ledger.ruleset.relevance import reach_on
from site_builder.ledger.setup.settings import ADJACENT, NOWHERE, Settings
from site_builder.organise.recording.adding import Values, day_of
from site_builder.organise.recording.answers import answerable
from site_builder.rules.history import History, Season

Choose = Callable[[str, Sequence[str]], str]
"""Asks a question that has these answers, of which the first is the default."""

_OPTIONAL = {
    "join": ("home", "aliases", "discord_id", "github"),
    "roster": ("rename", "side", "home", "active"),
    "season": ("title", "map", "keep_coins"),
    "banner": ("text",),
    "raffle": ("side", "seed"),
}
_WORKED_OUT = ("tickets", "round", "pairs")
_SORTS_OF_GAME = {"series": "series", "mission": "mission", "friendly": "friendly", "to": "attack"}


class Question(NamedTuple):
    key: str
    optional: bool = False


def questions(
    kind: str, values: Values, history: History, season: Season, choose: Choose
) -> Iterator[Question]:
    """Each answer must be in `values` before the next question is taken."""
    ruleset = history.ruleset
    if kind == "ruling":
        yield from _ruling(values, history, season, choose)
    if kind == "spend" and "side" not in values:
        yield Question("player")
    for key in answerable(KINDS[kind]).values():
        if key.required and key.name not in _WORKED_OUT:
            yield Question(key.name)
    if kind == "game":
        yield from _game(values, history, season, choose)
    elif kind == "join" and not ruleset.players_own:
        yield Question("side")
    elif kind == "spend" and (bought := ruleset.purchases.get(values["buy"])) and bought.effect:
        yield Question("sector")
    elif kind == "coins" and values["reason"] in CLAIM_KEYS:
        needed, *others = CLAIM_KEYS[values["reason"]]
        yield Question(needed)
        yield from (Question(name, optional=True) for name in others)
    applies = {
        "home": ruleset.players_own and season.map,
        "side": not ruleset.players_own,
        "keep_coins": history.settings.coins,
    }
    yield from (Question(n, optional=True) for n in _OPTIONAL.get(kind, ()) if applies.get(n, True))


def _game(values: Values, history: History, season: Season, choose: Choose) -> Iterator[Question]:
    ruleset, settings = history.ruleset, history.calendar.settings_on(day_of(values))
    reach, missions = reach_on(season.map, settings, ruleset), history.ledger.missions.values()
    possible = {
        "attack": season.map and reach != NOWHERE,
        "campaign": reach == NOWHERE,
        "series": history.series,
        "mission": MISSIONS in ruleset.uses and any(m.fits(season.sides) for m in missions),
        "friendly": True,
    }
    sort = next((sort for name, sort in _SORTS_OF_GAME.items() if values.get(name)), "")
    if not sort and values.keys() & {"from", "initiative", "rolls"} and possible["attack"]:
        sort = "attack"
    if not sort and values.keys() & {"winner", "forfeit"} and possible["campaign"]:
        sort = "campaign"
    sort = sort or choose("What sort of game was it", [s for s in possible if possible[s]])
    if sort == "series":
        yield from map(Question, ("series", *SERIES_KEYS))
    elif sort == "mission":
        yield from map(Question, ("mission", "tally"))
        if possible["attack"] and not values.get("friendly"):
            yield Question("to", optional=True)
    elif sort == "friendly":
        values["friendly"] = True
    if sort == "attack" or (sort == "mission" and values.get("to")):
        yield from _attack(values, history, season, settings)
    yield from _result(values, ruleset, sort)
    if values["date"] != history.today:
        yield Question("time", optional=True)
    yield Question("notes", optional=True)


def _result(values: Values, ruleset: Ruleset, sort: str) -> Iterator[Question]:
    counts = sort in ("attack", "campaign")
    if counts and ruleset.expects_forfeits:
        yield Question("forfeit", optional=True)
    if sort != "mission" and "forfeit" not in values:
        yield Question("winner")
        if ruleset.scores and counts:
            yield Question("scores", optional=True)


def _attack(
    values: Values, history: History, season: Season, settings: Settings
) -> Iterator[Question]:
    if "rolls" not in values:
        yield Question("initiative")
    attacker, board = values.get("initiative", ""), season.board
    assert board, "an attack is on a map"
    if board.map.sides.are_players and (player := history.names.find(attacker)):
        attacker = player.slug
    is_landless = attacker in season.sides.ids and not board.held[attacker]
    if settings.reach == ADJACENT and not is_landless:
        yield Question("from")
    yield Question("to")
    origin = board.map.sectors.get(values.get("from", ""))
    if settings.paradrops and origin and values["to"] not in origin.neighbours:
        yield Question("paradrop", optional=True)


def _ruling(values: Values, history: History, season: Season, choose: Choose) -> Iterator[Question]:
    possible = {
        "sector": season.map,
        "resource": history.ruleset.resources,
        "coins": history.settings.coins,
        "void": True,
        "uphold": True,
    }
    sort = next((name for name in possible if name in values), "")
    sort = sort or choose("What is the ruling about", [s for s in possible if possible[s]])
    if sort == "coins":
        yield Question("player")
    elif sort == "resource" and not values.keys() & {"player", "side"}:
        yield Question("player" if history.ruleset.players_own else "side")
    yield Question(sort)
    if sort == "resource":
        yield Question("amount")
    elif sort == "sector":
        yield from (Question(name, optional=True) for name in ("holder", "markers"))
