"""A small cropped map for each game and sector.

There is one on nearly every page, so each is a few references into shared files, joined as plain
strings from pieces that are made once.
"""

from collections.abc import Sequence
from functools import cache
from html import escape
from typing import NamedTuple

from site_builder.ledger.setup.game_map import Sector
from site_builder.render.map import plane, symbols
from site_builder.render.map.arrows import Arrow
from site_builder.render.map.elements import document, element, line, printable
from site_builder.render.map.layers import Layers
from site_builder.render.map.placement import LEAST_PIXELS, SIZE
from site_builder.render.map.plane import Box
from site_builder.render.map.states import state_of
from site_builder.rules.territory.board import Board

_SMALLEST = 540, 360
_PHONE = 330
_LETTERING = 0.56


class _Crop(NamedTuple):
    opening: str
    bits: int
    highlight: str
    tagged: list[Sector]
    """The sectors whose tags are in view."""
    lettering: float


class _Rim(NamedTuple):
    """A stretch of a sector's outline."""

    beyond: int
    inside: str
    """A line just inside it, since a clip cannot come from another file in every browser."""
    front: str
    """The stretch itself, for one of its two sectors, if it can be a front."""


def shared_ground(layers: Layers, has_picture: bool) -> str:
    under = [] if has_picture else [layers.surround]
    return document(
        layers.definitions, *under, layers.ground.terrain(), viewBox=layers.chart.view.view_box
    )


def shared_parts(layers: Layers) -> str:
    sectors = layers.map.in_order
    parts = element(
        "defs",
        *symbols.symbols(layers.map, "", layers.palette),
        *(element("path", d=layers.chart.paths[s.code], id=f"s{s.index}") for s in sectors),
        *(layers.tags.name(s, id=f"n{s.index}") for s in sectors),
    )
    return document(parts)


