"""The text of a new map's map.yaml and shapes.geojson."""

import json
import math
from dataclasses import asdict

import shapely
from shapely.geometry import mapping

from site_builder.ledger import limits
from site_builder.ledger.names import listed
from site_builder.ledger.setup.game_map import TEXTURES, Terrain, Words
from site_builder.ledger.setup.map_file import MapNeeds, WordsEntry
from site_builder.ledger.setup.sides import NOBODY, Side, Sides
from site_builder.ledger.syntax.documents import read_text
from site_builder.ledger.syntax.write import inline, scalar
from site_builder.organise.mapmaking.comments import with_comments_of
from site_builder.organise.mapmaking.draft import Draft, Plot
from site_builder.organise.mapmaking.shapes import typical_width

_HEADING = """\
# After changing this file, `sitrep map {name} --redraw` checks it and redraws preview.png.
format: {format}
title: {title}
{credit}
"""
_DRAWING = """\
coordinates: {coordinates}
# What lies outside the sectors: sea or paper.
surround: {surround}
# Names to write outside the sectors, in the coordinates of shapes.geojson.
{captions}
# A picture in this folder to draw on, and where its west, south, east and north edges lie.
{unused}background: {picture}
{unused}background_bounds: {bounds}
# With false, the sectors' names are left off, as for a picture that has its own.
labels: {labels}
"""
_SPECIAL_RULES = """
# Which side has each one-sided rule. The first three may be none.
special_rules:
  initiative: {initiative}  # adds a bonus to its initiative roll, and wins ties
  paradrop: {paradrop}  # may attack behind the lines
  landing: {landing}  # owns the landing sectors, which can never be captured
  objectives: {objectives}  # must take the objectives; the other side wins by stopping it
  scenario_tie: {scenario_tie}  # chooses who attacks when vehicles are equal
"""
_LAND = """
# What the site calls things on this map.
words: {words}

# A texture is {textures}.
# To suggest scenery for the gaming table, add `table: "Woods and a stream"`.
terrain:
{terrain}

# {about_sectors}
sectors:
{sectors}
"""
_BORDERS = """
# Each border once. The rules read this list, never the shapes, so add or delete lines freely.
borders:
"""
_WITH_SIDES = "`holder` has the sector at the start. `source` is the side that it supplies."
_WITHOUT_SIDES = "All start neutral. Each may have a `name`, a `value` and a `description`."
_NO_CREDIT = "# credit: Who made this map, and from what."
_NO_CAPTIONS = "# captions:\n#   - {text: The North Sea, at: [0, 0]}"
_STOCK = (
    *(_HEADING, _DRAWING.replace("{unused}", "# "), _SPECIAL_RULES, _BORDERS),
    *(_LAND.replace("{about_sectors}", about) for about in (_WITH_SIDES, _WITHOUT_SIDES)),
    *(_NO_CREDIT, _NO_CAPTIONS),
)


def settings_text(draft: Draft, sides: Sides, name: str, needs: MapNeeds) -> str:
    plots, old = draft.plots, draft.edits
    credit = f"credit: {scalar(old.credit)}" if old and old.credit else ""
    text = _HEADING.format(
        name=name,
        format=limits.FORMAT,
        title=scalar(draft.title),
        credit=credit or _NO_CREDIT,
    )
    text += "" if draft.is_cards else _drawing(draft)
    if sides.ids:
        text += f"\nsides:\n{_entries({side.id: _side(side) for side in sides})}\n"
        text += _special_rules(draft, sides, always=needs.holders)
    text += _LAND.format(
        words=inline(asdict(old.words if old else Words(**vars(WordsEntry())))),
        textures=listed(TEXTURES, "or"),
        terrain=_entries({kind.id: _terrain(kind) for kind in draft.terrain.values()}),
        about_sectors=_WITH_SIDES if sides.ids else _WITHOUT_SIDES,
        sectors=_entries({plot.code: _sector(plot, needs) for plot in plots}),
    )
    order = {plot: position for position, plot in enumerate(plots)}
    borders = "".join(
        f"  - {inline([plot.code, other.code])}\n"
        for plot in plots
        for other in plot.neighbours
        if order[plot] < order[other]
    )
    text += borders and _BORDERS + borders
    if not old:
        return text
    earlier = read_text(old.folder / "map.yaml", "map.yaml", limits.SETTINGS_BYTES)
    return with_comments_of(earlier, text, _STOCK)


