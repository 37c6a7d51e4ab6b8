import datetime as dt
from contextlib import ExitStack
from pathlib import Path

import click

from site_builder.cli.options import SettledFolder, campaign_options
from site_builder.cli.reporting import fail, inert
from site_builder.deliver.discord.bot import CHANNEL_VARIABLE, TOKEN_VARIABLE, Bot, is_set_up
from site_builder.deliver.git import Repository
from site_builder.deliver.github import GitHub
from site_builder.ledger.load import load_ledger
from site_builder.organise.collecting.collector import Collector
from site_builder.organise.collecting.trays import Folder, PullRequests
from site_builder.rules.replay import replay


@click.command("collect")
@campaign_options
@click.option(
    "--log",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Where to remember what has been read. It is made on the first run.",
)
@click.option(
    "--out",
    required=True,
    type=SettledFolder(),
    metavar="DIR",
    help="Where to write the records and photos, each at its place in the campaign.",
)
@click.option("--pull-requests", is_flag=True, hidden=True)
def command(
    campaign: Path, today: dt.date | None, log: Path, out: Path, pull_requests: bool
) -> None:
    """Take the reports that players have pasted in a Discord channel, and reply to each.

    The bot's token is in DISCORD_BOT_TOKEN, and the channel in DISCORD_CHANNEL_ID. The first run
    reads the season so far.

    \b
    Example:
      sitrep collect --log ../collected.json --out ../inbox
    """
    if not is_set_up():
        click.echo(f"Nothing collected: {TOKEN_VARIABLE} and {CHANNEL_VARIABLE} are not set.")
        return
    history = replay(load_ledger(campaign, today))
    with ExitStack() as stack:
        bot, tray = stack.enter_context(Bot()), Folder(out)
        if pull_requests:
            tray = PullRequests(out, Repository(campaign), stack.enter_context(GitHub()))
        failures = Collector(history, bot, tray, log, lambda line: click.echo(inert(line))).run()
    if failures:
        fail(inert(f"error: {failure}") for failure in failures)
