"""GeoJSON as other programs export it."""

import json
import math
from random import Random

import pytest
import shapely
from shapely.geometry import mapping

from site_builder.ledger.setup.shapes import read_shapes
from site_builder.organise.mapmaking import shapes
from site_builder.organise.mapmaking.make import make_map
from site_builder.organise.mapmaking.points import from_points
from site_builder.organise.mapmaking.polygons import from_polygons
from site_builder.organise.mapmaking.setting import setting_of
from site_builder.problems import DataError
from site_builder.render.map.chart import Chart
from site_builder.render.map.drawing import MapArt

PIN = {"type": "Point", "coordinates": [1.5, 0.5]}
ROAD = {"type": "LineString", "coordinates": [[0, 0], [3, 1]]}
CHAIN = (("A", "B"), ("B", "C"))


def ring(west, east, south=0, north=1):
    return [[west, south], [east, south], [east, north], [west, north], [west, south]]


def polygon(*rings):
    return {"type": "Polygon", "coordinates": rings}


def parts(*rings):
    return {"type": "MultiPolygon", "coordinates": [[outer] for outer in rings]}


def feature(geometry, **properties):
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def named(*geometries):
    return [feature(g, name=name) for name, g in zip("ABCD", geometries, strict=False)]


def in_a_row(*properties):
    return [feature(polygon(ring(n, n + 1)), **own) for n, own in enumerate(properties)]


@pytest.fixture
def made(tmp_path, monkeypatch):
    """The map, whose borders must all be drawn as listed, and its warnings."""
    monkeypatch.setattr(MapArt, "png", lambda *_: b"preview")

    def make(content, points=""):
        if isinstance(content, list):
            content = {"type": "FeatureCollection", "features": content}
        file, sheet = tmp_path / "given.geojson", tmp_path / "places.csv"
        file.write_text(json.dumps(content))
        sheet.write_text(points)
        draft = from_points(sheet, file) if points else from_polygons(file)
        made = make_map(draft, tmp_path / "sectors/new", setting_of(tmp_path))
        made.save()
        game_map, warnings = made.game_map, made.warnings
        assert all(border.drawn for border in Chart(game_map).borders)
        return game_map, "\n".join(warning.message for warning in warnings)

    return make


MIDDLES = {
    "with a pin": {"type": "GeometryCollection", "geometries": [PIN, polygon(ring(1, 2))]},
    "heights and measures": polygon([[x, y, 12, None] for x, y in ring(1, 2)]),
    "not closed": polygon(ring(1, 2)[:-1]),
    "collapsed hole": polygon(ring(1, 2), [[1.5, 0.5], [1.5, 0.5]]),
    "collapsed part": parts(ring(1, 2), ring(5, 5), []),
    "in halves": parts(ring(1, 1.5), ring(1.5, 2)),
    "with a rock": parts(ring(1, 2), ring(1.5, 1.50001, 2, 2.00001)),
}


@pytest.mark.parametrize("how", MIDDLES)
def test_an_area_is_read_however_it_is_written(made, how):
    game_map, warnings = made(named(polygon(ring(0, 1)), MIDDLES[how], polygon(ring(2, 3))))
    assert (game_map.borders, warnings) == (CHAIN, "")


@pytest.mark.parametrize("how", ["with a pin", "heights and measures", "collapsed part"])
def test_a_maps_own_shapes_may_be_edited_in_such_a_program(tmp_path, how):
    content = {"features": [feature(MIDDLES[how], code="B")]}
    (tmp_path / "shapes.geojson").write_text(json.dumps(content))
    assert read_shapes(tmp_path, "new", ["B"])["B"].polygons == ((tuple(map(tuple, ring(1, 2))),),)


def test_bare_geometries_are_a_sector_each(made):
    geometries = [polygon(ring(0, 1)), PIN, polygon(ring(1, 2))]
    game_map, _ = made({"type": "GeometryCollection", "geometries": geometries})
    assert game_map.borders == (("S1", "S2"),)


def test_what_has_no_area_is_left_out_by_name(made):
    extras = [feature(ROAD, name="Road"), feature(None), feature(PIN, name="Inn")]
    game_map, warnings = made([*in_a_row({}, {}), *extras])
    assert len(game_map.sectors) == 2
    assert "no area: Road and feature 4;" in warnings


def test_a_name_beats_a_title_and_an_empty_value_beats_nothing(made):
    properties = {"name": "A", "title": ""}, {"title": "x", "NAME": "B"}, {"name": "", "title": "C"}
    assert made(in_a_row(*properties))[0].borders == CHAIN


def test_another_programs_properties_are_not_taken_for_ours(made):
    theirs = {"source": "Survey of 1998", "code": 44, "landing": "grass strip", "holder": {"id": 1}}
    game_map, warnings = made(in_a_row(*({"name": name, **theirs} for name in "ABC")))
    assert game_map.borders == CHAIN
    assert [line.split("`")[1] for line in warnings.splitlines()] == ["landing", "code", "source"]


