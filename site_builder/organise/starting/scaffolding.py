"""What a campaign's repository holds beside its data."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from site_builder.deliver.markdown import escape
from site_builder.ledger.records.results import RESULTS
from site_builder.organise.files import Files, files_under
from site_builder.organise.starting.pin import pinned_address, requirement_files
from site_builder.shipped import SHIPPED

RECORD = ".github/sitrep-files.txt"
RESULTS_README = b"""\
Each game, join, ruling and other record is one `.yaml` file in this folder or below it.
The forms on the campaign's site write them for you, and so does `sitrep new`.
"""
_CODEOWNERS = ".github/CODEOWNERS"
# These need the tool's source or its demo, which a campaign of data alone does not have.
_TEMPLATE_ONLY = (
    ".github/workflows/tests.yml",
    ".github/workflows/start.yml",
    ".github/zizmor.yml",
)
_RECORD_HEADING = (
    "# What Sitrep wrote, so that an upgrade can tell your edits from its own files.\n"
)
_PAGE_THAT_LINKS_TO_THE_SITE = "../../deployments/github-pages"
_README = """\
# {title}

**[Open the campaign's site]({url})** to follow it, join, or report a game.
The organiser's forms are under `desk/` there.

{manual}

| Where | What |
|---|---|
| `campaign.yaml` | The title, dates and rules |
| `results/` | One file for each game, join, ruling and other record |
| `rulesets/`, `sectors/` | Its own ruleset and map, where it has them |
| `requirements.txt`, `constraints.txt` | The pinned versions of Sitrep and its libraries |

To preview the site on your own computer:

```sh
pip install -r requirements.txt
sitrep serve
```
"""
_MANUAL = (
    "Sitrep's manual has guides for [players]({0}/players.md), [admins]({0}/admins.md) and "
    "[organisers]({0}/organisers.md)."
)
_NO_MANUAL = "The manual is in `docs/` of the repository that you got Sitrep from."
_MANUAL_LINK = re.compile(r"\[organisers\]\((https://\S+/docs)/organisers\.md\)")
_ON_GITHUB = re.compile(
    r"(?:git\+)?(https://github\.com/[\w-]+/[\w.-]+?)"
    r"(?:(?:\.git)?/?@([\w./+-]+)|/releases/download/([\w.+-]+)/\S+)"
)

Fingerprint = tuple[str, str]
"""A file's path, and a digest of what it held."""


def scaffolding(root: Path, install_from: str = "", title: str = "") -> Files:
    """For a new campaign in `root`."""
    files = requirement_files(install_from) | automation()
    own = starters(title, manual=manual_address(root, install_from))
    files |= {name: data for name, data in own.items() if not (root / name).exists()}
    files[RECORD] = record_text(fingerprint(*file) for file in files.items())
    if not (root / RESULTS / "README.md").exists():
        files[f"{RESULTS}/README.md"] = RESULTS_README
    return files


def automation() -> Files:
    """The workflows and what they use."""
    github = files_under(SHIPPED / ".github", ".github")
    return {name: github[name] for name in github if name not in (*_TEMPLATE_ONLY, _CODEOWNERS)}


def manual_address(root: Path, install_from: str = "") -> str:
    """Of the pinned version's `docs` folder, or else the one that the README links to, if any."""
    if pinned := _ON_GITHUB.fullmatch(pinned_address(install_from)):
        return f"{pinned[1]}/blob/{pinned[2] or pinned[3]}/docs"
    readme = root / "README.md"
    linked = readme.is_file() and _MANUAL_LINK.search(readme.read_text("utf-8", "replace"))
    return linked[1] if linked else ""


def starters(title: str, url: str = "", manual: str = "") -> Files:
    """The files that an organiser is expected to make their own."""
    readme = _README.format(
        title=escape(title or "A campaign run with Sitrep"),
        url=url or _PAGE_THAT_LINKS_TO_THE_SITE,
        manual=_MANUAL.format(manual) if manual else _NO_MANUAL,
    )
    return {
        "README.md": readme.encode(),
        ".gitignore": b"/site/\n/.site.*\n/export/\n/.venv/\n",
        _CODEOWNERS: (SHIPPED / _CODEOWNERS).read_bytes(),
    }


def fingerprint(name: str, content: bytes) -> Fingerprint:
    """Git on Windows changes line endings, and a browser's editor the last one. Neither counts."""
    return name, hashlib.sha256(content.replace(b"\r\n", b"\n").rstrip()).hexdigest()[:16]


def record_text(fingerprints: Iterable[Fingerprint]) -> bytes:
    lines = (f"{digest} {name}\n" for name, digest in sorted(set(fingerprints)))
    return "".join([_RECORD_HEADING, *lines]).encode()


def read_record(file: Path) -> set[Fingerprint]:
    lines = file.read_text(encoding="utf-8", errors="replace").splitlines() if file.exists() else []
    entries = (line.partition(" ") for line in lines if not line.startswith("#"))
    return {(name, digest) for digest, _, name in entries}
