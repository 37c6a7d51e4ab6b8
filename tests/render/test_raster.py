"""A PNG letters every script that the computer has a font for, and names the font that it lacks."""

import io
import os
import struct

import pytest
from PIL import Image, ImageChops

from site_builder.render.map.elements import printable
from site_builder.render.raster import fonts, shaping
from site_builder.render.raster.png import png_of, shipped_font
from tests.support import house_campaign, run

# The one font installed draws each of these as the Latin letter under it.
FOREIGN, LATIN = "אבגЛиса東🔥", "HNMLunaEO"
LEAGUE = {"owners": "players"}
WIN = {"win": {"date": "2026-01-20", "players": ["Fox", "Badger"], "winner": "Fox"}}


def relettered_label_font():
    font, shaper = bytearray(shipped_font("label").read_bytes()), fonts.shipped("label").shaper
    cmap = struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + 12 * len(LATIN), 0, len(LATIN))
    for letter, look in sorted(zip(map(ord, FOREIGN), map(ord, LATIN), strict=True)):
        cmap += struct.pack(">3I", letter, letter, shaper.get_nominal_glyph(look))
    struct.pack_into(">2I", font, font.index(b"cmap") + 8, len(font), len(cmap))
    return font + cmap


@pytest.fixture(autouse=True)
def _one_font_installed(tmp_path, monkeypatch):
    (folder := tmp_path / "fonts" / "truetype").mkdir(parents=True)
    (folder / "own.TTF").write_bytes(relettered_label_font())
    (folder / "damaged.ttf").write_bytes(b"\0\1\0\0 and no more")
    (folder / "empty.otf").touch()
    (folder / "folder.ttf").mkdir()
    (folder / "gone.ttf").symlink_to("nowhere")
    monkeypatch.setattr(fonts, "_folders", lambda: [folder.parent, tmp_path / "absent"])
    for remembered in (fonts.installed, fonts.warn_once):
        remembered.cache_clear()
    yield
    fonts.installed.cache_clear()


def drawn(text, attributes):
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" width="400" height="80" font-size="40"
        font-family="'Sitrep Label',sans-serif"><path d="M0 0h400v80H0z" fill="#fff"/>
        <g stroke="#888" stroke-width="6" paint-order="stroke" stroke-linejoin="round">
        <text x="200" y="50" {attributes}>{text}</text></g></svg>"""
    return Image.open(io.BytesIO(png_of(svg, ["label"]))).convert("L")


@pytest.mark.parametrize(
    "attributes",
    [
        "",
        'text-anchor="middle" letter-spacing="6"',
        'text-anchor="end" font-size="30"',
        'text-anchor="middle" textLength="90" lengthAdjust="spacingAndGlyphs"',
    ],
)
def test_another_script_is_set_as_latin_would_be(attributes, capsys):
    def unlikeness(text):
        difference = ImageChops.difference(drawn(text, attributes), drawn("Lu MNH EO", attributes))
        return sum(difference.histogram()[100:])

    # Not quite alike, since squeezing an outline squeezes its halo too.
    assert unlikeness("Ли אבג 東🔥") < unlikeness("Ли גבא 東🔥") / 3
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("א ב", "ב א"),
        ("x א ב y", "x ב א y"),
        ("x א 3.25 ב!", "x ב 3.25 א!"),
        ("12 א!", "!א 12"),
        ("א\u200e: 26 sectors", "א\u200e: 26 sectors"),
        ("א (ב) x", ")ב( א x"),  # The font mirrors them.
        ("x (א ב)", "x (ב א)"),
    ],
)
def test_right_to_left_words_are_put_in_order(typed, from_the_left):
    assert "".join(part.text for part in shaping.runs(typed, "label")) == from_the_left


def test_what_is_joined_stays_joined():
    name = printable("🔥\u200d🔥\ufe0f א\u200cב\x07")
    assert [part.text for part in shaping.runs(name, "label")] == [
        "א\u200cב",
        " ",
        "🔥\u200d🔥\ufe0f",
    ]


@pytest.mark.parametrize(
    ("letters", "font", "package"),
    [
        ("Жλộ", "Noto Sans", "fonts-noto-core"),
        ("京タ서，", "Noto Sans CJK", "fonts-noto-cjk"),
        ("ل", "Noto Sans Arabic", "fonts-noto-core"),
        ("ש", "Noto Sans Hebrew", "fonts-noto-core"),
        ("กุ", "Noto Sans Thai", "fonts-noto-core"),
        ("हि", "Noto Sans Devanagari", "fonts-noto-core"),
        ("🦊⚡🇫🇷\U0001fae9", "Noto Color Emoji", "fonts-noto-color-emoji"),
        ("★", "Noto Sans Symbols", "fonts-noto-core"),
    ],
)
def test_each_missing_letter_has_a_font_to_install(letters, font, package):
    assert fonts.noto_fonts(fonts.missing_letters(f"Łoś Лиса {letters}\u200e")) == {font: package}


def with_player(path, name, **options):
    join = {"kind": "join", "date": "2026-01-05", "player": name}
    return house_campaign(path, LEAGUE, WIN | {"join": join}, game_map=False, **options)


def test_a_build_names_the_font_that_the_map_lacks(tmp_path):
    result = house_campaign(tmp_path / "club", LEAGUE, title="Fox ไทย").run("build", "--workers=1")
    assert result.exit_code == 0
    assert result.stderr.count("warning: no font here has") == 1
    assert "ไ ท ย, so" in result.stderr
    assert "install Noto Sans Thai from" in result.stderr
    assert "`sudo apt install fonts-noto-core`" in result.stderr


@pytest.mark.parametrize(("name", "can_letter"), [("Лиса", True), ("여우", False)])
def test_the_link_preview_has_no_table_rather_than_one_with_a_blank_name(
    tmp_path, name, can_letter
):
    club = with_player(tmp_path / "club", name)
    assert ("Noto Sans CJK" not in club.run("build", "--workers=1").stderr) == can_letter
    with Image.open(club.path / "site" / "preview.png") as preview:
        assert (preview.getpixel((700, 315))[:3] == (255, 255, 255)) == can_letter


@pytest.mark.skipif(os.name == "nt", reason="The step is for Ubuntu.")
def test_a_workflow_installs_the_fonts_of_names_but_not_of_notes(tmp_path, monkeypatch):
    def step(exit_code):
        sudo.write_text(f'#!/bin/sh\necho "$@" >>"{log}"\nexit {exit_code}\n', "utf-8")
        sudo.chmod(0o755)
        log.write_text("")
        result = run("workflow", "fonts", env={"PATH": str(tmp_path)})
        assert result.exit_code == 0
        return log.read_text("utf-8") + result.stdout

    sudo, log = tmp_path / "sudo", tmp_path / "log"
    club = with_player(tmp_path / "club", "여우", title="ไทย")
    club.add({"win": WIN["win"] | {"notes": "🦊"}})
    monkeypatch.chdir(club.path)
    assert step(0) == "apt-get update -q\napt-get install -qy fonts-noto-cjk fonts-noto-core\n"
    assert "::warning::fonts-noto-cjk and fonts-noto-core could not be installed" in step(100)
    season = {"kind": "season", "date": "2026-01-25", "last_day": "2026-05-01", "title": "🎲"}
    club.add({"spring": season})
    assert "fonts-noto-color-emoji" in step(0)
    (club.path / "campaign.yaml").write_text("title: [Łoś", "utf-8")
    assert step(0) == ""
