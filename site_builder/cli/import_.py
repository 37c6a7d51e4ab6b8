"""`sitrep import`."""

import datetime as dt
from pathlib import Path

import click

from site_builder.cli.options import DateType, SettledFolder
from site_builder.cli.starting import (
    NEXT_STEPS,
    Answers,
    described,
    install_from_option,
    setup_options,
)
from site_builder.ledger.fields.schema import Reader
from site_builder.ledger.load import load_ledger
from site_builder.ledger.names import listed
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.ledger.setup.catalogue import Catalogue
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.map_file import MapNeeds
from site_builder.organise.choices import find_map
from site_builder.organise.importing.dates import DAY_FIRST, MONTH_FIRST
from site_builder.organise.importing.moving_in import into_campaign, into_new_campaign
from site_builder.organise.importing.own_export import restore, sheet_to_restore
from site_builder.organise.importing.tables import GAMES, Tables, read_tables
from site_builder.organise.importing.tracker import read_tracker
from site_builder.organise.starting.setup import NO_MAP, SEASON, Setup
from site_builder.problems import SitrepError
from site_builder.rules.replay import replay


@click.command("import", short_help="Move in from the old tracker, or add a roster.")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option(
    "--into",
    required=True,
    metavar="DIR",
    type=SettledFolder(),
    help="A new folder, or a campaign that has no games yet. Any campaign can take a roster.",
)
@click.option(
    "--dates",
    type=click.Choice((DAY_FIRST, MONTH_FIRST)),
    help="How to read 02/03/2026, if no other date in the files shows it.",
)
@setup_options
@install_from_option
@click.option("--today", type=DateType(), help="Import as if it were this day.")
def command(
    files: tuple[Path, ...],
    into: Path,
    dates: str | None,
    install_from: str,
    today: dt.date | None,
    **flags: str,
) -> None:
    """Import the old tracker's JSON export, or its spreadsheets as CSV or .xlsx.

    Every game is kept. Rulings make up for whatever our rules would refuse or count otherwise,
    and a summary lists them. An export of Sitrep's own comes back whole, from its records.csv.

    \b
    Examples:
      sitrep import overlord.json --into normandy --timezone America/New_York
      sitrep import players.csv games.csv coins.csv --into normandy
      sitrep import roster.xlsx --into .
    """
    root = into.resolve()
    if (root / CAMPAIGN_FILE).exists() and (install_from or any(flags.values())):
        raise click.UsageError(f"{into} has its settings already; edit its {CAMPAIGN_FILE}")
    if sheet := sheet_to_restore(files, today):
        click.echo(restore(sheet, files, root, today, install_from), nl=False)
        if unused := [f"--{name.replace('_', '-')}" for name, value in flags.items() if value]:
            click.echo(f"So {listed(unused)} had no effect.")
        return
    if (root / CAMPAIGN_FILE).exists():
        history = replay(load_ledger(root, today))
        campaign, tables = (
            history.ledger.campaign,
            read_tables(files, not history.ruleset.players_own),
        )
        reader = campaign.reader("")
        reader.use_map(history.season.map)
        tracker = read_tracker(tables, reader, _maps_for(tables, root), dates)
        if campaign.demo and not tracker.is_roster:
            raise SitrepError(
                "this is still the demo; first run the Start campaign workflow, or "
                "`sitrep init . --replace-demo`"
            )
        click.echo(into_campaign(tracker, history), nl=False)
        return

    tables, answers = read_tables(files), Answers(flags, root)
    title, zone = answers.get("title", "Operation Overlord"), answers.get("timezone", dt.UTC)
    chosen = answers.get("map", "overlord")
    game_map = find_map("" if chosen == NO_MAP else chosen, root, MapNeeds())
    tracker = read_tracker(tables, Reader("", zone, game_map), _maps_for(tables, root), dates)
    game_map = next(iter(tracker.maps.values()), game_map)
    map_name = game_map.name if game_map else ""
    today = today or dt.datetime.now(zone).date()
    days = [min(day, today) for day in tracker.days] or [today]
    starts = answers.get("starts", days[0])
    ends = (second - dt.timedelta(1) for second, _ in tracker.later_seasons)
    last_day = answers.last_day(starts, next(ends, max(days[-1], starts + SEASON)))
    setup = Setup(title=title, starts=starts, last_day=last_day, timezone=zone.key, map=map_name)
    summary = into_new_campaign(tracker, setup, root, today, install_from)
    click.echo(f"{summary}\nThe campaign is in {root}.\n{described(setup, root)}\n{NEXT_STEPS}")


def _maps_for(tables: Tables, root: Path) -> list[GameMap]:
    """Only Sitrep's own sheets have seasons, and so can be of other maps."""
    if not any(row["season"] for row in tables.get(GAMES, ())):
        return []
    catalogue = Catalogue(root)
    maps = (catalogue.map(name, Reader(""), 1) for name in catalogue.map_folders)
    return [game_map for game_map in maps if game_map and len(game_map.sides.ids) == 2]
