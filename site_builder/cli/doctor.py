import datetime as dt
from pathlib import Path

import click

from site_builder.cli.options import campaign_options
from site_builder.cli.reporting import inert
from site_builder.deliver.discord import bot
from site_builder.deliver.doctor.discord import check_bot, check_webhook
from site_builder.deliver.doctor.findings import Finding, as_markdown, as_text, has_fault
from site_builder.deliver.doctor.github import check_github
from site_builder.deliver.github import server_url
from site_builder.deliver.job import say
from site_builder.ledger.load import load_ledger
from site_builder.ledger.setup.hosting import find_hosting


@click.command("doctor")
@campaign_options
def command(campaign: Path, today: dt.date | None) -> None:
    """Check the campaign's settings on GitHub and Discord. It changes and posts nothing.

    It reads GITHUB_TOKEN, DISCORD_WEBHOOK_URL, DISCORD_BOT_TOKEN and DISCORD_CHANNEL_ID, and says
    what it could not check without them. It exits 1 if it finds a fault.

    \b
    Examples:
      sitrep doctor
      GITHUB_TOKEN=$(gh auth token) sitrep doctor
    """
    if has_fault(_examine(campaign, today)):
        raise click.exceptions.Exit(1)


@click.command("doctor")
@click.option("--checklist", is_flag=True, help="Succeed even if there is a fault.")
def step(checklist: bool) -> None:
    """As `sitrep doctor`, with the findings as the job summary."""
    findings = _examine(Path(), None)
    say(as_markdown(findings))
    if has_fault(findings) and not checklist:
        click.echo("::error::The summary of this run lists what to mend.")
        raise click.exceptions.Exit(1)


def _examine(campaign: Path, today: dt.date | None) -> list[Finding]:
    ledger = load_ledger(campaign, today)
    hosting = find_hosting(ledger)
    secrets = hosting.repository and f"{server_url()}/{hosting.repository}/settings/secrets/actions"
    findings = [
        *check_github(hosting, bot.is_set_up()),
        *check_webhook(secrets, ledger.campaign.demo),
        *check_bot(secrets),
    ]
    for line in as_text(findings):
        click.echo(inert(line))
    return findings


STEPS = (step,)
