"""Checks a game report against the roster and the rules, short of the board itself."""

from collections.abc import Mapping
from typing import NamedTuple

from site_builder.ledger.names import fold, suggest, with_article
from site_builder.ledger.records.checks.games import missing_attack_keys
from site_builder.ledger.records.kinds import Game
from site_builder.ledger.ruleset.model import INITIATIVE_DICE
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.missions import Mission
from site_builder.ledger.setup.series import with_nations
from site_builder.ledger.setup.settings import Settings
from site_builder.ledger.setup.sides import DRAW, Sides
from site_builder.problems import Problem
from site_builder.rules.admission.roster import Roster
from site_builder.rules.history import PlayedGame, Player, Season
from site_builder.rules.tabletop.initiative import initiative_from, side_with_more
from site_builder.rules.tabletop.missions import score_mission
from site_builder.rules.territory.attacks import Attack, never_legal


def vet_game(
    record: Game,
    season: Season,
    sides: Sides,
    mission: Mission | None,
    settings: Settings,
    roster: Roster,
    problems: list[Problem],
) -> PlayedGame | None:
    """The game with its players and winner, or None once its problems are added."""
    before = len(problems)
    teams = _teams(record, roster, problems)
    if sides.are_players:
        teams = {player.slug: (player,) for team in teams.values() for player in team}
    game = PlayedGame(record, season, sides.among(teams), teams, DRAW)
    game.mission, owners = mission, _Owners(game, sides, roster, problems, len(problems) == before)
    sides = game.sides
    if record.winner and record.winner != DRAW:
        typed = record.winner
        is_tie = fold(typed) in ("tie", "tied", "drawn") and not roster.find(typed)
        game.winner = DRAW if is_tie else owners.named("winner", typed, DRAW) or typed
    if forfeited_by := owners.named("forfeit", record.forfeit):
        _forfeit(game, forfeited_by, problems if len(problems) == before else [])
    game.attacker = owners.named("initiative", record.initiative)
    stated_attacker = owners.named("scenario_attacker", record.scenario_attacker)
    record.last_initiative = owners.named("last_initiative", record.last_initiative)
    game.scores = {name: owners.table("scores", typed) for name, typed in record.scores.items()}
    game.rolls = owners.table("rolls", record.rolls)
    if game.rolls and len(game.rolls) < len(teams) and len(problems) == before:
        problems.append(record.problem("rolls", "rolls: a die is missing; give each owner's"))
    for side, names in record.players.items():
        # Someone who joined under an earlier map may share a name with one of this map's sides.
        for name in names:
            if side != record.winner == sides.find(name) is not None and roster.find(name):
                message = f"{name} is also a side here; `rename` the player, and use the new name"
                problems.append(record.problem("winner", f"winner: {message}"))
    if mission and len(problems) == before:
        game.score = score = score_mission(mission, record.tally, sides, settings)
        if record.winner and game.winner in (*sides.ids, DRAW) and game.winner != score.winner:
            result = ", ".join(f"{side} {points}" for side, points in score.totals.items())
            message = f"the tally scores {result}, so `winner` is {score.winner}; correct one"
            problems.append(record.problem("winner", message))
        game.winner = score.winner

    game.vehicles = owners.table("vehicles", record.vehicles)
    more_vehicles = side_with_more(game.vehicles)
    game.scenario_attacker = more_vehicles or stated_attacker
    if stated_attacker not in (None, game.scenario_attacker):
        message = f"{more_vehicles} has more vehicles, so it attacks on the table; correct one"
        problems.append(record.problem("scenario_attacker", f"scenario_attacker: {message}"))
    return game if len(problems) == before else None


def _forfeit(game: PlayedGame, loser: str, problems: list[Problem]) -> None:
    record, others = game.record, [owner for owner in game.teams if owner != loser]
    if len(others) != 1:
        message = "a forfeit is between two; report the game of those who played, without it"
        problems.append(record.problem("forfeit", f"forfeit: {message}"))
    elif record.winner and game.winner != others[0]:
        message = f"{record.forfeit} forfeits, so {game.sides[others[0]].name} wins; correct one"
        problems.append(record.problem("winner", f"winner: {message}"))
    else:
        game.winner, game.forfeited_by = others[0], loser


