"""The studio's file, pictures and cards, and making a map for the campaign's own ruleset."""

import base64
import io
import json

import pytest
from click.testing import CliRunner
from PIL import Image, ImageDraw

from site_builder.cli import sitrep
from site_builder.cli.map import command
from site_builder.ledger import limits
from site_builder.ledger.load import load_ledger
from site_builder.ledger.setup.map_file import MapNeeds
from site_builder.ledger.setup.map_reading import load_map
from site_builder.problems import SitrepError
from site_builder.render.map.drawing import MapArt
from site_builder.render.map.frame import frame_of
from site_builder.render.script_data.desk.studio import maps
from site_builder.rules.replay import replay
from site_builder.rules.territory.board import Board
from site_builder.shipped import SHIPPED
from tests.support import Folder, game

REAL_PNG = MapArt.png
SIDES = {"red": {"name": "Red", "colour": "#b3261e"}, "blue": {"name": "Blue", "colour": "#1f4e8c"}}
QUARTERS = {"NW": (0, 0), "NE": (200, 0), "SW": (0, 150), "SE": (200, 150)}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(MapArt, "png", lambda *_: b"preview")
    return tmp_path


@pytest.fixture
def make(here):
    def run(*arguments, name="new", **files):
        for option, content in files.items():
            text = content if isinstance(content, str) else json.dumps(content)
            (here / option).write_text(text, encoding="utf-8")
            arguments += f"--{option}", option
        result = CliRunner().invoke(command, [name, *arguments], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return load_map(here / "sectors" / name, name, MapNeeds())[0], result.output

    return run


def under(ruleset, here, **settings):
    lines = {"format": 1, "title": "War", "timezone": "UTC", "ruleset": ruleset, **settings}
    lines |= {"starts": "2026-01-05", "last_day": "2026-03-29"}
    (here / "campaign.yaml").write_text("".join(f"{k}: {v}\n" for k, v in lines.items()), "utf-8")


def picture(kind="PNG", **options):
    saved = io.BytesIO()
    Image.new("RGB", (400, 300), "#00c000").save(saved, kind, **options)
    return saved.getvalue()


def feature(geometry, coordinates, **properties):
    geometry = {"type": geometry, "coordinates": coordinates}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def quarters(**properties):
    features = [
        feature(
            "Polygon",
            [[[x, y], [x + 200, y], [x + 200, y + 150], [x, y + 150], [x, y]]],
            code=code,
            **properties.get(code, {}),
        )
        for code, (x, y) in QUARTERS.items()
    ]
    return {"type": "FeatureCollection", "features": features}


def saved(content, **about):
    usual = {"format": 1, "name": "new", "title": "Isle", "width": 400, "height": 300}
    borders = [["NW", "NE"], ["NW", "SW"], ["NW", "SE"]]
    return {**content, "sitrep": {**usual, "sides": SIDES, "borders": borders, **about}}


def opened(here, name):
    """A map as the campaign's site gives it to the studio."""
    return maps(replay(load_ledger(here)))[name]


def holders(game_map):
    return [sector.holder for sector in game_map.in_order]


def test_the_studios_borders_holders_and_picture_are_kept_exactly(make):
    painted = quarters(
        NW={"holder": "red", "home": True, "description": 'Cold: "very"'},
        NE={"holder": "blue", "value": 0},
        SE={"objective": True, "value": 3, "terrain": "Salt Flats"},
    )
    address = f"data:image/png;base64,{base64.b64encode(picture()).decode()}"
    terrain = {"Salt Flats": {"texture": "sand"}}
    game_map, _ = make(studio=saved(painted, picture=address, labels=False, terrain=terrain))
    assert game_map.borders == (("NW", "NE"), ("NW", "SW"), ("NW", "SE"))
    assert holders(game_map) == ["red", "blue", None, None]
    assert [sector.value for sector in game_map.in_order] == [1, 0, 1, 3]
    assert game_map.sectors["NW"].description == 'Cold: "very"'
    assert game_map.sectors["SE"].terrain.texture == "sand"
    assert (game_map.title, game_map.labels) == ("Isle", False)
    assert game_map.background.read_bytes() == picture()


def test_a_star_charts_points_become_discs_joined_only_by_its_links(make):
    stars = [feature("Point", [x + 90, y + 70], code=code) for code, (x, y) in QUARTERS.items()]
    game_map, _ = make(studio=saved({"features": stars}))
    assert game_map.sectors["SE"].neighbours == ("NW",)
    assert game_map.sectors["SE"].label == pytest.approx((290, 80), abs=0.5)


@pytest.mark.parametrize(
    ("ruleset", "name"),
    [("overlord", "overlord"), ("factions", "tarnmark"), ("turf-war", "varrow")],
)
def test_an_edited_map_keeps_what_the_studio_does_not_know(make, here, ruleset, name):
    under(ruleset, here, map=name)
    old, _ = load_map(SHIPPED / "sectors" / name, name, MapNeeds())
    new, output = make(name=name, studio=opened(here, name))
    assert "No played game changes" in output
    for kept in ("credit", "special", "words", "captions", "coordinates", "surround", "terrain"):
        assert getattr(new, kept) == getattr(old, kept)
    assert (list(new.sides), {*new.borders}) == (list(old.sides), {*old.borders})
    for role in ("name", "holder", "source", "landing", "objective", "value", "description"):
        assert [getattr(s, role) for s in new.in_order] == [getattr(s, role) for s in old.in_order]
    assert frame_of(new).bounds == pytest.approx(frame_of(old).bounds, rel=0.01, abs=0.02)


def test_an_edit_keeps_the_original_picture(make, here):
    under("turf-war", here, map="new")
    (here / "poster.png").write_bytes(picture())
    make("--picture", "poster.png", "--no-labels", polygons=quarters())
    new, _ = make(studio=opened(here, "new"))
    assert (new.background.read_bytes(), new.labels) == (picture(), False)


def test_editing_a_live_map_says_which_games_change_and_waits_for_force(make, here):
    Folder(here, {"first": game()})
    (played,) = replay(load_ledger(here)).games
    file = opened(here, "overlord")
    closed = {played.attack.origin.code, played.attack.target.code}
    file["sitrep"]["borders"] = [pair for pair in file["sitrep"]["borders"] if {*pair} != closed]
    (here / "edit").write_text(json.dumps(file), "utf-8")
    result = CliRunner().invoke(sitrep, ["map", "overlord", "--studio", "edit"])
    assert result.exit_code == 1
    assert "results/first.yaml" in result.stdout
    assert not (here / "sectors").exists()
    assert "results/first.yaml" in make("--studio", "edit", "--force", name="overlord")[1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (quarters(), "not the studio's; .* use --polygons"),
        ('{"sitrep": {', "this is damaged"),
        (saved(quarters(), format=2), "later Sitrep"),
        (saved(quarters(), width=0), "size is out of range"),
        (saved(quarters(), borders=[["NW", "Atlantis"]]), "leads to Atlantis"),
        (saved(quarters(), borders=[["NW", "NE"]]), "cannot be reached"),
        (saved(quarters(), picture="data:image/png;base64,AAAA"), "its picture is not a whole"),
        (saved(quarters(NW={"home": True})), "NW is a home of nobody's"),
        (saved(quarters(NW={"value": -1})), "NW: value"),
    ],
)
def test_a_faulty_studio_file_is_explained(make, here, content, message):
    with pytest.raises(SitrepError, match=message):
        make(studio=content)
    assert not (here / "sectors").exists()


