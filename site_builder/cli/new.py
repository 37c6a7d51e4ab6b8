"""`sitrep new`. Each kind's flags are made from the keys that its record declares."""

import datetime as dt
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from site_builder.cli import asking
from site_builder.cli.interview import Interview
from site_builder.cli.options import campaign_options
from site_builder.cli.reporting import print_problems
from site_builder.deliver.summaries import Summaries
from site_builder.ledger.fields import values as v
from site_builder.ledger.fields.schema import Key
from site_builder.ledger.load import load_ledger
from site_builder.ledger.records.kinds import KINDS, Game, Pairings, Raffle, Record
from site_builder.ledger.records.results import RESULTS
from site_builder.organise.recording.adding import Added, Fault, RefusedError, add_record
from site_builder.organise.recording.answers import answerable, is_list, is_table
from site_builder.render.text import wording
from site_builder.rules.replay import replay
from site_builder.rules.territory.attacks import PLAYED

_ABOUT = {
    "game": (
        "Report a game.",
        "--players SIDE=Fox --players OTHER=Badger --initiative SIDE --from E2 --to Caen "
        "--winner Fox",
    ),
    "join": ("Add a player.", "--player Otter --side SIDE"),
    "roster": ("Rename, move or retire a player.", "--player Otter --rename Beaver"),
    "coins": ("Claim coins.", "--player Fox --reason purchase --amount 64.50"),
    "spend": ("Spend resources on a purchase.", "--player Fox --buy keep --sector B2"),
    "resources": (
        "Buy for the next scenario of a series. With no --buy, pass.",
        "--series bocage --scenario 2 --side SIDE --buy medic --buy recon",
    ),
    "ruling": (
        "Void or uphold a record, or set coins, a resource or a sector.",
        '--void 2026-02-03-caen --reason "Reported twice"',
    ),
    "amendment": (
        "Change the rules from a date on. With --until, it is an event.",
        '--rules adjacency_cap=3 --reason "Too strong"',
    ),
    "season": ("Start a season.", "--date 2026-05-01 --last-day 2026-07-23"),
    "banner": ("Set the banner. With no --text, take it down.", '--text "Game night is Friday"'),
    "pairings": (
        "Pair a round. With no --pairs, Sitrep proposes them.",
        '--round 3 --pairs "Fox v Badger" --byes Otter',
    ),
    "raffle": (
        "Open a raffle, with tickets from the standings.",
        '--side SIDE --prizes "Starter box" --prizes "Paint set"',
    ),
}


@click.group("new", subcommand_metavar="KIND [FLAGS]")
@campaign_options
@click.pass_context
def command(context: click.Context, campaign: Path, today: dt.date | None) -> None:
    """Write a record, after checking it against the campaign.

    At a terminal it asks for whatever the flags leave out. The date defaults to today.

    \b
    Examples:
      sitrep new game
      sitrep new game --players Fox --players Badger --winner Fox --scores goals:Fox=2
      sitrep new coins --player Fox --reason paint
      sitrep new ruling --help
    """
    context.default_map = {kind: {"campaign": campaign, "today": today} for kind in KINDS}


def _flag(key: Key) -> click.Option:
    flag, doc = key.name.replace("_", "-"), key.doc.replace("`", "")
    if key.type is v.YES_OR_NO:
        return click.Option([f"--{flag}/--no-{flag}", key.attribute], default=None, help=doc)
    metavar = "NAME=VALUE" if is_table(key) else "VALUE"
    if isinstance(key.type, v.PerSide):
        metavar = "SIDE=VALUE"
    if isinstance(key.type, v.Teams):
        metavar = "[SIDE=]NAME"
    if key.name == "scores":
        metavar = "SCORE:OWNER=N"
    if is_table(key) or is_list(key):
        doc += " Repeat the flag for each."
    flags = [f"--{name}" for name in (flag, key.alias) if name]
    return click.Option([*flags, key.attribute], multiple=True, metavar=metavar, help=doc)


def _write(kind: type[Record], campaign: Path, today: dt.date | None, **flags: Any) -> None:
    given: dict[str, Sequence[str]] = {}
    for key in answerable(kind).values():
        value = flags.get(key.attribute)
        if isinstance(value, bool):
            given[key.name] = [str(value)]
        elif value and len(value) > 1 and not (is_table(key) or is_list(key)):
            raise click.UsageError(f"--{key.name.replace('_', '-')} is given twice; keep one")
        elif value:
            given[key.name] = value
    if "photos" in given:
        given["photos"] = [_from_results(photo, campaign) for photo in given["photos"]]
    history = replay(load_ledger(campaign, today))
    interview = Interview(kind, history, given, asking.at_terminal())
    while True:
        try:
            added = add_record(history, kind, interview.values)
            break
        except RefusedError as refusal:
            if not interview.was_asked:
                raise RefusedError(list(map(_about_flags, refusal.faults))) from None
            interview.correct(refusal.faults)
    report(added, campaign)


def _about_flags(fault: Fault) -> Fault:
    flag = f"--{fault.key.replace('_', '-')} is missing"
    return fault._replace(message=fault.message.replace(f"`{fault.key}` is missing", flag))


def _from_results(photo: str, campaign: Path) -> str:
    """A record names a photo from its own folder, but a shell completes it from the current one."""
    path, results = Path(os.path.abspath(photo)), Path(os.path.abspath(campaign / RESULTS))
    is_inside = path.is_relative_to(results) and os.path.isfile(path)
    return path.relative_to(results).as_posix() if is_inside else photo


def report(added: Added, campaign: Path) -> None:
    print_problems(added.warnings)
    click.echo(f"Wrote {campaign / added.file}")
    record = added.record
    is_told = record.date <= added.history.today or isinstance(record, Pairings)
    if not isinstance(record, Game | Raffle) and is_told:
        headline, details = Summaries(added.history).of(record)
        click.echo("\n  ".join((headline, *details)))
    for game in added.history.games:
        if game.record.file == added.file:
            on_the_map = f" {wording.result(game)}." * (game.outcome != PLAYED)
            click.echo(f"{wording.headline(game)}.{on_the_map}")
            for owner, payment in game.earnings.items():
                click.echo(f"  {game.sides[owner].name}: {wording.totals_text(payment.lines())}")
    for raffle in added.history.raffles:
        if raffle.record.file == added.file:
            for draw in raffle.draws:
                click.echo(
                    f"{draw.prize}: {draw.player.name if draw.player else 'no tickets left'}"
                )
            if not raffle.draws:
                tickets = wording.counted(sum(raffle.tickets.values()), "ticket")
                click.echo(f"{tickets}. Publish it, pick a seed in public, then add `seed:` to it.")


for _name, _kind in KINDS.items():
    _summary, _example = _ABOUT[_name]
    _subcommand = click.Command(
        _name,
        callback=partial(_write, _kind),
        params=[_flag(key) for key in answerable(_kind).values()],
        help=f"{_summary}\n\n\b\nExample:\n  sitrep new {_name} {_example}",
        short_help=_summary,
    )
    command.add_command(campaign_options(_subcommand))
