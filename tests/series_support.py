"""A three-scenario series between Fox and Badger, and its records."""

from tests.support import PAIR


def bocage(**changes):
    """The `series` setting."""
    scenarios = [
        {"name": "The Crossroads", "initiative": "allied"},
        {"name": "The Orchard", "initiative": "axis", "destructible_buildings": False},
        {"name": "The Abbey", "initiative": "allied"},
    ]
    nations = {"allied": "American", "axis": "German"}
    series = {"title": "Through the Bocage", "nations": nations, "scenarios": scenarios}
    return {"bocage": series | changes}


def scenario(number, winner="allied", left=(4, 4), scored=(3, 4), **more):
    """Played on the 1st, 11th or 21st. By default the allowances are 3 and 2."""
    return {
        "date": f"2026-02-{number - 1}1",
        "players": PAIR,
        "series": "bocage",
        "scenario": number,
        "winner": winner,
        "command_left": dict(zip(PAIR, left, strict=True)),
        "victory_points": dict(zip(PAIR, scored, strict=True)),
        "last_initiative": "allied",
        **more,
    }


def purchase(side, *buy, number=2, date="2026-02-05"):
    return {
        "kind": "resources",
        "date": date,
        "series": "bocage",
        "scenario": number,
        "side": side,
        "buy": list(buy),
    }
