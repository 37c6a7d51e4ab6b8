"""An upgrade from start to finish, and what the organiser is told of it."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from site_builder import __version__
from site_builder.deliver.folders import ARCHIVE
from site_builder.ledger.load import load_ledger
from site_builder.ledger.names import listed_briefly
from site_builder.ledger.records.results import RESULTS
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.ledger.setup.catalogue import DEFAULT_RULESET
from site_builder.ledger.setup.hosting import find_hosting
from site_builder.organise.starting.new_campaign import start_over_demo
from site_builder.organise.starting.scaffolding import manual_address, starters
from site_builder.organise.starting.setup import Setup
from site_builder.organise.upgrading.comparison import differences, state_after, state_before
from site_builder.organise.upgrading.provenance import Provenance
from site_builder.organise.upgrading.renewal import WAITING, Renewal
from site_builder.problems import SitrepError
from site_builder.render.text.wording import counted
from site_builder.rules.history import History
from site_builder.rules.replay import replay

_MOST_SHOWN = 20


class Upgrade:
    """Worked out and compared. `renewal.carry_out()` makes it."""

    def __init__(self, root: Path, today: date | None, may_change_workflows: bool) -> None:
        history = replay(load_ledger(root, today))
        campaign = history.ledger.campaign
        if campaign.demo:
            raise SitrepError("this is the demo; run Start campaign, or `sitrep init DIR`, first")
        own = starters(campaign.title, find_hosting(history.ledger).url, manual_address(root))
        self.renewal = Renewal(root, Provenance(root), own, _in_use(history), may_change_workflows)
        self.objections: list[str] = []
        """Why it cannot be shown to be harmless."""
        self._proof = ""
        if self.is_needed:
            self._compare(root, history.today)

    @property
    def is_needed(self) -> bool:
        return bool(self.renewal.written or self.renewal.gone)

    def _compare(self, root: Path, today: date) -> None:
        try:
            before = state_before(root, today)
        except (SitrepError, FileNotFoundError) as error:
            self.objections.append(f"The campaign's present Sitrep gave no state: {error}")
            return
        try:
            after = state_after(root, self.renewal, today)
        except SitrepError as error:
            self.objections.append(f"The new Sitrep could not build the campaign: {error}")
            return
        if changed := list(differences(before, after)):
            self.objections = [
                "The state would change:",
                *(f"  {c}" for c in changed[:_MOST_SHOWN]),
            ]
            if more := len(changed[_MOST_SHOWN:]):
                self.objections.append(f"  and {more} more")
            return
        sizes = (counted(len(after[f"{noun}s"]), noun) for noun in ("game", "player", "sector"))
        self._proof = f"The state on {today} is the same before and after: {', '.join(sizes)}."

    def report(self) -> str:
        if not self.is_needed:
            lines = [f"The campaign already pins this Sitrep, {__version__}."]
        else:
            lines = [*(self.objections or [self._proof]), *_changes(self.renewal)]
        return "\n".join([*lines, *left_over(self.renewal)])


def _in_use(history: History) -> set[str]:
    maps = {f"sectors/{season.map.folder.name}" for season in history.seasons if season.map}
    return maps if history.ruleset.id == DEFAULT_RULESET else {*maps, history.ruleset.file}


def _changes(renewal: Renewal) -> Iterator[str]:
    if written := sorted(name for name in renewal.written if not name.startswith(WAITING)):
        yield f"New or renewed: {listed_briefly(written, _MOST_SHOWN)}."
    if removed := renewal.gone - renewal.archived.keys():
        places = sorted({name.partition("/")[0] + "/" * ("/" in name) for name in removed})
        yield f"Removed: {counted(len(removed), 'file')} of Sitrep's own, in {', '.join(places)}."


def left_over(renewal: Renewal) -> Iterator[str]:
    """What the organiser may want to look at."""
    if archived := list(renewal.archived.values()):
        yield f"Set aside, since you may have edited them: {listed_briefly(archived, 8)}."
    if templates := renewal.own_templates:
        yield f"Your own templates stay, and hide Sitrep's: {listed_briefly(templates, 8)}."
    if renewal.waiting:
        yield (
            f"Left as they are, with their new versions in {WAITING}/: "
            f"{listed_briefly(renewal.waiting, _MOST_SHOWN)}."
        )
    if renewal.spent:
        yield f"These do nothing for a campaign, and may be deleted: {', '.join(renewal.spent)}."


def start_in_copy(setup: Setup, root: Path, url: str, manual: str) -> list[str]:
    """Turn a copy of Sitrep's repository into a campaign. Returns what there is to say of it."""
    was, own = Provenance(root), starters(setup.title, url, manual)
    renewal = Renewal(root, was, own, (), may_change_workflows=False)
    renewal.carry_out()
    demo, notes = start_over_demo(setup, root), list(left_over(renewal))
    if was.under(CAMPAIGN_FILE, RESULTS) - was.untouched:
        return [f"The demo, with what was added to it, is in {demo}.", *notes]
    shutil.rmtree(root / demo)
    with suppress(OSError):
        (root / ARCHIVE).rmdir()
    return notes
