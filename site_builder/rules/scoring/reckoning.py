"""What some rules gave one owner, with the reason for each amount.

A long campaign has millions of amounts and few are ever read, so the reasons are worked out from
the kept inputs only when someone asks.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from site_builder.ledger.names import singular
from site_builder.ledger.ruleset.model import BLANK, Unit
from site_builder.ledger.setup.game_map import GameMap
from site_builder.rules.scoring.formulas import Formula, amounts, lots
from site_builder.rules.scoring.inputs import Row
from site_builder.rules.territory.attacks import Attack
from site_builder.rules.territory.board import Board


class Line(NamedTuple):
    """One amount of a stat or a resource, with what caused it."""

    owner: str
    unit: Unit
    amount: int
    name: str
    why: str = ""

    @property
    def reason(self) -> str:
        """Such as "Mines: 2 × 10 gold"."""
        return f"{self.name}: {self.why}" if self.why else self.name


def quantity_text(amount: float, unit: Unit) -> str:
    """Such as "10 gold" or "2 VP"."""
    return f"{figure(amount)} {unit_name(amount, unit)}"


def unit_name(amount: float, unit: Unit) -> str:
    """As it follows that amount: "point" or "points"."""
    name = in_a_sentence(unit.name)
    return singular(name) if abs(amount) == 1 else name


def in_a_sentence(name: str) -> str:
    """A name loses its capital, unless it has others."""
    return name.lower() if name == name.capitalize() else name


def figure(number: float) -> str:
    return f"{int(number):,}".replace("-", "−")


@lru_cache(maxsize=4096)
def filled_in(text: str, game_map: GameMap | None, **known: str) -> str:
    """A rule's wording with its blanks filled. A blank with a capital gives a capital."""
    if game_map:
        words = game_map.words
        known |= {"home": words.landing, "paradrop": words.paradrop, "objective": words.objective}

    def fill(blank: str) -> str:
        word = known.get(blank.lower(), "")
        return word.capitalize() if blank[0].isupper() else word

    return BLANK.sub(lambda found: fill(found[1]), text)


class Reckoning(NamedTuple):
    owner: str
    formulas: Sequence[Formula]
    row: Row
    units: Mapping[str, Unit]
    board: Board | None
    attack: Attack | None = None

    def totals(self) -> dict[str, int]:
        """By the id of each stat or resource."""
        totals = dict.fromkeys(self.units, 0)
        for formula, amount in amounts(self.formulas, self.row):
            totals[formula.rule.to] += amount
        return totals

    def lines(self) -> Iterator[Line]:
        return (line for _, line in self.lines_by_formula())

    def lines_by_formula(self) -> Iterator[tuple[Formula, Line]]:
        for formula, amount in amounts(self.formulas, self.row):
            rule = formula.rule
            count = 1 if formula.each is None else self.row[formula.each]
            unit = self.units[rule.to]
            why = self._filled(rule.why, count) or _sum(formula, count, unit)
            if amount != formula.add * lots(count, formula.per):
                why = "; ".join(filter(None, (why, f"capped at {figure(formula.cap)}")))
            yield formula, Line(self.owner, unit, amount, self._filled(rule.name, count), why)

    def _filled(self, text: str, count: int) -> str:
        if "{" not in text:
            return text
        known = {blank: self._meaning(blank, count) for blank in _blanks_in(text)}
        return filled_in(text, self.board.map if self.board else None, **known)

    def _meaning(self, blank: str, count: int) -> str:
        attack, board = self.attack, self.board
        if blank in ("count", "s"):
            return figure(count) if blank == "count" else "s" * (count != 1)
        if not (attack and board):
            return ""
        origin, target = attack.origin, attack.target
        if blank == "adjacent":
            flanks = board.held[self.owner] & target.neighbour_bits & ~(origin.bit if origin else 0)
            return ", ".join([sector.name for sector in board.map.among(flanks)])
        if blank == "terrain":
            return target.terrain.name
        here = origin if self.owner == attack.attacker else target
        sector = {"to": target, "here": here}.get(blank)
        return sector.name if sector else ""


@lru_cache(maxsize=1024)
def _blanks_in(text: str) -> set[str]:
    return {blank.lower() for blank in BLANK.findall(text)}


def _sum(formula: Formula, count: int, unit: Unit) -> str:
    if formula.each is None:
        return ""
    product = f"{figure(lots(count, formula.per))} × {quantity_text(formula.add, unit)}"
    return f"{product} ({figure(count)} ÷ {formula.per})" if formula.per > 1 else product


class Stats:
    """What the rules before a game gave each of its owners."""

    __slots__ = ("_by_owner",)

    def __init__(self, by_owner: Mapping[str, Reckoning]) -> None:
        self._by_owner = by_owner

    def totals(self) -> dict[str, dict[str, int]]:
        """By stat, then by owner."""
        totals: dict[str, dict[str, int]] = {}
        for owner, reckoning in self._by_owner.items():
            for stat, total in reckoning.totals().items():
                totals.setdefault(stat, {})[owner] = total
        return totals

    def totals_of(self, owner: str) -> list[tuple[Unit, int]]:
        reckoning = self._by_owner[owner]
        return [(reckoning.units[stat], total) for stat, total in reckoning.totals().items()]

    def of(self, owner: str) -> list[Line]:
        return list(self._by_owner[owner].lines())

    def lines(self) -> list[Line]:
        """Those for attacking or defending, then the rest. In each, the attacker's come first."""
        ranked = [
            (_is_for_anyone(formula), not (r.attack and r.attack.attacker == r.owner), line)
            for r in self._by_owner.values()
            for formula, line in r.lines_by_formula()
        ]
        return [line for *_, line in sorted(ranked, key=lambda entry: entry[:2])]


def _is_for_anyone(formula: Formula) -> bool:
    return not any(
        test.measure.word.name in ("attacker", "defender") for test in formula.rule.tests
    )
