"""Where each sector's tag goes, and how large it can be drawn before it meets another.

A tag is a name under a row of tokens. Every tag has the same *lettering*, a scale that keeps text
legible however small the map is shown. A tag with no room at that scale gives up its name, and
then its tokens, so that a phone shows the whole map and zooming brings them back.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from site_builder.ledger.setup.game_map import Sector
from site_builder.render.map import plane
from site_builder.render.map.chart import Chart
from site_builder.render.map.plane import Box, Spot
from site_builder.render.text.wording import in_capitals

# In the map's units, at a lettering of 1.
SIZE = 50
LINE = 46
TOKEN = 48
CARD = Box(-150, -138, 150, 138)
LEAST_PIXELS = 11.2
_NARROWEST_SCREEN = 260
_STEP = 1.08
_LEAST_ROOM = {False: 64, True: 104}
"""Across its sector, for a name and for a mere number, at a lettering of 1."""
_WIDTHS = {
    **dict.fromkeys(" .,:;'’!|iIjl1", 0.27),
    **dict.fromkeys("-frt()", 0.33),
    **dict.fromkeys("mwMW@%&ÆŒæœ", 0.68),
}


@dataclass(slots=True)
class Label:
    at: Spot
    lines: tuple[str, ...]
    box: Box
    """Of the name, about `at`."""
    named: float = math.inf
    """The largest lettering at which the name has room."""
    badged: float = math.inf
    """The same, for the tokens."""

    def box_at(self, lettering: float) -> Box:
        (x, y), (left, top, right, bottom) = self.at, (round(n * lettering) for n in self.box)
        return Box(x + left, y + top, x + right, y + bottom)


def text_width(text: str) -> float:
    """A slight overestimate of a line's width in the label font, in ems."""
    # `sum` rounds one way before Python 3.12 and another after, which would move labels.
    return math.fsum(_WIDTHS.get(letter) or _letter_width(letter) for letter in text)


def _letter_width(letter: str) -> float:
    if letter < "\u0180":
        return 0.48 if letter.isupper() else 0.45
    # The reader's own fonts draw other scripts, and they are not condensed.
    return 1.05 if unicodedata.east_asian_width(letter) in "WF" else 0.7


