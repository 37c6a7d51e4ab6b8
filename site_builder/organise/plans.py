"""From what was typed to the games that `sitrep plan` shows."""

from collections.abc import Iterator, Sequence

from site_builder.ledger.fields.schema import Reader
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.fields.values import SECTOR
from site_builder.ledger.names import listed, suggest
from site_builder.ledger.ruleset.relevance import reach_on
from site_builder.ledger.setup.game_map import Sector
from site_builder.ledger.setup.settings import ADJACENT, NOWHERE
from site_builder.problems import SitrepError
from site_builder.rules.history import History
from site_builder.rules.planning import Plan
from site_builder.rules.territory.attacks import Attack, legal_attacks, whose
from site_builder.rules.territory.board import Board

_OPPONENTS_SHOWN = 4


def plans_for(
    history: History, first: str, second: str, against: Sequence[str], paradrop: bool
) -> list[Plan]:
    """Over neutral land with no opponent named, there is a plan against each."""
    board, ruleset = history.season.board, history.ruleset
    if board is None and ruleset.needs_map:
        raise SitrepError("this campaign has no map; set `map` in campaign.yaml")
    others = [_owner(name, history) for name in against]
    if board is None or reach_on(board.map, history.settings, ruleset) == NOWHERE:
        owners = [_owner(first, history), _owner(second, history), *others]
        if len(set(owners)) < len(owners):
            raise SitrepError("an owner is named twice; name each once")
        return [Plan(owners)]
    by_owner = None if board.map.find(first) else _find_owner(first, history)
    origin, target = None if by_owner else _sector(first, board), _sector(second, board)
    attack = _attack(history, board, by_owner, origin, target, paradrop)
    if attack.attacker in others:
        raise SitrepError("--against names the attacker; name an opponent")
    if defenders := tuple(dict.fromkeys([*attack.defenders, *others])):
        return [Plan.of(attack._replace(defenders=defenders), history)]
    rivals = [owner for owner in history.season.scoreboard.accounts if owner != attack.attacker]
    if not 0 < len(rivals) <= _OPPONENTS_SHOWN:
        raise SitrepError(f"{target.name} is neutral, so anyone may defend it; add --against OWNER")
    return [Plan.of(attack._replace(defenders=(rival,)), history) for rival in rivals]


def cautions(plan: Plan, history: History) -> Iterator[str]:
    limit, season = history.settings.attacks_per_round, history.season
    spent = [
        p.name
        for p in history.players
        if season.owner_of(p) == plan.attacker
        and not season.attacks_left(p, history.today, history.settings)
    ]
    if plan.attack and not limit:
        yield "No attacks are allowed now, so the game would be a friendly"
    elif plan.attack and spent:
        yield f"No attack is left this round for {listed(spent)}, whose game would be a friendly"


def _find_owner(typed: str, history: History) -> str | None:
    """A side, or a player; where sides are the owners, a player stands for their declared side."""
    season, player = history.season, history.names.find(typed)
    owner = season.sides.find(typed)
    if player and not owner:
        owner = season.owner_of(player)
    return owner if owner in season.scoreboard.accounts else None


def _owner(typed: str, history: History) -> str:
    if owner := _find_owner(typed, history):
        return owner
    sides = history.season.sides
    names = [sides[owner].name for owner in history.season.scoreboard.accounts]
    sort = "player" if sides.are_players else "side"
    raise SitrepError(
        f"{typed} is not a {sort}; {suggest(typed, names, f'name one of the {sort}s')}"
    )


def _sector(typed: str, board: Board) -> Sector:
    try:
        sector: Sector = SECTOR.parse(typed, Reader("", game_map=board.map))
    except InvalidError as error:
        raise SitrepError(str(error)) from None
    return sector


def _attack(
    history: History,
    board: Board,
    attacker: str | None,
    origin: Sector | None,
    target: Sector,
    paradrop: bool,
) -> Attack:
    settings, words = history.settings, board.map.words
    attacker = board.holder(origin) if origin else attacker
    if attacker is None:
        raise SitrepError(f"{origin and origin.name} is neutral; start from the attacker's sector")
    options = list(legal_attacks(board, attacker, settings, only_drops=paradrop))
    onto = [attack for attack in options if attack.target is target]
    if chosen := next((a for a in onto if a.origin in (origin, None)), None):
        return chosen
    if board.holder(target) == attacker:
        both = (
            f"{origin.name} and {target.name} are both" if origin else f"{target.name} is already"
        )
        cause = f"{both} {whose(board, target)}"
    elif settings.targets == ("neutral" if board.holder(target) else "enemy"):
        only = f"only {settings.targets} land may be attacked"
        cause = f"{target.name} is {whose(board, target)}, and {only}"
    elif origin is None:
        cause = "an owner with land attacks from it"
    elif paradrop:
        cause = f"no {words.paradrop} from {origin.name} can reach {target.name}"
    else:
        cause = f"{origin.name} does not border {target.name}"
        cause += f", and no {words.paradrop} is allowed" * (
            settings.paradrops or history.ruleset.opening.paradrops
        )
    if origins := [attack.origin.name for attack in onto if attack.origin]:
        remedy = f"attack it from {listed(origins, 'or')}"
    elif origin and (
        targets := [a.target.name for a in options if a.origin is origin and not a.paradrop]
    ):
        remedy = f"from {origin.name}, attack {', '.join(targets)}"
    elif settings.reach == ADJACENT:
        remedy = "choose sectors on either side of the front line"
    else:
        remedy = "choose another target"
    raise SitrepError(f"{cause}; {remedy}")
