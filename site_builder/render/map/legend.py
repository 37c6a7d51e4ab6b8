"""The key to a map, drawn by what draws the map, and only of what its rules have."""

from collections.abc import Callable
from dataclasses import dataclass

from site_builder.ledger.setup.sides import Side
from site_builder.render.map import symbols
from site_builder.render.map.elements import Element, element, group, line, path, text, use
from site_builder.render.map.ground import BARRIER, CROSSING
from site_builder.render.map.layers import Layers
from site_builder.render.map.plane import Box
from site_builder.render.map.textures import texture_tile
from site_builder.rules.territory.board import Board

SWATCH = Box(-56, -38, 56, 38)
_OUTLINE = "M-56-38H56V38H-56z"
_MOST_OWNERS = 18


@dataclass(frozen=True, slots=True)
class Entry:
    meaning: str
    swatch: Element
    owner: str = ""


def entries(layers: Layers, board: Board, prefix: str) -> list[Entry]:
    """Swatches inherit their font, and refer to symbols and textures by ids after `prefix`."""
    game_map, palette, listed = layers.map, layers.palette, []

    def add(meaning: str, *parts: Element, fill: str = "", ink: str = "", owner: str = "") -> None:
        ground = [path(_OUTLINE), *([path(_OUTLINE, fill=fill)] if fill else [])]
        edge = line(_OUTLINE, palette.pencil, 2)
        swatch = group(*ground, edge, *parts, fill=palette.paper, color=ink or palette.ink)
        listed.append(Entry(meaning[:1].upper() + meaning[1:], swatch, owner))

    for number, side in enumerate(_owners(board)):
        realm = symbols.realm(_OUTLINE, f"{prefix}k{number}", side.colour, palette)
        land = group(realm, **symbols.REALM)
        emblem = layers.tags.emblem(side, f"#{prefix}")
        add(side.name, land, emblem, ink=layers.ink_of(side.id), owner=side.id)
    if board.occupied != game_map.all_bits:
        add("neutral")
    _add_symbols(add, layers, board, prefix)
    textured = () if game_map.background else game_map.in_order
    for terrain in dict.fromkeys(sector.terrain for sector in textured):
        ambiguous = terrain.name.casefold() in (game_map.words.objective, game_map.words.landing)
        add(terrain.name + " terrain" * ambiguous, fill=f"url(#{prefix}{terrain.texture})")
    return listed


def _add_symbols(add: Callable[..., None], layers: Layers, board: Board, prefix: str) -> None:
    game_map, palette, tags, chart = layers.map, layers.palette, layers.tags, layers.chart
    words, links = game_map.words, f"#{prefix}"
    if any(border.drawn for border in chart.borders):
        course = "M-42 10-14-10 14 10 42-8"
        add("front line", *(line(course, *stroke) for stroke in symbols.front_strokes(palette)))
    if game_map.objective_bits:
        plate = tags.plate(Box(-46, -27, 46, 27).attributes)
        add(words.objective, *([plate, text("Abc", y=17)] if game_map.labels else [tags.star()]))
    if chart.shores and game_map.special.landing:
        beach = line("M44-37v74", palette.sand, 22, stroke_linecap="butt")
        ink = layers.ink_of(game_map.special.landing)
        add(words.landing, beach, use(f"{prefix}landing", x=8), fill=palette.shallows, ink=ink)
    if board.homes.bit_count() > len(chart.shores):
        add(words.landing, tags.token("home", links))
    if board.supply != "none":
        add("supply source", tags.token("source", links))
        add("cut off from supply", tags.token("cut", links), fill=f"url(#{prefix}dots)")
    if game_map.markers_name or board.markers:
        add(f"{game_map.markers_name} markers".strip(), tags.token("markers", links, 2))
    if game_map.shows_values and (values := game_map.landmarks.values.keys() - {1}):
        add("value, if not 1", tags.token("value", links, max(values)))
    add("attack won", use(f"{prefix}won", transform="scale(.8)"))
    add("attack failed", use(f"{prefix}failed", transform="translate(9)scale(.85)"))
    if dropper := game_map.special.paradrop:
        ink = layers.ink_of(dropper)
        add(words.paradrop, use(f"{prefix}drop-won"), ink=ink)
        if board.supply != "none":
            add(f"supplied by {words.paradrop}", tags.token("airhead", links), ink=ink)
    if not all(border.drawn for border in chart.borders):
        add("crossing", line("M-42 0h86", palette.ink, 7, **CROSSING))
    if chart.barriers:
        add("no way across", line("M-46 0h92", palette.ink, 16, **BARRIER))


def _owners(board: Board) -> list[Side]:
    """All of a few, in their own order. Of many, those with the most land."""
    sides = list(board.map.sides)
    if not any(side.initials for side in sides):
        return sides
    landed = [side for side in sides if board.held[side.id]]
    return sorted(landed, key=lambda side: -board.sector_count(side.id))[:_MOST_OWNERS]


def as_html(layers: Layers, board: Board) -> str:
    """It has its own definitions, so it works on a page without the map."""
    prefix, palette = f"{layers.prefix}key-", layers.palette
    textures = dict.fromkeys(sector.terrain.texture for sector in layers.map.in_order)
    definitions = [
        element(
            "defs",
            symbols.cut_off_tile(f"{prefix}dots", palette),
            *symbols.symbols(layers.map, prefix, palette),
            *(texture_tile(texture, prefix + texture, palette) for texture in textures),
        )
    ]
    items = []
    for entry in entries(layers, board, prefix):
        swatch = element(
            "svg", *definitions, entry.swatch, viewBox=SWATCH.grown(1).view_box, aria_hidden="true"
        )
        meaning = element("span", content=entry.meaning)
        items.append(element("li", swatch, meaning, data_owner=entry.owner or None))
        definitions = []
    return element("ul", *items, class_="map-legend", aria_label="Key to the map")
