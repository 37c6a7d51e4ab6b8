"""Who played a game, how it ended, and what it did to the map."""

from collections.abc import Iterable

from site_builder.ledger.names import listed, listed_briefly, with_article
from site_builder.ledger.setup.game_map import GameMap, Sector
from site_builder.ledger.setup.sides import DRAW
from site_builder.render.text.ruleset_words import party
from site_builder.render.text.wording.basics import OWNERS_NAMED, counted, sentence
from site_builder.rules.history import (
    History,
    PlayedGame,
    Player,
)
from site_builder.rules.territory import attacks
from site_builder.rules.territory.board import Board
from site_builder.rules.territory.changes import BoardChanges, board_changes

_OUTCOME_LABELS = {
    attacks.CAPTURED: "Captured",
    attacks.BEACHHEAD_HELD: "Line held",
    attacks.REPELLED: "Repelled",
    attacks.DRAWN: "Drawn",
    attacks.PLAYED: "Played",
    attacks.OVERTAKEN: "Overtaken",
    attacks.STRANDED: "Stranded",
    attacks.FRIENDLY: "Friendly",
}
_SECTORS_NAMED = 3


def team_name(team: Iterable[Player]) -> str:
    return " & ".join([player.name for player in team])


def contest(game: PlayedGame) -> tuple[tuple[Player, ...], str, tuple[Player, ...]]:
    """The winners, a verb, and everyone else."""
    first = game.sides.ids[0] if game.winner == DRAW else game.winner
    others = tuple([p for owner, team in game.teams.items() if owner != first for p in team])
    verbs = ("draws with", "draw with") if game.winner == DRAW else ("defeats", "defeat")
    if game.forfeited_by:
        verbs = ("wins by forfeit against", "win by forfeit against")
    return game.teams[first], verbs[len(game.teams[first]) > 1], others


def outcome_label(game: PlayedGame) -> str:
    if game.outcome == attacks.FRIENDLY and (game.record.series or game.mission):
        label = "Series" if game.record.series else "Mission"
    else:
        label = _OUTCOME_LABELS[game.outcome]
    if game.forfeited_by:
        return "Forfeit" if game.outcome == attacks.PLAYED else f"{label}, by forfeit"
    return f"{label}, drawn" if game.winner == DRAW and game.outcome != attacks.DRAWN else label


def headline(game: PlayedGame) -> str:
    """Such as "Fox defeats Badger"."""
    winners, verb, _ = contest(game)
    others = [team_name(team) for team in game.teams.values() if team is not winners]
    return f"{team_name(winners)} {verb} {listed_briefly(others, OWNERS_NAMED)}"


def place(game: PlayedGame, history: History) -> str:
    """What the game was fought over: a sector, a scenario or a mission."""
    record = game.record
    if record.series:
        return history.series[record.series].scenario_of(game).scenario.name
    if record.target:
        return record.target.name
    if game.outcome == attacks.PLAYED and not game.mission:
        return f"Round {game.season.round_of(game.date)}"
    return game.mission.title if game.mission else "Friendly game"


def attack_title(attack: attacks.Attack, game_map: GameMap) -> str:
    """Such as "Allied attack on Caen from E2"."""
    side, how = game_map.sides[attack.attacker], game_map.words.paradrop * attack.paradrop
    return f"{side.adjective} {how or 'attack'} on {attack.target.name}{origin_text(attack)}"


def origin_text(attack: attacks.Attack) -> str:
    return f" from {attack.origin.name}" if attack.origin else ""


def result(game: PlayedGame) -> str:
    """What the game did to the map, as a sentence without its full stop."""
    attack, before, after = game.attack, game.before, game.after
    if not (attack and before and after):
        if game.outcome == attacks.PLAYED:
            return "It counts for the standings"
        if game.season.map:
            return "No change to the map"
        has_coins = game.season.scoreboard.ruleset.opening.coins
        return "It counts for records and coins" if has_coins else "It counts only for records"
    if game.outcome == attacks.OVERTAKEN:
        return "No change: the front had already moved"
    if game.outcome == attacks.STRANDED:
        return "No change: the map did not allow this attack, and it awaits a ruling"
    return ". ".join(map(sentence, effects(attack, game.outcome, board_changes(before, after))))


def upshot(game: PlayedGame, history: History) -> str:
    """What the game meant: to its series if it has one, and otherwise to the map."""
    if state := history.series.get(game.record.series):
        number = state.scenario_of(game).number
        return f"Scenario {number} of {len(state.scenarios)} in {state.series.title}"
    return result(game)


def effects(attack: attacks.Attack, outcome: str, changes: BoardChanges) -> list[str]:
    """What an outcome does, in the present tense, as clauses. The first is about the target."""
    target, after = attack.target, changes.after
    if outcome == attacks.CAPTURED:
        return board_effects(changes)
    if outcome == attacks.BEACHHEAD_HELD:
        landing = with_article(after.map.words.landing)
        return [f"{target.name} holds, since {landing} cannot be captured"]
    if outcome == attacks.DRAWN:
        return ["no sector changes hands"]
    held, markers = f"{target.name} holds", after.markers_on(target)
    if not after.holder(target):
        held = f"{target.name} stays neutral"
    elif markers > changes.before.markers_on(target):
        held += f", and now has {counted(markers, 'reinforcement marker')}"
    elif not after.is_supplied(target):
        held += ", but is cut off and gains no marker"
    return [held, *board_effects(changes)]


def board_effects(changes: BoardChanges) -> list[str]:
    after = changes.after
    clauses = []
    for sector in changes.taken:
        if not (holder := after.holder(sector)):
            clauses.append(f"{sector.name} becomes neutral")
            continue
        clause = f"{sector.name} falls to {party(after.map.sides, holder)}"
        if after.is_airhead(sector):
            clause += " and becomes a supply source"
        elif not after.is_supplied(sector):
            clause += ", but is unsupplied"
        clauses.append(clause)
    if changes.cut_off:
        clauses.append(f"cuts off {sector_group(changes.cut_off, after)}")
        # Players would take it for a mistake that a win can cut off the winner's own sectors.
        for source in filter(after.is_source, changes.taken):
            if any(after.holder(sector) == after.holder(source) for sector in changes.cut_off):
                clauses[-1] += f", as friendly sectors nearest {source.name} must now draw on it"
    if changes.resupplied:
        clauses.append(f"restores supply to {sector_group(changes.resupplied, after)}")
    return clauses


def sector_group(sectors: tuple[Sector, ...], board: Board) -> str:
    """Such as "2 Axis sectors (A1 and A2)"."""
    groups = []
    sides = board.map.sides
    for owner in sorted(board.held, key=sides.ids.index):
        if names := [sector.name for sector in sectors if board.held[owner] & sector.bit]:
            named = f" ({listed(names)})" if len(names) <= _SECTORS_NAMED else ""
            if sides.are_players:
                groups.append(f"{counted(len(names), 'sector')} of {sides[owner].adjective}{named}")
            else:
                groups.append(counted(len(names), f"{sides[owner].adjective} sector") + named)
    return " and ".join(groups)
