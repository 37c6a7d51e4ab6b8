"""The list of missions, and each one's briefing and companion."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from site_builder.ledger.ruleset.model import MISSIONS
from site_builder.ledger.setup.missions import Mission
from site_builder.ledger.setup.sides import Sides
from site_builder.render import addresses, web_pictures
from site_builder.render.script_data.companion import lookups
from site_builder.render.site import Content, Layout, Output, Site
from site_builder.render.text.wording import long_date
from site_builder.rules.history import History, PlayedGame
from site_builder.rules.tabletop.missions import compared_tallies

_INDEX = Layout("missions.html", styles=("missions.css",))
_BRIEFING = Layout("mission.html", scripts=("print-button.js",), styles=("missions.css",))
_COMPANION = Layout("companion.html", scripts=("companion/page.js",), styles=("companion.css",))
_RECENT_GAMES = 20


def outputs(site: Site) -> Iterator[Output]:
    if MISSIONS not in site.history.ruleset.uses:
        return
    yield site.page("missions/", _INDEX, partial(_index, site.history))
    for mission in site.history.ledger.missions.values():
        # A past season's games still link to their briefing.
        fitting = [season.sides for season in site.history.seasons if mission.fits(season.sides)]
        if fitting:
            yield from _mission_outputs(site, mission, fitting[-1])


def _mission_outputs(site: Site, mission: Mission, sides: Sides) -> Iterator[Output]:
    address, history = addresses.mission(mission.slug), site.history
    yield site.page(address, _BRIEFING, partial(_briefing, history, mission, sides))
    pictures = {mission.diagram.file} if mission.diagram else set()
    if mission.companion:
        content = partial(_companion, history, mission, sides)
        yield site.page(f"{address}companion/", _COMPANION, content)
        pictures.add(mission.companion.icon)
    for name in sorted(filter(None, pictures)):
        yield Output(address + name, partial(web_pictures.diagram, mission.folder / name))


def _games_of(mission: Mission, history: History) -> list[PlayedGame]:
    return [game for game in history.games if game.mission is mission]


def _reporting(history: History, mission: Mission | None = None) -> dict[str, Any]:
    """What a report would do today, for the pages that lead to one."""
    season, today = history.season, history.today
    off_season = ""
    if mission and not mission.fits(season.sides):
        off_season = "This mission is written for another season's sides, so it cannot be reported."
    elif today < season.starts:
        off_season = f"Games count from {long_date(season.starts)}. Until then, play for practice."
    elif today > season.ends:
        last_day = long_date(season.ends)
        off_season = f"The season ended on {last_day}. Only a game played by then can be reported."
    return {
        "off_season": off_season,
        "reportable": today >= season.starts and (not mission or mission.fits(season.sides)),
        "decides_attacks": bool(season.map) and not season.victory and not off_season,
    }


def _index(history: History) -> Content:
    missions = sorted(history.ledger.missions.values(), key=lambda m: m.title.casefold())
    offered = {m: _games_of(m, history) for m in missions if m.fits(history.season.sides)}
    others = [mission.title for mission in missions if mission not in offered]
    values = {"offered": offered, "others": others, **_reporting(history)}
    return Content("Missions", "Set-piece battles, with briefings to print.", values)


def _briefing(history: History, mission: Mission, sides: Sides) -> Content:
    games, closing = _games_of(mission, history), mission.closing_point
    values = {
        "mission": mission,
        "sides": sides,
        "compared": closing and compared_tallies(closing, sides, history.settings),
        "games": games,
        "recent": games[-_RECENT_GAMES:],
        "winners": [game.winner for game in games],
        **_reporting(history, mission),
    }
    return Content(mission.title, mission.summary, values)


def _companion(history: History, mission: Mission, sides: Sides) -> Content:
    values = {
        "mission": mission,
        "companion": mission.companion,
        "sides": sides,
        "scorers": {rule.tally: sides.find(rule.side) for rule in mission.scoring},
        "lookups": lookups(mission, sides, history.settings),
        **_reporting(history, mission),
    }
    description = "Keep the score, the turn and the reserves on a phone while you play."
    return Content(f"{mission.title} companion", description, values)
