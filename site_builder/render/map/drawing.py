"""Every picture of a map: in a page, as a file, as a PNG and in close-up.

The inline map is made to be repainted by scripts. Coordinates are in the units of its `viewBox`,
whose origin is not 0 0. An owner is its place among the season's sides; a sector's index is its
place among the `.sector` links. P stands for the map's `data-prefix`, which starts every id.

    svg.map[data-prefix]          It has the class `cards` if its sectors are cards.
      metadata                    JSON: the owners and their looks. See `Layers.facts`.
      g.realms > g                One for each owner with land, as `symbols.realm` draws it.
      g.sectors > a.sector        One for each sector. Its first child is its shape, path#P{index},
                                  from which scripts trace realms, fronts and crossings.
        data-code, data-name      Fixed. The name is absent if it is the code.
        data-kind                 Fixed: the map's words for an objective or a landing, or absent.
        data-value                Fixed: its value, if that is shown.
        data-holder               Absent if it is neutral.
        data-supply               `cut` (dots it), `source`, `airhead`, or absent.
        data-home                 `fixed` by the map, `chosen` by a player, or absent.
        data-markers              The count, or absent.
        aria-label                Says the same in words, so rewrite it too.
      g.front-line path           The listed borders between two owners.
      g.routes                    Empty, for scripts' own drawing.
      g.arrows > g[data-holder]   One for each attack, placed as `Courses` places it.
      g.tags > g                  One for each sector, translated to its point: a row of tokens,
                                  then its name. `data-room` says when each is hidden: see `tags`.

The CSS property `--lettering` scales each tag where it stands. A link with the class `selected` is
outlined. Only the links take pointer events.
"""

from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cached_property
from html import escape

from site_builder.ledger.setup.game_map import GameMap, Sector
from site_builder.render import web_pictures
from site_builder.render.map import legend
from site_builder.render.map.arrows import Arrow
from site_builder.render.map.closeups import Closeups, shared_ground, shared_parts
from site_builder.render.map.elements import Element, document, group, printable
from site_builder.render.map.layers import Layers
from site_builder.render.map.palette import STAFF_MAP, Palette
from site_builder.render.map.sheet import Heading, Sheet
from site_builder.render.raster.png import png_of
from site_builder.rules.territory.board import Board
from site_builder.shipped import SHIPPED

_OVERVIEW_PIXELS = 440
_PRINTED_PIXELS = 900
# Stands for the way to the site's root, so that pages at any depth share one drawing.
_ROOT = "root:"


class MapArt:
    def __init__(self, game_map: GameMap, palette: Palette = STAFF_MAP) -> None:
        self._fonts = sorted({palette.heading_font, "label"})
        self._map = game_map
        self._layers = Layers(game_map, palette)
        self._folder = f"maps/{game_map.id}/"
        self._closeups: dict[str, Closeups] = {}
        self._inline: dict[tuple[Board, tuple[Arrow, ...]], str] = {}
        self._sizes: dict[Board, tuple[int, int]] = {}

    def inline(self, board: Board, arrows: Sequence[Arrow], root: str) -> str:
        """The map for a page whose way to the site's root is `root`. Arrows go oldest first."""
        scene = board, tuple(arrows)
        if scene not in self._inline:
            self._inline[scene] = self._draw_inline(board, arrows, _ROOT)
        return self._inline[scene].replace(f'href="{_ROOT}', f'href="{escape(root)}')

    def _draw_inline(self, board: Board, arrows: Sequence[Arrow], root: str) -> str:
        layers = self._layers
        below = (
            layers.surround,
            *self._linked_picture(root),
            layers.ground.terrain(reuse_shapes=True),
            *layers.ground.captions,
            layers.ground.compass_and_scale,
            layers.realms(board),
        )
        above = (
            layers.front(board),
            group(class_="routes"),
            layers.arrows(arrows),
            layers.live_tags(board),
        )
        return document(
            layers.stylesheet(),
            layers.facts(),
            layers.definitions,
            group(*below, aria_hidden="true"),
            layers.linked_sectors(board, root),
            group(*above, aria_hidden="true", pointer_events="none"),
            viewBox=layers.chart.view.view_box,
            class_=f"map {layers.scope}{' cards' * self._map.is_cards}",
            data_prefix=layers.prefix,
            role="group",
            aria_label=printable(f"Map: {self._map.title}"),
        )

    def still(
        self, board: Board, arrows: Sequence[Arrow], root: str, *, overview: bool = False
    ) -> str:
        """A far lighter map, lettered for one width, which has no links and cannot be repainted."""
        layers, pictures = self._layers, self._linked_picture(root)
        pixels = _OVERVIEW_PIXELS if overview else _PRINTED_PIXELS
        return document(
            layers.definitions,
            *layers.still(board, arrows, pictures, pixels, compass=True, brief=overview),
            viewBox=layers.chart.view.view_box,
            class_="map",
            role="img",
            aria_label=printable(f"Map: {self._map.title}"),
        )

    def legend(self, board: Board) -> str:
        """The legend as an HTML list. It loads nothing."""
        return legend.as_html(self._layers, board)

    def standalone(self, board: Board, arrows: Sequence[Arrow], title: str, subtitle: str) -> str:
        fonts = "".join(
            f'@font-face{{font-family:"Sitrep {name.title()}";src:url({_embedded_font(name)})}}'
            for name in self._fonts
        )
        sheet = Sheet(self._layers, board)
        return sheet.draw(arrows, Heading(title, subtitle), self._picture_uri, fonts)

    def png(self, board: Board, arrows: Sequence[Arrow], title: str, subtitle: str) -> bytes:
        sheet = Sheet(self._layers, board)
        svg = sheet.draw(arrows, Heading(title, subtitle), self._picture_uri, "")
        return png_of(svg, self._fonts)

    def png_size(self, board: Board) -> tuple[int, int]:
        if board not in self._sizes:
            self._sizes[board] = Sheet(self._layers, board).pixels
        return self._sizes[board]

    def shared_files(self) -> dict[str, Callable[[], str | bytes]]:
        """How to make what close-ups and the inline map refer to, by path from the site's root."""
        files: dict[str, Callable[[], str | bytes]] = {
            "ground.svg": lambda: shared_ground(self._layers, bool(self._map.background)),
            "parts.svg": lambda: shared_parts(self._layers),
        }
        if self._map.background:
            files[web_pictures.BACKGROUND] = lambda: self._picture
        return {self._folder + name: make for name, make in files.items()}

    def closeup(
        self,
        board: Board,
        focus: Sequence[Sector],
        arrow: Arrow | None,
        root: str,
        description: str,
    ) -> str:
        """The map around some sectors, with the last of them outlined."""
        if root not in self._closeups:
            picture = web_pictures.BACKGROUND if self._map.background else ""
            self._closeups[root] = Closeups(self._layers, root + self._folder, picture)
        return self._closeups[root].draw(board, focus, arrow, description)

    def _linked_picture(self, root: str) -> list[Element]:
        address = root + self._folder + web_pictures.BACKGROUND
        return [self._layers.picture(address)] if self._map.background else []

    @cached_property
    def _picture(self) -> bytes:
        return web_pictures.background(self._map.background) if self._map.background else b""

    @cached_property
    def _picture_uri(self) -> str:
        return _data_uri("image/webp", self._picture) if self._picture else ""


def _embedded_font(name: str) -> str:
    file = SHIPPED / "templates" / "static" / "fonts" / f"{name}.woff2"
    return _data_uri("font/woff2", file.read_bytes())


def _data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
