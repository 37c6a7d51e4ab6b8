import datetime as dt
from pathlib import Path

import click

from site_builder.cli.options import campaign_options, checked_history, keep_going_option
from site_builder.cli.progress import ProgressReport
from site_builder.deliver.build import build_site
from site_builder.ledger.fields.schema import Reader
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.setup.campaign import URL
from site_builder.ledger.setup.hosting import find_hosting
from site_builder.problems import PictureError
from site_builder.render.site import Site
from site_builder.render.text.wording import counted
from site_builder.workers import Workers, available_cores


def _web_address(_: click.Context, __: click.Parameter, typed: str) -> str:
    try:
        return typed and str(URL.parse(typed, Reader("")))
    except InvalidError as error:
        raise click.BadParameter(str(error)) from None


@click.command("build")
@campaign_options
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where the site goes. The default is site/ in the campaign's folder.",
)
@click.option(
    "--base-url",
    default="",
    metavar="URL",
    callback=_web_address,
    help="The site's address, for link previews and the feed.",
)
@keep_going_option
@click.option("--workers", type=click.IntRange(1, 64), help="How many cores to use.")
@click.option(
    "--pending",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    hidden=True,
    help="The open submissions, from `sitrep workflow pending`.",
)
def command(
    campaign: Path,
    today: dt.date | None,
    out: Path | None,
    base_url: str,
    keep_going: bool,
    workers: int | None,
    pending: Path | None,
) -> None:
    """Check the campaign and write its site.

    On an error the last site is left as it was. Files that Sitrep did not write are never deleted.

    \b
    Examples:
      sitrep build
      sitrep build --out public --base-url https://club.example/overlord/
    """
    cores = Workers(workers or available_cores(), ProgressReport())
    history = checked_history(campaign, today, keep_going, cores)
    waiting = None
    if pending:
        from site_builder.deliver.pending import read_pending

        waiting = read_pending(pending)
    hosting, out = find_hosting(history.ledger, base_url), out or campaign / "site"
    try:
        files = build_site(Site(history, hosting, waiting), out, cores)
    except PictureError:
        # Only decoding shows this damage. Reading again makes it a fault of its record.
        photos = {p.path for record in history.ledger.records for p in record.pictures if p.path}
        history = checked_history(campaign, today, keep_going, cores, photos)
        files = build_site(Site(history, hosting, waiting), out, cores)
    click.echo(f"Built {counted(len(history.games), 'game')} into {out} ({files:,} files).")
