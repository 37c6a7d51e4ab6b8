"""Plain geometry on the drawing's plane, where y grows downward. Shapely is too slow to import."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

Spot = tuple[int, int]
Line = Sequence[Spot]
Edge = tuple[Spot, Spot]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, spots: Iterable[Spot]) -> "Box":
        xs, ys = zip(*spots, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centred(cls, at: Spot, width: float, height: float) -> "Box":
        across, down = math.ceil(width / 2), math.ceil(height / 2)
        return cls(at[0] - across, at[1] - down, at[0] + across, at[1] + down)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> Spot:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def corners(self) -> tuple[Spot, ...]:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    @property
    def view_box(self) -> str:
        return f"{self.left} {self.top} {self.width} {self.height}"

    @property
    def attributes(self) -> dict[str, int]:
        return {"x": self.left, "y": self.top, "width": self.width, "height": self.height}

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def moved_into(self, outer: "Box") -> "Box":
        dx = max(outer.left - self.left, 0) + min(outer.right - self.right, 0)
        dy = max(outer.top - self.top, 0) + min(outer.bottom - self.bottom, 0)
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)


def signed_area(ring: Sequence[tuple[float, float]]) -> float:
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise(ring)) / 2


def encloses(rings: Iterable[Line], spot: Spot) -> bool:
    x, y = spot
    inside = False
    for ring in rings:
        for (ax, ay), (bx, by) in pairwise(ring):
            if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                inside = not inside
    return inside


def length(line: Line) -> float:
    return math.fsum(math.dist(a, b) for a, b in pairwise(line))


def along(line: Line, share: float) -> Spot:
    """The point that lies `share` of the way along a line."""
    left = length(line) * share
    for a, b in pairwise(line):
        step = math.dist(a, b)
        if left < step:
            return stepped(a, bearing(a, b), left)
        left -= step
    return line[-1]


def bearing(start: Spot, end: Spot) -> int:
    """Degrees clockwise from the x axis, as SVG's `rotate` takes them."""
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))


def stepped(start: Spot, degrees: float, distance: float) -> Spot:
    dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return round(start[0] + dx * distance), round(start[1] + dy * distance)


def shifted(line: Line, distance: float) -> Line:
    """A line moved to its own right."""
    before, after = (line[-2], line[1]) if line[0] == line[-1] else (line[0], line[-1])
    spots = [before, *line, after]
    return [
        stepped(spot, bearing(spots[n], spots[n + 2]) + 90, distance) for n, spot in enumerate(line)
    ]


def joined(edges: Sequence[Edge]) -> list[Line]:
    """Join directed edges end to start, into the fewest lines."""
    onward: dict[Spot, list[Spot]] = {}
    for start, end in edges:
        onward.setdefault(start, []).append(end)
    ends = {end for _, end in edges}
    lines: list[Line] = []
    for start in sorted(onward, key=lambda spot: spot in ends):
        while onward[start]:
            line = [start]
            while onward.get(line[-1]):
                line.append(onward[line[-1]].pop())
            lines.append(line)
    return lines


def path_data(lines: Iterable[Line]) -> str:
    parts = []
    for line in lines:
        closed = line[0] == line[-1]
        steps = [f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(line)]
        onward = " ".join(steps[:-1] if closed else steps)
        parts.append(f"M{line[0][0]} {line[0][1]}l{onward}{'z' * closed}")
    return "".join(parts).replace(" -", "-")
