"""Writes an import, all of it or none."""

import datetime as dt
from pathlib import Path
from tempfile import TemporaryDirectory

from site_builder.ledger.load import load_ledger
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.organise.files import change, files_at
from site_builder.organise.importing import SUMMARY
from site_builder.organise.importing.convert import convert
from site_builder.organise.importing.tracker import Tracker
from site_builder.organise.starting.new_campaign import new_repository
from site_builder.organise.starting.setup import Setup
from site_builder.rules.history import History
from site_builder.rules.replay import replay


def into_new_campaign(
    tracker: Tracker, setup: Setup, root: Path, today: dt.date | None, install_from: str
) -> str:
    """Returns the summary."""
    files = new_repository(setup, root, install_from)
    with TemporaryDirectory() as name:
        trial = Path(name)
        change(trial, {CAMPAIGN_FILE: files[CAMPAIGN_FILE], **files_at(root, ["sectors"])})
        converted = convert(tracker, replay(load_ledger(trial, today)))
    change(root, {**files, **converted.files, SUMMARY: converted.summary.encode()})
    return converted.summary


def into_campaign(tracker: Tracker, campaign: History) -> str:
    """Returns the summary, which is kept as a file unless only players were added."""
    converted = convert(tracker, campaign)
    kept = {} if tracker.is_roster else {SUMMARY: converted.summary.encode()}
    change(campaign.ledger.root, converted.files | kept)
    return converted.summary
