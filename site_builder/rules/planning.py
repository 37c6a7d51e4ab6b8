"""What a game would give if it were played now. Nothing here changes the campaign."""

from collections.abc import Sequence
from typing import NamedTuple

from site_builder.ledger.setup.settings import ADJACENT
from site_builder.rules.history import History
from site_builder.rules.scoring.accounts import Payment
from site_builder.rules.scoring.reckoning import Stats
from site_builder.rules.scoring.scoreboard import Contest
from site_builder.rules.territory.attacks import CAPTURED, Attack, legal_attacks, resolve


class Plan(NamedTuple):
    owners: Sequence[str]
    attack: Attack | None = None
    attacker: str | None = None
    """Named by itself only where games have no sectors."""

    @classmethod
    def of(cls, attack: Attack, history: History) -> "Plan":
        playing = (attack.attacker, *attack.defenders)
        owners = sorted(playing, key=history.season.sides.ids.index)
        return cls(owners, attack, attack.attacker)


def attacks_open_today(history: History) -> list[Attack]:
    """Those from anywhere are given for two owners only."""
    season, board, settings = history.season, history.season.board, history.settings
    if board is None or season.victory:
        return []
    owners = season.sides.ids
    # With no border to cross, whatever one owner cannot attack for holding it, another can.
    attackers = [o for o in owners if board.held[o]] if settings.reach == ADJACENT else owners[:2]
    return [attack for owner in attackers for attack in legal_attacks(board, owner, settings)]


def planned_stats(plan: Plan, history: History) -> Stats:
    contest = Contest(plan.owners, plan.attacker, plan.attack, history.season.board)
    return history.season.scoreboard.judge(contest, history.now).stats


def planned_earnings(plan: Plan, winner: str, history: History) -> dict[str, Payment]:
    """What each owner would be paid, by the rules that do not depend on the game's scores."""
    scoreboard, now, attack = history.season.scoreboard, history.now, plan.attack
    outcome = resolve(now.board, attack, winner, now.settings)[0] if attack and now.board else ""
    contest = Contest(plan.owners, plan.attacker, attack, now.board, winner, outcome == CAPTURED)
    payments = {}
    for owner, earnings in scoreboard.judge(contest, now).earnings.items():
        known = [formula for formula in earnings.formulas if not formula.rule.needs_scores]
        payment = Payment(now.day, now.round, None, earnings._replace(formulas=known), ())
        payments[owner], _ = scoreboard.accounts[owner].limited(payment, history.ruleset.resources)
    return payments
