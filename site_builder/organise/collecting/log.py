"""The file that remembers how far the channel has been read. docs/automation.md describes it."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from site_builder.deliver.discord.log import write_whole
from site_builder.problems import SitrepError

_FORMAT = 1


@dataclass
class Progress:
    channel: str
    since: int
    """No message up to this id is ever read."""
    backlog: int = 0
    """The last message from before the first run."""
    read: int = 0
    """Every message up to this id is dealt with."""
    answered: dict[str, str] = field(default_factory=dict)
    """The digest of each recent message that is dealt with, by its id."""
    tries: dict[str, int] = field(default_factory=dict)
    """How often a message's attachments could not be fetched."""
    owed: dict[str, str] = field(default_factory=dict)
    """Each reply that Discord has refused, by the id of the message that it answers."""
    taken: dict[str, str] = field(default_factory=dict)
    """The message that each record came from, by the record's id."""

    def save(self, path: Path) -> None:
        write_whole(path, {"format": _FORMAT, "collected": asdict(self)})


def read_progress(path: Path) -> Progress | None:
    if not path.exists():
        return None
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != _FORMAT:
            raise SitrepError(f"{path} is a log from a later Sitrep; upgrade this one")
        fields = stored["collected"]
        return Progress(
            str(fields["channel"]),
            int(fields["since"]),
            int(fields["backlog"]),
            int(fields["read"]),
            answered={str(int(key)): str(value) for key, value in fields["answered"].items()},
            tries={key: int(value) for key, value in fields["tries"].items()},
            owed={str(int(key)): str(value) for key, value in fields["owed"].items()},
            taken=dict(fields["taken"]),
        )
    except (ValueError, KeyError, TypeError, AttributeError):
        raise SitrepError(
            f"{path} is damaged, or is not a log of `sitrep collect`; check its name. If it is "
            "the log, delete it, and the season will be read again"
        ) from None
