"""The whole map as a stack of layers. `drawing` documents the markup that scripts rely on."""

import json
from collections.abc import Iterable
from functools import cached_property

from site_builder.ledger.setup.game_map import GameMap, Sector
from site_builder.render.map import plane, situation, symbols
from site_builder.render.map.arrows import Arrow
from site_builder.render.map.chart import Chart
from site_builder.render.map.elements import Element, element, group, line, path, printable, use
from site_builder.render.map.ground import Ground, shape_id
from site_builder.render.map.palette import Palette
from site_builder.render.map.placement import Placement
from site_builder.render.map.states import State, state_of
from site_builder.render.map.tags import Tags, lettering_style, nameplate_text
from site_builder.rules.territory.board import Board


class Layers:
    def __init__(self, game_map: GameMap, palette: Palette) -> None:
        self.map, self.palette = game_map, palette
        self.prefix = f"{game_map.id}-"
        """Starts every id, so that two maps can share a page."""
        self.scope = f"map-of-{game_map.id}"
        """The class that confines the stylesheet to this map."""
        self.chart = Chart(game_map)
        self.placement = Placement(self.chart)
        self.tags = Tags(self.chart, self.placement, palette)
        self.ground = Ground(self.chart, self.placement, self.prefix, palette)
        self.courses = situation.Courses(self.chart)
        self.lettering = {**lettering_style(palette), "stroke_width": 7}
        self._places = {side: place for place, side in enumerate(game_map.sides.ids)}

    @cached_property
    def definitions(self) -> Element:
        dots = symbols.cut_off_tile(f"{self.prefix}dots", self.palette)
        return element("defs", dots, *symbols.symbols(self.map, self.prefix, self.palette))

    @cached_property
    def surround(self) -> Element:
        return self.ground.surround()

    def ink_of(self, owner: str) -> str:
        return self.palette.ink_of(self.map.sides[owner].colour)

    def picture(self, address: str) -> Element:
        box = self.chart.background_box.attributes
        return element("image", href=address, preserveAspectRatio="none", **box)

    def stylesheet(self) -> Element:
        palette, scope = self.palette, self.scope
        inks = {name: getattr(palette, name) for name in ("paper", "ink", "warning", "choice")}
        rules = (
            f".{scope}{{{''.join(f'--map-{name}:{ink};' for name, ink in inks.items())}}}",
            f'.{scope} [data-supply="cut"]{{fill:url(#{self.prefix}dots)}}',
            self.tags.stylesheet(scope, self.ground.limits.values()),
        )
        return element("style", content="".join(rules))

    def facts(self) -> Element:
        """What a script needs to repaint the map. Owners share colours, so each is listed once."""
        game_map, palette = self.map, self.palette
        colours = list(dict.fromkeys(side.colour for side in game_map.sides))
        facts = {
            "colours": [[palette.ink_of(colour), palette.tint_of(colour)] for colour in colours],
            "owners": [
                [side.id, side.name, colours.index(side.colour), side.initials or side.emblem]
                + [side.adjective] * (not game_map.sides.are_players)
                for side in game_map.sides
            ],
            "nameplates": game_map.is_cards and list(map(nameplate_text, game_map.sides)),
            "arePlayers": game_map.sides.are_players,
            "home": game_map.words.landing,
            "barriers": [[game_map.sectors[c].index for c in pair] for pair in self.chart.barred],
            "band": [symbols.BAND, symbols.BAND_OPACITY],
            "lettering": round(self.placement.usual, 3),
        }
        return element("metadata", content=json.dumps(facts, separators=(",", ":")))

    def still(
        self,
        board: Board,
        arrows: Iterable[Arrow],
        pictures: list[Element],
        pixels: int,
        *,
        compass: bool,
        brief: bool = False,
    ) -> list[Element]:
        """Every layer of a map that no script will repaint, to be shown so many pixels wide.

        A `brief` tag has no token for supply, a home or markers, which crowd small sectors.
        """
        lettering = max(self.placement.usual, self.placement.least_for(pixels))
        states = {sector: state_of(board, sector) for sector in self.map.in_order}
        cut_off = self.chart.path_of(s for s, state in states.items() if state.supply == "cut")
        if brief:
            states = {s: State(state.holder, "", False, 0) for s, state in states.items()}
        tags = (
            part
            for sector, state in states.items()
            for name in [self.tags.name(sector)]
            for part in self.tags.still(sector, state, name, f"#{self.prefix}", lettering)
        )
        return [
            self.surround,
            *pictures,
            self.ground.terrain(),
            *self.ground.captions,
            *([self.ground.compass_and_scale] if compass else []),
            self.realms(board),
            *([path(cut_off, fill=f"url(#{self.prefix}dots)")] if cut_off else []),
            self.front(board),
            self.arrows(arrows),
            group(*tags, **self.lettering),
        ]

    def linked_sectors(self, board: Board, root: str) -> Element:
        links = []
        for sector in self.map.in_order:
            code, state = sector.code, state_of(board, sector)
            parts = [path(self.chart.paths[code], id=shape_id(self.prefix, sector.index))]
            if code in self.chart.shores:
                parts.append(element("rect", **self.placement.labels[code].box_at(1).attributes))
            link = element(
                "a",
                *parts,
                class_="sector",
                href=f"{root}sectors/{sector.slug}/",
                aria_label=printable(situation.describe(board, sector)),
                data_code=printable(code),
                data_name=printable(sector.name) if sector.name != code else None,
                data_kind=printable(situation.kind(self.map, sector)) or None,
                data_value=self._value(sector),
                data_holder=state.holder and self._places[state.holder],
                data_supply=state.supply or None,
                data_home=("fixed" if sector.landing else "chosen") if state.home else None,
                data_markers=state.markers or None,
            )
            links.append(link)
        return group(*links, class_="sectors", fill="none", pointer_events="all")

    def realms(self, board: Board) -> Element:
        drawn = (
            symbols.realm(
                plane.path_data(self.chart.outline(board.held[side.id])),
                f"{self.prefix}r{place}",
                side.colour,
                self.palette,
            )
            for place, side in enumerate(self.map.sides)
            if board.held[side.id]
        )
        return group(*drawn, class_="realms", **symbols.REALM)

    def front(self, board: Board) -> Element:
        """The listed borders between two owners."""
        holders = {
            s.code: owner for owner, held in board.held.items() for s in self.map.among(held)
        }
        edges = [
            edge
            for one, other in self.map.borders
            if one in holders and other in holders and holders[one] != holders[other]
            for edge in self.chart.edges[one].get(other, ())
        ]
        name = f"{self.prefix}front"
        course = path(plane.path_data(plane.joined(edges)) or "M0 0", id=name, fill="none")
        strokes = symbols.front_strokes(self.palette)
        return group(
            element("defs", course),
            *(use(name, stroke=ink, stroke_width=width) for ink, width in strokes),
            class_="front-line",
        )

    def arrows(self, arrows: Iterable[Arrow]) -> Element:
        shown = situation.latest(arrows)
        marches = {(arrow.origin, arrow.target) for arrow in shown if not arrow.paradrop}
        drawn = []
        for arrow in shown:
            course = self.courses.of(arrow, aside=(arrow.target, arrow.origin) in marches)
            parts = [use(self.prefix + course.symbol, transform=course.transform)]
            if course.flight:
                width, dashes = situation.FLIGHT_WIDTH, situation.FLIGHT
                parts.insert(0, line(course.flight, "currentColor", width, **dashes))
                parts.insert(0, line(course.flight, self.palette.paper, width + 5, **dashes))
            owner = {"data_holder": self._places[arrow.side], "color": self.ink_of(arrow.side)}
            drawn.append(group(*parts, **owner))
        return group(*drawn, class_="arrows")

    def live_tags(self, board: Board) -> Element:
        links = f"#{self.prefix}"
        tags = (self.tags.live(s, state_of(board, s), links) for s in self.map.in_order)
        neutral = self.palette.ink_of(self.palette.pencil)
        return group(*tags, class_="tags", color=neutral, **self.lettering)

    def _value(self, sector: Sector) -> int | None:
        return sector.value if self.map.shows_values and sector.value != 1 else None
