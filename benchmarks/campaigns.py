"""Seeded, legal campaigns of any size, with their records as the site's forms write them."""

import datetime as dt
import random
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.notes import note
from benchmarks.photos import phone_photo
from site_builder.ledger.limits import DIE
from site_builder.ledger.load import load_ledger
from site_builder.ledger.records.kinds import Claim, Game, Join, Record, Ruling, Spend
from site_builder.ledger.syntax.write import record_text
from site_builder.organise.simulating.choices import RANDOM, chosen_attack
from site_builder.organise.simulating.drafts import drafted
from site_builder.organise.simulating.homes import homes_for
from site_builder.rules.history import Player
from site_builder.rules.replay import Referee
from site_builder.rules.scoring.purchases import objection, price, shortfall
from site_builder.rules.tabletop.initiative import initiative_from

START = dt.date(2020, 1, 1)
_FOLDERS = {Game: "games", Join: "players", Claim: "coins", Ruling: "rulings", Spend: "spends"}
_NOBODY_WINS = {"overlord": {"hold_days": 3650}, "empires": {"empire_size": 1000}}
_TEAM_GAMES, _DRAWS = 0.1, 0.05
_AFTER_A_GAME = {"share": 0.15, "purchase": 0.07, "paint": 0.03, "ruling": 0.02, "void": 0.01}
"""How often each follows a game."""


class Shape(NamedTuple):
    ruleset: str
    games: int
    players: int
    weeks: int
    hexes: str = ""
    """A map of so many columns and rows, in place of the ruleset's own."""
    photos: int = 0


def write_campaign(folder: Path, shape: Shape) -> list[Game]:
    """Returns the games, in the order played."""
    last_day = START + dt.timedelta(7 * shape.weeks - 1)
    settings = {
        "format": 1,
        "title": "Benchmark",
        "ruleset": shape.ruleset,
        "starts": START,
        "last_day": last_day + dt.timedelta(30),
        "timezone": "America/New_York",
        "map": {"overlord": "overlord", "empires": "wildmarch"}[shape.ruleset],
        "today": last_day,
        "repository": "club/benchmark",
        "rules": _NOBODY_WINS[shape.ruleset],
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "campaign.yaml").write_text(record_text(settings), "utf-8")
    if shape.hexes:
        command = [sys.executable, "-m", "site_builder", "map", "field", "--hex", shape.hexes]
        subprocess.run([*command, "--campaign", folder], check=True, capture_output=True)
        (folder / "campaign.yaml").write_text(record_text(settings | {"map": "field"}), "utf-8")
    return _Club(folder, shape).play()


