"""What a change does to the linked series. Each alert is Markdown, and ends in its remedy."""

from collections.abc import Iterator, Mapping

from site_builder.deliver.markdown import escape
from site_builder.deliver.review.change import Change
from site_builder.render.text.series_tables import stranding_text
from site_builder.render.text.wording import series_status
from site_builder.rules.history import History, ScenarioState, SeriesState


def stranded_in_series(change: Change, after: History) -> dict[str, str]:
    """An alert for each merged report or purchase that the change strands, by its file."""
    files = {problem.file for problem in change.stranded}
    return {
        file: (
            f"**Strands a merged record of {escape(state.series.title)}:** {escape(file)}. "
            f"{escape(stranding_text(stranding, state))} Merge this if it is right; then "
            + (
                "correct that record, or `uphold` it with a ruling."
                if stranding.counts
                else "tell that side."
            )
        )
        for state in after.series.values()
        for scenario in state.scenarios
        for stranding in scenario.strandings
        if (file := stranding.record.file) in files
    }


def series_alerts(before: History, after: History) -> Iterator[str]:
    for name, new in after.series.items():
        if not (old := before.series.get(name)):
            continue
        title = escape(new.series.title)
        if old.finished and (old.winner, True) != (new.winner, new.finished):
            now = series_status(new) if new.finished else "It is unfinished"
            text = escape(f"{now}. It was: {series_status(old)}.")
            yield f"**Changes who wins {title}.** {text} Tell its players."
        for was, scenario in zip(old.scenarios, new.scenarios, strict=False):
            if changes := list(_changes(was, scenario, new)):
                text = escape("; ".join(changes))
                yield f"**Changes scenario {was.number} of {title}:** {text}. Tell its players."


def series_totals(before: History, after: History) -> Iterator[str]:
    """Where each series that has moved will stand, in plain text."""
    for name, new in after.series.items():
        old = before.series.get(name)
        if old and (old.cvp, series_status(old)) != (new.cvp, series_status(new)):
            cvps = _differences(old.cvp, new.cvp, new)
            yield f"{new.series.title}: {f'CVPs {cvps}. ' if cvps else ''}{series_status(new)}"


def _changes(old: ScenarioState, new: ScenarioState, state: SeriesState) -> Iterator[str]:
    """Only to a scenario already played, since the rest is the series' ordinary progress."""
    if not old.game:
        return
    if not new.game:
        yield "it has no report any more"
        return
    if old.game.winner != new.game.winner:
        was, now = (_nation(game.winner, state) for game in (old.game, new.game))
        yield f"the winner was {was}, and is now {now}"
    if old.initiative != new.initiative:
        yield f"the initiative is now {_nation(new.initiative, state)}"
    if new is not state.scenarios[-1] and (
        earned := _differences(old.allowance, new.allowance, state)
    ):
        yield f"allowance {earned}"


def _nation(side: str, state: SeriesState) -> str:
    return state.series.nations.get(side, "nobody")


def _differences(old: Mapping[str, int], new: Mapping[str, int], state: SeriesState) -> str:
    changed = (side for side in new if old.get(side, 0) != new[side])
    return ", ".join(f"{_nation(side, state)} {old.get(side, 0)} → {new[side]}" for side in changed)
