"""The steps of Start campaign and Upgrade, whose token cannot change a workflow's file."""

import datetime as dt
from pathlib import Path
from urllib.parse import quote

import click

from site_builder.cli.starting import Answers, described, ruleset_option, setup_options
from site_builder.deliver.git import Repository
from site_builder.deliver.github import from_workflow
from site_builder.deliver.job import repository_page, say, verbatim
from site_builder.ledger.setup.hosting import pages_address
from site_builder.organise.starting.new_campaign import refuse_unless_fresh
from site_builder.organise.upgrading.renewal import waiting_place
from site_builder.organise.upgrading.upgrade import Upgrade, start_in_copy
from site_builder.problems import SitrepError


@click.command()
@ruleset_option
@setup_options
def start(**flags: str) -> None:
    """Replace the demo and Sitrep's source with a new campaign."""
    root = Path.cwd()
    refuse_unless_fresh(root, replace_demo=True)
    answers = Answers(flags, root, ask=False)
    setup = answers.setup(answers.ruleset(), "Our Campaign", dt.UTC)
    url = pages_address(from_workflow("GITHUB_REPOSITORY")).rstrip("/") + "/"
    # The manual goes with the source, but this commit keeps it, at the version that is pinned.
    manual = repository_page(f"blob/{Repository(root).head()}/docs")
    notes = start_in_copy(setup, root, url, manual)
    click.echo("\n".join([described(setup, root), f"Its site will be at {url}", *notes]))


@click.command()
@click.option("--force", type=bool, default=False)
@click.option("--body", type=click.Path(dir_okay=False, path_type=Path), required=True)
def upgrade(force: bool, body: Path) -> None:
    """As `sitrep upgrade`, with its report as the summary, and in BODY for the pull request."""
    planned = Upgrade(Path.cwd(), None, may_change_workflows=False)
    if planned.objections and not force:
        say(verbatim("\n".join(planned.objections)))
        raise SitrepError("nothing was changed; mend what the summary says, or tick Upgrade anyway")
    text = verbatim(planned.report())
    if waiting := planned.renewal.waiting:
        text += (
            "\n\nA workflow cannot change workflows, or a file that you have edited. The old ones "
            "go on working. To get what is new, merge first, then paste each of these over the "
            "old one:\n\n" + "\n".join(map(_by_hand, waiting))
        )
    planned.renewal.carry_out()
    body.write_text(text, encoding="utf-8")
    say(text)


def _by_hand(name: str) -> str:
    branch = quote(from_workflow("GITHUB_REF_NAME"))
    editor = f"edit/{branch}/{name}" if Path(name).exists() else f"new/{branch}?filename={name}"
    new = repository_page(f"blob/{branch}/{waiting_place(name)}")
    return (
        f"- [ ] `{Path(name).name}`: [copy this]({new}), [paste it here]({repository_page(editor)})"
    )


STEPS = (start, upgrade)
