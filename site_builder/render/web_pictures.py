"""Photos, map backgrounds, diagrams and a theme's pictures, as the site publishes them."""

from io import BytesIO
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from site_builder.render.map.palette import contrast

if TYPE_CHECKING:
    from PIL import Image

BACKGROUND = "background.webp"
_PHOTO_SIDE = 1280
_BACKGROUND_SIDE = 2000
_LOGO_BOX = (480, 160)
_LOGO_BYTES = 12_000
_LOGO_CONTRAST = 2.5
_ICON_SIZE = (64, 64)
_HEADER_SIZE = (1600, 400)
_HEADER_BYTES = 45_000


def photo(path: Path, longest_side: int = _PHOTO_SIDE) -> bytes:
    """A JPEG small enough for a phone, without the place and time it was taken."""
    from PIL import Image

    from site_builder.ledger.pictures import scaled

    # Converting to sRGB would dull a phone's colours, and be a quarter of the work.
    picture, saved = scaled(path, longest_side, keep_p3=True), BytesIO()
    if picture.mode == "RGBA":
        paper = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(paper, picture).convert("RGB")
    picture.save(saved, "JPEG", quality=80, icc_profile=picture.info.get("icc_profile"))
    return saved.getvalue()


def background(path: Path) -> bytes:
    """A WebP no larger than a screen, which keeps its transparency."""
    from site_builder.ledger.pictures import scaled

    saved = BytesIO()
    scaled(path, _BACKGROUND_SIDE).save(saved, "WEBP", quality=65, method=2)
    return saved.getvalue()


def diagram(path: Path) -> bytes:
    """A mission's SVG as it is, or its PNG without metadata."""
    if path.suffix.lower() == ".svg":
        return path.read_bytes()
    from site_builder.ledger.pictures import without_metadata

    return without_metadata(path)


def logo(path: Path, band: str) -> bytes:
    """A WebP for the masthead. One that would be lost against it is given a white plate."""
    from PIL import Image, ImageOps, ImageStat

    picture = _trimmed(path)
    picture.thumbnail(_LOGO_BOX)
    if picture.mode == "RGBA" and (alpha := picture.getchannel("A")).getbbox():
        mean = "#" + bytes(map(round, ImageStat.Stat(picture, alpha).mean[:3])).hex()
        if contrast(mean, band) < _LOGO_CONTRAST:
            picture = ImageOps.expand(picture, picture.height // 8, (0, 0, 0, 0))
            picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return _webp_within(picture, _LOGO_BYTES)


def icon(path: Path) -> bytes:
    """A square PNG, for the browser's tab."""
    from PIL import ImageOps

    saved = BytesIO()
    ImageOps.pad(_trimmed(path).convert("RGBA"), _ICON_SIZE, color=(0, 0, 0, 0)).save(saved, "PNG")
    return saved.getvalue()


def header(path: Path) -> bytes:
    """A WebP of the strip across the picture's middle."""
    from PIL import ImageOps

    from site_builder.ledger.pictures import scaled

    return _webp_within(ImageOps.fit(scaled(path, _BACKGROUND_SIDE), _HEADER_SIZE), _HEADER_BYTES)


def _trimmed(path: Path) -> "Image.Image":
    """Without a transparent margin, which would make a logo look small."""
    from site_builder.ledger.pictures import scaled

    picture = scaled(path, _PHOTO_SIDE)
    return picture.crop(picture.getbbox()) if picture.mode == "RGBA" else picture


def _webp_within(picture: "Image.Image", most_bytes: int) -> bytes:
    """As fine as fits. These load with the front page, which must stay light."""
    for shrink, quality in product((1, 2, 4, 8), (85, 60, 35)):
        saved = BytesIO()
        picture.reduce(shrink).save(saved, "WEBP", quality=quality, method=3)
        if saved.tell() <= most_bytes:
            break
    return saved.getvalue()
