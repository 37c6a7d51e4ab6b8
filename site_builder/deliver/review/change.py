"""Two versions of a campaign, replayed, and the problems that the second one brings."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from site_builder.deliver.review.files import changed_files, is_record
from site_builder.ledger.load import load_ledger
from site_builder.ledger.names import fold
from site_builder.ledger.records.kinds import KINDS, Game, Record
from site_builder.ledger.records.reader import Faulty
from site_builder.ledger.records.results import id_of, printable
from site_builder.problems import DataError, Problem, errors
from site_builder.rules.history import History
from site_builder.rules.replay import replay
from site_builder.rules.territory.attacks import STRANDED


class Version:
    def __init__(self, root: Path, today: dt.date | None, written: Iterable[str] = ()) -> None:
        """Any photo among the `written` files is decoded."""
        self.root = root.resolve()
        self.history: History | None = None
        """None if the settings or the map are too faulty to replay."""
        self.entries: dict[str, Record | Faulty] = {}
        """By file, the voided ones included."""
        try:
            ledger = load_ledger(root, today, suspects={self.root / file for file in written})
        except DataError as error:
            self.problems = error.problems
            return
        self.history = replay(ledger)
        self.problems = self.history.problems
        voided = [entry for entry, _ in ledger.voided.values()]
        self.entries = {entry.file: entry for entry in (*ledger.records, *ledger.faulty, *voided)}

    def record(self, file: str) -> Record | None:
        entry = self.entries.get(printable(file))
        return entry if isinstance(entry, Record) else None

    def kind(self, file: str) -> type[Record] | None:
        """What the file is, or if it is faulty what it seems to be."""
        entry = self.entries.get(printable(file))
        return KINDS.get(entry.kind or Game.kind) if entry else None


class Change:
    """`also_changed` names changed files that are in neither folder."""

    def __init__(
        self, base: Path, head: Path, today: dt.date | None, also_changed: Iterable[str] = ()
    ) -> None:
        added, self.edited, deleted = changed_files(base, head)
        self.base, self.head = Version(base, today), Version(head, today, [*added, *self.edited])
        self.also_changed = sorted({*also_changed} - {*added, *self.edited, *deleted})
        gone = {fold(id_of(file)): file for file in deleted if is_record(file)}
        self.moved = {
            file: gone.pop(fold(id_of(file)))
            for file in added
            if is_record(file) and fold(id_of(file)) in gone
        }
        """The old place of each record that keeps its id in a new place."""
        self.added = [file for file in added if file not in self.moved]
        self.deleted = [file for file in deleted if file not in self.moved.values()]
        self.written = sorted([*added, *self.edited])
        """Every file whose text comes from this change."""

        self.problems: list[Problem] = []
        """The errors and warnings that this change brings, apart from those in `stranded`."""
        self.stranded: list[Problem] = []
        """Merged games that this change strands, which is for an admin to weigh."""
        self.inherited: list[Problem] = []
        """Errors that were there already."""
        self.displaces = False
        """Whether a new record pushes a merged one out of the replay, which is then misleading."""
        self._sort_problems()

    @property
    def fails(self) -> bool:
        return bool(errors(self.problems))

    def _sort_problems(self) -> None:
        known = {(p.file, p.message) for p in self.base.problems}
        was_faulty = {p.file for p in errors(self.base.problems) if p.code != STRANDED}
        was_stranded = {p.file for p in self.base.problems if p.code == STRANDED}
        written, added = {*map(printable, self.written)}, {*map(printable, self.added)}
        blamed = {}
        for problem in self.head.problems:
            before = self.moved.get(problem.file, problem.file)
            untouched = problem.file not in written
            if (before, problem.message) in known:
                self.inherited += errors([problem])
            elif problem.level == "warning":
                self.problems.append(problem)
            elif problem.code == STRANDED and problem.file not in added:
                (self.inherited if before in was_stranded else self.stranded).append(problem)
            elif untouched and (rival := self._rival(problem)):
                blamed[problem.file] = rival.file
                self.problems.append(rival)
            elif untouched and before in was_faulty:
                # Its message can change without it, as when a new player becomes the best guess.
                self.inherited.append(problem)
            else:
                self.problems.append(problem)
        if blamed:
            self.displaces, self.stranded = True, []
            self.problems = [
                replace(p, follows=blamed.get(p.follows, p.follows)) for p in self.problems
            ]

    def _rival(self, problem: Problem) -> Problem | None:
        """A clash between a merged record and a submitted one, restated as the latter's fault.

        A replay blames whichever of the two sorts later, and names the other.
        """
        for file in filter(is_record, self.written):
            same_id = fold(id_of(file)) == fold(id_of(problem.file))
            if file in problem.message and (
                same_id or self.head.kind(file) is self.head.kind(problem.file)
            ):
                merged, submitted = self.head.record(problem.file), self.head.record(file)
                keys = {line: key for key, line in merged.lines.items()} if merged else {}
                line = submitted.line(keys.get(problem.line, "")) if submitted else 1
                message = problem.message.replace(file, problem.file)
                return replace(problem, file=file, line=line, message=message)
        return None
