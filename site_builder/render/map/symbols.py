"""What the staff draw on the map: shading, badges and arrows. Each is centred on the origin.

A symbol takes its side's colour from the `color` of whatever uses it.
"""

from site_builder.ledger.game_map import GameMap
from site_builder.render.map.elements import Element, element, group, line, path, tile, use
from site_builder.render.map.palette import INK, PAPER, WARNING, as_ink, wash_opacity

_SIDE = "currentColor"
_CANOPY = "M-15-2a15 15 0 0 1 30 0q-5-4-10 0q-5-4-10 0q-5-4-10 0z"
_CORDS = "M-14-1 0 16 14-1M-5-2 0 16 5-2"
_THRUST = "M-58-1Q-24-15 17-17L13-35 60-3 19 28 19 10Q-18 8-52 27L-43 10z"
_CHECKED_THRUST = "M-58 1Q-34-9-8-11L-11-25 22-2-6 21-6 8Q-30 9-53 22L-46 9z"


def side_inks(game_map: GameMap) -> dict[str, str]:
    return {side.id: as_ink(side.colour) for side in game_map.sides}


def shading_id(prefix: str, side: int, cut_off: bool) -> str:
    return f"{prefix}side{side}{'-cut' * cut_off}"


def shadings(game_map: GameMap, prefix: str) -> list[Element]:
    """The first side is striped and the second plain; either is dotted where it is cut off."""
    tiles = []
    for index, side in enumerate(game_map.sides):
        strength = wash_opacity(side.colour, (0.12, 0.11)[index])
        layers = [path("M-2-2h28v28H-2z", fill=side.colour, opacity=strength)]
        if index == 0:
            layers.append(path("M2-2h8v28H2z", fill=side.colour, opacity=strength))
        dots = line("M18 6h.1M6 18h.1", as_ink(side.colour), 6.5, opacity=0.55)
        for cut_off in (False, True):
            name = shading_id(prefix, index, cut_off)
            tiles.append(tile(name, 24, *layers, *[dots] * cut_off, patternTransform="rotate(45)"))
    return tiles


def symbols(prefix: str) -> list[Element]:
    disc = element("circle", r=23, fill=_SIDE, stroke=PAPER, stroke_width=3)
    crate = line("M-11-11h22v22h-22zl22 22m0-22-22 22", PAPER, 3.2)
    parachute = [path(_CANOPY, fill=PAPER), line(_CORDS, PAPER, 2)]
    large_parachute = [
        line(_CANOPY + _CORDS, PAPER, 6),
        path(_CANOPY, stroke=_SIDE, stroke_width=2.2),
        line(_CORDS, _SIDE, 1.8),
    ]
    drawn = {
        "source": [disc, crate],
        "airhead": [disc, *parachute],
        "markers": [
            path("M-22-23h44v26q0 15-22 23q-22-8-22-23z", fill=_SIDE, stroke=PAPER, stroke_width=3)
        ],
        "cut": [
            path("M0-24 25 21h-50z", fill=WARNING, stroke=INK, stroke_width=3),
            line("M0-8V5M0 14h.1", INK, 5.5),
        ],
        "won": [line(_THRUST, PAPER, 9), path(_THRUST, fill=_SIDE)],
        "failed": [
            line(f"{_CHECKED_THRUST}M32-26v48", PAPER, 15),
            path(_CHECKED_THRUST, fill=PAPER, stroke=_SIDE, stroke_width=5),
            line("M32-26v48", _SIDE, 8),
        ],
        "drop-won": [group(*large_parachute, fill=_SIDE, transform="scale(1.9)")],
        "drop-failed": [group(*large_parachute, fill=PAPER, transform="scale(1.9)")],
        "landing": [line("M-12-17 4 0-12 17M-32-17-16 0-32 17", _SIDE, 8)],
    }
    return [group(*parts, id=prefix + name) for name, parts in drawn.items()]


def front_strokes(game_map: GameMap) -> list[tuple[str, int]]:
    """The colour and width of each stroke of the front line, from the bottom up."""
    first, _ = game_map.sides
    return [(PAPER, 20), (INK, 14), (first.colour, 7)]


def front_line(game_map: GameMap, name: str, *segments: Element) -> Element:
    defined = element("defs", group(*segments, id=name, fill="none"))
    strokes = (use(name, stroke=ink, stroke_width=width) for ink, width in front_strokes(game_map))
    return group(defined, *strokes, class_="front-line")
