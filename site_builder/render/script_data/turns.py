"""The recent records that a new one can fall before, and what each rests on.

static/js/report/forecast.js places a new game among them.
"""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from site_builder.ledger.records.kinds import Record
from site_builder.ledger.ruleset.model import CLAIM, CONQUER, FORTIFY
from site_builder.ledger.setup.settings import ADJACENT
from site_builder.render.map.states import changed
from site_builder.render.script_data.attack_table import recent_spells
from site_builder.render.script_data.forms import game_label, without_blanks
from site_builder.render.state_json import Json
from site_builder.render.text import wording
from site_builder.rules.coins.rerolls import rerolls_for
from site_builder.rules.day_order import Entry, in_order
from site_builder.rules.history import AppliedRuling, AppliedSpend, History, PlayedGame, Settling
from site_builder.rules.territory.attacks import FRIENDLY, STRANDED
from site_builder.rules.territory.board import Board
from site_builder.rules.territory.changes import taken_between

_Cause = Entry | AppliedSpend | Settling


class _Step(NamedTuple):
    cause: _Cause
    before: Board | None
    after: Board | None
    waited: bool = False


def recent_turns(history: History) -> list[Json]:
    """In the order applied. `board` is the place, in the attack table, of the board before each."""
    season = history.season
    if not season.map:
        return []
    spells = recent_spells(season)
    applied = [step for step in _applied(history) if step.cause.record.date > spells[0].starts]
    rerolls = _rerolls_changed(history)
    board = len(spells) - 1
    turns = []
    for step in reversed(applied):
        cause, before, after, _ = step
        assert before, "the season has a map"
        assert after
        taken = taken_between(before, after)
        board -= bool(taken)
        game = cause if isinstance(cause, PlayedGame) and cause.attack else None
        touched = _touched(before, after, taken, game)
        if not (touched or cause.record in rerolls):
            continue
        turn = {
            "board": board,
            "takes": _codes(before, taken),
            "touches": _codes(before, touched),
            "needs": _needs(cause, before, history),
            "rerolls": rerolls.get(cause.record, []),
        }
        optional = {"landless": _landless(cause, before, history)} | (_attack(game) if game else {})
        turns.append(_placed(step, history) | turn | without_blanks(optional))
    return turns[::-1]


def latest_turns(history: History) -> dict[str, Json]:
    """By owner, the last record of this season to change what the rules can measure of it."""
    latest: dict[str, _Step] = {}
    for step in reversed(_applied(history)):
        latest |= dict.fromkeys(_owners_changed(step) - latest.keys(), step)
        if latest.keys() >= history.season.scoreboard.accounts.keys():
            break
    return {owner: _placed(step, history) for owner, step in latest.items()}


def attacks_made(history: History, since: dt.date) -> list[Json]:
    """The games that used up an attack, in the order applied."""
    return [
        _placed(step, history) | {"by": [p.name for p in game.teams[game.attack.attacker]]}
        for step in _applied(history)
        if isinstance(game := step.cause, PlayedGame)
        and game.attack
        and game.outcome != STRANDED
        and game.date >= since
    ]


def _applied(history: History) -> list[_Step]:
    """This season's homes, games, rulings and spends."""
    season = history.season
    boards = [season.opening, *(moment.board for moment in season.moments)]
    homes = [
        _Step(moment.cause, before, moment.board)
        for moment, before in zip(season.moments, boards, strict=False)
        if isinstance(moment.cause, Settling)
    ]
    logged = [e for e in history.log if isinstance(e, Entry | AppliedSpend) and e.season is season]
    waited = set(_out_of_order([entry for entry in logged if isinstance(entry, Entry)]))
    steps = [_Step(entry, entry.before, entry.after, entry in waited) for entry in logged]
    return sorted([*homes, *steps], key=lambda step: step.cause.record.date)


def _owners_changed(step: _Step) -> set[str]:
    cause, before, after, _ = step
    owners = set()
    if isinstance(cause, PlayedGame):
        owners = set() if cause.outcome == FRIENDLY else set(cause.teams)
    elif not isinstance(cause, Settling):
        owners = {cause.owner}
    if before and after:
        for sector in before.map.among(_changed(before, after)):
            owners |= {before.holder(sector) or "", after.holder(sector) or ""}
    return owners - {""}


