"""`sitrep export`."""

import datetime as dt
from pathlib import Path

import click

from site_builder.cli.options import campaign_options, checked_history, keep_going_option
from site_builder.ledger.names import listed, listed_briefly
from site_builder.organise.exporting.sheets import spreadsheets
from site_builder.organise.files import change, settle
from site_builder.problems import SitrepError


@click.command("export", short_help="Write the campaign as spreadsheets.")
@campaign_options
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write them. The default is export/ in the campaign's folder.",
)
@click.option("--force", is_flag=True, help="Replace an earlier export's files.")
@keep_going_option
def command(
    campaign: Path, today: dt.date | None, out: Path | None, force: bool, keep_going: bool
) -> None:
    """Write games, players, coins and resources as CSV, for Excel or Google Sheets.

    `sitrep import` makes the whole campaign again from records.csv.

    \b
    Examples:
      sitrep export
      sitrep export --out ~/Desktop/overlord --force
    """
    folder = out or campaign / "export"
    settle(folder)
    files = spreadsheets(checked_history(campaign, today, keep_going))
    taken = [name for name in files if (folder / name).is_file()]
    if taken and not force:
        raise SitrepError(
            f"{folder} already has {listed_briefly(taken, 5)}; "
            "add --force to replace, or choose another --out"
        )
    change(folder, files, remove=taken)
    click.echo(f"Wrote {listed({name.partition('/')[0]: None for name in files})} in {folder}.")
