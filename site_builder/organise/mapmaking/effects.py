"""What a new version of a map would do to the games that have been played on it."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from site_builder.deliver.markdown import escape, escape_message
from site_builder.deliver.review.alerts import replay_alerts
from site_builder.deliver.review.change import Change, Version
from site_builder.ledger.load import CAMPAIGN_DATA
from site_builder.problems import errors, root_causes


def effects_of(new_version: Path, map_id: str, campaign: Path) -> list[str] | None:
    """Each in Markdown. None unless some season is played on that map."""
    history = Version(campaign, None).history
    played_on = [season.map for season in history.seasons if season.map] if history else []
    if not any(game_map.id == map_id for game_map in played_on):
        return None
    with TemporaryDirectory() as scratch:
        for name in CAMPAIGN_DATA:
            if (campaign / name).is_dir():
                shutil.copytree(campaign / name, Path(scratch, name), symlinks=True)
            elif (campaign / name).is_file():
                shutil.copyfile(campaign / name, Path(scratch, name))
        folder = Path(scratch, "sectors", new_version.name)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(new_version, folder)
        change = Change(campaign, Path(scratch), None)
        broken = [
            f"**Breaks {escape(problem.file)}:** {escape_message(problem.message)}"
            for problem in errors(root_causes(change.problems))
        ]
        return broken + [alert for kind in replay_alerts(change) for alert in kind]
