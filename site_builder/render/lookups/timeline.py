"""Every moment of a season, as changes to its opening board.

Seasons repeat themselves, so each date, headline and event is written once and then referred to.
"""

from collections.abc import Hashable

from site_builder.render import wording
from site_builder.render.map.states import changed, packed_board
from site_builder.render.state import Json
from site_builder.rules.attacks import BEACHHEAD_HELD, CAPTURED, OVERTAKEN, STRANDED
from site_builder.rules.board import Board
from site_builder.rules.changes import board_changes
from site_builder.rules.history import AppliedRuling, PlayedGame, Season


def timeline_of(season: Season, opening: Board) -> Json:
    dates: dict[str, int] = {}
    headlines: dict[str, int] = {}
    contests: dict[Hashable, int] = {}
    likenesses: dict[Hashable, int] = {}
    events: list[Json] = []
    moments = []
    before, first = opening, season.sides.ids[0]
    for date, after, cause in season.moments:
        contest: Hashable = cause
        likeness: Hashable = cause
        if isinstance(cause, PlayedGame) and cause.attack:
            contest = cause.winner, *cause.teams.values()
            # All that `_game` reads. Putting it into words takes ten times as long as this.
            moved = before.held[first] ^ after.held[first]
            moved |= before.supplied ^ after.supplied | cause.attack.target.bit
            likeness = (
                (cause.attack, cause.outcome, moved, after.markers_on(cause.attack.target)),
                (moved & after.held[first], moved & after.supplied, moved & after.airheads),
            )
        if (who := contests.get(contest)) is None:
            who = contests[contest] = headlines.setdefault(_headline(cause), len(headlines))
        if (what := likenesses.get(likeness)) is None:
            what = likenesses[likeness] = len(events)
            told = _game(cause, after) if isinstance(cause, PlayedGame) else _ruling(before, after)
            events.append({**told, "changes": changed(before, after)})
        when = dates.setdefault(wording.long_date(date), len(dates))
        moments.append((cause.record.id, when, who, what))
        before = after
    return {
        "starts": wording.long_date(season.starts),
        "opening": packed_board(opening),
        "dates": list(dates),
        "headlines": list(headlines),
        "events": events,
        "moments": moments,
    }


def _headline(cause: PlayedGame | AppliedRuling) -> str:
    return wording.headline(cause) if isinstance(cause, PlayedGame) else wording.ruling_text(cause)


def _game(game: PlayedGame, board: Board) -> Json:
    assert game.attack
    attack = game.attack
    side = game.sides.ids.index(attack.attacker)
    won = game.outcome in (CAPTURED, BEACHHEAD_HELD)
    took_effect = game.outcome not in (OVERTAKEN, STRANDED)
    arrow = attack.origin.index, attack.target.index, side, int(won), int(attack.paradrop)
    return {
        "title": wording.attack_title(attack, board.map),
        "result": wording.result(game),
        "arrow": arrow if took_effect else None,
    }


def _ruling(before: Board, after: Board) -> Json:
    # The headline already says who holds the sector.
    supply_only = board_changes(before, after)._replace(taken=())
    return {"result": wording.sentence("; ".join(wording.board_effects(supply_only)))}
