"""Brings back a campaign from one of Sitrep's own exports, whole."""

import datetime as dt
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from site_builder.deliver.folders import IMPORTED, is_imported
from site_builder.ledger.load import CAMPAIGN_DATA, load_ledger
from site_builder.ledger.names import fold
from site_builder.ledger.records.results import RESULTS
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.organise.exporting import whole_campaign
from site_builder.organise.exporting.sheets import game_row
from site_builder.organise.files import Files, change, files_at
from site_builder.organise.importing import SUMMARY
from site_builder.organise.importing.convert import tracker_could_run
from site_builder.organise.importing.tables import GAMES, read_tables
from site_builder.organise.starting.scaffolding import scaffolding
from site_builder.problems import DataError, SitrepError, errors
from site_builder.render.text.wording import counted
from site_builder.rules.history import History
from site_builder.rules.replay import replay


def sheet_to_restore(given: Sequence[Path], today: dt.date | None) -> Path | None:
    """The sheet of records, if it is given, or lies beside sheets that cannot do without it."""
    if named := next(filter(whole_campaign.is_the_sheet, given), None):
        return named
    games = next((path for path in given if path.name == "games.csv"), None)
    if games and whole_campaign.is_the_sheet(beside := games.with_name(whole_campaign.SHEET)):
        history = _replayed(whole_campaign.unpacked(beside), today)
        is_like_the_tracker = len(history.seasons) == 1 and tracker_could_run(history)
        return None if is_like_the_tracker else beside
    return None


def restore(
    sheet: Path, given: Sequence[Path], root: Path, today: dt.date | None, install_from: str
) -> str:
    """Returns the summary. A campaign that is there already keeps its own settings and maps."""
    files = whole_campaign.unpacked(sheet)
    as_exported = _replayed(files, today)
    _refuse_edits([path for path in given if path.name == "games.csv"], as_exported)
    present = files_at(root, CAMPAIGN_DATA)
    if (root / CAMPAIGN_FILE).exists():
        _refuse_unless_empty(replay(load_ledger(root, today)))
        added = {}
    else:
        added = scaffolding(root, install_from, as_exported.ledger.campaign.title)
    added |= {
        _as_imported(file): files[file]
        for file in files
        if file not in present and file not in added
    }
    history = _replayed(present | added, today)
    known = {
        problem.message.replace(f"{IMPORTED}/", f"{RESULTS}/") for problem in as_exported.problems
    }
    if new := [
        p
        for p in errors(history.problems)
        if p.message.replace(f"{IMPORTED}/", f"{RESULTS}/") not in known
    ]:
        raise DataError(new)
    counts = counted(len(history.players), "player"), counted(len(history.games), "game")
    whose = "this campaign's own" if CAMPAIGN_FILE in present else "the export's"
    summary = (
        f"Imported {counts[0]} and {counts[1]}, with every other record, from {sheet.name}.\n"
        f"The settings are {whose}; they are in {CAMPAIGN_FILE}.\n"
    )
    change(root, added | {SUMMARY: summary.encode()})
    return summary


def _as_imported(file: str) -> str:
    """Discord is not told of what is in that folder."""
    is_a_result = file.startswith(f"{RESULTS}/") and not is_imported(file)
    return IMPORTED + file.removeprefix(RESULTS) if is_a_result else file


def _replayed(files: Files, today: dt.date | None) -> History:
    with TemporaryDirectory() as name:
        change(Path(name), files)
        return replay(load_ledger(Path(name), today))


def _refuse_unless_empty(history: History) -> None:
    ledger = history.ledger
    if files := [r.file for r in ledger.records] + [entry.file for entry in ledger.faulty]:
        raise SitrepError(
            f"this campaign has records of its own ({files[0]}), and an export brings all "
            "of its own; import into a new folder, or reset everything first"
        )


def _refuse_edits(sheets: list[Path], history: History) -> None:
    """The other sheets are only reports, so a change made in one would be lost."""
    winners = {fold(game.id): fold(str(game_row(game)["Winner"])) for game in history.games}
    for row in read_tables(sheets).get(GAMES, ()) if sheets and winners else ():
        if winners.get(fold(row["id"])) != fold(row["winner"]):
            remedy = "import the export as it was written, then correct the game's own file"
            raise DataError(
                [row.problem(f"this game differs from {whole_campaign.SHEET}; {remedy}")]
            )