class Closeups:
    def __init__(self, layers: Layers, folder: str, picture: str) -> None:
        """`folder` is the way to the shared files, and `picture` names any background there."""
        self._layers, palette = layers, layers.palette
        self._parts = f"{folder}parts.svg#"
        self._crop, self._tag_boxes = cache(self._new_crop), cache(self._new_tag_boxes)
        self._edges, self._rims = cache(self._new_edges), cache(self._new_rims)
        self._washes, self._arrow = cache(self._new_wash), cache(self._new_arrow)
        self._boxes = list(layers.chart.boxes.values())
        self._tags: dict[tuple[object, ...], str] = {}
        pictures = [layers.picture(folder + picture)] if picture else []
        ground = element("image", href=f"{folder}ground.svg", **layers.chart.view.attributes)
        self._ground = "".join((*pictures, ground))
        self._shapes = [
            element("use", href=f"{self._parts}s{sector.index}") for sector in layers.map.in_order
        ]
        self._around = [
            sum(layers.map.sectors[code].bit for code in layers.chart.edges[sector.code] if code)
            for sector in layers.map.in_order
        ]
        # Patterns cannot come from another file in every browser, so each page has its own.
        dots = f"{layers.prefix}dots"
        self._dots = f'{symbols.cut_off_tile(dots, palette)}<g fill="url(#{dots})">'
        self._lettering = f'<g class="lettering" fill="{palette.ink}" stroke="{palette.paper}">'
        self._front = [
            f'<path stroke="{ink}" stroke-width="{width * 0.6:g}" d="'
            for ink, width in symbols.front_strokes(palette)
        ]

    def draw(self, board: Board, focus: Sequence[Sector], arrow: Arrow | None, label: str) -> str:
        opening, bits, highlight, tagged, lettering = self._crop(*focus)
        parts = [f'<svg role="img" aria-label="{escape(printable(label))}"', opening]
        holders = self._add_land(parts, board, bits)
        supplied, markers = board.supplied, board.markers
        if cut_off := bits & board.occupied & ~supplied:
            parts += self._dots, *(self._shapes[s.index] for s in board.map.among(cut_off)), "</g>"
        parts += highlight, self._arrow(arrow) if arrow else "", self._lettering
        special, rule, tags = board.airheads | board.homes, board.supply, self._tags
        for sector in tagged:
            bit, holder, count = sector.bit, holders.get(sector), markers.get(sector.code)
            # All that a tag depends on, which is far quicker to gather than its state.
            likeness = bit, holder, bit & supplied, bit & special, count, rule, lettering
            if (tag := tags.get(likeness)) is None:
                tag = tags[likeness] = self._tag(board, sector, lettering)
            parts.append(tag)
        parts.append("</g></svg>")
        return "".join(parts)

    def _add_land(self, parts: list[str], board: Board, bits: int) -> dict[Sector, str]:
        """Each owner's wash and edge, and the fronts between them. Returns who holds what."""
        holders, fronts, occupied = {}, [], board.occupied & bits
        for owner, held in board.held.items():
            if not (own := held & bits):
                continue
            wash, edge = self._washes(owner)
            bands, foreign = [], occupied & ~own
            parts.append(wash)
            for sector in board.map.among(own):
                holders[sector], around = owner, self._around[sector.index]
                band, front = self._edges(sector, own & around, foreign & around)
                parts.append(self._shapes[sector.index])
                bands.append(band)
                fronts.append(front)
            parts += edge, "".join(bands) or "M0 0", '"/>'
        if course := "".join(fronts):
            for stroke in self._front:
                parts += stroke, course, '"/>'
        return holders

    def _new_wash(self, owner: str) -> tuple[str, str]:
        """What comes before an owner's shapes, and before the course of their edge."""
        tint = self._layers.palette.tint_of(self._layers.map.sides[owner].colour)
        band = f'stroke-width="{symbols.BAND}" stroke-opacity="{symbols.BAND_OPACITY}"'
        return (
            f'<g fill="{tint}" fill-opacity="{symbols.WASH}">',
            f'</g><path stroke="{tint}" {band} d="',
        )

    def _new_edges(self, sector: Sector, friends: int, foes: int) -> tuple[str, str]:
        """A sector's share of its owner's edge, and of the front."""
        rims = self._rims(sector)
        return (
            "".join(rim.inside for rim in rims if not rim.beyond & friends),
            "".join(rim.front for rim in rims if rim.beyond & foes),
        )

    def _new_rims(self, sector: Sector) -> list[_Rim]:
        rims = []
        for code, edges in self._layers.chart.edges[sector.code].items():
            beyond, lines = self._layers.map.sectors[code].bit if code else 0, plane.joined(edges)
            inside = plane.path_data(plane.shifted(part, symbols.BAND / 2) for part in lines)
            is_front = beyond > sector.bit and beyond & sector.neighbour_bits
            rims.append(_Rim(beyond, inside, plane.path_data(lines) if is_front else ""))
        return rims

    def _tag(self, board: Board, sector: Sector, lettering: float) -> str:
        name, state = element("use", href=f"{self._parts}n{sector.index}"), state_of(board, sector)
        return "".join(self._layers.tags.still(sector, state, name, self._parts, lettering))

    def _new_arrow(self, arrow: Arrow) -> str:
        course, ink = self._layers.courses.of(arrow), self._layers.ink_of(arrow.side)
        flight = line(course.flight, ink, 6, stroke_dasharray="2 12")
        place = course.transform
        symbol = element("use", href=self._parts + course.symbol, transform=place, color=ink)
        return flight + symbol if course.flight else symbol

    def _view(self, focus: Sequence[Sector]) -> Box:
        chart, labels = self._layers.chart, self._layers.placement.labels
        boxes = [box for s in focus for box in (chart.boxes[s.code], labels[s.code].box_at(0.6))]
        wanted = Box.around(spot for box in boxes or [chart.view] for spot in box.corners).grown(16)
        width, height = _SMALLEST
        zoom = max(1, wanted.width / width, wanted.height / height)
        size = min(width * zoom, chart.view.width), min(height * zoom, chart.view.height)
        return Box.centred(wanted.centre, *size).moved_into(chart.view)

    def _new_crop(self, *focus: Sector) -> _Crop:
        layers, view = self._layers, self._view(focus)
        placement, sectors = layers.placement, layers.map.in_order
        usual = placement.usual if layers.map.is_cards else _LETTERING
        lettering = max(usual, round(LEAST_PIXELS * view.width / (SIZE * _PHONE) + 0.05, 1))
        # An edge that is in view may have its far side out of it.
        seen = _in_view(view.grown(symbols.BAND), self._boxes)
        anchored, named = (_in_view(view, boxes) for boxes in self._tag_boxes(lettering))
        outline = {"stroke": layers.palette.warning, "class_": "focus"}
        return _Crop(
            f' class="map-closeup" viewBox="{view.view_box}" fill="none">{self._ground}',
            sum(1 << index for index in seen),
            element("use", href=f"{self._parts}s{focus[-1].index}", **outline) if focus else "",
            [sectors[index] for index in sorted({*anchored, *named})],
            lettering,
        )

    def _new_tag_boxes(self, lettering: float) -> tuple[list[Box], list[Box]]:
        """Where each sector's tokens stand, and where its name is."""
        placement, codes = self._layers.placement, self._layers.chart.boxes
        return (
            [Box.centred(placement.anchor(code), 0, 0) for code in codes],
            [placement.labels[code].box_at(lettering) for code in codes],
        )


def _in_view(view: Box, boxes: Sequence[Box]) -> list[int]:
    left, top, right, bottom = view
    return [
        index
        for index, box in enumerate(boxes)
        if box[0] < right and box[2] > left and box[1] < bottom and box[3] > top
    ]
