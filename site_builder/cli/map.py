"""`sitrep map`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from site_builder.cli.options import SettledFolder
from site_builder.ledger import limits
from site_builder.ledger.fields.spellings import InvalidError, colour
from site_builder.problems import SitrepError

if TYPE_CHECKING:
    from site_builder.organise.mapmaking.make import Made

MAP_NAME = re.compile(r"\w[\w-]{0,59}")
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_EXAMPLES = """\b
Examples:
  sitrep map isle --studio isle.studio.geojson
  sitrep map isle --picture poster.jpg --polygons traced.geojson --no-labels
  sitrep map docks --cards turf.csv
  sitrep map steppe --hex 9x6
  sitrep map isle --points towns.csv --outline coast.geojson
  sitrep map shires --polygons shires.geojson --sides York Lancaster --colours navy crimson
  sitrep map shires --redraw

\b
A spreadsheet of points starts like this (use x and y for an invented place):
  name,lon,lat
  Bastogne,5.72,50.00
"""


def _name(context: click.Context, option: click.Parameter, typed: str) -> str:
    if not MAP_NAME.fullmatch(typed):
        raise click.BadParameter("use one word of letters, digits and hyphens, such as ardennes")
    return typed


def _grid(context: click.Context, option: click.Parameter, typed: str | None) -> list[int]:
    if typed is None:
        return []
    found = re.fullmatch(r"(\d{1,4}) *[xX×*,] *(\d{1,4})", typed.strip())
    if not found or not 2 <= int(found[1]) * int(found[2]) <= limits.SECTORS:
        raise click.BadParameter(f"give columns and rows, as 9x6, for 2 to {limits.SECTORS} hexes")
    return [int(found[1]), int(found[2])]


def _colours(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    try:
        return list(map(colour, typed))
    except InvalidError as error:
        raise click.BadParameter(str(error)) from None


class _TakingLists(click.Command):
    """Lets --sides and --colours each be followed by any number of words."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        given, _, _ = self.make_parser(ctx).parse_args(_repeated(args, len(args)))
        # Where NAME has been swallowed, it followed a pair.
        most = len(args) if isinstance(given.get("name"), str) else 2
        return super().parse_args(ctx, _repeated(args, most))


def _repeated(arguments: list[str], most: int) -> list[str]:
    """`--sides A B` as `--sides A --sides B`."""
    spelt, option, taken = [], "", 0
    for word in arguments:
        if word.startswith("-"):
            option, equals, _ = word.partition("=")
            taken = len(equals)
        elif option in ("--sides", "--colours") and taken < most:
            spelt += [option] * bool(taken)
            taken += 1
        spelt.append(word)
    return spelt


