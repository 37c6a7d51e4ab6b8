"""A new campaign's settings, and the `campaign.yaml` that spells every one of them out."""

import datetime as dt
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from site_builder.ledger import limits
from site_builder.ledger.fields.schema import Key, keys_of
from site_builder.ledger.ruleset.model import SERIES, Ruleset
from site_builder.ledger.ruleset.relevance import settings_in_play
from site_builder.ledger.setup.campaign import Campaign
from site_builder.ledger.setup.catalogue import DEFAULT_RULESET, RULESETS, Catalogue
from site_builder.ledger.setup.sides import COLOURS, DEFAULT_SIDES, Side, Sides
from site_builder.ledger.syntax.write import inline, scalar
from site_builder.organise.choices import find_ruleset, suitable_map
from site_builder.organise.files import Files, files_under
from site_builder.problems import SitrepError
from site_builder.shipped import SHIPPED

NO_MAP = "none"
SEASON = dt.timedelta(weeks=12, days=-1)
"""From the first day of a season of the usual length to its last."""
_TWO_SIDES = Sides(*(Side(name.lower(), name, name, COLOURS[name]) for name in ("Red", "Blue")))


@dataclass(kw_only=True)
class Setup:
    title: str
    starts: dt.date
    last_day: dt.date
    timezone: str
    map: str
    """Empty for none."""
    optional: dict[str, str] = field(default_factory=dict)
    """Any of the optional keys that hold text."""
    ruleset: str = DEFAULT_RULESET
    sides: Sides | None = None
    """For a campaign with no map."""
    theme: str | dict[str, str] = ""
    """Empty for the ruleset's."""
    rules: dict[str, Any] = field(default_factory=dict)
    """The settings that differ from the ruleset's."""


def season_length(ruleset: Ruleset) -> dt.timedelta:
    """From a new campaign's first day to its last."""
    days = ruleset.suggested_rounds * ruleset.round_days
    return dt.timedelta(days - 1) if days else SEASON


def own_copies(setup: Setup, root: Path) -> Files:
    """The shipped ruleset and map that a campaign starts with, for its organiser to edit."""
    catalogue, files = Catalogue(root), Files()
    ruleset, folder = catalogue.ruleset_files[setup.ruleset], catalogue.map_folders.get(setup.map)
    if not is_built_in(setup, root) and ruleset.parent != root / RULESETS:
        files[f"{RULESETS}/{ruleset.name}"] = ruleset.read_bytes()
    if folder and folder.parent != root / "sectors":
        files |= files_under(folder, f"sectors/{folder.name}")
    return files


def is_built_in(setup: Setup, root: Path) -> bool:
    """The default ruleset is adapted through campaign.yaml, and is upgraded with Sitrep."""
    return (
        Catalogue(root).ruleset_files[setup.ruleset]
        == SHIPPED / RULESETS / f"{DEFAULT_RULESET}.yaml"
    )


_EXAMPLES = {
    "banner": "Game night is Friday at seven",
    "currency": "$",
    "repository": "club/campaign",
    "branch": "main",
    "url": "https://club.example/campaign/",
}


def campaign_text(setup: Setup, root: Path) -> str:
    """The file for a campaign in `root`, whose own maps come before the shipped ones."""
    if setup.last_day < setup.starts:
        raise SitrepError(
            f"the last day, {setup.last_day}, is before the start, {setup.starts}; correct one"
        )
    ruleset = find_ruleset(setup.ruleset, root)
    game_map = suitable_map(setup.map, ruleset, setup.rules, root)
    built_in = is_built_in(setup, root)
    stated_sides = setup.sides or (None if built_in else _TWO_SIDES)
    own_sides = None if game_map or ruleset.players_own else stated_sides
    sides = game_map.sides if game_map else own_sides or DEFAULT_SIDES
    settings, keys = ruleset.opening.amended(setup.rules), ruleset.setting_keys
    main = {
        "format": limits.FORMAT,
        **{name: getattr(setup, name) for name in ("title", "starts", "last_day", "timezone")},
    }
    lines = [line for name, value in main.items() for line in _setting(Campaign, name, value)]
    lines += _setting(Campaign, "ruleset", ruleset.id)
    if own_sides:
        lines += [f"# {keys_of(Campaign)['sides'].doc}", "sides:", *map(_side_line, own_sides)]
    if example := setup.map or ruleset.suggested_map:
        lines += _setting(Campaign, "map", example, used=bool(setup.map))
    lines += ["", "# Optional settings. To use one, remove the # before it.", ""]
    lines += _setting(Campaign, "theme", setup.theme or ruleset.theme, used=bool(setup.theme))
    for name, value in {**_EXAMPLES, "today": setup.starts, **setup.optional}.items():
        if name != "currency" or settings.coins or name in setup.optional:
            lines += _setting(Campaign, name, value, name in setup.optional)
    lines += [
        "",
        "# The rules from the first day. Changing one here replays every game under it;",
        "# to change a rule from a date on, file an amendment instead.",
        "rules:",
    ]
    # What a first phase sets could not be changed from here.
    phased = {name for phase in ruleset.phases if phase.round == 1 for name in phase.rules}
    offered = [name for name in settings_in_play(ruleset, settings, game_map) if name not in phased]
    for name in dict.fromkeys([*offered, *setup.rules]):
        # A value stated here would hide a later edit to the campaign's own ruleset.
        stated = name in setup.rules or built_in
        lines += [f"  {line}" for line in _setting(keys, name, settings[name], stated)]
    lines += _series_example(sides) if SERIES in ruleset.uses else []
    return "\n".join(lines) + "\n"


def _side_line(side: Side) -> str:
    entry = {name: value for name, value in asdict(side).items() if value and name != "id"}
    return f"  {scalar(side.id)}: {inline(entry)}"


def _series_example(sides: Sides) -> list[str]:
    first, second = map(scalar, sides.ids[:2])
    return [
        "",
        "# A linked series: scenarios played in order by the same players.",
        "# series:",
        "#   first-series:",
        "#     title: The First Series",
        f"#     nations: {{{first}: One nation, {second}: Another}}",
        "#     scenarios:",
        f"#       - {{name: The Crossroads, initiative: {first}}}",
        f"#       - {{name: The Orchard, initiative: {second}}}",
    ]


def _setting(
    declared: type | Mapping[str, Key], name: str, value: object, used: bool = True
) -> list[str]:
    written = "none" if value == math.inf else inline(value)
    keys = keys_of(declared) if isinstance(declared, type) else declared
    return [f"# {keys[name].doc}", f"{'' if used else '# '}{name}: {written}"]
