"""Reads `missions/NAME/`: `mission.yaml` for the tallies and scoring, `briefing.md` for players."""

from dataclasses import dataclass
from pathlib import Path

from site_builder.ledger import limits
from site_builder.ledger import values as v
from site_builder.ledger.documents import read_text
from site_builder.ledger.names import unique_slug
from site_builder.ledger.schema import Fields, Reader, key
from site_builder.ledger.settings_files import open_settings
from site_builder.ledger.sides import Sides
from site_builder.ledger.spellings import InvalidError
from site_builder.problems import DataError, Problem


@dataclass(kw_only=True, eq=False, repr=False)
class ScoringRule:
    line: int
    side: str = key(v.NAME, "The side that scores.")
    tally: str = key(v.NAME, "The tally that is counted.")
    every: int = key(v.Number(1), "How many of it score once. Part of that scores nothing.", 1)
    points: int = key(v.SIGNED, "What each lot scores.", 1)


@dataclass(kw_only=True, eq=False, repr=False)
class ClosingPoint:
    line: int
    threshold: int = key(v.COUNT, "If a side has this many points, the other gains one.")
    compare: dict[str, str] = key(
        v.MapOf(v.NAME, v.NAME, "`{side: tally}`"),
        "Otherwise the side whose tally here is larger gains one.",
    )
    alive: dict[str, str] | None = key(
        v.MapOf(v.NAME, v.NAME, "`{side: tally}`"),
        "A tally added to that side's under `trucks_saved: exited-or-alive`.",
        None,
    )


@dataclass(kw_only=True, eq=False, repr=False)
class Mission:
    id: str
    slug: str
    folder: Path
    briefing: str
    """Markdown."""
    format: int = key(v.FORMAT, "The version of this file's format.", 1)
    title: str = key(v.LINE, "The mission's title.")
    summary: str = key(v.LINE, "One sentence about it.", "")
    credit: str = key(v.LINE, "Who wrote it.", "")
    pieces: str = key(v.NAME, "What the tallies count, such as trucks.", "")
    total: int | None = key(v.Number(1), "What the tallies must add up to.", None)
    tallies: dict[str, str] = key(
        v.MapOf(v.WORD, v.LINE, "`{exited: Trucks through}`"), "Each tally's key, with its label."
    )
    scoring: tuple[ScoringRule, ...] = key(
        v.ListOf(v.Nested(ScoringRule)), "Points for every so many of a tally."
    )
    closing_point: ClosingPoint | None = key(
        v.Nested(ClosingPoint), "One last point, after the scoring.", None
    )

    def fits(self, sides: Sides) -> bool:
        """Whether it was written for these sides."""
        closing = self.closing_point
        named = [rule.side for rule in self.scoring]
        named += [*closing.compare, *(closing.alive or ())] if closing else []
        return all(sides.find(side) for side in named)


def load_mission(folder: Path) -> tuple[Mission | None, list[Problem]]:
    shown_as = f"missions/{folder.name}"
    reader = Reader(f"{shown_as}/mission.yaml")
    try:
        fields = open_settings(folder / "mission.yaml", Mission, reader)
        values = fields.finish()
        path, briefing = folder / "briefing.md", ""
        if path.exists():
            briefing = read_text(path, f"{shown_as}/briefing.md", limits.RECORD_BYTES)
    except DataError as error:
        return None, reader.problems + error.problems
    name = folder.name.lower()
    slug = unique_slug(name.replace("-", " "))
    mission = Mission(id=name, slug=slug, folder=folder, briefing=briefing, **values)
    if not reader.failed:
        _check(mission, fields, reader)
    return None if reader.failed else mission, reader.problems


def _check(mission: Mission, fields: Fields, reader: Reader) -> None:
    def tally(typed: str, line: int) -> str:
        try:
            return v.choose(typed, mission.tallies)
        except InvalidError as error:
            reader.report(line, f"tally: {error}")
            return typed

    for name in ("tallies", "scoring"):
        if not getattr(mission, name):
            reader.report(fields.lines[name], f"`{name}` is empty; add at least one")
    for rule in mission.scoring:
        rule.tally = tally(rule.tally, rule.line)
    if closing := mission.closing_point:
        for table in (closing.compare, closing.alive or {}):
            table.update({side: tally(typed, closing.line) for side, typed in table.items()})
