"""Every post that the campaign's history calls for, whether or not it has been sent."""

import datetime as dt

from site_builder.deliver.discord.message import Message
from site_builder.deliver.discord.news import records, seasons
from site_builder.deliver.discord.news.newsroom import Newsroom, Post, record_key
from site_builder.deliver.folders import was_reset_since
from site_builder.ledger.names import fold
from site_builder.ledger.records.results import id_of
from site_builder.render.text.posts import escape
from site_builder.rules.admission.duplicates import DUPLICATE
from site_builder.rules.history import History

_LONGEST_REASON = 600


class News:
    """`url` is the site's address, or empty."""

    def __init__(self, history: History, url: str) -> None:
        self._room, self.players = Newsroom(history, url), history.players
        ledger = history.ledger
        self._on_file = {fold(r.id) for r in ledger.records} | {fold(f.id) for f in ledger.faulty}
        self._files = {record_key(game.id): game.record.file for game in history.games}
        self._duplicates = [problem for problem in history.problems if problem.code == DUPLICATE]
        self._voids = {fold(name): ruling for name, (_, ruling) in ledger.voided.items()}

    def posts(self) -> list[Post]:
        """Oldest first; within a day, in the order that the rules apply."""
        room, history = self._room, self._room.history
        pairings = (each for season in history.seasons for each in season.pairings)
        posts = [
            *seasons.rounds(room),
            *seasons.changes_of_rule(room),
            *filter(None, (seasons.victory_won(room, season) for season in history.seasons)),
            *filter(None, (seasons.opening(room, season) for season in history.seasons)),
            *records.roll_calls(room),
            *records.games_and_rulings(room),
            *records.series_purchases(room),
            *(post for each in history.raffles for post in records.entries_and_draw(room, each)),
            *(post for season in history.seasons for post in seasons.holds(room, season)),
            *seasons.standings(room),
            *(post for each in pairings for post in records.fixture_list(room, each)),
        ]
        return sorted(posts, key=lambda post: post.date)

    def twins(self, key: str) -> list[str]:
        """The keys of other reports of this game, which the replay set aside as its duplicates."""
        file = self._files.get(key)
        return [
            record_key(id_of(problem.file))
            for problem in self._duplicates
            if file and file in problem.message
        ]

    def withdrawal(self, key: str, date: dt.date, headline: str) -> Post | None:
        """What takes the place of a post that is no longer called for, if anything should."""
        if not (why := self._why_gone(key, date)):
            return None
        reason = escape(" ".join(why.split())[:_LONGEST_REASON])
        void = self._voids.get(key.partition("/")[2])
        facts = self._room.facts("withdrawn", void and void.reason)
        return Post(key, date, Message(f"~~{headline}~~\n{reason}"), facts)

    def _why_gone(self, key: str, date: dt.date) -> str:
        topic, _, subject = key.partition("/")
        if topic in ("record", "draw", "event"):
            if ruling := self._voids.get(subject):
                return f"Void, by the organiser's ruling: {ruling.reason}"
            if subject in self._on_file:
                return ""  # It has an error, and will be back once that is mended.
        # What is older than the campaign belongs to one that was reset.
        ledger = self._room.history.ledger
        is_old = date < ledger.campaign.starts or was_reset_since(ledger.root, date)
        if is_old or topic in ("week", "round"):
            return ""
        return {
            "hold": "The hold was broken.",
            "victory": "A correction has overturned this victory.",
        }.get(topic, "Withdrawn: this is no longer on record.")
