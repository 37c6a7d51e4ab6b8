"""Seeded photos that cost what a phone's do: 12 megapixels and about 3 MB, with their metadata."""

import random
from functools import cache
from io import BytesIO

from PIL import ExifTags, Image, ImageChops

from site_builder.ledger.colour_profiles import display_p3

_WIDTH, _HEIGHT = 4032, 3024
_SLACK = 400
"""How far the camera moves between photos, in pixels."""
_DETAIL = {400: 110, 90: 60, 20: 40, 5: 26, 2: 10, 1: 8}
"""By the size of a feature in pixels, how much it varies. The smallest is the sensor's grain."""


def phone_photo(number: int) -> bytes:
    """A JPEG unlike that of any other number. Every third was taken with the phone upright."""
    top, left = divmod(number * 7919 % _SLACK**2, _SLACK)
    exif, saved = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Model] = "Benchmark phone"
    exif[ExifTags.Base.Orientation] = 1 if number % 3 else 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (49.0, 20.0, 0.0)
    photo = _scene().crop((left, top, left + _WIDTH, top + _HEIGHT))
    photo.save(saved, "JPEG", quality=92, exif=exif, icc_profile=display_p3())
    return saved.getvalue()


@cache
def _scene() -> Image.Image:
    """Noise with detail at every scale, as a table of models has."""
    dice, scene = random.Random(1944), Image.new("RGB", (1, 1), (116, 124, 96))
    for feature, spread in _DETAIL.items():
        size = (_WIDTH + _SLACK) // feature, (_HEIGHT + _SLACK) // feature
        mode = "RGB" if feature > 5 else "L"
        noise = Image.frombytes(mode, size, dice.randbytes(size[0] * size[1] * len(mode)))
        noise = noise.point([level * spread // 256 for level in range(256)] * len(mode))
        scene = ImageChops.add(scene.resize(size), noise.convert("RGB"), offset=-spread // 2)
    return scene