def _placed(step: _Step, history: History) -> Json:
    """What static/js/report/day-order.js sorts by."""
    cause, record = step.cause, step.cause.record
    time = None if isinstance(cause, Settling) else cause.record.time
    optional = {
        "time": time and str(time),
        "ruling": isinstance(cause, AppliedRuling),
        "kind": "" if isinstance(cause, Entry) else record.kind,
        "waited": step.waited,
    }
    placed = {"id": record.id, "label": _label(cause, history), "date": str(record.date)}
    return placed | without_blanks(optional)


def _label(cause: _Cause, history: History) -> str:
    day = wording.short_date(cause.record.date)
    match cause:
        case PlayedGame():
            return game_label(cause, history)
        case AppliedSpend():
            return f"{cause.season.sides[cause.owner].name} buying {cause.purchase.name} on {day}"
        case Settling():
            return f"{cause.player.name} choosing a home on {day}"
    return f"a ruling of {day}"


def _attack(game: PlayedGame) -> Json:
    assert game.attack
    return {
        "attacker": game.attack.attacker,
        "owners": game.sides.ids,
        "from": game.attack.origin and game.attack.origin.code,
        "to": game.attack.target.code,
        "declared": game.record.declared and str(game.record.declared),
        "outcome": game.outcome,
    }


def _codes(board: Board, sectors: int) -> list[str]:
    return [sector.code for sector in board.map.among(sectors)]


def _changed(before: Board, after: Board) -> int:
    sectors = before.map.in_order
    return sum(sectors[index].bit for index, _ in changed(before, after))


def _touched(before: Board, after: Board, taken: int, game: PlayedGame | None) -> int:
    """The sectors where an attack would differ, or make a difference, by coming first."""
    touched = _changed(before, after)
    for sector in before.map.among(taken):
        touched |= sector.neighbour_bits
    if game and game.attack:
        touched |= game.attack.target.bit | (game.attack.origin.bit if game.attack.origin else 0)
    return touched


def _needs(cause: _Cause, board: Board, history: History) -> dict[str, list[str]]:
    """Which owners may take each sector first, and leave this as legal as it was."""
    if isinstance(cause, Settling) and cause.record.home:
        return {cause.record.home.code: []}
    if isinstance(cause, AppliedSpend) and (sector := cause.record.sector):
        if cause.purchase.effect == CONQUER:
            return {}
        return {sector.code: [cause.owner] * (cause.purchase.effect == FORTIFY)}
    if not (isinstance(cause, PlayedGame) and (attack := cause.attack)) or cause.upheld_by:
        return {}
    needs = {}
    if attack.paradrop and attack.origin:
        front = attack.origin.neighbour_bits & ~board.held[attack.attacker]
        theirs = attack.target.neighbour_bits | (front if front.bit_count() == 1 else 0)
        others = [side for side in board.map.sides.ids if side != attack.attacker]
        needs = dict.fromkeys(_codes(board, theirs), others)
    neutral_only = history.calendar.settings_on(cause.date).targets == "neutral"
    needs[attack.target.code] = [] if neutral_only else list(attack.defenders)
    return needs | ({attack.origin.code: [attack.attacker]} if attack.origin else {})


def _landless(cause: _Cause, board: Board, history: History) -> str:
    """The owner who could do this only because it had no land."""
    if isinstance(cause, PlayedGame) and (attack := cause.attack) and not attack.origin:
        crosses_a_border = history.calendar.settings_on(cause.date).reach == ADJACENT
        return attack.attacker * crosses_a_border
    if isinstance(cause, AppliedSpend) and cause.purchase.effect in (CLAIM, CONQUER):
        return cause.owner * (not (board.held[cause.owner] or cause.purchase.anywhere))
    return ""


def _out_of_order(entries: list[Entry]) -> Iterator[Entry]:
    """Those that waited for a later one of their day to open the way."""
    places = {entry: (entry.record.date, n) for n, entry in enumerate(in_order(entries))}
    latest = None
    for entry in entries:
        if latest and places[entry] < latest:
            yield entry
        else:
            latest = places[entry]


def _rerolls_changed(history: History) -> dict[Record | None, list[str]]:
    """Whose rerolls each of today's records changed. The planner counts those."""
    settings, names = history.settings, defaultdict(list)
    for player in history.players:
        coins = player.coins
        for entry in reversed(player.coin_entries):
            if entry.date < history.today:
                break
            if rerolls_for(coins, settings) != rerolls_for(coins - entry.amount, settings):
                names[entry.record].append(player.name)
            coins -= entry.amount
    return names
