"""What a new season would end, take over or wipe."""

from site_builder.ledger.records.kinds import Join, RosterChange
from site_builder.ledger.ruleset.reading import load_ruleset
from site_builder.ledger.setup.catalogue import RULESETS
from site_builder.render.script_data import formulas
from site_builder.render.state_json import Json
from site_builder.render.text.records import record_words
from site_builder.rules.history import History
from site_builder.rules.next_season import first_free_day, last_record, unraffled_tickets
from site_builder.shipped import SHIPPED, data_files


def maps_offered(history: History) -> list[str]:
    """All but those that were drawn for another ruleset, and that this campaign has never used."""
    shipped = (load_ruleset(path, path.name)[0] for path in data_files(SHIPPED, RULESETS).values())
    drawn_for_others = {ruleset.suggested_map for ruleset in shipped if ruleset}
    drawn_for_others -= {history.ruleset.suggested_map}
    drawn_for_others -= {season.map.name for season in history.calendar.seasons if season.map}
    return [name for name in history.ledger.map_names if name not in drawn_for_others]


def lookups(history: History) -> Json:
    last, game_map = last_record(history), history.calendar.seasons[-1].map
    sided = (r for r in history.ledger.records if isinstance(r, Join | RosterChange) and r.side)
    return {
        "firstFreeDay": str(first_free_day(history)),
        "lastRecord": last and {"date": str(last.date), "words": record_words(last, history)},
        "lastSideNamed": max((str(record.date) for record in sided), default=""),
        "map": game_map and game_map.name,
        "hasBanner": bool(history.banner),
        "hasCoins": history.settings.coins,
        "resources": formulas.resources(history),
        "hasHomes": bool(history.season.homes),
        "isWon": bool(history.season.victory),
        "unraffled": list(unraffled_tickets(history).values()),
    }
