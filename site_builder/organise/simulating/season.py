"""Plays one season out. Every game and spend goes through the referee, as a real one does."""

import datetime as dt
import math
import random
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from site_builder.ledger.limits import DIE
from site_builder.ledger.records.kinds import Game, Pairings, Record, Spend
from site_builder.ledger.ruleset.model import INITIATIVE_DICE, Purchase
from site_builder.ledger.ruleset.relevance import reach_on
from site_builder.ledger.setup.settings import NOWHERE
from site_builder.ledger.setup.sides import DRAW
from site_builder.organise.simulating.choices import RANDOM, chosen_attack
from site_builder.organise.simulating.drafts import Draft, drafted
from site_builder.organise.simulating.start import Start
from site_builder.rules.history import Player
from site_builder.rules.pairing.fixtures import find_games
from site_builder.rules.pairing.proposals import propose
from site_builder.rules.replay import Referee
from site_builder.rules.scoring.purchases import objection, price, shortfall
from site_builder.rules.tabletop.initiative import initiative_from
from site_builder.rules.territory.attacks import Attack

_ONE_DAY = dt.timedelta(1)
_DRAWS = 0.05
_MOST_SCORED, _WIDEST_MARGIN = 10, 10
_TRIES = 4
"""To find two players with a legal game."""
_SPENDS_A_DAY = 3
_GIVING_UP = 0.3
"""How likely an owner is, at each payment that leaves it short, to want something else."""


@dataclass(frozen=True, kw_only=True)
class Model:
    pace: float = 1
    """Games that each player plays in a week."""
    skill: float = 0
    """The spread of skill. A player who is better by 1 wins 73% of decided games."""
    aim: str = RANDOM


class Outcome(NamedTuple):
    winners: tuple[str, ...]
    reason: str
    ended: dt.date
    games: int
    halfway_leaders: tuple[str, ...]
    """Empty if it was won before halfway, or began after."""
    with_nothing: int
    battles: Counter[str]
    """By sector."""
    bought: Counter[str]
    affordable: frozenset[str]


