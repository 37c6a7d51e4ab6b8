"""The steps of Check and Comment."""

from dataclasses import replace
from pathlib import Path

import click

from site_builder.cli.reporting import fail, inert, print_problems
from site_builder.deliver.git import Repository
from site_builder.deliver.github import GitHub, from_workflow
from site_builder.deliver.job import event
from site_builder.deliver.review.comment import change_between, update_comment
from site_builder.deliver.review.report import review_text
from site_builder.problems import SitrepError


@click.command()
def review() -> None:
    """Review the merge that is checked out, as annotations and the job summary."""
    summary = Path(from_workflow("GITHUB_STEP_SUMMARY"))
    with change_between(Repository(Path()), "HEAD^1", "HEAD") as change:
        summary.write_bytes(review_text(change).encode())
    stranded = [replace(problem, level="warning") for problem in change.stranded]
    print_problems([*change.problems, *stranded], "github")
    if change.fails:
        raise click.exceptions.Exit(1)


@click.command()
def comment() -> None:
    """Update the review on the pull request that is being checked, or else on all of them."""
    run = event().get("workflow_run", {})
    repository, failures = Repository(Path()), []
    with GitHub() as github:
        # For a fork, the event names no pull request; only the commit tells which it is.
        for pull in github.open_pull_requests():
            if run.get("event") == "pull_request" and pull.commit != run["head_sha"]:
                continue
            try:
                update_comment(github, repository, pull)
                click.echo(f"Reviewed pull request {pull.number}.")
            except (SitrepError, OSError) as error:
                failures.append(inert(f"error: pull request {pull.number}: {error}"))
    if failures:
        fail(failures)


STEPS = (review, comment)
