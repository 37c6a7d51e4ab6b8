"""Prints problems for people, for programs and for GitHub."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NoReturn

import click

from site_builder.problems import Problem, root_causes

FORMATS = ("text", "json", "github")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def print_problems(problems: Iterable[Problem], style: str = "text") -> None:
    shown = root_causes(problems)
    if style == "json":
        keys = ("file", "line", "level", "message")
        listing = [{key: getattr(problem, key) for key in keys} for problem in shown]
        click.echo(json.dumps(listing, ensure_ascii=False, indent=2))
        return
    for problem in shown:
        if style == "github":
            click.echo(annotation(problem))
        else:
            click.echo(inert(str(problem)), err=True)


def fail(lines: Iterable[str]) -> NoReturn:
    """End the command with exit status 1."""
    click.echo(text := "\n".join(lines), err=True)
    summarise_failure(text)
    raise click.exceptions.Exit(1)


def summarise_failure(text: str) -> None:
    """In a workflow, put it on the run's summary page, since an organiser does not read logs."""
    if os.environ.get("GITHUB_STEP_SUMMARY"):
        from site_builder.deliver.job import say, verbatim

        with suppress(OSError):  # The log has it.
            say(f"### ❌ Why this run failed\n\n{verbatim(text)}")


def annotation(problem: Problem) -> str:
    """A workflow command that marks the faulty line in a pull request."""

    def encoded(text: str, characters: str) -> str:
        return inert("".join(f"%{ord(c):02X}" if c in characters else c for c in text))

    file, message = encoded(problem.file, "%\r\n:,"), encoded(problem.message, "%\r\n")
    return f"::{problem.level} file={file},line={problem.line}::{message}"


def inert(text: str) -> str:
    """One line, which a workflow's log cannot take for a command."""
    return _CONTROL.sub(" ", text).replace("##[", "## [")
