import json
from random import Random

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from site_builder.cli.map import command
from site_builder.ledger import limits
from site_builder.problems import SitrepError
from site_builder.render.map.chart import Chart
from site_builder.render.map.drawing import MapArt
from site_builder.shipped import SHIPPED
from tests.support import Folder, game, opening, read_map

TOWNS = "name,lon,lat\nÉvreux,1.15,49.02\nRouen,1.1,49.44\nLisieux,0.23,49.15\nNo,1.9,49.3\n"
REAL_PNG = MapArt.png


@pytest.fixture(autouse=True)
def campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Painting the preview is most of the command's time, so only one test does it.
    monkeypatch.setattr(MapArt, "png", lambda *_: b"preview")
    return tmp_path


@pytest.fixture
def make(campaign):
    def run(*arguments, **files):
        for option, content in files.items():
            (campaign / option).write_bytes(content.encode())
            arguments += f"--{option}", option
        result = CliRunner().invoke(command, ["new", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        game_map, problems = read_map(campaign / "sectors" / "new", "new")
        assert problems == []
        return game_map, result.stderr

    return run


def boxes(**corners):
    features = [
        {
            "type": "Feature",
            "properties": {"NAME": name},
            "geometry": {
                "type": "Polygon",
                "coordinates": [[[w, s], [e, s], [e, n], [w, n], [w, s]]],
            },
        }
        for name, (w, s, e, n) in corners.items()
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})


def pairs(game_map):
    return {frozenset(border) for border in game_map.borders}


@pytest.mark.parametrize(("name", "borders"), [("overlord", 141), ("varrow", 49)])
def test_a_shipped_map_is_remade_from_its_points(make, name, borders):
    folder = SHIPPED / "sectors" / name
    remade, _ = make("--points", folder / "points.csv", "--outline", folder / "outline.geojson")
    shipped, _ = read_map(folder, name)
    assert len(remade.borders) == borders
    assert pairs(remade) == pairs(shipped)

    def roles(game_map):
        return [(s.name, s.holder, s.objective, s.landing, s.source) for s in game_map.in_order]

    assert roles(remade) == roles(shipped)


def test_a_hex_grid_is_playable_at_once(make, campaign, monkeypatch):
    monkeypatch.setattr(MapArt, "png", REAL_PNG)
    game_map, warnings = make(
        "--hex", "6x4", "--sides", "York", "Tudor", "--colours", "navy", "aa0000"
    )
    assert warnings == ""
    assert game_map.sectors["B2"].neighbours == ("A2", "A3", "B1", "B3", "C2", "C3")
    assert [(s.id, s.colour) for s in game_map.sides] == [("york", "#000080"), ("tudor", "#aa0000")]
    board = opening(game_map)
    assert board.supplied == game_map.all_bits
    assert [board.sector_count(side) for side in ("york", "tudor")] == [12, 12]
    assert [board.objective_count(side) for side in ("york", "tudor")] == [1, 2]
    assert (campaign / "sectors/new/preview.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TOWNS.replace("\n", "\r\n") + ",,\r\n",
        TOWNS.replace(",", ";").replace(".", ","),
        TOWNS.replace(",", "\t"),
        "sep=;\n" + TOWNS.replace(",", ";"),
        "Towns of the Seine\n\n" + TOWNS.replace("lon,lat", "Lon (°),Lat (°)"),
        TOWNS.replace("49.15", "49°09′00″N").replace("1.9,", "1.9° E,"),
        "\n" + TOWNS.replace("name,lon,lat", "Name,Longitude,Latitude").replace(",", ", "),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(make, campaign, saved):
    def files():
        return {file.name: file.read_bytes() for file in (campaign / "sectors/new").iterdir()}

    game_map, _ = make(points=TOWNS)
    assert list(game_map.sectors) == ["Évreux", "Rouen", "Lisieux", "No"]
    clean = files()
    make("--force", points=saved)
    assert files() == clean


def test_points_in_a_row_border_in_a_chain(make):
    game_map, _ = make(points="name,x,y\nA,0,0\nB,1,0\nC,2,0\n")
    assert game_map.borders == (("A", "B"), ("B", "C"))


def test_points_in_a_square_do_not_border_across_its_middle(make):
    game_map, _ = make(points="name,x,y\nA,0,0\nB,9,0\nC,9,9\nD,0,9\n")
    assert pairs(game_map) == set(map(frozenset, ("AB", "BC", "CD", "DA")))


@pytest.mark.parametrize("seed", range(8))
def test_points_on_graph_paper_make_a_map_that_is_drawn_as_listed_and_supplied(make, seed):
    dice = Random(seed)
    points = {(dice.randint(0, 8) / 100, dice.randint(0, 8) / 100) for _ in range(40)}
    rows = (f"P{number},{x},{y}\n" for number, (x, y) in enumerate(sorted(points)))
    game_map, _ = make(points="name,x,y\n" + "".join(rows))
    chart = Chart(game_map)
    assert all(border.drawn for border in chart.borders)
    assert chart.barriers == []
    assert opening(game_map).supplied == game_map.all_bits


def test_sides_come_from_the_holders_and_blanks_go_to_the_other_side(make):
    game_map, _ = make(points="name,x,y,holder\nA,0,0,Elves\nB,1,0,\nC,2,0,\n")
    assert [sector.holder for sector in game_map.in_order] == ["elves", "blue", "blue"]


def test_polygons_border_across_hairline_gaps_but_not_at_corners(make):
    drawn = boxes(
        A=(0, 0, 2, 1), B=(0, 1.005, 1, 2), C=(1, 0.995, 2, 2), D=(2, 2, 3, 3), E=(2, 0, 3, 2)
    )
    game_map, warnings = make(polygons=drawn)
    assert pairs(game_map) == set(map(frozenset, ("AB", "AC", "BC", "AE", "CE", "DE")))
    assert warnings == ""


def test_slivers_and_islands_are_warned_of_and_an_island_gets_a_crossing(make):
    drawn = boxes(A=(0, 0, 1, 1), B=(1, 0.95, 2, 2), C=(4, 1, 5, 2), D=(0, -0.03, 1, 0))
    game_map, warnings = make(polygons=drawn)
    assert "A and B share only a sliver" in warnings
    assert "D is a sliver" in warnings
    assert "C is on an island" in warnings
    assert game_map.sectors["C"].neighbours == ("B",)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"points": ""}, "points:1: error: the first row must name the columns"),
        ({"points": TOWNS + "Caen,west,49\n"}, "points:6: error: Caen: lon is west"),
        ({"points": TOWNS + "Caen,0,nan\n"}, "points:6: error: Caen: lat is nan"),
        (
            {"points": TOWNS + "Caen,0,3,49,1\n"},
            "points:6: error: this row has more cells than columns",
        ),
        ({"points": TOWNS + "rouen,0,49\n"}, "points:6: error: two sectors are called rouen"),
        ({"points": TOWNS + "Caen,1.1,49.44\n"}, "points:6: error: .* same place as Rouen"),
        ({"points": "name,x,y\nA,0,0\n"}, "a map needs 2 to"),
        ({"points": 'name,x,y\nA,950,0\nB,"1,200",0\n'}, "3: error: 1,200 could be in thousands"),
        ({"points": TOWNS, "outline": boxes(A=(1e5, 6e6, 2e5, 7e6))}, "outline:1: .* WGS 84"),
        ({"polygons": '{"type": "Topology", "arcs": []}'}, "this is TopoJSON"),
        ({"points": "name,x,y,holder\nA,0,0,Red\nB,1,0,Red\n"}, "no sector starts with Blue"),
        ({"points": "name,x,y,holder\nA,0,0,Red\nB,1,0,Blue\nC,2,0,Bleu\n"}, "4: .* mean Blue"),
        ({"points": TOWNS, "outline": boxes(A=(49, 0, 50, 2))}, "are lon and lat swapped"),
        (
            {"points": TOWNS + "Far,9,49\n", "outline": boxes(A=(0, 48, 2, 50))},
            "6: error: Far is out",
        ),
        ({"polygons": "{\n<kml>"}, "polygons:2: error: this is not GeoJSON"),
        ({"polygons": "[1]"}, "this is not GeoJSON"),
        ({"polygons": boxes()}, "there are no polygons"),
        ({"polygons": boxes(A=(0, 0, 3, 3), B=(1, 1, 2, 2))}, "B lies wholly under"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_written(make, campaign, files, message):
    with pytest.raises(SitrepError, match=message):
        make(**files)
    assert {file.name for file in campaign.iterdir()} == files.keys()


def test_a_refusal_never_names_a_file_that_was_not_written(make, monkeypatch):
    monkeypatch.setattr(limits, "SHAPES_BYTES", 10)
    with pytest.raises(SitrepError, match=r"^points:1: error: the map made from this would be"):
        make(points=TOWNS)


def test_a_map_is_replaced_only_when_forced_and_other_files_stay(make, campaign):
    make("--hex", "2x2")
    notes = campaign / "sectors/new/notes.txt"
    notes.write_text("mine")
    with pytest.raises(SitrepError, match="--force"):
        make("--hex", "3x3")
    assert len(make("--redraw")[0].sectors) == 4
    assert len(make("--hex", "3x3", "--force")[0].sectors) == 9
    assert notes.read_text("utf-8") == "mine"


def test_a_shipped_map_is_not_hidden_by_accident(campaign):
    with pytest.raises(SitrepError, match="Varrow is a shipped map"):
        CliRunner().invoke(command, ["Varrow", "--hex", "2x2"], catch_exceptions=False)
    assert list(campaign.iterdir()) == []


def test_a_failure_halfway_leaves_the_old_map_whole(make, campaign, monkeypatch):
    make("--hex", "2x2")
    before = {file: file.is_file() and file.read_bytes() for file in campaign.rglob("*")}

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(MapArt, "png", full_disk)
    with pytest.raises(SitrepError, match="No space left"):
        make("--hex", "3x3", "--force")
    assert {file: file.is_file() and file.read_bytes() for file in campaign.rglob("*")} == before


def test_deleting_one_line_closes_a_border_and_the_legend_says_so(make, campaign):
    make("--hex", "2x2")
    settings = campaign / "sectors/new/map.yaml"
    settings.write_text(settings.read_text("utf-8").replace("  - [A1, A2]\n", ""), "utf-8")
    game_map, _ = make("--redraw")
    assert game_map.sectors["A1"].neighbours == ("B1",)
    assert "No way across" in MapArt(game_map).legend(opening(game_map))


@pytest.mark.parametrize(
    "arguments",
    ["new", "new --hex big", "new --hex 99x99", "a/b --hex 2x2", "new --hex 2x2 --colours red rde"],
)
def test_wrong_usage_exits_2(arguments):
    assert CliRunner().invoke(command, arguments.split()).exit_code == 2


def test_points_may_come_in_a_workbook(make):
    book = Workbook()
    for row in [["name", "x", "y"], [1944, 0, 0], ["Ford", 1.5, 0]]:
        book.active.append(row)
    book.save("towns.xlsx")
    assert make("--points", "towns.xlsx")[0].borders == (("1944", "Ford"),)


@pytest.mark.parametrize(
    ("option", "file", "advice"),
    [
        ("--points", "map.JPG", "this is a picture; give a table"),
        ("--points", "towns.ods", "cannot be read; give a table, saved as .xlsx"),
        ("--polygons", "map.png", "this is a picture; give GeoJSON"),
        ("--polygons", "shires.kml", "cannot be read; give GeoJSON"),
    ],
)
def test_the_wrong_kind_of_file_is_called_what_it_is(make, campaign, option, file, advice):
    (campaign / file).write_bytes(b"\xff\xd8\xff")
    with pytest.raises(SitrepError, match=advice):
        make(option, file)


def test_a_reset_is_advised_only_for_a_map_that_is_not_in_play(campaign):
    def advice(*arguments):
        return CliRunner().invoke(command, arguments, catch_exceptions=False).stdout

    assert "put `map: new` in campaign.yaml" in advice("new", "--hex", "2x2")
    Folder(campaign, {"a": game()})
    assert "reset map --map new`, which ends the present season" in advice("new", "--redraw")
    Folder(campaign, map="New")
    for arguments in (["--redraw"], ["--hex", "3x2", "--force"]):
        assert "uses this map already" in advice("new", *arguments)
        assert "reset" not in advice("new", *arguments)
