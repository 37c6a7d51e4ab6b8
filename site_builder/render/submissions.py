"""A pull request that waits for an admin."""

import datetime as dt
from typing import NamedTuple


class Submission(NamedTuple):
    number: int
    title: str
    author: str
    opened: dt.datetime
    draft: bool
    records: list[str]
    """The ids of the records that it adds or changes."""
