"""A map shaded by how many battles each sector sees."""

from collections.abc import Mapping

from site_builder.render.map.elements import document, element, group, printable, text
from site_builder.render.map.layers import Layers
from site_builder.render.map.palette import Palette, mixed
from site_builder.render.map.states import state_of
from site_builder.rules.territory.board import Board

_PIXELS = 620
_BELOW_THE_NAME = 36


def heat_colours(palette: Palette) -> list[str]:
    """From no battles to the most, in even steps. The palette's ink can be read on each."""
    warm, hot = ("#6b2a5c", "#c2410c") if palette.is_dark else ("#f7c948", "#e8553a")
    half = (0, 0.25, 0.5, 0.75)
    return [
        *(mixed(palette.paper, warm, s) for s in half),
        *(mixed(warm, hot, s) for s in half),
        hot,
    ]


def heat_map(board: Board, battles: Mapping[str, float], palette: Palette) -> str:
    """`battles` is by each sector's code. Holders and homes are marked as they are on `board`."""
    layers, colours = Layers(board.map, palette), heat_colours(palette)
    most, placement = max(battles.values()) or 1, layers.placement
    lettering = max(placement.usual, placement.least_for(_PIXELS))
    shapes, tags = [], []
    for sector in board.map.in_order:
        count, label = battles[sector.code], placement.labels[sector.code]
        title = element("title", content=f"{sector.name}: {count:.1f}")
        fill = colours[round(count / most * (len(colours) - 1))]
        shapes.append(element("path", title, d=layers.chart.paths[sector.code], fill=fill))
        state, name = state_of(board, sector), layers.tags.name(sector)
        if sector.code not in layers.chart.shores:
            figure = text(f"{count:.1f}", y=label.box.bottom + _BELOW_THE_NAME, class_="count")
            name = group(name, figure)
        tags += layers.tags.still(sector, state, name, f"#{layers.prefix}", lettering)
    return document(
        layers.definitions,
        layers.surround,
        group(*shapes, stroke=palette.pencil, stroke_width=3, fill_rule="evenodd"),
        group(*tags, pointer_events="none", **layers.lettering),
        viewBox=layers.chart.view.view_box,
        class_="heat",
        role="img",
        aria_label=printable(f"Battles in a season, by sector, on the map {board.map.title}"),
    )
