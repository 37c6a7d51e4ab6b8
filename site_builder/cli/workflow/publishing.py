"""The steps of Publish and Daily that get the site served."""

from pathlib import Path

import click

from site_builder.deliver import deploying
from site_builder.deliver.deploying import Served
from site_builder.deliver.git import Repository
from site_builder.deliver.github import GitHub, from_workflow
from site_builder.deliver.job import attempt
from site_builder.deliver.pending import open_submissions, write_pending
from site_builder.problems import SitrepError


@click.command()
def publish() -> None:
    """Start Publish."""
    with GitHub() as github:
        github.start_workflow("publish.yml", from_workflow("GITHUB_REF_NAME"))


@click.command()
def wake() -> None:
    """Enable the workflows that GitHub disabled for inactivity. Failing must not stop a publish."""
    try:
        with GitHub() as github:
            for name in github.wake_workflows():
                click.echo(f"Switched {name} back on.")
    except SitrepError as error:
        click.echo(f"warning: a scheduled workflow may be disabled: {error}", err=True)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def pending(file: Path) -> None:
    """List the open submissions for `sitrep build --pending`. Failing must not stop a publish."""
    submissions = None
    try:
        with GitHub() as github:
            submissions = open_submissions(github)
    except SitrepError as error:
        click.echo(f"warning: the pending page will have no list: {error}", err=True)
    write_pending(file, submissions)


@click.command("require-pages")
def require_pages() -> None:
    """Stop, and say why, if the repository can have no site."""
    with GitHub() as github:
        deploying.require_pages(github)


@click.command()
@click.argument("site", type=click.Path(exists=True, file_okay=False, path_type=Path))
def stamp(site: Path) -> None:
    """Mark SITE as this attempt's, for `confirm` to look for."""
    (site / deploying.STAMP).write_text(attempt(), encoding="utf-8")


@click.command()
@click.option("--url", required=True)
@click.option("--artifact", type=int, required=True)
def confirm(url: str, artifact: int) -> None:
    """See that the site serves this attempt's build, and if it does not, deploy it again."""
    if (served := deploying.wait_for_build(url)) is not Served.THIS_BUILD:
        click.echo("This build is not being served, so it is deployed again under a new commit.")
        with GitHub() as github:
            deploying.deploy_again(github, Repository(Path()), artifact)
        served = deploying.wait_for_build(url)
    if served is Served.ANOTHER_BUILD:
        raise SitrepError(f"{url} still serves an earlier build; run Publish again in a while")
    if served is Served.UNSEEN:
        click.echo(f"::warning::The site is deployed, but {url} could not be read to confirm it.")
    else:
        click.echo(f"{url} serves this build.")


@click.command("require-latest")
def require_latest() -> None:
    """Stop if the branch has moved on. An old commit would strike newer games' posts through."""
    repository = Repository(Path())
    if repository.fetch(from_workflow("GITHUB_REF")) != repository.head():
        raise SitrepError("the campaign has changed since this run deployed it; run Publish afresh")


STEPS = (publish, wake, pending, require_pages, stamp, confirm, require_latest)
