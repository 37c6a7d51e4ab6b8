"""Where a season or a series stands, and how it was won."""

from site_builder.ledger.names import listed_briefly
from site_builder.render.season_clock import (
    is_contested,
    last_period,
    period_name,
    period_of,
    winning_hold,
)
from site_builder.render.text.ruleset_words import (
    criterion_text,
    needs_every_objective,
    party,
    victory_name,
)
from site_builder.render.text.wording.basics import OWNERS_NAMED, counted, long_date, sentence
from site_builder.rules.history import (
    History,
    Phase,
    Season,
    SeriesState,
)
from site_builder.rules.scoring.reckoning import in_a_sentence
from site_builder.rules.scoring.victory import Hold


def victory_title(season: Season) -> str:
    """Such as "Allied victory", or empty."""
    if not season.victory:
        return ""
    if season.victory.side:
        return f"{season.sides[season.victory.side].adjective} victory"
    names = [season.sides[owner].name for owner in season.victory.winners]
    return f"Victory shared by {listed_briefly(names, OWNERS_NAMED)}"


def victory_reason(season: Season) -> str:
    """Such as "every city taken and held", or empty."""
    if not season.victory:
        return ""
    if rule := season.victory.rule:
        name = in_a_sentence(victory_name(rule, season))
        return name if needs_every_objective(rule) else f"won by “{victory_name(rule, season)}”"
    if len(season.victory.winners) > 1:
        return "level when time ran out"
    criteria = season.scoreboard.ruleset.standings
    deciding = criteria[season.victory.standings[0].decided_by or 0]
    if not isinstance(deciding, str) and deciding.word.is_flag:
        deciding = criteria[0]  # A side that wins ties has only to draw level on this.
    return f"decided on {criterion_text(deciding, season)} when time ran out"


def victory_text(season: Season) -> str:
    """How a season was won, or empty."""
    if not season.victory:
        return ""
    return f"{victory_title(season)} on {long_date(season.victory.date)}: {victory_reason(season)}"


def hold_text(hold: Hold, season: Season) -> tuple[str, str]:
    """What an owner has achieved, and what could still undo it."""
    side = season.sides[hold.owner]
    if season.map and needs_every_objective(hold.rule):
        return f"Every {season.map.words.objective} is {side.adjective}", "unless one falls first"
    name = victory_name(hold.rule, season)
    return f"{sentence(party(season.sides, side.id))} meets the terms of “{name}”", "if that lasts"


def series_status(state: SeriesState) -> str:
    """Where a series stands, in one sentence without its full stop."""
    nations, upcoming = state.series.nations, state.next_scenario
    if upcoming is None:
        score = " to ".join(map(str, sorted(state.cvp.values(), reverse=True)))
        return f"{nations[state.winner]} victory, {score}" if state.winner else f"A tie, {score}"
    if state.ended:
        played = sum(scenario.game is not None for scenario in state.scenarios)
        count = f"{played} of {counted(len(state.scenarios), 'scenario')} played"
        return f"The season ended on {long_date(state.ended)}, with {count}"
    if any(later.game for later in state.scenarios[upcoming.number :]):
        return f"The report of {upcoming.scenario.name} is missing"
    if state.opens:
        verb = "resumes" if state.teams else "opens"
        return f"It {verb} on {long_date(state.opens)}, with {upcoming.scenario.name}"
    if state.to_buy:
        return f"The {nations[state.to_buy]} side is next to buy for {upcoming.scenario.name}"
    return f"{'Next to play is' if state.teams else 'It opens with'} {upcoming.scenario.name}"


def season_dates(season: Season) -> str:
    return f"{long_date(season.starts)} to {long_date(season.ends)}"


def week_text(history: History) -> str:
    """Such as "week 3 of 12", or "round 2 of 6"."""
    season = history.season
    return f"{period_name(season)} {period_of(season, history.today)} of {last_period(season)}"


def stage_text(history: History) -> str:
    """Where the present season stands, as a label."""
    season = history.season
    if season.victory:
        return victory_title(season)
    if history.phase is Phase.UNDER_WAY:
        return sentence(week_text(history))
    return "Mustering" if history.phase is Phase.COMING else "Season over"


def status_text(history: History, season: Season | None = None) -> str:
    """Where a season stands, by default the present one, in a sentence without its full stop."""
    season = season or history.season
    ends = long_date(season.ends)
    match season.phase_on(history.today):
        case Phase.WON:
            return victory_text(season)
        case Phase.COMING:
            return f"The campaign opens on {long_date(season.starts)}"
        case Phase.CUT_SHORT:
            return f"The season was cut short on {ends}{', undecided' * is_contested(season)}"
        case Phase.ENDED:
            return f"The season ended on {ends}"
    if hold := winning_hold(season):
        achieved, proviso = hold_text(hold, season)
        victory = f"{season.sides[hold.owner].adjective} victory on {long_date(hold.ends)}"
        return f"{achieved}: {victory}, {proviso}"
    early = ", since a new season opens the day after" if season.is_cut_short else ""
    return f"The last day of play is {ends}{early}"
