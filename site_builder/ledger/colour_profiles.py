"""Brings a picture into one of the two colour spaces that screens and phones' cameras have."""

import io
import struct
from functools import cache, lru_cache
from itertools import product

from PIL import Image, ImageChops, ImageCms

_P3_PRIMARIES = {
    b"rXYZ": (0.5151, 0.2412, -0.0011),
    b"gXYZ": (0.2920, 0.6922, 0.0419),
    b"bXYZ": (0.1571, 0.0666, 0.7841),
}
_PROBE_LEVELS = (0, 24, 64, 128, 192, 255)
_UNSEEN_CHANGE = 3


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """As RGB or RGBA, converted from the ICC profile that it came with."""
    colours = image.convert(image.mode[:-1]) if image.mode.endswith("A") else image
    transform = _transform(profile, colours.mode, _srgb()) if profile else None
    if transform and (colours.mode != "RGB" or _changes_colours(transform)):
        converted = transform.apply(colours)
    else:
        converted = colours.convert("RGB")
    if image.mode.endswith("A"):
        converted.putalpha(image.getchannel("A"))
    return converted


def is_display_p3(image: Image.Image, profile: bytes | None) -> bool:
    """Told by what the profile does, since each maker of phones has its own."""
    transform = _transform(profile, "RGB", display_p3()) if profile else None
    return image.mode == "RGB" and transform is not None and not _changes_colours(transform)


@cache
def display_p3() -> bytes:
    """A profile that says nothing of any device. It is sRGB's, with wider primaries."""
    old, new = (name.encode("utf-16-be") for name in ("sRGB built-in", "Display P3   "))
    # The `chrm` tag repeats sRGB's primaries, and a tag with an unknown name is ignored.
    profile = bytearray(_srgb().replace(old, new).replace(b"chrm", b"none"))
    profile[24:36] = struct.pack(">6H", 2020, 1, 1, 0, 0, 0)  # Else each build's would differ.
    for tag, primary in _P3_PRIMARIES.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(n * 2**16) for n in primary))
    return bytes(profile)


@cache
def _srgb() -> bytes:
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str, into: bytes) -> ImageCms.ImageCmsTransform | None:
    """None if the profile is damaged or is for other channels, which browsers overlook too."""
    try:
        stated, wanted = (ImageCms.getOpenProfile(io.BytesIO(each)) for each in (profile, into))
        return ImageCms.buildTransform(stated, wanted, mode, "RGB")
    except ImageCms.PyCMSError:
        return None


def _changes_colours(transform: ImageCms.ImageCmsTransform) -> bool:
    levels = b"".join(map(bytes, product(_PROBE_LEVELS, repeat=3)))
    probe = Image.frombytes("RGB", (len(levels) // 3, 1), levels)
    return max(ImageChops.difference(probe, transform.apply(probe)).tobytes()) > _UNSEEN_CHANGE
