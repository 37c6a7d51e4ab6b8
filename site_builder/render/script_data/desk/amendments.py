"""The settings that an amendment can change, and what each stands at."""

from collections import defaultdict
from typing import NamedTuple

from site_builder.ledger.fields import values as v
from site_builder.ledger.records.kinds import Amendment, Claim, Game, Spend
from site_builder.ledger.ruleset.relevance import settings_in_play
from site_builder.render.script_data.desk import board
from site_builder.render.script_data.forms import settings_periods
from site_builder.render.state_json import Json
from site_builder.render.text import wording
from site_builder.rules.history import History


class SettingField(NamedTuple):
    name: str
    label: str
    hint: str
    options: list[tuple[str, str]]
    """Empty for a number."""
    schema: Json


def setting_groups(history: History) -> dict[str, list[SettingField]]:
    """The settings that can matter in this campaign, under their headings."""
    groups = defaultdict(list)
    in_play = settings_in_play(history.ruleset, history.settings, history.season.map)
    if not any(mission.closing_point for mission in history.missions_in_play):
        in_play.pop("trucks_saved", None)
    for name, heading in in_play.items():
        key = history.ruleset.setting_keys[name]
        options = [("true", "yes"), ("false", "no")] if key.type is v.YES_OR_NO else []
        if isinstance(key.type, v.Choice):
            choices = [choice for choice in key.type.choices if _is_possible(history, name, choice)]
            options = [(choice, choice.replace("-", " ")) for choice in choices]
        label = wording.setting_label(name, history.season)
        groups[heading].append(SettingField(name, label, key.doc, options, key.type.json_schema()))
    return groups


def _is_possible(history: History, name: str, choice: str) -> bool:
    game_map = history.season.map
    if not game_map or game_map.borders:
        return True
    return not history.settings.amended({name: choice}).need_borders


def lookups(history: History) -> Json:
    calendar, season = history.calendar, history.season
    labels = {f.name: f.label for fields in setting_groups(history).values() for f in fields}
    played = [r.date for r in history.ledger.records if isinstance(r, Game | Claim | Spend)]
    is_paid = history.ruleset.after_round and season.rounds_closed
    return {
        **board.lookups(history),
        "labels": labels,
        "rules": [
            {
                "starts": str(day),
                "values": {name: wording.setting_text(rules[name]) for name in labels},
            }
            for day, rules in settings_periods(history)
        ],
        "amended": [
            {
                "date": str(step.date),
                "names": list(step.cause.rules),
                "words": "amendment" if isinstance(step.cause, Amendment) else "phase",
            }
            for step in calendar.steps
            if not step.ends
        ],
        "judged": [
            "game",
            *["claim"] * history.settings.coins,
            *["purchase"] * bool(season.spends),
        ],
        "lastPlayed": str(max((day for day in played if day <= history.today), default="")),
        "lastRoundPaid": str(season.round_ends(season.rounds_closed)) if is_paid else "",
        "holds": [{"since": str(h.since), "setting": h.rule.days.setting} for h in season.holds],
    }
