"""Changes a campaign's folder completely or not at all, and never over a file that is there.

A change stages its files, writes a journal, takes its steps, and deletes the journal. So whoever
finds a journal, and no command at work, has found a change to undo.
"""

import os
import re
import shutil
import stat
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from site_builder.deliver.workshop import workshop
from site_builder.ledger.names import listed_briefly
from site_builder.organise.journal import WORKSHOP, Step, digest_of, read_journal, write_journal
from site_builder.problems import SitrepError

_JOURNAL, _STAGED = f"{WORKSHOP}/journal.json", f"{WORKSHOP}/staged"
_FIRST_RELEASES_STAGING = re.compile(r"\.(sitrep|map)-[a-z0-9_]{8}")

Files = dict[str, bytes]
"""Contents by path from the campaign's folder, with forward slashes."""


def files_under(folder: Path, prefix: str) -> Files:
    """A copy of everything in `folder`, to be written under `prefix`."""
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def files_at(root: Path, names: Iterable[str]) -> Files:
    """A copy of these files and folders of `root`, as far as it has them."""
    files: Files = {}
    for name in names:
        path = root / name
        files |= {name: path.read_bytes()} if path.is_file() else files_under(path, name)
    return files


def numbered(stem: str, is_taken: Callable[[str], bool]) -> str:
    """The first of `stem`, `stem-2` and so on that is free."""
    name, number = stem, 1
    while is_taken(name):
        number += 1
        name = f"{stem}-{number}"
    return name


def free_name(root: Path, stem: str) -> str:
    """`stem`, numbered if `root` has something of that name."""
    return numbered(stem, lambda name: os.path.lexists(root / name))


def change(
    root: Path, files: Files, move: Mapping[str, str] | None = None, remove: Iterable[str] = ()
) -> None:
    """Remove, then move, then write. If it is stopped at any step, those before it are undone."""
    missing = [folder for folder in (root, *root.parents) if not folder.exists()]
    is_made = False
    try:
        with workshop(root / WORKSHOP):
            _undo_interrupted(root)
            try:
                steps = _stage(root, files, move or {}, remove)
                write_journal(root / _JOURNAL, steps, root / _STAGED / "journal")
                for step in steps:
                    step.take(root)
                (root / _JOURNAL).unlink()
                is_made = True
            finally:
                _undo_and_clear(root)
    except KeyboardInterrupt:
        if not is_made:
            raise
        settle(root)  # Too late to stop. To say "Aborted" would invite making the change twice.
    finally:
        with suppress(OSError):
            for folder in () if is_made else missing:
                folder.rmdir()


def settle(root: Path) -> None:
    """Leave no change half made in `root`: wait for one under way, or undo one that was cut off."""
    if os.path.lexists(root / WORKSHOP):
        with workshop(root / WORKSHOP):
            _undo_interrupted(root)
    for leftover in (*root.glob(".*-*"), *root.glob("sectors/.*-*")):
        if _is_first_releases_staging(leftover):
            shutil.rmtree(leftover, ignore_errors=True)


def _is_first_releases_staging(folder: Path) -> bool:
    """It kept no journal, so all that can be done for its killed commands is to tidy up."""
    staged = r"(new|old)-\d+|map\.yaml|shapes\.geojson|preview\.png"
    return (
        bool(_FIRST_RELEASES_STAGING.fullmatch(folder.name))
        and stat.S_IMODE(folder.lstat().st_mode) == stat.S_IRWXU  # As tempfile makes them.
        and all(path.is_dir() or re.fullmatch(staged, path.name) for path in folder.rglob("*"))
    )


def _stage(root: Path, files: Files, move: Mapping[str, str], remove: Iterable[str]) -> list[Step]:
    """Write the new files out of sight, and return the steps that would make the change."""
    removed = [old for old in remove if os.path.lexists(root / old)]
    vacated = {*removed, *move}

    def will_be_there(name: str) -> bool:
        return os.path.lexists(root / name) and vacated.isdisjoint([name, *_folders_above(name)])

    if taken := [name for name in (*move.values(), *files) if will_be_there(name)]:
        raise SitrepError(
            f"{root} already has {listed_briefly(taken, 4)}, and nothing is overwritten; move what "
            "is there, or choose another folder"
        )
    (root / _STAGED).mkdir()
    moves = [Step(old, f"{_STAGED}/old-{number}") for number, old in enumerate(removed)]
    moves += [Step(old, new) for old, new in move.items()]
    for number, (file, content) in enumerate(files.items()):
        moves.append(Step(f"{_STAGED}/new-{number}", file, digest_of(content)))
        (root / moves[-1].old).write_bytes(content)
    steps: list[Step] = []
    for step in moves:
        steps += [Step("", name) for name in _folders_above(step.new) if not will_be_there(name)]
        steps.append(step)
    return list(dict.fromkeys(steps))


def _folders_above(name: str) -> list[str]:
    """From the top down."""
    return [str(folder) for folder in reversed(PurePosixPath(name).parents[:-1])]


def _undo_interrupted(root: Path) -> None:
    if _undo_and_clear(root):
        print(
            f"note: a command that was changing {root.resolve()} was interrupted, so its change "
            "has been undone; it can be run again",
            file=sys.stderr,
        )


def _undo_and_clear(root: Path) -> bool:
    """Returns whether there was a change to undo."""
    journal = root / _JOURNAL
    if is_half_made := journal.exists():
        for step in reversed(read_journal(journal)):
            step.undo(root)
        journal.unlink()
    shutil.rmtree(root / _STAGED, ignore_errors=True)
    return is_half_made
