"""Which of a campaign's files differ between two folders."""

import difflib
import os
import stat
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from site_builder.ledger import limits
from site_builder.ledger.load import SITE_SOURCES
from site_builder.ledger.records.results import RECORD_SUFFIXES, RESULTS
from site_builder.ledger.syntax.documents import read_text
from site_builder.problems import DataError
from site_builder.workers import available_cores

_COMPARED = (*SITE_SOURCES, ".github", "requirements.txt")
_DIFF_LINES = 12
_PIECE_BYTES = 2**20


class ChangedFiles(NamedTuple):
    """Each list is sorted, and names files from the campaign's folder, with forward slashes."""

    added: list[str]
    edited: list[str]
    deleted: list[str]


def is_record(file: str) -> bool:
    return file.startswith(f"{RESULTS}/") and file.lower().endswith(RECORD_SUFFIXES)


def changed_files(base: Path, head: Path) -> ChangedFiles:
    before, after = set(_files(base)), set(_files(head))
    kept, cores = list(before & after), available_cores()

    def edited_in(share: int) -> list[str]:
        return [f for f in kept[share::cores] if not _same(f"{base}/{f}", f"{head}/{f}")]

    # Threads are enough, since nearly all the time goes in reading photos.
    with ThreadPoolExecutor(cores) as pool:
        edited = sorted(chain(*pool.map(edited_in, range(cores))))
    return ChangedFiles(sorted(after - before), edited, sorted(before - after))


def changed_lines(before: Path, after: Path) -> list[str]:
    """The first lines that went and came, each after - or +."""
    diff = list(difflib.unified_diff(_lines(before), _lines(after), n=0, lineterm=""))[2:]
    lines = [line for line in diff if not line.startswith("@@")]
    hidden = len(lines) - _DIFF_LINES
    return [*lines[:_DIFF_LINES], f"…and {hidden} more"] if hidden > 0 else lines


def _files(root: Path, folder: str = "") -> Iterator[str]:
    for entry in os.scandir(root / folder):
        if not folder and entry.name not in _COMPARED:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _files(root, f"{folder}{entry.name}/")
        else:
            yield folder + entry.name


def _same(first: str, second: str) -> bool:
    one, other = os.lstat(first), os.lstat(second)
    if links := stat.S_ISLNK(one.st_mode) + stat.S_ISLNK(other.st_mode):
        return links == 2 and os.readlink(first) == os.readlink(second)
    if one.st_size == other.st_size and (
        os.path.samestat(one, other) or not one.st_size or _same_bytes(first, second)
    ):
        return True
    # A checkout on Windows may differ only in its line endings.
    lines = _lines(Path(first))
    return bool(lines) and lines == _lines(Path(second))


def _same_bytes(first: str, second: str) -> bool:
    """Of one size. `filecmp` reads smaller pieces, and is far slower over a club's photos."""
    with open(first, "rb", buffering=0) as before, open(second, "rb", buffering=0) as after:
        while piece := before.read(_PIECE_BYTES):
            if piece != after.read(_PIECE_BYTES):
                return False
    return True


def _lines(path: Path) -> list[str]:
    try:
        return read_text(path, path.name, limits.SETTINGS_BYTES).splitlines()
    except DataError:
        return []
