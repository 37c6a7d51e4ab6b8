"""The change that leaves a campaign as `init` would, with all that is its own still there."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path, PurePosixPath

from site_builder.deliver.folders import ARCHIVE
from site_builder.ledger.records.results import RESULTS
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.ledger.setup.catalogue import PLAYED_WITH
from site_builder.organise.files import Files, change, free_name
from site_builder.organise.starting import pin
from site_builder.organise.starting.scaffolding import RECORD, automation, fingerprint, record_text
from site_builder.organise.upgrading.provenance import Provenance, is_under
from site_builder.shipped import SHIPPED

WORKFLOWS, WAITING = ".github/workflows", ".github/waiting"
TEMPLATES = "templates"
_SOURCE = ("site_builder", "tests", "benchmarks", ".ci", "pyproject.toml", "run.py")
_TEST_RUNNER = ".ci/run"
_NO_TESTS = b"""\
#!/bin/sh
echo "A campaign has no tests. Delete .github/workflows/tests.yml, and this file."
"""


class Renewal:
    """Worked out in full, and changing nothing until `carry_out`."""

    def __init__(
        self,
        root: Path,
        provenance: Provenance,
        starters: Files,
        in_use: Collection[str],
        may_change_workflows: bool,
    ) -> None:
        """`in_use` names the maps and the ruleset that the campaign keeps its own copies of."""
        self._root, self._was = root, provenance
        self._may_change_workflows = may_change_workflows
        self._archive = free_name(root, f"{ARCHIVE}/sitrep-files")
        self.written: Files = {}
        self.removed = provenance.under(WAITING) & provenance.untouched
        self.archived: dict[str, str] = {}
        self.waiting: list[str] = []
        """Files whose new version could not be put in place, and is under WAITING."""
        self.spent: list[str] = []
        """Workflows that do nothing for a campaign, and could not be deleted."""
        pins, workflows = self._move_pins(), automation()
        for name, content in starters.items():
            if name not in provenance.present or name in provenance.untouched:
                self._write(name, content)
        for name, content in workflows.items():
            self._renew(name, content)
        self._retire({*pins, *starters, *workflows}, in_use)
        self._keep_what_the_workflows_call()
        self._write(RECORD, self._record({*pins, *starters, *workflows}))

    @property
    def gone(self) -> set[str]:
        return (self.removed | self.archived.keys()) - self.written.keys()

    @property
    def own_templates(self) -> list[str]:
        return sorted(self._was.under(TEMPLATES) - self.gone)

    def carry_out(self) -> None:
        change(self._root, self.written, self.archived, sorted(self.removed))
        if _TEST_RUNNER in self.written:
            (self._root / _TEST_RUNNER).chmod(0o755)
        emptied = {folder for name in self.gone for folder in PurePosixPath(name).parents[:-1]}
        for folder in sorted(emptied, reverse=True):
            with suppress(OSError):
                (self._root / folder).rmdir()

    def _read(self, name: str) -> bytes:
        return (self._root / name).read_bytes() if name in self._was.present else b""

    def _holds(self, name: str, content: bytes) -> bool:
        return fingerprint(name, self._read(name)) == fingerprint(name, content)

    def _write(self, name: str, content: bytes) -> None:
        self.removed.discard(name)
        if not self._holds(name, content):
            self.written[name] = content
            if name not in self.archived:
                self.removed.add(name)

    def _set_aside(self, name: str) -> None:
        self.archived[name] = f"{self._archive}/{name}"

    def _is_locked(self, name: str) -> bool:
        return is_under(name, WORKFLOWS) and not self._may_change_workflows

    def _move_pins(self) -> Files:
        old = self._read(pin.REQUIREMENTS).decode("utf-8-sig", "replace")
        pins = pin.requirement_files()
        pins[pin.REQUIREMENTS] += "".join(f"{line}\n" for line in pin.other_lines(old)).encode()
        self.removed |= {name for name in self._was.present if pin.is_packed_wheel(name)}
        is_edited = pin.CONSTRAINTS in self._was.present - self._was.untouched
        if is_edited and not self._holds(pin.CONSTRAINTS, pins[pin.CONSTRAINTS]):
            self._set_aside(pin.CONSTRAINTS)
        for name, content in pins.items():
            self._write(name, content)
        return pins

    def _renew(self, name: str, content: bytes) -> None:
        was = self._was
        if self._holds(name, content) or self._was_deleted(name):
            return
        is_edited = name in was.present - was.untouched
        if is_edited and fingerprint(name, content) in was.recorded and not self._is_waiting(name):
            return  # It was edited from this very version, so there is nothing new to offer.
        if is_edited or self._is_locked(name):
            self.waiting.append(name)
            self._write(waiting_place(name), content)
        else:
            self._write(name, content)

    def _is_waiting(self, name: str) -> bool:
        return waiting_place(name) in self._was.present

    def _was_deleted(self, name: str) -> bool:
        """A campaign may do without a workflow, but not without an action that others use."""
        was_given = any(name == given for given, _ in self._was.recorded)
        is_absent = name not in self._was.present and not self._is_waiting(name)
        return is_under(name, WORKFLOWS) and was_given and is_absent

    def _retire(self, wanted: set[str], in_use: Collection[str]) -> None:
        was = self._was
        has_source = bool(was.under("site_builder"))
        spare = was.untouched - wanted - was.under(RESULTS, CAMPAIGN_FILE, WAITING, *PLAYED_WITH)
        if has_source:
            # A map or a mission is looked up as a whole folder, so it stays or goes whole.
            units = {"/".join(name.split("/")[:2]) for name in was.under(*PLAYED_WITH)}
            for unit in units - set(in_use):
                spare |= files if (files := was.under(unit)) <= was.untouched else set()
            spare |= {name for name in was.under(*_SOURCE) if "/__pycache__/" in name}
            for name in sorted(was.under(*_SOURCE) - spare):
                self._set_aside(name)
        if has_source and not was.copied:
            # Nothing says whether these were edited. Left here, they would hide every later one.
            for name in sorted(was.under(TEMPLATES) - spare):
                if (SHIPPED / name).is_file() and self._holds(name, (SHIPPED / name).read_bytes()):
                    self._set_aside(name)
        self.spent = sorted(filter(self._is_locked, spare))
        self.removed |= spare - set(self.spent)

    def _keep_what_the_workflows_call(self) -> None:
        staying = self._was.under(WORKFLOWS) - self.removed
        texts = [self._read(name).decode(errors="replace") for name in staying]
        for name in self._was.under(".github") & self.gone - self._was.under(WORKFLOWS):
            if any(name.removesuffix("/action.yml") in text for text in texts):
                self.removed.discard(name)
        if any(f"run: {_TEST_RUNNER}" in text and "hashFiles" not in text for text in texts):
            self._write(_TEST_RUNNER, _NO_TESTS)

    def _record(self, wanted: set[str]) -> bytes:
        was = self._was
        ours = (was.under(".github", _TEST_RUNNER) | wanted) & was.untouched - self.removed
        files = {name: self._read(name) for name in ours} | self.written
        offered = {name: files.get(waiting_place(name), b"") for name in self.waiting}
        # What was edited or deleted stays listed, to tell what it was edited or deleted from.
        earlier = {entry for entry in was.recorded if entry[0] in wanted - files.keys()}
        return record_text(
            [*earlier, *(fingerprint(*file) for file in (*files.items(), *offered.items()))]
        )


def waiting_place(name: str) -> str:
    return f"{WAITING}/{name.removeprefix('.github/')}"
