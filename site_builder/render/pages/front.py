"""The front page."""

import datetime as dt
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from site_builder.render.leaders import leaders
from site_builder.render.map.latest import recent_arrows
from site_builder.render.pages.raffles import raffle_title
from site_builder.render.script_data import you
from site_builder.render.season_clock import (
    closes,
    is_contested,
    last_period,
    told_in_weeks,
    winning_hold,
)
from site_builder.render.site import Content, Layout, Output, Site
from site_builder.render.state_json import compact_json
from site_builder.render.text import wording
from site_builder.render.text.ruleset_words import needs_every_objective
from site_builder.render.text.timetable import EVENT, timetable
from site_builder.rules.history import History, Phase

_SCRIPTS, _SHEETS = ("countdown.js", "you.js"), ("front.css", "table.css")
_WITH_MAP = Layout("front.html", "home", (*_SCRIPTS, "war-map.js"), (*_SHEETS, "war-map.css"))
_WITH_OVERVIEW = Layout("front.html", "home", (*_SCRIPTS, "overview.js"), _SHEETS)
_WITHOUT = Layout("front.html", "home", _SCRIPTS, _SHEETS)
HEAVIEST_WITH_LIVE_MAP = 155_000
"""Bytes of HTML, which leave fonts, styles and scripts the rest of 300 kB."""
_LEADERS = 5
_ROWS_BESIDE_A_MAP, _ROWS_ALONE = 8, 16
_RECENT_GAMES = 6


class Countdown(NamedTuple):
    day: dt.date
    """It runs out as this day begins."""
    days: int
    label: str


def countdown(history: History) -> Countdown | None:
    season, today = history.season, history.today
    if history.phase is Phase.COMING:
        day, label = season.starts, "until the campaign opens"
    elif history.phase is not Phase.UNDER_WAY:
        return None
    elif hold := winning_hold(season):
        day, label = hold.ends, f"for {wording.party(season.sides, hold.owner)} to hold on"
        if season.map and needs_every_objective(hold.rule):
            label = f"to hold every {season.map.words.objective}"
    elif not told_in_weeks(season) and history.round < season.rounds:
        day, label = season.round_starts(history.round + 1), "left in this round"
    else:
        day, label = closes(season), "left in the season"
    return Countdown(day, (day - today).days, label)


def outputs(site: Site) -> Iterator[Output]:
    history, season = site.history, site.history.season
    yield Output("index.html", lambda: _html(site))
    yield Output("data/you.json", lambda: compact_json(you.briefings(history, site.table(season))))


def _html(site: Site) -> str:
    season, board = site.history.season, site.history.season.board
    page = site.html("", "", _WITH_MAP if board else _WITHOUT, _content(site, Markup()))
    if not board or len(page.encode()) <= HEAVIEST_WITH_LIVE_MAP:
        return page
    overview = site.art(board.map).still(board, recent_arrows(season), "", overview=True)
    return site.html("", "", _WITH_OVERVIEW, _content(site, Markup(overview)))


def _content(site: Site, overview: Markup) -> Content:
    history, season = site.history, site.history.season
    table, rounds = site.table(season), site.rounds[season]
    running = (change for change in timetable(history) if change.is_running(history.today))
    values = {
        "season": season,
        "overview": overview,
        "table": table,
        "top": table.rows[: _ROWS_BESIDE_A_MAP if season.map else _ROWS_ALONE],
        "weekly": told_in_weeks(season) or not is_contested(season),
        "round": rounds[-1] if rounds else None,
        "rounds": last_period(season),
        "events": [change for change in running if change.kind == EVENT and history.takes_games],
        "attack_limit": you.attack_limit(history),
        "arrows": recent_arrows(season),
        "countdown": countdown(history),
        "leaders": leaders(history, _LEADERS),
        "recent": season.games[-_RECENT_GAMES:],
        "raffles": [(raffle_title(r), r) for r in history.raffles if r.season is season],
        "missions": history.missions_in_play,
    }
    description = f"{wording.status_text(history)}."
    if history.phase is Phase.UNDER_WAY:
        if table.lead and not told_in_weeks(season):
            description = f"{table.lead.label}: {table.lead.who}. {description}"
        description = f"{wording.stage_text(history)}. {description}"
    return Content(site.campaign.title, description, values)
