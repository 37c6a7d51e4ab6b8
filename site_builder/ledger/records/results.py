"""Finds the files under `results/`. Nothing that might be a report is skipped in silence."""

import os
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from site_builder.ledger import limits
from site_builder.ledger.names import WINDOWS_DEVICE, fold
from site_builder.ledger.records.photos import PHOTO_SUFFIXES
from site_builder.problems import Problem

RESULTS = "results"
LINK = "symbolic links are not followed; put the file or folder itself here"
RECORD_SUFFIXES = (".yaml", ".yml")
_CLUTTER = re.compile(
    r"readme(\.md|\.txt)?|thumbs\.db|desktop\.ini|\.ds_store|\.(git)?keep|\.git(ignore|attributes)"
    r"|\..*\.sw[a-p]"
)
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*]')
_UNFIT_ID = re.compile(r"^\.|^$|[\\\x00-\x1f\x7f\ud800-\udfff]")


@dataclass
class Found:
    """File names are from the campaign's folder, with forward slashes."""

    records: list[str] = field(default_factory=list)
    photos: list[str] = field(default_factory=list)
    misfiled: list[str] = field(default_factory=list)
    """What may be a record, but cannot be read as one under its name."""
    problems: list[Problem] = field(default_factory=list)


def id_of(file: str) -> str:
    name = file.rpartition("/")[2]
    stem = (name.rpartition(".")[0] if "." in name else name).strip()
    return stem if stem.isascii() else unicodedata.normalize("NFC", stem)


def printable(file: str) -> str:
    return file if file.isprintable() else ascii(file)[1:-1]


def find_results(root: Path, added: tuple[str, ...] = ()) -> Found:
    """`added` names records that are not on disk yet."""
    found = Found()
    files = _walk(root, found) if os.path.lexists(root / RESULTS) else []
    first_with_id: dict[str, str] = {}
    for file in dict.fromkeys([*sorted(files), *added]):
        name = file.rpartition("/")[2].lower()
        if name.startswith("._"):
            continue  # macOS keeps a file's attributes under its name with this prefix.
        if _NOT_ON_WINDOWS.search(file) or WINDOWS_DEVICE.fullmatch(name.partition(".")[0]):
            message = (
                "Windows cannot hold this name, so nobody there can clone the campaign; rename it, "
                'with a longer word than con, prn, aux or nul, and none of < > : " | ? *'
            )
            found.problems.append(Problem(printable(file), 1, message, "warning"))
        if name.endswith(PHOTO_SUFFIXES):
            found.photos.append(file)
        elif name.endswith(RECORD_SUFFIXES):
            first = first_with_id.setdefault(fold(id_of(file)), file)
            if fault := _id_fault(file, first):
                found.misfiled.append(file)
                found.problems.append(Problem(printable(file), 1, fault))
            else:
                found.records.append(file)
        elif not _CLUTTER.fullmatch(name):
            found.misfiled.append(file)
            message = (
                "only .yaml records and JPEG, PNG or WebP photos belong in results/; if this is a "
                "report, rename it to end in .yaml, and otherwise convert or move it"
            )
            found.problems.append(Problem(printable(file), 1, message))
    return found


def _id_fault(file: str, first_with_id: str) -> str:
    record_id = id_of(file)
    if _UNFIT_ID.search(record_id) or len(record_id.encode()) > limits.ID_BYTES:
        return (
            "this name cannot be part of a web address; rename the file, with no leading dot and "
            f"at most {limits.ID_BYTES} letters, digits and hyphens"
        )
    if first_with_id != file:
        return f"{printable(first_with_id)} has the same id, {record_id}; rename one of the files"
    return ""


def _walk(root: Path, found: Found) -> list[str]:
    if (root / RESULTS).is_symlink():
        found.problems.append(Problem(RESULTS, 1, LINK))
        return []
    files: list[str] = []
    folders = [RESULTS]
    while folders:
        folder = folders.pop()
        try:
            entries = list(os.scandir(root / folder))
        except OSError as error:
            message = f"cannot be listed ({error.strerror}); make it a readable folder"
            found.problems.append(Problem(printable(folder), 1, message))
            continue
        for entry in entries:
            file = f"{folder}/{entry.name}"
            if entry.is_symlink():
                found.problems.append(Problem(printable(file), 1, LINK))
            else:
                (folders if entry.is_dir() else files).append(file)
    return files
