"""Reads a whole campaign folder."""

import datetime as dt
from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from site_builder.ledger.fields.schema import NO_ENTRIES, OFF_THE_MAP
from site_builder.ledger.names import fold
from site_builder.ledger.records.kinds import Record, Ruling, SeasonStart
from site_builder.ledger.records.reader import Faulty, RecordReader
from site_builder.ledger.records.results import RESULTS, Found, find_results, printable
from site_builder.ledger.records.strays import stray_records
from site_builder.ledger.records.voids import find_voided
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE, Campaign, load_campaign
from site_builder.ledger.setup.catalogue import PLAYED_WITH, Catalogue
from site_builder.ledger.setup.house_rules import HOUSE_RULES, load_house_rules
from site_builder.ledger.setup.missions import Mission
from site_builder.ledger.setup.moved_templates import moved_templates
from site_builder.problems import DataError, Problem, errors
from site_builder.workers import ONE_WORKER, Workers

CAMPAIGN_DATA = (CAMPAIGN_FILE, RESULTS, HOUSE_RULES, *PLAYED_WITH)
"""Everything that a replay reads."""
SITE_SOURCES = (*CAMPAIGN_DATA, "templates")
"""Everything that a build reads."""


@dataclass(eq=False, repr=False)
class Ledger:
    root: Path
    campaign: Campaign
    today: dt.date
    missions: dict[str, Mission]
    map_names: list[str]
    """The maps to offer for a new season."""
    records: list[Record]
    """Those that were read and are not voided, in their `order`."""
    faulty: list[Faulty]
    voided: dict[str, tuple[Record | Faulty, Ruling]]
    """Each voided record with the ruling that voids it, by the record's id."""
    problems: list[Problem]
    house_rules: str = ""
    """In Markdown."""


def load_ledger(
    root: Path,
    today: dt.date | None = None,
    added: Mapping[str, str] = NO_ENTRIES,
    workers: Workers = ONE_WORKER,
    suspects: Container[Path] = (),
) -> Ledger:
    """Read the campaign in `root`, as if it also had the `added` texts, by file name.

    The photos among `suspects` are decoded. Of the others, only the structure is checked.
    Raises DataError if `campaign.yaml` or its map is faulty, since then nothing can be replayed.
    """
    root = root.resolve()
    catalogue = Catalogue(root)
    campaign, own_problems = load_campaign(catalogue)
    if campaign is None:
        raise DataError(own_problems + catalogue.problems)
    today = today or campaign.today or dt.datetime.now(campaign.timezone or dt.UTC).date()
    found = find_results(root, tuple(added))

    reader = RecordReader(campaign, catalogue, suspects=suspects)
    ledger = _gather(reader, found, today, added, workers)
    # Names in a record mean the map of its day, which is known only once the seasons are.
    seasons = [record for record in ledger.records if isinstance(record, SeasonStart)]
    if maps := [(season.date, season.game_map) for season in seasons if season.game_map]:
        reader = RecordReader(campaign, catalogue, maps, suspects)
        ledger = _gather(reader, found, today, added, workers)
    ledger.problems = _traced_to_seasons(ledger.problems, ledger.faulty)
    ledger.problems += [*own_problems, *catalogue.problems, *stray_records(root)]
    ledger.house_rules, in_house_rules = load_house_rules(root)
    ledger.problems += [*in_house_rules, *moved_templates(root)]
    if errors(own_problems):
        raise DataError(ledger.problems)
    return ledger


def _gather(
    reader: RecordReader, found: Found, today: dt.date, added: Mapping[str, str], workers: Workers
) -> Ledger:
    campaign, catalogue = reader.campaign, reader.catalogue
    records: list[Record] = []
    faulty: list[Faulty] = []
    problems = list(found.problems)
    for record, its_problems in reader.read_all(found.records, added, workers):
        problems += its_problems
        if isinstance(record, Record):
            records.append(record)
        else:
            faulty.append(record)
    faulty += map(reader.glance_at, found.misfiled)
    records.sort(key=Record.order)
    problems += _unused_photos(catalogue.root, found.photos, records, faulty)

    everything: list[Record | Faulty] = [*faulty, *records]
    by_id = {entry.id: entry for entry in everything}
    rulings, void_problems = find_voided(records, {fold(name): name for name in by_id}, today)
    voided = {name: (by_id[name], ruling) for name, ruling in rulings.items()}
    skipped = {entry.file for entry, _ in voided.values()}
    unusable = skipped | {problem.file for problem in void_problems}
    return Ledger(
        root=catalogue.root,
        campaign=campaign,
        today=today,
        missions=catalogue.missions,
        map_names=sorted(
            catalogue.map_folders.keys() - catalogue.unsuited_maps(campaign.unused_names)
        ),
        records=[record for record in records if record.file not in unusable],
        faulty=[entry for entry in faulty if entry.file not in skipped],
        voided=voided,
        problems=[problem for problem in problems + void_problems if problem.file not in skipped],
    )


def _traced_to_seasons(problems: list[Problem], faulty: list[Faulty]) -> list[Problem]:
    """While a season that opens a map is faulty, later records seem to name unknown places."""
    seasons = [entry for entry in faulty if entry.hint("map") and entry.kind == SeasonStart.kind]
    causes = {
        entry.file: season.file
        for season in seasons
        for entry in faulty
        if (season.date or dt.date.min) <= (entry.date or dt.date.max)
    }
    return [
        replace(problem, follows=causes.get(problem.file, ""))
        if problem.code == OFF_THE_MAP
        else problem
        for problem in problems
    ]


def _unused_photos(
    root: Path, photos: list[str], records: list[Record], faulty: list[Faulty]
) -> list[Problem]:
    if not photos:
        return []
    # On macOS a photo is found in any letter case, and so keeps the one that was typed.
    used = {fold(str(photo.path)) for record in records for photo in record.pictures}
    doubtful = fold(" ".join(entry.text for entry in faulty))
    message = "no record lists this picture; add it to a record's `photos`, or delete it"
    return [
        Problem(printable(file), 1, message, "warning")
        for file in photos
        if fold(str(root / file)) not in used and fold(file.rpartition("/")[2]) not in doubtful
    ]
