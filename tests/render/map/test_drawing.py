import re
from dataclasses import replace
from io import BytesIO
from itertools import accumulate
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from site_builder.ledger.setup.game_map import TEXTURES
from site_builder.render.map.chart import Chart
from site_builder.render.map.drawing import MapArt
from site_builder.render.map.layers import Layers
from site_builder.render.map.palette import STAFF_MAP, as_ink
from site_builder.render.map.textures import texture_tile
from tests.support import opening


def parsed(svg):
    return ElementTree.fromstring(svg)


def layer(svg, name):
    return parsed(svg).find(f".//*[@class='{name}']")


def symbols_in(element):
    return [use.get("href").split("-", 1)[1] for use in element.findall(".//{*}use")]


def test_each_sector_is_a_link_that_carries_its_state(art, board):
    links = {a.get("data-code"): a.attrib for a in layer(art.inline(board, [], "../"), "sectors")}
    assert len(links) == 57
    assert links["Caen"]["href"] == "../sectors/caen/"
    assert links["Caen"]["aria-label"] == "Caen, Axis, city, 3 markers"
    states = {
        code: tuple(links[code].get(f"data-{key}") for key in ("holder", "supply", "markers"))
        for code in ("Caen", "Cherbourg", "E4", "Utah", "A8")
    }
    assert states == {
        "Caen": ("1", None, "3"),
        "Cherbourg": ("1", "cut", None),
        "E4": ("0", "airhead", None),
        "Utah": ("0", "source", None),
        "A8": ("0", None, None),
    }


def spots_of(data):
    """Every corner of some path data, in which each move is followed by relative steps."""
    for line in re.findall("M([^M]+)", data):
        numbers = list(map(int, re.findall(r"-?\d+", line)))
        yield from zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)


def test_the_front_is_the_borders_between_the_sides(art, board, overlord):
    front = layer(art.inline(board, [], ""), "front-line").find(".//{*}path").get("d")
    rings = Chart(overlord).rings
    allied, axis = (
        {spot for s in overlord.among(held) for ring in rings[s.code] for spot in ring}
        for held in board.held.values()
    )
    assert set(spots_of(front)) == allied & axis


def test_arrows_show_side_and_result_and_only_the_last_on_a_border(art, board, arrows):
    earlier = arrows[0]._replace(won=False)
    drawn = layer(art.inline(board, [earlier, *arrows], ""), "arrows")
    assert symbols_in(drawn) == ["won", "failed", "drop-won"]
    assert [arrow.get("data-holder") for arrow in drawn] == ["0", "1", "0"]


def test_an_upheld_attack_between_distant_sectors_still_has_an_arrow(art, board, arrows, overlord):
    far = arrows[0]._replace(target=overlord.sectors["E9"])
    assert symbols_in(layer(art.inline(board, [far], ""), "arrows")) == ["won"]


def test_every_reference_in_a_picture_leads_somewhere(art, board, arrows):
    files = {path: make() for path, make in art.shared_files().items()}
    parts = set(re.findall(r' id="([^"]+)"', files["maps/overlord/parts.svg"]))
    closeups = [art.closeup(board, [a.origin, a.target], a, "../", "") for a in arrows]
    whole = art.inline(board, arrows, ""), art.standalone(board, arrows, "", ""), art.legend(board)
    for picture in (*whole, *closeups, *files.values()):
        ids = [element.get("id") for element in parsed(picture).iter() if element.get("id")]
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'(?:href="|url\()#([^")]+)', picture)) <= set(ids)
    for closeup in closeups:
        assert set(re.findall(r'href="\.\./([^"#]+)', closeup)) == files.keys()
        assert set(re.findall(r'svg#([^"]+)', closeup)) <= parts


def test_a_closeup_follows_the_board(art, board, overlord):
    caen = overlord.sectors["Caen"]
    held = art.closeup(board, [caen], None, "", "Caen")
    taken = art.closeup(board.captured(caen, "allied"), [caen], None, "", "Caen")
    assert [text.text for text in parsed(held).iter("text")] == ["3"]
    assert list(parsed(taken).iter("text")) == []
    name = f".//use[@href='maps/overlord/parts.svg#n{caen.index}']/.."
    assert [parsed(each).find(name).get("color") for each in (held, taken)] == [
        "#23262b",
        "#b3261e",
    ]


