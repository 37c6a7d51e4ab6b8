"""Applies one day's games and rulings to the board, the accounts and the players."""

import datetime as dt
from collections import Counter
from dataclasses import replace

from site_builder.ledger.fields.schema import keys_of, missing
from site_builder.ledger.names import listed, with_article
from site_builder.ledger.records.checks.games import is_contested
from site_builder.ledger.records.kinds import Game
from site_builder.ledger.ruleset.relevance import reach_on
from site_builder.ledger.setup.settings import NOWHERE
from site_builder.ledger.setup.sides import DRAW
from site_builder.problems import Problem
from site_builder.rules.admission.games import illegality, vet_attack
from site_builder.rules.admission.knock_on_errors import KnockOnErrors
from site_builder.rules.coins.claims import Treasury
from site_builder.rules.coins.rerolls import rerolls_for
from site_builder.rules.day_order import (
    Entry,
    Turn,
    decided_by_id,
    in_order,
    is_out_of_attacks,
    play_day,
)
from site_builder.rules.history import AppliedRuling, History, Moment, PlayedGame, Player
from site_builder.rules.scoring.reckoning import Line
from site_builder.rules.scoring.scoreboard import Contest
from site_builder.rules.spending import paying_owner
from site_builder.rules.territory.attacks import (
    CAPTURED,
    FRIENDLY,
    PLAYED,
    STRANDED,
    Attack,
    lacks_an_origin,
    obstacle,
)
from site_builder.rules.territory.board import Board

OVER_LIMIT = "over-limit"


