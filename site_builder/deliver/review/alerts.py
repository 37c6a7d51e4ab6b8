"""What an admin must not miss before merging. Each alert is Markdown, and ends in its remedy."""

from collections.abc import Iterator

from site_builder.deliver.folders import is_imported
from site_builder.deliver.markdown import diff_block, escape, escape_message
from site_builder.deliver.review.change import Change, Version
from site_builder.deliver.review.files import changed_lines, is_record
from site_builder.deliver.review.series import series_alerts, stranded_in_series
from site_builder.ledger.names import fold, listed_briefly
from site_builder.ledger.records.kinds import (
    Amendment,
    Claim,
    Game,
    Record,
    Ruling,
    SeasonStart,
    Spend,
)
from site_builder.ledger.records.photos import PHOTO_SUFFIXES
from site_builder.ledger.records.reader import Faulty
from site_builder.ledger.records.results import RESULTS
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.ledger.setup.catalogue import RULESETS
from site_builder.ledger.setup.house_rules import HOUSE_RULES
from site_builder.render.text import wording
from site_builder.render.text.wording import counted, earning_lines, long_date, modifiers_text
from site_builder.rules.history import History, PlayedGame
from site_builder.rules.territory.attacks import STRANDED

_FILES_NAMED = 9


def alerts(change: Change) -> list[list[str]]:
    """The alerts, kind by kind, so that a flood of one kind cannot hide another."""
    kinds = [_other_files(change), _deletions(change), _edits(change), _organisers(change)]
    kinds.append(_located_photos(change))
    return [found for kind in kinds if (found := list(kind))] + replay_alerts(change)


def replay_alerts(change: Change) -> list[list[str]]:
    """Those that come of replaying both versions."""
    before, after = change.base.history, change.head.history
    if not before or not after or change.displaces:
        return []
    kinds = [
        _victories(before, after),
        _backdated(change, before),
        series_alerts(before, after),
        _stranded(change, after),
        _outcomes(change, before, after),
        _redraws(before, after),
    ]
    return [found for kind in kinds if (found := list(kind))]


def beyond_a_report(change: Change) -> list[str]:
    """Every changed file that is not an added player record, or one of its photos."""
    head = change.head
    ordinary = {f for f in change.added if is_record(f) and _may_be_a_players(head, f)}
    ordinary = {file for file in ordinary if not is_imported(file)}
    records = [record for file in ordinary if (record := head.record(file))]
    photos = {photo.path for record in records for photo in record.pictures}
    faulty = [entry for file in ordinary if isinstance(entry := head.entries.get(file), Faulty)]
    mentioned = fold(" ".join(entry.text for entry in faulty))
    ordinary |= {
        file
        for file in filter(_is_photo, change.added)
        if head.root / file in photos or fold(file.rpartition("/")[2]) in mentioned
    }
    return sorted({*change.written, *change.deleted, *change.also_changed} - ordinary)


def named(files: list[str]) -> str:
    return escape(listed_briefly(files, _FILES_NAMED))


def _is_photo(file: str) -> bool:
    return file.startswith(f"{RESULTS}/") and file.lower().endswith(PHOTO_SUFFIXES)


def _may_be_a_players(version: Version, file: str) -> bool:
    if kind := version.kind(file):
        return not kind.for_organiser
    # A misspelt kind is an honest slip. What a ledger drops is a link or a faulty `void`.
    return file in version.entries or not version.history


def _diff(change: Change, file: str) -> str:
    before = change.base.root / change.moved.get(file, file)
    return diff_block(changed_lines(before, change.head.root / file))


def _other_files(change: Change) -> Iterator[str]:
    changed = {*change.written, *change.deleted, *change.also_changed}
    if CAMPAIGN_FILE in change.edited:
        changed.remove(CAMPAIGN_FILE)
        yield (
            "**Changes the campaign's settings.** They apply from the first day; to change a rule "
            f"from now on, add an `amendment` instead.{_diff(change, CAMPAIGN_FILE)}"
        )
    for file in sorted(file for file in changed if file.startswith(f"{RULESETS}/")):
        changed.remove(file)
        yield (
            f"**Changes a ruleset:** {escape(file)}. Every game is judged afresh under the one "
            f"in play; to change a setting from now on, add an `amendment`.{_diff(change, file)}"
        )
    if HOUSE_RULES in changed:
        changed.remove(HOUSE_RULES)
        verb = "Deletes" if HOUSE_RULES in change.deleted else "Changes"
        yield (
            f"**{verb} the house rules.** No result is affected, but players go by that page, so "
            f"merge this only if the organiser agrees.{_diff(change, HOUSE_RULES)}"
        )
    if others := sorted(file for file in changed if not file.startswith(f"{RESULTS}/")):
        yield (
            f"**Changes files that are not records:** {named(others)}. Read them under Files "
            "changed: code, templates and workflows run once they are merged."
        )


def _deletions(change: Change) -> Iterator[str]:
    for file in change.deleted:
        if is_record(file):
            yield (
                f"**Deletes a merged record:** {escape(file)}. To keep it on file, with the "
                "reason, `void` it with a ruling instead."
            )
        elif file.startswith(f"{RESULTS}/"):
            yield f"**Deletes a merged file:** {escape(file)}. Check that it is not wanted."


def _edits(change: Change) -> Iterator[str]:
    for file in sorted([*change.edited, *change.moved]):
        if not file.startswith(f"{RESULTS}/"):
            continue
        diff = _diff(change, file)
        if file in change.moved and not diff:
            yield f"**Moves a merged record:** {escape(file)}. It reads as it did."
        else:
            yield (
                f"**Edits a merged {'record' if is_record(file) else 'file'}:** {escape(file)}. "
                f"Check that those it concerns agree.{diff}"
            )


