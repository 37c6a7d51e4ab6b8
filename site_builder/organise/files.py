"""Changes a campaign's folder completely or not at all, and never over a file that is there."""

import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from site_builder.ledger.names import listed_briefly
from site_builder.problems import SitrepError

Files = dict[str, bytes]
"""Contents by path from the campaign's folder, with forward slashes."""


def files_under(folder: Path, prefix: str) -> Files:
    """A copy of everything in `folder`, to be written under `prefix`."""
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def free_name(root: Path, stem: str) -> str:
    """`stem`, numbered if `root` has something of that name."""
    name, number = stem, 1
    while os.path.lexists(root / name):
        number += 1
        name = f"{stem}-{number}"
    return name


def change(
    root: Path, files: Files, move: Mapping[str, str] | None = None, remove: Iterable[str] = ()
) -> None:
    """Remove, then move, then write. If any step fails, those before it are undone."""
    with ExitStack() as undo:
        _make_folder(root, undo)
        with TemporaryDirectory(prefix=".sitrep-", dir=root) as name, ExitStack() as undo_moves:
            spare = Path(name)
            staged = {file: spare / f"new-{number}" for number, file in enumerate(files)}
            for file, path in staged.items():
                path.write_bytes(files[file])
            for number, old in enumerate(remove):
                if os.path.lexists(root / old):
                    _move(root / old, spare / f"old-{number}", undo_moves)
            for old, new in (move or {}).items():
                _move(root / old, root / new, undo_moves)
            if taken := [file for file in files if os.path.lexists(root / file)]:
                named = listed_briefly(taken, 4)
                raise SitrepError(
                    f"{root} already has {named}, and nothing is overwritten; move what is "
                    "there, or choose another folder"
                )
            for file, path in staged.items():
                _move(path, root / file, undo_moves)
            undo_moves.pop_all()
        undo.pop_all()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)


def _move(old: Path, new: Path, undo: ExitStack) -> None:
    _make_folder(new.parent, undo)
    old.rename(new)
    undo.callback(new.rename, old)
