"""`sitrep init`."""

import datetime as dt
import re
from pathlib import Path

import click

from site_builder.cli.options import SettledFolder
from site_builder.cli.starting import (
    NEXT_STEPS,
    Answers,
    described,
    install_from_option,
    ruleset_option,
    setup_options,
)
from site_builder.organise.starting import new_campaign


@click.command("init", short_help="Start a campaign of your own.")
@click.argument("folder", metavar="DIR", type=SettledFolder())
@ruleset_option
@setup_options
@install_from_option
@click.option(
    "--replace-demo",
    is_flag=True,
    help="In a copy of Sitrep's repository: move the demo to archive/, and start in its place.",
)
def command(folder: Path, install_from: str, replace_demo: bool, **flags: str) -> None:
    """Start a campaign of your own in DIR, with its rules, map, settings and workflows.

    At a terminal it asks for whatever the flags leave out. The defaults are the overlord
    ruleset, from today, in UTC, on the ruleset's own map and for as long as it suggests, or else
    12 weeks. Use `--map none` for linked series alone.

    \b
    Examples:
      sitrep init normandy
      sitrep init tuesdays --ruleset league
      sitrep init isle --title "The Long Raid" --map varrow --timezone Europe/London
      sitrep init . --replace-demo
    """
    if replace_demo and install_from:
        raise click.UsageError("a copy of the repository runs its own Sitrep; drop --install-from")
    root = folder.resolve()
    new_campaign.refuse_unless_fresh(folder, replace_demo)
    title = " ".join(re.findall(r"[^\W_]+", root.name)).title() or "Our Campaign"
    answers = Answers(flags, root)
    setup = answers.setup(answers.ruleset(), title, dt.UTC)
    if replace_demo:
        archive = new_campaign.start_over_demo(setup, root)
        click.echo(
            f"The demo, with any record that was added to it, is now in {folder / archive}.\n"
            f"{described(setup, root)}"
        )
    else:
        new_campaign.start(setup, root, install_from)
        click.echo(f"Started a campaign in {root}.\n{described(setup, root)}\n{NEXT_STEPS}")
