"""The map at one moment. A board never changes; each change makes a new one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from site_builder.ledger.fields.schema import NO_ENTRIES
from site_builder.ledger.records.kinds import SectorChange
from site_builder.ledger.setup.game_map import GameMap, Sector
from site_builder.ledger.setup.sides import NOBODY
from site_builder.rules.territory.supply import SUPPLIED, best_routes


class Held(dict[str, int]):
    """Each owner's sectors. An owner with none may be left out."""

    def __missing__(self, owner: str) -> int:
        return 0


@dataclass(slots=True, eq=False, repr=False)
class Board:
    """Every int is a set of sectors, as in `Sector.bit`."""

    map: GameMap
    supply: str
    """The `supply` setting."""
    held: Held
    occupied: int
    """All that are not neutral."""
    homes: int
    airheads: int
    markers: Mapping[str, int]
    supplied: int

    @classmethod
    def opening(cls, game_map: GameMap, supply: str) -> Board:
        held = Held()
        for sector in game_map.in_order:
            if sector.holder:
                held[sector.holder] |= sector.bit
        homes = game_map.bits(lambda sector: sector.landing)
        return cls(game_map, supply, held, sum(held.values()), homes, 0, {}, 0)._settled(held)

    def holder(self, sector: Sector) -> str | None:
        """None for a neutral sector."""
        if self.occupied & (bit := sector.bit):
            for owner, sectors in self.held.items():
                if sectors & bit:
                    return owner
        return None

    def is_supplied(self, sector: Sector) -> bool:
        return bool(self.supplied & sector.bit)

    def is_home(self, sector: Sector) -> bool:
        return bool(self.homes & sector.bit)

    def is_airhead(self, sector: Sector) -> bool:
        return bool(self.airheads & sector.bit)

    def is_source(self, sector: Sector) -> bool:
        """Whether the sector supplies its present holder."""
        holder = self.holder(sector)
        return bool(holder and self.sources(holder) & sector.bit)

    def markers_on(self, sector: Sector) -> int:
        return self.markers.get(sector.code, 0)

    def sources(self, owner: str) -> int:
        return (self.map.source_bits[owner] | self.homes | self.airheads) & self.held[owner]

    def sector_count(self, owner: str) -> int:
        return self.held[owner].bit_count()

    def largest_first(self) -> list[str]:
        """The owners who hold any land."""
        return sorted(self.held, key=lambda owner: (-self.sector_count(owner), owner))

    def objective_count(self, owner: str) -> int:
        return (self.held[owner] & self.map.objective_bits).bit_count()

    def supply_routes(self) -> dict[str, tuple[Sector, ...]]:
        """Each sector's best route to a source of its holder's, itself first.

        An unsupplied sector's route is blocked at sectors that its holder lacks. It is empty if
        there is no source, no holder, or no rule of supply.
        """
        routes: dict[str, tuple[Sector, ...]] = dict.fromkeys(self.map.sectors, ())
        for owner, held in self.held.items():
            own = best_routes(self.map, self.supply, held, self.sources(owner))
            routes |= {sector.code: own.get(sector.code, ()) for sector in self.map.among(held)}
        return routes

    def captured(self, sector: Sector, owner: str, *, airhead: bool = False) -> Board:
        return self.ruled({sector.code: SectorChange(holder=owner, airhead=airhead)})

    def with_home(self, sector: Sector, owner: str) -> Board:
        board = self.captured(sector, owner)
        board.homes |= sector.bit
        return board._settled([owner])

    def with_markers(self, sector: Sector, count: int) -> Board:
        return self.ruled({sector.code: SectorChange(markers=count)})

    def with_supply(self, supply: str) -> Board:
        board = self._copy()
        board.supply = supply
        return board._settled(board.held)

    def ruled(self, changes: Mapping[str, SectorChange]) -> Board:
        """Make every change at once, so that only the final board decides supply."""
        if not changes:
            return self
        board, markers = self._copy(), {}
        touched: set[str | None] = set()
        for code, change in changes.items():
            sector = self.map.sectors[code]
            if change.holder is not None or change.airhead is not None:
                touched.add(holder := self.holder(sector))
                if change.holder not in (None, holder or NOBODY):
                    touched.add(holder := board._hand_over(sector, holder, change.holder))
                    markers[code] = 0
                if change.airhead is not None and holder and holder == self.map.special.paradrop:
                    board.airheads = board.airheads & ~sector.bit | sector.bit * change.airhead
            if change.markers is not None:
                markers[code] = change.markers
        return board._settled(filter(None, touched), markers)

    def same_as(self, other: Board) -> bool:
        parts = ("held", "homes", "airheads", "markers", "supplied")
        return all(getattr(self, part) == getattr(other, part) for part in parts)

    # The rest act on a new board, before anything else has seen it.

    def _copy(self) -> Board:
        return Board(
            *(self.map, self.supply, self.held, self.occupied),
            *(self.homes, self.airheads, self.markers, self.supplied),
        )

    def _hand_over(self, sector: Sector, old: str | None, new: str | None) -> str | None:
        self.held = held = Held(self.held)
        if old and not (held[old] & ~sector.bit):
            del held[old]
        elif old:
            held[old] &= ~sector.bit
        self.airheads &= ~sector.bit
        self.occupied &= ~sector.bit
        if new is None or new == NOBODY:
            return None
        held[new] |= sector.bit
        self.occupied |= sector.bit
        return new

    def _settled(self, owners: Iterable[str], marked: Mapping[str, int] = NO_ENTRIES) -> Board:
        """Work out these owners' supply, set these markers, and take off any that have none."""
        supplied, reached = self.supplied & self.occupied, SUPPLIED[self.supply]
        for owner in owners:
            held = self.held[owner]
            supplied = supplied & ~held | reached(self.map, held, self.sources(owner))
        markers = {**self.markers, **marked}
        for sector in self.map.among(self.supplied & ~supplied):
            markers.pop(sector.code, None)
        for code, count in marked.items():
            if not (count and self.map.sectors[code].bit & supplied):
                markers.pop(code, None)
        # Boards share their markers until those change, or copies would fill a long war's memory.
        self.markers = self.markers if markers == self.markers else markers
        self.supplied = supplied
        return self
