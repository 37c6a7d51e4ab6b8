"""Decides whether a draft can be taken, by replaying the campaign with it and all that waits."""

from dataclasses import dataclass

from site_builder.deliver.summaries import Summaries
from site_builder.ledger.load import load_ledger
from site_builder.ledger.names import fold, with_article
from site_builder.ledger.records.kinds import KINDS, Game, Record
from site_builder.ledger.records.reader import Faulty
from site_builder.ledger.records.results import id_of
from site_builder.organise.collecting.parcel import Draft
from site_builder.organise.collecting.photo_list import with_photos
from site_builder.organise.recording.adding import new_problems
from site_builder.problems import Problem, errors
from site_builder.rules.admission.duplicates import DUPLICATE, REMATCH
from site_builder.rules.history import History
from site_builder.rules.replay import replay
from site_builder.rules.territory.attacks import STRANDED

_FAULTS_TOLD = 3


@dataclass
class Accepted:
    draft: Draft
    record: Record
    headline: str
    history: History
    """The campaign with it."""


@dataclass
class Refused:
    why: str
    """In plain text."""


class Judge:
    def __init__(self, merged: History, waiting: dict[str, str]) -> None:
        """`waiting` holds the text of each record that is taken and not merged, by file."""
        ledger = self._ledger = merged.ledger
        ids = [record.id for record in ledger.records] + [entry.id for entry in ledger.faulty]
        self._merged = set(map(fold, [*ids, *ledger.voided]))
        self._waiting = {
            file: with_photos(text, []) for file, text in waiting.items() if not self.has(file)
        }
        self._before = self._replay({}) if self._waiting else merged

    def has(self, file: str) -> bool:
        """Whether the campaign has a record of that id."""
        return fold(id_of(file)) in self._merged

    def weigh(self, draft: Draft) -> Accepted | Refused:
        """What is accepted counts in every later trial."""
        if refusal := _if_organisers(KINDS.get(Faulty("", "", draft.text).kind)):
            return refusal
        file, text = draft.file, with_photos(draft.text, [])
        # A rerun finds the draft itself among those waiting.
        if self._waiting.pop(file, None) is not None:
            self._before = self._replay({})
        after = self._replay({file: text})
        record = next((each for each in after.ledger.records if each.file == file), None)
        if refusal := _if_organisers(type(record) if record else None):
            return refusal
        news = new_problems(self._before, after)
        if record and (refusal := _if_repeat(record, news)):
            return refusal
        own = [problem.message for problem in errors(news) if problem.file == file]
        harm = [
            f"this would break {id_of(problem.file)}: {problem.message}"
            for problem in errors(news)
            if file not in (problem.file, problem.follows) and problem.code != STRANDED
        ]
        if record is None or harm or (own and not draft.is_vouched):
            return Refused(
                ". ".join((own + harm)[:_FAULTS_TOLD]) or "it cannot be read as a report"
            )
        self._waiting[file], self._before = text, after
        summaries = Summaries(after)
        is_told = not own and summaries.counts(record)
        headline = summaries.of(record).headline if is_told else f"Report of {record.date}"
        return Accepted(draft, record, headline, after)

    def _replay(self, more: dict[str, str]) -> History:
        return replay(load_ledger(self._ledger.root, self._ledger.today, self._waiting | more))


def _if_organisers(kind: type[Record] | None) -> Refused | None:
    if kind and kind.for_organiser:
        return Refused(f"only an organiser can add {with_article(kind.kind)}, and only on GitHub")
    return None


def _if_repeat(record: Record, news: list[Problem]) -> Refused | None:
    """Each player's form has its own clock time, so two times do not make two games."""
    if isinstance(record, Game) and any(problem.code in (DUPLICATE, REMATCH) for problem in news):
        return Refused(
            "this game is already reported, with the same day, players and battle. If that report "
            "is wrong, tell an admin. If this was a second game, mark it as a rematch, and paste "
            "it again"
        )
    return None
