"""Replaces the output folder in one step, so that it only ever holds a whole site.

A manifest lists what was written. Any other file in the folder is someone else's, and is kept.
"""

import contextlib
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from site_builder.deliver.workshop import workshop
from site_builder.ledger.load import SITE_SOURCES
from site_builder.problems import SitrepError
from site_builder.render.site import Output
from site_builder.workers import Stage, Workers

MANIFEST = ".sitrep-files"
_WRITING = Stage("Writing", worth_sharing=100)
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


class Summary(NamedTuple):
    """A file that is made last, from the site's folder and the paths of all the others."""

    path: str
    make: Callable[[Path, Sequence[str]], str]


def write_site(
    outputs: Sequence[Output],
    out: Path,
    campaign: Path,
    workers: Workers,
    summaries: Sequence[Summary] = (),
) -> None:
    out = out.resolve()
    _refuse_unfit(out, campaign)
    paths = [output.path for output in outputs]
    every_path = [*paths, *(summary.path for summary in summaries)]
    work = _beside(out, "work")
    with workshop(work):
        _clear_up_after_a_crash(out, work)
        # Named afresh, since a killed build's workers may take a moment to stop writing.
        staging = work / f"building-{os.getpid()}"
        try:
            staging.mkdir()
            _carry_over_foreign_files(out, staging, every_path)
            for folder in sorted(_shared_folders(paths)):
                (staging / folder).mkdir(exist_ok=True)
            workers.map(_WRITING, _Writer(outputs, str(staging)), paths)
            for path, make in summaries:
                (staging / path).write_bytes(make(staging, paths).encode())
            (staging / MANIFEST).write_bytes("\n".join(sorted(every_path)).encode())
            _swap(staging, out)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _refuse_unfit(out: Path, campaign: Path) -> None:
    if campaign.is_relative_to(out) or any(out.is_relative_to(campaign / f) for f in SITE_SOURCES):
        raise SitrepError(f"{out} holds the campaign's own files; give --out a folder of its own")
    if out.exists() and not out.is_dir():
        raise SitrepError(f"{out} is a file; give --out a folder")


def _beside(out: Path, purpose: str) -> Path:
    return out.with_name(f".{out.name}.sitrep-{purpose}")


def _clear_up_after_a_crash(out: Path, work: Path) -> None:
    previous = _beside(out, "previous")
    if previous.exists() and not out.exists():
        previous.rename(out)
    # The first release staged its builds beside the site.
    beside = [path for path in out.parent.iterdir() if path.name.startswith(_beside(out, "").name)]
    for leftover in (*work.glob("building-*"), *beside):
        if leftover != work:
            shutil.rmtree(leftover, ignore_errors=True)


def _carry_over_foreign_files(out: Path, staging: Path, paths: Sequence[str]) -> None:
    if not out.exists():
        return
    manifest = out / MANIFEST
    ours = {MANIFEST, *(manifest.read_text("utf-8").split("\n") if manifest.exists() else ())}
    wanted = set(paths)
    wanted_folders = {path.rpartition("/")[0] for path in paths} | _shared_folders(paths)
    for name in _entries(str(out), ""):
        if name in ours:
            continue
        source, copy = out / name, staging / name
        is_folder = source.is_dir() and not source.is_symlink()
        if name in wanted or (name in wanted_folders and not is_folder):
            raise SitrepError(
                f"{out / name} was not written by Sitrep, and the site needs that name; "
                "move it away, or give --out another folder"
            )
        copy.parent.mkdir(parents=True, exist_ok=True)
        if is_folder:
            copy.mkdir()
        else:
            shutil.copy2(source, copy, follow_symlinks=False)


def _entries(top: str, prefix: str) -> Iterator[str]:
    """Every file, link and empty folder, by its path from the top."""
    entries = list(os.scandir(f"{top}/{prefix}"))
    if prefix and not entries:
        yield prefix.rstrip("/")
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from _entries(top, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name


def _shared_folders(paths: Sequence[str]) -> set[str]:
    """The folders above each file's own, which is left for the worker that writes it."""
    above = {path.rpartition("/")[0].rpartition("/")[0] for path in paths}
    return {str(p) for folder in above if folder for p in (Path(folder), *Path(folder).parents)}


@dataclass
class _Writer:
    outputs: Sequence[Output]
    staging: str

    @cached_property
    def _makers(self) -> dict[str, Callable[[], str | bytes]]:
        return {output.path: output.make for output in self.outputs}

    def __call__(self, path: str) -> None:
        content = self._makers[path]()
        if "/" in path:
            with contextlib.suppress(FileExistsError):
                os.mkdir(f"{self.staging}/{path.rpartition('/')[0]}")
        with open(f"{self.staging}/{path}", "wb", buffering=4096) as file:
            file.write(content.encode() if isinstance(content, str) else content)


def _swap(staging: Path, out: Path) -> None:
    """Put the new site in place. The old one, if any, ends up at `staging`."""
    if not out.exists():
        staging.rename(out)
    elif not _exchange(staging, out):
        # A crash between these leaves the old site whole, where the next build finds it.
        previous = out.rename(_beside(out, "previous"))
        try:
            staging.rename(out)
        finally:
            previous.rename(staging if out.exists() else out)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders atomically, where the system can."""
    import ctypes

    rename = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    names = os.fsencode(one), os.fsencode(other)
    return bool(rename and rename(_AT_FDCWD, names[0], _AT_FDCWD, names[1], _RENAME_EXCHANGE) == 0)
