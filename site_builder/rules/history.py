"""What a replay of the ledger finds. Everything that is shown is read from here."""

from __future__ import annotations

import datetime as dt
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from site_builder.ledger.load import Ledger
from site_builder.ledger.names import Names
from site_builder.ledger.records.kinds import (
    Amendment,
    Game,
    Join,
    Pairings,
    Raffle,
    Record,
    RosterChange,
    Ruling,
    SectorChange,
    SeriesPurchase,
    Spend,
)
from site_builder.ledger.ruleset.model import MISSIONS, Purchase, Ruleset
from site_builder.ledger.ruleset.model import Phase as RulesetPhase
from site_builder.ledger.setup.game_map import GameMap, Sector
from site_builder.ledger.setup.missions import Mission
from site_builder.ledger.setup.series import Scenario, Series
from site_builder.ledger.setup.settings import Settings
from site_builder.ledger.setup.sides import Sides
from site_builder.problems import Problem
from site_builder.rules.scoring.accounts import Payment
from site_builder.rules.scoring.reckoning import Line, Stats
from site_builder.rules.scoring.scoreboard import Now, Scoreboard
from site_builder.rules.scoring.standings import Standing
from site_builder.rules.scoring.victory import Hold, Victory
from site_builder.rules.territory.attacks import FRIENDLY, Attack
from site_builder.rules.territory.board import Board

_STARTS, _DATE = attrgetter("starts"), attrgetter("date")


class CoinEntry(NamedTuple):
    date: dt.date
    amount: int
    reason: str
    """`game`, a claim's reason, `recruit-joined`, `ruling` or `reset`."""
    detail: str
    record: Record | None
    game: PlayedGame | None = None


@dataclass(slots=True, eq=False, repr=False)
class Player:
    name: str
    """The latest."""
    slug: str
    side: str
    """The declared side. Empty where players are owners, or while the join has an error."""
    joined: dt.date
    join_file: str
    other_names: list[str] = field(default_factory=list)
    discord_id: str = ""
    github: str = ""
    active: bool = True
    coins: int = 0
    rerolls: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    games: list[PlayedGame] = field(default_factory=list)
    coin_entries: list[CoinEntry] = field(default_factory=list)


class ScoreLine(NamedTuple):
    side: str
    points: int
    why: str


class Score(NamedTuple):
    lines: tuple[ScoreLine, ...]
    totals: dict[str, int]
    winner: str


@dataclass(slots=True, eq=False, repr=False)
class PlayedGame:
    record: Game
    season: Season
    sides: Sides
    """The owners who played it."""
    teams: dict[str, tuple[Player, ...]]
    winner: str
    """An owner, or `draw`."""
    forfeited_by: str | None = None
    attacker: str | None = None
    rolls: Mapping[str, int] = field(default_factory=dict)
    vehicles: Mapping[str, int] = field(default_factory=dict)
    scores: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """The ruleset's scores, each by owner."""
    mission: Mission | None = None
    score: Score | None = None
    scenario_attacker: str | None = None
    attack: Attack | None = None
    """None for a game that was not fought over a sector."""
    upheld_by: Ruling | None = None
    number: int = 0
    """Its place among all games, from 1."""
    outcome: str = FRIENDLY
    stats: Stats | None = None
    """None for a friendly or stranded game."""
    earnings: Mapping[str, Payment] = field(default_factory=dict)
    """What the rules after a game paid each owner."""
    before: Board | None = None
    after: Board | None = None
    rerolls: dict[Player, int] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def date(self) -> dt.date:
        return self.record.date

    def side_of(self, player: Player) -> str | None:
        return next((side for side, team in self.teams.items() if player in team), None)


@dataclass(slots=True, eq=False, repr=False)
class AppliedRuling:
    record: Ruling
    season: Season
    player: Player | None = None
    report: Game | None = None
    """The game that it voids or upholds, if it is about one."""
    changes: Mapping[str, SectorChange] = field(default_factory=dict)
    """The record's, with each holder as an owner's id."""
    owner: str = ""
    """Whose resource it changes."""
    paid: list[Line] = field(default_factory=list)
    before: Board | None = None
    after: Board | None = None


@dataclass(slots=True, eq=False, repr=False)
class AppliedAmendment:
    record: Amendment
    before: Settings
    after: Settings


@dataclass(slots=True, eq=False, repr=False)
class AppliedSpend:
    record: Spend
    season: Season
    purchase: Purchase
    player: Player | None
    owner: str = ""
    """Who paid."""
    paid: list[Line] = field(default_factory=list)
    before: Board | None = None
    after: Board | None = None


@dataclass(slots=True, eq=False, repr=False)
class Fixture:
    owners: tuple[str, ...]
    game: PlayedGame | None = None


@dataclass(slots=True, eq=False, repr=False)
class RoundPairings:
    record: Pairings
    season: Season
    fixtures: list[Fixture]
    byes: tuple[str, ...]

    @property
    def round(self) -> int:
        return self.record.round


class Settling(NamedTuple):
    """A player makes a neutral sector their home."""

    record: Join | RosterChange
    player: Player


