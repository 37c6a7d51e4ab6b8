"""The step that gives a runner the fonts that it needs to draw a PNG."""

import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from site_builder.ledger.load import load_ledger
from site_builder.ledger.names import listed
from site_builder.problems import DataError
from site_builder.rules.replay import replay

_LETTERED = ("campaign.yaml", "rulesets/*.y*ml", "sectors/*/map.yaml", "*.studio*.geojson")
_APT_SECONDS = 180


@click.command("fonts")
def fonts() -> None:
    """Install fonts for the letters that this runner lacks. Failing must not stop a publish."""
    from site_builder.render.raster.fonts import missing_letters, noto_fonts

    needed = noto_fonts(missing_letters("".join(_names(Path()))))
    if not needed:
        return
    packages = sorted(set(needed.values()))
    try:
        for command in (["update", "-q"], ["install", "-qy", *packages]):
            subprocess.run(["sudo", "apt-get", *command], check=True, timeout=_APT_SECONDS)
    except (OSError, subprocess.SubprocessError):
        click.echo(
            f"::warning::{listed(packages)} could not be installed, so the PNG pictures "
            "cannot show every name; run this workflow again."
        )


def _names(campaign: Path) -> Iterator[str]:
    """More than any picture shows, but not the players' notes. The build reports faults."""
    for pattern in _LETTERED:
        for file in campaign.glob(pattern):
            with suppress(OSError):
                yield file.read_text("utf-8-sig", errors="ignore")
    with suppress(DataError):
        history = replay(load_ledger(campaign))
        yield from (game.mission.title for game in history.games if game.mission)
        for season in history.seasons:
            yield season.title
            yield from (side.name for side in season.sides)


STEPS = (fonts,)