def _organisers(change: Change) -> Iterator[str]:
    if imported := list(filter(is_imported, change.added)):
        yield (
            f"**Filed as imported,** so Discord will not hear of it: {named(imported)}. Merge it "
            "only if it comes from the organiser."
        )
    for file in change.written:
        if (kind := change.head.kind(file)) and kind.for_organiser:
            yield (
                f"**Organiser only:** {escape(file)} is of the kind `{kind.kind}`. Merge it only "
                "if it comes from the organiser."
            )


def _located_photos(change: Change) -> Iterator[str]:
    pictures = (file for file in change.written if file.lower().endswith(PHOTO_SUFFIXES))
    # What is in templates/ is published as it is, and is flagged as the organiser's.
    paths = {f: change.head.root / f for f in pictures if not f.startswith("templates/")}
    if paths:
        from site_builder.ledger.pictures import has_location

        if located := [file for file, path in paths.items() if has_location(path)]:
            yield (
                f"**A photo has its GPS location in it:** {named(located)}. The site's copy will "
                "not, but anyone who can see the repository can read it. If that is someone's "
                "home, close this, delete its branch, and ask for a copy with no location."
            )


def _victories(before: History, after: History) -> Iterator[str]:
    was = {season.starts: wording.victory_text(season) for season in before.seasons}
    for season in after.seasons:
        old, new = was.get(season.starts, ""), wording.victory_text(season)
        if old != new:
            label = "Decides the season" if not old else "Changes a victory"
            text = f"{new or 'It is no longer won'}." + (f" It was: {old}." if old else "")
            yield f"**{label}.** {escape(text)} Be sure of the dates and results first."


def _backdated(change: Change, before: History) -> Iterator[str]:
    for record in filter(None, map(change.head.record, change.added)):
        if later := _merged_after(record, before):
            yield (
                f"**Backdated:** {escape(record.file)} is dated {long_date(record.date)}, before "
                f"{later} already merged. Check the date: records apply in its order."
            )


def _merged_after(record: Record, before: History) -> str:
    """What the record slips in ahead of, where that can matter."""
    if isinstance(record, Claim):
        later = sum(raffle.record.date >= record.date for raffle in before.raffles)
        return counted(later, "raffle") if later else ""
    # These two reach back to their record, whatever their own date.
    if isinstance(record, Ruling) and (record.void or record.uphold):
        return ""
    if isinstance(record, Ruling | Spend) or (isinstance(record, Game) and not record.series):
        later = sum(game.date > record.date for game in before.games)
    elif isinstance(record, Amendment | SeasonStart):
        later = sum(game.date >= record.date for game in before.games)
    else:
        return ""
    return counted(later, "game") if later else ""


def _stranded(change: Change, after: History) -> Iterator[str]:
    in_series = stranded_in_series(change, after)
    yield from in_series.values()
    for problem in change.stranded:
        if problem.file in in_series:
            continue
        message = escape_message(problem.message.removeprefix("this attack is stranded: "))
        yield (
            f"**Strands a merged game:** {escape(problem.file)}, since {message}. Until then it "
            f"{'earns its coins' if after.settings.coins else 'counts,'} but leaves the map alone."
        )


def _outcomes(change: Change, before: History, after: History) -> Iterator[str]:
    was, edited = {game.id: game for game in before.games}, set(change.written)
    remodified, repaid = [], []
    for new in after.games:
        old = was.get(new.id)
        if old is None or new.outcome == STRANDED or (old.record.series and new.record.series):
            continue
        if (old.outcome, old.winner) == (new.outcome, new.winner):
            if earning_lines(old) != earning_lines(new) and new.record.file not in edited:
                repaid.append(new.id)
            if modifiers_text(old) != modifiers_text(new) and new.record.file not in edited:
                remodified.append(new.id)
            continue
        states = [_outcome(game, name_winner=old.winner != new.winner) for game in (old, new)]
        text = escape(f"{new.id} was {states[0]}, and is now {states[1]}.")
        if old.outcome == STRANDED:
            yield f"**Settles a stranded game:** {text}"
        elif new.record.file in edited:
            yield f"**Changes an earlier game:** {text} Tell its players."
        else:
            yield (
                f"**Changes an earlier game:** {text} Tell its players, or if that is wrong, "
                "correct the date or `time` of whichever record is out of order."
            )
    if repaid:
        yield (
            f"**Changes what {counted(len(repaid), 'earlier game')} earned:** {named(repaid)}. "
            "Tell their players, or check the date if that was not meant."
        )
    if remodified:
        yield (
            f"**Changes the modifiers shown for {counted(len(remodified), 'earlier game')}:** "
            f"{named(remodified)}. The results stand, so there is nothing to mend."
        )


def _outcome(game: PlayedGame, name_winner: bool) -> str:
    label = f"“{wording.outcome_label(game)}”"
    return f"{label} ({wording.headline(game)})" if name_winner else label


def _redraws(before: History, after: History) -> Iterator[str]:
    def winners(history: History) -> dict[str, list[tuple[str, str]]]:
        return {
            raffle.record.id: [(d.prize, d.player.slug if d.player else "") for d in raffle.draws]
            for raffle in history.raffles
        }

    now = winners(after)
    for name, drawn in winners(before).items():
        if drawn and now.get(name) != drawn:
            yield (
                f"**Changes a raffle that is already drawn:** {escape(name)}. Leave its record as "
                "it is, unless everyone has agreed to draw again."
            )