class Turns:
    def __init__(
        self,
        history: History,
        treasury: Treasury,
        knock_ons: KnockOnErrors,
        problems: list[Problem],
    ) -> None:
        self._history, self._treasury = history, treasury
        self._knock_ons, self._problems = knock_ons, problems

    def play(self, day: dt.date, entries: list[Entry]) -> None:
        history = self._history
        season, settings = history.season, history.settings
        made = season.attacks_made.setdefault(season.round_of(day), Counter())
        entries = in_order([entry for entry in entries if self._is_playable(entry, made)])
        turns = play_day(entries, season, settings, made)
        if rivals := decided_by_id(entries, turns, season, settings, made):
            files = listed(game.record.file for game in rivals[:5])
            message = (
                f"only file names set the order of this day's games, and it changes what {files} "
                "did; give each game of the day its own `time`"
            )
            self._problems.append(rivals[-1].record.problem("date", message, "warning"))
        for turn in turns:
            entry = turn.entry
            entry.before, entry.after = turn.before, turn.after
            if isinstance(entry, AppliedRuling):
                self._count_ruling(entry)
            elif not self._needed_an_origin(entry, turn):
                self._count_game(entry, turn, made)

    def _is_playable(self, entry: Entry, made: Counter[Player]) -> bool:
        if isinstance(entry, AppliedRuling):
            return self._is_possible(entry)
        record, season, settings = entry.record, self._history.season, self._history.settings
        reach = reach_on(season.map, settings, self._history.ruleset)
        if season.victory or not is_contested(record, reach):
            return True
        faults: list[Problem] = []
        if reach == NOWHERE:
            entry.outcome = PLAYED
            for name in sorted(record.lines.keys() & {"from", "to", "paradrop"}):
                if name != "paradrop" or record.paradrop:
                    message = f"under the rules in force, games name no sectors; remove `{name}`"
                    faults.append(record.problem(name, message))
        elif (attack := vet_attack(entry, reach, settings, faults)) and season.map:
            entry.attack, entry.attacker = attack, attack.attacker
            if not entry.upheld_by and not is_out_of_attacks(entry, made, settings):
                faults = illegality(record, attack, season.map, settings)
        if faults:
            about = self._knock_ons.about_setting
            cause = about("paradrops", record.date) if record.paradrop else ""
            cause = cause or (about("initiative_bonus", record.date) if record.rolls else "")
            cause = cause or about("reach", record.date)
            self._problems += [replace(fault, follows=cause) for fault in faults]
            self._knock_ons.add(record, cause)
        return not faults

    def _is_possible(self, ruling: AppliedRuling) -> bool:
        """A player's home is known only from the board."""
        record, board = ruling.record, self._history.season.board
        for code, change in ruling.changes.items() if board else ():
            assert board
            sector = board.map.sectors[code]
            if board.is_home(sector) and change.holder not in (None, board.holder(sector)):
                what = f"{sector.name} is {with_article(board.map.words.landing)}"
                name = "sectors" if record.sectors else "holder"
                self._problems.append(
                    record.problem(name, f"{what}, which never changes hands; name another sector")
                )
                return False
        return not record.resource or bool(paying_owner(ruling, self._problems))

    def _needed_an_origin(self, game: PlayedGame, turn: Turn) -> bool:
        """Such a report is incomplete, which is worse than stranded, so it is set aside."""
        attack, board = game.attack, turn.before
        if turn.outcome != STRANDED or not (attack and board):
            return False
        if needed := lacks_an_origin(board, attack, self._history.settings):
            self._problems.append(game.record.problem("", missing(keys_of(Game)["from"])))
            self._knock_ons.add(game.record)
        return needed

    def _count_game(self, game: PlayedGame, turn: Turn, made: Counter[Player]) -> None:
        history, season, settings = self._history, game.season, self._history.settings
        history.log.append(game)
        history.games.append(game)
        season.games.append(game)
        # A game that names no sectors may still name its attacker.
        attacker = game.attacker if game.attack or turn.outcome == PLAYED else None
        if turn.outcome == PLAYED and is_out_of_attacks(game, made, settings):
            turn = turn._replace(outcome=FRIENDLY)
        game.number, game.outcome = len(history.games), turn.outcome
        if attacker and turn.outcome == FRIENDLY:
            self._warn_of_the_limit(game, attacker, made)
            game.attack = None
        elif attacker and turn.outcome != STRANDED:
            made.update(game.teams[attacker])
        elif game.attack and turn.before:
            self._report_stranded(game, game.attack, turn.before)
        if turn.outcome != FRIENDLY:
            self._score(game, turn)
        for side, team in game.teams.items():
            for player in team:
                game.rerolls[player] = rerolls_for(player.coins, settings)
                player.games.append(game)
                player.wins += game.winner == side
                player.draws += game.winner == DRAW
                player.losses += game.winner not in (side, DRAW)
        if not game.forfeited_by:
            self._treasury.pay_for_game(game, settings)

    def _score(self, game: PlayedGame, turn: Turn) -> None:
        season, stranded = game.season, turn.outcome == STRANDED
        now, scoreboard = season.now(game.date, self._history.settings), season.scoreboard
        place = (None, None, None) if stranded else (game.attacker, game.attack, turn.judged_on)
        result = game.winner, turn.outcome == CAPTURED, game.scores
        contest = Contest(game.sides.ids, *place, *result, bool(game.forfeited_by))
        judgement = scoreboard.judge(contest, now)
        game.stats = None if stranded else judgement.stats
        game.earnings = scoreboard.count_game(game.record, judgement, now)
        if game.attack and turn.after:
            season.board = turn.after
            season.moments.append(Moment(game.date, turn.after, game))
        # An upheld attack can take land from an owner who was not at the table.
        scoreboard.note(now._replace(board=season.board), None if game.upheld_by else game.teams)

    def _warn_of_the_limit(self, game: PlayedGame, attacker: str, made: Counter[Player]) -> None:
        limit = self._history.settings.attacks_per_round
        spent = [player.name for player in game.teams[attacker] if made[player] >= limit]
        number = game.season.round_of(game.date)
        cause = f"{listed(spent)} had no attack left in round {number}, where the limit is {limit}"
        message = (
            f"{cause if limit else f'no attacks are allowed on {game.date}'}, so this game is a "
            "friendly; correct the date, mark it `friendly: true`, or ask the organiser to "
            "`uphold` it"
        )
        self._problems.append(game.record.problem("date", message, "warning", code=OVER_LIMIT))

    def _report_stranded(self, game: PlayedGame, attack: Attack, board: Board) -> None:
        record, refusal = game.record, obstacle(board, attack, self._history.settings)
        assert refusal, "a game strands only when the board forbids it"
        codes = (sector.code for sector in board.map.among(refusal.sectors))
        cause = self._knock_ons.about_sectors(codes, record.date)
        for setting in ("failed_attack_loses_origin", "targets", "neutral_to_winner"):
            cause = cause or self._knock_ons.about_setting(setting, record.date)
        message = (
            f"this attack is stranded: on {record.date}, {refusal.message}; correct the report, "
            "add `declared` if it was agreed on an earlier day, mark it `friendly: true`, or ask "
            "the organiser to `uphold` it"
        )
        self._problems.append(record.problem(refusal.key, message, code=STRANDED, follows=cause))
        if game.winner == attack.attacker:
            self._knock_ons.add(record, cause, stranded=True)

    def _count_ruling(self, ruling: AppliedRuling) -> None:
        record, season, settings = ruling.record, ruling.season, self._history.settings
        self._history.log.append(ruling)
        if ruling.player and record.coins is not None:
            self._treasury.pay_for_ruling(record, ruling.player)
        if ruling.changes and ruling.after:
            season.board = ruling.after
            season.moments.append(Moment(record.date, ruling.after, ruling))
            self._warn_of_idle_changes(ruling, ruling.after)
        now = season.now(record.date, settings)
        if resource := self._history.ruleset.resources.get(record.resource):
            line = Line(ruling.owner, resource, record.amount or 0, "Organiser's ruling")
            ruling.paid = season.scoreboard.pay(ruling.owner, [line], record, now)
        if (ruling.changes or ruling.paid) and not season.victory:
            season.scoreboard.note(now)

    def _warn_of_idle_changes(self, ruling: AppliedRuling, board: Board) -> None:
        record = ruling.record
        for code, change in ruling.changes.items():
            sector, faults = board.map.sectors[code], {}
            if change.markers and not board.holder(sector):
                faults["markers"] = "is neutral, so it holds no markers; give it a `holder`"
            elif change.markers and not board.markers_on(sector):
                faults["markers"] = "is cut off, so it holds no markers; restore its supply first"
            if change.airhead and not board.is_airhead(sector):
                faults["airhead"] = (
                    f"is not held by a side that can make "
                    f"{with_article(board.map.words.paradrop)}, so this does nothing; add `holder`"
                )
            for name, fault in faults.items():
                name = "sectors" if record.sectors else name
                self._problems.append(record.problem(name, f"{sector.name} {fault}", "warning"))
