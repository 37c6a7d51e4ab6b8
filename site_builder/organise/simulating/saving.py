"""Saves one simulated season as a campaign of its own, with its clock pinned in mid-season."""

import datetime as dt
import re
from pathlib import Path

from site_builder.ledger import limits
from site_builder.ledger.load import SITE_SOURCES
from site_builder.ledger.records.results import RESULTS, find_results, printable
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE, Campaign
from site_builder.ledger.syntax.documents import read_text
from site_builder.organise.files import change, files_at
from site_builder.organise.simulating.season import Model, SimulatedSeason
from site_builder.organise.simulating.start import Start
from site_builder.problems import SitrepError


def refuse_unless_free(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise SitrepError(f"{folder} is not empty; give --write a new folder")


def save_season(start: Start, model: Model, seed: int, folder: Path) -> dt.date:
    """Returns the day at which it is pinned: two thirds of the way to its end."""
    season, ledger = SimulatedSeason(start, model, seed, 0), start.ledger
    today = ledger.today + dt.timedelta(2 * (season.play().ended - ledger.today).days // 3)
    root, players_own = ledger.root, ledger.campaign.ruleset.players_own
    files = files_at(root, (name for name in SITE_SOURCES if name != RESULTS))
    # A record knows its file as messages show it. An invented one has none.
    on_disk = {printable(file): root / file for file in find_results(root).records}
    # A ruling that voids is no use without its record, nor a record without its photos.
    for record in ledger.records:
        voided = [entry for entry, ruling in ledger.voided.values() if ruling is record]
        paths = [on_disk[entry.file] for entry in (record, *voided) if entry.file in on_disk]
        for path in (*paths, *(photo.path for photo in record.pictures if photo.path)):
            files[path.relative_to(root).as_posix()] = path.read_bytes()
    for draft in (*start.invented, *season.drafts):
        if draft.record.date <= today:
            files[draft.record.file] = draft.text(players_own).encode()
    text = read_text(root / CAMPAIGN_FILE, CAMPAIGN_FILE, limits.SETTINGS_BYTES)
    change(folder, files | {CAMPAIGN_FILE: _as_a_demo(text, ledger.campaign, today).encode()})
    return today


def _as_a_demo(text: str, campaign: Campaign, today: dt.date) -> str:
    """As a demo, it is labelled as one and kept off Discord."""
    lines, stated = text.split("\n"), {"demo": "true", "today": today}
    if text.lstrip().startswith("{"):
        rest = re.sub(r"""(?i)["']?\b(?:today|demo)["']? *: *[^,}]*,?""", "", text)
        return rest.replace("{", "{" + "".join(f"{k}: {v}, " for k, v in stated.items()), 1)
    for name in stated.keys() & campaign.lines.keys():
        lines[campaign.lines[name] - 1] = ""
    title = campaign.lines["title"] - 1
    indent = lines[title][: -len(lines[title].lstrip())]
    lines[title:title] = [f"{indent}{name}: {value}" for name, value in stated.items()]
    return "\n".join(lines)
