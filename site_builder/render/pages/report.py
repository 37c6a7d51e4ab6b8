"""The players' forms, and the page on which the organiser opens a player's link."""

from collections.abc import Iterator
from functools import partial

from site_builder.ledger.limits import DIE
from site_builder.ledger.ruleset.model import INITIATIVE_DICE
from site_builder.ledger.ruleset.relevance import reach_on
from site_builder.ledger.setup.settings import NOWHERE
from site_builder.render.script_data import claims, forms, reports, spends
from site_builder.render.site import Content, Layout, Output, Site
from site_builder.render.state_json import compact_json
from site_builder.rules.history import History


def outputs(site: Site) -> Iterator[Output]:
    history = site.history
    has_coins, has_purchases = forms.has_coins(history), bool(history.ruleset.purchases)
    game_map = history.season.map
    has_homes = bool(game_map) and history.ruleset.players_own
    tabs = {
        "report/": "A game",
        "report/spend/": "Spend" * has_purchases,
        "report/coins/": "Coins" * has_coins,
        "report/join/": "Join",
    }

    def page(address: str, name: str, content: Content) -> Output:
        layout = Layout(f"report/{name}.html", "report", (f"report/{name}.js",), ("forms.css",))
        shared = {"here": address, "tabs": tabs, "has_coins": has_coins, "has_homes": has_homes}
        values = {**content.values, **shared}
        return site.page(address, layout, lambda: content._replace(values=values))

    def answers_for(owner: str) -> str:
        return compact_json(spends.lookups(history, owner))

    yield Output("data/forms.json", lambda: compact_json(forms.lookups(site)))
    yield Output("data/report.json", lambda: compact_json(reports.lookups(history)))
    yield Output("data/records.json", lambda: compact_json(forms.record_ids(history)))
    game = Content("Report a game", "Who played, where, and who won.", _parts_of_a_game(history))
    yield page("report/", "game", game)
    yield page("report/join/", "join", Content("Join the campaign", "Put your name on the roster."))
    send = Content("A record to add", "For the organiser to read and commit.")
    yield page("report/send/", "send", send)
    if has_coins:
        reasons = {"reasons": claims.reasons(history)}
        coins = Content("Claim coins", "For sharing, buying, painting and recruiting.", reasons)
        yield Output("data/claims.json", lambda: compact_json(claims.lookups(history)))
        yield page("report/coins/", "coins", coins)
    if game_map and has_homes:
        title = f"Choose your {game_map.words.landing}"
        yield page("report/home/", "home", Content(title, "For a player who has none."))
    if has_purchases:
        yield page("report/spend/", "spend", Content("Spend", "What you can buy today."))
        for owner in history.season.scoreboard.accounts:
            yield Output(f"data/spend/{owner}.json", partial(answers_for, owner))


def _parts_of_a_game(history: History) -> dict[str, object]:
    """A form can be given any date, so it has whatever any day's settings call for."""
    ruleset, game_map, missions = history.ruleset, history.season.map, history.missions_in_play
    periods = [settings for _, settings in forms.settings_periods(history)]
    reaches = {reach_on(game_map, settings, ruleset) for settings in periods}
    return {
        "missions": missions,
        "mission_titles": [(mission.id, mission.title) for mission in missions],
        "dice": [(face, face) for face in DIE] if reports.has_dice(history) else [],
        "attacker_key": forms.attacker_key(history),
        "can_count": bool(game_map) or not ruleset.needs_map,
        "has_sectors": bool(game_map) and reaches != {NOWHERE},
        "always_has_sectors": NOWHERE not in reaches,
        "has_drops": bool(game_map and game_map.special.paradrop)
        and any(settings.paradrops for settings in periods),
        "has_vehicles": INITIATIVE_DICE in ruleset.uses,
    }
