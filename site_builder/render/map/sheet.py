"""The map as a finished sheet, with a frame, a cartouche and a legend."""

from collections.abc import Sequence
from dataclasses import dataclass

from site_builder.render.map import legend, plane
from site_builder.render.map.arrows import Arrow
from site_builder.render.map.elements import (
    UNSMOOTHED,
    Element,
    document,
    element,
    group,
    line,
    path,
    text,
)
from site_builder.render.map.layers import Layers
from site_builder.render.map.palette import LABEL_FONT, mixed
from site_builder.render.map.placement import SIZE, text_width
from site_builder.render.map.plane import Box
from site_builder.render.text.titles import fitted_title
from site_builder.render.text.wording import counted, in_capitals
from site_builder.rules.territory.board import Board

PIXELS_WIDE = 1200
# The margins are laid out on a sheet this wide, whatever the size of the map.
_WIDTH = 2200
_TALLEST = 1900
_MARGIN = 44
_CARTOUCHE = Box(0, 0, 820, 216)
_COLUMNS = 6
_ROW = 58


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    subtitle: str


class Sheet:
    def __init__(self, layers: Layers, board: Board) -> None:
        self._layers, self._board, self._palette = layers, board, layers.palette
        view = layers.chart.view
        # A tall map gets side margins rather than a sheet too long to share.
        self._scale = min((_WIDTH - 2 * _MARGIN) / view.width, _TALLEST / view.height)
        self._corner = layers.ground.claim_corner(
            round(_CARTOUCHE.width / self._scale), round(_CARTOUCHE.height / self._scale)
        )
        top = _MARGIN if self._corner else _CARTOUCHE.height + 2 * _MARGIN
        width, height = round(view.width * self._scale), round(view.height * self._scale)
        left = (_WIDTH - width) // 2
        self._window = Box(left, top, left + width, top + height)
        self._entries = legend.entries(layers, board, layers.prefix)
        self._rows = -(-len(self._entries) // _COLUMNS)
        needed = self._window.bottom + self._rows * _ROW + 2 * _MARGIN - 10
        self.pixels = PIXELS_WIDE, round(needed * PIXELS_WIDE / _WIDTH)
        self._height = self.pixels[1] * _WIDTH / PIXELS_WIDE

    def draw(self, arrows: Sequence[Arrow], heading: Heading, picture: str, fonts: str) -> str:
        """`picture` is the background's address, if any, and `fonts` is CSS that embeds them."""
        layers, view, window = self._layers, self._layers.chart.view, self._window
        pictures = [layers.picture(picture)] if picture else []
        pixels = window.width * PIXELS_WIDE // _WIDTH
        the_map = group(
            *layers.still(self._board, arrows, pictures, pixels, compass=not self._corner),
            transform=f"translate({window.left} {window.top})scale({self._scale:.5f})"
            f"translate({-view.left} {-view.top})",
        )
        # A mount laid over the map's overhang costs resvg far less than clipping it.
        outside = Box(0, 0, _WIDTH, round(self._height)).grown(2)
        mount = plane.path_data([*box.corners, box.corners[0]] for box in (outside, window))
        return document(
            element("title", content=": ".join(filter(None, (heading.title, heading.subtitle)))),
            element("desc", content=layers.map.credit),
            element("style", content=fonts),
            layers.definitions,
            the_map,
            path(mount, fill=self._palette.paper, fill_rule="evenodd", **UNSMOOTHED),
            self._frame(),
            self._cartouche(heading),
            self._legend(),
            viewBox=f"0 0 {_WIDTH} {self._height:.2f}",
            width=self.pixels[0],
            height=self.pixels[1],
            role="img",
            font_family=LABEL_FONT,
        )

    def _frame(self) -> Element:
        def rule(distance: int, width: float, **style: str) -> Element:
            box = self._window.grown(distance).attributes
            return element("rect", **box, stroke_width=width, **style)

        graduated = rule(5, 10, stroke_dasharray="100", stroke_linecap="butt")
        surveyed = self._palette.surveyed and not self._layers.map.is_cards
        rules = [rule(0, 2), graduated, rule(10, 2), rule(18, 4)] if surveyed else [rule(0, 3)]
        return group(*rules, fill="none", stroke=self._palette.ink, stroke_linejoin="miter")

    def _cartouche(self, heading: Heading) -> Element:
        x, y = _WIDTH // 2, _MARGIN - 8 + _CARTOUCHE.height // 2
        if self._corner:
            view, (across, down) = self._layers.chart.view, self._corner.centre
            x = self._window.left + round((across - view.left) * self._scale)
            y = self._window.top + round((down - view.top) * self._scale)
        box = Box.centred((0, 0), _CARTOUCHE.width, _CARTOUCHE.height)
        room = box.width - 70
        title = fitted_title(in_capitals(heading.title), 76, (room / 1.45, 78), text_width)
        first = -52 + title.size // 3 - (len(title.lines) - 1) * title.step // 2
        return group(
            element(
                "rect",
                **box.attributes,
                fill=self._palette.paper,
                stroke=self._palette.ink,
                stroke_width=4,
            ),
            element(
                "rect",
                **box.grown(-9).attributes,
                fill="none",
                stroke=self._palette.ink,
                stroke_width=1.5,
            ),
            *(
                text(
                    words,
                    y=first + number * title.step,
                    font_family=self._palette.heading_family,
                    font_size=title.size,
                )
                for number, words in enumerate(title.lines)
            ),
            text(heading.subtitle, y=20, font_size=_fitted(heading.subtitle, room, 38)),
            *self._tally(room),
            transform=f"translate({x} {y})",
            text_anchor="middle",
            fill=self._palette.ink,
        )

    def _tally(self, width: int) -> list[Element]:
        """A bar divided as the sectors are. Two sides have their counts at its ends."""
        board, layers, palette = self._board, self._layers, self._palette
        sides, total, left = layers.map.sides, len(layers.map.sectors), -width // 2
        pair = len(sides.ids) == 2
        y, neutral = 46 if pair else 62, total - board.occupied.bit_count()
        shares = [(layers.ink_of(side), board.sector_count(side)) for side in sides.ids]
        shares.insert(
            1 if pair else len(shares), (mixed(palette.paper, palette.ink, 0.15), neutral)
        )
        parts, x = [], float(left)
        for ink, count in shares:
            if length := width * count / total:
                bar = f"M{x:.1f} {y}h{max(length - 3, length / 2):.1f}"
                parts.append(line(bar, ink, 12 if pair else 24, stroke_linecap="butt"))
                x += length
        for side, end, anchor in zip(
            sides if pair else (), (left, -left), ("start", "end"), strict=False
        ):
            words = f"{side.name}: {counted(board.sector_count(side.id), 'sector')}"
            if layers.map.objective_bits:
                one, many = layers.map.words.objective, layers.map.words.objectives
                words += f", {counted(board.objective_count(side.id), one, many)}"
            size, ink = _fitted(words, width / 2 - 10, 28), layers.ink_of(side.id)
            parts.append(text(words, x=end, y=84, font_size=size, text_anchor=anchor, fill=ink))
        return parts

    def _legend(self) -> Element:
        column_width = (_WIDTH - 2 * _MARGIN) // _COLUMNS
        items = []
        for position, entry in enumerate(self._entries):
            row, column = divmod(position, _COLUMNS)
            x, y = _MARGIN + 20 + column * column_width, self._window.bottom + 66 + row * _ROW
            words = entry.meaning
            if entry.owner and len(self._layers.map.sides.ids) != 2:
                words += f" · {self._board.sector_count(entry.owner)}"
            size = _fitted(words, column_width - 94, 32)
            swatch = group(
                entry.swatch, transform="scale(.66)", font_size=SIZE, text_anchor="middle"
            )
            meaning = text(words, x=50, y=11, font_size=size)
            items.append(group(swatch, meaning, transform=f"translate({x} {y})"))
        return group(*items, fill=self._palette.ink)


def _fitted(words: str, room: float, largest: int) -> int:
    return max(1, min(largest, int(room / (text_width(words) or 1))))
