"""The options and the loading that every command that reads a campaign shares."""

import datetime as dt
from collections.abc import Callable, Container
from pathlib import Path
from typing import Any, TypeVar

import click

from site_builder.cli.reporting import print_problems
from site_builder.ledger.fields.spellings import InvalidError, day_and_time
from site_builder.ledger.load import load_ledger
from site_builder.organise.files import settle
from site_builder.problems import DataError, errors
from site_builder.rules.history import History
from site_builder.rules.replay import replay
from site_builder.workers import ONE_WORKER, Workers

Command = TypeVar("Command", bound=Callable[..., Any])


class DateType(click.ParamType[dt.date]):
    name = "date"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return day_and_time(str(value).strip(), dt.UTC)[0]
        except InvalidError as error:
            self.fail(str(error), param, ctx)


class SettledFolder(click.Path):
    """A folder that commands change. None sees it with a change half made."""

    def __init__(self, exists: bool = False) -> None:
        super().__init__(exists=exists, file_okay=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        settle(Path(value))
        return super().convert(value, param, ctx)


def campaign_options(command: Command) -> Command:
    """Adds `campaign: Path` and `today: date | None`."""
    folder = click.option(
        "--campaign",
        type=SettledFolder(exists=True),
        default=".",
        metavar="DIR",
        help="The campaign's folder. The default is the current one.",
    )
    today = click.option("--today", type=DateType(), help="Replay as if it were this day.")
    return folder(today(command))


keep_going_option = click.option(
    "--keep-going",
    is_flag=True,
    help="Keep stranded games and set other faulty records aside, instead of stopping.",
)


def checked_history(
    campaign: Path,
    today: dt.date | None,
    keep_going: bool = False,
    workers: Workers = ONE_WORKER,
    suspects: Container[Path] = (),
) -> History:
    """Replay a campaign and print its problems. Raises DataError on any error, unless told."""
    history = replay(load_ledger(campaign, today, workers=workers, suspects=suspects))
    if errors(history.problems) and not keep_going:
        raise DataError(history.problems)
    print_problems(history.problems)
    return history
