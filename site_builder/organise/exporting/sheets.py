"""A campaign as spreadsheets, under the old tracker's headings where it had them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from site_builder.ledger.ruleset.model import INITIATIVE_DICE, MISSIONS, SERIES
from site_builder.ledger.setup.sides import DRAW
from site_builder.organise.exporting import whole_campaign
from site_builder.organise.files import Files
from site_builder.render.text import wording
from site_builder.rules.history import History, PlayedGame, Player
from site_builder.rules.territory.attacks import FRIENDLY

Row = dict[str, object]

# Where Excel's separator is the semicolon, a cell also starts after one, and after a line break.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@＝＋－＠])""")
_COIN_COLUMNS = ("Date", "Player Name", "Coins Earned", "Reason", "Game ID", "Record ID", "Notes")
_PAYMENT_COLUMNS = ("Date", "Season", "Round", "Owner", "Resource", "Change", "Reason", "Record ID")


def spreadsheets(history: History) -> Files:
    """With the pictures that go with them."""
    has_coins = history.has_coins
    player_columns = [
        "Player Name",
        *["Declared Side"] * (not history.ruleset.players_own),
        "Join Date",
        *["Total Coins", "Rerolls Available"] * has_coins,
        *("Games Played", "Games Won", "Games Drawn", "Games Lost", "Active"),
    ]
    sheets = {
        "games.csv": _csv(_game_columns(history), map(game_row, history.games)),
        "players.csv": _csv(player_columns, (_player(p, history) for p in history.players)),
    }
    if has_coins:
        sheets["coins.csv"] = _csv(_COIN_COLUMNS, _coins(history))
    if history.ruleset.resources:
        sheets["resources.csv"] = _csv(_PAYMENT_COLUMNS, _payments(history))
    rows, pictures = whole_campaign.packed(history.ledger.root)
    return {**sheets, whole_campaign.SHEET: _csv(whole_campaign.COLUMNS, rows), **pictures}


def _csv(columns: Iterable[str], rows: Iterable[Row]) -> bytes:
    names, text = list(columns), io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_inert, names))
    writer.writerows([_inert(row.get(name)) for name in names] for row in rows)
    # The byte-order mark is how Excel knows that the file is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell


def _seats(game: PlayedGame) -> dict[str, str]:
    """What each owner's columns are headed with: its side, or its place in the list of players."""
    if game.sides.are_players:
        return {owner: wording.ordinal(place) for place, owner in enumerate(game.teams, 1)}
    return {side.id: side.adjective for side in game.sides}


def _game_columns(history: History) -> list[str]:
    ruleset = history.ruleset
    sides = (side for season in history.seasons for side in season.sides)
    seats = dict.fromkeys(("1st", "2nd") if ruleset.players_own else (s.adjective for s in sides))
    seats |= {seat: None for game in history.games for seat in _seats(game).values()}
    units = (*ruleset.stats.values(), *ruleset.scores.values())
    has_dice = INITIATIVE_DICE in ruleset.uses
    on_a_map = has_dice or any(season.map for season in history.seasons)
    return [
        *("Game ID", "Date", "Time", "Season", *(f"{seat} Player" for seat in seats)),
        "Initiative Winner" if has_dice else "Attacker",
        *["Attacking Sector", "Defending Sector"] * on_a_map,
        *["Scenario Attacker"] * has_dice,
        *("Winner" if ruleset.players_own else "Winner Side", "Outcome"),
        *["Forfeited By"] * any(game.forfeited_by for game in history.games),
        *["Sector Changed"] * on_a_map,
        *(f"{seat} {unit.name}" for unit in units for seat in seats),
        *["Mission"] * (MISSIONS in ruleset.uses),
        *["Series", "Scenario"] * (SERIES in ruleset.uses),
        "Notes",
    ]


def game_row(game: PlayedGame) -> Row:
    record, attack, before, after = game.record, game.attack, game.before, game.after
    names: dict[str | None, str] = {
        None: "",
        DRAW: "Draw",
        **{s.id: s.name if game.sides.are_players else s.adjective for s in game.sides},
    }
    row: Row = {
        "Game ID": game.id,
        "Date": game.date,
        "Time": record.time and record.time.isoformat("minutes"),
        "Season": game.season.number,
        "Scenario Attacker": names[game.scenario_attacker],
        **dict.fromkeys(("Winner", "Winner Side"), names[game.winner]),
        "Outcome": game.outcome,
        "Forfeited By": names[game.forfeited_by],
        "Mission": record.mission,
        "Series": record.series,
        "Scenario": record.scenario,
        "Notes": record.notes,
    }
    if game.outcome != FRIENDLY:
        row |= dict.fromkeys(("Initiative Winner", "Attacker"), names[game.attacker])
    if attack and before and after:
        ends = list(filter(None, (attack.target, attack.origin)))
        row |= zip(("Defending Sector", "Attacking Sector"), (s.code for s in ends), strict=False)
        changed = (sector.code for sector in ends if before.holder(sector) != after.holder(sector))
        row["Sector Changed"] = next(changed, "No")
    for owner, seat in _seats(game).items():
        row[f"{seat} Player"] = wording.team_name(game.teams[owner])
        for stat, total in game.stats.totals_of(owner) if game.stats else ():
            row[f"{seat} {stat.name}"] = total
        for name, score in game.season.scoreboard.ruleset.scores.items():
            row[f"{seat} {score.name}"] = game.scores.get(name, {}).get(owner, 0)
    return row


def _player(player: Player, history: History) -> Row:
    side = history.season.sides.find(player.side)
    return {
        "Player Name": player.name,
        "Declared Side": history.season.sides[side].adjective if side else player.side,
        "Join Date": player.joined,
        "Total Coins": player.coins,
        "Rerolls Available": player.rerolls,
        "Games Played": len(player.games),
        "Games Won": player.wins,
        "Games Drawn": player.draws,
        "Games Lost": player.losses,
        "Active": "Yes" if player.active else "No",
    }


def _coins(history: History) -> Iterator[Row]:
    entries = [(player, entry) for player in history.players for entry in player.coin_entries]
    for player, entry in sorted(entries, key=lambda pair: pair[1].date):
        ids = (entry.game and entry.game.id, entry.record and entry.record.id)
        cells = (entry.date, player.name, entry.amount, entry.reason, *ids, entry.detail)
        yield dict(zip(_COIN_COLUMNS, cells, strict=True))


def _payments(history: History) -> Iterator[Row]:
    for season in history.seasons:
        accounts = season.scoreboard.accounts.values()
        payments = [payment for account in accounts for payment in account.payments]
        for payment in sorted(payments, key=lambda payment: payment.date):
            when, cause = (payment.date, season.number, payment.round), payment.record
            for line in payment.lines():
                what = season.sides[line.owner].name, line.unit.name, line.amount, line.reason
                yield dict(zip(_PAYMENT_COLUMNS, (*when, *what, cause and cause.id), strict=True))
