"""The steps that keep a Discord log on a branch of its own."""

from pathlib import Path

import click

from site_builder.deliver.discord.log import LOG_BRANCH, Log
from site_builder.deliver.git import Repository
from site_builder.deliver.job import repository_page
from site_builder.problems import SitrepError

_branch_option = click.option("--branch", default=LOG_BRANCH)
_file_argument = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))


@click.command("fetch-log")
@_file_argument
@_branch_option
def fetch_log(file: Path, branch: str) -> None:
    """Copy the Discord log from its branch to FILE, if there is one yet."""
    repository = Repository(Path())
    if commit := repository.fetch_branch(branch):
        file.write_bytes(repository.read(commit, f"{branch}.json"))
    else:
        click.echo("There is no log yet.")


@click.command("save-log")
@_file_argument
@_branch_option
def save_log(file: Path, branch: str) -> None:
    """Push FILE to the Discord log's branch, if it exists and has changed."""
    if not file.exists():
        return
    repository = Repository(Path())
    try:
        repository.push_file(branch, f"{branch}.json", file.read_bytes(), "Log Discord posts")
    except SitrepError as error:
        harm = "Discord will hear nothing, since a run with no log takes everything as old news"
        if branch != LOG_BRANCH:
            harm = "every run will read the whole season again"
        elif any(entry.message for entry in Log(file).entries.values()):
            harm = "every run will send this run's posts again"
        remedy = (
            f"if a branch rule covers {branch}, exclude that branch from it, under "
            f"{repository_page('settings/rules')} or {repository_page('settings/branches')}"
        )
        raise SitrepError(f"{error}. Until the log can be saved, {harm}; {remedy}") from None


STEPS = (fetch_log, save_log)
