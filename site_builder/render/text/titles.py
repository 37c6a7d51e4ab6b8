"""Fits a title into a picture."""

import textwrap
from collections.abc import Callable
from typing import NamedTuple
from unicodedata import east_asian_width

_TALL_FROM = "\u0590"
"""From Hebrew on, scripts reach further above and below the line than Latin, Greek and Cyrillic."""


class Title(NamedTuple):
    lines: list[str]
    size: int
    step: int
    """From one line to the next."""


def fitted_title(
    title: str, largest: int, room: tuple[float, int], ems: Callable[[str], float]
) -> Title:
    """Broken wherever lets it be largest in the room's width and height. `ems` measures a line."""
    width, height = room
    # Chinese and Japanese have no spaces to break at.
    anywhere = " " not in title and any(east_asian_width(c) == "W" and c.isalpha() for c in title)
    spacing = 1.3 if any(c >= _TALL_FROM and c.isalpha() for c in title) else 1

    def broken(letters: int) -> Title:
        lines = textwrap.wrap(title, letters, break_long_words=anywhere) or [title]
        fitting = width / (max(map(ems, lines)) or 1), height / (len(lines) * spacing)
        size = max(1, int(min(largest, *fitting)))
        return Title(lines, size, round(size * spacing))

    # Of equals, the first has the most even lines.
    fits = map(broken, range(1, len(title) + 2))
    return max(fits, key=lambda fit: (fit.size, -len(fit.lines)))
