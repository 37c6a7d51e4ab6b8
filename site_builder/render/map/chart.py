"""A map's shapes, projected on to the drawing's plane, with its coast and borders traced."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise

from site_builder.ledger.setup.game_map import GameMap, Point, Sector
from site_builder.render.map import plane
from site_builder.render.map.plane import Box, Edge, Line, Spot

# Lettering and symbols have fixed sizes, and the map is scaled to suit them.
SECTOR_WIDTH = 160
_SMALLEST_MAP = 1500
_MARGIN = {"sea": 64, "paper": 36}
_OFFSHORE_NAME = 190, 110
# Land runs off the sheet where this share of a side is dead straight.
_CUT_SHARE = 0.45
# A shared edge this short is only a corner where sectors meet.
_CORNER = 6
# Tracing a picture leaves longer ones: this share of a typical sector's width.
_TRACED_CORNER = 0.055
# A picture is shown whole, unless its area is more than this many times the land's.
_ROOMIEST_PICTURE = 2.5
_KM_PER_DEGREE = 111.2


@dataclass(frozen=True, slots=True)
class Border:
    one: Sector
    other: Sector
    middle: Spot
    bearing: int
    """The way across it, from `one` to `other`."""
    drawn: bool
    """False if the shapes do not touch."""


@dataclass(frozen=True, slots=True)
class Shore:
    """Where a landing sector meets the sea."""

    line: Line
    middle: Spot
    seaward: int

    @property
    def arrowhead(self) -> Spot:
        return plane.stepped(self.middle, self.seaward, 32)

    def name_at(self, width: float, height: float) -> Spot:
        """The middle of a name of this size, written just beyond the arrowhead."""
        across, down = math.cos(math.radians(self.seaward)), math.sin(math.radians(self.seaward))
        clear = min(
            (width / 2 + 36) / (abs(across) or 1e-9), (height / 2 + 36) / (abs(down) or 1e-9)
        )
        return plane.stepped(self.arrowhead, self.seaward, clear + 8)


class Chart:
    def __init__(self, game_map: GameMap) -> None:
        self.map = game_map
        self._set_projection()
        self.rings = {sector.code: self._rings(sector) for sector in game_map.in_order}
        self.paths = {code: plane.path_data(rings) for code, rings in self.rings.items()}
        self.points = {sector.code: self.project(sector.label) for sector in game_map.in_order}
        self.boxes = {
            code: Box.around([self.points[code], *(spot for ring in rings for spot in ring)])
            for code, rings in self.rings.items()
        }
        self.edges = self._edges_between()
        """Each sector's edges, by the sector on their far side."""
        outer = {code: own.get(None, []) for code, own in self.edges.items()}
        self.coast = plane.joined([edge for own in outer.values() for edge in own])
        self.borders = [self._border(one, other) for one, other in game_map.borders]
        self.barred = [
            (one, other)
            for one, own in self.edges.items()
            for other in own
            if other and one < other and other not in game_map.sectors[one].neighbours
        ]
        """The shapes that touch with no listed border."""
        corner = self._typical * _TRACED_CORNER if game_map.background else _CORNER
        # A map that lists no borders has no way across to deny.
        self.barriers = [
            line
            for one, other in (self.barred if game_map.borders else ())
            for line in plane.joined(self.edges[one][other])
            if plane.length(line) > corner
        ]
        self._land = Box.around(spot for box in self.boxes.values() for spot in box.corners)
        self.shores = {
            sector.code: shore
            for sector in game_map.in_order
            if sector.landing and sector.holder == game_map.special.landing
            if (shore := self._shore(outer[sector.code]))
        }
        self.view = self._view()

    def project(self, point: Point) -> Spot:
        x = (point[0] - self._west) * self._squeeze * self._scale
        return round(x), round((self._north - point[1]) * self._scale)

    @property
    def units_per_km(self) -> float | None:
        return self._scale / _KM_PER_DEGREE if self.map.coordinates == "lonlat" else None

    @property
    def background_box(self) -> Box:
        if self.map.background_bounds is None:
            return self._land
        west, south, east, north = self.map.background_bounds
        return Box.around([self.project((west, north)), self.project((east, south))])

    def path_of(self, sectors: Iterable[Sector]) -> str:
        return "".join(self.paths[sector.code] for sector in sectors)

    def outline(self, bits: int) -> list[Line]:
        """The rings round a set of sectors."""
        sectors = self.map.sectors
        return plane.joined(
            [
                edge
                for sector in self.map.among(bits)
                for other, edges in self.edges[sector.code].items()
                if not (other and sectors[other].bit & bits)
                for edge in edges
            ]
        )

    def crossing(self, one: str, other: str) -> Edge:
        """The way between two sectors that do not touch: from shore to shore."""
        ends = [
            [spot for ring in self.rings[c] for spot in ring] or [self.points[c]]
            for c in (one, other)
        ]
        start = min(ends[0], key=lambda spot: math.dist(spot, self.points[other]))
        end = min(ends[1], key=lambda spot: math.dist(spot, start))
        return (
            (start, end) if math.dist(start, end) > 40 else (self.points[one], self.points[other])
        )

    def is_clear(self, box: Box) -> bool:
        """Whether a box lies wholly outside the sectors."""
        return not any(self.shows(box, code) for code in self.boxes)

    def shows(self, box: Box, code: str) -> bool:
        """Whether any of a sector is in a box. A near miss by a long slanting edge counts."""
        left, top, right, bottom = box
        return self.boxes[code].meets(box) and (
            any(
                (ax > left or bx > left)
                and (ax < right or bx < right)
                and (ay > top or by > top)
                and (ay < bottom or by < bottom)
                for ring in self.rings[code]
                for (ax, ay), (bx, by) in pairwise(ring)
            )
            or plane.encloses(self.rings[code], box.centre)
        )

    def _set_projection(self) -> None:
        outers = [polygon[0] for sector in self.map.in_order for polygon in sector.polygons]
        xs, ys = zip(*(point for ring in outers for point in ring), strict=True)
        self._west: float = min(xs)
        self._north: float = max(ys)
        middle = math.radians((min(ys) + max(ys)) / 2)
        self._squeeze = math.cos(middle) if self.map.coordinates == "lonlat" else 1.0
        area = sum(abs(plane.signed_area(ring)) for ring in outers) * self._squeeze
        extent: float = max((max(xs) - min(xs)) * self._squeeze, max(ys) - min(ys)) or 1.0
        typical = math.sqrt(area / len(self.map.sectors)) or extent
        self._scale = max(SECTOR_WIDTH / typical, _SMALLEST_MAP / extent)
        self._typical = typical * self._scale

    def _rings(self, sector: Sector) -> list[Line]:
        """Outer rings run clockwise and holes the other way, so land is on each edge's right."""
        rings: list[Line] = []
        for polygon in sector.polygons:
            for position, points in enumerate(polygon):
                ring = [spot for spot, _ in groupby(map(self.project, points))]
                if len(ring) > 3:
                    clockwise = plane.signed_area(ring) > 0
                    rings.append(ring if clockwise == (position == 0) else ring[::-1])
        return rings

    def _edges(self, code: str) -> list[Edge]:
        return [edge for ring in self.rings[code] for edge in pairwise(ring)]

    def _edges_between(self) -> dict[str, dict[str | None, list[Edge]]]:
        owners = {edge: code for code in self.rings for edge in self._edges(code)}
        between: dict[str, dict[str | None, list[Edge]]] = {code: {} for code in self.rings}
        for (start, end), code in owners.items():
            between[code].setdefault(owners.get((end, start)), []).append((start, end))
        return between

    def _border(self, one: str, other: str) -> Border:
        if shared := self.edges[one].get(other):
            longest = max(plane.joined(shared), key=plane.length)
            middle, bearing = plane.along(longest, 0.5), _outward(longest)
        else:
            start, end = self.crossing(one, other)
            middle, bearing = plane.along([start, end], 0.5), plane.bearing(start, end)
        return Border(self.map.sectors[one], self.map.sectors[other], middle, bearing, bool(shared))

    def _cut_sides(self) -> list[bool]:
        """For left, top, right and bottom: whether the land is cut off there, not a coast."""
        cut = []
        for side, limit in enumerate(self._land):
            axis = side % 2
            straight = math.fsum(
                math.dist(a, b)
                for line in self.coast
                for a, b in pairwise(line)
                if a[axis] == b[axis] == limit
            )
            cut.append(straight > _CUT_SHARE * (self._land.width if axis else self._land.height))
        return cut if self.map.surround == "sea" and not all(cut) else [False] * 4

    def _shore(self, outer: list[Edge]) -> Shore | None:
        if self.map.surround != "sea" or not outer:
            return None
        line = max(plane.joined(outer), key=plane.length)
        shore = Shore(line, plane.along(line, 0.5), _outward(line))
        offshore = plane.stepped(shore.middle, shore.seaward, 110)
        for side, cut in enumerate(self._cut_sides()):
            if cut and (offshore[side % 2] > self._land[side]) == (side > 1):
                return None
        return shore if self.is_clear(Box.centred(offshore, 90, 50)) else None

    def _view(self) -> Box:
        spots = list(self._land.grown(_MARGIN[self.map.surround]).corners)
        if self.map.background and self.map.background_bounds:
            whole, land = self.background_box, self._land
            if whole.width * whole.height <= _ROOMIEST_PICTURE * land.width * land.height:
                return Box.around([*whole.corners, *land.corners, *self._outlying()])
        inside, outside = self._land.grown(-4), Box.around([*spots, *self._outlying()])
        return Box(*((inside if cut else outside)[n] for n, cut in enumerate(self._cut_sides())))

    def _outlying(self) -> list[Spot]:
        """The corners of whatever is written beyond the land."""
        spots: list[Spot] = []
        for shore in self.shores.values():
            spots += Box.centred(shore.name_at(*_OFFSHORE_NAME), *_OFFSHORE_NAME).grown(12).corners
        for caption in self.map.captions:
            spots += Box.centred(self.project(caption.at), 0, 100).corners
        return spots


def _outward(line: Line) -> int:
    """The bearing that leaves a sector across the middle of one of its sides."""
    return plane.bearing(plane.along(line, 0.15), plane.along(line, 0.85)) - 90
