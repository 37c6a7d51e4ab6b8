"""The Discord message that a pull request was made from, and what a review says of it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING

from site_builder.deliver.markdown import escape
from site_builder.deliver.review.change import Change
from site_builder.ledger.names import listed, listed_briefly
from site_builder.ledger.records.kinds import Game, Record
from site_builder.rules.history import History, Player

if TYPE_CHECKING:
    from site_builder.deliver.github import PullRequest

_MARK = re.compile(r"<!-- sitrep discord (\{.*\}) -->")
_TICKS_NAMED = 8


@dataclass(frozen=True)
class Origin:
    file: str
    server: str
    channel: str
    message: str
    digest: str
    sender: str
    sender_name: str
    ticks: dict[str, str] = field(default_factory=dict)
    """The names of those who reacted with a tick, by their ids."""
    fate: str = ""
    """`edited` or `deleted`, if that has happened to the message since."""

    @property
    def link(self) -> str:
        return f"https://discord.com/channels/{self.server}/{self.channel}/{self.message}"

    def body(self) -> str:
        """The pull request's text, which carries all this to every later review."""
        facts = json.dumps(asdict(self)).replace(">", r"\u003e").replace("<", r"\u003c")
        return (
            f"{escape(self.sender_name)} pasted this report [in Discord]({self.link}). Merge it to "
            "approve it, or close it to turn it down. If it relies on a join or a game that is "
            f"also waiting, merge that first.\n\n<!-- sitrep discord {facts} -->"
        )


def origin_of(pull: "PullRequest") -> Origin | None:
    """Anyone can write the mark, so it counts only where a workflow did."""
    if not (pull.is_by_a_workflow and (mark := _MARK.search(pull.body))):
        return None
    try:
        return Origin(**json.loads(mark[1]))
    except (ValueError, TypeError):
        return None


def impostor_warning(record: Record, history: History, sender: str) -> str:
    """Empty unless the record is in the name of a player who is someone else in Discord."""
    names = [getattr(record, "player", "")]
    if isinstance(record, Game):
        played = [name for team in record.players.values() for name in team]
        names = [record.reported_by] if history.names.find(record.reported_by) else played
    players = list(filter(None, map(history.names.find, names)))
    ids = {player.discord_id for player in players}
    is_someone_else = any(player.discord_id == sender for player in history.players)
    if not players or sender in ids or ("" in ids and not is_someone_else):
        return ""
    whose = listed((player.name for player in players), "or")
    return f"this is in the name of {whose}, but came from another Discord account ({sender})."


def origin_alerts(change: Change, origin: Origin) -> Iterator[str]:
    record, history = change.head.record(origin.file), change.head.history
    if record and history and (warning := impostor_warning(record, history, origin.sender)):
        yield (
            f"**Check who sent it:** {escape(warning)} That is {escape(origin.sender_name)}. "
            "Merge it only if the player agrees."
        )
    if origin.fate:
        yield (
            f"**The message was {escape(origin.fate)}** [in Discord]({origin.link}) after this was "
            "taken from it. Ask its sender whether this still stands."
        )


def confirmation(asked: Sequence[Player], origin: Origin, what: str) -> str:
    ticks = {who: name for who, name in origin.ticks.items() if who != origin.sender}
    sure = [player.name for player in asked if player.discord_id in ticks]
    silent = [player for player in asked if player.discord_id not in ticks]
    parts = [f"✅ {escape(listed(sure))} confirmed this {what} in Discord."] if sure else []
    if silent:
        names = escape(listed(player.name for player in silent))
        parts.append(f"Not yet confirmed by {names}, with a tick [in Discord]({origin.link}).")
    known = {player.discord_id for player in asked}
    others = [name for who, name in ticks.items() if who not in known]
    if others and not all(player.discord_id for player in silent):
        names = escape(listed_briefly(others, _TICKS_NAMED))
        parts.append(f"{names} ticked it, but with no `discord_id` in a join that proves nothing.")
    return " ".join(parts)