def test_traced_shapes_lie_on_the_picture_and_do_not_border_at_a_corner(make, here):
    (here / "poster.PNG").write_bytes(picture())
    traced = quarters()
    north_west, north_east, south_west, south_east = (
        region["geometry"]["coordinates"][0] for region in traced["features"]
    )
    north_west[2:3] = south_east[0:1] = [[202, 148], [198, 152]]
    south_east[:] = [[198, 152], [202, 148], *south_east[2:-1]]
    north_east[3], south_west[1] = [202, 148], [198, 152]
    game_map, _ = make("--picture", "poster.PNG", polygons=traced)
    assert (game_map.coordinates, game_map.background_bounds) == ("plane", (0, 0, 400, 300))
    assert game_map.sectors["NW"].label == pytest.approx((100, 225), abs=2)
    assert game_map.sectors["NW"].neighbours == ("NE", "SW")


def test_a_photo_is_measured_upright_and_kept_without_its_metadata(make, here):
    exif = Image.Exif()
    exif[0x0112] = 6
    (here / "photo.jpg").write_bytes(picture("JPEG", exif=exif))
    game_map, _ = make("--picture", "photo.jpg", polygons=quarters())
    assert game_map.background_bounds == (0, 0, 300, 400)
    with Image.open(game_map.background) as kept:
        assert (kept.size, dict(kept.getexif())) == ((300, 400), {})