def test_typed_words_stay_text(overlord, board):
    typed = 'R&D "<b>" ]]>'
    sectors = {**overlord.sectors, "E8": replace(overlord.sectors["E8"], name=typed)}
    game_map = replace(overlord, sectors=sectors)
    art, board = MapArt(game_map), opening(game_map)
    assert parsed(art.standalone(board, [], typed, "\x0b")).find("{*}title").text.startswith(typed)
    assert parsed(art.closeup(board, [sectors["E8"]], None, "", typed)).get("aria-label") == typed
    link = parsed(art.inline(board, [], "")).find(".//*[@data-code='E8']")
    assert link.get("aria-label") == f"{typed}, Axis"


def test_a_greek_title_has_no_accent_in_capitals(art, board):
    assert ">ΛΙΓΚΑ ÉTÉ<" in art.standalone(board, [], "Λίγκα été", "")


def test_another_map_uses_only_its_own_words_and_colours(varrow):
    art, board = MapArt(varrow), opening(varrow)
    sheet = re.sub("base64,[^)]+", "", art.standalone(board, [], "Varrow", ""))
    everything = art.inline(board, [], "") + art.legend(board) + sheet
    assert not re.search(r"(?i)allie|axis|\bcit(y|ies)|beach|paradrop|#b3261e", everything)
    meanings = {span.text for span in parsed(art.legend(board)).iter("span")}
    assert {"Reavers", "Stronghold", "Anchorage", "Night raid", "Crossing"} <= meanings


def test_the_png_has_the_stated_size_and_its_lettering(art, board, arrows):
    first, second = (
        Image.open(BytesIO(art.png(board, arrows, title, subtitle))).convert("RGB")
        for title, subtitle in (("Overlord", "Week 8"), ("", ""))
    )
    assert first.size == art.png_size(board)
    assert first.width == 1200
    _, top, _, bottom = ImageChops.difference(first, second).getbbox()
    assert bottom - top > first.width / 24, "both the title's font and the subtitle's must draw"


def test_a_background_is_shared_shrunk_and_embedded_in_the_sheet(varrow, tmp_path):
    Image.new("RGB", (2400, 60), "green").save(tmp_path / "picture.png")
    game_map = replace(varrow, background=tmp_path / "picture.png")
    art, board = MapArt(game_map), opening(game_map)
    assert Image.open(BytesIO(art.shared_files()["maps/varrow/background.webp"]())).size == (
        2000,
        50,
    )
    assert 'href="../maps/varrow/background.webp"' in art.inline(board, [], "../")
    assert 'href="../maps/varrow/background.webp"' in art.closeup(board, [], None, "../", "")
    png = Image.open(BytesIO(art.png(board, [], "", ""))).convert("RGB")
    red, green, _ = png.resize((1, 1), box=(500, 400, 700, 600)).getpixel((0, 0))
    assert green > red + 30


def test_each_texture_looks_different():
    assert len({(texture_tile(texture, "t", STAFF_MAP)) for texture in TEXTURES}) == len(TEXTURES)


@pytest.mark.parametrize(("colour", "kept"), [("#b3261e", True), ("#ffff00", False)])
def test_only_a_pale_colour_is_darkened_for_lettering(colour, kept):
    assert (as_ink(colour) == colour) is kept


@pytest.mark.parametrize(
    "settings", [{}, {"ruleset": "empires", "map": "wildmarch"}], ids=["coast", "hexes"]
)
def test_the_compass_is_not_under_the_zoom_buttons(campaign, settings):
    layers = Layers(campaign(**settings).history().season.map, STAFF_MAP)
    view, drawn = layers.chart.view, layers.ground.compass_and_scale
    x, y = map(int, re.search(r"translate\((\S+) (\S+)\)", drawn).groups())
    assert x < view.right - 300 or y > view.top + 300
