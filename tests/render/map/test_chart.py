from dataclasses import replace
from itertools import combinations

from site_builder.ledger.setup.game_map import GameMap
from site_builder.render.map import plane
from site_builder.render.map.chart import Chart
from site_builder.render.map.placement import Placement, text_width
from site_builder.render.map.plane import Box


def test_overlords_drawn_borders_are_the_141_listed(overlord):
    chart = Chart(overlord)
    assert [border.drawn for border in chart.borders] == [True] * 141
    assert chart.barriers == []


def test_a_listed_border_between_shapes_that_do_not_touch_is_a_crossing(varrow):
    crossings = [(b.one.code, b.other.code) for b in Chart(varrow).borders if not b.drawn]
    assert crossings == [("Dawn Gate", "Lantern Isle")]


def test_land_runs_off_the_sheet_only_where_its_outline_was_cut(overlord):
    chart = Chart(overlord)
    land = Box.around(spot for line in chart.coast for spot in line)
    assert [edge > limit for edge, limit in zip(land, chart.view, strict=True)] == [True] * 4


def test_an_island_has_sea_all_round(varrow):
    chart = Chart(varrow)
    land = Box.around(spot for line in chart.coast for spot in line).grown(50)
    assert land.moved_into(chart.view) == land


def test_a_borders_bearing_leads_from_its_first_sector_into_its_second(each_map):
    chart = Chart(each_map)
    for border in (border for border in chart.borders if border.drawn):
        for sector, distance in ((border.one, -6), (border.other, 6)):
            spot = plane.stepped(border.middle, border.bearing, distance)
            assert plane.encloses(chart.rings[sector.code], spot), border


def test_every_beach_is_named_offshore(overlord):
    chart = Chart(overlord)
    labels = Placement(chart).labels
    beaches = [
        labels[code].lines for code in chart.shores if chart.is_clear(labels[code].box_at(1))
    ]
    assert beaches == [("UTAH",), ("OMAHA",), ("GOLD",), ("JUNO",), ("SWORD",)]


def assert_no_labels_collide(game_map: GameMap):
    chart = Chart(game_map)
    placement = Placement(chart)
    for lettering in (step for step in placement.steps if step <= placement.largest):
        shown = [n.box_at(lettering) for n in placement.labels.values() if lettering <= n.named]
        assert [pair for pair in combinations(shown, 2) if pair[0].grown(-1).meets(pair[1])] == []
        assert all(box.moved_into(chart.view) == box for box in shown)
    assert min(label.named for label in placement.labels.values()) > 0.2


def test_labels_never_collide(each_map):
    assert_no_labels_collide(each_map)


def test_long_names_on_every_sector_still_do_not_collide(overlord):
    sectors = {
        code: replace(sector, name=f"Saint-Martin-des-Entrées {code}")
        for code, sector in overlord.sectors.items()
    }
    assert_no_labels_collide(replace(overlord, sectors=sectors))


def test_a_phone_names_every_objective_and_a_desk_every_sector(each_map):
    placement = Placement(Chart(each_map))
    for sector in each_map.in_order:
        pixels = 390 if sector.objective else 900
        assert placement.labels[sector.code].named >= placement.least_for(pixels), sector.name


def test_a_name_is_as_wide_in_every_python():
    assert text_width("Carentan") == 3.39