def test_over_a_picture_there_is_no_texture_and_names_can_be_left_off(make, here):
    (here / "poster.png").write_bytes(picture())
    wooded = quarters(**{code: {"terrain": "forest", "holder": "none"} for code in ("NW", "SE")})
    game_map, _ = make("--picture", "poster.png", "--no-labels", polygons=wooded)
    art, board = MapArt(game_map), Board.opening(game_map, "none")
    drawings = (art.inline(board, [], ""), *(draw() for draw in art.shared_files().values()))
    assert not any("-forest" in str(svg) or ">NW<" in str(svg) for svg in drawings)
    sheet = Image.open(io.BytesIO(REAL_PNG(art, board, [], "", ""))).convert("RGB")
    neutral = sheet.crop((80, 220, 220, 330))
    assert len(neutral.getcolors()) == 1
    assert neutral.getpixel((0, 0)) == pytest.approx((0, 192, 0), abs=4)


@pytest.mark.parametrize(
    ("content", "pixels", "message"),
    [
        (b"%PDF-1.4", 10**6, "poster.png:1: error: this is not a whole JPEG, PNG or WebP"),
        (picture(), 10**5, "this is over .* megapixels; save a smaller copy"),
    ],
    ids=["not one", "too large"],
)
def test_an_unusable_picture_is_refused(make, here, monkeypatch, content, pixels, message):
    monkeypatch.setattr(limits, "PHOTO_PIXELS", pixels)
    (here / "poster.png").write_bytes(content)
    with pytest.raises(SitrepError, match=message):
        make("--picture", "poster.png", polygons=quarters())


def test_tokens_keep_off_a_pictures_own_names(make, here):
    poster = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(poster).text((100, 75), "North West", "black", anchor="mm")
    poster.save(here / "poster.png")
    game_map, _ = make("--picture", "poster.png", "--no-labels", polygons=quarters())
    assert abs(game_map.sectors["NW"].label[1] - 225) > 20
    assert game_map.sectors["SE"].label == (300, 75)


def test_shapes_with_y_upward_are_refused(make, here):
    (here / "poster.png").write_bytes(picture())
    traced = quarters()
    for point in (p for region in traced["features"] for p in region["geometry"]["coordinates"][0]):
        point[1] *= -1
    with pytest.raises(SitrepError, match=r"off the picture, which is 400 × 300 .* y downward"):
        make("--picture", "poster.png", polygons=traced)


def test_cards_replace_a_drawn_map_and_can_be_played_on(make, here):
    under("turf-war", here, map="new")
    make("--hex", "2x2")
    sheet = "Name;Value;Description\nNight Market;3;Borrow a weapon, once\nDepot;;\n"
    game_map, _ = make("--force", cards=sheet)
    assert game_map.is_cards
    assert [(s.name, s.value, s.description) for s in game_map.in_order] == [
        ("Night Market", 3, "Borrow a weapon, once"),
        ("Depot", 1, ""),
    ]
    assert replay(load_ledger(here)).problems == []


