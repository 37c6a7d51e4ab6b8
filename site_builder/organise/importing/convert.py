"""Makes the old tracker's data into records that replay to its board and its coin totals."""

import datetime as dt
from itertools import zip_longest
from typing import NamedTuple

from site_builder.deliver.folders import IMPORTED
from site_builder.ledger.load import load_ledger
from site_builder.ledger.names import fold, listed, with_article
from site_builder.ledger.records.kinds import Amendment, Banner, Join, RosterChange
from site_builder.ledger.records.results import find_results, id_of
from site_builder.ledger.setup.sides import NOBODY
from site_builder.organise.files import Files
from site_builder.organise.importing import PENDING
from site_builder.organise.importing import draft as d
from site_builder.organise.importing.coins import square_totals, write_coins
from site_builder.organise.importing.games import GameWriter, as_the_tracker_saw
from site_builder.organise.importing.people import People, Person
from site_builder.organise.importing.tracker import OldCoins, OldGame, Tracker
from site_builder.organise.starting.setup import SEASON
from site_builder.problems import DataError, SitrepError, errors
from site_builder.render.text.wording import counted, victory_text
from site_builder.rules.history import Calendar, History
from site_builder.rules.replay import replay
from site_builder.rules.territory.board import Board


class Converted(NamedTuple):
    files: Files
    summary: str


def convert(tracker: Tracker, campaign: History) -> Converted:
    """The records to add to `campaign`. Nothing is written."""
    return _Conversion(tracker, campaign).run()


