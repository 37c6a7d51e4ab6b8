"""Drafts a map from the one file that the desk's map studio saves."""

import base64
import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from site_builder.ledger import limits
from site_builder.ledger.fields.schema import Reader
from site_builder.ledger.fields.spellings import shown
from site_builder.ledger.pictures import without_metadata
from site_builder.ledger.records.photos import picture_fault
from site_builder.ledger.setup.catalogue import Catalogue
from site_builder.ledger.setup.game_map import GameMap, Terrain
from site_builder.ledger.setup.sides import Side, Sides
from site_builder.organise.given_files import given_text, refusal
from site_builder.organise.mapmaking import pictures, shapes
from site_builder.organise.mapmaking.draft import Draft, Picture
from site_builder.organise.mapmaking.geojson import MALFORMED, area_of
from site_builder.organise.mapmaking.polygons import details_in, fit_together
from site_builder.problems import DataError
from site_builder.render import web_pictures
from site_builder.render.map.frame import Frame, frame_of

_REMEDY = "give the file that the map studio saves, NAME.studio.geojson"
_DATA_URL = re.compile(r"data:image/(jpeg|png|webp);base64,")
_WIDEST_STAR = 0.12
"""As a share of the sheet's longer side."""


@contextmanager
def _reading(file: Path) -> Iterator[Any]:
    """The file's JSON. Whatever goes wrong while that is picked apart becomes a DataError."""
    text = given_text(file, _REMEDY)
    try:
        content = json.loads(text)
        if "sitrep" not in content:
            raise refusal(file, f"this is not the studio's; {_REMEDY}, or use --polygons")
        if content["sitrep"]["format"] != limits.FORMAT:
            raise refusal(file, "this was saved by a later Sitrep; upgrade, and try again")
        yield content
    except MALFORMED as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        message = f"this is damaged ({cause}); save it again from the map studio"
        raise refusal(file, message, getattr(error, "lineno", 1)) from None


def folder_named_in(file: Path) -> str:
    with _reading(file) as content:
        return str(content["sitrep"]["name"])


def from_studio(file: Path, campaign: Path) -> Draft:
    """Raises DataError."""
    with _reading(file) as content:
        about = content["sitrep"]
        draft = _described(about, str(file), campaign)
        for feature in content["features"]:
            draft.add_plot(details_in(feature["properties"]), 1)
        draft.check_plots()
        frame = _frame(about, draft)
        _read_picture(about.get("picture"), frame, draft)
        _read_borders(about.get("borders") or (), draft)
        drawn = _in_pixels([feature["geometry"] for feature in content["features"]], frame, draft)
    draft.stop_on_errors()
    # An overlap goes to the earlier shape, and a star must not be lost under a region.
    is_area = [feature["geometry"]["type"] != "Point" for feature in content["features"]]
    order = sorted(range(len(drawn)), key=is_area.__getitem__)
    placed = [pictures.from_pixels(drawn[index], frame, draft.squeeze) for index in order]
    fit_together([draft.plots[index] for index in order], placed, draft)
    return draft


def _described(about: Any, file: str, campaign: Path) -> Draft:
    """Whether the sides and terrain are sound is judged with the rest of map.yaml."""
    draft = Draft(file, is_painted=True, title=" ".join(str(about.get("title") or "").split()))
    if sides := about.get("sides"):
        draft.sides = Sides(*(_side(name, side) for name, side in sides.items()))
    for name, kind in (about.get("terrain") or {}).items():
        words = (kind.get("name") or name.capitalize(), kind.get("texture") or "plain")
        table, flooded = kind.get("table") or "", bool(kind.get("flooded"))
        draft.terrain[name] = Terrain(name, str(words[0]), str(words[1]), str(table), flooded)
    if about.get("edits"):
        draft.edits = old = _opened(str(about["edits"]), draft, campaign)
        if old:
            draft.surround, draft.labels = old.surround, old.labels
    draft.labels = bool(about.get("labels", draft.labels))
    return draft


def _side(name: str, side: Any) -> Side:
    adjective, aliases = side.get("adjective") or side["name"], side.get("aliases") or ()
    return Side(name, str(side["name"]), str(adjective), side["colour"], tuple(map(str, aliases)))


def _opened(name: str, draft: Draft, campaign: Path) -> GameMap | None:
    catalogue = Catalogue(campaign)
    if old := catalogue.map(name, Reader(draft.file), 1):
        return old
    if faults := [p for p in catalogue.problems if p.file.startswith(f"sectors/{name}/")]:
        raise DataError(faults)
    message = f"it edits the map {shown(name)}, which is not here, so it is made as a new one"
    draft.report(1, message, "warning")
    return None


def _frame(about: Any, draft: Draft) -> Frame:
    """An edited map goes back to its own coordinates, unless it is on a sheet of another shape."""
    width, height = (round(about[side]) for side in ("width", "height"))
    if not 0 < min(width, height) <= max(width, height) <= limits.COORDINATE:
        raise ValueError("its size is out of range")
    if old := draft.edits:
        was = frame_of(old)
        if math.isclose(was.width / was.height, width / height, rel_tol=0.02):
            _, south, _, north = was.bounds
            draft.coordinates = old.coordinates
            if old.coordinates == "lonlat":
                draft.squeeze = math.cos(math.radians((south + north) / 2))
            return Frame(was.bounds, width, height)
        if old.captions:
            draft.edits = replace(old, captions=())
            message = "the sheet has changed shape, so the captions are left out"
            draft.report(1, f"{message}; add them again in map.yaml", "warning")
    return Frame.of_pixels(width, height)


def _read_picture(address: str | None, frame: Frame, draft: Draft) -> None:
    if not address:
        return
    if not (found := _DATA_URL.match(address)):
        draft.report(1, "its picture is not a JPEG, PNG or WebP; open one of those in the studio")
        return
    name = f"{pictures.STEM}.{found[1].replace('jpeg', 'jpg')}"
    content = base64.b64decode(address[found.end() :])
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, name)).write_bytes(content)
        if fault := picture_fault(file, Path(scratch)):
            draft.report(1, f"its picture {fault}")
        else:
            content = without_metadata(file)
    old = draft.edits
    if old and old.background and content == web_pictures.background(old.background):
        # The studio was given the site's smaller copy.
        name = old.background.relative_to(old.folder).as_posix()
        content = old.background.read_bytes()
    draft.picture = Picture(name, content, frame.bounds)


def _read_borders(pairs: Any, draft: Draft) -> None:
    plots = {plot.code: plot for plot in draft.plots}
    for pair in pairs:
        one, other = (" ".join(str(code).split()) for code in pair)
        if unknown := [code for code in (one, other) if code not in plots]:
            raise ValueError(f"a border leads to {shown(unknown[0])}, which is not a sector")
        plots[one].join(plots[other])


def _in_pixels(geometries: list[Any], frame: Frame, draft: Draft) -> list[BaseGeometry]:
    """A star chart's points become discs."""
    stars = {
        index: shapely.Point(geometry["coordinates"][:2]).coords[0][:2]
        for index, geometry in enumerate(geometries)
        if geometry["type"] == "Point"
    }
    drawn = list(map(area_of, geometries))
    if stars:
        widest = _WIDEST_STAR * max(frame.width, frame.height)
        discs = shapes.discs([(x, y) for x, y in stars.values()], widest)
        for index, disc in zip(stars, discs, strict=True):
            drawn[index] = disc
    for plot, area in zip(draft.plots, drawn, strict=True):
        if not area.area:
            draft.report(1, f"{plot.code} has no area; redraw or erase it in the studio")
    return drawn
