"""A game's stats, scores and earnings, with their reasons."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from site_builder.ledger.names import listed
from site_builder.ledger.ruleset.model import Unit
from site_builder.render.text.wording.basics import signed
from site_builder.rules.history import (
    PlayedGame,
)
from site_builder.rules.scoring.reckoning import Line, figure, quantity_text


def line_text(line: Line) -> str:
    """Such as "+2 Break Limit (Reinforcement: 1 marker on Caen)"."""
    return f"{signed(line.amount)} {line.unit.name} ({line.reason})"


def modifiers_text(game: PlayedGame) -> str:
    """Every owner's stats, itemised on one line, or "none"."""
    lines = game.stats.lines() if game.stats else ()
    return "; ".join([f"{game.sides[n.owner].adjective} {line_text(n)}" for n in lines]) or "none"


def totals_text(lines: Iterable[Line]) -> str:
    """What some lines come to, such as "+3 points and −30 gold", or "nothing"."""
    totals = totals_by_unit(lines).items()
    parts = ("+" * (n > 0) + quantity_text(n, unit) for unit, n in totals if n)
    return listed(parts) or "nothing"


def totals_by_unit(lines: Iterable[Line]) -> Counter[Unit]:
    totals: Counter[Unit] = Counter()
    for line in lines:
        totals[line.unit] += line.amount
    return totals


def stat_lines(game: PlayedGame) -> list[str]:
    """Such as "Army size: Fox 1,200, Badger 1,000"."""
    stats = game.season.scoreboard.ruleset.stats
    totals = game.stats.totals() if game.stats else {}
    return [_by_owner(stats[name], n, game) for name, n in totals.items() if any(n.values())]


def score_lines(game: PlayedGame) -> list[str]:
    scores = game.season.scoreboard.ruleset.scores
    return [_by_owner(scores[name], n, game) for name, n in game.scores.items()]


def _by_owner(unit: Unit, amounts: Mapping[str, int], game: PlayedGame) -> str:
    each = (f"{side.name} {figure(amounts.get(side.id, 0))}" for side in game.sides)
    return f"{unit.name}: {', '.join(each)}"


def payment_text(lines: Sequence[Line]) -> str:
    """Such as "+4 points (Win; Big win)"."""
    reasons = "; ".join(filter(None, (line.reason for line in lines)))
    return totals_text(lines) + f" ({reasons})" * bool(reasons)


def earning_lines(game: PlayedGame) -> list[str]:
    """One for each owner who was paid."""
    paid = ((game.sides[owner], payment.lines()) for owner, payment in game.earnings.items())
    return [f"{side.name}: {payment_text(lines)}" for side, lines in paid if lines]
