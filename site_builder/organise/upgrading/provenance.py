"""Tells the files that are as Sitrep left them from the campaign's own and its edits."""

import os
from pathlib import Path

from site_builder.deliver.git import Repository
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.organise.starting.scaffolding import RECORD, fingerprint, read_record

_FIRST_RELEASE = Path(__file__).with_name("first_release.txt")
"""It kept no record in a campaign. This lists its repository, and what its `init` wrote."""
_NOT_IN_THE_FIRST_RELEASE = "site_builder/organise/upgrading/provenance.py"
_NOT_THE_CAMPAIGNS = (".git", ".venv", "site", "archive", "export")


class Provenance:
    def __init__(self, root: Path) -> None:
        self.present = _files_in(root)
        self.recorded = read_record(root / RECORD)
        known = self.recorded | read_record(_FIRST_RELEASE)
        self.copied = _as_copied(root) & self.present
        """In a copy of Sitrep's repository, what Git shows to be unchanged since it was made."""
        self.untouched = self.copied | {
            name
            for name in self.present & {name for name, _ in known}
            if fingerprint(name, (root / name).read_bytes()) in known
        }

    def under(self, *places: str) -> set[str]:
        return {name for name in self.present if is_under(name, *places)}


def is_under(name: str, *places: str) -> bool:
    return f"{name}/".startswith(tuple(f"{place}/" for place in places))


def _files_in(root: Path) -> set[str]:
    found = set()
    for folder, folders, files in os.walk(root):
        if folder == str(root):
            folders[:] = [name for name in folders if name not in _NOT_THE_CAMPAIGNS]
        paths = (Path(folder, name) for name in files)
        found |= {path.relative_to(root).as_posix() for path in paths if path.is_file()}
    return found


def _as_copied(root: Path) -> set[str]:
    if not ((root / ".git").exists() and (root / _NOT_IN_THE_FIRST_RELEASE).exists()):
        return set()
    repository = Repository(root)
    # A template is copied as one commit, which is the one that added this file.
    added = repository.commits_changing(_NOT_IN_THE_FIRST_RELEASE)[-1:]
    if not added or repository.is_shallow():
        return set()
    if repository.is_first_commit(added[0]):
        return repository.unchanged_since(added[0])
    # A fork has Sitrep's history, in which the campaign is still the demo.
    latest = repository.commits_changing("site_builder", "tests", "docs")[0]
    is_sitreps = b"demo: true" in repository.read(latest, CAMPAIGN_FILE).splitlines()
    return repository.unchanged_since(latest) if is_sitreps else set()
