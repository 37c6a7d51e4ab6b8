"""The list of sectors, and a page for each."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

from site_builder.ledger.setup.game_map import Sector
from site_builder.render import addresses
from site_builder.render.map.states import state_of
from site_builder.render.site import Content, Layout, Output, Site
from site_builder.render.text.wording import counted, sentence
from site_builder.rules.history import LogEntry, Season
from site_builder.rules.planning import Plan, attacks_open_today, planned_stats
from site_builder.rules.territory.attacks import Attack, whose
from site_builder.rules.territory.board import Board

_LIST = Layout("sectors.html", "home", ("sortable.js",), ("record.css",))
_SECTOR = Layout("sector.html", "home", (), ("record.css",))


def _list(board: Board) -> Content:
    statuses = {sector: _status(board, sector) for sector in board.map.in_order}
    return Content("Sectors", values={"statuses": statuses})


def _status(board: Board, sector: Sector) -> str:
    _, supply, home, markers = state_of(board, sector)
    facts = (
        {"": board.map.words.landing * home, "cut": "cut off"}.get(supply, "supply source"),
        counted(markers, "marker") * bool(markers),
    )
    return sentence(", ".join(filter(None, facts)))


def outputs(site: Site) -> Iterator[Output]:
    history = site.history
    if today := history.season.board:
        yield site.page("sectors/", _LIST, partial(_list, today))
    latest = {
        s.slug: (s, season) for season in history.seasons if season.map for s in season.map.in_order
    }

    @cache
    def fought_over() -> dict[str, dict[tuple[Season, Sector], list[LogEntry]]]:
        """By address, since two maps may share one, and then by season, the latest first."""
        entries: dict[str, dict[tuple[Season, Sector], list[LogEntry]]] = defaultdict(dict)
        for season in reversed(history.seasons):
            for moment in season.moments:
                if isinstance(cause := moment.cause, LogEntry):
                    for sector in moment.sectors:
                        entries[sector.slug].setdefault((season, sector), []).append(cause)
        return entries

    @cache
    def attacks_at() -> dict[Sector | None, list[Attack]]:
        ends: dict[Sector | None, list[Attack]] = defaultdict(list)
        for attack in attacks_open_today(history):
            ends[attack.origin].append(attack)
            ends[attack.target].append(attack)
        return ends

    routes = cache(lambda board: board.supply_routes())

    def content(sector: Sector, season: Season) -> Content:
        board = season.board
        assert board
        attacks = attacks_at()[sector]
        fought = fought_over()[sector.slug]
        values = {
            "sector": sector,
            "season": season,
            "board": board,
            "fragments": site.fragments,
            "route": routes(board)[sector.code],
            "attacks": [
                (attack, planned_stats(Plan.of(attack, history), history))
                for attack in attacks
                if attack.origin and not attack.paradrop
            ],
            "open_to_drops": any(a.paradrop and a.target is sector for a in attacks),
            "open_to_all": any(not attack.origin for attack in attacks),
            "entries": fought.get((season, sector), []),
            "earlier": [(*key, entries) for key, entries in fought.items() if key[0] is not season],
        }
        when = "" if season is history.season else f" as {season.title} ended"
        held = f"{sentence(whose(board, sector))} sector{when}"
        return Content(
            sector.name, f"{held}. {sector.terrain.name}. {sector.description}".strip(), values
        )

    for sector, season in latest.values():
        yield site.page(addresses.sector(sector), _SECTOR, partial(content, sector, season))