class _Conversion:
    def __init__(self, tracker: Tracker, campaign: History) -> None:
        self._tracker, self._campaign = tracker, campaign
        ids = {fold(id_of(file)) for file in find_results(campaign.ledger.root).records}
        self._draft = d.Draft(ids)

    def run(self) -> Converted:
        tracker, campaign, draft = self._tracker, self._campaign, self._draft
        self._bring_dates_to_today()
        if tracker.order_doubt:
            draft.remark(d.DATES, tracker.order_doubt)
        if not tracker.is_roster:
            _refuse_unless_it_fits(tracker, campaign)
        calendar = self._with_later_seasons()
        people = People(campaign, calendar, tracker.players, draft)
        games, holders = GameWriter(calendar, people, draft), dict[str, str]()
        for number, season in zip(tracker.maps, calendar.seasons, strict=False):
            its_games = [game for game in tracker.games if game.season == number]
            fought, holders = as_the_tracker_saw(its_games, season.map)
            games.write(fought, season.opening)
        totals = self._totals(people, write_coins(tracker.coins or [], people, calendar, draft))
        people.expect(tracker.pending)
        people.write_joins()

        last = max(tracker.days, default=min(campaign.season.starts, campaign.today))
        history = self._replayed()
        square_totals(totals if history.settings.coins else {}, history, last, draft)
        if history.season.board and not tracker.is_roster:
            self._set_holders(holders | tracker.holders, history.season.board, last)
            # Holders first, since they decide which sectors are supplied and so can hold markers.
            self._set_markers(self._replayed().season.board or history.season.board, last)
        history = self._replayed()
        games.write_pending(tracker.pending, history.season.board)
        files = {file: text.encode() for file, text in draft.texts.items()}
        return Converted(files, self._summary(history))

    def _with_later_seasons(self) -> Calendar:
        later = self._tracker.later_seasons
        ends = [starts - dt.timedelta(1) for starts, _ in later[1:]]
        for (starts, game_map), last_day in zip_longest(later, ends):
            last_day = last_day or max(self._tracker.days[-1], starts + SEASON)
            season = {"kind": "season", "date": starts, "last_day": last_day}
            name = self._draft.add(IMPORTED, "season", season | {"map": game_map and game_map.name})
            self._draft.remark(d.DATES, f"{name}: a season is taken to open with its first game")
        return self._replayed().calendar if later else self._campaign.calendar

    def _bring_dates_to_today(self) -> None:
        today, tracker = self._campaign.today, self._tracker
        dated: list[OldGame | OldCoins] = [*tracker.games, *(tracker.coins or ())]
        for day in (day for day in tracker.days if day > today):
            self._draft.remark(d.DATES, f"{day} is still to come, so its entries are dated {today}")
        for entry in dated:
            entry.date = min(entry.date, today)

    def _totals(self, people: People, listed_coins: dict[Person, int]) -> dict[Person, int]:
        """The list of coins decides each total. Without one, the roster's column does."""
        tracker, totals = self._tracker, {}
        for person in people.everyone:
            if tracker.is_roster and person.has_joined:
                continue
            if tracker.coins is not None:
                total = totals[person] = listed_coins.get(person, 0)
                if person.total not in (None, total):
                    remark = f"the roster gives {person.name} {person.total} coins, but their"
                    self._draft.remark(d.PLAYERS, f"{remark} entries add up to {total}, as here")
            elif person.total is not None:
                totals[person] = person.total
        return totals

    def _replayed(self) -> History:
        campaign = self._campaign
        history = replay(load_ledger(campaign.ledger.root, campaign.today, self._draft.records))
        known = {(problem.file, problem.line) for problem in errors(campaign.problems)}
        if new := [p for p in errors(history.problems) if (p.file, p.line) not in known]:
            raise DataError(new)
        return history

    def _set_holders(self, holders: dict[str, str], board: Board, day: dt.date) -> None:
        for code, holder in holders.items():
            sector = board.map.sectors[code]
            if (board.holder(sector) or NOBODY) == holder:
                continue
            side = board.map.sides[holder].adjective
            if sector.landing:
                landing = with_article(board.map.words.landing)
                remark = f"{sector.name} was {side}, but {landing} cannot fall"
                self._draft.remark(d.DIFFERENCES, remark)
            else:
                reason = "The old tracker's map shows it so."
                name = self._draft.rule(day, f"holder {code}", reason, sector=code, holder=holder)
                self._draft.remark(d.BOARD, f"{name}: {sector.name} is {side}")
        for code in self._tracker.unknown_sectors:
            self._draft.remark(d.DIFFERENCES, f"there is no sector {code} on this map")

    def _set_markers(self, board: Board, day: dt.date) -> None:
        for code, count in self._tracker.markers.items():
            sector, markers = board.map.sectors[code], counted(count, "marker")
            if board.markers_on(sector) == count:
                continue
            if board.is_supplied(sector):
                reason = "The old tracker's map shows it so."
                name = self._draft.rule(day, f"markers {code}", reason, sector=code, markers=count)
                self._draft.remark(d.BOARD, f"{name}: {sector.name} has {markers}")
            else:
                remark = f"{sector.name} had {markers}, but is cut off, and so holds none"
                self._draft.remark(d.DIFFERENCES, remark)

    def _summary(self, history: History) -> str:
        tracker, before = self._tracker, self._campaign
        counts = [counted(len(history.players) - len(before.players), "player")]
        if not tracker.is_roster:
            counts.append(counted(len(tracker.games), "game"))
            counts.append(counted(sum(player.coins for player in history.players), "coin"))
        lines = [f"Imported {listed(counts)}."]
        if tracker.pending:
            lines.append(
                f"{counted(len(tracker.pending), 'game')} awaiting approval went to {PENDING}/; "
                "to approve one, move its file into results/, with any newcomer's join."
            )
        if history.season.victory and not tracker.is_roster:
            lines.append(
                f"By our rules the season is over ({victory_text(history.season)}), and any later "
                "game is friendly. To play on, change `last_day` or `hold_days` in campaign.yaml."
            )
        return "\n".join([*lines, *self._draft.remarks()]) + "\n"


def tracker_could_run(history: History) -> bool:
    """The old tracker's sheets know two sides and coins, and no other resource."""
    ruleset, has_coins = history.ruleset, history.settings.coins
    is_two_sided = len(history.season.sides.ids) == 2 and not ruleset.players_own
    return is_two_sided and has_coins and not ruleset.resources


def _refuse_unless_it_fits(tracker: Tracker, campaign: History) -> None:
    harmless = Join | RosterChange | Amendment | Banner
    if played := next((r for r in campaign.ledger.records if not isinstance(r, harmless)), None):
        raise SitrepError(
            f"this campaign is under way ({played.file}), so it can take a roster but no games or "
            "coins; import into a new folder, or reset everything first"
        )
    if not tracker_could_run(campaign):
        raise SitrepError(
            "the old tracker's games and coins fit only a campaign of two sides with coins; import "
            "just the roster here, or with an export of Sitrep's own, give its records.csv"
        )
    second = next((starts for starts, _ in tracker.later_seasons), dt.date.max)
    season, days = campaign.season, [day for day in tracker.days if day < second]
    if days and not season.starts <= days[0] <= days[-1] <= season.last_day:
        raise SitrepError(
            f"the old games and coins run from {days[0]} to {days[-1]}, and this campaign from "
            f"{season.starts} to {season.last_day}; change `starts` or `last_day` to cover them"
        )
