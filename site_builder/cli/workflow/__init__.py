"""The steps of the workflows in .github/, which only they call."""

import click

from site_builder.cli import doctor
from site_builder.cli.workflow import (
    lettering,
    logs,
    mapmaking,
    publishing,
    reviewing,
    saving,
    simulating,
    upgrading,
)


@click.group("workflow", hidden=True)
def command() -> None:
    """Steps for GitHub Actions. Run them in a checkout; see docs/automation.md."""


_MODULES = doctor, lettering, logs, mapmaking, publishing, reviewing, saving, simulating, upgrading
for module in _MODULES:
    for step in module.STEPS:
        command.add_command(step)
