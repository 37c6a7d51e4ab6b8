"""One season's owners in the ruleset's order, with what put each in its place."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import NamedTuple

from site_builder.ledger.names import listed
from site_builder.ledger.ruleset.measures import Measure
from site_builder.ledger.setup.sides import DRAW, Side
from site_builder.render.season_clock import is_contested, lived_until
from site_builder.render.standings import columns
from site_builder.render.standings.charts import Trend, season_trends
from site_builder.render.standings.columns import Criterion
from site_builder.render.text import wording
from site_builder.render.text.ruleset_words import criterion_text
from site_builder.rules.history import History, PlayedGame, Player, Season
from site_builder.rules.scoring.accounts import Account
from site_builder.rules.scoring.inputs import Inputs
from site_builder.rules.scoring.scoreboard import Now
from site_builder.rules.scoring.standings import Standing
from site_builder.rules.territory.attacks import FRIENDLY

FORM_GAMES = 5
_MOST_COLUMNS = 5
_LEADERS_NAMED = 3
_IN_THE_RECORD = ("games", "wins", "draws", "losses")


class Row(NamedTuple):
    side: Side
    rank: int
    is_level: bool
    cells: list[str]
    """One for each of the table's headings."""
    score: str
    """What the table goes by first, such as "12 points"."""
    tie_break: str
    """What settled its place among those with the same score, such as "net score +4"."""
    account: Account

    @property
    def place(self) -> str:
        """Such as "joint 3rd"."""
        return "joint " * self.is_level + wording.ordinal(self.rank)


class Lead(NamedTuple):
    label: str
    who: str
    detail: str


def result_for(owner: str, game: PlayedGame) -> str:
    return "won" if game.winner == owner else "drew" if game.winner == DRAW else "lost"


class Table:
    def __init__(self, season: Season, history: History) -> None:
        self.season, self._history = season, history
        self._criteria = history.ruleset.standings
        # Spending goes on after a victory, and must not reorder the table that it was won on.
        ranked = season.victory.standings if season.victory else season.standings
        self._standings = ranked if is_contested(season) else []

    @cached_property
    def now(self) -> Now:
        """Today, or the season's last day."""
        day = lived_until(self.season, self._history)
        return self.season.now(day, self._history.calendar.settings_on(day))

    @cached_property
    def _columns(self) -> list[Criterion]:
        first, *others = self._criteria
        land = [columns.SECTORS] if self.season.map else []
        purse = map(columns.balance_of, self._history.ruleset.resources)
        further = (
            measure
            for measure in (*others, *land, *purse)
            if isinstance(measure, Measure)
            and not measure.word.is_flag
            and str(measure) not in _IN_THE_RECORD
        )
        return list(dict.fromkeys([first, *further]))[:_MOST_COLUMNS]

    @cached_property
    def headings(self) -> list[str]:
        return [wording.sentence(criterion_text(c, self.season)) for c in self._columns]

    @property
    def ranks_by(self) -> str:
        return criterion_text(self._criteria[0], self.season)

    @cached_property
    def order(self) -> str:
        """Such as "points, then head-to-head, then net score"."""
        return ", then ".join(criterion_text(c, self.season) for c in self._criteria)

    @cached_property
    def rows(self) -> list[Row]:
        season, ranks = self.season, Counter(standing.rank for standing in self._standings)
        extra = Inputs(
            c for c in self._columns if isinstance(c, Measure) and c not in self._criteria
        )
        standpoints = (season.scoreboard.standpoint(s.owner, self.now) for s in self._standings)
        rows = []
        for standing, counted in zip(self._standings, extra.rows(standpoints), strict=True):
            values: dict[Criterion, int] = dict(zip(self._criteria, standing.values, strict=True))
            values.update(zip(extra.places, counted, strict=True))
            row = Row(
                season.sides[standing.owner],
                standing.rank,
                ranks[standing.rank] > 1,
                [columns.cell(column, values[column]) for column in self._columns],
                self._amount(standing, 0),
                self._amount(standing, standing.decided_by) if standing.decided_by else "",
                season.scoreboard.accounts[standing.owner],
            )
            rows.append(row)
        return rows

    def _amount(self, standing: Standing, number: int) -> str:
        return columns.amount(self._criteria[number], standing.values[number], self.season)

    @cached_property
    def by_owner(self) -> dict[str, Row]:
        return {row.side.id: row for row in self.rows}

    @cached_property
    def inactive(self) -> set[str]:
        """The owners who are players, and have stepped out of the present season."""
        if self.season is not self._history.season or not self.season.sides.are_players:
            return set()
        return {player.slug for player in self._history.players if not player.active}

    @cached_property
    def leaders(self) -> list[Row]:
        return [row for row in self.rows if row.rank == 1]

    @cached_property
    def lead(self) -> Lead | None:
        """None while nothing parts the owners."""
        leaders, season = self.leaders, self.season
        if len(leaders) == len(self.rows):
            return None
        names, score = [row.side.name for row in leaders], leaders[0].score
        if len(names) > 1:
            kind = "players" if season.sides.are_players else "sides"
            who = listed(names) if len(names) <= _LEADERS_NAMED else f"{len(names)} {kind}"
            return Lead("Sharing the lead", who, score)
        first, second = self._standings[:2]
        number = first.decided_by or 0
        if number or columns.is_flag(self._criteria[0]):
            margin = f"ahead on {criterion_text(self._criteria[number], season)}"
        else:
            margin = f"{first.values[0] - second.values[0]:,} clear"
        return Lead("In the lead", names[0], f"{score}, {margin}")

    @cached_property
    def games(self) -> dict[str, list[PlayedGame]]:
        """Each owner's games that count for the table."""
        games = defaultdict(list)
        for game in self.season.games:
            for owner in game.teams if game.outcome != FRIENDLY else ():
                games[owner].append(game)
        return games

    def form(self, owner: str) -> list[str]:
        """Its last few results, the latest last."""
        return [result_for(owner, game) for game in self.games[owner][-FORM_GAMES:]]

    @cached_property
    def yet_to_play(self) -> list[Player]:
        """The active players with a game to play in this round. Nobody, if none can count."""
        history, season = self._history, self.season
        no_attacks = season.map and not history.settings.attacks_per_round
        if season.phase_on(history.today) != "under_way" or no_attacks:
            return []
        if paired := season.fixtures.get(history.round):
            owing = {owner for f in paired.fixtures if not f.game for owner in f.owners}
            return [p for p in history.players if p.active and season.owner_of(p) in owing]
        opened = season.round_starts(history.round)
        games = (game for game in season.games if game.date >= opened and game.outcome != FRIENDLY)
        played = {player for game in games for team in game.teams.values() for player in team}
        return [player for player in history.players if player.active and player not in played]

    @cached_property
    def trends(self) -> list[Trend]:
        return season_trends(self.season, self._history.today, list(self.by_owner))
