"""Works out who borders whom, and warns of what players would find hard to see."""

import math

from shapely import STRtree

from site_builder.organise.mapmaking import shapes
from site_builder.organise.mapmaking.draft import Draft, steps_from

# As shares of a typical sector's width and area.
_SHORT_BORDER = 0.08
_SMALL_SECTOR = 0.06


def find_borders(draft: Draft, *, join_islands: bool) -> None:
    plots = draft.plots
    outlines = [plot.shape for plot in plots]
    width = shapes.typical_width(outlines)
    for plot in plots:
        plot.label = shapes.label_point(plot.shape)
        if plot.shape.area < _SMALL_SECTOR * width**2:
            message = f"{plot.code} is a sliver, too small to tap; enlarge or remove it"
            draft.report(plot.line, message, "warning")
    if draft.is_painted:
        return
    for (first, second), length in shapes.shared_edges(outlines).items():
        one, other = plots[first], plots[second]
        if (first, second) in draft.corners:
            message = f"{one.code} and {other.code} meet only at a corner, so they do not border"
            draft.report(one.line, f"{message}; if they should, add that in map.yaml", "warning")
            continue
        one.join(other)
        if length < _SHORT_BORDER * width:
            draft.report(
                one.line,
                f"{one.code} and {other.code} share only a sliver of border, which players may "
                "miss; move one of them, or delete that border from map.yaml",
                "warning",
            )
    if join_islands:
        _join_islands(draft)


def _join_islands(draft: Draft) -> None:
    """Every sector must be reachable, so each island gets its shortest crossing."""
    gained = max(([*steps_from([plot])] for plot in draft.plots), key=len)
    crossings = {plot: (math.inf, plot) for plot in draft.plots}
    """For each plot still out of reach, its shortest so far and the shore that it leads to."""
    while crossings := {plot: way for plot, way in crossings.items() if plot not in gained}:
        tree = STRtree([plot.shape for plot in gained])
        for plot, (shortest, _) in crossings.items():
            nearest, lengths = tree.query_nearest(
                plot.shape, max_distance=shortest or None, return_distance=True
            )
            if len(nearest) and lengths[0] < shortest:
                crossings[plot] = lengths[0], gained[min(nearest)]
        island, (_, shore) = min(crossings.items(), key=lambda entry: entry[1][0])
        gained = list(steps_from([island]))
        island.join(shore)
        draft.report(
            island.line,
            f"{island.code} is on an island, so it has been given a crossing to {shore.code}; "
            "change or add crossings under `borders` in map.yaml",
            "warning",
        )
