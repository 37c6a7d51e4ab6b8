"""What the map's panel says about each sector."""

from site_builder.ledger.names import listed
from site_builder.ledger.setup.game_map import Sector
from site_builder.render import addresses
from site_builder.render.map.palette import as_ink
from site_builder.render.map.states import packed_board
from site_builder.render.state_json import Json
from site_builder.render.text import wording
from site_builder.render.text.direction import in_order
from site_builder.rules.history import History, Moment, PlayedGame, Season
from site_builder.rules.planning import attacks_open_today
from site_builder.rules.territory.board import Board

_LATEST_BATTLES = 3


def dossiers_of(history: History, season: Season, board: Board) -> Json:
    game_map, routes, stories = board.map, board.supply_routes(), _stories(season)
    sectors: list[Json] = [
        {
            "terrain": sector.terrain.id,
            "description": in_order(sector.description),
            "supply": _supply_text(board, sector, routes[sector.code]),
            "route": [step.index for step in routes[sector.code]],
            "battles": [
                _line(moment, season) for moment in stories.get(sector, [])[-_LATEST_BATTLES:]
            ],
            "attacks": [],
        }
        for sector in game_map.in_order
    ]
    in_play = season is history.season and not season.victory
    for attack in attacks_open_today(history) if in_play else ():
        target = sectors[attack.target.index]
        if not attack.origin:
            target["open"] = True
        elif attack.paradrop:
            sectors[attack.origin.index]["launches"] = target["dropZone"] = True
        else:
            sectors[attack.origin.index]["attacks"].append(attack.target.index)
            target.setdefault("threats", []).append(attack.origin.index)
    return {
        "inPlay": in_play,
        "board": packed_board(board),
        "chips": [as_ink(colour) for colour in dict.fromkeys(s.colour for s in game_map.sides)],
        "paradrop": game_map.special.paradrop and wording.sentence(game_map.words.paradrop),
        "home": game_map.words.landing,
        "markers": game_map.markers_name,
        "supply": board.supply != "none",
        "valued": game_map.shows_values,
        "terrain": {t.id: {"name": t.name, "table": t.table} for t in game_map.terrain.values()},
        "sectors": sectors,
    }


def _supply_text(board: Board, sector: Sector, route: tuple[Sector, ...]) -> str:
    holder = board.holder(sector)
    if holder is None or board.supply == "none":
        return ""
    if board.is_source(sector):
        by_drop = f", won by {board.map.words.paradrop}" if board.is_airhead(sector) else ""
        return f"A supply source{by_drop}."
    if not route:
        return f"Cut off: it has no route to any {board.map.sides[holder].adjective} supply source."
    if blocks := [step.name for step in route if board.holder(step) != holder]:
        return f"Cut off: its shortest route to {route[-1].name} is blocked at {listed(blocks)}."
    way = [step.name for step in reversed(route[1:-1])]
    return f"Supplied from {route[-1].name}{f', through {listed(way)}' if way else ''}."


def _stories(season: Season) -> dict[Sector, list[Moment]]:
    """The attacks on each sector, and whatever else changed it, in order."""
    stories: dict[Sector, list[Moment]] = {}
    for moment in season.moments:
        for sector in moment.sectors:
            stories.setdefault(sector, []).append(moment)
    return stories


def _line(moment: Moment, season: Season) -> Json:
    date, cause = wording.short_date(moment.date), moment.cause
    if not isinstance(cause, PlayedGame):
        text = in_order(wording.event_text(cause, season))
        return {"date": date, "label": wording.event_label(cause), "text": text}
    label, text = wording.outcome_label(cause), in_order(wording.headline(cause))
    return {"date": date, "label": label, "text": text, "address": addresses.game(cause.id)}
