"""`sitrep reset`."""

import datetime as dt
from pathlib import Path

import click

from site_builder.cli.options import campaign_options
from site_builder.cli.reporting import print_problems
from site_builder.cli.starting import Answers, described, ruleset_option, setup_options
from site_builder.ledger.load import load_ledger
from site_builder.organise.choices import suitable_map
from site_builder.organise.starting.resetting import reset_everything, reset_map
from site_builder.organise.starting.setup import NO_MAP
from site_builder.rules.history import History
from site_builder.rules.replay import replay


@click.command("reset", short_help="Start a new season, or a whole new campaign.")
@click.argument("what", type=click.Choice(("map", "everything"), case_sensitive=False))
@ruleset_option
@setup_options
@campaign_options
def command(what: str, campaign: Path, today: dt.date | None, **flags: str) -> None:
    """Reset the map, or everything. Nothing is deleted.

    `map` starts a new season, as long as the last, and keeps the players. `everything` moves
    the campaign into archive/, and starts an empty one under the rules now in force, or under
    another --ruleset.

    \b
    Examples:
      sitrep reset map
      sitrep reset map --title "The Breakout" --starts 2026-05-01 --map varrow
      sitrep reset everything --title "Overlord 2027" --starts 2027-01-15
      sitrep reset everything --ruleset league --title "Winter League"
    """
    history = replay(load_ledger(campaign, today))
    if what == "map":
        _new_season(history, flags, campaign)
        return
    old, season = history.ledger.campaign, history.season
    answers = Answers(flags, history.ledger.root)
    ruleset, starts = (
        answers.ruleset(old.ruleset.id),
        today or (None if old.demo else history.today),
    )
    if ruleset.id == old.ruleset.id:
        map_name, length = season.map.name if season.map else "", season.last_day - season.starts
        setup = answers.setup(ruleset, old.title, old.timezone, map_name, starts, length)
    else:
        setup = answers.setup(ruleset, ruleset.title, old.timezone, starts=starts)
    archive = reset_everything(history, setup)
    click.echo(
        f"The old campaign is now in {campaign / archive}.\n{described(setup, history.ledger.root)}"
    )
    if old.series:
        click.echo("Its linked series went with it; copy any that you want to play again.")


def _new_season(history: History, flags: dict[str, str], campaign: Path) -> None:
    answers = Answers(flags, history.ledger.root, ask=False)
    given = {name: value for name in flags if (value := answers.get(name))}
    if "timezone" in given or given.get("map") == NO_MAP:
        raise click.UsageError("a season cannot change the time zone or drop the map")
    if given.pop("ruleset", history.ruleset.id) != history.ruleset.id:
        raise click.UsageError("a season cannot change the ruleset; use `reset everything`")
    if "map" in given:
        suitable_map(
            given["map"], history.ruleset, history.ledger.campaign.rules, history.ledger.root
        )
    added = reset_map(history, given.pop("starts", None), given)
    print_problems(added.warnings)
    old, kept = history.season, "Players and coins" if history.settings.coins else "The players"
    season = added.record
    click.echo(
        f"Wrote {campaign / added.file}\n"
        f"Season {old.number + 1} starts on {season.date}. {kept} carry over."
    )
    if season.date <= old.last_day and not old.victory:
        click.echo(
            f"This cuts season {old.number} short: it is undecided, and was to run until "
            f"{old.last_day}. To undo that, delete the file."
        )
