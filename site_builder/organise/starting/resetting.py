"""The two resets. Neither deletes anything."""

import datetime as dt
from pathlib import Path

from site_builder.deliver.folders import ARCHIVE
from site_builder.ledger.names import slug
from site_builder.ledger.records.kinds import SeasonStart
from site_builder.ledger.records.results import RESULTS
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.ledger.setup.catalogue import PLAYED_WITH
from site_builder.ledger.setup.house_rules import HOUSE_RULES
from site_builder.organise.files import change, files_under, free_name
from site_builder.organise.importing import PENDING, SUMMARY
from site_builder.organise.recording.adding import Added, Values, add_record
from site_builder.organise.starting.new_campaign import blank_campaign
from site_builder.organise.starting.setup import Setup
from site_builder.problems import SitrepError
from site_builder.rules.history import History
from site_builder.rules.next_season import first_free_day

_CARRIED = ("currency", "repository", "branch", "url")
_DEFAULTS = ("", "$", "main")


def reset_map(history: History, starts: dt.date | None, values: Values) -> Added:
    """Add a season, as long as the present one unless `values` has a `last_day`."""
    season, earliest = history.season, first_free_day(history)
    if waiting := next((r for r in history.upcoming if isinstance(r, SeasonStart)), None):
        raise SitrepError(
            f"{waiting.file} already starts a season on {waiting.date}; edit or delete that file"
        )
    if season.record and not (starts or season.games) and history.today <= season.last_day:
        # Most likely the same reset, run twice.
        raise SitrepError(
            f"season {season.number} has no games yet; to alter it, edit {season.record.file}, or "
            "to start another all the same, give its first day"
        )
    starts = starts or max(earliest, history.today)
    if starts < earliest:
        raise SitrepError(
            f"the present season has days or records on or after {starts}, which would move to "
            f"the new one; start it on {earliest} or later"
        )
    last_day = starts + (season.last_day - season.starts)
    return add_record(history, SeasonStart, {"date": starts, "last_day": last_day, **values})


def reset_everything(history: History, setup: Setup) -> Path:
    """Move the campaign to a folder of `archive/`, which is returned, and start an empty one."""
    root, campaign = history.ledger.root, history.ledger.campaign
    archive = free_name(root, f"{ARCHIVE}/{history.today}-{slug(campaign.title) or 'campaign'}")
    if setup.ruleset == campaign.ruleset.id:
        # A phase or an event passes, so only the lasting amendments carry over.
        setup.sides, setup.rules = campaign.stated_sides, dict(campaign.rules)
        for amendment in (applied.record for applied in history.calendar.amendments):
            if amendment.date <= history.today and not amendment.until:
                setup.rules |= amendment.rules
    carried = {name: getattr(campaign, name) for name in _CARRIED}
    setup.optional = {name: value for name, value in carried.items() if value not in _DEFAULTS}
    setup.theme = campaign.stated_theme.table.as_written if campaign.stated_theme else ""
    files = blank_campaign(setup, root)
    # With copies of these, the archive builds as it did, whatever later becomes of them.
    for folder in PLAYED_WITH:
        files |= files_under(root / folder, f"{archive}/{folder}")
    if history.ledger.house_rules:
        files[f"{archive}/{HOUSE_RULES}"] = (root / HOUSE_RULES).read_bytes()
    old = [name for name in (CAMPAIGN_FILE, RESULTS, PENDING, SUMMARY) if (root / name).exists()]
    change(root, files, move={name: f"{archive}/{name}" for name in old})
    return Path(archive)
