"""Decodes and scales pictures."""

import io
import re
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import ExifTags, Image, PngImagePlugin

from site_builder.ledger import colour_profiles, limits
from site_builder.problems import PictureError

# Pillow's own limits would refuse a phone's largest photo, and a PNG with a long editing history.
Image.MAX_IMAGE_PIXELS = None
PngImagePlugin.MAX_TEXT_CHUNK = limits.PHOTO_BYTES
# Asking the system for fresh memory would be a sixth of the work for each photo.
Image.core.set_blocks_max(4)  # type: ignore[attr-defined]

_FORMATS = ("JPEG", "PNG", "WEBP")
_KEPT_SIDE = 4096
# What Pillow finds in a file that says only how to show it. Anything else is metadata.
_HOW_TO_SHOW = re.compile(
    "jfif.*|adobe.*|progressi.*|dpi|aspect|interlace|transparency|gamma|srgb|chromaticity"
    "|icc_profile|loop|background|duration|timestamp"
)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def scaled(path: Path, longest_side: int, *, keep_p3: bool = False) -> Image.Image:
    """The first frame as RGB or RGBA: upright, in sRGB, and with no metadata.

    With `keep_p3`, one in Display P3 stays so, and its `info` has a profile to save it with.
    """
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if fault := _size_fault(image):
                raise PictureError(path, fault)
            small, profile = _shrunk(image, longest_side), image.info.get("icc_profile")
            if keep_p3 and colour_profiles.is_display_p3(small, profile):
                small.info = {"icc_profile": colour_profiles.display_p3()}
            else:
                small = colour_profiles.in_srgb(small, profile)
                small.info = {}
            return _upright(small, image)
    except PictureError:
        raise
    except Exception as error:  # A damaged file can fail anywhere in a decoder, in any way.
        fault = "is not a whole JPEG, PNG or WebP picture; save it again as one"
        raise PictureError(path, fault) from error


def upright_size(path: Path) -> tuple[int, int]:
    """The width and height of a picture that `scaled` accepts, as any viewer shows it."""
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
        is_turned = _upright(Image.new("1", (2, 1)), image).width == 1
        return (image.height, image.width) if is_turned else image.size


def without_metadata(path: Path) -> bytes:
    """A picture that `scaled` accepts, in its own format. It is saved again only if it has any."""
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
        kind = "JPEG" if image.format == "MPO" else image.format
        if kind == "PNG":
            image.load()  # Its text may follow its pixels.
        if all(map(_HOW_TO_SHOW.fullmatch, map(str, image.info))):
            return path.read_bytes()
    saved = io.BytesIO()
    scaled(path, _KEPT_SIDE).save(saved, kind, quality=92, subsampling="4:4:4")
    return saved.getvalue()


def has_location(path: Path) -> bool:
    """Whether its EXIF or XMP says where it was taken."""
    if path.is_symlink():
        return False
    with (
        suppress(Exception),  # That it is damaged is said elsewhere.
        warnings.catch_warnings(action="ignore"),
        Image.open(path, formats=_FORMATS) as image,
    ):
        if b"GPSLatitude" in image.info.get("xmp", b""):
            return True
        # A PNG is decoded whole to find its EXIF.
        place = {} if _size_fault(image) else image.getexif().get_ifd(ExifTags.IFD.GPSInfo)
        return ExifTags.GPS.GPSLatitude in place
    return False


def _size_fault(image: Image.Image) -> str:
    most = limits.PHOTO_PIXELS
    if image.format == "WEBP":
        most = limits.WEBP_PIXELS
    elif image.format != "PNG" and not image.info.get("progressive"):
        most = limits.CAMERA_PIXELS
    if image.width * image.height > most:
        return f"is over {most // 10**6} megapixels; save a smaller copy"
    return ""


def _shrunk(image: Image.Image, longest_side: int) -> Image.Image:
    ratio = min(1, longest_side / max(image.size))
    size = max(1, round(image.width * ratio)), max(1, round(image.height * ratio))
    # A JPEG can be decoded at a half, a quarter or an eighth of its size, for much less work.
    _, box = image.draft(None, size) or (None, None)
    image.load()
    # Hamming's filter shrinks nearly as sharply as the bicubic one, for two thirds of the work.
    return _in_eight_bits(image).resize(size, Image.Resampling.HAMMING, box, reducing_gap=3)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """In a mode that can be scaled smoothly: L, LA, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):
        # Converting alone would turn every level above 255 white.
        return image.point(lambda level: level / 257).convert("L")
    mode = "CMYK" if image.mode == "CMYK" else "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" * image.has_transparency_data
    return image if image.mode == mode else image.convert(mode)


def _upright(small: Image.Image, original: Image.Image) -> Image.Image:
    """Not by `exif_transpose`, which writes every tag again and so fails on any odd one."""
    with suppress(Exception):  # Unreadable metadata is no reason to lose the picture.
        return small.transpose(_TURNS[original.getexif()[ExifTags.Base.Orientation]])
    return small