class Placement:
    def __init__(self, chart: Chart) -> None:
        self._chart, game_map = chart, chart.map
        self.lift = 88 if game_map.is_cards else 24
        """How far the tokens stand above a named tag's point."""
        self.largest = self.least_for(_NARROWEST_SCREEN)
        self.steps = [round(0.1 * _STEP**n, 2) for n in range(self._step(self.largest) + 2)]
        self.labels = {sector.code: self._label(sector) for sector in game_map.in_order}
        """A landing sector's is offshore, and so apart from its tokens."""
        self.usual = self._fit_cards() if game_map.is_cards else self._share_room()
        """The lettering where there is no lack of pixels."""

    def least_for(self, pixels: float) -> float:
        """The least lettering that is legible when the whole map is so many pixels wide."""
        return LEAST_PIXELS * self._chart.view.width / (SIZE * pixels)

    def pixels_for(self, lettering: float) -> int:
        return math.ceil(self.least_for(1) / lettering)

    def anchor(self, code: str) -> Spot:
        """The point that a sector's tokens stand at."""
        return self._chart.points[code] if code in self._chart.shores else self.labels[code].at

    def stepped(self, lettering: float) -> float:
        """Rounded down to one of `steps`, each of which a stylesheet can name."""
        return math.inf if lettering > self.largest else self.steps[self._step(lettering)]

    @staticmethod
    def _step(lettering: float) -> int:
        return int(math.log(max(lettering, 0.1) / 0.1, _STEP))

    def _label(self, sector: Sector) -> Label:
        chart, code, name = self._chart, sector.code, sector.name
        if shore := chart.shores.get(code):
            name = in_capitals(code if code in name.split() else name)
        if not chart.map.labels:
            name = "M" * sector.objective  # As much room as its star takes.
        room = CARD.grown(-24) if chart.map.is_cards else chart.boxes[code]

        def size(lines: tuple[str, ...]) -> tuple[float, int]:
            plate = sector.objective
            width = (max(map(text_width, lines)) + (0.36 if plate else 0.06)) * SIZE
            return width, len(lines) * LINE + 8 * plate

        def fit(lines: tuple[str, ...]) -> float:
            width, height = size(lines)
            return min(room.width / width, room.height / (height + TOKEN), 1.1) * 0.9 ** len(lines)

        lines = max(_line_breaks(name), key=fit)
        width, height = size(lines)
        box, (x, y) = Box.centred((0, 0), width, height), chart.points[code]
        if shore:
            x, y = shore.name_at(width, height)
        elif not chart.map.is_cards:
            box, y = box._replace(top=0, bottom=height), y - (height - LINE) // 3
        label = Label((x, y), lines, box)
        # Near the sheet's edge it moves in, so that no name is cropped or lost.
        outer = label.box_at(self.least_for(360))
        inner = outer.moved_into(chart.view)
        moved = x + inner.left - outer.left, y + inner.top - outer.top
        if shore or plane.encloses(chart.rings[code], moved):
            label.at = moved
        return label

    def _fit_cards(self) -> float:
        usual = next(iter(self._chart.boxes.values())).width / CARD.width
        for label in self.labels.values():
            label.badged = self.stepped(usual * 1.2)
            label.named = min(label.badged, self.stepped(usual * 290 / label.box.width))
        return max(0.7 * usual, min(usual, *(label.named for label in self.labels.values())))

    def _share_room(self) -> float:
        """The sectors that matter most keep their names longest."""
        chart = self._chart
        row = Box.centred((0, -self.lift), TOKEN, TOKEN - 10)
        wide_row = Box.centred((0, 0), 2 * TOKEN, TOKEN)
        reach = self.largest * max(max(n.box.width, 2 * n.box.height) for n in self.labels.values())
        reach = max(reach, self.largest * wide_row.width)
        placed: list[tuple[Label, Spot, list[Box]]] = []
        for sector in sorted(chart.map.in_order, key=_importance):
            label, anchor = self.labels[sector.code], self.anchor(sector.code)
            own = [label.box] if sector.code in chart.shores else [label.box, row]
            named, badged, covering = _room_within(label, chart.view), math.inf, math.inf
            if sector.code not in chart.shores:
                # A name that dwarfs its sector would only hide the land.
                box = chart.boxes[sector.code]
                named = min(
                    named, math.sqrt(box.width * box.height) / _LEAST_ROOM[_is_numbered(sector)]
                )
            x, y = label.at
            for other, other_anchor, theirs in placed:
                if abs(other.at[0] - x) > reach or abs(other.at[1] - y) > reach:
                    continue
                meeting = min(_meeting(label.at, a, other.at, b) for a in own for b in theirs)
                if meeting < other.named:
                    named = min(named, meeting)
                # Without its name, the row of tokens drops to the tag's own point.
                meeting = _meeting(anchor, wide_row, other.at, other.box)
                if meeting < other.named:
                    covering = min(covering, meeting)
                meeting = _meeting(anchor, wide_row, other_anchor, wide_row)
                if meeting < other.badged:
                    badged = min(badged, meeting)
            badged = min(badged, max(named, covering))
            label.named, label.badged = self.stepped(named), self.stepped(badged)
            placed.append((label, anchor, own))
        return max(0.56, min(0.74, *(label.named for label in self.labels.values())))


def _is_numbered(sector: Sector) -> bool:
    return bool(re.fullmatch(r"[A-Z]*\d+", sector.name))


def _importance(sector: Sector) -> tuple[bool, bool, int, bool, int]:
    numbered = _is_numbered(sector)
    return not sector.objective, not sector.landing, -sector.value, numbered, len(sector.name)


def _meeting(at: Spot, box: Box, other_at: Spot, other: Box) -> float:
    """The lettering at which two boxes, each growing from its own point, first overlap."""
    dx, dy = other_at[0] - at[0], other_at[1] - at[1]
    across = box.right - other.left if dx > 0 else other.right - box.left
    down = box.bottom - other.top if dy > 0 else other.bottom - box.top
    return max(abs(dx) / across, abs(dy) / down) if down > 0 else math.inf


def _room_within(label: Label, view: Box) -> float:
    x, y = label.at
    gaps = view.left - x, view.top - y, view.right - x, view.bottom - y
    return min(gap / extent for gap, extent in zip(gaps, label.box, strict=True) if extent)


def _line_breaks(name: str) -> Iterator[tuple[str, ...]]:
    """The most even way to set a name on one, two and three lines."""
    breaks = [found.end() for found in re.finditer(r"[- ]+(?=.)", name)][:12]
    for count in range(min(len(breaks), 2) + 1):
        yield min(
            (
                tuple(name[start:end].strip() for start, end in pairwise((0, *cuts, len(name))))
                for cuts in combinations(breaks, count)
            ),
            key=lambda lines: max(map(text_width, lines)),
        )