class SupplyChange(NamedTuple):
    """A new rule of supply cuts sectors off, or restores them."""

    supply: str


class Moment(NamedTuple):
    """The board after an attack, or after anything else that changed it."""

    date: dt.date
    board: Board
    cause: PlayedGame | AppliedRuling | AppliedSpend | Settling | SupplyChange

    @property
    def sectors(self) -> list[Sector]:
        """Those that it was about."""
        match cause := self.cause:
            case PlayedGame():
                return [cause.attack.target] if cause.attack else []
            case AppliedRuling():
                return [self.board.map.sectors[code] for code in cause.changes]
            case AppliedSpend():
                return [cause.record.sector] if cause.record.sector else []
            case Settling():
                return [cause.record.home] if cause.record.home else []
        return []


class Phase(StrEnum):
    """Where a season stands. Templates compare it with the name in lower case."""

    COMING = auto()
    UNDER_WAY = auto()
    WON = auto()
    """Friendly games go on until the season ends."""
    CUT_SHORT = auto()
    """The next season began before this one was decided."""
    ENDED = auto()
    """It ran its course, and had nothing to win."""


@dataclass(slots=True, eq=False, repr=False)
class Season:
    number: int
    title: str
    starts: dt.date
    last_day: dt.date
    """As planned. `ends` is the real one."""
    map: GameMap | None
    sides: Sides
    record: Record | None
    """The `season` record; None for the first."""
    scoreboard: Scoreboard
    opening: Board | None = None
    board: Board | None = None
    """As it stands, or stood at the season's end."""
    moments: list[Moment] = field(default_factory=list)
    games: list[PlayedGame] = field(default_factory=list)
    spends: list[AppliedSpend] = field(default_factory=list)
    homes: list[Settling] = field(default_factory=list)
    standings: list[Standing] = field(default_factory=list)
    pairings: list[RoundPairings] = field(default_factory=list)
    """By round and then date, with those that were replaced or are dated ahead."""
    fixtures: dict[int, RoundPairings] = field(default_factory=dict)
    """Those in force, by round."""
    rounds_closed: int = 0
    attacks_made: dict[int, Counter[Player]] = field(default_factory=dict)
    """By round."""
    past_settings: list[tuple[dt.date, Settings]] = field(default_factory=list)
    """Each with the day on which it gave way."""
    victory: Victory | None = None
    holds: list[Hold] = field(default_factory=list)
    """The ways in which it is about to be won, or was, the soonest first."""
    next_starts: dt.date | None = None
    """The next season's first day, even if that is still to come."""

    @property
    def ends(self) -> dt.date:
        """The last day on which its games count."""
        following = self.next_starts
        return min(self.last_day, following - dt.timedelta(1)) if following else self.last_day

    @property
    def is_cut_short(self) -> bool:
        return self.ends < self.last_day

    def phase_on(self, today: dt.date) -> Phase:
        if self.victory:
            return Phase.WON
        if today > self.ends:
            return Phase.CUT_SHORT if self.is_cut_short else Phase.ENDED
        return Phase.COMING if today < self.starts else Phase.UNDER_WAY

    @property
    def deadline(self) -> dt.date:
        """Unless it is won or cut short before, it is decided as this day begins."""
        return self.last_day + dt.timedelta(1)

    @property
    def rounds(self) -> int:
        return self.round_of(self.ends)

    def round_of(self, day: dt.date) -> int:
        elapsed = (min(day, self.ends) - self.starts).days
        return max(0, elapsed) // self.scoreboard.ruleset.round_days + 1

    def round_starts(self, number: int) -> dt.date:
        days = (number - 1) * self.scoreboard.ruleset.round_days
        return self.starts + dt.timedelta(min(days, (self.deadline - self.starts).days))

    def round_ends(self, number: int) -> dt.date:
        return min(self.ends, self.round_starts(number + 1) - dt.timedelta(1))

    def owner_of(self, player: Player) -> str:
        return player.slug if self.sides.are_players else player.side

    def attacks_left(self, player: Player, day: dt.date, settings: Settings) -> float:
        """In that day's round."""
        made = self.attacks_made.get(self.round_of(day), Counter())[player]
        return max(0, settings.attacks_per_round - made)

    def now(self, day: dt.date, settings: Settings) -> Now:
        """Whatever is done before it opens counts as done on its first day."""
        return Now(max(day, self.starts), self.round_of(day), self.board, settings)

    @property
    def weeks(self) -> int:
        return max(1, ((self.last_day - self.starts).days + 1) // 7)

    def week_of(self, day: dt.date) -> int:
        return max(1, min(self.weeks, (day - self.starts).days // 7 + 1))


class Stranding(NamedTuple):
    """A series' report or purchase that the scenarios before it do not allow."""

    record: Game | SeriesPurchase
    cause: str
    counts: bool
    """Whether it stands all the same, because it was played or upheld."""
    upheld_by: Ruling | None


@dataclass(slots=True, eq=False, repr=False)
class ScenarioState:
    number: int
    scenario: Scenario
    initiative: str
    """The side that has it after purchases."""
    purchases: dict[str, SeriesPurchase] = field(default_factory=dict)
    """Each side's purchase for this scenario."""
    game: PlayedGame | None = None
    points: Score | None = None
    """The campaign points earned in it."""
    allowance: dict[str, int] = field(default_factory=dict)
    """What each side may spend on the next scenario, once this one is played."""
    strandings: list[Stranding] = field(default_factory=list)

    def resources(self, side: str) -> tuple[str, ...]:
        return self.purchases[side].buy if side in self.purchases else ()


@dataclass(slots=True, eq=False, repr=False)
class SeriesState:
    id: str
    series: Series
    sides: Sides
    scenarios: list[ScenarioState]
    cvp: dict[str, int]
    teams: Mapping[str, tuple[Player, ...]] = field(default_factory=dict)
    """Empty until the first scenario is played."""
    winner: str | None = None
    to_buy: str | None = None
    """The side whose turn it is to buy for the next scenario."""
    opens: dt.date | None = None
    """The first day of the season that it waits for, if none is being played today."""
    ended: dt.date | None = None
    """The last day of the latest season, if that is past and no other is planned."""

    @property
    def next_scenario(self) -> ScenarioState | None:
        return next((state for state in self.scenarios if not state.game), None)

    def scenario_of(self, game: PlayedGame) -> ScenarioState:
        return self.scenarios[(game.record.scenario or 1) - 1]

    @property
    def finished(self) -> bool:
        return self.next_scenario is None

    @property
    def in_play(self) -> bool:
        """Whether a scenario can be played today."""
        return not (self.finished or self.opens or self.ended)


class Draw(NamedTuple):
    """One prize, with every step needed to check it by hand."""

    prize: str
    player: Player | None
    hashed: str
    digest: str
    tickets_left: int
    ticket: int | None
    """The winning ticket's index, from 0."""


class DrawnRaffle(NamedTuple):
    record: Raffle
    season: Season
    tickets: dict[Player, int]
    draws: tuple[Draw, ...]
    """Empty until the record has a seed."""


LogEntry = PlayedGame | AppliedRuling | AppliedAmendment | AppliedSpend


class SettingsStep(NamedTuple):
    """The settings once an amendment is made, a phase has begun, or an event is over."""

    date: dt.date
    settings: Settings
    cause: Amendment | RulesetPhase
    ends: bool = False


@dataclass(eq=False, repr=False)
class Calendar:
    """Which season, and which settings, each day falls under. It includes those still to come."""

    seasons: list[Season]
    opening_settings: Settings
    steps: list[SettingsStep]
    amendments: list[AppliedAmendment]

    def season_on(self, day: dt.date) -> Season:
        return self.seasons[max(0, bisect_right(self.seasons, day, key=_STARTS) - 1)]

    def settings_on(self, day: dt.date) -> Settings:
        count = bisect_right(self.steps, day, key=_DATE)
        return self.steps[count - 1].settings if count else self.opening_settings


@dataclass(eq=False, repr=False)
class History:
    ledger: Ledger
    calendar: Calendar
    settings: Settings
    """Those in force today."""
    seasons: list[Season]
    """Those that have started, or the first alone."""
    players: list[Player] = field(default_factory=list)
    """In the order joined."""
    names: Names[Player] = field(default_factory=Names)
    """The players, under every name that finds them."""
    games: list[PlayedGame] = field(default_factory=list)
    log: list[LogEntry] = field(default_factory=list)
    """Games, rulings, spends and amendments, in the order applied."""
    upcoming: list[Record] = field(default_factory=list)
    """Amendments and seasons dated after today."""
    series: dict[str, SeriesState] = field(default_factory=dict)
    raffles: list[DrawnRaffle] = field(default_factory=list)
    banner: str = ""
    """This season's latest `banner` record's, or else, in the first, campaign.yaml's."""
    problems: list[Problem] = field(default_factory=list)
    """All of them, the ledger's included. `root_causes` trims them for people."""

    @property
    def season(self) -> Season:
        return self.seasons[-1]

    @property
    def today(self) -> dt.date:
        return self.ledger.today

    @property
    def phase(self) -> Phase:
        return self.season.phase_on(self.today)

    @property
    def takes_games(self) -> bool:
        """Whether a game played today would count."""
        return self.season.starts <= self.today <= self.season.ends

    @cached_property
    def has_coins(self) -> bool:
        """Whether there are coins today, or anyone has had some."""
        return self.settings.coins or any(player.coin_entries for player in self.players)

    @property
    def missions_in_play(self) -> list[Mission]:
        """Those written for this season's sides."""
        missions = self.ledger.missions.values() if MISSIONS in self.ruleset.uses else ()
        return [mission for mission in missions if mission.fits(self.season.sides)]

    @property
    def ruleset(self) -> Ruleset:
        return self.ledger.campaign.ruleset

    @property
    def round(self) -> int:
        return self.season.round_of(self.today)

    @property
    def now(self) -> Now:
        return self.season.now(self.today, self.settings)

    @property
    def week(self) -> int:
        return self.season.week_of(self.today)
