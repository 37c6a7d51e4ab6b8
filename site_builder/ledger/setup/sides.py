"""The owners of a campaign: its sides, or its players each as a side of one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from site_builder.ledger.names import Names, fold_loosely

DRAW = "draw"
NOBODY = "none"
COLOURS = {
    "Red": "#b3261e",
    "Blue": "#1d4f9c",
    "Green": "#2e7d32",
    "Gold": "#946200",
    "Purple": "#6a3d9a",
    "Teal": "#00747a",
    "Pink": "#b0257a",
    "Grey": "#37474f",
    "Olive": "#5b6b12",
    "Orange": "#b8480f",
    "Azure": "#0b6fa4",
    "Brown": "#5d4037",
}
"""For owners who choose none. The most unlike come first, since most campaigns need only a few."""


@dataclass(frozen=True, slots=True)
class Side:
    id: str
    name: str
    """A noun: "Allies". It may be plural or not, so text avoids making it a verb's subject."""
    adjective: str
    colour: str
    """As `#rrggbb`."""
    aliases: tuple[str, ...] = ()
    emblem: int = 0
    """Which shape marks its land."""
    initials: str = ""
    """They take the emblem's place where there are more owners than colours."""

    @property
    def words(self) -> tuple[str, ...]:
        return self.id, self.name, self.adjective, *self.aliases


class Sides:
    """In the order declared or, where they `are_players`, joined."""

    def __init__(self, *sides: Side, are_players: bool = False) -> None:
        self._by_id = {side.id: side for side in sides}
        self.ids = tuple(self._by_id)
        self.are_players = are_players

    def __iter__(self) -> Iterator[Side]:
        return iter(self._by_id.values())

    def __getitem__(self, side: str) -> Side:
        return self._by_id[side]

    @cached_property
    def _names(self) -> Names[str]:
        return Names(((word, side.id) for side in self for word in side.words), fold_loosely)

    def find(self, typed: str) -> str | None:
        """Always None among players, whom only the roster can find."""
        return None if self.are_players else self._names.find(typed)

    def among(self, ids: Iterable[str]) -> "Sides":
        """Just these, in the order given."""
        wanted = tuple(ids)
        if wanted == self.ids:
            return self
        return Sides(*map(self._by_id.__getitem__, wanted), are_players=self.are_players)

    def sector_of(self, owner: str) -> str:
        """Such as "Allied sector" or "sector of Fox’s"."""
        adjective = self[owner].adjective
        return f"sector of {adjective}" if self.are_players else f"{adjective} sector"

    def enemy(self, side: str) -> str:
        """For the two parties to a mission or a series. Among more, a side has no one enemy."""
        (other,) = (other for other in self.ids if other != side)
        return other


DEFAULT_SIDES = Sides(
    Side("allied", "Allies", "Allied", "#b3261e"),
    Side("axis", "Axis", "Axis", "#23262b", ("german", "germans"), emblem=1),
)
PLAYERS = Sides(are_players=True)
"""The owners while files are being read, before the roster is known."""