def _drawing(draft: Draft) -> str:
    picture = draft.picture
    west, south, east, north = shapely.total_bounds([plot.shape for plot in draft.plots])
    extent = (west / draft.squeeze, south, east / draft.squeeze, north)
    bounds = picture.bounds if picture else [round(float(n), _decimals(draft)) for n in extent]
    captions = "".join(
        f"\n  - {inline(asdict(caption))}"
        for caption in (draft.edits.captions if draft.edits else ())
    )
    return _DRAWING.format(
        coordinates=draft.coordinates,
        surround=draft.surround,
        captions=f"captions:{captions}" if captions else _NO_CAPTIONS,
        unused="" if picture else "# ",
        picture=scalar(picture.name if picture else "picture.jpg"),
        bounds=inline(bounds),
        labels=scalar(draft.labels),
    )


def _special_rules(draft: Draft, sides: Sides, *, always: bool) -> str:
    usual = dict.fromkeys(("initiative", "paradrop", "landing"), NOBODY)
    usual |= dict.fromkeys(("objectives", "scenario_tie"), sides.ids[0])
    old = asdict(draft.edits.special) if draft.edits else {}
    rules = usual | {rule: side for rule, side in old.items() if side in sides.ids}
    rules["landing"] = next((p.holder for p in draft.plots if p.landing), rules["landing"])
    text = _SPECIAL_RULES.format_map({rule: scalar(side) for rule, side in rules.items()})
    return text if always or rules != usual else ""


def shapes_text(draft: Draft) -> str:
    """One feature a line, so that a change to one sector is one line of a diff."""
    decimals = _decimals(draft)
    features = []
    for plot in draft.plots:
        shape, label = (
            shapely.transform(geometry, lambda xy: (xy / [draft.squeeze, 1]).round(decimals))
            for geometry in (shapely.orient_polygons(plot.shape), shapely.Point(plot.label))
        )
        properties = {"code": plot.code, "label": label.coords[0]}
        feature = {"type": "Feature", "properties": properties, "geometry": mapping(shape)}
        features.append(json.dumps(feature, ensure_ascii=False, separators=(",", ":")))
    return '{"type":"FeatureCollection","features":[\n' + ",\n".join(features) + "\n]}\n"


def _decimals(draft: Draft) -> int:
    """Enough for a typical sector's detail, and for the smallest one to keep its shape."""
    outlines = [plot.shape for plot in draft.plots]
    narrowest = min(outline.area / outline.length for outline in outlines)
    return math.ceil(-math.log10(min(typical_width(outlines) / 1000, narrowest / 2)))


def _entries(entries: dict[str, dict[str, object]]) -> str:
    """A field that is False or empty is left out. A 0 is not."""
    return "\n".join(
        f"  {scalar(key)}: "
        + inline({name: it for name, it in fields.items() if it or type(it) is int})
        for key, fields in entries.items()
    )


def _side(side: Side) -> dict[str, object]:
    return {key: getattr(side, key) for key in ("name", "adjective", "colour", "aliases")}


def _terrain(kind: Terrain) -> dict[str, object]:
    return {
        "name": kind.name != kind.id.capitalize() and kind.name,
        "texture": kind.texture,
        "table": kind.table,
        "flooded": kind.flooded,
    }


def _sector(plot: Plot, needs: MapNeeds) -> dict[str, object]:
    return {
        "name": plot.name != plot.code and plot.name,
        "terrain": plot.terrain,
        "holder": (needs.holders or plot.holder != NOBODY) and plot.holder,
        "objective": plot.objective,
        "landing": plot.landing,
        "home": plot.home,
        "source": plot.source,
        "value": plot.value != 1 and plot.value,
        "description": plot.description,
    }
