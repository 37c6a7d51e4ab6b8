"""A map's background picture, made fit for the web."""

from io import BytesIO
from pathlib import Path

from site_builder.problems import SitrepError

NAME = "background.webp"
_LONGEST_SIDE = 2000


def web_copy(picture: Path) -> bytes:
    """Upright, no larger than a screen, and without the camera's metadata."""
    from PIL import Image, ImageOps

    copy = BytesIO()
    try:
        with Image.open(picture) as original:
            upright = ImageOps.exif_transpose(original).convert("RGBA")
    except (OSError, Image.DecompressionBombError) as error:
        raise SitrepError(
            f"{picture} cannot be read as a picture ({error}); save it again as a JPEG or PNG"
        ) from error
    upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    upright.save(copy, "WEBP", quality=65, method=2)
    return copy.getvalue()
