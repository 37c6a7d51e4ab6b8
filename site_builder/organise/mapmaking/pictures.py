"""Lays a draft on the picture that its shapes were traced from."""

import math
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import shapely
from PIL import ImageFilter, ImageStat
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from site_builder.ledger.names import listed_briefly
from site_builder.ledger.pictures import scaled, upright_size, without_metadata
from site_builder.ledger.records.photos import picture_fault
from site_builder.organise.given_files import refusal
from site_builder.organise.mapmaking.draft import Draft, Picture
from site_builder.organise.mapmaking.shapes import typical_width
from site_builder.render.map.frame import Frame

STEM = "picture"
_STUDIED_SIDE = 1000
# A row of tokens, as shares of a typical sector's width.
_TOKENS = 0.3, 0.26
_SHIFTS = (0, -0.1, 0.1, -0.16, 0.16, -0.22, 0.22, -0.3, 0.3)


def laid_on(file: Path, drawn: Sequence[BaseGeometry], draft: Draft) -> list[BaseGeometry]:
    """Shapes in the picture's pixels, in the map's coordinates. Raises DataError."""
    path = file.resolve()
    if fault := picture_fault(path, path.parent):
        raise refusal(file, f"this {fault}")
    frame = Frame.of_pixels(*upright_size(path))
    draft.picture = Picture(STEM + path.suffix.lower(), without_metadata(path), frame.bounds)
    sheet, size = shapely.box(*frame.bounds), f"{frame.width} × {frame.height} pixels"
    if outside := [
        plot.code
        for plot, area in zip(draft.plots, drawn, strict=True)
        if area.intersection(sheet).area < area.area / 2
    ]:
        message = f"{listed_briefly(outside, 8)} would lie off the picture, which is {size}"
        raise refusal(Path(draft.file), f"{message}; count from its top left corner, y downward")
    _, _, right, bottom = shapely.total_bounds(drawn)
    if right <= frame.width * 0.55 and bottom <= frame.height * 0.55:
        message = f"the shapes cover only the top left of the picture, which is {size}"
        draft.report(1, f"{message}; if they were traced on a smaller copy, give that", "warning")
    return [from_pixels(area, frame) for area in drawn]


def clear_the_lettering(draft: Draft, picture: Picture) -> None:
    """Move each sector's tokens to the calmest art near its middle, where its name will not be."""
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, STEM)).write_bytes(picture.content)
        edges = scaled(file, _STUDIED_SIDE).convert("L").filter(ImageFilter.FIND_EDGES)
    frame, width = Frame(picture.bounds, *edges.size), typical_width([p.shape for p in draft.plots])
    across, up = (share * width / 2 for share in _TOKENS)

    def busyness(x: float, y: float) -> float:
        left, top = frame.in_pixels(((x - across) / draft.squeeze, y + up))
        right, bottom = frame.in_pixels(((x + across) / draft.squeeze, y - up))
        # Squared, since lettering has harder edges than scenery.
        return ImageStat.Stat(edges.crop((left, top, right + 1, bottom + 1))).rms[0]

    for plot in draft.plots:
        (x, y), room = plot.label, plot.shape.buffer(-up)
        spots = ((x + dx * width, y + dy * width) for dx, dy in product(_SHIFTS[:3], _SHIFTS))
        plot.label = min(
            (plot.label, *(spot for spot in spots if shapely.contains_xy(room, *spot))),
            key=lambda spot: busyness(*spot) + 10 * math.dist(spot, (x, y)) / width,
        )


def from_pixels(shape: BaseGeometry, frame: Frame, squeeze: float = 1) -> BaseGeometry:
    west, south, east, north = frame.bounds
    across, down = (east - west) / frame.width, (south - north) / frame.height
    return affine_transform(shape, [across * squeeze, 0, 0, down, west * squeeze, north])
