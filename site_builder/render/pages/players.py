"""A page for each player and each side. Where players are the owners, one page serves as both."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from site_builder.ledger.records.kinds import Claim, Game, Join, Record, Ruling, Spend
from site_builder.render import addresses
from site_builder.render.leaders import rank_players
from site_builder.render.site import Content, Layout, Output, Site
from site_builder.render.standings.accounts import statement
from site_builder.render.text import wording
from site_builder.render.text.honours import honours
from site_builder.render.text.records import record_words
from site_builder.rules.history import History, Player, Season
from site_builder.rules.honours import head_to_head

_PLAYER = Layout("player.html", "standings", ("you.js",), ("record.css",))
_OWNING_PLAYER = Layout(
    "player.html", "standings", ("you.js",), ("record.css", "war.css", "table.css")
)
_SIDE = Layout("side.html", "standings", (), _OWNING_PLAYER.styles)
_A_SIDES_GAMES = 12


class Uncounted(NamedTuple):
    record: Record
    words: str
    voided_by: Ruling | None
    """None if it is set aside."""


def outputs(site: Site) -> Iterator[Output]:
    history, players_own = site.history, site.history.ruleset.players_own
    ranked = rank_players(history.players, history)
    joins = {record.file: record for record in history.ledger.records if isinstance(record, Join)}
    awarded = cache(lambda: [each for season in history.seasons[::-1] for each in honours(season)])
    uncounted = cache(partial(_uncounted, site))
    games = cache(lambda: {game.id: game for game in history.games})

    def estate(owner: str) -> dict[str, Any]:
        """What the templates in parts/owner/ need."""
        seasons = [s for s in history.seasons[::-1] if owner in s.scoreboard.accounts]
        statements = {s: list(statement(s.scoreboard.accounts[owner])) for s in seasons}
        return {"owner": owner, "statements": statements, "games_by_id": games()}

    def player_page(rank: int, player: Player) -> Content:
        values = {
            "player": player,
            "rank": rank,
            "uncounted": uncounted().get(player, ()),
            "join": joins.get(player.join_file),
            "fragments": site.fragments,
            "meetings": head_to_head(player),
            "honours": [honour for honour in awarded() if player in honour.players],
            **(estate(player.slug) if players_own else {}),
        }
        figures = [(player.coins, "coin"), (player.rerolls, "reroll")] * history.has_coins
        record = ", ".join(wording.counted(*f) for f in [*figures, (player.wins, "win")])
        place = players_own and _place(site, history.season, player.slug)
        return Content(player.name, place or f"{record}.", values)

    def side_page(season: Season, side: str) -> Content:
        is_present = season is history.season
        values = {
            **estate(side),
            "season": season,
            "members": [p for _, p in ranked if p.side == side and is_present],
            "recent": [game for game in season.games if side in game.teams][-_A_SIDES_GAMES:],
        }
        return Content(season.sides[side].name, _place(site, season, side), values)

    latest = {} if players_own else {side: s for s in history.seasons for side in s.sides.ids}
    for side, season in latest.items():
        yield site.page(
            addresses.owner(season.sides, side), _SIDE, partial(side_page, season, side)
        )
    layout = _OWNING_PLAYER if players_own else _PLAYER
    for rank, player in ranked:
        yield site.page(addresses.player(player), layout, partial(player_page, rank, player))


def _place(site: Site, season: Season, owner: str) -> str:
    row = site.table(season).by_owner.get(owner)
    return f"{wording.sentence(row.place)}, with {row.score}." if row else ""


def _uncounted(site: Site) -> dict[Player | None, list[Uncounted]]:
    """Each player's games, claims, spends and awards that are void or set aside, latest first."""
    history = site.history
    set_aside = {case.file for case in site.cases.every if case.stamp == "Set aside"}
    entries: list[tuple[Record, Ruling | None]] = [
        *((r, ruling) for r, ruling in history.ledger.voided.values() if isinstance(r, Record)),
        *((r, None) for r in history.ledger.records if r.file in set_aside),
    ]
    by_player = defaultdict(list)
    for record, ruling in sorted(entries, key=lambda entry: entry[0].order(), reverse=True):
        for player in _named_in(record, history):
            by_player[player].append(Uncounted(record, record_words(record, history), ruling))
    return by_player


def _named_in(record: Record, history: History) -> set[Player | None]:
    if isinstance(record, Game):
        return {history.names.find(name) for team in record.players.values() for name in team}
    return (
        {history.names.find(record.player)} if isinstance(record, Claim | Ruling | Spend) else set()
    )
