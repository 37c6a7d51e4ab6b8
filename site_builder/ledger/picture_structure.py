"""Tells from a file's structure, with no decoding, that it is an ordinary and complete picture.

That is a thousand times quicker for a phone's photo. It never refuses one: a picture that it is
unsure of goes to the decoder, which has the last word.
"""

import mmap
import struct
import zlib
from contextlib import suppress
from pathlib import Path

from site_builder.ledger import limits

_BASELINE, _EXTENDED, _PROGRESSIVE, _SCAN, _QUANTISING = 0xFFC0, 0xFFC1, 0xFFC2, 0xFFDA, 0xFFDB


def looks_whole(path: Path) -> bool:
    with (
        suppress(struct.error, ValueError),  # It is empty, or ends too soon.
        open(path, "rb", buffering=0) as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        if data[:2] == b"\xff\xd8":
            return _is_whole_jpeg(data)
        if data[:8] == b"\x89PNG\r\n\x1a\n":
            return _is_whole_png(data)
        return data[:4] + data[8:12] == b"RIFFWEBP" and _is_whole_webp(data)
    return False


def _is_whole_jpeg(data: mmap.mmap) -> bool:
    at, places = 2, {}
    while _SCAN not in places:
        marker, length = struct.unpack_from(">HH", data, at)
        if not 0xFFC0 <= marker < 0xFFFF:
            return False
        places[marker] = at + 4
        at += 2 + length
    frames = places.keys() & {_BASELINE, _EXTENDED, _PROGRESSIVE}
    if len(frames) != 1 or _QUANTISING not in places:
        return False
    bits, height, width, channels = struct.unpack_from(">BHHB", data, places[min(frames)])
    most = limits.PHOTO_PIXELS if _PROGRESSIVE in frames else limits.CAMERA_PIXELS
    # A scan never holds the end's marker. Some phones put a video or their own notes after it.
    is_ended = data.rfind(b"\xff\xd9", at) > at
    return bits == 8 and channels in (1, 3, 4) and 0 < width * height <= most and is_ended


def _is_whole_png(data: mmap.mmap) -> bool:
    at, kinds = 8, list[bytes]()
    while kinds[-1:] != [b"IEND"]:
        length, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[at + 4 : end]):
            return False
        kinds.append(kind)
        at = end + 4
    width, height = struct.unpack_from(">II", data, 16)
    return kinds[0] == b"IHDR" and b"IDAT" in kinds and 0 < width * height <= limits.PHOTO_PIXELS


def _is_whole_webp(data: mmap.mmap) -> bool:
    length, kind = struct.unpack_from("<I4x4s", data, 4)
    if kind == b"VP8X":
        width, height = (int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
    elif kind == b"VP8L":
        (packed,) = struct.unpack_from("<I", data, 21)
        width, height = (packed & 0x3FFF) + 1, (packed >> 14 & 0x3FFF) + 1
    else:
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    is_complete = kind.startswith(b"VP8") and len(data) == 8 + length
    return is_complete and 0 < width * height <= limits.WEBP_PIXELS