class _Owners(NamedTuple):
    """Finds the owner in a game that a key names."""

    game: PlayedGame
    all_sides: Sides
    roster: Roster
    problems: list[Problem]
    teams_are_sound: bool

    def named(self, name: str, typed: str | None, *other_words: str) -> str | None:
        """It may be a side, one of its players, or in a series its nation."""
        game, record, sides = self.game, self.game.record, self.all_sides
        if not typed or (typed in game.teams and not sides.are_players):
            return typed
        player = self.roster.find(typed)
        side = game.side_of(player) if player else None
        if not side and record.nations:
            side = with_nations(sides, record.nations).find(typed)
        if not side and self.teams_are_sound:
            names = [player.name for team in game.teams.values() for player in team]
            ids = () if sides.are_players else game.teams
            cause = "is neither a side nor one of this game's players"
            if sides.are_players or typed in sides.ids:
                cause = "was not in this game"
            remedy = suggest(typed, [*ids, *other_words, *names])
            has_dice = INITIATIVE_DICE in game.season.scoreboard.ruleset.uses
            label = "attacker" if name == "initiative" and not has_dice else name
            self.problems.append(record.problem(name, f"{label}: {typed} {cause}; {remedy}"))
        return side

    def table(self, name: str, typed: Mapping[str, int]) -> dict[str, int]:
        found: dict[str, int] = {}
        for word, number in typed.items():
            if (owner := self.named(name, word)) in found:
                message = f"{name}: {word} is given twice, under two names; keep only one"
                self.problems.append(self.game.record.problem(name, message))
            elif owner:
                found[owner] = number
        return found


def _teams(record: Game, roster: Roster, problems: list[Problem]) -> dict[str, tuple[Player, ...]]:
    seen: list[Player] = []
    teams = {}
    for side, names in record.players.items():
        first = len(seen)
        for name in names:
            player = roster.present(name, record, "players")
            if player and player in seen:
                message = f"{player.name} is named twice; each player plays on one side, once"
                problems.append(record.problem("players", message))
            elif player:
                seen.append(player)
        teams[side] = tuple(seen[first:])
    return teams


def vet_attack(
    game: PlayedGame, reach: str, settings: Settings, problems: list[Problem]
) -> Attack | None:
    """The attack that a report describes, or None once its problems are added."""
    record, game_map = game.record, game.season.map
    if absent := missing_attack_keys(record, game_map, reach, game.season.scoreboard.ruleset):
        problems += absent
    if absent or not game_map or not record.target:
        return None
    attacker = game.attacker
    if game.rolls:
        rolled = initiative_from(game.rolls, game_map, settings)
        if rolled and attacker not in (None, rolled):
            message = f"these rolls give the initiative to {rolled}, not {attacker}; correct one"
            problems.append(record.problem("initiative", message))
            return None
        attacker = attacker or rolled
    if attacker is None:
        message = "rolls: the dice are tied; give the rolls that broke the tie, or `initiative`"
        problems.append(record.problem("rolls", message))
        return None
    defenders = tuple([owner for owner in game.teams if owner != attacker])
    return Attack(attacker, defenders, record.origin, record.target, record.paradrop)


def illegality(
    record: Game, attack: Attack, game_map: GameMap, settings: Settings
) -> list[Problem]:
    """Why no board could allow an attack. Only a ruling that upholds it excuses these."""
    faults = []
    if refusal := never_legal(attack, game_map, settings):
        faults.append(record.problem(refusal.key, refusal.message, code="illegal"))
    if record.paradrop and record.vehicles.get(attack.attacker):
        drop = with_article(game_map.words.paradrop)
        message = f"{drop} brings no vehicles; set {attack.attacker} to 0"
        faults.append(record.problem("vehicles", message, code="illegal"))
    return faults