def test_a_slip_among_our_own_properties_is_still_an_error(made):
    with pytest.raises(DataError, match="source Bleu is not a side"):
        made(in_a_row({"source": "Red"}, {"source": "Bleu"}))


def test_with_no_name_the_properties_that_could_serve_are_listed(made):
    properties = ({"FID": n, "LAND": "Mercia", "NAME_2": "XY"[n] + "shire"} for n in range(2))
    game_map, warnings = made(in_a_row(*properties))
    assert list(game_map.sectors) == ["S1", "S2"]
    assert "`NAME_2` (Xshire) or `FID` (0) could serve" in warnings


@pytest.mark.parametrize(
    "middle",
    [
        parts(ring(179, 180.00000000000006), ring(-180, -179)),
        polygon(ring(179, -179)),
        polygon(ring(179, 181)),
    ],
    ids=["cut in two", "stepping across", "running on"],
)
def test_a_map_across_the_180th_meridian_is_in_one_piece(made, middle):
    game_map, warnings = made(named(polygon(ring(178, 179)), middle, polygon(ring(-179, -178))))
    assert (game_map.borders, game_map.coordinates, warnings) == (CHAIN, "lonlat", "")
    assert [round(sector.label[0], 1) for sector in game_map.in_order] == [178.5, 180, 181.5]


def test_so_are_points_across_it(made):
    coast = parts(ring(178, 180), ring(-180, -178))
    game_map, _ = made(coast, "name,lon,lat\nA,178.5,.5\nB,179.9,.5\nC,-178.5,.5\n")
    assert game_map.borders == CHAIN


def test_a_map_of_the_whole_world_says_where_it_is_cut(made):
    thirds = (polygon(ring(west, west + 120, -60, 60)) for west in (-180, -60, 60))
    assert "A and C meet at 180°" in made(named(*thirds))[1]


def test_a_coast_loses_its_rocks_and_ponds_but_not_its_islands(made):
    land = polygon(ring(0, 3), ring(0.3, 0.30004, 0.3, 0.30004))
    rocks = [ring(n / 3, n / 3 + 4e-5, 1.1, 1.10004) for n in range(9)]
    offshore = parts(*rocks, ring(1.4, 1.6, 1.2, 1.4))
    game_map, _ = made(named(land, offshore), "name,x,y\nA,.5,.5\nB,1.5,.5\nC,2.5,.5\n")
    assert len(Chart(game_map).coast) == 2


def test_a_tiny_enclave_outlasts_the_closing_of_gaps(made):
    enclave = ring(0.5, 0.505, 0.5, 0.505)
    drawn = polygon(ring(1.01, 2)), polygon(ring(0, 1), enclave), polygon(enclave)
    assert made(named(*drawn))[0].borders == CHAIN


def surveyed(dice, column, row):
    """A square with a wiggly edge, measured apart from its neighbours."""
    square = shapely.box(column, row, column + 1, row + 1).segmentize(dice.uniform(0.003, 0.005))
    slip = dice.uniform(-0.003, 0.003)
    wiggly = [
        (x + slip + 0.01 * math.sin(60 * y), y - slip + 0.01 * math.sin(47 * x))
        for x, y in square.exterior.coords
    ]
    return shapely.Polygon(wiggly)


@pytest.mark.parametrize("seed", range(4))
def test_detailed_shapes_with_hairline_gaps_border_as_they_look(made, seed):
    dice, places = Random(seed), [(column, row) for column in range(3) for row in range(3)]
    game_map, _ = made(
        [feature(mapping(surveyed(dice, *p)), name=f"P{p[0]}{p[1]}") for p in places]
    )
    assert {*game_map.borders} == {
        (f"P{a}{b}", f"P{c}{d}")
        for a, b in places
        for c, d in places
        if (c - a, d - b) in ((0, 1), (1, 0))
    }


def test_no_land_is_lost_when_the_library_fails_or_drops_it(monkeypatch):
    clean = shapely.coverage_clean

    def lossy(geometries, snapping_distance=-1, **options):
        if snapping_distance > 0.017:
            raise shapely.errors.GEOSException
        first, second = clean(geometries, snapping_distance=snapping_distance, **options)
        return [first, second.centroid.buffer(0.01) if snapping_distance > 0.014 else second]

    monkeypatch.setattr(shapely, "coverage_clean", lossy)
    one, other = shapes.fitted([shapely.box(0, 0, 1, 1), shapely.box(1.01, 0, 2, 1)])
    assert one.touches(other)
    assert other.area == pytest.approx(1, abs=0.02)


def test_a_strait_does_not_cost_a_surveyed_file_its_short_borders():
    row = [shapely.box(n, n % 2 * 0.985, n + 1, n % 2 * 0.985 + 1) for n in range(4)]
    across_the_strait = shapely.box(-1.015, 0, -0.015, 1)
    fitted = shapes.fitted([*row, across_the_strait])
    assert shapes.shared_edges(fitted).keys() == {(0, 1), (1, 2), (2, 3)}
