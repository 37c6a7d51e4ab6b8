"""The picture that a link to the site unfolds into: the map, or else the title and the leaders."""

import zlib
from base64 import b64encode
from functools import partial
from typing import NamedTuple

from jinja2 import Environment

from site_builder.render import web_pictures
from site_builder.render.map import latest
from site_builder.render.map.elements import printable
from site_builder.render.raster.png import png_of
from site_builder.render.season_clock import is_contested
from site_builder.render.text import ruleset_words, wording
from site_builder.render.text.titles import Title, fitted_title
from site_builder.render.themes.assets import Assets
from site_builder.rules.history import History

ADDRESS = "preview.png"
SIZE = (1200, 630)
_LEADERS = 5
_TITLE_WIDTH, _TITLE_HEIGHT = 570, 290
_TITLE_LETTERS, _NAME_LETTERS = 100, 20


class Line(NamedTuple):
    text: str
    font: str
    size: int


class Row(NamedTuple):
    rank: Line
    name: Line
    value: Line


def version(history: History, assets: Assets) -> str:
    """Discord keeps a picture by its address, so this changes whenever the picture may."""
    season, theme = history.season, assets.theme
    pictures = [path.stat().st_size for path in (theme.logo, theme.header) if path]
    shown = history.ledger.campaign.title, latest.subtitle(history), _leaders(history)
    digest = zlib.crc32(repr((shown, theme.name, theme.accent, pictures)).encode())
    return f"{season.number}-{len(season.moments)}-{digest:x}"


def png(history: History, assets: Assets, jinja: Environment) -> bytes:
    campaign, leaders = history.ledger.campaign, _leaders(history)
    # No table is better than one with a name left blank.
    if not _can_letter(" ".join(name for _, name, _ in leaders)):
        leaders = []
    title = campaign.title if _can_letter(campaign.title) else campaign.ruleset.title
    design, theme = assets.design, assets.theme
    display, label = design.display_font, design.label_font
    rows = [
        Row(
            _fitted(str(rank), display, 44, 44),
            _fitted(_cut(name, _NAME_LETTERS), label, 44, 240),
            _fitted(f"{value:,}".replace("-", "−"), display, 46, 80),
        )
        for rank, name, value in leaders
    ]
    criterion = ruleset_words.criterion_text(campaign.ruleset.standings[0], history.season)
    drawing = jinja.get_template("themes/preview.svg").render(
        theme=theme.name,
        scheme=design.usual,
        radius=design.card_radius,
        logo=theme.logo and _data_uri(web_pictures.logo(theme.logo, design.usual.band)),
        header=theme.header and _data_uri(web_pictures.header(theme.header)),
        title=_title(wording.in_capitals(title) if design.capitals else title, display),
        title_font=display,
        stage=_fitted(latest.subtitle(history), label, 38, _TITLE_WIDTH),
        heading=_fitted("Standings", label, 30, 160),
        criterion=_fitted(wording.sentence(criterion).rstrip("."), label, 30, 210),
        rows=rows,
    )
    return png_of(drawing, (display, label))


def _can_letter(text: str) -> bool:
    from site_builder.render.raster import fonts

    if missing := fonts.missing_letters(text):
        fonts.warn_once(missing)
    return not missing


def _leaders(history: History) -> list[tuple[int, str, int]]:
    """Each with its rank and what ranks it first. There are none until something parts them."""
    season = history.season
    if not is_contested(season) or not any(standing.rank > 1 for standing in season.standings):
        return []
    top = season.standings[:_LEADERS]
    return [(s.rank, season.sides[s.owner].name, s.values[0]) for s in top]


def _title(title: str, font: str) -> Title:
    from site_builder.render.raster import shaping

    room, ems = (_TITLE_WIDTH, _TITLE_HEIGHT), partial(shaping.width, font=font)
    return fitted_title(printable(_cut(title, _TITLE_LETTERS)), 120, room, ems)


def _cut(text: str, letters: int) -> str:
    return text if len(text) <= letters else f"{text[: letters - 1].rstrip()}…"


def _fitted(text: str, font: str, largest: int, room: int) -> Line:
    from site_builder.render.raster import shaping

    width = shaping.width(text, font)
    return Line(printable(text), font, max(1, min(largest, int(room / (width or 1)))))


def _data_uri(webp: bytes) -> str:
    return f"data:image/webp;base64,{b64encode(webp).decode()}"
