"""`sitrep simulate`."""

import datetime as dt
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from site_builder.cli.options import (
    SettledFolder,
    campaign_options,
    checked_history,
    keep_going_option,
)
from site_builder.cli.progress import ProgressReport
from site_builder.ledger import limits
from site_builder.ledger.fields.schema import keys_of
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.records.kinds import Amendment
from site_builder.organise.recording.answers import typed_answer
from site_builder.organise.simulating.choices import AIMS, RANDOM
from site_builder.organise.simulating.findings import findings, introduction
from site_builder.organise.simulating.page import trial_page
from site_builder.organise.simulating.saving import refuse_unless_free, save_season
from site_builder.organise.simulating.season import Model
from site_builder.organise.simulating.start import start_of, without_faults
from site_builder.organise.simulating.trial import Trial, run_trial
from site_builder.rules.history import History
from site_builder.workers import Workers, available_cores


@click.command("simulate", short_help="Play many seasons, to see whether a campaign is fair.")
@campaign_options
@click.option("--seasons", type=click.IntRange(1, 100_000), default=1000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True, help="One seed, one answer.")
@click.option(
    "--players",
    type=click.IntRange(2, limits.OWNERS),
    help="Invent this many, shared among the sides, unless the season is under way.",
)
@click.option(
    "--pace",
    type=click.FloatRange(0, 20, min_open=True),
    default=1.0,
    show_default=True,
    help="Games that each player plays in a week.",
)
@click.option(
    "--skill",
    type=click.FloatRange(0, 10),
    default=0.0,
    show_default=True,
    help="The spread of skill. A player who is better by 1 wins 73% of games.",
)
@click.option(
    "--aim",
    type=click.Choice(AIMS),
    default=RANDOM,
    show_default=True,
    help="What attackers go for.",
)
@click.option(
    "--set",
    "typed_changes",
    multiple=True,
    metavar="NAME=VALUE",
    help="Compare this change of a setting with the rules as they are. Repeat it for each.",
)
@click.option("--format", "form", type=click.Choice(("text", "json")), default="text")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also save the findings as one page, with charts and a heat map.",
)
@click.option(
    "--write",
    type=SettledFolder(),
    metavar="DIR",
    help="Save one season, part played, as a campaign that `sitrep serve` can show.",
)
@click.option("--workers", type=click.IntRange(1, 64), help="How many cores to use.")
@keep_going_option
def command(form: str, **options: Any) -> None:
    """Play many seasons of random legal games, and say who wins, how and when.

    A season that has games is played on from today.

    \b
    Examples:
      sitrep simulate --players 8 --html fairness.html
      sitrep simulate --players 8 --set hold_days=3 --aim objectives
      sitrep simulate --players 8 --seasons 1 --write preview
    """
    run(_print_json if form == "json" else _print_findings, **options)


def run(
    show: Callable[[Trial], None],
    campaign: Path,
    today: dt.date | None,
    seasons: int,
    seed: int,
    players: int | None,
    typed_changes: tuple[str, ...],
    html: Path | None,
    write: Path | None,
    workers: int | None,
    keep_going: bool,
    **habits: Any,
) -> None:
    if any(value != value for value in habits.values()):
        raise click.UsageError("--pace and --skill take numbers, such as 1.5")
    if html and html.exists() and html.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter(f"{html} would be lost; name a .html file", param_hint="--html")
    history, model = checked_history(campaign, today, keep_going), Model(**habits)
    changes, start = _changes(typed_changes, history), start_of(history, players)
    if write:
        refuse_unless_free(write)
    if players and start.is_under_way:
        click.echo(
            "The season is under way, so its own players play; --players is unused.", err=True
        )
    cores = Workers(workers or available_cores(), ProgressReport("seasons", many=200))
    trial = run_trial(start, model, seed, seasons, changes, cores)
    show(trial)
    if html:
        html.parent.mkdir(parents=True, exist_ok=True)
        html.write_bytes(trial_page(trial).encode())
        click.echo(f"Saved the charts in {html}.", err=True)
    if write:
        sound = start_of(without_faults(history), players)
        day = save_season(sound.amended(changes) if changes else sound, model, seed, write)
        click.echo(
            f"Saved a season as it stands on {day}. See it with `sitrep serve --campaign {write}`.",
            err=True,
        )


def _print_json(trial: Trial) -> None:
    click.echo(json.dumps(trial.report, ensure_ascii=False, indent=2))


def _print_findings(trial: Trial) -> None:
    click.echo(introduction(trial))
    for finding in findings(trial):
        click.secho(f"\n{finding.heading}", bold=True)
        click.echo("\n".join(f"  {line}" for line in finding.lines))


def _changes(typed: tuple[str, ...], history: History) -> dict[str, Any]:
    try:
        reader = history.ledger.campaign.reader("")
        return dict(typed_answer(keys_of(Amendment)["rules"], typed, reader) or {})
    except InvalidError as error:
        raise click.BadParameter(str(error), param_hint="--set") from None
