"""The records that an import will write, and what the organiser should know about them."""

import datetime as dt
from dataclasses import dataclass, field
from typing import Any

from site_builder.deliver.folders import IMPORTED
from site_builder.ledger.names import fold, slug
from site_builder.ledger.records.results import RESULTS
from site_builder.ledger.syntax.write import record_text
from site_builder.organise.files import numbered

UPHELD = "Games that our rules would refuse, each upheld by a ruling"
DROPS = "Attacks that do not cross a border, read as drops behind the lines"
FRIENDLY = "Games without two known sectors, kept as friendly"
BOARD = "Rulings that bring the map to the old tracker's"
COINS = "Rulings that bring coins to the old tracker's totals"
DIFFERENCES = "Where the map differs from the old tracker's"
PLAYERS = "Players"
DATES = "Dates and times"
_ORDER = (UPHELD, DROPS, FRIENDLY, BOARD, COINS, DIFFERENCES, PLAYERS, DATES)


@dataclass
class Draft:
    taken: set[str]
    """Ids in use, folded."""
    texts: dict[str, str] = field(default_factory=dict)
    _remarks: dict[str, list[str]] = field(default_factory=dict)

    def add(self, folder: str, words: str, values: dict[str, Any]) -> str:
        """Add a record named after its date and `words`, and return its id."""
        stem = f"{values['date']}-{'-'.join(filter(None, map(slug, words.split())))}"
        name = numbered(stem, lambda name: fold(name) in self.taken)
        self.taken.add(fold(name))
        self.texts[f"{folder}/{name}.yaml"] = record_text(values)
        return name

    def rule(self, day: dt.date, words: str, reason: str, **values: Any) -> str:
        ruling = {"kind": "ruling", "date": day, **values, "reason": reason}
        return self.add(f"{IMPORTED}/rulings", words, ruling)

    @property
    def records(self) -> dict[str, str]:
        return {file: text for file, text in self.texts.items() if file.startswith(RESULTS)}

    def remark(self, heading: str, line: str) -> None:
        self._remarks.setdefault(heading, []).append(line)

    def remarks(self) -> list[str]:
        return [
            line
            for heading in _ORDER
            if heading in self._remarks
            for line in ("", f"{heading}:", *(f"- {remark}" for remark in self._remarks[heading]))
        ]
