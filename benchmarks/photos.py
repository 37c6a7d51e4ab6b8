"""Seeded photos that cost what a phone's do: 12 megapixels and about 3 MB, with their metadata."""

import random
import struct
from functools import cache
from io import BytesIO

from PIL import ExifTags, Image, ImageChops, ImageCms

_WIDTH, _HEIGHT = 4032, 3024
_SLACK = 400
"""How far the camera moves between photos, in pixels."""
_DETAIL = {400: 110, 90: 60, 20: 40, 5: 26, 2: 10, 1: 8}
"""By the size of a feature in pixels, how much it varies. The smallest is the sensor's grain."""
_DISPLAY_P3 = {
    b"rXYZ": (0.5151, 0.2412, -0.0011),
    b"gXYZ": (0.2920, 0.6922, 0.0419),
    b"bXYZ": (0.1571, 0.0666, 0.7841),
}


def phone_photo(number: int) -> bytes:
    """A JPEG unlike that of any other number. Every third was taken with the phone upright."""
    top, left = divmod(number * 7919 % _SLACK**2, _SLACK)
    exif, saved = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Model] = "Benchmark phone"
    exif[ExifTags.Base.Orientation] = 1 if number % 3 else 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (49.0, 20.0, 0.0)
    photo = _scene().crop((left, top, left + _WIDTH, top + _HEIGHT))
    photo.save(saved, "JPEG", quality=92, exif=exif, icc_profile=_wide_gamut())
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


@cache
def _wide_gamut() -> bytes:
    """An ICC profile with the primaries that phones use, which a build must convert from."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    profile[24:36] = struct.pack(">6H", 2020, 1, 1, 0, 0, 0)  # When it was made.
    for tag, primary in _DISPLAY_P3.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(n * 2**16) for n in primary))
    return bytes(profile)