class SimulatedSeason:
    def __init__(self, start: Start, model: Model, seed: int, number: int) -> None:
        self._model, self._dice = model, random.Random(f"{seed}/{number}")
        self._referee = Referee(start.ledger)
        self.history = history = self._referee.replay()
        self.drafts: list[Draft] = []
        self._season, self._day, self._turn = history.season, history.today, 0
        accounts = history.season.scoreboard.accounts
        seats = ((p, history.season.owner_of(p)) for p in history.players if p.active)
        self._owner = {player: owner for player, owner in seats if owner in accounts}
        self._players = list(self._owner)
        self._teams: dict[str, list[Player]] = {}
        for player, owner in self._owner.items():
            self._teams.setdefault(owner, []).append(player)
        self._skill = {player: self._dice.gauss(0, 1) * model.skill for player in self._players}
        self._wishes: dict[str, Purchase] = {}
        self._payments_seen: dict[str, int] = {}
        self._affordable: set[str] = set()
        self._paired_round = 0
        self._fixtures: dict[dt.date, list[tuple[str, ...]]] = {}
        self._casual_games = len(self._players) * model.pace / 14
        """In a day, beside any fixtures."""

    def play(self) -> Outcome:
        season, history = self._season, self.history
        halfway = season.starts + dt.timedelta((season.deadline - season.starts).days // 2)
        leaders: tuple[str, ...] = ()
        while not season.victory:
            self._day, self._turn = self._day + _ONE_DAY, 0
            self._referee.begin_day(self._day)
            if season.victory:
                break
            if self._day == halfway:
                standings = season.scoreboard.standings(season.now(halfway, history.settings))
                leaders = tuple(standing.owner for standing in standings if standing.rank == 1)
            if history.ruleset.pairings and season.round_of(self._day) > self._paired_round:
                self._arrange_the_round()
            for pair in self._fixtures.pop(self._day, ()):
                any(self._play_a_fixture(pair) for _ in range(_TRIES))
            for _ in range(int(self._casual_games + self._dice.random())):
                any(self._play_a_casual_game() for _ in range(_TRIES))
            if history.ruleset.purchases:
                self._go_shopping()
        return Outcome(
            *(season.victory.winners, season.victory.reason, season.victory.date),
            *(len(season.games), leaders, sum(map(self._has_nothing, self._owner.values()))),
            Counter(game.attack.target.code for game in season.games if game.attack),
            Counter(spend.purchase.id for spend in season.spends),
            frozenset(self._affordable),
        )

    def _has_nothing(self, owner: str) -> bool:
        """No land but a home or, where there is no land, no win."""
        if board := self._season.board:
            return not board.held[owner] & ~board.homes
        return not self._season.scoreboard.accounts[owner].wins

    def _file(self, kind: type[Record], values: dict[str, Any]) -> bool:
        # Twenty seconds apart, so that a day has room for every game and spend.
        seconds = min(6 * 3600 + 20 * self._turn, 24 * 3600 - 1)
        time = dt.time(seconds // 3600, seconds // 60 % 60, seconds % 60)
        self._turn += 1
        name = f"{self._day}-{kind.kind}-{self._turn:04}"
        when = {"date": self._day, "time": None if kind is Pairings else time}
        draft = drafted(kind, name, when | values)
        if taken := self._referee.take(draft.record):
            self.drafts.append(draft)
        return taken

    def _arrange_the_round(self) -> None:
        """Pair it as an organiser would, unless that is done, and give each fixture a day."""
        history, season, day, dice = self.history, self._season, self._day, self._dice
        number = self._paired_round = season.round_of(day)
        if number not in season.fixtures:
            find_games(season)
            season.standings = season.scoreboard.standings(season.now(day, history.settings))
            pairs, byes = propose(history, season, number, season.sides.ids - self._teams.keys())
            named = tuple(tuple(map(self._name, pair)) for pair in pairs)
            resting = tuple(map(self._name, byes))
            self._file(Pairings, {"round": number, "pairs": named, "byes": resting})
        paired = season.fixtures[number]
        days = max(1, (min(season.round_ends(number), season.last_day) - day).days + 1)
        wanted = len(self._players) * self._model.pace / 14
        arranged = (len(paired.fixtures) + len(paired.byes) / 2) / history.ruleset.round_days
        self._casual_games = max(0, wanted - arranged)
        for fixture in paired.fixtures:
            is_owed = not fixture.game and all(owner in self._teams for owner in fixture.owners)
            if is_owed and dice.random() * arranged < wanted:
                chosen = day + dt.timedelta(dice.randrange(days))
                self._fixtures.setdefault(chosen, []).append(fixture.owners)

    def _name(self, owner: str) -> str:
        """As a record has it."""
        return self._teams[owner][0].name if self.history.ruleset.players_own else owner

    def _play_a_fixture(self, pair: tuple[str, ...]) -> bool:
        first, second = (self._dice.choice(self._teams[o]) for o in self._dice.sample(pair, 2))
        return self._play_a_game(first, second, arranged=True)

    def _play_a_casual_game(self) -> bool:
        first = self._dice.choice(self._players)
        while self._owner[second := self._dice.choice(self._players)] == self._owner[first]:
            pass
        return self._play_a_game(first, second, arranged=False)

    def _play_a_game(self, first: Player, second: Player, *, arranged: bool) -> bool:
        """If `first` is free to choose a target, its holder takes the place of `second`."""
        history, season, dice = self.history, self._season, self._dice
        board, settings = season.board, history.settings
        if board is None or reach_on(board.map, settings, history.ruleset) == NOWHERE:
            return self._report(first, second, None)
        wanted = board.map.all_bits & ~board.occupied
        if INITIATIVE_DICE in history.ruleset.uses:
            rolls = {self._owner[player]: dice.choice(DIE) for player in (first, second)}
            if initiative_from(rolls, board.map, settings) == self._owner[second]:
                first, second = second, first
        if arranged or INITIATIVE_DICE in history.ruleset.uses:
            wanted |= board.held[self._owner[second]]
        else:
            wanted |= sum(held for owner, held in board.held.items() if owner in self._teams)
        if not season.attacks_left(first, self._day, settings):
            return False
        attack = chosen_attack(dice, board, self._owner[first], wanted, self._model.aim, settings)
        if attack and attack.defenders and self._owner[second] not in attack.defenders:
            second = dice.choice(self._teams[attack.defenders[0]])
        return bool(attack) and self._report(first, second, attack)

    def _report(self, first: Player, second: Player, attack: Attack | None) -> bool:
        dice, ruleset = self._dice, self.history.ruleset
        own, other = (self._name(self._owner[player]) for player in (first, second))
        odds = 1 / (1 + math.exp(self._skill[second] - self._skill[first]))
        winner = DRAW if dice.random() < _DRAWS else own if dice.random() < odds else other
        scores = {}
        for name in ruleset.scores:
            low, margin = dice.randint(0, _MOST_SCORED), dice.randint(1, _WIDEST_MARGIN)
            scores[name] = {owner: low + margin * (owner == winner) for owner in (own, other)}
        teams = {own: (first.name,), other: (second.name,)}
        if not ruleset.players_own:
            teams = {side: teams[side] for side in self._season.sides.ids if side in teams}
        place: dict[str, Any] = {}
        if attack:
            place = {"initiative": own, "from": attack.origin, "to": attack.target}
            place["paradrop"] = attack.paradrop
        today = self.drafts[-self._turn :] if self._turn else ()
        again = any(draft.values.get("players") == teams for draft in today)
        return self._file(
            Game, {"players": teams, **place, "winner": winner, "scores": scores, "rematch": again}
        )

    def _go_shopping(self) -> None:
        """Each owner saves for one thing at a time, so that the dear ones get bought too."""
        accounts, purchases = self._season.scoreboard.accounts, self.history.ruleset.purchases
        paid = [o for o in self._teams if len(accounts[o].payments) != self._payments_seen.get(o)]
        self._dice.shuffle(paid)
        for owner in paid:
            unseen = (p for p in purchases.values() if p.id not in self._affordable)
            self._affordable.update([p.id for p in unseen if self._can_buy(owner, p)])
            for _ in range(_SPENDS_A_DAY):
                wish = self._wishes.pop(owner, None) or self._dice.choice(list(purchases.values()))
                if not self._can_buy(owner, wish):
                    if self._dice.random() > _GIVING_UP:
                        self._wishes[owner] = wish
                    break
                self._buy(owner, wish)
            self._payments_seen[owner] = len(accounts[owner].payments)

    def _can_buy(self, owner: str, purchase: Purchase) -> bool:
        if not self._can_afford(owner, purchase, 0):
            return False
        now = self._season.now(self._day, self.history.settings)
        return not (purchase.tests and self._season.scoreboard.unmet(purchase, owner, now))

    def _can_afford(self, owner: str, purchase: Purchase, markers: int) -> bool:
        history = self.history
        cost = price(purchase, owner, markers, history.ruleset.resources, history.settings)
        return not shortfall(cost, self._season.scoreboard.accounts[owner].balances)

    def _buy(self, owner: str, purchase: Purchase) -> None:
        board, sector = self._season.board, None
        if purchase.effect:
            sectors = self._dice.sample(board.map.in_order, len(board.map.sectors)) if board else ()
            allowed = (
                sector
                for sector in sectors
                if board
                and not objection(purchase, owner, sector, board)
                and self._can_afford(owner, purchase, board.markers_on(sector))
            )
            if not (sector := next(allowed, None)):
                return
        buyer = self._dice.choice(self._teams[owner])
        self._file(Spend, {"player": buyer.name, "buy": purchase.id, "sector": sector})
