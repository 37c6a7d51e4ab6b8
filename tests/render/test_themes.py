import io
import random
import re

import pytest
from PIL import Image

from site_builder.ledger.setup.hosting import find_hosting
from site_builder.ledger.setup.theme import Theme
from site_builder.ledger.setup.theme_table import THEMES
from site_builder.render import web_pictures
from site_builder.render.map.palette import as_ink, contrast
from site_builder.render.outputs import site_outputs
from site_builder.render.site import Site
from site_builder.render.themes.assets import Assets
from site_builder.render.themes.designs import DESIGNS
from tests.pages import Page
from tests.support import REPOSITORY, house_campaign, needs_links

_DICE = random.Random(12)
ACCENTS = ["", "#ffffff", "#000000", "#ffff00", "#777777", "#0000ff", "#00ff00"]
ACCENTS += [f"#{_DICE.randbytes(3).hex()}" for _ in range(150)]
LEAGUE = {"owners": "players"}
WIN = {"win": {"date": "2026-01-20", "players": ["Fox", "Badger"], "winner": "Fox"}}


def made(folder):
    """How to make each file of a campaign's site."""
    history = folder.history()
    return dict(site_outputs(Site(history, find_hosting(history.ledger, ""))))


def picture(content):
    return Image.open(io.BytesIO(content))


@pytest.mark.parametrize("name", THEMES)
def test_every_text_can_be_read_on_its_ground_whatever_the_accent(name):
    for accent in ACCENTS:
        design = DESIGNS[name].accented(accent)
        for c in (design.light, design.dark):
            inks = (c.ink, c.pencil, c.link, c.good, c.alarm, c.action)
            pairs = [(ink, ground) for ink in inks for ground in c.surfaces]
            pairs += [(c.on_action, c.action), (c.on_band, c.band), (c.trim, c.band)]
            pairs += [(c.on_band, as_ink(accent or "#ffffff"))]
            assert [pair for pair in pairs if contrast(*pair) < 4.5] == [], accent
            assert min(contrast(c.focus, ground) for ground in c.surfaces) >= 3


def test_an_accent_that_can_already_be_read_is_used_as_it_is():
    assert DESIGNS["sports"].accented("#7a1230").light.link == "#7a1230"


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_publishes_the_fonts_and_ornaments_that_it_uses_and_no_others(tmp_path, name):
    files = Assets(tmp_path, Theme(name)).files()
    sheets = "".join(str(make()) for path, make in files.items() if path.endswith(".css"))
    used = {f"static/{path}" for path in re.findall(r'url\("\.\./([^"]+)"', sheets)}
    assert used | {"static/icon.svg"} == {p for p in files if p.endswith((".woff2", ".svg"))}


def test_every_font_is_credited_beside_it():
    for folder in ("fonts", "static/fonts"):
        licence = (REPOSITORY / "templates" / folder / "OFL.txt").read_text("utf-8")
        for font in (REPOSITORY / "templates" / folder).glob("*.[tw]*f*"):
            assert f"({font.stem}.*) is made from" in licence


def test_a_clubs_own_files_are_published_and_its_stylesheet_comes_last(tmp_path):
    theme = {"accent": "#7a1230", "logo": "a.png", "header": "b.png", "stylesheet": "c.css"}
    folder = house_campaign(tmp_path, LEAGUE, WIN, game_map=False, theme=theme)
    (own := tmp_path / "theme").mkdir()
    noise = Image.frombytes("RGB", (1600, 900), random.Random(1).randbytes(1600 * 900 * 3))
    noise.save(own / "b.png", compress_level=0)
    noise.crop((0, 0, 500, 200)).save(own / "a.png")
    (own / "c.css").write_text("h1 { color: teal }")
    site = folder.build()
    front = Page(site)
    sheets = [a["href"][3:] for _, a in Page(site / "rules").tags if a.get("rel") == "stylesheet"]
    assert "--link:#7a1230" in (site / sheets[0]).read_text("utf-8")
    assert (site / sheets[-1]).read_text("utf-8") == "h1 { color: teal }"
    pictures = ["static/logo.webp", "static/header.webp", "static/icon.png"]
    assert set(pictures) < set(front.links)
    assert sum((site / name).stat().st_size for name in pictures) < 70_000
    assert "header.webp" not in Page(site / "standings").html
    assert front.meta("og:image").startswith("preview.png?v=")


def test_a_replaced_site_css_keeps_its_address_and_lies_over_the_theme(tmp_path):
    (css := tmp_path / "templates" / "static" / "css").mkdir(parents=True)
    (css / "site.css").write_text(":root { --paper: pink }")
    assets = Assets(tmp_path, Theme("staff"))
    theme, own = (assets.files()[sheet]() for sheet in assets.sheets)
    assert assets.sheets[-1] == "static/css/site.css"
    assert own == b":root { --paper: pink }"
    assert "--band:" in theme


@needs_links
def test_nothing_is_published_through_a_linked_folder(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "diary.txt").touch()
    (tmp_path / "club" / "templates").mkdir(parents=True)
    (tmp_path / "club" / "templates" / "static").symlink_to(tmp_path / "elsewhere")
    assert "static/diary.txt" not in Assets(tmp_path / "club", Theme("staff")).files()


@pytest.mark.parametrize(("colour", "corner"), [("black", 255), ("white", 0)])
def test_only_a_logo_that_the_masthead_would_hide_gets_a_plate(tmp_path, colour, corner):
    Image.new("RGBA", (60, 60), colour).rotate(45, expand=True).save(tmp_path / "logo.png")
    logo = picture(web_pictures.logo(tmp_path / "logo.png", "#0c1f45")).convert("RGBA")
    assert logo.getpixel((0, 0))[3] == corner


@pytest.mark.parametrize("name", THEMES)
def test_the_link_preview_and_the_map_are_in_the_themes_colours(tmp_path, name):
    def commonest(content):
        colours = picture(content).convert("RGB").getcolors(10**6)
        return [f"#{bytes(colour).hex()}" for _, colour in sorted(colours, reverse=True)[:6]]

    title = "Fish & <Chips> " + "and a very long title " * 9
    league = house_campaign(tmp_path / "a", LEAGUE, WIN, game_map=False, theme=name, title=title)
    assert DESIGNS[name].usual.band in commonest(made(league)["preview.png"]())
    war = made(house_campaign(tmp_path / "b", LEAGUE, theme=name))
    assert DESIGNS[name].palette.paper in commonest(war["map.png"]())


def test_the_wall_sheet_of_a_dark_theme_has_a_light_map(tmp_path):
    files = made(house_campaign(tmp_path, LEAGUE, theme="starfield"))
    dark = DESIGNS["starfield"].palette.paper
    assert dark in files["index.html"]()
    assert dark not in files["print/index.html"]()


def test_the_link_previews_address_changes_with_the_standings_and_the_theme(tmp_path):
    def address(number, records, theme):
        folder = house_campaign(tmp_path / number, LEAGUE, records, game_map=False, theme=theme)
        return re.search(r"preview\.png\?v=[\w-]+", made(folder)["rules/index.html"]())[0]

    first = address("1", WIN, "sports")
    assert address("2", WIN, "sports") == first
    assert first not in (address("3", {}, "sports"), address("4", WIN, "staff"))
