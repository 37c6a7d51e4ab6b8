"""Records of the rarer kinds, for the review and Discord tests."""

from tests.support import PAIR, game, join

SERIES = {
    "bocage": {
        "title": "Through the Bocage",
        "nations": {"allied": "American", "axis": "German"},
        "scenarios": [
            {"name": "The Crossroads", "initiative": "allied"},
            {"name": "The Orchard", "initiative": "allied"},
        ],
    }
}
SCENARIO = {
    "date": "2026-02-02",
    "players": PAIR,
    "series": "bocage",
    "scenario": 1,
    "winner": "allied",
    "command_left": {"allied": 4, "axis": 0},
    "victory_points": {"allied": 2, "axis": 0},
    "last_initiative": "allied",
}
PURCHASE = {
    "kind": "resources",
    "date": "2026-02-03",
    "series": "bocage",
    "scenario": 2,
    "side": "allied",
    "buy": ["anti-tank", "medic"],
}
MISSION = {
    "date": "2026-02-04",
    "players": PAIR,
    "mission": "hells-highway",
    "tally": {"destroyed": 2, "exited": 10, "on_table": 0, "not_entered": 0},
}
AMENDMENT = {
    "kind": "amendment",
    "date": "2026-02-05",
    "rules": {"adjacency_cap": 3},
    "reason": "Too strong",
}
RAFFLE = {"kind": "raffle", "date": "2026-02-20", "tickets": {"Fox": 1}, "prizes": ["Dice"]}
SEASON = {"kind": "season", "date": "2026-03-01", "last_day": "2026-06-01", "title": "Breakout"}
RENAME = {"kind": "roster", "date": "2026-02-06", "player": "Badger", "rename": "Brock"}


def on_varrow(folder):
    """Two joins and a won attack, for a campaign on a map with sides of its own."""
    game_map = folder.history().season.map
    first, second = game_map.sides.ids
    origin, target = next(
        (sector, other)
        for sector in game_map.in_order
        for other in game_map.among(sector.neighbour_bits)
        if sector.holder == first and other.holder == second and not other.landing
    )
    players = {first: "Fox", second: "Badger"}
    return {
        **{name: join(name, side) for side, name in players.items()},
        "battle": game(origin.code, target.code, first, initiative=first, players=players),
    }
