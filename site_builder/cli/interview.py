"""Gathers a record's values from flags and, at a terminal, from questions."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import click

from site_builder.cli import asking
from site_builder.ledger.fields import values as v
from site_builder.ledger.fields.schema import Key, Reader
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.names import listed, suggest
from site_builder.ledger.records.kinds import Record, SeriesPurchase, Spend
from site_builder.ledger.ruleset.model import INITIATIVE_DICE
from site_builder.ledger.ruleset.relevance import settings_in_play
from site_builder.ledger.setup.series import sides_in
from site_builder.organise.recording.adding import Fault, RefusedError, Values, day_of
from site_builder.organise.recording.answers import answerable, is_list, is_table, read_answer
from site_builder.organise.recording.cautions import default_date
from site_builder.organise.recording.questions import questions
from site_builder.render.text.wording import setting_text
from site_builder.rules.history import History, Season

_CHOICES_SHOWN = 12
_NAME_PLAYERS = ("players", "player", "winner", "forfeit", "pairs", "byes")


class Interview:
    """Optional questions are asked only of someone who gave no flags."""

    def __init__(
        self, kind: type[Record], history: History, given: Mapping[str, Sequence[str]], ask: bool
    ) -> None:
        self._kind, self._keys, self._history = kind, answerable(kind), history
        self._reader = history.ledger.campaign.reader("")
        self._calendar = history.calendar
        self.values: Values = {"date": default_date(kind, history)}
        self.was_asked = False
        if ask and not given:
            self._ask("date", default=str(self.values["date"]))
        self._take({name: given[name] for name in ("date", "series") if name in given})
        self._take(given)
        if ask:
            self._ask_the_rest(thorough=not given)
        elif kind is SeriesPurchase:
            self.values.setdefault("buy", ())

    def correct(self, faults: list[Fault]) -> None:
        """Say what is wrong, and take one new answer, keeping all the others."""
        for fault in faults:
            click.secho(fault.message, fg="red")
        names = list(self._keys)
        likely = faults[0].key if faults[0].key in names else ""
        name = asking.until_valid(
            lambda: v.choose(
                asking.typed("Which answer to change (Ctrl+C gives up)", likely), names
            )
        )
        self._ask(name, optional=not self._keys[name].required)

    def _take(self, given: Mapping[str, Sequence[str]]) -> None:
        faults = []
        for name, typed in given.items():
            try:
                self._store(name, self._read(self._keys[name], typed))
            except InvalidError as error:
                faults.append(Fault(name, f"--{name.replace('_', '-')}: {error}"))
        if faults:
            raise RefusedError(faults)

    def _store(self, name: str, value: Any) -> None:
        if value is not None:
            self.values[name] = value
        elif name != "date":
            self.values.pop(name, None)

    @property
    def _season(self) -> Season:
        return self._calendar.season_on(day_of(self.values))

    def _ask_the_rest(self, thorough: bool) -> None:
        script = questions(self._kind.kind, self.values, self._history, self._season, asking.choose)
        for name, optional in script:
            if name not in self.values and (thorough or not optional):
                self._ask(name, optional)

    def _ask(self, name: str, optional: bool = False, default: str = "") -> None:
        key, self.was_asked = self._keys[name], True
        optional = optional or (name == "buy" and self._kind is SeriesPurchase)
        click.echo()
        skip = " (Enter removes it.)" if name in self.values else " (Enter skips it.)"
        click.secho(key.doc.replace("`", "") + skip * optional, dim=True)
        if name == "rules":
            rules = self._calendar.settings_on(day_of(self.values))
            for setting in settings_in_play(self._history.ruleset, rules, self._season.map):
                click.secho(f"  {setting}={setting_text(rules[setting])}", dim=True)

        def attempt() -> Any:
            value = self._read(key, self._typed(key, optional, default))
            for player, _ in self._reader.players:
                self._on_roster(player)
            if choices := self._choices(key):
                return value and v.choose(value, choices)
            return value

        self._store(name, asking.until_valid(attempt))

    def _on_roster(self, name: str) -> str:
        if not self._history.names.find(name):
            names = (player.name for player in self._history.players)
            remedy = suggest(name, names, "run `sitrep new join` first")
            raise InvalidError(f"{name.strip()} has not joined the campaign; {remedy}")
        return name

    def _players(self) -> list[str]:
        sides = self._use_season().sides
        if sides.are_players:
            names: list[str] = []
            while name := asking.until_valid(partial(self._player, len(names) + 1)):
                names.append(name)
            return names
        ask = partial(self._team, optional=len(sides.ids) > 2)
        teams = {side: asking.until_valid(partial(ask, side)) for side in sides.ids}
        return [f"{side}={name}" for side, team in teams.items() for name in team]

    def _player(self, number: int) -> str:
        label = "Another player, or Enter to finish" if number > 2 else f"Player {number}"
        name = asking.typed(label, optional=number > 2)
        return name and self._on_roster(name)

    def _team(self, side: str, optional: bool) -> list[str]:
        hint = "A & B for a team" + ", or Enter if it did not play" * optional
        team = asking.typed(f"Player for {side} ({hint})", optional=optional)
        if self._history.names.find(team):
            return [team]
        return [*map(self._on_roster, filter(None, team.split("&")))]

    def _choices(self, key: Key) -> list[str]:
        ledger = self._history.ledger
        ruleset = ledger.campaign.ruleset
        named: dict[str, Iterable[str]] = {
            "series": ledger.campaign.series,
            "mission": ledger.missions,
            "resource": ruleset.resources,
            "buy": ruleset.purchases if self._kind is Spend else (),
        }
        return list(ledger.map_names if key.name == "map" else named.get(key.name, ()))

    def _typed(self, key: Key, optional: bool, default: str) -> list[str]:
        label = key.name.replace("_", " ").capitalize()
        if key.alias and INITIATIVE_DICE not in self._history.ruleset.uses:
            label = key.alias.capitalize()
        # Once a game's players are known, only its own owners are asked about.
        sides = tuple(self.values.get("players") or self._use_season().sides.ids)
        mission = self._history.ledger.missions.get(self.values.get("mission", ""))
        if key.name == "players":
            return self._players()
        if key.name == "scores":
            asked = [(s, owner) for s in self._history.ruleset.scores.values() for owner in sides]
            return [
                f"{s.id}:{owner}={asking.typed(f'{s.name}, {owner}', '0')}" for s, owner in asked
            ]
        if isinstance(key.type, v.PerSide) or (key.name == "tally" and mission):
            parts = list(mission.tallies) if key.name == "tally" and mission else sides
            answers = {part: asking.typed(f"{label}, {part}", optional=optional) for part in parts}
            return [f"{part}={answer}" for part, answer in answers.items() if answer]
        if is_table(key) or is_list(key):
            label += " (NAME=VALUE)" * is_table(key)
            items = [asking.typed(label, optional=optional)]
            while items[-1]:
                items.append(asking.typed("Another, or Enter to finish", optional=True))
            return items
        names_an_owner = key.type in (v.SIDE, v.SIDE_OR_PLAYER, v.SIDE_OR_NOBODY)
        choices = list(sides)[:_CHOICES_SHOWN] if names_an_owner else self._choices(key)
        if key.type is v.YES_OR_NO:
            choices = ["yes", "no"]
        if len(choices) == 1 and not optional:
            default = choices[0]
        elif choices:
            label += f" ({listed(choices, 'or')})"
        return [asking.typed(label, default, optional)]

    def _use_season(self) -> Reader:
        """Sides and sectors are those of the record's day, but a series keeps the first map's."""
        campaign, series = self._history.ledger.campaign, self.values.get("series", "")
        self._reader.use_map(campaign.game_map if series else self._season.map)
        self._reader.sides = sides_in(series, campaign.series, self._reader.sides)
        return self._reader

    def _read(self, key: Key, typed: Sequence[str]) -> Any:
        self._reader.players.clear()
        return self._respelt(key, read_answer(key, typed, self._use_season()))

    def _respelt(self, key: Key, value: Any) -> Any:
        if key.name not in _NAME_PLAYERS or self._kind.kind == "join":
            return value
        if isinstance(value, dict):
            return {side: self._respelt(key, team) for side, team in value.items()}
        if isinstance(value, tuple):
            return [self._respelt(key, name) for name in value]
        player = self._history.names.find(value) if value else None
        return player.name if player else value
