"""The printed sheet, which no battle changes: sea, land, terrain, borders and furniture."""

import math
from functools import cached_property

from site_builder.ledger.setup.game_map import Sector
from site_builder.render.map import plane
from site_builder.render.map.chart import Chart
from site_builder.render.map.elements import (
    UNSMOOTHED,
    Element,
    element,
    group,
    line,
    path,
    text,
    use,
)
from site_builder.render.map.palette import LABEL_FONT, Palette, mixed
from site_builder.render.map.placement import SIZE, Placement, text_width
from site_builder.render.map.plane import Box
from site_builder.render.map.tags import room
from site_builder.render.map.textures import texture_tile
from site_builder.render.text.wording import in_capitals

CROSSING = {"stroke_dasharray": "1 13"}
BARRIER = {"stroke_dasharray": "4 7", "stroke_linecap": "butt"}
_WATER_LINES = (50, 28, 12)
_BORDER = 2.6
_GRID = 200
_SMALL_PRINT = 42
_CAPTION_SIZES = range(44, 15, -4)
_CAPTION_SPACING = 0.3


def shape_id(prefix: str, index: int) -> str:
    return f"{prefix}{index}"


class Ground:
    def __init__(self, chart: Chart, placement: Placement, prefix: str, palette: Palette) -> None:
        self._chart, self._prefix, self._palette = chart, prefix, palette
        self._at_sea = chart.map.surround == "sea"
        self._on_picture = bool(chart.map.background)
        """Its art then takes the place of textures, the grid and the compass."""
        self._ink = palette.sea_ink if self._at_sea else palette.pencil
        self._taken = [placement.labels[code].box_at(1) for code in chart.shores]
        self._taken += [Box.centred(shore.arrowhead, 52, 52) for shore in chart.shores.values()]
        self.limits = {n: placement.stepped(n / SIZE) for n in (*_CAPTION_SIZES, _SMALL_PRINT)}
        """By the size of some print, the lettering past which it is too small to read."""
        self.captions = self._lettered_captions()

    def surround(self) -> Element:
        """What lies under the sectors, and under any background picture."""
        chart, palette, land = self._chart, self._palette, f"{self._prefix}land"
        beyond, under = palette.sea, []
        if self._at_sea:
            for step, distance in enumerate(_WATER_LINES, start=1):
                water = mixed(palette.sea, palette.shallows, step / len(_WATER_LINES))
                ripple = mixed(water, palette.sea_ink, 0.1 + 0.07 * step)
                under.append(use(land, fill="none", stroke=ripple, stroke_width=2 * distance + 3))
                under.append(use(land, fill="none", stroke=water, stroke_width=2 * distance))
            if chart.shores:
                beaches = plane.path_data(shore.line for shore in chart.shores.values())
                under.append(line(beaches, palette.sand, 30))
        else:
            beyond = mixed(palette.paper, palette.pencil, 0.16)
            under.append(use(land, x=3, y=9, fill="#000", fill_opacity=0.2))
        return group(
            element("defs", path(plane.path_data(chart.coast), id=land, fill_rule="evenodd")),
            element("rect", **chart.view.grown(2).attributes, fill=beyond, **UNSMOOTHED),
            *under,
            use(land, fill="none", stroke=palette.ink, stroke_width=2 if chart.map.is_cards else 6),
            use(land, fill=palette.paper, **UNSMOOTHED),
        )

    def terrain(self, *, reuse_shapes: bool = False) -> Element:
        """Textures, borders and landings. `reuse_shapes` suits a page that has each by its id."""
        chart, prefix, palette = self._chart, self._prefix, self._palette
        pencil = palette.pencil
        by_texture: dict[str, list[Sector]] = {}
        for sector in chart.map.in_order:
            by_texture.setdefault(sector.terrain.texture, []).append(sector)
        areas = []
        for name, sectors in by_texture.items():
            fill = "none" if self._on_picture else f"url(#{prefix}{name})"
            if reuse_shapes:
                shapes = (use(shape_id(prefix, sector.index)) for sector in sectors)
                areas.append(group(*shapes, fill=fill, stroke=pencil, stroke_width=_BORDER))
            elif not self._on_picture:
                outline = plane.path_data(chart.outline(sum(sector.bit for sector in sectors)))
                areas.append(path(outline, fill=fill, **UNSMOOTHED))
        if not reuse_shapes:
            edges = (
                edge
                for one, own in chart.edges.items()
                for other, shared in own.items()
                if not other or one < other
                for edge in shared
            )
            areas.append(line(plane.path_data(plane.joined(list(edges))), pencil, _BORDER))
        if self._on_picture:
            return group(*areas, *self._corrections(), *self._landings())
        return group(
            element("defs", *(texture_tile(name, prefix + name, palette) for name in by_texture)),
            group(*areas),
            *([self._grid()] if self._at_sea and palette.surveyed else []),
            *self._corrections(),
            *self._landings(),
        )

    def claim_corner(self, width: int, height: int, *, buttoned: bool = False) -> Box | None:
        """Room outside the sectors and clear of lettering, as near to a corner as there is any.

        With `buttoned`, the top right is left to a page's zoom buttons.
        """
        if self._on_picture:
            return None
        view = self._chart.view.grown(-30)
        top_left, top_right, bottom_right, bottom_left = view.corners
        for inset in range(0, view.width // 3, 60):
            for corner in (top_right, bottom_left, top_left, bottom_right)[buttoned:]:
                box = Box.centred(corner, width, height).moved_into(
                    view._replace(left=view.left + inset, right=view.right - inset)
                )
                if not any(map(box.meets, self._taken)) and self._chart.is_clear(box.grown(20)):
                    return box
        return None

    @cached_property
    def compass_and_scale(self) -> Element:
        """Drawn where there is room. They give way to a cartouche."""
        parts = []
        wanted, claim = self._palette.surveyed and not self._chart.map.is_cards, self.claim_corner
        # The room above the compass is for a page's zoom buttons.
        if wanted and (box := claim(170, 430) or claim(170, 210, buttoned=True)):
            x, y = box.centre[0], box.bottom - 87
            parts.append(
                group(*_compass(self._ink, self._palette.paper), transform=f"translate({x} {y})")
            )
            self._taken.append(box)
            if (per_km := self._chart.units_per_km) and (bar := claim(330, 210, buttoned=True)):
                x, y = bar.centre
                scale = _scale_bar(per_km, self._ink, self._palette.paper)
                parts.append(group(*scale, transform=f"translate({x} {y + 18})"))
            self._taken.remove(box)
        style = {"font_family": LABEL_FONT, "text_anchor": "middle", "fill": self._ink}
        return group(*parts, font_size=_SMALL_PRINT, **style, **self._room(_SMALL_PRINT))

    def _grid(self) -> Element:
        left, top, right, bottom = view = self._chart.view
        down = (f"M{x} {top}v{view.height}" for x in range(left + _GRID // 2, right, _GRID))
        across = (f"M{left} {y}h{view.width}" for y in range(top + _GRID // 2, bottom, _GRID))
        return line("".join([*down, *across]), self._ink, 1, stroke_opacity=0.25)

    def _corrections(self) -> list[Element]:
        """Where the list of borders and the shapes disagree, show what the list says."""
        chart = self._chart
        crossings = [
            chart.crossing(border.one.code, border.other.code)
            for border in chart.borders
            if not border.drawn
        ]
        styles = ((crossings, 7, CROSSING), (chart.barriers, 16, BARRIER))
        # A picture may be as dark as the ink.
        halos = [
            line(plane.path_data(lines), self._palette.paper, width + 6, stroke_opacity=0.85)
            for lines, width, _ in styles
            if lines and self._on_picture
        ]
        return halos + [
            line(plane.path_data(lines), self._palette.ink, width, **style)
            for lines, width, style in styles
            if lines
        ]

    def _landings(self) -> list[Element]:
        chart, marks = self._chart, []
        if side := chart.map.special.landing:
            ink = self._palette.ink_of(chart.map.sides[side].colour)
            for shore in chart.shores.values():
                x, y = shore.arrowhead
                place = f"translate({x} {y})rotate({shore.seaward + 180})"
                marks.append(use(f"{self._prefix}landing", transform=place, color=ink))
        return marks

    def _room(self, size: int) -> dict[str, str | None]:
        return {"data_room": room(self.limits[size])}

    def _lettered_captions(self) -> list[Element]:
        """Each at the largest size that is clear of other lettering and, if it can be, of land."""
        captions = []
        for caption in self._chart.map.captions:
            words, at = in_capitals(caption.text), self._chart.project(caption.at)
            ems = 1.45 * text_width(words) + _CAPTION_SPACING * len(words)
            boxes = {
                size: Box.centred(at, ems * size, size).moved_into(self._chart.view.grown(-16))
                for size in _CAPTION_SIZES
            }
            free = [s for s, box in boxes.items() if not any(map(box.meets, self._taken))]
            if not free:
                continue
            size = next((s for s in free if self._chart.is_clear(boxes[s].grown(8))), free[-1])
            self._taken.append(boxes[size])
            x, y = boxes[size].centre
            style = {
                "font_family": self._palette.heading_family,
                "text_anchor": "middle",
                "fill": self._ink,
            }
            spacing, limit = round(size * _CAPTION_SPACING), self._room(size)
            caption_text = text(words, x=x, y=y + size // 3, font_size=size, letter_spacing=spacing)
            captions.append(group(caption_text, **style, **limit))
        return captions


def _compass(ink: str, paper: str) -> list[Element]:
    star = "M0-76 11-11 76 0 11 11 0 76-11 11-76 0-11-11z"
    shaded = "M0 0V-76L11-11zM0 0H76L11 11zM0 0V76L-11 11zM0 0H-76L-11-11z"
    return [
        element("circle", r=52, fill="none", stroke=ink, stroke_width=1.5),
        element("circle", r=45, fill="none", stroke=ink, stroke_width=6, stroke_opacity=0.3),
        path(star, transform="rotate(45)scale(.55)"),
        path(star, fill=paper, stroke=ink, stroke_width=2),
        path(shaded),
        text("N", y=-86),
    ]


def _scale_bar(units_per_km: float, ink: str, paper: str) -> list[Element]:
    longest = 300 / units_per_km
    power = 10.0 ** math.floor(math.log10(longest))
    km = max(step * power for step in (1, 2, 5) if step * power <= longest)
    quarter = round(km * units_per_km / 4)
    return [
        path(f"M{-2 * quarter}-6h{4 * quarter}v12h{-4 * quarter}z", fill=paper, stroke=ink),
        path(f"M{-2 * quarter}-6h{quarter}v12h{-quarter}zM0-6h{quarter}v12H0z"),
        text(f"{km:g} km", y=-18),
    ]