@click.command("map", cls=_TakingLists, epilog=_EXAMPLES, short_help="Make a map of your own.")
@click.argument("name", callback=_name)
@click.option("--studio", type=_FILE, help="From the file that the desk's map studio saves.")
@click.option("--hex", "grid", metavar="COLUMNSxROWS", callback=_grid, help="From a hex grid.")
@click.option("--points", type=_FILE, help="From a spreadsheet of places, as CSV or .xlsx.")
@click.option("--outline", type=_FILE, help="With --points: the land's outline, as GeoJSON.")
@click.option("--polygons", type=_FILE, help="From GeoJSON, with a polygon for each sector.")
@click.option("--picture", type=_FILE, help="With --polygons: the picture they were traced on.")
@click.option("--cards", type=_FILE, help="From a spreadsheet of territories with no geography.")
@click.option("--redraw", is_flag=True, help="Only check the map and replace its preview.")
@click.option("--title", help="The map's title. The default comes from NAME.")
@click.option("--sides", multiple=True, metavar="FIRST SECOND...", help="The sides' names.")
@click.option(
    "--colours", multiple=True, metavar="FIRST SECOND...", callback=_colours, help="Their colours."
)
@click.option("--no-labels", is_flag=True, help="Leave the names off, as the picture has them.")
@click.option(
    "--campaign",
    type=SettledFolder(exists=True),
    default=".",
    help="The campaign's folder. The default is the current one.",
)
@click.option("--force", is_flag=True, help="Replace the map if it exists.")
def command(
    name: str,
    studio: Path | None,
    grid: list[int],
    points: Path | None,
    outline: Path | None,
    polygons: Path | None,
    picture: Path | None,
    cards: Path | None,
    redraw: bool,
    title: str | None,
    sides: tuple[str, ...],
    colours: list[str],
    no_labels: bool,
    campaign: Path,
    force: bool,
) -> None:
    """Make a playable map in sectors/NAME/, and a preview of it.

    Borders are worked out from the shapes. Whatever the campaign's ruleset needs and the input
    does not give is chosen for you. All of it can be changed afterwards in map.yaml.
    """
    if sum(map(bool, (studio, grid, points, polygons, cards, redraw))) != 1:
        raise click.UsageError(
            "give one of --studio, --hex, --points, --polygons, --cards or --redraw"
        )
    if outline and not points:
        raise click.UsageError("--outline goes with --points")
    if picture and not polygons:
        raise click.UsageError("--picture goes with --polygons; to trace one, use the map studio")
    if redraw and (title or sides or colours or no_labels):
        raise click.UsageError("--redraw changes no settings; edit map.yaml, then redraw")
    if studio and (sides or colours):
        raise click.UsageError("the studio's file has the sides; change them in the studio")
    if cards and no_labels:
        raise click.UsageError("cards always show their names; leave out --no-labels")
    if any(words and len(words) not in limits.SIDES for words in (sides, colours)):
        raise click.UsageError(f"give 2 to {limits.SIDES[-1]} words after --sides or --colours")
    from site_builder.organise.mapmaking import make
    from site_builder.organise.mapmaking.cards import from_cards
    from site_builder.organise.mapmaking.hexes import from_hex_grid
    from site_builder.organise.mapmaking.points import from_points
    from site_builder.organise.mapmaking.polygons import from_polygons
    from site_builder.organise.mapmaking.setting import setting_of
    from site_builder.organise.mapmaking.studio import from_studio

    folder, setting = make.folder_for(name, campaign), setting_of(campaign)
    with make.explaining_failures(folder, studio or polygons or outline or points):
        if redraw:
            made = make.redraw(folder, setting)
        else:
            if studio:
                draft = from_studio(studio, campaign)
            elif points:
                draft = from_points(points, outline)
            elif polygons:
                draft = from_polygons(polygons, picture)
            else:
                draft = (
                    from_cards(cards)
                    if cards
                    else from_hex_grid(grid[0], grid[1], setting.needs.terrains)
                )
            draft.title, draft.labels = title or draft.title, draft.labels and not no_labels
            made = make.make_map(draft, folder, setting, sides, colours)
            _tell_effects(made)
            if not force:
                make.refuse_to_replace(made, draft)
        made.save()
    game_map = made.game_map
    for warning in made.warnings:
        click.echo(warning, err=True)
    click.echo(
        f"{game_map.title}: {made.size}.\n"
        f"Look at {folder / make.PREVIEW}, and adjust {folder / 'map.yaml'} as you like.\n"
        f"{next_step(campaign, name, game_map.id)}"
    )


def _tell_effects(made: "Made") -> None:
    from site_builder.deliver.markdown import as_plain_text

    if made.effects is not None:
        click.echo(made.verdict)
        for effect in made.effects:
            click.echo(f"- {as_plain_text(effect)}")


def next_step(campaign: Path, name: str, map_id: str, *, in_terminal: bool = True) -> str:
    from site_builder.ledger.load import load_ledger
    from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
    from site_builder.rules.replay import replay

    choose = f"To play on it, put `map: {name}` in campaign.yaml."
    try:
        history = replay(load_ledger(campaign))
    except SitrepError:
        if (campaign / CAMPAIGN_FILE).exists():
            return "The campaign itself has errors; run `sitrep check` to see them."
        return choose
    if any(season.map and season.map.id == map_id for season in history.calendar.seasons):
        return (
            "The campaign uses this map already, and every game on it is replayed as it now "
            "stands. Run `sitrep check` to see that they all still count."
        )
    if not history.ledger.records:
        return choose
    reset = f"`sitrep reset map --map {name}`" if in_terminal else f"Reset with the map `{name}`"
    return f"To play on it, run {reset}, which ends the present season and starts a new one."