def test_cards_are_made_for_a_ruleset_that_needs_borders_with_a_warning(make, here):
    assert "needs borders" not in make(cards="name\nA\nB\n")[1]
    under("overlord", here)
    assert "needs borders" in make("--redraw")[1]


@pytest.mark.parametrize("ruleset", ["overlord", "factions", "empires", "turf-war"])
def test_a_hex_grid_suits_the_campaigns_ruleset(make, here, ruleset):
    under(ruleset, here, map="new")
    _, output = make("--hex", "6x5")
    assert "no sector has it" not in output
    assert replay(load_ledger(here)).problems == []
    make("--redraw")


def test_a_blank_holder_stays_neutral_where_the_ruleset_allows(make, here):
    under("factions", here)
    rows = "A,0,0,Elves,yes,\nB,1,0,,,4\nC,2,0,Orcs,yes,\nD,3,0,Neutral,,\nE,4,0,Men,yes,\n"
    game_map, output = make(points="name,x,y,holder,home,value\n" + rows)
    assert holders(game_map) == ["elves", None, "orcs", None, "men"]
    assert (game_map.sectors["B"].value, game_map.objective_bits) == (4, 0)
    assert "warning" not in output


def test_sides_with_no_land_at_all_are_given_homes_and_told_so(make, here):
    under("factions", here)
    game_map, output = make("--hex", "5x5", "--sides", "A", "B", "C", "D")
    assert sorted(filter(None, holders(game_map))) == ["a", "b", "c", "d"]
    assert "each side has been given a home" in output


def test_twelve_sides_share_a_map_that_needs_holders(make):
    game_map, _ = make("--hex", "6x4", "--sides", *"ABCDEFGHIJKL")
    assert {holders(game_map).count(side) for side in "abcdefghijkl"} == {2}
    assert len({side.colour for side in game_map.sides}) == 12


def test_the_name_may_follow_a_pair_of_sides(here):
    result = CliRunner().invoke(command, ["--sides", "York", "Tudor", "roses", "--hex", "2x2"])
    assert "tudor:" in (here / "sectors/roses/map.yaml").read_text("utf-8"), result.output


def test_where_players_own_holders_are_left_out_and_missing_terrain_is_named(make, here):
    under("empires", here)
    game_map, output = make(points="name,x,y,holder,terrain\nA,0,0,Red,town\nB,1,0,,\n")
    assert holders(game_map) == [None, None]
    assert "the players own the land" in output
    assert "give some `terrain: mine`" in output


def test_a_name_in_another_letter_case_is_the_same_map(make, here):
    make("--hex", "3x3")
    with pytest.raises(SitrepError, match="already has"):
        make("--hex", "2x2", name="New")
    assert [folder.name for folder in (here / "sectors").iterdir()] == ["new"]


def test_an_edit_keeps_the_organisers_comments_once_and_in_place(make, here):
    under("turf-war", here, map="new")
    make("--title", "Isle # 2", polygons=quarters())
    file = here / "sectors/new/map.yaml"
    text = file.read_text("utf-8").replace("  NE:", "  #Otter's café\n  NE:")
    text = text.replace("[NW, NE]", "[NW, NE]  # It's a ford, so it's slow")
    file.write_text(f"{text}  # A tunnel\n  - [NE, SW]\n# The end\n", "utf-8")
    for _ in range(2):
        edit = opened(here, "new")
        edit["sitrep"]["borders"] = [b for b in edit["sitrep"]["borders"] if {*b} != {"NE", "SW"}]
        make(studio=edit)
    kept = file.read_text("utf-8")
    assert "  #Otter's café\n  NE:" in kept
    assert "  # It's a ford, so it's slow\n  - [NW, NE]" in kept
    assert "# A tunnel\nborders:" in kept
    assert kept.endswith("# The end\n")
    assert kept.count("#") == text.count("#") + 2
