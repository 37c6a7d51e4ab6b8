"""Adds one record to a campaign, once a trial replay shows that it does no harm."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from site_builder.ledger import limits
from site_builder.ledger.fields.schema import keys_of
from site_builder.ledger.load import load_ledger
from site_builder.ledger.names import fold, slug
from site_builder.ledger.records.kinds import Game, Pairings, Raffle, Record, Spend
from site_builder.ledger.records.results import RESULTS, find_results, id_of
from site_builder.ledger.ruleset.model import INITIATIVE_DICE
from site_builder.ledger.syntax.write import record_text
from site_builder.organise.files import change, numbered
from site_builder.organise.recording.cautions import cautions
from site_builder.problems import Problem, SitrepError, errors
from site_builder.rules.admission.duplicates import DUPLICATE
from site_builder.rules.coins.raffle import tickets_due
from site_builder.rules.history import History
from site_builder.rules.pairing.proposals import next_to_pair, propose
from site_builder.rules.replay import replay
from site_builder.rules.territory.attacks import STRANDED

Values = dict[str, Any]
"""A record's values, by key."""

_NAMED_AFTER = {
    "game": ("series", "scenario", "mission", "to"),
    "resources": ("series", "scenario", "side"),
    "coins": ("reason", "player"),
    "ruling": ("sector", "player"),
    "raffle": ("side",),
    "pairings": ("round",),
    "spend": ("player", "buy", "sector"),
}


class Fault(NamedTuple):
    key: str
    """The key to change, if one can be told."""
    message: str


class RefusedError(SitrepError):
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults
        lines = "\nerror: ".join(fault.message for fault in faults)
        super().__init__(f"{lines}\nNothing was written.")


class Added(NamedTuple):
    file: str
    history: History
    """The campaign with the record in it."""
    warnings: list[Problem]

    @property
    def record(self) -> Record:
        return next(record for record in self.history.ledger.records if record.file == self.file)


def add_record(before: History, kind: type[Record], given: Values) -> Added:
    """Write the record, with the time, tickets or pairs that it lacks. Raises RefusedError.

    Errors that the campaign already has do not stand in the way. Nor does stranding another
    game, since a correction may have to.
    """
    ledger, values = before.ledger, dict(given)
    if kind is Pairings:
        values |= _proposed(before, values)
    file = _free_name(before, kind, values)
    day, has_dice = day_of(values), INITIATIVE_DICE in before.ruleset.uses
    if kind is Raffle and not values.get("tickets"):
        values["tickets"] = _tickets_on(day, before, values.get("side"))
    if kind is Spend and values["date"] == ledger.today and not values.get("time"):
        values["time"] = _time_after_todays_spends(before)
    if kind is Game and values["date"] == ledger.today and not values.get("time"):
        # Try it untimed first: the clock alone must not pass a repeat off as a second game.
        untimed, _ = _trial(before, file, _text(kind, values, has_dice))
        if repeats := [p for p in new_problems(before, untimed) if p.code == DUPLICATE]:
            raise RefusedError([Fault("time", problem.message) for problem in repeats])
        values["time"] = _time_after_todays_games(before)
    if "written" in keys_of(kind):
        values["written"] = dt.datetime.now(dt.UTC).isoformat(timespec="milliseconds")
    text = _text(kind, values, has_dice)
    after, faults = _trial(before, file, text)
    if faults:
        raise RefusedError(faults)
    change(ledger.root, {file: text.encode()})
    warnings = [replace(problem, level="warning") for problem in new_problems(before, after)]
    return Added(file, after, [*warnings, *cautions(file, before, after)])


def _time_after_todays_games(history: History) -> dt.time | None:
    """The clock's, unless that would put a new game ahead of one that is already on file."""
    now = dt.datetime.now(history.ledger.campaign.timezone).time()
    times = (game.record.time for game in history.games if game.date == history.today)
    return now.replace(second=0, microsecond=0) if all(t and t <= now for t in times) else None


def _time_after_todays_spends(history: History) -> dt.time | None:
    """A spend may rely on the one before it, even within the same second."""
    now = dt.datetime.now(history.ledger.campaign.timezone).replace(microsecond=0)
    for spend in history.season.spends:
        if spend.record.date == history.today:
            if spend.record.time is None:
                return None
            now = max(
                now,
                dt.datetime.combine(now, spend.record.time, now.tzinfo) + dt.timedelta(seconds=1),
            )
    return now.time()


