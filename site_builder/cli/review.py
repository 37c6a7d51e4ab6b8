import datetime as dt
from pathlib import Path

import click

from site_builder.cli.options import SettledFolder, campaign_options
from site_builder.cli.reporting import print_problems
from site_builder.deliver.review.change import Change
from site_builder.deliver.review.report import review_text
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE


@click.command("review")
@campaign_options
@click.option(
    "--base",
    required=True,
    type=SettledFolder(exists=True),
    metavar="DIR",
    help="The campaign as it was before the change.",
)
def command(campaign: Path, today: dt.date | None, base: Path) -> None:
    """Say, in Markdown, what a change does to the campaign.

    Exits 1 on an error that the base does not have, unless it only strands a game that is already
    there.

    \b
    Example:
      git worktree add --detach ../published main
      sitrep review --base ../published
    """
    if not (base / CAMPAIGN_FILE).exists():
        message = f"{base} has no campaign.yaml; name the folder that holds the earlier campaign"
        raise click.BadParameter(message, param_hint="--base")
    change = Change(base, campaign, today)
    click.echo(review_text(change), nl=False)
    print_problems(change.problems)
    if change.fails:
        raise click.exceptions.Exit(1)
