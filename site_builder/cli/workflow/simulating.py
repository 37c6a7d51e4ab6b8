"""The Simulate workflow's step."""

import click

from site_builder.cli import simulate as simulating
from site_builder.deliver.job import say
from site_builder.deliver.markdown import escape
from site_builder.organise.simulating.findings import findings, introduction
from site_builder.organise.simulating.trial import Trial


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def simulate(flags: tuple[str, ...]) -> None:
    """Run `sitrep simulate` with the findings as the job summary. A blank --FLAG= is left out."""
    given = [flag.strip() for flag in flags if flag.partition("=")[2].strip() or "=" not in flag]
    options = simulating.command.make_context("simulate", given).params
    del options["form"]
    simulating.run(_summarise, **options)


def _summarise(trial: Trial) -> None:
    say(f"{escape(introduction(trial))} The charts are in **simulation**, under Artifacts.")
    for finding in findings(trial):
        say(f"### {escape(finding.heading)}")
        say("\n".join(f"- {escape(line)}" for line in finding.lines))


STEPS = (simulate,)