def day_of(values: Mapping[str, Any]) -> dt.date:
    """The date may have a clock time after it."""
    return dt.date.fromisoformat(str(values["date"])[:10])


def _text(kind: type[Record], values: Values, has_dice: bool) -> str:
    """Without initiative dice, the side that attacked is written as `attacker`."""
    last = ("notes", "photos")
    order = [*(name for name in keys_of(kind) if name not in last), *last]
    stated = {**values, "kind": None if kind is Game else kind.kind}
    spelt = {key.name: key.alias for key in keys_of(kind).values() if key.alias and not has_dice}
    text = record_text({spelt.get(name, name): stated.get(name) for name in order})
    if len(text.encode()) > limits.RECORD_BYTES:
        message = f"the record would be over {limits.RECORD_BYTES // 1024} kB; shorten its notes"
        raise RefusedError([Fault("notes", message)])
    return text


def _trial(before: History, file: str, text: str) -> tuple[History, list[Fault]]:
    after = replay(load_ledger(before.ledger.root, before.today, {file: text}))
    faults = []
    for problem in errors(new_problems(before, after)):
        if problem.file == file:
            faults.append(Fault(_key_at(text, problem), problem.message))
        elif problem.code != STRANDED and problem.follows != file:
            faults.append(Fault("", f"this would break {problem.file}: {problem.message}"))
    return after, faults


def new_problems(before: History, after: History) -> list[Problem]:
    """A message may be reworded by the new record, as when it suggests a name, yet be old."""
    known = {(problem.file, problem.line, problem.level) for problem in before.problems}
    return [p for p in after.problems if (p.file, p.line, p.level) not in known]


def _key_at(text: str, problem: Problem) -> str:
    if problem.message.startswith("`"):
        return problem.message.split("`")[1]
    lines = text.split("\n")[: problem.line]
    return next(line for line in reversed(lines) if line[:1].isalpha()).partition(":")[0]


def _tickets_on(day: dt.date, history: History, side: str | None) -> dict[str, int]:
    if day < history.today:
        records = [record for record in history.ledger.records if record.date <= day]
        history = replay(replace(history.ledger, today=day, records=records))
    if tickets := tickets_due(history.players, side):
        return {player.name: count for player, count in tickets.items()}
    message = f"nobody in this raffle has a coin on {day}; check its `side`, or give `tickets`"
    raise RefusedError([Fault("side", message)])


def _proposed(history: History, given: Values) -> Values:
    """The round and the pairs, where they are not given. Whoever is given a bye is left out."""
    season = history.calendar.season_on(day_of(given))
    number = given.get("round") or next_to_pair(history, season)
    if not number:
        message = "no round is left to pair; give --round to pair one again, or a later --date"
        raise RefusedError([Fault("round", message)])
    if given.get("pairs"):
        return {"round": number}
    resting = list(given.get("byes", ()))
    players = filter(None, map(history.names.find, resting))
    owners = [player.slug for player in players] if season.sides.are_players else resting
    pairs, byes = propose(history, season, number, owners)
    if not pairs:
        message = "there are not two active players to pair; run `sitrep new join` first"
        raise RefusedError([Fault("pairs", message)])
    written = {s.id: s.name if season.sides.are_players else s.id for s in season.sides}
    return {
        "round": number,
        "pairs": [[written[owner] for owner in pair] for pair in pairs],
        "byes": [*resting, *(written[owner] for owner in byes)] or None,
    }


def _free_name(history: History, kind: type[Record], values: Values) -> str:
    about = (values.get(name) for name in _NAMED_AFTER.get(kind.kind, ("player",)))
    words = [slug(str(word)) for word in about if word]
    if kind is not Game or not any(words):
        words.insert(0, kind.kind)
    stem = "-".join(filter(None, [str(day_of(values)), *words]))
    found = find_results(history.ledger.root)
    taken = {fold(id_of(file)) for file in (*found.records, *found.misfiled)}
    return f"{RESULTS}/{numbered(stem, taken.__contains__)}.yaml"
