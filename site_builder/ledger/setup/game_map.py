"""A checked map. Rules read its borders; only drawing reads its shapes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path

from site_builder.ledger.names import Names, fold_loosely
from site_builder.ledger.setup.sides import Sides

TEXTURES = ("plain", "fields", "hedges", "town", "marsh", "forest", "hills", "sand")

Point = tuple[float, float]
Ring = tuple[Point, ...]
Polygon = tuple[Ring, ...]
"""The outer ring, then any holes. A ring's last point repeats its first."""


@dataclass(frozen=True, slots=True)
class Terrain:
    id: str
    name: str
    texture: str
    """One of TEXTURES."""
    table: str
    """Suggested terrain for the gaming table."""
    flooded: bool


@dataclass(frozen=True, slots=True, eq=False)
class Sector:
    code: str
    name: str
    description: str
    slug: str
    index: int
    bit: int
    """`1 << index`. A set of sectors is an int, which keeps long replays fast."""
    terrain: Terrain
    holder: str | None
    """The side that holds it at the start, if any does."""
    objective: bool
    value: int
    landing: bool
    """Whether the map makes it a home. A player's home is on the board, not here."""
    source: str | None
    """The side that it supplies while that side holds it."""
    neighbours: tuple[str, ...]
    neighbour_bits: int
    polygons: tuple[Polygon, ...]
    label: Point
    """A point inside the shape, where the name goes."""


@dataclass(frozen=True, slots=True)
class SpecialRules:
    """Which side has each one-sided rule; None where none has it."""

    initiative: str | None
    paradrop: str | None
    landing: str | None
    objectives: str | None
    scenario_tie: str | None

    def roles_of(self, side: str) -> frozenset[str]:
        """Every side that need not take the objectives has the role `defence`."""
        roles = {role.name for role in fields(self) if getattr(self, role.name) == side}
        return frozenset(roles | ({"defence"} if self.objectives not in (side, None) else set()))


@dataclass(frozen=True, slots=True)
class Words:
    """What this map calls things, in lower case."""

    objective: str
    objectives: str
    landing: str
    paradrop: str


@dataclass(frozen=True, slots=True)
class Caption:
    """A name written on the map outside any sector, such as a sea's."""

    text: str
    at: Point


@dataclass(frozen=True, slots=True)
class Landmarks:
    """The sets of sectors that a ruleset can count. With no map, all are empty."""

    objectives: int = 0
    flooded: int = 0
    terrain: dict[str, int] = field(default_factory=dict)
    """By each terrain's id and name, loosely folded."""
    values: dict[int, int] = field(default_factory=dict)
    bits: dict[str, int] = field(default_factory=dict)
    """Each sector by itself, by its code."""


@dataclass(frozen=True, eq=False)
class GameMap:
    id: str
    """For addresses, so in ASCII."""
    title: str
    credit: str
    sides: Sides
    special: SpecialRules
    words: Words
    terrain: dict[str, Terrain]
    sectors: dict[str, Sector]
    borders: tuple[tuple[str, str], ...]
    coordinates: str
    """`lonlat`, or `plane` with y growing upward."""
    surround: str
    """What lies outside the sectors: `sea` or `paper`."""
    captions: tuple[Caption, ...]
    background: Path | None
    background_bounds: tuple[float, float, float, float] | None
    """West, south, east and north edges of the picture; None fits it to the sectors."""
    labels: bool
    """False where the picture has the sectors' names on it already."""
    folder: Path
    is_cards: bool
    """Whether it has no geography, so that its shapes are only cards laid out in rows."""
    shows_values: bool
    """Whether the ruleset counts its sectors' values."""
    markers_name: str
    """What its markers stand for, by the ruleset. Empty if it gives none."""

    @property
    def name(self) -> str:
        """What `map` calls it in a campaign's files."""
        return self.folder.name.lower()

    @cached_property
    def in_order(self) -> tuple[Sector, ...]:
        return tuple(self.sectors.values())

    @cached_property
    def all_bits(self) -> int:
        return (1 << len(self.sectors)) - 1

    @cached_property
    def objective_bits(self) -> int:
        return self.bits(lambda sector: sector.objective)

    @cached_property
    def landmarks(self) -> Landmarks:
        by_terrain = dict.fromkeys(self.terrain.values(), 0)
        values: dict[int, int] = {}
        for sector in self.in_order:
            by_terrain[sector.terrain] |= sector.bit
            values[sector.value] = values.get(sector.value, 0) | sector.bit
        terrain = {fold_loosely(kind.name): bits for kind, bits in by_terrain.items()}
        terrain |= {fold_loosely(kind.id): bits for kind, bits in by_terrain.items()}
        flooded = self.bits(lambda sector: sector.terrain.flooded)
        each = {code: sector.bit for code, sector in self.sectors.items()}
        return Landmarks(self.objective_bits, flooded, terrain, values, each)

    @cached_property
    def source_bits(self) -> dict[str, int]:
        return {
            side: sum(sector.bit for sector in self.in_order if sector.source == side)
            for side in self.sides.ids
        }

    @cached_property
    def _names(self) -> Names[Sector]:
        return Names(((w, s) for s in self.in_order for w in (s.code, s.name)), fold_loosely)

    def find(self, typed: str) -> Sector | None:
        return self.sectors.get(typed) or self._names.find(typed)

    def bits(self, test: Callable[[Sector], bool]) -> int:
        return sum(sector.bit for sector in self.in_order if test(sector))

    def among(self, bits: int) -> Iterator[Sector]:
        """The sectors in a set, in the map's order."""
        sectors = self.in_order
        while bits:
            lowest = bits & -bits
            yield sectors[lowest.bit_length() - 1]
            bits ^= lowest
