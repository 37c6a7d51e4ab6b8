"""What the checks of every kind of record are made from."""

from collections.abc import Iterable, Mapping

from site_builder.ledger.fields.schema import Reader, keys_of, missing
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.fields.values import choose
from site_builder.ledger.names import Names, fold_loosely
from site_builder.ledger.records.kinds import Game, Record, SeriesPurchase
from site_builder.ledger.ruleset.model import Purchase, Unit
from site_builder.ledger.setup.campaign import Campaign
from site_builder.ledger.setup.catalogue import Catalogue
from site_builder.ledger.setup.series import Series


class KeyChecks:
    def __init__(
        self, record: Record, reader: Reader, campaign: Campaign, catalogue: Catalogue
    ) -> None:
        self._record, self._reader = record, reader
        self._campaign, self._catalogue = campaign, catalogue
        self._given, self._ruleset = record.lines, campaign.ruleset

    def check(self) -> None:
        """Report what is wrong, and replace typed ids with the real ones."""
        raise NotImplementedError

    def _report(self, name: str, message: str) -> None:
        self._reader.report(self._record.line(name), message)

    def _require(self, *names: str) -> None:
        for name in names:
            if name not in self._given:
                self._report("", missing(keys_of(type(self._record))[name]))

    def _forbid(self, names: Iterable[str], why: str) -> None:
        for name in names:
            if name in self._given:
                self._report(name, f"`{name}` {why}")

    def _choose(self, name: str, typed: str, choices: Iterable[str]) -> str:
        try:
            return "" if self._reader.swamped else choose(typed, choices)
        except InvalidError as error:
            known = keys_of(type(self._record)).get(name)
            self._report(name, f"{(known and self._reader.called(known)) or name}: {error}")
            return ""

    def _declared(
        self, name: str, typed: str, section: str, entries: Mapping[str, Unit | Purchase]
    ) -> str:
        """The id of one of the ruleset's own, which may be typed as its name."""
        if not entries:
            self._report(name, f"{name}: {self._ruleset.file} has no `{section}`; remove this")
            return ""
        ids = Names(((e.id, e.id) for e in entries.values()), fold_loosely)
        names = Names(((entry.name, entry.id) for entry in entries.values()), fold_loosely)
        return ids.find(typed) or names.find(typed) or self._choose(name, typed, entries)

    def _series(self, record: Game | SeriesPurchase) -> Series | None:
        declared = self._campaign.series
        if not record.series:
            return None
        if not declared:
            self._report("series", "this campaign has no series; add it to campaign.yaml")
            return None
        record.series = self._choose("series", record.series, declared)
        series = declared.get(record.series)
        if series and (record.scenario or 0) > (last := len(series.scenarios)):
            self._report("scenario", f"{series.title} ends at scenario {last}; use 1 to {last}")
        return series
