"""The Simulate workflow's step."""

import click

from site_builder.cli import simulate as simulating
from site_builder.deliver.job import say, verbatim
from site_builder.deliver.markdown import escape
from site_builder.organise.simulating.findings import findings, introduction
from site_builder.organise.simulating.trial import Trial
from site_builder.problems import SitrepError


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def simulate(flags: tuple[str, ...]) -> None:
    """Run `sitrep simulate` with the findings as the job summary. A blank --FLAG= is left out."""
    given = [flag.strip() for flag in flags if flag.partition("=")[2].strip() or "=" not in flag]
    try:
        options = simulating.command.make_context("simulate", given).params
        del options["form"]
        simulating.run(_summarise, **options)
    except (click.ClickException, SitrepError) as error:
        words = error.format_message() if isinstance(error, click.ClickException) else str(error)
        say(verbatim(f"error: {words}"))
        click.echo("::error::It could not be simulated. The summary of this run says why.")
        raise click.exceptions.Exit(1) from None


def _summarise(trial: Trial) -> None:
    say(f"{escape(introduction(trial))} The charts are in **simulation**, under Artifacts.")
    for finding in findings(trial):
        say(f"### {escape(finding.heading)}")
        say("\n".join(f"- {escape(line)}" for line in finding.lines))


STEPS = (simulate,)