class _Club:
    """Plays through the referee, so that every game and spend is legal."""

    def __init__(self, folder: Path, shape: Shape) -> None:
        self._folder, self._shape, self._dice = folder, shape, random.Random(1944)
        self._day, self._games = START, list[Game]()
        self._painted: Counter[Player] = Counter()
        self._enrol()
        self._referee = Referee(load_ledger(folder, START))
        self._history = history = self._referee.replay()
        self._players_own = history.ruleset.players_own
        self._teams: dict[str, list[Player]] = {}
        for player in history.players:
            self._teams.setdefault(self._history.season.owner_of(player), []).append(player)
        self._challengers = cycle(history.players)

    def _enrol(self) -> None:
        history = Referee(load_ledger(self._folder, START)).replay()
        game_map, ruleset, count = history.season.map, history.ruleset, self._shape.players
        assert game_map
        homes = homes_for(count, game_map, ruleset) if ruleset.players_own else []
        for number, side in zip(range(count), cycle(game_map.sides.ids or [""]), strict=False):
            seat = {"home": homes[number]} if homes else {"side": side}
            self._file(Join, f"join-{number:04}", {"player": f"Callsign {number:04}", **seat})

    def play(self) -> list[Game]:
        days = 7 * self._shape.weeks
        for number in range(days):
            if number:
                self._day += dt.timedelta(1)
                self._referee.begin_day(self._day)
            first, due = len(self._games), self._shape.games * (number + 1) // days
            for _ in range(self._shape.players * (due - first)):
                if len(self._games) < due:
                    minutes = 600 + 720 * (len(self._games) - first) // (due - first)
                    self._play(next(self._challengers), dt.time(*divmod(minutes, 60)))
            if number % 7 == 3 and self._history.ruleset.purchases:
                for player in sorted(self._history.players, key=lambda player: player.slug):
                    self._spend(player)
        assert len(self._games) == self._shape.games, "the rules allow fewer games than that"
        return self._games

    def _play(self, player: Player, time: dt.time) -> None:
        dice, season, settings = self._dice, self._history.season, self._history.settings
        board, attacker = season.board, season.owner_of(player)
        assert board
        attack = chosen_attack(dice, board, attacker, board.map.all_bits, RANDOM, settings)
        if not attack or not season.attacks_left(player, self._day, settings):
            return
        rivals = attack.defenders or [owner for owner in self._teams if owner != attacker]
        opponent = dice.choice(self._teams[defender := dice.choice(rivals)])
        # Whoever is behind wins more often, so the war never ends.
        lead = board.sector_count(attacker) - board.sector_count(defender)
        won = dice.random() > 0.4 + 2 * lead / len(board.map.sectors)
        own, other = (player.name, opponent.name) if self._players_own else (attacker, defender)
        teams: dict[str, tuple[str, ...]] = {own: (player.name,), other: (opponent.name,)}
        values: dict[str, Any] = {"time": time, "players": teams, "initiative": own}
        if not self._players_own:
            ally = dice.choice(self._teams[attacker])
            if dice.random() < _TEAM_GAMES and ally is not player:
                teams[own] += (ally.name,)
            values["rolls"] = self._rolls_won_by(attacker)
            values["vehicles"] = {} if attack.paradrop else {s: dice.randrange(5) for s in teams}
        number = len(self._games)
        name = f"{self._day}-{attack.target.slug}-{number}"
        values |= {"from": attack.origin, "to": attack.target, "paradrop": attack.paradrop}
        values["winner"] = "draw" if dice.random() < _DRAWS else own if won else other
        values |= {"reported_by": player.name, "notes": note(dice)}
        values["rematch"] = any(
            game.date == self._day and game.players == teams for game in self._games[-50:]
        )
        photos = range(*(self._shape.photos * n // self._shape.games for n in (number, number + 1)))
        values["photos"] = tuple(f"{name}-{photo}.jpg" for photo in photos)
        game = self._file(Game, name, values)
        for photo, file in zip(photos, game.photos, strict=True):
            (self._folder / "results" / "games" / file).write_bytes(phone_photo(photo))
        assert self._referee.take(game), game
        self._games.append(game)
        self._follow_up(game, values, player)

    def _rolls_won_by(self, attacker: str) -> dict[str, int]:
        dice, game_map = self._dice, self._history.season.map
        assert game_map
        while True:
            rolls = {side: dice.choice(DIE) for side in self._teams}
            if initiative_from(rolls, game_map, self._history.settings) == attacker:
                return rolls

    def _follow_up(self, game: Game, values: dict[str, Any], player: Player) -> None:
        dice, settings = self._dice, self._history.settings
        due = {what for what, odds in _AFTER_A_GAME.items() if dice.random() < odds}
        written = dt.datetime.combine(self._day, dt.time(23), dt.UTC)
        if "void" in due:
            again = self._file(Game, f"{game.id}-again", values | {"photos": ()})
            ruling = {"void": again.id, "reason": "Both players reported it.", "written": written}
            self._file(Ruling, f"{game.id}-void", ruling)
        if "ruling" in due:
            prize = {"coins": 2} if settings.coins else {"resource": "gold", "amount": 10}
            ruling = {"player": player.name, **prize, "reason": "Best painted.", "written": written}
            self._file(Ruling, f"{game.id}-prize", ruling)
        claims: dict[str, dict[str, Any]] = {
            "share": {"game": game.id},
            "purchase": {"amount": Decimal("64.50"), "receipt": f"R-{len(self._games)}"},
        }
        if "paint" in due and self._painted[player] < settings.paint_sessions_max:
            self._painted[player] += 1
            claims["paint"] = {}
        for reason in sorted(due & claims.keys() if settings.coins else ()):
            claim = {"player": player.name, "reason": reason, **claims[reason]}
            self._file(Claim, f"{game.id}-{reason}", claim)

    def _spend(self, player: Player) -> None:
        history, owner = self._history, self._history.season.owner_of(player)
        board, account = history.season.board, history.season.scoreboard.accounts[owner]
        assert board
        purchase = self._dice.choice(list(history.ruleset.purchases.values()))
        allowed = [s for s in board.map.in_order if not objection(purchase, owner, s, board)]
        if allowed:
            sector = self._dice.choice(allowed)
            markers, resources = board.markers_on(sector), history.ruleset.resources
            cost = price(purchase, owner, markers, resources, history.settings)
            if not shortfall(cost, account.balances):
                values = {"player": player.name, "buy": purchase.id, "sector": sector}
                name = f"{self._day}-{owner}-{purchase.id}"
                assert self._referee.take(self._file(Spend, name, values)), name

    def _file(self, kind: type[Record], name: str, values: dict[str, Any]) -> Any:
        draft = drafted(kind, name, {"date": self._day, **values})
        file = self._folder / "results" / _FOLDERS[kind] / f"{name}.yaml"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(draft.text(kind is Game and self._players_own), "utf-8")
        return draft.record
