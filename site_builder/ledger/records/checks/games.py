"""Checks a game report."""

import re
from collections.abc import Mapping

from site_builder.ledger.fields.schema import keys_of, missing
from site_builder.ledger.names import closest, fold_loosely, listed
from site_builder.ledger.records.checks.keys import KeyChecks
from site_builder.ledger.records.kinds import Game
from site_builder.ledger.ruleset.model import INITIATIVE_DICE, MISSIONS, Ruleset
from site_builder.ledger.ruleset.relevance import reach_on
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.missions import Mission
from site_builder.ledger.setup.series import Series
from site_builder.ledger.setup.settings import ADJACENT, NOWHERE
from site_builder.problems import Problem

SERIES_KEYS = ("scenario", "command_left", "victory_points", "last_initiative")
_SCORES_IN_A_NOTE = re.compile(r"(?i)\bscores: *\{")


def is_contested(game: Game, reach: str) -> bool:
    """Whether a report is of a game that counts for the campaign, as far as it can say itself."""
    names_a_sector = game.lines.keys() & {"from", "to"}
    stands_alone = "mission" in game.lines and reach != NOWHERE and not names_a_sector
    return game.friendly is False and "series" not in game.lines and not stands_alone


def missing_attack_keys(
    game: Game, game_map: GameMap | None, reach: str, ruleset: Ruleset
) -> list[Problem]:
    """`from` is not asked for by itself, since an owner with no land attacks without one."""
    if game_map is None:
        message = "this campaign has no map; add `series`, `mission` or `friendly: true`"
        return [game.problem("", message)]
    absent = [] if "to" in game.lines else [missing(keys_of(Game)["to"])]
    if not game.lines.keys() & {"rolls", "initiative"}:
        unnamed = "`attacker` is missing; add it: who attacked"
        has_dice = INITIATIVE_DICE in ruleset.uses
        absent.append(missing(keys_of(Game)["initiative"]) if has_dice else unnamed)
    if absent and reach == ADJACENT and "from" not in game.lines:
        absent.append(missing(keys_of(Game)["from"]))
    return [game.problem("", message) for message in absent]


class GameChecks(KeyChecks):
    _record: Game

    def check(self) -> None:
        game, given = self._record, self._given
        if "series" in given:
            self._require("winner", *SERIES_KEYS)
            self._forbid(("mission", "tally"), "does not belong in a series game; remove it")
            if series := self._series(game):
                self._nations(game, series)
        else:
            self._forbid((*SERIES_KEYS, "nations"), "is for a series game; add `series`")
            if "mission" in given:
                self._require("tally")
                self._mission(game)
            else:
                self._forbid(("tally",), "is for a mission; add `mission`")
                self._require(*["winner"] * ("forfeit" not in given))
            # A sound record is left to the rules, which know whether the season is already won.
            if self._reader.failed and not self._ruleset.phases:
                self._ask_for_the_attack(game)
        self._parts(game)
        # The rules look players up, but never see a faulty record.
        sides = self._reader.sides.ids
        if self._reader.failed and game.initiative and closest(game.initiative, sides):
            self._choose("initiative", game.initiative, [*sides, *dict(self._reader.players)])
        if game.declared and game.date and game.declared > game.date:
            self._report("declared", f"declared is after the game, {game.date}; correct one")

    def _ask_for_the_attack(self, game: Game) -> None:
        ruleset, game_map = self._ruleset, self._reader.map
        reach = reach_on(game_map, ruleset.opening.amended(self._campaign.rules or {}), ruleset)
        if reach != NOWHERE and is_contested(game, reach):
            self._reader.problems += missing_attack_keys(game, game_map, reach, ruleset)

    def _parts(self, game: Game) -> None:
        """Check the keys that only some rulesets have."""
        ruleset = self._ruleset
        if INITIATIVE_DICE not in ruleset.uses:
            self._forbid(("rolls",), "is for initiative dice, which are not used; give `attacker`")
        if MISSIONS not in ruleset.uses:
            self._forbid(
                ("mission",), "is for a scored mission, and the ruleset has none; remove it"
            )
        if game.friendly or self._given.keys() & {"series", "mission"}:
            self._forbid(("forfeit",), "is only for a campaign game; remove it, and give `winner`")
        if game.scores:
            typed = game.scores
            game.scores = {
                self._declared("scores", s, "scores", ruleset.scores): typed[s] for s in typed
            }
            if len(game.scores) < len(typed) and "" not in game.scores:
                self._report("scores", "scores: one is given twice; keep only one")
        elif ruleset.scores and _SCORES_IN_A_NOTE.search(game.notes or ""):
            message = "`scores` is indented, so it is part of the note; line it up with `notes`"
            self._report("notes", message)

    def _mission(self, game: Game) -> None:
        if not game.mission or MISSIONS not in self._ruleset.uses:
            return
        missions, faulty = self._catalogue.missions, self._catalogue.faulty_missions
        titles = {fold_loosely(mission.title): name for name, mission in missions.items()}
        typed = titles.get(fold_loosely(game.mission), game.mission)
        game.mission = self._choose("mission", typed, [*missions, *faulty])
        if game.mission in faulty:
            message = f"mission: {game.mission} has errors; mend them"
            self._reader.problems.append(
                game.problem("mission", message, follows=faulty[game.mission])
            )
        elif mission := missions.get(game.mission):
            sides = self._reader.sides.among(game.players or self._reader.sides.ids)
            if game.players and len(sides.ids) > 2:
                self._report("mission", "a mission is between two sides; remove it, or a side")
            elif not mission.fits(sides):
                remedy = f"score it for {listed(sides.ids)} in its mission.yaml"
                self._report("mission", f"{mission.title} is for other sides; {remedy}")
            if game.tally is not None and "tally" in self._given:
                game.tally = self._tally(game.tally, mission)

    def _tally(self, typed: Mapping[str, int], mission: Mission) -> dict[str, int]:
        counts = {self._choose("tally", name, mission.tallies): n for name, n in typed.items()}
        if "" in counts:
            return counts
        absent = [name for name in mission.tallies if name not in counts]
        total = sum(counts.values())
        if len(counts) < len(typed):
            self._report("tally", "tally: one count is given twice; keep only one")
        elif mission.total is None and absent:
            self._report("tally", f"tally: {listed(absent)} not given; add each, even if 0")
        elif mission.total not in (None, total):
            self._report(
                "tally",
                f"tally: the {mission.pieces or 'counts'} add up to {total}, not {mission.total}; "
                f"recount {listed(mission.tallies)}",
            )
        return {name: counts.get(name, 0) for name in mission.tallies}

    def _nations(self, game: Game, series: Series) -> None:
        for side, nation in (game.nations or {}).items():
            if fold_loosely(nation) != fold_loosely(fixed := series.nations[side]):
                message = f"{side} plays {fixed} for the whole series, not {nation}; correct it"
                self._report("nations", f"nations: {message}")
        game.nations = series.nations
