"""The steps that the organiser's workflows share. Each reports on the run's summary page."""

import io
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import click

from site_builder.cli import sitrep
from site_builder.deliver import saving
from site_builder.deliver.folders import ARCHIVE
from site_builder.deliver.git import Repository
from site_builder.deliver.github import GitHub, from_workflow
from site_builder.deliver.job import say, verbatim
from site_builder.organise.files import change, free_name
from site_builder.problems import SitrepError

_UPLOADS = (".json", ".csv", ".tsv", ".xlsx", ".xls", ".ods")


def run_into_summary(arguments: Sequence[str]) -> None:
    """Run a Sitrep command. Its failure is this step's, and is reported as any other."""
    name, command, rest = sitrep.resolve_command(click.get_current_context(), list(arguments))
    assert command, "an unknown one is a usage error"
    printed = io.StringIO()
    try:
        with (
            redirect_stdout(printed),
            redirect_stderr(printed),
            command.make_context(name, rest) as context,
        ):
            command.invoke(context)
    finally:
        say(verbatim(printed.getvalue()))


@click.command(context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False})
@click.argument("arguments", nargs=-1, required=True, type=click.UNPROCESSED)
def run(arguments: tuple[str, ...]) -> None:
    """Run `sitrep ARGUMENTS`, with what it prints as the job summary."""
    run_into_summary(arguments)


@click.command()
@click.option("--message", required=True)
@click.option("--pull-request", type=bool, default=False)
@click.option("--body", default="", metavar="FILE")
def save(message: str, pull_request: bool, body: str) -> None:
    """Commit the checkout and publish it. If the branch is protected, offer a pull request."""
    repository = Repository(Path())
    text = Path(body).read_text(encoding="utf-8") if body else ""
    if not repository.commit_all(message):
        say("Nothing has changed, so there is nothing to save.")
        return
    with GitHub() as github:
        if pull_request or not saving.pushed(repository):
            say(saving.propose(github, repository, message, text))
        else:
            say(saving.publish(github))


@click.command("import")
@click.option("--dates", default="")
def import_uploads(dates: str) -> None:
    """Import the files beside campaign.yaml, then file them away so none is imported twice."""
    root = Path()
    uploads = sorted(file.name for file in root.iterdir() if file.suffix.lower() in _UPLOADS)
    if not uploads:
        raise SitrepError(
            "there is nothing to import; upload the files beside campaign.yaml, and run this again"
        )
    order = [f"--dates={dates}"] if dates.endswith("-first") else []
    run_into_summary(["import", "--into=.", *order, "--", *uploads])
    archive = free_name(root, f"{ARCHIVE}/upload-{from_workflow('GITHUB_RUN_ID')}")
    change(root, {}, move={name: f"{archive}/{name}" for name in uploads})


STEPS = (run, save, import_uploads)
