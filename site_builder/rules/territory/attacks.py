"""Which attacks are legal, and what each result does to the board."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from site_builder.ledger.names import listed, with_article
from site_builder.ledger.setup.game_map import GameMap, Sector
from site_builder.ledger.setup.settings import ADJACENT, ANYWHERE, NOWHERE, Settings
from site_builder.ledger.setup.sides import DRAW
from site_builder.rules.territory.board import Board

CAPTURED = "captured"
BEACHHEAD_HELD = "beachhead-held"
REPELLED = "repelled"
DRAWN = "drawn"
PLAYED = "played"
OVERTAKEN = "overtaken"
STRANDED = "stranded"
FRIENDLY = "friendly"


class Attack(NamedTuple):
    attacker: str
    defenders: tuple[str, ...]
    """Every other owner in the game. It is empty while a plan has only a neutral target."""
    origin: Sector | None
    """None for an attack from anywhere."""
    target: Sector
    paradrop: bool = False


class Refusal(NamedTuple):
    key: str
    """The report's key that is at fault."""
    message: str
    sectors: int = 0
    """The sectors whose holders are the obstacle."""


def whose(board: Board, sector: Sector) -> str:
    """Such as "Axis", "Fox's" or "neutral"."""
    holder = board.holder(sector)
    return board.map.sides[holder].adjective if holder else "neutral"


def never_legal(attack: Attack, game_map: GameMap, settings: Settings) -> Refusal | None:
    """Why no board at all could allow this attack, with the remedy."""
    origin, target, words = attack.origin, attack.target, game_map.words
    if origin and settings.reach == ANYWHERE:
        return Refusal("from", "the rules in force let an attack reach anywhere; remove `from`")
    if origin is target:
        return Refusal("to", f"`from` and `to` are both {target.name}; correct one of them")
    for name, sector, must_be_own in (("from", origin, True), ("to", target, False)):
        if sector and sector.landing and (sector.holder == attack.attacker) != must_be_own:
            key = "initiative" if game_map.special.landing else "attacker"
            return Refusal(
                name,
                f"{sector.name} is {with_article(words.landing)}, which is always "
                f"{game_map.sides[sector.holder or ''].adjective}, but the {key} is "
                f"{game_map.sides[attack.attacker].adjective}; check `{key}`, `from` and `to`",
            )
    if attack.paradrop:
        return _never_a_paradrop(attack, game_map, settings)
    if origin and not origin.neighbour_bits & target.bit:
        remedy = f"name a sector that it does border: {listed(origin.neighbours, 'or')}"
        may_drop = settings.paradrops and attack.attacker == game_map.special.paradrop
        if may_drop and origin.landing:
            remedy += f" (no {words.paradrop} starts from {with_article(words.landing)})"
        elif may_drop:
            remedy = f"for {with_article(words.paradrop)} add `paradrop: true`, or {remedy}"
        return Refusal("to", f"{origin.name} does not border {target.name}; {remedy}")
    return None


def _never_a_paradrop(attack: Attack, game_map: GameMap, settings: Settings) -> Refusal | None:
    origin, target, drop = attack.origin, attack.target, game_map.words.paradrop
    remedy = "remove `paradrop`, and attack a bordering sector"
    if not settings.paradrops:
        return Refusal("paradrop", f"the rules in force allow no {drop}; {remedy}")
    if attack.attacker != game_map.special.paradrop:
        side = game_map.sides[attack.attacker].adjective
        return Refusal("paradrop", f"the {side} side cannot make {with_article(drop)}; {remedy}")
    if origin and origin.landing:
        what = f"{origin.name} is {with_article(game_map.words.landing)}"
        return Refusal(
            "from", f"{what}, and {with_article(drop)} cannot start from one; name a front sector"
        )
    for friend in game_map.among(target.neighbour_bits):
        if friend is origin or (friend.landing and friend.holder == attack.attacker):
            what = f"{target.name} borders {friend.name}"
            return Refusal("to", f"{what}, so {with_article(drop)} cannot reach it; {remedy}")
    return None


def lacks_an_origin(board: Board, attack: Attack, settings: Settings) -> bool:
    """Only an owner with no land may leave it out where attacks cross a border."""
    return not attack.origin and settings.reach == ADJACENT and bool(board.held[attack.attacker])


