"""The geometry of map making, on a flat plane. Neighbouring shapes share their very vertices."""

import math
from collections.abc import Sequence
from contextlib import suppress

import shapely
from shapely import MultiPoint, MultiPolygon, Polygon, STRtree
from shapely.errors import GEOSException
from shapely.geometry.base import BaseGeometry
from shapely.ops import polylabel

from site_builder.ledger.setup.game_map import Point

# Lengths as fractions of a typical sector's width.
_BEND = 0.028
_BEND_STEP = 0.16
_GAP = 0.02
_CORNER = 0.05
_DETAIL = 0.008
_FINE = 0.001


def typical_width(shapes: Sequence[BaseGeometry]) -> float:
    return math.sqrt(sum(shape.area for shape in shapes) / len(shapes))


def hexagon(column: int, row: int) -> Polygon:
    """A flat-topped hexagon. Rows run down the page, and odd columns sit half a row lower."""
    corners = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
    x, y = 3 * column, -2 * row - column % 2
    return Polygon([((x + dx) * 50, (y + dy) * 86.6) for dx, dy in corners])


def discs(points: Sequence[Point], widest: float) -> list[BaseGeometry]:
    """One about each point: all alike, but for any that would crowd another."""
    gaps = [min((math.dist(p, q) for q in points if q != p), default=math.inf) for p in points]
    usual = min(widest / 2, 0.27 * sorted(gaps)[len(gaps) // 2])
    return [
        shapely.Point(point).buffer(min(usual, 0.4 * gap), quad_segs=12)
        for point, gap in zip(points, gaps, strict=True)
    ]


def outline_around(points: Sequence[Point]) -> BaseGeometry:
    """A rounded outline that leaves the outermost points a sector of ordinary size."""
    spacing = sum(min(math.dist(p, q) for q in points if q != p) for p in points) / len(points)
    return MultiPoint(points).convex_hull.buffer(spacing * 0.6, quad_segs=5)


def cells(points: Sequence[Point], outline: BaseGeometry) -> list[BaseGeometry]:
    """The land nearest to each point, with borders bent a little so that they look surveyed."""
    width = math.sqrt(outline.area / len(points))
    frame = shapely.union(outline, MultiPoint(points)).envelope.buffer(width, join_style="mitre")
    # GEOS makes broken cells where four points lie on a circle, as they do on any regular grid.
    nudge = width * 1e-6
    nudged = [
        (x + nudge * math.sin(n * n), y + nudge * math.cos(n * n))
        for n, (x, y) in enumerate(points)
    ]
    straight = shapely.voronoi_polygons(MultiPoint(nudged), extend_to=frame, ordered=True)
    clipped = [cell.intersection(frame) for cell in straight.geoms]
    edges = _noded([cell.boundary for cell in clipped], width)
    bent = _bend(edges.segmentize(width * _BEND_STEP), width)
    owners = [_bend(cell.segmentize(width * _BEND_STEP), width) for cell in clipped]
    faces = shapely.polygonize([_noded([bent, outline.boundary], width)]).geoms
    ashore = [face for face in faces if outline.contains(face.point_on_surface())]
    return _finished(_share_out(ashore, owners), width)


def fitted(shapes: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    """Close hairline gaps between shapes drawn by hand. An overlap goes to the earlier shape."""
    width = typical_width(shapes)
    plain = [_plain(shape, width) for shape in shapes]
    exact = list(shapely.coverage_clean(plain, merge_strategy="min_index"))
    gentle, firm = (_snapped(plain, exact, width * reach, width) for reach in (_FINE * 2, _GAP))
    chosen = firm if _needs_firm_snapping(shapes, gentle, firm, width) else gentle
    return _finished(_with_the_smallest(chosen, shapes), width)


def untidy_corners(
    shapes: Sequence[BaseGeometry], drawn: Sequence[BaseGeometry], *, traced: bool
) -> set[tuple[int, int]]:
    """The pairs that were drawn to meet at a corner, and that fitting gave a stub of border.

    Where they were `traced`, the tracing itself leaves such stubs.
    """
    longest = typical_width(shapes) * _CORNER
    return {
        (one, other)
        for (one, other), length in shared_edges(shapes).items()
        if length < min(longest, shapes[one].length / 10, shapes[other].length / 10)
        and (traced or _shared_length(drawn[one], drawn[other]) < length / 2)
    }


def polygonal(shape: BaseGeometry) -> BaseGeometry:
    """The area that a shape encloses, even if its outline crosses itself."""
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)


def shared_edges(shapes: Sequence[BaseGeometry]) -> dict[tuple[int, int], float]:
    """The length of each border, by its shapes' positions. Meeting at a corner is no border."""
    pairs = sorted(STRtree(shapes).query(shapes, predicate="intersects").T.tolist())
    lengths = {
        (one, other): _shared_length(shapes[one], shapes[other])
        for one, other in pairs
        if one < other
    }
    shortest = typical_width(shapes) * _DETAIL
    return {pair: length for pair, length in lengths.items() if length > shortest}


def label_point(shape: BaseGeometry) -> Point:
    """The middle of the shape's largest part, or its roomiest spot if the middle is cramped."""
    part = max(shapely.get_parts(shape), key=lambda polygon: polygon.area)
    roomiest = polylabel(part, math.sqrt(part.area) / 100)
    middle = part.centroid
    has_room = part.boundary.distance(middle) > 0.75 * part.boundary.distance(roomiest)
    chosen = middle if has_room and part.contains(middle) else roomiest
    return chosen.x, chosen.y


def _noded(lines: Sequence[BaseGeometry], width: float) -> BaseGeometry:
    return shapely.union_all(lines, grid_size=10 ** math.floor(math.log10(width / 10_000)))


def _bend(shape: BaseGeometry, width: float) -> BaseGeometry:
    """Ripple the plane too gently to fold it, so that cells keep their neighbours."""

    def ripple(u: float, v: float) -> float:
        return width * _BEND * (math.sin(7.1 * u + 2.3 * v) + 0.5 * math.sin(13.7 * u - 5.9 * v))

    def moved(x: float, y: float) -> Point:
        return x + ripple(y / width, x / width), y + ripple(x / width, -y / width)

    points = shapely.get_coordinates(shape).tolist()
    return shapely.set_coordinates(shape, [moved(x, y) for x, y in points])


def _share_out(faces: Sequence[BaseGeometry], owners: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    """Give each face to the first owner that covers it. An owner may end up empty."""
    tree = STRtree(owners)
    owned: list[list[BaseGeometry]] = [[] for _ in owners]
    for face in faces:
        if covering := tree.query(face.point_on_surface(), predicate="intersects").tolist():
            owned[min(covering)].append(face)
    return [shapely.union_all(parts) if parts else MultiPolygon() for parts in owned]


def _plain(shape: BaseGeometry, width: float) -> BaseGeometry:
    """Without the detail that no map could show, and that would only slow the fitting."""
    return MultiPolygon(_large_parts(_simplified(shape, width * _FINE / 2), width * _DETAIL / 2))


def _simplified(shape: BaseGeometry, tolerance: float) -> BaseGeometry:
    """One that would vanish stays as it is."""
    return polygonal(shape.simplify(tolerance, preserve_topology=False)) or shape


def _snapped(
    shapes: Sequence[BaseGeometry], exact: list[BaseGeometry], reach: float, width: float
) -> list[BaseGeometry]:
    """On a coast finer than its reach, GEOS may fail or drop land, so shorter ones are tried."""
    while reach > width * _FINE:
        # Detail far finer than the reach would not survive it, and makes failure likelier.
        coarse = [_simplified(shape, reach / 4) for shape in shapes]
        with suppress(GEOSException):
            snapped = shapely.coverage_clean(
                coarse, gap_width=width * _GAP, snapping_distance=reach, merge_strategy="min_index"
            )
            if not any(_is_lost(*pair, reach) for pair in zip(exact, snapped, strict=True)):
                return list(snapped)
        reach *= 0.8
    return exact


def _is_lost(before: BaseGeometry, after: BaseGeometry, reach: float) -> bool:
    """Whether more has gone than moving its edges explains. The smallest are put back later."""
    explained = min(before.area / 2, max(before.area / 10, before.length * reach / 2))
    return before.area > (reach * 4) ** 2 and before.area - after.area > explained


def _needs_firm_snapping(
    drawn: Sequence[BaseGeometry],
    gentle: Sequence[BaseGeometry],
    firm: Sequence[BaseGeometry],
    width: float,
) -> bool:
    """It blunts a coast and swallows short borders, so it is for files with gaps to close."""
    found, wanted, corner = shared_edges(gentle), shared_edges(firm), width * _CORNER
    long = [pair for pair, length in wanted.items() if length > corner]
    if all(found.get(pair, 0) > 0.8 * wanted[pair] for pair in long) and all(
        pair in wanted for pair, length in found.items() if length > corner * 3
    ):
        return False
    # In a surveyed file the few gaps are straits, and the short borders are real.
    swallowed = shared_edges(drawn).keys() & found.keys() - wanted.keys()
    return len(swallowed) <= sum(pair not in found for pair in long)


def _shared_length(one: BaseGeometry, other: BaseGeometry) -> float:
    return one.boundary.intersection(other.boundary).length


def _with_the_smallest(
    cleaned: Sequence[BaseGeometry], drawn: Sequence[BaseGeometry]
) -> list[BaseGeometry]:
    """Put back any shape so small that snapping swallowed it, unless an earlier one covers it."""
    lost = [
        index
        for index, shape in enumerate(drawn)
        if cleaned[index].is_empty
        and not shapely.intersects(drawn[:index], shape.point_on_surface()).any()
    ]
    if not lost:
        return list(cleaned)
    first = [drawn[index] for index in lost]
    stamped = list(shapely.coverage_clean([*first, *cleaned], merge_strategy="min_index"))
    restored = dict(zip(lost, stamped, strict=False))
    return [restored.get(index, shape) for index, shape in enumerate(stamped[len(lost) :])]


def _finished(shapes: Sequence[BaseGeometry], width: float) -> list[BaseGeometry]:
    """Simplified together, and without rocks and ponds too small to see."""
    detail = width * _DETAIL
    simple = shapely.coverage_simplify([shape or MultiPolygon() for shape in shapes], detail)
    kept = [_large_parts(shape, detail) for shape in simple]
    insides = STRtree([part.point_on_surface() for parts in kept for part in parts])

    def filled(part: Polygon) -> Polygon:
        holes = [Polygon(ring) for ring in part.interiors]
        open_holes = (
            h for h in holes if not _is_speck(h, detail) or len(insides.query(h, "contains"))
        )
        return Polygon(part.exterior, [hole.exterior for hole in open_holes])

    return [MultiPolygon([filled(part) for part in parts]) for parts in kept]


def _large_parts(shape: BaseGeometry, detail: float) -> list[Polygon]:
    """The largest stays, however small."""
    parts = [part for part in shapely.get_parts(shape) if part.area]
    largest = max(parts, key=lambda part: part.area, default=None)
    return [part for part in parts if part is largest or not _is_speck(part, detail)]


def _is_speck(polygon: Polygon, detail: float) -> bool:
    breadth = 4 * polygon.area / polygon.length
    return breadth < detail
