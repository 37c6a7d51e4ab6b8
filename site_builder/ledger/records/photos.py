"""Checks the pictures that records link to or keep beside them."""

import os
import re
from collections.abc import Container
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from site_builder.ledger import limits
from site_builder.ledger.fields.schema import Reader
from site_builder.ledger.fields.spellings import shown
from site_builder.ledger.names import fold
from site_builder.ledger.picture_structure import looks_whole
from site_builder.problems import PictureError

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp")
PHOTO_LINK = re.compile(r"(?i)https://([\w-]+(?:\.[\w-]+)+)(?::\d+)?(?:[/?#][^\s<>\"\\]*)?")
EXPIRING_HOSTS = ("cdn.discordapp.com", "media.discordapp.net")
_TRIAL_SIDE = 16


@dataclass(frozen=True, slots=True)
class Photo:
    """Either a link or a file."""

    url: str = ""
    path: Path | None = None


def picture_fault(path: Path, inside: Path, *, decode: bool = True) -> str:
    """Why a file cannot be used as a picture, with the remedy; empty if it can.

    Unless told to `decode`, it trusts a file whose structure is sound.
    """
    plain, top = os.path.abspath(path), os.path.join(os.path.abspath(inside), "")
    if not os.path.normcase(os.path.join(plain, "")).startswith(os.path.normcase(top)):
        return f"is outside {inside.name}/; move it inside"
    try:
        steps = accumulate(plain[len(top) :].split(os.sep), os.path.join)
        if any(os.path.islink(top + step) for step in steps if step):
            return "is a symbolic link; put the picture itself there"
        if not path.is_file():
            return "is not there; upload it beside this file, or check its name and letter case"
        if path.stat().st_size > limits.PHOTO_BYTES:
            return f"is over {limits.PHOTO_BYTES // 2**20} MB; save a smaller copy"
        if decode or not looks_whole(path):
            from site_builder.ledger.pictures import scaled

            scaled(path, _TRIAL_SIDE)
    except PictureError as error:
        return error.fault
    except (OSError, ValueError):
        return "cannot be read; check its name, and that it is readable"
    return ""


def find_photos(
    named: tuple[str, ...],
    root: Path,
    file: str,
    reader: Reader,
    line: int,
    suspects: Container[Path],
) -> tuple[Photo, ...]:
    """The photos that the record in `file` names. Of these, `suspects` are decoded."""
    photos, results = [], root / "results"
    for name in dict.fromkeys(named):
        if link := PHOTO_LINK.fullmatch(name):
            photos.append(Photo(url=name))
            if link[1].lower() in EXPIRING_HOSTS:
                message = "photos: Discord attachment links expire; upload the picture beside this"
                reader.report(line, f"{message} file, and give its name instead", "warning")
        elif re.match(r"(?i)[a-z]+:|www\.", name):
            reader.report(line, f"photos: {shown(name)} is not an https link; start with https://")
        else:
            path = _as_saved(f"{root}/{file}", name)
            if fault := picture_fault(path, results, decode=path in suspects):
                reader.report(line, f"photos: {shown(name)} {fault}")
            photos.append(Photo(path=path))
    return tuple(photos)


def _as_saved(record: str, name: str) -> Path:
    """The file meant, whatever its letter case, so that every system finds the same one."""
    path = Path(os.path.normpath(os.path.join(os.path.dirname(record), name.replace("\\", "/"))))
    if os.path.lexists(path) or not (
        os.path.isdir(path.parent) and os.access(path.parent, os.R_OK)
    ):
        return path
    alike = (other for other in sorted(os.listdir(path.parent)) if fold(other) == fold(path.name))
    return path.parent / next(alike, path.name)