def obstacle(board: Board, attack: Attack, settings: Settings) -> Refusal | None:
    """Why this board does not allow an attack that another board could."""
    origin, target, sides = attack.origin, attack.target, board.map.sides
    own, adjective = board.held[attack.attacker], sides[attack.attacker].adjective
    if lacks_an_origin(board, attack, settings):
        return Refusal("from", f"there was {adjective} land to attack from", own)
    if origin and not own & origin.bit:
        landless = "" if own else ", and an attacker with no land gives no `from`"
        return Refusal("from", f"{origin.name} was {whose(board, origin)}{landless}", origin.bit)
    if own & target.bit:
        return Refusal("to", f"{target.name} was already {adjective}", target.bit)
    if cause := _why_not_a_target(board, attack, settings):
        return Refusal("to", f"{target.name} was {whose(board, target)}, and {cause}", target.bit)
    if attack.paradrop and (friends := own & target.neighbour_bits):
        cause = f"{target.name} bordered {adjective} {next(board.map.among(friends)).name}"
        return Refusal(
            "to", f"{cause}, which rules out {with_article(board.map.words.paradrop)}", friends
        )
    if attack.paradrop and origin and not origin.neighbour_bits & ~own:
        enemy = sides[sides.enemy(attack.attacker)].adjective if len(sides.ids) == 2 else "enemy"
        return Refusal("from", f"{origin.name} bordered no {enemy} sector", origin.neighbour_bits)
    return None


def _why_not_a_target(board: Board, attack: Attack, settings: Settings) -> str:
    bit, sides = attack.target.bit, board.map.sides
    if not board.occupied & bit:
        return "only enemy land could be attacked" if settings.targets == "enemy" else ""
    if settings.targets == "neutral":
        return "only neutral land could be attacked"
    if any(board.held[defender] & bit for defender in attack.defenders):
        return ""
    holder = sides[board.holder(attack.target) or ""]
    return f"{holder.name if sides.are_players else holder.id} was not in the game"


def legal_attacks(
    board: Board, attacker: str, settings: Settings, *, only_drops: bool = False
) -> Iterator[Attack]:
    """Every attack open to an owner, against whoever holds its target: paradrops come last."""
    if settings.reach == NOWHERE:
        return
    game_map, own = board.map, board.held[attacker]
    others = game_map.all_bits & ~own
    # These only narrow the search. The two tests below say what is legal.
    front = [sector for sector in game_map.among(own) if sector.neighbour_bits & others]
    origins: list[Sector | None] = [*front] if own and settings.reach == ADJACENT else [None]
    behind_the_lines = ~reduce(or_, (sector.neighbour_bits for sector in front), 0)
    for paradrop in (False, True)[only_drops : 1 + (attacker == game_map.special.paradrop)]:
        for origin in origins:
            reached = behind_the_lines if paradrop else origin.neighbour_bits if origin else others
            for target in game_map.among(reached & others):
                defenders = tuple(filter(None, [board.holder(target)]))
                attack = Attack(attacker, defenders, origin, target, paradrop)
                if not (
                    obstacle(board, attack, settings) or never_legal(attack, game_map, settings)
                ):
                    yield attack


def resolve(board: Board, attack: Attack, winner: str, settings: Settings) -> tuple[str, Board]:
    """The outcome of a legal attack, and the board that it leaves."""
    origin, target = attack.origin, attack.target
    if winner == DRAW:
        return DRAWN, board
    if winner == attack.attacker:
        if board.is_home(target):
            return BEACHHEAD_HELD, board
        return CAPTURED, board.captured(target, winner, airhead=attack.paradrop)
    if not board.held[winner] & target.bit:
        takes_it = settings.neutral_to_winner and not board.occupied & target.bit
        return (CAPTURED, board.captured(target, winner)) if takes_it else (REPELLED, board)
    markers = board.markers_on(target) + settings.repel_markers
    exposed = board.held[attack.attacker] & ~board.homes
    if settings.failed_attack_loses_origin and origin and exposed & origin.bit:
        # Only the board that the whole result leaves decides whether the marker stays.
        board = board.captured(origin, winner)
    return REPELLED, board.with_markers(target, markers)
