"""The flags and questions that `init`, `import` and `reset` share."""

import datetime as dt
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from site_builder.cli import asking
from site_builder.cli.options import Command
from site_builder.ledger.fields import values as v
from site_builder.ledger.fields.schema import Reader, keys_of
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.load import load_ledger
from site_builder.ledger.names import listed
from site_builder.ledger.ruleset.model import Ruleset
from site_builder.ledger.setup.campaign import Campaign
from site_builder.ledger.setup.catalogue import DEFAULT_RULESET, RULESETS
from site_builder.ledger.setup.settings import NOWHERE
from site_builder.organise.choices import find_ruleset
from site_builder.organise.recording.answers import read_answer
from site_builder.organise.starting.setup import NO_MAP, Setup, season_length
from site_builder.rules.replay import replay
from site_builder.shipped import data_files, data_folders

SETUP_FLAGS = {
    "title": ("TEXT", "The campaign's title."),
    "timezone": ("ZONE", "Where it is played, such as America/New_York."),
    "starts": ("DATE", "Its first day."),
    "last_day": ("DATE", "The last day on which games count."),
    "map": ("NAME", "The map to play on."),
}
NEXT_STEPS = (
    "Preview it with `sitrep serve`, in that folder. To publish it, push the folder to the main\n"
    "branch of a public GitHub repository, and under Settings, Pages, set the source to GitHub\n"
    "Actions."
)


def setup_options(command: Command) -> Command:
    """Adds a text for each of SETUP_FLAGS. A blank one, as a workflow passes, is not given."""
    for name, (metavar, doc) in reversed(SETUP_FLAGS.items()):
        flag = f"--{name.replace('_', '-')}"
        command = click.option(flag, default="", metavar=metavar, help=doc)(command)
    return command


ruleset_option = click.option(
    "--ruleset",
    default="",
    metavar="NAME",
    help="How it is played: overlord, league, escalation, factions, empires, turf-war or your own.",
)
install_from_option = click.option(
    "--install-from",
    default="",
    metavar="URL",
    help="Where the workflows install Sitrep from. The default is this very copy.",
)


class Answers:
    """Each setting from its flag, or else from a question, or else its default."""

    def __init__(self, flags: Mapping[str, str], root: Path, ask: bool = True) -> None:
        self._flags, self._ask = flags, ask and asking.at_terminal()
        self._maps = [*sorted(data_folders(root, "sectors", "map.yaml")), NO_MAP]
        self._root, self._rulesets = root, sorted(data_files(root, RULESETS))

    def ruleset(self, default: str = DEFAULT_RULESET) -> Ruleset:
        """It is never asked for, since the other questions' defaults hang on it."""
        if self._flags.get("ruleset", "").strip():
            return find_ruleset(self.get("ruleset"), self._root)
        if self._ask:
            others = listed((name for name in self._rulesets if name != default), "or")
            click.echo(f"The ruleset is {default}. For {others}, press Ctrl+C and add --ruleset.")
        return find_ruleset(default, self._root)

    def get(self, name: str, default: object = "") -> Any:
        if typed := self._flags.get(name, "").strip():
            try:
                return self._read(name, typed)
            except InvalidError as error:
                flag = f"--{name.replace('_', '-')}"
                raise click.BadParameter(str(error), param_hint=flag) from None
        if not self._ask:
            return self._read(name, str(default))
        label = name.replace("_", " ").capitalize().replace("Timezone", "Time zone")
        if name == "map":
            label += f" ({listed(self._maps, 'or')})"
        return asking.until_valid(lambda: self._read(name, asking.typed(label, str(default))))

    def last_day(self, starts: dt.date, default: dt.date) -> dt.date:
        """A slip here is asked again, so that it does not cost the other answers."""
        day: dt.date = self.get("last_day", default)
        while day < starts and self._ask and not self._flags.get("last_day"):
            click.secho(f"  {day} is before the start, {starts}", fg="red")
            day = self.get("last_day", default)
        return day

    def _read(self, name: str, typed: str) -> Any:
        if name == "ruleset":
            return typed and v.choose(typed, self._rulesets)
        if name == "map":
            return typed and v.choose(typed, self._maps)
        return read_answer(keys_of(Campaign)[name], [typed], Reader(""))

    def setup(
        self,
        ruleset: Ruleset,
        title: str,
        timezone: dt.tzinfo,
        map_name: str | None = None,
        starts: dt.date | None = None,
        length: dt.timedelta | None = None,
    ) -> Setup:
        """The rest are the defaults. With no `starts`, that is today where it is played, and
        with no map or length, they are what the ruleset suggests.
        """
        title, zone = self.get("title", title), self.get("timezone", timezone)
        first_day = self.get("starts", starts or dt.datetime.now(zone).date())
        last_day = self.last_day(
            first_day, first_day + (season_length(ruleset) if length is None else length)
        )
        usual = ruleset.suggested_map if map_name is None else map_name
        has_no_land = ruleset.opening.reach == NOWHERE and not (usual or self._flags.get("map"))
        chosen = NO_MAP if has_no_land else self.get("map", usual or NO_MAP)
        return Setup(
            title=title,
            starts=first_day,
            last_day=last_day,
            timezone=zone.key,
            map="" if chosen == NO_MAP else chosen,
            ruleset=ruleset.id,
        )


def described(setup: Setup, root: Path) -> str:
    """The campaign that has just been made in `root`."""
    history = replay(load_ledger(root, setup.starts))
    season, file = history.season, history.ruleset.file
    rules = f"Those can be changed in campaign.yaml, and the rules in {file}."
    if setup.ruleset == DEFAULT_RULESET:
        rules = "Those and the rules can be changed in campaign.yaml."
    won = "".join(
        f"\n{season.sides[hold.owner].name} would win on {hold.ends} with no game played; if you "
        f"do not mean that, make `{hold.rule.id}` harder in {file}."
        for hold in season.holds
    )
    where = f"on the map {setup.map}" if setup.map else "with no map"
    return (
        f"{setup.title} runs from {setup.starts} to {setup.last_day}, {where}, in the time zone "
        f"{setup.timezone}.\n{rules}{won}"
    )
