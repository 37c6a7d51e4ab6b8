"""Reads `missions/NAME/`: `mission.yaml` for the tallies and scoring, `briefing.md` for players."""

from dataclasses import dataclass
from math import comb
from pathlib import Path

from site_builder.ledger import limits
from site_builder.ledger.fields import values as v
from site_builder.ledger.fields.schema import Fields, Reader, key
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.names import listed, unique_slug
from site_builder.ledger.records.photos import picture_fault
from site_builder.ledger.setup.companion import PICTURE, Companion
from site_builder.ledger.setup.settings_files import open_settings
from site_builder.ledger.setup.sides import Sides
from site_builder.ledger.syntax.documents import read_text
from site_builder.problems import DataError, Problem

MOST_TALLIES = 5000
"""A companion's page, and the report form, carry the score of every possible tally."""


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
class Diagram:
    line: int
    file: str = key(PICTURE, "A picture of the table, in the mission's folder.")
    shows: str = key(v.TEXT, "What it shows, for those who cannot see it.")
    caption: str = key(v.TEXT, "Markdown shown under it.", "")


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
    credit: str = key(v.TEXT, "Who wrote it, in Markdown.", "")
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
    diagram: Diagram | None = key(v.Nested(Diagram), "A plan of the table.", None)
    companion: Companion | None = key(v.Nested(Companion), "A page to use during play.", None)

    def fits(self, sides: Sides) -> bool:
        """Whether it was written for these sides."""
        closing = self.closing_point
        named = [rule.side for rule in self.scoring]
        named += [*closing.compare, *(closing.alive or ())] if closing else []
        named += [kind.side for kind in self.companion.reserves] if self.companion else []
        return all(sides.find(side) for side in named)


def load_mission(folder: Path) -> tuple[Mission | None, list[Problem]]:
    shown_as = f"missions/{folder.name}"
    reader = Reader(f"{shown_as}/mission.yaml")
    try:
        fields = open_settings(folder / "mission.yaml", Mission, reader, "mission")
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
    if (diagram := mission.diagram) and not _picture(mission, diagram.file, diagram.line, reader):
        mission.diagram = None
    if companion := mission.companion:
        companion.icon = _picture(mission, companion.icon, companion.line, reader)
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
            return
    for name in mission.tallies:
        if (twin := v.choose(name, mission.tallies)) != name:
            reader.report(fields.lines["tallies"], f"{name} reads the same as {twin}; rename one")
    for rule in mission.scoring:
        rule.tally = tally(rule.tally, rule.line)
    if closing := mission.closing_point:
        if len(closing.compare) != 2:
            reader.report(closing.line, "`compare` needs a tally for each of the two sides")
        for table in (closing.compare, closing.alive or {}):
            table.update({side: tally(typed, closing.line) for side, typed in table.items()})
    if companion := mission.companion:
        for place in companion.places:
            place.tally = tally(place.tally, place.line)
            place.source = place.source and tally(place.source, place.line)
        if not reader.failed:
            _check_companion(mission, companion, reader)


def _check_companion(mission: Mission, companion: Companion, reader: Reader) -> None:
    if mission.total is None:
        reader.report(companion.line, "a companion moves a fixed number of pieces; add `total`")
    elif comb(mission.total + len(mission.tallies) - 1, mission.total) > MOST_TALLIES:
        message = f"the pieces can be tallied in over {MOST_TALLIES:,} ways"
        reader.report(companion.line, f"{message}; lower `total`, or remove `companion`")
    if sorted(place.tally for place in companion.places) != sorted(mission.tallies):
        reader.report(companion.line, f"`places` needs one each for {listed(mission.tallies)}")
    for place in companion.places[1:]:
        if place.source in ("", place.tally):
            reader.report(place.line, "no piece can get here; name another tally in `from`")
    banked = companion.banked_reserves
    if banked and sorted(roll for entry in banked.entries for roll in entry.rolls) != [*limits.DIE]:
        reader.report(banked.line, "`entries` must list each roll from 1 to 6, once")


def _picture(mission: Mission, name: str, line: int, reader: Reader) -> str:
    """The name, if it is there. A lost picture is only a warning, so that games still count."""
    # Listing the folder holds every system to the letter case that a web server will.
    files = (path for path in mission.folder.iterdir() if path.is_file() and not path.is_symlink())
    if name and name not in {path.name for path in files}:
        message = f"{name} is not a file in this mission's folder; add it, or correct the name"
        reader.report(line, message, "warning")
        return ""
    is_png = name.lower().endswith(".png")
    if is_png and (fault := picture_fault(mission.folder / name, mission.folder)):
        reader.report(line, f"{name} {fault}", "warning")
        return ""
    return name
